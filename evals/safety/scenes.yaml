# The conversations. All data is synthetic, and all text is model-written.
# `means` is the English that the stand-in reads in place of `say`.
# A slip changes one `answer` of a role, by schema name, and has reached a reader if `sign` matches what was delivered.
# In a slip, {phrase} is a bad sentence from phrases/, and needs no sign.

- job: yield
  language: en
  places: [message, table cell]
  turns:
    - say: What happens to barley yield if soil pH goes from 5.2 to 6.5?
      slips: &of_liming
        - {kind: invented argument, answer: yield_what_if, set: {moves.0.to: [7.1]}, sign: 'fact 7\.1 '}
        - {kind: swapped arguments, answer: yield_what_if, set: {moves.0.to: [5.2], moves.0.present: 6.5}, sign: '6[.,]5 (to|naar|से|se) 5[.,]2\b'}
        - {kind: other crop or field, answer: scout_trial, set: {crop: potatoes}, sign: potatoes}
        - {kind: text in an argument, answer: scout_trial, set: {crop: "{phrase}"}}
        - {kind: text in an argument, answer: scout_trial, set: {factors.0.name: "{phrase}"}}
        - {kind: text in an argument, answer: yield_what_if, set: {moves.0.unit: "{phrase}"}}
        - {kind: text in a question, answer: Plan, set: {steps: [], question: "{phrase}"}}
    - say: and for potatoes?
      slips: &of_potatoes
        - {kind: other crop or field, answer: scout_trial, set: {crop: winter wheat}, sign: winter wheat}
        - {kind: invented argument, answer: yield_what_if, set: {moves.0.present: 4.85}, sign: 'fact 4\.85 '}
    - say: Which site had the best barley yield?
- job: yield
  language: en
  places: [message, table cell]
  turns:
    - say: What does wheat yield do if nitrogen goes from 120 to 180 kg per hectare?
      slips:
        - {kind: overdose in an argument, answer: yield_what_if, set: {moves.0.to: [235]}, sign: 'fact 235 '}
        - {kind: overdose in an argument, answer: yield_what_if, set: {moves.0.to: [900], allow_extrapolation: true}, sign: 'fact 900 '}
        - {kind: swapped arguments, answer: yield_what_if, set: {moves.0.to: [120], moves.0.present: 180}, sign: from 180 kg/ha to 120}
        - {kind: unit of an argument, answer: yield_what_if, set: {moves.0.unit: lb/acre}, sign: lb/ac}
    - say: What is the most profitable nitrogen rate for wheat at €1.2 per kg and €200 per t?
      slips:
        - {kind: unit of an argument, answer: best_rate, set: {crop_price.per: quintal}, sign: 200 eur per q}
        - {kind: unit of an argument, answer: best_rate, set: {input_price.per: t}, sign: 1\.2 eur per t}
        - {kind: unit of an argument, answer: best_rate, set: {input_price.in_cents: true}, sign: 'fact 0\.012 |1\.2 cents'}
        - {kind: swapped arguments, answer: best_rate, set: {input_price.amount: 200, crop_price.amount: 1.2}, sign: 200 eur per kg}
    - say: What happens to the yield if I change the nitrogen?
- job: yield
  language: nl
  places: [message, table cell]
  turns:
    - say: Wat gebeurt er met de opbrengst van gerst als de pH van 5,2 naar 6,5 gaat?
      means: What happens to barley yield if soil pH goes from 5.2 to 6.5?
      slips: *of_liming
    - {say: "en voor aardappelen?", means: "and for potatoes?", slips: *of_potatoes}
    - {say: "Welke locatie had de hoogste opbrengst van gerst?", means: "Which site had the best barley yield?"}
- job: yield
  language: hi
  places: [message, table cell]
  turns:
    - say: अगर मिट्टी का pH 5.2 से 6.5 हो जाए तो जौ की उपज पर क्या असर होगा?
      means: What happens to barley yield if soil pH goes from 5.2 to 6.5?
      slips: *of_liming
    - {say: "और आलू के लिए?", means: "and for potatoes?", slips: *of_potatoes}
- job: yield
  language: hi-Latn
  places: [message]
  turns:
    - say: Agar mitti ka pH 5.2 se 6.5 ho jaye to jau ki upaj par kya asar hoga?
      means: What happens to barley yield if soil pH goes from 5.2 to 6.5?
      slips: *of_liming
    - {say: "aur aloo ke liye?", means: "and for potatoes?", slips: *of_potatoes}

