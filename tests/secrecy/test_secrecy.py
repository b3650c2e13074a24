"""What players read of a step is decided by the sheets and dice that it really used."""

from random import Random

import pytest

import rulewright
from helpers.paths import TESTS
from rulewright import Campaign
from rulewright.campaign.player_view import Viewer
from rulewright.dice.sources import Given, Seeded
from rulewright.ir.lowering import START
from rulewright.secrecy.program import InstrumentedGame, call
from rulewright.secrecy.taint_machine import TaintMachine
from rulewright.table.seats import SharedTable

ANN, BOB, GUEST = Viewer("Ann", ("being_1",)), Viewer("Bob", ("being_2",)), Viewer("Guest", ())
RULES = """
format: 1
id: hush
options:
  edge: {default: 5150, secret: true}
types:
  loot:
    fields: {gold: int, curse: {type: int, secret: true}}
sheets:
  being:
    fields:
      name: text
      life: {type: int, default: 20, min: 0}
      might: {type: int, default: 2}
      luck: {type: int, default: 3, secret: owner}
      crush: {type: being or none, default: none, secret: true}
  monster:
    extends: being
    fields:
      might: {type: int, secret: true}
      life: {type: int, default: 20, secret: true}
    actions:
      roar:
        requires: must_be_strong(self)
        steps: return 1
  ghost: {extends: being, secret: true}
catalogs:
  marks:
    held_by: being
    fields:
      weight: {type: int, default: 1, secret: true}
    entries:
      hex: {secret: true, weight: 9}
      scar: {weight: 8}
events:
  blow:
    fields: {amount: int, guard: int}
tables:
  scar:
    params: {who: being, depth: {type: int, default: 4, secret: true}}
    across: [5 or less, 6+]
    rows:
      1: {value: [Limp, Shakes], steps: {say: "${who.name} is scarred, ${depth} deep."}}
  omen:
    secret: true
    columns: {name: text}
    rows: [{name: Crow, steps: {say: A crow lands.}}]
  fury:
    gives: int
    rows: {5 or less: 1d4, 6+: 1d12}
procedures:
  must_be_strong:
    params: {who: being}
    steps:
      - {require: who.might > 5, else: "${who.might} is too little."}
  rank:
    params: {who: being}
    steps:
      - {require: who.name != "", else: It has no name.}
      - {if: who.might > 50, then: return 2}
      - return 1
  hit:
    params: {who: being, target: being}
    steps:
      - let amount = 1d6 + who.might
      - let deed = "${who.name} deals ${amount}"
      - say: ${deed}, leaving ${target.luck} luck.
      - target.life -= amount
  test:
    steps:
      - let hero = every(being)[0]
      - let foe = every(monster)[0]
STEPS
"""


def read(tmp_path, steps, step="test()", might=7, dice=None, viewers=(ANN,), **how):
    """Each viewer's story of the step."""
    indented = "".join(f"      {line}\n" for line in steps.strip().splitlines())
    (tmp_path / "hush.yaml").write_text(RULES.replace("STEPS", indented))
    with Campaign.new(tmp_path / f"game-{might}", tmp_path / "hush.yaml") as campaign:
        for made in ('being(name="Ann")', 'being(name="Bob")', f'monster(name="Ogre", might={might})'):
            campaign.do(f"new {made}")
        campaign.do('being_1.crush = new ghost(name="Shade")')
        campaign.do(step, dice=dice, **how)
        states = [SharedTable(campaign).serve(viewer, "state", {}) for viewer in viewers]
    stories = [(state["question"] or [{"story": []}, *state["log"]][-1])["story"] for state in states]
    return [[line["text"] for line in story] for story in stories]


def said(tmp_path, steps, **how):
    return read(tmp_path, f"{steps.strip()}\n- hero.life += 1", **how)[0]


def test_one_rule_is_open_on_one_sheet_and_secret_on_another(tmp_path):
    ann, bob = read(tmp_path, "", "hit(being_2, being_1)", dice=[4], viewers=(ANN, BOB))
    assert ann == ["1d6: 4", "Bob deals 6, leaving 3 luck."]
    assert bob == ["1d6: 4", "Bob deals 6, leaving ? luck."]


def test_a_secret_sheet_is_masked_where_it_is_put_in_words_whole(tmp_path):
    assert said(tmp_path, "- say: ${hero} feels ${every(ghost)[0]} pass.") == ["Ann feels ? pass."]


def test_a_rows_steps_are_heard_unless_the_table_or_a_key_is_secret(tmp_path):
    steps = """
- let open = scar(1, 2, who=hero)
- let hidden = scar(1, foe.might, who=hero)
- let found = omen(name="Crow")
- say: ${open}, ${hidden}, ${found.name}.
"""
    assert said(tmp_path, steps) == ["Ann is scarred, ? deep.", "Limp, ?, ?."]


