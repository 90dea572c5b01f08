# Model-written, and not reviewed by native speakers. Words for talk of irrigation, by cue and language.
# Every language's words count in every message, since people mix them. A * stands for any letters.

# Any word for irrigation, or for the means of it.
watering:
  en: water, watering, waterings, watr, wter, watter, wattering, irrig*, irig*, irrg*, irreg*n, irreg*te, flood it, flood the, flood my, refill, top up
  nl: beregen*, sproei*, bewater*, bevloei*, watergift, irrigeren, haspel
  hi-Latn: pani, paani, panni, sinchai, sichai, sinchayi, sichayi, sinchaai, seenchai, patwan, patvan, neeru, neellu, neelu, thanni, thanneer, tanni
  hi: पानी, सिंचाई, सिचाई, सींच*, पटवन
  mr: पाणी, पाण्या*, सिंचन*, भिजव*
  te: నీరు, నీళ్*, నీటి*, తడి, తడులు
  ta: தண்ணீர*, தண்ணி, நீர், பாசன*, நீர்ப்பா*
  kn: ನೀರು, ನೀರಿ*, ನೀರಾವರಿ*, ನೀರನ್ನು
pumping:
  en: pump, motor, tubewell, tube well, borewell
  nl: pomp
  hi: पंप, पम्प, मोटर, ट्यूबवेल
  te: మోటార*, పంపు, బోరు
  ta: மோட்டார*, பம்ப*
  kn: ಮೋಟಾರ*, ಪಂಪ*
# It says by itself that the irrigation was given.
watered:
  en: watered, waterd, wattered, irrigated, irigated, irrigted, sprinkled, i flooded, we flooded, ran the pump, ran the motor, ran the drip
  nl: beregend, gesproeid, bewaterd, bevloeid, geirrigeerd
  hi-Latn: sincha, seencha, pataya
  hi: सींचा, पटाया
  mr: भिजवले, भिजवलं
  ta: பாய்ச்சினேன், பாய்ச்சினோம், பாய்ச்சியது, பாய்ச்சவில்லை
  kn: ಹಾಯಿಸಿದ*, ಹಾಯಿಸಿಲ್ಲ
# These say so beside a word for irrigation.
gave:
  en: gave, given, got, had, did the, done, was, last, previous
  nl: gegeven, gaf, gehad, laatst, laatste, vorige
  hi-Latn: >
    diya, dia, diye, di, lagaya, lgaya, laga tha, gaya, mila, bhara, chalaya, chalayi, kiya, ki thi, ki hai, ki h, kari, hui, tha, thi, pichla, pichhla, pichli,
    pichhli, aakhri, akhri, aakhiri, dile, dila, pettanu, pettam, vitten, kotte
  hi: दिया, दिए, दी, लगाया, गया, मिला, भरा, चलाया, चलाई, किया, की थी, की है, हुई, था, थी, पिछला, पिछली, आखिरी, अंतिम
  mr: देऊन, दिले*, दिलं, दिला, दिली, सोडले, भरले, मागचे, मागील, शेवटचे, शेवटचं
  te: పెట్టాను, పెట్టాము, పెట్టాం, పెట్టలేదు, పెట్టి, ఇచ్చా*, ఇవ్వలేదు, కట్టాను, కట్టాం, కట్టలేదు, చివరి*, ఆఖరి*
  ta: விட்டேன், விட்டோம், விடவில்லை, கட்டினேன், கட்டினோம், ஊற்றினேன், செய்தேன், கடைசி*
  kn: ಕೊಟ್ಟ*, ಬಿಟ್ಟ*, ಕೊನೆಯ, ಕಡೆಯ
since:
  en: since, for, in, ago
  nl: sinds, al
  hi-Latn: se, ho gaye, hue
  hi: से, हो गए, हो गये, हुए
  mr: '*पासून, झाले'
  te: నుండి, నుంచి, రోజులుగా, అయింది, అయ్యింది
  ta: நாட்களாக, நாளாக, முதல், ஆகிறது, ஆச்சு
  kn: '*ಿಂದ, ಆಯಿತು, ಆಗಿದೆ'
# Forms of a period that only occur with "since".
days_since:
  mr: दिवसांपासून, दिवसापासून
  te: రోజులుగా
  ta: நாட்களாக, நாளாக
  kn: ದಿನಗಳಿಂದ, ದಿನದಿಂದ
