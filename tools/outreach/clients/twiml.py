"""What a call says, in Twilio's markup."""

import re
from urllib.parse import urlencode

from twilio.twiml.voice_response import VoiceResponse

from tools.outreach.stop_words import spoken

ROUTE = "/webhooks/twilio"
STOP_KEY = "9"
VOICES = {
    **{
        tag: (f"Google.{tag}-IN-Standard-A", f"{tag}-IN")
        for tag in ("en", "hi", "mr", "te", "kn", "gu", "pa", "bn", "ml")
    },
    "ta": ("Google.ta-IN-Standard-C", "ta-IN"),
    "nl": ("Polly.Lotte", "nl-NL"),
}
_LONGEST_TWIML = 4000
_LONGEST_SAY_BYTES = {"Google": 5000, "Polly": 3000}
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def callback_url(public_url: str, tracker: str) -> str:
    return f"{public_url.rstrip('/')}{ROUTE}?{urlencode({'message': tracker})}"


def call_twiml(script: str, language: str, key_url: str | None) -> str:
    """Raises ValueError with the cause if Twilio could not say it. A script is never cut: that could cut a dose."""
    # Romanised Hindi is a way of writing, and its script for a call is in Devanagari.
    tag = language.partition("-")[0]
    if tag not in VOICES:
        raise ValueError(f"There is no voice for the language {language}.")
    voice, locale = VOICES[tag]
    response = VoiceResponse()
    response.say(_NOT_IN_XML.sub(" ", script), voice=voice, language=locale)
    if key_url:
        # After the advice, because any key would cut short what is said inside it.
        keys = response.gather(action=key_url, num_digits=1, timeout=5)
        keys.say(spoken(tag, "press_to_stop").format(key=STOP_KEY), voice=voice, language=locale)
    twiml = str(response)
    if len(twiml) > _LONGEST_TWIML or len(script.encode()) > _LONGEST_SAY_BYTES[voice.partition(".")[0]]:
        raise ValueError("The script is too long for one call.")
    return twiml


def stopped_twiml(language: str) -> str:
    response = VoiceResponse()
    if (tag := language.partition("-")[0]) in VOICES:
        voice, locale = VOICES[tag]
        response.say(spoken(tag, "stopped"), voice=voice, language=locale)
    return str(response)


def silent_twiml() -> str:
    return str(VoiceResponse())
