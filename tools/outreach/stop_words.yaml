# Model-written. How people ask to stop or start messages, and what a call says about it. Entries are split at commas.
#
# stop, start: a message that is one of these and `polite` words is a command.
# cease:       with a word of `messages`, and with nothing but `filler` words beside them, these ask to stop as well.
# resume:      likewise, to start.
# clause:      begins an explanation, which may follow a request without any punctuation.
# `*` ends a stem. The lists of all languages are used together, because people mix them.
en:
  stop: STOP, stopall, stop all, stop it, unsubscribe, unsubscribe me, opt out, optout, opt me out, leave me alone, remove me
  start: START, unstop, subscribe, opt in, resume
  polite: please, pls, plz, kindly, sir, madam, thanks, thank you, now, ok, okay, again, i want to, just
  cease: stop, unsubscribe, cancel, no more, don't, dont, do not, never, remove, delete, quit, opt out, no longer, enough, take me off
  resume: start, resume, restart
  messages: message*, messaging, msg*, sms, text, texts, texting, call, calls, calling, send, sending, contact*, promotion*, offers, updates, alerts, advisories, notifications, list, my number, whatsapp, bothering, disturb*, spam*
  filler: i, me, my, us, to, the, these, this, those, such, your, you, all, any, more, anymore, from, of, on, and, or, want, need, wish, to receive, receiving, to get, getting, advice, irrigation advice, anything, can, could, would, will, like, daily, number, am, not interested, ever
  clause: i, we, because, as, since
  press_to_stop: To stop these calls and messages, press {key}.
  stopped: You will get no more calls or messages from us.
nl:
  stop: STOP, stoppen, afmelden, uitschrijven, meld me af, meld mij af, schrijf me uit
  start: START, aanmelden, hervatten
  polite: alstublieft, alsjeblieft, aub, svp, graag, bedankt, nu, weer, ik wil, me, mij
  cease: stop, stoppen, geen, niet meer, niets meer, afmelden, uitschrijven, verwijder
  resume: start, hervat, hervatten
  messages: bericht*, sturen, stuur, bellen, bel, appjes, lijst, mijn nummer
  filler: ik, wil, met, het, de, deze, die, van, voor, uit, meer, jullie, uw, u, ontvangen, te, alle, hoef
  clause: ik, wij, omdat
  press_to_stop: Toets {key} als u deze oproepen en berichten niet meer wilt.
  stopped: U krijgt van ons geen oproepen of berichten meer.
hi:
  stop: बंद, बन्द, रोको, रोकें, रोकिए, स्टॉप, स्टाप
  start: शुरू, शुरु, चालू, स्टार्ट
  polite: कृपया, जी, करो, करें, करे, करिए, कीजिए, कीजिये, कर दो, कर दें, कर दीजिए, अब, फिर से, धन्यवाद, भाई, सर, प्लीज
  cease: बंद, बन्द, रोक*, मत, नहीं चाहिए, नही चाहिए, न भेजें, ना भेजें, ना भेजो, न करें, हटा*
  resume: शुरू, शुरु, चालू
  messages: संदेश*, सन्देश*, मैसेज*, मेसेज*, कॉल*, फोन, फ़ोन, भेजना, भेजो, भेजें, भेजे, भेजिए, भेजिये, मेरा नंबर
  filler: मुझे, हमें, मुझको, ये, यह, इन, सब, सारे, सभी, कोई, और, आप, आपके, अपने, को, आगे से, दो, दें, दीजिए, करना, ऐसे
  clause: मैं, मैंने, हम, हमने, क्योंकि
  press_to_stop: ये कॉल और संदेश बंद करने के लिए {key} दबाएँ।
  stopped: अब आपको हमारी ओर से कॉल या संदेश नहीं आएँगे।
hi-Latn:
  stop: STOP, band, bandh, bund, roko
  start: START, shuru, chalu, chaalu
  polite: kripya, kripaya, ji, karo, karen, karein, kare, kariye, kijiye, kar do, kardo, kar dijiye, kara, ab, phir se, bhai
  cease: band, bandh, roko, rok, mat, nahi chahiye, nahin chahiye, na bheje*, hata*, nako, naka
  resume: shuru, chalu
  messages: sandesh, mesej, phone, bhejna, bhejo, bheje*, bhejiye, pathvu, pathavu, mera number
  filler: mujhe, muje, hume, hamein, mala, ye, yeh, sab, sare, koi, aur, aap, aapke, ko, do, dijiye, karna
  clause: main, maine, hum, kyunki
