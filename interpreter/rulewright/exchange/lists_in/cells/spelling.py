"""From the way that people write a value in a cell to the way that a ruleset does."""

from __future__ import annotations

import re
from collections.abc import Iterable
from decimal import Decimal

from rulewright.base.problems import Fault
from rulewright.exchange.names import folded
from rulewright.model import printed

_YES = ("true", "yes", "y", "x", "1", "1.0", "✓", "✔", "☑", "wahr", "ja", "vrai", "oui", "verdadero", "sí", "si")
_NO = ("false", "no", "n", "0", "0.0", "☐", "falsch", "nein", "faux", "non", "falso")
_COUNTS = {"one": "1", "two": "2", "three": "3", "thrice": "3", "four": "4", "five": "5"}
_PLAIN = str.maketrans("“”„‘’–—‑‒−", '"""\'\'-----') | {wide: wide - 0xFEE0 for wide in range(ord("！"), ord("～"))}
_DECIMAL = re.compile(r"([-+]?)([0-9]*)(?:([.,])([0-9]+))?")
_GROUPED = re.compile(r"([-+]?[1-9][0-9]{0,2}([ ',.])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]([0-9]+))?")


def plain(text: str) -> str:
    """With the quotes and dashes of a keyboard, on one line."""
    return (text if text.isascii() else text.translate(_PLAIN)).replace("\n", " ")


def words(text: str) -> str:
    """As a template that says just these words."""
    return text.replace("${", "$${")


def truth(text: str) -> str:
    word = text.casefold().rstrip("\ufe0f")
    if word not in _YES and word not in _NO:
        raise Fault("bad-cell", f'"{text}" is neither yes nor no', 'write "yes" or "no"')
    return "true" if word in _YES else "false"


def number(text: str, points_are_decimal: bool) -> str:
    """A plain number is tidied, and anything else is left for the checker."""
    if text.isdigit():
        return text
    if re.fullmatch(r"[0-9]+ ?- ?[0-9]+", text):
        raise Fault("bad-cell", f'"{text}" is a range, which this column cannot hold', "write one value")
    if re.fullmatch(r"[0-9.,]+ ?%", text):
        raise Fault("bad-cell", f'this column takes a plain number, not "{text}"', 'leave out the "%"')
    if re.fullmatch(r"[-+]?[0-9](?:[.,][0-9]+)?[eE][-+]?[0-9]{1,2}", text):
        return number(format(Decimal(text.replace(",", ".")), "f"), True)
    if re.fullmatch(r"[-+]?(?:nan|inf|infinity|∞|\?+|tbd)", text, re.IGNORECASE):
        raise Fault("bad-cell", f'"{text}" is not a number', "write one, or leave the cell empty")
    if grouped := _GROUPED.fullmatch(text):
        whole, mark, part = grouped.groups()
        if part or mark in " '" or whole.count(mark) > 1:
            text = whole.replace(mark, "") + (f".{part}" if part else "")
        elif mark == "," or not points_are_decimal:
            small = whole.replace(",", ".").rstrip("0").rstrip(".")
            small += "0" if re.search(r"\.[0-9]{3}", small) else ""
            summary = f'"{text}" could be {whole.replace(mark, "")} or {small}'
            raise Fault("unclear-number", summary, "write the one that you mean")
    found = _DECIMAL.fullmatch(text)
    if not found or not (found[2] or found[4]):
        return text
    part = (found[4] or "").rstrip("0")
    return found[1].strip("+") + (found[2] or "0") + (f".{part}" if part else "")


def period(text: str, known: Iterable[str], points_are_decimal: bool) -> str:
    """A duration or a limit of use, such as "1,5 Hours", "Once a Day" or "2/fight"."""
    spelled = {word.casefold(): word for word in ("once", "twice", "thrice", "per", "unlimited", "daily", "none")}
    spelled |= {f"{unit}{end}".casefold(): f"{unit}{end}" for unit in known for end in ("", "s", "ly")}
    text = re.sub(r"(?<![\w.])[^\W\d]+", lambda word: spelled.get(word[0].casefold(), word[0]), text)
    text = re.sub(r"^(\d+|once|twice|thrice)(?: ?/ ?| (?i:an?) )(?=[^\W\d]+$)", r"\1 per ", text)
    return re.sub(r"^[0-9][0-9.,-]*(?= |$)", lambda amount: number(amount[0], points_are_decimal), text)


def limit(text: str) -> str:
    """The other ways to count uses: "3x per fight", "3 times a day", "1/10 minutes"."""
    text = re.sub(r"(?i)^(?:thrice|(one|two|three|four|five)\b)", lambda word: _COUNTS[word[0].casefold()], text)
    found = re.fullmatch(r"(?i)(\d+|once|twice) ?(?:x|×|times?|uses?)? ?(?:/|\b(?:per|an?|each|every) ) ?(.+)", text)
    return f"{found[1]} per {found[2]}" if found else re.sub(r"(?i)^(\d+) ?(?:x|×|times?|uses?)$", r"\1", text)


class TimeWords:
    """Puts the units of time, the periods and `unlimited` in place of their other names."""

    def __init__(self, known: Iterable[str], others: dict[str, list[str]]) -> None:
        known = self._known = list(known)
        self._meant = {other: word for other, meant in others.items() for word in meant if word in known}
        self._meant |= {folded(word): word for word in known}
        names = (re.escape(name).replace("_", "[ _-]") for name in sorted(self._meant, key=len, reverse=True) if name)
        self._named = re.compile(rf"(?<![^\W\d])({'|'.join(names)})s?\b\.?", re.IGNORECASE)

    def agreed(self, text: str) -> str:
        """With each unit in the plural where its number calls for that."""

        def counted(found: re.Match[str]) -> str:
            is_many = found[1] != "1" and found[2] in self._known
            return f"{found[1]} {printed.plural(found[2])}" if is_many else found[0]

        return re.sub(r"(\d+) (\w+)", counted, text)

    def respelled(self, text: str) -> str:
        spaced = self._named.sub(lambda name: f" {self._meant.get(folded(name[1]), name[1])}", text.removesuffix("."))
        return " ".join(re.sub(r"(?<=\d)- ", " ", spaced).split())
