"""What is checked of lists and packs beyond their shape."""

import pytest

import rulewright
from helpers import transcript
from helpers.homebrew import GAME, found, in_a_folder, write  # noqa: F401
from rulewright.checker.likeness import Likeness


def listed(rows):
    return rulewright.check_list(write("list.csv", f"name,number,requires,based on\n{rows}"), "game.yaml", "powers")


def pack(entries, name="pack", extends="game.yaml", rest=""):
    head = f"format: 1\nid: {name}\nextends: {extends}\ncatalogs:\n  powers:\n    entries:\n"
    return write(f"{name}.yaml", f"{head}      {entries}\n{rest}")


def test_a_number_or_name_that_is_taken():
    problems = listed("Spark,2\nCLAWS,8\nGlow,9\nglow,10")
    assert found(problems) == [("not-unique", 2, 7), ("name-taken", 3, 1), ("name-taken", 5, 1)]
    assert [problem.also.file for problem in problems] == ["game.yaml", "game.yaml", "list.csv"]
    assert found(rulewright.check(pack("talons: {name: claws, number: 8}"))) == [("name-taken", 7, 22)]


def test_a_patch_that_takes_a_later_entrys_number_is_blamed():
    (problem,) = rulewright.check(pack("claws: {patch: true, number: 2}"))
    assert (problem.code, problem.file, problem.also.file) == ("not-unique", "pack.yaml", "game.yaml")


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        ("Claws", "Claw", True),
        ("Stone Skin", "Stoneskin", True),
        ("Stone Skin", "Skin of Stone", True),
        ("Lightning", "Lightening", True),
        ("Telepathy", "Telepahty", True),
        ("Telepathy", "Telapathy", True),
        ("Épée", "Epee", True),
        ("Flight", "Blight", False),
        ("Fire", "Fira", False),
        ("Shield I", "Shield II", False),
        ("Sword +1", "Sword -1", False),
        ("Power 101", "Power 102", False),
        ("Radiation", "Anti-Radiation", False),
    ],
)
def test_names_that_are_alike(one, other, alike):
    likeness = Likeness()
    assert (likeness.add(one, 0), likeness.add(other, 1)) == (None, 0 if alike else None)


def test_only_new_names_are_warned_of():
    write("game.yaml", GAME.replace("name: Stone Skin", "name: Claw"))
    assert rulewright.check("game.yaml") == rulewright.check(pack("stone_skin: {patch: true, weight: 1}")) == []
    assert found(listed("Stoneskin,8\nStone Skins,9")) == [("similar-name", 3, 1)]


@pytest.mark.parametrize(
    ("rows", "problems"),
    [
        ("Spark,8,Glow\nGlow,9,Claws", []),
        ("Spark,8,Gloom", [("missing-prerequisite", 2, 9)]),
        ("Spark,8,holder.has(powers.gloom)", [("unknown-entry", 2, 27)]),
        ("Spark,8,Spark", [("circular-prerequisite", 2, 9)]),
        ("Spark,8,Glow\nGlow,9,Claws and Flare\nFlare,10,Spark", [("circular-prerequisite", 4, 10)]),
        ("Spark,8,Glow\nGlow,9,,Spark", [("circular-prerequisite", 2, 9)]),
        ("Spark,8,Glow\nGlow,9,Spark or Claws", []),
        ("Spark,8,not Glow\nGlow,9,not Spark", []),
    ],
)
def test_prerequisites(rows, problems):
    assert found(listed(rows)) == problems


def test_a_long_circle():
    rows = "\n".join(f"Rank {n},{n + 8},Rank {(n + 1) % 500}" for n in range(500))
    assert [problem.code for problem in listed(rows)] == ["circular-prerequisite"]


@pytest.mark.parametrize(
    "use",
    [
        "  bite: {steps: return powers.claws}",
        "roster: {ann: {sheet: hero, powers: [claws]}}",
        "tables: {gifts: {gives: powers, rows: {1: claws}}}",
    ],
)
def test_a_removed_entry_that_is_still_used(use):
    write("game.yaml", GAME + use)
    (problem,) = rulewright.check(pack("claws: {remove: true}"))
    assert (problem.code, problem.file, problem.line, problem.also.file) == ("still-used", "pack.yaml", 7, "game.yaml")


@pytest.mark.parametrize(
    "table",
    [
        "{roll: 1d2, gives: powers, rows: {1: claws, 2: powers.stone_skin}}",
        "{roll: 1d2, columns: {gift: powers}, rows: {1: [claws], 2: {gift: stone_skin}}}",
    ],
)
def test_an_entry_left_out_of_its_table(table):
    write("game.yaml", GAME + f"tables: {{gifts: {table}}}")
    assert found(listed("Spark,8")) == [("never-rolled", 2, 1)]
    rolled = (
        "tables: {gifts: {patch: true, roll: 1d3, rows: {3: " + ("spark" if "gives" in table else "[spark]") + "}}}"
    )
    assert rulewright.check(pack("spark: {number: 8}", rest=rolled)) == []


def test_a_table_of_a_few_entries_is_not_the_catalogs():
    write("game.yaml", GAME + "tables: {gifts: {roll: 1d2, gives: powers, rows: {1-2: claws}}}")
    assert listed("Spark,8") == []


def test_a_catalog_that_is_rolled_by_number():
    write("game.yaml", GAME + "  gift: {steps: return powers(number=1d2)}")
    assert found(listed("Spark,3")) == [("never-rolled", 2, 1)]
    assert found(rulewright.check(pack("claws: {remove: true}"))) == [("still-used", 7, 7)]


def test_two_packs_that_patch_one_thing():
    one, two = (pack("claws: {patch: true, weight: 2}", name) for name in ("one", "two"))
    (problem,) = rulewright.check("game.yaml", [one, two])
    assert (problem.code, problem.severity, problem.file, problem.also.file) == ("changed-twice", "warning", two, one)
    assert rulewright.check("game.yaml", [one, pack("stone_skin: {patch: true, weight: 2}", "other")]) == []
    assert rulewright.check(pack("claws: {patch: true, weight: 3}", "upper", extends=one)) == []


def test_strict_fails_on_a_games_own_warning():
    write("powers.csv", "name,number,weight\nAnvil,8,5000")
    command = "rulewright check powers.csv --ruleset game.yaml"
    printed = transcript.execute(command)
    assert printed.startswith("powers.csv:2:1: warning[catalog-check]: Anvil is too heavy.")
    assert (
        "1 warning\n1 entry: 0 play in full, 0 in part, and 1 is only described\n  Only described: Anvil\n" in printed
    )
    assert transcript.execute(f"{command} --strict") == f"{printed}[exit 1]\n"
