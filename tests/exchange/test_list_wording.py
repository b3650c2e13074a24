"""Lists in a book's own words: headings, other words, units, patterns and notes."""

import time

import pytest

import rulewright
from helpers.homebrew import found, write
from helpers.worded import RULES, WORDING, imported, in_the_fen, problems_of  # noqa: F401


def spell(cells):
    """The keys that these cells give to an entry, and the codes of their warnings."""
    row = ",".join(f'"{text}"' for text in cells.values())
    pack, warnings = imported("spells.csv", f"Name,{','.join(cells)}\nSpark,{row}")
    entry = pack["catalogs"]["spells"]["entries"]["spark"]
    return {key: value for key, value in entry.items() if key not in ("name", "number")}, warnings


@pytest.mark.parametrize(
    ("heading", "cell", "keys"),
    [
        ("Level", "3rd", {"level": "3"}),
        ("Level", "CANTRIP.", {"level": "0"}),
        ("Level", "2 + 1", {"level": "2 + 1"}),
        ("Range", "60 ft.", {"reach": "60"}),
        ("Range", "60-foot", {"reach": "60"}),
        ("Range", "15’", {"reach": "15"}),
        ("Range", "2 Miles", {"reach": "10560"}),
        ("Range", "1/2 mile", {"reach": "2640"}),
        ("Range", "24 inches", {"reach": "2"}),
        ("Range", "1,000 feet", {"reach": "1000"}),
        ("Range", "Melee", {"reach": "5"}),
        ("Range", "6 squares", {"reach": "6 * 5"}),
        ("Range", "Self (15-foot Cone)", {"reach": "0", "size": "15", "area": "cone"}),
        ("Duration", "10 min.", {"lasts": "10 minutes"}),
        ("Duration", "up to an hour", {"lasts": "1 hour"}),
        ("Duration", "Concentration up to 10 mins", {"lasts": "10 minutes", "focus": "true"}),
        ("Duration", "Instantaneous", {}),
        ("Chance", "75 %", {"chance": "75"}),
        ("By", "+4", {"by": "4"}),
        ("Change", "fire-2", {"type": "fire", "by": "-2"}),
        ("Damage", "1d8 + 2 Frost damage", {"dice": "1d8 + 2", "type": "cold"}),
        ("Damage", "2d6-1", {"dice": "2d6-1"}),
        ("Damage", "It takes 1d8 + 2 or so", {"dice": "1d8 + 2", "text": "Damage: It takes 1d8 + 2 or so"}),
        ("Area", "Cones", {"area": "cone"}),
        ("Inflicts", "Knocked down and dazzled", {"inflicts": ["prone", "blind"]}),
        ("Inflicts", "Hide and Seek, dazzled, or prone", {"inflicts": ["hide_and_seek", "blind", "prone"]}),
        ("Inflicts", "marks.prone", {"inflicts": ["marks.prone"]}),
        ("Summons", "3 Rats", {"count": "3", "summons": "rat"}),
        ("Uses", "At-will", {"uses": "unlimited"}),
        ("Uses", "3 / fight", {"uses": "3 per fight"}),
        ("Uses", "3x per fight", {"uses": "3 per fight"}),
        ("Uses", "Three times a day", {"uses": "3 per day"}),
        ("Uses", "1/Short Rest", {"uses": "1 per short_rest"}),
        ("Subtitle", "2nd-level Evocation", {"level": "2", "text": "school: Evocation"}),
        ("Schools", "Evocation", {"text": "Schools: Evocation"}),
        ("Legendary", "no", {}),
    ],
)
def test_a_cell_is_read_as_it_is_worded(heading, cell, keys):
    assert spell({heading: cell}) == (keys, [])


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("Range", "5 inches"),
        ("Range", "60 leagues"),
        ("Range", "touchy"),
        ("Range", "1d6 miles"),
        ("Level", "fire"),
        ("Damage", "2d6 acid"),
        ("Summons", "2d6 rats"),
        ("Duration", "1d6 minutes"),
        ("Uses", "Passive"),
        ("Requires", "Wisdom >= 13"),
        ("Inflicts", "prone and sleepy"),
    ],
)
def test_what_does_not_fit_is_refused_at_its_cell(heading, cell):
    (problem,) = problems_of(f"Name,{heading}\nSpark,{cell}")
    assert (problem.severity, problem.line, problem.column) == ("error", 2, 7)
    assert "let " not in problem.hint


@pytest.mark.parametrize("cell", ["ST 13+", "Strength 13", "strength 13 or higher", "Strength >= 13"])
def test_a_requirement_of_a_score(cell):
    game = rulewright.load("fen.yaml", [write("spells.csv", f"Name,Requires\nSpark,{cell}")])
    assert [game.run(f"can_grant(spells.spark, new being(ST={n}))").result for n in (12, 13)] == [False, True]


