"""Questions: taking a given answer, or stopping the run to ask for one."""

from __future__ import annotations

from typing import Any, NamedTuple, NoReturn

from rulewright.base.problems import Fault, Place, some_of
from rulewright.frontend.arguments import as_answer
from rulewright.model import types as t
from rulewright.model.code import Blank
from rulewright.model.layout import Ref
from rulewright.model.rules import About
from rulewright.model.types import TypeKind
from rulewright.runtime.examples import notice
from rulewright.runtime.format import in_words, spell
from rulewright.runtime.lists import less, sorted_by
from rulewright.runtime.machine import Machine, Refusal
from rulewright.runtime.parse_input import choices_for, read_several, read_value
from rulewright.runtime.throws import likeness

Topic = tuple[About, t.Type]
Menu = tuple[range | None, bool, tuple[str, ...] | None]  # how many, whether in order, and the details
Offer = tuple[tuple[Any, ...] | None, range | None, bool]  # the choices, how many of them, and whether in order
_MAY_HOLD_DICE = (TypeKind.DICE, TypeKind.LIST, TypeKind.RECORD, TypeKind.MAPPING)


class Prompt(NamedTuple):
    """A question that waits for its answer."""

    text: str
    type: str  # in words
    choices: tuple[str, ...]
    default: str | None
    by: str  # whose player answers, or "referee"
    refusal: str = ""  # why the last answer to it was not taken
    takes: str = TypeKind.TEXT.value  # the kind of its type, leaving aside "or none"
    optional: bool = False
    several: tuple[int, int] | None = None  # the fewest and the most of the choices, if the answer is a list of them
    ordered: bool = False  # whether their order matters
    details: tuple[str, ...] = ()  # a line for each choice, or none at all
    labels: tuple[str, ...] = ()  # the choices as people read them, which are answers too
    default_label: str | None = None
    reason: str = ""  # the refusal, for someone at a prompt

    @property
    def is_list(self) -> bool:
        """Whether the answer is a list of the choices. Without `several`, it is of any length and in order."""
        return bool(self.several or self.ordered)


class Unanswered(Exception):
    """`by` and `offered` are the values behind the question's words."""

    def __init__(self, question: Prompt, topic: Topic, by: Ref | None, offered: tuple[Any, ...]) -> None:
        super().__init__(question.text)
        self.question, self.topic, self.by, self.offered = question, topic, by, offered

    @property
    def choice_type(self) -> t.Type:
        return self.topic[1].required.inner if self.question.is_list else self.topic[1]


def ask(
    machine: Machine,
    topic: Topic,
    text: str,
    offered: tuple[Any, ...] | None,
    by: Ref | None,
    default: Any,
    menu: Menu | None,
) -> Any:
    """Gives the next answer. With none, or with one of None, it gives the `default`, which may be MISSING."""
    type, given, (count, ordered, details) = topic[1], None, menu or (None, False, None)
    if count is not None and offered is not None:
        count = _possible(count, offered, text)
    if machine.answered < len(machine.answers):
        given = machine.answers[machine.answered]
        machine.answered += 1
    elif machine.attended:
        is_any_list = offered is None and type.required.kind is TypeKind.LIST
        item_type = type.required.inner if is_any_list or count is not None else type
        listed = choices_for(machine, item_type, offered)
        items = listed or ()
        prompt = Prompt(
            text,
            str(type),
            tuple(spell(machine, item, item_type) for item in items),
            None if default is Blank.MISSING else spell(machine, default, type),
            "referee" if by is None else spell(machine, by, t.SHEET),
            takes=type.required.kind.value,
            optional=type.kind is TypeKind.OPTIONAL,
            several=None if count is None else (count.start, count.stop - 1),
            ordered=ordered or (is_any_list and listed is not None),
            details=details or (),
            labels=tuple(in_words(machine, item, item_type) for item in items),
            default_label=None if default is Blank.MISSING else in_words(machine, default, type),
        )
        raise Unanswered(prompt, topic, by, items)
    return default if given is None else answer(machine, topic, text, given, (offered, count, ordered))


