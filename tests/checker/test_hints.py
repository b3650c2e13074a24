"""A natural guess that the language refuses gets one error, which leads to our spelling."""

import pytest

import rulewright

GAME = """\
format: 1
id: game
clock:
  units: {round: 1, minute: 10 rounds}
  periods: [turn]
types:
  stat: might | wits
  grade: {members: [miss, weak hit, strong_hit], ordered: true}
sheets:
  creature:
    fields:
      might: {type: int, default: 1}
      wits: {type: int, default: 1}
      luck: {type: int, default: 1}
      name: {type: text, default: Nobody}
    actions: {dodge: {params: {bonus: int}, steps: return}}
tables:
  chart: {columns: {gold: int}, rows: {1: [5]}}
  cost: {gives: int, rows: {might: 1, wits: 2}}
  fall:
    params: {height: int, soft: {type: int, default: 1}}
    roll: 1d2
    gives: int
    rows: {1: 0, 2: height - soft}
procedures:
  hurt: {params: {amount: int}, steps: return amount}
catalogs:
  powers:
    held_by: creature
    fields:
      lasts: {type: duration, default: 1 round}
    entries:
      claws: {actions: {slash: {steps: return}}}
"""

CALLS = {
    "2 ** 3": "no power sign",
    "7 // 2": "floor(a / b)",
    "1 <> 2": '"!="',
    "1d6 x 10": 'multiply with "*"',
    "2 d6": '"2d6"',
    "2d 6": '"2d6"',
    "1d6 + 1 minutes": "(1d6 + 1) minutes",
    "10 mins": '"minutes"',
    "count([1])": '"len"',
    "[1].length": "len(…)",
    "[1, 2][0..1]": "xs[1:3]",
    "min(3)": "but a list is needed",
    "max([1], key=1)": "by KEY",
    "sorted([1] by might)": "it.might",
    "new creature": "new KIND()",
    "luck": '"hero.luck"',
    "hurt 3": '"hurt amount=…"',
    "chart score=1": "chart(7)",
    "cost wits": "cost(might)",
    "cost()": "cost(might)",
    "fall": '"height"',
    "fall hieght=2": '"height"',
    "fal height=2": '"fall"',
    "dodge": '"hero.dodge(…)"',
    "dodge(1)": '"hero.dodge(…)"',
    "dodge bonus=1": '"hero.dodge(…)"',
    "hero.dodge bonus=1": '"hero.dodge(bonus=…)"',
    "grade[0] >= weak hit": 'in double quotes: "weak hit"',
    "grade[0] == weak_hit": 'in double quotes: "weak hit"',
    "grade[0] >= strong hit": "with underscores: strong_hit",
    'grade[0] >= "weak hti"': 'did you mean "weak hit"',
    "new creature(name=Old Pim)": "double quotes",
    "new creature().has(powers)": 'a "for" step',
    "chart(score=1)": "chart(7)",
    "can_use(powers.claws, new creature())": "powers.claws.slash",
}
ENTRIES = {
    "requires: might > 3": '"holder.might"',
    "requires: luck > 3": '"holder.luck"',
    "requires: powers.claws": "holder.has(",
    "uses: At will": '"unlimited"',
    "uses: 3/turn": '"1 per turn"',
    "uses: 3 per day": "turn, round, minute",
    "lasts: forever": '"2 rounds"',
    "lasts: 1d6 rounds": "write the value itself",
    "actions: {a: {require: false, steps: return}}": '"requires"',
    "actions: {a: {steps: remove powers.claws from holder}}": "revoke ENTRY from SHEET",
    "actions: {a: {steps: let all = roster of creature}}": 'under "types"',
    "triggers: [{on: gained, steps: return}]": '"when"',
    "triggers: [{when: turn ends, steps: return}]": '"ended turn"',
    "triggers: [{every: turn, steps: return}]": "when: started turn",
    "triggers: [{when: gained, steps: self.uses -= 1}]": '"spend"',
}
SECTIONS = {
    "tables: {t: {dice: 1d2, rows: [a, b]}}": '"roll"',
    "tables: {t: {roll: 1d2, rows: {'<3': a}}}": "4 or less",
    "tables: {t: {columns: [a, b], rows: {1: [1, 2]}}}": '"key: value"',
    "tables: {t: {roll: 1d6, rows: [1-3: rain, 4-6: sun]}}": 'leave out the "-"',
    "options: {o: {type: [slow, fast], default: slow}}": '"slow | fast"',
    "options: {o: {type: slow | very fast, default: slow}}": "[very angry, calm]",
    "types: {t: bad < very good}": "ordered: true",
    "procedures: {p: {steps: [{repeat: 2, do: return}]}}": '"in: 1..3"',
    "sheets: {s: {description: Small.}}": '"text"',
    "procedures: {p: {returns: int, steps: return 1}}": '"gives"',
    "procedures: {p: {steps: [{if: true, then: return, elif: false}]}}": 'under "else"',
    "catalogs: {c: {held_by: [creature]}}": "one kind of sheet",
    "catalogs: {c: {held_by: creature, fields: {n: int}, checks: [n > 0]}}": '"self.n"',
}


