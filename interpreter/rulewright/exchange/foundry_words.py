"""What reading and writing Foundry's RollTables must agree on."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape

FLAG = "rulewright"


def html(text: str) -> str:
    return escape(text, quote=False).replace("\n", "<br>")


def described(key: str, columns: Sequence[str], cells: Sequence[str]) -> str:
    """A row that is more than a range and some words: one with a `key` that must be shown, or with `columns`."""
    parts = [f"{column}: {cell}" for column, cell in zip(columns, cells, strict=False) if cell] if columns else cells
    return (f"<strong>{html(key)}</strong>: " if key else "") + html("; ".join(parts))
