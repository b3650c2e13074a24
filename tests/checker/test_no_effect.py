"""Cells that cannot take effect, and how much of each entry plays."""

import json
import textwrap
from pathlib import Path

import pytest

import rulewright
from helpers.homebrew import in_a_folder, write  # noqa: F401
from rulewright import compiler
from rulewright.api.importing import findings_in
from rulewright.api.ruleset import findings_of
from rulewright.checker.audit.cells import verdicts
from rulewright.cli.entry import main
from rulewright.frontend.packs.changes import Unplayed
from rulewright.frontend.source.reader import read

GAME = """\
format: 1
id: tower
clock: {periods: [fight]}
types:
  score: might | wits
sheets:
  mage:
    fields:
      health: {type: int, default: 20}
      might: {type: int, default: 10}
      wits: {type: int, default: 10}
procedures:
  hurt:
    params: {foe: mage, amount: int}
    steps: foe.health -= amount
  strike:
    params: {spell: spells, foe: mage, amount: int}
    steps:
      - if: spell.type != none
        then: hurt(foe, amount * 2 if spell.type == fire else amount)
  learn_first:
    params: {who: mage}
    steps:
      - for: spell
        in: (spell for spell in spells if spell.perfects != none)
        do: grant spell to who
catalogs:
  spells:
    held_by: mage
    fields:
      number: {type: int or none, default: none, unique: true}
      weight: {type: int, default: 0}
      casting: {type: action_ | reaction, default: action_}
      dice: {type: dice or none, default: none}
      type: {type: fire | ice or none, default: none}
      chance: {type: int, default: 100}
      raises: {type: score or none, default: none}
      by: {type: int, default: 0}
      perfects: {type: score or none, default: none}
      rating: {type: int, default: 1}
    #KEYS
    defaults:
      actions:
        cast:
          only_if: self.dice != none and self.casting != reaction
          worth: self.rating
          params: {foe: mage}
          steps:
            - let amount = roll(self.dice) + 1
            - if: 1d100 <= self.chance
              then: strike(self.entry, foe, amount)
      modifies:
        - field: ${self.raises}
          only_if: self.raises != none
          add: self.by
    entries:
      bolt:
        name: Bolt
        actions:
          hurl: {params: {foe: mage}, steps: "hurt(foe, 100)"}
      glow:
        name: Glow
        actions:
          shine: {steps: [say: It glows.]}
      giant:
        name: Giant
        perfects: might
        modifies: [{field: "${self.perfects}", set: 20}]
"""


def checked(rows, keys=""):
    write("game.yaml", GAME.replace("#KEYS", keys))
    return findings_in(write("list.csv", rows), "game.yaml", "spells")


def cells(problems):
    """The line and the text of each cell that is warned of."""
    return [(p.line, p.place.excerpt[p.column - 1 :][: p.place.width]) for p in problems]


def plays(problems):
    return [entry["plays"] for entry in problems.entries]


@pytest.mark.parametrize(
    ("rows", "verdict"),
    [
        ("name,dice,type,chance\nSpark,1d6,ice,50", "full"),
        ("name,raises,by\nBull,might,2", "full"),
        ("name,weight,number,rating,text\nLamp,2,7,9,It shines.", "text"),
        ("name,chance,by,uses\nPlain,100,0,unlimited", "text"),
        ("name,based_on,perfects\nSage,Giant,wits", "full"),
        ("name,based_on,dice,type\nHot Glow,Glow,1d6,fire", "full"),
        ("name,dice,type,uses\nSpark,1d6,ice,1 per fight", "full"),
    ],
)
def test_a_sound_row_is_silent(rows, verdict):
    found = checked(rows)
    assert found == [] and plays(found) == [verdict]