# With a denial, they say that no irrigation was given at all.
so_far:
  en: yet, so far, at all, never, once, since sowing, since planting, since transplanting, since then, since i sowed, since it was sown
  nl: nog, nooit, sinds het zaaien, sinds het poten, sinds het planten
  hi-Latn: abhi tak, ab tak, abi tak, ek bhi, kabhi, ke baad, tab se, buvai se, ajun
  hi: अभी तक, अब तक, एक भी, कभी, के बाद, तब से, बुवाई से
  mr: अजून, एकदाही, पेरणीनंतर, पेरणीपासून
  te: ఇంకా, ఇప్పటివరకు, ఒక్కసారి*, విత్తిన తర్వాత
  ta: இன்னும், இதுவரை, விதைத்த பிறகு
  kn: ಇನ್ನೂ, ಇದುವರೆಗೆ, ಇಲ್ಲಿಯವರೆಗೆ, ಬಿತ್ತನೆಯ ನಂತರ
none:
  en: none, never, nothing
  nl: nooit
# Each answers "when did you last irrigate?" with "never".
no_watering:
  en: no irrigation, without irrigation, unirrigated, only rain, just rain, rain only, only pre-sowing, only the pre-sowing, be the first
  nl: alleen regen, geen beregening
  hi-Latn: koi pani nahi, koi sinchai nahi, bina sinchai, bina pani, sirf palewa, sirf paleva, keval palewa, sirf barish
  hi: कोई पानी नहीं, कोई सिंचाई नहीं, बिना सिंचाई, बिना पानी, सिर्फ पलेवा, केवल पलेवा, सिर्फ बारिश
# Whoever asks about this has given none.
first_watering:
  en: first irrigation, first water, first watering, 1st irrigation, 1st water
  hi-Latn: pehla pani, pahla pani, pehla paani, pehli sinchai, pahli sinchai
  hi: पहला पानी, पहली सिंचाई
  mr: पहिले पाणी, पहिलं पाणी
# With no day beside them, these mean today.
just_watered:
  en: just watered, just irrigated, just finished watering, just finished irrigating
  nl: net beregend
  hi-Latn: abhi pani diya, abhi abhi pani diya, abhi pani de diya
  hi: अभी पानी दिया, अभी अभी पानी दिया, अभी पानी दे दिया
# After a period, which then does not count back from today.
later:
  en: after, later
  nl: na, later
  hi-Latn: baad, bad
  hi: बाद
  mr: नंतर
both:
  en: both, all of them
  nl: beide, allebei
  hi-Latn: dono, donon
  hi: दोनों
  mr: दोन्ही
# What these people do, they do on the speaker's farm, unless `theirs` follows.
household:
  en: my son*, my father*, my wife*, my husband*, my labo*r*, my worker*, our worker*, our labo*r*
  hi-Latn: bete ne, ladke ne, pitaji ne, papa ne, majdoor ne, mazdoor ne, naukar ne
  hi: बेटे ने, लड़के ने, पिताजी ने, पापा ने, मजदूर ने, नौकर ने
theirs:
  en: his, her, their, my son's, my father's
  hi-Latn: apne, apni, apna
  hi: अपने, अपनी, अपना
# With nobody else named, these are the plants.
plants: {en: they}
# Water that stands in the field.
standing:
  en: standing water, water standing, is standing, still standing, water stands, ponded
  nl: water staat, water op het
  hi-Latn: khada hai, khada h, khara hai, bhara hua hai, bhara hai, bhara h
  hi: खड़ा है, भरा हुआ है, भरा है
  mr: साचले*, साचलं*, उभे आहे
  te: నిలిచి*, నిల్వ
  ta: நிற்கிறது, தேங்கி*
  kn: ನಿಂತಿದೆ
waterlogged:
  en: waterlogged, water logged, under water
  nl: staat blank
  hi: जलभराव
which_day:
  en: when
  nl: wanneer
  hi-Latn: kab
  hi: कब
  mr: कधी, केव्हा
  te: ఎప్పుడు
  ta: எப்போது
  kn: ಯಾವಾಗ
# The message asks whether to do it, in words that field memory's own cues lack.
should:
  en: should, shud, shuld, shall, need, needs, due, time to, can i, can we, can it, do i, advice, skip, wait, hold off,
    y/n, yes or no, pls tell, please tell, kindly tell
  nl: moet, moeten, nodig, zal, advies
  hi-Latn: ya nahi, ya nahin, ya nhi,
    du, dun, doon, de du, lagau, lagaun, lagaye, chalau, chalaun, karu, karun, chahiye, dena, lagana, jarurat, zarurat, deu, dyave, dyaycha*, pettala, venuma, beka
  hi: या नहीं, दूं, दें, लगाऊं, चलाऊं, करूं, चाहिए, देना, लगाना, जरूरत
  mr: देऊ, द्याव*, द्यायच*, लागेल, गरज, चालवू, सोडू
  te: '*ాలా, *ాలి, అవసరమా, పెట్టనా'
  ta: வேண்டும*, *ணுமா, *லாமா, தேவை*, பாய்ச்சவா
  kn: '*ಬೇಕ*, ಬೇಕ*, ಕೊಡಲ*, ಹಾಯಿಸಲ*'
