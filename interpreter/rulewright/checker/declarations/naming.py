"""`named_by`: the state that gives each holding a name of its own."""

from __future__ import annotations

from rulewright.base.problems import suggest
from rulewright.checker.context import Checker
from rulewright.checker.expressions import coercion
from rulewright.frontend.source.tree import Node, Scalar
from rulewright.model import code as c
from rulewright.model import types as t
from rulewright.model.rules import Field, Kind

KEY = "named_by"


def stated(catalog: Kind, node: Node) -> Node | None:
    """By an entry or the defaults. Where the catalog has a field of this name, the key means that field."""
    return None if KEY in catalog.fields else node.get(KEY)


def declare(checker: Checker, kind: Kind, written: Node | None) -> None:
    if written is None or written.broken:
        return
    state = {word: field for word, field in kind.fields.items() if field.role == "stored"}
    word = written.text if isinstance(written, Scalar) else ""
    if (field := state.get(word)) is None:
        if checker.incomplete.isdisjoint(kind.type.path):
            hint = suggest(word, state, f'add "{word or "name"}: text" under "state"')
            summary = f'"{KEY}" must name a part of the holding\'s "state"'
            checker.report("unknown-field", summary, written.place, hint, unknown=word)
        return
    checker.refer(written.place, field.about.place)
    if field.type not in (t.TEXT, t.UNKNOWN):
        summary = f'a name is text, but "{word}" is {coercion.a(field.type)}'
        checker.report("wrong-type", summary, written.place, 'give it the type "text"', field.about.place)
    elif (other := kind.fields.get("name", field)) is not field:
        summary = f'its holdings are named by "{word}", so they can have no other "name"'
        checker.report("name-taken", summary, other.about.place, "rename it", written.place)
    else:
        kind.named_by = field


def vet(checker: Checker, entry: Kind) -> None:
    """Once the defaults can be read."""
    field, plain = entry.named_by, entry.fields.get("name")
    if field and entry.stack != "separate" and not _is_known_beforehand(checker, field):
        summary = "a grant looks for a holding of the same name, so the name's default must be plain words"
        hint = 'give the name in the grant, or say "stack: separate"'
        checker.report("not-fixed", summary, field.about.place, hint)
    elif not field and plain and plain.role == "stored" and plain.type == t.TEXT:
        summary = "the story and the sheets will call these holdings by their entry's name, and not by this one"
        checker.warn("name-not-shown", summary, plain.about.place, f'to use it, add "{KEY}: name" beside "state"')


def _is_known_beforehand(checker: Checker, field: Field) -> bool:
    checker.need(field.default_key)
    return isinstance(field.formula, c.Const | None)
