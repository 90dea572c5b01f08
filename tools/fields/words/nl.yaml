# Model-written, and not reviewed by a native speaker. en.yaml describes the keys.
borrows_from: [en]
units:
  acre: acre
  hectare: ha, hectare, hectaren, bunder
  bigha: bigha
  guntha: guntha
  cent: cent
  kanal: kanal
  nali: nali
  are: are, aren
  biswa: biswa
  marla: marla
  unsized: centiare, roede, vierkante meter
  g: g, gram
  kg: kg, kilo
  quintal: quintal
  tonne: ton
  bag: zak, zakken
  ml: ml, milliliter
  litre: liter
  pump: tank, rugspuit, spuittank, veldspuit, spuit
plurals: {bag: zakken, pump: tanks}
periods:
  days: dag, dagen
  weeks: week, weken
  months: maand, maanden
days:
  today: vandaag, vanochtend, vanmorgen, vanmiddag, zojuist
  yesterday: gisteren, gister, gisteravond, gisterochtend, gistermiddag
  day_before_yesterday: eergisteren
  tomorrow: morgen, overmorgen
bigha_kinds:
  east: oost, oosten, oostelijk*
  west: west, westen, westelijk*
cues:
  self: ik, we, wij, heb ik, hebben we, hebben wij
  own: mijn, m'n, ons, onze
  other: buurman, buurvrouw, buren, een boer, een teler, de teler, boeren, telers, hij, zij, ze, klant*, iemand, vriend*, broer, collega, hun, proef*
  sowed: gezaaid, ingezaaid, zaaide*, geplant, plantte*, gepoot, pootte*, uitgeplant, overgezaaid
  sown: zaaidatum, pootdatum, plantdatum
  sprayed: gespoten, bespoten, spoot, spoten
  applied: gestrooid, strooide*, toegediend, gegeven, gaf, gebruikt, gebruikte, uitgereden, bemest, behandeld
  grows: teel, telen, verbouw, verbouwen, kweek, kweken
  has: heb, hebt, heb ik, hebben we, hebben wij, hebben, heeft, had, is, zijn, was, waren, staat, staan, ligt, liggen, bezit, meet, ben
  lives: woon in, wonen in, boer in, kom uit, komen uit, zit in, zitten in, verhuisd naar, ben boer, teler in
  negation: niet, geen, nooit, nee, vergeten te, zonder, niets, niks
  plan: >
    ga, gaan, wil, willen, zal, zullen, zou, zouden, van plan, moet, moeten, volgende week, volgende maand, volgend jaar, straks,
    binnenkort, wordt, worden, meestal, altijd, bijna
  not_yet: nog
  supposed: als, stel, indien, bijvoorbeeld
  over: vorig jaar, vorig seizoen, jaar geleden, geoogst, gerooid, verkocht, gekocht, besteld
  question: wat, welke, welk, waarom, hoe, hoeveel, wanneer, waar, kan ik, mag ik, moet ik, zal ik, is dat, is het, is er, advies, help
  trouble: geel, gele, vergel*, droog, dood, verwelk*, vlek*, krul*, gaten, schade, probleem, ziek*, plaag, last van, nog steeds
  correction: eigenlijk, sorry, correctie, ik bedoel*, fout, vergis*, het was, het waren, dat was, wijzig, verander, toch
  refers_back: dat, dit, het, te veel, genoeg, veilig, oogsten, nog een keer, nog eens
  again: opnieuw, weer, nogmaals, tweede keer, derde keer
  another: nog een, tweede, ander
  times: keer, maal
  twice: tweemaal
  field: perceel, percelen, veld, velden, akker, akkers, land, bedrijf, kavel, boerderij
  side: noord*, zuid*, achterste, voorste, grote, kleine
  called: genaamd, heet
  number_sign: nummer, nr
  previous_crop: na
  crop_word: gewas, gewassen
  whole: hele, gehele, in totaal
  per: per, elke
  article: de, het
  one: een
  ago: geleden, terug
  old: oud
  ordinal: e, ste, de
  vague_day: vorige week, vorige maand, paar dagen geleden, onlangs, laatst, deze week
  water: water
  district: district, gemeente
  show: toon, laat, zien, geef, welke, wat
  recall: wat weet je, wat weet u, wat je weet, wat heb je, wat heeft u, wat hebt u, wat onthoud je, weet je nog, hoe groot
  did_i: heb ik, hebben we, hebben wij
  forget: vergeet, wis, wissen, verwijder, verwijderen, schrap, schrappen
  everything: alles, al, alle
  data: gegevens, geheugen, informatie, profiel
  about_me: over mij, over mijn bedrijf, van mij, over me, van me, over ons, je weet, u weet, ik verteld heb, ik heb verteld, ik je verteld heb
  application: bespuiting, bespuitingen, toepassing, toepassingen, gift, bemesting
  latest: laatste
  wish: >
    antwoord in het LANGUAGE, antwoorden in het LANGUAGE, in het LANGUAGE antwoorden, antwoord voortaan in het LANGUAGE,
    antwoord me in het LANGUAGE, antwoord graag in het LANGUAGE, antwoord maar in het LANGUAGE, spreek LANGUAGE, praat LANGUAGE,
    schrijf in het LANGUAGE, graag in het LANGUAGE, in het LANGUAGE graag, LANGUAGE graag, liever LANGUAGE, liever in het LANGUAGE,
    voortaan in het LANGUAGE
  as_written: in de taal waarin ik schrijf
  circumstance: in, op, met, bij, tegen, voor
  and: en, maar, dus, want, daarna
  filler: >
    van, in, op, met, bij, voor, tegen, aan, te, uit, over, ongeveer, zo'n, circa, ca, nog, nu, net, er, hier, ook, je, u, me, mij, graag,
    svp, alsjeblieft, alstublieft, kun je, kunt u, hallo, hoi, bedankt, ja, groot, gewas, dit jaar, dit seizoen, voortaan,
    afgelopen, onthoud, onthouden, noteer, opgeslagen, bewaard, weet, provincie, vroeg, inhoud, eens, allemaal
