"""The command `import`."""

from __future__ import annotations

from argparse import Namespace

from rulewright.cli.arguments import options
from rulewright.cli.arguments.parsing import UsageError
from rulewright.cli.commands import exporting
from rulewright.cli.commands.checking import add_list_flags
from rulewright.cli.terminal import output
from rulewright.cli.terminal.output import Styled


def register(commands: options.Commands) -> None:
    examples = ("tables.md -o tables.yaml", "powers.csv --ruleset my-game.yaml --catalog powers -o my-powers.yaml")
    summary = "make a ruleset from random tables, or a pack from a list of entries"
    parser = options.command(commands, "import", _import, summary, examples)
    kinds = "CSV, TSV, xlsx or Markdown; for a list also YAML; for tables also HTML, text, Foundry or Datasworn"
    parser.add_argument("files", metavar="FILE", nargs="+", help=kinds)
    parser.add_argument("-o", "--output", metavar="FILE", required=True, help="the YAML file to write")
    parser.add_argument("--force", action="store_true", help="overwrite that file if it exists")
    add_list_flags(parser)


def _import(args: Namespace) -> int:
    return _list(args) if args.game or args.catalog else _tables(args)


def _list(args: Namespace) -> int:
    from rulewright.api.lists import import_list

    if not args.game:
        raise UsageError("--catalog needs --ruleset", "add --ruleset with the game that the list is for")
    if len(args.files) > 1:
        raise UsageError("a pack is made from one list", "import each file on its own")
    if not args.output.lower().endswith((".yaml", ".yml")):
        raise options.bad_flag("output", args.output, "a pack is a YAML file", 'end its name with ".yaml"')
    count, warnings = import_list(args.files[0], args.game, args.output, args.catalog, force=args.force)
    if args.json:
        output.write_json({"file": args.output, "entries": count, "problems": [each.as_json() for each in warnings]})
        return 0
    for warning in warnings:
        output.write_problems([warning])
        output.write()
    output.write(Styled(f"{args.output}: {count:,} {'entry' if count == 1 else 'entries'} written", "green"))
    return 0


def _tables(args: Namespace) -> int:
    if not args.output.lower().endswith((".yaml", ".yml")):
        raise options.bad_flag("output", args.output, "a ruleset is a YAML file", 'end its name with ".yaml"')
    return exporting.import_tables(args.files, args)