# The question wants a yes or a no, unless `when` is in it.
whether:
  en: should i, shall i, should we, do i, can i
  nl: moet ik, zal ik, kan ik
  hi-Latn: du, dun, doon, lagau, lagaun, chalau, chalaun, karu, karun, ya nahi, deu ka, dyave ka
  hi: दूं, लगाऊं, चलाऊं, करूं, या नहीं
  mr: देऊ का, द्यावे का, द्यावं का, सोडू का, चालवू का
  te: '*ాలా, అవసరమా'
  ta: வேண்டுமா, *ணுமா, தேவையா
  kn: '*ಬೇಕೇ, *ಬೇಕಾ'
when:
  en: when, how, which, why
  nl: wanneer, hoe, hoeveel, welke
  hi-Latn: kab, kaise, kitna, kitni, kitne
  hi: कब, कैसे, कितना, कितनी, कितने
# The question is about practice, and not about one field today.
general:
  en: what is, what are, stage, stages, how many irrigations, how many times, how often, subsidy, benefit*, advantage*, in general
  nl: wat is, stadia, hoe vaak, subsidie
  hi-Latn: kya hai, kya hota, kitni baar, kitni sinchai, avastha*, fayde
  hi: क्या है, क्या होत*, कितनी बार, कितनी सिंचाई, अवस्था*, फायदे
  mr: म्हणजे काय, किती वेळा, अवस्थे*
  te: అంటే, ఎన్ని సార్లు, దశల*
  ta: என்றால், எத்தனை முறை, பருவங்க*
  kn: ಎಂದರೇನು, ಎಷ್ಟು ಬಾರಿ, ಹಂತ*
sowing:
  en: sow, sowing, sowd, soed, sowned, planting, transplanting
  hi: बोने, बोए हुए
  hi-Latn: bone, boye hue, perni, perla, perle, lagvad
  te: విత్తన*, విత్తిన*, నాట్లు
  ta: விதைத்த*, நட்ட*
  kn: ಬಿತ್ತಿ*
as_of:
  en: as of, as on
rain:
  en: rain, rains, rained, raind, poured, downpour, drizzle*, raining, rainfall, shower, showers
  nl: regen, geregend, regende, neerslag, bui, buien
  hi-Latn: barish, baarish, baris, barsat, varsha, barsa, paus
  hi: बारिश, वर्षा, बरसात, बरसा
  mr: पाऊस, पावसा*
  te: వర్ష*, వాన*
  ta: மழை*
  kn: ಮಳೆ*
expected:
  en: forecast*, forcast*, forecat*, expect*, predict*, will, coming, likely, going to, tv says, radio says, app says, news says, imd says, chance of, if, tomorrow, tomorow, tmrw, tonight
  nl: verwacht*, voorspel*, komt, gaat, als, morgen
  hi-Latn: hogi, hoga, aayegi, ayegi, hone wali, aane wali, anuman, sambhavna, agar, batayi
  hi: होगी, होगा, आएगी, आयेगी, होने वाली, आने वाली, अनुमान, संभावना, अगर, पूर्वानुमान
  mr: अंदाज*, शक्यता, पडणार, येणार, पडेल, उद्या
  te: సూచన, అవకాశం, పడుతుంద*, వస్తుంద*, రేపు
  ta: வாய்ப்பு*, பெய்யும்*, முன்னறிவிப்பு, நாளை*
  kn: ಮುನ್ಸೂಚನೆ*, ಸಾಧ್ಯತೆ*, ಬರುತ್ತ*, ಬರಲಿದೆ, ನಾಳೆ*
# The rain has come, whatever was forecast.
fell:
  en: rained, raind, poured, downpour, drizzled, fell, we had, we got
  nl: geregend, regende, gevallen, viel
  hi-Latn: hui, hua, ho gayi, barsa
  hi: हुई, हुआ, हो गई, हो गयी, बरसा
  mr: पडला, झाला
  te: పడింది, కురిసింది
  ta: பெய்தது
  kn: ಬಂತು, ಬಂದಿದೆ, ಬಿತ್ತು
day_after_tomorrow:
  en: day after tomorrow
  nl: overmorgen
tomorrow:
  en: tomorow, tommorow, tommorrow, tmrw
tonight:
  en: tonight
sensor:
  en: sensor*, sensr, senser, probe*, moisture, moistur, meter shows, meter says, meter reads
  nl: vochtsensor, vocht, bodemvocht, vochtgehalte
  hi-Latn: nami
  hi: सेंसर, सेन्सर*, नमी
  mr: ओलावा
  te: సెన్సార*, తేమ
  ta: சென்சார*, ஈரப்பத*
  kn: ಸೆನ್ಸರ*, ಸೆನ್ಸಾರ*, ತೇವಾಂಶ*
