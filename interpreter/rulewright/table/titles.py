"""What each action of the history is called, in words, for one viewer."""

from __future__ import annotations

from contextlib import suppress
from functools import lru_cache
from typing import Any, cast

from rulewright.base.problems import Fault
from rulewright.campaign.arguments import read_argument
from rulewright.campaign.player_view import PlayerView
from rulewright.campaign.saved import BarCommand, Deed, GrantCommand, SetCommand
from rulewright.campaign.values import read_number
from rulewright.engines.play.lines import Line
from rulewright.frontend.syntax import nodes as n
from rulewright.frontend.syntax import parser
from rulewright.model import types as t
from rulewright.model.layout import HOLDER, Ref
from rulewright.model.rules import Routine
from rulewright.model.times import read_length
from rulewright.runtime.format import action_name, as_text, spaced


def title(view: PlayerView, done: Deed) -> str:
    """Empty if the viewer may not know what it was, or it was a typed step that is not of a simple sort."""
    if done.get("private") and not view.is_referee:
        return ""
    routine, owner = called(view, done)
    if routine and view.allows(routine.about):
        whose = owner and (view.state.rows[owner][HOLDER] or owner)
        label = routine.about.label
        if owner and owner != whose:
            label = action_name(view.name(owner), label)
        return f"{view.name(whose)}: {label}" if whose in view.known else label
    order = done["order"]
    if "call" in order and order["of"] and not routine and (used := _first_action(view, done)):
        return used
    if "bar" in order:
        return _adjusted(view, order)
    if "lay_out" in order:
        drawn = view.rules.maps.get(order["lay_out"])
        return f"the map is now {drawn.about.label}" if drawn and view.allows(drawn.about) else ""
    if not view.is_referee:
        return "time passes" if "wait" in order or ("step" in order and _waited(order["step"])) else ""
    with suppress(LookupError):  # it names something that the rules have since lost
        if "wait" in order:
            return f"wait {view.words(read_number(order['wait']), t.DURATION)}"
        if "call" in order:  # of a sheet or holding that has been removed
            return ": ".join(filter(None, (_name(view, order["of"] or ""), spaced(order["call"]))))
        if "set" in order:
            return _corrected(view, order)
        if "new" in order:
            return _made(view, order["new"], order["values"].get("name"))
        if "grant" in order:
            return _given(view, order)
        if "step" in order:
            return _typed(view, order["step"].strip())
    return ""


def called(view: PlayerView, done: Deed) -> tuple[Routine | None, Ref | None]:
    """The procedure or action, if it was one that the viewer knows of, and who or what it was done for."""
    order = done["order"]
    if "call" in order:
        word, of, owner = order["call"], order["of"], view.state.refs.get(order["of"] or done["actor"] or "")
    else:
        match _parsed(order["step"]) if "step" in order else None:
            case n.Call(callee=n.Name(word=word)):
                of, owner = None, None
            case n.Call(callee=n.Attribute(subject=n.Name(word=of), name=n.Name(word=word))):
                owner = _meant(view, of)
            case _:
                return None, None
    if not of:
        return view.rules.routine(word), owner
    index = view.kind(owner).actions.get(word) if owner in view.known else None
    return (None if index is None else view.rules.actions[index]), owner


def whose(view: PlayerView, line: Line) -> str:
    """The sheet of a throw or action, with the number that now tells it from its namesakes."""
    name, ref = line.get("by", ""), view.state.refs.get(line.get("whose", ""))
    return now if ref in view.known and (now := view.name(ref)).startswith(f"{name} ") else name


def _first_action(view: PlayerView, done: Deed) -> str:
    """The action that was pressed, from its own line, for when its sheet or holding has since gone."""
    trace = cast(list[Line], done.get("trace", []))
    line = next((line for line in trace if line["kind"] == "action" and line["depth"] <= 1), None)
    if not (line and view.is_told(line.get("seen"))):
        return ""
    return ": ".join(filter(None, (whose(view, line), line.get("action", line.get("rule")))))


@lru_cache(maxsize=1024)  # every seat is sent the same titles after every move
def _parsed(step: str) -> n.Step | None:
    """Less any `let`. None for a `wait` in people's words, which is not in the language."""
    with suppress(n.Misread):
        node = parser.step(step.strip())
        return node.value if isinstance(node, n.Let) else node
    return None


def _waited(step: str) -> str:
    """How long, as it was typed, if it is a `wait`."""
    verb, _, length = step.strip().partition(" ")
    return length if verb.casefold() == "wait" else ""


def _meant(view: PlayerView, word: str) -> Ref | None:
    """The sheet or holding that a step means by a name."""
    if word not in view.state.names:
        return view.state.refs.get(word)
    type, value = view.state.names[word]
    return value if type.required.kind in (t.TypeKind.SHEET, t.TypeKind.HOLDING) else None


