"""What a campaign is told, asks and remembers.

Each is a plain `dict` that is saved as JSON, so its keys are part of the save's format. A command is saved, and not
just played, since an open question must outlast the program.
"""

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypedDict, final

from rulewright.engines.play.lines import Line, Seen

# Commands. Each has a key that no other has. Values are plain ones, with handles for sheets and holdings.


@final
class StepCommand(TypedDict):
    step: str


@final
class WaitCommand(TypedDict):
    wait: int | str


@final
class CallCommand(TypedDict):
    """A procedure, or an action `of` a sheet or holding."""

    call: str
    of: str | None
    arguments: dict[str, Any]
    player: NotRequired[str]  # the name of the seat that gets the sheet which it gives


@final
class SetCommand(TypedDict):
    set: str  # a field
    on: str
    value: Any


@final
class NewCommand(TypedDict):
    new: str  # a kind of sheet
    values: dict[str, Any]


@final
class GrantCommand(TypedDict):
    grant: str  # an entry, as CATALOG.ENTRY
    to: str
    values: dict[str, Any]
    time: str | None


@final
class BarCommand(TypedDict):
    bar: str  # its name
    on: str
    change: int


@final
class PutCommand(TypedDict):
    put: list[int]  # a cell
    on: str


@final
class LayOutCommand(TypedDict):
    lay_out: str  # a map
    on: str


Edit = SetCommand | NewCommand | GrantCommand
Command = (
    StepCommand
    | WaitCommand
    | CallCommand
    | SetCommand
    | NewCommand
    | GrantCommand
    | BarCommand
    | PutCommand
    | LayOutCommand
)


@final
class Forget(TypedDict):
    forget: str  # a name that `let` made


@final
class Update(TypedDict):
    update: str  # the id of the new rules


@final
class MapChange(TypedDict):
    map: str  # the id of one that was painted, or whose hidden cells or picture changed


@final
class Hide(TypedDict):
    hide: list[str]
    hidden: bool  # or else they are revealed


@final
class Note(TypedDict):
    note: str  # the handle of what it is on
    by: str


# The history

SavedType = dict[str, Any]  # as `campaign.values.write_type` gives it


class Deed(TypedDict):
    """What was done or is being done, and for whom. `step` has it in words."""

    step: str
    order: Command | Forget | Update | MapChange | Hide | Note
    actor: str | None
    private: NotRequired[bool]  # it is about a hidden sheet, so players may not know what step it is


class Typed(TypedDict, total=False):
    gives: SavedType  # the type of a result that cannot be put in words without it


class LogEntry(Deed, Typed):
    """One action of the history."""

    number: int
    when: int  # Unix time
    seed: int | None
    dice: list[int]
    answers: list[str | None]
    result: Any
    seen: Seen  # of the result
    trace: list[Line]


# The open question


class ActionName(TypedDict):
    of: str  # the handle of its sheet or holding
    id: str


class PlayersPrompt(TypedDict):
    """What a question's own player may see of it."""

    text: str
    default: str | None
    choices: list[int]  # positions among all the choices
    has_details: NotRequired[bool]  # whether they may read those
    several: NotRequired[list[int]]
    refusal: NotRequired[str]


_For = TypedDict("_For", {"for": str | None})  # the handle of the sheet whose player is asked


class _Waiting(Deed, _For):
    text: str
    secret: str
    refusal: str  # why the last answer was not taken
    reason: NotRequired[str]  # the same, for someone at a prompt
    trace: list[Line]  # so far
    fresh: NotRequired[bool]  # whether nothing has been thrown or given away since the last answer
    reopened: NotRequired[bool]  # whether its step had finished, before a throw was taken back
    player: NotRequired[str]  # the name of the one who is making a character, if it is theirs to answer
    made: NotRequired[list[str]]  # the handles of the new sheets that they see as their own meanwhile


class AnswerPrompt(_Waiting):
    """It has all that a `runtime.answers.Prompt` has."""

    kind: Literal["ask"]
    type: str
    takes: str
    optional: bool
    choices: list[str]
    labels: NotRequired[list[str]]  # the choices as people read them
    default_label: NotRequired[str | None]
    handles: list[str | None]  # of each choice that is a sheet or holding
    cells: list[list[int] | None]  # of each choice that is a cell
    actions: NotRequired[list[ActionName | None]]  # if the choices are actions
    during: NotRequired[ActionName]  # the action whose parameter or step this is
    about: NotRequired[str]  # the id of that parameter or step
    several: NotRequired[list[int]]
    ordered: NotRequired[bool]  # it is there if the answer is a list of the choices
    details: NotRequired[list[str]]
    default: str | None
    has_default: bool
    by: str
    shown: PlayersPrompt | None


class ThrowPrompt(_Waiting):
    """Asks for the faces of `count` real dice."""

    kind: Literal["throw"]
    words: NotRequired[str]  # its `text` for the table, made of the next two
    plainly: NotRequired[str]  # the `throw` without notation
    purpose: NotRequired[str]
    throw: str
    die: str
    sides: NotRequired[list[str]]  # what each shows, if it is a die with symbols
    count: int
    rule: str
    shown: bool  # whether the player that it is `for` may throw them
    whose: NotRequired[str | None]  # the handle of the sheet whose throw it is
    name: NotRequired[str]  # of that sheet
    within: NotRequired[list[str]]  # the names of the rules in progress, the outermost first


OpenPrompt = AnswerPrompt | ThrowPrompt


class Reply(TypedDict):
    """What one person gave for one prompt: `faces`, or else an `answer`."""

    to: int  # the prompt's fingerprint
    by: str | None  # the name of a player, or None for the referee
    at: list[int]  # how many dice and answers came before it
    faces: list[int | None]
    throw: NotRequired[str]  # in words
    hand: NotRequired[str | None]  # the sheet whose player was asked to throw
    answer: NotRequired[str | None]


def is_edit(order: Command | Forget | Update | MapChange | Hide | Note) -> bool:
    """Whether the referee did it by hand, and not through one of the game's own rules."""
    return "step" in order or "set" in order or "new" in order or "grant" in order
