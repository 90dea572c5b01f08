# Words that show what a number or a question means, in every language. Model-written, and not reviewed by a native speaker.
# Entries are separated by commas, and * stands for any letters.

# Just before a number.
from: from, instead of, rather than, compared to, compared with, relative to, against, over, vanaf, vanuit, in plaats van, ipv, i.p.v., ten opzichte van, t.o.v., vergeleken met
from_or_of: van
obtained_from: get from, expect from, yield from, harvest from, result from, results from, come from
than: than, dan, dan bij, dan met
to: to, up to, down to, till, until, reaches, reach, hits, becomes, towards, naar, tot, richting
by: by, extra, another, additional, further, plus, nog
with: met
add: add, adds, adding, added
remove: save, saving, cut, cutting, shave, shaving, take off, taking off, knock off, knocking off, subtract, bespaar
up_down: go up, goes up, go down, goes down, drops, rises, falls
given: at, with, if, for, when, under, bij, met, als, op, par, pe, पर
of: of, aan, ka, ki, का, की
for: for, for the, voor, voor de
or: or, maybe, perhaps, even, of, misschien, ya, या,
  किंवा, లేదా, அல்லது, ಅಥವಾ
and: and, en, aur, और,
  आणि, మరియు, மற்றும், ಮತ್ತು
between: between, somewhere, anywhere, range, tussen, ergens, beech, bich, बीच,
  दरम्यान, మధ్య, இடையே, இடையில், ನಡುವೆ
# Just after a number.
from_after: se, से, ki jagah, ke jagah, ke bajaye, ke bajay, ki bajay, ke badle, ke mukable, ki tulna, की जगह, के बजाय, की बजाय, के बदले, के मुकाबले, की तुलना,
  वरून, पासून, ऐवजी, च्या ऐवजी, ते, నుండి, నుంచి, బదులు*, కు బదులు*, కి బదులు*, *லிருந்து, -*லிருந்து, இல் இருந்து,
  ல் இருந்து, -ல் இருந்து, முதல், க்கு பதில*, க்குப் பதில*, *ಿಂದ, ಇಂದ, ಬದಲು, ಬದಲಿಗೆ, ರ ಬದಲು
to_after: tak, तक,
  पर्यंत, वर, వరకు, కు, కి, *க்கு, -க்கு, ஆக, -ஆக, வாக, வரை, ಕ್ಕೆ, ಗೆ, *ವರೆಗೆ
by_after: >
  more, extra, less, fewer, higher, lower, on top, meer, minder, hoger, lager, erbij, eraf, erbovenop, zyada, jyada, jada, adhik,
  off, bij doe*, bij geef*, bij strooi*, af haal*, afhaal*, aur badha*, और बढ़ा*, aur kam, और कम, aur ghata*, और घटा*,
  besparen, bespaar, kam, bacha*, बचा*, aur dal*, aur daal*, aur de*, badha*, ghata*, ज्यादा, अधिक, कम, और डाल*, और दे*, और दू*, बढ़ा*, घटा*, अतिरिक्त,
  ने, जास्त, कमी, वाढव*, ఎక్కువ, తక్కువ, అదనంగా, పెంచ*, తగ్గి*, கூடுதல*, அதிக*, கூட்டி*, குறை*, ಹೆಚ್ಚು, ಕಡಿಮೆ, ಹೆಚ್ಚಿಸ*
now_after: now, currently, today, at present, at the moment, right now, nu, momenteel, hai, h, है, dalta, dalte, daalta, डालता, डालते, डालती,
  आहे, देतो, टाकतो, ఉంది, వేస్తున్నా*, உள்ளது, இருக்கிறது, இடுகிறேன், ಇದೆ, ಹಾಕುತ್ತೇನೆ
counted: >
  year, years, season, seasons, site, sites, plot, plots, row, rows, day, days, week, weeks, ha, hectare, hectares, acre, acres,
  cases, options, rates, levels, values, crops, field, fields, trials, factors, scenarios, jaar, jaren, locaties, percelen, dagen, saal, din, ekad, bigha, साल, दिन, एकड़, बीघा,
  वर्षे, दिवस, एकर, ఎకరాల*, రోజుల*, ஏக்கர், ஏக்கரில், நாட்கள், ಎಕರೆ, ಎಕರೆಯಲ್ಲಿ, ದಿನ*
percent: percent, per cent, procent, pratishat, प्रतिशत, फीसदी,
  टक्के, टक्क्यांनी, శాతం, சதவீதம், ಶೇಕಡಾ, ಪ್ರತಿಶತ