def test_notes_end_the_text():
    cells = {"School": "Ice", "Desc": "Cold.", "Colour": "${blue}", "Notes": "Rare.", "#Mine": "x"}
    assert spell(cells) == ({"text": "Cold.\n\nRare.\n\nSchool: Ice\nColour: ${blue}"}, ["unknown-column"])
    pack, _ = imported("spells.csv", "Name,Patch,School\nZap,yes,Air")
    assert pack["catalogs"]["spells"]["entries"]["zap"]["text"] == "It zaps.\n\nSchool: Air"


@pytest.mark.parametrize(
    ("heading", "severity"),
    [(slip, "error") for slip in ("Levle", "Damge", "Duraton", "Rnage", "Chanse")]
    + [(word, "warning") for word in ("Rage", "React", "Side", "Casts", "Level 2", "Life", "Action", "Trigger")],
)
def test_only_a_slip_in_a_heading_is_an_error(heading, severity):
    problems = problems_of(f"Name,{heading}\nSpark,-\nEmber,-")
    assert [(one.code, one.severity, one.line) for one in problems] == [("unknown-column", severity, 1)]


def test_an_unplayed_cell_is_a_note_with_one_warning():
    assert spell({"Inflicts": "prone, cursed"}) == (
        {"inflicts": ["prone"], "text": "Inflicts: prone, cursed"},
        ["unplayed"],
    )
    problems = problems_of("Name,Range,Legendary\nSpark,Sight,\nEmber,sight,Roars\nFlare,5,")
    assert found(problems) == [("unplayed", 2, 7), ("unplayed", 3, 13)]
    assert "2 times" in problems[0].summary and problems[0].hint == "The rules need a range in feet."
    assert [entry["plays"] == "full" for entry in problems.entries[:2]] == [False, False]


def test_a_rows_own_cell_beats_a_pattern():
    lasting = {"Duration": "Concentration, up to 1 hour"}
    assert spell(lasting | {"Focus": "yes"}) == ({"lasts": "1 hour", "focus": "true"}, [])
    keys, warnings = spell(lasting | {"Focus": "no"})
    assert (keys["focus"], warnings) == ("false", ["cells-disagree"])


def test_the_earliest_heading_wins():
    assert spell({"Range text": "Touch", "Range": "5"}) == ({"reach": "5"}, [])
    assert spell({"Range text": "Touch", "Range": "0"}) == ({"reach": "0", "text": "Range text: Touch"}, [])


def test_otherwise_fills_what_is_left_empty():
    rows = "Charm,Number,Die Count,Die,Dice\nSpark,,2,D6,\nEmber,20,2,d6,1d4\nFlare,,3,,"
    assert imported("any.csv", rows)[0]["catalogs"]["spells"]["entries"] == {
        "spark": {"name": "Spark", "dice": "2D6", "number": "21"},
        "ember": {"name": "Ember", "number": "20", "dice": "1d4", "text": "Die Count: 2\nDie: d6"},
        "flare": {"name": "Flare", "number": "22", "text": "Die Count: 3"},
    }


def test_a_fault_down_a_column_is_one_problem():
    rows = "".join(f"Spell {n},{n % 7} leagues\n" for n in range(200))
    (problem,) = problems_of(f"Title,Range\n{rows}")
    assert problem.line == 2 and "(200 times)" in problem.summary
    rows = problem.message.split("\n")[1:]
    assert rows == [*(f'line {n + 2}, Spell {n}: "{n % 7} leagues"' for n in range(10)), "and 190 more"]
    assert all(words in problem.hint for words in ("whole number", "ft", '"touch"', "How far it goes."))
    (problem,) = problems_of("Name,Damage\nJab,1\nCut,2\nHack,3", "attacks.csv")
    assert problem.code == "missing-key" and "3 times" in problem.summary


def test_what_the_checker_finds_down_a_column_is_one_problem_too():
    rows = "".join(f"Spell {n},{10 + n},7\n" for n in range(50))
    problems = problems_of(f"Name,Level,Number\n{rows}")
    assert [(one.code, one.line, "(50 times" in one.summary) for one in problems] == [
        ("out-of-range", 2, True),
        ("not-unique", 2, True),
    ]


def test_json_lists_are_read_as_cells():
    row = '{"name": "Spark", "type": ["Frost"], "inflicts": ["Prone", "dazzled"], "requires": ["Zap", "ST 12+"]}'
    spark = imported("spells.json", f"[{row}]")[0]["catalogs"]["spells"]["entries"]["spark"]
    assert (spark["type"], spark["inflicts"]) == ("cold", ["prone", "blind"])
    assert spark["requires"][0]["if"] == "holder.has(spells.zap) and holder.ST >= 12"


def test_a_title_above_the_headings_is_no_heading():
    pack, warnings = imported("spells.csv", "Title,My spells\nName,Level,Range\nSpark,1,5")
    assert (list(pack["catalogs"]["spells"]["entries"]), warnings) == (["spark"], [])


