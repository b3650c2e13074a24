"""The section `dice`: dice whose sides show symbols, and the record that a roll of them gives."""

from __future__ import annotations

import re
from collections import Counter

from rulewright.base.problems import suggest
from rulewright.checker.context import Checker, about
from rulewright.checker.declarations import records
from rulewright.checker.likeness import Likeness
from rulewright.dice.pool import Die, Symbols
from rulewright.dice.symbols import BLANK
from rulewright.frontend.source.tree import Node, Scalar
from rulewright.model import printed
from rulewright.model import types as t
from rulewright.model.rules import About, Param, Record, SymbolDie
from rulewright.model.symbols import Sort

_TERM = re.compile(r"\s*(?:([1-9][0-9]{0,2})\s+)?([^\W\d]\S*)\s*")
_Side = list[tuple[Scalar, int]]  # each symbol as it is written, and how many of it


def declare(checker: Checker, tree: Node) -> None:
    rules, section = checker.rules, checker.section(tree, "dice")
    if not section:
        return
    written = {name.text: [_side(checker, side) for side in node.under("sides").items()] for name, node in section}
    meant = _record(checker, [word for sides in written.values() for side in sides for word, _ in side])
    if not any(tree.under(each).get("symbols") for each in ("types", "sheets", "catalogs", "events", "tables")):
        rules.types["symbols"] = t.SYMBOLS
    for name, node in section:
        checker.define(Sort.DIE, name.text, name.place)
        if not written[name.text] and (listed := node.get("sides")) and not listed.broken:
            checker.report("bad-dice", f'"{name.text}" has no sides', name.place, "list what each side shows")
        sides = [Counter[str]() for _ in written[name.text]] or [Counter()]
        for counts, side in zip(sides, written[name.text], strict=False):
            for word, count in side:
                counts[meant[word.text]] += count
        said, names = about(name, node), tuple(dict.fromkeys(word for side in sides for word in side))
        symbols = Symbols(name.text, said.label, names, tuple(tuple(side[word] for word in names) for side in sides))
        rules.dice[name.text] = die = SymbolDie(said, Die(len(sides), symbols=symbols), {})
        for one, other in node.under("cancels").pairs():
            if isinstance(other, Scalar):
                _cancel(checker, die, meant, one, other)


def _side(checker: Checker, node: Node) -> _Side:
    if not isinstance(node, Scalar) or node.text.strip().casefold() == BLANK:
        return []
    side, start = [], 0
    for piece in node.text.split("+"):
        term = _TERM.fullmatch(piece)
        if not term or term[2].casefold() == BLANK:
            hint = 'write "blank", or symbols of one word each, as in "success", "2 threat" or "success + advantage"'
            checker.report("bad-dice", "this side cannot be read", node.place, hint)
            checker.incomplete.add("symbols")
            return []
        side.append((Scalar(term[2], node.at(start + term.start(2), start + term.end(2))), int(term[1] or 1)))
        start += len(piece) + 1
    return side


def _record(checker: Checker, written: list[Scalar]) -> dict[str, str]:
    """Makes a field of each symbol. Gives the symbol that each word means, as "successes" does "success"."""
    words = dict.fromkeys(word.text for word in written)
    meant = {word: word for word in words} | {printed.plural(word): word for word in words}
    fields, likeness = dict[str, Param](), Likeness()
    for word in written:
        if (symbol := meant[word.text]) in fields:
            checker.refer(word.place, fields[symbol].about.place)
            continue
        checker.vet_name(symbol, word.place)
        if (number := likeness.add(symbol, len(fields))) is not None:
            other = list(fields.values())[number].about
            summary = f'"{symbol}" is counted apart from "{other.id}"'
            checker.warn("similar-name", summary, word.place, "if they are one symbol, spell them alike", other.place)
        fields[symbol] = Param(About(symbol, place=word.place), t.INT, required=False)
        records.give_default(checker, t.SYMBOLS.path, symbol, Scalar("0", word.place), fields)
    checker.rules.records[t.SYMBOLS.path] = Record(About("symbols"), fields)
    return meant


def _cancel(checker: Checker, die: SymbolDie, meant: dict[str, str], *pair: Scalar) -> None:
    """A symbol has one rival at most, since otherwise the order of cancelling would change the result."""
    fields, rivals = checker.rules.records[t.SYMBOLS.path].fields, checker.rules.rivals
    for word in pair:
        if word.text not in meant:
            if "symbols" not in checker.incomplete:
                summary = f'no die has the symbol "{word.text}"'
                checker.report("unknown-name", summary, word.place, suggest(word.text, fields), unknown=word.text)
            return
        checker.refer(word.place, fields[meant[word.text]].about.place)
    one, other = (meant[word.text] for word in pair)
    if one == other:
        checker.report("bad-dice", f'"{one}" cannot cancel itself', pair[1].place, "name the symbol that it takes away")
        return
    for word, symbol, rival in ((pair[0], one, other), (pair[1], other, one)):
        if rivals.get(symbol, rival) != rival:
            hint = 'each can cancel only one other; a side that counts as two shows both, as in "triumph + success"'
            checker.report("bad-dice", f'"{symbol}" already cancels "{rivals[symbol]}"', word.place, hint)
            return
    die.cancels[one] = rivals[one] = other
    rivals[other] = one