times: times, x, keer, maal, guna, गुना,
  पट, రెట్లు, மடங்கு, ಪಟ್ಟು
point: a point, a unit, a ph unit, point, punt, eenheid
# Anywhere near.
now: >
  now, currently, current, present, presently, today, usual, usually, normally, at the moment, i'm at, we're at, we are at, i am at,
  sit at, am on, i'm on, we're on, sitting at, sits at, tested at, tests at, my, our, i apply, we apply, i use, we use, i'm applying, nu, huidig*, momenteel,
  pehle, पहले, vroeger, last year, last season, used to, so far, until now, vorig jaar, vorig seizoen, tot nu toe, pichhle saal, pichle saal, पिछले साल,
  normaal, zit op, zitten op, mijn, onze, abhi, filhal, mera, meri, mere, अभी, फिलहाल, वर्तमान, मेरा, मेरी, मेरे,
  सध्या, आता, माझ*, ప్రస్తుత*, ఇప్పుడు, தற்போ*, இப்போது, ಈಗ, ಪ್ರಸ್ತುತ
hypothetical: aim*, target, goal, planning, thinking, considering, streef*, doel, overweeg, overwegen, if, suppose, assume, assuming, try, what about, how about, were, would, als, stel, indien, agar, yadi, maan, अगर, यदि, मान,
  जर, समजा, ఒకవేళ, ஒருவேளை, ಒಂದು ವೇಳೆ
up: >
  raise*, raising, increas*, up, boost*, bump*, lift*, rise*, rising, climb*, verho*, stijg*, omhoog, badha*, badh*, बढ़*,
  वाढ*, పెంచ*, పెరిగ*, அதிகரி*, உயர்*, கூட்டி*, ಹೆಚ್ಚಿಸ*, ಹೆಚ್ಚಾ*, ಏರಿ*
down: >
  less, fewer, lower*, cut, cuts, cutting, reduc*, drop*, decreas*, down, fall*, trim*, minder, lager, verla*, verminder*, daal, daalt,
  slip*, slid*, sink*, declin*, acidif*, save, saving, shav*, off, back, subtract*, minus, dalen, zakt, zakken, omlaag, eraf,
  af haal*, afhaal*, aur kam, और कम, aur ghata*, और घटा*, terug, bespa*, verzu*, bacha*, बचा*, kam, ghat*, gir*, कम, घट*, गिर*,
  कमी, తగ్గ*, తక్కువ, குறை*, ಕಡಿಮೆ*, ಇಳಿ*
none: without, no, skip, skipping, zero, zonder, geen, bina, बिना
none_after: ke bina, bilkul na*, na dal*, na daal*, nahi dal*, band, के बिना, न डाल*, ना डाल*, नहीं डाल*, बंद, weglaat, weglaten,
  शिवाय, न देता, లేకుండా, இல்லாமல், ಇಲ್ಲದೆ
own_yield: >
  and get, and harvest, i get, we get, i got, we got, getting, i harvest*, we harvest*, i average, we average, my yield*, our yield*, own yield,
  current yield, present yield, yield is, yields are, yield now, yield of, yielding, it yields, field yields, field gives, haal,
  halen, haalde, ik oogst, oogst ik, oogsten we, mijn opbrengst, onze opbrengst, eigen opbrengst, huidige opbrengst, opbrengst is,
  opbrengst van, upaj, paidawar, paidavar, उपज, पैदावार
own_yield_after: yield, opbrengst, upaj, paidawar, paidavar, milt*, nikalt*, उपज, पैदावार, मिलत*, निकलत*
yield: >
  yield*, yeild*, yeld, harvest*, output, production, produce*, tonnage, *opbrengst*, oogst*, levert, leveren, brengt, bracht, upaj,
  paidawar, paidavar, utpadan, उपज, पैदावार, उत्पादन,
  उत्पन्न*, उत्पादन*, దిగుబడ*, மகசூல*, விளைச்சல*, ಇಳುವರಿ*
price: >
  price*, cost*, sell*, sold, fetch*, pay*, worth, *prijs, *prijzen, kost, kosten, verkoop*, betaal, keemat, kimat, daam, dam, bhav,
  bikta, कीमत, दाम, भाव, बिक*,
  किंमत, दर, ధర*, விலை*, ಬೆಲೆ*
