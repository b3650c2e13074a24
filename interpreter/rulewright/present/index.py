"""Finds a ruleset's things by their names, and lists each catalog and section."""

from __future__ import annotations

from typing import Any

from rulewright.base.problems import Error, suggest
from rulewright.engines.play.game import Game
from rulewright.frontend.arguments import bad_value
from rulewright.model.rules import About
from rulewright.present.descriptions import details, heading
from rulewright.present.rules import (
    ActionView,
    CatalogView,
    EntryView,
    ReadyMadeView,
    RulesView,
    StudyView,
    TableView,
    Thing,
)
from rulewright.present.wording import named_fields
from rulewright.runtime.export import Values
from rulewright.runtime.format import spaced

Item = dict[str, Any]  # a heading, among a game's own fields and their values
_SECTIONS = ("procedures", "tables", "sheets", "roster", "options", "events", "types", "maps", "dice", "studies")


def find(game: Game, name: str) -> list[Thing]:
    """Everything with this id or name. An id may be led by its place, as in `powers.claws`."""
    things, wanted = list(RulesView(game).things()), _folded(name)
    found = [thing for thing in things if ".".join(thing.path) == name] or [
        thing
        for thing in things
        if wanted in _names(thing.about)
        or any(wanted == _folded(".".join(thing.path[start:])) for start in range(len(thing.path)))
    ]
    if not found:
        known = [".".join(thing.path) if "." in name else thing.about.id for thing in things]
        known += [thing.about.name for thing in things if thing.about.name not in ("", thing.about.id)]
        hint = 'the command "list" shows what there is'
        raise _unknown(f'nothing is called "{name}"', name, known[::-1], hint)
    return found


def contents(game: Game, section: str | None, for_people: bool = False) -> list[Item]:
    """The things of a catalog or section, or with none, the catalogs and sections that have any."""
    catalogs = game.rules.catalogs
    things = [thing for thing in RulesView(game).things() if not isinstance(thing, ActionView | CatalogView)]

    def within(word: str) -> list[Thing]:
        """A catalog hides a section of the same name."""
        is_catalog = word in catalogs
        return [thing for thing in things if thing.path[0] == word and isinstance(thing, EntryView) == is_catalog]

    if section is None:
        abouts = [catalog.about for catalog in catalogs.values()]
        abouts += [About(word) for word in _SECTIONS if word not in catalogs]
        listed = [(about, [thing.about.id for thing in within(about.id)]) for about in abouts]
        return [{**heading(about), "count": len(ids), "ids": ids} for about, ids in listed if ids]
    named = (word for word, kind in catalogs.items() if _folded(section) in _names(kind.about))
    word = section if section in (*catalogs, *_SECTIONS) else next(named, _folded(section))
    if word not in (*catalogs, *_SECTIONS):
        raise _unknown(f'there is no catalog or section "{section}"', section, [*catalogs, *_SECTIONS])
    return [{**heading(thing.about), **_in_brief(game, thing, for_people)} for thing in within(word)]


def _in_brief(game: Game, thing: Thing, for_people: bool) -> Item:
    described = details(game, thing)
    values = described.pop("values", Values())
    shown = named_fields(game.rules, values) if for_people and values else values
    match thing:
        case EntryView():
            return shown
        case ReadyMadeView():
            return {**described, **{word: value for word, value in shown.items() if word != "id"}}
        case StudyView():
            return {"call": described["call"], "wants": len(described.get("wants", ()))}
        case TableView():
            return {"roll": described["roll"], "rows": len(described["rows"])}
    brief = {key: value for key, value in described.items() if key not in ("actions", "triggers", "drawing", "legend")}
    return brief | {key: [part["id"] for part in described[key]] for key in ("fields", "params") if key in described}


def _names(about: About) -> tuple[str, str]:
    return _folded(about.id), _folded(about.label)


def _folded(text: str) -> str:
    return " ".join(spaced(text).casefold().split())


def _unknown(summary: str, name: str, known: list[str], otherwise: str = "") -> Error:
    return bad_value("name", name, summary, suggest(name, known, otherwise), "unknown-name")
