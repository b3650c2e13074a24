"""Hidden sheets: those that the referee has made ready, and that players do not know of yet.

Each has a record "hidden HANDLE". Which sheets a step hides or reveals is known only once it has been played, and what
players are told of it depends on that. Steps are deterministic, so it is played again with the right ones hidden.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import zip_longest
from typing import TYPE_CHECKING

from rulewright.base.problems import Error
from rulewright.campaign.commands import PreparedCommand
from rulewright.campaign.draft import Changes, Draft
from rulewright.campaign.fights import fights_in
from rulewright.campaign.saved import AnswerPrompt, PlayersPrompt
from rulewright.campaign.state import State
from rulewright.engines.play.lines import Line
from rulewright.model import functions as fn
from rulewright.model import types as t
from rulewright.model.layout import ALIVE, ENGINE, HOLDINGS, KIND, NOW, Ref
from rulewright.model.rules import Kind, Rules
from rulewright.model.types import TypeKind
from rulewright.runtime.machine import Machine
from rulewright.secrecy import redact
from rulewright.secrecy.audiences import sheet_of
from rulewright.secrecy.taint_machine import TaintMachine

if TYPE_CHECKING:
    from rulewright.campaign.running import Played

HIDDEN = "true"  # the text of each record
Setup = Callable[[Draft], None]  # changes a draft before it is played


def settled(state: State, ready: PreparedCommand, played: Played, replay: Callable[[Setup], Played]) -> Played:
    """What was played, with the sheets that it hides and reveals, and with only what players may know of it."""
    if not (state.hidden or played.inputs.hides):
        return played
    # A step that asks may play a whole fight. Those who were seen in it do not vanish when it ends.
    revealed, made = set(played.inputs.revealed), set[Ref]()  # both only grow, so the loop ends
    while True:  # nobody is asked for a secret throw, so with others hidden it may stop at another place
        draft = played.draft
        assert draft
        if played.inputs.hides:
            made |= _made_unseen(draft)
        candidates = state.hidden | {ref for ref in made if ref < len(draft.machine.rows)}
        if candidates:
            revealed.update(map(draft.handle_of, candidates & fighters(state, _scratch(draft))))
        hidden = frozenset(ref for ref in candidates if draft.handle_of(ref) not in revealed)
        is_private = not played.inputs.actor and _is_about(draft, ready, hidden)
        is_told = played.question or not is_private
        if not is_told or hidden == {ref for ref in draft.machine.hidden if ref < len(draft.machine.rows)}:
            break
        played = replay(partial(_conceal, hidden))
    if is_told and hidden & state.hidden:
        with suppress(Error):  # it cannot do without them
            played = _unless_different(played, replay(partial(_leave_out, hidden)))
    if played.changes is not None:
        new = map(draft.handle_of, sorted(hidden - state.hidden))
        changes: Changes = {f"hidden {handle}": HIDDEN for handle in new if f"row {handle}" in played.changes}
        changes |= dict.fromkeys(f"hidden {state.handles[ref]}" for ref in sorted(state.hidden - hidden))
        played = played._replace(changes=played.changes | changes)
    played = played._replace(inputs=played.inputs._replace(revealed=sorted(revealed)))
    return _private(played) if is_private else played


def fighters(state: State, machine: Machine) -> set[Ref]:
    """Those in a fight that is on."""
    return {ref for fight in fights_in(state, machine) if not fight.is_over for ref in fight.order}


def can_be_hidden(kind: Kind) -> bool:
    return kind.type.kind is TypeKind.SHEET and kind.about.id != "world" and not kind.fight


def _scratch(draft: Draft) -> Machine:
    """For reading a draft's rows without adding to its trace."""
    machine = Machine(draft.state.rules, draft.machine.source)
    machine.rows += map(list, draft.machine.rows)
    return machine


def _made_unseen(draft: Draft) -> set[Ref]:
    """The new sheets that start hidden, unless they came of something in plain sight."""
    state, machine = draft.state, draft.machine
    turns = {kind.fight.turn for kind in state.rules.sheets.values() if kind.fight}
    made: set[Ref] = set()
    for ref in map(Ref, range(len(state.rows), len(machine.rows))):
        if (
            machine.rows[ref][ALIVE]
            and can_be_hidden(state.rules.kinds[machine.rows[ref][KIND]])
            and (_takes_part(machine, ref) or _is_added_by_hand(machine, ref))
            and not any(
                frame.key.name in turns
                if isinstance(frame.key, fn.Procedure)
                else isinstance(frame.key, fn.Action) and frame.sheet not in state.hidden and frame.sheet not in made
                for frame in machine.makers_of(ref)
            )
        ):
            made.add(ref)
    return made


def _takes_part(machine: Machine, ref: Ref) -> bool:
    """Whether it can act or fight, as cover and hazards cannot."""
    rules, row = machine.rules, machine.rows[ref]
    kind = rules.kinds[row[KIND]]
    acts = any(rules.kinds[machine.rows[owner][KIND]].actions for owner in (ref, *row[HOLDINGS]))
    return acts or any(t.fits(kind.type, type) for type in _fighter_types(rules))


def _is_added_by_hand(machine: TaintMachine, ref: Ref) -> bool:
    """As a trap is. Scenery that a procedure lays out is meant to be seen."""
    is_of_a_rule = any(isinstance(frame.key, fn.Procedure | fn.Action | fn.Trigger) for frame in machine.makers_of(ref))
    return machine.rules.kinds[machine.rows[ref][KIND]].about.shown and not is_of_a_rule


