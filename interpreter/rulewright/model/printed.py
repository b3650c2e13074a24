"""Reads keys and units of time as rulebooks print them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from rulewright.values.keys import ENDLESS

# Left to be compiled when they are first used, since most commands read no table.
_NUMBER = r"([-+−–]?(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]{1,75}))"
_RANGE = rf"{_NUMBER}(?:\s*(?:\.\.|[-‐‑‒–—−]|to)\s*{_NUMBER})?"
_UPWARD = rf"(?i){_NUMBER}\s*(?:\+|(?:or|and) (?:more|higher|greater|above|over|up))"
_DOWNWARD = rf"(?i){_NUMBER}\s*(?:or|and) (?:less|lower|fewer|below|under)"
_GROUPED = r"(?<![0-9,])[0-9]{1,3}(?:,[0-9]{3})+(?![0-9,])"
_PAIR = r'(?:"[^"]*"|\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|[^,;\n])+'
_MOST_CUTS = 8


def spans(key: str, from_zero: bool = False) -> list[tuple[int, int]] | None:
    """The stretches of numbers in a key, or None if it is words. A lone 00 is 100 unless `from_zero`."""
    found = []
    for part in re.sub(_GROUPED, lambda digits: digits[0].replace(",", ""), key).split(","):
        part = " ".join(part.split())
        if match := re.fullmatch(_UPWARD, part):
            found.append((_number(match[1]), ENDLESS))
        elif match := re.fullmatch(_DOWNWARD, part):
            found.append((-ENDLESS, _number(match[1])))
        elif match := re.fullmatch(_RANGE, part):
            low, last = _number(match[1]), match[2] or match[1]
            wraps = len(last) > 1 and not last.strip("0") and (low > 0 or not (from_zero or match[2]))
            high = 10 ** len(last) if wraps else _number(last)
            found.append((low if match[2] else high, high))
        else:
            return None
    return found


def cell(text: str) -> tuple[int, ...] | None:
    """A cell as it is shown or typed: "(3, 4)", "3 4", or with its height, "3, 4, 1"."""
    if not re.fullmatch(r"(cell)?\(?\s*-?[0-9]{1,9}((\s*,\s*|\s+(?!-))-?[0-9]{1,9}){1,2}\s*\)?", text):
        return None
    return (*map(int, re.findall(r"-?[0-9]+", text)), 0)[:3]


def stretches(numbers: Iterable[int], most: int = 8) -> str:
    """7, 8, 9 and 12 as "7-9, 12"."""
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if runs and runs[-1][1] == number - 1:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    return ", ".join(stretch(*run) for run in runs[:most]) + (" and more" if len(runs) > most else "")


def stretch(low: int, high: int) -> str:
    if high >= ENDLESS:
        return f"{low}+"
    if low <= -ENDLESS:
        return f"{high} or less"
    return str(low) if low == high else f"{low}{'..' if low < 0 else '-'}{high}"


def plural(word: str) -> str:
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "ch", "sh")) else "s")


def singular(word: str, known: Iterable[str]) -> str | None:
    """The known word of which `word` is either form."""
    names = list(known)
    if word in names:
        return word
    return next((name for name in names if word in (plural(name), name + "s")), None)


def _number(digits: str) -> int:
    return int(digits.replace("−", "-").replace("–", "-"))


def folded(text: str) -> str:
    """The same for a name typed in any case, with spaces or underscores."""
    return " ".join(text.replace("_", " ").casefold().split())


def pairs(text: str) -> Iterator[tuple[str, list[tuple[str, str]]]]:
    """Each item of a typed mapping, such as "red sashes 2, crows: -1", with the ways to cut it into key and value.

    The likeliest come first. Only the types can tell which is right, since either side may have spaces.
    """
    text = text.strip()
    text = text[1:-1] if text[:1] + text[-1:] in ("[]", "{}") else text
    items = [] if text.casefold() in ("none", "nothing") else re.findall(_PAIR, text)
    for item in filter(None, map(str.strip, items)):
        bare = re.sub(r'"[^"]*"', lambda quoted: "_" * len(quoted[0]), item)
        signs, spaces = re.finditer(r"[:=]| to ", bare), reversed([*re.finditer(r"\s+", bare)])
        cuts = (*islice(signs, _MOST_CUTS), *islice(spaces, _MOST_CUTS))
        halves = ((item[: cut.start()].strip(), item[cut.end() :].strip()) for cut in cuts)
        yield item, [(_unquoted(key), _unquoted(value)) for key, value in halves if key and value]


def _unquoted(text: str) -> str:
    return text[1:-1] if re.fullmatch(r'"[^"]*"', text) else text
