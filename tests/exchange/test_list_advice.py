"""What a list's warnings say of each cell that was not understood."""

import shlex

import pytest

import rulewright
from helpers.homebrew import write
from rulewright.api.importing import findings_in
from rulewright.cli.entry import main

GAME = """\
format: 1
id: mire
clock: {units: {turn: 1}}
sheets:
  mage: {fields: {life: {type: int, default: 5}}}
catalogs:
  spells:
    held_by: mage
    effects: [hurts, mends, wards]
    fields:
      hurts: {type: dice, default: 0}
      mends: {type: dice, default: 0, name: Healing}
      wards: {type: fire | cold or none, default: none}
      lasts: {type: duration, default: 1 turn}
    summary: ["Hurts ${self.hurts}."]
    defaults:
      actions:
        cast:
          steps:
            - holder.life += roll(self.mends) - roll(self.hurts)
            - say: ${self.wards} for ${self.lasts}
wording:
  lists:
    spells:
      columns:
        effect:
          patterns:
            <clause>; <effect> | <clause> and <effect> | <clause> | <clause> for <lasts>:
          unplayed: Write short effects.
        who: {patterns: {the foe | the target: }}
        suffering: {patterns: {loses <hurts> blood: }}
        clause:
          patterns:
            <hurts> damage | restores <mends> | half damage from <wards> | <who> <suffering>:
            flies ...: {unplayed: Nobody flies.}
        cure: {patterns: {<mends>: }}
        luck: {unplayed: There is no luck.}
        hurts:
          patterns:
            + <hurts>: {unplayed: A bonus to what?}
            <hurts> and ...: {unplayed: Only the start is played.}
        mends: {patterns: {+ <mends>: 2 * <mends>}}
"""
NEAR = "; the nearest that the rules know is "
SAID = {
    "2d6 damage and the ground freezes": '"the ground freezes" was not understood',
    "Takes only half the damage from cold": (
        f'"Takes only half the damage from cold" was not understood{NEAR}"half damage from cold"'
    ),
    "Restore about 3": f'"Restore about 3" was not understood{NEAR}"restores 3"',
    "Loses much blood": f'"Loses much blood" was not understood{NEAR}"the foe loses 2d6 blood"',
    "You lose 2 blood": '"You lose 2 blood" was not understood',
    "Half the damage": '"Half the damage" was not understood',
    "Restore 3 when dawn breaks red": '"Restore 3 when dawn breaks red" was not understood',
    "Loudly restores 2 at dawn": '"Loudly" and "at dawn" were not understood',
    "restores 1; restores 2": '"restores 1" and "restores 2" are each understood, but not together',
    "word " * 50: '"' + "word " * 11 + 'wo..."',
}


@pytest.fixture(autouse=True)
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("mire.yaml", GAME)


def checked(rows):
    return findings_in(write("spells.csv", rows), "mire.yaml", None)


def test_each_entry_is_named_with_the_words_that_were_not_understood():
    (problem,) = checked("Name,Effect\n" + "".join(f"Spell {n},{cell}\n" for n, cell in enumerate(SAID)))
    first, *rows = problem.as_json()["message"].split("\n")
    assert first == 'this "Effect" is not played, and is only kept as a note (10 times); Write short effects.'
    assert rows == [f"line {n + 2}, Spell {n}: {said}" for n, said in enumerate(SAID.values())]
    assert f"      = {rows[0]}\n" in str(problem)


@pytest.mark.parametrize(("count", "shown"), [(30, 30), (31, 10)])
def test_beyond_thirty_only_the_first_are_named(count, shown):
    (problem,) = checked("Name,Effect\n" + "".join(f"Spell {n},glows {n}\n" for n in range(count)))
    rows = [f'line {n + 2}, Spell {n}: "glows {n}" was not understood' for n in range(shown)]
    assert list(map(str, problem.cases)) == rows + ([f"and {count - shown} more"] if count > shown else [])


def test_what_the_game_knows_and_cannot_play_keeps_its_own_reason():
    assert [problem.message for problem in checked("Name,Effect,Luck\nSoar,1d4 damage; flies high,lots")] == [
        'this "Effect" is not played in full, and is kept as a note; Nobody flies.',
        'this "Luck" is not played, and is only kept as a note; There is no luck.',
    ]


def test_many_reasons_in_one_column_are_never_told_as_one():
    reasons = "".join(f"            odd{'x' * n}: {{unplayed: Reason {n}.}}\n" for n in range(25))
    write("mire.yaml", GAME.replace("            flies ...", reasons + "            flies ..."))
    found = checked("Name,Effect\n" + "".join(f"Spell {n},odd{'x' * n}\n" for n in range(25)))
    assert [problem.hint for problem in found] == [f"Reason {n}." for n in range(25)]


def test_a_pattern_sees_the_plus_of_a_plain_value_but_cannot_change_it():
    rows = "Name,Hurts,Mends\nWhet,+1d6,+3\nCut,1d6,3"
    (problem,) = checked(rows)
    assert (problem.line, problem.hint) == (2, "A bonus to what?")
    rules = rulewright.load("mire.yaml", packs=["spells.csv"])
    assert rules.run("[spells.whet.hurts, spells.whet.mends]").result == ["1d6", "3"]


def test_a_cell_that_is_read_only_at_its_start_says_what_was_passed_over():
    (problem,) = checked("Name,Hurts\nCut,1d6 and much bleeding")
    assert list(map(str, problem.cases)) == ['line 2, Cut: "much bleeding" was not understood']


def test_a_cell_that_is_too_long_to_work_out_is_a_note_where_prose_would_be():
    (problem,) = checked("Name,Effect\nSaga," + " and ".join(["restores 1"] * 20))
    assert (problem.severity, problem.hint) == ("warning", "Write short effects.")


def test_two_headings_for_one_thing():
    (problem,) = checked("Name,Cure,Mends\nBalm,12,10")
    assert problem.message == (
        '"Cure" and "Mends" both set one thing (Healing), but this makes it "12" and the other "10"; '
        '"10" is used, and this is kept as a note; make them agree, or take one out'
    )


def test_cells_that_differ_only_in_spelling_agree():
    assert checked("Name,Effect,Lasts,Mends\nBalm,restores 1d6 for 3 turns,3 turns,+1d6") == []


def test_the_last_lines_name_what_does_not_play_and_give_a_command_that_works(capsys):
    write(
        "my spells.csv", "Name,Effect,Uses,Luck\nJab,+1d4 damage,1 every 4 turns,lots\nGlow,,,\nHum,,,\nCut,2 damage,,"
    )
    assert main(["check", "my spells.csv", "--ruleset", "mire.yaml"]) == 0
    part, text, advice = capsys.readouterr().out.splitlines()[-3:]
    assert (part, text) == ("  In part: Jab", "  Only described: Glow, Hum")
    assert main(shlex.split(advice.partition(": rulewright ")[2])) == 0
    assert "Hurts 1d4. Uses: 1 per 4 turns." in capsys.readouterr().out


@pytest.mark.parametrize(("cell", "is_said"), [("glows", True), ("1d4 damage", False)])
def test_check_says_what_to_do_with_a_cell_that_no_column_can_play(capsys, cell, is_said):
    main(["check", str(write("spells.csv", f"Name,Effect\nGleam,{cell}")), "--ruleset", "mire.yaml"])
    assert ("for the referee to" in capsys.readouterr().out) == is_said
