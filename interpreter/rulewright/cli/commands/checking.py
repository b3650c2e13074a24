"""The commands `check` and `test`. What they find is their result, so it goes to standard output."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator
from shlex import join
from typing import TYPE_CHECKING

from rulewright.api.ruleset import findings_of
from rulewright.base.problems import Error, Problem
from rulewright.base.tally import FEW_ENTRIES, shortened
from rulewright.cli.arguments import options
from rulewright.cli.commands.watching import add_watch
from rulewright.cli.terminal import output, story
from rulewright.cli.terminal.output import Styled, counted

if TYPE_CHECKING:
    from rulewright.api.findings import CheckedEntry
    from rulewright.engines.play.examples import TestReport

_MOST_CHECKED_TWICE = 1000  # entries: past this, a shorter hint is not worth doubling the wait
_NO_COLUMN = (
    'If no advice fits a cell, the columns cannot play it. Move its words to "Description", for the referee to',
    'judge, or make a pack with "rulewright import" and give that entry steps of its own.',
    "",
)


def register(commands: options.Commands) -> None:
    examples: tuple[str, ...] = (
        "my-game.yaml",
        "my-game/ --strict",
        "my-game.yaml --pack house-rules.yaml",
        "powers.csv --ruleset my-game.yaml --catalog powers",
    )
    parser = options.command(commands, "check", _check, "find the mistakes in a ruleset, pack or list", examples)
    options.add_ruleset(parser)
    parser.add_argument("more", metavar="FILE", nargs="*", default=[], help="with --ruleset: more files of the list")
    options.add_list_flags(parser)
    options.add_flags(parser, "pack", "option")
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")
    add_watch(parser, "ruleset", "more", "game")

    examples = ("my-game.yaml", "my-game/ --only poison", "my-game/ --coverage")
    parser = options.command(commands, "test", _test, "run the examples and studies of a ruleset or pack", examples)
    options.add_ruleset(parser)
    options.add_flags(parser, "pack", "option")
    parser.add_argument("--only", metavar="TEXT", default="", help="examples with this in their name or file")
    parser.add_argument("--coverage", action="store_true", help="list the rules that no example reaches")
    add_watch(parser, "ruleset")


def _check(args: Namespace) -> int:
    chosen = options.chosen_options(args)
    if options.is_for_a_game(args):
        from rulewright.api.importing import findings_in

        given = [args.ruleset, *args.more]
        problems = findings_in(given, args.game, args.catalog, args.pack, chosen, args.existing)
    elif args.more:
        summary = f'"rulewright check" has no use for "{" ".join(args.more)}"'
        hint = 'for several lists add "--ruleset GAME"; give each pack with "--pack"'
        raise Error([Problem("extra-words", summary, output.COMMAND_LINE, hint)])
    else:
        problems = findings_of(args.ruleset, args.pack or (), chosen, args.existing)
    errors = sum(problem.severity == "error" for problem in problems)
    failed = bool(errors or (args.strict and problems))
    if args.json:
        is_homebrew = args.game or args.pack or problems.entries
        output.write_json({"problems": problems} | ({"entries": problems.entries} if is_homebrew else {}))
        return int(failed)
    output.write_findings(problems)
    if any(problem.code == "unplayed" for problem in problems):
        for line in _NO_COLUMN:
            output.write(line)
    counts = (errors, "error"), (len(problems) - errors, "warning")
    found = ", ".join(counted(*count) for count in counts if count[0]) or "no problems"
    others = f" and {counted(len(args.more), 'more file')}" if args.more else ""
    output.write(Styled(f"{args.ruleset}{others}: {found}", "red" if failed else "green"))
    if problems.entries:
        output.write(_tally([entry["plays"] for entry in problems.entries]))
        for line in _not_in_full(args, problems.entries):
            output.write(line)
    return int(failed)


def _tally(plays: list[str]) -> str:
    full, part, text = map(plays.count, ("full", "part", "text"))
    return (
        f"{len(plays):,} {'entry' if len(plays) == 1 else 'entries'}: {full:,} {'plays' if full == 1 else 'play'} "
        f"in full, {part:,} in part, and {text:,} {'is' if text == 1 else 'are'} only described"
    )


def _not_in_full(args: Namespace, entries: list[CheckedEntry]) -> Iterator[str]:
    """Their names if they are few, and how to see what one of them does."""
    lacking = [entry for entry in entries if entry["plays"] != "full"]
    for plays, title in (("part", "In part"), ("text", "Only described")):
        names = [shortened(entry["name"]) for entry in lacking if entry["plays"] == plays]
        if 0 < len(names) <= FEW_ENTRIES:
            yield f"  {title}: {', '.join(names)}"
    if lacking:
        first = min(lacking, key=lambda entry: entry["plays"])
        name = f"{first['catalog']}.{first['id']}"
        packs = [*(args.pack or ()), *([args.ruleset, *args.more] if args.game else [])]
        is_long = len(entries) > _MOST_CHECKED_TWICE
        if (args.catalog or args.more) and (is_long or not _is_same_as_packs(args, packs, entries)):
            yield f'  To see what one will do, "import" the list, and then: rulewright show PACK {name}'
            return
        words = ["rulewright", "show", args.game or args.ruleset, name]
        words += (word for pack in packs for word in ("--pack", pack))
        yield f"  To see what one will do: {join([*words, *(['--existing', args.existing] if args.existing else [])])}"


def _is_same_as_packs(args: Namespace, packs: list[str], entries: list[CheckedEntry]) -> bool:
    """Whether "--pack" gives these entries too. It cannot be told a list's catalog, and reads each file by itself."""
    found = {tuple(entry.values()) for entry in findings_of(args.game, packs, existing=args.existing).entries}
    return all(tuple(entry.values()) in found for entry in entries)


def _test(args: Namespace) -> int:
    report = options.ruleset(args).test(coverage=args.coverage, only=args.only)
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
    for what, file, line, column in report.uncovered or ():
        output.write(f"{file}:{line}:{column}: no example reaches {what}")
    summary = f"{report.passed:,} passed, {report.failed:,} failed"
    if report.uncovered is not None:
        summary += f", {counted(len(report.uncovered), 'place')} not covered"
    output.write(Styled(summary, "red" if report.failed else "green"))
    return int(bool(report.failed))


def _as_json(report: TestReport) -> dict[str, object]:
    data: dict[str, object] = {"passed": report.passed, "failed": report.failed}
    if report.failures:
        data["problems"] = [{**problem.as_json(), "example": name} for name, problem, _ in report.failures]
        data["failures"] = [{"name": name, "trace": trace} for name, _, trace in report.failures]
    if report.uncovered is not None:
        data["uncovered"] = [place._asdict() for place in report.uncovered]
    return data
