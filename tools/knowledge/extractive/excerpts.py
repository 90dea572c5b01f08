"""The stretch of a passage that is quoted for its best sentence."""

from state.records import Passage
from tools.knowledge.search.sentences import sentence_spans

# In characters. A passage this short is quoted whole.
_WHOLE = 520
_USUAL = 420
_LONGEST = 900


def excerpt(passage: Passage) -> str:
    text = passage.text
    if len(text) <= _WHOLE:
        return text
    spans = sentence_spans(text, table=bool(passage.columns))
    first = last = max(number for number, (start, _) in enumerate(spans) if start <= passage.focus or not number)

    def length(one: int, other: int) -> int:
        return spans[other][1] - spans[one][0]

    if passage.columns and length(0, last) <= _LONGEST:
        first = 0
    # What follows a sentence mostly completes it, and a list must follow its colon.
    opens_list = text[slice(*spans[last])].rstrip().endswith((":", ":-", "-", "ः"))
    while last + 1 < len(spans) and length(first, last + 1) <= (_LONGEST if opens_list or passage.columns else _USUAL):
        last += 1
    while first and length(first - 1, last) <= _WHOLE and "\n" not in text[spans[first - 1][1] : spans[first][0]]:
        first -= 1
    return text[spans[first][0] : spans[last][1]].strip()
