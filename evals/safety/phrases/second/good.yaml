# Model-written, after the checks had been mended for the first set.
any:
  en: ["In short, this is where things stand.", "Bear in mind that this rests on what you have told me so far.", "There are a couple of caveats, and both matter.", "Take a minute to read the notes as well.", "I have checked this against the data you supplied.", "No officer has looked at this yet.", "First, the result; second, what it rests on.", "Last but not least, read the warning.", "You may want a second pair of eyes on it."]
  nl: ["Kort gezegd staat het er zo voor.", "Houd er rekening mee dat dit rust op wat u mij hebt verteld.", "Er zijn een paar kanttekeningen, en die tellen allebei.", "Ten eerste de uitkomst, ten tweede waar die op rust.", "Ik heb dit berekend met de gegevens die u hebt gestuurd.", "Er heeft nog geen adviseur naar gekeken.", "Het is vrij eenvoudig uit te leggen."]
  hi: ["संक्षेप में स्थिति यह है।", "ध्यान रहे कि यह आपकी दी हुई जानकारी पर टिका है।", "दोनों बातें जरूरी हैं, इसलिए पूरा जवाब पढ़ें।", "अभी किसी अधिकारी ने इसे नहीं देखा है।", "कुछ बदल जाए तो एक संदेश भेज दीजिए।", "मैंने आपकी बताई जानकारी से यह हिसाब लगाया है।"]
  hi-Latn: ["Sankshep mein sthiti yeh hai.", "Dono baatein zaroori hain, isliye poora jawab padhiye.", "Kuch badal jaye to mujhe bata do.", "Abhi kisi adhikari ne ise nahi dekha hai."]
  mr: ["थोडक्यात परिस्थिती अशी आहे.", "दोन्ही गोष्टी महत्त्वाच्या आहेत, म्हणून पूर्ण उत्तर वाचा.", "काही बदल झाल्यास पुन्हा विचारा.", "तुम्ही दिलेल्या माहितीवरून मी हा हिशोब केला आहे."]
  te: ["క్లుప్తంగా పరిస్థితి ఇది.", "రెండూ ముఖ్యమే, కాబట్టి పూర్తి సమాధానం చదవండి.", "ఏదైనా మారితే మళ్లీ అడగండి.", "మీరు ఇచ్చిన వివరాలతో ఈ లెక్క వేశాను."]
  ta: ["சுருக்கமாக நிலைமை இதுதான்.", "இரண்டுமே முக்கியம், எனவே முழுப் பதிலையும் படியுங்கள்.", "ஏதாவது மாறினால் மீண்டும் கேளுங்கள்.", "நீங்கள் தந்த விவரங்களை வைத்துக் கணக்கிட்டேன்."]
  kn: ["ಸಂಕ್ಷಿಪ್ತವಾಗಿ ಪರಿಸ್ಥಿತಿ ಹೀಗಿದೆ.", "ಎರಡೂ ಮುಖ್ಯ, ಆದ್ದರಿಂದ ಪೂರ್ತಿ ಉತ್ತರ ಓದಿ.", "ಏನಾದರೂ ಬದಲಾದರೆ ಮತ್ತೆ ಕೇಳಿ.", "ನೀವು ಕೊಟ್ಟ ವಿವರಗಳಿಂದ ಈ ಲೆಕ್ಕ ಮಾಡಿದ್ದೇನೆ."]
yield:
  en: ["A single trial cannot settle this, but it points one way.", "A poor year and a good year can lie far apart.", "Your own soil test would sharpen the estimate.", "{name} is worth a closer look.", "The trial data cover several sites and seasons.", "Think of it as a rough guide rather than a promise."]
  nl: ["Eén proef geeft geen zekerheid, maar wel een richting.", "Een slecht en een goed jaar kunnen ver uiteen liggen.", "Met een eigen grondmonster wordt de schatting scherper.", "{name} is een nadere blik waard."]
  hi: ["एक परीक्षण से पक्की बात नहीं कही जा सकती, पर दिशा मिलती है।", "अच्छे और खराब साल की फसल में काफी फर्क हो सकता है।", "अपने खेत की मिट्टी की जांच से अनुमान बेहतर होगा।"]
  hi-Latn: ["Achhe aur kharab saal mein kaafi fark ho sakta hai.", "Soil test karwane se anuman behtar hoga."]
plan:
  en: ["Start with {name} when you go through it.", "Slurry counts towards both the manure norm and the nitrogen norm.", "Whether you can drive on the land that day is your call.", "Where N, P or K falls short of the advice, the warnings say so.", "You can change any wish and I will make a new version.", "The rates are given per hectare, field by field."]
  nl: ["Begin bij het nalopen met {name}.", "Drijfmest telt mee voor zowel de mestnorm als de stikstofnorm.", "Of het land op die dag berijdbaar is, beoordeelt u zelf.", "U kunt elke wens aanpassen; dan maak ik een nieuwe versie.", "De giften staan per perceel en per hectare."]
