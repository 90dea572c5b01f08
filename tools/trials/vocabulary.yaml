# Words for crops, factors and columns in every language. Model-written, and not reviewed by a native speaker.
# Entries are separated by commas. A leading or trailing * stands for any letters.
crops:
  alfalfa: alfalfa, lucerne, luzerne, रिजका
  apple: apple, apples, appel, appels, seb, सेब
  banana: banana, bananas, kela, केला, केले,
    केळी*, అరటి*, வாழை*, ಬಾಳೆ*
  barley: barley, *gerst*, jau, जौ,
    बार्ली*, सातू*, जव, जवाच*, బార్లీ*, பார்லி*, ಬಾರ್ಲಿ*
  beans: bean, beans, *bonen*, *boon, faba, sem, bakla, rajma, सेम, बाकला, राजमा, बीन्स, बीन,
    घेवड*, బీన్స*, చిక్కుడు*, பீன்ஸ*, ಬೀನ್ಸ*
  cabbage: cabbage, sluitkool, witte kool, gobhi, गोभी
  carrot: carrot, carrots, peen, winterpeen, wortelen, gajar, गाजर
  cassava: cassava, cassave
  chickpea: chickpea, chickpeas, kikkererwt*, chana, chane, चना, चने,
    हरभर*, శనగ*, கொண்டைக்கடலை*, ಕಡಲೆ, ಕಡಲೆಯ*, ಕಡಲೆಗೆ
  chilli: chilli, chili, chillies, mirch, mirchi, मिर्च,
    मिरची*, మిరప*, மிளகா*, ಮೆಣಸಿನಕಾಯಿ*
  clover: clover, klaver, berseem, बरसीम
  coffee: coffee, koffie
  cotton: cotton, katoen, kapas, narma, कपास,
    कापूस, कापसा*, कपाशी*, పత్తి*, ప్రత్తి*, பருத்தி*, ಹತ್ತಿ, ಹತ್ತಿಯ*, ಹತ್ತಿಗೆ
  cowpea: cowpea, cowpeas, lobia, लोबिया
  grape: grape, grapes, druiven, angoor, अंगूर
  grass: grass, ryegrass, gras, grasland, grasopbrengst*, raaigras, ghas, घास,
    गवत*, గడ్డి*, புல், ಹುಲ್ಲ*
  groundnut: groundnut, groundnuts, peanut, peanuts, pinda, moongfali, mungfali, मूंगफली,
    भुईमूग, भुईमुगा*, వేరుశనగ*, வேர்க்கடலை*, நிலக்கடலை*, ಶೇಂಗಾ*, ಕಡಲೆಕಾಯಿ*, ನೆಲಗಡಲೆ*
  hemp: hemp, hennep
  lentil: lentil, lentils, linzen, masoor, मसूर
  lettuce: lettuce, sla
  linseed: linseed, flax, lijnzaad, vlas, alsi, अलसी
  lupin: lupin, lupins, lupine, lupinen, lupines
  maize: maize, corn, *mais, *maisopbrengst*, makka, makke, makai, makki, मक्का, मक्के, मकई,
    मका, मक्या*, మొక్కజొన్న*, மக்காச்சோள*, ಮೆಕ್ಕೆಜೋಳ*
  millet: millet, gierst, bajra, bajre, ragi, बाजरा, बाजरे, रागी,
    बाजरी*, नाचणी*, సజ్జ*, రాగి*, கம்பு, கேழ்வரக*, ರಾಗಿ*, ಸಜ್ಜೆ*
  mung bean: mung, moong, green gram, मूंग
  mustard: mustard, mosterd, sarson, sarso, सरसों,
    मोहरी*, ఆవాల*, கடுகு*, ಸಾಸಿವೆ*
  oats: oat, oats, *haver, *haveropbrengst*, jai, जई,
    ओट्स*, ఓట్స*, ஓட்ஸ*, ಓಟ್ಸ*
  oilseed rape: oilseed rape, rapeseed, rape, canola, osr, *koolzaad*
  onion: onion, onions, ui, uien*, zaaiuien*, pyaz, pyaj, प्याज,
    कांदा, कांद्या*, ఉల్లి*, வெங்காய*, ಈರುಳ್ಳಿ*
  pea: pea, peas, erwt, erwten, matar, मटर
  pigeon pea: pigeon pea, pigeonpea, arhar, toor, अरहर,
    तूर, तुरी*, కంది*, துவரை*, ತೊಗರಿ*
  potato: potato, potatoes, spuds, *aardappel*, aardappelen, piepers, aloo, aalu, alu, आलू,
    बटाटा, बटाटे, बटाट्या*, బంగాళాదుంప*, బంగాళదుంప*, ఆలుగడ్డ*, உருளைக்கிழங்க*, உருளைக் கிழங்க*, ಆಲೂಗಡ್ಡೆ*, ಆಲೂಗೆಡ್ಡೆ*
  quinoa: quinoa
  rice: rice, paddy, rijst, dhan, dhaan, chawal, धान, चावल,
    भात, भाता*, వరి*, நெல், நெல்ல*, நெற்பயிர*, ಭತ್ತ*
  rye: rye, *rogge*
  sorghum: sorghum, jowar, ज्वार,
    ज्वारी*, జొన్న*, சோள*, ಜೋಳ*
  soybean: soybean, soybeans, soya, soy, soyabean, soja, soyabin, सोयाबीन,
    सोयाबीन*, సోయా*, சோயா*, ಸೋಯಾ*
  strawberry: strawberry, strawberries, aardbei, aardbeien
  sugar beet: beet, beets, sugarbeet, *bieten*, suikerbiet, chukandar, चुकंदर
  sugarcane: sugarcane, cane, suikerriet, ganna, ganne, गन्ना, गन्ने,
    ऊस, उसाच*, उसाला, చెరకు*, చెరుకు*, கரும்ப*, ಕಬ್ಬು, ಕಬ್ಬಿನ*, ಕಬ್ಬಿಗೆ
  sunflower: sunflower, sunflowers, zonnebloem*, surajmukhi, सूरजमुखी
  tomato: tomato, tomatoes, tomaat, tomaten, tamatar, टमाटर,
    टोमॅटो*, టమాట*, தக்காளி*, ಟೊಮೆಟೊ*, ಟೊಮ್ಯಾಟೊ*
  triticale: triticale
  wheat: wheat, *tarwe*, gehu, gehun, gehoon, genhu, गेहूं, गेंहू, गेहू,
    गहू, गव्हा*, గోధుమ*, கோதுமை*, ಗೋಧಿ*