@pytest.mark.parametrize(
    ("rows", "cell", "why", "verdict"),
    [
        ("name,dice\nDud,4d6", "4d6", 'unless "type" is filled in', "part"),
        ("name,by\nDud,3", "3", 'unless "raises" is filled in', "text"),
        ("name,raises,by,chance\nBull,might,2,50", "50", 'unless "dice" is filled in', "part"),
        ("name,perfects\nSage,wits", "wits", 'only for "Giant"', "text"),
        ("name,based_on,chance\nWeak,Bolt,5", "5", 'based on "Bolt", which does not use it', "part"),
        ("name,casting,dice,type,chance\nSnap,reaction,1d6,ice,5", "reaction", '"casting" is action', "text"),
        ("name,raises,by,uses\nBull,might,2,1 per fight", "1 per fight", "nothing to use", "part"),
    ],
)
def test_a_cell_that_nothing_reads_gets_one_warning_that_says_why(rows, cell, why, verdict):
    found = checked(rows)
    assert cells(found) == [(2, cell)] and plays(found) == [verdict]
    assert (found[0].code, found[0].severity) == ("no-effect", "warning") and why in found[0].message


def test_a_cell_that_leaves_the_inherited_attack_as_it_was():
    write("game.yaml", GAME.replace("strike(self.entry, foe, amount)", "hurt(foe, amount)"))
    found = findings_in(write("list.csv", "name,based_on,dice\nSmall,Bolt,1d4"), "game.yaml", "spells")
    assert cells(found) == [(2, "1d4")] and "second action" in found[0].message and plays(found) == ["part"]


def test_uses_are_plain_data_where_nothing_is_ever_used():
    write("game.yaml", "format: 1\nid: bare\ncatalogs: {gear: {entries: {lamp: {uses: 2 per day}}}}")
    assert rulewright.check("game.yaml") == []


def test_repeats_down_a_column_are_one_warning():
    found = checked("name,by\n" + "".join(f"Dud {n},{n}\n" for n in range(1, 31)))
    assert cells(found) == [(2, "1")] and "(30 times)" in found[0].summary
    assert found[0].message.split("\n")[1:] == [f'line {n + 1}, Dud {n}: "{n}"' for n in range(1, 31)]


def test_a_cell_that_any_of_many_columns_could_use_names_a_few():
    others = "abcdef"
    fields = ", ".join(f"{word}: {{type: int, default: 0}}" for word in (*others, "power"))
    steps = ", ".join(f"{{if: self.{word} > 0, then: holder.life += self.power}}" for word in others)
    game = "format: 1\nid: many\nsheets: {mage: {fields: {life: {type: int, default: 1}}}}\n"
    game += f"catalogs:\n  spells:\n    held_by: mage\n    fields: {{{fields}}}\n"
    game += f"    defaults: {{actions: {{cast: {{steps: [{steps}]}}}}}}\n"
    game += "wording: {lists: {spells: {columns: {power: {headings: [oomph]}}}}}"
    (problem,) = findings_in(write("list.csv", "Name,Oomph\nDud,3"), write("game.yaml", game), "spells")
    assert problem.message == (
        '"power" (under "Oomph") has no effect, since nothing else that this entry does makes use of it; '
        'give it something to work on, such as "a", "b", "c" or "d", or leave "power" out'
    )


def test_effects_keep_the_frame_of_a_described_entry_silent():
    found = checked("name,dice,chance\nOmen,,50\nDud,4d6,50", "effects: [dice, raises]")
    assert cells(found) == [(3, "4d6")] and plays(found) == ["text", "text"]


def test_a_frame_of_nought_is_true_where_nothing_reads_it():
    found = checked("name,raises,by,chance\nBrawn,might,1,0\nBrains,wits,1,50", "effects: [dice, raises]")
    assert cells(found) == [(3, "50")] and plays(found) == ["full", "part"]


def test_a_field_that_a_pack_adds_is_an_effect_too():
    write("game.yaml", GAME.replace("#KEYS", "effects: [dice]"))
    text = """\
format: 1
id: mine
extends: game.yaml
catalogs:
  spells: {patch: true, fields: {heals: {type: int, default: 0}}, entries: {balm: {heals: 3}}}
procedures:
  rest: {params: {who: mage}, steps: who.health += sum(spell.heals for spell in who.spells)}
"""
    assert plays(findings_of(str(write("mine.yaml", text)))) == ["full"]


