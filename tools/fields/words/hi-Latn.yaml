# Model-written, and not reviewed by a native speaker. en.yaml describes the keys.
verb_last: true
drops_subject: true
borrows_from: [en]
units:
  acre: acre, ekad, ekar, ekd, aker, kille, kile, kila
  hectare: hectare, hektar, hekteyar, hector
  bigha: bigha, bighe, beeghe, biga
  guntha: guntha, gunthe
  cent: cent
  kanal: kanal
  nali: nali, naali
  are: are
  biswa: biswa, bisva
  marla: marla
  unsized: katha, kattha, katthe, dhur, dismil, gaj
  g: gram
  kg: kg
  quintal: quintal, kuntal, kwintal
  tonne: ton
  bag: bori, bora, bore, boriyan, katta, katte
  ml: ml, mili
  litre: litre, litar, leetar
  pump: pump, tanki, pamp, spray machine
periods:
  days: din, dino, dinon, roz, days
  weeks: hafte, hafta, hafton, saptah, week
  months: mahine, mahina, mahino, maheene, month
days:
  today: aaj, aj
  yesterday: kal, kl
  day_before_yesterday: parso, parson
months:
  january: janvari, janwari
  february: farvari, farwari
  july: julai
  august: agast
  september: sitambar
  october: aktubar, aktoobar
  november: navambar, navamber, novembar
  december: disambar, disamber
languages:
  en: angrezi, angreji
bigha_kinds:
  east: purvi, poorvi, purab, purv
  west: paschim, pashchim, paschimi, pashchimi
  pucca: pakke
  kachcha: kachche, kacche, kachha
