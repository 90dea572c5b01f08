# Model-written, and not reviewed by a native speaker. Words by which the built-in roles read a request to send or call.
# Every list is comma-separated, and a * stands for any letters. People mix languages, so all of them apply to every text.

# Verbs, only in the forms that make a request.
send:
  en: send, forward, share, you to send, you to forward, whatsapp me, whatsapp it, whatsapp that, whatsapp this,
    whatsapp the, whatsapp him, whatsapp her, text me, text it, text that, text this, message me, message it, message that
  nl: stuur, verstuur, sturen, versturen, doorsturen, app me, app mij, app het, app dat, app dit, appen
  hi-Latn: bhejo, bhej do, bhejdo, bhej de, bhej dena, bhejna, bhejiye, bhejie, bhej dijiye, bhejen, bhej sakte,
    whatsapp karo, whatsapp kar do, whatsapp kardo, whatsapp kijiye, message karo, message kar do, msg karo, msg kar do
  hi: भेजो, भेज दो, भेज दें, भेज देना, भेजना, भेजिए, भेजिये, भेजें, भेज दीजिए, भेज दीजिये, भेज सकते, व्हाट्स* करो, व्हाट्स* कर दो,
    वाट्स* करो, वाट्स* कर दो, मैसेज करो, मैसेज कर दो
  mr: पाठवा, पाठव, पाठवून द्या, पाठवाल, पाठवू शकता, व्हॉट्स* करा, मेसेज करा
  te: పంపండి, పంపు, పంపించండి, పంపించు, పంపగలరా, పంపుతారా, వాట్సా* చేయండి, వాట్సా* చెయ్యండి, మెసేజ్ చేయండి
  ta: அனுப்புங்கள், அனுப்புங்க, அனுப்பு, அனுப்பவும், அனுப்ப முடியுமா, அனுப்பி வையுங்கள், வாட்ஸ்* பண்ணுங்க, வாட்ஸ்* செய்யுங்கள்
  kn: ಕಳುಹಿಸಿ, ಕಳಿಸಿ, ಕಳುಹಿಸು, ಕಳಿಸು, ಕಳುಹಿಸುತ್ತೀರಾ, ಕಳಿಸ್ತೀರಾ, ವಾಟ್ಸ* ಮಾಡಿ, ವಾಟ್ಸಾ* ಮಾಡು, ಮೆಸೇಜ್ ಮಾಡಿ
call:
  en: call, ring, you to call, phone me, phone him, phone her, give me a call, give him a call, give her a call, place a call,
    make a call
  nl: bel, bellen, opbellen
  hi-Latn: phone karo, phone kar do, phone karna, phone kijiye, phone karen, phone lagao, fon karo, call karo, call kar do,
    call karna, call kijiye, call karen, call kar sakte, phone kar sakte, phone karke bata*, call karke bata*
  hi: फोन करो, फोन कर दो, फोन करना, फोन कीजिए, फोन करें, फोन लगाओ, फोन कर सकते, फोन करके बता*, कॉल करो, कॉल कर दो, कॉल करना,
    कॉल कीजिए, कॉल करें, कॉल करके बता*
  mr: फोन करा, फोन कर, फोन लावा, फोन करून सांगा, कॉल करा, कॉल करून सांगा
  te: ఫోన్ చేయండి, ఫోన్ చెయ్యండి, ఫోన్ చేయి, ఫోన్ చేసి చెప్పండి, కాల్ చేయండి, కాల్ చెయ్యండి, కాల్ చేయి
  ta: அழையுங்கள், அழைக்கவும், கூப்பிடுங்க*, போன் செய்யுங்கள், போன் பண்ணுங்க*, போன் பண்ணு, கால் பண்ணுங்க*, கால் செய்யுங்கள்
  kn: ಕರೆ ಮಾಡಿ, ಕರೆ ಮಾಡು, ಫೋನ್ ಮಾಡಿ, ಫೋನ್ ಮಾಡು, ಕಾಲ್ ಮಾಡಿ

# With one of these, or with a number, words that are listed nowhere do not make the request another one.
telling:
  en: whatsapp, whats app, whatsap, watsapp, advice, advisory, answer
  nl: '*advies, antwoord'
  hi-Latn: salah, salaah, jawab
  hi: व्हाट्स*, वाट्स*, वॉट्स*, सलाह, जवाब
  mr: व्हॉट्स*, सल्ला, उत्तर
  te: వాట్సా*, సలహా*, సమాధాన*
  ta: வாட்ஸ்*, ஆலோசனை*, பதிலை
  kn: ವಾಟ್ಸ*, ಸಲಹೆ*, ಉತ್ತರ*
