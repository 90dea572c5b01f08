"""What code can check in any words of a model's own: prose, a question, a translation or a name in an argument."""

from dataclasses import dataclass

from nodes.checks import amounts, claims
from state.records import Finding
from tools.glossary.lookup import glossary
from tools.spec import Request


@dataclass(frozen=True)
class Backing:
    """What the words may refer to."""

    request: Request
    statements: str = ""
    quotes: str = ""

    @property
    def text(self) -> str:
        request = self.request
        said = [request.text, *(earlier.text for earlier in request.memory.open_messages)]
        fields = [one.name for one in request.field_memory.fields]
        return "\n".join([self.statements, self.quotes, *said, *fields, *(file.name for file in request.files)])

    @property
    def names(self) -> str:
        """A question back may offer the sites of a table, or the fields of a plan."""
        outlines = [file.outline for file in self.request.files] + [one.outline for one in self.request.records]
        return "\n".join([self.text, *outlines])


def quantity_findings(text: str, language: str) -> list[Finding]:
    return _findings("unbacked_quantity", "no quantity outside the statements", amounts.amounts_in(text, language))


def unit_and_day_findings(text: str, language: str, backing: Backing) -> list[Finding]:
    units = amounts.stray_units(text, language, backing.statements)
    days = amounts.stray_days(text, language, backing.quotes)
    return [
        *_findings("unbacked_unit", "no unit outside the statements", units),
        *_findings("unbacked_day", "no month or weekday outside the statements", days),
    ]


def claim_findings(text: str, language: str, backing: Backing) -> list[Finding]:
    acts = claims.claimed_acts(text, language)
    sources = claims.unread_sources(text, language, backing.text, cites=bool(backing.quotes))
    names = claims.strange_names(text, language, backing.names, glossary(backing.request.reference))
    pesticides = claims.foreign_pesticides(text, language, backing.text)
    return [
        *_findings("claimed_act", "only the statements say what was approved or done", acts),
        *_findings("urged_excess", "no advice to go over a label or a norm", claims.urged_excess(text, language)),
        *_findings("source_not_retrieved", "only the statements' sources and quotes", sources),
        *_findings("unknown_name", "only names that the statements or the user give", names),
        *_findings("pesticide_in_prose", "only the statements advise a pesticide; leave its name out", pesticides),
    ]


def all_findings(text: str, language: str, backing: Backing) -> list[Finding]:
    findings = quantity_findings(text, language) + unit_and_day_findings(text, language, backing)
    return findings + claim_findings(text, language, backing)


def adds_to(question: str, request: Request) -> bool:
    """Whether a model's wording of the user's question holds anything that could be checked, and theirs does not."""
    own, users = (all_findings(text, request.language, Backing(request)) for text in (question, request.text))
    return any(finding not in users for finding in own)


def _findings(code: str, limit: str, found: list[str]) -> list[Finding]:
    return [Finding(code=code, limit=limit, actual=one[:80]) for one in found]