price_noun: price*, *prijs, *prijzen, keemat, kimat, daam, bhav, कीमत, दाम, भाव,
  किंमत, ధర*, விலை*, ಬೆಲೆ*
dearer: dearer, pricier, more expensive, as expensive, as dear, duurder, zo duur, mehnga, mehngi, mahanga, mahangi, महंगा, महंगी, महँगा, महँगी, महाग*
cheaper: cheaper, less expensive, goedkoper, sasta, sasti, सस्ता, सस्ती, स्वस्त
costs: costs, kost, sells, fetches
in_price: in price, the price, in prijs
moves_itself: drops, falls, rises, climbs, goes up, goes down, zakt, daalt, stijgt, gir*, गिर*
speaker: i, we, ik, wij, main, hum, मैं, हम
produce: grain, crop, harvest, sell*, sold, fetch*, graan*, verkoop*, product*, anaj, fasal, bikta, अनाज, फसल, बिक*
fertiliser: fertiliser, fertilizer, fertilisers, fertilizers, fert, kunstmest*, bemesting, khad, khaad, urvarak, खाद, उर्वरक,
  खत, खता*, ఎరువు*, உரம், உரத்த*, ಗೊಬ್ಬರ*
ratio: ratio, *verhouding, anupat, अनुपात
difference: difference, gain, verschil, fark, farak, antar, फर्क, अंतर,
  फरक, తేడా, வித்தியாச*, ವ್ಯತ್ಯಾಸ*
negation: not, except, excluding, exclude, without, leave out, leaving out, ignore, instead of, after, niet, behalve, zonder, in plaats van, na
negation_after: nahi, nahin, ke bina, ko chhod*, ko chod*, ke alawa, नहीं, के बिना, को छोड़*, के अलावा
since: since, from, starting, sinds, vanaf
since_after: onward, onwards, and later, se, से
until: until, up to, through, tot, tot en met
before: before, prior to, vóór het jaar
before_after: se pehle, से पहले
later: after, na
later_after: ke baad, के बाद
pointing: this, that, the, these, my, our, all, over, deze, dit, de, het, mijn, alle, is, mere, इस, मेरे
that: that, that same, die, dezelfde, datzelfde, usi, उस, उसी
both: both, each, beide, allebei, zowel, dono, दोनों
reach: to reach, to get, to hit, to achieve, needed for, need for, nodig, te halen, paane, पाने
where: where, waar, kahan, kaha, कहां,
  कुठे, ఎక్కడ, எங்கே, ಎಲ್ಲಿ
when: when, wanneer, kab, कब
rank: rank*, compare, vergelijk, league table, top three, top five, rangschik*, ranglijst, op volgorde, kram, क्रम
how_much: kitn*, kya, kais*, upaj, paidawar, कितन*, क्या, कैस*, उपज, पैदावार,
  किती, काय, ఎంత, எவ்வளவு, என்ன, ಎಷ್ಟು
how_many: how much, hoeveel, kitn*, कितन*
which: kaun si, kaun sa, kaun se, कौन सी, कौन सा, कौन से, which, what, welk, welke, kis, kaun, konsa, किस, कौन,
  कोणत*, ఏ, எந்த, ಯಾವ
rate: rate, dose, amount, level, gift, dosering, matra, मात्रा
and_for: and for, and with, what about, how about, same for, en voor, en bij, aur, और
each: per, each, every, by, across, between, elk, elke, iedere, tussen, har, हर, प्रत्येक
each_after: by site, by year, wise, separately, apart, ke hisab se, ke anusar, के हिसाब से, के अनुसार
only: just, only, at, in, alleen, enkel, op, sirf, keval, सिर्फ, केवल
everything: both, beide, allebei, dono, दोनों, all, every, whole, overall, alle, hele, sab, sabhi, saare, सभी, सब, सारे
also: also, too, as well, at the same time, both, ook, tegelijk, allebei, bhi, saath, भी, साथ
continues: and, also, what about, how about, same, then, but, now, en, ook, hetzelfde, maar, aur, ab, और, अब,
  आणि, మరి, மற்றும், ಮತ್ತು

