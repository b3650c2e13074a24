"""Changes a running campaign's options and packs. Each compiles the rules afresh, so these moves are rare."""

from .client import REFEREE

_PACK = "format: 1\nid: extra\nextends: {game}\nprocedures:\n  robot_toss: {{steps: {step}}}\n"


def change_an_option(hands):
    options = [each for each in hands.look(REFEREE, "settings")["options"] if each["type"].get("choices")]
    if not options:
        return False
    option = hands.random.choice(options)
    value = hands.random.choice([each["value"] for each in option["type"]["choices"]])
    return hands.insist(REFEREE, "configure", name=hands.typist.sensible("text"), options={option["id"]: value})


def try_a_pack(hands):
    """A sound one is taken, works and can be taken away, and an unsound one changes nothing."""
    start, game = hands.position, hands.reach.rules.about.id
    hands.insist(REFEREE, "pack", name="extra.yaml", file=_PACK.format(game=game, step="return 1d").encode())
    if hands.position != start:
        hands.found("history", "a pack with a mistake is taken", hands.last)
    with hands.aside():
        hands.insist(REFEREE, "pack", name="extra.yaml", file=_PACK.format(game=game, step="return 1d6").encode())
        if not any(offer["id"] == "robot_toss" for offer in hands.page["procedures"]):
            hands.found("offered move refused", "a sound pack is not taken", hands.last)
        else:
            hands.insist(REFEREE, "upgrade")
            hands.insist(REFEREE, "drop_pack", name="extra.yaml")
    return True


MOVES = (change_an_option, try_a_pack)