def test_a_check_at_a_cell_is_its_only_warning():
    check = "checks: [{if: self.dice == none or self.type != none, else: Name a type., at: %s, severity: warning}]"
    rows = "name,dice\nDud,4d6\nFlop,2d6"
    found = checked(rows, "effects: [dice]\n    " + check % "dice")
    assert cells(found) == [(2, "4d6")] and plays(found) == ["text", "text"]
    assert (found[0].code, found[0].summary) == ("catalog-check", "Name a type. (2 times)")
    assert [case.row.split(",")[0] for case in found[0].cases] == ["line 2", "line 3"]
    assert cells(checked(rows, check % "type")) == [(2, "Dud")]


@pytest.mark.parametrize("keys", ["effects: [dise]", "checks: [{if: true, at: dise}]"])
def test_those_keys_must_name_fields(keys):
    [problem] = checked("name\nDud", keys)
    assert (problem.code, problem.hint) == ("unknown-field", 'did you mean "dice"?')


def pack(entries, rest=""):
    write("game.yaml", GAME)
    text = f"format: 1\nid: mine\nextends: game.yaml\ncatalogs:\n  spells:\n    entries: {entries}\n{rest}"
    return findings_of(str(write("mine.yaml", text)))


def test_a_lost_default_is_not_said_twice():
    found = pack("{odd: {by: 2, modifies: [{field: wits, add: 1}]}}")
    assert [problem.code for problem in found] == ["lost-default"] and plays(found) == ["part"]


def test_a_patch_answers_only_for_its_own_cells():
    found = pack("{glow: {patch: true, by: 4}}", "roster: {ann: {sheet: mage, spells: [glow]}, bob: {sheet: mage}}")
    assert cells(found) == [(6, "4")]
    assert [tuple(entry.values()) for entry in found.entries] == [
        ("glow", "Glow", "spells", "part"),
        ("ann", "ann", "roster", "part"),
        ("bob", "bob", "roster", "full"),
    ]


def test_a_row_that_states_what_the_game_cannot_play_is_not_played_in_full():
    class Listed:
        path, fingerprints = "list.yaml", {}

        def as_pack(self, *_):
            text = "catalogs: {spells: {entries: {bull: {raises: might}, omen: {}}}}\nroster: {ann: {sheet: mage}}"
            tree = read(self.path, text.encode()).root
            for group in (tree.under("catalogs", "spells", "entries"), tree.under("roster")):
                for key, row in list(group.pairs()):
                    group.entries[key.text] = key, Unplayed(row.entries, row.place)
            return tree

    rules, _ = compiler.read(write("game.yaml", GAME), [Listed()])
    assert [verdict.plays for verdict in rules.verdicts] == ["part", "text", "part"]


def test_an_entry_that_a_rule_asks_for_plays():
    rule = "procedures: {lucky: {params: {who: mage}, steps: return who.has(spells.luck)}}"
    assert plays(pack("{luck: {}, omen: {}}", rule)) == ["full", "text"]


RULES = """\
format: 1
id: shop
events: {rang: {fields: {what: gear}}}
sheets:
  pc: {fields: {gold: {type: int, default: 0}, best: {type: gear or none, default: none}}}
procedures:
  is_odd: {params: {it: gear}, steps: return it.sort == odd}
  must_be_odd: {params: {it: gear}, steps: [require: it.sort == odd]}
  twice: {params: {it: gear}, steps: return it.size * 2}
  pay: {params: {who: pc, it: gear, sum: {type: int, default: it.size}}, steps: who.gold += sum}
catalogs:
  marks:
    held_by: pc
    state: {by: gear}
    entries:
      mark: {triggers: [{when: lost, steps: holder.gold += self.by.size}]}
      bell: {triggers: [{when: rang, steps: holder.gold += event.what.size}]}
  gear:
    held_by: pc
    fields: {sort: {type: plain | odd | rare, default: plain}, size: {type: int, default: 0}}
    entries:
      odd_one: {sort: odd, size: 1}
      plain_one: {size: 2}
    defaults:
      actions:
        wave:
          steps:
            - if: self.sort == odd
              then:
                - grant marks.mark(by=self.entry) to holder
                - emit rang(what=self.entry)
                - pay(holder, self.entry)
                - holder.gold += twice(self.entry)
        try_it:
"""


