"""What the table sends to its page. Each is a plain `dict`, sent as JSON. They are private, and may change."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal, NotRequired, TypedDict

from rulewright.campaign.saved import ActionName
from rulewright.engines.play.lines import LineKind

# Forms


class Choice(TypedDict):
    value: Any  # what the page sends back
    label: str
    handle: NotRequired[str | None]  # of the sheet that it is, so that it can be picked on the map
    cell: NotRequired[list[int]]
    detail: NotRequired[str]
    action: NotRequired[ActionName]


class Control(TypedDict):
    """How a value is given: by its `kind` of type, and from its `choices` if there are only so many."""

    kind: str
    optional: bool
    item: NotRequired[Control]  # of a list
    pair: NotRequired[list[Control]]  # a mapping's key and value. The mapping is sent as a list of such pairs
    fields: NotRequired[list[Input]]  # of a record, which is sent as an object
    several: NotRequired[list[int]]  # the fewest and the most of its item's choices
    ordered: NotRequired[bool]
    choices: NotRequired[list[Choice]]


class Input(TypedDict):
    """One row of a form."""

    id: str
    name: str
    text: str
    required: bool
    type: Control
    blank: NotRequired[str]  # what happens if it is left blank
    default: NotRequired[str | None]
    value: NotRequired[Any]  # of an option, as its control would send it


class Form(TypedDict):
    params: list[Input]
    forecast: NotRequired[bool]  # whether it starts a fight, and the viewer may ask how that will go


class Offer(TypedDict):
    """A procedure, or an action `of` a sheet or holding."""

    id: str
    of: str | None
    name: str
    text: str
    group: str
    odds: bool  # whether it has a result to give the odds of
    aim: str | None  # if it has cells to show: the parameter that is aimed, or "" for none
    uses: NotRequired[str]
    unavailable: NotRequired[str | None]  # why not
    in_turn: NotRequired[bool]  # whether pressing it should begin its sheet's turn, and choose it there


class StoredValue(TypedDict):
    type: Control
    value: Any


class Creatable(Form):
    """A kind of sheet to make, or an entry to give, with the values that it cannot do without."""

    id: str
    name: str
    group: str
    text: str


class Shortcut(TypedDict):
    name: str
    step: str


class ReadyMade(Shortcut):
    group: str


class Makeable(TypedDict):
    roster: list[ReadyMade]
    kinds: list[Creatable]


class Grantable(TypedDict):
    entries: list[Creatable]


# Sheets


class Heading(TypedDict):
    handle: str
    name: str
    kind: str
    own: bool


class Gauge(TypedDict):
    """A bar. `damage` and `healing` say whether the viewer can change it by hand."""

    name: str
    words: str
    share: float  # how full it is, from 0 to 1
    damage: bool
    healing: bool
    fills: bool  # it counts up, so being low is no bad sign


class Badge(TypedDict):
    name: str
    time: str  # that is left of it


class CastMember(Heading):
    """A sheet at a glance, for the list, the tracker and the map."""

    player: str  # their name, if it has one
    hidden: bool
    bookkeeping: bool
    side: str
    down: bool
    bars: list[Gauge]
    badges: list[Badge]


class ValueTile(TypedDict):
    id: str
    name: str
    text: str
    source: str
    role: str
    secret: bool
    value: str
    base: str
    why: Sequence[tuple[str, str]]
    rows: Sequence[tuple[str, str]]  # of a mapping


class HoldingCard(TypedDict):
    """`removal` is the step that takes it away, for the referee."""

    handle: str
    name: str
    catalog: str
    shown: bool
    text: str
    summary: str
    source: str
    secret: bool
    bars: list[Gauge]
    state: list[str]  # what its line says of its values, such as "ticks 4"
    uses: str
    time: str
    note: str | None  # None for a viewer who may not read it
    fields: list[ValueTile]
    actions: list[str]  # the ids of those among the sheet's `offers`
    removal: str | bool


class CardSection(TypedDict):
    role: str  # "main", "named", "stored", "derived" or "bookkeeping"
    name: str  # of a named one
    fields: list[ValueTile]
    holdings: list[HoldingCard]


class SheetCard(Heading):
    sections: list[CardSection]
    offers: list[Offer]
    note: str | None
    grantable: bool
    removal: str | bool


# The log and the open question


class StoryLine(TypedDict):
    """Only the referee gets more than the `kind`, `text` and `caption`."""

    kind: LineKind
    text: str
    caption: NotRequired[str]  # of a throw: whose it is and what it is for
    rule: NotRequired[str | None]
    secret: NotRequired[bool]
    depth: NotRequired[int]  # in a whole trace
    credit: NotRequired[str]


class WholeTrace(TypedDict):
    lines: list[StoryLine]


class TypedThrow(TypedDict):
    """One that the viewer may take back."""

    index: int
    text: str


class LogItem(TypedDict):
    key: str
    throws: NotRequired[list[TypedThrow]]  # of the newest action
    when: int
    title: str
    story: list[StoryLine]
    result: str | None
    talk: NotRequired[bool]  # it is no action, and its `title` is who spoke
    private: NotRequired[bool]
    number: NotRequired[int]  # this and the rest are the referee's
    traced: NotRequired[bool]
    typed: NotRequired[bool]


class AimedAction(TypedDict):
    of: str
    name: str


_For = TypedDict("_For", {"for": str | None}, total=False)  # the handle of the sheet that is asked, or throws


class PromptPanel(_For):
    """The open question. Past `yours`, others get only the `id` and the ways to go back, if they have any."""

    title: str
    story: list[StoryLine]
    by: str
    yours: bool
    id: NotRequired[int]  # it changes with the question, so that a late answer is not taken for the next one's
    kind: NotRequired[Literal["ask", "throw"]]
    text: NotRequired[str]
    cancellable: NotRequired[bool]
    backable: NotRequired[bool]
    throws: NotRequired[list[TypedThrow]]
    player: NotRequired[str]  # for the referee: the player who is being asked, if one is
    within: NotRequired[list[str]]  # the rules that a throw is made in, the outermost first
    whose: NotRequired[str]  # the name of the sheet that a throw is for
    aim: NotRequired[AimedAction | None]  # if it asks where an action that has cells to show is aimed
    refusal: NotRequired[str]
    die: NotRequired[str]
    sides: NotRequired[list[str]]  # what each shows, if it is a die with symbols
    count: NotRequired[int]
    type: NotRequired[Control]
    default: NotRequired[str | None]
    leavable: NotRequired[bool]
    has_prospects: NotRequired[bool]  # whether its answers' chances of winning can be asked for


class News(TypedDict):
    id: int
    text: str


class Receipt(TypedDict, total=False):
    """The reply to a move. `made` has what is to be said at once, since the log will not say it."""

    made: str
    drawn: bool  # whether that is a map


# The rules


class RuleCard(TypedDict):
    key: str
    kind: str
    name: str
    text: str
    summary: str  # of an entry
    source: str
    rows: list[list[str]]  # each is led by its heading
    entry: list[str]  # its catalog and id, if it is an entry


class FoundRules(TypedDict):
    rules: list[RuleCard]
    more: int  # how many were left out


# The map


class Terrain(TypedDict):
    mark: str
    name: str
    place: int  # in the whole legend, which gives it the same colour for everyone


class Piece(TypedDict):
    """One with no `cells` is off the map, and waits for the referee to put it there."""

    handle: str
    cells: list[tuple[int, int]]
    puttable: bool
    move: str  # the action that dragging it is, if the viewer may use that


class PicturePlace(TypedDict):
    """In cell widths from the top left corner of the grid's drawing."""

    id: str  # it changes whenever the viewer's bytes do
    x: float
    y: float
    width: float
    height: float


