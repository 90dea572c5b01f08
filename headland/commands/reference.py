"""`reference`: the operator's own labels, bans, brands, prices, caps, offers and glossary."""

import csv
import io
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from headland.commands.files import read_file
from headland.commands.opening import opened_store
from headland.commands.output import AsJson, print_json, warn
from headland.plan_files import write_file
from state.errors import InputRefused

app = typer.Typer(
    help="Load and export labels, bans, brands, prices, caps, offers and glossary rows.", no_args_is_help=True
)


class Kind(StrEnum):
    LABELS = "labels"
    BANS = "bans"
    BRANDS = "brands"
    PRICES = "prices"
    CAPS = "caps"
    OFFERS = "offers"
    GLOSSARY = "glossary"


OfKind = Annotated[Kind, typer.Argument(metavar="KIND", help="labels, bans, brands, prices, caps, offers or glossary.")]


@app.command()
def load(kind: OfKind, file: Annotated[str, typer.Argument(metavar="FILE")], as_json: AsJson = False) -> None:
    """Load a CSV, Excel or JSON table, in place of your last one of that kind."""
    from state.untrusted import clean_name
    from tools.labels.loading.reader import read_reference

    name, content = read_file(file)
    with opened_store() as store:
        read, before = read_reference(kind.value, name, content, store.reference.get), store.reference.get(kind.value)
        store.reference.put(kind.value, clean_name(name), read.rows)
    if as_json:
        replaced = before.name if before else None
        print_json(
            {"kind": kind, "file": name, "rows": len(read.rows), "replaced": replaced, "warnings": read.warnings}
        )
        return
    for warning in read.warnings:
        warn(warning)
    print(f"Loaded {kind} from {name}. Rows: {len(read.rows)}." + (f" They replace {before.name}." if before else ""))


@app.command("list")
def list_tables(as_json: AsJson = False) -> None:
    """For each kind, the rows in force and the table that you loaded."""
    from tools.labels.loading.in_force import rows_in_force

    listed = []
    with opened_store() as store:
        for kind in Kind:
            own = store.reference.get(kind.value)
            listed.append(
                {
                    "kind": kind,
                    "rows_in_force": len(rows_in_force(kind.value, store.reference.get)),
                    "rows_loaded": len(own.rows) if own else 0,
                    "file": own.name if own else None,
                    "loaded_at": own.loaded_at if own else None,
                }
            )
    if as_json:
        print_json(listed)
        return
    for one in listed:
        yours = f"{one['rows_loaded']} from {one['file']}, {one['loaded_at']}" if one["file"] else "none of your own"
        print(f"{one['kind']:<9}{one['rows_in_force']:>5} in force; {yours}")


@app.command()
def export(
    kind: OfKind,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a .csv file.")] = None,
    as_json: AsJson = False,
) -> None:
    """What is in force, built-in rows included, as a table that loads again."""
    from tools.labels.loading.in_force import columns_of, rows_in_force

    if out and (as_json or out.suffix.lower() != ".csv"):
        raise InputRefused("--out writes a .csv file. For JSON, use --json alone.")
    with opened_store() as store:
        rows = rows_in_force(kind.value, store.reference.get)
    if as_json:
        print_json(rows)
        return
    text = io.StringIO()
    writer = csv.DictWriter(text, columns_of(kind.value), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    if out:
        # Excel reads UTF-8 only after a byte order mark.
        write_file(out, text.getvalue().encode("utf-8-sig"))
        print(f"Wrote {out}. Rows: {len(rows)}.")
    else:
        print(text.getvalue(), end="")


@app.command()
def remove(kind: OfKind, as_json: AsJson = False) -> None:
    """Remove your table of one kind. The built-in rows stay."""
    from tools.labels.loading.reader import require_names_kept

    with opened_store() as store:
        if kind is Kind.GLOSSARY:
            require_names_kept([], store.reference.get)
        if not store.reference.remove(kind.value):
            raise InputRefused(f"You have loaded no {kind}.")
    if as_json:
        print_json({"kind": kind, "removed": True})
    else:
        print(f"Removed your {kind}.")
