"""What programs read: a trace's text keeps the first release's forms, and results are of plain types."""

from collections.abc import Mapping
from fractions import Fraction

import rulewright
from helpers.paths import TESTS
from rulewright.runtime.export import Ranked, Values

GAME = TESTS / "samples" / "values.yaml"
DICE = [4, 2, 4, 1]
# As the first release printed them.
RELEASED = [
    "story()",
    "new creature: Ann",
    "3d6: [4, 2, 4] = [4, 4, 2]",
    'Ann uses lift (by=0.25, how_long=90 minutes, cry="Ha", gently=false, marks=[4, 4, 2])',
    "Ann: load from 1.75 to 2",
    "Ann gains The Chomp for 90 minutes",
    "gear()",
    "1d1: 1",
    "gear: row 1: label rope, kg 0.5, magic false, lasts 90 minutes, feel very_calm, lore ",
    "How? very_calm",
    "How long? 90 minutes",
    "Ann: feel from angry to very_calm",
    "Ann: nap from 1 hour to 90 minutes",
    "Ann: load 2 counts as 2.5, by The Chomp (add 0.5)",
    "Ann: purse from gold coins 1.75, cursed true to gold coins 2.5, cursed false",
    "very_calm 90 minutes gold coins 2.5, cursed false",
]
RELEASED_STEPS = {
    "grant powers.claws to ogre": ["new creature: Ogre", "Ogre gains claws"],
    "wait 90 minutes": ["time goes on by 90 minutes"],
    "ogre.powers[0].claws()": ["Ogre uses claws: claws", "Swipe."],
}
CALLS = ("load()", "nap()", "feel()", "trick()", "purse()", "gear()", "story()")


def texts(trace):
    return [line["text"] for line in trace]


def test_a_traces_text_is_as_it_was_released(tmp_path):
    assert texts(rulewright.load(GAME).run("story", dice=DICE).trace) == RELEASED
    with rulewright.Campaign.new(tmp_path / "c.rw", GAME) as campaign:
        assert {step: texts(campaign.do(step).trace) for step in RELEASED_STEPS} == RELEASED_STEPS
        campaign.do("story()", dice=DICE)
        assert texts(campaign.log()[-1]["trace"]) == RELEASED


def test_a_long_row_is_cut_in_its_text_as_it_was_released(write):
    (*_, row) = rulewright.load(write(f"tables: {{t: {{roll: 1d1, rows: [{'a' * 400}]}}}}")).run("t").trace
    assert (row["text"], row["words"]) == (f"t: row 1: {'a' * 300}…", "a" * 400)


def types_in(value):
    """A named tuple counts as its members. Odds and counts count as their results and weights."""
    if isinstance(value, rulewright.Odds | rulewright.Counts):
        return types_in([dict(value), value.refused, value.mean, value.deviation, value.median])
    if isinstance(value, rulewright.Run):
        return types_in([value.result, value.trace, value.seed, value.question, value.answers, value.sheets])
    own = set() if hasattr(value, "_fields") else {type(value)}
    parts = (
        [*value, *value.values()] if isinstance(value, Mapping) else value if isinstance(value, list | tuple) else ()
    )
    return own.union(*map(types_in, parts))


def public_results(folder):
    rules = rulewright.load(GAME)
    yield from (rulewright.games(), rulewright.roll("faces(2d6)"), rulewright.odds("1d4 / 3"), rules.schema())
    yield rulewright.check(GAME, options={"unheard": 1})
    written = rulewright.export(GAME, folder / "out", format="csv")
    yield written.files, written.tables, written.catalogs, written.problems
    for call in CALLS:
        yield from (rules.run(call), rules.odds(call), rules.simulate(call, runs=5))
    yield from (rules.run("story", answers=answers, attended=True) for answers in ([], [None], ["wrong"]))
    sweep = rules.sweep("[powers]", "powers")
    yield sweep.values, list(sweep.odds())
    for game in (rules, rulewright.load(TESTS / "frozen" / "1" / "forms.yaml")):
        for section in game.contents():
            yield section, game.contents(section["id"]), [game.describe(word) for word in section["ids"]]
    with rulewright.Campaign.new(folder / "c.rw", GAME) as campaign:
        for call in CALLS:
            yield campaign.do(call), campaign.odds(call)
        yield campaign.do("let ann = story()", attended=True, physical=True), campaign.question
        yield campaign.throw([1, 2, 3]), campaign.question, campaign.export()
        yield campaign.answer("wrong"), campaign.answer(None), campaign.answer(None)
        yield campaign.log(), campaign.undo(), campaign.redo(), campaign.sheets(), campaign.names()
        yield campaign.now, campaign.watch, campaign.position, campaign.update()


def test_results_are_of_plain_types(tmp_path):
    allowed = {type(None), bool, int, float, str, list, tuple, dict, Fraction, Values, Ranked}
    for result in public_results(tmp_path):
        assert not types_in(result) - allowed, result
