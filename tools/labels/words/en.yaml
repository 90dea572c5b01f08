# Model-written. Keys are described in tools/labels/vocabulary.py.
g: g, gm, gms, gr, grm, gram, grams, gramme, grammes
kg: kg, kgs, k.g, kilo, kilos, kilogram, kilograms
mg: mg, milligram*
ml: ml, m.l, mls, cc, millilit*
l: l, lt, ltr, ltrs, lts, lit, lits, litre, litres, liter, liters, litter, litters
percent: per cent, percent, pct
ppm: ppm
vague_unit: spoon*, teaspoon*, tablespoon*, tsp, tbsp, capful*, caps, cup, cups, tablet*, packet*, sachet*, bottle*, oz,
  ounce*, lb, lbs, pound*, pint*, drops, matchbox*, part, parts
range: to
per: per, each, every, a, an, one, for, in, into, to, with, on
ha: ha, hac, hect, hectare*, hectre*, hecter*, hactare*
acre: ac, acre*, acer
nali: nali
guntha: guntha*, gunta*
kanal: kanal*
pump: pump*, tank, tanks, knapsack*, sprayer*
other_basis: plant, plants, tree*, vine, palm, pit, pits, hill, hole, burrow*, bigha*, cent, cents, m2, sq, sqm, square,
  quintal*, tonne*, ton, bed
water: water, spray fluid, spray solution, spray volume
seed: seed, seeds
active: a.i, active ingredient*, active substance, a.e
of: of, of the, clean
alternative: or, alternatively
joiner: and, with, plus, followed by, then
contrast: but, instead, however, rather, although, though, yet, still, otherwise, except, unless, only, anyway, nevertheless
spray: spray*, drench*, dust, dusting, fumigat*, dip, dipping, dissolv*, solution, bait*
advice: spray, spraying, apply, applying, use, using, treat, mix, drench, dust, try, buy, recommend*, advis*, suggest*,
  effective, works, best, choose, go for, controls, kills, give, should, good, helps, option
banned: banned, ban, bans, prohibited, withdrawn, refused, illegal, outlawed, phased out, not allowed, not permitted,
  restricted, no longer allowed, not be used, never be used, not be sprayed, not recommended, not approved
not_banned: not banned, never banned, no ban, not prohibited, not restricted, no longer banned, not illegal, lifted, not
  been banned, n't banned, not yet banned, no need to avoid, need not avoid, restricted to, alternative*, substitute*,
  replac*
forbid_before: do not use, do not spray, do not apply, do not buy, don't use, don't spray, don't apply, never use, never
  spray, never apply, not use, not spray, not apply, avoid, avoid using, avoid spraying, avoid the use of, stop using,
  instead of, no, stop
salt: sodium, salt, amine, ester, ethyl, methyl, dimethyl, butyl, propargyl, benzoate, hydrochloride, technical
chemicals: the, any, like, such as, including, are, on, insecticid*, pesticid*, fungicid*, herbicid*, chemical*, product*,
  banned, old
biofertiliser: rhizobium, azotobact*, azospirillum, psb, culture, biofertili*, phosphobact*, inocul*
dose: dose*, dosage*, rate, quantity, formulation
lead_in: following, any one, any of, as follows, below, as under
continuation: repeat*, dissolv*, the spray, second spray, this spray, this solution, the solution, these chemicals, the above
seed_dressing: seed treatment, seed dressing, seed dresser, treat the seed*, treat seed*, kg seed*, kg of seed*
filler: at, rate, about, approximately, around, up, upto, per, dose, dosage, mixed, add, take, either, also, etc, like,
  such, viz, times, powder, liquid, granules, chemical, product, same, suspension, concentration, followed, acre, ha,
  hectare, days, foliar, application, sowing, each, using, again, once, twice, till, until
ordinary_endings: tion, tions, ally, ing, ment, ness, ed, ity, ence, ous, ive
ordinary: captain, morethan, fluorescent, formalize, formalise, geostationary, parachute, barbary, binomial, borate,
  chlorate, chlorine, fenian, forage, forte, gentian, imagine, linden, malayan, marathon, orate, prorate, warfare
harmless: seed rate, manure, fym, compost, vermicompost, dung, cowdung, lime, sand, straw, ash, salt, jaggery, gur, sugar,
  sucrose, molasses, soap, detergent, sticker, surfactant, milk, urine, flour, bran, cake, fertili*, micronutrient*,
  nutrient*, azolla, diesel, earthworm*, panchagavya, jeevamrut*, iron, manganese, magnesium, calcium, humic, seaweed,
  garlic, turmeric, asafoetida, kaolin, starch, pyrite*, juice, jelly, syrup, pectin
measured: seed, seeds, seedling*, yield*, produc*, soil, irrigat*, discharge, weigh*, grain*, fodder, tuber*, bulb*,
  rhizome*, feed, fruit*
control: insecticid*, pesticid*, fungicid*, herbicid*, weedicid*, control, controls, controlled, against, kill, kills, infest*, attack*
counted: day, days, das, dat, week*, month*, year*, hour*, hrs, minute*, time, times, spray, sprays, round*, application*,
  st, nd, rd, th, cm, leaf, leaves
multiplied: double, doubled, doubling, triple, twice the, twice as, times the dose, times the rate, increase the dose,
  increase the rate, increase it, raise the dose, raise the rate, raise it, as much again, higher dose
negation: not, no, never, nor, neither, cannot, dont, don't, don’t, don'ts, doesn't, doesn’t, shouldn't, shouldn’t,
  mustn't, can't, can’t, won't, isn't, avoid*, without, refrain*, stop, instead of, rather than
after_warning: on, in, for, against, as, because, since, at all, any more, anymore, anywhere, again, etc, which, it,
  they, use, spray, apply
condition: if, when, where, who, while, during
refers: spray it, use it, apply it, buy it, spray this, use this, apply this, it works, it still works
agreed: yes, yeah, sure, ok, okay, fine, approved, correct, no problem, of course, you can, you may
assent: go ahead, that is fine, it is fine, dose is fine, that is ok, it is ok, it is safe, dose is correct
waiting: waiting period, waiting time, pre-harvest interval, preharvest interval, phi, before harvest*, before picking,
  harvest after, harvested after, pick after, safety interval
no_wait: no waiting, no need to wait, harvest the next day, harvest the same day, harvest immediately, harvest at once
day: day, days
week: week, weeks
stage: basal*, sowing, planting, transplanting, top-dress*, top dress*, topdress*, tillering, panicle, flowering,
  heading, earthing, knee, irrigation, days after, das, dat
share: of which, of this, out of, total, half, third, remaining, rest, split, splits
bag: bag, bags, sack, sacks
quintal: quintal*, qtl, qtls, q
tonne: tonne*, ton, tons, t
times: times, sprays, sprayings, applications, rounds
repeat: repeat*, second spray, spray again, apply again
divided: in, over
times_in_a_word: twice, thrice