class PictureFile(TypedDict):
    """The one reply that is sent as bytes, and not as JSON."""

    image: bytes
    media_type: str


class MapName(TypedDict):
    id: str
    name: str
    painted: bool


class MapList(TypedDict):
    maps: list[MapName]


class Board(TypedDict):
    """`rows` and `heights` have a character for each cell, as a ruleset's maps do. A hidden cell is " " to a player."""

    id: str
    name: str
    shape: str
    legend: list[Terrain]
    rows: list[str]
    heights: list[str]
    pieces: list[Piece]
    painted: bool
    hidden: list[str] | None  # for the referee: rows with "1" for each hidden cell, and "0" for the others
    picture: PicturePlace | None


class Aiming(TypedDict):
    reach: list[tuple[int, int]] | None
    covers: list[tuple[int, int]] | None


# Fights


class FightPanel(TypedDict):
    """Its sheets go by their handles."""

    handle: str
    order: list[str]
    acting: list[str]
    round: int | None
    over: bool
    winner: str
    asks: bool  # whether a turn asks its fighters what they do; if not, they act and then pass it on
    may_turn: bool
    may_end: bool
    may_forecast: bool


# Odds


class OddsBar(TypedDict):
    label: str
    p: float


class OddsChart(TypedDict):
    caption: str
    bars: list[OddsBar]


