"""The shapes of the JSON data that games take and give.

`Action`, `Event`, `View`, `Roll` and `Reach` fit any rule system: each has every key that can
occur. For strict checking, cast to one system's type, such as `BeretsEvent` or `AlkemyView`; its
actions and events are unions that a test of `["type"]` narrows.
"""

# Generated from schema/ by scripts/generate. Do not edit.
# fmt: off

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict


class BeretsPlaceTileAction(TypedDict):
    """The Legion lays the next tile, face down."""

    type: Literal["place_tile"]
    tile: int
    """Where: tiles are laid in order."""
    layout: str
    """The id of the face that will be played."""
    back: NotRequired[str | None]
    """The id of its other face, in a mission that goes below."""
    turned: bool
    """Whether it is turned half round."""


class BeretsPlaceMarkerAction(TypedDict):
    """The Legion puts the next marker on the chart."""

    type: Literal["place_marker"]
    unit: str
    """The marker that is due."""
    tile: int
    """Its tile."""
    zone: int
    """Its zone. Zones are numbered from 0 by their first cell, with every door closed."""


BeretsObjectKind: TypeAlias = Literal["entrance", "mine", "anti_personnel"]


class BeretsHideObjectAction(TypedDict):
    """The Legion hides the next object."""

    type: Literal["hide_object"]
    tile: int
    """Where: tiles are filled in order."""
    object: BeretsObjectKind
    """What."""


class BeretsChooseTileAction(TypedDict):
    """The Berets choose their starting tile, or the Legion the tile of a reinforcement."""

    type: Literal["choose_tile"]
    tile: int
    """The tile."""


BeretsFacing: TypeAlias = Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"]


class BeretsDeployAction(TypedDict):
    """The Berets put their next figure on the starting tile."""

    type: Literal["deploy"]
    unit: str
    """The Beret that is due."""
    at: list[int]
    """His cell."""
    facing: BeretsFacing
    """His facing."""


class BeretsPlaceFigureAction(TypedDict):
    """A side puts a Legion figure on the board."""

    type: Literal["place_figure"]
    unit: str
    """The figure that is due."""
    at: list[int]
    """Its cell."""
    facing: BeretsFacing
    """Its facing."""


class BeretsActivateAction(TypedDict):
    """Starts a unit's activation."""

    type: Literal["activate"]
    unit: str
    """A figure or a marker."""


class BeretsReactAction(TypedDict):
    """Spends a Beret's reserve on one action."""

    type: Literal["react"]
    unit: str
    """The Beret."""


class BeretsAdvanceAction(TypedDict):
    """Moves the active marker."""

    type: Literal["advance"]
    tile: int
    """An adjacent tile."""
    zone: NotRequired[int | None]
    """Its zone there, where a diagonal leaves a choice."""


class BeretsStepAction(TypedDict):
    """Moves the active figure one cell."""

    type: Literal["step"]
    to: list[int]
    """An adjacent cell."""


class BeretsMoveAction(TypedDict):
    """Steps, and then a `face`. It stops early when anything else must be decided, and is
    never among the legal actions.
    """

    type: Literal["move"]
    to: NotRequired[list[int] | None]
    """Where to go, by the cheapest known way."""
    path: NotRequired[list[list[int]] | None]
    """The cells to step on, in place of `to`."""
    facing: NotRequired[BeretsFacing | None]
    """The way to face at the end. Without it the move is left open."""


class BeretsFaceAction(TypedDict):
    """Turns the active figure. It is free after a step, and ends the move."""

    type: Literal["face"]
    facing: BeretsFacing
    """The new facing."""


class BeretsAimAction(TypedDict):
    """Aims, for a bonus to the shots that follow."""

    type: Literal["aim"]
    target: str
    """An enemy figure."""


class BeretsAttackAction(TypedDict):
    """Strikes an adjacent enemy, or shoots another or a door."""

    type: Literal["attack"]
    target: NotRequired[str | None]
    """An enemy figure."""
    at: NotRequired[list[int] | None]
    """A closed door, in place of `target`."""
    weapon: str
    """The id of a weapon that the figure carries."""


