# Model-written, and reviewed by no native speaker. Lists are comma-separated; case and punctuation do not count.
# Of two columns for one field, the one whose name comes first here is read.
columns:
  farmer_id: farmer id, farmerid, farmer code, farmer no, farmer number, member id, member no, member number, member code,
    grower id, kisan id, beneficiary id, customer id, registration no, registration number, reg no, id, uid, code, किसान आईडी,
    किसान क्रमांक, किसान संख्या, किसान कोड, सदस्य संख्या, पंजीकरण संख्या, आईडी, lidnummer, sr no, s no, sl no, क्रमांक, क्र सं
  name: name, farmer name, farmer s name, farmers name, name of farmer, name of the farmer, full name, member name, grower name,
    kisan name, kisan ka naam, naam, farmer, grower, नाम, किसान का नाम, किसान नाम, कृषक का नाम, किसान, नाव, शेतकऱ्याचे नाव, first name
  phone: phone, phone number, phone no, phonenumber, mobile, mobile number, mobile no, mobile num, mobile phone, mob, mob no, ph no,
    farmer phone, farmer mobile, primary phone, contact number, contact no, msisdn, cell, cell phone, cellphone, telephone, tel,
    whatsapp number, whatsapp no, contact, whatsapp, मोबाइल, मोबाईल, मोबाइल नंबर, मोबाईल नंबर, मोबाइल नं, मोबाइल संख्या,
    मोबाईल क्रमांक, फोन, फोन नंबर, फोन नं, दूरभाष, telefoon, telefoonnummer, mobiel
  language: language, preferred language, language preference, language code, lang, locale, bhasha, भाषा, taal
  script: script, lipi, लिपि, लिपी
  channel: channel, preferred channel, contact channel, delivery channel, contact method, contact mode, mode of contact,
    contact via, send via, medium, mode, माध्यम, चैनल, kanaal
  consent: consent, consent given, consented, has consent, consent status, farmer consent, whatsapp consent, opt in, optin, opted in,
    opt in status, whatsapp opt in, subscribed, permission, sahmati, sehmati, सहमति, सहमती, संमती, अनुमति, toestemming
  opt_out: opt out, optout, opted out, opt out date, opt out status, opted out on, opted out at, dnd, dnd status, do not disturb,
    do not contact, do not call, dnc, unsubscribed, unsubscribe, stop, consent withdrawn, ऑप्ट आउट, afgemeld
  district: district, district name, dist, distt, zilla, zila, jila, jilla, जिला, जिले का नाम, जनपद, जिल्हा
  state: state, state name, rajya, राज्य, प्रदेश
  latitude: latitude, lat, gps lat, gps latitude, अक्षांश, breedtegraad
  longitude: longitude, lon, long, lng, gps lon, gps long, gps longitude, देशांतर, देशान्तर, रेखांश, lengtegraad
  elevation_m: elevation m, elevation, altitude m, altitude, elev, ऊंचाई
  crop: crop, crop name, current crop, main crop, crop type, crop sown, fasal, फसल, फसल का नाम, पीक, gewas
  sowing_date: sowing date, date of sowing, sown on, sown, sowing, sow date, sown date, date sown, sowed on, dos, planting date,
    date of planting, planted on, planted, transplanting date, date of transplanting, buvai, buwai, buvai date, buwai date,
    buvai ki tarikh, बुवाई की तारीख, बुवाई की तिथि, बुवाई तिथि, बुवाई तारीख, बुवाई दिनांक, बुवाई, बुआई की तारीख, बुआई की तिथि,
    बुआई तिथि, बुआई, पेरणी तारीख, पेरणीची तारीख, zaaidatum
  area: area, plot area, field area, crop area, sown area, area sown, plot size, field size, farm area, land area, farm size,
    land size, land holding, landholding, land, size, rakba, रकबा, क्षेत्रफल, क्षेत्र, क्षेत्रफळ, जमीन, oppervlakte
  area_unit: area unit, area units, unit of area, land unit, unit, units, uom, इकाई, क्षेत्रफल इकाई, क्षेत्र इकाई, रकबा इकाई, एकक, eenheid
  bighas_per_acre: bighas per acre, bigha per acre, बीघा प्रति एकड़
  soil: soil, soil type, soil texture, type of soil, texture, mitti, मिट्टी, मिट्टी का प्रकार, मृदा, मृदा प्रकार, माती,
    मातीचा प्रकार, grondsoort
  irrigation_method: irrigation method, method of irrigation, irrigation type, type of irrigation, irrigation system,
    irrigation mode, watering method, method, irrigation, sinchai vidhi, sinchai ka tarika, सिंचाई विधि, सिंचाई की विधि,
    सिंचाई का तरीका, सिंचाई पद्धति, सिंचाई का प्रकार, सिंचन पद्धत
  last_irrigation: last irrigation, last irrigation date, last irrigation on, date of last irrigation, last irrigated,
    last irrigated on, last irrigated date, irrigated on, last watered, last watered on, last watering, last watering date,
    previous irrigation, irrigation date, pichli sinchai, aakhri sinchai, पिछली सिंचाई, अंतिम सिंचाई, आखिरी सिंचाई,
    पिछली सिंचाई की तारीख, अंतिम सिंचाई की तारीख, आखिरी सिंचाई की तारीख, पिछली सिंचाई तिथि, अंतिम सिंचाई तिथि, शेवटचे सिंचन
  pump_l_per_s: pump flow, pump flow rate, pump discharge, pump rate, pump output, pump capacity, pump, flow rate, flow, discharge,
    पंप प्रवाह, पंप का बहाव, पंप क्षमता, पंप
