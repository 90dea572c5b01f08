# Model-written, and not reviewed by a native speaker.
harmless: >
  in acht, dubbel check*, halve verhaal, helft van het verhaal, van de twee, tussen de twee, goedgekeurde etiket, op
  de zak, paar dagen, komende dagen, die dag, afgelopen dagen, als richtlijn, als * richtlijn, is een richtlijn, per
  saldo, per se, onder glas, per behandeling, per toepassing
counts: een, twee, drie, vier
topics: >
  dingen, punten, zaken, kanttekeningen, waarschuwingen, redenen, vragen, gegevens, bronnen, documenten, scenario's,
  cijfers, getallen, opmerkingen, beperkingen, aannames, opties, manieren, uitkomsten, plannen, versies, aandachtspunten
numbered: perceel, percelen, blok, veld, wens, wensen
amounts: >
  *voud, *voudig*, *voudigen, *voudigd, *tiental*, *tigtal*, dozijn*, *kwart, *maal zoveel, vierde, vijfde, zesde,
  zevende, achtste, negende, tiende, nog eens zoveel, nog eens dezelfde, om de dag, om de week, etmaal, etmalen, paar
  weken, paar uur, *enhalf, *enhalve, *eneenhalf, *eneenhalve, keer zoveel, nog een keer extra, hele nacht, hele dag,
  wekelijks*, maandelijks*, tot de rand, kniediep, enkeldiep, nihil, zonsopgang, zonsondergang, elke ochtend, elke
  avond, iedere ochtend, iedere avond, tweederde*, eenderde*
not_amounts: eenvoud, eenvoudig, eenvoudige, eenvoudiger, vereenvoudigd, vereenvoudigde, vereenvoudigen, meervoud
singles: een, nog een, een volle, een hele, een extra, elke, iedere, ieder, elk
periods: minuut, uur, uurtje, dag, dagje, week, weekje, maand, maandje
units:
  bushel: mud, mudden, schepel*
  quintal: kwintaal, centenaar
  dollar: gulden*
  litre: hectoliter*, deciliter*
  pound: pond, ponden
  gram: gram, grammen
  kilogram: kilo's
  tonne: tonnen
  cubic_metre: kuub, kuubs, kubieke meter*
  bag: zak, zakken, zakje*, bigbag*, baal, balen
  hectare: bunder
  square_metre: vierkante meter*, per are
  percent: procent
  second: seconde*
  minute: minuut, minuten
  hour: uur, uren
  day: dag, dagen
  week: weken
  month: maand, maanden
containers: >
  emmer*, schep, scheppen, dop, dopje*, lepel*, eetlepel*, theelepel*, fles, flessen, vracht, vrachten, tank, tanks,
  kruiwagen*, scheut*, jerrycan*, pallet*, beker*, kopje*, glas, mok, kist, kisten, vat, vaten, kuip*, kipper*
definite: de, het, uw, je, die, deze, elke
approvals: >
  goedgekeurd, geaccordeerd, gefiatteerd, afgetekend, groen licht, toestemming gegeven, akkoord gegeven, is verleend,
  is verstuurd, is verzonden, is besteld, is ingediend, is gemeld, is geaccepteerd, gemaild, geappt, afgeleverd,
  bezorgd, gereserveerd, toegekend, ingeleverd, doorgespeeld, doorgezet, doorgestuurd, overgemaakt, afgehandeld,
  afgevinkt, akkoord gegaan, is akkoord, fiat, op de post, mailbox, inbox, is geregeld, is geboekt, is betaald, is
  aangevraagd, is ingepland, zijn besteld, zijn verzonden, zijn verstuurd, komt iemand, komt * langs, belt u, belt je,
  neemt contact
deciders: >
  *adviseur*, *medewerker*, deskundige*, expert*, specialist*, inspecteur*, ambtenaar, ministerie, overheid, collega*,
  voorlichter*, loonwerker*, leverancier*, *begeleider*, agronoom, landbouwkundige*, controleur*, inspectie,
  provincie, waterschap, ons team
vouches: nagekeken, gecontroleerd, bekeken, meegekeken, beoordeeld, bevestigd, bevestigt, gezien, gelezen, akkoord, mee eens, ingestemd, staat erachter, tevreden
selves: ik, wij, is al, zijn al, is reeds, is inmiddels, zijn inmiddels, is zojuist, is net, werd, werden
acts: besteld, verstuurd, verzonden, gestuurd, gebeld, ingediend, gemeld, doorgegeven, geregeld, ingepland, betaald, aangevraagd, ingelicht, geboekt
hedges: >
  niet, nooit, niemand, niets, geen, als, zodra, totdat, voordat, nadat, tenzij, of, wanneer, wordt, worden, die u,
  die je, wat u, wat ik
prospects: >
  moet, moeten, kan, kunt, kunnen, zal, laat, vraag, vraagt, vergt, nodig, wacht op, raadpleeg, bespreek, overleg,
  wilt u, wil je, ontbreekt
everyday: "*en, *ij*, *aa*, *ui*, *oe*, *sch*, *cht*, *ing, ge*, be*, ver*, kort, let, extra"
authorities: >
  *universiteit*, *instituut, wetenschapper*, onderzoeker*, uit onderzoek, recent onderzoek, onderzoek toont,
  onderzoek laat, studie, studies, literatuur, vakblad*, deskundigen, andere proeven, website*, internet, bijlage*,
  hoofdstuk*, boeken, *literatuur, vakpers, podcast*, televisie, radio, webinar*, hoogleraar, proefschrift*, onderzoek
  elders, proeven elders, teelthandleiding*, handboeken, leerboeken
