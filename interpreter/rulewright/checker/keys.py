"""The keys of a table's rows and a match's cases: their type, their overlaps and their gaps."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import pairwise

from rulewright.base.problems import Place, suggest
from rulewright.checker.expressions import coercion, throws
from rulewright.checker.scope import Scope
from rulewright.frontend.source.tree import Scalar
from rulewright.model import code as c
from rulewright.model import printed
from rulewright.model import types as t
from rulewright.model.symbols import Symbols
from rulewright.model.types import TypeKind
from rulewright.values.keys import Keys, Span, find_case

_COMPARED = re.compile(r"[<>≤≥]=?\s*-?[0-9]+")  # meant as numbers, though no key is written so


def of_rows(scope: Scope, title: str, written: list[Scalar], overlaps: bool, noun: str = "row") -> tuple[Keys, t.Type]:
    """The keys are all numbers or all words, but for `else`."""
    rows = [(row, key) for row, key in enumerate(written) if key.text != "else"]
    otherwise = next((row for row, key in enumerate(written) if key.text == "else"), -1)
    starts_at_zero = bool(rows) and rows[0][1].text.startswith("00") and len(rows) > 1 and not _descends(rows)
    read = [(row, key, printed.spans(key.text, starts_at_zero)) for row, key in rows]
    numbered = sum(spans is not None or bool(_COMPARED.fullmatch(key.text)) for _, key, spans in read)
    if rows and numbered * 2 < len(rows):
        return _words(scope, title, rows, otherwise, overlaps, noun=noun)
    found = []
    for row, key, spans in read:
        if spans is None or any(low > high for low, high in spans):
            hint = 'write keys as in 7, 2-5, 9+, 4 or less, -2..-1, "5, 7" or else, with the lower number first'
            scope.fail("bad-key", f'"{key.text}" is not a key among numbers', key.place, hint)
        else:
            found += [Span(low, high, row) for low, high in spans]
    found.sort()
    if not overlaps:
        report_overlaps(scope, found, [key.place for key in written], noun)
    return Keys(title, tuple(found), (), otherwise, noun=noun), t.INT if rows else t.UNKNOWN


def report_overlaps(scope: Scope, spans: list[Span], places: list[Place], noun: str = "row") -> None:
    furthest = None
    for span in spans:
        if furthest and span.low <= furthest.high:
            shared = printed.stretch(span.low, min(span.high, furthest.high))
            first, second = sorted((furthest.row, span.row))
            hint = "change one of them"
            hint += '; a table that means to give both says "overlap: true"' if noun == "row" else ""
            scope.checker.report("table-overlap", f"two {noun}s cover {shared}", places[second], hint, places[first])
        if furthest is None or span.high > furthest.high:
            furthest = span


def report_gaps(scope: Scope, keys: Keys, roll: c.Expr, place: Place) -> None:
    if not keys.spans or keys.otherwise >= 0:
        return
    lowest, highest = keys.spans[0].low, max(span.high for span in keys.spans)
    reach = throws.totals(scope, roll)
    if reach is None:
        # What the roll reaches depends on the game, so only a hole between rows is sure to be a gap.
        ends = [span.high + 1 for span in keys.spans if span.high < highest]
        reach = {*ends, *(span.low - 1 for span in keys.spans if span.low > lowest)}
    merged = _merged(keys)
    if missed := [total for total in reach if find_case(merged, total) < 0]:
        outside = all(not lowest <= total <= highest for total in missed)
        hint = 'add rows for them, or say "outside: clamp" to use the end rows' if outside else "add rows for them"
        summary = f'the roll can give {printed.stretches(missed)}, but "{keys.table}" has no row for that'
        scope.checker.report("table-gap", summary, place, hint)


def report_holes(scope: Scope, keys: Keys, place: Place) -> None:
    """For keys that have no roll to say which numbers they must cover."""
    pairs = pairwise(_merged(keys).spans if keys.otherwise < 0 else ())
    if holes := [printed.stretch(a.high + 1, b.low - 1) for a, b in pairs if a.high + 1 < b.low]:
        summary = f'"{keys.table}" has no {keys.noun} for {", ".join(holes)}'
        scope.checker.report("table-gap", summary, place, f'widen a {keys.noun}, or add one, which may be "else"')


def of_cases(scope: Scope, subject: c.Expr, written: list[Scalar], place: Place) -> tuple[Keys, bool | None]:
    """The keys of a `match`, and whether some case fits every possible value: None if that cannot be told."""
    type, otherwise = (subject.type.required, next((i for i, key in enumerate(written) if key.text == "else"), -1))
    if type == t.INT and subject.type == t.INT:
        keys, key_type = of_rows(scope, "match", written, overlaps=False)
        if key_type not in (t.INT, t.UNKNOWN):
            scope.fail("bad-key", "these cases are words, but the value is a number", written[0].place)
        reach = throws.totals(scope, subject)
        return keys, otherwise >= 0 or (None if reach is None else all(find_case(keys, n) >= 0 for n in reach))
    known: dict[str, object] | None = None
    if type.kind is TypeKind.CHOICE:
        known = {word: word for word in type.path}
    elif type.kind is TypeKind.ENTRY and type.path:
        known = dict(scope.rules.catalogs[type.path[0]].entries)
    elif type == t.BOOL:
        known = {"true": True, "false": False}
    elif type != t.TEXT:
        if type != t.UNKNOWN:
            hint = "round it first" if type == t.NUMBER else "match a whole number, a choice, text or an entry"
            scope.fail("wrong-type", f"{coercion.a(subject.type)} cannot be matched", place, hint)
        return Keys("match", (), (), otherwise), None
    if known is not None and subject.type.kind is TypeKind.OPTIONAL:
        known["none"] = None
    rows = [(row, key) for row, key in enumerate(written) if row != otherwise]
    if known and scope.checker.symbols:
        _refer_to_cases(scope, scope.checker.symbols, type, [key for _, key in rows])
    words = []
    for word, row in _words(scope, "match", rows, otherwise, False, known or ())[0].words:
        assert isinstance(word, str)
        if known is None or word in known:
            words.append((word if known is None else known[word], row))
        else:
            scope.fail(
                "unknown-member",
                f'"{word}" is not {coercion.a(type)}',
                written[row].place,
                suggest(word, known),
                unknown=word,
            )
    keys = Keys("match", (), tuple(words), otherwise)
    return keys, otherwise >= 0 or (None if known is None or scope.facts.flawed else len(words) == len(known))


def _refer_to_cases(scope: Scope, symbols: Symbols, type: t.Type, cases: list[Scalar]) -> None:
    entries = scope.rules.catalogs[type.path[0]].entries if type.kind is TypeKind.ENTRY else {}
    for word, place in (part for case in cases for part in case.split(",")):
        if word in entries:
            symbols.refer(place, scope.rules.kinds[entries[word]].about.place)
        elif type.kind is TypeKind.CHOICE and word in type.path:
            symbols.refer_to_member(place, word)


def _words(
    scope: Scope,
    title: str,
    rows: list[tuple[int, Scalar]],
    otherwise: int,
    overlaps: bool,
    whole: Iterable[str] = (),
    noun: str = "row",
) -> tuple[Keys, t.Type]:
    words: list[tuple[str, int]] = []
    seen: dict[str, Place] = {}
    for row, key in rows:
        for word in [key.text] if key.text in whole else [part.strip() for part in key.text.split(",")]:
            if word in seen and not overlaps:
                scope.checker.report("table-overlap", f'two {noun}s cover "{word}"', key.place, "keep one", seen[word])
            seen[word] = key.place
            words.append((word, row))
    return Keys(title, (), tuple(words), otherwise, noun=noun), t.choice(seen)


def _descends(rows: list[tuple[int, Scalar]]) -> bool:
    """Whether the rows count down from 00, which then means 100 although it comes first."""
    second = printed.spans(rows[1][1].text)
    return rows[0][1].text.strip("0") == "" and bool(second) and second is not None and second[0][0] > 1


def _merged(keys: Keys) -> Keys:
    """The same numbers as spans that do not overlap."""
    spans: list[Span] = []
    for span in keys.spans:
        if spans and span.low <= spans[-1].high:
            spans[-1] = spans[-1]._replace(high=max(span.high, spans[-1].high))
        else:
            spans.append(span)
    return keys._replace(spans=tuple(spans))