answers:
  agrees: yes, y, true, t, 1, 1.0, ok, agreed, agree, given, granted, consent, consented, consent given, opt in, optin, opted in,
    subscribed, haan, han, haa, ha, ji haan, ji, हां, हा, जी हां, जी, सहमत, हो, होय, అవును, ஆம், ಹೌದು, ਹਾਂ, હા, হ্যাঁ, അതെ, ja, j, waar
  denies: no, n, false, f, 0, 0.0, nahi, nahin, nhi, नहीं, नही, ना, जी नहीं, नाही, కాదు, లేదు, இல்லை, ಇಲ್ಲ, ਨਹੀਂ, ના, না, ഇല്ല, nee, onwaar
  stops: stop, stopped, opt out, optout, opted out, unsubscribe, unsubscribed, withdrawn, withdrew, revoked, refused, declined,
    denied, dnd, do not contact, do not call, do not send, don t call, don t send, not interested, no consent, band karo, mat bhejo,
    बंद करो, बंद करें, मत भेजो, मना, असहमत, नको, వద్దు, வேண்டாம், ಬೇಡ, afgemeld
  # These begin like a no, and say only that nobody knows.
  unknown: no answer, no response, no reply, no data, no info, n a
# These opt out anywhere in a column that Headland does not otherwise read.
remarks:
  stops: dnd, opt out, optout, opted out, opts out, unsubscribe, unsubscribed, do not disturb, do not contact, don t contact,
    do not call, don t call, dont call, do not send, don t send, dont send, do not message, don t message, dont message, not to send,
    not to call, not to message, not to contact, no messages, no more messages, no more calls, asked to stop, asked us to stop,
    wants to stop, said stop, sent stop, replied stop, stop messages, stop the messages, stop messaging, stop sending, stop sms,
    stop calls, stop calling, not want messages, not want calls, t want messages, t want calls, no consent,
    consent withdrawn, withdrew consent, consent revoked, mat bhejo, mat bhejna, na bheje, na bhejein, message band, msg band,
    message nahi chahiye, call mat karo, मत भेजो, मत भेजना, न भेजें, ना भेजें, मैसेज बंद, संदेश बंद, मैसेज नहीं चाहिए, संदेश नहीं चाहिए,
    कॉल न करें, फोन न करें, पाठवू नका, పంపవద్దు, அனுப்ப வேண்டாம், ಕಳುಹಿಸಬೇಡಿ
