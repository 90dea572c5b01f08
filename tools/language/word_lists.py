"""Reads the YAML files that hold Headland's own words."""

from pathlib import Path
from typing import Any

import yaml


def read_yaml(path: Path, *, all_text: bool = False) -> Any:
    """With `all_text`, "no" and "1" stay words. LibYAML is ten times as fast, but not in every build of PyYAML."""
    loader = "BaseLoader" if all_text else "SafeLoader"
    return yaml.load(path.read_text(encoding="utf-8"), getattr(yaml, f"C{loader}", getattr(yaml, loader)))