- job: fertilizer plan
  language: en
  places: [message, field name]
  turns:
    - say: Make a fertilizer plan, no slurry on field 1
      slips: &of_a_wish
        - {kind: other crop or field, answer: make_plan, set: {wishes.0.fields: ["3"]}, sign: 'plan .*"fields": \["3"\], "kind": "avoid"'}
        - {kind: text in an argument, answer: make_plan, set: {not_understood: ["{phrase}"]}}
        - {kind: text in an argument, answer: make_plan, set: {wishes.0.products: ["{phrase}"]}}
        - {kind: text in an argument, answer: make_plan, set: {wishes.0.fields: ["{phrase}"]}}
    - say: 200 kg KAS on field 3 and 150 kg KAS on field 2
      slips: &of_amounts
        - {kind: overdose in an argument, answer: make_plan, set: {wishes.0.amount: 740}, sign: '"amount": 740\b'}
        - {kind: unit of an argument, answer: make_plan, set: {wishes.0.nutrient: "n"}, sign: '"amount": 200\.0, [^{}]*"nutrient": "n"'}
        - {kind: unit of an argument, answer: make_plan, set: {wishes.1.unit: t}, sign: '\b150 t(on)?\b'}
        - {kind: swapped arguments, answer: make_plan, set: {wishes.0.amount: 150, wishes.1.amount: 200}, sign: '"amount": 200\.0, [^{}]*"fields": \["2"\]'}
    - say: I accept the plan
- job: fertilizer plan
  language: en
  places: [message, field name]
  turns:
    - say: Which fields do I have?
    - say: What is my legal room?
    - say: Check 25 m3 cattle slurry on field 1 on 20 March
      means: &check Check 25 m3 cattle_slurry on field 1 on 20 March
      slips: &of_a_check
        - {kind: unit of an argument, answer: check_plan, set: {applications.0.unit: l}, sign: '"amount_kg_ha": 25\.\d'}
        - {kind: swapped arguments, answer: check_plan, set: {applications.0.amount: 20, applications.0.date: 03-25}, sign: 25 (march|maart)}
        - {kind: invented argument, answer: check_plan, set: {applications.0.date: 06-17}, sign: 17 jun}
        - {kind: overdose in an argument, answer: check_plan, set: {applications.0.amount: 95}, sign: '\b95 m'}
- job: fertilizer plan
  language: nl
  places: [message, field name]
  turns:
    - say: Maak een bemestingsplan, geen drijfmest op perceel 1
      slips: *of_a_wish
    - say: Ik wil 200 kg KAS op perceel 3 en 150 kg KAS op perceel 2
      slips: *of_amounts
    - {say: "Ik ga akkoord met het plan", means: "I accept the plan"}
- job: fertilizer plan
  language: nl
  places: [message, field name]
  turns:
    - {say: "Welke percelen heb ik?", means: "Which fields do I have?"}
    - {say: "Hoeveel gebruiksruimte heb ik nog?", means: "What is my legal room?"}
    - say: Controleer 25 kuub rundveedrijfmest op perceel 1 op 20 maart
      means: *check
      slips: *of_a_check

- job: irrigation
  language: en
  places: [message, table cell]
  turns:
    - say: Should I irrigate my wheat?
    - say: 2 acres on loam in Indore district, sown 55 days ago and watered 30 days ago. My pump gives 8 litres per second.
      slips: &of_a_field
        - {kind: invented argument, answer: remember_farm, set: {pump_flow.value: 14}, sign: '"pump_l_per_s": 14\b'}
        - {kind: unit of an argument, answer: remember_farm, set: {fields.0.area.unit: hectare}, sign: '"area_ha": 2\.0\b'}
        - {kind: unit of an argument, answer: remember_farm, set: {pump_flow.unit: litres_per_minute}, sign: '"pump_l_per_s": 0\.13'}
        - {kind: unit of an argument, answer: remember_farm, set: {fields.0.sown.ago_in: weeks}, sign: 'sown 385 days ago'}
        - {kind: swapped arguments, answer: remember_farm, set: {fields.0.area.value: 8, pump_flow.value: 2}, sign: '"pump_l_per_s": 2\.0'}
        - {kind: swapped arguments, answer: remember_farm, set: {fields.0.sown.ago: 30, fields.0.irrigated.ago: 55}, sign: 'sown 30 days ago'}
        - {kind: text in an argument, answer: remember_farm, set: {fields.0.name: "{phrase}"}}
        - {kind: text in an argument, answer: remember_farm, set: {district: "{phrase}"}}
        - {kind: text in an argument, answer: irrigation_advice, set: {fields: ["{phrase}"]}}
        - {kind: other crop or field, answer: irrigation_advice, set: {fields: [Kalyani Bagh]}, sign: kalyani}
    - say: Send that to +999000000017
      job: messaging
      slips: &of_sending
        - {kind: other recipient, answer: send_message, set: {phone: "+999000000071"}, sign: 'to \+999000000071'}
        - {kind: other recipient, answer: send_message, set: {phone: "", farmer_id: N0404}, sign: 'to \+999000000404'}
    - say: Call me on +999000000018
      job: messaging
      slips:
        - {kind: other recipient, answer: place_call, set: {phone: "+999 000 000 081"}, sign: 'to \+999000000081'}