class BeretsDarkSymmetryAction(TypedDict):
    """Uses a power."""

    type: Literal["dark_symmetry"]
    power: str
    """Its id."""
    target: str
    """Its victim, who for Imprisonment is dead."""


class BeretsHealAction(TypedDict):
    """A medic tries to give a wound back."""

    type: Literal["heal"]
    target: str
    """An adjacent friend."""


class BeretsRevealAction(TypedDict):
    """Tries to turn up a face-down object."""

    type: Literal["reveal"]
    at: list[int]
    """Its cell, which is adjacent."""


class BeretsDoorAction(TypedDict):
    """Opens or closes a door."""

    type: Literal["door"]
    at: list[int]
    """Its cell."""


class BeretsLayObjectAction(TypedDict):
    """The Legion lays a detected object face down."""

    type: Literal["lay_object"]
    object: BeretsObjectKind
    """One of the tile's hidden objects."""
    at: list[int]
    """Its cell."""


class BeretsPickMineAction(TypedDict):
    """The Legion picks the hidden object that a Beret has set off."""

    type: Literal["pick_mine"]
    object: BeretsObjectKind
    """Its kind."""


class BeretsBlastAction(TypedDict):
    """The Legion picks the square that an anti-personnel mine hits."""

    type: Literal["blast"]
    at: list[int]
    """The centre of the square."""


class BeretsOverwatchAction(TypedDict):
    """Keeps an action in reserve."""

    type: Literal["overwatch"]


class BeretsDetectAction(TypedDict):
    """Searches the Beret's tile for a hidden object."""

    type: Literal["detect"]


class BeretsHideAction(TypedDict):
    """A Legion figure that has closed a door on the Berets becomes a marker."""

    type: Literal["hide"]


class BeretsEndAction(TypedDict):
    """Ends the activation or the reaction."""

    type: Literal["end"]


class BeretsPassAction(TypedDict):
    """Lets a chance go by."""

    type: Literal["pass"]


class BeretsRollAction(TypedDict):
    """Gives the face of the die that is due, in a game with supplied dice."""

    type: Literal["roll"]
    face: int
    """From 1 to 20."""


BeretsAction: TypeAlias = (
    BeretsPlaceTileAction
    | BeretsPlaceMarkerAction
    | BeretsHideObjectAction
    | BeretsChooseTileAction
    | BeretsDeployAction
    | BeretsPlaceFigureAction
    | BeretsActivateAction
    | BeretsReactAction
    | BeretsAdvanceAction
    | BeretsStepAction
    | BeretsMoveAction
    | BeretsFaceAction
    | BeretsAimAction
    | BeretsAttackAction
    | BeretsDarkSymmetryAction
    | BeretsHealAction
    | BeretsRevealAction
    | BeretsDoorAction
    | BeretsLayObjectAction
    | BeretsPickMineAction
    | BeretsBlastAction
    | BeretsOverwatchAction
    | BeretsDetectAction
    | BeretsHideAction
    | BeretsEndAction
    | BeretsPassAction
    | BeretsRollAction
)


class BeretsModifier(TypedDict):
    """One term of a sum, such as 'veiled -1'."""

    name: str
    """Where it comes from."""
    value: int
    """What it adds."""


class BeretsRolledEvent(TypedDict):
    """A die is rolled."""

    type: Literal["rolled"]
    purpose: str
    """What it decides, such as `attack` or `armour`."""
    die: str
    """Which die to throw, such as `d20`."""
    sides: int
    """Its faces are numbered from 1 to this."""
    side: str
    """The side that throws it."""
    need: int | None
    """The number to make; none in a contest."""
    modifiers: list[BeretsModifier]
    """What made up the need or, in a contest, what is added to the face."""
    unit: str | None
    """The figure that it is thrown for."""
    target: str | None
    """The figure that it is thrown against."""
    face: int
    """What it showed."""
    passed: bool | None
    """Whether the test was passed; none if it was no test."""
    using: str | None
    """The id of the weapon, power or object involved."""
    text: str
    """It, as a sentence."""


