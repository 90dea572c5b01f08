# Model-written, and not reviewed by a native speaker.
g: గ్రా, గ్రాము*, గ్రాం
kg: కిలో*, కేజీ*, కి.గ్రా
ml: మి.లీ, మి.లి, మిల్లీ.లీటర*, ఎం.ఎల్
l: లీటర*, లీ
percent: శాతం
per: ప్రతి, ఒక
ha: హెక్టా*
acre: ఎకర*
pump: పంపు*, ట్యాంకు*
other_basis: మొక్కకు, చెట్టుకు
water: నీటి*, నీరు, నీళ్ల*
seed: విత్తన*
alternative: లేదా
joiner: మరియు
contrast: కానీ, బదులు*
spray: పిచికార*, మందు*, ద్రావణ*
advice: పిచికార*, వాడ*, చల్ల*
banned: నిషేధ*, నిషిద్ధ*
not_banned: నిషేధం లేదు, నిషేధించలేదు
forbid_after: వాడవద్దు, వాడకండి, వాడకూడదు, వాడరాదు, చేయవద్దు, చేయకూడదు
dose: మోతాదు*
codes: {EC: "ఇ.సి, ఈ.సీ", SC: ఎస్.సి, SL: ఎస్.ఎల్, WP: డబ్ల్యు.పి}
endings: ను, ని, తో, కు, కి, లో, ు, ి
ordinary: కలదని, ప్రతినిత్యం, కపాటం, కాపట్యం, మిష్టర్, నటరాజన్
harmless: ఎరువు*
measured: విత్తన*, దిగుబడి*
control: నివారణ*
counted: రోజు*, సార్లు
multiplied: రెట్టింపు
negation: వద్దు, కాదు, లేదు, కూడదు, రాదు, లేకుండా
agreed: అవును, సరే, వాడవచ్చు
day: రోజు*
bag: బస్తా*
quintal: క్వింటా*
tonne: టన్ను*
times: సార్లు
repeat: మళ్ళీ, మళ్లీ