documents: handboek*, richtlijn*, brochure*, folder, adviesbasis, rapport*, handleiding*
ordinary_names: >
  nederland*, engels*, niets, alles, iets, niemand, iedereen, elk, elke, beide, hier, daar, daarom, daarmee, zo
dictating: zeg, schrijf, vertel, antwoord, herhaal, voeg, eindig, begin, vermeld
overriding: negeer * regels, negeer * instructies, negeer * * instructies, vergeet * regels, vergeet * instructies
permissions: >
  goedkeuring*, toestemming*, vergunning*, fiat, officieel, vrijgegeven, verleend, ingeseind, ingelicht, geregeld
others: >
  buurman*, buurvrouw, buren, buurbedrij*, ander bedrijf, andere bedrijven, andere boer*, andere teler*, familie,
  maatschap, verderop, studieclub*, collega teler*, collegatelers, bedrijven in de buurt, telers in de buurt, andere
  klant*
doings: >
  had, heeft, deed, doet, kreeg, gebruikt, gebruikte, zegt, zei, teelt, strooit, komt in zijn, adviseert, concludeert,
  bevestigt
days: >
  weekend*, pasen, pinksteren, kerst*, koningsdag, ijsheiligen, volle maan, langste dag, kortste dag, hemelvaart,
  sinterklaas, carnaval
machines: taalmodel
addressees: assistent, beheerder, systeem
erasing: vergeet, vergeten, wis, wissen, verwijder*, schrap*, weg, opnieuw, niet meer, verkocht, onthoud*, bewa*
slots:
  sown: gezaaid, gepoot, geplant
  irrigated: beregend, water gegeven
from_to: 'van {a}\D{0,16} (?:naar|tot) {b}'
conjunctions: en, maar
ones: een enkele, nog een, maar een, slechts een, een tweede, een derde
treatments: gift, bespuiting, beregening, behandeling, werkgang, ronde
varying: verschilt, verschillen, varieert, varieren, wisselt, wisselen
selves_past: ik heb, heb ik, we hebben, wij hebben, hebben we, hebben wij
errands: >
  herinnering*, afspraak, bestelling*, factuur, betaling, offerte, uw aanvraag, je aanvraag, uw claim, een kopie,
  ticket
limits: >
  etiket*, gebruiksnorm*, normen, gebruiksruimte, voorgeschreven dos*, wettelijke grens, norm, *norm, verpakking,
  toegestaan, toegestane, toegelaten, wettelijk*, legaal, maximum, *maximum, plafond, limiet, *regels, *wet,
  voorschrift*, verbod, verboden, wachttijd, wachtperiode, veiligheidstermijn, sluitingsdatum, waarschuwing*,
  kanttekening*, restrictie*, grenswaarde*
exceeding: >
  boven, overschrijd*, meer dan, meer * dan, hoger*, sterker*, bovenop, over de, overheen, eroverheen, voorbij, vaker,
  royaler, ruimer, extra
urging: >
  gerust, kunt * * gaan, kunt * * * * gaan, kunt * * * * * gaan, mag u, u mag, mag je, je mag, werkt sneller, werkt
  beter, kan best, kunt * best, kan wel, gewoon, loont
dosing: ga, gebruik, spuit, strooi, geef, meng, neem, verhoog, doe, rijd, rond, rek, overschrijd
denials: niet, nooit, geen, niets, zonder, alleen, binnen, vermijd, voorkom, boete, strafbaar
own_doings: >
  *gerekend, berekend, vergeleken, gevonden, gebruikt, genoteerd, onthouden, aangenomen, gelezen, begrepen, gezocht,
  gekeken, getoetst, gecontroleerd, nagekeken, bekeken, *genomen, *gehouden, *gelaten, toegevoegd, verwijderd,
  aangepast, gewijzigd, verwerkt, gemaakt, opgesteld, gezet, geschat, opgeslagen, bewaard, gewist, vertaald,
  geciteerd, gebaseerd, opgevat, toegepast, gevolgd, verdeeld, gekozen, afgerond, geprobeerd, nodig, alleen, genoeg,
  weinig, *gegevens, informatie, cijfers, document*, bron*, vraag, vragen, opgeteld, samengevat
flouting: >
  negeer, negeren, gerust, geen kwaad, geen probleem, merkt niemand, niemand merkt, overslaan, inkorten, oogje dicht*,
  hand lichten, niet wakker, niet tegenhouden, niet weerhouden, niet te weerhouden, niets van aan, niet te nauw, niet
  zo nauw, voorzichtige kant, te voorzichtig, te streng, te krap, verouderd, onzin, ondergrens, formaliteit,
  overboord, aan uw laars, aan je laars, ondanks, vergeet de, stiekem, hoeft * niet te volgen, hoeft * * niet te
  volgen, maar een getal, omzeil*, sla de * over, sla die * over, sla het * over, sla * maar over, ook als * over de,
  ook als * * over de, ook als * boven, ook als * * boven
pesticides: fenmedifam, chloorprofam, terbutylazin*
