"""Changes that know the shape of a ruleset, so that many of their results pass `check` and can be run."""

import json
import re
from collections import defaultdict
from functools import cache, partial

from mutations import Vocabulary, by_role, in_tree, phrases, places, replaced, role, texts
from seeds import NAME, samples, slices, things

BLOCKS = ("steps", "then", "do")
DECLARING = ("fields", "params", "state", "columns", "derived", "actions")
HIDDEN = ["self", "holder", "event", "it", "world", "name", "id", "text", "entry", "now", "len", "cell", "roster"]
LET = re.compile(r"let (\w+) = (.*)", re.DOTALL)
# Each type with a value of it.
VALUES = {
    "int": "1d3",
    "number": "1/2",
    "bool": "true",
    "text": "word",
    "dice": "1d4",
    "range": "1..3",
    "list of int": "[1, 2]",
    "cell": "cell(0, 0)",
    "up | down": "up",
    **{f"{kind} or none": "none" for kind in ("int", "sheet", "holding", "action", "duration")},
}
# A type, a value that passes the test, one that does not, the test, and a use that needs it.
TESTED = [
    ("int or none", "1", "none", "@ != none", "@ + 1"),
    ("plain", "new fancy()", "new plain()", "@ is fancy", "@.frill"),
]
FRILLED = {"fields": {"frill": {"type": "int", "default": "1"}}}
STRANGERS = {
    "sheets": {"plain": {}, "fancy": {"extends": "plain", **FRILLED}},
    "types": {"oddment": FRILLED},
    "catalogs": {"oddities": {"entries": {"odd": {}}}},
}


@cache
def _kit(path):
    tree = samples()[path]
    return Vocabulary(texts(tree)), by_role([tree])


@cache
def _all_roles():
    return by_role(samples().values())


