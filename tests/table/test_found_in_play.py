"""What random play at the table has come upon."""

import json

import pytest

from rulewright import Campaign, Error
from rulewright.campaign.player_view import Viewer
from rulewright.table.seats import SharedTable

LAIR = """
format: 1
id: lair
title: Lair
maps:
  cave: {rows: "...", legend: {".": floor}}
sheets:
  hero:
    fields:
      name: {type: text, default: Ann}
      wits: {type: int, default: 7, secret: true}
      at: {type: cell, default: "cell(0, 0)"}
      lair: {type: cell, default: "cell(2, 0)"}
    actions:
      rest:
        requires: [{if: false, else: "Not with ${lair} so near."}]
        steps: return 1
      shout:
        steps:
          - self.wits += 1
          - for: each
            in: every(hero)
            do:
              - say: ${each.name} has ${each.wits} wits.
                secret: false
      count:
        steps:
          - self.wits += 1
          - {say: "Here: ${(each.name for each in every(hero))}.", secret: false}
          - {say: "Again: ${every(hero)}.", secret: false}
          - {say: "Wits: ${sum(each.wits for each in every(hero))}.", secret: false}
          - {say: "Mine: ${wits}.", secret: false}
      guess:
        params:
          pick: {type: int, from: "[1, 2]", text: "How far is ${lair}?", detail: "${it} to ${lair}"}
        steps:
          - {ask: again, from: "[1, 2]", text: "Once more?", detail: "${it} to ${lair}", by: self}
          - require: again == 2
            else: It is further to ${lair}.
          - return "It is at ${lair}."
"""


def test_no_words_of_a_form_question_or_result_name_a_hidden_cell(tmp_path):
    (tmp_path / "lair.yaml").write_text(LAIR)
    with Campaign.new(tmp_path / "game", tmp_path / "lair.yaml") as campaign:
        campaign.do("new hero()")
        table, ann, guess = SharedTable(campaign), Viewer("Ann", ("hero_1",)), {"of": "hero_1", "name": "guess"}
        table.serve(Viewer(), "fog", {"rows": ["001"]})
        (pick,) = table.serve(ann, "form", guess)["params"]
        assert (pick["text"], pick["type"]["choices"][0]["detail"]) == ("How far is ??", "1 to ?")
        table.serve(ann, "act", guess | {"arguments": {}})
        sent = []
        for value in ("#1", "#2"):
            table.serve(ann, "answer", {"question": table.serve(ann, "state", {})["question"]["id"], "value": value})
            sent.append(json.dumps(table.serve(ann, "state", {})))
        assert all(words in sent[0] for words in ("Not with ? so near.", "It is further to ?.", "2 to ?"))
        assert "It is at ?." in sent[1]
        assert "(2, 0)" not in "".join(sent)


def test_what_is_said_aloud_does_not_tell_of_a_hidden_sheet(tmp_path):
    (tmp_path / "lair.yaml").write_text(LAIR)
    with Campaign.new(tmp_path / "game", tmp_path / "lair.yaml") as campaign:
        campaign.do('[new hero(), new hero(name="Lurker")]')
        table, ann = SharedTable(campaign), Viewer("Ann", ("hero_1",))
        table.serve(Viewer(), "hide", {"of": ["hero_2"], "hidden": True})
        table.serve(ann, "act", {"of": "hero_1", "name": "shout", "arguments": {}})
        story = table.serve(ann, "state", {})["log"][-1]["story"]
        assert [line["text"] for line in story if line["kind"] == "say"] == ["Ann has 8 wits."]


def test_what_is_said_aloud_does_not_tell_of_several_hidden_sheets_at_once(tmp_path):
    (tmp_path / "lair.yaml").write_text(LAIR)
    with Campaign.new(tmp_path / "game", tmp_path / "lair.yaml") as campaign:
        campaign.do('[new hero(), new hero(name="Lurker"), new hero(name="Skulker")]')
        table, ann = SharedTable(campaign), Viewer("Ann", ("hero_1",))
        table.serve(Viewer(), "hide", {"of": ["hero_2", "hero_3"], "hidden": True})
        table.serve(ann, "act", {"of": "hero_1", "name": "count", "arguments": {}})
        story = table.serve(ann, "state", {})["log"][-1]["story"]
        assert [line["text"] for line in story if line["kind"] == "say"] == ["Mine: 8."]


