"""The farm and the plans that a conversation is working on."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import Self

from pydantic import BaseModel

from state.errors import InputRefused
from state.records import Keep
from state.statements import Record, Statement, say
from tools.fertilizer.conversation.arguments import DEFAULT_STRATEGIES
from tools.fertilizer.conversation.identity import FarmMark
from tools.fertilizer.dossier import Dossier
from tools.fertilizer.facts import FarmFacts
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.figures.codes import crops, years
from tools.fertilizer.parser.scene import Scene
from tools.fertilizer.sources.assemble import FarmFile, assemble
from tools.fertilizer.sources.kinds import FARM, FILE_KINDS, PARCELS, PLAN
from tools.fertilizer.sources.stated import read_back
from tools.fertilizer.telling.farm import digest, filing_name
from tools.fertilizer.verifier.main_crop import main_crop
from tools.spec import CannotAnswer, Request

# The kinds of record. What was applied is a fact about the farm, and never a part of a plan.
FACTS_RECORD, PLAN_RECORD, ACCEPTED_RECORD = "farm_facts", "fertilizer_plan", "accepted_fertilizer_plan"


@dataclass(frozen=True)
class FarmAtHand:
    farm: Farm
    report: list[Statement]
    facts: list[FarmFacts]
    mark: FarmMark
    # Equal for equal farms, so that a plan can tell whether its farm has changed since.
    digest: str


class StatedFacts(Record):
    """Facts, with the year and the mark of the farm that they were stated of."""

    facts: FarmFacts
    year: int
    mark: FarmMark


class PlanAtHand(BaseModel):
    """`plan_file` is the digest of the file that an advisor's own plan came from."""

    id: str
    dossier: Dossier
    mark: FarmMark
    farm_digest: str
    plan_file: str = ""
    # What the files left open, and what was not understood of the message that led to the plan.
    about_the_files: list[Statement] = []
    unread: list[Statement] = []

    @classmethod
    def of(cls, dossier: Dossier, at_hand: FarmAtHand, request: Request, plan_file: str = "") -> Self:
        plan_id = f"p-{digest([request.thread_id, dossier.model_dump(mode='json', exclude={'gap'})])}"
        return cls(
            id=plan_id,
            dossier=dossier,
            mark=at_hand.mark,
            farm_digest=at_hand.digest,
            plan_file=plan_file,
            about_the_files=[one for one in at_hand.report if one.required],
        )

    def keep(self, kind: str) -> Keep:
        dossier, farm = self.dossier, self.dossier.farm
        wishes = [f"wish {n}: {one.model_dump_json(exclude_defaults=True)}" for n, one in enumerate(dossier.wishes, 1)]
        outline = [f"made by: {'the optimiser' if dossier.optimised else 'the user'}"]
        outline += [f"strategies: {', '.join(dossier.strategies) or 'none'}", *wishes]
        return Keep(
            id=self.id,
            kind=kind,
            subject=f"{filing_name(farm)} {farm.year}",
            outline="\n".join(outline) if kind == PLAN_RECORD else "",
            body=self.model_dump(mode="json", exclude_defaults=True),
            needs_approval=kind == ACCEPTED_RECORD,
        )


def farm_files(request: Request) -> list[FarmFile]:
    """Newest first. The sample farm gives way to fields of the user's own."""
    files = [file for file in request.files if file.kind in {kind.name for kind in FILE_KINDS}]
    has_own = any(file.kind in (FARM, PARCELS) and not file.sample for file in files)
    return [FarmFile(file.name, file.kind, request.read(file)) for file in files if not (has_own and file.sample)]


def is_provisional(subject: str) -> bool:
    """Whether a plan record's subject ends in a year whose rules are provisional."""
    return any(one.provisional and subject.endswith(f" {year}") for year, one in years().items())


def farm_at_hand(request: Request, new: FarmFacts | None = None) -> FarmAtHand:
    earlier = tuple(json.dumps(body) for _, body in request.kept(FACTS_RECORD))[::-1]
    return _assembled(tuple(farm_files(request)), earlier, (new or FarmFacts()).model_dump_json(), request.today)


