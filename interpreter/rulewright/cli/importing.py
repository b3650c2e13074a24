"""The command `import`."""

from __future__ import annotations

from argparse import Namespace

from rulewright.cli import options, output
from rulewright.cli.checking import add_list_flags
from rulewright.cli.output import Styled
from rulewright.cli.parsing import UsageError


def register(commands: options.Commands) -> None:
    examples = ("powers.csv --ruleset my-game.yaml --catalog powers -o my-powers.yaml",)
    parser = options.command(commands, "import", _import, "make a pack from a list of entries", examples)
    parser.add_argument("file", metavar="FILE", help="CSV, TSV, xlsx, a Markdown table or YAML")
    parser.add_argument("-o", "--output", metavar="FILE", required=True, help="the YAML file to write")
    parser.add_argument("--force", action="store_true", help="overwrite that file if it exists")
    add_list_flags(parser)


def _import(args: Namespace) -> int:
    return _list(args) if args.game or args.catalog else _tables(args)


def _list(args: Namespace) -> int:
    from rulewright.api.lists import import_list

    if not args.game:
        raise UsageError("--catalog needs --ruleset", "add --ruleset with the game that the list is for")
    if not args.output.lower().endswith((".yaml", ".yml")):
        raise options.bad_flag("output", args.output, "a pack is a YAML file", 'end its name with ".yaml"')
    count, warnings = import_list(args.file, args.game, args.output, args.catalog, force=args.force)
    if args.json:
        output.write_json({"file": args.output, "entries": count, "problems": [each.as_json() for each in warnings]})
        return 0
    for warning in warnings:
        output.write_problems([warning])
        output.write()
    output.write(Styled(f"{args.output}: {count:,} {'entry' if count == 1 else 'entries'} written", "green"))
    return 0


def _tables(args: Namespace) -> int:
    raise UsageError("a list needs --ruleset", "add --ruleset with the game that the list is for")
