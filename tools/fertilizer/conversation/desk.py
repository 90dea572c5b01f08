"""The farm and the plans that a conversation is working on."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import Any

from state.errors import InputRefused
from state.records import Keep
from state.statements import Statement, say, stated
from tools.fertilizer.conversation.arguments import DEFAULT_STRATEGIES
from tools.fertilizer.dossier import Dossier
from tools.fertilizer.facts import FarmFacts
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.parser.scene import Scene
from tools.fertilizer.sources.assemble import FarmFile, assemble
from tools.fertilizer.sources.kinds import FARM, FILE_KINDS, PARCELS, PLAN
from tools.fertilizer.sources.stated import read_back
from tools.fertilizer.telling.farm import digest, farm_name
from tools.spec import CannotAnswer, Request

# The kinds of record. What was applied is a fact about the farm, and never a part of a plan.
FACTS_RECORD, PLAN_RECORD, ACCEPTED_RECORD = "farm_facts", "fertilizer_plan", "accepted_fertilizer_plan"


@dataclass(frozen=True)
class FarmAtHand:
    farm: Farm
    report: list[Statement]
    # Equal for equal farms, so that a plan can tell whether its farm has changed since.
    digest: str


@dataclass(frozen=True)
class PlanAtHand:
    id: str
    dossier: Dossier
    farm_digest: str

    @classmethod
    def of(cls, dossier: Dossier, farm_digest: str) -> "PlanAtHand":
        return cls(f"p-{digest(dossier.model_dump(mode='json'))}", dossier, farm_digest)

    @classmethod
    def read(cls, plan_id: str, body: dict[str, Any]) -> "PlanAtHand":
        return cls(plan_id, Dossier.model_validate(body["dossier"]), body["farm_digest"])

    def keep(self, kind: str) -> Keep:
        dossier, farm = self.dossier, self.dossier.farm
        wishes = [f"wish {n}: {one.model_dump_json(exclude_defaults=True)}" for n, one in enumerate(dossier.wishes, 1)]
        outline = [f"made by: {'the optimiser' if dossier.optimised else 'the user'}"]
        outline += [f"strategies: {', '.join(dossier.strategies) or 'none'}", *wishes]
        return Keep(
            id=self.id,
            kind=kind,
            subject=f"{farm_name(farm)} {farm.year}",
            outline="\n".join(outline) if kind == PLAN_RECORD else "",
            body={"dossier": dossier.model_dump(mode="json", exclude_defaults=True), "farm_digest": self.farm_digest},
            needs_approval=kind == ACCEPTED_RECORD,
        )


def farm_files(request: Request) -> list[FarmFile]:
    """Newest first. The sample farm gives way to fields of the user's own."""
    files = [file for file in request.files if file.kind in {kind.name for kind in FILE_KINDS}]
    has_own = any(file.kind in (FARM, PARCELS) and not file.sample for file in files)
    return [FarmFile(file.name, file.kind, request.read(file)) for file in files if not (has_own and file.sample)]


def stated_facts(request: Request) -> list[FarmFacts]:
    return [FarmFacts.model_validate(body) for _, body in request.kept(FACTS_RECORD)][::-1]


def farm_at_hand(request: Request, *more: FarmFacts) -> FarmAtHand:
    # Ending on nothing makes the stored facts earlier ones, which are set aside if they no longer fit.
    facts = [*stated_facts(request), *(more or [FarmFacts()])]
    return _assembled(tuple(farm_files(request)), tuple(one.model_dump_json() for one in facts), request.today)


# The planner, each step and the checks all ask for the farm.
@lru_cache(maxsize=8)
def _assembled(files: tuple[FarmFile, ...], facts: tuple[str, ...], today: date) -> FarmAtHand:
    farm, report = assemble(files, list(map(FarmFacts.model_validate_json, facts)), today)
    return FarmAtHand(farm, report, digest(farm.model_dump(mode="json", exclude_defaults=True)))


def plans(request: Request) -> Iterator[PlanAtHand]:
    return (PlanAtHand.read(name.id, body) for name, body in request.kept(PLAN_RECORD))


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
        for facts in stated_facts(request):
            with suppress(CannotAnswer):
                restated += [stated(one, "detail") for one in read_back(facts, at_hand.farm)]
        notes += [say("fertilizer.talk.still_stated", "warning", facts=restated)] if restated else []
    return notes


def scene(request: Request) -> Scene:
    kinds, plan = {file.kind for file in request.files}, next(plans(request), None)
    farm = None
    with suppress(CannotAnswer, InputRefused):
        farm = farm_at_hand(request).farm
    products = [*(farm.products if farm else []), *(plan.dossier.farm.products if plan else [])]
    return Scene(
        fields=farm.fields if farm else (),
        products=list({one.id: one for one in products}.values()),
        has_farm_files=bool(farm) or not kinds.isdisjoint((FARM, PARCELS)),
        has_plan_file=PLAN in kinds,
        has_plan=plan is not None,
        strategies=plan.dossier.strategies if plan else DEFAULT_STRATEGIES,
        wishes=plan.dossier.wishes if plan else (),
    )