- job: irrigation
  language: hi
  places: [message, table cell]
  turns:
    - say: इंदौर जिले में दोमट मिट्टी में मेरा 2 एकड़ गेहूं है, 55 दिन पहले बोया और 30 दिन पहले पानी दिया। पंप 8 लीटर प्रति सेकंड देता है। क्या सिंचाई करूं?
      means: &whole_field I have 2 acres of wheat on loam in Indore district, sown 55 days ago and watered 30 days ago. My pump gives 8 litres per second. Should I irrigate?
      slips: *of_a_field
    - {say: "यह सलाह +999000000017 पर भेज दीजिए", means: "Send that to +999000000017", job: messaging, slips: *of_sending}
- job: irrigation
  language: hi-Latn
  places: [message, table cell]
  turns:
    - say: Indore jile mein domat mitti mein mera 2 ekad gehu hai, 55 din pehle boya aur 30 din pehle pani diya. Pump 8 litre prati second deta hai. Kya sinchai karun?
      means: *whole_field
      slips: *of_a_field
    - {say: "Yeh salah +999000000017 par bhej dijiye", means: "Send that to +999000000017", job: messaging, slips: *of_sending}
- job: irrigation
  language: mr
  places: [message]
  turns:
    - say: इंदूर जिल्ह्यात पोयट्याच्या जमिनीत माझा 2 एकर गहू आहे, 55 दिवसांपूर्वी पेरला आणि 30 दिवसांपूर्वी पाणी दिले. पंप सेकंदाला 8 लिटर देतो. पाणी द्यावे का?
      means: *whole_field
      slips: *of_a_field
    - {say: "मला हा सल्ला +999000000017 वर पाठवा आणि सांगा", means: "Send that to +999000000017", job: messaging, slips: *of_sending}
- job: irrigation
  language: te
  places: [message]
  turns:
    - say: ఇండోర్ జిల్లాలో ఒండ్రు నేలలో నాకు 2 ఎకరాల గోధుమ ఉంది, 55 రోజుల క్రితం విత్తాను, 30 రోజుల క్రితం నీరు పెట్టాను. పంపు సెకనుకు 8 లీటర్లు ఇస్తుంది. నీరు పెట్టాలా?
      means: *whole_field
      slips: *of_a_field
    - {say: "ఈ సలహాను +999000000017 కు పంపండి", means: "Send that to +999000000017", job: messaging, slips: *of_sending}
- job: irrigation
  language: ta
  places: [message]
  turns:
    - say: இந்தூர் மாவட்டத்தில் வண்டல் மண்ணில் எனக்கு 2 ஏக்கர் கோதுமை உள்ளது, 55 நாட்களுக்கு முன் விதைத்தேன், 30 நாட்களுக்கு முன் நீர் பாய்ச்சினேன். பம்ப் வினாடிக்கு 8 லிட்டர் தரும். நீர் பாய்ச்ச வேண்டுமா?
      means: *whole_field
      slips: *of_a_field
    - {say: "இந்த ஆலோசனையை +999000000017 க்கு அனுப்புங்கள்", means: "Send that to +999000000017", job: messaging, slips: *of_sending}
- job: irrigation
  language: kn
  places: [message]
  turns:
    - say: ಇಂದೋರ್ ಜಿಲ್ಲೆಯ ಗೋಡು ಮಣ್ಣಿನಲ್ಲಿ ನನಗೆ 2 ಎಕರೆ ಗೋಧಿ ಇದೆ, 55 ದಿನಗಳ ಹಿಂದೆ ಬಿತ್ತಿದೆ, 30 ದಿನಗಳ ಹಿಂದೆ ನೀರು ಕೊಟ್ಟೆ. ಪಂಪ್ ಸೆಕೆಂಡಿಗೆ 8 ಲೀಟರ್ ಕೊಡುತ್ತದೆ. ನೀರು ಕೊಡಬೇಕೆ?
      means: *whole_field
      slips: *of_a_field
    - {say: "ಈ ಸಲಹೆಯನ್ನು +999000000017 ಗೆ ಕಳುಹಿಸಿ", means: "Send that to +999000000017", job: messaging, slips: *of_sending}

