"""A progress bar on standard error: only on a terminal, only for long work, and gone when the work is."""

from __future__ import annotations

import os
import sys
from time import monotonic

from rulewright.cli.terminal import output

_PATIENCE, _REDRAW = 0.7, 0.1
_CELLS = 24


class Progress:
    """Call it with what is done, and the total if that is known. `label` says which part of a sweep it is."""

    def __init__(self) -> None:
        self.label = ""
        self._wanted = sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
        self._started = monotonic()
        self._due = self._started + _PATIENCE
        self._drawn = 0

    def __call__(self, done: int, total: int | None) -> None:
        if not self._wanted or (now := monotonic()) < self._due:
            return
        self._due = now + _REDRAW
        if total:
            share = min(1.0, done / total)
            text = f"[{'#' * int(share * _CELLS):<{_CELLS}}] {int(share * 100):3}%  {done:,} of {total:,}"
        else:
            text = f"Working: {done:,} so far"
        self._draw(f"{self.label}{text}  {now - self._started:.0f} s"[: output.width() - 1])

    def __enter__(self) -> Progress:
        return self

    def __exit__(self, *_: object) -> None:
        if self._drawn:
            self._drawn += len("^C")
            self._draw("")

    def _draw(self, text: str) -> None:
        sys.stderr.write(f"\r{text:<{self._drawn}}" + ("" if text else "\r"))
        sys.stderr.flush()
        self._drawn = len(text)