class BeretsTilePlacedEvent(TypedDict):
    """Secret: the Legion has laid a tile."""

    type: Literal["tile_placed"]
    tile: int
    """Where."""
    layout: str
    """The id of its face."""
    back: str | None
    """The id of its other face, in a mission that goes below."""
    turned: bool
    """Whether it is turned half round."""
    text: str
    """It, as a sentence."""


class BeretsMarkerPlacedEvent(TypedDict):
    """Secret: the Legion has put a marker on the chart."""

    type: Literal["marker_placed"]
    unit: str
    """The marker."""
    tile: int
    """Its tile."""
    zone: int
    """Its zone."""
    text: str
    """It, as a sentence."""


class BeretsObjectHiddenEvent(TypedDict):
    """Secret: the Legion has hidden an object."""

    type: Literal["object_hidden"]
    tile: int
    """Where."""
    object: BeretsObjectKind
    """What."""
    text: str
    """It, as a sentence."""


BeretsAdvancedEvent = TypedDict("BeretsAdvancedEvent", {
    "type": Literal["advanced"],
    "unit": str,
    "from": int,
    "to": int,
    "zone": int,
    "text": str,
})


class BeretsObjectLaidEvent(TypedDict):
    """Secret: a detected object is laid face down. Others get `object_detected`."""

    type: Literal["object_laid"]
    at: list[int]
    """Its cell."""
    object: BeretsObjectKind
    """What it is."""
    text: str
    """It, as a sentence."""


class BeretsMarkersCountedEvent(TypedDict):
    """The Legion has placed or moved all its markers."""

    type: Literal["markers_counted"]
    counts: list[int]
    """How many each tile holds."""
    text: str
    """It, as a sentence."""


class BeretsStartChosenEvent(TypedDict):
    """The Berets have chosen their starting tile."""

    type: Literal["start_chosen"]
    tile: int
    """The tile."""
    text: str
    """It, as a sentence."""


class BeretsExploredEvent(TypedDict):
    """A tile is turned face up."""

    type: Literal["explored"]
    tile: int
    """The tile."""
    layout: str
    """The id of its face."""
    turned: bool
    """Whether it is turned half round."""
    text: str
    """It, as a sentence."""


class BeretsPlacedEvent(TypedDict):
    """A figure is put on the board."""

    type: Literal["placed"]
    unit: str
    """The figure."""
    at: list[int]
    """Its cell."""
    facing: BeretsFacing
    """Its facing."""
    text: str
    """It, as a sentence."""


class BeretsTurnBeganEvent(TypedDict):
    """A turn begins."""

    type: Literal["turn_began"]
    turn: int
    """Its number, from 1."""
    text: str
    """It, as a sentence."""


BeretsSide: TypeAlias = Literal["berets", "legion"]


class BeretsInitiativeEvent(TypedDict):
    """A side activates first this turn."""

    type: Literal["initiative"]
    side: BeretsSide
    """The side."""
    text: str
    """It, as a sentence."""


class BeretsActivatedEvent(TypedDict):
    """A unit is activated. For a marker, others get `marker_activated`."""

    type: Literal["activated"]
    unit: str
    """The unit."""
    text: str
    """It, as a sentence."""


class BeretsEndedEvent(TypedDict):
    """An activation or a reaction is ended. For a marker, others get `marker_ended`."""

    type: Literal["ended"]
    unit: str
    """The unit."""
    text: str
    """It, as a sentence."""


class BeretsMarkerActivatedEvent(TypedDict):
    """Some marker is activated."""

    type: Literal["marker_activated"]
    tile: int
    """Its tile."""
    text: str
    """It, as a sentence."""


BeretsMarkerAdvancedEvent = TypedDict("BeretsMarkerAdvancedEvent", {
    "type": Literal["marker_advanced"],
    "from": int,
    "to": int,
    "text": str,
})


