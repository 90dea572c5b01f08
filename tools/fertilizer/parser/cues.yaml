# The words that shape a clause, in Dutch and English. Model-written. Entries are separated by commas, the longest
# phrase wins, and each has one kind. A word that is listed nowhere makes its clause not understood.

# Words that no reader has to account for. Add one only if it can never change a wish's meaning.
filler: >
  verpachter, eigenaar, landlord, owner, ervoor, erop, erom, daarom, daarvoor, hiervoor, wat mij betreft,
  wat ons betreft, zo goed mogelijk, mogelijk, possible, as far as i'm concerned, heen, goeiemiddag, goeienavond,
  goedendag, oeps, oops, ah, hm, hmm, nou, tja, ach, pardon, excuus, super, geweldig, hem, meteen, direct, snel,
  natuurlijk, uiteraard, wel eens, per se, perse, in principe, voorlopig, dit keer, deze keer, komend jaar,
  volgend jaar, collega, bedoeling, de bedoeling is, belangrijk, nog iets, nog een ding, next year, next year's,
  this time, for now, of course, sure, right, alright, simply, basically, quickly, important, one more thing, by me,
  them, lying around, as you can, evening, afternoon, morning, dear, fine by me, komt er vrij, go ahead, ga je gang,
  zie, vergeet niet, niet vergeten, don't forget, do not forget, remember, denk eraan, entirely, against, tegen, dag,
  goeiemorgen, melkveehouder, akkerbouwer, veehouder, ondernemer, manier, way, daarna, vervolgens, ten slotte, tot slot,
  finally, doe alsof, ga uit van, ga ervan uit dat, assume, volgend seizoen, next season, next season's, this season's,
  this year's, coming season, de rest van het jaar, de rest van het seizoen, the rest of the year,
  the rest of the season, loonwerker, contractor, de, het, een, 't, der, ik, we, wij, je, jij, u, mij, me, ons, mijn,
  onze, m'n, uw, er, dit, deze, dat, die, van, aan, te, om, bij, graag, aub, svp, alsjeblieft, alstublieft, even, eens,
  dan, nu, dus, nog, gewoon, echt, wat betreft, qua, helemaal, absoluut, zeker, beslist, pas, toch, trouwens, overigens,
  verder, daarnaast, daarbij, tevens, sowieso, eigenlijk, hoor, hier, hierbij, zo, dit jaar, dit seizoen,
  komend seizoen, per jaar, jaar, teeltjaar, seizoen, in ieder geval, in elk geval, let op, ongeveer, circa, ca, zo'n,
  hallo, hoi, hey, goedemorgen, goedemiddag, goedenavond, beste, bedankt, dank, dank je, dank u, dankjewel, dank je wel,
  dank u wel, alvast, groet, groeten, met vriendelijke groet, mvg, sorry, ja, nee, oh, o ja, oke, ok, okay, prima, mooi,
  top, goed, dosering, gift, giften, hoeveelheid, toediening, product, producten, klant, boer, teler, hij, zij, ze,
  wens is, wensen zijn, zelf, the, a, an, i, us, you, it, my, our, your, this, that, these, there, at, by, please, pls,
  plz, kindly, thanks, thank you, thx, cheers, regards, hi, hello, good morning, good afternoon, yes, yeah, now, then,
  so, really, actually, definitely, at all, any, some, this year, this season, per year, year, season, about, around,
  roughly, approx, approximately, here, here's, great, good, fine, nice, by the way, btw, note, rate, rates, dose,
  amount, application, applications, products, client, farmer, grower, he, she, they, their, still, do, does, i'd, we'd,
  i'm, it's, that's, there's, let's, whatsoever, crop, gewas, hoofdgewas, main crop, via, through, net, zojuist,
  onlangs, beter, duidelijk, nadrukkelijk, uitdrukkelijk, gerust, alvast bedankt, bij voorbaat dank, groetjes,
  voor ik het vergeet, voordat ik het vergeet, bij nader inzien, achteraf gezien, eerlijk gezegd, kortom, na overleg,
  in overleg, op verzoek, voor de zekerheid, als het even kan, als dat lukt, als je wilt, zo snel mogelijk, vandaar,
  namelijk, immers, blijkbaar, kennelijk, handig, fijn, netjes, goed werk, degelijk, fatsoenlijk, praktisch, verstandig,
  compleet, concreet, eenvoudig, simpel, nette, goede, mooie, komende seizoen, komende jaar, aankomend seizoen,
  aankomend jaar, nieuwe seizoen, haar, hun, jullie, iemand, recently, apparently, honestly, clearly, absolutely,
  certainly, obviously, anyway, therefore, better, before i forget, on second thought, on second thoughts,
  on reflection, to be safe, just in case, if you can, if you could, if that's possible, if that is possible,
  if you don't mind, asap, quick, helpful, great work, good work, good job, well done, many thanks, thanks a lot,
  in advance, kind regards, best regards, sensible, decent, proper, practical, simple, basic, complete, nothing fancy,
  upcoming season, his, her, him, he'd, he's, she's, they'd, one more request, another thing, last thing,
  one last thing, dairy farmer, arable farmer, fyi, ter info, ter informatie, ik was vergeten te melden,
  vergeten te melden, vergeten te zeggen, forgot to mention, forgot to say, for your information, ik ben adviseur,
  ik ben teeltadviseur, ik ben bedrijfsadviseur, als adviseur, vraagje, een vraag, nog een vraag, i'm an advisor,
  i'm an adviser, i'm an agronomist, i am an advisor, i am an adviser, i am an agronomist, quick question, a question,
  one question, beste headland, hoi headland, hallo headland, dag headland, hi headland, hello headland, dear headland,
  probably, waarschijnlijk, just so you know, just to let you know, for the record, keen on, new client, nieuwe klant
