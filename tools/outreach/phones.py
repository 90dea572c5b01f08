"""A phone number as people write it, in the one form by which a farmer is known."""

import re
import unicodedata

INDIA = "+91"
# The ITU keeps this country code in reserve, so no number under it can ring. Sample data uses it.
UNROUTABLE = "+999"

_PUNCTUATION = re.compile(r"[\s\-‐‑‒–—−.()'’\u200b-\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_LABEL = re.compile(r"^(?:whatsapp|tel|mob(?:ile)?|ph(?:one)?)\s*[:.]?\s*", re.IGNORECASE)
_EXPONENT = re.compile(r"(\d)(?:[.,](\d*))?[eE]\+?(\d{1,3})")
_GROUPED = re.compile(r"\d{1,3}(?:,\d{2,3})+")
_INDIAN = re.compile(r"(?:\+910?|00910?|0?91|910|0)?([1-9]\d{9})")
_PLAIN_MOBILE = re.compile(r"(?:\+91 ?|91|0)?([6-9][0-9]{4}) ?([0-9]{5})")
_IN_TEXT = re.compile(r"(?<!\d)(?:\+|00)?(?:91[ -]?|0)?[1-9](?:[ -]?\d){9}(?!\d)")
_PLACEHOLDER = re.compile(r"(\d)\1+|1234567890")
_LONGEST_WRITTEN = 60


def read_phone(written: str) -> str:
    """In E.164. A number without a country code is Indian. The ValueError's text follows the number in a sentence."""
    if plain := _PLAIN_MOBILE.fullmatch(written):
        return INDIA + plain[1] + plain[2]
    digits = _digits(written)
    if indian := _INDIAN.fullmatch(digits):
        # New mobile series open faster than any table of them, so every number from 6 to 9 passes.
        if indian[1][0] >= "6":
            return INDIA + indian[1]
        if not digits.startswith(("+", "00")) or digits.startswith((INDIA, "0091")):
            if _PLACEHOLDER.fullmatch(indian[1]) or not _in_numbering_plan(INDIA + indian[1]):
                raise ValueError("is no Indian mobile or landline number")
            return INDIA + indian[1]
    international = re.sub(r"^00", "+", digits)
    if re.fullmatch(rf"\{UNROUTABLE}\d{{9}}", international):
        return international
    if not international.startswith("+") or international.startswith(INDIA):
        found = len(international.removeprefix(INDIA).removeprefix("0"))
        raise ValueError(f"has {found} digits, and an Indian number has 10")
    if not (phone := _in_numbering_plan(international)):
        raise ValueError("is no number of the country that its code names")
    return phone


def is_landline(phone: str) -> bool:
    """Only where that is certain: some Indian landlines share their first digits with mobiles."""
    return phone.startswith(INDIA) and phone[len(INDIA)] < "6"


def phones_in(text: str) -> set[str]:
    """Every number that a cell could mean, such as both of "98765 43210 / 91234 56789"."""
    found = set()
    for part in (text, *re.split(r"[/,;|&]", text), *_IN_TEXT.findall(text)):
        try:
            found.add(read_phone(part))
        except ValueError:
            continue
    return found


def masked(phone: str) -> str:
    """Enough to tell two numbers apart in a log, and too little to ring one."""
    return phone[:3] + "•" * (len(phone) - 7) + phone[-4:] if len(phone) > 8 else "•" * len(phone)


def _digits(written: str) -> str:
    """With a leading plus sign, if there is one."""
    text = written.strip()
    if not text:
        raise ValueError("is empty")
    if len(text) > _LONGEST_WRITTEN:
        raise ValueError("is too long to be a phone number")
    if not text.isascii():
        text = re.sub(r"\d", lambda digit: str(int(digit[0])), unicodedata.normalize("NFKC", text))
    text = _LABEL.sub("", text)
    if rounded := _EXPONENT.fullmatch(text):
        if len(rounded[2] or "") != int(rounded[3]):
            raise ValueError("was damaged by a spreadsheet, which dropped its last digits; format the column as text")
        return rounded[1] + (rounded[2] or "")
    text = re.sub(r"(?<=\d{10})[.,]0+$|(?<=,\d{3})\.0+$", "", text)
    digits = text.replace(",", "") if _GROUPED.fullmatch(text) else _PUNCTUATION.sub("", text)
    if len(_IN_TEXT.findall(text)) > 1:
        raise ValueError("holds more than one number; keep one")
    if not re.fullmatch(r"\+?[0-9]+", digits):
        raise ValueError("is no phone number")
    return digits


def _in_numbering_plan(international: str) -> str:
    """The number in E.164 if its country's numbering plan has room for it, or else nothing."""
    import phonenumbers

    try:
        number = phonenumbers.parse(international)
    except phonenumbers.NumberParseException:
        return ""
    in_use = phonenumbers.is_valid_number(number)
    return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164) if in_use else ""