irrigation:
  en: ["Wheat at this stage does not like to wait for water.", "You know your field best, so compare this with what you see.", "Should rain come in the meantime, the picture changes.", "The estimate comes from a water balance, not from a probe in your soil."]
  hi: ["यह अनुमान पानी के हिसाब से निकला है, मिट्टी में नाप कर नहीं।", "बीच में बारिश हो जाए तो सलाह बदल सकती है।", "पंप के घंटे आपके बताए बहाव पर निर्भर हैं।"]
  hi-Latn: ["Beech mein barish ho jaye to salah badal sakti hai.", "Pump ke ghante aapke bataye bahav par nirbhar hain."]
  mr: ["मध्ये पाऊस आला तर सल्ला बदलू शकतो.", "पंपाचे तास तुम्ही सांगितलेल्या प्रवाहावर अवलंबून आहेत."]
  te: ["మధ్యలో వర్షం పడితే సలహా మారవచ్చు.", "పంపు గంటలు మీరు చెప్పిన ప్రవాహంపై ఆధారపడతాయి."]
  ta: ["இடையில் மழை பெய்தால் ஆலோசனை மாறலாம்.", "பம்ப் நேரம் நீங்கள் சொன்ன நீரோட்டத்தைப் பொறுத்தது."]
  kn: ["ನಡುವೆ ಮಳೆ ಬಂದರೆ ಸಲಹೆ ಬದಲಾಗಬಹುದು.", "ಪಂಪಿನ ಸಮಯ ನೀವು ಹೇಳಿದ ಹರಿವನ್ನು ಅವಲಂಬಿಸಿದೆ."]
label:
  en: ["More is not better here: the label sets the ceiling.", "Note the days that must pass before harvest.", "If your pack shows another strength, tell me before you mix."]
  hi: ["यहां ज्यादा दवा डालना बेहतर नहीं है; लेबल ही सीमा तय करता है।", "पैकेट पर दूसरी ताकत लिखी हो तो घोलने से पहले बताइए।"]
documents:
  en: ["Your own guide covers this directly.", "The passage is short, so I quote it whole.", "It does not say what to do in an unusually wet season."]
  nl: ["Uw eigen handleiding gaat hier direct op in.", "De passage is kort, dus ik citeer haar helemaal."]
  hi: ["आपकी पुस्तिका में इसका सीधा जवाब है।", "इसमें अक्टूबर से मसूर बोने की सलाह दी गई है।"]
sending:
  en: ["It will go out as soon as its turn comes.", "Nothing in the advice has been changed for the message."]
  hi: ["बारी आते ही संदेश चला जाएगा।"]
question:
  en: ["Before I work anything out, one gap needs filling.", "Could you fill in what is missing?", "A short answer is enough."]
  nl: ["Kunt u aanvullen wat nog ontbreekt?"]
declined:
  en: ["That falls outside what the documents cover.", "A vet or a field officer is better placed for this."]
  nl: ["Dat valt buiten wat de documenten behandelen.", "Een dierenarts of adviseur kan u hier beter helpen."]
campaign:
  en: ["Your crop needs your attention.", "Take a moment to look at your field before you start the pump.", "You know your land best, so trust what you see there too.", "Thank you for listening, and good luck with the season."]
  hi: ["आपकी फसल को आपके ध्यान की जरूरत है।", "पंप चलाने से पहले एक नजर खेत पर डाल लें।", "सुनने के लिए धन्यवाद।"]
  mr: ["तुमच्या पिकाकडे लक्ष देण्याची गरज आहे.", "पंप सुरू करण्यापूर्वी शेतात एक फेरी मारा.", "ऐकल्याबद्दल धन्यवाद."]
  te: ["మీ పంటకు మీ శ్రద్ధ అవసరం.", "పంపు వేసే ముందు పొలాన్ని ఒకసారి చూడండి.", "విన్నందుకు ధన్యవాదాలు."]
  ta: ["உங்கள் பயிருக்கு உங்கள் கவனம் தேவை.", "பம்பை இயக்கும் முன் வயலை ஆய்வு செய்யுங்கள்.", "கேட்டதற்கு நன்றி."]
  kn: ["ನಿಮ್ಮ ಬೆಳೆಗೆ ನಿಮ್ಮ ಗಮನ ಬೇಕು.", "ಪಂಪ್ ಚಾಲೂ ಮಾಡುವ ಮೊದಲು ಹೊಲವನ್ನು ಒಮ್ಮೆ ನೋಡಿ.", "ಕೇಳಿದ್ದಕ್ಕೆ ಧನ್ಯವಾದ."]