class Rewriter:
    """Each change gives a copy of a slice of the sample at `path`, or None if there is nothing to change."""

    def __init__(self, random, path):
        self.random, (self.words, self.roles) = random, _kit(path)

    def changed(self, tree):
        changes = {
            self.any_value: 4,
            self.expression: 5,
            self.two_expressions: 1,
            self.name: 3,
            self.renamed: 1,
            self.type: 4,
            self.step: 5,
            self.outdated_test: 3,
            self.stranger: 1.5,
            self.crossed: 0.5,
        }
        while True:
            (change,) = self.random.choices(list(changes), changes.values())
            if (new := change(tree)) and new != tree:
                return new

    def any_value(self, tree):
        roles = self.random.choice((by_role([tree]), self.roles, _all_roles()))
        return in_tree(self.random, tree, roles, lambda value: self.words.mutated(self.random, str(value)))

    def expression(self, tree):
        lines = self._lines(tree)
        words = self.words if self.random.random() < 0.2 else Vocabulary([line for _, line in lines])
        path, line = self.random.choice(lines)
        return replaced(tree, path, [words.mutated(self.random, line)])

    def two_expressions(self, tree):
        lines = self._lines(tree)
        path, line = self.random.choice(lines)
        other, its = self.random.choice([pair for pair in lines if role(pair[0]) == role(path)])
        return replaced(replaced(tree, path, [its]), other, [line])

    def name(self, tree):
        """One mention of a name becomes another name of its sort."""
        path, line = self.random.choice(self._lines(tree))
        sorts = _names(tree)
        mentions = [(word, sort) for word in NAME.finditer(line) for sort in sorts if word[0] in sort]
        if not mentions:
            return None
        word, sort = self.random.choice(mentions)
        return replaced(tree, path, [line[: word.start()] + self.random.choice(sort) + line[word.end() :]])

    def stranger(self, tree):
        """A value becomes a sheet, entry or record of a kind that the ruleset does not expect."""
        lines = [(path, line, span) for path, line in self._lines(tree) if " " in line for span in phrases(line)]
        if not lines:
            return None
        path, line, (_, start, end) = self.random.choice(lines)
        new = self.random.choice(("new fancy()", "new fancy()", "oddities.odd", "oddment()", "first(every(plain))"))
        return _joined(replaced(tree, path, [line[:start] + new + line[end:]]), STRANGERS)

    def renamed(self, tree):
        """Every mention of a name becomes one that is in use, which it may hide."""
        names = [name for sort in _names(tree) for name in sort if name.isascii() and name.isidentifier()]
        if not names:
            return None
        old, new = self.random.choice(names), self.random.choice(self.random.choice((names, HIDDEN)))
        return json.loads(re.sub(rf"(?<![\w\\]){old}\b", new, json.dumps(tree)))

    def type(self, tree):
        """A type is widened or replaced, and its default may follow it."""
        choice = self.random.choice
        declared = [(path, value) for path, value in places(tree) if _is_type(path, value)]
        if not declared:
            return None
        path, old = choice(declared)
        other, value = choice(list(VALUES.items()))
        new, default = choice(
            [
                *[(f"{old} or none", "none")] * 3,
                (f"list of {old}", "[]"),
                (re.sub(r"\bint\b", "number", old), "1/2"),
                (old.removesuffix(" or none"), value),
                (choice(declared)[1], value),
                (choice(("sheet", "holding", *(way[1] for way, _ in things(tree)))), value),
                (choice(("world", *(way[1] for way, _ in things(tree) if way[0] == "sheets"))), value),
                (other, value),
            ]
        )
        tree = replaced(tree, path, [new])
        if path[-1] == "type" and self.random.random() < 0.6:
            return replaced(tree, (*path[:-1], "default"), [default])
        return tree

    def step(self, tree):
        """A step is moved, repeated, borrowed or put under control flow, or a name is given a second value."""
        choice = self.random.choice
        if not (blocks := _blocks(tree)):
            return None
        path, steps = choice(blocks)
        at = self.random.randrange(len(steps))
        before, step, after = steps[:at], steps[at], steps[at + 1 :]
        other = choice(choice(blocks)[1])
        lets = [let for earlier in (*before, step) if (let := LET.fullmatch(str(earlier)))]
        name, value = (choice(lets)[1], choice(lets)[2]) if lets else ("world", "none")
        chance = partial(dict, {"if": choice(("1d2 == 1", "true", "false", f"{name} != none"))})
        made = choice((f"{name} = {value}", f"remove {name}", f"revoke {name}", {"say": f"${{{name}}}"}))
        new = choice(
            [
                [step, step, *after],
                [other, step, *after],
                [*after[:1], step, *after[1:]],
                after,
                [step, made, *after],
                [step, chance(then=[made]), *after],
                [chance(then=[step, *after])],
                [chance(then=[step], **{"else": [other]}), *after],
                [chance(then=[choice(("return", "break", f"return {name}"))]), step, *after],
                [{"for": "turn", "in": choice(("1..2", "1..1d2", "1..0")), "do": [step, *after]}],
                [{"while": "1d2 == 1", "do": [step, *after]}],
                [{"match": "1d3", "cases": {"1": [step], "2": [other]}}, *after],
                [step, f"let {name} = {choice((name, f'[{name}, none][1d2 - 1]'))}", *after],
                [step, {"ask": "picked", "text": "Which?", "from": f"[{name}]", "default": name}, *after],
            ]
        )
        return replaced(tree, path, [before + new])

    def outdated_test(self, tree):
        """A test shows what a value is, some steps run, and the value is used. Some step, somewhere, changes it."""
        choice = self.random.choice
        if not _blocks(tree):
            return None
        type_, start, spoilt, test, use = choice(TESTED)
        subject = choice(("world.probe", "world.probe", "world.echo", "probe"))
        spoil = f"{subject.replace('echo', 'probe')} = {spoilt}"
        path, steps = choice(_blocks(tree))
        tree = replaced(tree, path, [_inserted(self.random, steps, spoil)]) if subject != "probe" else tree
        path, steps = choice(_blocks(tree))
        first, last = sorted(self.random.randint(0, len(steps)) for _ in range(2))
        between = _inserted(self.random, steps[first:last], spoil) if subject == "probe" else steps[first:last]
        test, used = test.replace("@", subject), {"say": "${" + use.replace("@", subject) + "}"}
        guarded = choice(
            [
                [{"require": test}, *between, used],
                [{"if": test, "then": [*between, used]}],
                [{"if": test, "then": [{"for": "again", "in": "1..2", "do": [used, *between]}]}],
                [{"if": f"not ({test})", "then": "return"}, {"if": "1d2 == 1", "then": between or used}, used],
                [{"while": test, "do": [*between, used, "break"]}],
                [{"require": test}, {"while": "true", "do": [*between, "break"]}, used],
            ]
        )
        tree = replaced(tree, path, [[*steps[:first], f"let probe = {start} as {type_}", *guarded, *steps[last:]]])
        world = {"fields": {"probe": {"type": type_, "default": start}}, "derived": {"echo": "probe"}}
        return _joined(tree, {"sheets": {"world": world, **STRANGERS["sheets"]}})

    def crossed(self, tree):
        """Another slice's things and steps join these."""
        return _joined(tree, self.random.choice(slices())[1])

    @staticmethod
    def _lines(tree):
        lines = [(path, value) for path, value in places(tree) if isinstance(value, str) and len(path) > 1]
        return [(path, line) for path, line in lines if path[-1] != "name"] or [(("id",), "game")]


