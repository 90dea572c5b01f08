# Model-written and model-labelled before the parser had read any of them, by the model that wrote the parser.
# Nothing is tuned on these. irrigation_development.yaml describes the keys.
- {say: "hello sir my wheat is looking thirsty, water it or not? >> I put the seed in on 12 November and gave water once on 3 December, it is loamy", keeps: "wheat 11-12 12-03 loam"}
- {say: "Is it time to run the tubewell for the mustard? >> it was sown about 7 weeks ago >> light sandy land >> two weeks back", keeps: "mustard 11-06 12-11 sand"}
- {say: "need irrigation advice >> onion >> transplanted 28 Oct >> last Sunday >> black cotton soil", keeps: "onion 10-28 12-20 black_soil"}
- {say: "potato 1.5 acre planted on 25/10 sprinkler last watering 17/12 sandy loam when next", keeps: "potato 10-25 12-17 sandy_loam 1.5acre sprinkler"}
- {say: "canal water comes tonight, should I take it for my chickpea? >> sown on 2 Nov, heavy clay, no water given so far", keeps: "chickpea 11-02 none clay"}
- say: "can my tomatoes wait till Monday for water? 50 days old, on drip, loam, watered 3 days ago >> half an acre, motor gives 9000 litres per hour"
  keeps: "tomato 11-05 12-22 loam 0.5acre drip | pump 2.5"
- {say: "we got 12 mm of rain on Wednesday. does the barley still need watering? >> 18 Nov, not irrigated yet, loam", keeps: "barley 11-18 none loam | rain 12 12-23"}
- {say: "shuld i giv water to maiz today >> sown 5 nov. last water 14 dec. soil clay", keeps: "maize 11-05 12-14 clay"}
- say: "When should I next water my wheat? Sown 22 November, silt loam, irrigated 13 December >> what about my peas? >> same soil, sown 1 November, watered on the 10th"
  keeps: "wheat 11-22 12-13 silt_loam | pea 11-01 12-10 silt_loam"
  about: [pea]