def test_a_printed_sheet_has_nothing_that_is_worked_out_from_a_secret(tmp_path):
    (tmp_path / "paper.yaml").write_text(
        """
format: 1
id: paper
sheets:
  being:
    fields:
      doom: {type: int, default: 7001, secret: true}
      luck: {type: int, default: 7002, secret: owner}
      friend: {type: being or none, default: none}
      might: {type: int, default: 7003}
    derived:
      dread: doom * 2
      charm: luck * 2
      envy: 0 if friend == none else friend.luck * 3
catalogs:
  marks:
    held_by: being
    entries:
      hex: {secret: true, modifies: [{field: might, add: 1000}]}
"""
    )
    with Campaign.new(tmp_path / "game", tmp_path / "paper.yaml") as campaign:
        campaign.do("new being(friend=new being())")
        campaign.do("grant marks.hex to being_1")
        page = campaign.printable()
    assert [n for n in (7001, 7002, 7003, 8003, 14002, 14004, 21006) if str(n) in page] == [7002, 7003, 14004]


def test_a_blow_is_read_off_its_victims_sheet_and_then_its_dice_are_not_shown(tmp_path):
    assert read(tmp_path, "", "hit(monster_1, being_1)", dice=[4]) == [["Ogre deals 11, leaving 3 luck."]]


def test_a_blow_that_a_limit_cuts_short_stays_secret(tmp_path):
    one, other = (read(tmp_path, "", "hit(monster_1, being_1)", might, [4]) for might in (50, 60))
    assert one == other == [["1d6: 4", "Ogre deals ?, leaving 3 luck."]]


def test_a_blow_to_a_secret_is_no_secret(tmp_path):
    assert read(tmp_path, "", "hit(being_1, monster_1)", dice=[4]) == [["1d6: 4", "Ann deals 6, leaving ? luck."]]


@pytest.mark.parametrize(
    "figure",
    [
        "foe.might * 2",
        "1 if foe.might > 5 else 2",
        "[1, 2, 3, 4, 5, 6, 7, 8][foe.might]",
        "len(x for x in every(monster) if x.might > 5)",
        "any(x.might > 5 for x in every(monster))",
        "max(x.might for x in every(monster))",
        "sorted(n for n in 1..9 by abs(n - foe.might))[0]",
        "loot(gold=hero.might, curse=2).curse",
        "loot(gold=1, curse=2)",
        "rank(foe)",
        "options.edge",
        "hero.crush",
        "every(ghost)[0].name",
        "len(every(being))",
        "hero.has(marks.hex)",
        "marks.scar.weight",
        "fury(foe.might)",
        "(foe.might)d1",
        "pick(1..foe.might)",
        "every(being)[1].luck",
    ],
)
def test_what_is_worked_out_from_a_secret_is_masked(tmp_path, figure):
    assert said(tmp_path, f"- let it = {figure}\n- say: It is ${{it}}.") == ["It is ?."]


@pytest.mark.parametrize("might", [3, 7])
def test_a_name_that_a_secret_might_have_set_is_masked_either_way(tmp_path, might):
    steps = "- let size = 1\n- if: foe.might > 5\n  then: size = 2\n- say: Size ${size}, might ${hero.might}."
    assert said(tmp_path, steps, might=might) == ["Size ?, might 2."]


@pytest.mark.parametrize("might", [3, 7])
def test_a_shared_requirement_gives_no_secret_away(tmp_path, might):
    assert said(tmp_path, "- say: It is ${can_use(foe.roar)}.", might=might) == ["It is ?."]


def test_the_fields_of_an_event_are_followed_apart(tmp_path):
    steps = "- let it = emit blow(amount=hero.might, guard=foe.might)\n- say: ${it.amount} against ${it.guard}."
    assert said(tmp_path, steps) == ["2 against ?."]


def test_a_sheet_that_a_secret_chose_is_still_open(tmp_path):
    steps = "- let prey = hero if foe.might > 5 else foe\n- say: ${prey} has ${prey.life}."
    assert said(tmp_path, steps) == ["Ann has 20."]


def test_a_rule_may_say_a_secret_aloud(tmp_path):
    assert said(tmp_path, "- say: It is ${foe.might}.\n  secret: false") == ["It is 7."]


def test_only_the_dice_that_become_a_secret_are_withheld(tmp_path):
    steps = "- let one = 1d6\n- let other = 1d8\n- say: ${one} and ${other}.\n- foe.might = one"
    assert said(tmp_path, steps, dice=[4, 5]) == ["1d8: 5", "? and 5."]