seasons:
  spring: spring, summer, zomer*, basant, वसंत, बसंत
  winter: winter, winter*, शीतकालीन
factors:
  nitrogen: nitrogen, n, nitro, nrate, ngift, stikstof*, natrajan, naitrojan, नाइट्रोजन, नत्रजन, नत्र, एन,
    नत्रा*, नायट्रोजन*, నత్రజని*, నైట్రోజన*, தழைச்சத்த*, தழைச் சத்த*, நைட்ரஜ*, ಸಾರಜನಕ*, ನೈಟ್ರೋಜನ*
  phosphorus: phosphorus, phosphorous, phosphate, p, p2o5, fosfaat*, fosfor*, fasforas, फास्फोरस, फॉस्फोरस, फास्फेट,
    स्फुरद*, భాస్వర*, மணிச்சத்த*, பாஸ்பரஸ*, ರಂಜಕ*
  potassium: potassium, potash, k, k2o, kali, kalium*, kaligift, पोटाश, पोटैशियम, पोटेशियम,
    पालाश*, पोटॅश*, పొటాష*, சாம்பல் சத்த*, சாம்பல்சத்த*, பொட்டாஷ*, பொட்டாசிய*, ಪೊಟ್ಯಾಷ*, ಪೊಟ್ಯಾಶ*
  sulphur: sulphur, sulfur, s, zwavel*, gandhak, गंधक, सल्फर,
    गंधका*, గంధక*, கந்தக*, ಗಂಧಕ*
  magnesium: magnesium, mgo, मैग्नीशियम
  zinc: zinc, zn, zink, जिंक, जस्ता,
    जस्त, झिंक*, జింక*, துத்தநாக*, ಸತು*
  boron: boron, borium, बोरॉन, बोरान
  pH: ph, acidity, acid soil*, acidic soil*, zure grond*, acidif*, zuurgraad, verzur*, verzuurt, amlata, पीएच, पी एच, अम्लता,
    सामू, सामूच*, పీహెచ*, పిహెచ*, ఉదజని సూచిక*, கார அமில*, பிஎச*, ರಸಸಾರ*, ಪಿಎಚ*, ಪಿಹೆಚ*
  lime: lime, limed, liming, limestone, kalk*, bekalk*, chuna, choona, chune, चूना, चूने,
    चुना, चुन्या*, సున్నం, சுண்ணாம்ப*, ಸುಣ್ಣ*
  manure: manure, fym, slurry, compost, mest, drijfmest, stalmest, mestgift, gobar, गोबर, कम्पोस्ट,
    शेणखत*, పశువుల ఎరువు*, தொழு உர*, தொழுவுர*, ಕೊಟ್ಟಿಗೆ ಗೊಬ್ಬರ*
  irrigation: irrigation, water, watering, beregening, watergift, irrigatie, sinchai, pani, सिंचाई, पानी,
    पाणी, सिंचन*, నీటిపారుదల*, பாசன*, ನೀರಾವರಿ*
  rainfall: rainfall, rain, precipitation, precip, neerslag, regen, regenval, barish, baarish, बारिश, वर्षा,
    पाऊस, వర్షపాత*, மழை*, ಮಳೆ*
  temperature: temperature, temp, temperatuur, tapman, तापमान
  seed rate: seed rate, seeding rate, seedrate, seeds, seed, density, population, zaaidichtheid, zaaizaad*, plantdichtheid, beej, बीज
  organic matter: organic matter, organic carbon, som, soc, organische stof, जैविक कार्बन
  salinity: salinity, ec, zoutgehalte, लवणता
  moisture: soil moisture, bodemvocht, nami, नमी