- {say: "the probe in my potato field reads 14 percent, irrigate? >> planted 20 October, loam, we irrigated a week ago", keeps: "potato 10-20 12-18 loam 14%"}
- {say: "does my banana plantation need watering this week", keeps: "banana", status: declined}
- {say: "should I water the wheat, sown 9 Nov, loam, watered 2 Dec >> oh wait I also watered on 19 Dec", keeps: "wheat 11-09 12-19 loam"}
- {say: "Heeft mijn wintertarwe water nodig? >> half oktober gezaaid, op de 15e, zware klei, nooit beregend", keeps: "wheat 10-15 none clay"}
- {say: "zal ik de haspel aanzetten op de uien >> 1 oktober gezaaid >> zand >> afgelopen maandag", keeps: "onion 10-01 12-21 sand"}
- {say: "Morgen wordt 10 mm regen verwacht. Moet ik de wortelen nog beregenen? >> gezaaid 10 oktober, zavel, twee weken geleden water gegeven", keeps: "carrot 10-10 12-11 loam | rain 10 12-26"}
- {say: "moet de kool water hebben? geplant 5 oktober, kleigrond, laatste beregening 12 december >> nee, het was 14 december", keeps: "cabbage 10-05 12-14 clay"}
- {say: "bhai sarso me pani lagana h kya abhi >> 20 october ki bijai h, 25 din pehle pani lagaya tha, balui mitti h", keeps: "mustard 10-20 11-30 sand"}
- {say: "gehun ko paani kab dena hai mere >> 1 mahina ho gaya boye hue >> ek bhi pani nahi diya >> domat", keeps: "wheat 11-25 none loam"}
- {say: "aloo me motor kitne ghante chalau >> 2 acre, 28 oct ko lagaya, parso pani diya tha, domat mitti >> 10 litre per second", keeps: "potato 10-28 12-23 loam 2acre | pump 10"}
- {say: "kal raat 25 mm barish hui, chane me pani du ya nahi >> 5 november ko boya, kali mitti, pani abhi tak nahi diya", keeps: "chickpea 11-05 none black_soil | rain 25 12-24"}
- {say: "pyaj me sichai karni h kya >> ropai 10 nov >> 6 din pahle >> chikni mitti", keeps: "onion 11-10 12-19 clay"}
- {say: "gehu me pani du? 18 nov buvai, 9 dec ko pani diya, domat >> aur sarso me?", keeps: "wheat 11-18 12-09 loam | mustard", status: needs_input}
- {say: "मेरे गेहूं को 35 दिन हो गए हैं, पानी लगा दूं क्या? >> पहला पानी 11 दिसंबर को दिया था, मिट्टी दोमट है", keeps: "wheat 11-20 12-11 loam"}
- {say: "आलू में आज सिंचाई करनी है या नहीं >> २५ अक्टूबर को लगाया था >> आठ दिन पहले >> रेतीली", keeps: "potato 10-25 12-17 sand"}
- {say: "मसूर में पानी चाहिए क्या? 1 नवंबर को बोई थी, अभी तक सिंचाई नहीं की, चिकनी मिट्टी है", keeps: "lentil 11-01 none clay"}
- {say: "गन्ने में पानी कब दूं >> 15 मार्च को बोया, 18 दिन से पानी नहीं लगा, दोमट >> 3 एकड़ है और 7.5 एचपी की मोटर है", keeps: "sugarcane 03-15 12-07 loam 3acre"}
- {say: "कल 15 मिमी बारिश होने वाली है, मटर में पानी दूं? >> बुवाई 5 नवंबर, आखिरी पानी 6 दिसंबर, दोमट", keeps: "pea 11-05 12-06 loam | rain 15 12-26"}
- {say: "हरभऱ्याला आता पाणी सोडू का? >> 28 ऑक्टोबरला पेरला, अजून पाणी दिलेले नाही, जमीन भारी काळी आहे", keeps: "chickpea 10-28 none black_soil"}
- {say: "माझ्या ज्वारीला पाण्याची गरज आहे का >> 10 ऑक्टोबर >> पंधरा दिवसांपूर्वी >> काळी माती", keeps: "sorghum 10-10 12-10 black_soil"}
- {say: "टोमॅटोला ठिबक किती वेळ चालवू? >> लागवड 1 नोव्हेंबर, परवा पाणी दिले, वालुकामय जमीन, 20 गुंठे", keeps: "tomato 11-01 12-23 sand 20guntha drip"}
- {say: "gavhala pani deu ka aaj >> perni 14 nov, 12 dec la pani dile, kali mati", keeps: "wheat 11-14 12-12 black_soil"}
- {say: "మిరపకు ఈ వారం తడి ఇవ్వాలా? >> అక్టోబర్ 1న నాటాము, పది రోజులుగా నీరు పెట్టలేదు, నల్లరేగడి నేల", keeps: "chilli 10-01 12-15 black_soil"}
- {say: "వేరుశనగకు నీళ్లు పెట్టాలా >> నవంబర్ 10 >> నిన్న >> ఇసుక నేల", keeps: "groundnut 11-10 12-24 sand"}
- {say: "మొక్కజొన్న 45 రోజుల క్రితం విత్తాను, మోటారు ఎన్ని గంటలు వేయాలి? >> డిసెంబర్ 12న తడి ఇచ్చాను, బంకమట్టి, 2 ఎకరాలు", keeps: "maize 11-10 12-12 clay 2acre"}
- {say: "என் நிலக்கடலைக்கு இப்போ தண்ணி விடணுமா? >> நவம்பர் 12 விதைத்தேன், 7 நாட்களுக்கு முன் பாய்ச்சினேன், மணல் மண்", keeps: "groundnut 11-12 12-18 sand"}
- {say: "பருத்திக்கு பாசனம் தேவையா >> செப்டம்பர் 1 >> 12 நாட்களாக தண்ணீர் விடவில்லை >> கரிசல் மண்", keeps: "cotton 09-01 12-13 black_soil"}
- {say: "நேற்று 20 மிமீ மழை பெய்தது, கரும்புக்கு தண்ணீர் கட்டவா? >> ஏப்ரல் 10 நடவு, கடைசி பாசனம் டிசம்பர் 8, களிமண்", keeps: "sugarcane 04-10 12-08 clay | rain 20 12-24"}
- {say: "ಈರುಳ್ಳಿಗೆ ಇವತ್ತು ನೀರು ಬಿಡಬೇಕಾ >> ಅಕ್ಟೋಬರ್ 25 ನಾಟಿ, 6 ದಿನದಿಂದ ನೀರು ಕೊಟ್ಟಿಲ್ಲ, ಮರಳು ಮಣ್ಣು", keeps: "onion 10-25 12-19 sand"}
- {say: "ನನ್ನ ಭತ್ತದ ಗದ್ದೆಗೆ ನೀರು ಹಾಯಿಸಲಾ? >> ನವೆಂಬರ್ 1 >> ಮೊನ್ನೆ >> ಜೇಡಿ ಮಣ್ಣು", keeps: "rice 11-01 12-23 clay"}
- {say: "ಕಡಲೆಗೆ ನೀರು ಬೇಕೇ? ಅಕ್ಟೋಬರ್ 30 ರಂದು ಬಿತ್ತನೆ, ಇನ್ನೂ ನೀರು ಕೊಟ್ಟಿಲ್ಲ, ಕಪ್ಪು ಮಣ್ಣು", keeps: "chickpea 10-30 none black_soil"}
