# Patterns over folded text for units and money, in every language. Model-written, and not reviewed by a native speaker.
mass:
  kg: kilograms?|kilo'?s?|kgs?|किलोग्राम|किलोग्रॅम|किलो|किग्रा|కిలో(?:లు|ల)?|కేజీ(?:లు|ల)?|கிலோ|ಕೆಜಿ|ಕಿಲೋ
  t: tonnes?|tonnen|tons?|t|टन|టన్ను(?:లు|ల)?|டன்|ಟನ್
  q: quintals?|qtls?|q|dt|kuntal|kwintal|क्विंटल|कुंतल|క్వింటా(?:ల్|ళ్లు|ళ్ల|లు)|குவிண்டால்|ಕ್ವಿಂಟಾಲ್
  lb: pounds?|lbs?
  bu: bushels?|bu
  g: grams?|g|ग्राम|ग्रॅम|గ్రాము(?:లు|ల)?|கிராம்|ಗ್ರಾಂ
  bag: bags?|zakken|zak|bori|katta|बोरी|कट्टा|पोत[ेी]|गोणी|బస్తా(?:లు|ల)?|மூட்டை|ಚೀಲ|ಮೂಟೆ
area:
  ha: hectares?|hectaren|ha|हेक्टेयर|हेक्टर|హెక్టార[ు్]|ஹெக்டேர்|எக்டர்|ಹೆಕ್ಟೇರ್
  ac: acres?|ac|a(?<=/a)|ekad|ekar|एकड|एकर|ఎకర[ంా]|ஏக்கர்|ಎಕರೆ
  m2: m2|square met(?:re|er)|vierkante meter
  bigha: bee?gha|bigha|बीघा
  plot: plot
# One word for "per hectare" or "per acre".
per_area:
  ha: हेक्टरी|हेक्टरला|హెక్టారు?క[ుి]|ஹெக்டேருக்கு|எக்டருக்கு|ಹೆಕ್ಟೇರ[್ಿ]ಗೆ
  ac: एकरी|एकराला|ఎకరానికి|ఎకరాక[ుి]|ஏக்கருக்கு|ಎಕರೆಗೆ
per: 'per |prati |प्रति |ప్రతి |ಪ್ರತಿ '
# Endings that are joined to a unit. They stay in the text, where cues.yaml reads them.
endings: वरून|पासून|पर्यंत|ऐवजी|वर|ने|కు|కి|తో|(?:வு|களு)க்கு|விலிருந்து|வாக|ಗೆ|ಯಿಂದ|ದಿಂದ|ಕ್ಕೆ
currencies:
  EUR: €|euro'?s?|eur|eurocent
  USD: \$|dollars?|usd
  GBP: £|gbp|pence
  INR: ₹|rs\.?|inr|rupees?|rupa?y[ae]?|rupaiye|paise|रुपये|रुपए|रुपया|रु\.?|पैसे|రూపాయలు?|రూ\.?|ரூபாய்|ரூ\.?|ರೂಪಾಯಿ|ರೂ\.?
  "": cents?|ct
