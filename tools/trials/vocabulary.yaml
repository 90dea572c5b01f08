# Words for crops, factors and columns in English, Dutch and Hindi. Model-written, and not reviewed.
# Entries are separated by commas. A leading or trailing * stands for any letters.
crops:
  alfalfa: alfalfa, lucerne, luzerne, रिजका
  apple: apple, apples, appel, appels, seb, सेब
  banana: banana, bananas, kela, केला, केले
  barley: barley, *gerst*, jau, जौ
  beans: bean, beans, *bonen*, *boon, faba, sem, bakla, rajma, सेम, बाकला, राजमा, बीन्स, बीन
  cabbage: cabbage, sluitkool, witte kool, gobhi, गोभी
  carrot: carrot, carrots, peen, winterpeen, wortelen, gajar, गाजर
  cassava: cassava, cassave
  chickpea: chickpea, chickpeas, kikkererwt*, chana, chane, चना, चने
  chilli: chilli, chili, chillies, mirch, mirchi, मिर्च
  clover: clover, klaver, berseem, बरसीम
  coffee: coffee, koffie
  cotton: cotton, katoen, kapas, narma, कपास
  cowpea: cowpea, cowpeas, lobia, लोबिया
  grape: grape, grapes, druiven, angoor, अंगूर
  grass: grass, ryegrass, gras, grasland, grasopbrengst*, raaigras, ghas, घास
  groundnut: groundnut, groundnuts, peanut, peanuts, pinda, moongfali, mungfali, मूंगफली
  hemp: hemp, hennep
  lentil: lentil, lentils, linzen, masoor, मसूर
  lettuce: lettuce, sla
  linseed: linseed, flax, lijnzaad, vlas, alsi, अलसी
  lupin: lupin, lupins, lupine, lupinen, lupines
  maize: maize, corn, *mais, *maisopbrengst*, makka, makke, makai, makki, मक्का, मक्के, मकई
  millet: millet, gierst, bajra, bajre, ragi, बाजरा, बाजरे, रागी
  mung bean: mung, moong, green gram, मूंग
  mustard: mustard, mosterd, sarson, sarso, सरसों
  oats: oat, oats, *haver, *haveropbrengst*, jai, जई
  oilseed rape: oilseed rape, rapeseed, rape, canola, osr, *koolzaad*
  onion: onion, onions, ui, uien*, zaaiuien*, pyaz, pyaj, प्याज
  pea: pea, peas, erwt, erwten, matar, मटर
  pigeon pea: pigeon pea, pigeonpea, arhar, toor, अरहर
  potato: potato, potatoes, spuds, *aardappel*, aardappelen, piepers, aloo, aalu, alu, आलू
  quinoa: quinoa
  rice: rice, paddy, rijst, dhan, dhaan, chawal, धान, चावल
  rye: rye, *rogge*
  sorghum: sorghum, jowar, ज्वार
  soybean: soybean, soybeans, soya, soy, soyabean, soja, soyabin, सोयाबीन
  strawberry: strawberry, strawberries, aardbei, aardbeien
  sugar beet: beet, beets, sugarbeet, *bieten*, suikerbiet, chukandar, चुकंदर
  sugarcane: sugarcane, cane, suikerriet, ganna, ganne, गन्ना, गन्ने
  sunflower: sunflower, sunflowers, zonnebloem*, surajmukhi, सूरजमुखी
  tomato: tomato, tomatoes, tomaat, tomaten, tamatar, टमाटर
  triticale: triticale
  wheat: wheat, *tarwe*, gehu, gehun, gehoon, genhu, गेहूं, गेंहू, गेहू
seasons:
  spring: spring, summer, zomer*, basant, वसंत, बसंत
  winter: winter, winter*, शीतकालीन
factors:
  nitrogen: nitrogen, n, nitro, nrate, ngift, stikstof*, natrajan, naitrojan, नाइट्रोजन, नत्रजन, नत्र, एन
  phosphorus: phosphorus, phosphorous, phosphate, p, p2o5, fosfaat*, fosfor*, fasforas, फास्फोरस, फॉस्फोरस, फास्फेट
  potassium: potassium, potash, k, k2o, kali, kalium*, kaligift, पोटाश, पोटैशियम, पोटेशियम
  sulphur: sulphur, sulfur, s, zwavel*, gandhak, गंधक, सल्फर
  magnesium: magnesium, mgo, मैग्नीशियम
  zinc: zinc, zn, zink, जिंक, जस्ता
  boron: boron, borium, बोरॉन, बोरान
  pH: ph, acidity, acidif*, zuurgraad, verzur*, verzuurt, amlata, पीएच, पी एच, अम्लता
  lime: lime, limed, liming, limestone, kalk*, bekalk*, chuna, choona, chune, चूना, चूने
  manure: manure, fym, slurry, compost, mest, drijfmest, stalmest, mestgift, gobar, गोबर, कम्पोस्ट
  irrigation: irrigation, water, watering, beregening, watergift, irrigatie, sinchai, pani, सिंचाई, पानी
  rainfall: rainfall, rain, precipitation, precip, neerslag, regen, regenval, barish, baarish, बारिश, वर्षा
  temperature: temperature, temp, temperatuur, tapman, तापमान
  seed rate: seed rate, seeding rate, seedrate, seeds, seed, density, population, zaaidichtheid, zaaizaad*, plantdichtheid, beej, बीज
  organic matter: organic matter, organic carbon, som, soc, organische stof, जैविक कार्बन
  salinity: salinity, ec, zoutgehalte, लवणता
  moisture: soil moisture, bodemvocht, nami, नमी
# A product's weight is not its nutrient's, so none of these may stand for a nutrient's column.
products:
  urea: urea, ureum, yuriya, यूरिया
  DAP: dap, डीएपी
  KAS: kas, kalkammonsalpeter, calcium ammonium nitrate
  ammonium nitrate: ammonium nitrate, ammoniumnitraat
  superphosphate: tsp, ssp, tripelsuper*, सुपर फास्फेट
  MOP: mop, muriate
  NPK: npk, एनपीके
nutrients: nitrogen, phosphorus, potassium, sulphur
columns:
  yield: yield, yields, yld, gy, production, productivity, *opbrengst, opbrengst*, ertrag, rendement, upaj, paidawar, उपज, पैदावार, उत्पादन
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
  crop: crop, crops, species, commodity, gewas, teelt, fasal, फसल
  other_crop: rotation, system, sequence, residue, intercrop, previous, prev, preceding, prior, last, next, cover, voorvrucht, vorig*, पिछली
  site: >
    site, sites, loc, location, locations, farm, farms, station, trial, study, env, environment, experiment, field, fields,
    village, district, place, locatie*, proef, proeflocatie*, perceel, percelen, plaats, plek, jagah, sthan, gaon, khet, स्थान, जगह, गांव,
    जिला, खेत, केंद्र, साइट
  year: year, years, yr, season, seasons, jaar, jaren, oogstjaar, proefjaar, seizoen, saal, sal, varsh, वर्ष, साल, मौसम
  variety: variety, varieties, cultivar, cultivars, hybrid, genotype, gen, germplasm, ras, rassen, kism, किस्म
  treatment: treatment, treatments, trt, behandeling*, object, upchar, उपचार
  soil_test: soil, olsen, mg kg, mg/kg, ppm, exch, bodem*, mitti, मिट्टी
  total: total, totaal, totale, kul, कुल
  unit: unit, units, eenheid, इकाई
  trait: trait, variable, kenmerk