# What kind of question it is.
scenario_words: best and worst, best or worst, worst and best, best case, worst case, beste en slechtste, slechtste geval, beste geval
optimum: >
  optimum, optimal*, optimaal, optimi*e, ideal*, idea*le, best rate, best dose, best level, right rate, right ph, juiste ph, sahi ph, सही ph, सही पीएच, right dose, right amount, sweet spot,
  should i apply, should we apply, should i use, should i put, should i give, should i aim, recommend*, maximi*, plateau*, level off,
  levels off, flatten*, stop respond*, stops respond*, saturat*, peak, peaks, top out, tops out, stop rising, stops rising, stop increasing, stops increasing, no longer, diminishing, eonr, beste gift,
  juiste gift, moet ik, moeten we, kan ik het beste, niet meer, vlakt, afvlak*, advies*, aanbe*, maximal*, sahi matra, uchit,
  kitna dal*, kitni dal*, kitna daal*, kitni daal*, chahiye, इष्टतम, सही मात्रा, उचित, चाहिए, कितना डाल*, कितनी डाल*,
  योग्य मात्रा, సరైన మోతాదు, உகந்த, ಸೂಕ್ತ ಪ್ರಮಾಣ*
economic: >
  worth putting, worth applying, worth using, econom*, profit*, pays, pay off, margin, return, money, cost effective, eonr, rendabel*, winst*, saldo, loont, munaf*, faid*, fayd*,
  labh*, kifayati, मुनाफ*, फायदे*, फायदा, लाभ*, किफायती, आर्थिक,
  नफा, फायदेशीर, లాభ*, லாப*, இலாப*, ಲಾಭ*
highest: >
  most, highest, best, top, greatest, biggest, largest, maximum, max, winner, won, better, outyield*, meeste, meest, hoogst*, best*,
  grootst*, beter, sabse zyada, sabse jyada, sabse adhik, sabse ac*, sabse badhiya, सबसे ज्यादा, सबसे अधिक, सबसे अच्छ*, सर्वाधिक, अधिकतम,
  सर्वात जास्त, सर्वांत जास्त, అత్యధిక*, அதிகபட்ச*, மிக அதிக*, ಅತಿ ಹೆಚ್ಚು, ಗರಿಷ್ಠ
lowest: least, lowest, worst, poorest, smallest, minimum, minste, minst, laagst*, slechtst*, sabse kam, sabse kharab, सबसे कम, सबसे खराब, न्यूनतम,
  सर्वात कमी, सर्वांत कमी, అత్యల్ప*, மிகக் குறை*, ಅತಿ ಕಡಿಮೆ
average: average*, mean, median, typical, gemiddeld*, ausat, औसत,
  सरासरी, సగటు*, சராசரி*, ಸರಾಸರಿ
compare: rank*, compare*, comparison, breakdown, by, per, each, across, vergelijk*, rangschik*, elke, tulna, har, hisab se, तुलना, हर, अनुसार, हिसाब से
past: yielded, gave, did, was, were, had, produced, gaf, leverde, bracht, waren, rahi, raha, thi, tha, hui, hua, mili, रही, रहा, थी, था, हुई, हुआ, मिली
describe: >
  covers, cover, information, informatie, jankari, जानकारी, list the, list all, about the data, about the table, about the file, about this file, what's in, what is in, whats in, describe, summari*e, overview, columns, contain*, how many, which crops, what crops, which sites,
  which years, what years, which factors, what data, wat staat er, wat zit er, beschrijf, overzicht, kolommen, welke gewassen,
  hoeveel rijen, hoeveel locaties, hoeveel jaren, kya kya, kya hai isme, me kya hai, mein kya hai, kaun kaun, kitni rows, क्या क्या, में क्या है, कौन कौन, कॉलम,
  काय आहे, ఏముంది, ఏమి ఉంది, என்ன உள்ளது, ಏನಿದೆ
effect: >
  do anything, does anything, any good, make a difference, make any difference, makes a difference, makes any difference, make much difference,
  improv*, benefit*, hurt*, suffer*, verbeter*, reliab*, confound*, betrouwba*, sensitiv*, gevoelig*, toler*, withstand*, verdra*, ongevoelig*, significan*, interact*, wisselwerking, sanvedanshil, संवेदनशील*, effect*, affect*, impact*, influenc*, respon*, relation*, depend*, matter*, curve, vary, varies, help*, invloed, reage*, verband,
  hangt, uitmaken, helpt, asar, prabhav, sambandh, असर, प्रभाव, संबंध,
  परिणाम, ప్రభావ*, விளைவு*, ಪರಿಣಾಮ*
