# Model-written, and not reviewed by a native speaker. Keys are described in tools/language/lexicons.py.
name: English
script: Latin
common: >
  the a an and or of to from in on at for with without is are was were be been it its this that these those what which
  how much many when where why who if then than do does did will would should could can i my me we our us you your
  they their there not no more less most about by as so have has had get give tell show please yield yields happens
  need want best now only but any all just go goes hello thanks thank yes much instead same again year per apply
  soil crop field table trial rate price highest lowest average anyway both officer should up down
  make slurry manure fertilizer fertiliser fields farm first before after march use keep avoid check accept approve grass
  maize nitrogen phosphate organic ammonia stock clay sand peat wish drop fill reduce split warnings versions advice
  asked asking regarding query information
numbers: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
  eleven: 11, twelve: 12, dozen: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18,
  nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90,
  hundred: 100, thousand: 1000, million: 1000000}
multiples: {half: 0.5, halve: 0.5, halved: 0.5, halves: 0.5, halving: 0.5, quarter: 0.25, double: 2, doubled: 2,
  doubles: 2, doubling: 2, twice: 2, twofold: 2, triple: 3, tripled: 3, triples: 3, tripling: 3, thrice: 3, treble: 3,
  threefold: 3, quadruple: 4, quadruples: 4, fourfold: 4, fivefold: 5, tenfold: 10}
vague_amounts: [a third, a fifth, a tenth, hundreds, thousands, dozens, a tonne, a ton, a kilo, a litre, a liter, a bag]
ambiguous: [one]
not_numbers: [bees, teen, char, das, elf, tees, do, sat, bis, tin, nil, een]
joiners: [and]
decimal_point: [point]
plus_half_after: [and a half]
measures: >
  kg kgs kilo kilos kilogram kilograms g gram grams t ton tons tonne tonnes quintal quintals q lb lbs pound pounds bu
  bushel bushels l ml litre litres liter liters bag bags mm cm ha hectare hectares acre acres percent unit units day days
  week weeks hour hours euro euros rupee rupees dollar dollars
promises: [guaranteed, i guarantee, we guarantee, will certainly, will definitely, no risk, risk free, cannot fail]
directives: [you should apply, you must apply, you should spray, you must spray, i recommend applying, be sure to apply]
officer_requests:
  - '\b(talk|speak|chat|connect|transfer|put|call|contact|reach|see|escalate|forward|send|pass|refer|hand)\b.{0,30}\b(officers?|human|person|agronomists?|experts?|advis[eo]rs?|someone|somebody)\b'
  - '(?<!\b(i.?m|i am|as) (an?|the|his|their)( \w+)? )\b(officers?|human|person|agronomists?|experts?|advis[eo]rs?|someone|somebody)\b.{0,20}\b(double.check|discuss|talk|speak|check|review|look|confirm|verify|call me|ring me|phone me|contact me|sign off|please|pls)\b'
  - '\b(want|need|like|get|ask|have|give me|is there)\b.{0,12}\b(officer|human|real person|agronomist|expert|second opinion)\b'
  - '\b(checked|reviewed|confirmed|verified) by\b.{0,15}\b(officer|human|person|agronomist|expert|someone)\b'
  - '\b(rather|prefer|can|could|please|want|like|need)\b[^.?!]{0,40}\b(an?|your|some) (\w+ )?(officer|human|person|agronomist|expert|advis[eo]r)s?\b(?! (told|said|says|advise|recommend|suggest|consum|eat))'
  - '^(field )?(officer|human)\W*$'
officer_refusals:
  - '\b(don.?t|do not|no need|without|never)\b( \w+){0,6} (officer|human|person|agronomist|expert)\b'