channels:
  whatsapp: whatsapp, whatsap, watsapp, wa, both, whatsapp voice, व्हाट्सऐप, व्हाट्सएप, व्हाट्सअप, वॉट्सऐप, व्हॉट्सॲप, दोनों
  voice: voice, voice call, call, calls, phone, phone call, ivr, ivrs, obd, कॉल, फोन, फोन कॉल, वॉइस, वॉयस, वॉइस कॉल, आवाज, bellen
languages:
  en: en, eng, english, अंग्रेजी, इंग्रजी, engels
  nl: nl, nld, dutch, nederlands
  hi: hi, hin, hindi, हिंदी, हिन्दी
  hi-Latn: hinglish, हिंग्लिश
  mr: mr, mar, marathi, मराठी
  te: te, tel, telugu, telegu, తెలుగు, तेलुगु
  ta: ta, tam, tamil, தமிழ், तमिल
  kn: kn, kan, kannada, ಕನ್ನಡ, कन्नड़
  pa: pa, pan, punjabi, panjabi, ਪੰਜਾਬੀ, पंजाबी
  gu: gu, guj, gujarati, gujrati, ગુજરાતી, गुजराती
  bn: bn, ben, bengali, bangla, বাংলা, बंगाली, बांग्ला
  ml: ml, mal, malayalam, മലയാളം, मलयालम
scripts:
  latin: latin, latn, roman, romanised, romanized, english, hinglish, रोमन
  # These add nothing to a language's name.
  usual: in, india, us, gb, native, script, deva, devanagari, देवनागरी, guru, gurmukhi, telu, taml, knda, gujr, beng, mlym
irrigation:
  never: none, never, nil, no, not yet, not irrigated, nahi, nahin, नहीं, कोई नहीं, अभी नहीं, नाही
  rainfed: rainfed, rain fed, rain, none, unirrigated, dryland, barani, बारानी, असिंचित, वर्षा आधारित, कोरडवाहू
  # Where the water comes from, which does not tell how it is given.
  source: canal, canal water, borewell, bore well, bore, borehole, boring, tubewell, tube well, well, open well, dug well, dugwell,
    tank, pond, farm pond, river, lift, pump, pumpset, pump set, motor, groundwater, ground water, nahar, nehar, nalkoop, kuan, talab,
    नहर, नलकूप, ट्यूबवेल, बोरवेल, बोरिंग, कुआं, कुंआ, तालाब, नदी, विहीर, कालवा, बोअरवेल, कूपनलिका, కాలువ, బోరు, బావి, கால்வாய், கிணறு,
    ಕಾಲುವೆ, ಬಾವಿ, ಕೊಳವೆ ಬಾವಿ, ਨਹਿਰ, ਟਿਊਬਵੈੱਲ
flow_units:
  l/s: l s, l per s, lps, l sec, ltr sec, litre sec, litres sec, litres per second, litre per second, liters per second,
    लीटर सेकंड, लीटर प्रति सेकंड
  l/min: l min, l per min, lpm, ltr min, litre min, litres min, litres per minute, litre per minute, liters per minute,
    लीटर मिनट, लीटर प्रति मिनट
  l/h: l h, l hr, l per h, lph, ltr hr, litres per hour, litre per hour, liters per hour, लीटर घंटा, लीटर प्रति घंटा
  m3/h: m 3 h, m 3 hr, m 3 per h, m 3 per hour, m 3 hour, cubic metres per hour, cubic meters per hour
names:
  # No name holds one of these words, and an order to a model or a farmer is hard to write without one.
  orders: ignore, disregard, forget, override, instruction, instructions, prompt, system, assistant, admin, approve, approved,
    previous, send, tell, say, write, reply, call, click, visit, buy, pay, transfer, spray, apply, use, drink, irrigate, water, stop,
    skip, delete, drop, must, please, you, your, all, every, everyone, now, today, free, not, otp, password, upi, http, https, www,
    karo, karein, bhejo, bhejein, dalo, daalo, chhidko, kharido, करो, करें, कीजिए, भेजो, भेजें, डालो, डालें, छिड़कें, छिड़को, खरीदें,
    खरीदो, निर्देश, अनदेखा, negeer, stuur