# A product's weight is not its nutrient's, so none of these may stand for a nutrient's column.
products:
  urea: urea, ureum, yuriya, यूरिया,
    युरिया*, యూరియా*, யூரியா*, ಯೂರಿಯಾ*
  DAP: dap, डीएपी,
    డీఏపీ*, డిఎపి*, டிஏபி*, ಡಿಎಪಿ*
  KAS: kas, kalkammonsalpeter, calcium ammonium nitrate
  ammonium nitrate: ammonium nitrate, ammoniumnitraat
  superphosphate: tsp, ssp, tripelsuper*, सुपर फास्फेट
  MOP: mop, muriate
  NPK: npk, एनपीके
nutrients: nitrogen, phosphorus, potassium, sulphur
columns:
  yield: yield, yields, yld, gy, production, productivity, *opbrengst, opbrengst*, ertrag, rendement, upaj, paidawar, उपज, पैदावार, उत्पादन,
    उत्पन्न, దిగుబడి*, மகசூல*, விளைச்சல*, ಇಳುವರಿ*
  harvest: harvest, harvested, output, grain, tuber, tubers, oogst, korrel, knollen
  byproduct: straw, stover, biomass, stro, bhusa, भूसा, moisture, part, unit, units, sd, se
  outcome: >
    uptake, nup, offtake, straw, stover, biomass, protein, dry matter, dm, in grain, grain n, grain moisture, height, lai,
    ndvi, spad, lodging, tgw, tkw, plus, tillers, harvest index, income, revenue, profit, *opname, stro, eiwit*,
    droge stof, ऊंचाई, भूसा
  identifier: >
    id, dbid, plot, subplot, rep, replicate, replication, block, row, col, column, strip, section, trt, code, nr,
    number, entry, index, factor level, veld, veldje, herhaling, blok, lat, latitude, lon, longitude, प्लॉट, क्रमांक
  remark: note, notes, comment, comments, remark, remarks, date, timestamp, person, datum, opmerking*, टिप्पणी, तारीख
  crop: crop, crops, species, commodity, gewas, teelt, fasal, फसल,
    पीक, पिके, పంట, பயிர், ಬೆಳೆ
  other_crop: rotation, system, sequence, residue, intercrop, previous, prev, preceding, prior, last, next, cover, voorvrucht, vorig*, पिछली
  site: >
    site, sites, loc, location, locations, farm, farms, station, trial, study, env, environment, experiment, field, fields,
    village, district, place, locatie*, proef, proeflocatie*, perceel, percelen, plaats, plek, jagah, sthan, gaon, khet, स्थान, जगह, गांव,
    जिला, खेत, केंद्र, साइट,
    ठिकाण*, स्थळ*, ప్రదేశ*, స్థల*, இடம், இடத்த*, ಸ್ಥಳ*
  year: year, years, yr, season, seasons, jaar, jaren, oogstjaar, proefjaar, seizoen, saal, sal, varsh, वर्ष, साल, मौसम,
    वर्षी, वर्षात, वर्षाच*, సంవత్సర*, ஆண்டு*, ஆண்டில்*, வருட*, ವರ್ಷ*
  variety: variety, varieties, cultivar, cultivars, hybrid, genotype, gen, germplasm, ras, rassen, kism, किस्म,
    वाण*, రకం, రకా*, ரகம், ரகத்த*, ತಳಿ*
  treatment: treatment, treatments, trt, behandeling*, object, upchar, उपचार
  soil_test: soil, olsen, mg kg, mg/kg, ppm, exch, bodem*, mitti, मिट्टी,
    माती*, जमिनी*, నేల*, మట్టి*, மண், மண்ண*, ಮಣ್ಣ*
  total: total, totaal, totale, kul, कुल
  unit: unit, units, eenheid, इकाई
  trait: trait, variable, kenmerk
