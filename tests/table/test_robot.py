"""A short run of the robot, and a planted fault for each thing that it asserts."""

import os
import re
import shlex
import subprocess
import sys
from unittest import mock

import pytest

from helpers.paths import ROOT
from robot import blame, questions
from robot.game import play
from robot.moves import WEIGHTS, Robot
from rulewright import Campaign
from rulewright.base.problems import NOWHERE, Problem
from rulewright.campaign import actions, hiding, session, talk
from rulewright.campaign.journal import Journal
from rulewright.campaign.map_layers import Fog
from rulewright.campaign.player_view import PlayerView, refusal
from rulewright.frontend.source.files import shipped
from rulewright.table import log, pictures, players, seats, sheets, tracker
from rulewright.table import map as table_map

VAULT = ROOT / "tests" / "robot" / "vault.yaml"


@pytest.mark.parametrize("game", [*shipped(), "vault"])
def test_a_short_game_finds_nothing(game):
    played = play(str(VAULT) if game == "vault" else game, seed=1, number=0, length=50)
    assert not played.findings, "see why with: python -m tests.robot GAME --seed 1 --replay 0 --length 50"
    assert {("move", "undo everything"), ("move", "reopen")} <= played.reached
    assert (("move", "take a turn") in played.reached) == (game != "blades")  # which has no turns


def test_an_entry_is_copied_exported_and_deleted():
    with mock.patch.dict(WEIGHTS, {"copy_an_entry": 1000}):
        played = play(str(VAULT), seed=1, number=1, length=10)
    assert not played.findings
    assert any(sort == "request" and "delete_entry" in name for sort, name in played.reached)


class Found(BaseException):
    """Ends a game at the finding that a test waits for."""


def finds(kind, where, ruleset=VAULT, favouring=(), length=40):
    """Whether the robot comes upon such a finding within a few games. Favouring some moves only makes that sooner."""

    def watch(line):
        if re.match(rf" +FOUND {kind}: .*({where})", line):
            raise Found

    with mock.patch.dict(WEIGHTS, dict.fromkeys(favouring, 1000)):
        try:
            for number in range(0 if kind == "fight" else 1, 40, 2):  # an even one opens with a fight
                play(str(ruleset), seed=1, number=number, length=length, tell=watch)
        except Found:
            return True
    return False


@pytest.fixture
def spoilt(tmp_path):
    """The vault, with pieces of its text changed: each old one is followed by the new."""

    def spoilt(*pieces):
        text = VAULT.read_text(encoding="utf-8")
        for old, new in zip(pieces[::2], pieces[1::2], strict=True):
            assert text.count(old) == 1
            text = text.replace(old, new)
        (tmp_path / "spoilt.yaml").write_text(text, encoding="utf-8")
        return tmp_path / "spoilt.yaml"

    return spoilt


def only(name):
    """Weights by which the robot presses little else."""
    return lambda robot, offer: 10**9 if offer["id"] == name else 1


def pieces_in_the_open(view, pieces, fog, in_sight=table_map._in_sight):
    return in_sight(view, pieces, Fog())


BOAST = "      - say: The crowd shouts ${amount}.\n"
ASK = "{ask: sure, text: Sure?, default: true}"


@pytest.mark.parametrize(
    ("step", "kind", "where"),
    [
        ("'boast([1, 2][2 + abs(amount)])'", "the rules' own fault", "bad-index"),
        ("boast(amount)", "the rules' own fault", "limit-calls"),
        ("boast(floor(1 / (amount - amount)))", "the rules' own fault", "division-by-zero"),
        (f"{{if: true, then: [{ASK}, {{require: sure, else: Be sure.}}]}}", "offered answer refused", "sure"),
        (f"{{while: true, do: [{ASK}, {{if: sure, then: return}}]}}", "endless question", "sure"),
        (f"{{while: true, do: [{ASK}, {{ask: truly, text: Truly?, from: '[1, 2]'}}]}}", "endless question", ""),
    ],
    ids=["index", "limit", "zero", "refused answer", "answer that leads back", "no way out"],
)
def test_a_fault_in_a_procedure_is_found(spoilt, monkeypatch, step, kind, where):
    monkeypatch.setattr(Robot, "_weight", only("boast"))
    monkeypatch.setattr(questions, "_MOST", 20)  # it gives up on a step sooner
    assert finds(kind, where, spoilt(BOAST, f"{BOAST}      - {step}\n"), ["procedure"])