cues:
  self: main, mai, maine, mene, meine, mainne, mainey, main ne, mai ne, me ne, hum, ham, humne, hamne, hum ne, mere paas, mere pas, mere pass, hamare paas, hamare pas
  own: mera, meri, mere, hamara, hamari, hamare, humara, humari, humare, apna, apni, apne
  other: ne, padosi*, parosi*, ek kisan, kisano, kisanon, kisan ka, kisan ki, kisan ke, usne, unhone, uska, uski, uske, unka, unki, unke, dost, chacha, log, logo, logon, dukandar, kisi
  sowed: >
    boya, boyi, boi, boye, boee, bo diya, bo di, bo diye, bo chuka, bo chuke, bo rakha, bo rakhi, ropa, ropi, buvai ki, buwai ki, buai ki, bijai ki, boni ki,
    ropai ki, laga rakha, laga rakhi, lgaya, lgayi
  sowing: buvai, buwai, buai, buaai, bijai, bowai, boni, ropai, ropni, sowing
  did: kiya, kia, kiye, ki thi, ki hai, ki h, kar diya, kar di, kr diya, kar chuka, kar chuke, hui, hua, kari, kara
  sprayed: chhidka, chidka, chhidki, chidki, chhirka, chhidak diya, chidak diya, mara, maara,
    dal ke chhidka, dal ke chidka, daal ke chhidka, dal kar chhidka, daal kar chhidka, dal ke spray, daal ke spray, dal kar spray
  applied: >
    dala, daala, dali, daali, dale the, daale the, dale hain, dal diya, daal diya, dal di, daal di, dal diye, dal chuka, daal chuka, diya, di, de diya, de chuka,
    use kiya, istemal kiya,
    lagaya, lagayi, lagai, lagaye, laga diya, laga di
  sowed_if_no_product: lagaya, lagayi, lagai, lagaye, laga diya, laga di
  grows: ugata, ugati, ugate, uga raha, uga rahe, kheti karta, kheti karti, kheti karte, kheti ki hai
  has: hai, hain, h, he, hu, hun, hoon, tha, thi, the, laga hai, lagi hai, khadi hai, ho gayi, ho gaya, ho gai
  lives: se hu, se hun, se hoon, se hain, rehta, rahta, rehti, rehte, rahte, ka kisan, ka rehne wala, me hu, me hun, mein hoon
  negation: nahi, nahin, nhi, nai, na, no, mat, bhool gaya, bhul gaya, bhool gaye, bina
  plan: >
    *unga, *ungi, *enge, *ega, *egi, chahta, chahti, chahte, chahiye, soch, bona, boni hai, bone, dalna, daalna, dalni, dalne, karna, karni, karne, lagana, lagani,
    lagane, chhidakna, dena, deni, jata, jaata, jati, jate, jaye, jaaye, ja sakta, ja sakti, agle
  not_yet: abhi, tak
  supposed: agar, yadi, maan lo, man lo, maan lijiye
  over: pichle saal, pichhle saal, pichle sal, pichle season, saal pehle, kaat li, kaat liya, becha, bechi, kharida, kharidi
  question: >
    kya, kia karu, kab, kaise, kese, kitna, kitni, kitne, kaun, kon, kaunsa, kaunsi, konsa, konsi, kyu, kyon, kyun, kahan, kis, batao, bataiye, bataye, batayen,
    btao, upay, ilaj, ilaaj, salah, sakta, sakti, sakte, karu, karun, dalu, dalun,
    ruk jau, ruk jaun, chala jau, chala jaun
  trouble: pila, pili, pile, peela, peeli, peele, pilapan, sukh*, sookh*, murjha*, dhabbe, ched, rog, bimari, keet, kide, keede, keeda, kida, samasya, problem, nuksan, asar, fayda
  correction: asal me, asal mein, darasal, galti, galat, maaf, sorry, matlab, sudhar*, balki, badal do, actually
  refers_back: yeh, ye, wo, itna, zyada, jyada, theek, thik, sahi, kafi, katai, tudai
  again: dobara, dubara, phir se, fir se, dusri baar, doosri baar, teesri baar
  another: ek aur, dusra, dusre, doosra, doosre
  times: baar, bar
  field: khet, kheto, kheton, plot, zameen, jameen, jamin, zamin, field
  side: uttari, dakshini, bade, chhote, bada, chhota, chote
  name_link: wala, wale, wali, vala, vale, vali
  number_sign: number, nambar
  previous_crop: ke baad, ke bad, ki jagah
  crop_word: fasal, fasle, faslein
  whole: pure, poore, puri, poori, kul, total
  per: prati, per, har
  ago: pehle, pahle, phle, pahale, ho gaye
  one_ago: bhar pehle, bhar se, bhar pahle, bhar ho gaya
  old: ka hai, ka ho gaya, ki hai, ki ho gayi, ki ho gai, ki fasal, purani, purana
  ordinal: tarikh, tareekh, tarik, th
  vague_day: pichle hafte, pichhle hafte, pichle mahine, pichhle mahine, kuch din pehle
  water: pani, paani
  district: jila, jile, zila, zile, district
  show: dikhao, dikhaiye, dikhaye, dikha do, batao, bataiye, bataye, kya, kaun, show
  recall: kya jante, kya jaante, kya yaad, kya pata, kya kya yaad, yaad hai, kya save
  forget: >
    bhool jao, bhul jao, bhool jaiye, bhul jaiye, mitao, mita do, mita de, mita dijiye, hatao, hata do, hata de, hata dijiye, delete, delete karo, delete kar do,
    delete kardo, delete kare, delete kar dijiye
  everything: sab, sab kuch, sab kuchh, sabkuch, sari, saari, sara, saara, sabhi, pura, poora
  data: jankari, jaankari, data, record, details, detail
  about_me: mere bare me, mere baare me, mere bare mein, mere baare mein, maine bataya, maine jo bataya
  application: chhidkav, chidkav, chhidkaav, chidkaw, chhidkaw, chidkao, spray, sprey, entry
  latest: aakhri, akhri, aakhiri, pichla, pichhla, last
  wish: >
    LANGUAGE me jawab, LANGUAGE mein jawab, LANGUAGE me javab, LANGUAGE me bata*, LANGUAGE mein bata*, LANGUAGE mai bata*, LANGUAGE me baat, LANGUAGE mein baat,
    LANGUAGE me bol*, LANGUAGE mein bol*, LANGUAGE me likh*, LANGUAGE mein likh*, LANGUAGE me samjha*, LANGUAGE mein samjha*, LANGUAGE me reply,
    LANGUAGE mein reply, LANGUAGE me answer, jawab LANGUAGE me, jawab LANGUAGE mein, LANGUAGE me hi, meri bhasha LANGUAGE
  as_written: jis bhasha me likhu, jis bhasha mein likhun
  circumstance: me, mein, par, pe, se, liye, ko
  and: aur, or, lekin, magar, to, toh, ab, kyunki
  filler: >
    ka, ki, ke, ko, me, mein, m, par, pe, se, liye, bhi, hi, ji, abhi, tak, lagbhag, karib, kareeb, sirf, fasal, beej, is saal, is sal, is baar, namaste, dhanyavad,
    haan, sir, bhai, sahab, kripya, please, aap, aapko, aapke paas, tum, tumhe, mujhe, ho, do, de, dijiye, karo, kare, gaya, gayi, hue, yahan, usme, isme, jisme,
    bare, baare, rajya, gaon, hota, hote, barabar, yaad rakho, yaad rakhna, hisab, hisaab, subah, sham, shaam, jo, kuch, der, paas, pas, sa, si, aage, rakba, phir, fir