@pytest.mark.parametrize(
    ("action", "is_read"),
    [
        ("steps: [say: Nothing.]", False),
        ("steps: holder.gold += self.size", True),
        ("steps: [say: '${self.size}']", True),
        ("steps: holder.gold += twice(self.entry)", True),
        ("{worth: self.size, steps: [say: Nothing.]}", False),
        ("{when: rang, worth: self.size, steps: [say: Nothing.]}", False),
        ("{requires: self.sort == odd, steps: holder.gold += self.size}", False),
        ("{requires: must_be_odd(self.entry), steps: holder.gold += self.size}", False),
        ("steps: [must_be_odd(self.entry), holder.gold += self.size]", False),
        ("steps: [{if: is_odd(self.entry), then: holder.gold += self.size}]", False),
        ("steps: [{if: not is_odd(self.entry), then: holder.gold += self.size}]", True),
        ("steps: [{if: self.sort != odd, then: return}, holder.gold += self.size]", False),
        ("steps: [{if: self.sort != odd and 1d2 == 1, then: return}, holder.gold += self.size]", True),
        ("steps: [{if: self.size > 1 and self.sort == odd, then: holder.gold += 1}]", False),
        ("steps: [{if: self.size > 1, then: holder.gold += 1}]", True),
        ("steps: [{match: self.sort, cases: {odd: holder.gold += self.size, else: return}}]", False),
        ("steps: [{match: self.sort, cases: {odd: return, else: holder.gold += self.size}}]", True),
        ("steps: [let n = twice(self.entry) + 1, {if: self.sort == odd, then: holder.gold += n}]", False),
        ("steps: [let k = self.sort == odd, {if: 1d2 < 2, then: k = true}, {if: k, then: 'pay(holder, self)'}]", True),
        ("steps: ['pay(holder, self.entry, 5)']", False),
        ("steps: ['pay(holder, self.entry)']", True),
        ("steps: [{if: self is gear.odd_one, then: holder.gold += self.size}]", False),
        ("steps: [{if: self.sort == odd, then: holder.gold += sum(g.size for g in holder.gear)}]", True),
        ("steps: holder.gold += sum(g.size for g in (g for g in holder.gear if g.sort == odd))", False),
        ("steps: [{if: holder.best != none, then: holder.gold += holder.best.size}]", True),
        ("steps: grant marks.mark(by=self.entry) to holder", True),
        ("steps: emit rang(what=self.entry)", True),
        ("steps: [{ask: pick_, type: gear, default: odd_one}, holder.gold += pick_.size]", True),
        ("{params: {other: gear}, steps: holder.gold += other.size}", True),
        (
            "steps: [let g = gear.odd_one as gear, {for: n, in: 1..2, do: [holder.gold += g.size, g = self.entry]}]",
            True,
        ),
    ],
)
def test_it_follows_an_entry_wherever_it_can_go(action, is_read):
    rules = RULES + textwrap.indent(action, " " * 10)
    found = findings_of(str(write("shop.yaml", rules)))
    assert [(p.code, *cell) for p, cell in zip(found, cells(found), strict=True)] == (
        [] if is_read else [("no-effect", 23, "2")]
    )
    assert found.entries == []


def test_a_field_that_a_modifier_changes_is_not_taken_as_fixed():
    rules = RULES + "          steps: [say: Nothing.]"
    rules = rules.replace("      bell: {", "      bell: {modifies: [{holdings: gear, field: sort, set: odd}], ")
    assert rulewright.check(write("shop.yaml", rules)) == []


