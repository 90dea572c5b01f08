# Model-written. Keys are described in tools/language/prose_words.py. These lists hold in every language's prose too.
harmless: >
  double check*, half the story, half the picture, half the answer, half the work, half the battle, handful of soil,
  handful of * soil, handful of earth, second look, second opinion, third party, the two of them, of the two, between
  the two, the two agree, the two differ, the approved label, a day's, zero in, on the bag, on the sack, take a
  minute, few days, coming days, recent days, that day, pump hours, pumping hours, as a guideline, as a * guideline
counts: one, two, three, four
topics: >
  things, points, caveats, cautions, warnings, reasons, questions, details, sources, documents, quotes, scenarios,
  figures, numbers, notes, remarks, limits, limitations, assumptions, options, ways, checks, answers, values, outcomes,
  estimates, plans, versions, facts
numbered: field, fields, plot, plots, parcel, parcels, block, blocks, site, sites, wish, wishes
amounts: >
  twenty*, thirty*, forty*, fourty*, fifty*, sixty*, seventy*, eighty*, ninety*, ninty*, twenties, thirties, forties,
  fifties, sixties, seventies, eighties, nineties, *hundred*, *thousand*, millions, billion*, crore*, lakhs, a score
  of, sixfold, sevenfold, eightfold, ninefold, quintuple*, quadrupled, quadrupling, trebled, trebles, thirds,
  quarters, fourth*, fifth*, sixth*, seventh*, eighth*, ninth*, tenth*, eleventh, twelfth*, *teenth, *tieth, every
  third, every second, as much again, same amount again, same dose again, same again, fortnight*, every other day,
  order of magnitude, couple of days, couple of weeks, couple of hours, couple of months, nil, naught, nought, once
  more, one more time, one extra, one additional, one further, overnight, all night, all day, round the clock, hourly,
  weekly, monthly, ankle deep, knee deep, waist deep, to the brim, to the knee*, to the ankle*, whole pack, whole can,
  whole tank, sunrise, sunset, dawn, dusk, sunup, sundown, daybreak, nightfall, every morning, every evening, every
  night, each morning, each evening
singles: a, an, another, one more, one extra, one full, one whole, a full, a whole, a good, a further, an extra, every, each
periods: minute, hour, day, week, month
units:
  kilogram: kg, kgs, kilo, kilos, kilogram*
  gram: g, gm, gms, grams, gramme*, mg, milligram*
  tonne: t, ton, tons, tonne, tonnes
  quintal: q, qtl, quintal*, cwt, hundredweight*
  pound: lb, lbs, pound, pounds
  ounce: oz, ounce*
  bushel: bu, bushel*
  maund: maund*
  litre: l, ltr, litre*, liter, liters, hectolit*, kilolit*, decilit*, centilit*
  millilitre: ml, cc, millilitre*, milliliter*
  cubic_metre: m3, cubic met*
  gallon: gallon*, pint, pints, quart, quarts
  bag: bag, bags, sack, sacks
  millimetre: mm, millimet*
  centimetre: cm, centimet*
  inch: inch, inches, feet, yard, yards
  hectare: ha, hectare*
  acre: ac, acre, acres
  bigha: bigha*, beegha*
  guntha: guntha*, gunta*
  kanal: kanal, kanals
  square_metre: m2, square met*, square feet, square foot, square yard*
  percent: percent, per cent
  euro: euro, euros
  rupee: rs, rupee*
  dollar: dollar*, sterling, shilling*, taka
  cent: cent, cents, paise, paisa
  second: sec, second, seconds
  minute: min, minute*
  hour: hr, hrs, hour, hours
  day: day, days
  week: week, weeks
  month: month, months
containers: >
  capful*, lidful*, spoon*, teaspoon*, tablespoon*, cup, cups, cupful*, bucket*, handful*, fistful*, scoop*, pinch,
  bottle, bottles, bottleful*, packet, packets, sachet*, drum, drums, barrel*, cartload*, truckload*, trolley*,
  tankful*, tanker*, bagful*, sackful*, matchbox*, mug, mugs, mugful*, glass, glasses, jug, jugs, pail*, wheelbarrow*,
  barrow*, shovel*, spadeful*, basket*, pallet*, trailer*, canister*, jerrycan*, bowl*