def answer(machine: Machine, topic: Topic, text: str, given: object, terms: Offer) -> Any:
    """The value that was meant by an answer."""
    type, (offered, count, ordered) = topic[1], terms
    if count is not None and offered is not None:
        count = _possible(count, offered, text)
    try:
        if count is None or offered is None:
            return read_value(machine, given, type, offered)
        return several_on_offer(
            machine, topic, read_several(machine, given, type.inner, offered), (offered, count, ordered)
        )
    except Fault as fault:
        hint = fault.summary if isinstance(fault, Refusal) else fault.hint
        raise Fault("bad-answer", f'"{as_answer(given)}" does not answer "{text}"', hint) from None


def answer_in_game(machine: Machine, topic: Topic, text: str, given: object, terms: Offer) -> Any:
    """The same, where it may name a sheet or what one has. Native code leaves such a run to Python."""
    return answer(machine, topic, text, given, terms)


def assume(machine: Machine, name: str, has_other_answers: bool) -> None:
    if has_other_answers:
        notice(machine, name)


def _possible(count: range, offered: tuple[Any, ...], text: str) -> range:
    """As much of a `count` as there are choices for."""
    possible = range(max(0, count.start), min(count.stop, len(offered) + 1))
    if possible.start < possible.stop:
        return possible
    raise Refusal(f"there are too few to choose from: {text}")


def will_ask(machine: Machine) -> bool:
    return machine.attended and machine.answered >= len(machine.answers)


def unanswered(text: str) -> NoReturn:
    hint = 'give the question a "default", or answer it with --answer'
    raise Fault("unanswered", f'"{text}" needs an answer', hint)


def why_refused(fault: Fault, place: Place) -> tuple[str, str]:
    """A question's `refusal` and `reason`. The hint about a flag is no help at a prompt."""
    message = fault.at(place).message
    return message, fault.summary if fault.code == "unanswered" else message


def nothing_to_choose(text: str) -> NoReturn:
    raise Refusal(f"there is nothing to choose from: {text}")


def _compared(machine: Machine, type: t.Type, values: tuple[Any, ...]) -> Any:
    """Dice are the same choice however they were written or made."""
    return likeness(machine, values) if type.required.kind in _MAY_HOLD_DICE else values


def on_offer(machine: Machine, topic: Topic, value: Any, offered: tuple[Any, ...]) -> Any:
    if value in offered or (value is None and topic[1].kind is TypeKind.OPTIONAL):
        return value
    if _compared(machine, topic[1], (value,))[0] not in _compared(machine, topic[1], offered):
        raise Refusal(not_on_offer(machine, topic, value, offered))
    return value


def not_on_offer(machine: Machine, topic: Topic, value: Any, offered: tuple[Any, ...]) -> str:
    choices = some_of(in_words(machine, item, topic[1]) for item in offered)
    instead = f"{'it can only be' if len(offered) == 1 else 'choose from'} {choices}"
    refused = f"{topic[0].label} cannot be {in_words(machine, value, topic[1])}"
    return f"{refused}: {instead if offered else 'there is nothing to choose from'}"


def several_on_offer(
    machine: Machine, topic: Topic, values: tuple[Any, ...], terms: tuple[tuple[Any, ...], range, bool]
) -> tuple[Any, ...]:
    """Each can be taken as often as it is listed. Unless their order matters, they come in the order of the list."""
    (offered, count, ordered), item = terms, (topic[0], topic[1].inner)
    machine.charge(len(offered) + len(values))
    chosen, listed = _compared(machine, item[1], values), _compared(machine, item[1], offered)
    if extras := less(chosen, chosen, listed):
        value = on_offer(machine, item, values[chosen.index(extras[0])], offered)
        raise Refusal(f"{spell(machine, value, item[1])} cannot be chosen that many times")
    if len(values) not in count:
        count = _possible(count, offered, topic[0].label)
        fewest, most = count.start, count.stop - 1
        raise Refusal(f"choose {fewest if fewest == most else f'from {fewest} to {most}'}, not {len(values)}")
    places = {value: place for place, value in reversed(list(enumerate(listed)))}
    return values if ordered else sorted_by(tuple(zip(values, [places[value] for value in chosen], strict=True)))
