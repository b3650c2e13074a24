"""A pack of the first release could copy or patch any entry, and then call each action that its cells gave it."""

import json
from collections.abc import Callable
from typing import NamedTuple

import pytest

import rulewright


class Release(NamedTuple):
    catalog: str
    actions: dict[str, tuple[list[str], Callable[[dict], bool]]]  # each default action's parameters, and its `only_if`
    changes: list[dict]  # each makes a copy of every entry, and the last is also patched into every entry


def given(column):
    return lambda cells: cells.get(column) is not None


FIRST = {
    "ringwielder": Release(
        "powers",
        {"attack": (["target"], given("damage")), "boost": ([], given("raises"))},
        [
            {"damage": "3d4"},
            {"damage": 100},  # Lightning's own
            {"damage": None, "raises": "ST", "by": 2},
            {"raises": "SP", "times": 2, "lasts": "1 hour"},
            {"damage": "3d4", "raises": "ST", "by": 2, "chance": 40, "form": "fire", "can_kill": False},
        ],
    ),
    "dinky-dungeons": Release(
        "spells",
        {"hurl": (["target"], given("damage")), "enchant": (["target", "rounds"], given("status"))},
        [
            {"damage": "3d4"},
            {"status": None},
            {"status": "shielded"},
            {"status": "shining"},  # Light's own
            {"status": "afraid", "hostile": True, "allows_save": False},
            {"status": "charmed", "hostile": True},
            {"damage": "3d4", "status": "afraid", "cost": 3},
        ],
    ),
    "gamma-world": Release(
        "mutations",
        {"attack": (["target"], given("damage"))},
        [
            {"damage": "3d4"},
            {"damage": "3d4", "defect": True},
            {"damage": "3d4", "range": 7, "armor_class": 3, "extra_hit_points": 2},
        ],
    ),
    "srd5": Release(
        "spells",
        {
            "cast": (["target", "slot"], lambda cells: cells["area"] is None and cells["casting"] != "a_reaction"),
            "aim": (["square", "slot"], given("area")),
        },
        [
            {"area": None, "size": 0, "casting": "an_action"},
            {"area": None, "size": 0, "casting": "a_reaction"},
            {"area": None, "size": 0, "casting": "a_bonus_action", "reach": 0, "helpful": True},
            {"area": "cone", "size": 15, "casting": "a_reaction"},
            {"area": "sphere", "size": 10, "reach": 0},
        ],
    ),
}


def actions_in(game, catalog):
    """Read from the model, since `describe` would search the whole game for each of some hundreds of entries."""
    rules = game._rules
    return {
        entry.about.id: {name: list(rules.actions[index].params) for name, index in entry.actions.items()}
        for entry in rules.entries(rules.catalogs[catalog])
    }


@pytest.mark.parametrize("game", FIRST)
def test_every_copy_and_patch_has_the_actions_that_it_had(tmp_path, game):
    catalog, defaults, changes = FIRST[game]
    official = rulewright.load(game)
    entries, expected = {}, {}
    for word, had in actions_in(official, catalog).items():
        values = official.describe(f"{catalog}.{word}")[0]["values"]
        own = {name: params for name, params in had.items() if name not in defaults}
        # The columns that an entry's own steps read now were empty then.
        steps_read = {column: None for column in ("damage", "status") if values.get(f"book_{column}")}
        # A copy would inherit the patch, so it puts the official cells back.
        unpatched = {column: values[column] for column in changes[-1]}
        rows = {f"{word}_{n}": (cells, {"based_on": word, **unpatched}) for n, cells in enumerate([{}, *changes])}
        for name, (cells, start) in {**rows, word: (changes[-1], {"patch": True})}.items():
            number = {"number": 101 + len(entries)} if "number" in values and name != word else {}
            as_in_the_book = {f"book_{column}": True for column in steps_read if column not in cells and name != word}
            row = {**start, **number, **as_in_the_book, **cells}
            entries[name] = {column: "none" if cell is None else cell for column, cell in row.items()}
            then = values | steps_read | cells
            expected[name] = own | {action: params for action, (params, gets) in defaults.items() if gets(then)}
        assert expected[f"{word}_0"] == had
    pack = {"format": 1, "id": "stored", "extends": game, "catalogs": {catalog: {"entries": entries}}}
    (tmp_path / "pack.yaml").write_text(json.dumps(pack))
    assert actions_in(rulewright.load(tmp_path / "pack.yaml"), catalog) == expected


def test_the_plain_attack_of_a_copy_harms_any_kind_of_foe(tmp_path):
    """Wither's own action is for plants, and Wipe-Out's for robots."""
    entries = {
        f"my_{word}": {"based_on": word, "number": 101 + n, "damage": 4, "chance": 100}
        for n, word in enumerate(["wither", "wipe_out"])
    }
    steps = [
        "let hero = new character()",
        "let beast = new monster(score=30)",
        "start_fight([hero], [beast])",
        *(f"grant powers.{word} to hero" for word in entries),
        *(f"expect can_use(powers.{word}.attack, hero)" for word in entries),
        *(f"powers.{word}.attack(hero, beast)" for word in entries),
    ]
    pack = {"format": 1, "id": "stored", "extends": "ringwielder", "catalogs": {"powers": {"entries": entries}}}
    (tmp_path / "pack.yaml").write_text(json.dumps(pack | {"examples": [{"name": "attack", "steps": steps}]}))
    assert rulewright.load(tmp_path / "pack.yaml").test().passed == 1
