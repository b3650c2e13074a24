"""Prints all that `show` finds about one thing."""

from __future__ import annotations

from collections.abc import Sequence

from rulewright.cli.terminal import output, sheet
from rulewright.cli.terminal.blocks import write_rows, write_table, write_text
from rulewright.cli.terminal.listing import cell
from rulewright.cli.terminal.output import Styled
from rulewright.cli.terminal.story import credit_of
from rulewright.engines.play.game import Game
from rulewright.present.descriptions import FIELD_FIGURES, Description, description
from rulewright.present.rules import DieView, EntryView, KindView, MapView, SheetKindView, TableView, Thing
from rulewright.present.sheets.results import sheet_view
from rulewright.present.wording import named, value_in_words
from rulewright.runtime.export import typed_values
from rulewright.runtime.format import spaced

_FACTS = ("held_by", "extends", "sheet", "type", "default", "choices", "roll", "gives", "uses", "tags", "secret")


def write_thing(game: Game, view: Thing) -> None:
    thing = description(game, view)
    output.write(Styled(thing["name"], "bold"), f" ({thing['path']})")
    if "text" in thing:
        write_text(thing["text"].strip(), "  ")
    if "summary" in thing:
        write_text(f"In play: {thing['summary']}", "  ")
    facts = {key: thing.get(key) for key in (*_FACTS, "call", "source", "origin")}
    facts["set to"] = thing.get("value") if thing.get("value") != thing.get("default") else None
    facts["file"] = f"{thing['file']}:{thing['line']}" if not thing["file"].startswith("<") else None
    write_rows([[spaced(key), cell(value)] for key, value in facts.items() if cell(value)], "  ")
    values = thing.get("values")
    if values and "figures" in thing:
        values = typed_values(values.type, {word: values[word] for word in thing["figures"]})
    shown = sheet_view(game.rules, values) if values else None
    if shown and shown.groups(under_name=False):
        _write_heading("Values (some are rolled, so this is a sample)" if "rolled" in thing else "Values")
        sheet.write_values(shown, "  ", under_name=False)
    parts = {
        "Parameters": map(_field, thing.get("params", ())),
        "Fields": (_field(field, _figures(game, view, field)) for field in thing.get("fields", ())),
        "Display": map(list, view.display.items()) if isinstance(view, SheetKindView) else [],
        "Remembers": (_field(field, _figures(game, view, field)) for field in thing.get("state", ())),
        "Modifies": ([text] for text in view.modifies) if isinstance(view, EntryView) else [],
        "Actions": map(_action, thing.get("actions", ())),
        "Triggers": ([text] for text in thing.get("triggers", ())),
        "Asks": ([text] for text in thing.get("flags", ())),
        "Wants": ([text] for text in thing.get("wants", ())),
        "Entries": [[", ".join(thing["entries"])]] if thing.get("entries") else [],
    }
    if isinstance(view, MapView):
        legend = thing["legend"].items()
        parts["Legend"] = ([mark, cell(named(game.rules, value, view.map.gives))] for mark, value in legend)
    if isinstance(view, DieView):
        parts |= {"Sides": view.rows, "Cancelling": [[view.cancelling]] if view.cancelling else []}
    if "drawing" in thing:
        output.write()
        for row in thing["drawing"]:
            output.write(f"  {' '.join(row)}")
    for heading, part in parts.items():
        if rows := list(part):
            _write_heading(heading)
            write_rows(rows, "  ")
    if isinstance(view, TableView):
        output.write()
        _write_table(view)


def _write_table(view: TableView) -> None:
    write_table(view.with_steps([view.table.roll or "key", *(column.about.id for column in view.columns)]), "  ")


def _figures(game: Game, view: Thing, field: Description) -> list[str]:
    """A field's default and limits."""
    if not isinstance(view, KindView):
        return []
    type = view.kind.fields[field["id"]].type
    return [f"{key} {value_in_words(game.rules, field[key], type) or 'empty'}" for key in FIELD_FIGURES if key in field]


def _field(field: Description, figures: Sequence[str] = ()) -> list[str]:
    notes = [field["type"], *(["derived"] if field.get("role") == "derived" else [])]
    notes += ["may be left out"] if field.get("required") is False else []
    notes += figures
    return [field["id"], ", ".join(notes), _remarks(field)]


def _action(action: Description) -> list[str]:
    params = ", ".join(param["id"] for param in action["params"])
    return [f"{action['id']}({params})", action.get("uses", ""), _remarks(action)]


def _remarks(thing: Description) -> str:
    name = thing["name"] if thing["name"] != spaced(thing["id"]) else ""
    said = ": ".join(filter(None, (name, thing.get("text", "").strip())))
    credit = credit_of(thing.get("source") or "", thing.get("origin") or "")
    return f"{said} ({credit})".strip() if credit else said


def _write_heading(text: str) -> None:
    output.write()
    output.write(Styled(text, "bold"))