# How a fight will go


class ForecastSide(TypedDict):
    name: str
    side: str | None  # as its sheets have it, for its colour


class ForecastOutcome(ForecastSide):
    p: float


class ForecastBar(TypedDict):
    """What is left of it on average."""

    name: str
    words: str
    share: float
    fills: bool
    note: str  # if its maximum is not what it is now


class ForecastMean(TypedDict):
    name: str
    mean: float


class ForecastFighter(TypedDict):
    name: str
    side: str | None
    presence: float  # the share of the fights that it is in
    down: float | None
    bars: list[ForecastBar]
    actions: list[ForecastMean]
    uses: list[ForecastMean]


class Figures(TypedDict):
    headline: str
    provisional: bool  # whether the fights are too few to go by
    final: bool  # whether no more will be played
    outcomes: list[ForecastOutcome]
    no_winner: str  # why that can be, if it was ever so
    rounds: OddsChart | None
    fighters: list[ForecastFighter]
    left_out: int  # how many more fighters there are
    ours: ForecastSide | None  # the side that the referee cares for most
    losers: list[str]  # the sides of which there is a lost fight to tell
    caption: str
    warning: str


class Findings(TypedDict):
    serial: int  # it rises with each change
    counting: bool
    problem: str
    figures: Figures | None
    stories: dict[str, list[StoryLine]]  # by the side that lost
    prospects: NotRequired[list[str]]  # these two are of an open question's trials
    note: NotRequired[str]


class Prospects(TypedDict):
    """Each answer's chance of winning, in the order of the buttons. One that has none is empty."""

    serial: int
    counting: bool
    figures: list[str]
    note: str


class ForecastTicket(TypedDict):
    id: str
    game: str  # the state's, as it was asked


# The lobby, a campaign's settings, and links


class SavedCampaign(TypedDict):
    file: str
    name: str
    game: str
    open: bool


class LobbyPage(TypedDict):
    games: list[dict[str, str]]
    campaigns: list[SavedCampaign]


class GameOptions(TypedDict):
    options: list[Input]


class Settings(GameOptions):
    name: str
    game: str
    packs: list[str]


class PackProblem(TypedDict):
    severity: str
    message: str
    place: str  # empty if it is with the game as it stands, and not with any line
    excerpt: str


class PackReport(TypedDict):
    name: str
    accepted: bool
    problems: list[PackProblem]
    clashes: NotRequired[bool]  # it has names that the game has, and can be sent again with `existing`


class Link(TypedDict):
    link: str
    qr: list[str]  # rows of "0" and "1", with no border


class PlayerLink(Link):
    name: str
    sheets: list[str]


class Links(TypedDict):
    local: bool  # whether only this computer can reach them
    invitation: Link
    players: list[PlayerLink]


class GuestState(TypedDict):
    version: int
    guest: Literal[True]
    name: str
    title: str


# The whole page


class Seat(TypedDict):
    """A player. Seats are saved in the campaign's settings, so these keys are part of its format."""

    name: str
    token: str
    sheets: list[str]


class ClockPanel(TypedDict):
    now: str
    shown: bool  # whether the time is worth showing
    running: bool
    unit: NotRequired[str]  # this and the rest are the referee's
    seconds: NotRequired[float]
    units: NotRequired[list[str]]
    periods: NotRequired[list[Shortcut]]
    trouble: NotRequired[str]


class TableState(TypedDict):
    version: int
    name: str
    title: str
    viewer: str
    referee: bool
    clock: ClockPanel
    sheets: list[CastMember]
    sheet: SheetCard | None
    fights: list[FightPanel]
    starters: list[Offer]  # the procedures that start one
    procedures: list[Offer]
    creators: list[Offer]  # those by which a player makes a character of their own
    map: Board | None
    log: list[LogItem]
    earlier: bool  # whether the log has more
    question: PromptPanel | None
    news: News | None
    physical: bool  # the viewer's own Real dice tick
    undoable: NotRequired[bool]  # this and the rest are the referee's
    redoable: NotRequired[bool]
    can_lay_out: NotRequired[bool]
    game: NotRequired[str]  # it changes with anything that rules can read, and so with what a forecast starts from
    players: NotRequired[list[Seat]]
    prospects: NotRequired[str]  # who is shown each answer's chance of winning
    newer: NotRequired[bool]  # whether the game has newer rules to move to