def test_a_long_cell_takes_no_long_time():
    start = time.process_time()
    for cell in ("takes " * 15_000, "up to " * 15_000, "1 + " * 20_000 + "x", "prone and " * 9_000 + "x"):
        problems = problems_of(f"Name,Damage,Duration,Inflicts\nSpark,{cell},{cell},{cell}")
        assert [problem.severity for problem in problems] == ["error"] * 3
    assert time.process_time() - start < 20


def test_a_pack_adds_to_the_wording():
    more = """\
wording:
  words: {cold: [rime]}
  units: {length: {yard: 3}}
  lists:
    spells:
      columns:
        reach: {headings: [distance], patterns: {touch: 1, near: 10}}
"""
    write("more.yaml", f"format: 1\nid: more\nextends: fen.yaml\n{more}")
    write("spells.csv", "Name,Distance,Range,Type\nA,touch,,rime\nB,,melee,frost\nC,near,,fire\nE,2 yards,,fire")
    game = rulewright.load("fen.yaml", ["more.yaml", "spells.csv"])
    assert game.run("(s.reach for s in spells)").result[2:] == [1, 5, 10, 6]


def test_a_pack_may_remove_what_the_wording_speaks_of():
    write("less.yaml", "format: 1\nid: less\nextends: fen.yaml\ncatalogs: {marks: {entries: {blind: {remove: true}}}}")
    assert rulewright.check("less.yaml") == []


def test_the_files_of_a_folder_share_the_wording(tmp_path):
    (tmp_path / "fen").mkdir()
    write("fen/ruleset.yaml", RULES + WORDING)
    write("fen/more.yaml", "wording: {lists: {spells: {columns: {reach: {headings: [span], patterns: {far: 90}}}}}}")
    game = rulewright.load("fen", [write("spells.csv", "Name,Span\nSpark,far")])
    assert game.run("spells.spark.reach").result == 90
    write("fen/more.yaml", "wording: {lists: {spells: {columns: {level: {patterns: {cantrip: 1}}}}}}")
    assert [problem.code for problem in rulewright.check("fen")] == ["clash"]


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("cold: [frost]", "cald: [frost]", 'did you mean "cold"'),
        ("mile: 5280", "mile: far", "above zero"),
        ("    beast:\n      called", "    baest:\n      called", 'did you mean "beast"'),
        ("size: {unit: length}", "size: {unit: lenght}", 'did you mean "length"'),
        ("size: {unit: length}", "area: {unit: length}", "holds no number"),
        ("size: {unit: length}", "size: {type: int}", "has a type already"),
        ("size: {unit: length}", "szie: {headings: [radius]}", 'did you mean "size"'),
        ("size: {unit: length}", "size: {headings: [level]}", 'stands for "level"'),
        ("size: {unit: length}", "size: {heading: [radius]}", 'did you mean "headings"'),
        ("<size> <area>", "<size> <aera>", 'did you mean "area"'),
        ("{focus: yes}", "{focos: yes}", 'did you mean "focus"'),
        ("{focus: yes}", "{focus: maybe}", "neither yes nor no"),
        ("cantrip: 0", "cantrip: <size>", "no blank <size>"),
        ("cantrip: 0", "cantrip: low", 'cannot be read as "level"'),
        ("number: next", "level: next", "unique int"),
        ("number: next", "level: if worded", "is for a bool"),
        ("{type: int}\n        die:", "{type: itn}\n        die:", 'no type "itn"'),
    ],
)
def test_mistakes_in_the_wording_are_found(right, wrong, said):
    assert right in WORDING
    (problem,) = rulewright.check(write("fen.yaml", RULES + WORDING.replace(right, wrong)))
    assert said in problem.message
    assert problem.line == (RULES + WORDING[: WORDING.index(right)]).count("\n") + 1


def test_a_row_can_be_marked_as_needing_the_wording():
    write("fen.yaml", RULES + WORDING.replace("number: next", "number: next\n        focus: if worded"))
    write("spells.csv", "Name,Reach,Range,Focus\nA,5,,\nB,touch,,\nC,,5,\nE,,5,no")
    assert rulewright.load("fen.yaml", ["spells.csv"]).run("(s.focus for s in spells)").result[2:] == [0, 1, 1, 0]


def test_the_next_number_passes_over_one_that_a_later_list_gives():
    first = write("spells.csv", "Name\nSpark\nEmber")
    start = rulewright.load("fen.yaml", [first]).run("spells.spark.number").result
    second = write("more-spells.csv", f"Name,Number\nFlare,{start + 1}\nRime,")
    numbers = "(each.number for each in [spells.spark, spells.flare, spells.ember, spells.rime])"
    assert rulewright.load("fen.yaml", [first, second]).run(numbers).result == list(range(start, start + 4))


def test_a_hint_shows_cells_and_not_the_ids_of_blanks():
    (problem,) = problems_of("Name,Damage\nSpark,2d6 acid")
    assert '"2d6 fire' in problem.hint and "<dice>" not in problem.hint
