"""The commands `list` and `show`."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Sequence
from typing import Any

from rulewright.api.ruleset import Ruleset
from rulewright.cli.arguments import options
from rulewright.cli.arguments.parsing import UsageError
from rulewright.cli.terminal import layout, output, sheet
from rulewright.cli.terminal.output import Styled
from rulewright.cli.terminal.story import credit_of
from rulewright.problems import some_of

Data = dict[str, Any]
_NOT_COLUMNS = ("id", "name", "text", "source", "origin")
_FACTS = ("held_by", "extends", "sheet", "type", "default", "choices", "roll", "gives", "uses", "tags", "secret")
_LONGEST_CELL = 40


def register(commands: options.Commands) -> None:
    examples = ["", "my-game.yaml", "my-game.yaml spells", "my-game.yaml tables --json"]
    parser = options.command(commands, "list", _list, "list the shipped games, or what one has", examples)
    options.add_ruleset(parser, nargs="?")
    sections = "procedures, tables, sheets, roster, options, events, types or maps"
    parser.add_argument("words", metavar="CATALOG", nargs="*", help=f"a catalog, or {sections}")
    options.add_flags(parser, "pack", "option")

    examples = ["my-game.yaml fireball", "my-game.yaml spells.fireball", "my-game.yaml Wandering Monsters"]
    parser = options.command(commands, "show", _show, "show one thing from a ruleset", examples)
    options.add_ruleset(parser)
    parser.add_argument("words", metavar="NAME", nargs="+", help="its id or its name")
    options.add_flags(parser, "pack", "option")


def _list(args: Namespace) -> int:
    from rulewright.api.describing import games

    if args.ruleset is None and (args.pack or args.option):
        raise UsageError("--pack and --option need a RULESET", 'name the game after "list"')
    section = " ".join(args.words) or None
    rules = None if args.ruleset is None else options.ruleset(args)
    items = games() if rules is None else rules.contents(section)
    if args.json:
        output.write_json(items)
    elif rules is None:
        _write_table([["id", "name", "credit"], *([g["id"], g["name"], g.get("credit", "")] for g in items)])
    elif section is None:
        output.write(Styled(f"{rules.title} ({rules.id})", "bold"))
        _write_rows([[item["id"], str(item["count"]), some_of(item["ids"], 8)] for item in items])
    elif items:
        _write_listing(items)
    else:
        output.write(f'{rules.title} has nothing under "{section}".')
    return 0


def _write_listing(items: list[Data]) -> None:
    """As many of the fields as fit. `show` and --json have them all."""
    names = [item["name"] if item["name"] != output.label(item["id"]) else "" for item in items]
    first = {"id": [item["id"] for item in items], "name": names}
    last = {"source": [credit_of(item) for item in items]}
    chosen = {head: cells for head, cells in first.items() if any(cells)}
    last = {head: cells for head, cells in last.items() if any(cells)}
    room = output.width() - sum(_column_width(*column) for column in (chosen | last).items())
    left_out = []
    for key in dict.fromkeys(key for item in items for key in item if key not in _NOT_COLUMNS):
        cells = [_cell(item.get(key)) for item in items]
        if not any(cells):
            continue
        if _column_width(key, cells) <= room + 2 or len(chosen) <= 2:
            chosen[key], room = cells, room - _column_width(key, cells)
        else:
            left_out.append(key)
    columns = [[head, *cells] for head, cells in (chosen | last).items()]
    _write_table(list(zip(*columns, strict=True)))
    if left_out:
        _write_text(f'(No room for {some_of(left_out)}: see "show", or --json.)', style="dim")


def _column_width(head: str, cells: list[str]) -> int:
    return min(_LONGEST_CELL, max(map(output.length, (head, *cells)))) + 2


def _show(args: Namespace) -> int:
    rules = options.ruleset(args)
    things = rules.describe(" ".join(args.words))
    if args.json:
        output.write_json(things)
        return 0
    for index, thing in enumerate(things):
        if index:
            output.write()
        _write_thing(thing, rules)
    return 0


def _write_thing(thing: Data, rules: Ruleset) -> None:
    output.write(Styled(thing["name"], "bold"), f" ({thing['path']})")
    if "text" in thing:
        _write_text(thing["text"].strip(), "  ")
    facts = {key: thing.get(key) for key in (*_FACTS, "source", "origin")}
    facts["set to"] = thing.get("value") if thing.get("value") != thing.get("default") else None
    facts["file"] = f"{thing['file']}:{thing['line']}" if not thing["file"].startswith("<") else None
    _write_rows([[output.label(key), _cell(value)] for key, value in facts.items() if _cell(value)], "  ")
    if thing.get("values"):
        _write_heading("Values (some are rolled, so this is a sample)" if "rolled" in thing else "Values")
        sheet.write_values(thing["values"], thing.get("sheet", ""), rules, "  ")
    parts = {
        "Parameters": map(_field, thing.get("params", ())),
        "Fields": map(_field, thing.get("fields", ())),
        "Remembers": map(_field, thing.get("state", ())),
        "Modifies": ([text] for text in thing.get("modifies", ())),
        "Actions": map(_action, thing.get("actions", ())),
        "Triggers": ([text] for text in thing.get("triggers", ())),
        "Entries": [[", ".join(thing["entries"])]] if thing.get("entries") else [],
        "Legend": ([mark, _cell(value)] for mark, value in thing.get("legend", {}).items()),
    }
    if "drawing" in thing:
        output.write()
        for row in thing["drawing"]:
            output.write(f"  {' '.join(row)}")
    for heading, part in parts.items():
        if rows := list(part):
            _write_heading(heading)
            _write_rows(rows, "  ")
    if "rows" in thing:
        output.write()
        heads = [thing["roll"] or "key", *(thing["columns"] or ["result"])]
        _write_table([heads, *([row["key"], *row["cells"]] for row in thing["rows"])], "  ")


def _field(field: Data) -> list[str]:
    notes = [field["type"], *(["derived"] if field.get("role") == "derived" else [])]
    notes += ["may be left out"] if field.get("required") is False else []
    figures = {key: output.spelled(field[key]) for key in ("default", "min", "max") if key in field}
    notes += [f"{key} {figure or 'empty'}" for key, figure in figures.items()]
    return [field["id"], ", ".join(notes), _remarks(field)]


def _action(action: Data) -> list[str]:
    params = ", ".join(param["id"] for param in action["params"])
    return [f"{action['id']}({params})", action.get("uses", ""), _remarks(action)]


def _remarks(thing: Data) -> str:
    name = thing["name"] if thing["name"] != output.label(thing["id"]) else ""
    said, credit = ": ".join(filter(None, (name, thing.get("text", "").strip()))), credit_of(thing)
    return f"{said} ({credit})".strip() if credit else said


def _cell(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(output.spelled(item, nested=True) for item in value)
    return "" if value is None else output.spelled(value).strip()


def _write_heading(text: str) -> None:
    output.write()
    output.write(Styled(text, "bold"))


def _write_text(text: str, margin: str = "", style: str = "") -> None:
    for line in output.wrapped(text, output.width() - len(margin)):
        output.write(Styled(margin + line if line else "", style))


def _write_table(rows: Sequence[Sequence[str]], margin: str = "") -> None:
    """The first row is the heading."""
    _write_rows(rows, margin, "bold")


def _write_rows(rows: Sequence[Sequence[str]], margin: str = "", first_style: str = "") -> None:
    for index, lines in enumerate(layout.table(rows, output.width() - len(margin))):
        for line in lines:
            output.write(Styled(margin + line, "" if index else first_style))
