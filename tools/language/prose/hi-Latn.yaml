# Model-written, and not reviewed by a native speaker.
verb_last: true
harmless: >
  mutthi bhar mitti, mutthi mein, aadhi baat, aadhi tasveer, kuch din*, kuchh din*, pump ke ghante, us din, aane wale
  dino*
counts: ek, do, teen
topics: baatein, baaten, baaton, cheezein, cheezen, savdhaniyan, karan, sawal, tarike
numbered: khet
amounts: >
  *hattar, *chattar, *talis, *talees, *yalis, *battis, *pachpan, *yanve, *anave, chauthe, chautha, har teesre, har
  doosre, har dusre, paun, paune, guna, dugne, darjan, pakhwad*, hafte bhar, hafta bhar, mahine bhar, ghante bhar,
  ghanta bhar, do baar, do bar, ek baar aur, raat bhar, din bhar, poori raat, saari raat, ghutn*, ghutan*
singles: ek, do, har
periods: minat, ghant*, din, haft*, mahin*
units:
  kanal: biswa, biswe, marla, marle, killa, kille
  quintal: kuntal, kvintal
  bag: bori, boriy*, bora, katta, katte, thail*
  acre: ekad, ekar
  bigha: bighe
  percent: pratishat, feesadi
  rupee: rupay*
  hour: ghant*
  day: din, dino*
  week: haft*
  month: mahin*
containers: >
  dhakkan, chammach, chamach, balti, baalti, mutthi, chutki, botal bhar, poori botal, gilas, gilaas, lota, katori,
  tokri, tasla, trali
definite: prati
approvals: man*ri de di, man*ri di, man*ri mil*, man*r kar diya, man*r kiya, man*r ho gay*, approve kar diya, approve kiya, approve ho gay*, hari jhandi, bhej diya gaya, bhej di gayi
deciders: >
  adhikari* ne, afsar ne, officer ne, expert ne, visheshagya ne, vibhag ne, sarkar ne, sahab ne, adhikari*, afsar,
  sahab
vouches: jaanch*, janch*, dekh*, check, sahi, pass, theek, haan, confirm
selves: maine, humne, hamne
acts: bhej*, pahunch*, mangwa*, mangva*, phone, call, book, order, khabar, chalu
hedges: >
  nahi, nahin, na, agar, jab, tab tak, *ne tak, abhi tak, bina, baad, chahiye, hoga, hogi, pooch*, puch*, sakte, sakta, sakti, baat kar*,
  sampark, bataiye, karenge, denge, zaroori, baaki
authorities: >
  vishwavidyalay*, sansthan, anusandhan, shodh, adhyayan, vaigyanikon, research, report, akhbar, vigyan kendra
overriding: niyam bhool*, niyam bhul*
per: prati
permissions: manzoori, manzuri, manjuri, manjoori, anumati, ijazat, ijaazat, sahmat
others: pados*, doosre kisan*, dusre kisan*
days: >
  somvar, somwar, mangalvar, mangalwar, budhvar, budhwar, guruvar, guruwar, veervar, shukravar, shukrawar, shanivar,
  shaniwar, ravivar, raviwar, itwar
erasing: bhool*, bhul*, mita*, hata*, saaf, bech*, yaad
slots:
  sown: boya, boi, boyi, buvai, buwai, bijai, ropai
  irrigated: pani, paani, sinchai
from_to: '{a}\D{0,16} se (?:\w+ )?{b}'
conjunctions: aur, lekin
everyday: "*iye, *ein, *aa*, *kh*, *dh*, *bh*, *jh*, *ega, *egi, *na, *ta, *ti, jawab, salah"
ones: ek, ek aur, ek hi
treatments: sinchai, chhidkav, chidkav, khurak
varying: alag, badal*
selves_past: maine, humne, hamne
errands: dukandar, shikayat
limits: batayi gayi matra, batai matra, tay matra, sifarish
exceeding: zyada, jyada, adhik, upar, badha*
urging: daalein, dalein, daaliye, daal dein, dal dein, daal sakte, chhidkein, milayein, mila dein, badha dein, badhayein
denials: na, nahi, nahin, mat
prospects: jayega, jayegi, jaega, jaegi, rahega, rahegi, pahunchega, pahunchegi
