"""Brings the store's word on each template in line with WhatsApp's."""

from collections.abc import Iterable, Sequence

from state.store import Store
from tools.campaign.advisory.templates import Registration

_UNDER_REVIEW = ("PENDING", "IN_APPEAL", "PROPOSED")


def synced(store: Store, ours: Sequence[Registration], theirs: Iterable[Sequence[str]]) -> dict[str, list[str]]:
    """`theirs` has each one's name, language, status and category. Returns our templates' names by what was found."""
    listed = {(name, language): (status.upper(), category.upper()) for name, language, status, category in theirs}
    report: dict[str, list[str]] = {
        kind: [] for kind in ("approved", "pending", "stopped", "not_registered", "recategorised")
    }
    for one in ours:
        if (one.name, one.language) not in listed:
            report["not_registered"].append(one.name)
            continue
        status, category = listed[one.name, one.language]
        recategorised = category == "MARKETING" != one.category
        report["recategorised"] += [one.name] * recategorised
        if status in _UNDER_REVIEW:
            report["pending"].append(one.name)
        # A model's template that became marketing gives way to the built-in one, which has nothing to give way to.
        elif status == "APPROVED" and not (recategorised and one.segment):
            store.templates.set_status(one.name, one.language, "approved")
            report["approved"].append(one.name)
        else:
            store.templates.set_status(one.name, one.language, "stopped")
            report["stopped"].append(one.name)
    return report
