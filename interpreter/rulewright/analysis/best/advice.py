"""The likeliest situations in which the best answer is not the default, in words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from heapq import nlargest
from typing import Any, TypedDict

from rulewright.dice.sources import Given
from rulewright.engines.exact.best.choices import answers_at
from rulewright.engines.exact.best.graph import Policy
from rulewright.engines.exact.best.search import Search
from rulewright.ir.effects import remaining_name
from rulewright.ir.passes.decisions import Decision
from rulewright.model import code as c
from rulewright.model import functions as fn
from rulewright.model import layout
from rulewright.model import types as t
from rulewright.model.code import Blank
from rulewright.model.layout import Ref
from rulewright.model.rules import Rules
from rulewright.runtime.format import in_words, row_name, spaced
from rulewright.runtime.machine import Machine

MOST_ADVICE = 20
_LOOKED_AT, _SAMPLE = 100, 200
Facts = dict[tuple[str, str], str]  # by whose it is and what it is


class Advice(TypedDict):
    """`times` is how often it comes up in a run, on average. `cost` is None if the default would be refused."""

    question: str
    text: str
    by: str
    situation: str
    answer: str
    default: str | None
    cost: Fraction | None
    times: float


class Wording:
    """One moment of a run, at which a decision is to be made. Its `throw` is the arguments of `DECIDE`."""

    def __init__(self, rules: Rules, throw: tuple[Any, ...], world: Sequence[Sequence[Any]]) -> None:
        self.machine = Machine(rules, Given(()))
        self.machine.replace_rows([list(row) for row in world])
        self.decision: Decision = throw[0]
        self.by = "referee" if throw[4] is None else self.words(throw[4], t.SHEET)
        types = [piece for piece in self.decision.pieces if not isinstance(piece, str)]
        self.gaps = [self.words(value, type) for value, type in zip(throw[5:], types, strict=True)]

    def words(self, value: Any, type: t.Type) -> str:
        return "…" if value is Blank.MISSING else in_words(self.machine, value, type)

    @property
    def text(self) -> str:
        gaps = iter(self.gaps)
        return "".join(piece if isinstance(piece, str) else next(gaps) for piece in self.decision.pieces)

    def of_sheets(self) -> Iterator[tuple[tuple[str, str], str]]:
        machine = self.machine
        for number, row in enumerate(machine.rows[1:], 1):
            if row[layout.ALIVE] and row[layout.HOLDER] is None:
                name = row_name(machine, Ref(number))
                yield from (((name, label), words) for label, words in self._of_row(row))
                for held in row[layout.HOLDINGS]:
                    details = ", ".join(map(" ".join, self._of_row(machine.rows[held])))
                    yield (name, row_name(machine, held)), f"({details})" if details else ""

    def _of_row(self, row: list[Any]) -> Iterator[tuple[str, str]]:
        """Its name is said already, and a field that cannot matter is never filled."""
        kind = self.machine.rules.kinds[row[layout.KIND]]
        naming = kind.named_by or kind.fields.get("name")
        for field in kind.fields.values():
            if field.role == "stored" and field is not naming and row[field.slot] is not None:
                yield field.about.label, self.words(row[field.slot], field.type)
        if spent := sum(amount for _, amount, _ in row[layout.SPENT]):
            yield "uses spent", self.words(spent, t.NUMBER)


class Adviser:
    def __init__(self, search: Search, policy: Policy, visits: Sequence[float], side: int) -> None:
        self.search, self.policy, self.visits = search, policy, visits
        self.states, self.rows, self.compiled = search.explorer.states, search.graph.rows, search.explorer.compiled
        self.decisions = [state for state, own in enumerate(search.graph.sides) if own == side]
        self.changed = [s for s in self.decisions if visits[s] and policy[s] != next(iter(self.rows[s][0]))]
        self._telling: dict[Decision, set[tuple[str, str]]] = {}

    def advice(self) -> list[Advice]:
        """States that read the same are one piece of advice, which has the cost of the likeliest."""
        found: dict[tuple[object, ...], Advice] = {}
        for state in nlargest(_LOOKED_AT, self.changed, key=self.visits.__getitem__):
            new = self._at(state)
            key = new["text"], new["by"], new["situation"], new["answer"], new["default"]
            if (old := found.setdefault(key, new)) is not new:
                old["times"] += new["times"]
        return nlargest(MOST_ADVICE, found.values(), key=lambda each: each["times"])

    def _at(self, state: int) -> Advice:
        search, wording, weights = self.search, self._wording(state), self.rows[state][0]
        answers, chosen, default = answers_at(self.states[state][0]), self.policy[state], next(iter(weights))

        def leading_to(target: int) -> str | None:
            same = (answer for bit, answer in enumerate(answers) if bit and weights[target] >> bit & 1)
            return next((wording.words(answer, wording.decision.type) for answer in same), None)

        is_allowed = default in search.counted.targets(state)
        return {
            "question": wording.decision.topic.id,
            "text": wording.text,
            "by": wording.by,
            "situation": self._situation(state, wording),
            "answer": leading_to(chosen) or "",
            "default": leading_to(default) if is_allowed else None,
            "cost": abs(search.worth(chosen)[0] - search.worth(default)[0]) if is_allowed else None,
            "times": float(f"{self.visits[state]:.12g}"),
        }

    def _wording(self, state: int) -> Wording:
        return Wording(self.compiled.rules, self.states[state][0], self.states[state][4])

    def _situation(self, state: int, wording: Wording) -> str:
        telling, owners = self._telling_apart(wording.decision), dict[str, list[str]]()
        for (owner, label), words in self._facts(state, wording).items():
            if (owner, label) in telling:
                owners.setdefault(owner, []).append(f"{label} {words}".strip())
        return "; ".join(f"{owner}: {', '.join(facts)}".removeprefix(": ") for owner, facts in owners.items())

    def _telling_apart(self, decision: Decision) -> set[tuple[str, str]]:
        """The facts that are not the same whenever this is asked, and that its text does not give."""
        if decision not in self._telling:
            asked = [state for state in self.decisions if self.states[state][0][0] is decision]
            sample = [*asked[:_SAMPLE], *asked[_SAMPLE :: len(asked) // _SAMPLE + 1]]
            wordings = list(map(self._wording, sample))
            facts = list(map(self._facts, sample, wordings))
            said = set(zip(*(wording.gaps for wording in wordings), strict=True))
            columns = {key: tuple(each.get(key) for each in facts) for key in set[tuple[str, str]]().union(*facts)}
            self._telling[decision] = {
                key for key, cells in columns.items() if len(set(cells)) > 1 and cells not in said
            }
        return self._telling[decision]

    def _facts(self, state: int, wording: Wording) -> Facts:
        facts, frame = dict(wording.of_sheets()), self.states[state][1:4]
        while frame:
            for (name, type), value in zip(self._names.get(frame[0], ()), frame[1], strict=False):
                if name.endswith(remaining_name("")):
                    facts.setdefault(("", "repeats left"), str(len(value)))
                elif type and (word := name.rpartition("#")[2]) and not isinstance(value, Blank):
                    facts.setdefault(("", spaced(word)), wording.words(value, type))
            frame = frame[2]
        return facts

    @cached_property
    def _names(self) -> dict[object, list[tuple[str, t.Type | None]]]:
        """The names that each continuation is given, with the types of those that a ruleset chose."""
        compiled = self.compiled
        blocks = {key: function for key, function in compiled.functions.items() if isinstance(key, fn.Continuation)}
        types = {
            (key.of, node.name): node.type
            for key, function in blocks.items()
            for node in c.walk(*function.body)
            if isinstance(node, c.Local) and "#" in node.name and node.type != t.UNKNOWN
        }
        return {
            compiled.linker.namespace[compiled.names[key]]: [(n, types.get((key.of, n))) for n in function.params[2:]]
            for key, function in blocks.items()
        }
