"""`simulate` and `plan`: the verifier and the optimiser without a conversation."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

import typer

from headland.commands.files import read_file
from headland.commands.output import AsJson, print_json, print_text, progress_shown, warn, wording
from headland.plan_files import plan_json, require_plan_path, save_plan
from state.errors import InputRefused, NoSolution

if TYPE_CHECKING:
    from tools.fertilizer.dossier import Dossier
    from tools.fertilizer.farm.farm import Farm
    from tools.fertilizer.verifier.verdict import Verdict, Wording
    from tools.fertilizer.wishes import Strategy, Wish


class Language(StrEnum):
    en = "en"
    nl = "nl"


FarmPath = Annotated[str, typer.Argument(metavar="FARM", help="A farm file, or a parcel file.")]
MoreFiles = Annotated[
    list[str] | None, typer.Option("--file", metavar="PATH", help="Soil analyses, inventory or what was spread.")
]
Year = Annotated[int | None, typer.Option(help="The year, if the files do not give it.")]
Region = Annotated[
    str | None, typer.Option(metavar="NAME", help="For all fields: clay, sand_north, sand_south, loess or peat.")
]
Grazing = Annotated[bool | None, typer.Option("--grazing/--no-grazing", help="Whether animals graze.")]
Derogation = Annotated[bool, typer.Option("--derogation", help="The farm has the 2025 derogation.")]
Save = Annotated[list[Path] | None, typer.Option(metavar="FILE", help="Write a .pdf, .xlsx or .json. May repeat.")]
InLanguage = Annotated[Language | None, typer.Option(help="Default: English on screen, Dutch in documents.")]
_HINTS = {"year": " Use --year.", "soil_region": " Use --soil-region, or a column."}


def simulate(
    farm_path: FarmPath,
    plan_path: Annotated[str, typer.Argument(metavar="PLAN", help="A plan file, or a table of applications.")],
    files: MoreFiles = None,
    year: Year = None,
    soil_region: Region = None,
    grazing: Grazing = None,
    derogation: Derogation = False,
    save: Save = None,
    language: InLanguage = None,
    as_json: AsJson = False,
) -> None:
    """Verify a fertilizer plan. Exit status 1 means that it is not legal."""
    from tools.fertilizer.dossier import Dossier
    from tools.fertilizer.farm.files import read_plan
    from tools.fertilizer.sources.assemble import FarmFile
    from tools.fertilizer.sources.kinds import PLAN, kind_of
    from tools.fertilizer.sources.stated import read_applications

    word = _prepare(save, language)
    with _questions_refused(word):
        farm = _read_farm(
            [farm_path, *(files or [])], soil_region, word, year=year, grazing=grazing, derogation=derogation or None
        )
        name, content = read_file(plan_path)
        if name.lower().endswith(".json"):
            planned = read_plan(name, content, farm)
        elif kind_of(name, content) == PLAN:
            farm, planned, report = read_applications(FarmFile(name, PLAN, content), farm)
            for statement in report:
                warn(word(statement))
        else:
            raise InputRefused(f"{name} holds no planned applications.")
    dossier = Dossier(farm=farm, applications=planned)
    verdict = dossier.verdict()
    _save(save, dossier, language)
    if as_json:
        print_json(verdict.as_json(word))
    else:
        _print_plan(dossier, verdict, word)
    raise typer.Exit(int(not verdict.legal))


def plan(
    farm_path: FarmPath,
    strategy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="organic, fill-manure-space, reduce-ammonia, nitrogen-balance, rotation, no-renure or split-nitrogen.",
        ),
    ] = None,
    wish: Annotated[list[str] | None, typer.Option(metavar="TEXT", help="A wish in Dutch or English.")] = None,
    files: MoreFiles = None,
    year: Year = None,
    soil_region: Region = None,
    grazing: Grazing = None,
    derogation: Derogation = False,
    time_limit: Annotated[float, typer.Option(metavar="SECONDS", help="For solving and comparing.")] = 120,
    compare: Annotated[bool, typer.Option(help="Solve again without each strategy, to tell its cost.")] = True,
    save: Save = None,
    language: InLanguage = None,
    as_json: AsJson = False,
) -> None:
    """Make the legal least-cost fertilizer plan. --strategy, --wish and --file may repeat."""
    from tools.fertilizer.optimiser.planning import make_plan
    from tools.fertilizer.wishes import STRATEGIES

    if unknown := [name for name in strategy or [] if name not in STRATEGIES]:
        raise InputRefused(f"--strategy: unknown strategy “{unknown[0]}”. Known: {', '.join(STRATEGIES)}.")
    if not 0 < time_limit < math.inf:
        raise InputRefused("--time-limit takes a number of seconds above 0.")
    word = _prepare(save, language)
    with _questions_refused(word), progress_shown() as progress:
        farm = _read_farm(
            [farm_path, *(files or [])], soil_region, word, year=year, grazing=grazing, derogation=derogation or None
        )
        strategies, wishes = _read_wishes(wish or [], farm)
        progress("Solving")
        strategies += cast("list[Strategy]", strategy or [])
        proposal = make_plan(farm, strategies, wishes, time_limit_s=time_limit, compare=compare)
    _save(save, proposal.dossier, language)
    if not as_json:
        _print_plan(proposal.dossier, proposal.verdict, word)
        print(
            f"\nScore {proposal.score_eur:.0f} EUR; no plan scores below {proposal.bound_eur:.0f} ({proposal.gap:.1%})."
        )
        return
    figures = {
        "gap": round(proposal.gap, 6),
        "score_eur": round(proposal.score_eur, 2),
        "bound_eur": round(proposal.bound_eur, 2),
        "time_limit_reached": proposal.cut_short,
        "binding_limits": [
            {"limit": one.name, "eur_per_unit": one.eur_per_unit and round(one.eur_per_unit, 6)}
            for one in proposal.bindings
        ],
        "strategy_costs": [
            {"strategy": one.name, "cost_eur": round(one.cost_eur, 2), "score_eur": round(one.score_eur, 2)}
            for one in proposal.comparisons
        ],
    }
    print_json(plan_json(proposal.dossier, proposal.verdict, word) | figures)


def _prepare(save: list[Path] | None, language: Language | None) -> "Wording":
    for path in save or []:
        require_plan_path(path)
    return wording("fertilizer", language or Language.en)


@contextmanager
def _questions_refused(word: "Wording") -> Iterator[None]:
    """Nobody can answer a question here. A plan that cannot exist is a verdict, and missing input is a refusal."""
    from tools.spec import CannotAnswer

    try:
        yield
    except CannotAnswer as stop:
        cause = " ".join(map(word, stop.statements)) + _HINTS.get(stop.asks_for, "")
        raise (InputRefused if stop.asks_for not in ("", "conflict") else NoSolution)(cause) from None


def _read_farm(paths: Sequence[str], region: str | None, word: "Wording", **options: int | None) -> "Farm":
    from tools.fertilizer.facts import FarmFacts
    from tools.fertilizer.farm.files import read_farm
    from tools.fertilizer.sources.assemble import FarmFile, assemble
    from tools.fertilizer.sources.kinds import FARM, PARCELS, PLAN, kind_of
    from tools.fertilizer.sources.reading.recognition import recognise
    from tools.tables.json_objects import validated

    given = list(dict.fromkeys(map(read_file, paths)))
    stated: dict[str, object] = {name: value for name, value in options.items() if value is not None}
    stated |= {"fields": [{"soil_region": region}]} if region else {}
    found = recognise(*given[0])
    kind = found.kind if found else None
    if kind == FARM or (kind != PARCELS and given[0][0].lower().endswith(".json")):
        farm = read_farm(*given[0])
        if not (given[1:] or stated):
            return farm
    files = [FarmFile(name, kind_of(name, content), content) for name, content in reversed(given)]
    if misplaced := [file.name for file in files if file.kind == PLAN]:
        raise InputRefused(f"{misplaced[0]} is a plan, where the farm's own data are needed.")
    farm, report = assemble(files, [validated("The options", FarmFacts, stated)], datetime.now(UTC).date())
    if "derogation" in stated and not farm.has_derogation:
        raise InputRefused(f"--derogation: there is no derogation in {farm.year}.")
    for statement in report:
        warn(word(statement))
    return farm


def _read_wishes(texts: Sequence[str], farm: "Farm") -> tuple[list["Strategy"], list["Wish"]]:
    if not texts:
        return [], []
    from tools.fertilizer.parser.planning import read_wishes
    from tools.fertilizer.parser.scene import Scene
    from tools.language.detect import detect_language

    scene = Scene(farm.fields, farm.products, has_farm_files=True)
    read = [read_wishes(text, detect_language(text), scene) for text in texts]
    if unread := [part for one in read for part in one.not_understood]:
        raise InputRefused(f"--wish: not understood: “{unread[0]}”. Name the product, and the field or crop.")
    return [one for each in read for one in each.strategies], [one for each in read for one in each.wishes]


def _save(paths: list[Path] | None, dossier: "Dossier", language: Language | None) -> None:
    from tools.fertilizer.dossier import Standing

    for path in paths or []:
        save_plan(
            path, dossier, Standing(made_on=datetime.now(UTC).date()), wording("fertilizer", language or Language.nl)
        )
        warn(f"Saved {path}.")


def _print_plan(dossier: "Dossier", verdict: "Verdict", word: "Wording") -> None:
    from tools.fertilizer.telling.plan import tell_in_full

    print_text("\n\n".join(map(word, tell_in_full(dossier, verdict))))