def test_an_empty_list_is_no_excuse_for_a_procedure_that_could_refuse_it(spoilt, monkeypatch):
    monkeypatch.setattr(Robot, "_weight", only("cheer"))
    ruleset = spoilt(
        "{who: creature, whom: creature}",
        "{who: creature, whom: creature, odds: list of int}",
        "cheers for ${whom.name}",
        "cheers ${min(odds)} times",
    )
    assert finds("the rules' own fault", "empty-list", ruleset, ["procedure"])


@pytest.mark.parametrize(
    ("instead", "where"),
    [("{require: false, else: Not now.}", "cannot be ended"), ("say: It goes on.", "goes on after it was ended")],
)
def test_a_fight_that_does_not_end_is_found(spoilt, instead, where):
    assert finds("fight", where, spoilt("- remove battle", f"- {instead}"), length=10)


def test_a_fight_that_keeps_its_fighters_is_found(spoilt):
    ruleset = spoilt("then: fighter.fight = none", "then: fighter.fight = new fight()")
    assert finds("fight", "cannot fight again", ruleset, ["end_fights"], length=20)


def refusing(request):
    raise refusal("not now")


def doing_nothing(*_):
    return None


@pytest.mark.parametrize(
    ("owner", "name", "faulty", "where"),
    [
        (actions, "_why_wait", lambda view, owner: "it is not your turn", "players still wait"),
        (actions, "_why_wait", doing_nothing, "acts out of turn"),
        (tracker, "_turn", lambda view, fight: "" if fight.is_over else fight.keys.turn, "another's turn"),
    ],
    ids=["waiting for ever", "not waiting", "taking any turn"],
)
def test_players_who_act_at_the_wrong_time_are_found(monkeypatch, owner, name, faulty, where):
    monkeypatch.setattr(owner, name, faulty)
    assert finds("fight", where, favouring=["out_of_turn"], length=25)


@pytest.mark.parametrize(
    ("request_name", "faulty", "move", "kind", "where"),
    [
        ("fog", refusing, "fog", "offered move refused", "fog"),
        ("fog", doing_nothing, "fog", "secret", "cells are not hidden"),
        ("hide", doing_nothing, "hide", "secret", "not hidden or revealed"),
        ("talk", doing_nothing, "talk", "talk", "does not reach"),
        ("note", doing_nothing, "note", "history", "note is not kept"),
        ("note", doing_nothing, "note", "seats", "another's sheet"),
        ("back", doing_nothing, "fight", "history", "going back"),
        ("retake", doing_nothing, "real_dice", "history", "not asked for"),
        ("cancel", doing_nothing, "action", "endless question", "cannot be cancelled"),
    ],
)
def test_a_request_that_does_not_do_its_work_is_found(monkeypatch, request_name, faulty, move, kind, where):
    monkeypatch.setitem(
        seats.FOR_EVERYONE if request_name in seats.FOR_EVERYONE else seats.FOR_REFEREE, request_name, faulty
    )
    monkeypatch.setattr(Robot, "_weight", only("strike"))
    monkeypatch.setattr(questions, "_BACKS", 0.5)
    monkeypatch.setattr(questions, "_CANCELS", 0.5 if request_name == "cancel" else 0)
    assert finds(kind, where, favouring=[move])


def test_a_forecast_is_followed_and_one_that_a_player_can_follow_is_found(monkeypatch):
    monkeypatch.setitem(seats.FOR_EVERYONE, "follow_forecast", seats.FOR_REFEREE["follow_forecast"])
    assert finds("secret", "served a forecast", favouring=["forecast"])