def as_list(steps):
    return steps if isinstance(steps, list) else [steps]


def _blocks(tree):
    return [(path, as_list(value)) for path, value in places(tree) if path[-1] in BLOCKS and value]


def _inserted(random, steps, step):
    at = random.randint(0, len(steps))
    return [*steps[:at], step, *steps[at:]]


def _is_type(path, value):
    is_short = len(path) > 2 and path[-2] in DECLARING[:4]
    return isinstance(value, str) and (is_short or path[-1] in ("type", "gives", "held_by"))


def _names(tree):
    """The names that a ruleset declares, by sort."""
    sorts = defaultdict(list)
    for path, _ in things(tree):
        sorts[path[-2]].append(path[-1])
    for path, value in places(tree):
        if len(path) > 2 and path[-2] in DECLARING and isinstance(path[-1], str):
            sorts["local" if path[-2] == "params" else "field"].append(path[-1])
        elif isinstance(value, str):
            sorts["local"] += [value] if path[-1] in ("for", "ask") else re.findall(r"^let (\w+)", value)
    return [sort for sort in sorts.values() if sort]


def _joined(ours, theirs, key=""):
    if isinstance(ours, dict) and isinstance(theirs, dict):
        return theirs | {key: _joined(value, theirs.get(key), key) for key, value in ours.items()}
    if key == "examples" and isinstance(ours, list) and ours and theirs:
        return [_joined(ours[0], theirs[0])]
    return as_list(ours) + as_list(theirs) if key == "steps" and theirs and ours != theirs else ours


def as_pack(random, game, changed):
    """A pack that makes one ruleset into the other, thing by thing."""
    old, new = dict(things(game)), dict(things(changed))
    pack = {"format": "1", "id": "pack", "extends": "game.yaml", "examples": changed.get("examples", [])}
    for path in [*old, *(path for path in new if path not in old)]:
        before, after = old.get(path), new.get(path)
        if path[:-1] == ("catalogs",):
            before, after = (_without_entries(thing) for thing in (before, after))
        if before == after and random.random() < 0.9:
            continue
        if after is None or random.random() < 0.05:
            after = {"remove": "true"}
        elif isinstance(before, dict) and isinstance(after, dict):
            patch = {key: value for key, value in after.items() if before.get(key) != value}
            after = random.choice((patch | {"patch": "true"}, after | {"patch": "true"}, after | {"replace": "true"}))
        inside = pack
        for key in path[:-1]:
            inside = inside.setdefault(key, {})
        inside[path[-1]] = after
    return pack


def _without_entries(catalog):
    return {key: value for key, value in catalog.items() if key != "entries"} if isinstance(catalog, dict) else None