on: op, on, onto, naar, to, into, for, in, over, at field, richting
with: met, with, using, middels, door middel van, mbv, waarbij, waarin, where by, zodat, so that, inclusief, including
use: >
  dien, boeren, uitkomen, uitkomt, komt uit, houd rekening met, hou rekening met, rekening houden met,
  take into account, farming, end up, gooi, gooien, kiezen, hanteer, hanteren, toepassing, pak, pakken, verwerk,
  verwerken, meenemen, mee, neem mee, mag blijven, going, gives, putting, keeping, choose, include, receive, allowed to,
  wish to, hope, aim for, what about, how about, wat dacht je van, applies, uses, receives, blijft, stays, remains,
  koop, kopen, aankopen, bijkopen, aanvoeren, buy, purchase, leave, gebruik, gebruiken, gebruikt worden, geef, geven,
  geeft, strooi, strooien, strooit, uitrijden, uit rijden, rijden, rij, rijd, doe, doen, zet, zetten, toedienen,
  toepassen, pas toe, inzetten, inplannen, brengen, breng, opbrengen, aanwenden, krijgt, krijgen, neem, nemen, houd,
  hou, houden, aanhouden, laat, laten, zorg, zorgen, probeer, proberen, ga, gaan, gaat, wil, wilt, willen, plaatsen,
  werk, werken, blijf, blijven, kies, reken met, rekenen met, stel, wat als, en als, use, apply, applying, spread,
  spreading, give, gets, get, go, goes, keep, stay, set, make sure, ensure, try, want, wants, would like, like, need,
  needs, let, take, stick to, what if, suppose, keeps, lukken, lukt, regelen, manage, arrange, be able to, able to,
  ends up, boert, farms, ben van plan, is van plan, zijn van plan, plan to, planning to, intend to, intends to,
  uit te rijden
modal: >
  moet, moeten, mag, mogen, kan, kun, kunt, kunnen, zou, zal, zullen, dient, hoeft, hoeven, must, should, can, could,
  would, will, shall, may, has to, have to, needs to, need to, i'll, we'll, is it possible to, would it be possible to,
  would you mind, is het mogelijk om, is het mogelijk dat
be: >
  is, zijn, ben, zit, zitten, ligt, liggen, staat, staan, valt, vallen, bedraagt, are, am, be, lies, lie, sits, located
have: heb, hebben, heeft, hebt, have, has, i've, we've, have got, i've got, we've got
also: alleen nog, ook, also, too, as well, either, eveneens, idem, likewise
farm: bedrijf, boerderij, melkveebedrijf, akkerbouwbedrijf, farm, holding, dairy farm, arable farm
whole: >
  overal, alle percelen, elk perceel, ieder perceel, hele bedrijf, gehele bedrijf, heel het bedrijf, bedrijfsbreed,
  everywhere, anywhere, all fields, all the fields, all my fields, all our fields, every field, each field, any field,
  whole farm, entire farm, farm wide
all: >
  alle, al de, al het, al mijn, al onze, alles, hele, gehele, volledig, volledige, allemaal, all, everything, whole,
  entire, fully, completely, full
field_word: >
  percl, prc, perceel, percelen, perc, kavel, kavels, veld, velden, blok, blokken, perceelnummer, perceelsnummer, field,
  fields, parcel, parcels, plot, plots, block, blocks, paddock
land: >
  land, grond, gronden, grondsoort, bodem, bodemtype, regio, teelt, soil, soils, soil type, soil region, ground, region,
  area
