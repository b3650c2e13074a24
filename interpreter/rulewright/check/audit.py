"""The checks that need every rule at once: what may only read, cycles, and writes that modifiers would hide."""

from __future__ import annotations

from collections.abc import Iterable

from rulewright.check.checker import Checker, Facts
from rulewright.graphs import components, is_cycle
from rulewright.model import code as c
from rulewright.model.rules import Kind, Modifier

_NO_FACTS = Facts()
_MAY_RECUR = ("procedure", "row", "table", "rolled", "looked up", "roll", "dice")


def audit(checker: Checker) -> None:
    def calls(key: c.Key) -> Iterable[c.Key]:
        return checker.facts.get(key, _NO_FACTS).calls

    effects = checker.rules.effects
    for component in components(list(checker.facts), calls):
        facts = [checker.facts.get(key, _NO_FACTS) for key in component]
        reached = frozenset().union(*(f.effects for f in facts), *(effects.get(k, ()) for f in facts for k in f.calls))
        flawed = any(f.flawed or any(checker.facts.get(k, _NO_FACTS).flawed for k in f.calls) for f in facts)
        if is_cycle(component, calls) and any(key[0] not in _MAY_RECUR for key in component):
            flawed |= _report_cycle(checker, component)
        for key, own in zip(component, facts, strict=True):
            if reached and key[0] in (*_MAY_RECUR, "default", "roster"):
                effects[key] = reached
            if own is not _NO_FACTS:
                own.flawed = flawed
    report_readers(checker)
    _report_endless_tables(checker)
    _warn_of_writes(checker)
    for kind in checker.rules.kinds:
        shared = kind.type.kind == "holding" and kind.fields is checker.rules.catalogs[kind.type.path[0]].fields
        catalog = checker.rules.catalogs[kind.type.path[0]] if shared else kind
        kind.filling = _filling(checker, kind) if catalog is kind else catalog.filling


def report_readers(checker: Checker) -> None:
    for what, facts, allowed in checker.readers:
        hint = 'work it out in a step, and keep it with "let" or in a field'
        breaches = [(f"this {effect}", place) for effect, place in facts.effects.items() if effect not in allowed]
        for key, place in facts.calls.items():
            if found := sorted(checker.rules.effects.get(key, frozenset()).difference(allowed)):
                breaches.append((f'"{key[-1]}" {found[0]}', place))
        for breach, place in breaches[:1]:
            may = "throw dice and read" if allowed else "read"
            checker.report("read-only", f"{what} may only {may}, but {breach}", place, hint)


def _report_cycle(checker: Checker, component: list[c.Key]) -> bool:
    """Rules that change the game may call one another. Values, requirements and ready-made sheets may not."""
    if all(key[0] in (*_MAY_RECUR, "default") for key in component) and any(key[0] in _MAY_RECUR for key in component):
        return False
    names = [name for key in component if (name := _named(checker, key))]
    names = list(dict.fromkeys(names))
    inside = set(component)
    links = [
        (key[0] in ("read", "base"), place)
        for key in component
        for k, place in checker.facts[key].calls.items()
        if k in inside
    ]
    hint = (
        "read the stored value with base(…)"
        if any(key[0] == "modifier" for key in component)
        else "keep one of the values in a field"
    )
    if any(key[0] == "roster" for key in component):
        hint = "give the field that names the other sheet a default"
    summary = f"{names[0]} depends on itself" + (f", by way of {', '.join(names[1:6])}" if names[1:] else "")
    checker.report("cycle", summary, min(links)[1], hint)
    return True


def _named(checker: Checker, key: c.Key) -> str:
    rules = checker.rules
    match key:
        case ("read" | "base", (_, word)) | ("procedure" | "roster" | "row", word):
            return f'"{word}"'
        case ("default", _, word):
            return f'the default of "{word}"'
        case ("modifier", kind, _):
            return f'a modifier of "{rules.kinds[kind].about.id}"'
        case ("requires", kind):
            return f'what "{rules.kinds[kind].about.id}" requires'
        case ("why" | "worth", int(action)):
            return f'the {"worth" if key[0] == "worth" else "availability"} of "{rules.actions[action].about.id}"'
        case ("left",):
            return "a limit of use"
    return ""


