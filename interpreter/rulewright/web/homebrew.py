"""The referee's requests to make, edit, delete and export entries.

Each checks the whole of the rules afresh, which is slow, so the campaign is left free meanwhile.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping

from rulewright.api.binder import Binder, Bound
from rulewright.api.ruleset import Ruleset
from rulewright.base.problems import Error, Problem
from rulewright.campaign.player_view import refusal
from rulewright.exchange.yaml_text import pack_text
from rulewright.model.rules import Kind
from rulewright.present.summary import Summaries
from rulewright.table.messages import Receipt
from rulewright.table.request import taken
from rulewright.web.entry_form import EntryForm, singular
from rulewright.web.entry_messages import CellProblem, EntryPage, EntryReport, ExportedPack, Homebrew
from rulewright.web.house_rules import for_the_page
from rulewright.web.made_list import NAME, MadeList, Row, Spot
from rulewright.web.sitting import Sitting

_MOST_PROBLEMS = 20
_OTHER_ROWS = re.compile(r" \([\d,]+ times(?:; also .*)?\)$")  # their lines mean nothing in a form
_ABOUT_A_COLUMN = {"missing-key": "this must be filled in", "not-unique": ""}  # though placed at the entry


class _Draft:
    """A copy of the campaign's rules as they stood, with a form's row about to go in."""

    def __init__(self, sitting: Sitting) -> None:
        self.campaign = sitting.campaign
        with self.campaign.reading() as state:
            self.record, self.before = state.records["rules"], self.campaign.ruleset
            self.binder: Binder = self.campaign._binder()
        self.made = MadeList(self.binder)

    def form(self, values: Mapping[str, object]) -> EntryForm:
        return EntryForm(self.before._rules, self.made, values)

    def adopt(self, bound: Bound, words: str) -> None:
        with self.campaign.together(), self.campaign.reading() as state:
            if state.records["rules"] != self.record:
                raise refusal("the rules have changed meanwhile", "try again")
            self.campaign._adopt(bound, words)

    def placed(
        self, problems: Iterable[Problem], spots: Mapping[int, Spot], form: EntryForm, row: Row
    ) -> Iterator[CellProblem]:
        """Every error, and the warnings that are about this row, each under its column if it has one."""
        for problem in problems:
            if problem.code == "changed-twice":  # to have the last word is the point of editing another pack's entry
                continue
            spot = spots.get(problem.line) if problem.file == NAME else None
            message = for_the_page(_of_one_row(problem)).message
            is_own = spot.row is row if spot else bool(form.id) and _is_at(problem, form.entry)
            column = spot.column if spot and is_own else ""
            if is_own and column not in form.columns and problem.code in _ABOUT_A_COLUMN:
                column = next((word for word in problem.summary.split('"')[3::2] if word in form.columns), "")
                message = (column and _ABOUT_A_COLUMN[problem.code]) or message
            elif is_own and column not in form.columns and problem.code == "catalog-check":
                named = problem.summary.split('"')[1::2]  # the cell that it asks for may be folded away
                column = next((word for word in named if word in form.columns and word not in row), "")
            elif spot and not is_own:
                message = f"in {spot.row.get('name', spot.row['id'])}, {message}"
            if problem.severity == "error" or is_own or not (spot or problem in self.before.warnings):
                column = column if column in form.columns else ""
                yield {"column": column, "severity": problem.severity, "message": message}


def homebrew(sitting: Sitting, _: Mapping[str, object]) -> Homebrew:
    draft = _Draft(sitting)
    rules = draft.before._rules
    shown = (catalog for catalog in rules.catalogs.values() if catalog.about.shown)
    made = [(word, id) for word, rows in draft.made.rows.items() if word in rules.catalogs for id in rows]
    entries = (entry for kind in rules.catalogs.values() for entry in rules.entries(kind) if entry.type.path in made)
    return {
        "catalogs": [{"id": catalog.about.id, "name": singular(catalog)} for catalog in shown],
        "made": [{"catalog": each.type.path[0], "id": each.about.id, "name": each.about.label} for each in entries],
    }


def entry_form(sitting: Sitting, values: Mapping[str, object]) -> EntryPage:
    return _Draft(sitting).form(values).page()


def check_entry(sitting: Sitting, values: Mapping[str, object]) -> EntryReport:
    draft = _Draft(sitting)
    form = draft.form(values)
    row, problems = form.row(taken(values, "cells", dict), is_final=False)
    draft.made.put_first(form.catalog.about.id, row)
    spots = draft.made.bind()
    (rules, found), _ = draft.binder.tried()
    problems += draft.placed(found, spots, form, row)
    return _report(problems, Ruleset(rules, draft.binder.options) if rules else None, form, row)


def save_entry(sitting: Sitting, values: Mapping[str, object]) -> EntryReport:
    """With an error, it saves nothing."""
    draft = _Draft(sitting)
    form = draft.form(values)
    row, problems = form.row(taken(values, "cells", dict), is_final=True)
    if row.keys() == {"id", "patch"}:  # it changes nothing
        draft.made.drop(form.catalog.about.id, row["id"])
    else:
        draft.made.put(form.catalog.about.id, row)
    spots = draft.made.bind()
    try:
        bound = draft.binder.bound()
    except Error as error:
        return _report([*problems, *draft.placed(error.problems, spots, form, row)], None, form, row)
    report = _report([*problems, *draft.placed(bound.rules.warnings, spots, form, row)], bound.rules, form, row)
    if report["entry"]:
        draft.adopt(bound, f"{'Change' if form.id else 'Make'} the {form.noun} {report['name']}")
    return report


def delete_entry(sitting: Sitting, values: Mapping[str, object]) -> Receipt:
    """For an entry that was only changed here, that restores the original."""
    draft = _Draft(sitting)
    form = draft.form(values)
    if not (form.saved and form.entry):
        raise refusal("only what was made at the table can be deleted")
    name, is_patch = form.entry.about.label, "patch" in form.saved
    draft.made.drop(form.catalog.about.id, form.id)
    spots = draft.made.bind()
    try:
        bound = draft.binder.bound()
    except Error as error:
        errors = (problem for problem in error.problems if problem.severity == "error")
        reason = next(draft.placed(errors, spots, form, {}))["message"]
        raise refusal(f"{name} is in use, and without it there would be a mistake: {reason}") from None
    draft.adopt(bound, f"{'Restore' if is_patch else 'Delete'} the {form.noun} {name}")
    return {"made": f"{name} is {'as it was' if is_patch else 'deleted'}."}


def export_entries(sitting: Sitting, _: Mapping[str, object]) -> ExportedPack:
    draft = _Draft(sitting)
    binder, id = draft.binder, f"{draft.before.id}_homebrew"
    pack = binder.tried()[1].get(NAME)
    if pack is None:
        raise refusal("nothing has been made at the table yet")
    others, advice = [name for name in binder.packs if name != NAME], []
    if binder.origin.startswith("./"):
        advice.append("Keep it in the campaign's folder, from where it finds the game.")
    binder.packs = {NAME: None}
    if others and binder.tried()[0].rules is None:
        advice.append(f"It builds on the campaign's other packs, so use it after them: {', '.join(others)}.")
    return {"name": f"{id}.yaml", "text": pack_text(id, binder.origin, pack), "advice": " ".join(advice)}


def _of_one_row(problem: Problem) -> Problem:
    """The form shows the cell, so only what is said beyond quoting it is kept."""
    said = [case.said for case in problem.cases[:1] if case.is_explained]
    summary = "; ".join([_OTHER_ROWS.sub("", problem.summary), *said])
    return problem._replace(summary=summary, cases=())


def _is_at(problem: Problem, entry: Kind | None) -> bool:
    return entry is not None and problem.place == entry.about.place


def _report(problems: list[CellProblem], rules: Ruleset | None, form: EntryForm, row: Row) -> EntryReport:
    """A column shows only its worst problem, since the others tend to follow from that."""
    worst: dict[str, CellProblem] = {}
    for problem in sorted(problems, key=lambda problem: problem["severity"] != "error"):
        worst.setdefault(problem["column"] or problem["message"], problem)
    problems = list(worst.values())[:_MOST_PROBLEMS]
    if rules is None or (problems and problems[0]["severity"] == "error"):
        return {"problems": problems, "entry": "", "name": "", "summary": "", "plays": ""}
    entry = rules._rules.kinds[rules._rules.catalogs[form.catalog.about.id].entries[row["id"]]]
    return {
        "problems": problems,
        "entry": ".".join(entry.type.path),
        "name": entry.about.label,
        "summary": Summaries(rules._game).in_any_catalog(entry),
        "plays": next((each.plays for each in rules._rules.verdicts if (each.catalog, each.id) == entry.type.path), ""),
    }


REQUESTS = (homebrew, entry_form, check_entry, save_entry, delete_entry, export_entries)
