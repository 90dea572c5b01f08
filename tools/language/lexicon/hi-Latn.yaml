# Model-written, and not reviewed by a native speaker.
name: Hindi, in Latin letters as people type it on a phone
script: Latin
common: >
  hai hain h ho hoga hogi honge hota hoti tha thi ka ki ke ko se me mein par pe aur ya kya kitna kitni kitne kaun konsa
  kaunsa kaunsi konsi kis kab kahan kaise kyu kyon agar to toh nahi nahin mera meri mere mujhe hum hamara aap aapka aapki
  aapke yeh ye wo woh is us iska isme liye lie wala wali wale karo kare karu karun kar karne karein kiya dalu dalun dale
  dalne daalne batao bataiye bataye bolo chahiye milega milegi padega badhegi badhega badha ghata zyada jyada kam sabse
  abhi ab bhi sirf phir fir upaj paidawar fasal khet mitti pani khad namaste dhanyavad shukriya haan ji bhai sahi raha
  rahi rha jaye jayega jayegi gaya gayi sakta sakti sakte baat karni karna tak jagah aalu aloo gehu gehun makka jau dono
  rhi rhe rahe gaye gai hua hui hue hoon hu hun hote hain kese kaisa kaisi kon konse kaunse kitana kyun kuch kuchh koi
  bahut bohot lekin isliye uska iske uske unka inka maine mene hamare humare hame apne apni apna aaj kal parso pehle
  pahle baad bare baare bina dena deni dene du doon diya dein dala dali daale dalna daalna dalein dalen lag laga lagi
  lage lagta lagana lagaye karen karte kariye kijiye dijiye batayen bataen bataye btao btaye bta chahie chaiye hoti
  jata jati aata aati aaya aayi milta milti achha acha achhi achi accha kripya jankari jaankari nhi kyaa wale mai
farm_words: >
  upaj paidawar fasal khet mitti pani khad aalu aloo gehu gehun makka jau paani khaad kheti kisan kisano dhan dhaan
  ganna ganne kapas narma sarso sarson chana chane arhar moong urad pyaj pyaz tamatar mirch mirchi baingan bhindi
  lahsun gobhi patti pattiya pattiyan patte pili peeli pila peela pile sukh sookh jad tana phool phal paudha paudhe
  keeda kida keede kide keet rog bimari dawa dawai dava ilaj ilaaj upay upchar roktham niyantran sundi illi mahu deemak
  dimak jhulsa ratua kharpatwar beej buvai buwai bijai ropai katai sinchai sichai chhidkav kism kisme matra barish
  baarish mausam bhav bhaav gaay bhains doodh pashu gobar kist paisa
spellings:
  - '..(ega|egi|enge|unga|ungi|iye|iyan|iyon)$(?<!omega|strategi|challenge|revenge|scavenge|lozenge)'
numbers: {shunya: 0, ek: 1, do: 2, teen: 3, char: 4, chaar: 4, panch: 5, paanch: 5, chhe: 6, chhah: 6, che: 6, saat: 7,
  aath: 8, nau: 9, das: 10, dus: 10, gyarah: 11, barah: 12, baarah: 12, terah: 13, chaudah: 14, pandrah: 15, solah: 16,
  satrah: 17, atharah: 18, unnis: 19, bees: 20, bis: 20, pachis: 25, pachees: 25, pacchis: 25, tees: 30, paintis: 35,
  chalis: 40, chalees: 40, paintalis: 45, pachas: 50, pachaas: 50, pachpan: 55, saath: 60, painsath: 65, sattar: 70,
  pachhattar: 75, assi: 80, nabbe: 90, sau: 100, hazar: 1000, hazaar: 1000, hajar: 1000, lakh: 100000, dedh: 1.5,
  derh: 1.5, dhai: 2.5, dhaai: 2.5, sawa: 1.25}
multiples: {aadha: 0.5, aadhi: 0.5, adha: 0.5, adhi: 0.5, aadhe: 0.5, chauthai: 0.25, dugna: 2, dugni: 2, doguna: 2,
  doguni: 2, duguna: 2, tiguna: 3, tigna: 3}
vague_amounts: [tihai, saikdon, hazaron]
ambiguous: [ek, do, saath, che]
not_numbers: [een]
decimal_point: [dashamlav]
plus_half_before: [sadhe, saadhe, sade]
plus_quarter_before: [sawa, sava]
less_quarter_before: [paune]
measures: inch bori katta ekad bigha kuntal pratishat din hafte ghante rupaye rupay guna
promises: [guarantee hai, pakka badhegi, koi jokhim nahi, zaroor badhegi]
directives: [zaroor dalein, chhidkav karein, dalna chahiye]
officer_requests:
  - '\b(adhikari|afsar|officer|insaa?n|aa?dmi|expert|visheshagya|vaigyanik)\b.{0,25}\b(baat|bat|mil\w*|pu+ch\w*|poo\w+|jaa?nch\w*|dikha\w*|bhej\w*|sampark|jod\w*|bula\w*|chahiye|check|raa?y|dekh\w*|phone|call)\b'
officer_refusals:
  - '\b(adhikari|afsar|officer|expert)\b.{0,20}\b(nahi|nahin|mat)\b'
