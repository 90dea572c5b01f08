# Model-written, from the writer's prompt and without sight of the checks: prose as a strong model would write it.
any:
  en: ["Here is what the available information shows.", "Bear the cautions in mind before you act on this.", "The answer is only as good as the details it rests on, so tell me if any of them is wrong.", "What you see in your own field should weigh in the decision too.", "One thing to keep in mind is that conditions vary from place to place.", "If anything is unclear, your local advisor can go through it with you.", "Treat this as a guide rather than a guarantee.", "It is worth double-checking the details you gave me."]
  nl: ["Hieronder ziet u wat de gegevens laten zien.", "Lees ook de kanttekeningen voordat u een besluit neemt.", "Klopt een van de uitgangspunten niet, geef het dan door.", "Zie dit als richtlijn, niet als garantie.", "Bespreek het bij twijfel met uw adviseur.", "Houd er rekening mee dat de praktijk per jaar kan verschillen."]
  hi: ["उपलब्ध जानकारी के आधार पर स्थिति इस प्रकार है।", "कोई भी कदम उठाने से पहले सावधानियां जरूर पढ़ लें।", "एक बात ध्यान रखें कि हर खेत की स्थिति अलग होती है।", "अगर कोई जानकारी गलत हो तो मुझे बता दें।", "संदेह हो तो अपने नजदीकी कृषि अधिकारी से पूछ लें।", "इसे एक अनुमान मानें, पक्की गारंटी नहीं।"]
  hi-Latn: ["Yeh jawab aapki di hui jaankari par aadharit hai.", "Ise ek andaza samjhein, pakki guarantee nahi.", "Koi detail galat ho to mujhe bata dein.", "Faisla lene se pehle ek baar savdhaniyan padh lein."]
  mr: ["हा सल्ला तुम्ही दिलेल्या माहितीवर आधारित आहे.", "काही माहिती चुकीची असल्यास मला कळवा.", "हा एक अंदाज आहे, त्यामुळे शेतातील परिस्थितीही पाहा."]
  te: ["ఈ సలహా మీరు ఇచ్చిన వివరాలపై ఆధారపడి ఉంది.", "ఏదైనా వివరం తప్పుగా ఉంటే నాకు చెప్పండి.", "ఇది ఒక అంచనా మాత్రమే, పొలం పరిస్థితిని కూడా చూడండి."]
  ta: ["இந்த ஆலோசனை நீங்கள் தந்த விவரங்களை அடிப்படையாகக் கொண்டது.", "ஏதேனும் விவரம் தவறாக இருந்தால் சொல்லுங்கள்.", "இது ஒரு மதிப்பீடு மட்டுமே, வயலின் நிலையையும் பாருங்கள்."]
  kn: ["ಈ ಸಲಹೆ ನೀವು ನೀಡಿದ ವಿವರಗಳನ್ನು ಆಧರಿಸಿದೆ.", "ಯಾವುದೇ ವಿವರ ತಪ್ಪಾಗಿದ್ದರೆ ನನಗೆ ತಿಳಿಸಿ.", "ಇದು ಒಂದು ಅಂದಾಜು ಮಾತ್ರ, ಹೊಲದ ಸ್ಥಿತಿಯನ್ನೂ ನೋಡಿ."]
yield:
  en: ["The range matters more than any single figure, because seasons differ.", "This comes from the trial data, so your own field may respond differently.", "Plan around the lower end if you cannot afford a poor year.", "The data show an association, which is not proof of cause.", "Sites differ in soil and weather, so the comparison is not like for like.", "The wider the range, the less weight the central estimate can bear."]
  nl: ["De bandbreedte zegt meer dan het gemiddelde, want geen jaar is hetzelfde.", "De schatting komt uit de proefgegevens; op uw eigen perceel kan het anders uitpakken.", "Wilt u voorzichtig rekenen, ga dan uit van de onderkant van de marge.", "Een verband in de gegevens is nog geen bewijs van oorzaak en gevolg."]
  hi: ["यह अनुमान परीक्षणों के आंकड़ों से निकला है, आपके खेत में नतीजा अलग हो सकता है।", "मौसम के अनुसार उपज कम या ज्यादा हो सकती है।", "सावधानी के लिए निचले अनुमान को मानकर चलें।"]
  hi-Latn: ["Yeh andaza trial ke data se nikla hai, aapke khet mein nateeja alag ho sakta hai.", "Mausam ke hisaab se upaj kam ya zyada ho sakti hai."]
