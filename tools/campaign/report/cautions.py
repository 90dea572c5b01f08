"""What each caution code on a row means, in English."""

from functools import cache


def caution_text(code: str) -> str:
    return _texts().get(code, code)


@cache
def _texts() -> dict[str, str]:
    from tools.campaign.advisory import composer
    from tools.campaign.roster import reader
    from tools.irrigation import advice

    costly = {"costly": "It is costly, and waits for an approval of its own."}
    return reader.CAUTIONS | advice.CAUTIONS | composer.CAUTIONS | costly
