# Model-written. Words by which the built-in roles read a request for a campaign. A * stands for any letters.
# Asks after a campaign, or asks for what only an officer or the sender can do.
status: status, progress, report, how far, how many, how is, how did, how's, what happened, is it, has it, did it, delivered,
  reached, went out, gone out, been sent, was sent, were sent, failed, approve*, reject*, release, cancel*, resend, stop,
  don't, do not, send it, send them, hoeveel, hoe staat, hoe ver, voortgang, ontvangen, afgeleverd, verstuurd, goedkeur*, keur,
  annuleer, kitne, kitno, kahan tak, kya hua, pahucha, pahuncha, pahuche, pahunche, sthiti, manzoor, manjoor, dobara, mat,
  कितने, कितनों, स्थिति, कहां तक, क्या हुआ, पहुंचा, पहुंचे, मंजूर, रद्द, दोबारा, मत, रिपोर्ट, किती, स्थिती, पोहोचला, पोहोचले, नका,
  ఎంతమంది*, స్థితి, చేరింది, ఆమోదించ*, எத்தனை, நிலை என்ன, நிலவரம், சென்றது, ஒப்புதல், ಎಷ್ಟು, ಸ್ಥಿತಿ*, ತಲುಪಿತು, ಅನುಮೋದಿಸ*
# Outweighs the words above.
start: start, launch, prepare, run, queue, draft, notify, remind, advise, need, needs, begin, maak, bereid, moeten, shuru, chalao,
  taiyar, banao, शुरू, चलाइए, चलाओ, तैयार करें, तैयार करो, बनाइए, बनाओ, सुरू, तयार करा, बनवा, ప్రారంభించ*, సిద్ధం చేయండి, தொடங்கு*,
  ಆರಂಭಿಸಿ, ಸಿದ್ಧಪಡಿಸಿ
# Outweighs both.
halt: don't start, do not start, don't run, do not run, don't launch, do not launch, cancel, status, start geen, shuru mat,
  mat chalao, शुरू मत, शुरू न, सुरू करू नका
sensitive: sensitive, critical stage*, flowering, gevoelig*, bloei*, najuk, nazuk, phool, संवेदनशील, नाजुक, नाजूक, फूल, फुलोऱ्या*,
  फुलोरा, పూత*, సున్నిత*, பூக்கும்*, ಹೂಬಿಡುವ, ಹೂವಾಡುವ, ಸೂಕ್ಷ್ಮ
# What follows these is left out.
except_before: except, excluding, but not, not for, other than, apart from, leave out, skip, behalve, uitgezonderd
# What stands just before these is left out.
except_after: chhodkar, chod kar, chhod kar, ke alawa, ke siva, छोड़कर, छोड़ कर, के अलावा, के सिवा, सोडून, वगळून, తప్ప, தவிர, ಹೊರತು*
tomorrow: tomorrow*, morgen, kal ke liye, कल के लिए, उद्या*, రేపు, రేపటి*, நாளை*, ನಾಳೆ*