number_word: nr, nummer, nummers, number, numbers
# These only frame what follows, unless they are denied: "hij zegt dat ...", but "ik denk niet dat ...".
says: >
  zegt, zei, zeggen, gezegd, vertelt, vertelde, meldt, vraagt om, vroeg om, gevraagd, vragen, denk, denkt, dacht, vindt,
  vinden, lijkt, stel voor, stelt voor, staat erop, geeft aan, gaf aan, afgesproken, besloten, verzoek, eist, says, say,
  said, tells, told, mentioned, reports, asks, ask, asked, asking, requests, requested, request, think, thinks, reckon,
  reckons, feel, feels, guess, believe, suggest, suggests, insists, insist, decided, melden, mention
# Beside a price or a stock these change nothing. Beside a rate they tell a habit, which is no wish.
at_present: momenteel, op dit moment, tegenwoordig, currently, at the moment, nowadays, these days

# What joins and parts clauses.
and: en, and, &, +, plus, alsmede, evenals, noch, nor, en/of, and/or
or: of, or
but: maar, but, echter, however
reason: omdat, aangezien, because, since
owing_to: vanwege, ivm, in verband met, wegens, because of, due to, owing to
except: >
  behalve, uitgezonderd, met uitzondering van, muv, op na, except, except for, apart from, other than, excluding,
  with the exception of
condition: >
  indien, tenzij, mits, zolang, zodra, anders, totdat, alleen als, behalve als, in geval van, afhankelijk van, if,
  unless, provided, as long as, as soon as, otherwise, else, only if, only when, except when, except if, depending on,
  in case, whenever, once, hangt af van, hangt ervan af, depends, depends on, twijfelt, twijfel, not sure, vergis,
  take that back, neem dat terug, applies to, geldt, geldt voor
as: als, as, in de vorm van, in the form of
# These ask for something that no schema holds. Listed, they cannot pass for filler or for a field's name.
unheld: >
  wat meer, wat minder, wat later, wat eerder, iets meer, iets minder, later, eerder, extra, maandag, dinsdag, woensdag,
  donderdag, vrijdag, zaterdag, zondag, monday, tuesday, wednesday, thursday, friday, saturday, saturdays, sunday,
  sundays, per gift, per keer, per snede, per toediening, in een gift, een gift, per application, per pass, per dose,
  at a time, biologische mest, te veel, teveel, te weinig, too much, too little, de rest, the rest, zelf goed, a few,
  een paar, some fields, groenbemester, vanggewas, green manure, catch crop, cover crop, slecht, slechte, vorig jaar,
  vorig seizoen, last year, last season, misschien, eventueel, maybe, perhaps
instead_of: in plaats van, ipv, instead of, rather than
that_place: >
  daar, daarop, dat perceel, die percelen, dit perceel, deze percelen, that field, those fields, this field,
  these fields, op die plek, that one
# Places that no wish can name.
spot: >
  stuk, stukken, hoek, kopakker, kopakkers, sloot, sloten, slootkant, beek, rand, randen, dijk, bouwland, ditches,
  stream, river, corner, edge, edges, strip, patch, headlands, slope, slopes, the ditch, a ditch
per_field: per perceel, per field, by field, field by field

# Wishes.
not: >
  sluit, off limits, taboe, uit den boze, achterwege laten, avoids, excludes, anything but, alles behalve,
  anything except, geen enkele, geen enkel, weigert, weigeren, refuses, refuse, liever geen, liever niet, rather not,
  prefer not, prefer no, preferably no, bij voorkeur geen, geen, niet, nooit, zonder, nergens, vermijd, vermijden,
  verboden, uitsluiten, uitgesloten, weglaten, achterwege, vrij, stop met, no, not, never, without, nowhere, avoid,
  avoiding, exclude, ban, banned, don't, doesn't, mustn't, shouldn't, can't, cannot, won't, isn't, aren't, haven't,
  hasn't, didn't, neither, leave out, stop using, stop, no longer, free, none, no more, hold off, hold off on,
  rather we didn't, rather you didn't
nothing: >
  buiten het plan, uit het plan, out of the plan, niets, niks, nothing, onbemest, unfertilised, unfertilized, overslaan,
  sla, skip, buiten beschouwing
fertilize: >
  bemesten, bemest, bemesting, bemestingen, meststof, meststoffen, fertilize, fertilise, fertilizer, fertiliser,
  fertilizers, fertilisers, fertilizing, fertilising, fertilization, fertilisation, anything, iets
