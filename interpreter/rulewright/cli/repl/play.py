"""The command `play`: a prompt at which a campaign is played."""

from __future__ import annotations

import sys
from fractions import Fraction

from rulewright.api.campaign import Campaign
from rulewright.base.problems import Error, suggest
from rulewright.campaign.commit import Outcome
from rulewright.cli.repl import words
from rulewright.cli.terminal import layout, output, sheet, story
from rulewright.cli.terminal.output import Styled
from rulewright.engines.play.run import Failure
from rulewright.present.wording import named
from rulewright.runtime.format import as_text

COMMANDS = {
    "help": ("[NAME]", "this page, or what the rules say of something"),
    "show": ("[NAME]", "every sheet and name, or one sheet"),
    "actions": ("[NAME]", "the procedures, or what a sheet can do"),
    "odds": ("STEP", "the chance of each result, without doing it"),
    "log": ("[COUNT]", "the last actions"),
    "why": ("", "the last action, with the rule behind each step"),
    "undo": ("", "takes back the last action, or the last answer"),
    "redo": ("", "puts it back"),
    "dice": ("on or off", "asks for each throw, to be made with real dice"),
    "watch": ("start or pause", 'game time follows real time; "watch start round 6" sets its pace'),
    "forget": ("NAME", 'drops a name that "let" made'),
    "answer": ("", "goes back to the open question"),
    "cancel": ("", "gives up the step that is asking"),
    "quit": ("", "everything is saved already"),
}
_STEPS = """Type a step of the rules, or an expression to look at:
  let hero = new KIND(FIELD=3)    hero.FIELD -= 1    PROCEDURE(hero)
  grant CATALOG.ENTRY to hero     wait 1 UNIT        end PERIOD
At a question, Enter takes the default; :undo, :cancel, :defaults and quit work too.
If the rules use a command's word, put a colon before the command, as in :log.
"""