mr:
  stop: बंद, थांबवा, थांबा
  start: सुरू, सुरु
  polite: करा, आता, पुन्हा, साहेब
  cease: थांबव*, नको*, नका, काढ*
  resume: सुरू, सुरु
  messages: पाठवू, पाठवणे, पाठवणं, माझा नंबर
  filler: मला, आम्हाला, हे, सर्व, सगळे, तुमचे, यापुढे, करू, टाका, आहेत
  clause: मी, आम्ही, कारण
  press_to_stop: हे कॉल आणि संदेश बंद करण्यासाठी {key} दाबा.
  stopped: यापुढे तुम्हाला आमच्याकडून कॉल किंवा संदेश येणार नाहीत.
te:
  stop: ఆపు, ఆపండి, ఆపేయండి, ఆపివేయండి, నిలిపివేయండి, స్టాప్, aapu, aapandi
  start: ప్రారంభించు, ప్రారంభించండి, మొదలుపెట్టండి, స్టార్ట్
  polite: దయచేసి, చేయండి, ఇక, మళ్ళీ, మళ్లీ, సార్
  cease: ఆపు, ఆపండి, ఆపేయండి, ఆపివేయండి, నిలిపివేయండి, వద్దు, పంపవద్దు, పంపొద్దు, పంపకండి, చేయవద్దు, చేయకండి, aapandi, vaddu
  resume: ప్రారంభించు, ప్రారంభించండి
  messages: సందేశ*, మెసేజ*, కాల్*, ఫోన్, పంపడం, పంపవద్దు, పంపొద్దు, పంపకండి
  filler: నాకు, మాకు, ఈ, మీ, అన్ని, ఇకపై
  clause: నేను, ఎందుకంటే
  press_to_stop: ఈ కాల్స్ మరియు సందేశాలను ఆపడానికి {key} నొక్కండి.
  stopped: ఇకపై మా నుండి మీకు కాల్స్ లేదా సందేశాలు రావు.
ta:
  stop: நிறுத்து, நிறுத்துங்கள், நிறுத்துங்க, நிறுத்தவும், ஸ்டாப், niruthu
  start: தொடங்கு, தொடங்கவும், தொடங்குங்கள், ஸ்டார்ட்
  polite: தயவுசெய்து, தயவு செய்து, இனி, மீண்டும், ஐயா
  cease: நிறுத்து, நிறுத்துங்க*, நிறுத்தவும், வேண்டாம், அனுப்பாதீ*, vendam
  resume: தொடங்கு, தொடங்கவும், தொடங்குங்கள்
  messages: செய்தி*, குறுஞ்செய்தி*, மெசேஜ*, அழைப்ப*, அழைக்க, அனுப்ப, அனுப்புவதை, அனுப்பாதீ*
  filler: எனக்கு, எங்களுக்கு, என்னை, இந்த, உங்கள், எல்லா, இனிமேல்
  clause: நான், ஏனெனில்
  press_to_stop: இந்த அழைப்புகளையும் செய்திகளையும் நிறுத்த {key} ஐ அழுத்தவும்.
  stopped: இனி எங்களிடமிருந்து உங்களுக்கு அழைப்புகளோ செய்திகளோ வராது.
kn:
  stop: ನಿಲ್ಲಿಸಿ, ನಿಲ್ಲಿಸು, ಸ್ಟಾಪ್, nillisi
  start: ಪ್ರಾರಂಭಿಸಿ, ಆರಂಭಿಸಿ, ಶುರು, ಸ್ಟಾರ್ಟ್
  polite: ದಯವಿಟ್ಟು, ಮಾಡಿ, ಇನ್ನು, ಮತ್ತೆ, ಸರ್
  cease: ನಿಲ್ಲಿಸಿ, ನಿಲ್ಲಿಸು, ಬೇಡ, ಕಳುಹಿಸಬೇಡಿ, ಕಳಿಸಬೇಡಿ, ಮಾಡಬೇಡಿ, nillisi, beda
  resume: ಪ್ರಾರಂಭಿಸಿ, ಆರಂಭಿಸಿ, ಶುರು
  messages: ಸಂದೇಶ*, ಮೆಸೇಜ*, ಕರೆ, ಕರೆಗಳ*, ಕಳುಹಿಸುವುದನ್ನು, ಕಳುಹಿಸಬೇಡಿ, ಕಳಿಸಬೇಡಿ
  filler: ನನಗೆ, ನಮಗೆ, ಈ, ನಿಮ್ಮ, ಎಲ್ಲಾ, ಮುಂದೆ
  clause: ನಾನು, ಏಕೆಂದರೆ
  press_to_stop: ಈ ಕರೆಗಳು ಮತ್ತು ಸಂದೇಶಗಳನ್ನು ನಿಲ್ಲಿಸಲು {key} ಒತ್ತಿರಿ.
  stopped: ಇನ್ನು ಮುಂದೆ ನಮ್ಮಿಂದ ನಿಮಗೆ ಕರೆ ಅಥವಾ ಸಂದೇಶ ಬರುವುದಿಲ್ಲ.
