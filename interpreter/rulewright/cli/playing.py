"""The commands `roll` and `run`."""

from __future__ import annotations

import sys
from argparse import Namespace
from functools import partial

from rulewright.api.ruleset import roll
from rulewright.cli import options, output, story
from rulewright.cli.output import Styled
from rulewright.play.run import Failure, Run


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
    run = roll(options.call(args.words), seed=options.seed(args), dice=options.dice(args))
    if args.json:
        return _write_json(run)
    for line in run.trace:
        output.write(Styled(line["text"], "dim"))
    output.write(Styled(output.spelled(run.result), "bold"))
    return 0


def _run(args: Namespace) -> int:
    seed, dice = options.seed(args), options.dice(args)
    rules, call = options.ruleset(args), options.call(args.words)
    play = partial(rules.run, call, dice=dice)
    if args.json:
        return _write_json(play(seed=seed, answers=args.answer))
    teller = story.Teller(args.explain)
    try:
        run = play(seed=seed, answers=args.answer)
    except Failure as failure:
        teller.tell(failure.trace)
        raise
    teller.tell(run.trace)
    output.write(Styled(f"Result: {output.spelled(run.result)}", "bold"))
    return 0


def _write_json(run: Run) -> int:
    replay = {} if run.seed is None else {"seed": run.seed}
    output.write_json({"result": run.result, "trace": run.trace, **replay})
    return 0