class Repl:
    def __init__(self, campaign: Campaign, physical: bool, explaining: bool) -> None:
        self.campaign, self.physical, self.explaining = campaign, physical, explaining
        if explaining:
            campaign._keep_workings()
        self.listen = words.read_line
        self.at_terminal = sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()
        if self.at_terminal:
            from rulewright.cli.repl.line_editor import LineEditor

            self.listen = LineEditor(campaign, list(COMMANDS), self.tick).listen

    def run(self) -> int:
        """Gives 1 if the steps were piped in and any of them failed."""
        output.write(Styled(self.campaign.ruleset.title, "bold"), '. Type "help" for help, or "quit".')
        line, failed = "answer" if self.campaign.question else "", False
        while True:
            try:
                self.tick()
                if not self.obey(line):
                    break
            except words.Quit:
                output.write("The question is saved, and is asked again next time.")
                break
            except Error as error:
                output.write_problems(error.problems)
                failed = True
            except KeyboardInterrupt:
                output.write('\nStopped. Type "answer" to go back to the question.' if self.campaign.question else "")
            try:
                line = self.listen("> ", None).strip()
            except KeyboardInterrupt:
                line = ""
            except EOFError:
                output.write()
                break
        if self.campaign.watch["running"]:
            output.write(Styled('The watch is still running. "watch pause" stops it.', "yellow"))
        return int(failed and not self.at_terminal)

    def tick(self) -> None:
        if outcome := self.campaign.tick():
            story.narrate(outcome.trace)

    def obey(self, line: str) -> bool:
        """Gives whether to go on."""
        word, _, rest = line.removeprefix(":").partition(" ")
        word = {"exit": "quit", "?": "help"}.get(word, word)
        if line.startswith(":") and word not in COMMANDS:
            raise words.refusal("unknown-name", f'there is no command "{word}"', suggest(word, COMMANDS))
        if line.startswith(":") or (word in COMMANDS and not self._is_the_games(word)):
            if word != "quit":
                getattr(self, f"_{word}")(rest.strip())
            return word != "quit"
        if line and not line.startswith("#"):
            self._do(line)
        return True

    def _is_the_games(self, word: str) -> bool:
        with self.campaign.reading() as state:
            return any(word in names for names in (state.names, state.rules.procedures, state.rules.tables))

    def _do(self, step: str) -> None:
        teller = story.Teller(self.explaining)
        try:
            outcome = self.campaign.do(step, attended=True, physical=self.physical)
        except Failure as failure:
            words.write_failure(failure, teller)
            raise
        self._see_through(outcome, teller)

    def _see_through(self, outcome: Outcome, teller: story.Teller) -> None:
        words.write_outcome(self.campaign, words.converse(self.campaign, outcome, teller, self.listen), teller)

    def _answer(self, _: str) -> None:
        self._see_through(self.campaign.resume(), story.Teller(self.explaining))

    def _cancel(self, _: str) -> None:
        self.campaign.cancel()
        output.write("Cancelled: nothing of it happened.")

    def _help(self, name: str) -> None:
        if name and name not in COMMANDS:
            for thing in self.campaign.ruleset.describe(name):
                output.write(Styled(str(thing.get("name", name)), "bold"))
                for line in output.wrapped(str(thing.get("text") or ""), output.width()):
                    output.write(line)
            return _write_rows([row for row in self.campaign.offers() if row[0].startswith(f"{name}(")])
        if not name:
            output.write(_STEPS)
        _write_rows([(f"{word} {more}", text) for word, (more, text) in COMMANDS.items() if name in ("", word)])

    def _show(self, name: str) -> None:
        sheet.write_summary(words.find_sheet(self.campaign, name)) if name else words.write_overview(self.campaign)

    def _actions(self, name: str) -> None:
        offers = self.campaign.offers(words.find_sheet(self.campaign, name).handle if name else None)
        _write_rows(offers) if offers else output.write("There are none.")

    def _odds(self, step: str) -> None:
        odds = self.campaign.odds(step)
        rules, gives = self.campaign.ruleset._rules, self.campaign._gives(step)
        chances = [(as_text(named(rules, outcome["value"], gives)), outcome["p"]) for outcome in odds["outcomes"]]
        if odds["refused"] != "0":
            chances.append(("refused", odds["refused"]))
        _write_rows([(value, f"{float(Fraction(chance)):.1%}") for value, chance in chances])
        if odds["runs"] is not None:
            output.write(Styled(f"(Estimated from {output.counted(odds['runs'], 'run')}.)", "dim"))

    def _log(self, count: str) -> None:
        words.write_log(self.campaign, self.campaign.log(words.log_length(count.split())), self.explaining)

    def _why(self, _: str) -> None:
        words.write_log(self.campaign, self.campaign.log(1), explaining=True)

    def _undo(self, _: str) -> None:
        was_running = self.campaign.watch["running"]
        words.write_moved("Undone", self.campaign.undo(), self.campaign)
        if was_running:
            words.write_watch(self.campaign)

    def _redo(self, _: str) -> None:
        words.write_moved("Redone", self.campaign.redo(), self.campaign)

    def _dice(self, setting: str) -> None:
        if setting not in ("", "on", "off"):
            raise words.refusal("bad-value", f'dice cannot be "{setting}"', 'type "dice on" or "dice off"')
        self.physical = setting == "on" if setting else self.physical
        output.write("You throw the dice." if self.physical else "Rulewright throws the dice.")

    def _watch(self, rest: str) -> None:
        words.set_watch(self.campaign, rest.split())
        words.write_watch(self.campaign)

    def _forget(self, name: str) -> None:
        self.campaign.forget(name)
        output.write("Done.")


def _write_rows(rows: list[tuple[str, str]]) -> None:
    for lines in layout.table(rows, output.width() - 2) if rows else ():
        for line in lines:
            output.write(f"  {line}")
