"""The schema pass: checks a tree against `schemas/`, tells of what is wrong in plain words, and repairs it.

An unknown key is dropped, or renamed if it is a near miss; a bad or missing value becomes a broken node. So
later passes meet only the shapes that the schemas allow. Repairs copy, since aliases share nodes.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import cast

from jsonschema import ValidationError

from rulewright.base.problems import Place, Problem, nearest, some_of, suggest
from rulewright.frontend.source.text import Unwritten
from rulewright.frontend.source.traps import QUOTE_IT
from rulewright.frontend.source.tree import Mapping, Node, Scalar, Sequence
from rulewright.frontend.source.validator import BROKEN, Schema, plain, validator

MARKERS = ("patch", "replace", "remove")
IF_WORDED = "if worded"  # under a wording's `otherwise`

_Path = tuple[str | int, ...]
# Words that people guess, each with the keys that they may mean.
_OUR_KEYS = {
    **dict.fromkeys(("description", "desc", "notes", "prompt", "question"), ("text",)),
    **dict.fromkeys(("returns", "result"), ("gives",)),
    **dict.fromkeys(("args", "arguments", "inputs"), ("params",)),
    **dict.fromkeys(("condition", "require"), ("requires", "if")),
    **dict.fromkeys(("on", "event"), ("when",)),
    **dict.fromkeys(("do", "then", "effect"), ("steps",)),
    **dict.fromkeys(("choices", "choice", "options"), ("from", "members", "type")),
    **dict.fromkeys(("entries", "results", "items"), ("rows", "entries")),
    **dict.fromkeys(("dice", "die"), ("roll",)),
    **dict.fromkeys(("prerequisite", "prerequisites"), ("requires",)),
    **dict.fromkeys(("stats", "attributes", "properties", "record"), ("fields",)),
    "type": ("shape", "gives"),
}
_ONE_NOT_MANY = {
    "type": 'a choice is written "slow | fast", and a list "list of int"',
    "held_by": 'name one kind of sheet, and extend it for the others; or write "sheet" for any',
}
_SHAPES = {"string": "a single value", "array": 'a list of "- item" lines', "object": '"key: value" lines'}


def conform(root: Node, schema: str) -> tuple[Node, list[Problem]]:
    """The repaired tree and its problems. `schema` is `ruleset` for a main file, `part` for others, or a reference."""
    problems: list[Problem] = []
    while True:
        repair = _Repair(root)
        errors = [error for error in validator(schema).iter_errors(plain(root)) if error.instance is not BROKEN]
        # Keys come first, because a misspelt one explains a missing one.
        for error in sorted(errors, key=lambda error: error.validator != "additionalProperties"):
            repair.take(error)
        root = repair.applied(root, ())
        problems += repair.problems
        # What stood under a misspelt key has not been looked at yet.
        if not repair.renamed:
            return root, sorted(dict.fromkeys(problems), key=lambda problem: problem.place)


class _Repair:
    def __init__(self, root: Node) -> None:
        self.root = root
        self.problems: list[Problem] = []
        self.renamed: dict[_Path, dict[str, str]] = {}
        self._dropped: set[_Path] = set()
        self._broken: set[_Path] = set()
        self._missing: dict[_Path, dict[str, Place]] = {}
        self._touched: set[_Path] = set()

    def take(self, error: ValidationError) -> None:
        path: _Path = tuple(error.absolute_path)
        if path in self._broken:
            return
        node, key, patching = self.root, None, False
        for step in path:
            patching |= _is_partial(node)
            if isinstance(node, Mapping):
                key, node = node.entries[str(step)]
            else:
                node = node.items()[int(step)]
        schema = cast("Schema", error.schema)
        what = schema.get("title", "this")
        self._touched.update(path[:length] for length in range(len(path) + 1))
        heading = key.place if key and isinstance(path[-1], str) else node.place
        if error.validator == "additionalProperties":
            self._unknown_keys(path, node, list(schema["properties"]), what)
        elif error.validator not in ("required", "anyOf"):
            self._break(path, _bad_value(error, node, key, heading, bool(path) and isinstance(path[-1], int)))
        elif path in self.renamed:
            return
        elif what == "a step":
            self._unknown_step(path, node, [choice["required"][0] for choice in schema["anyOf"]])
        elif patching or _is_partial(node):
            return
        elif error.validator == "required":
            self._missing_keys(path, node, schema, heading)
        else:
            keys = some_of(choice["required"][0] for choice in schema["anyOf"])
            self._break(path, Problem("missing-key", f"{what} needs one of {keys}", heading, "add one"))

    def applied(self, node: Node, path: _Path) -> Node:
        if path in self._broken:
            return Node(node.place)
        if path not in self._touched:
            return node
        if isinstance(node, Sequence):
            return Sequence([self.applied(item, (*path, n)) for n, item in enumerate(node.values)], node.place)
        return Mapping({key.text: (key, value) for key, value in self._pairs(node, path)}, node.place)

    def _pairs(self, node: Node, path: _Path) -> Iterator[tuple[Scalar, Node]]:
        renamed = self.renamed.get(path, {})
        for key, value in node.pairs():
            if key.text in renamed:
                yield Scalar(renamed[key.text], key.place), value
            elif (*path, key.text) not in self._dropped:
                yield key, self.applied(value, (*path, key.text))
        for name, place in self._missing.get(path, {}).items():
            yield Scalar(name, place), Node(place)

    def _break(self, path: _Path, problem: Problem) -> None:
        self._broken.add(path)
        self.problems.append(problem)

    def _rename(self, path: _Path, node: Node, key: Scalar, known: list[str]) -> str | None:
        taken = self.renamed.get(path, {}).values()
        close = _meant(key.text, known)
        if close is None or node.get(close) or close in taken:
            return None
        self.renamed.setdefault(path, {})[key.text] = close
        return close

    def _unknown_keys(self, path: _Path, node: Node, known: list[str], what: str) -> None:
        for key, _ in node.pairs():
            if key.text in known:
                continue
            if _is_sentence(node, key) and path:
                summary = "this has a colon in it, so YAML takes what comes before that for a key"
                self._break(path, Problem("colon-in-text", summary, key.place, QUOTE_IT))
                return
            if not self._rename(path, node, key, known):
                self._dropped.add((*path, key.text))
            listed = some_of((name for name in known if name not in MARKERS), 20)
            close = _meant(key.text, known)
            hint = f'did you mean "{close}"?' if close else f"check its indentation, or choose from {listed}"
            if key.text in ("elif", "elseif", "else if", "else_if") and "else" in known:
                hint = 'put another "if" step under "else"'
            self.problems.append(Problem("unknown-key", f'{what} has no key "{key.text}"', key.place, hint))

    def _missing_keys(self, path: _Path, node: Node, schema: Schema, place: Place) -> None:
        for name in schema["required"]:
            if not node.get(name):
                self._missing.setdefault(path, {})[name] = place
                hint = 'add "format: 1"' if name == "format" else f'add "{name}:" and its value'
                self.problems.append(Problem("missing-key", f'{schema["title"]} needs "{name}"', place, hint))

    def _unknown_step(self, path: _Path, node: Node, heads: list[str]) -> None:
        key = next((key for key, _ in node.pairs()), Scalar("", node.place))
        word, _, rest = key.text.partition(" ")
        code, summary = "unknown-step", f'no step starts with "{key.text}:"'
        if key.text in ("then", "else", "do", "in", "cases", "because"):
            hint = 'remove its "-", and line it up under the first word of the step that it belongs to'
        elif word in ("repeat", "times", "loop"):
            hint = 'to do something three times, write "for: each", with "in: 1..3" and "do:" on the next lines'
        elif rest and word in heads:
            code, summary = "colon-in-step", f'the colon belongs straight after "{word}"'
            hint = f"write \"{word}: …\", and put what follows in 'single quotes' if it has a colon of its own"
        elif re.search(r"[\s(\"=]", key.text):
            code, summary = (
                "colon-in-step",
                "this step has a colon in it, which YAML takes for the end of a key",
            )
            hint = "put the whole step in 'single quotes'"
            if re.search(r"[(,]\s*\w+$", key.text) and '"' not in key.text:
                hint = f'name an argument with "=", as in f(a=1), or {hint}'
        elif close := self._rename(path, node, key, heads):
            self.problems.append(Problem(code, summary, key.place, f'did you mean "{close}"?'))
            return
        else:
            hint = f'write a one-line step with no colon, as in "return 1", or start with {some_of(heads)}'
        self._break(path, Problem(code, summary, key.place, hint))


def _meant(key: str, known: list[str]) -> str | None:
    return next((ours for ours in _OUR_KEYS.get(key, ()) if ours in known), None) or nearest(key, known)


def _is_partial(node: Node) -> bool:
    """Whether this changes something else, and so need not be complete itself."""
    # A marker that is misspelt or has a wrong value is reported once, for that.
    values = [value for marker in ("patch", "remove") if (value := node.get(marker))]
    return any(v.broken or (isinstance(v, Scalar) and v.text.lower() in ("true", "yes")) for v in values)


def _is_sentence(node: Node, key: Scalar) -> bool:
    return isinstance(node, Mapping) and len(node.entries) == 1 and bool(re.search(r'["(]', key.text))


def _bad_value(error: ValidationError, node: Node, key: Scalar | None, heading: Place, item: bool) -> Problem:
    schema = cast("Schema", error.schema)
    subject = "a ruleset" if key is None else f'an item of "{key.text}"' if item else f'"{key.text}"'
    if isinstance(node, Unwritten):
        return Problem("missing-value", f"{subject} has no value", heading, "give it one, or remove it")
    text = node.text if isinstance(node, Scalar) else ""
    if schema.get("title") == "the format":
        if re.fullmatch(r"[2-9]|[1-9]\d+", text):
            summary = f"this ruleset is in format {text}, and this version of Rulewright reads format 1"
            return Problem("newer-format", summary, node.place, "update Rulewright")
        return Problem("bad-value", '"format" must be 1', node.place, 'write "format: 1"')
    if error.validator == "enum":
        words = [word for word in schema["enum"] if isinstance(word, str)]
        summary = f'{subject} cannot be "{text}"' if text else f"{subject} must be one word"
        return Problem("bad-value", summary, node.place, suggest(text, words))
    if error.validator != "type":
        return Problem("bad-value", f"{subject} must be {schema['title']}", node.place)
    wanted = " or ".join(shape for kind, shape in _SHAPES.items() if kind in schema["type"])
    found = "a single value" if isinstance(node, Scalar) else "a list" if isinstance(node, Sequence) else "keys"
    hint = ""
    if "string" in schema["type"]:
        hint = f"if it is one piece of text or one expression, {QUOTE_IT}"
        hint = _ONE_NOT_MANY.get(key.text, hint) if key and isinstance(node, Sequence) else hint
    elif re.match(r"\w+:\S", text):
        hint = "put a space after the colon"
    elif "object" in schema["type"]:
        hint = 'leave out the "-"' if isinstance(node, Sequence) else "put them below it, indented"
        if key is None:
            hint = 'start the file with "format: 1" and an "id"'
        elif isinstance(node, Scalar) and (keys := schema.get("required") or list(schema.get("properties", ()))):
            hint = f'put them below it, indented, starting with "{keys[0]}:"'
    return Problem("wrong-shape", f"{subject} takes {wanted}, not {found}", node.place, hint)
