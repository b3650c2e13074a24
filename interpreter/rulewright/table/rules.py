"""The rules as one viewer may read and search them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from rulewright.campaign.player_view import PlayerView, SecretAccess
from rulewright.model.types import TypeKind
from rulewright.present.rules import EntryView, KindView, RulesView, SheetKindView, TableView, Thing
from rulewright.present.summary import SeenSummaries
from rulewright.table.messages import FoundRules, RuleCard

_MOST = 40
Rows = list[list[str]]


def search(view: PlayerView, query: str) -> FoundRules:
    """Those with every word, led by those that have them in their names."""
    words = query.casefold().split()[:10]

    def has_all(text: str) -> bool:
        return all(word in text.casefold() for word in words)

    found = [
        (rule, thing)
        for rule, thing in _cards(view)
        if has_all(" ".join([rule["name"], rule["kind"], rule["text"], rule["source"], *map(" ".join, rule["rows"])]))
    ]
    found.sort(key=lambda pair: not has_all(pair[0]["name"]))
    summaries = SeenSummaries(view)
    for rule, thing in found[:_MOST]:
        if isinstance(thing, EntryView):
            rule["summary"] = summaries.of(thing.kind)
    return {"rules": [rule for rule, _ in found[:_MOST]], "more": max(0, len(found) - _MOST)}


def _cards(view: PlayerView) -> Iterator[tuple[RuleCard, Thing]]:
    rules = RulesView(view.state.game)
    for procedure in sorted(rules.procedures(), key=lambda procedure: not procedure.routine.group):
        if view.allows(procedure.about):
            params = (param for param in procedure.params if view.allows(param.about))
            yield _card(procedure, [[param.about.label, str(param.type), param.about.text] for param in params])
    for kind in rules.kinds():
        if not view.is_referee and kind.kind.index in view.secret_kinds:
            continue
        if isinstance(kind, SheetKindView):
            explained = (field.about for field in kind.fields if field.about.text and view.allows(field.about))
            yield _card(kind, [*([about.label, about.text] for about in explained), *_actions(view, kind)])
        elif isinstance(kind, EntryView):
            yield _card(kind, [*_figures(view, kind), *_actions(view, kind)], kind.catalog.about.label)
    for table in rules.tables():
        if _is_open(view, table):
            header = [table.table.roll, *(each.about.label for each in table.columns)]
            # Steps are shown as they were typed, and may name secrets.
            yield _card(table, table.with_steps(header) if view.is_referee else [header, *table.worded_rows])
    for die in rules.dice():
        if view.allows(die.about):
            yield _card(die, [*die.rows, *([["Cancelling", die.cancelling]] if die.cancelling else [])])
    for option in rules.options():
        if view.allows(option.about):
            yield _card(option, [["In this campaign", view.words(option.chosen, option.type)]])


def _card(thing: Thing, rows: Rows, kind: str = "") -> tuple[RuleCard, Thing]:
    """A summary takes rules to be run, so it is left for the cards that are shown."""
    about, kind = thing.about, kind or thing.noun
    card: RuleCard = {
        "key": f"{kind} {about.id}",
        "kind": kind,
        "name": about.label,
        "text": about.text,
        "summary": "",
        "source": about.source,
        "rows": rows,
        "entry": list(thing.path) if isinstance(thing, EntryView) else [],
    }
    return card, thing


def _figures(view: PlayerView, entry: EntryView) -> Iterator[list[str]]:
    figures = entry.figures
    for field, value in entry.values:
        if view.allows(field.about) and field.about.id in figures:
            with suppress(SecretAccess):
                yield [field.about.label, view.words(value, field.type)]


def _actions(view: PlayerView, kind: KindView) -> Iterator[list[str]]:
    for action in kind.actions:
        if view.allows(action.about):
            uses = f"Uses: {action.limit}." if action.limit else ""
            yield [f"Action: {action.about.label}", f"{action.about.text} {uses}".strip()]


def _is_open(view: PlayerView, table: TableView) -> bool:
    """Its rows are shown as they were typed, so a secret in any part of them hides it all."""
    gives = table.table.gives.inner if table.table.across else table.table.gives
    parts = view.rules.records[gives.path].fields.values() if gives.kind is TypeKind.RECORD else ()
    return view.allows(table.about) and all(view.allows(part.about) for part in parts)
