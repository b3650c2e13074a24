"""The commands `list`, `show` and `library`."""

from __future__ import annotations

from argparse import Namespace

from rulewright.api.games import games, library
from rulewright.base.problems import Error, Fault
from rulewright.cli.arguments import options
from rulewright.cli.terminal import listing, output, show
from rulewright.cli.terminal.blocks import write_rows
from rulewright.frontend.source import pieces
from rulewright.present.index import contents, find


def register(commands: options.Commands) -> None:
    examples = ["", "my-game.yaml", "my-game.yaml spells", "my-game.yaml tables --json"]
    parser = options.command(commands, "list", _list, "list the shipped games, or what one has", examples)
    options.add_ruleset(parser, nargs="?")
    sections = "procedures, tables, sheets, roster, options, events, types, maps or studies"
    parser.add_argument("words", metavar="CATALOG", nargs="*", help=f"a catalog, or {sections}")
    options.add_flags(parser, "pack", "option")

    examples = ["my-game.yaml fireball", "my-game.yaml spells.fireball", "my-game.yaml Wandering Monsters"]
    parser = options.command(commands, "show", _show, "show one thing from a ruleset", examples)
    options.add_ruleset(parser)
    parser.add_argument("words", metavar="NAME", nargs="+", help="its id or its name")
    options.add_flags(parser, "pack", "option")

    examples = ["", "clocks", "clocks > my-clocks.yaml"]
    parser = options.command(commands, "library", _library, "list the pieces that any game can include", examples)
    parser.add_argument("piece", metavar="PIECE", nargs="?", help="print the rules of this one")


def _library(args: Namespace) -> int:
    items = library()
    if args.piece is not None:
        try:
            text = pieces.from_library(args.piece).data.decode()
        except Fault as fault:
            raise Error([fault.at(output.COMMAND_LINE)]) from None
        items = [item | {"yaml": text} for item in items if item["id"] == args.piece]
    if args.json:
        output.write_json(items)
    elif args.piece is None:
        write_rows([[item["id"], item["text"]] for item in items])
    else:
        output.write("\n".join(text.splitlines()))
    return 0


def _list(args: Namespace) -> int:
    rules, section = options.ruleset(args), " ".join(args.words) or None
    items = games() if args.ruleset is None else contents(rules._game, section, for_people=not args.json)
    if args.json:
        output.write_json(items)
    elif args.ruleset is None:
        listing.write_games(items)
    elif section is None:
        listing.write_sections(items, rules)
    elif items:
        listing.write_items(items)
    else:
        output.write(f'{rules.title} has nothing under "{section}".')
    return 0


def _show(args: Namespace) -> int:
    rules = options.ruleset(args)
    name = " ".join(args.words)
    if args.json:
        output.write_json(rules.describe(name))
        return 0
    for index, thing in enumerate(find(rules._game, name)):
        if index:
            output.write()
        show.write_thing(rules._game, thing)
    return 0