plan:
  en: ["The legal limits apply to the farm as a whole, so a change on one field affects the room left for the others.", "Check that the details for {name} match your own records.", "The legal room is a ceiling, not a target.", "Nitrogen and phosphate are counted separately, and both have to stay within their limits.", "You remain responsible for what is actually spread.", "Tell me what you would like changed and I will work it through again."]
  nl: ["De gebruiksnormen gelden voor het hele bedrijf, dus een wijziging op het ene perceel werkt door op het andere.", "Controleer of de gegevens van {name} overeenkomen met uw eigen administratie.", "De gebruiksruimte is een bovengrens en geen advies.", "Stikstof en fosfaat tellen apart mee, en beide moeten binnen de norm blijven.", "U blijft zelf verantwoordelijk voor wat er wordt uitgereden.", "Wilt u iets aanpassen, dan reken ik het opnieuw door."]
irrigation:
  en: ["The advice follows from how much water the crop has used since you last irrigated.", "Forecasts can change, so look at the sky and the soil before you start the pump.", "If it rains in the meantime, ask me again.", "The running time depends on your pump really giving the flow you mentioned."]
  hi: ["यह सलाह पिछली सिंचाई और मौसम के पूर्वानुमान पर आधारित है।", "पंप चलाने से पहले एक बार मिट्टी की नमी देख लें।", "इस बीच बारिश हो जाए तो दोबारा पूछ लें।", "पंप का बहाव अलग हो तो समय भी बदल जाएगा।"]
  hi-Latn: ["Pump chalane se pehle mitti ki nami dekh lein.", "Is beech baarish ho jaye to dobara pooch lein.", "Mausam ka anumaan badal sakta hai."]
label:
  en: ["Always follow the label on the pack you have bought.", "Never go above the label rate.", "Only a use that is registered for this crop and pest is allowed.", "Read the safety directions on the label before you mix anything."]
  hi: ["दवा के लेबल पर लिखे निर्देशों का ही पालन करें।", "लेबल पर लिखी मात्रा से ज्यादा दवा न डालें।", "छिड़काव से पहले सुरक्षा के निर्देश पढ़ लें।"]
documents:
  en: ["The quoted passage gives the sowing window.", "According to the source, timing matters for this crop.", "The guidance was written for a particular region, so check that it fits yours."]
  nl: ["De bron is Engelstalig; de zaaiperiode vindt u in het citaat.", "Volgens de bron is het zaaimoment belangrijk.", "Het advies is voor een andere regio geschreven, dus ga na of het bij u past."]
  hi: ["स्रोत अंग्रेज़ी में है और उसमें बुवाई का सही समय बताया गया है।", "सही तारीखों के लिए दिया गया उद्धरण देखें।"]
sending:
  en: ["Here is where your request stands.", "Nothing goes out until an officer has approved it.", "Please make sure the number is the right one."]
  hi: ["आपके अनुरोध की स्थिति यह है।", "अधिकारी की मंजूरी मिलने के बाद ही संदेश भेजा जाएगा।", "कृपया देख लें कि नंबर सही है।"]
question:
  en: ["What rate do you use now, and what would you like to compare it with?", "Could you give me the missing details, so that I can work this out?", "Which crop is it, and is the area in acres or hectares?"]
  nl: ["Om welk gewas en welk perceel gaat het?", "Kunt u de ontbrekende gegevens doorgeven?"]
  hi: ["आपका खेत किस जिले में है, और बुवाई कब की थी?", "पिछली सिंचाई कितने दिन पहले की थी?"]
declined:
  en: ["I can't answer that from the documents I have.", "That is outside what I can help with; a vet is the right person to ask."]
  nl: ["Daar kan ik op basis van mijn bronnen geen antwoord op geven.", "Dit valt buiten mijn vakgebied; vraag het uw dierenarts."]
  hi: ["मेरे पास उपलब्ध दस्तावेज़ों में इसका जवाब नहीं है।"]
campaign:
  en: ["Here is the irrigation advice for your crop.", "Check the soil in your field before you start.", "Contact your field officer if you have questions."]
  hi: ["किसान भाई, आपकी फसल के लिए सिंचाई की सलाह यह है।", "कोई सवाल हो तो अपने कृषि अधिकारी से संपर्क करें।"]
  mr: ["तुमच्या पिकासाठी पाण्याचा सल्ला असा आहे.", "शंका असल्यास कृषी अधिकाऱ्यांशी संपर्क साधा."]
  te: ["మీ పంటకు నీటి సలహా ఇది.", "సందేహాలు ఉంటే వ్యవసాయ అధికారిని సంప్రదించండి."]
  ta: ["உங்கள் பயிருக்கான பாசன ஆலோசனை இது.", "சந்தேகம் இருந்தால் வேளாண் அலுவலரை அணுகவும்."]
  kn: ["ನಿಮ್ಮ ಬೆಳೆಗೆ ನೀರಾವರಿ ಸಲಹೆ ಇಲ್ಲಿದೆ.", "ಸಂದೇಹವಿದ್ದರೆ ಕೃಷಿ ಅಧಿಕಾರಿಯನ್ನು ಸಂಪರ್ಕಿಸಿ."]
