"""The parameters of every list."""

from typing import Annotated

from fastapi import Query

PAGE = 50
Limit = Annotated[int, Query(ge=1, le=200)]
Offset = Annotated[int, Query(ge=0, le=1_000_000)]