def test_an_srd5_fight_with_nobody_left_in_it_is_over(tmp_path):
    with Campaign.new(tmp_path / "game", "srd5") as campaign:
        campaign.do("world.fighting = true")
        table = SharedTable(campaign)
        assert [(fight["order"], fight["over"]) for fight in table.serve(Viewer(), "state", {})["fights"]] == [
            ([], True)
        ]
        table.serve(Viewer(), "end", {"fight": "world"})
        assert table.serve(Viewer(), "state", {})["fights"] == []


SKIRMISH = """
format: 1
id: skirmish
title: Skirmish
sheets:
  fighter:
    fields:
      name: text
      side: {type: text, default: ours}
      health: {type: int, default: 5, min: 0, max: 5}
    display:
      bars: {Health: {value: health, max: 5}}
      side: side
    actions:
      hit: {tags: [fight], steps: self.health -= 1}
      fly: {tags: [fight], requires: [{if: health > 9, else: Too weak to fly.}], steps: self.health -= 1}
  trap:
    fields: {name: {type: text, default: Pit}}
  bout:
    fields: {order: list of fighter}
    fight: {order: order, acting: "order[0]", over: false, turn: take_turn}
procedures:
  take_turn:
    params: {scene: bout}
    steps:
      - {ask: deed, from: "actions(scene.order[0], fight)", by: "scene.order[0]"}
      - use(deed)
  furnish: {steps: new trap(name="Table")}
  heal_all:
    params: {party: list of fighter}
    steps:
      - for: each
        in: party
        do: each.health = 5
"""


@pytest.fixture
def skirmish(tmp_path):
    """Ann plays fighter_1. Her friend is fighter_2, and her foe fighter_3."""
    (tmp_path / "skirmish.yaml").write_text(SKIRMISH)
    with Campaign.new(tmp_path / "game", tmp_path / "skirmish.yaml") as campaign:
        campaign.do('[new fighter(name="Ada"), new fighter(name="Bo"), new fighter(name="Orc", side="theirs")]')
        table = SharedTable(campaign)
        table.serve(Viewer(), "seat", {"name": "Ann", "sheets": ["fighter_1"]})
        yield table, Viewer("Ann", ("fighter_1",))


def test_a_trap_that_is_added_by_hand_starts_hidden_but_scenery_does_not(skirmish):
    table, ann = skirmish
    table.serve(Viewer(), "make", {"id": "trap", "values": {}})
    table.serve(Viewer(), "act", {"name": "furnish", "of": None, "arguments": {}})
    assert [sheet["name"] for sheet in table.serve(ann, "state", {})["sheets"]] == ["Ada", "Bo", "Orc", "Table"]


def test_a_player_reads_the_sheet_of_a_friend_but_not_of_a_foe(skirmish):
    table, ann = skirmish
    friend, foe = (table.serve(ann, "state", {"sheet": handle})["sheet"] for handle in ("fighter_2", "fighter_3"))
    assert friend["sections"] and (foe["name"], foe["sections"]) == ("Orc", [])
    assert table.serve(Viewer(), "state", {"sheet": "fighter_3"})["sheet"]["sections"]


def test_on_a_players_turn_a_barred_action_gives_its_own_reason(skirmish):
    table, ann = skirmish
    table.campaign.do("new bout(order=[fighter_1, fighter_3])")
    hit, fly = table.serve(ann, "state", {})["sheet"]["offers"]
    assert hit["in_turn"] and (fly["in_turn"], fly["unavailable"]) == (False, "Too weak to fly.")


def test_a_press_that_comes_to_nothing_says_so(skirmish):
    table, _ = skirmish
    receipts = [
        table.serve(Viewer(), "act", {"name": "heal_all", "of": None, "arguments": {"party": []}}),
        table.serve(Viewer(), "adjust", {"of": "fighter_1", "bar": "Health", "change": 3}),
    ]
    assert [receipt["made"] for receipt in receipts] == ["nothing has changed"] * 2


def test_a_step_with_a_hidden_sheet_about_passes_over_the_gap_that_a_removed_one_left(tmp_path):
    (tmp_path / "lair.yaml").write_text(LAIR + "  band:\n    fields: {members: {type: list of hero, default: []}}\n")
    with Campaign.new(tmp_path / "game", tmp_path / "lair.yaml") as campaign:
        campaign.do('[new hero(), new hero(), new hero(name="Lurker")]')
        campaign.do("remove hero_2")
        table, ann = SharedTable(campaign), Viewer("Ann", ("hero_1",))
        table.serve(Viewer(), "hide", {"of": ["hero_3"], "hidden": True})
        table.serve(ann, "act", {"of": "hero_1", "name": "shout", "arguments": {}})
        assert campaign.do("hero_1.wits").result == 8


