"""Lengths of time as people write and read them. `units` has each unit's length, by its id."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction

from rulewright.model import printed
from rulewright.values.arithmetic import Number, decimal, divide, fit

_SPELLED = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_COUNTS = {"half a": "1/2", "half an": "1/2", "a": "1", "an": "1"} | {w: str(n) for n, w in enumerate(_SPELLED, 1)}
_FIGURES = r"[0-9]{1,70}(?:\.[0-9]{1,70}|/[1-9][0-9]{0,70})?"
_LONGEST = 400


def length_in_words(units: Mapping[str, Number], length: Number) -> str:
    """As "1 hour 3 minutes". No part is finer than the largest unit that the whole is a whole number of."""
    largest_first = sorted(units.items(), key=lambda unit: -unit[1])
    if not units:
        return decimal(length)
    finest, step = next((unit for unit in largest_first if length and length % unit[1] == 0), largest_first[-1])
    parts: list[str] = []
    left: Number = -length if length < 0 else length
    for word, size in largest_first:
        if step < size <= left and size % step == 0:
            count, left = divmod(left, size)
            parts.append(_counted(count, word))
    if parts:  # of two units of one length, the later goes with the larger ones: "1 hour 58 minutes", but "3 rounds"
        finest = next(word for word, size in reversed(largest_first) if size == step)
    if left or not parts:
        parts.append(_counted(divide(left, step), finest))
    return ("-" if length < 0 else "") + " ".join(parts)


def read_length(units: Mapping[str, Number], text: str) -> Number | None:
    """Of "an hour", "1 hour 30 minutes" or "10 Minutes". A minus sign goes with the whole."""
    text = text.strip()
    parts = quantities(text.removeprefix("-"), units)
    total = fit(sum((count * units[word] for count, word in parts), Fraction(0)))
    return None if not parts else -total if text.startswith("-") else total


def quantities(text: str, known: Iterable[str]) -> list[tuple[Fraction, str]]:
    """Each count with its unit or period. There are none unless they are all that the text has."""
    forms = {_folded(form): word for word in known for form in (printed.plural(word), word + "s")}
    forms |= {_folded(word): word for word in known}
    names = "|".join(map(re.escape, sorted(forms, key=len, reverse=True)))
    part = re.compile(rf"(?:\+?({_FIGURES}) ?|({'|'.join(_COUNTS)}) )({names})( and a half)?(?:$|,? and |, ?| |(?=\d))")
    text, at, found = _folded(text), 0, []
    while forms and at < len(text) <= _LONGEST and (match := part.match(text, at)):
        count = Fraction(match[1] or _COUNTS[match[2]]) + (Fraction(1, 2) if match[4] else 0)
        found.append((count, forms[match[3]]))
        at = match.end()
    return found if at == len(text) else []


def _counted(count: Number, word: str) -> str:
    return f"{decimal(count)} {word if count == 1 else printed.plural(word)}".replace("_", " ")


def _folded(text: str) -> str:
    return " ".join(text.replace("_", " ").casefold().split())