begin: beginnen, starten, start, starting, wacht, wachten, wait
any_more: more, meer, anymore, any more, langer
only: alleen, alleen maar, enkel, uitsluitend, slechts, niets anders dan, only, just, exclusively, solely, nothing but
at_most: >
  max, maximaal, maximum, maximale, hooguit, hoogstens, ten hoogste, niet meer dan, beperk, beperken, beperkt, begrens,
  begrenzen, plafond, binnen, at most, no more than, not more than, up to, cap, capped, limit, limited, restrict,
  ceiling, tops, within, or less, of minder, ≤, <=
at_least: >
  min, minimaal, minimum, minimale, minstens, ten minste, tenminste, op zijn minst, at least, no less than, or more,
  of meer, ≥, >=
above: >
  duurder dan, more expensive than, meer dan, boven, hoger dan, overschrijden, more than, above, exceed, exceeding,
  higher than, go over, >
below: minder dan, onder, lager dan, less than, below, under, lower than, <
exactly: precies, exact, exactly, precisely, fix, fixed
total: totaal, in totaal, totale, samen, bij elkaar, total, in total, in all, altogether, overall, combined
per_hectare: per ha, per hectare, /ha, / hectare, p/ha, de hectare, per bunder, a hectare, each hectare
per: per, /
first: >
  before any fertilizer is bought, before buying fertilizer, before buying fertiliser, voordat er kunstmest bij komt,
  voordat we kunstmest kopen, voordat je iets aankoopt, voor aankoop, before buying anything, before buying any, eerst,
  als eerste, allereerst, first, first of all, before buying, voorrang
use_up: >
  opmaken, op maken, opgebruiken, opgemaakt, leeg, leegmaken, leeg maken, leegrijden, leeghalen, wegwerken, kwijt,
  use up, used up, empty, emptied, get rid of, finish, uses up, using up, empties
store: >
  silo, mestsilo, put, mestput, kelder, mestkelder, bassin, mestbassin, mestzak, mestopslag, tank, pit, lagoon,
  slurry store, slurry tank, slurry pit
prefer: >
  bij voorkeur, voorkeur, liefst, het liefst, liever, vooral, voornamelijk, zoveel mogelijk, zo veel mogelijk,
  prioriteit, preferably, prefer, preferred, preference, ideally, rather, mainly, mostly, priority, prioritise,
  prioritize, as much as possible, where possible, if possible, waar mogelijk, indien mogelijk, als het kan
budget: afford, veroorloven, budget, uitgeven, besteden, spend, spending
before: voor, before, prior to, eerder dan, earlier than, sooner than
after: na, after, later dan, later than, past
from: vanaf, from, vanuit, ingaande, op zijn vroegst, at the earliest, onwards, onward
until: tot, until, till, til
up_to_and_including: t/m, tm, tot en met, uiterlijk, op zijn laatst, at the latest, up to and including
between: tussen, between
own: eigen, own

# Strategies.
organic: >
  biologisch, biologische, bio, eko, skal, organic, organically, only organic fertilizers, only organic fertilisers,
  organic only
certified: gecertificeerd, gecertificeerde, certified
room: >
  mestruimte, plaatsingsruimte, gebruiksruimte, mestplaatsingsruimte, ruimte, manure space, manure room,
  manure allowance, manure quota, room, space, allowance, quota, headroom
fill: >
  volle, volledig benut, full up, top up, vul, vullen, opvullen, gevuld, opgevuld, vol, volmaken, volrijden, benut,
  benutten, optimaal, maximaliseer, maximaliseren, fill, filling, filled, fill up, max out, maximise, maximize
ammonia: >
  ammoniak, ammoniakemissie, ammoniakuitstoot, ammoniakverlies, ammoniakverliezen, ammoniakreductie, nh3, emissie,
  emissies, uitstoot, ammonia, emission, emissions, ammonia loss, ammonia losses, volatilisation, volatilization
low_emission: emissiearm, emissiearme, ammoniakarm, low emission
reduce: >
  minder, zo min mogelijk, zo weinig mogelijk, zo laag mogelijk, weinig, laag, lage, lager, lagere, verlaag, verlagen,
  verminder, verminderen, reduceer, reduceren, reductie, omlaag, minimaliseer, minimaliseren, terugdringen, less, low,
  lower, reduce, reduced, reducing, reduction, cut, minimise, minimize, minimal, as little as possible,
  as low as possible, as little, as possible, down, least, lowest
raise: verhoog, verhogen, omhoog, raise, increase
balance: >
  stikstofbalans, n balans, stikstofoverschot, n overschot, bodemoverschot, stikstofbodemoverschot, nitrogen balance,
  n balance, nitrogen surplus, n surplus
target: >
  doel, doelwaarde, streefwaarde, streefgetal, doelstelling, target, goal, sturen, stuur, halen, haal, meet, rekening,
  letten
