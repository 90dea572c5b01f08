"""PostgreSQL with SQLite's types, so that one schema and one set of queries mean the same on both."""

from collections.abc import Callable
from typing import Any

from sqlalchemy import JSON, BigInteger, Column, Dialect, Integer, String
from sqlalchemy.dialects import registry
from sqlalchemy.dialects.postgresql.base import PGTypeCompiler
from sqlalchemy.dialects.postgresql.psycopg import PGDialect_psycopg

URL = "postgresql+headland://"


class _Text(String):
    """PostgreSQL's text cannot hold a NUL."""

    render_bind_cast = True

    def bind_processor(self, dialect: Dialect) -> Callable[[Any], Any]:
        return lambda value: value.replace("\0", "\N{REPLACEMENT CHARACTER}") if isinstance(value, str) else value


class _Integer(BigInteger):
    """64 bits, also for a key that counts itself."""


class _Json(JSON):
    """Kept as text: `jsonb` would reorder keys and refuse a NUL, and `json` would refuse an infinity."""


class _Columns(PGTypeCompiler):
    def visit_string(self, type_: Any, **options: Any) -> str:
        """A column sorts by its bytes, whatever the server's locale."""
        return 'TEXT COLLATE "C"' if isinstance(options.get("type_expression"), Column) else "TEXT"

    def visit_integer(self, type_: Any, **_: Any) -> str:
        return "BIGINT"

    visit_text = visit_JSON = visit_string  # noqa: N815


class StoreDialect(PGDialect_psycopg):
    supports_statement_cache = True
    supports_native_json_serialization = False
    supports_native_json_deserialization = False
    type_compiler_cls = _Columns
    colspecs = {**PGDialect_psycopg.colspecs, String: _Text, Integer: _Integer, JSON: _Json}


registry.register("postgresql.headland", __name__, StoreDialect.__name__)
