# Model-written. Lists are comma-separated, a * stands for any letters, and the longest match wins.
# verb_last: a clause ends in its verb. drops_subject: "sprayed yesterday" is said of oneself.
# borrows_from: languages whose units, months and language names are mixed in.
# The first name of a unit is the one that readers see.
units:
  acre: acre, acres, ac, acer, acers, killa, ekad, ekar
  hectare: ha, hectare, hectares, hect
  bigha: bigha, bighas, beegha
  guntha: guntha, gunthas, gunta, guntas
  cent: cent, cents
  kanal: kanal, kanals
  nali: nali, nalis
  are: are, ares
  biswa: biswa, biswas, biswe, bissa
  marla: marla, marlas, marle
  # Units of land whose size Headland does not know.
  unsized: katha, kathas, kattha, katthas, cottah, dhur, decimal, decimals, dismil, biswansi, sarsahi, gaj, ankanam, sq ft, sqft,
    square feet, sq m, square metres, square meters, sq yards, square yards
  g: g, gm, gms, gram, grams
  kg: kg, kgs, kilo, kilos, kilogram, kilograms
  quintal: quintal, quintals, qtl
  tonne: tonne, tonnes, ton, tons
  bag: bag, bags, sack, sacks
  ml: ml, millilitre*, milliliter*, cc
  litre: litre, litres, liter, liters, l, lt, ltr, ltrs
  pump: pump, pumps, tank, tanks, sprayer, knapsack, spray pump, spray tank, sprayer tank, knapsack sprayer
plurals: {acre: acres, cent: cents, quintal: quintals, tonne: tonnes, bag: bags, litre: litres, pump: pumps}
periods:
  days: day, days
  weeks: week, weeks
  fortnights: fortnight, fortnights
  months: month, months
# Weekdays, months and the names of languages come from Babel; these keys add to them.
days:
  today: today, this morning, this evening, this afternoon, just now
  yesterday: yesterday, last night, last evening
  day_before_yesterday: day before yesterday
  tomorrow: tomorrow
months:
  september: sept
languages:
  hi-Latn: hinglish, roman hindi
bigha_kinds:
  east: east, eastern, purvanchal
  west: west, western
  pucca: pucca, pakka, pukka
  kachcha: kachcha, kacha, kaccha, kutcha, katcha