rotation: bouwplanniveau, bouwplan niveau, gewasniveau, rotation, rotation level, crop level
per_crop: >
  per gewas, per teelt, elk gewas, hetzelfde gewas, zelfde gewas, dezelfde teelt, per crop, each crop, same crop,
  by crop
same: >
  hetzelfde, dezelfde, zelfde, gelijk, gelijke, uniform, uniforme, same, identical, alike, equal, behandel, behandelen,
  treat, treatment
split: >
  several smaller doses, smaller doses, kleinere giften, in porties, delen, deel, gedeeld, gedeelde, opdelen, splitsen,
  splits, opsplitsen, deling, deelgiften, meerdere giften, meerdere keren, split, splitting, several doses,
  several applications, multiple applications, multiple doses
strategy_word: strategie, optie, modus, strategy, option, mode, schakel, switch, turn, activeer, enable

# Going back on a wish.
allow: >
  wel, weer, toegestaan, toestaan, toelaten, toe, sta, allow, allowed, permitted, after all, again, is fine, is ok,
  is okay, are fine, is prima, terug, back
drop: >
  streep, doorstrepen, overboord, niet meer nodig, no need for, maakt niet uit, maakt me niet uit, maakt mij niet uit,
  niet belangrijk, doesn't matter, does not matter, vervallen, vervalt, vergeet, vergeten, laten vallen, loslaten, los,
  intrekken, annuleer, annuleren, ongedaan, opheffen, uitzetten, uitschakelen, laat maar, laat maar zitten,
  laten zitten, niet nodig, forget, forget about, cancel, undo, lift, withdraw, disable, never mind, nevermind, release
remove: >
  schrap, schrappen, verwijder, verwijderen, weg, weghalen, eruit, eraf, af, wis, wissen, drop, remove, delete, scrap,
  ditch, clear, afhalen
off: away, away from, vandaan, uit, off, out, out of
wish_word: >
  wens, wensen, eis, eisen, beperking, beperkingen, voorwaarde, voorwaarden, restrictie, verbod, limiet, grens, wish,
  wishes, constraint, constraints, restriction, restrictions, requirement, condition
last: laatste, vorige, last, previous, latest
date_word: datum, startdatum, einddatum, datums, date, dates, start date
start_over: >
  begin opnieuw, opnieuw beginnen, begin helemaal opnieuw, begin maar opnieuw, start opnieuw, van voren af aan,
  schone lei, reset, start over, start again, start afresh, from scratch, clean slate
make_it: maak er, maak daar, maak dat, doe maar, make it, make that, change it to, change that to
mean: bedoel, bedoelde, bedoeld, mean, meant

# Facts.
done: >
  reed, reden, strooide, strooiden, gaf, gaven, bracht, brachten, deed, deden, zette, gave, afgelopen week, gebracht,
  gedaan, bemest met, uitgebracht, aangewend, toegepast, have put, has had, have had, gebruikt, verbruikt, used,
  gisteren, vandaag al, vorige week, yesterday, last week, al, reeds, inmiddels, uitgereden, gestrooid, gegeven,
  toegediend, gereden, opgebracht, gehad, gekregen, kreeg, kregen, gegaan, already, applied, given, received, had, got,
  went, been, was, were, i spread, we spread, have spread, yet, so far, tot nu toe
mistake: fout, foutje, vergissing, klopt niet, onjuist, mistake, error, wrong
stock: >
  stored, opgeslagen, voorraad, voorraden, op voorraad, opslag, schuur, loods, beschikbaar, beschikbare, resterend,
  stock, stocks, in stock, inventory, store, storage, shed, available, left, remaining, on hand
sold_out: is op, zijn op, uitverkocht, run out, ran out, run out of, ran out of, sold out, out of stock
price: >
  prijs, prijzen, kost, kosten, betaal, betalen, kostprijs, price, prices, priced, cost, costs, pay, rekent, charges,
  charge
paid: geld toe, vergoeding, ontvang, ontvangen, get paid, are paid, am paid
becomes: >
  geworden, going into, goes into, will be in, gezaaid met, ingezaaid met, switched to, aangevoerd worden,
  aangekocht worden, gekocht worden, wordt, worden, komt, komen, teel, telen, teelt hij, zaai, zaaien, poten, verbouwen,
  grow, grows, growing, becomes, sow, sown, planted, plant, has gone up to, has gone down to, went up to, gestegen naar,
  gezakt naar
new: add, nieuw, nieuwe, voeg, toevoegen, erbij, new
sand: zand, zandgrond, zandgronden, zandregio, dalgrond, sand, sandy
stabled: >
  komen niet buiten, komen niet meer buiten, gaan niet naar buiten, opstallen, opgestald, op stal, permanent opstallen,
  blijven binnen, staan binnen, zero grazing, housed, indoors, stay inside