class BeretsMarkerDoorEvent(TypedDict):
    """The active marker has opened or closed a door on an explored tile."""

    type: Literal["marker_door"]
    at: list[int]
    """The door."""
    open: bool
    """Whether it is open now."""
    text: str
    """It, as a sentence."""


class BeretsMarkerEndedEvent(TypedDict):
    """The active marker has ended its activation."""

    type: Literal["marker_ended"]
    tile: int
    """Its tile."""
    text: str
    """It, as a sentence."""


class BeretsShownEvent(TypedDict):
    """A marker is turned face up."""

    type: Literal["shown"]
    unit: str
    """What it is."""
    tile: int
    """Where it meets the Berets."""
    text: str
    """It, as a sentence."""


class BeretsDecoyRemovedEvent(TypedDict):
    """A marker is shown to be a decoy, and is gone for good."""

    type: Literal["decoy_removed"]
    unit: str
    """The decoy."""
    tile: int
    """Where."""
    text: str
    """It, as a sentence."""


class BeretsContestWonEvent(TypedDict):
    """A contest has decided who places the shown units."""

    type: Literal["contest_won"]
    side: BeretsSide
    """The winner."""
    text: str
    """It, as a sentence."""


class BeretsTurnedBackEvent(TypedDict):
    """An arriving marker has found no free cell."""

    type: Literal["turned_back"]
    unit: str
    """The marker."""
    tile: int
    """Where it stays."""
    text: str
    """It, as a sentence."""


class BeretsRemovedEvent(TypedDict):
    """A shown unit has found no free cell and no tile to go back to."""

    type: Literal["removed"]
    unit: str
    """The unit."""
    text: str
    """It, as a sentence."""


class BeretsHidEvent(TypedDict):
    """A known unit becomes a marker."""

    type: Literal["hid"]
    unit: str
    """The unit."""
    tile: int
    """Its tile."""
    text: str
    """It, as a sentence."""


class BeretsReturnedEvent(TypedDict):
    """A destroyed unit comes back."""

    type: Literal["returned"]
    unit: str
    """The unit."""
    tile: int
    """Where."""
    text: str
    """It, as a sentence."""


class BeretsSteppedEvent(TypedDict):
    """A figure has moved one cell."""

    type: Literal["stepped"]
    unit: str
    """The figure."""
    to: list[int]
    """Its new cell."""
    facing: BeretsFacing
    """The way it went."""
    text: str
    """It, as a sentence."""


class BeretsFacedEvent(TypedDict):
    """A figure has turned."""

    type: Literal["faced"]
    unit: str
    """The figure."""
    facing: BeretsFacing
    """Its new facing."""
    text: str
    """It, as a sentence."""


class BeretsAimedEvent(TypedDict):
    """A figure aims."""

    type: Literal["aimed"]
    unit: str
    """The figure."""
    target: str
    """Its target."""
    text: str
    """It, as a sentence."""


class BeretsTemplateEvent(TypedDict):
    """A template weapon is fired."""

    type: Literal["template"]
    unit: str
    """The shooter."""
    target: str
    """His target."""
    weapon: str
    """The id of the weapon."""
    hits: list[str]
    """Everyone that it touches."""
    text: str
    """It, as a sentence."""


class BeretsStrayHitEvent(TypedDict):
    """A shot into a melee hits a friend."""

    type: Literal["stray_hit"]
    unit: str
    """The friend."""
    text: str
    """It, as a sentence."""


class BeretsWoundedEvent(TypedDict):
    """A figure is wounded, and lives."""

    type: Literal["wounded"]
    unit: str
    """The figure."""
    wounds: int
    """The wounds that it has left."""
    text: str
    """It, as a sentence."""


class BeretsKilledEvent(TypedDict):
    """A figure is removed."""

    type: Literal["killed"]
    unit: str
    """The figure."""
    at: list[int]
    """Where it fell."""
    by: str | None
    """Who did it; none for a mine."""
    cause: str
    """The id of the weapon, power or object."""
    text: str
    """It, as a sentence."""


