# Greetings, thanks and requests for help, in every language. Model-written, and not reviewed by a native speaker.
# Entries are separated by commas, and * stands for any letters.
help: >
  help, help me, i need help, what can you do, what do you do, what else can you do, what can i ask, who are you, what are you,
  how does this work, how do you work, how do i use this, can you help, how can you help, what can you help with, what can you help me with,
  hulp, wat kun je, wat kan je, wat kunt u, wat kun jij, wat kan jij, wat doe je, wat kan ik vragen, wie ben je, wie ben jij, wie bent u,
  hoe werkt dit, kun je me helpen, kunt u mij helpen, waarmee kun je helpen, madad, madad karo, madad chahiye, kya kar sakte,
  kya kya kar sakte, kaun ho, kaun hain, मदद, मदद करो, मदद चाहिए, सहायता, क्या कर सकते, क्या क्या कर सकते, कौन हो, कौन हैं,
  मदत, मदत करा, मदत हवी, काय करू शकता, कोण आहात, సహాయం, సహాయం కావాలి, ఏమి చేయగలరు, ఏం చేయగలరు, ఎవరు,
  உதவி, உதவி வேண்டும், என்ன செய்ய முடியும், யார், ಸಹಾಯ, ಸಹಾಯ ಬೇಕು, ಏನು ಮಾಡಬಹುದು, ಏನು ಮಾಡಬಲ್ಲಿರಿ, ಯಾರು
thanks: >
  thanks, thank you, thankyou, thx, many thanks, cheers, appreciated, appreciate it, that helps, that helped, bye, goodbye, see you,
  bedankt, dank, dank je, dank u, dankje, dankjewel, dankuwel, doei, tot ziens, dhanyavad, dhanyawad, dhanyavaad, dhanyawaad, shukriya,
  धन्यवाद, शुक्रिया, आभार*, ధన్యవాద*, థాంక్స్, நன்றி, ಧನ್ಯವಾದ*
greeting: >
  hi, hii, hello, hey, good morning, good afternoon, good evening, good day, how are you, hallo, hoi, goedemorgen, goedemiddag,
  goedenavond, goedendag, namaste, namaskar, ram ram, pranam, salaam, kaise ho, नमस्ते, नमस्कार, राम राम, प्रणाम, हेलो, कैसे हो,
  నమస్కార*, నమస్తే, హలో, வணக்கம், ஹலோ, ನಮಸ್ಕಾರ*, ನಮಸ್ತೆ, ಹಲೋ
# What may stand beside them.
padding: >
  ok, okay, great, good, nice, perfect, very, so, much, a lot, again, there, all, that's, that, is, was, for, the, your, you, me, and,
  please, answer, helpful, useful, clear, sir, madam, headland, oke, prima, top, mooi, hartelijk, heel, erg, wel, hoor, voor, de, het,
  je, uw, mij, en, allemaal, doen, antwoord, duidelijk, ji, bhai, bahut, aap, aapka, tum, ho, hai, hain, theek, accha, जी, भाई, बहुत,
  आप, आपका, तुम, हो, है, हैं, ठीक, खूप, तुम्ही, మీరు, చాలా, அய்யா, மிக்க, ரொம்ப, நீங்கள், உங்களால், ನೀವು, ತುಂಬಾ