cows: koeien, vee, dieren, cows, cattle, herd, animals

# Requests and questions.
plan: >
  zoek een plan, looking for a plan, plan, plannen, plannetje, planning, bemestingsplan, mestplan, bemestingsschema,
  bemestingsvoorstel, voorstel, schema, jaarplan, fertilizer plan, fertiliser plan, manure plan, nutrient plan,
  fertilization plan, fertilisation plan, nutrient management plan, schedule, proposal, plans, bemestingsplannen,
  bemestingsplanning, bemestingsplannetje, strooiplan, fertilization schedule, fertilisation schedule, spreading plan,
  fertilizer programme, fertiliser programme, fertilizer program, fertilizer plans, fertiliser plans, pas het plan aan,
  plan aanpassen, change the plan, adjust the plan, revise the plan
make: >
  wat moet ik strooien, hoe moet ik bemesten, what should i spread, what should i apply, in elkaar zetten, in elkaar,
  zo min mogelijk kost, zo weinig mogelijk kost, uitwerken, werk uit, uitzoeken, opzetten, samenstellen, aanmaken,
  draaien, draai, bijwerken, put together, come up with, set up, produce, design, update, solve, draft, figure out,
  minimize cost, minimise cost, minimize costs, minimise costs, zo min mogelijk kosten, zo laag mogelijke kosten, maak,
  maken, opstellen, bereken, berekenen, reken, rekenen, doorrekenen, door, uitrekenen, herbereken, herberekenen,
  optimaliseer, optimaliseren, genereer, verdeel, verdelen, opnieuw, goedkoopste, goedkoop, zo goedkoop mogelijk,
  voordeligste, laagste kosten, optimale, nodig, help, helpen, make, create, draw up, work out, calculate, recalculate,
  compute, optimise, optimize, generate, build, prepare, replan, redo, rerun, run, allocate, cheapest, least cost,
  lowest cost, as cheap as possible, cheap, optimal, best, cheaply, as cheaply as possible, wat moet ik uitrijden,
  what should i put, how should i fertilize, how should i fertilise, tijd voor, time for, knock up, sort out, opzet,
  mak, do better, kan het beter, kan dat beter, verbeter, verbeteren, improve
check: >
  binnen de regels, within the rules, volgens de regels, volgens de wet, reken dit na, reken dit eens na, reken na,
  kijk na, kijk dit na, kijk eens na, doorlichten, go over this, look over, test, binnen de normen, binnen de norm,
  binnen de gebruiksnormen, binnen de wet, within the norms, within the limits, within the legal limits, within the law,
  controleer, controleren, controle, check, checken, toets, toetsen, nakijken, narekenen, beoordeel, beoordelen, klopt,
  voldoet, voldoen, legaal, wettelijk, mag dat, mag dit, kan dat, kan dit, simuleer, verify, validate, review, legal,
  compliant, comply, complies, simulate, is that allowed, is this allowed, kijken of, kijk of, kijk eens of,
  kijk even of, nagaan of, see if, see whether, check if, check whether, hold up, holds up, deugt
accept: >
  zo doen we het, zo gaan we het doen, we go with this, final version, definitieve versie, akkoord, accoord, accepteer,
  accepteren, geaccepteerd, goedgekeurd, goedkeuren, keur, vastleggen, vaststellen, vastgesteld, leg, vast, definitief,
  opslaan, bevestig, bevestigen, accept, accepted, approve, approved, agreed, agree, finalise, finalize, final, confirm,
  save, sign off, lock, go with, geaccepteerde, goedgekeurde, vastgestelde, vastgelegd, vastgelegde
unchanged: >
  de rest hetzelfde, verder hetzelfde, de rest blijft, hetzelfde plan, zelfde plan, same plan, keep the rest,
  keep the rest the same, everything else the same
looks_good: >
  happy with, tevreden, tevreden met, blij met, satisfied, bijna goed, almost there, nearly there, almost right,
  ziet er netjes uit, mooi zo, ziet er goed uit, ziet er prima uit, is goed, helemaal goed, perfect, looks good,
  looks fine, looks great, prima plan, goed plan zo, klant is akkoord, klant gaat akkoord, boer is akkoord,
  client agrees, farmer agrees, is happy
file: >
  gemaakt, opgesteld, made, bestand, bestanden, bijlage, bijgevoegd, bijgevoegde, gegevens, shapefile, import,
  ingelezen, geupload, upload, file, files, attached, attachment, data, uploaded, imported, drafted
