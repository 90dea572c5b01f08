"""Answers go to standard output; progress and warnings to standard error."""

import json
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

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


def warn(message: str) -> None:
    print(message, file=sys.stderr)


@contextmanager
def progress_shown(*, without_terminal: bool = False) -> Iterator[Callable[[str], None]]:
    if sys.stderr.isatty():
        from rich.console import Console

        with Console(stderr=True).status("Reading") as status:
            yield status.update
    else:
        yield (lambda text: warn(f"… {text}")) if without_terminal else lambda _: None
