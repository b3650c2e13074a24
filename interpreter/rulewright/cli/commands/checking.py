"""The commands `check` and `test`. What they find is their result, so it goes to standard output."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from rulewright.api.loading import is_list
from rulewright.api.ruleset import check
from rulewright.cli.arguments import options
from rulewright.cli.arguments.parsing import UsageError
from rulewright.cli.commands.watching import add_watch
from rulewright.cli.terminal import output, story
from rulewright.cli.terminal.output import Styled, counted
from rulewright.problems import Problem

if TYPE_CHECKING:
    from rulewright.play.examples import TestReport


def register(commands: options.Commands) -> None:
    examples: tuple[str, ...] = (
        "my-game.yaml",
        "my-game/ --strict",
        "my-game.yaml --pack house-rules.yaml",
        "powers.csv --ruleset my-game.yaml --catalog powers",
    )
    parser = options.command(commands, "check", _check, "find the mistakes in a ruleset, pack or list", examples)
    options.add_ruleset(parser)
    add_list_flags(parser)
    options.add_flags(parser, "pack", "option")
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")
    add_watch(parser, "ruleset", "game")

    examples = ("my-game.yaml", "my-game/ --only poison", "my-game/ --coverage")
    parser = options.command(commands, "test", _test, "run the examples of a ruleset or pack", examples)
    options.add_ruleset(parser)
    options.add_flags(parser, "pack", "option")
    parser.add_argument("--only", metavar="TEXT", default="", help="examples with this in their name or file")
    parser.add_argument("--coverage", action="store_true", help="list the rules that no example reaches")
    add_watch(parser, "ruleset")


def add_list_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--ruleset", dest="game", metavar="RULESET", help="the game that a list of entries is for")
    parser.add_argument("--catalog", metavar="NAME", help="the catalog that it adds to, if its columns do not show it")


def _found(args: Namespace) -> list[Problem]:
    if args.catalog and not args.game:
        raise UsageError("--catalog needs --ruleset", "add --ruleset with the game that the list is for")
    if not args.game:
        return check(args.ruleset, args.pack)
    if not args.catalog and not is_list(args.ruleset):
        return check(args.game, [*args.pack, args.ruleset])
    from rulewright.api.lists import check_list

    return check_list(args.ruleset, args.game, args.catalog, args.pack)


def _check(args: Namespace) -> int:
    problems = _found(args)
    errors = sum(problem.severity == "error" for problem in problems)
    if args.option and not errors:
        options.ruleset(args, args.game)
    failed = bool(errors or (args.strict and problems))
    if args.json:
        output.write_json({"problems": [problem.as_json() for problem in problems]})
        return int(failed)
    for problem in problems:
        output.write_problems([problem])
        output.write()
    counts = (errors, "error"), (len(problems) - errors, "warning")
    found = ", ".join(counted(*count) for count in counts if count[0]) or "no problems"
    output.write(Styled(f"{args.ruleset}: {found}", "red" if failed else "green"))
    return int(failed)


def _test(args: Namespace) -> int:
    report = options.ruleset(args).test(coverage=args.coverage, only=args.only)
    if args.only and not (report.passed or report.failed):
        summary = f'no example has "{args.only}" in its name or file'
        raise options.bad_flag("only", args.only, summary, "capitals count; leave out --only to run them all")
    if args.json:
        output.write_json(_as_json(report))
        return int(bool(report.failed))
    for name, problem, trace in report.failures:
        output.write(Styled(f"FAILED: {name}", "bold"))
        output.write_problems([problem])
        if trace:
            output.write("What happened:")
            story.explain(trace, indent=2)
        output.write()
    for what, place in report.uncovered or ():
        output.write(f"{place}: no example reaches {what}")
    summary = f"{report.passed:,} passed, {report.failed:,} failed"
    if report.uncovered is not None:
        summary += f", {counted(len(report.uncovered), 'place')} not covered"
    output.write(Styled(summary, "red" if report.failed else "green"))
    return int(bool(report.failed))


def _as_json(report: TestReport) -> dict[str, object]:
    data: dict[str, object] = {"passed": report.passed, "failed": report.failed}
    if report.failures:
        data["problems"] = [_named(name, problem) for name, problem, _ in report.failures]
        data["failures"] = [{"name": name, "trace": trace} for name, _, trace in report.failures]
    if report.uncovered is not None:
        data["uncovered"] = [
            {"file": place.file, "line": place.line, "column": place.column, "what": what}
            for what, place in report.uncovered
        ]
    return data


def _named(example: str, problem: Problem) -> dict[str, object]:
    return {**problem.as_json(), "example": example}
