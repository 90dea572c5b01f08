"""`kb`: the library of documents that questions are answered from."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from headland.commands.opening import opened_store
from headland.commands.output import AsJson, print_json, print_text, progress_shown, warn

if TYPE_CHECKING:
    from state.store.documents import Document
    from tools.knowledge.library import Outcome

app = typer.Typer(help="Add, list and remove the documents that questions are answered from.", no_args_is_help=True)


@app.command()
def add(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Files, or folders of them.", readable=False)],
    region: Annotated[str, typer.Option(metavar="NAME", help="The state or country that they are about.")] = "",
    as_json: AsJson = False,
) -> None:
    """Add PDF, Word, HTML, Markdown and text files. One with the same name is replaced."""
    from tools.knowledge.library import add_files
    from tools.knowledge.search.shelves import operator_index

    with opened_store() as store, progress_shown(without_terminal=True) as progress:
        outcomes = list(add_files(store, [path.expanduser() for path in paths], region, progress))
        if any(one.in_library for one in outcomes):
            progress("Indexing")
            # Now, so that the next question does not wait for it.
            operator_index(store.documents, store.reference.get)
    taken = any(one.in_library for one in outcomes)
    failure = "No document could be added." if outcomes else f"There are no files in {', '.join(map(str, paths))}."
    if as_json:
        print_json({"files": [one.model_dump() for one in outcomes]} | ({} if taken else {"error": failure}))
    else:
        for one in outcomes:
            _print_outcome(one)
        if len(outcomes) > 1:
            print(
                ", ".join(f"{count} {kind}" for kind, count in Counter(one.outcome for one in outcomes).items()) + "."
            )
    if not taken:
        warn(failure)
        raise typer.Exit(2)


@app.command("add-answer")
def add_answer(
    approval_id: Annotated[str, typer.Argument(metavar="APPROVAL_ID")],
    question: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The question to find it by, in place of the farmer's words.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Add the answer that an officer wrote and sent."""
    from tools.knowledge import library

    with opened_store() as store:
        outcome = library.add_answer(store, approval_id, question)
    if as_json:
        print_json(outcome.model_dump(include={"name", "outcome"}))
    else:
        _print_outcome(outcome)


@app.command("list")
def list_documents(as_json: AsJson = False) -> None:
    """The library's documents, and what was left out of them."""
    from state.settings import load_settings
    from tools.knowledge.library import all_documents

    with opened_store() as store:
        documents = all_documents(store, load_settings())
    added = [document for document in documents if document.origin != "starter"]
    starter = documents[len(added) :]
    if as_json:
        print_json([document.model_dump() for document in documents])
        return
    for document in added:
        print(f"{document.name:{max(len(one.name) for one in added)}}  {_description(document)}")
        for warning in document.warnings:
            print_text(warning, indent="  ")
    if not added:
        print("No documents have been added. `headland kb add PATH` adds them.")
    if starter:
        print_text(
            f"The starter library is also searched: {len(starter)} documents, model-written and not reviewed by an "
            "agronomist. HEADLAND_STARTER_LIBRARY=0 turns it off."
        )


@app.command()
def remove(names: Annotated[list[str], typer.Argument(metavar="NAME...")], as_json: AsJson = False) -> None:
    """Remove documents, by the names that `kb list` shows."""
    from tools.knowledge.library import remove_documents
    from tools.knowledge.search.shelves import operator_index

    with opened_store() as store:
        removed = remove_documents(store, names)
        # The cache holds their text too.
        operator_index(store.documents, store.reference.get)
    if as_json:
        print_json({"removed": removed})
    else:
        print("\n".join(f"removed    {name}" for name in removed))


@app.command()
def search(text: Annotated[str, typer.Argument(metavar="TEXT")], as_json: AsJson = False) -> None:
    """The passages that a question finds, as they stand: no dose in them has been checked."""
    from state.settings import load_settings
    from tools.knowledge.search.finding import search_text

    with opened_store() as store:
        found = search_text(store, load_settings(), text)
    if as_json:
        print_json([passage.model_dump(exclude={"found_for"}) for passage in found])
        return
    for passage in found:
        place = [passage.file, f"page {passage.page}" if passage.page else "", " › ".join(passage.headings[-2:])]
        print(f"{passage.match:4.0%}  {', '.join(filter(None, place))}  {[*passage.crops, *passage.regions] or ''}")
        print_text(" ".join(passage.text[passage.focus : passage.focus + 240].split()), " " * 6)
    warn("These passages have passed no label check." if found else "Nothing was found.")


def _print_outcome(outcome: "Outcome") -> None:
    print_text(f"{outcome.outcome:9}  {outcome.cause or outcome.name}")
    for warning in outcome.warnings:
        print_text(warning, indent=" " * 11)


def _description(document: "Document") -> str:
    pages = f"{document.pages} page{'s' * (document.pages != 1)}" if document.pages else ""
    return ", ".join(
        filter(None, (pages, f"{document.words:,} words", document.language, document.region, document.origin))
    )
