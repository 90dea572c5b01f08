"""Where a text's sentences start and end."""

import regex

_ABBREVIATIONS = (
    "rs|no|nos|dr|mr|viz|sp|spp|var|cv|vs|sl|sr|st|co|sq|lit|wt|av|ltd|fig|max|min|govt|dept|deptt|approx|ca|bijv|nr"
    "|ग्रा|डब्लू|डब्ल्यू"
)
# In an Indian script a full stop after a short word is an abbreviation's: "कि.ग्रा. बीज".
_END = regex.compile(
    r"\n+|(?<=[।?!])\s*(?=\S)|(?<=(?:[\p{L}\p{M}]{4}|[a-z]{2}|[)%]|\d{2})\.)"
    rf"(?<!(?<![\p{{L}}\p{{M}}])(?i:{_ABBREVIATIONS})\.) +(?![\p{{Ll}}\d(])"
)


def sentence_spans(text: str, *, table: bool = False) -> list[tuple[int, int]]:
    """A table's rows stay whole."""
    ends = regex.finditer(r"\n+", text) if table else _END.finditer(text)
    cuts = [0, *(place for end in ends for place in end.span()), len(text)]
    return [(start, end) for start, end in zip(cuts[::2], cuts[1::2], strict=True) if text[start:end].strip()]
