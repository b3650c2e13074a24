"""The commands `export` and `book`, and what `import` says of tables."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from rulewright.cli.arguments import options
from rulewright.cli.terminal import output
from rulewright.cli.terminal.output import Styled, counted
from rulewright.problems import Problem, has_errors


def register(commands: options.Commands) -> None:
    examples = ["my-game.yaml -o everything.xlsx", "my-game.yaml spells -o spells.csv"]
    examples += ["my-game.yaml tables -o for-foundry --format foundry"]
    summary = "write tables and catalogs as CSV, xlsx, Markdown or Foundry JSON"
    parser = options.command(commands, "export", _export, summary, examples)
    options.add_ruleset(parser)
    names = 'tables or catalogs by name, or "tables" or "catalogs"; all of them if left out'
    parser.add_argument("names", metavar="NAME", nargs="*", help=names)
    _add_output(parser, "a .csv, .xlsx, .md or .json file, or a folder to get a file for each")
    parser.add_argument("--format", help="csv, xlsx, markdown or foundry, if the file's ending does not say")
    options.add_flags(parser, "pack")

    examples = ["my-game.yaml -o my-game.html", "my-game.yaml --pack house-rules.yaml -o ours.html"]
    parser = options.command(commands, "book", _book, "write a printable, searchable reference", examples)
    options.add_ruleset(parser)
    _add_output(parser, "the .html file to write")
    options.add_flags(parser, "pack", "option")


def import_tables(files: list[str], args: Namespace) -> int:
    from rulewright.api import tables

    imported = tables.import_tables(files, args.output, args.force)
    failed = has_errors(imported.problems)
    if args.json:
        output.write_json({"file": args.output, "tables": imported.tables, **_json(imported.problems)})
        return int(failed)
    _write_problems(imported.problems)
    for table in imported.tables:
        output.write(f"{table['id']}: {table['roll'] or 'looked up'}, {counted(int(str(table['rows'])), 'row')}")
    errors = sum(problem.severity == "error" for problem in imported.problems)
    faults = f", with {counted(errors, 'error')} to mend" if failed else ""
    wrote = f"Wrote {counted(len(imported.tables), 'table')} to {args.output}{faults}."
    output.write(Styled(wrote, "red" if failed else "green"))
    return int(failed)


def _add_output(parser: ArgumentParser, what: str) -> None:
    parser.add_argument("-o", "--output", metavar="FILE", required=True, help=what)
    parser.add_argument("--force", action="store_true", help="overwrite a file that exists")


def _export(args: Namespace) -> int:
    from rulewright.api.tables import export

    done = export(args.ruleset, args.output, args.names, args.format, args.pack, args.force)
    if args.json:
        output.write_json({**done._asdict(), **_json(done.problems)})
        return 0
    _write_problems(done.problems)
    parts = (counted(len(ids), noun) for ids, noun in ((done.tables, "table"), (done.catalogs, "catalog")) if ids)
    output.write(f"Wrote {' and '.join(parts)} to {args.output}.")
    return 0


def _book(args: Namespace) -> int:
    from rulewright.api.tables import book

    if not args.output.lower().endswith((".html", ".htm")):
        hint = 'end its name in ".html"; for a PDF, print it from your browser'
        raise options.bad_flag("output", args.output, "a book is a page of HTML", hint)
    book(args.ruleset, args.output, args.pack, options.chosen_options(args), args.force)
    if args.json:
        output.write_json({"files": [args.output]})
    else:
        output.write(f"Wrote {args.output}.")
    return 0


def _json(problems: list[Problem]) -> dict[str, object]:
    return {"problems": [problem.as_json() for problem in problems]}


def _write_problems(problems: list[Problem]) -> None:
    for problem in problems:
        output.write_problems([problem])
        output.write()
