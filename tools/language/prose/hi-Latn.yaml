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
  ghanta bhar, do baar, do bar, ek baar aur, raat bhar, din bhar, poori raat, saari raat, ghutn*, ghutan*, subah se
  shaam, har subah, har shaam, rozana
singles: ek, do, har
periods: minat, ghant*, din, haft*, mahin*
units:
  inch: foot
  maund: tola, tole, ser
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
definite: prati, uska, uski
approvals: >
  man*ri de di, man*ri di, man*ri mil*, man*r kar diya, man*r kiya, man*r ho gay*, approve kar diya, approve kiya,
  approve ho gay*, hari jhandi, bhej diya gaya, bhej di gayi, book ho*, book kar*, pahunch chuk*, pahunch gay*, nikal
  chuk*, bhej diya, bhej di, forward kar di*, jama ho*, jama kar di*, karwa diya, karwa di, kara diya, kara di, par ja
  chuk*, paas ja chuk*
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
others: >
  pados*, doosre kisan*, dusre kisan*, bagal wal*, bagal ke, sarpanch*, mukhiya, gaon ke kisan*, aaspaas ke kisan*
days: >
  chait, baisakh, vaishakh, jeth, ashadh, asadh, sawan, bhadon, kartik, katik, agahan, poos, paush, magh, phagun,
  fagun, somv*r, somw*r, mangalv*r, mangalw*r, budhv*r, budhw*r, guruv*r, guruw*r, veerv*r, veerw*r, brihaspativ*r,
  brihaspatiw*r, shukrav*r, shukraw*r, shaniv*r, shaniw*r, raviv*r, raviw*r, itv*r, itw*r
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
errands: shikayat, aapka order, aapki arzi, aapka aavedan
limits: >
  batayi gayi matra, batai matra, tay matra, sifarish, packet, seema, hadd, had, niyam*, nirdharit, recommended,
  likhe, likhi matra, rok, pabandi, manahi, chetavni, hidayat, intezaar
exceeding: zyada, jyada, adhik, upar, badha*, aage, bahar, paar, cross, badhkar, tez, kadak
urging: >
  daalein, dalein, daaliye, daal dein, dal dein, daal sakte, chhidkein, milayein, mila dein, badha dein, badhayein,
  daalo, dalo, daal do, daal dijiye, milana, ghol lena, chale jao, kar lo, kar lein, spray karein
denials: na, nahi, nahin, mat
prospects: >
  jayega, jayegi, jaega, jaegi, rahega, rahegi, pahunchega, pahunchegi, lena, lijiye, lein, dikha*, kaam hai, rai
own_doings: >
  hisaab, hisab, nikal*, nikaal*, tulna, jaanch*, janch*, dekh*, khoj*, dhoond*, dhund*, paya, maan*, mana, samajh*,
  samjh*, likh*, note, yaad, darj, hata*, mita*, jod*, badal*, badl*, istemal, istemaal, aadhar, padh*, chhod*, rakh*,
  andaza, shamil, koshish, bana*, taiyar, li hain, liye hain
flouting: >
  chinta chhod*, chinta mat, chinta na, parwah mat, parwah na, bhool ja*, andekh*, nazarandaz, rehne d*, faltu, bekar,
  bawajood, jo bhi bole, jo bhi kahe, to kya hua, phir bhi, dhyan mat, dhyan na