# The planner, each step and the checks all ask for the farm.
@lru_cache(maxsize=8)
def _assembled(files: tuple[FarmFile, ...], earlier: tuple[str, ...], new: str, today: date) -> FarmAtHand:
    """Only the new facts can raise a question. Earlier ones are set aside if they no longer fit."""
    stated, last = list(map(StatedFacts.model_validate_json, earlier)), FarmFacts.model_validate_json(new)
    farm, report = assemble(files, [*(one.facts for one in stated), last], today)
    mark = FarmMark.of(farm, files)
    own = [one for one in stated if one.mark.matches(mark)]
    if own != stated:
        farm, report = assemble(files, [*(one.facts for one in own), last], today)
    facts = [one.facts if one.year == farm.year else one.facts.model_copy(update={"applied": []}) for one in own]
    if of_other_year := facts != [one.facts for one in own]:
        farm, report = assemble(files, [*facts, last], today)
    report += [say("fertilizer.talk.facts_of_other_farm", "warning")] * (own != stated)
    report += [say("fertilizer.talk.applied_in_other_year", "warning")] * of_other_year
    return FarmAtHand(
        farm, report, facts, FarmMark.of(farm, files), digest(farm.model_dump(mode="json", exclude_defaults=True))
    )


def plans(request: Request) -> Iterator[PlanAtHand]:
    return (PlanAtHand.model_validate(body) for _, body in request.kept(PLAN_RECORD))


def plan_for(at_hand: FarmAtHand, request: Request) -> PlanAtHand | None:
    """The last plan, unless that was another farm's."""
    last = next(plans(request), None)
    return last if last and last.mark.matches(at_hand.mark) else None


def current_farm(plan: PlanAtHand, request: Request) -> Farm | None:
    """None if the farm's data have changed since the plan, or no longer make a farm."""
    with suppress(CannotAnswer, InputRefused):
        at_hand = farm_at_hand(request)
        return at_hand.farm if at_hand.digest == plan.farm_digest else None
    return None


def last_plan(request: Request) -> PlanAtHand:
    if not (plan := next(plans(request), None)):
        raise CannotAnswer(say("fertilizer.talk.no_plan", "answer"))
    return plan


def about_the_data(request: Request, at_hand: FarmAtHand) -> list[Statement]:
    """What the files left open, unless the reader saw it with the last plan. Earlier facts are restated with it."""
    last = next(plans(request), None)
    if last and last.farm_digest == at_hand.digest:
        return []
    notes = [one for one in at_hand.report if one.required]
    if last and not any(keep.kind == FACTS_RECORD for result in request.results for keep in result.keeps):
        restated = []
        for facts in at_hand.facts:
            with suppress(CannotAnswer):
                restated += read_back(facts, at_hand.farm)
        notes += [say("fertilizer.talk.still_stated", "warning", facts=restated)] if restated else []
    return notes


def scene(request: Request) -> Scene:
    kinds, plan = {file.kind for file in request.files}, next(plans(request), None)
    farm = None
    with suppress(CannotAnswer, InputRefused):
        at_hand = farm_at_hand(request)
        farm, plan = at_hand.farm, plan_for(at_hand, request)
    products = [*(farm.products if farm else []), *(plan.dossier.farm.products if plan else [])]
    grown = {main_crop(one, farm.year).crop_code for one in farm.fields} if farm else set()
    return Scene(
        fields=farm.fields if farm else (),
        products=list({one.id: one for one in products}.values()),
        has_farm_files=bool(farm) or not kinds.isdisjoint((FARM, PARCELS)),
        has_plan_file=PLAN in kinds,
        has_plan=plan is not None,
        strategies=plan.dossier.strategies if plan else DEFAULT_STRATEGIES,
        wishes=plan.dossier.wishes if plan else (),
        crops=[name for code in sorted(grown) for name in crops()[code].term.by_language.values() if name],
    )
