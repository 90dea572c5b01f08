"""Fills a role's prompt file."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from state.untrusted import frame


class Prompt(NamedTuple):
    """Only `task` holds untrusted text, and there only inside frames."""

    system: str
    task: str


@cache
def _environment() -> Environment:
    loader = FileSystemLoader(Path(__file__).with_name("roles"))
    environment = Environment(loader=loader, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters["framed"] = lambda text, label: frame(label, str(text))
    # With spaces inside, closing braces cannot pass for markup and be cleaned away.
    environment.filters["json"] = lambda value: " ".join(json.dumps(value, ensure_ascii=False, indent=0).split())
    return environment


def render_prompt(name: str, /, **values: object) -> Prompt:
    template = _environment().get_template(f"{name}.md")
    context = template.new_context(values)
    return Prompt(*("".join(template.blocks[part](context)).strip() for part in Prompt._fields))
