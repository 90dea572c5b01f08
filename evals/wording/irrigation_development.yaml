# Model-written and model-labelled conversations, on which the built-in parser was developed. Today is Friday
# 25 December 2026. " >> " parts the messages. `keeps` is all that field memory must then hold: for each field its
# crop, sowing, last irrigation and soil, then any area, method and probe reading; and for the farm its pump and rain.
# `about` lists the crops that the last reply advises on, and is every crop in `keeps` unless it is given.
- {say: "Should I irrigate today? >> wheat, sown 20 Nov, watered 10 days ago, loam", keeps: "wheat 11-20 12-15 loam"}
- {say: "should I water my wheat? >> 20 Nov >> none since sowing >> loam", keeps: "wheat 11-20 none loam"}
- {say: "should I irrigate? >> mustard, 1 November, 5 December, sandy loam", keeps: "mustard 11-01 12-05 sandy_loam"}
- {say: "shud i irigate my wheet today >> sowed 15 nov waterd 5 dec clay soil", keeps: "wheat 11-15 12-05 clay"}
- say: "I sowed 2 acres of wheat on 15 November on loam and last watered on 1 December. Should I irrigate? >> no, 3 acres"
  keeps: "wheat 11-15 12-01 loam 3acre"
- say: "My wheat is 40 days old, sandy soil, drip, not watered for 9 days, pump gives 600 litres a minute. How long do I run it?"
  keeps: "wheat 11-15 12-16 sand drip | pump 10"
- say: "does my potato need water? planted 1 Nov, irrigated on Monday, loam >> it fills a 200 litre drum in 25 seconds"
  keeps: "potato 11-01 12-21 loam | pump 8"
- say: "I have a 5 hp pump. Wheat sown 10 Nov, clay, never irrigated. How many hours today?"
  keeps: "wheat 11-10 none clay"
- say: "wheat sown 15 Nov, loam, watered 1 Dec. 15mm rain forecast tomorrow, do I still irrigate?"
  keeps: "wheat 11-15 12-01 loam | rain 15 12-26"
- say: "should I irrigate my wheat? sown 15 Nov, loam, watered 1 Dec >> it rained 30 mm last night"
  keeps: "wheat 11-15 12-01 loam | rain 30 12-24"
- say: "should I irrigate my wheat? sown 15 Nov, loam, watered 1 Dec >> sensor shows 18%"
  keeps: "wheat 11-15 12-01 loam 18%"
- say: "should I irrigate my wheat? sown 15 Nov, loam, watered 1 Dec >> and the cotton? >> 1 August, black soil, watered yesterday"
  keeps: "wheat 11-15 12-01 loam | cotton 08-01 12-24 black_soil"
  about: [cotton]
- say: "Wheat sown 15 Nov, loam, watered 1 Dec. Mustard sown 20 Oct, sandy soil, watered 10 Dec. Which needs water?"
  keeps: "wheat 11-15 12-01 loam | mustard 10-20 12-10 sand"
- say: "should I irrigate my wheat? sown 15 Nov, loam, watered 1 Dec >> sorry, 3 Dec >> no, clay"
  keeps: "wheat 11-15 12-03 clay"
- {say: "My neighbour watered his wheat yesterday. Should I water my mustard?", keeps: "mustard", status: needs_input}
- {say: "should I irrigate my pomegranate today?", keeps: "pomegranate", status: declined}
- {say: "I sowed wheat on 15 November >> my soil is black >> I watered it yesterday", keeps: "wheat 11-15 12-24 black_soil", job: research}
- {say: "at which stages does wheat need water?", keeps: "", job: research, status: any}
- {say: "what is drip irrigation?", keeps: "", job: research, status: any}
- {say: "should I irrigate my wheat? >> how do I control aphids in mustard?", keeps: "wheat", job: research, status: any}
- say: "Moet ik vandaag beregenen? >> aardappelen, gepoot op 1 oktober, zandgrond, 8 dagen geleden beregend"
  keeps: "potato 10-01 12-17 sand"
- say: "mijn tarwe is op 20 oktober gezaaid, klei, nog niet beregend. Moet ik water geven? >> 4 ha, de pomp geeft 60 m3 per uur"
  keeps: "wheat 10-20 none clay 4hectare | pump 16.67"
- {say: "makka me 9 din se pani nahi diya, ab lagau? >> 1 november ko boya tha, domat mitti", keeps: "maize 11-01 12-16 loam"}
- {say: "aaj pani du kya >> gehu 15 nov ko boya kal pani diya kali mitti", keeps: "wheat 11-15 12-24 black_soil"}
- say: "gehu me pani lagau kya? buvai 20 nov, abhi tak pani nahi diya, retili mitti >> kal 20 mm barish hogi"
  keeps: "wheat 11-20 none sand | rain 20 12-26"
- say: "क्या आज गेहूं में पानी दूं? >> बुवाई 15 नवंबर को की थी, पिछली सिंचाई 20 दिन पहले, दोमट मिट्टी >> 2 बीघा"
  keeps: "wheat 11-15 12-05 loam 2bigha"
- {say: "सरसों में सिंचाई करूं? >> 25 अक्टूबर >> दस दिन से पानी नहीं दिया >> बलुई दोमट", keeps: "mustard 10-25 12-15 sandy_loam"}
- say: "आज गव्हाला पाणी देऊ का? >> 15 नोव्हेंबरला पेरणी केली, 10 दिवसांपूर्वी पाणी दिले, काळी माती"
  keeps: "wheat 11-15 12-15 black_soil"
- {say: "कांद्याला पाणी द्यावे का? >> 1 नोव्हेंबर, 8 दिवसांपासून पाणी दिले नाही, काळी जमीन, ठिबक", keeps: "onion 11-01 12-17 black_soil drip"}
- say: "ఈరోజు వరికి నీరు పెట్టాలా? >> నవంబర్ 5న నాటాను, 4 రోజుల క్రితం నీరు పెట్టాను, నల్ల నేల"
  keeps: "rice 11-05 12-21 black_soil"
- say: "இன்று நெல்லுக்கு தண்ணீர் பாய்ச்ச வேண்டுமா? >> நவம்பர் 5 அன்று நட்டேன், நேற்று தண்ணீர் விட்டேன், களிமண்"
  keeps: "rice 11-05 12-24 clay"
- say: "ಇಂದು ಮೆಕ್ಕೆಜೋಳಕ್ಕೆ ನೀರು ಕೊಡಬೇಕೇ? >> ನವೆಂಬರ್ 5 ರಂದು ಬಿತ್ತಿದ್ದೇನೆ, 10 ದಿನಗಳ ಹಿಂದೆ ನೀರು ಕೊಟ್ಟಿದ್ದೇನೆ, ಕಪ್ಪು ಮಣ್ಣು"
  keeps: "maize 11-05 12-15 black_soil"
