"""A throw that is kept. Its value is its faces, highest first, and a pool of one of its dice, to throw more from."""

from __future__ import annotations

from rulewright.base.problems import Fault
from rulewright.dice.faces import KEEPS, extremes, spelled
from rulewright.dice.modifiers import is_counted
from rulewright.dice.pool import Pool
from rulewright.model.shapes import SHAPE, TEXT, DiceValue

FACES, DIE = 0, 1
Kept = tuple[tuple[int, ...], Pool]
_LONGEST_NAME = 100


def like_dice(pool: Pool, size: int) -> Pool:
    """So many of the pool's dice. Each rerolls and explodes as before, but none is dropped."""
    modifiers = tuple(each for each in pool.modifiers if each.kind not in KEEPS)
    return Pool(size, pool.die, modifiers, "faces", pool.name, pool.hides_name)


def named_pool(pool: Pool, name: str, is_secret: bool) -> Pool:
    if len(name) > _LONGEST_NAME:
        raise Fault("bad-dice", f"a throw's name has at most {_LONGEST_NAME} characters", 'put the rest in a "say"')
    return pool._replace(name=" ".join(name.split()), hides_name=is_secret)


def pool_to_keep(dice: DiceValue) -> Pool:
    if not dice[SHAPE] or dice[SHAPE].bonus or is_counted(dice[SHAPE].pool):
        summary = f'"{dice[TEXT]}" cannot be kept as a throw, since it is not just a fixed number of like dice'
        raise Fault("bad-dice", summary, 'throw the dice alone, as in "throw(5d6)", and add any bonus to the total')
    pool: Pool = dice[SHAPE].pool
    return pool._replace(reading="faces")


def die_of(throw: Kept) -> str:
    """As "d6!"."""
    return spelled(throw[1]).removeprefix("1")


def as_fallen(faces: list[int], dice: DiceValue) -> Kept:
    """The throw in which dice like these show those faces."""
    pool = like_dice(pool_to_keep(dice), 1)
    (lowest, top), listed = extremes(pool.die), pool.die.faces
    adds_up = any(each.kind == "!!" for each in pool.modifiers)
    for face in faces:
        if not (adds_up and (face >= lowest or lowest < 0)) and not (
            face in listed if listed else lowest <= face <= top
        ):
            raise Fault("bad-dice", f"a {dice[TEXT]} cannot show {face}", f"give faces that a {dice[TEXT]} can show")
    return tuple(sorted(faces, reverse=True)), pool
