"""A ruleset's things as plain data, which is what `Ruleset.describe` and `show --json` give."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random
from typing import Any, Literal, NotRequired, TypedDict, cast

from rulewright.dice.sources import Seeded
from rulewright.engines.play.game import Game, play
from rulewright.frontend.source.tree import Node, Scalar
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import types as t
from rulewright.model.rules import About, Field, Param
from rulewright.present import rules as views
from rulewright.present.summary import Summaries
from rulewright.runtime.export import Exporter, Values, typed_values
from rulewright.runtime.format import spell
from rulewright.runtime.machine import Machine

FIELD_FIGURES: tuple[Literal["default", "min", "max"], ...] = ("default", "min", "max")
_STUDY_FLAGS = {key: key for key in ("first", "given", "versus", "vary", "runs", "seed")}
_STUDY_FLAGS |= {"measures": "measure", "answers": "answer", "options": "option"}


class Row(TypedDict):
    key: str
    cells: list[str]
    steps: NotRequired[str]


class Description(TypedDict, total=False):
    """Of a thing, or of one of its fields, parameters or actions. A key that does not apply is left out."""

    id: str
    name: str
    text: str
    source: str
    origin: str
    secret: str
    shown: bool
    # A thing that was asked for
    kind: str
    path: str
    file: str
    line: int
    # A field, parameter or option
    type: str
    role: str
    required: bool
    default: Any
    min: Any
    max: Any
    value: Any
    # A kind of sheet, catalog, entry, record or ready-made sheet
    fields: list[Description]
    extends: str
    held_by: str
    entries: list[str]
    values: Values
    figures: list[str]
    summary: str
    state: list[Description]
    modifies: list[str]
    uses: str
    actions: list[Description]
    triggers: list[str]
    sheet: str
    rolled: bool
    # A procedure, action, table, map or choice
    params: list[Description]
    gives: str
    tags: list[str]
    roll: str | None
    columns: list[str]
    across: list[str]
    rows: list[Row]
    width: int
    depth: int
    drawing: list[str]
    legend: dict[str, Any]
    choices: list[str]
    # A die with symbols
    sides: list[str]
    cancels: dict[str, str]
    # A study
    call: str
    flags: list[str]
    wants: list[str]


def description(game: Game, thing: views.Thing) -> Description:
    place = thing.about.place
    opening: Description = {"kind": thing.noun, "path": ".".join(thing.path)}
    said = opening | heading(thing.about) | {"file": place.file, "line": place.line} | details(game, thing)
    return said | _stated({"summary": Summaries(game).of(thing.kind) if isinstance(thing, views.EntryView) else ""})


def heading(about: About) -> Description:
    said: Description = {"text": about.text, "source": about.source, "origin": about.origin}
    said = _stated(said | {"secret": about.secret.value})
    return Description(id=about.id, name=about.label) | said | ({} if about.shown else {"shown": False})


def details(game: Game, thing: views.Thing) -> Description:
    match thing:
        case views.CatalogView(kind=kind):
            return {"held_by": str(kind.holder), "fields": _fields(game, thing.fields), "entries": list(kind.entries)}
        case views.EntryView(kind=kind):
            values = {field.about.id: _fixed(game, value, field.type) for field, value in thing.values}
            entry: Description = {
                "values": typed_values(kind.type, values),
                "figures": thing.figures,
                "state": _fields(game, thing.state),
                "modifies": [modifier.text for modifier in kind.modifiers],
            }
            return entry | _behaviour(game, thing)
        case views.SheetKindView():
            fields = Description(fields=_fields(game, thing.fields))
            return _stated({"extends": thing.extends}) | fields | _behaviour(game, thing)
        case views.ProcedureView(routine=routine):
            uses = thing.own_uses if isinstance(thing, views.ActionView) else ""
            stated = _stated({"gives": str(thing.gives or ""), "tags": list(routine.tags), "uses": uses})
            return Description(params=_params(thing.params)) | stated
        case views.TableView(table=table):
            rows: list[Row] = [{"key": key, "cells": list(cells)} for key, cells in table.rows]
            for at, steps in table.steps.items():
                rows[at]["steps"] = steps
            described: Description = {
                "roll": table.roll or None,
                "gives": str(table.gives),
                "columns": [column.about.id for column in thing.columns] if thing.has_columns else [],
                "rows": rows,
            }
            across = list(table.across.headings) if table.across else []
            return described | _stated({"across": across, "params": _params(list(table.params.values()))})
        case views.OptionView(type=type):
            default, chosen = _fixed(game, thing.default, type), _fixed(game, thing.chosen, type)
            return {"type": str(type), "default": default, "value": chosen}
        case views.RecordView():
            return {"fields": _params(thing.fields)}
        case views.ChoiceView():
            return {"choices": list(thing.members)}
        case views.DieView(die=die):
            return Description(sides=thing.sides) | _stated({"cancels": dict(die.cancels)})
        case views.MapView(map=drawn):
            return {
                "gives": str(drawn.gives),
                "width": len(drawn.rows[0]),
                "depth": len(drawn.rows),
                "drawing": list(drawn.rows),
                "legend": {mark: _fixed(game, value, drawn.gives) for mark, value in drawn.legend.items()},
            }
        case views.StudyView():
            return _study(thing)
        case views.ReadyMadeView(type=type):
            # If any of its values is rolled, these are what seed 0 gives.
            run = play(game.prepare_key(fn.Roster(thing.path[-1]), type, thing.about.place), seed=0)
            is_rolled = any(line["kind"] == "throw" for line in run.trace)
            return _stated({"sheet": str(type), "rolled": is_rolled}) | Description(values=run.result)
    raise TypeError(thing)


def _study(thing: views.StudyView) -> Description:
    """Its `flags` are those that would ask the same of its call."""
    from rulewright.checker.studies import range_in_words, written

    def text(node: Node) -> str:
        return node.text if isinstance(node, Scalar) else "…"

    node = written(thing.rules, thing.about.id)
    flags = []
    for key, value in node.pairs():
        if flag := _STUDY_FLAGS.get(key.text):
            values = [f"{name.text}={text(each)}" for name, each in value.pairs()] or list(map(text, value.items()))
            flags += [f"--{flag} {each}" for each in values]
    wants = [
        f"the {key} of {want.word(key)} is {range_in_words(want)}"
        for want in node.under("wants").items()
        for key in ("chance", "mean")
        if want.get(key)
    ]
    return Description(call=node.word("call")) | _stated({"flags": flags, "wants": wants})


def _behaviour(game: Game, kind: views.KindView) -> Description:
    actions = [heading(action.about) | details(game, action) for action in kind.actions]
    return _stated({"uses": kind.uses}) | {"actions": actions, "triggers": kind.triggers}


def _fields(game: Game, fields: Iterable[Field]) -> list[Description]:
    found = []
    for field in fields:
        data = heading(field.about) | {"type": str(field.type), "role": field.role}
        formulas = dict(zip(FIELD_FIGURES, (field.formula, field.low, field.high), strict=True))
        for key in FIELD_FIGURES:
            if isinstance(formula := formulas[key], c.Const) and field.role != "derived":
                data[key] = _fixed(game, formula.value, field.type)
        found.append(data)
    return found


def _params(params: Iterable[Param]) -> list[Description]:
    return [heading(param.about) | {"type": str(param.type), "required": param.required} for param in params]


def _fixed(game: Game, value: Any, type: t.Type) -> Any:
    """A value that needs no game in progress."""
    machine = Machine(game.rules, Seeded(Random(0)))
    if value is not None and type.required == t.RANGE:
        return spell(machine, value, type)
    return Exporter(machine, lambda field, ref: None).export(value, type)


def _stated(data: Description) -> Description:
    return cast(Description, {key: value for key, value in data.items() if value})
