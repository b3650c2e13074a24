"""What a ruleset has, and how much of it was reached."""

from rulewright.model import code, operations
from rulewright.table import seats
from rulewright.web.lobby import OF_THE_RULES


class Reach:
    """Each thing is a sort and a name."""

    def __init__(self, rules):
        self.rules, self.reached = rules, set()

    def add(self, sort, name):
        self.reached.add((sort, name))

    def ask(self, topic):
        self.add("question", _question(topic))

    def follow(self, trace):
        for line in trace:
            if line["kind"] == "call":
                self.add("procedure", line["text"].partition("(")[0])
            elif line["kind"] == "action":
                self.add("action", line.get("rule", "").casefold())


def request(name, is_referee):
    return "request", name if is_referee else f"{name} as a player"


def missed(rules, reached):
    """The procedures, actions, questions and requests that are not among those `reached`."""
    nodes = (node for function in rules.functions.values() for node in code.walk(*function.body))
    asks = (node.args[0].value[0] for node in nodes if code.applies(node, operations.ASK))
    things = {("procedure", word) for word in rules.procedures} | {("question", _question(topic)) for topic in asks}
    things |= {request(name, is_referee=False) for name in seats.FOR_EVERYONE}
    things |= {request(name, is_referee=True) for name in seats.FOR_EVERYONE | seats.FOR_REFEREE | OF_THE_RULES}
    # An action that many entries share is reached through any of them.
    spellings = {}
    for kind in rules.kinds:
        if kind.type.kind == "sheet" or len(kind.type.path) > 1:
            for about in (rules.actions[index].about for index in kind.actions.values()):
                whole = f"{kind.about.label}: {about.label}"
                names = [about.label] if kind.type.kind == "sheet" else [whole, kind.about.label]
                spellings.setdefault(about.place, []).extend(("action", name.casefold()) for name in names)
    return (things - reached) | {names[0] for names in spellings.values() if reached.isdisjoint(names)}


def _question(topic):
    return f"{topic.id} ({topic.place.file.rpartition('/')[2]}:{topic.place.line})"