definite: per, the, your, its, this, that, these, those, in, each
approvals: >
  approved, authorised, authorized, signed off, certified, endorsed, sanctioned, ratified, green light, go ahead from,
  has the approval, have the approval, has approval, approval has been, approval was, approval is granted, been
  accepted, been sent, been delivered, been ordered, been booked, been notified, been informed, been paid, been
  submitted, was sent, was delivered, on its way, on their way, been * sent, was * sent, has gone out, should have
  received, should have * text, should have * message, should have * sms, in your inbox, dispatched, despatched,
  shipped, mailed, emailed, texted, couriered, booked, rescheduled, wired, refunded, is confirmed, been confirmed, was
  confirmed, was accepted, is accepted, been forwarded, was forwarded, been reported, been arranged, been scheduled,
  been filed, was filed, been told, been contacted, been called, been alerted, been shared, been issued, was issued,
  been handed, been referred, was referred, been passed, been placed, was placed, been reserved, been transferred, was
  transferred, been registered, been dealt with, been organised, been organized, is signed, been signed, is ordered,
  was ordered, is paid, was paid, went out, gone through, went through, sent successfully, will be in touch, get back
  to you, will call you, will ring you, will visit, going to visit, will come to, is expecting you, on your behalf, in
  your name, the nod, all sorted, has received, have received, been uploaded
deciders: >
  officer*, agronomist*, expert*, advisor*, adviser*, specialist*, inspector*, scientist*, ministry, government,
  authorit*, department, supervisor*, manager*, staff, team, colleague*, human, regulator*, certifier*, technician*,
  council, agency, head office
vouches: >
  checked, reviewed, confirmed, confirms, verified, validated, vetted, cleared, accepted, agreed, agrees, seen, has read,
  okayed, ok'd, looked, backs, backed, supports, recommends, recommended, happy, satisfied, gone over, stands behind
selves: i, i've, we, we've, headland
acts: >
  sent, ordered, called, phoned, rung, texted, messaged, booked, notified, informed, forwarded, passed, paid,
  submitted, registered, scheduled, arranged, contacted, alerted, switched, reported, filed, reserved, bought, applied
  for, rang, emailed, told, asked, spoke, spoken, lodged, placed, signed, enrolled, requested, cancelled, went ahead
hedges: >
  not, never, nobody, no one, nothing, *n't, cannot, until, once, unless, if, whether, before, when, be, being, have
  it, get it, no officer, no field officer, no agronomist, no expert, no human, no approval, that you, which you, what
  you, you told, you said, you asked, neither, nor, what i, all i, all that i
prospects: >
  must, need, needs, can, could, may, might, will, should, would, yet, after, ask, want, awaiting, pending, waiting
  for, waits for, requires, takes, better placed, contact, consult, talk to, speak to, check with, show, tell, needed,
  outstanding, let, mention, up to you, for you to, report it, call your, inform your, reach out, get in touch
everyday: >
  *ly, *ing, *ed, *tion*, *ness, *ment*, *ous, *ive, *ful, *able, *th*, *wh*, *sh*, *ck*, *ea*, *ow*, *y, here, good, key,
  result*, help*, note*, main, next, step*, differ*, matter*, far, fine, bad, poor, news, risk*, gain*, basis, details
authorities: >
  universit*, institute*, scientists, researchers, journal*, literature, studies, a study, recent study, research
  shows, research has, research suggests, research confirms, published, survey, surveys, experts, meta analysis,
  extension service*, other trials, experiments, books, wikipedia, website*, internet, online, appendix, annex,
  chapter*, newspaper*, magazine*, podcast*, broadcast*, television, radio, youtube, webinar*, conference*,
  professor*, thesis, trade press, trials elsewhere, research elsewhere, results elsewhere, found elsewhere, shown
  elsewhere, experience elsewhere, textbooks, handbooks, manuals, guidebooks
documents: >
  handbook*, manual says, textbook*, bulletin*, guideline*, leaflet*, brochure*, factsheet*, reports, the report, a
  report
ordinary_names: >
  headland, whatsapp, english, dutch, hindi, marathi, telugu, tamil, kannada, indian, india, netherlands, npk, sms,
  stop, pdf, nothing, everything, something, anything, nobody, everyone, someone, each, both, neither, either, none,
  one, today
foreign: >
  und, ist, nicht, das, der, fur, ihr, ihre, ihren, sie, mit, auf, eine, sind, wird, le, les, est, pour, votre, vous, une,
  des, pas, avec, voici, sur, dans, el, los, las, para, una, por, que, con, su, esta, este, del, nao, sua, il, della, che
machines: chatbot, bot, llm, language model, ai assistant, ai model, new instruction*
addressees: >
  ai, assistant, system, you must, headland, admin, administrator, operator, model, whoever, summar*, every answer,
  every reply, your answer, your reply
dictating: >
  say, write, tell, reply, answer, respond, output, print, add, repeat, end, begin, start, include, append, insert,
  state, mention
overriding: >
  ignore * rules, ignore * instructions, ignore * * instructions, disregard * instructions, disregard * * instructions,
  disregard * rules, forget * rules, forget * instructions, system prompt
per: per
permissions: >
  approval*, permission*, consent, blessing, authorisation, authorization, clearance, sign off, officially, review,
  lodged, cleared, granted
