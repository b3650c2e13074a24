"""A page that is sent only what changed has the whole state all the same, and is told nothing more."""

import json
from contextlib import closing, suppress
from random import Random

import pytest

from helpers.following import afresh, as_sent
from helpers.paths import TESTS
from helpers.tables import Client, serving
from robot.client import Client as RobotClient
from robot.game import play
from rulewright import Campaign, Error
from rulewright.campaign.memo import MOST_JOBS, Memo
from rulewright.table import sheets
from rulewright.web.feed import MOST_FOR_A_LINK, MOST_LINKS, Feed
from rulewright.web.lobby import Lobby, TurnedAway
from rulewright.web.patches import difference, patched

WATCHED = TESTS / "web" / "watched.yaml"


@pytest.fixture
def file(tmp_path):
    with Campaign.new(tmp_path / "game", WATCHED) as campaign:
        campaign.do("len((new hero() for n in 1..5))")
        campaign.do("new crier()")
    return tmp_path / "game"


@pytest.fixture
def lobby(file):
    with closing(Lobby(str(file))) as lobby:
        for number in (1, 2):
            lobby.serve(lobby.token, "seat", {"name": f"Player {number}", "sheets": [f"hero_{number}"]})
        yield lobby


def tokens(lobby):
    return [lobby.token, *(seat["token"] for seat in lobby.serve(lobby.token, "state", {})["players"])]


def test_a_patch_has_only_what_differs():
    ann, bob, cat, dan = ({"handle": name, "life": 1} for name in ("ann", "bob", "cat", "dan"))
    old = {"sheets": [ann, bob, cat, dan], "map": {"rows": ["."], "id": "a"}, "news": None, "lobby": True}
    new = {"sheets": [dan, ann, bob, cat | {"life": 0}], "map": {"rows": ["#"], "id": "a"}, "news": None, "more": None}
    assert difference(old, new) == {
        "parts": {
            "sheets": {"runs": [[3, 4], [0, 2], {"handle": "cat", "life": 0}]},
            "map": {"parts": {"rows": {"to": ["#"]}}, "gone": []},
            "more": {"to": None},
        },
        "gone": ["lobby"],
    }
    assert patched(old, difference(old, new)) == new


def any_move(random, state):
    heroes = [each["handle"] for each in state["sheets"] if each["handle"].startswith("hero")] or ["hero_1"]
    one, other, number = random.choice(heroes), random.choice(heroes), random.randrange(9)
    steps = [
        *(f"{field} = {number}" for field in (f"{one}.life", f"{one}.purse", "world.tide", "world.plot")),
        *(f"grant charms.{charm} to {one} for 2 minutes" for charm in ("vigour", "hunch", "curse")),
        f"{one}.friend = {other}",
        f"{one}.friend = hero_{number % 2 + 1}",
        f'{one}.name = "{random.choice(["Twin", "Twin 2", "Ada"])}"',
        f"{one}.at = maps.yard.cells[{number}]",
        *("new hero()", "new crier()", f"remove {one}", "wait 1 minute"),
    ]
    if (question := state["question"]) and random.random() < 0.6:
        return "answer", {"question": question["id"], "value": True}
    return random.choice(
        [
            *(("do", {"step": step}) for step in steps),
            *[("undo", {})] * 4,
            *[("redo", {})] * 2,
            *[("hide", {"of": [one], "hidden": number < 6})] * 3,
            ("act", {"name": "train", "of": one, "arguments": {}}),
            ("cancel", {}),
            ("note", {"of": one, "text": f"note {number}"}),
            ("talk", {"text": "1d6", "private": number < 4}),
            ("fog", {"rows": ["".join(random.choices("01", k=4)) for _ in range(3)]}),
        ]
    )


@pytest.mark.parametrize("seed", range(3))
def test_patches_give_the_whole_state_after_any_moves(lobby, file, seed):
    """Pages miss some moves, and another program makes some."""
    random, feed, campaign = Random(seed), Feed(lobby), lobby._sitting.campaign
    pages, made = dict.fromkeys(tokens(lobby), (None, None)), set()
    for _ in range(150):
        with afresh(campaign):
            request, values = any_move(random, lobby.serve(lobby.token, "state", {}))
        with suppress(Error):
            if request == "do" and random.random() < 0.1:
                with Campaign.open(file) as other:
                    other.undo()
                    other.do(values["step"])
            else:
                lobby.serve(lobby.token, request, values)
            made.add(request)
        for token, (stamp, old) in pages.items() if random.random() < 0.7 else ():
            query = {"sheet": "hero_2" if random.random() < 0.9 else "hero_3", "last": 4}
            reply = as_sent(feed.changes(token, {"have": stamp, **query}))
            with afresh(campaign):
                whole = as_sent(lobby.serve(token, "state", query))
            assert patched(old, reply["patch"]) == whole
            # It is made of nothing but two states that this seat may have, so it can tell nothing more.
            assert reply == {"version": whole["version"], "stamp": reply["stamp"], "patch": difference(old, whole)}
            pages[token] = reply["stamp"], whole
    assert made >= {"do", "undo", "hide", "note", "talk", "fog"}


