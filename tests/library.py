"""A small synthetic library. No figure in it is agronomic advice."""

from tools.knowledge.reading.reader import read_document

QUESTION = "How do I sow lentil and control lentil aphids?"
DOCUMENTS = {
    "lentil.md": """# Lentil
## Sowing
Sow lentil in rows from 15 October. Use clean seed.
## Seed rate
Use 35 kg seed per hectare.
## Irrigation
Give one irrigation at 45 days, before flowering.
""",
    "pulse-pests.md": """# Pests of pulses
## Lentil
### Aphids
Control aphids with yellow sticky traps.
## Chickpea
### Pod borer
For control of pod borer, spray endosulfan 35 EC at 1500 ml per hectare.
""",
    "punjab-wheat.md": """# Wheat
## Seed rate
Use 100 kg seed per hectare.
## Irrigation
Wheat must not lack water at the critical stage, which is crown root initiation.
""",
    "bihar-wheat.md": """# Wheat
## Seed rate
The seed rate is 125 kg per hectare.
## Growth stages
Crown root initiation of a late variety comes 26 days after sowing.
""",
    "sarson.txt": """सरसों की खेती

बीज दर
एक हैक्टर के लिए 5 कि.ग्रा. बीज पर्याप्त होता है।

सिंचाई
पहली सिंचाई बुवाई के 30 दिन बाद करें।
""",
    "cotton.md": """# Cotton
## Whitefly
For control of whitefly, spray flonicamid 50% WG at 200 g per hectare.
## Bollworms
For control of bollworms, spray emamectin benzoate 5% SG at 200 g per hectare.
""",
}


def stocked(talk, documents=DOCUMENTS):
    for name, text in documents.items():
        talk.store.documents.put(*read_document(name, text.encode()), text.encode())
    return talk