def _name(view: PlayerView, word: str) -> str:
    """For the referee. Of one that has been removed, only its kind can still be told, from its handle."""
    if (ref := _meant(view, word)) not in view.known:
        return spaced(word.rstrip("0123456789")).strip()
    holder = view.state.rows[ref][HOLDER]
    return f"{view.name(holder)}'s {view.name(ref)}" if holder else view.name(ref)


def _adjusted(view: PlayerView, order: BarCommand) -> str:
    """What was pressed, since the rules may make less of it. A player is told only of a bar that they can see."""
    if (ref := view.state.refs.get(order["on"])) not in view.known:
        return ""
    bars, change = view.kind(ref).display.bars, order["change"]
    bar = next((bar for bar in bars if bar.name == order["bar"]), None)
    if not (bar and (view.is_referee or None not in (view.shown(bar.value, ref), view.shown(bar.most, ref)))):
        return ""
    which = "" if bar == bars[0] else f" ({bar.name})"
    return f"{view.name(ref)}: {'Damage' if change < 0 else 'Heal'} {abs(change)}{which}"


def _corrected(view: PlayerView, order: SetCommand) -> str:
    words = as_text(order["value"])
    if order["on"] not in view.state.refs:
        return f"{_name(view, order['on'])}: {spaced(order['set'])} is set to {words}"
    field = view.kind(view.state.refs[order["on"]]).fields[order["set"]]
    if field.low or field.high:  # it may have been cut short, and the story says what it became
        return f"{_name(view, order['on'])}: {field.about.label} is corrected"
    with suppress(Fault):  # dice and the like stay as they were written
        words = view.words(read_argument(view.state, view.whole, field.about, field.type, order["value"]), field.type)
    return f"{_name(view, order['on'])}: {field.about.label} is set to {words or 'nothing'}"


def _made(view: PlayerView, kind: str, name: Any) -> str:
    return f"a new {view.rules.sheets[kind].about.label}" + (f": {name}" if name else "")


def _given(view: PlayerView, order: GrantCommand) -> str:
    catalog, _, word = order["grant"].partition(".")
    entry = view.rules.kinds[view.rules.catalogs[catalog].entries[word]]
    own = entry.named_by and order["values"].get(entry.named_by.about.id)
    return f"{_name(view, order['to'])} is given {own or entry.about.label}"


def _typed(view: PlayerView, step: str) -> str:
    """The page's own buttons send most of these."""
    if length := read_length(view.rules.units, _waited(step)):
        return f"wait {view.words(length, t.DURATION)}"
    match _parsed(step):
        case n.Attribute(subject=n.Name(word="roster"), name=member):
            return f"{view.rules.roster[member.word][0].label} joins the game"
        case n.Call(
            callee=n.Name(word="copy"),
            arguments=[n.Argument(value=n.Attribute(subject=n.Name(word="roster"), name=member))],
        ):
            return f"another {view.rules.roster[member.word][0].label} joins the game"
        case n.New(kind=kind, arguments=arguments):
            name = next((value for word, value in arguments if word and word.word == "name"), None)
            return _made(view, kind.word, _quoted(step, name))
        case n.Command(word="remove" | "revoke" as verb, first=n.Name(word=word), second=None):
            return f"{'removed' if verb == 'remove' else 'taken away'}: {_name(view, word)}"
        case n.Command(word="start" | "end" as verb, first=n.Name(word=period), second=None):
            return f"the {spaced(period)} {verb}s"
        case n.Grant(
            entry=n.Attribute(subject=n.Name(word=catalog), name=entry)
            | n.Call(callee=n.Attribute(subject=n.Name(word=catalog), name=entry)) as granted,
            holder=n.Name(word=holder),
        ):
            given = granted.arguments if isinstance(granted, n.Call) else ()
            values = {part.word: _quoted(step, value) for part, value in given if part}
            return _given(view, {"grant": f"{catalog}.{entry.word}", "to": holder, "values": values, "time": None})
        case n.Assign(target=target):
            return _changed(view, target)
    return ""


def _changed(view: PlayerView, target: n.Expression) -> str:
    """Of a field, or of an item inside one."""
    match target:
        case n.Attribute(subject=n.Name(word=word), name=name) if ref := _meant(view, word):
            field = view.kind(ref).fields.get(name.word)
            return f"{_name(view, word)}: {field.about.label} is changed" if field else ""
        case n.Index(subject=subject):
            return _changed(view, subject)
    return ""


def _quoted(step: str, node: n.Expression | None) -> str | None:
    """The words of a string, unless they are still to be worked out."""
    words = step[node.start + 1 : node.end - 1] if isinstance(node, n.String) else None
    return None if words is None or "$" in words or "\\" in words else words
