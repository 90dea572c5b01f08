"""The verifier's word on an edited plan that is not stored."""

from pydantic import BaseModel, Field

from tools.fertilizer.documents.contents import Contents
from tools.fertilizer.documents.reservations import Sourced, by_source
from tools.fertilizer.documents.words import Words
from tools.fertilizer.dossier import Dossier, Standing
from tools.fertilizer.verifier.verdict import Wording
from tools.fertilizer.view.changes import Changes, changes
from tools.fertilizer.view.verdict import ShownVerdict, shown_verdict


class Trial(BaseModel):
    verdict: ShownVerdict
    warnings: list[Sourced] = Field(description="Those that the edit brings or changes.")
    changes: Changes


def trial(before: Dossier, edited: Dossier, standing: Standing, word: Wording) -> Trial:
    contents, words = Contents(edited, standing), Words(word)
    earlier = before.verdict()
    known = {one.model_dump_json() for one in earlier.warnings}
    new = [one for one in contents.verdict.warnings if one.model_dump_json() not in known]
    return Trial(
        verdict=shown_verdict(contents, words),
        warnings=by_source(edited.farm, new, words),
        changes=changes(before, earlier, contents, words),
    )
