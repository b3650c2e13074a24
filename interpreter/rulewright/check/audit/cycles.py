"""Rules that depend on themselves, and tables that roll one another for ever."""

from __future__ import annotations

from rulewright.check.checker import Checker
from rulewright.graphs import components, is_cycle
from rulewright.model import code as c

MAY_RECUR = ("procedure", "row", "table", "rolled", "looked up", "roll", "dice")


def report(checker: Checker, component: list[c.Key]) -> bool:
    """Rules that change the game may call one another. Values, requirements and ready-made sheets may not."""
    if all(key[0] in (*MAY_RECUR, "default") for key in component) and any(key[0] in MAY_RECUR for key in component):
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


def report_endless_tables(checker: Checker) -> None:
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