def _fighter_types(rules: Rules) -> Iterator[t.Type]:
    for kind in rules.sheets.values():
        if kind.fight:
            order = kind.fight.order.type.required
            yield order.inner.required if order.kind is TypeKind.LIST else order


def _is_about(draft: Draft, ready: PreparedCommand, hidden: frozenset[Ref]) -> bool:
    """Whether a step makes, is given or changes one of these sheets.

    Time and a fight's own steps touch every sheet in passing, and players must still hear of those.
    """
    state, machine = draft.state, draft.machine
    if any(ref >= len(state.rows) for ref in hidden) or any(sheet_of(machine, r) in hidden for r in _refs(ready.args)):
        return True
    fights = (kind.fight for kind in state.rules.sheets.values() if kind.fight)
    own_steps = {fn.Procedure(word) for fight in fights for word in (fight.start, fight.turn, fight.end)}
    if machine.rows[ENGINE][NOW] != state.now or not own_steps.isdisjoint(machine.outermost):
        return False
    return any(
        machine.rows[ref] != state.rows[ref] for sheet in hidden for ref in (sheet, *state.rows[sheet][HOLDINGS])
    )


def _refs(value: object) -> Iterator[Ref]:
    if isinstance(value, Ref):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from _refs(item)


def _conceal(hidden: frozenset[Ref], draft: Draft) -> None:
    draft.machine.hidden = hidden


def _leave_out(hidden: frozenset[Ref], draft: Draft) -> None:
    """They stay hidden too, since a rule can still read a sheet that is gone."""
    _conceal(hidden, draft)
    for sheet in hidden & draft.state.hidden:
        for ref in (sheet, *draft.state.rows[sheet][HOLDINGS]):
            if draft.machine.rows[ref][ALIVE]:
                draft.machine.set_alive(ref, False)
    strike_off_lists(hidden & draft.state.hidden, draft.state, draft.machine)


def strike_off_lists(gone: frozenset[Ref], state: State, machine: Machine) -> None:
    """Or a rule that looks through a stored list, such as of all who stand on the map, would still read them."""

    def is_gone(value: object) -> bool:
        return isinstance(value, Ref) and value in gone

    listing = (TypeKind.LIST, TypeKind.MAPPING)
    lists = [
        [f for f in kind.fields.values() if f.role == "stored" and f.type.required.kind in listing]
        for kind in state.rules.kinds
    ]
    for ref, row in enumerate(state.rows):
        for field in lists[row[KIND]] if ref != ENGINE and row[KIND] >= 0 else ():
            items = row[field.slot] or ()
            kept = tuple(item for item in items if not any(map(is_gone, item if field.type.required.key else [item])))
            if len(kept) < len(items):
                machine.rows[ref][field.slot] = kept


def _unless_different(played: Played, without: Played) -> Played:
    """A rule that merely looks at every sheet, as to find a free cell, would make a secret of all that it works out.

    But whatever comes out just the same `without` the hidden sheets tells nothing of them.
    """
    told, clean = ([line for line in each.trace if line["kind"] in redact.HEARD] for each in (played, without))
    if [_words(line) for line in told] != [_words(line) for line in clean] or played.faces != without.faces:
        return played
    for line, other in zip(told, clean, strict=True):
        redact.withhold(line)
        line.update(other)
    asked, plainer = played.question, without.question
    if asked and plainer and all(asked.get(key) == plainer.get(key) for key in ("text", "for", "about", "refusal")):
        if plainer.get("fresh"):
            asked["fresh"] = True
            played = played._replace(inputs=played.inputs._replace(committed=without.inputs.committed))
        if asked["kind"] == "throw" and plainer["kind"] == "throw":
            asked["shown"] = plainer["shown"]
        elif asked["kind"] == "ask" and plainer["kind"] == "ask":
            asked["shown"] = _as_shown_without(asked, plainer) or asked["shown"]
    return played._replace(seen=without.seen) if played.result == without.result else played


def _words(line: Line) -> tuple[object, ...]:
    return line["kind"], line["depth"], line["text"], line.get("rule"), line.get("whose")


def _as_shown_without(asked: AnswerPrompt, plainer: AnswerPrompt) -> PlayersPrompt | None:
    """A choice that only a hidden sheet makes possible, such as an attack on it, is not offered to the player."""
    shown, theirs = plainer["shown"], _choices(plainer)
    positions = {choice: position for position, choice in enumerate(_choices(asked))}
    if not shown or asked.get("several") != plainer.get("several") or not positions.keys() >= set(theirs):
        return None
    default = shown["default"] if asked["default"] == plainer["default"] else None
    return shown | {"default": default, "choices": [positions[theirs[position]] for position in shown["choices"]]}


def _choices(asked: AnswerPrompt) -> list[str]:
    """Each with all that tells it from another."""
    columns = asked["choices"], asked["handles"], asked["cells"], asked.get("actions", ()), asked.get("details", ())
    return list(map(repr, zip_longest(*columns)))


def _private(played: Played) -> Played:
    for line in played.trace:
        redact.withhold(line)
    if played.question:
        played.question["private"] = True
    return played._replace(seen=False, is_private=True)
