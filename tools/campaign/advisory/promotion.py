"""Finds what would make WhatsApp class a template as marketing."""

import unicodedata

import regex

# Model-written. Indic words are stems, because they take endings.
_SELLING = regex.compile(
    r"\p{Sc}|\b(?:"
    r"(?:offers?|discounts?|sale|deals?|buy|purchase|order now|shop|store|dealer|prices?|cheap\w*|coupons?|cashback"
    r"|(?<!feel )free|rupees?|rs|inr|our products?|brands?"
    r"|aanbieding\w*|aanbod|korting|koop|kopen|bestel\w*|prijs|gratis|winkel"
    r"|kh?areed\w*|kharid\w*|chhoot|muft|[kq]eemat|kimat|daam|rupa?ye|dukaan|sast[aei])\b"
    r"|ऑफ़?र|खरीद|ख़रीद|मुफ़?्त|कीमत|क़ीमत|दाम\b|रुपय|रुपए|दुकान|सस्त|खरेदी|सवलत|मोफत|किंमत|स्वस्त|छूट\b(?! (?:न|जा|ग))"
    r"|ఆఫర్|కొనండి|కొనుగోలు|తగ్గింపు|ఉచిత|ధర\b|రూపాయ|சலுகை|வாங்கு|தள்ளுபடி|இலவச|விலை|ரூபாய்"
    r"|ಆಫರ್|ಖರೀದಿ|ರಿಯಾಯಿತಿ|ಉಚಿತ|ಬೆಲೆ|ರೂಪಾಯಿ|ਆਫ਼?ਰ|ਖ਼?ਰੀਦ|ਛੋਟ\b|ਮੁਫ਼?ਤ|ਕੀਮਤ|ਰੁਪਏ|[ઑઓ]ફર|ખરીદ|મફત|કિંમત|રૂપિયા"
    r"|অফার|কিনুন|ছাড়\b|বিনামূল্য|দাম\b|টাকা|ഓഫ[ർറ]|വാങ്ങ|കിഴിവ|സൗജന്യ|വില\b|രൂപ\b)",
    regex.IGNORECASE,
)


def promotion_in(prose: str) -> str | None:
    from tools.labels.products import find_products

    if selling := _SELLING.search(unicodedata.normalize("NFC", prose)):
        return selling[0]
    return next((prose[one.start : one.end] for one in find_products(prose, lambda _: None)), None)
