# What Dutch and English speakers call things, beside the ids and names in the figures. Model-written.
groups:
  slurry: slurry, liquid manure, drijfmest
  solid_manure: solid manure, farmyard manure, fym, vaste mest, stalmest, ruige mest, stromest
  compost: compost
  manure: manure, animal manure, muck, mest, dierlijke mest, organische mest
  mineral: mineral, mineral fertilizer, mineral fertiliser, artificial fertilizer, artificial fertiliser, synthetic fertilizer, chemical fertilizer, kunstmest, minerale meststoffen
  renure: renure, kunstmestvervanger, kunstmestvervangers
  lime: lime, kalk, kalkmeststof, bekalking, bekalken, bekalkt
products:
  cattle_slurry: cattle manure, cow manure, cow slurry, dairy slurry, rdm, runderdrijfmest, rundermest, rundveemest, koeienmest, koemest, drijfmest rundvee, drijfmest rund, rundvee drijfmest
  pig_slurry: pig manure, vdm, varkensdrijfmest, varkensmest, vleesvarkensmest, drijfmest vleesvarkens, drijfmest varkens, varkens drijfmest
  sow_slurry: zeugenmest
  rose_veal_slurry: calf slurry, kalverdrijfmest, kalvermest
  cattle_urine: gier
  cattle_solid_manure: vaste rundveemest, vaste rundermest, vaste mest rundvee, rundveestalmest, potstalmest
  pig_solid_manure: vaste varkensmest
  broiler_manure: chicken manure, poultry manure, kippenmest, pluimveemest, vleeskuikenmest
  layer_litter: leghennenmest
  household_compost: gft
  beet_lime: betacal, schuimaarde
  renure_mineral_concentrate: mineral concentrate, mineralenconcentraat
  renure_ammonium_sulphate: spuiwater, spuiloog, ammoniumsulfaatoplossing
  renure_ammonium_nitrate: ammoniumnitraatoplossing
  renure_struvite: struvite, struviet
  can_27: calcium ammonium nitrate, kalkammonsalpeter, kas 27, can 27
  can_24_sulphur: kas s, kas met zwavel, kas 24, can s
  ammonium_sulphate_nitrate: ass, asn
  ammonium_sulphate: ammonium sulfate, ammoniumsulfaat, za
  urea_46: ureum, ureum 46
  uan_30: urean, urean 30
  nts_27: nts
  triple_superphosphate: tsp, tripelsuper, triple super
  diammonium_phosphate: dap
  npk_12_10_18: npk
  potash_60: kali 60, k60, muriate of potash, mop, chloorkali
  potassium_sulphate: sulphate of potash, sop, zwavelzure kali
  ground_limestone: limestone, landbouwkalk, koolzure kalk
  dolomite_lime: dolomite, dolokal, magnesiakalk
  gypsum: gips
  soluble_boron: solubor, borax, natriumboraat
# Each entry names groups of the advice table. An import takes the first code of the first group.
crops:
  grassland natural_grassland: grass, grassland, pasture, meadow, gras, grasland, weiland, weide, graspercelen
  silage_maize grain_maize: maize, corn, mais, maisland, maispercelen, bouwland mais
  silage_maize: forage maize, snijmais
  grain_maize: korrelmais
  ware_potato early_potato seed_potato starch_potato: potato, potatoes, aardappel, aardappelen, aardappels, piepers
  ware_potato: ware potatoes, consumptieaardappelen, consumptieaardappels
  seed_potato: seed potatoes, pootaardappelen, pootgoed
  starch_potato: starch potatoes, zetmeelaardappelen
  sugar_beet fodder_beet: beet, beets, bieten
  sugar_beet: sugar beets, suikerbiet, suikerbieten
  fodder_beet: voederbieten
  winter_wheat spring_wheat: wheat, tarwe
  winter_wheat: wintertarwe
  spring_wheat: zomertarwe
  spring_barley winter_barley: barley, gerst
  winter_barley: wintergerst
  spring_barley: zomergerst, brouwgerst
  winter_wheat spring_wheat winter_barley spring_barley rye triticale oats: cereals, cereal, grain, graan, granen
  rye: rogge
  oats: haver
  sown_onion set_onion: onion, onions, ui, uien
  sown_onion: zaaiuien
  set_onion: plantuien
  carrot: carrots, peen, wortelen, winterpeen
  witloof: witlof
  chicory: cichorei
  winter_rapeseed: rapeseed, oilseed rape, koolzaad
  flax: vlas
  hemp: hennep
  grass_seed: graszaad
  lucerne: alfalfa, luzerne
  peas: erwten
  field_beans dwarf_beans: beans, bonen
  field_beans: veldbonen
  brussels_sprouts: sprouts, spruiten, spruitkool
  head_cabbage: cabbage, kool, sluitkool
  cauliflower: bloemkool
  leek: leeks, prei
  celeriac: knolselderij
  beetroot: rode bieten, kroten
  spinach: spinazie
  tulip: tulips, tulpen
  lily: lilies, lelies
  top_fruit: fruit, orchard, boomgaard
# These name one code of the register.
crop_codes:
  237: winterrogge, winter rye
  244: conservenerwten, doperwten
  265: blijvend gras, blijvend grasland, permanent grass, permanent grassland, permanent pasture
  266: tijdelijk gras, tijdelijk grasland, temporary grass, temporary grassland, ley, kunstweide, grasklaver, gras-klaver, grass-clover
  317: ccm, corn cob mix, mks
  331: natuurlijk grasland, natuurgras, natuurgrasland
  337: bufferstrook, buffer strip
  427: groenbemester, vanggewas, green manure, catch crop, cover crop
  2014: fritesaardappelen, frietaardappelen, tafelaardappelen, chipsaardappelen, consumptieaardappel
  2015: pootaardappel
  2017: zetmeelaardappel, fabrieksaardappelen
  2779: sperziebonen, stamslabonen, green beans
  6660: gele uien, gele zaaiuien
  6664: rode uien, rode zaaiuien
  6794: braak, groene braak, fallow
methods:
  sod_injection: slot injection, sod injector, zodenbemester, zodebemester, zodenbemesting, zodenbemesten, sleufkouter
  shallow_injection: ondiep injecteren
  deep_injection: injection, inject, injected, injecteer, geinjecteerd, bouwlandinjecteur, injecteur, injecteren, injectie
  incorporation_one_pass: incorporation, incorporated, worked in, onderwerken, inwerken, ondergewerkt
  trailing_shoe: sleepvoetbemester, sleepvoeten
  spoke_wheel: spaakwielbemester
  broadcast: surface spreading, splash plate, bovengronds, strooien, kunstmeststrooier
  spray: sprayed, spraying, sprayer, veldspuit, gespoten
  row_placement: in the row, rijenbemesting, in de rij
