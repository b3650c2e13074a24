"""Options and packs as the referee's page sends them and is told of them, for a new campaign or a running one."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any, NamedTuple

from rulewright.api.ruleset import Ruleset
from rulewright.base.problems import Error, Place, Problem, has_errors
from rulewright.campaign.player_view import PlayerView, Viewer, refusal
from rulewright.campaign.state import State
from rulewright.exchange.list_files import holds_list
from rulewright.exchange.related_files import is_clash
from rulewright.frontend.arguments import as_typed
from rulewright.model.rules import Rules
from rulewright.model.types import Type, TypeKind
from rulewright.table.messages import Input, PackProblem, PackReport
from rulewright.table.offers import as_given, control
from rulewright.table.players import one_line
from rulewright.table.request import taken
from rulewright.values.mappings import are_pairs

_LONGEST_NAME, _LONGEST_FILE, _MOST_PROBLEMS, _LONGEST_EXCERPT = 80, 200, 50, 300
_FOR_TERMINALS = re.compile(r'(?<![\w-])--[a-z]|"rulewright ')


def campaign_name(values: Mapping[str, object]) -> str:
    name = one_line(taken(values, "name", str | None) or "")
    if len(name) > _LONGEST_NAME:
        raise refusal(f"a campaign's name can have at most {_LONGEST_NAME} letters")
    return name


def option_inputs(rules: Ruleset) -> list[Input]:
    view, chosen = PlayerView(State(rules._game, {}), Viewer()), rules._game.options
    return [
        {
            "id": word,
            "name": option.about.label,
            "text": option.about.text,
            "required": False,
            "type": control(view, option.type),
            "value": as_given(view, chosen.get(word, option.default), option.type),
        }
        for word, option in rules._rules.options.items()
    ]


def changed_options(rules: Ruleset, values: Mapping[str, object]) -> dict[str, object]:
    """Of a form's options, those that it changes. One that is left blank stays, unless it can be none."""
    inputs = {each["id"]: each for each in option_inputs(rules)}
    changed: dict[str, Any] = {}
    for word, value in (taken(values, "options", dict | None) or {}).items():
        if word not in inputs:
            raise refusal(f'this game has no option "{word}"')
        accepted = inputs[word]["type"]
        if value != inputs[word]["value"] and (value is not None or accepted["optional"]):
            changed[word] = _as_written(rules._rules, value, rules._rules.options[word].type.required)
            try:
                Ruleset(rules._rules, {word: changed[word]})
            except Error as error:
                raise refusal(f"{inputs[word]['name']} cannot be {value!s:.60}", error.problems[0].summary) from None
    return changed


def _as_written(rules: Rules, value: object, type: Type) -> object:
    """An option is read as a ruleset writes it, where a cell is a call and text is a template."""
    kind = type.kind
    if (type.item or type).required.kind is TypeKind.RECORD:
        return _as_expression(rules, value, type)
    if isinstance(value, str) and kind == TypeKind.TEXT:
        return value.replace("${", "$${")
    if kind == TypeKind.MAPPING and are_pairs(value):
        return {str(key): item for key, item in value}
    return f"cell({value})" if value and kind == TypeKind.CELL else value


def _as_expression(rules: Rules, value: object, type: Type) -> str:
    """A record is written as the call that makes it."""
    type, write = type.required, partial(_as_expression, rules)
    match type.kind, value:
        case TypeKind.RECORD, dict(parts):
            fields = rules.records[type.path].fields.items()
            return f"{type}({', '.join(f'{word}={write(parts.get(word), each.type)}' for word, each in fields)})"
        case TypeKind.LIST, list(items):
            return f"[{', '.join(write(item, type.inner) for item in items)}]"
        case TypeKind.MAPPING, pairs if are_pairs(pairs):
            return f"[{', '.join(f'{write(key, type.keys)} to {write(item, type.inner)}' for key, item in pairs)}]"
        case TypeKind.TEXT, str(text):
            return json.dumps(text.replace("${", "$${"), ensure_ascii=False)
        case TypeKind.CELL, str(place):
            return f"cell({place})"
    return as_typed(value)


class Upload(NamedTuple):
    """`existing` says what becomes of a row of a list whose name the game has."""

    name: str
    data: bytes
    existing: str | None


def uploaded_pack(values: Mapping[str, object]) -> Upload:
    name = one_line(taken(values, "name").replace("\\", "/").rpartition("/")[2])
    if not 0 < len(name) <= _LONGEST_FILE:
        raise refusal(f"a pack's file needs a name of 1 to {_LONGEST_FILE} letters")
    if (existing := taken(values, "existing", str | None)) not in (None, "skip", "replace"):
        raise refusal("a row whose name is taken can only be skipped or replace the other", 'send "skip" or "replace"')
    return Upload(name, taken(values, "file", bytes), existing)


def report(pack: Upload, problems: Iterable[Problem]) -> PackReport:
    """Errors come first. Warnings about the game and the other packs are left out."""
    own = [problem for problem in problems if problem.severity == "error" or problem.file == pack.name]
    own.sort(key=lambda problem: problem.severity != "error")
    shown = [_shown(problem) for problem in own[:_MOST_PROBLEMS]]
    if rest := own[_MOST_PROBLEMS:]:
        shown.append({"severity": rest[0].severity, "message": f"and {len(rest):,} more", "place": "", "excerpt": ""})
    made: PackReport = {"name": pack.name, "accepted": not has_errors(own), "problems": shown}
    clashes = (problem for problem in own if problem.file == pack.name and is_clash(problem))
    if not pack.existing and any(clashes) and holds_list(pack.name, pack.data):
        made["clashes"] = True
    return made


def for_the_page(problem: Problem) -> Problem:
    """Without advice that can be followed only in a terminal."""
    if problem.code == "open-question":
        return problem._replace(summary="a question is open")
    clauses = re.split(r"(?=, or |; )", problem.hint)
    hint = "".join(each for each in clauses if not _FOR_TERMINALS.search(each)).lstrip(",; ")
    if problem.code == "in-use":
        summary = f"the game as it stands would not fit, since {problem.summary}"
        return problem._replace(summary=summary, hint=hint.removeprefix("keep it").removeprefix(", or "))
    return problem._replace(hint=hint)


def _shown(problem: Problem) -> PackProblem:
    is_placed = problem.code not in ("in-use", "open-question")
    return {
        "severity": problem.severity,
        "message": for_the_page(problem).message,
        "place": _in_words(problem.place) if is_placed else "",
        "excerpt": problem.place.excerpt[:_LONGEST_EXCERPT].rstrip(),
    }


def _in_words(place: Place) -> str:
    if place.cell:
        return f"{place.file}, cell {place.cell}"
    return place.file if place == Place(place.file) else f"{place.file}, line {place.line}"
