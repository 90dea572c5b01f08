# What people and programs call a column, the most telling name first. Case, spacing and punctuation do not count,
# and a unit or a year may follow. A unit in brackets is what the name means when the header gives none.
field:
  id: sector id, crop field id, perceel id, perceelsnummer, perceelnummer, perceel nr, perceelsnr, perceelcode, perceelscode, field id, field number, field no, field code, parcel id, parcel number, b_id_source, b_id, kavelnummer, kavel nr
  name: perceelsnaam, perceelnaam, naam perceel, crop field designator, field name, parcel name, b_name, kavelnaam, perceel, percelen, gewasperceel, kavel, field, parcel, veld
  any_id: id, nummer, nr, number, 'no', volgnr, volgnummer
  any_name: naam, name
parcels:
  area: oppervlakte, calculated area [ha], b_area [ha], beteelde oppervlakte, gemeten oppervlakte, opgegeven oppervlakte, netto oppervlakte, perceelsoppervlakte, oppervlak, opp, areaal, grootte, area, size, ha [ha], hectare [ha], hectares [ha], aantal ha [ha], aantal hectare [ha]
  crop: gewascode, crop type code, crop code, brp code, gws_gewascode, b_lu_catalogue, code gewas, gewascode hoofdteelt, hoofdteelt, hoofdgewas, gewas, gewasomschrijving, gewasomsch, gewasnaam, gws_gewas, teelt, main crop, crop, crop name, gewas dit jaar, huidig gewas
  previous_crop: voorvrucht, vorig gewas, gewas vorig jaar, gewascode vorig jaar, hoofdteelt vorig jaar, vorige teelt, voorgaand gewas, voorteelt, previous crop, last year's crop, crop last year, preceding crop
  catch_crop: vanggewas, nateelt, groenbemester, volgteelt, catch crop, cover crop, following crop
  last_catch_crop: vanggewas vorig jaar, groenbemester vorig jaar, vanggewas afgelopen winter, vorig vanggewas, previous catch crop, last year's catch crop
  catch_crop_sown: zaaidatum vanggewas, vanggewas gezaaid, vanggewas zaaidatum, inzaaidatum vanggewas, zaaidatum groenbemester, zaaidatum nateelt, catch crop sown, catch crop sowing date
  variety: ras, aardappelras, variety, cultivar
  sown: zaaidatum, pootdatum, plantdatum, inzaaidatum, zaai/pootdatum, gezaaid, sowing date, planting date, sown, b_lu_start
  harvested: oogstdatum, rooidatum, geoogst, harvest date, harvested, b_lu_end
  begin: ingangsdatum, begindat, begindatum, begin date, startdatum, datum ingang, geldig vanaf, geldig van, valid from, start date
  end: einddatum, einddat, end date, datum einde, geldig tot, geldig t/m, valid to, valid until
  year: jaar, teeltjaar, oogstjaar, year
  region: grondsoortregio, grondsoortgebied, wettelijke grondsoort, grondsoort mestwet, soil region, regio, region, bodemregio
  regulatory_soil: regulatory soiltype code
  province: provincie, province
  nv_area: nv gebied, nv, nv area, in nv gebied, nutriënten verontreinigd gebied, met nutriënten verontreinigd gebied, nutrient polluted area
  buffer_strip: bufferstrook, ind bufferstrook, is bufferstrook, buffer strip, b_bufferstrip, buffer
  strip_area: bufferstrook oppervlakte [ha], oppervlakte bufferstrook [ha], opp bufferstrook [ha], buffer strip area [ha]
  natura2000: natura 2000, natura 2000 gebied, n2000
  groundwater_protection: grondwaterbeschermingsgebied, grondwaterbescherming, gwbg, groundwater protection
  derogation_free_zone: derogatievrije zone, derogatievrij, derogation free zone
  early_crop_notified: vroege teelt gemeld, early crop notified
  deposition: stikstofdepositie, depositie, n depositie, deposition
