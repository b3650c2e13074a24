"""What a plot shows, with nothing of how it is laid out."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple


class Estimate(NamedTuple):
    """An `interval` is drawn as a whisker. `text` is printed beside a row."""

    value: float
    interval: tuple[float, float] | None = None
    text: str = ""


class Series(NamedTuple):
    """One colour of a chart. It has an entry in the legend if it has a `label`."""

    label: str
    estimates: Sequence[Estimate | None]


class Columns(NamedTuple):
    """The chances of numbers, in order. `asides` are the indexes of those that are off the scale, such as a tail."""

    labels: Sequence[str]
    chances: Sequence[Estimate]
    asides: Sequence[int]


class Rows(NamedTuple):
    """A bar for each label. Several series are chances, which are stacked. With `is_whole`, the scale reaches 100%."""

    labels: Sequence[str]
    series: Sequence[Series]
    percent: bool
    is_whole: bool = False


class Lines(NamedTuple):
    """Each series against the `values` of a `name`."""

    name: str
    values: Sequence[float]
    series: Sequence[Series]
    percent: bool


class Ranking(NamedTuple):
    """A dot for each label, before a shaded `band` and a `baseline`. `stressed` are the indexes that stand out."""

    labels: Sequence[str]
    scores: Sequence[Estimate]
    stressed: Sequence[int]
    band: tuple[float, float] | None
    baseline: float | None
    percent: bool


Chart = Columns | Rows | Lines | Ranking


class Plot(NamedTuple):
    """Inside a page that has the same title, a plot's own is only for screen readers, and `shows_title` is false."""

    title: str
    chart: Chart | None
    subtitle: str = ""
    notes: Sequence[str] = ()
    shows_title: bool = True