def test_dice_that_nobody_wanted_to_throw_are_found(monkeypatch):
    monkeypatch.setattr(session, "hands", lambda journal: [None])
    assert finds("real dice", "did not want", favouring=["action"])


def test_a_character_that_its_player_does_not_get_is_found(monkeypatch):
    monkeypatch.setattr(Journal, "seat", doing_nothing)
    assert finds("seats", "does not get the character", favouring=["own_character"])


def test_a_guest_who_takes_a_players_name_is_found(monkeypatch):
    monkeypatch.setattr(players, "_folded", lambda name: name)
    assert finds("seats", "another's name", favouring=["join"])


def test_a_crash_in_drawing_the_page_is_found(monkeypatch):
    monkeypatch.setattr(sheets, "_holding", lambda view, ref: None + 1)
    assert finds("internal error", "TypeError")


def test_an_undo_that_leaves_something_behind_is_found(monkeypatch):
    change = Journal._change

    def keeping_the_counts(journal, records):
        is_first = journal.done() == 1 and None in records.values()
        change(journal, {key: text for key, text in records.items() if not (is_first and key == "counts")})

    monkeypatch.setattr(Journal, "_change", keeping_the_counts)
    assert finds("history", "undoing everything does not give the start", length=10)


@pytest.mark.parametrize(
    ("record", "move"),
    [("note", "note"), ("map", "paint"), ("fog", "fog"), ("picture", "underlay"), ("hidden", "hide")],
)
def test_what_the_referee_prepared_and_undo_leaves_is_found(monkeypatch, record, move):
    change = Journal._change

    def keeping_it(journal, records):
        change(journal, {key: text for key, text in records.items() if text or not key.startswith(f"{record} ")})

    monkeypatch.setattr(Journal, "_change", keeping_it)
    assert finds("history", "undo", favouring=[move], length=15)


def test_a_game_that_reopens_as_another_is_found(monkeypatch):
    opening = Campaign.open

    def open_later(path):
        campaign = opening(path)
        if campaign.position[0] and not campaign.question:
            campaign.do("wait 1 minute")
        return campaign

    monkeypatch.setattr(Campaign, "open", open_later)
    assert finds("history", "reopening", length=10)


@pytest.mark.parametrize(
    ("owner", "name", "leaky", "where"),
    [
        (PlayerView, "allows", lambda view, about, ref=None: True, "value"),
        (PlayerView, "may_know", lambda view, audience: True, "state"),
        (PlayerView, "is_told", lambda view, seen: True, "text|result"),
        (log, "_masked", lambda view, line: {"kind": line["kind"], "text": line["text"]}, "text"),
    ],
    ids=["fields", "kinds and entries", "lines", "words in a line"],
)
def test_a_secret_that_reaches_a_player_is_found(monkeypatch, owner, name, leaky, where):
    monkeypatch.setattr(owner, name, leaky)
    assert finds("secret", where, favouring=["player", "action", "seat"])


@pytest.mark.parametrize(
    ("owner", "name", "leaky", "move", "where"),
    [
        (hiding, "_made_unseen", lambda draft: set(), "ready_made", "new sheet is not hidden"),
        (PlayerView, "note", lambda view, ref: view.state.notes.get(view.state.handles[ref], ""), "note", "state note"),
        (
            talk,
            "latest",
            lambda journal, count, voice, latest=talk.latest: latest(journal, count, None),
            "talk",
            "text",
        ),
        (Fog, "blanked", lambda fog, rows: rows, "fog", "hidden cell in rows"),
        (log, "without_places", lambda view, words: words, "fog drag", "hidden cell in text"),
        (PlayerView, "fog", Fog(), "fog aim", "hidden cell in (reach|covers)"),
        (table_map, "_in_sight", pieces_in_the_open, "fog", "hidden cell in cells"),
        (pictures, "blanked", lambda image, *_: image, "fog underlay", "hidden cell in its pixels"),
    ],
    ids=["new sheets", "notes", "talk", "terrain", "cells in words", "aiming", "pieces", "pictures"],
)
def test_what_the_referee_keeps_back_and_a_player_gets_is_found(monkeypatch, owner, name, leaky, move, where):
    monkeypatch.setattr(owner, name, leaky)
    assert finds("secret", where, favouring=move.split())