soil:
  p_cacl2_mg_kg: p-cacl2 [mg kg], p-pae [mg kg], a_p_cc [mg kg], pcacl2 waarde [mg kg], p-cacl2 getal [mg kg], p-pae getal [mg kg], p-plantbeschikbaar, p-beschikbaar, fosfaat plantbeschikbaar
  p_al_mg_100g: p-al [mg 100 g], a_p_al [mg 100 g], pal waarde vanaf 2021 [mg 100 g], pal waarde [mg 100 g], p-al getal [mg 100 g], p-bodemvoorraad, p-voorraad, fosfaat bodemvoorraad
  pw: pw, pw-getal, pw waarde, a_p_wa
  k_cacl2_mg_kg: k-cacl2, k-pae, a_k_cc, k-plantbeschikbaar, k-beschikbaar
  k_number: k-getal, kaligetal, k number
  mg_cacl2_mg_kg: mg-cacl2, mg-pae, a_mg_cc, mg-plantbeschikbaar, mg-beschikbaar
  n_total_mg_kg: n-totale bodemvoorraad, n-totaal, a_n_rt, n total, total n, totaal n, n-tot, stikstof totaal, n-bodemvoorraad
  n_min_kg_ha: n-min, n-mineraal, a_nmin_cc, minerale stikstof, mineral n
  ph_cacl2: ph-cacl2, a_ph_cc, zuurgraad, ph, soil ph
  organic_matter_pct: organische stof, a_som_loi, os, org stof, organische stofgehalte, humus, organic matter, om, som
  clay_pct: klei, lutum, a_clay_mi, kleigehalte, lutumgehalte, clay
  bulk_density_kg_l: bulkdichtheid, a_density_sa, bulk density, dichtheid
  b_water_mg_kg: b-water, b-heetwater, borium heet water
  cu_hno3_mg_kg: cu-hno3, kopergetal
  co_acetic_mg_kg: co-azijnzuur, co acetic, kobaltgetal
  other_method: ph water, ph h2o, ph in water, ph in h2o, zuurgraad ph water, zuurgraad ph h2o, zuurgraad water, a_ph_wa, ph kcl, zuurgraad ph kcl, a_ph_kcl, k-bodemvoorraad, a_k_co, p-olsen, olsen p
  soil_type: grondsoort, bodemtype, bodemsoort, b_soiltype_agr, soil type, grond, bodem, soil
  groundwater_class: grondwatertrap, b_gwl_class, gt, groundwater class
  sampled_on: bemonsteringsdatum, bemonstering datum, monsterdatum, datum monstername, monsternamedatum, datum bemonstering, datum monster, datum grondonderzoek, datum grondmonster, monstername, bemonsterd op, bemonsterd, b_sampling_date, a_date, sampling date, sample date, sampled on, date sampled, monsterjaar, jaar monstername, analysedatum, datum analyse
  depth: bemonsteringsdiepte, monsterdiepte, bemonsterde laag, diepte, laag, a_depth_lower, sampling depth, depth
  laboratory: laboratorium, lab, a_source, laboratory
samples:
  date: datum, date, jaar, year
  sample_name: monsternaam, monsteromschrijving, monsteraanduiding, uw perceel, omschrijving, monster, locatie, sample name, sample
  longitude: longitude, lon, lng, long, lengtegraad, x, rd x, x rd, x coördinaat
  latitude: latitude, lat, breedtegraad, y, rd y, y rd, y coördinaat
  parameter: parameter, bepaling, analyse, kenmerk, analyte
  result: resultaat, waarde, uitslag, meetwaarde, result, value
  unit: eenheid, unit
inventory:
  product: meststof, product, productnaam, naam meststof, mestsoort, meststoffen, fertilizer, fertiliser, product name, p_name_nl, artikel, naam, name, omschrijving, id
  stock: voorraad, huidige voorraad, in voorraad, op voorraad, resterend, beschikbaar, stock, in stock, available, hoeveelheid, quantity, amount, aantal
  unit: voorraad eenheid, eenheid voorraad, stock unit, hoeveelheid eenheid, quantity unit, eenheid, unit
  price: prijs, kostprijs, inkoopprijs, price, cost, eur, €
  price_unit: prijs eenheid, prijs per, eenheid prijs, price unit, price per, per
  unit_price: prijs per eenheid, eenheidsprijs, price per unit, unit price
  own_manure: eigen mest, eigen, eigen bedrijf, bedrijfseigen, own manure, own, herkomst, origin
  manure_code: mestcode, rvo mestcode, rvo code, manure code, p_type_rvo
  group: soort, type, categorie, kind, category
  density: dichtheid, soortelijk gewicht, sg, density, p_density
  content_unit: eenheid gehalte, eenheid gehalten, eenheid gehaltes, gehalte eenheid, gehalten in, content unit
  n: n, n-totaal, n-tot, stikstof, n-gehalte, totaal n, n total, total n, nitrogen, p_n_rt [g kg]
  nh4_n: nh4-n, n-nh4, nh4, n-nh3, ammonium, ammoniumstikstof
  no3_n: no3-n, n-no3, no3, nitraat, nitrate
  p2o5: p2o5, fosfaat, p2o5-gehalte, phosphate, p_p_rt [g kg]
  k2o: k2o, kali, k2o-gehalte, potash, p_k_rt [g kg]
  mgo: mgo
  so3: so3
  cao: cao
  neutralising: nw, neutraliserende waarde, zbw, neutralising value
  cl: cl, chloor, chloride
  eom: eos, effectieve organische stof, eom
  element: p, k, fosfor, kalium, phosphorus, potassium
  straw_rich: strorijk, straw rich
passes:
  product: meststof, product, mestsoort, productnaam, fertilizer, fertiliser, middel
  rate: gift, dosering, dosis, mestgift, rate, application rate, dose, p_app_amount [kg ha]
  amount: hoeveelheid, amount, quantity
  total: totaal, totale hoeveelheid, total, total amount
  unit: gift eenheid, eenheid gift, dosering eenheid, hoeveelheid eenheid, rate unit, eenheid, unit
  applied_on: uitgevoerd op, uitgereden op, toegediend op, gestrooid op, datum uitgevoerd, datum uitgereden, applied on, date applied, spread on
  planned_on: gepland op, geplande datum, plandatum, planned on, planned date, planned for
  date: datum, date, toedieningsdatum, uitrijdatum, datum toediening, application date, p_app_date, wanneer
  method: methode, toedieningsmethode, toediening, techniek, toedieningstechniek, aanwending, aanwendingsmethode, werktuig, method, application method
  status: status
  is_applied: uitgevoerd, gedaan, uitgereden, applied, done