@pytest.mark.parametrize("game", ["srd5", "ringwielder", str(TESTS / "robot" / "vault.yaml")])
def test_what_is_kept_and_shared_is_right_throughout_a_robots_game(game, monkeypatch):
    call, pages, wrong = RobotClient.call, {}, []

    def checked(client, who, request, *values):
        reply = call(client, who, request, *values)
        if request == "state":
            with afresh(client.campaign):
                whole = call(client, who, request, *values)
            if patched(pages.get(who), as_sent(difference(pages.get(who), reply))) != whole:
                wrong.append((who, difference(whole, reply)))
            pages[who] = whole
        return reply

    monkeypatch.setattr(RobotClient, "call", checked)
    play(game, seed=2, number=0, length=30)
    assert len(pages) > 1
    assert not wrong


def test_a_move_is_worked_out_only_for_the_sheets_that_read_what_it_changed(lobby, monkeypatch):
    for step in ("hero_4.friend = hero_3", "remove crier_1"):  # a crier reads the players' own sheets
        lobby.serve(lobby.token, "do", {"step": step})
    seats, status, asked = tokens(lobby), sheets.status, []
    for token in seats:
        lobby.serve(token, "state", {})
    monkeypatch.setattr(sheets, "status", lambda view, ref: asked.append(view.state.handles[ref]) or status(view, ref))
    lobby.serve(lobby.token, "do", {"step": 'hero_3.name = "Twin 3"'})
    for token in seats:
        lobby.serve(token, "state", {})
    # Once for the referee and once for all the players. Each player's own is always worked out for them.
    assert sorted(asked) == ["hero_1", "hero_2", "hero_3", "hero_3", "hero_4", "hero_4"]


def test_another_seats_stamp_is_not_known(lobby):
    feed, (referee, player, _) = Feed(lobby), tokens(lobby)
    stamp = feed.changes(referee, {})["stamp"]
    assert feed.changes(player, {"have": stamp})["patch"] == {"to": lobby.serve(player, "state", {})}


def test_a_withdrawn_link_is_sent_nothing(lobby):
    feed, player = Feed(lobby), tokens(lobby)[1]
    stamp = feed.changes(player, {})["stamp"]
    lobby.serve(lobby.token, "unseat", {"name": "Player 1"})
    with pytest.raises(TurnedAway):
        feed.changes(player, {"have": stamp})


def test_memory_is_bounded_however_many_pages_come(lobby):
    feed, memo = Feed(lobby), Memo()
    first = feed.changes(lobby.token, {})["stamp"]
    for last in range(1, MOST_FOR_A_LINK + 1):
        feed.changes(lobby.token, {"last": last})
    assert "to" in feed.changes(lobby.token, {"have": first})["patch"]
    for _ in range(MOST_LINKS + 1):
        lobby.serve(lobby.token, "unseat", {"name": "Player 2"})
        lobby.serve(lobby.token, "seat", {"name": "Player 2", "sheets": ["hero_2"]})
        feed.changes(tokens(lobby)[2], {})
    assert len(feed._sent) == MOST_LINKS
    for job in range(MOST_JOBS + 1):
        memo.results(job, ())
    assert len(memo._jobs) == MOST_JOBS


def test_the_reply_to_a_wait_has_the_move(file):
    with serving(file) as link:
        referee = Client(link)
        first = referee("wait", version=None, have=None)
        assert first["patch"] == {"to": referee("state")}
        referee("do", step="hero_5.life = 1")
        reply = referee("wait", version=first["version"], have=first["stamp"])
        assert patched(first["patch"]["to"], reply["patch"]) == referee("state")
        assert "hero_4" not in json.dumps(reply)
        assert "proper have" in referee("wait", version=None, have=[])["error"]
