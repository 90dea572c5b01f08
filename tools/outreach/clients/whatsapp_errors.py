"""What each error of the WhatsApp Cloud API calls for, whether it comes in an answer or by webhook."""

from tools.outreach.clients.carrier import Refusal, Remedy, quoted

KNOWN: dict[int, tuple[Remedy, str]] = {
    4: ("slow_down", "the app sent too fast"),
    80007: ("slow_down", "the account sent too fast"),
    130429: ("slow_down", "the number sent too fast"),
    131016: ("slow_down", "its service is down"),
    131056: ("wait_for_person", "too many messages went to this person"),
    131000: ("retry", "it had an unknown fault"),
    131047: ("other_form", "the farmer last wrote more than 24 hours ago"),
    131026: ("other_channel", "the number cannot be reached, and may not be on WhatsApp"),
    131049: ("ration", "this person has had their share of marketing for now"),
    131050: ("stop_marketing", "this person has stopped marketing messages"),
    132000: ("fail", "the number of parameters does not fit the template"),
    132005: ("fail", "the filled template is too long"),
    132012: ("fail", "a parameter has the wrong format"),
    132018: ("fail", "a parameter holds characters that are not allowed"),
    132001: ("stop_template", "the template is not registered in this language"),
    132015: ("stop_template", "the template is paused"),
    132016: ("stop_template", "the template is disabled"),
    0: ("halt", "HEADLAND_WHATSAPP_TOKEN was not accepted"),
    190: ("halt", "HEADLAND_WHATSAPP_TOKEN has expired or is wrong"),
    10: ("halt", "HEADLAND_WHATSAPP_TOKEN lacks a permission"),
    200: ("halt", "HEADLAND_WHATSAPP_TOKEN lacks a permission"),
    131005: ("halt", "HEADLAND_WHATSAPP_TOKEN lacks a permission"),
    368: ("halt", "the account is blocked"),
    131031: ("halt", "the account is locked"),
    131042: ("halt", "the account has a payment problem"),
    131048: ("halt", "the number has hit the spam limit"),
    133010: ("halt", "the number of HEADLAND_WHATSAPP_PHONE_ID is not registered"),
}


def refusal_for(code: int | None, providers_words: str) -> Refusal:
    unknown: tuple[Remedy, str] = ("fail_unexplained", quoted(providers_words) or "it gave no cause")
    remedy, cause = unknown if code is None else KNOWN.get(code, unknown)
    return Refusal(remedy, f"WhatsApp refused: {cause}{'' if code is None else f' (error {code})'}.")
