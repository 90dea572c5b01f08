"""A fertilizer plan as a file: PDF, spreadsheet, or a plan file with its verdict."""

import json
import re
import unicodedata
from pathlib import Path
from typing import TYPE_CHECKING, Any

from state.errors import InputRefused

if TYPE_CHECKING:
    from tools.fertilizer.dossier import Dossier, Standing
    from tools.fertilizer.verifier.verdict import Verdict, Wording

SUFFIXES = (".pdf", ".xlsx", ".json")
_LONGEST_PART = 50


def require_plan_path(path: Path, suffixes: tuple[str, ...] = SUFFIXES) -> None:
    if path.suffix.lower() not in suffixes:
        raise InputRefused(f"{path}: the name must end in {' or '.join(suffixes)}.")
    if not path.parent.is_dir():
        raise InputRefused(f"{path}: there is no folder {path.parent}.")


def plan_json(dossier: "Dossier", verdict: "Verdict", word: "Wording") -> dict[str, Any]:
    from tools.fertilizer.catalogue import handling
    from tools.fertilizer.costs import cost_eur, uses

    used = uses(dossier.farm, dossier.applications)
    products = [
        {
            "product": use.product.id,
            "kg": round(use.kg, 3),
            "product_eur": round(use.product_eur, 2),
            "spreading_eur": round(use.spreading_eur, 2),
            "price_status": "own" if handling(use.product).own_price else "indicative",
        }
        for use in used
    ]
    return {
        "applications": [one.model_dump(mode="json") for one in dossier.applications],
        "result": verdict.as_json(word),
        "provisional": verdict.provisional,
        "cost_eur": round(cost_eur(dossier.farm, dossier.applications), 2),
        "products": products,
        "strategies": dossier.strategies,
        "wishes": list(map(word, dossier.wishes_read_back)),
        "explanation": list(map(word, dossier.explanation)),
        "shortfalls": list(map(word, dossier.shortfalls)),
    }


def plan_file(suffix: str, dossier: "Dossier", standing: "Standing", word: "Wording") -> bytes:
    match suffix:
        case ".pdf":
            from tools.fertilizer.documents.pdf import plan_pdf

            return plan_pdf(dossier, standing, word)
        case ".xlsx":
            from tools.fertilizer.documents.spreadsheet import plan_spreadsheet

            return plan_spreadsheet(dossier, standing, word)
    return json.dumps(plan_json(dossier, dossier.verdict(), word), ensure_ascii=False, indent=2).encode()


def download_name(*parts: str) -> str:
    """Without an ending. A farm's name comes from a file, so only its plain letters and digits are kept."""
    plain = (unicodedata.normalize("NFKD", part).encode("ascii", "ignore").decode().lower() for part in parts)
    return "-".join(word for part in plain for word in re.findall(r"[a-z0-9]+", part[:_LONGEST_PART]))


def save_plan(path: Path, dossier: "Dossier", standing: "Standing", word: "Wording") -> None:
    write_file(path, plan_file(path.suffix.lower(), dossier, standing, word))


def write_file(path: Path, content: bytes) -> None:
    try:
        path.write_bytes(content)
    except OSError as error:
        raise InputRefused(f"{path}: {error.strerror}.") from None
