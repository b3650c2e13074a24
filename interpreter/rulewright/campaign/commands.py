"""Makes a command ready to run."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from rulewright.base.problems import NOWHERE, Error, Fault, Place, suggest
from rulewright.campaign import removal
from rulewright.campaign.arguments import read_argument
from rulewright.campaign.by_hand import display_call
from rulewright.campaign.edits import EditStep, as_step
from rulewright.campaign.saved import CallCommand, Command, Edit
from rulewright.campaign.state import State
from rulewright.campaign.values import plain, read_number
from rulewright.checker.command import KeptName, Step, check_step
from rulewright.frontend.source.tree import typed
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import operations as ops
from rulewright.model import types as t
from rulewright.model.layout import KIND
from rulewright.model.printed import folded
from rulewright.model.rules import Routine
from rulewright.model.types import TypeKind
from rulewright.runtime.format import duration, spell
from rulewright.secrecy.program import call
from rulewright.secrecy.taint_machine import TaintMachine
from rulewright.secrecy.taints import MaybeTaint


class PreparedCommand(NamedTuple):
    step: Step
    function: Callable[..., Any]
    args: tuple[Any, ...]
    words: str
    place: Place = NOWHERE

    def run(self, machine: TaintMachine) -> tuple[Any, MaybeTaint]:
        return call(self.function, machine, *self.args)


def calling(name: str, arguments: Mapping[str, Any] | None, of: str | None) -> CallCommand:
    return {"call": name, "of": of, "arguments": plain(arguments or {})}


class Commands:
    """Keeps what it has compiled."""

    def __init__(self, state: State) -> None:
        self.state = state
        self._step = lru_cache(maxsize=512)(self._compile_step)
        self._call = lru_cache(maxsize=512)(self._compile_call)

    def ready(self, command: Command) -> PreparedCommand:
        try:
            if "step" in command:
                return self._typed(command["step"])
            if "wait" in command:
                length = read_number(command["wait"])
                words = f"wait {duration(self.state.rules, length)}"
                return PreparedCommand(*self._call(fn.Wait(), (None,), t.NOTHING), (length,), words)
            if "call" in command:
                return self._structured(command["call"], command["of"], command["arguments"])
            if "bar" in command or "put" in command or "lay_out" in command:
                key, args, words = display_call(self.state, command)
                return PreparedCommand(*self._call(key, (None, None), t.NOTHING), args, words)
            return self._edited(command)
        except Fault as fault:
            raise Error([fault.at(NOWHERE)]) from None

    def _typed(self, text: str) -> PreparedCommand:
        names, values = self._named_in(text)
        waiting = re.fullmatch(r"(?is)\s*wait\s(.+)", text)
        if waiting and not names and (length := as_step(self.state.rules, waiting[1])) != waiting[1]:
            return PreparedCommand(*self._step(f"wait {length}", ()), (), text)
        return PreparedCommand(*self._step(text, names), values, text, typed(text).place)

    def _edited(self, edit: Edit) -> PreparedCommand:
        step = EditStep(self.state, edit)
        names, values = self._named_in(" ".join(step.mentions))
        compiled = self._step(step.text, (*names, *step.names))
        return PreparedCommand(*compiled, (*values, *step.values), step.words)

    def _named_in(self, text: str) -> tuple[tuple[KeptName, ...], tuple[Any, ...]]:
        """The campaign's names and handles that some text uses, and their values."""
        state, names, values = self.state, [], []
        for word in dict.fromkeys(re.findall(r"\w+", text)):
            if word in state.names:
                type, value = state.names[word]
                names.append(KeptName(word, type, self._narrowest(type, value), True))
                values.append(value)
            elif word in state.refs and word != "world":
                type = state.rules.kinds[state.rows[state.refs[word]][KIND]].type
                names.append(KeptName(word, type, type, False))
                values.append(state.refs[word])
        return tuple(names), tuple(values)

    def _narrowest(self, type: t.Type, value: Any) -> t.Type:
        if value is None:
            return type
        is_row = type.required.kind in (TypeKind.SHEET, TypeKind.HOLDING)
        return self.state.rules.kinds[self.state.rows[value][KIND]].type if is_row else type.required

    def _compile_step(self, text: str, names: tuple[KeptName, ...]) -> tuple[Step, Callable[..., Any]]:
        codec = self.state.codec
        functions = dict(codec.functions)  # so that a step with a mistake leaves nothing behind
        step = check_step(
            self.state.rules, text, names, functions, (*self.state.names, *self.state.refs), self._handle_of
        )
        codec.functions = functions
        codec.share_functions()
        return step, self._linked(step)

    def _handle_of(self, name: str) -> str:
        state, machine = self.state, self.state.reader()
        found = {ref for ref in state.living_sheets() if folded(spell(machine, ref, t.SHEET)) == folded(name)}
        return next((handle for handle, ref in state.refs.items() if ref in found), "")

    def _compile_call(
        self, key: fn.Key, blanks: tuple[c.Blank | None, ...], gives: t.Type
    ) -> tuple[Step, Callable[..., Any]]:
        """An argument that is not one of the `blanks` is a parameter."""
        args = [c.Local(f"argument {n}") if blank is None else c.Const(blank) for n, blank in enumerate(blanks)]
        value = c.Local("value")
        body: c.Block = [
            c.Assign(value.name, c.call(key, *args)),
            c.Return(
                c.Choose(c.op(ops.IS, value, c.CANCELLED), c.NULL, value) if isinstance(key, fn.Action) else value
            ),
        ]
        step = Step(c.Function(tuple(arg.name for arg in args if isinstance(arg, c.Local)), body), gives)
        return step, self._linked(step)

    def _linked(self, step: Step) -> Callable[..., Any]:
        compiled = cache(lambda game: game.loose(step.removed or step.main))
        compiled(self.state.instrumented)

        def run(machine: TaintMachine, *args: Any) -> Any:
            outcome = compiled(self.state.instrumented_for(machine.hidden))(machine, *args)
            if step.removed is None:
                return outcome
            removal.remove(self.state, machine, outcome[0])
            return None, None

        return run

    def _structured(self, word: str, of: str | None, given: Mapping[str, Any]) -> PreparedCommand:
        state, machine = self.state, self.state.reader()
        routine = self._routine(word, of)
        for name in given.keys() - routine.params.keys():
            raise Fault("bad-arguments", f'"{word}" has no parameter "{name}"', suggest(name, routine.params))
        blanks: list[c.Blank | None] = [None] if of else []
        args, shown = [state.refs[of]] if of else [], []
        for name, param in routine.params.items():
            if name in given:
                args.append(read_argument(state, machine, param.about, param.type, given[name]))
                shown.append(f"{name}={spell(machine, args[-1], param.type, True)}")
            elif param.required and not of:
                raise Fault("bad-arguments", f'"{word}" needs {param.about.label}', f"give {param.type}")
            blanks.append(None if name in given else c.Blank.ASKED if param.required else c.Blank.MISSING)
        words = f"{of + '.' if of else ''}{word}({', '.join(shown)})"
        return PreparedCommand(*self._call(routine.key, tuple(blanks), routine.gives or t.NOTHING), tuple(args), words)

    def _routine(self, word: str, of: str | None) -> Routine:
        state, rules = self.state, self.state.rules
        if not of:
            if not (routine := rules.routine(word)):
                raise Fault("unknown-name", f'there is no procedure "{word}"', suggest(word, rules.procedures))
            return routine
        if of not in state.refs:
            raise Fault("unknown-name", f'there is no sheet or holding "{of}"', "it may have been removed")
        actions = rules.kinds[state.rows[state.refs[of]][KIND]].actions
        if word not in actions:
            raise Fault("unknown-name", f'{of} has no action "{word}"', suggest(word, actions))
        if rules.actions[actions[word]].reacts:
            raise Fault("not-allowed", f'"{word}" is a reaction', "it is offered when its event happens")
        return rules.actions[actions[word]]
