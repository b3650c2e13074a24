"""Presses a button, fills in its form, and sees the step through."""

from .client import REFEREE, Failed
from .forms import can_send, is_typeable
from .questions import see_through


def press(hands, who, name, of=None, given=None, may_cancel=True, request="act"):
    """A procedure, or an action `of` a sheet or holding, with some arguments `given`. Gives how it failed, or None."""
    form, given = hands.look(who, "form", name=name, of=of), given or {}
    params = [param for param in form["params"] if param["id"] not in given] if form else []
    if not (form and can_send(params)):
        return Failed("the form cannot be filled in")
    if not hands.typist.is_wild and not all(is_typeable(param["type"]) for param in params if param["required"]):
        with hands.aside(is_wild=True):
            return press(hands, who, name, of, given, may_cancel, request)
    hands.typist.typed.clear()
    arguments = hands.typist.fill([p for p in params if p["required"] or is_typeable(p["type"])]) | given
    if not of and [] in arguments.values() and _only_reads(hands.reach.rules, name):
        hands.typist.typed.append([])
    failed = step(hands, who, request, may_cancel, name=name, of=of, arguments=arguments)
    if not (failed or of) and request == "act":
        hands.reach.add("procedure", name)  # one that only reads leaves no trace to follow
    return failed


def step(hands, who, request, may_cancel=True, /, **values):
    """Gives how it failed at once, or None."""
    failed = hands.send(who, request, **values)
    see_through(hands, may_cancel)
    hands.typist.typed.clear()
    return failed


def remove(hands, handle):
    return step(hands, REFEREE, "do", False, step=hands.select(handle)["removal"])


def _only_reads(rules, name):
    """Such a procedure cannot hold a `require`, so the engine's own error is its answer to an empty list."""
    return not rules.effects.get(rules.routine(name).key)