cues:
  # Who it is about.
  self: i, we, i've, we've, ive, i'm, im, we're, myself, i'm from, im from, i'm in, i'm a farmer
  own: my, our, mine
  other: >
    neighbo*, a farmer, one farmer, the farmer, this farmer, farmers, he, she, they, his, her, their, friend*, brother*,
    uncle*, cousin*, someone, somebody, people, client*, dealer*, shopkeeper, caller, others, everyone, trial*
  # What was done. A participle counts only beside `self` or `own`.
  sowed: sowed, planted, transplanted, drilled, seeded, resowed, replanted, did the sowing, did sowing, finished sowing
  sown: sown, resown, sowing date, sowing was, sowing done, date of sowing, planting date, planting was
  sprayed: sprayed, drenched, dusted, did a spray of, did a spray, did spray
  applied: applied, gave, given, used, spread, added, put, put in, broadcast, broadcasted, top dressed, topdressed, treated, fertili*ed
  # Said of seed and of fertiliser alike; what is named decides.
  sowed_if_no_product: put in
  grows: grow, growing, cultivate, cultivating, am farming
  has: have, has, had, got, own, is, are, was, were, am, holds, measures, covers, takes
  lives: >
    am from, are from, i'm from, im from, live in, living in, farm in, farm near, farming in, farmer from, farmer in, based in,
    am in, i'm in, are in, moved to, belong to, am a farmer, i'm a farmer, state is, district is
  # What makes it no record.
  negation: >
    no, not, never, nope, haven't, havent, hasn't, didn't, didnt, don't, dont, doesn't, isn't, wasn't, cannot, can't,
    couldn't, won't, forgot to, yet to, without, no longer, stopped
  plan: >
    will, i'll, we'll, shall, going to, gonna, plan*ing, plan to, want*, intend*, thinking, about to, would, should, could, might,
    need to, have to, hope to, to be, next week, next month, next season, next year, almost, nearly, wish, usually, always,
    normally, used to, every year
  not_yet: yet, so far, since
  supposed: if, suppose, supposing, assume, assuming, imagine, in case, for example, let's say
  over: last year, last season, previous season, previous year, years ago, harvested, sold, bought, ordered
  question: >
    what, what's, whats, which, why, how, where, when to, when should, when do, when does, when can, when is, when will, when did,
    when did i, when was, can i, can we, should i, should we, shall i, may i, could i, do i, do we, did i, have i, must i, is it, is that,
    is this, is there, was that, will it, does it, tell me, suggest, advise, advice, recommend, help, any remedy, want to know,
    i need
  trouble: >
    yellow*, brown*, black*, pale, turning, dry*, dying, dead, wilt*, spot*, curl*, holes, rot*ing, damag*, attack*, problem*, disease*, insect, insects, pest,
    pests, worm*, burn*, falling, dropping, stunted, weak, effect, work*, still
  correction: actually, oh wait, no wait, sorry, correction, correct, i meant, i mean, mistake, wrong, it was, that was, make that, change, update, instead, rather
  refers_back: that, this, it, too much, enough, safe, harvest, more, same
  again: again, once more, second time, third time, second spray, third spray, another round, another spray, second dose
  another: another, second, one more
  times: times, rounds
  twice: twice
  # Fields, amounts and days.
  field: field, fields, plot, plots, farm, land, parcel
  side: north, south, east, west, upper, lower, back, front, home, big, small
  called: called, named
  number_sign: number
  previous_crop: after, following
  crop_word: crop, crops
  whole: whole, entire, in total, in all, altogether
  per: per, each, every
  article: the
  one: a, an
  ago: ago, back, before, earlier
  old: old
  and_a_half: and a half
  ordinal: st, nd, rd, th
  vague_day: last week, last month, few days ago, some days ago, few days back, recently, this week, this month
  water: water
  district: district, dist
  # Asking about the memory.
  show: show, list, display, see, view, tell me, give me, what, which, what's
  recall: >
    what do you know, what you know, what do you remember, what you remember, do you remember, what have you saved,
    what have you stored, what have you noted, what have you got, what do you have, what did i tell you, what have i told you, how big
  did_i: when did i, did i, have i, did we, have we, do i have, am i growing, what do i grow, crops do i grow
  verb: sow, plant, transplant, apply, use, give
  forget: forget, erase, delete, remove, wipe, clear
  # These are also done to a field with a hoe, so they erase only beside `data` or `about_me`.
  field_work: wipe, clear
  everything: everything, all
  data: data, memory, details, information, info, records, profile
  about_me: about me, about my farm, about our farm, about us, of me, on me, i told you, i have told you, i've told you, you know, you remember, you have stored, you stored, you saved, you have
  application: spray, sprays, spraying, application, applications, dose, entry
  latest: last, latest, most recent
  # LANGUAGE stands for a language's name.
  wish: >
    answer in LANGUAGE, answer me in LANGUAGE, answers in LANGUAGE, reply in LANGUAGE, reply me in LANGUAGE, replies in LANGUAGE,
    reply to me in LANGUAGE, respond in LANGUAGE, write in LANGUAGE, write to me in LANGUAGE, talk in LANGUAGE,
    talk to me in LANGUAGE, speak LANGUAGE, speak in LANGUAGE, speak to me in LANGUAGE, tell me in LANGUAGE, explain in LANGUAGE,
    answer only in LANGUAGE, reply only in LANGUAGE, in LANGUAGE please, LANGUAGE please, switch to LANGUAGE,
    switch back to LANGUAGE, language to LANGUAGE, my language is LANGUAGE, i prefer LANGUAGE, use LANGUAGE, continue in LANGUAGE
  as_written: in the language i write, in the language that i write, in whatever language i write, in the language i use
  # What follows one of these is no crop or product, unless a table knows it.
  circumstance: in, on, at, with, by, for, against, near, under, from, during, using
  and: and, but, then, so, also, plus, because
  filler: >
    of, in, on, at, to, for, with, from, by, as, near, under, about, around, approx, approximately, roughly, only, just, already,
    yet, now, please, pls, can you, could you, you, your, me, it, its, it's, there, here, some, both, been, did, do, done, crop, crops, seed, seeds,
    area, size, state, village, total, late, early, hello, hi, sir, madam, namaste, thanks, thank you, ok, okay, yes, well, note, remember,
    this year, this season, from now on, make, makes, equal, equals, when, variety, rate, morning, evening, half, capacity, so far,
    stored, saved, keep, very, any, anything, other, by hand, oh, oops, date, good
