"""The commands `roll` and `run`."""

from __future__ import annotations

import sys
from argparse import Namespace
from functools import partial
from random import Random

from rulewright.api.ruleset import load, roll
from rulewright.cli.arguments import options
from rulewright.cli.terminal import output, story
from rulewright.cli.terminal.output import Styled
from rulewright.cli.terminal.result import write_cells, write_result
from rulewright.engines.play.lines import Line
from rulewright.engines.play.run import Failure, Run
from rulewright.present.wording import line_in_words
from rulewright.runtime.format import as_text


def register(commands: options.Commands) -> None:
    examples = ("4d6kh3", "'2d6 + 1 >= 8'", "3d6 --seed 7", "4dF --dice -1,0,1,1")
    parser = options.command(commands, "roll", _roll, "throw dice", examples)
    parser.add_argument("words", metavar="EXPR", nargs="+", help="dice, or any expression")
    options.add_flags(parser, "seed", "dice", "explain")

    examples = (
        "my-game.yaml demo",
        "my-game.yaml attack skill=12 --dice 3,5 --explain",
        "my-game.yaml 'fight(new creature(might=15), roster.rat)' --seed 7",
        "my-game.yaml explore --answer flee --option brutal=true",
    )
    parser = options.command(commands, "run", _run, "play a procedure or a table of a ruleset", examples)
    options.add_ruleset(parser)
    parser.add_argument(
        "words", metavar="CALL", nargs="+", help="an expression, or a procedure and its name=value words"
    )
    options.add_flags(parser, "pack", "option", "answer", "seed", "dice", "explain")


def _roll(args: Namespace) -> int:
    call = options.call(args.words)
    run = roll(call, seed=options.seed(args), dice=options.dice(args))
    output.warn(load().warnings_for(call))
    if args.json:
        return _write_json(run)
    for line in run.trace:
        output.write(Styled(line_in_words(line), "dim"))
    output.write(Styled(as_text(run.result), "bold"))
    return 0


def _run(args: Namespace) -> int:
    seed, dice = options.seed(args), options.dice(args)
    if seed is None and dice is None:
        seed = Random().getrandbits(32)  # chosen here, so that a run that fails can be played again too
    rules = options.ruleset(args)
    call = options.call(args.words)
    output.warn(rules.warnings_for(call))
    if args.explain and not args.json:
        rules = rules._with_workings()
    play = partial(rules.run, call, seed=seed, dice=dice)
    if args.json:
        return _write_json(play(answers=args.answer))
    teller = story.Teller(args.explain)
    try:
        run = play(answers=args.answer, attended=_is_attended())
        asked = run.question is not None
        if asked:
            from rulewright.cli.terminal.prompt import converse

            run = converse(run, play, teller)
    except Failure as failure:
        teller.tell(failure.trace)
        _write_seed(seed, failure.trace)
        raise
    teller.tell(run.trace)
    if (table := rules._rules.tables.get(call.strip())) and not table.roll:
        write_cells(run.result, table, rules)
    elif run.result is not None or not any(line["kind"] == "say" for line in run.trace):
        if teller.has_spoken:
            output.write()
        write_result(run.result, rules._prepared(call).gives, rules)
    _write_seed(seed, run.trace, " and the same answers" if asked else "")
    return 0


def _is_attended() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()


def _write_seed(seed: int | None, trace: list[Line], condition: str = "") -> None:
    if seed is not None and any(line["kind"] in ("throw", "cut") for line in trace):
        output.write(Styled(f"(Play it again with --seed {seed}{condition}.)", "dim"))


def _write_json(run: Run) -> int:
    replay = {} if run.seed is None else {"seed": run.seed}
    output.write_json({"result": run.result, "trace": run.trace, **replay})
    return 0