def test_a_procedure_that_a_demo_calls_with_one_entry_is_for_them_all():
    rules = """\
format: 1
id: cars
catalogs: {cars: {fields: {bonus: {type: int, default: 0}}, entries: {van: {bonus: 1}, bus: {bonus: 2}}}}
procedures:
  crash: {params: {car: cars}, steps: return 1d6 + car.bonus}
  demo: {steps: return crash(cars.van)}
"""
    assert rulewright.check(write("cars.yaml", rules)) == []


def test_long_chains_of_calls_and_of_doubling_are_followed():
    calls = "".join(
        f"  p{n}: {{params: {{car: cars}}, gives: int, steps: return p{n - 1}(car)}}\n" for n in range(1, 150)
    )
    steps = ", ".join(["let n = car.bonus", *["n = n + n"] * 60, "{if: n > 0, then: return 1}", "return 0"])
    rules = "format: 1\nid: cars\ncatalogs: {cars: {fields: {bonus: {type: int, default: 0}}, entries: {van: {bonus: 1}}}}\n"  # noqa: E501
    rules += f"procedures:\n  p0: {{params: {{car: cars}}, steps: [{steps}]}}\n{calls}"
    assert rulewright.check(write("cars.yaml", rules)) == []


def test_the_entries_are_only_those_of_the_file_that_is_checked():
    write("game.yaml", GAME)
    found = findings_in(write("b.csv", "name\nBee"), "game.yaml", packs=[write("a.csv", "name\nAnt")])
    assert [entry["id"] for entry in found.entries] == ["bee"]
    assert [entry["id"] for entry in findings_of("game.yaml", ["a.csv", "b.csv"]).entries] == ["ant", "bee"]


def test_check_ends_with_the_count(capsys):
    checked("name,raises,by,chance\nBull,might,2,\nOx,might,2,5\nLamp,,,\nRope,,,")
    main(["check", "list.csv", "--ruleset", "game.yaml"])
    assert capsys.readouterr().out.splitlines()[-4:] == [
        "4 entries: 1 plays in full, 1 in part, and 2 are only described",
        "  In part: Ox",
        "  Only described: Lamp, Rope",
        "  To see what one will do: rulewright show game.yaml spells.ox --pack list.csv",
    ]
    main(["check", "list.csv", "--ruleset", "game.yaml", "--json"])
    entries = json.loads(capsys.readouterr().out)["entries"]
    assert entries[1] == {"id": "ox", "name": "Ox", "catalog": "spells", "plays": "part"}


def test_check_advises_importing_only_where_pack_would_not_do(capsys):
    def advice(*words):
        main(["check", *words, "--ruleset", "two.yaml"])
        return capsys.readouterr().out.splitlines()[-1]

    catalogs = "{spells: {fields: {mana: {type: int, default: 0}}}, gear: {fields: {price: {type: int, default: 0}}}}"
    write("two.yaml", f"format: 1\nid: two\ncatalogs: {catalogs}\n")
    write("a.csv", "name,mana\nGlow,1")
    write("b.csv", "name,price\nRope,1")
    write("gear.csv", "name\nLamp")
    write("c.csv", "name\nLamp")
    assert advice("a.csv", "--catalog", "spells").endswith("show two.yaml spells.glow --pack a.csv")
    assert advice("a.csv", "b.csv").endswith("--pack a.csv --pack b.csv")
    assert '"import" the list' in advice("c.csv", "--catalog", "spells")
    assert '"import" the list' in advice("gear.csv", "--catalog", "spells")
    write("long.csv", "name,mana\n" + "".join(f"Glow {n},1\n" for n in range(1001)))
    assert '"import" the list' in advice("long.csv", "--catalog", "spells")  # it is not checked twice to find out


def test_a_shipped_game_alone_is_not_audited(monkeypatch):
    monkeypatch.setattr(verdicts, "audit", lambda *_: pytest.fail("it was audited"))
    assert not Path("plus").exists() and rulewright.check("plus") == []