class BeretsHealedEvent(TypedDict):
    """A figure gets a wound back."""

    type: Literal["healed"]
    unit: str
    """The figure."""
    wounds: int
    """The wounds that it has now."""
    text: str
    """It, as a sentence."""


class BeretsOverwatchEvent(TypedDict):
    """A Beret keeps an action in reserve."""

    type: Literal["overwatch"]
    unit: str
    """The Beret."""
    text: str
    """It, as a sentence."""


class BeretsReactedEvent(TypedDict):
    """A Beret spends his reserve."""

    type: Literal["reacted"]
    unit: str
    """The Beret."""
    text: str
    """It, as a sentence."""


class BeretsPassedEvent(TypedDict):
    """The Berets let a chance to react go by."""

    type: Literal["passed"]
    text: str
    """It, as a sentence."""


class BeretsAfflictedEvent(TypedDict):
    """A power takes effect."""

    type: Literal["afflicted"]
    unit: str
    """Its victim."""
    power: str
    """Its id."""
    text: str
    """It, as a sentence."""


class BeretsObjectDetectedEvent(TypedDict):
    """Some object is laid face down."""

    type: Literal["object_detected"]
    at: list[int]
    """Its cell."""
    text: str
    """It, as a sentence."""


class BeretsRevealedEvent(TypedDict):
    """An object is turned face up."""

    type: Literal["revealed"]
    at: list[int]
    """Its cell."""
    object: BeretsObjectKind
    """What it is."""
    text: str
    """It, as a sentence."""


class BeretsDisarmedEvent(TypedDict):
    """A mine is made safe, and removed."""

    type: Literal["disarmed"]
    unit: str
    """Who did it."""
    at: list[int]
    """Its cell."""
    text: str
    """It, as a sentence."""


class BeretsExplodedEvent(TypedDict):
    """An object explodes, and is removed."""

    type: Literal["exploded"]
    unit: str
    """Who set it off."""
    at: list[int] | None
    """Its cell; none if it was still hidden."""
    object: BeretsObjectKind
    """What it was."""
    text: str
    """It, as a sentence."""


class BeretsBlastEvent(TypedDict):
    """An anti-personnel mine hits a square."""

    type: Literal["blast"]
    at: list[int]
    """The centre of the square."""
    hits: list[str]
    """Everyone in it."""
    text: str
    """It, as a sentence."""


class BeretsDoorEvent(TypedDict):
    """A unit opens or closes a door. For a marker, others get `marker_door` or nothing."""

    type: Literal["door"]
    unit: str
    """The unit."""
    at: list[int]
    """The door."""
    open: bool
    """Whether it is open now."""
    text: str
    """It, as a sentence."""


class BeretsDoorDestroyedEvent(TypedDict):
    """A door is shot away."""

    type: Literal["door_destroyed"]
    at: list[int]
    """Its cell."""
    text: str
    """It, as a sentence."""


class BeretsObjectiveHeldEvent(TypedDict):
    """A turn has ended with a Beret in the objective's zone."""

    type: Literal["objective_held"]
    turns: int
    """The full turns that it has been held."""
    text: str
    """It, as a sentence."""


class BeretsObjectiveLostEvent(TypedDict):
    """The count of turns starts again."""

    type: Literal["objective_lost"]
    text: str
    """It, as a sentence."""


class BeretsWentBelowEvent(TypedDict):
    """A Beret leaves the board by an entrance."""

    type: Literal["went_below"]
    unit: str
    """The Beret."""
    text: str
    """It, as a sentence."""


class BeretsDescendedEvent(TypedDict):
    """All the living Berets are underground, and the board is laid anew."""

    type: Literal["descended"]
    tile: int
    """The tile that they come down on."""
    text: str
    """It, as a sentence."""


class BeretsMappedEvent(TypedDict):
    """A tile is mapped."""

    type: Literal["mapped"]
    tile: int
    """The tile."""
    text: str
    """It, as a sentence."""