def _report_endless_tables(checker: Checker) -> None:
    endless = dict(checker.table_calls)
    while ending := [
        word for word, rows in endless.items() if not rows or any(row.isdisjoint(endless) for row in rows)
    ]:
        for word in ending:
            del endless[word]

    def rolls(word: str) -> list[str]:
        return sorted({other for row in endless[word] for other in row if other in endless})

    for component in components(endless, rolls):
        if is_cycle(component, rolls):
            summary = f"these tables roll one another for ever: {' -> '.join([*component, component[0]])}"
            place = checker.rules.tables[component[0]].about.place
            checker.report("cycle", summary, place, "give one of them a row that rolls no table")


def _warn_of_writes(checker: Checker) -> None:
    modifiers: dict[tuple[int, str], list[tuple[Kind, Modifier]]] = {}
    for kind in checker.rules.kinds:
        for modifier in kind.modifiers:
            for target in modifier.targets:
                modifiers.setdefault(target, []).append((kind, modifier))
    for field, bakes, place in checker.writes:
        word, found = field[1], modifiers.get(field, [])
        if bakes and found:
            hint = f'read the stored value instead: "base(….{word})"'
            checker.warn(
                "baked-modifier",
                f'this would store the modifiers of "{word}" for good',
                place,
                hint,
                found[0][1].place,
            )
        if setting := next(((kind, modifier) for kind, modifier in found if modifier.sets), None):
            summary = f'this change to "{word}" does not show while "{setting[0].about.id}" sets it'
            checker.warn("hidden-write", summary, place, 'use "add" or "min" in the modifier', setting[1].place)


def _filling(checker: Checker, kind: Kind) -> tuple[str, ...]:
    """The stored fields: plain ones first, and then each after those that its default reads."""
    stored = {field.tag: field for field in kind.fields.values() if field.role == "stored"}

    def reads(tag: tuple[int, str]) -> list[tuple[int, str]]:
        return _own_reads(checker, stored[tag].formula, stored)

    graph = {tag: reads(tag) for tag in stored}
    ordered = components(graph, graph.__getitem__)
    for component in ordered:
        if is_cycle(component, graph.__getitem__):
            summary = f"defaults wait for one another: {', '.join(word for _, word in [*component, component[0]])}"
            checker.report("cycle", summary, stored[component[0]].about.place, "make one of them a plain value")
    fields = [stored[tag] for component in ordered for tag in component]
    fields.sort(key=lambda field: isinstance(field.formula, c.Call))
    is_seen = False
    for field in fields:
        is_seen = is_seen or _lets_others_see(checker, kind, field.formula)
        if is_seen and field.type.kind != "optional":
            checker.rules.awaited.add(field.tag)
    return tuple(field.about.id for field in fields)


def _lets_others_see(checker: Checker, kind: Kind, formula: c.Expr | None) -> bool:
    """Whether a default may let rules at its half-made owner, in ways that cannot all be followed from here."""
    if not isinstance(formula, c.Call):
        return False
    function = checker.functions.get(formula.key)
    return function is None or kind is checker.rules.sheets.get("world") or _hands_on_self(function)


def _own_reads(checker: Checker, formula: c.Expr | None, stored: Iterable[tuple[int, str]]) -> list[tuple[int, str]]:
    """The fields of `self` that a formula reads. Once `self` is handed to another rule, all reads may be of it."""
    if not isinstance(formula, c.Call):
        return []
    tags, seen, pending = [], {(formula.key, False)}, [(formula.key, False)]
    while pending:
        key, escaped = pending.pop()
        facts, function = checker.facts.get(key, _NO_FACTS), checker.functions.get(key)
        escaped |= function is not None and _hands_on_self(function)
        for target in facts.calls:
            own = target[0] in ("read", "base") and ("own", target[1]) in facts.calls
            if own or (escaped and target[0] in ("read", "base")):
                tags.append(target[1])
            follow = escaped or own or (function is None and target[0] != "modifier")
            if follow and (target, escaped) not in seen:
                seen.add((target, escaped))
                pending.append((target, escaped))
    return [tag for tag in tags if tag in stored]


def _hands_on_self(function: c.Function) -> bool:
    mentions = reads = 0
    for node in c.walk(*function.body):
        mentions += isinstance(node, c.Local) and node.name == "self"
        is_read = (isinstance(node, c.Call) and node.key[0] in ("read", "base")) or (
            isinstance(node, c.Op) and node.name == "holder"
        )
        reads += is_read and node.args[0][:1] == ("self",)  # type: ignore[union-attr]
    return mentions > reads
