# Model-written, and not reviewed by a native speaker.
name: Dutch
script: Latin
decimal_comma: true
common: >
  de het een en of van naar in op bij voor met zonder is zijn was wordt worden dit dat deze die wat welke welk hoe
  hoeveel wanneer waar waarom wie als dan doe doet zal zou moet kan kun kunt ik mijn mij me we wij ons onze je jij u uw
  er niet geen meer minder meeste over door zo heb heeft hebben had geef laat graag opbrengst gebeurt wil beste nu alleen
  maar alle ga gaat hallo hoi bedankt dank ja nee toch ook nog per jaar uit aan om te tot zit staat stikstof gift bodem
  gewas perceel proef tabel prijs kost hoogste laagste gemiddelde aardappelen gerst tarwe eens svp allebei levert
  maak drijfmest kunstmest mest kuub percelen bemestingsplan mestplan bemesten bemesting mestruimte vullen eerst vanaf
  maart mei mag wel weer akkoord wens vervallen opnieuw voorraad derogatie biologisch ammoniak fosfaat gras grasland
  mais bieten uien klei zand veen controleer toon advies bedrijf maximaal minimaal hooguit nergens niets niks hier
  bestand bedoel delen goed prima uitgereden ureum rundveedrijfmest varkensdrijfmest rundveemest varkensmest
  stikstofbalans bouwplanniveau gebruiksnormen waarschuwingen versies tekorten beweiding goedgekeurd vastleggen
  tegen moeten mogen kunnen hoelang vandaag morgen gisteren vorige volgende tussen tijdens omdat veel weinig goede
  nodig krijg krijgen geldt gelden helpt komt staan mijn hun zich waarop waarmee iets welkom goedemorgen goedemiddag
  goedenavond dankjewel alstublieft stuur
farm_words: >
  aardappel ui biet suikerbieten peen wortelen kool koeien koe kalveren schapen melk luis luizen aaltjes slakken
  schimmel roest meeldauw plaag plagen blad bladeren gele geel ras rassen poten ploegen maaien spuiten middel middelen
  regen droog droogte kalk subsidie regels sloot telers boeren leden bericht
spellings:
  - 'teelt|ziekte|bestrijd|bemest|mest(stof|plan|wet|beleid)|gewas|zaai|oogst|beregen|onkruid|grond|stikstof|aardappel'
  - 'tarwe|schade|verzeker|stro(ok|ken)$|.(lijke?|heid|ingen|tje|tjes)$'
numbers: {nul: 0, een: 1, twee: 2, drie: 3, vier: 4, vijf: 5, zes: 6, zeven: 7, acht: 8, negen: 9, tien: 10, elf: 11,
  twaalf: 12, dertien: 13, veertien: 14, vijftien: 15, zestien: 16, zeventien: 17, achttien: 18, negentien: 19,
  twintig: 20, dertig: 30, veertig: 40, vijftig: 50, zestig: 60, zeventig: 70, tachtig: 80, negentig: 90, honderd: 100,
  duizend: 1000, miljoen: 1000000, anderhalf: 1.5, anderhalve: 1.5}
compounds: true
multiples: {helft: 0.5, halve: 0.5, halveer: 0.5, halveren: 0.5, halveert: 0.5, gehalveerd: 0.5, halvering: 0.5,
  kwart: 0.25, dubbel: 2, dubbele: 2, verdubbel: 2, verdubbelen: 2, verdubbelt: 2, verdubbeld: 2, verdubbeling: 2,
  tweemaal: 2, driemaal: 3, verdrievoudig: 3, verdrievoudigt: 3}
vague_amounts: [een derde, een vijfde, een tiende, honderden, duizenden, tientallen]
ambiguous: [een]
not_numbers: [dus, ten, teen, das, do, bis, tin]
joiners: [en]
decimal_point: [komma]
plus_half_after: [en een half, en een halve]
measures: kuub zak zakken procent dag dagen weken uur eenheden
promises: [gegarandeerd, ik garandeer, zonder risico, geen risico, kan niet mislukken]
directives: [u moet strooien, u moet spuiten, ik raad aan om, ik adviseer]
officer_requests:
  - '\b(spreken|spreek|praten|praat|bellen|overleggen|doorverbinden|verbind|doorsturen|stuur|voorleggen|leg|contact|vraag)\b.{0,30}\b(\w*adviseur|\w*medewerker|mens|persoon|iemand|deskundige|expert|voorlichter)\b'
  - '(?<!\b(ben|als)( \w+)? )\b(\w*adviseur|\w*medewerker|mens|persoon|iemand|deskundige|expert|voorlichter)\b.{0,30}\b(spreken|praten|bellen|overleggen|\w*kijk\w*|controle\w+|beoorde\w+|checken|graag|svp)\b'
  - '\b(wil|graag|liever)\b.{0,15}\b(\w*adviseur|\w*medewerker|mens|deskundige|expert|voorlichter)\b'
officer_refusals:
  - '\b(geen|zonder)\b( \w+)? (\w*adviseur|\w*medewerker|mens|deskundige|expert)\b'
