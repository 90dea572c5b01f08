# Model-written, and not reviewed by a native speaker.
ml: mili
vague_unit: chammach, dhakkan, goli
range: se
per: prati, har, ek
acre: ekad, ekar, killa
pump: tanki
water: pani, paani
seed: beej, bij
of: dawa, dawai, ko, matra
alternative: ya, athva
joiner: aur, tatha
contrast: lekin, magar, bajay, jagah, phir bhi
spray: chhidk*, chidk*, chhidak*, ghol*, dawa, dawai, dava
advice: chhidk*, chidk*, chhidak*, daal*, dalen, dalo, istemal, prayog, upyog, milaye*
banned: pratibandh, pratibandhit, pabandi
not_banned: ban nahi*, banned nahi*, pratibandhit nahi*
forbid_after: na karen, na karein, na kare, mat karo, mat karen, mat karein, na dalen, na daalen, mat dalo, mat daalo,
  na chhidk*, mat chhidk*, ki jagah, ke bajay, band kar*
dose: matra, khurak
harmless: khad, khaad, gobar
measured: beej, upaj, sinchai
control: niyantran, roktham
counted: din, baar, hafte
multiplied: dugn*, dogun*, dugun*
negation: nahi, nahin, nhi, bina, na kar*, na dal*, na daal*, na de*, na chhidk*, mat kar*, mat dal*, mat daal*, mat do,
  mat chhidk*
condition: agar, jab
refers: iska chhidkav, iska istemal, ise dal*, ise daal*
agreed: haan, han, ji haan, zaroor, jarur, bilkul, theek hai, thik hai, sahi hai, daal do, daal sakte hain, kar sakte hain
assent: matra theek hai, matra sahi hai
waiting: din baad katai
day: din
week: hafte
stage: buvai, buwai, ropai, sinchai, din baad
share: kul, aadhi, aadha, baki
bag: bori, bora, bore, boriyan, katta, katte
quintal: kuntal, kwintal
times: baar, bar, chhidkav, chidkav
repeat: dohra*, dobara
divided: me, mein