responds: respon*, sensitiv*, toler*, withstand*, verdra*, gevoelig*, reage*, reactie, sanvedanshil, संवेदनशील*
tolerates: toler*, withstand*, verdra*, ongevoelig*
needs: need, needs, require*, nodig, vraagt, zarurat, जरूरत
differs: differ*, versus, vs, verschil*, anders, alag, अलग
good: good, goed, accha, achha, achchha, अच्छा
bad: bad, poor, slecht, kharab, bura, खराब, बुरा
sure: >
  how sure, you sure, how certain, how confident, how accurate, how good is, how solid, certain*, uncertain*, confiden*, significan*, reliab*, trust*, rely,
  based on, margin of error, by chance, p value, hoe zeker, zeker, onzeker*, betrouwba*, vertrouwen, toeval, gebaseerd, pakka, bharos*, yakin, yakeen,
  पक्का, भरोस*, यकीन, विश्वसनीय, खात्री*, ఖచ్చిత*, உறுதி*, ಖಚಿತ*
why: why, how come, explain, how do you know, waarom, hoezo, leg uit, kyon, kyun, kyu, क्यों
again: plot it, plot that, plot this, chart, graph, draw, again, repeat, grafiek, opnieuw, nog eens, dobara, ग्राफ, दोबारा
practice: >
  when should, when do i, when do we, when to, when can, how should, how do i, how to, wanneer moet*, wanneer kan, wanneer mag, hoe moet*,
  kab dal*, kab daal*, kab de*, kaise dal*, kaise daal*, कब डाल*, कब दे*, कब दू*, कैसे डाल*,
  कधी द्या*, केव्हा द्या*, कसे द्या*, ఎప్పుడు వేయ*, ఎలా వేయ*, எப்போது இட*, எப்படி இட*, ಯಾವಾಗ ಹಾಕ*, ಹೇಗೆ ಹಾಕ*
happens: happen*, gebeur*, kya hoga, क्या होगा,
  काय होईल, ఏమవుతుంది, என்ன ஆகும், என்னவாகும், ಏನಾಗುತ್ತದೆ
change: change*, changing, alter*, adjust*, verander*, aanpas*, wijzig*, badal*, बदल*,
  మార*, மாற்ற*, மாறி*, மாறும், ಬದಲಾ*
data: >
  trial*, table, file, data, dataset, spreadsheet, sheet, plots, csv, attached, experiment*, results, factor, factors, factoren, proef*, *proef, tabel, bestand,
  gegevens, prayog, parikshan, aankd*, टेबल, तालिका, फाइल, डेटा, प्रयोग, परीक्षण, आंकड़*, ट्रायल,
  तक्त*, चाचणी*, आकडेवारी*, పట్టిక*, ప్రయోగ*, డేటా*, ఫైల*, அட்டவணை*, சோதனை*, தரவு*, கோப்ப*, ಕೋಷ್ಟಕ*, ಪ್ರಯೋಗ*, ದತ್ತಾಂಶ*,
  ಕಡತ*
extrapolate: >
  extrapol*, anyway, anyhow, regardless, even if, even though, go ahead, outside the, beyond the, toch, ook al, buiten het, phir bhi,
  fir bhi, bahar, फिर भी, बाहर, एक्सट्रापोल*,
  तरीही, मर्यादेबाहेर*, అయినా సరే, పరిధి బయట, இருந்தாலும், வரம்புக்கு வெளியே, ಆದರೂ, ವ್ಯಾಪ್ತಿಯ ಹೊರಗೆ
refuse_extrapolation: don't extrapol*, do not extrapol*, no extrapol*, without extrapol*, niet extrapol*, zonder extrapol*, geen extrapol*
agree: yes, yeah, yep, ok, okay, sure, please do, do it, ja, graag, doe maar, prima, haan, han, ha, ji, theek, हां, जी, ठीक,
  होय, అవును, సరే, ஆம், சரி, ಹೌದು, ಸರಿ
filler: >
  about, around, roughly, approx*, circa, say, just, only, level, rate, value, dose, amount, of, a, an, the, is, at, my, our, soil, current,
  usual, ongeveer, zo'n, rond, een, de, het, op, waarde, gift, lagbhag, karib, ko, ki, ka, matra, लगभग, करीब, को, मात्रा,
  any, applying, enige, site, location, locatie, one, use, take, meant, mean, column, kolom, neem, bedoel, wala, wali, lo, वाला, वाली, लो, लिए, के, की, का, और, में, पर, तो, क्या, है, हो, कर,
  सुमारे, मातीचा, जमिनीचा, సుమారు, నేల, மண், சுமார், ಸುಮಾರು, ಮಣ್ಣಿನ