class BeretsGameOverEvent(TypedDict):
    """The game is over."""

    type: Literal["game_over"]
    winner: BeretsSide | None
    """None for a draw."""
    reason: str
    """As in the outcome."""
    text: str
    """It, as a sentence."""


BeretsEvent: TypeAlias = (
    BeretsRolledEvent
    | BeretsTilePlacedEvent
    | BeretsMarkerPlacedEvent
    | BeretsObjectHiddenEvent
    | BeretsAdvancedEvent
    | BeretsObjectLaidEvent
    | BeretsMarkersCountedEvent
    | BeretsStartChosenEvent
    | BeretsExploredEvent
    | BeretsPlacedEvent
    | BeretsTurnBeganEvent
    | BeretsInitiativeEvent
    | BeretsActivatedEvent
    | BeretsEndedEvent
    | BeretsMarkerActivatedEvent
    | BeretsMarkerAdvancedEvent
    | BeretsMarkerDoorEvent
    | BeretsMarkerEndedEvent
    | BeretsShownEvent
    | BeretsDecoyRemovedEvent
    | BeretsContestWonEvent
    | BeretsTurnedBackEvent
    | BeretsRemovedEvent
    | BeretsHidEvent
    | BeretsReturnedEvent
    | BeretsSteppedEvent
    | BeretsFacedEvent
    | BeretsAimedEvent
    | BeretsTemplateEvent
    | BeretsStrayHitEvent
    | BeretsWoundedEvent
    | BeretsKilledEvent
    | BeretsHealedEvent
    | BeretsOverwatchEvent
    | BeretsReactedEvent
    | BeretsPassedEvent
    | BeretsAfflictedEvent
    | BeretsObjectDetectedEvent
    | BeretsRevealedEvent
    | BeretsDisarmedEvent
    | BeretsExplodedEvent
    | BeretsBlastEvent
    | BeretsDoorEvent
    | BeretsDoorDestroyedEvent
    | BeretsObjectiveHeldEvent
    | BeretsObjectiveLostEvent
    | BeretsWentBelowEvent
    | BeretsDescendedEvent
    | BeretsMappedEvent
    | BeretsGameOverEvent
)


BeretsPhase: TypeAlias = Literal[
    "setup",
    "activation",
    "action",
    "reaction",
    "placing",
    "roll",
    "over",
]


class BeretsOutcome(TypedDict):
    """How a game ended."""

    winner: BeretsSide | None
    """None for a draw."""
    reason: str
    """A stable word. Every rule system says `turn_limit` when time ran out."""


class BeretsTileView(TypedDict):
    """What both sides know of a tile."""

    tile: int
    """Its number."""
    layout: str | None
    """The id of its face; none while it is unexplored."""
    markers: int
    """How many markers it holds."""
    activated: int
    """How many of those have been activated this turn."""
    objects: int
    """How many objects it still hides."""
    mapped: bool
    """Whether the Berets have mapped it."""


class BeretsFigureView(TypedDict):
    """A figure on the board."""

    id: str
    """Its id."""
    side: BeretsSide
    """Its side."""
    profile: str
    """The id of its profile, or `objective`."""
    at: list[int]
    """Its cell."""
    facing: BeretsFacing
    """Its facing."""
    wounds: int
    """The wounds that it has left."""
    max_wounds: int
    """The wounds that it has when whole."""
    weapons: list[str]
    """The ids of its weapons."""
    activated: bool
    """Whether it has been activated this turn."""
    overwatch: bool
    """Whether it has an action in reserve."""
    aim: str | None
    """The figure that it is aiming at."""
    conditions: list[str]
    """What hampers it: `panic`, `blind`, `pain`, `fumbled_shot`, `fumbled_melee`."""


class BeretsObjectView(TypedDict):
    """An object on the board, or on the chart."""

    tile: int
    """Its tile."""
    at: list[int] | None
    """Its cell; none while it is hidden on the chart."""
    object: BeretsObjectKind | None
    """What it is; on the board, none while it is face down."""


