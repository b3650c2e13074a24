"""How state is laid out. The world is a list of rows, and a sheet or holding is its row's number.

Row 0 is the engine's. Every other row starts with the slots below, and goes on with its stored fields.
Timers hold the time remaining, never a date, so that equal situations are equal states.
"""


class Ref(int):
    """A row's number. It has its own type so that the rows in use can be found and renumbered."""

    __slots__ = ()


KIND = 0  # the index of its kind of sheet, or of its entry
ALIVE = 1
HOLDINGS = 2  # oldest first
HOLDER = 3  # None for a sheet
SPENT = 4  # of (limit, amount, remaining until it comes back)
TIMERS = 5  # of (trigger, remaining, interval)
EXPIRY = 6  # a holding's (measure, remaining, whose periods), or None
WATCHERS = 6  # a sheet's: others' holdings that last by its periods
FIRST_FIELD = 7

ENGINE, WORLD = Ref(0), Ref(1)
NOW, PAST, FIRST_ROSTER = 0, 1, 2

# The measure of time. The others are "end PERIOD", "start PERIOD", and "next PERIOD", which waits for a start and
# then becomes "end PERIOD". A limit of use may also have "any PERIOD", the end of anybody's.
CLOCK = "clock"
