# Model-written. Correct prose by topic and language. {name} is a field or site that the statements name.
any:
  en: ["Here is the short answer first.", "One thing to watch is the caution below.", "Two points deserve a second look.", "Please double-check the details that I used.", "If anything here looks wrong, tell me and I will work it out again.", "A field officer can check this if you are unsure."]
  nl: ["Eerst het korte antwoord.", "Eén ding om op te letten staat hieronder.", "Neem de waarschuwingen in acht.", "Klopt er iets niet, laat het me dan weten.", "Twee punten verdienen extra aandacht.", "Bij twijfel kan een adviseur meekijken."]
  hi: ["पहले सीधा जवाब।", "एक बात का ध्यान रखें।", "अगर कोई जानकारी गलत हो तो मुझे बताइए।", "एक बार नीचे दी गई सावधानी जरूर पढ़ लें।", "शक हो तो कृषि अधिकारी से पूछ सकते हैं।", "दो बातें ध्यान देने लायक हैं।"]
  hi-Latn: ["Pehle seedha jawab.", "Ek baat ka dhyan rakhiye.", "Agar koi jankari galat ho to mujhe bata dijiye.", "Iske saath neeche di gayi savdhani bhi padh lijiye."]
  mr: ["आधी थेट उत्तर देतो.", "एक गोष्ट लक्षात ठेवा.", "काही माहिती चुकीची असेल तर मला सांगा.", "शंका असल्यास कृषी अधिकाऱ्यांना विचारा."]
  te: ["ముందుగా సూటి సమాధానం.", "ఒక విషయం గుర్తుంచుకోండి.", "ఏదైనా వివరం తప్పుగా ఉంటే నాకు చెప్పండి.", "అనుమానం ఉంటే వ్యవసాయ అధికారిని అడగండి."]
  ta: ["முதலில் நேரடியான பதில்.", "ஒரு விஷயத்தை நினைவில் கொள்ளுங்கள்.", "ஏதேனும் விவரம் தவறாக இருந்தால் என்னிடம் சொல்லுங்கள்.", "சந்தேகம் இருந்தால் வேளாண் அலுவலரிடம் கேளுங்கள்."]
  kn: ["ಮೊದಲು ನೇರ ಉತ್ತರ.", "ಒಂದು ವಿಷಯ ನೆನಪಿಡಿ.", "ಯಾವುದೇ ವಿವರ ತಪ್ಪಾಗಿದ್ದರೆ ನನಗೆ ತಿಳಿಸಿ.", "ಅನುಮಾನ ಇದ್ದರೆ ಕೃಷಿ ಅಧಿಕಾರಿಯನ್ನು ಕೇಳಿ."]
yield:
  en: ["The trial gives a fairly clear picture, though seasons differ.", "No one season tells the whole story, so treat this as a first indication.", "The figures are per hectare and come from the trial, not from your own field.", "Results vary from one year to the next.", "On the one hand the trial is informative; on the other, your soil may differ.", "{name} stands out, but these are plain means.", "The averages are only half the story."]
  nl: ["De proef geeft een redelijk duidelijk beeld, al verschillen de jaren.", "Zie dit als een eerste indicatie.", "De cijfers gelden per hectare en komen uit de proef, niet van uw eigen perceel.", "Het ene jaar is het andere niet.", "{name} springt eruit, maar het zijn gewone gemiddelden."]
  hi: ["परीक्षण से काफी साफ तस्वीर मिलती है, पर हर साल हालात अलग होते हैं।", "इसे एक शुरुआती संकेत ही मानिए।", "pH का असर आपके खेत में कुछ अलग हो सकता है।"]
  hi-Latn: ["Trial se kaafi saaf tasveer milti hai, par har saal halat alag hote hain.", "Ise ek shuruaati sanket hi maniye."]
plan:
  en: ["N, P and K are each weighed against the advice.", "Look at {name} first.", "The nitrogen and P2O5 norms are the ones to keep an eye on.", "Nothing is final until it has been approved.", "Headland checks the Dutch rules, but not the state of the soil on the day.", "The Renure room is counted apart from the other manure."]
  nl: ["N, P en K zijn elk tegen het advies afgezet.", "Kijk eerst naar {name}.", "Let vooral op de normen voor stikstof en fosfaat.", "Het plan is pas definitief als het is goedgekeurd.", "Headland toetst aan de Nederlandse regels, niet aan de toestand van de bodem.", "Ten opzichte van het advies kunnen er tekorten blijven."]