def test_a_question_of_yes_or_no_offers_only_what_its_list_has(tmp_path):
    ask = '{ask: sure, text: "Sure?", from: "[false]", detail: Not today.}'
    (tmp_path / "no.yaml").write_text(f"format: 1\nid: no\nprocedures:\n  dare: {{steps: [{ask}, return 1d6]}}\n")
    with Campaign.new(tmp_path / "game", tmp_path / "no.yaml") as campaign:
        table = SharedTable(campaign)
        table.serve(Viewer(), "act", {"name": "dare", "of": None, "arguments": {}})
        question = table.serve(Viewer(), "state", {})["question"]
        (choice,) = question["type"]["choices"]
        assert (choice["label"], choice["detail"]) == ("no", "Not today.")
        table.serve(Viewer(), "answer", {"question": question["id"], "value": choice["value"]})
        assert campaign.question is None


def test_a_map_that_is_saved_during_a_question_is_refused_in_plain_words(skirmish):
    table, _ = skirmish
    table.campaign.do("new bout(order=[fighter_1, fighter_3])")
    table.serve(Viewer(), "turn", {"fight": "bout_1"})
    with pytest.raises(Error, match="Ann is being asked something"):
        table.serve(Viewer(), "paint", {"id": None, "name": "Cave", "rows": ["."], "heights": ["0"]})


def test_a_hidden_cell_is_no_longer_a_players_own_once_their_sheet_there_is_removed(tmp_path):
    (tmp_path / "lair.yaml").write_text(LAIR)
    with Campaign.new(tmp_path / "game", tmp_path / "lair.yaml") as campaign:
        campaign.do("let gone = [new hero(), new hero(at=cell(2, 0))][1]")
        table, ann = SharedTable(campaign), Viewer("Ann", ("hero_1", "hero_2"))
        table.serve(Viewer(), "fog", {"rows": ["001"]})
        assert "(2, 0)" in json.dumps(table.serve(ann, "state", {"sheet": "hero_1"})["sheet"]["sections"])
        campaign.do("remove gone")
        assert "(2, 0)" not in json.dumps(table.serve(ann, "state", {"sheet": "hero_1"}))


def test_the_dinky_demo_goes_to_its_own_cave_whatever_map_was_painted(tmp_path):
    with Campaign.new(tmp_path / "game", "dinky-dungeons") as campaign:
        cells = {"id": None, "name": "Cells", "rows": [".#.#."], "heights": ["00000"]}
        SharedTable(campaign).serve(Viewer(), "paint", cells)
        campaign.do("demo()", seed=1)
        assert campaign.do("world.dungeon == maps.cave").result


WELL = """
format: 1
id: well
sheets:
  hero:
    actions:
      haul:
        params:
          buckets: {type: int, default: 1, requires: [{if: buckets > 0, else: "${buckets} is too few."}]}
          slowly: {type: bool, default: false}
        steps: return buckets
      brace: {when: using, if: event.action.id == "haul", steps: return}
"""


def test_a_parameter_is_refused_before_a_later_question_or_a_reaction(tmp_path):
    (tmp_path / "well.yaml").write_text(WELL)
    with Campaign.new(tmp_path / "game", tmp_path / "well.yaml") as campaign:
        campaign.do("new hero()")
        with pytest.raises(Error, match="0 is too few"):
            campaign.do("hero_1.haul(0)", attended=True)
        assert campaign.question is None
        campaign.do("use(hero_1.haul)", attended=True)
        campaign.answer("-2")
        assert campaign.question["text"] == "haul: buckets?" and "-2 is too few" in campaign.question["refusal"]


def test_a_question_does_not_name_a_secret_sheet_to_the_player_who_is_seated_at_it(write, tmp_path):
    rules = write("""
        sheets:
          lurker: {secret: true}
        procedures:
          choose:
            params: {who: lurker}
            steps: {ask: sure, text: "Sure?", by: who, default: true}
        """)
    with Campaign.new(tmp_path / "game.rw", rules) as campaign:
        campaign.do("let it_is = new lurker()")
        campaign.do("choose(it_is)", attended=True)
        state = SharedTable(campaign).serve(Viewer("Ann", ("lurker_1",)), "state", {})
    assert state["question"]["text"] == "Sure?"
    assert "lurker" not in json.dumps(state["question"])
