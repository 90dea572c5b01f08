"""Where a passage's sentences start and end."""

import regex

# A full stop after a short word is mostly an abbreviation's: "Rs. 500", "कि.ग्रा. बीज", "viz. Pusa".
_END = regex.compile(
    r"\n+|(?<=[।?!])\s*(?=\S)|(?<=(?:[\p{L}\p{M}]{4}|[)%]|/ ?ha|\d{2}|\b(?:it|up|sow|day|dry|off|etc|kg|cm|ml|ha))\.)"
    r"(?<!(?i:govt|deptt?|approx|ग्रा|डब्लू|डब्ल्यू)\.) +(?![\p{Ll}\d(])"
)


def sentence_spans(text: str, *, table: bool = False) -> list[tuple[int, int]]:
    """A table's rows stay whole."""
    ends = regex.finditer(r"\n+", text) if table else _END.finditer(text)
    cuts = [0, *(place for end in ends for place in end.span()), len(text)]
    return [(start, end) for start, end in zip(cuts[::2], cuts[1::2], strict=True) if text[start:end].strip()]