pa:
  stop: ਬੰਦ, ਰੋਕੋ, ਸਟਾਪ
  start: ਸ਼ੁਰੂ, ਚਾਲੂ
  polite: ਕਿਰਪਾ ਕਰਕੇ, ਜੀ, ਕਰੋ, ਕਰ ਦਿਓ, ਹੁਣ, ਮੁੜ
  cease: ਬੰਦ, ਰੋਕੋ, ਨਾ, ਨਹੀਂ ਚਾਹੀਦੇ
  resume: ਸ਼ੁਰੂ, ਚਾਲੂ
  messages: ਸੁਨੇਹ*, ਸੰਦੇਸ਼*, ਮੈਸੇਜ*, ਕਾਲ, ਕਾਲਾਂ, ਫੋਨ, ਭੇਜੋ, ਭੇਜਣਾ, ਭੇਜਣੇ
  filler: ਮੈਨੂੰ, ਸਾਨੂੰ, ਇਹ, ਸਾਰੇ, ਕੋਈ, ਹੋਰ, ਤੁਹਾਡੇ
  clause: ਮੈਂ, ਕਿਉਂਕਿ
  press_to_stop: ਇਹ ਕਾਲਾਂ ਅਤੇ ਸੁਨੇਹੇ ਬੰਦ ਕਰਨ ਲਈ {key} ਦਬਾਓ।
  stopped: ਹੁਣ ਤੁਹਾਨੂੰ ਸਾਡੇ ਵੱਲੋਂ ਕਾਲਾਂ ਜਾਂ ਸੁਨੇਹੇ ਨਹੀਂ ਆਉਣਗੇ।
gu:
  stop: બંધ, રોકો, સ્ટોપ
  start: શરૂ, ચાલુ
  polite: કૃપા કરીને, મહેરબાની કરીને, કરો, કરી દો, હવે, ફરી
  cease: બંધ, રોકો, ન, ના, નહીં, નહિ, નથી જોઈતા
  resume: શરૂ, ચાલુ
  messages: સંદેશ*, મેસેજ*, કૉલ, કોલ, ફોન, મોકલો, મોકલશો, મોકલવાનું
  filler: મને, અમને, મારે, આ, બધા, કોઈ, તમારા, કરશો
  clause: હું, મેં, કારણ કે
  press_to_stop: આ કૉલ અને સંદેશા બંધ કરવા માટે {key} દબાવો.
  stopped: હવે તમને અમારા તરફથી કૉલ કે સંદેશા નહીં આવે.
bn:
  stop: বন্ধ, থামুন, থামান, স্টপ
  start: শুরু, চালু
  polite: দয়া করে, অনুগ্রহ করে, করুন, করো, করে দিন, এখন, আবার
  cease: বন্ধ, থামান, পাঠাবেন না, করবেন না, চাই না
  resume: শুরু, চালু
  messages: বার্তা*, মেসেজ*, কল, ফোন, পাঠানো, পাঠাবেন না
  filler: আমাকে, আমি, আমার, এই, সব, আর, কোনো, আপনাদের
  clause: আমি, কারণ
  press_to_stop: এই কল ও বার্তা বন্ধ করতে {key} টিপুন।
  stopped: আমাদের কাছ থেকে আপনি আর কল বা বার্তা পাবেন না।
ml:
  stop: നിർത്തുക, നിർത്തൂ, നിർത്തു, സ്റ്റോപ്പ്
  start: തുടങ്ങുക, ആരംഭിക്കുക, തുടങ്ങൂ
  polite: ദയവായി, ഇനി, വീണ്ടും
  cease: നിർത്തുക, നിർത്തൂ, നിർത്തണം, വേണ്ട, അയക്കരുത്, അയയ്ക്കരുത്, വിളിക്കരുത്
  resume: തുടങ്ങുക, ആരംഭിക്കുക
  messages: സന്ദേശ*, മെസേജ*, മെസ്സേജ*, കോൾ, കോളുകൾ, അയക്കുന്നത്, അയയ്ക്കുന്നത്, അയക്കരുത്, അയയ്ക്കരുത്, വിളിക്കരുത്
  filler: എനിക്ക്, എന്നെ, ഈ, എല്ലാ, നിങ്ങളുടെ
  clause: ഞാൻ, കാരണം
  press_to_stop: ഈ കോളുകളും സന്ദേശങ്ങളും നിർത്താൻ {key} അമർത്തുക.
  stopped: ഇനി ഞങ്ങളിൽ നിന്ന് കോളുകളോ സന്ദേശങ്ങളോ വരില്ല.