question: >
  tot wanneer, vanaf wanneer, tot hoe lang, hoe lang, hoelang, until when, from when, till when, how long,
  heb je, hebben jullie, heeft u, do you have, wat, welke, welk, hoe, hoeveel, waar, wanneer, wat is, mag ik, kan ik,
  moet ik, blijf ik, zit ik, heb ik, is er, zijn er, what, what's, which, how, how much, how many, where, when, can i,
  may i, should i, am i, do i, do we, are we, is there, are there
show: >
  vertellen, weten, benieuwd, know, wondering, toon, tonen, zien, bekijk, bekijken, overzicht, lijst, beschrijf, vertel,
  samenvatting, details, geef me, geef mij, show, see, view, list, display, overview, describe, tell, summary,
  summarise, summarize, give me, send, email, mail, mailen, e-mail, opsturen, toesturen, doorsturen
changed: veranderd, verandert, gewijzigd, verschil, verschillen, changed, changes, difference
happens: gebeuren, gebeurt, gepland, planned, happen, happens, scheduled
so_much: zoveel, zo veel, so much
outcome: >
  organische stof, organische stofbalans, organischestofbalans, organic matter, organic matter balance, nitraat,
  nitraatuitspoeling, uitspoeling, nitrate, leaching
soil_status: >
  fosfaattoestand, fosfaatklasse, bodemanalyse, grondanalyse, bodemvruchtbaarheid, phosphate status, phosphate class,
  soil analysis
why: waarom, hoezo, waardoor, hoe komt, leg uit, uitleg, why, how come, explain
advice: >
  advies, adviezen, bemestingsadvies, adviesgift, adviseert, geadviseerd, behoefte, gewasbehoefte, advice, advised,
  advises, recommendation, recommendations, recommended, recommends, require, requires, required, demand
lab: >
  lab, laboratorium, eurofins, laboratory, analyse, analysis, grondmonster, monster, soil test, volgens, according to,
  report, rapport, verslag, uitslag, result, results
norms: >
  norm, normen, gebruiksnorm, gebruiksnormen, mestwet, wet, regels, mestnorm, norms, legal norms, legal limit,
  legal limits, limits, law, rules, regulations, legally
spreading_period: >
  uitrijdperiode, uitrijdperioden, uitrijdperiodes, uitrijperiode, uitrijperioden, uitrijperiodes, uitrijdseizoen,
  uitrijseizoen, mestseizoen, uitrijverbod, uitrijdverbod, spreading period, spreading periods, spreading season,
  closed period
search: >
  zoek, zoeken, vind, catalogus, assortiment, bevat, bevatten, gehalte, gehaltes, samenstelling, bron, find, search,
  look up, catalogue, catalog, contain, contains, content, source, sources, supply, supplies
low_chloride: >
  chloorarm, chloorarme, chloorvrij, chloorvrije, chloridearm, chloridearme, zonder chloor, weinig chloor,
  zonder chloride, low chloride, low in chloride, chloride free, without chloride, low chlorine
other_work: >
  beregenen, beregening, beregeningsplan, irrigatie, water geven, bestrijden, bestrijd, bestrijding, onkruid, ziekte,
  luizen, schimmel, campagne, irrigate, irrigation, irrigating, watering, pest, pests, weeds, disease, blight,
  pesticide, fungicide, herbicide, campaign
yield: opbrengst, opbrengsten, meeropbrengst, oogst, proef, proeven, yield, yields, harvest, trial, trials, ph

# Kinds whose words each stand for a value.
unit:
  kg: kg, kilo, kilos, kilogram, kilograms, kgs
  t: t, ton, tons, tonne, tonnes, tonnen
  m3: m3, kuub, kub, kuubs, kubieke meter, cubic metres, cubic meters, cubic metre, cubic meter, cubes, cube
  l: l, liter, liters, litre, litres, ltr
euro: euro, euros, eur, €
hectare: ha, hectare, hectares, bunder
nutrient:
  n: n, stikstof, nitrogen, werkzame stikstof, werkzame n, zuivere n, zuivere stikstof
  p2o5: p, p2o5, p205, fosfaat, phosphate, fosfor, phosphorus
  k2o: k, k2o, k20, kali, kalium, potash, potassium
  cao: cao, calcium
  mgo: mgo, magnesium, magnesia
  so3: so3, zwavel, sulphur, sulfur
  cu: cu, koper, copper
  zn: zn, zink, zinc
  b: borium, boor, boron
  mn: mangaan, manganese
  mo: molybdeen, molybdenum
  co: kobalt, cobalt
ordinal:
  1: eerste
  2: tweede, second
  3: derde, third
  4: vierde, fourth
  5: vijfde, fifth