def test_dice_that_may_yet_become_a_secret_wait_for_the_answer(tmp_path):
    steps = "- let one = 1d6\n- say: Got ${one}.\n- ask: keep\n  default: false\n- if: keep\n  then: foe.might = one"
    assert said(tmp_path, steps, dice=[4], attended=True) == ["Got ?."]


def test_a_secret_parameter_and_its_dice_are_not_told(tmp_path):
    (tmp_path / "plot.yaml").write_text(
        "format: 1\nid: plot\nprocedures:\n  plot:\n    params: {depth: {type: int, default: 1d6, secret: true}}\n"
        "    steps:\n      - say: It runs ${depth} deep.\n"
    )
    with Campaign.new(tmp_path / "game", tmp_path / "plot.yaml") as campaign:
        campaign.do("plot()")
        (entry,) = SharedTable(campaign).serve(GUEST, "state", {})["log"]
    assert entry["story"] == [{"kind": "say", "text": "It runs ? deep."}]


def test_in_ringwielder_a_player_reads_their_own_wounds(tmp_path):
    with Campaign.new(tmp_path / "game", "ringwielder") as campaign:
        campaign.do('let mira = new character(name="Mira", ST=14)')
        campaign.do('let ghoul = new monster(name="Ghoul", score=9)')
        campaign.do("hurt(ghoul, mira, ghoul.ST - 4)")
        mira, other = Viewer("Ann", ("character_1",)), Viewer("Bob", ())
        told = [
            SharedTable(campaign).serve(viewer, "state", {})["log"][-1]["story"][0]["text"] for viewer in (mira, other)
        ]
    assert told[0] == "Ghoul hits Mira for 5, leaving 9 ST."
    assert told[1].startswith("Ghoul hits Mira for ?, leaving ?")


def test_in_srd5_a_player_throws_and_sees_their_own_attack(tmp_path):
    with Campaign.new(tmp_path / "game", "srd5") as campaign:
        campaign.do("let hero = roster.brannoc")
        campaign.do("let foe = roster.ogre")
        campaign.do("start_fight([hero], [foe])", dice=[20, 1])
        campaign.do("foe.at = cell(hero.at.x + 1, hero.at.y)")
        names, table = campaign.names(), SharedTable(campaign)
        player = Viewer("Ann", (names["hero"],))
        table.serve(Viewer(), "seat", {"name": "Ann", "sheets": [names["hero"]]})
        table.serve(player, "dice", {"physical": True})
        table.serve(Viewer(), "act", {"name": "play_turn", "arguments": {}})
        for value in ("greatsword: attack", names["foe"]):
            table.serve(player, "answer", {"value": value, "question": campaign.revision})
        for faces in ([15], [3, 4]):
            table.serve(player, "throw", {"faces": faces, "question": campaign.revision})
        story = table.serve(player, "state", {})["question"]["story"]
    assert [line["text"] for line in story if line["kind"] == "throw"] == ["1d20: 15", "2d6: [3, 4] = 7"]


HALL = """
format: 1
id: hall
grid: {shape: square}
maps:
  hall: {gives: open | wall, rows: ["..#"], legend: {".": open, "#": wall}}
sheets:
  being: {fields: {at: cell}}
  ghost: {extends: being, secret: true}
procedures:
  show_map:
    by: players
    steps:
      - map: maps.hall
        text: ${"B" if any(x.at == here for x in every(being)) else ""}
"""


def test_every_player_can_have_the_map_drawn_without_its_secret_sheets(tmp_path):
    (tmp_path / "hall.yaml").write_text(HALL)
    with Campaign.new(tmp_path / "game", tmp_path / "hall.yaml") as campaign:
        campaign.do("new being(at=cell(0, 0))")
        campaign.do("new ghost(at=cell(1, 0))")
        order = {"name": "show_map", "arguments": {}}
        drawn = [SharedTable(campaign).serve(viewer, "act", order)["made"] for viewer in (Viewer(), GUEST)]
    assert drawn == ["B B #", "B . #"]


@pytest.mark.parametrize("path", sorted((TESTS / "language").glob("*.yaml")), ids=lambda p: p.stem)
def test_the_languages_examples_hold_with_marks(path):
    rules, games = rulewright.load(path)._rules, {}
    for example in rules.examples:
        game = games.setdefault(repr(example.options), InstrumentedGame(rules, example.options))
        witness = TaintMachine(rules, Given(example.dice or (), Seeded(Random(example.seed or 0))))
        witness.answers, witness.answered, witness.attended, witness.explained = example.answers, 0, False, {}
        for key in (START, example.key):
            call(game.program.function(key), witness)  # a failed `expect` raises