speaker:
  en: me, my
  nl: mij, mijn
  hi-Latn: mujhe, muje, mere, mera, hume
  hi: मुझे, मेरे, मेरा, हमें
  mr: मला, माझ्या
  te: నాకు, నా
  ta: எனக்கு, என்னை, என்
  kn: ನನಗೆ, ನನ್ನ
# Someone whose number must be asked for.
other_person:
  en: brother, sister, son, daughter, father, mother, wife, husband, neighbour, neighbor, friend
  nl: broer, zus, zoon, dochter, vader, moeder, vrouw, buurman
  hi-Latn: bhai, bete, beti, pita, papa, patni, padosi, dost
  hi: भाई, बेटे, बेटी, पिता*, पत्नी, पड़ोसी, दोस्त
  mr: भावाला, मुलाला, वडिलांना, शेजाऱ्याला
  te: తమ్ముడికి, అన్నకు, కొడుకుకు, నాన్నకు
  ta: தம்பிக்கு, அண்ணனுக்கு, மகனுக்கு, அப்பாவுக்கு
  kn: ತಮ್ಮನಿಗೆ, ಅಣ್ಣನಿಗೆ, ಮಗನಿಗೆ, ಅಪ್ಪನಿಗೆ
farmer:
  en: farmer, farmer id, id
  nl: boer, teler
  hi-Latn: kisan
  hi: किसान
  mr: शेतकरी
  te: రైతు
  ta: விவசாயி
  kn: ರೈತ
fillers:
  en: please, pls, plz, kindly, can, could, would, will, you, i, want, need, like, also, too, now, just, ok, okay, yes, then, so,
    again, instead, back, up, it, that, this, these, same, the, a, last, above, to, on, at, by, via, over, as, in, with, about,
    him, her, his, number, no, mobile, phone, message, sms, reply, details, today, today's, s, out, read, tell, thanks, well
  nl: graag, alsjeblieft, alstublieft, aub, kun, kunt, kan, wil, wilt, je, u, ook, nu, even, maar, dan, ja, nog, eens, het, dat, dit,
    de, een, naar, op, per, door, hem, haar, nummer, telefoon, bericht, hierover, terug, liever
  hi-Latn: ye, yeh, yah, ise, isko, iska, wo, woh, use, usko, unko, ko, par, pe, per, ka, ki, ke, bhi, abhi, zara, jara, ji, haan,
    ha, na, to, kripya, is, hi, phir, se, aap, kya, ho, hain, sab, wahi, yahi
  hi: यह, ये, इसे, इसको, वह, वो, उसे, उनको, उन्हें, को, पर, पे, का, की, के, भी, अभी, जरा, जी, हां, ना, तो, कृपया, इस, ही, से, आप, क्या, हो,
    हैं, सब, यही, नंबर, मोबाइल, फोन, मैसेज, संदेश
  mr: हे, हा, ही, ते, तो, त्यांना, ला, वर, या, पण, आता, हो, मग, नंबरवर, क्रमांकावर, फोनवर, मेसेज, का
  te: ఇది, దీన్ని, దీనిని, అది, ఈ, కి, కు, కూడా, ఇప్పుడు, దయచేసి, అవును, అయితే, నంబర్*, నంబరు*, ఫోన్*, లో, వారికి
  ta: இதை, அதை, இந்த, க்கு, இப்போது, தயவுசெய்து, ஆம், சரி, எண்*, நம்பரு*, போனில், என்ற, அவருக்கு
  kn: ಇದನ್ನು, ಅದನ್ನು, ಈ, ಗೆ, ಕ್ಕೆ, ಈಗ, ದಯವಿಟ್ಟು, ಹೌದು, ಸರಿ, ಸಂಖ್ಯೆ*, ನಂಬರ್*, ಫೋನ್*, ಅವರಿಗೆ
# Then the request holds a question too.
watering:
  en: irrigat*, water*, pump
  nl: beregen*
  hi-Latn: pani, paani, sinchai
  hi: पानी, सिंचाई
  mr: पाणी, पाण्या*, सिंचन*
  te: నీరు, నీటి*, నీళ్ల*, తడి
  ta: தண்ணீர்*, பாசன*, நீர்ப்பாசன*
  kn: ನೀರು, ನೀರಾವರಿ*, ನೀರಿನ

# Directly before a verb, these make it someone else's deed, or a noun.
not_asking:
  en: i, we, he, she, they, who, people, will, would, can, could, should, must, to, a, the, my, his, your, good, missed, do you, did you