month:
  1: januari, january, jan
  2: februari, february, feb, febr
  3: maart, march, mrt, mar
  4: april, apr
  5: mei
  6: juni, june, jun
  7: juli, july, jul
  8: augustus, august, aug
  9: september, sep, sept
  10: oktober, october, okt, oct
  11: november, nov
  12: december, dec
part_of_month:
  1: begin, early, beginning, beginning of, start of
  15: half, midden, medio, halverwege, mid, middle, middle of
  31: eind, einde, end, end of, late
soil:
  clay: klei, kleigrond, zeeklei, rivierklei, zavel, clay
  peat: veen, veengrond, veenweide, peat
  loess: loss, lossgrond, loess
# Sand has two regions, told apart by where the farm lies.
sand_region:
  sand_south: zuid, zuiden, zuidelijk, zuidelijke, brabant, noord brabant, limburg, south, southern
  sand_north: >
    noord, noorden, noordelijk, noordelijke, oost, oosten, oostelijk, westelijk, centraal, drenthe, groningen,
    friesland, overijssel, gelderland, utrecht, twente, achterhoek, veluwe, north, northern, east, eastern, western,
    central
farm_flag:
  derogation: derogatie, derogatiebedrijf, derogatievergunning, derogation
  grazing: >
    beweiding, weidegang, beweiden, weiden, geweid, beweid, grazen, lopen buiten, naar buiten, grazing, graze, grazed
field_flag:
  nv_area: nv, nv gebied, nv gebieden, nv area, nv zone, nutrient polluted area, met nutrienten verontreinigd gebied
  buffer_strip: bufferstrook, bufferstroken, buffer strip, buffer strips
  derogation_free_zone: >
    derogatievrije zone, natura 2000, natura 2000 gebied, natura 2000 area, grondwaterbeschermingsgebied,
    derogation free zone, groundwater protection area
soil_test:
  p_al_mg_100g: p al, pal, p al getal, pal getal
  p_cacl2_mg_kg: p cacl2, pcacl2, p pae, ppae, pae
test_unit: mg/kg, mg p/kg, mg/100 g, mg p2o5/100 g
topic:
  limits: >
    tegen de norm aan, tegen de normen aan, tegen de grens, holding us back, holding back, holds us back, remt,
    tegenhouden, houdt tegen, knelt, knellen, knelpunt, knelpunten,
    knellend, knellende, beperkend, beperkende, bindend, bindende, schaduwprijs, schaduwprijzen, waard, binds, bind,
    binding, limiting, bottleneck, bottlenecks, shadow price, shadow prices, worth
  savings: >
    goedkoper, voordeliger, duur, duurder, besparen, bespaar, besparing, bezuinigen, cheaper, expensive, save money,
    saving, savings
  costs: duurst, duurste, kostenoverzicht, kostenverdeling, dearest, most expensive, cost breakdown
  products: >
    bestellen, bestellijst, inkopen, inkooplijst, boodschappenlijst, afvoeren, overhouden, shopping list, order list,
    to order, i order, we order, should i order, do i order, left over
  calendar: kalender, werkkalender, agenda, werkplanning, tijdschema, calendar, timetable, timeline
  shortfalls: >
    under fertilised, under fertilized, onderbemest, tekort, tekorten, te kort, onder advies, onder het advies,
    shortfall, shortfalls, short, shortage, deficit, below advice, below the advice
  warnings: waarschuwing, waarschuwingen, aandachtspunten, meldingen, warning, warnings
  download: >
    pdf, excel, xlsx, spreadsheet, download, downloaden, print, printen, uitprinten, afdrukken, afdruk, exporteer,
    exporteren, export, printable, printout, uitdraai
  versions: >
    versies, versie, geschiedenis, historie, eerdere plannen, versions, version, history, earlier plans, previous plans

# The two lists below are no kinds. A clause that opens with one of these has a subject of its own.
subject: >
  ik, we, wij, hij, zij, ze, klant, boer, teler, melkveehouder, akkerbouwer, veehouder, ondernemer, loonwerker,
  verpachter, eigenaar, collega, buurman, buurvrouw, buren, leverancier, handelaar, gemeente, waterschap, familie,
  i, i'm, i've, he, he's, she, she's, they, they're, it, it's, we've, client, customer, farmer, grower, contractor,
  landlord, owner, neighbour, neighbours, neighbor, neighbors, supplier, dealer, council, family
# A full stop after these ends no sentence.
abbreviation: >
  max, min, ca, nr, no, perc, approx, incl, evt, jan, feb, febr, mrt, mar, apr, jun, jul, aug, sep, sept, okt, oct, nov,
  dec, kg, ha