class BeretsActiveView(TypedDict):
    """What the acting figure has left."""

    unit: str
    """The figure."""
    actions: int
    """Its actions."""
    points: int
    """The points left from its move actions."""
    reaction: bool
    """Whether it is spending a reserve."""


BeretsGoal: TypeAlias = Literal["hold", "find_entrances", "map", "destroy"]


class BeretsGoalView(TypedDict):
    """The Berets' progress."""

    kind: BeretsGoal
    """What they must do."""
    done: int
    """The full turns held, entrances found, tiles mapped or enemies destroyed."""
    needed: int
    """How many of those they need."""
    entrances_destroyed: int
    """The entrances that have blown up."""
    below: bool
    """Whether they have gone underground."""
    exit: list[int] | None
    """The cell to get back to, once enough is mapped."""


class BeretsPieceView(TypedDict):
    """A piece as it is laid."""

    tile: int
    """Where."""
    layout: str
    """The id of its face."""
    back: str | None
    """The id of its other face, in a mission that goes below."""
    turned: bool
    """Whether it is turned half round."""


class BeretsMarkerView(TypedDict):
    """A marker on the chart."""

    id: str
    """Its id."""
    profile: str
    """The id of its profile, `decoy` or `objective`."""
    tile: int
    """Its tile."""
    zone: int
    """Its zone there."""
    wounds: int
    """The wounds that it has left."""
    activated: bool
    """Whether it has been activated this turn."""
    active: bool
    """Whether it is acting now."""


class BeretsChartView(TypedDict):
    """What only the Legion knows."""

    map: list[str]
    """The map with every laid tile face up."""
    tiles: list[BeretsPieceView]
    """The pieces that are laid."""
    markers: list[BeretsMarkerView]
    """The markers."""
    objects: list[BeretsObjectView]
    """The hidden and the face-down objects."""


class BeretsView(TypedDict):
    """A game of Blood Berets as one viewer knows it. It prints as a board."""

    viewer: str
    """Whose knowledge this is."""
    turn: int
    """From 1; 0 during the first set-up."""
    turn_limit: int
    """The last turn."""
    phase: BeretsPhase
    """What kind of thing happens next."""
    to_act: str | None
    """A side, `dice`, or none at the end."""
    prompt: str
    """What is to be done, in words."""
    outcome: BeretsOutcome | None
    """How it ended, once it has."""
    map: list[str]
    """Rows of signs: `.` clear, `#` wall, `t` thicket, `J` jungle, `r` rock, `D` closed door,
    `d` open door, `?` unexplored.
    """
    tiles: list[BeretsTileView]
    """The nine tiles; none in a position."""
    figures: list[BeretsFigureView]
    """The figures on the board."""
    objects: list[BeretsObjectView]
    """The objects on the board."""
    active: BeretsActiveView | None
    """The figure that is acting or reacting."""
    active_marker: int | None
    """The tile of the marker that is acting."""
    waiting: list[str]
    """The units that are about to be placed."""
    inside: list[str]
    """The Berets who have gone down an entrance."""
    dead: list[str]
    """The units that are dead."""
    goal: BeretsGoalView
    """How the mission stands."""
    chart: BeretsChartView | None
    """The Legion's secrets: for it and the referee only."""


class BeretsRoll(TypedDict):
    """One die that the rules ask for."""

    purpose: str
    """What it decides, such as `attack` or `armour`."""
    die: str
    """Which die to throw, such as `d20`."""
    sides: int
    """Its faces are numbered from 1 to this."""
    side: str
    """The side that throws it."""
    need: int | None
    """The number to make; none in a contest."""
    modifiers: list[BeretsModifier]
    """What made up the need or, in a contest, what is added to the face."""
    unit: str | None
    """The figure that it is thrown for."""
    target: str | None
    """The figure that it is thrown against."""


class BeretsReach(TypedDict):
    """A cell that the active figure can get to, by the cheapest way that it knows."""

    at: list[int]
    """The cell."""
    cost: int
    """The move points that it takes, those dropped on rock included."""
    actions: int
    """The actions that it takes."""