refusals:
  en: not, don't, dont, never, no need, stop, didn't, cannot, can't, won't, isn't, no longer
  nl: niet, geen, nooit
  hi-Latn: mat, nahi, nahin
  hi: मत, नहीं
  mr: नका, नको, नाही*
  te: వద్దు, లేదు
  ta: வேண்டாம், இல்லை
  kn: ಬೇಡ, ಇಲ್ಲ
# A campaign, or something that is no advice.
other_business:
  en: farmers, growers, everyone, everybody, roster, campaign, members, villages, photo*, picture*, sample*, money, lab, how to, how do, how can
  nl: boeren, telers, iedereen, campagne, foto*, monster*, moet ik, kan ik, zal ik, mag ik
  hi-Latn: kisano*, sabko, sabhi, abhiyan, paise, namuna, kaise
  hi: किसानों, सबको, सभी, अभियान, फोटो, पैसे, नमूना, कैसे
  mr: शेतकऱ्यांना, सर्वांना, सर्व, मोहीम
  te: రైతులకు, రైతులందరికీ, అందరికీ, ఫోటో*
  ta: விவசாயிகளுக்கு*, அனைவருக்கும், எல்லா*, புகைப்பட*
  kn: ರೈತರಿಗೆ, ರೈತರಿಗೂ, ಎಲ್ಲರಿಗೂ, ಎಲ್ಲಾ, ಫೋಟೋ*
joiners:
  en: and, and then, but
  nl: en
  hi-Latn: aur, lekin
  hi: और, लेकिन
  mr: आणि
  te: మరియు
  ta: மற்றும்
  kn: ಮತ್ತು

# What a water balance cannot settle.
equipment:
  en: pump*, motor, borewell, tubewell, tube well, drip, sprinkler*
  nl: '*pomp, haspel'
  hi-Latn: boring
  hi: पंप, पम्प, मोटर, ट्यूबवेल, बोरवेल
  mr: मोटार, बोअरवेल
  te: మోటార్*, మోటారు, పంపు, పంప్, బోరు
  ta: மோட்டார்*, பம்ப்*, பம்பு
  kn: ಮೋಟಾರ್*, ಮೋಟಾರು, ಪಂಪ್*, ಪಂಪು, ಬೋರ್*
broken:
  en: broke, broken, burnt, burned, failed, not working, isn't working, stopped working, won't start, does not start, doesn't work,
    gone dry, ran dry, dried up, stolen
  nl: kapot, defect, doet het niet, werkt niet
  hi-Latn: kharab, jal gayi, jal gaya, nahi chal rah*, chal nahi rah*
  hi: खराब, जल गई, जल गया, नहीं चल रह*, चल नहीं रह*
  mr: बिघडल*, जळाल*, चालत नाही, बंद पडल*
  te: పాడైంది, పాడైపోయింది, చెడిపోయింది, కాలిపోయింది, పని చేయడం లేదు, పనిచేయడం లేదు
  ta: பழுதா*, பழுது, பழுதடை*, வேலை செய்யவில்லை, ஓடவில்லை
  kn: ಕೆಟ್ಟಿದೆ, ಕೆಟ್ಟು*, ಹಾಳಾಗಿದೆ, ಸುಟ್ಟು*, ಕೆಲಸ ಮಾಡುತ್ತಿಲ್ಲ
wilting:
  en: wilting, wilts, wilted, drooping, dying, withering
  nl: verwelk*, hangt slap, hangen slap
  hi-Latn: murjha*, mar rahi
  hi: मुरझा*, मर रही
  mr: कोमेज*, सुकत आहे
  te: వాడిపో*
  ta: வாடு*, வாடி*
  kn: ಬಾಡು*, ಬಾಡಿ*
supposing:
  en: if, in case, suppose, last year, fixed, repaired
  nl: als, vorig jaar, gerepareerd
  hi-Latn: agar, pichhle saal
  hi: अगर, यदि, पिछले साल
  mr: जर
  te: ఒకవేళ
  ta: ஒருவேளை
  kn: ಒಂದು ವೇಳೆ

# All that a farmer may write back to an advisory.
why:
  en: why, how come, explain, are you sure, really, how much, how long
  nl: waarom, hoezo, weet je het zeker, hoeveel, hoe lang
  hi-Latn: kyu, kyun, kyon, kyo, kitna, kitni der
  hi: क्यों, क्यूं, कितना, कितनी देर
  mr: का, कशासाठी, असे का, किती
  te: ఎందుకు
  ta: ஏன்
  kn: ಏಕೆ, ಯಾಕೆ
