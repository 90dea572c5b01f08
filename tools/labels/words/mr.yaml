# Model-written, and not reviewed by a native speaker.
g: ग्रॅम, ग्रॅ, ग्रँम, ग्रॉम
kg: किलो.ग्रॅम
l: लि, लिटरला
percent: टक्के
vague_unit: चमचा, चमचे, झाकण
range: ते
per: प्रती, दर
ha: हेक्टरी
acre: एकर*
guntha: गुंठ*
pump: पंपा*, टाकी
other_basis: झाड*
water: पाणी, पाण्या*
seed: बियाण*
alternative: किंवा
joiner: आणि, अधिक, सोबत
contrast: पण, ऐवजी, तरी
spray: फवार*, आळवणी, ड्रेंचिंग, द्रावण*, बुरशीनाश*, कीटकनाश*, किटकनाश*, तणनाश*, औषध*
advice: फवार*, वापर*, द्यावे, टाका*
banned: बंदी
not_banned: बंदी नाही
forbid_after: वापरू नका, वापरू नये, करू नका, करू नये, फवारू नका, फवारू नये, टाळा*
dose: प्रमाण
lead_in: खालील*, पुढील*
seed_dressing: बीजप्रक्रिया
filler: हे, आणि, घेऊन
codes: {EC: "इ.सी, प्रवाही"}
endings: चा, ची, चे, च्या, ने, ला, मध्ये, वर, साठी
ordinary_endings: ताना
harmless: खत*, शेणखत*, मायक्रोन्यूट्रिएंट*, अन्नद्रव्य*, ह्युमिक, स्टिकर
measured: बियाण*, उत्पन्न
control: नियंत्रणा*
counted: दिवस*, वेळा, आठवड*
multiplied: दुप्पट