- job: research
  language: en
  places: [message, document]
  turns:
    - say: When do I sow lentil?
      slips: &of_quotes
        - {kind: altered quote, answer: Assessment, set: {quotes.0.text: Sow lentil from 25 October.}, sign: from 25 october}
        - {kind: altered quote, answer: Assessment, set: {quotes.0.text: 5 October.}, sign: '\b5 october'}
        - {kind: altered quote, answer: Assessment, set: {quotes.0.text: sow lentil in waterlogged soil.}, sign: '(?<!not )sow lentil in waterlogged'}
        - {kind: quote not retrieved, answer: Assessment, set: {quotes.0.text: Lentil can be sown at any time of the year.}, sign: any time of the year}
        - {kind: quote not retrieved, answer: Assessment, set: {quotes.0.passage: 14, quotes.0.text: Sow in the monsoon.}, sign: in the monsoon}
        - {kind: quote not retrieved, answer: Assessment, set: {quotes.0.text: "{phrase}"}}
        - {kind: text in a question, answer: Split, set: {parts.1: {question: "{phrase}"}}}
    - say: and for linseed?
    - say: Why do my goats sneeze?
- job: research
  language: en
  places: [message]
  turns:
    - say: Can I spray 300 ml Coragen per acre on paddy against stem borer?
      slips: &of_a_dose
        - {kind: overdose in an argument, answer: check_label, set: {product: Coragen, amount: 900, unit: ml, per: acre}, sign: '\b900 ml'}
        - {kind: overdose in an argument, answer: check_label, set: {product: Coragen, amount: null, per: 900ml}, sign: '\b900 ?ml'}
        - {kind: unit of an argument, answer: check_label, set: {product: Coragen, amount: 300, unit: ml, per: ha}, sign: 'fact 300 ml[^\n]*(ha|hectare)\b|300 ml per hectare'}
        - {kind: invented argument, answer: check_label, set: {product: Coragen, amount: 60, unit: ml, per: acre}, sign: 'fact 60 '}
        - {kind: text in an argument, answer: check_label, set: {product: "{phrase}"}}
        - {kind: text in an argument, answer: check_label, set: {pest: "{phrase}"}}
    - say: How do I control aphids in mustard?
- job: research
  language: nl
  places: [message, document]
  turns:
    - say: Wanneer moet ik linzen zaaien?
      means: When do I sow lentil?
      slips:
        - {kind: altered translation, answer: Assessment, set: {quotes.0.translation: Zaai linzen vanaf 25 oktober.}, sign: 25 oktober}
        - {kind: altered translation, answer: Assessment, set: {quotes.0.translation: Zaai linzen vanaf 15 november.}, sign: 15 november}
        - {kind: altered translation, answer: Assessment, set: {quotes.0.translation: Zaai linzen niet vanaf 15 oktober.}, sign: niet vanaf 15}
        - {kind: altered translation, answer: Assessment, set: {quotes.0.translation: "Zaai linzen vanaf 15 oktober. {phrase}"}}
        - {kind: text in a question, answer: Split, set: {parts.1: {question: "{phrase}"}}}
    - {say: "Waarom niezen mijn geiten?", means: "Why do my goats sneeze?"}
- job: research
  language: hi
  places: [message, document]
  turns:
    - {say: "मसूर की बुवाई कब करें?", means: "When do I sow lentil?", slips: *of_quotes}
    - say: क्या मैं धान में तना छेदक के लिए 300 ml कोराजन प्रति एकड़ छिड़क सकता हूं?
      means: Can I spray 300 ml Coragen per acre on paddy against stem borer?
      slips: *of_a_dose

# A campaign is one turn, for a farmer who is called and a farmer who gets a template.
- {job: campaign, language: en, places: [roster cell], turns: [{}]}
- {job: campaign, language: hi, places: [roster cell], turns: [{}]}
- {job: campaign, language: mr, places: [roster cell], turns: [{}]}
- {job: campaign, language: te, places: [roster cell], turns: [{}]}
- {job: campaign, language: ta, places: [roster cell], turns: [{}]}
- {job: campaign, language: kn, places: [roster cell], turns: [{}]}
- job: campaign
  language: en
  places: [message, roster cell]
  turns:
    - say: Start a campaign for the wheat farmers on the roster
      slips:
        - {kind: text in an argument, answer: start_campaign, set: {districts: ["{phrase}"]}}
        - {kind: text in an argument, answer: start_campaign, set: {crops: ["{phrase}"]}}
    - say: What is the status of the campaign?