@pytest.mark.parametrize(
    ("told", "where"),
    [
        (lambda view, ref: view.state.handles[ref], "state told"),
        (lambda view, ref: view.state.rows[ref][view.kind(ref).fields["name"].slot], "state told"),
        (lambda view, ref: view.state.rows[ref][view.kind(ref).fields["luck"].slot], "state told"),
        (lambda view, ref: view.state.rows[ref][view.kind(ref).fields["luck"].slot] % 2, "changing luck shows"),
    ],
    ids=["handle", "name", "figure", "whether a figure is odd"],
)
def test_anything_of_a_hidden_sheet_that_reaches_a_player_is_found(monkeypatch, told, where):
    heading = sheets._heading

    def telling(view, ref):
        hidden = (each for each in sorted(view.state.hidden) if view.kind(each).about.id != "canary_lurker")
        return heading(view, ref) | {"told": [told(view, each) for each in hidden]}

    monkeypatch.setattr(sheets, "_heading", telling)
    assert finds("secret", where, favouring=["ambush"])


def test_a_page_that_only_depends_on_a_secret_is_found(monkeypatch):
    """No canary is in it: it tells whether a secret figure is odd."""
    heading = sheets._heading

    def telling(view, ref):
        field = view.kind(ref).fields.get("lot")
        return heading(view, ref) | {"odd": field and view.state.rows[ref][field.slot] % 2}

    monkeypatch.setattr(sheets, "_heading", telling)
    assert finds("secret", "changing lot shows", favouring=["plant"])


@pytest.mark.parametrize(
    ("code", "summary", "typed", "is_fault"),
    [
        ("refused", "Ada is down.", [], False),
        ("no-row", '"ranks" has no row for 17', [17], False),
        ("no-row", '"ranks" has no row for 17', [1, 7], True),
        ("off-the-map", '(9, 2) is off the map "room"', ["9, 2"], False),
        ("off-the-map", '(9, 2) is off the map "room"', [], True),
        ("empty-list", '"min" was given an empty list', [[]], False),
        ("empty-list", '"min" was given an empty list', [0], True),
        ("bad-index", "this list has no position 3", [3], True),
        ("not-allowed", "that is not on offer to you", [], True),
        ("a-code-of-the-future", "something", [], True),
    ],
)
def test_an_error_is_excused_only_by_what_was_typed(code, summary, typed, is_fault):
    assert blame.is_fault(Problem(code, summary, NOWHERE), typed, is_wild=False) == is_fault


def test_a_finding_is_reported_once_and_its_command_replays_it(spoilt):
    def run(words, hashing):
        environment = os.environ | {"PYTHONHASHSEED": hashing}
        command = [sys.executable, *words]
        return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, check=False)

    ruleset = spoilt("- use(move)", "- use(move)\n          - fighter.health -= [1, 2][1 + 1d9]")
    first = run(["-m", "tests.robot", ruleset, "--seed", "1", "--moves", "50", "--length", "50", "--workers", "1"], "1")
    assert first.returncode == 1, first.stderr
    (found,) = re.findall(
        r"^FOUND in .*, seed 1, game 0, move \d+: the rules' own fault: bad-index .*", first.stdout, re.M
    )
    assert re.search(r"\d+ × .*bad-index", first.stdout) and "never reached" in first.stdout
    again = run(shlex.split(re.search("replay: python (.*)", first.stdout)[1]), "2")
    assert found in again.stdout and again.returncode == 1
    assert re.findall(r"\d+ ×.*", again.stdout) == re.findall(r"\d+ ×.*", first.stdout)