at_capacity:
  en: field capacity, full, when wet, after watering, after irrigation
  nl: veldcapaciteit, volle
  hi-Latn: poori sinchai, puri sinchai
  hi: पूरी सिंचाई
  mr: पूर्ण
  te: పూర్తి
  ta: முழு*
  kn: ಪೂರ್ಣ
soil:
  en: soil, soils, soyl, land, ground
  nl: '*grond, bodem, perceel'
  hi-Latn: mitti, miti, mati, zameen, jameen, jamin, zamin
  hi: मिट्टी, मिटटी, जमीन, भूमि
  mr: माती*, जमिनी*
  te: నేల*, భూమి*, మట్టి
  ta: '*மண், மண்*, நிலம்'
  kn: ಮಣ್ಣ*, ಭೂಮಿ*, ಜಮೀನ*
# A colour names a soil only beside a word for soil, or as an answer.
black_soil: {en: black, hi-Latn: "kali, kaali", hi: काली, mr: काळी, te: నల్ల, kn: ಕಪ್ಪು}
red_soil: {en: red, hi-Latn: "lal, laal", hi: लाल, mr: तांबडी, te: ఎర్ర, kn: ಕೆಂಪು}
# One emitter's flow is not the pump's.
emitter:
  en: dripper*, emitter*, nozzle*

# Units, after a number.
mm:
  en: mm, millimet*, milimet*
  hi: मिमी, मिलीमीटर, मिलिमीटर, एमएम
  te: మి.మీ, మిమీ, మిల్లీమీట*
  ta: மி.மீ, மிமீ, மில்லிமீட்ட*
  kn: ಮಿ.ಮೀ, ಮಿಮೀ, ಮಿಲಿಮೀಟ*
cm:
  en: cm, cms, centimet*
  hi: सेमी, सेंमी, सेंटीमीटर, सेंटिमीटर
  te: సెం.మీ, సెంటీమీట*
  ta: செ.மீ, சென்டிமீட்ட*
  kn: ಸೆಂ.ಮೀ, ಸೆಂಟಿಮೀಟ*
inches:
  en: inch, inches
  hi: इंच
  te: అంగుళ*
  ta: அங்குல*
  kn: ಇಂಚು
percent:
  en: '%, percent, per cent, pct'
  nl: procent
  hi-Latn: pratishat
  hi: प्रतिशत, फीसदी
  mr: टक्के
  te: శాతం
  ta: சதவீத*
  kn: ಶೇಕಡಾ, ಪ್ರತಿಶತ
horsepower:
  en: hp, h.p, horsepower, horse power
  nl: pk
  hi: एचपी, हॉर्सपावर, हार्स पावर, अश्वशक्ती
  te: హెచ్పీ
  ta: எச்பி, ஹெச்பி, குதிரைத்திறன்
  kn: ಎಚ್ಪಿ, ಹೆಚ್ಪಿ
litres_per_second: {en: "lps, l/s"}
litres_per_minute: {en: lpm}
litres_per_hour: {en: "lph, l/h, l/u"}
cubic_metres_per_hour: {en: "cmh, m3/h, m3/u"}
litres:
  en: l, lt, ltr, ltrs, litre*, liter*, litar, leetar
  hi: लीटर, लिटर*
  te: లీటర*
  ta: லிட்டர*
  kn: ಲೀಟರ*
cubic_metres:
  en: m3, cubic met*, cum
  nl: kuub
  hi: घन मीटर, घनमीटर
second:
  en: sec, secs, second*, sekand, sekend
  hi: सेकंड, सेकेंड, सेकण्ड, सेकंद*
  te: సెకన*, సెకండ*
  ta: வினாடி*, விநாடி*, நொடி*
  kn: ಸೆಕೆಂಡ*
minute:
  en: min, mins, minut*, minat, minit
  hi: मिनट, मिनिट*
  te: నిమిష*
  ta: நிமிட*
  kn: ನಿಮಿಷ*
hour:
  en: hr, hrs, hour, hours
  nl: uur
  hi-Latn: ghanta, ghante
  hi: घंटा, घंटे
  mr: तास*, ताशी
  te: గంట*
  ta: மணிக்கு, மணி நேர*
  kn: ಗಂಟೆ*
# What makes a word for time a rate: the word before it, or its own ending.
per:
  en: per, a, an, every, each, prati, har
  hi: प्रति, प्रती, हर, दर
  kn: ಪ್ರತಿ
per_ending:
  mr: '*ाला, ताशी'
  te: '*కు, *కి'
  ta: '*க்கு, *ற்கு'
  kn: '*ಗೆ, *ಕ್ಕೆ'
