"""Pictures of odds and counts."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import Any

from rulewright.base.atomic_write import write_file
from rulewright.engines.exact.calculation import Odds
from rulewright.engines.simulate.counts import Counts
from rulewright.frontend.arguments import FilePath, bad_value
from rulewright.present.chances.plots import of_chances
from rulewright.present.chances.swept import Swept
from rulewright.present.plots.page import png, svg

Answers = Iterable[tuple[Any, Odds | Counts]] | Mapping[Any, Odds | Counts]


def plot(answer: Odds | Counts | Answers, path: FilePath, *, at_least: bool = False) -> None:
    """Draws odds, counts or all that a sweep gives, as `--plot` does. It replaces a file of that name."""
    path = os.fspath(path)
    if not path.lower().endswith((".svg", ".png")):
        raise bad_value("path", path, "a plot is SVG or PNG", "end its name in .svg or .png")
    drawn = of_chances(_swept(answer), at_least)
    write_file(path, png(drawn) if path.lower().endswith(".png") else svg(drawn), force=True)


def _swept(answer: object) -> Swept:
    if isinstance(answer, Odds | Counts):
        return Swept.of([((), answer)])._replace(names=(), points=[()])
    pairs = list(answer.items() if isinstance(answer, Mapping) else answer if isinstance(answer, Iterable) else ())
    if not pairs or not all(type(pair) is tuple and isinstance(pair[-1], Odds | Counts) for pair in pairs):
        hint = 'give what "odds" or "simulate" gave; what a sweep gives can be read only once, so keep it in a list'
        raise bad_value("answer", type(answer).__name__, "there are no odds or counts here to plot", hint)
    swept = Swept.of(pairs)
    return swept if swept.names else swept._replace(names=("value",), points=[(value,) for value, _ in pairs])