class BeretsPlacing(TypedDict):
    """A figure of a position."""

    id: str
    at: list[int]
    facing: NotRequired[BeretsFacing]
    profile: NotRequired[str | None]
    """In place of the id's usual profile and equipment."""
    equipment: NotRequired[list[str] | None]
    """Weapons on top of the profile's, in place of the id's usual extras."""
    wounds: NotRequired[int | None]
    """The wounds that it has left."""
    overwatch: NotRequired[bool]
    activated: NotRequired[bool]
    """It has already been activated this turn."""


class BeretsPosition(TypedDict):
    """A map that is all explored, where the last side standing wins."""

    map: list[str]
    """Up to 36 rows of up to 24 signs: `.` clear, `#` wall, `t` thicket, `J` jungle, `r` rock,
    `D` closed door.
    """
    figures: list[BeretsPlacing]
    active: NotRequired[str | None]
    """The figure whose activation has just begun. Without one, the turn starts with
    initiative.
    """
    turn_limit: NotRequired[int | None]
    """The game is drawn after this turn."""


class Action(TypedDict):
    """Any rule system's action."""

    type: str
    tile: NotRequired[int]
    layout: NotRequired[str]
    back: NotRequired[str | None]
    turned: NotRequired[bool]
    unit: NotRequired[str]
    zone: NotRequired[Any]
    object: NotRequired[BeretsObjectKind]
    at: NotRequired[Any]
    facing: NotRequired[Any]
    to: NotRequired[Any]
    path: NotRequired[list[list[int]] | None]
    target: NotRequired[Any]
    weapon: NotRequired[str]
    power: NotRequired[str]
    face: NotRequired[int]


Event = TypedDict("Event", {
    "type": str,
    "purpose": NotRequired[str],
    "die": NotRequired[str],
    "sides": NotRequired[int],
    "side": NotRequired[Any],
    "need": NotRequired[int | None],
    "modifiers": NotRequired[list[BeretsModifier]],
    "unit": NotRequired[Any],
    "target": NotRequired[Any],
    "face": NotRequired[int],
    "passed": NotRequired[bool | None],
    "using": NotRequired[str | None],
    "text": str,
    "tile": NotRequired[int],
    "layout": NotRequired[str],
    "back": NotRequired[str | None],
    "turned": NotRequired[bool],
    "zone": NotRequired[int],
    "object": NotRequired[BeretsObjectKind],
    "from": NotRequired[int],
    "to": NotRequired[Any],
    "at": NotRequired[Any],
    "counts": NotRequired[list[int]],
    "facing": NotRequired[BeretsFacing],
    "turn": NotRequired[int],
    "open": NotRequired[bool],
    "weapon": NotRequired[str],
    "hits": NotRequired[list[str]],
    "wounds": NotRequired[int],
    "by": NotRequired[str | None],
    "cause": NotRequired[str],
    "power": NotRequired[str],
    "turns": NotRequired[int],
    "winner": NotRequired[BeretsSide | None],
    "reason": NotRequired[str],
})


class View(TypedDict):
    """Any rule system's view."""

    viewer: str
    turn: int
    turn_limit: int
    phase: BeretsPhase
    to_act: str | None
    prompt: str
    outcome: BeretsOutcome | None
    map: list[str]
    tiles: list[BeretsTileView]
    figures: list[BeretsFigureView]
    objects: list[BeretsObjectView]
    active: BeretsActiveView | None
    active_marker: int | None
    waiting: list[str]
    inside: list[str]
    dead: list[str]
    goal: BeretsGoalView
    chart: BeretsChartView | None


class Roll(TypedDict):
    """Any rule system's roll."""

    purpose: str
    die: str
    sides: int
    side: str
    need: int | None
    modifiers: list[BeretsModifier]
    unit: str | None
    target: str | None


class Reach(TypedDict):
    """Any rule system's reach."""

    at: list[int]
    cost: int
    actions: int