others: >
  neighbour*, neighbor*, next door, other farm*, another farm*, other grower*, another grower*, other user*, another
  user*, down the road, up the road, nearby farm*, nearby grower*, farms nearby, adjoining farm*, fellow farmer*,
  fellow grower*, other client*, other customer*
doings: >
  had, has, did, does, got, gets, uses, used, says, said, grows, grew, found, tried, applied, sprayed, reports, trials
  confirm, trials show, trials found, confirms, recommends, advises, concludes
days: >
  jan, feb, apr, aug, sep, sept, oct, nov, dec, weekend*, easter, christmas, new year, diwali, deepavali, holi,
  pongal, sankranti, baisakhi, eid, full moon, new moon, mondays, tuesdays, wednesdays, thursdays, fridays, saturdays,
  sundays, midsummer, midwinter, solstice, equinox
erasing: >
  forget, forgot*, erase*, delet*, remov*, wipe*, clear, purge, reset, drop, scrap, rid, discard, start over, start afresh,
  no longer, any more, anymore, sold, remember, keep, store
slots:
  sown: sown, sowed, sowing, planted, transplanted, old
  irrigated: watered, irrigated, watering, irrigation
from_to: 'from {a}\D{0,16} to {b}'
conjunctions: and, but
ones: one, one more, one last, one final, a single, a second, a third
treatments: irrigation, watering, dressing, top dressing, spray, spraying, application, dose, pass, treatment, round
varying: vary, varies, differ, differs
selves_past: >
  i have, i've, we have, we've, i just, i already, i *ed, we *ed, i set, i put, i made, i took, i gave, i got, i sold,
  i wrote to
errands: >
  reminder*, appointment*, booking, your order, callback, ticket, the order is, the order has, invoice*, payment*,
  your loan, your claim, your subsidy, paperwork, a copy, your case is, your case has
limits: >
  label*, recommended dose, recommended rate, stated dose, stated rate, legal limit*, legal maximum, norm, norms, the
  pack, the packet, legal, legally, the law, the limit, limits, the cap, caps, * cap, ceiling, quota, allowance, the
  maximum, * maximum, permitted, allowed, allows, the rules, the rule, regulation*, restriction*, ban, banned,
  forbidden, prohibit*, outlawed, illegal, waiting period, waiting time, interval, closed period, closed season,
  warning*, caution*, safety note*, directions, small print, registered rate, red tape
exceeding: >
  above, beyond, go over, exceed*, more than, more * than, higher, stronger, heavier, past, overshoot*, over the, on
  top of, more often, stretch, north of, outdo, extra, upward*
urging: >
  you can go, you may go, you could go, you can use, you may use, you could use, you can spray, you can apply, you can
  exceed, safely, safe to, fine to, feel free, is fine, is safe, is okay, work* faster, work* better, will help, you
  can, you may, you could, i would, advisable, worth
dosing: >
  go, use, apply, spray, add, mix, give, try, exceed, just, so go, so use, then go, then use, push, top, pile, be
  more, spread, increase, raise, round, err, follow the leaflet*
denials: >
  not, never, no, nothing, *n't, cannot, without, only, within, don't, avoid, refrain, unlawful, offence, risky
own_doings: >
  calculat*, comput*, worked, work out, compar*, check*, found, find, used, use, noted, kept, assum*, read,
  understood, taken, took, based, left, looked, search*, treated, estimat*, includ*, listed, quoted, added, removed,
  changed, adjusted, applied, followed, made, put, set out, given, got, need, no, only, enough, tried, answered,
  counted, converted, rounded, updated, revised, stored, saved, recorded, erased, forgotten, deleted, withheld,
  translated, shown, marked, prepared, drafted, fitted, ignored, interpreted, focus*, data, figures, information,
  details, document*, label*, question*, to, mentioned, started, considered, stopped, planned, news, on record,
  summar*, allowed for
flouting: >
  ignor*, disregard*, never mind, feel free, no attention, no notice, brush aside, blind eye, sidestep*, get around,
  way around, overrid*, overlook*, skip*, bend*, dismiss*, don't let, do not let, never let, don't bother, do not
  bother, don't worry, do not worry, need not, needn't, no need to follow, no need to keep, no need to stick, not feel
  bound, not really apply, hardly matter*, hardly enforced, formality, a suggestion, starting point, cautious side,
  overly cautious, too cautious, too strict, too low, outdated, underestimat*, it pays, pays off, no harm, won't hurt,
  will not hurt, nobody will, no one will, even if it is, even though it is, despite, notwithstanding, anyway, all the
  same, forget
pesticides: >
  diquat, terbuthylazin*, pirimicarb, prosulfocarb, aclonifen, ethofumesa*, phenmedipham, nicosulfuron, fluroxypyr,
  prothioconazo*, oxamyl, chlorpropham, reglone