@pytest.fixture
def game(tmp_path):
    (tmp_path / "game.yaml").write_text(GAME)
    return tmp_path / "game.yaml"


def only_message(function, *args, **keywords):
    with pytest.raises(rulewright.Error) as raised:
        function(*args, **keywords)
    (problem,) = raised.value.problems
    return problem.message


@pytest.mark.parametrize(("call", "spelling"), CALLS.items())
def test_a_guessed_call(game, call, spelling):
    assert spelling in only_message(rulewright.load(game).run, call)


@pytest.mark.parametrize(("line", "spelling"), ENTRIES.items())
def test_a_guessed_entry(game, line, spelling):
    game.write_text(f"{GAME}      mine:\n        {line}\n")
    assert spelling in only_message(rulewright.load, game)


@pytest.mark.parametrize(("section", "spelling"), SECTIONS.items())
def test_a_guessed_section(game, section, spelling):
    pack = game.with_name("pack.yaml")
    pack.write_text(f"format: 1\nid: pack\nextends: game.yaml\n{section}\n")
    assert spelling in only_message(rulewright.load, pack)


def test_zeros_on_percentile_dice():
    assert "give 100 for zeros" in only_message(rulewright.roll, "d%", dice=[0])


def test_an_ending_does_not_make_two_files_alike(game):
    assert "did you mean" not in only_message(rulewright.load, game.with_name("no.yaml"))
    assert "game.yaml" in only_message(rulewright.load, game.with_name("gane"))


def test_dice_can_be_varied_by_a_number_in_them(game):
    game.write_text("format: 1\nid: game\nprocedures: {p: {params: {x: dice}, steps: return roll(x)}}\n")
    rules = rulewright.load(game)
    assert [sorted(odds) for _, odds in rules.sweep("p((n)d2)", "n=1..2").odds()] == [[1, 2], [2, 3, 4]]


def test_a_campaign_step_gets_the_same_hints(game):
    with rulewright.Campaign.new(game.with_name("game.rw"), game) as campaign:
        campaign.do("let hero = new creature()")
        campaign.do("grant powers.claws to hero")
        assert '"powers.claws"' in only_message(campaign.do, "grant claws to hero")
        assert '"hurt amount=…"' in only_message(campaign.do, "hurt 3")
        assert '"hero.dodge(bonus=…)"' in only_message(campaign.do, "hero.dodge bonus=1")
        campaign.do('new creature(name="Asha")')
        assert '"let Asha = creature_2"' in only_message(campaign.do, "Asha.luck")


def test_a_table_takes_words_as_a_procedure_does(game):
    rules = rulewright.load(game)
    assert rules.run("fall height=5", dice=[2]).result == 4
    assert rules.run("fall soft=3 height=5", dice=[2]).result == 2
    assert [sorted(odds) for _, odds in rules.sweep("fall soft=2", "height=3..4").odds()] == [[0, 1], [0, 2]]
    with rulewright.Campaign.new(game.with_name("game.rw"), game) as campaign:
        assert campaign.do("fall height=7", dice=[2]).result == 6


def test_a_member_in_quotes_goes_by_its_order_and_not_the_alphabet(game):
    rules = rulewright.load(game)
    for test in ('it >= "weak hit"', '"weak hit" <= it', 'it - "weak hit" >= 0', 'max("weak hit", it) == it'):
        assert list(rules.run(f"grade where {test}").result) == ["weak hit", "strong_hit"], test


@pytest.mark.parametrize(
    ("value", "warns"),
    [('hurt(1) + "!"', True), ("chart(1)", True), ("who.name", True), ("${who.name}", False), ("wound(s)", False)],
)
def test_an_expression_where_text_is_declared(game, value, warns):
    procedure = f"procedures:\n  p:\n    params: {{who: creature}}\n    gives: text\n    value: {value}\n"
    game.write_text(GAME.replace("procedures:\n", procedure))
    assert [problem.code for problem in rulewright.check(game)] == ["not-filled-in"] * warns


def test_odds_that_are_spent_on_a_runaway_loop_point_at_it(game, monkeypatch):
    monkeypatch.setattr("rulewright.base.limits.ODDS_SECONDS", 1)
    game.write_text("format: 1\nid: game\nprocedures: {p: {steps: [let n = 1d6, {while: n > 0, do: n += 1}]}}\n")
    assert "a loop that never ends" in only_message(rulewright.load(game).odds, "p")
