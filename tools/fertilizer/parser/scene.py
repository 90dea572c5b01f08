"""What the parser knows of the conversation's farm and plan."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tools.fertilizer.farm.product import Product
from tools.fertilizer.names import Named
from tools.fertilizer.wishes import Strategy, Wish


@dataclass(frozen=True)
class Scene:
    """Hashable, so that a reading can be kept for an equal scene."""

    # Both may be empty although files are attached, while a question about those files is open.
    fields: Sequence[Named] = field(default=(), hash=False)
    products: Sequence[Product] = field(default=(), hash=False)
    has_farm_files: bool = False
    has_plan_file: bool = False
    has_plan: bool = False
    strategies: Sequence[Strategy] = field(default=(), hash=False)
    # Numbered from 1 for `drop_wishes`.
    wishes: Sequence[Wish] = field(default=(), hash=False)
    # The register's names of what the farm grows, as replies spell them.
    crops: Sequence[str] = field(default=(), hash=False)
