"""Finds the mistakes in a ruleset's `wording`."""

from __future__ import annotations

from rulewright.base.problems import Problem, suggest
from rulewright.exchange.lists_in.cells.headings import Headings
from rulewright.exchange.lists_in.cells.known import Known
from rulewright.exchange.lists_in.cells.meanings import CellReader
from rulewright.exchange.lists_in.cells.values import Unfit, ValueReader
from rulewright.exchange.lists_in.wording.columns import ITEM, PATTERNS, STRUCTURE, Column, Columns, Role
from rulewright.exchange.lists_in.wording.patterns import BLANK
from rulewright.exchange.lists_in.wording.reading import NEXT, Wording
from rulewright.exchange.names import folded
from rulewright.frontend.packs.changes import Packed
from rulewright.frontend.source.files import shipped
from rulewright.frontend.source.schema import IF_WORDED
from rulewright.frontend.source.tree import Mapping, Node, Scalar, Sequence
from rulewright.model import types as t


def vet(tree: Node) -> list[Problem]:
    """A game's wording is held to the game alone, since a pack is free to remove what it speaks of."""
    if not isinstance(tree, Packed):
        return _mistakes(tree)
    game, own = tree.changes.game, tree.changes.game.get("wording")
    found = _mistakes(game) if own and game.word("id") not in shipped() else []
    if tree.get("wording") is not own:
        files = _files(own) if own else set()
        found += [problem for problem in _mistakes(tree) if problem.file not in files]
    return found


def _files(node: Node) -> set[str]:
    inner = [one for pair in node.pairs() for one in pair] if isinstance(node, Mapping) else []
    return {node.place.file}.union(*map(_files, node.values if isinstance(node, Sequence) else inner))


def _mistakes(tree: Node) -> list[Problem]:
    wording = Wording(tree)
    known, written = Known(wording), tree.under("wording", "lists")
    _vet_words(wording, known)
    for key, _ in written.pairs():
        if key.text not in wording.catalogs and key.text not in wording.sheets:
            hint = suggest(key.text, (columns.id for columns in wording.lists))
            wording.report(f'there is no catalog or kind of sheet "{key.text}"', key, hint)
    for columns in (columns for columns in wording.lists if columns.is_worded):
        node = written.under(columns.id)
        _vet_headings(wording, columns, node)
        _vet_columns(wording, columns, node)
        _vet_values(wording, columns, CellReader(columns, ValueReader(wording, columns, known, True)))
    # A mistake that several kinds of sheet inherit is one mistake.
    return list({problem.place: problem for problem in reversed(wording.problems)}.values())


def _vet_words(wording: Wording, known: Known) -> None:
    rules = wording.rules
    names = {"unlimited", *rules.members, *rules.units, *rules.periods}
    names.update(id for ids in known.ids.values() for id in ids.values())
    names.update(word for kind in rules.kinds for word in kind.fields)
    for word, _ in wording.tree.under("wording", "words").pairs():
        if word.text not in names:
            hint = "name a member of a choice, an entry, a ready-made sheet, a field, a unit of time or a period"
            wording.report(f'nothing is called "{word.text}"', word, suggest(word.text, sorted(names), hint))


def _vet_headings(wording: Wording, columns: Columns, node: Node) -> None:
    headings = Headings(columns, wording.words)
    for key, column in node.under("columns").pairs():
        for heading in (item for item in column.under("headings").items() if isinstance(item, Scalar)):
            if (found := headings.find(heading.text)) and found.column.id != key.text:
                summary = f'the heading "{heading.text}" stands for "{found.column.id}" already'
                hint = f'remove it here; to copy that column, write "{key.text}: <{found.column.id}>" under "otherwise"'
                wording.report(summary, heading, hint, "warning")


def _vet_columns(wording: Wording, columns: Columns, node: Node) -> None:
    """A column that is no field, and that nothing uses, is most likely a field that was misspelt."""
    family = [one for one in wording.lists if one.kind.index in columns.kind.family]
    templates = [value for one in family for values in one.otherwise.values() for value in values]
    for pattern in (pattern for one in family for column in one.by_id.values() for pattern in column.patterns):
        templates += pattern.fills.values()
    used = {blank for template in templates for blank in BLANK.findall(template.text)}
    used.update(
        part.blank
        for one in family
        for column in one.by_id.values()
        for pattern in column.patterns
        for part in pattern.parts
        if part.blank != column.id
    )
    fields = [word for word, column in columns.by_id.items() if column.role in (Role.KEY, Role.HOLDINGS)]
    for key, written in node.under("columns").pairs():
        column = columns.by_id[key.text]
        if column.role is Role.SPARE and _has_value(column) and key.text not in (*used, ITEM):
            hint = suggest(key.text, fields, 'use it in a blank or, if it only describes, list it under "notes"')
            wording.report(f'"{key.text}" is no field of "{columns.id}", and nothing uses its value', key, hint)
        for name in ("patterns", "unplayed") if column.is_words or column.content is STRUCTURE else ():
            if unused := written.get(name):
                summary = f'every cell of "{key.text}" is taken as it stands, so "{name}" does nothing here'
                wording.report(summary, unused, "give it to a column of another name", "warning")


def _has_value(column: Column) -> bool:
    return column.content is not PATTERNS or any(column.id in pattern.fills for pattern in column.patterns)


def _vet_values(wording: Wording, columns: Columns, reader: CellReader) -> None:
    given = [
        (word, value)
        for column in columns.by_id.values()
        for pattern in column.patterns
        for word, value in pattern.fills.items()
        if word != column.id or column.content is not PATTERNS
    ]
    for word, values in columns.otherwise.items():
        for value in values:
            declared = wording.tree.under("catalogs", columns.id, "fields", word)
            if folded(word) in ("id", "name"):
                wording.report(f'a row must give its own "{word}"', value, "remove this")
            elif value.text == IF_WORDED:
                if columns.by_id[word].type != t.BOOL:
                    wording.report(f'"{IF_WORDED}" is for a bool, which "{word}" is not', value, "give a value")
            elif value.text != NEXT:
                given.append((word, value))
            elif columns.by_id[word].type != t.INT or declared.word("unique") != "true":
                wording.report(f'"{NEXT}" is for a unique int, which "{word}" is not', value, "give a value")
    for word, value in given:
        if not BLANK.search(value.text) and isinstance(fault := reader.read(columns.by_id[word], value.text), Unfit):
            wording.report(fault.summary, value, fault.hint)