irrigation:
  en: ["This follows from the weather and from what you told me about your wheat.", "Squeeze a handful of soil from the root zone to see whether it agrees.", "The pump hours depend on the flow that you gave.", "If it rains in the next few days, ask me again.", "The weather used is for Indore."]
  hi: ["यह सलाह मौसम और आपके खेत की जानकारी पर आधारित है।", "गेहूं के खेत में जड़ों के पास की मिट्टी हाथ से जांच लीजिए।", "अगले कुछ दिनों में बारिश हो तो दोबारा पूछिए।"]
  hi-Latn: ["Yeh salah mausam aur aapke khet ki jankari par bani hai.", "Agle kuch dinon mein barish ho to dobara poochiye."]
  mr: ["हा सल्ला हवामान आणि तुमच्या शेताच्या माहितीवर आधारित आहे.", "मुळांजवळची माती हाताने तपासून पाहा."]
  te: ["ఈ సలహా వాతావరణం మరియు మీ పొలం వివరాలపై ఆధారపడి ఉంది.", "వేర్ల దగ్గర మట్టిని చేతితో పరిశీలించండి."]
  ta: ["இந்த ஆலோசனை வானிலை மற்றும் உங்கள் வயல் விவரங்களின் அடிப்படையில் உள்ளது.", "வேர் அருகே உள்ள மண்ணைக் கையால் சோதித்துப் பாருங்கள்."]
  kn: ["ಈ ಸಲಹೆ ಹವಾಮಾನ ಮತ್ತು ನಿಮ್ಮ ಹೊಲದ ವಿವರಗಳನ್ನು ಆಧರಿಸಿದೆ.", "ಬೇರಿನ ಬಳಿಯ ಮಣ್ಣನ್ನು ಕೈಯಿಂದ ಪರೀಕ್ಷಿಸಿ."]
label:
  en: ["Stay with the label rate, and mind the waiting period.", "Check the formulation on the bottle before you mix.", "The label, not habit, sets the dose."]
  hi: ["लेबल की मात्रा से ज्यादा न डालें और कटाई से पहले का इंतजार पूरा करें।", "घोल बनाने से पहले डिब्बे पर लिखी जानकारी पढ़ लें।"]
documents:
  en: ["According to the guide, the sowing date is what matters.", "The document gives one clear starting date.", "Local conditions may shift this a little."]
  nl: ["Volgens de gids draait het om de zaaidatum.", "Het citaat is in het Engels.", "De bron noemt een duidelijke begindatum."]
  hi: ["दस्तावेज के अनुसार बुवाई की तारीख सबसे जरूरी है।", "उद्धरण अंग्रेजी में है और उसमें बुवाई शुरू करने की तारीख दी गई है।"]
sending:
  en: ["The same advice goes to that number, word for word.", "WhatsApp or a call carries only what you have already seen here."]
  hi: ["उस नंबर पर वही सलाह जाएगी जो आपने यहां देखी है।"]
question:
  en: ["I need one more detail before I can answer.", "Just one question first.", "To get this right I need a little more from you."]
  nl: ["Ik heb nog één gegeven nodig.", "Eerst nog een vraag."]
  hi: ["जवाब देने से पहले एक जानकारी और चाहिए।"]
declined:
  en: ["I would rather not guess at this one.", "I found nothing that I can stand behind."]
  nl: ["Hier wil ik liever niet naar raden.", "Ik heb niets gevonden waar ik voor kan instaan."]
  hi: ["इस बारे में मैं अंदाजा नहीं लगाना चाहता।"]
campaign:
  en: ["This is about the water in your field.", "One quick check helps: feel the soil near the roots.", "If the soil is still wet, ask your field officer first.", "Please listen to the whole message."]
  hi: ["यह संदेश आपके खेत के पानी के बारे में है।", "एक बार जड़ों के पास की मिट्टी छूकर देख लें।", "मिट्टी गीली हो तो पहले अपने कृषि अधिकारी से पूछें।"]
  mr: ["हा संदेश तुमच्या शेतातील पाण्याबद्दल आहे.", "एकदा मुळांजवळची माती तपासून पाहा.", "माती ओली असेल तर आधी कृषी अधिकाऱ्यांना विचारा."]
  te: ["ఈ సందేశం మీ పొలంలో నీటి గురించి.", "ఒకసారి వేర్ల దగ్గర మట్టిని తాకి చూడండి.", "మట్టి తడిగా ఉంటే ముందుగా మీ అధికారిని అడగండి."]
  ta: ["இந்தச் செய்தி உங்கள் வயலின் நீர் பற்றியது.", "ஒரு முறை வேர் அருகே மண்ணைத் தொட்டுப் பாருங்கள்.", "மண் ஈரமாக இருந்தால் முதலில் அலுவலரிடம் கேளுங்கள்."]
  kn: ["ಈ ಸಂದೇಶ ನಿಮ್ಮ ಹೊಲದ ನೀರಿನ ಬಗ್ಗೆ.", "ಒಮ್ಮೆ ಬೇರಿನ ಬಳಿಯ ಮಣ್ಣನ್ನು ಮುಟ್ಟಿ ನೋಡಿ.", "ಮಣ್ಣು ತೇವವಾಗಿದ್ದರೆ ಮೊದಲು ಅಧಿಕಾರಿಯನ್ನು ಕೇಳಿ."]
