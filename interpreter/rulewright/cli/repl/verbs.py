"""What each form of the command `campaign` does."""

from __future__ import annotations

import json
import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from rulewright.api.campaign import Campaign
from rulewright.base.atomic_write import write_file
from rulewright.base.problems import Error, Place, Problem
from rulewright.campaign.commit import Outcome
from rulewright.campaign.session import Manner
from rulewright.cli.arguments import options
from rulewright.cli.arguments.parsing import UsageError
from rulewright.cli.repl import words
from rulewright.cli.terminal import output, sheet, story
from rulewright.cli.terminal.output import Styled
from rulewright.engines.play.run import Failure


def run(args: Namespace) -> int:
    with _made(args) if args.verb == "new" else Campaign.open(args.file) as campaign:
        _VERBS[args.verb](campaign, args)
    return 0


def _made(args: Namespace) -> Campaign:
    if not (source := getattr(args, "from")):
        campaign = Campaign.new(
            args.file, args.words[0], args.pack, options.chosen_options(args), existing=args.existing
        )
        options.warn_of_lost_text(args, campaign.ruleset)
        return campaign
    if args.words or args.pack or args.option or args.existing:
        raise words.refusal("extra-words", "an export brings its own rules", 'change them afterwards with "update"')
    try:
        exported = json.loads(Path(source).read_bytes())
    except OSError as error:
        summary = f'cannot read "{source}": {(error.strerror or "no reason given").lower()}'
        raise Error([Problem("unreadable-file", summary, Place(source), "check its name")]) from None
    except (ValueError, RecursionError) as error:
        place = Place(source, getattr(error, "lineno", 1), getattr(error, "colno", 1))
        hint = 'make one with "rulewright campaign export"'
        raise Error([Problem("not-a-campaign", "this is not a whole exported campaign", place, hint)]) from None
    return Campaign.restore(args.file, exported, source)


def _report(args: Namespace, data: dict[str, object], text: str) -> None:
    output.write_json(data) if args.json else output.write(text)


def _new(campaign: Campaign, args: Namespace) -> None:
    rules = campaign.ruleset
    text = f'Made {args.file}, a campaign of {rules.title}. Go on with "rulewright play {args.file}".'
    _report(args, {"file": args.file, "ruleset": rules.id}, text)


def _do(campaign: Campaign, args: Namespace) -> None:
    at_terminal = not args.json and sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()
    teller, dice = story.Teller(args.explain), options.dice(args)
    if args.explain and not args.json:
        campaign._keep_workings()
    try:
        if args.words:
            attended = (args.ask or args.physical or at_terminal) and not args.defaults
            how: Manner = {"seed": options.seed(args), "dice": dice, "answers": args.answer, "physical": args.physical}
            how["attended"] = attended
            outcome = campaign.do(options.call(args.words), **how)
        elif not (question := campaign.question) and not (args.answer or dice):
            raise UsageError('"campaign do" needs STEP', 'write "rulewright campaign do FILE STEP"')
        elif args.seed is not None:
            raise options.bad_flag("seed", args.seed, "a step that has begun keeps its seed", "leave --seed out")
        else:
            teller.told = question["trace"] if question and not at_terminal else ()
            outcome = campaign.resume(args.answer, dice or (), attended=not args.defaults)
        if at_terminal and outcome.question and not args.ask:
            output.write(Styled("(Enter takes the default. You can also type :undo, :cancel or :defaults.)", "dim"))
            outcome = words.converse(campaign, outcome, teller, words.read_line)
    except words.Quit as left:
        outcome = left.outcome
    except Failure as failure:
        if not args.json:
            words.write_failure(failure, teller, is_open=not args.words and bool(campaign.question))
        raise
    if args.json:
        return _write_outcome_json(outcome)
    words.write_outcome(campaign, outcome, teller)
    if outcome.question:
        words.pose(outcome.question)
        flag = "--dice FACES" if outcome.question["kind"] == "throw" else "--answer VALUE"
        output.write(Styled(f'(It is saved. Go on with "rulewright campaign do {args.file} {flag}".)', "dim"))


def _write_outcome_json(outcome: Outcome) -> None:
    more = {"number": outcome.number, "seed": outcome.seed, "dropped": outcome.dropped or None}
    question = outcome.question and {key: value for key, value in outcome.question.items() if key != "trace"}
    given = {key: value for key, value in (more | {"question": question}).items() if value is not None}
    output.write_json({"result": outcome.result, "trace": outcome.trace, **given})


def _cancel(campaign: Campaign, args: Namespace) -> None:
    campaign.cancel()
    _report(args, {"cancelled": True}, "Cancelled: nothing of it happened.")


def _show(campaign: Campaign, args: Namespace) -> None:
    campaign.tick()
    if args.words:
        summary = words.find_sheet(campaign, args.words[0])
        output.write_json(campaign.sheets()[summary.handle]) if args.json else sheet.write_summary(summary)
    elif args.json:
        done, total = campaign.position
        data = {"ruleset": campaign.ruleset.id, "now": campaign.now, "actions": done, "undone": total - done}
        more = {"sheets": campaign.sheets(), "names": campaign.names(), "question": campaign.question}
        output.write_json({**data, **more, "watch": campaign.watch})
    else:
        words.write_overview(campaign)


def _log(campaign: Campaign, args: Namespace) -> None:
    entries = campaign.log(None if args.json and not args.words else words.log_length(args.words))
    output.write_json(entries) if args.json else words.write_log(campaign, entries, args.explain)


def _undo(campaign: Campaign, args: Namespace) -> None:
    entry = campaign.undo()
    output.write_json({"undone": entry}) if args.json else words.write_moved("Undone", entry, campaign)


def _redo(campaign: Campaign, args: Namespace) -> None:
    entry = campaign.redo()
    output.write_json({"redone": entry}) if args.json else words.write_moved("Redone", entry, campaign)


def _forget(campaign: Campaign, args: Namespace) -> None:
    campaign.forget(args.words[0])
    _report(args, {"forgotten": args.words[0]}, "Done.")


def _watch(campaign: Campaign, args: Namespace) -> None:
    campaign.tick()
    words.set_watch(campaign, args.words)
    output.write_json({"now": campaign.now, **campaign.watch}) if args.json else words.write_watch(campaign)


def _update(campaign: Campaign, args: Namespace) -> None:
    ruleset = args.words[0] if args.words else None
    outcome = campaign.update(
        ruleset, args.pack or None, options.chosen_options(args), args.drop or (), existing=args.existing
    )
    options.warn_of_lost_text(args, campaign.ruleset)
    if args.json:
        return _write_outcome_json(outcome)
    output.write(f"Updated to {campaign.ruleset.title}." if outcome.number else "The rules have not changed.")
    for line in outcome.trace:
        output.write(f"  {line['text']}")


def _export(campaign: Campaign, args: Namespace) -> None:
    if not args.words:
        return output.write_json(campaign.export())
    path = Path(args.words[0])
    if path.suffix.lower() not in (".json", ".html"):
        raise words.refusal("bad-value", f'what is "{path}" to be?', "end it in .json, or in .html for sheets to print")
    text = campaign.printable() if path.suffix.lower() == ".html" else json.dumps(campaign.export(), indent=1) + "\n"
    write_file(str(path), text.encode(errors="replace"), force=None)
    _report(args, {"file": str(path)}, f"Wrote {path}.")


_VERBS: dict[str, Callable[[Campaign, Namespace], None]] = {
    verb.__name__[1:]: verb
    for verb in (_new, _do, _cancel, _show, _log, _undo, _redo, _forget, _watch, _update, _export)
}
