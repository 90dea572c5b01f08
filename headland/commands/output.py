"""Answers go to standard output; progress and warnings to standard error."""

import json
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from state.statements import Phrase

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value.")]


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False, indent=2, allow_nan=False))


def print_text(text: str, indent: str = "") -> None:
    """Wrapped between words on a terminal, and left whole for a pipe."""
    width = min(shutil.get_terminal_size().columns - 1, 110) if sys.stdout.isatty() else sys.maxsize
    for line in text.split("\n"):
        print(
            textwrap.fill(
                line,
                width,
                initial_indent=indent,
                subsequent_indent=indent + "  ",
                break_on_hyphens=False,
                break_long_words=False,
            )
        )


def wording(job_folder: str, language: str) -> Callable[["Phrase"], str]:
    """Words one job's statements, without loading the other jobs."""
    from prompts.catalogue import Catalogue

    return partial(Catalogue((Path(str(files("tools") / job_folder / "messages")),)).render, language=language)


def warn(message: str) -> None:
    print(message, file=sys.stderr)


@contextmanager
def progress_shown(*, without_terminal: bool = False) -> Iterator[Callable[..., None]]:
    if sys.stderr.isatty():
        from rich.console import Console

        with Console(stderr=True).status("Reading") as status:
            yield lambda text, **_: status.update(text)
    else:
        yield (lambda text, **_: warn(f"… {text}")) if without_terminal else lambda *_, **__: None


@contextmanager
def progress_bar() -> Iterator[Callable[..., None]]:
    """On standard error. Without a terminal it is a line for each tenth."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    last_line = ""

    def line(text: str, done: int = 0, total: int = 0) -> None:
        nonlocal last_line
        tenths = 10 * done // total if total else 0
        bar = f"{text.partition(',')[0]}" + (f" [{'#' * tenths:<10}] {10 * tenths}%" if total else "")
        if bar != last_line:
            warn(last_line := bar)

    if not sys.stderr.isatty():
        yield line
        return
    columns = (TextColumn("{task.description}"), BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bars:
        task = bars.add_task("Starting", total=None)
        yield lambda text, done=0, total=0: bars.update(task, description=text, completed=done, total=total or 1)
