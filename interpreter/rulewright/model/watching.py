"""The words that the probe of fights shares with the runtime, and with whoever reads its facts.

They are plain numbers, which native code can hold.
"""

# What a rule that is watched does to a fight.
START, TURN, ACTION, END, REMOVAL, OTHER = range(6)


class Fact:
    """The sorts of `(sort, fighter, what, value)`. A fighter is `(name, side, which of that name)`, or None."""

    ENDING = 0  # what: an `Ending`. value: (the winner, the only side with anyone left), each text or ""
    ROUNDS = 1  # what: the `Ending` again
    PLACE = 2  # among the fighters, in their order of making
    DOWN = 3  # 1 or 0
    LEFT = 4  # what: a bar's (position, name, 1 if it fills)
    MOST = 5  # the same
    TAKEN = 6  # what: (the owner's kind, the action)
    SPENT = 7  # the same, with -1 for the limit that the owner's actions share
    ORIGIN = 8  # what: its kind. value: 1 if it is the first that the fight's `start` was given, else 0


class Ending:
    WON, NO_WINNER, UNSAID, UNFINISHED = range(4)
