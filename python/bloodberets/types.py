"""The shapes of the JSON data that games take and give.

`Action`, `Event`, `View`, `Roll`, `Reach`, `Description` and `Updates` fit any rule system: each
has every key that can occur. For strict checking, cast to one system's type, such as `BeretsEvent`
or `AlkemyView`; its actions and events are unions that a test of `["type"]` narrows.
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


class BeretsUseAction(TypedDict):
    """Uses an ability, or lets the trigger that is offered fire."""

    type: Literal["use"]
    ability: str
    """Its id."""
    target: NotRequired[str | None]
    """The figure that it is used on."""
    at: NotRequired[list[int] | None]
    """The cell, in place of `target`."""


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
    | BeretsUseAction
)


class BeretsModifier(TypedDict):
    """One term of a sum, such as 'veiled -1'."""

    name: str
    """Where it comes from."""
    value: int
    """What it adds."""


class BeretsAdjustment(TypedDict):
    """What an ability does to something other than a roll's need, such as its dice or its
    damage.
    """

    name: str
    """The name of the ability."""
    modifies: str
    """What it changes, such as `dice`."""
    value: int
    """By how much."""


class BeretsReplacement(TypedDict):
    """One operation of a JSON Patch (RFC 6902)."""

    op: str
    """Always `replace`."""
    path: str
    """The place in the view, such as `/figures/3/at`."""
    value: Any
    """What is there now."""


class BeretsTerm(TypedDict):
    """A modifier in words."""

    text: str
    """Its name."""
    key: str
    """The key of that name in the catalogues."""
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
    adjustments: NotRequired[list[BeretsAdjustment]]
    """What abilities do to its dice or to what follows, if anything."""
    after_critical: NotRequired[bool]
    """Whether it is an armour roll that follows a critical hit. It is left out if not."""
    unit: str | None
    """The figure that it is thrown for."""
    target: str | None
    """The figure that it is thrown against."""
    face: int
    """What it showed."""
    passed: bool | None
    """Whether the test was passed; none if it was no test."""
    using: str | None
    """The id of the weapon, power, object or ability involved."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""
    terms: NotRequired[list[BeretsTerm]]
    """Its modifiers in words."""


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
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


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
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsObjectHiddenEvent(TypedDict):
    """Secret: the Legion has hidden an object."""

    type: Literal["object_hidden"]
    tile: int
    """Where."""
    object: BeretsObjectKind
    """What."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


BeretsAdvancedEvent = TypedDict("BeretsAdvancedEvent", {
    "type": Literal["advanced"],
    "unit": str,
    "from": int,
    "to": int,
    "zone": int,
    "text": str,
    "key": str,
    "arguments": dict[str, Any],
    "detail": bool,
    "changes": list[BeretsReplacement],
})


class BeretsObjectLaidEvent(TypedDict):
    """Secret: a detected object is laid face down. Others get `object_detected`."""

    type: Literal["object_laid"]
    at: list[int]
    """Its cell."""
    object: BeretsObjectKind
    """What it is."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsMarkersCountedEvent(TypedDict):
    """The Legion has placed or moved all its markers."""

    type: Literal["markers_counted"]
    counts: list[int]
    """How many each tile holds."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsStartChosenEvent(TypedDict):
    """The Berets have chosen their starting tile."""

    type: Literal["start_chosen"]
    tile: int
    """The tile."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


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
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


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
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsTurnBeganEvent(TypedDict):
    """A turn begins."""

    type: Literal["turn_began"]
    turn: int
    """Its number, from 1."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


BeretsSide: TypeAlias = Literal["berets", "legion"]


class BeretsInitiativeEvent(TypedDict):
    """A side activates first this turn."""

    type: Literal["initiative"]
    side: BeretsSide
    """The side."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsActivatedEvent(TypedDict):
    """A unit is activated. For a marker, others get `marker_activated`."""

    type: Literal["activated"]
    unit: str
    """The unit."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsEndedEvent(TypedDict):
    """An activation or a reaction is ended. For a marker, others get `marker_ended`."""

    type: Literal["ended"]
    unit: str
    """The unit."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsMarkerActivatedEvent(TypedDict):
    """Some marker is activated."""

    type: Literal["marker_activated"]
    tile: int
    """Its tile."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


BeretsMarkerAdvancedEvent = TypedDict("BeretsMarkerAdvancedEvent", {
    "type": Literal["marker_advanced"],
    "from": int,
    "to": int,
    "text": str,
    "key": str,
    "arguments": dict[str, Any],
    "detail": bool,
    "changes": list[BeretsReplacement],
})


class BeretsMarkerDoorEvent(TypedDict):
    """The active marker has opened or closed a door on an explored tile, or a tile that was
    just explored has a door that some marker left open.
    """

    type: Literal["marker_door"]
    at: list[int]
    """The door."""
    open: bool
    """Whether it is open now."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsMarkerEndedEvent(TypedDict):
    """The active marker has ended its activation."""

    type: Literal["marker_ended"]
    tile: int
    """Its tile."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsShownEvent(TypedDict):
    """A marker is turned face up."""

    type: Literal["shown"]
    unit: str
    """What it is."""
    tile: int
    """Where it meets the Berets."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsDecoyRemovedEvent(TypedDict):
    """A marker is shown to be a decoy, and is gone for good."""

    type: Literal["decoy_removed"]
    unit: str
    """The decoy."""
    tile: int
    """Where."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsContestWonEvent(TypedDict):
    """A contest has decided who places the shown units."""

    type: Literal["contest_won"]
    side: BeretsSide
    """The winner."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsTurnedBackEvent(TypedDict):
    """An arriving marker has found no free cell."""

    type: Literal["turned_back"]
    unit: str
    """The marker."""
    tile: int
    """Where it stays."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsRemovedEvent(TypedDict):
    """A shown unit has found no free cell and no tile to go back to."""

    type: Literal["removed"]
    unit: str
    """The unit."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsHidEvent(TypedDict):
    """A known unit becomes a marker."""

    type: Literal["hid"]
    unit: str
    """The unit."""
    tile: int
    """Its tile."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsReturnedEvent(TypedDict):
    """A destroyed unit comes back."""

    type: Literal["returned"]
    unit: str
    """The unit."""
    tile: int
    """Where."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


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
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsFacedEvent(TypedDict):
    """A figure has turned."""

    type: Literal["faced"]
    unit: str
    """The figure."""
    facing: BeretsFacing
    """Its new facing."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsAimedEvent(TypedDict):
    """A figure aims."""

    type: Literal["aimed"]
    unit: str
    """The figure."""
    target: str
    """Its target."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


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
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsStrayHitEvent(TypedDict):
    """A shot into a melee hits a friend."""

    type: Literal["stray_hit"]
    unit: str
    """The friend."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsWoundedEvent(TypedDict):
    """A figure is wounded. With no wound left, it is `killed` next unless a trigger saves it."""

    type: Literal["wounded"]
    unit: str
    """The figure."""
    wounds: int
    """The wounds that it has left."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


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
    """The id of the weapon, power, object or ability."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsHealedEvent(TypedDict):
    """A figure gets a wound back."""

    type: Literal["healed"]
    unit: str
    """The figure."""
    wounds: int
    """The wounds that it has now."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsOverwatchEvent(TypedDict):
    """A Beret keeps an action in reserve."""

    type: Literal["overwatch"]
    unit: str
    """The Beret."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsReactedEvent(TypedDict):
    """A Beret spends his reserve."""

    type: Literal["reacted"]
    unit: str
    """The Beret."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsPassedEvent(TypedDict):
    """The Berets let a chance to react go by."""

    type: Literal["passed"]
    side: BeretsSide
    """The side."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsAfflictedEvent(TypedDict):
    """A power takes effect."""

    type: Literal["afflicted"]
    unit: str
    """Its victim."""
    power: str
    """Its id."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsObjectDetectedEvent(TypedDict):
    """Some object is laid face down."""

    type: Literal["object_detected"]
    at: list[int]
    """Its cell."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsRevealedEvent(TypedDict):
    """An object is turned face up."""

    type: Literal["revealed"]
    at: list[int]
    """Its cell."""
    object: BeretsObjectKind
    """What it is."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsDisarmedEvent(TypedDict):
    """A mine is made safe, and removed."""

    type: Literal["disarmed"]
    unit: str
    """Who did it."""
    at: list[int]
    """Its cell."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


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
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsBlastEvent(TypedDict):
    """An anti-personnel mine hits a square."""

    type: Literal["blast"]
    at: list[int]
    """The centre of the square."""
    hits: list[str]
    """Everyone in it."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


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
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsDoorDestroyedEvent(TypedDict):
    """A door is shot away."""

    type: Literal["door_destroyed"]
    at: list[int]
    """Its cell."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsObjectiveHeldEvent(TypedDict):
    """A turn has ended with a Beret in the objective's zone."""

    type: Literal["objective_held"]
    turns: int
    """The full turns that it has been held."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsObjectiveLostEvent(TypedDict):
    """The count of turns starts again."""

    type: Literal["objective_lost"]
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsWentBelowEvent(TypedDict):
    """A Beret leaves the board by an entrance."""

    type: Literal["went_below"]
    unit: str
    """The Beret."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsDescendedEvent(TypedDict):
    """All the living Berets are underground, and the board is laid anew."""

    type: Literal["descended"]
    tile: int
    """The tile that they come down on."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsMappedEvent(TypedDict):
    """A tile is mapped."""

    type: Literal["mapped"]
    tile: int
    """The tile."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsGameOverEvent(TypedDict):
    """The game is over."""

    type: Literal["game_over"]
    winner: BeretsSide | None
    """None for a draw."""
    reason: str
    """As in the outcome."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsExitMarkedEvent(TypedDict):
    """The cell by which the Berets must get out is now known."""

    type: Literal["exit_marked"]
    at: list[int]
    """The exit."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsUsedEvent(TypedDict):
    """A figure uses an action."""

    type: Literal["used"]
    unit: str
    """The figure."""
    ability: str
    """The ability's id."""
    name: str
    """Its name."""
    target: str | None
    """The figure that it is used on."""
    at: list[int] | None
    """The place that it is used at."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsTriggeredEvent(TypedDict):
    """A trigger fires."""

    type: Literal["triggered"]
    unit: str
    """Its bearer."""
    ability: str
    """The ability's id."""
    name: str
    """Its name."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsGainedEvent(TypedDict):
    """A figure is given a status."""

    type: Literal["gained"]
    unit: str
    """The figure."""
    ability: str
    """The ability's id."""
    name: str
    """Its name."""
    turns: int | None
    """The ends of a turn that it lasts through, if they are counted."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsLostEvent(TypedDict):
    """A figure's status ends, or an ability is taken from it."""

    type: Literal["lost"]
    unit: str
    """The figure."""
    ability: str
    """The ability's id."""
    name: str
    """Its name."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsActionsChangedEvent(TypedDict):
    """An ability gives a figure more actions, or fewer."""

    type: Literal["actions_changed"]
    unit: str
    """The figure."""
    change: int
    """How many; below 0 for a loss."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsSmokeLaidEvent(TypedDict):
    """Smoke is laid."""

    type: Literal["smoke_laid"]
    at: list[int]
    """Its centre."""
    radius: int
    """How far from there it reaches."""
    turns: int
    """The ends of a turn that it lasts through."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsSmokeClearedEvent(TypedDict):
    """Smoke is gone."""

    type: Literal["smoke_cleared"]
    at: list[int]
    """Its centre."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsDeclinedEvent(TypedDict):
    """A side lets an optional trigger go by."""

    type: Literal["declined"]
    unit: str
    """Its bearer."""
    ability: str
    """The ability's id."""
    name: str
    """Its name."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsPushedEvent(TypedDict):
    """An ability pushes a figure."""

    type: Literal["pushed"]
    unit: str
    """The figure."""
    to: list[int]
    """Its new cell."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsGoalMetEvent(TypedDict):
    """A goal of the mission's list counts. Its points, or the end of the game, come next."""

    type: Literal["goal_met"]
    side: BeretsSide
    """Whose it is."""
    goal: int
    """Its place in the list, from 0."""
    name: str
    """Its name, or else its kind."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsScoredEvent(TypedDict):
    """A goal or an ability scores for a side."""

    type: Literal["scored"]
    side: BeretsSide
    """The side."""
    points: int
    """How many points."""
    total: int
    """Its score."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class BeretsAwaitingEvent(TypedDict):
    """The view has changed, and nothing else. Its text is the prompt."""

    type: Literal["awaiting"]
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[BeretsReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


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
    | BeretsExitMarkedEvent
    | BeretsUsedEvent
    | BeretsTriggeredEvent
    | BeretsGainedEvent
    | BeretsLostEvent
    | BeretsActionsChangedEvent
    | BeretsSmokeLaidEvent
    | BeretsSmokeClearedEvent
    | BeretsDeclinedEvent
    | BeretsPushedEvent
    | BeretsGoalMetEvent
    | BeretsScoredEvent
    | BeretsAwaitingEvent
)


BeretsPhase: TypeAlias = Literal[
    "setup",
    "activation",
    "action",
    "reaction",
    "placing",
    "roll",
    "over",
    "trigger",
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
    name: str
    """Its personal name, or else that of its profile."""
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
    """What hampers it: `panic`, `blind`, `pain`, `fumbled_shot`, `fumbled_melee`. Then the ids
    of its statuses.
    """
    abilities: list[str]
    """The ids of the abilities that it carries."""
    uses: dict[str, int]
    """What is left of each ability that has `uses`."""
    ammo: dict[str, int]
    """What is left for each weapon that has `ammo`."""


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


BeretsGoal: TypeAlias = Literal["hold", "find_entrances", "map", "destroy", "listed"]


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
    at: list[int]
    """A cell near the middle of its zone, to draw it on."""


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


class BeretsAbilityView(TypedDict):
    """An ability that some figure of a game has, or could be given."""

    id: str
    """Its id."""
    name: str
    """What people call it."""
    text: str
    """What it does, in its designer's words."""


class BeretsSmokeView(TypedDict):
    """A square of smoke, which blocks sight."""

    at: list[int]
    """Its centre."""
    radius: int
    """It covers the cells within this distance."""
    turns: int
    """The ends of a turn that it has left."""


BeretsCover: TypeAlias = Literal["none", "veiled", "light", "hard"]


class BeretsTerrainView(TypedDict):
    """A kind of ground."""

    sign: str
    """What stands for it in the map."""
    id: str
    """Its id."""
    name: str
    """What people call it."""
    colour: str
    """A colour to paint it, as `#rrggbb`."""
    cost: int | None
    """The move points that a step on to it takes; none if it takes a whole action, or is
    solid.
    """
    cover: BeretsCover
    """What it gives to a figure right behind it."""
    screens: bool
    """Whether it screens sight, as jungle does."""
    solid: bool
    """Whether it stops steps and sight."""
    abilities: list[str]
    """The ids of the abilities that a figure has while it stands there."""


class BeretsAreaView(TypedDict):
    """A named rectangle."""

    id: str
    """Its id."""
    corners: list[list[int]]
    """Its north-west cell and its south-east one."""


class BeretsGoalStatus(TypedDict):
    """One way for a side to win or to score. It prints as a line."""

    side: str
    """Whose it is."""
    kind: str
    """`kill`, `reach`, `hold`, `survive` or `when` for a goal of the mission's list. The other
    ways to win are `book`, `points`, `last_standing` and `turn_limit`.
    """
    name: str
    """The reason of an outcome that it brings."""
    text: str
    """What to do, in words."""
    progress: str
    """How far that has got, in words."""
    done: int
    """The same as a count: wounds, turns, points or fighters, or else 0 or 1."""
    needed: int
    """The count to get to."""
    points: int | None
    """What it scores; none if it wins."""
    met: bool
    """Whether it has counted, and will not again."""
    key: str
    """The key of `text` in the catalogues."""
    arguments: dict[str, Any]
    """What fills its blanks."""
    progress_key: str
    """The key of `progress`."""
    progress_arguments: dict[str, Any]
    """What fills its blanks."""


class BeretsView(TypedDict):
    """A game of Blood Berets as one viewer knows it. It prints as a board."""

    system: str
    """Always `blood_berets`."""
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
    `d` open door, `?` unexplored, and any others of the `legend`.
    """
    tiles: list[BeretsTileView]
    """The nine tiles; none on a map."""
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
    """How the book's goal stands."""
    chart: BeretsChartView | None
    """The Legion's secrets: for it and the referee only."""
    abilities: list[BeretsAbilityView]
    """The abilities of data that this game has, with their names and texts."""
    smoke: list[BeretsSmokeView]
    """The smoke on the board."""
    score: list[int]
    """The points of the Berets, and of the Legion."""
    legend: list[BeretsTerrainView]
    """What each sign of the map stands for."""
    areas: list[BeretsAreaView]
    """The mission's named rectangles."""
    goals: list[BeretsGoalStatus]
    """Every way to win or to score: the mission's `goals` in their order, and then the others."""
    prompt_key: str
    """The key of `prompt` in the catalogues."""
    prompt_arguments: dict[str, Any]
    """What fills its blanks."""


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
    adjustments: NotRequired[list[BeretsAdjustment]]
    """What abilities do to its dice or to what follows, if anything."""
    after_critical: NotRequired[bool]
    """Whether it is an armour roll that follows a critical hit. It is left out if not."""
    unit: str | None
    """The figure that it is thrown for."""
    target: str | None
    """The figure that it is thrown against."""
    terms: NotRequired[list[BeretsTerm]]
    """Its modifiers in words."""


class BeretsHazard(TypedDict):
    """A known risk of a way."""

    at: list[int]
    """Where on the way it is met."""
    kind: str
    """`mine`, `terrain`, `unexplored`, `markers`, `overwatch` or `free_attack`."""
    source: NotRequired[list[int] | None]
    """Where the object or the figure is that it comes from, if that is known."""


class BeretsReach(TypedDict):
    """A place that the active figure can reach, and the way that a `move` there takes."""

    at: list[int]
    """The cell."""
    cost: int
    """The move points that it takes, those dropped on rock included."""
    actions: int
    """The actions that it takes."""
    path: list[list[int]]
    """The steps or the turns of the way, without its start."""
    hazards: list[BeretsHazard]
    """The risks that are known to lie on it, in order."""


class BeretsDescription(TypedDict):
    """An action in words, for a button."""

    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    cells: list[list[int]]
    """For a legal action that puts a marker in a zone, the cells of that zone."""
    route: BeretsReach | None
    """For a legal move to a place, its way and its cost."""


class BeretsUpdates(TypedDict):
    """What brings a client up to date."""

    cursor: str
    """What to pass next time."""
    drop: int
    """How many events to take back."""
    events: list[BeretsEvent]
    """The events to add then."""
    start: BeretsView | None
    """The view before the first event, if the cursor was null, or of a game that began with
    another.
    """


class BeretsPlacing(TypedDict):
    """A figure of a position."""

    id: str
    name: NotRequired[str | None]
    """Its personal name."""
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
    abilities: NotRequired[list[str]]
    """Abilities on top of the profile's."""


BeretsTiming: TypeAlias = Literal["turn_end"]


class BeretsGoalRule(TypedDict):
    """Something that one side wins by, or scores for. It has `kill`, `reach`, `hold` or
    `survive`, or only a `when`.
    """

    side: str
    """Whose goal it is."""
    kill: NotRequired[str | None]
    """The unit that must die."""
    reach: NotRequired[str | None]
    """The area to get to."""
    hold: NotRequired[str | None]
    """The area to stand in when a turn ends, with no enemy in it."""
    survive: NotRequired[int | None]
    """The turn to live through."""
    unit: NotRequired[str | None]
    """Who must reach, hold or survive, if not just any fighter."""
    when: NotRequired[int | str]
    """A condition that must hold as well."""
    on: NotRequired[BeretsTiming | None]
    """With `turn_end`, it counts at the end of every turn, and not once and at once."""
    points: NotRequired[int | None]
    """What it scores. Without them, it wins."""
    name: NotRequired[str]
    """The reason of the outcome, in place of its kind."""
    text: NotRequired[str]
    """What views say of it, in place of the engine's own words."""


BeretsNoFighters: TypeAlias = Literal["loss", "draw", "play_on"]


class BeretsPosition(TypedDict):
    """A map that is all explored, where the last side standing wins, unless it has goals."""

    map: list[str]
    """Up to 62 rows of up to 62 signs: `.` clear, `#` wall, `t` thicket, `J` jungle, `r` rock,
    `D` closed door, or that of a terrain of the rules.
    """
    figures: list[BeretsPlacing]
    active: NotRequired[str | None]
    """The figure whose activation has just begun. Without one, the turn starts with
    initiative.
    """
    turn_limit: NotRequired[int | None]
    """The last turn."""
    abilities: NotRequired[list[str]]
    """Every fighter has these."""
    areas: NotRequired[dict[str, list[list[int]]]]
    """This and the rest are as in a mission."""
    goals: NotRequired[list[BeretsGoalRule]]
    points_to_win: NotRequired[int]
    no_fighters: NotRequired[BeretsNoFighters | None]
    at_limit: NotRequired[str | None]


class AlkemyPlaceSceneryAction(TypedDict):
    """Places the next piece of scenery."""

    type: Literal["place_scenery"]
    at: list[float]
    """Its centre."""
    turned: NotRequired[bool]
    """Its long side runs north to south."""


AlkemyElement: TypeAlias = Literal["air", "earth", "fire", "water"]


class AlkemyPlaceTokenAction(TypedDict):
    """Places a component token against scenery."""

    type: Literal["place_token"]
    at: list[float]
    """Its centre."""
    element: NotRequired[AlkemyElement | None]
    """By default, that of the side's first alchemist."""


class AlkemyDeployAction(TypedDict):
    """Puts a model in its deployment zone."""

    type: Literal["deploy"]
    unit: str
    """The model."""
    at: list[float]
    """The centre of its base."""


AlkemySide: TypeAlias = Literal["south", "north"]


class AlkemyFirstAction(TypedDict):
    """Picks the turn's first player."""

    type: Literal["first"]
    side: AlkemySide
    """That player."""


class AlkemyActivateAction(TypedDict):
    """Activates a model, and so its card; or one on guard again."""

    type: Literal["activate"]
    unit: str
    """The model."""


class AlkemyReactAction(TypedDict):
    """Has the target of a shot react. A `move` or an `attack` follows."""

    type: Literal["react"]
    unit: str
    """That target."""


AlkemyPace: TypeAlias = Literal["walk", "run"]


class AlkemyMoveAction(TypedDict):
    """Moves by the shortest way. Out of a combat, it is a try at disengaging."""

    type: Literal["move"]
    to: list[float]
    """Where it ends."""
    pace: NotRequired[AlkemyPace | None]
    """By default it walks if that is enough, and else runs."""


class AlkemyEngageAction(TypedDict):
    """Walks into contact with an enemy."""

    type: Literal["engage"]
    target: str
    """That enemy."""
    to: NotRequired[list[float] | None]
    """Where it ends; by default, the nearest free place."""


class AlkemyChargeAction(TypedDict):
    """Charges an enemy in sight."""

    type: Literal["charge"]
    target: str
    """That enemy."""
    to: NotRequired[list[float] | None]
    """Where it ends; by default the nearest free place, and with none the charge fails."""


class AlkemyAttackAction(TypedDict):
    """Opens a melee with an enemy in contact, or shoots one that is not."""

    type: Literal["attack"]
    target: str
    """That enemy."""
    weapon: NotRequired[str | None]
    """For a shot, the model's weapon. It may be left out."""


AlkemyCard: TypeAlias = Literal["quick", "normal", "brutal", "parry", "inactive"]


class AlkemyCardAction(TypedDict):
    """Chooses a melee card, in secret."""

    type: Literal["card"]
    card: AlkemyCard
    """The card."""


class AlkemyStandAction(TypedDict):
    """Gets up after being knocked down."""

    type: Literal["stand"]


class AlkemyHarvestAction(TypedDict):
    """Takes the components of a token."""

    type: Literal["harvest"]
    token: str
    """Its id."""


class AlkemyConcentrateAction(TypedDict):
    """Gains a level of concentration."""

    type: Literal["concentrate"]


class AlkemyCastAction(TypedDict):
    """Casts a formula."""

    type: Literal["cast"]
    formula: str
    """Its id."""
    target: str
    """The model that it is cast on."""


class AlkemyPushAction(TypedDict):
    """Pushes a boulder straight away from the model."""

    type: Literal["push"]
    boulder: str
    """Its id."""
    distance: float
    """How far."""


class AlkemyChargeBoulderAction(TypedDict):
    """Charges a boulder, and pushes it."""

    type: Literal["charge_boulder"]
    boulder: str
    """Its id."""
    to: NotRequired[list[float] | None]
    """Where the model ends, which sets the direction; by default, the nearest free place."""
    distance: float
    """How far the boulder rolls."""


class AlkemyManoeuvreAction(TypedDict):
    """Moves a boulder that is against scenery to another place in contact with the model."""

    type: Literal["manoeuvre"]
    boulder: str
    """Its id."""
    to: list[float]
    """Its new centre."""


class AlkemyContestAction(TypedDict):
    """Contests an enemy's push."""

    type: Literal["contest"]
    unit: str
    """A model that touches the boulder."""
    distance: float
    """How far it pushes if it wins."""


AlkemyHand: TypeAlias = Literal["left", "right"]


class AlkemyDodgeAction(TypedDict):
    """Steps out of a boulder's path."""

    type: Literal["dodge"]
    hand: AlkemyHand
    """Which way."""


class AlkemyReturnAction(TypedDict):
    """Tries to stop a boulder and send it back."""

    type: Literal["return"]


class AlkemySendAction(TypedDict):
    """Sends off a boulder that was stopped."""

    type: Literal["send"]
    to: list[float]
    """Where its centre should end."""


class AlkemyTalkAction(TypedDict):
    """Asks the next sailor of the circuit for a ticket."""

    type: Literal["talk"]


class AlkemyPayAction(TypedDict):
    """Pays an action point for a ticket that was refused."""

    type: Literal["pay"]


class AlkemyEndAction(TypedDict):
    """Ends an activation, or drops a reaction."""

    type: Literal["end"]


class AlkemyPassAction(TypedDict):
    """Passes in place of activating a model, or declines what is offered."""

    type: Literal["pass"]


class AlkemyRollAction(TypedDict):
    """Gives the die that is due; with supplied dice only."""

    type: Literal["roll"]
    face: int
    """From 1 to 6. On the built-in dice, the number shown will do."""


class AlkemyUseAction(TypedDict):
    """Uses an ability, or lets the trigger that is offered fire."""

    type: Literal["use"]
    ability: str
    """Its id."""
    target: NotRequired[str | None]
    """The model that it is used on."""
    at: NotRequired[list[float] | None]
    """The point, in place of `target`."""


AlkemyAction: TypeAlias = (
    AlkemyPlaceSceneryAction
    | AlkemyPlaceTokenAction
    | AlkemyDeployAction
    | AlkemyFirstAction
    | AlkemyActivateAction
    | AlkemyReactAction
    | AlkemyMoveAction
    | AlkemyEngageAction
    | AlkemyChargeAction
    | AlkemyAttackAction
    | AlkemyCardAction
    | AlkemyStandAction
    | AlkemyHarvestAction
    | AlkemyConcentrateAction
    | AlkemyCastAction
    | AlkemyPushAction
    | AlkemyChargeBoulderAction
    | AlkemyManoeuvreAction
    | AlkemyContestAction
    | AlkemyDodgeAction
    | AlkemyReturnAction
    | AlkemySendAction
    | AlkemyTalkAction
    | AlkemyPayAction
    | AlkemyEndAction
    | AlkemyPassAction
    | AlkemyRollAction
    | AlkemyUseAction
)


class AlkemyModifier(TypedDict):
    """One term of a sum, such as 'veiled -1'."""

    name: str
    """Where it comes from."""
    value: int
    """What it adds."""


class AlkemyAdjustment(TypedDict):
    """What an ability does to something other than a roll's need, such as its dice or its
    damage.
    """

    name: str
    """The name of the ability."""
    modifies: str
    """What it changes, such as `dice`."""
    value: int
    """By how much."""


AlkemySymbol: TypeAlias = Literal["sword", "axe", "mace"]


class AlkemyReplacement(TypedDict):
    """One operation of a JSON Patch (RFC 6902)."""

    op: str
    """Always `replace`."""
    path: str
    """The place in the view, such as `/figures/3/at`."""
    value: Any
    """What is there now."""


class AlkemyTerm(TypedDict):
    """A modifier in words."""

    text: str
    """Its name."""
    key: str
    """The key of that name in the catalogues."""
    value: int
    """What it adds."""


class AlkemyRolledEvent(TypedDict):
    """One die."""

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
    modifiers: list[AlkemyModifier]
    """What made up the need or, in a contest, what is added to the face."""
    adjustments: NotRequired[list[AlkemyAdjustment]]
    """What abilities do to its dice or to what follows, if anything."""
    after_critical: NotRequired[bool]
    """Whether it is an armour roll that follows a critical hit. It is left out if not."""
    unit: str | None
    """The figure that it is thrown for."""
    target: str | None
    """The figure that it is thrown against."""
    face: int
    """Which face came up, from 1."""
    number: int
    """The number on that face."""
    symbol: AlkemySymbol
    """The symbol on that face."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""
    terms: NotRequired[list[AlkemyTerm]]
    """Its modifiers in words."""


class AlkemyTestedEvent(TypedDict):
    """The result of a test against a difficulty."""

    type: Literal["tested"]
    purpose: str
    """As for its dice."""
    unit: str
    """The model."""
    total: int
    """Its best two dice and its statistic."""
    difficulty: int
    """What it had to reach."""
    passed: bool
    """Whether the total reached it."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyOpposedEvent(TypedDict):
    """The result of an opposed test."""

    type: Literal["opposed"]
    purpose: str
    """As for its dice."""
    unit: str
    """The model that threw first."""
    total: int
    """Its total."""
    rival: str
    """The other model."""
    rival_total: int
    """Its total."""
    winner: str | None
    """None for a tie, which is thrown again."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemySceneryPlacedEvent(TypedDict):
    """A piece of scenery was placed."""

    type: Literal["scenery_placed"]
    side: AlkemySide
    """Who placed it."""
    scenery: str
    """Its id."""
    at: list[float]
    """Its centre."""
    turned: bool
    """Its long side runs north to south."""
    height: int
    """Its height, on the scale of models' sizes."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyTokenPlacedEvent(TypedDict):
    """A component token was placed."""

    type: Literal["token_placed"]
    side: AlkemySide
    """Who placed it."""
    token: str
    """Its id."""
    at: list[float]
    """Its centre."""
    element: AlkemyElement
    """What it yields."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyPlacedEvent(TypedDict):
    """A model was deployed."""

    type: Literal["placed"]
    unit: str
    """The model."""
    at: list[float]
    """Where."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyTurnBeganEvent(TypedDict):
    """A turn began, and action points were refilled."""

    type: Literal["turn_began"]
    turn: int
    """From 1."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyInitiativeEvent(TypedDict):
    """The turn's first player was picked."""

    type: Literal["initiative"]
    side: AlkemySide
    """That player."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyActivatedEvent(TypedDict):
    """A model was activated."""

    type: Literal["activated"]
    unit: str
    """The model."""
    again: bool
    """It had acted already, and has one action point to spend."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyEndedEvent(TypedDict):
    """An activation ended."""

    type: Literal["ended"]
    unit: str
    """The model."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyPassedEvent(TypedDict):
    """A side passed, or declined what was offered."""

    type: Literal["passed"]
    side: AlkemySide
    """That side."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyReactedEvent(TypedDict):
    """The target of a shot reacts."""

    type: Literal["reacted"]
    unit: str
    """The model."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


AlkemyGait: TypeAlias = Literal["walk", "run", "charge", "dodge", "pushed"]


AlkemyMovedEvent = TypedDict("AlkemyMovedEvent", {
    "type": Literal["moved"],
    "unit": str,
    "gait": AlkemyGait,
    "from": list[float],
    "to": list[float],
    "path": list[list[float]],
    "text": str,
    "key": str,
    "arguments": dict[str, Any],
    "detail": bool,
    "changes": list[AlkemyReplacement],
})


class AlkemyChargeFailedEvent(TypedDict):
    """A charge fell short."""

    type: Literal["charge_failed"]
    unit: str
    """The model."""
    target: str
    """Its target."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyAttackedEvent(TypedDict):
    """A melee was opened, or a shot declared."""

    type: Literal["attacked"]
    unit: str
    """The attacker."""
    target: str
    """Its target."""
    weapon: str | None
    """None in melee."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyFreeAttackEvent(TypedDict):
    """A model strikes an enemy that failed to disengage."""

    type: Literal["free_attack"]
    unit: str
    """The striker."""
    target: str
    """That enemy."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyCardChosenEvent(TypedDict):
    """The attacker laid a card face down."""

    type: Literal["card_chosen"]
    unit: str
    """The attacker."""
    card: AlkemyCard | None
    """Told to its own side only."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyCardsShownEvent(TypedDict):
    """Both melee cards were turned up, and paid for."""

    type: Literal["cards_shown"]
    unit: str
    """The attacker."""
    card: AlkemyCard
    """Its card."""
    target: str
    """The defender."""
    target_card: AlkemyCard
    """Its card."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyShotLostEvent(TypedDict):
    """A reaction made a shot impossible."""

    type: Literal["shot_lost"]
    unit: str
    """The shooter."""
    target: str
    """Its target."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyWoundedEvent(TypedDict):
    """A model was hit."""

    type: Literal["wounded"]
    unit: str
    """The model."""
    by: str
    """Who hit it."""
    damage: int
    """The wounds that the hit deals."""
    wounds: int
    """The wounds that it has left."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyKilledEvent(TypedDict):
    """A model was taken off the table."""

    type: Literal["killed"]
    unit: str
    """The model."""
    at: list[float]
    """Where it fell."""
    by: str
    """Who killed it."""
    cause: str
    """The id of the weapon, formula or ability, or `melee`."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyKnockedDownEvent(TypedDict):
    """A model was knocked down."""

    type: Literal["knocked_down"]
    unit: str
    """The model."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyStoodUpEvent(TypedDict):
    """A model got up."""

    type: Literal["stood_up"]
    unit: str
    """The model."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyHarvestedEvent(TypedDict):
    """An alchemist took a token."""

    type: Literal["harvested"]
    unit: str
    """The alchemist."""
    token: str
    """Its id."""
    element: AlkemyElement
    """What it gave."""
    components: int
    """How many."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyConcentratedEvent(TypedDict):
    """An alchemist gained a level of concentration."""

    type: Literal["concentrated"]
    unit: str
    """The alchemist."""
    level: int
    """The new level."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyCastEvent(TypedDict):
    """A formula was cast."""

    type: Literal["cast"]
    unit: str
    """The alchemist."""
    formula: str
    """Its id."""
    target: str
    """The model that it was cast on."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyHealedEvent(TypedDict):
    """A model got wounds back."""

    type: Literal["healed"]
    unit: str
    """The model."""
    wounds: int
    """The wounds that it has now."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


AlkemyPush: TypeAlias = Literal["contact", "charge", "contest", "return"]


class AlkemyPushedEvent(TypedDict):
    """A model called a push."""

    type: Literal["pushed"]
    unit: str
    """The model."""
    boulder: str
    """Its id."""
    how: AlkemyPush
    """By which rule."""
    distance: float
    """How far."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


AlkemyBoulderRolledEvent = TypedDict("AlkemyBoulderRolledEvent", {
    "type": Literal["boulder_rolled"],
    "boulder": str,
    "from": list[float],
    "to": list[float],
    "meets": str | None,
    "text": str,
    "key": str,
    "arguments": dict[str, Any],
    "detail": bool,
    "changes": list[AlkemyReplacement],
})


class AlkemyBoulderStruckEvent(TypedDict):
    """A boulder was struck by the other."""

    type: Literal["boulder_struck"]
    boulder: str
    """Its id."""
    distance: float
    """How far it is sent."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyManoeuvredEvent(TypedDict):
    """A boulder was moved off scenery."""

    type: Literal["manoeuvred"]
    unit: str
    """Who moved it."""
    boulder: str
    """Its id."""
    to: list[float]
    """Where it is."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyBoulderRemovedEvent(TypedDict):
    """A boulder that scored in a deployment zone left play."""

    type: Literal["boulder_removed"]
    boulder: str
    """Its id."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyTicketWonEvent(TypedDict):
    """A model got a ticket."""

    type: Literal["ticket_won"]
    unit: str
    """The model."""
    sailor: str
    """Who gave it."""
    paid: bool
    """The test had failed, and it paid an action point."""
    tickets: int
    """How many its side now has."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyMarkerChangedEvent(TypedDict):
    """A marker changes hands."""

    type: Literal["marker_changed"]
    unit: str
    """The model that did it."""
    marker: str
    """Such as `marker1`."""
    holder: AlkemySide | None
    """Who holds it now; none if it is neutral."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyGoalMetEvent(TypedDict):
    """A goal of the mission's list counts. Its points, or the end of the game, come next."""

    type: Literal["goal_met"]
    side: AlkemySide
    """Whose it is."""
    goal: int
    """Its place in the list, from 0."""
    name: str
    """Its name, or else its kind."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


AlkemyAward: TypeAlias = Literal[
    "boulder_in_half",
    "boulder_in_zone",
    "most_sailors",
    "key_sailor",
    "boarding",
    "tickets",
    "ability",
    "goal",
]


class AlkemyScoredEvent(TypedDict):
    """A side scored."""

    type: Literal["scored"]
    side: AlkemySide
    """That side."""
    award: AlkemyAward
    """For what."""
    points: int
    """How many points."""
    total: int
    """Its score, within the mission's cap."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyGameOverEvent(TypedDict):
    """The game ended."""

    type: Literal["game_over"]
    winner: AlkemySide | None
    """None for a draw."""
    reason: str
    """As in its outcome."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyUsedEvent(TypedDict):
    """A model uses an action."""

    type: Literal["used"]
    unit: str
    """The model."""
    ability: str
    """The ability's id."""
    name: str
    """Its name."""
    target: str | None
    """The model that it is used on."""
    at: list[float] | None
    """The place that it is used at."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyTriggeredEvent(TypedDict):
    """A trigger fires."""

    type: Literal["triggered"]
    unit: str
    """Its bearer."""
    ability: str
    """The ability's id."""
    name: str
    """Its name."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyGainedEvent(TypedDict):
    """A model is given a status."""

    type: Literal["gained"]
    unit: str
    """The model."""
    ability: str
    """The ability's id."""
    name: str
    """Its name."""
    turns: int | None
    """The ends of a turn that it lasts through, if they are counted."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyLostEvent(TypedDict):
    """A model's status ends, or an ability is taken from it."""

    type: Literal["lost"]
    unit: str
    """The model."""
    ability: str
    """The ability's id."""
    name: str
    """Its name."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyActionsChangedEvent(TypedDict):
    """An ability gives a model more action points, or fewer."""

    type: Literal["actions_changed"]
    unit: str
    """The model."""
    change: int
    """How many; below 0 for a loss."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemySmokeLaidEvent(TypedDict):
    """Smoke is laid."""

    type: Literal["smoke_laid"]
    at: list[float]
    """Its centre."""
    radius: int
    """How many inches from there it reaches; half of one for 0."""
    turns: int
    """The ends of a turn that it lasts through."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemySmokeClearedEvent(TypedDict):
    """Smoke is gone."""

    type: Literal["smoke_cleared"]
    at: list[float]
    """Its centre."""
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


class AlkemyAwaitingEvent(TypedDict):
    """The view has changed, and nothing else. Its text is the prompt."""

    type: Literal["awaiting"]
    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    detail: bool
    """Whether a story can do without it."""
    changes: list[AlkemyReplacement]
    """What its decision has changed in the view. The last event of a decision has them all."""


AlkemyEvent: TypeAlias = (
    AlkemyRolledEvent
    | AlkemyTestedEvent
    | AlkemyOpposedEvent
    | AlkemySceneryPlacedEvent
    | AlkemyTokenPlacedEvent
    | AlkemyPlacedEvent
    | AlkemyTurnBeganEvent
    | AlkemyInitiativeEvent
    | AlkemyActivatedEvent
    | AlkemyEndedEvent
    | AlkemyPassedEvent
    | AlkemyReactedEvent
    | AlkemyMovedEvent
    | AlkemyChargeFailedEvent
    | AlkemyAttackedEvent
    | AlkemyFreeAttackEvent
    | AlkemyCardChosenEvent
    | AlkemyCardsShownEvent
    | AlkemyShotLostEvent
    | AlkemyWoundedEvent
    | AlkemyKilledEvent
    | AlkemyKnockedDownEvent
    | AlkemyStoodUpEvent
    | AlkemyHarvestedEvent
    | AlkemyConcentratedEvent
    | AlkemyCastEvent
    | AlkemyHealedEvent
    | AlkemyPushedEvent
    | AlkemyBoulderRolledEvent
    | AlkemyBoulderStruckEvent
    | AlkemyManoeuvredEvent
    | AlkemyBoulderRemovedEvent
    | AlkemyTicketWonEvent
    | AlkemyMarkerChangedEvent
    | AlkemyGoalMetEvent
    | AlkemyScoredEvent
    | AlkemyGameOverEvent
    | AlkemyUsedEvent
    | AlkemyTriggeredEvent
    | AlkemyGainedEvent
    | AlkemyLostEvent
    | AlkemyActionsChangedEvent
    | AlkemySmokeLaidEvent
    | AlkemySmokeClearedEvent
    | AlkemyAwaitingEvent
)


AlkemyPhase: TypeAlias = Literal[
    "scenery",
    "tokens",
    "deploy",
    "first",
    "activation",
    "action",
    "card",
    "reaction",
    "reacting",
    "contest",
    "in_path",
    "send",
    "pay",
    "over",
    "roll",
    "trigger",
]


class AlkemyActiveView(TypedDict):
    """What the acting model has left."""

    unit: str
    """The model."""
    action_points: int
    """Those that it may spend in this activation."""


class AlkemySideView(TypedDict):
    """One player."""

    side: AlkemySide
    """Which."""
    score: int
    """Its victory points."""
    tickets: int
    """How many sailors of its circuit have given a ticket."""
    circuit: list[str]
    """The sailors that it visits, in order."""
    zone: list[list[float]]
    """The north-west and south-east corners of its deployment zone."""
    reserves: list[str]
    """The models that it has yet to deploy."""


AlkemyColour: TypeAlias = Literal["white", "yellow", "red"]


class AlkemyFigureView(TypedDict):
    """A model on the table."""

    id: str
    """Such as `s1`."""
    side: AlkemySide
    """Its side."""
    profile: str
    """The id of its profile."""
    name: str
    """The name of its profile."""
    hero: bool
    """It is its band's hero."""
    card: int
    """Models with the same number share a card."""
    at: list[float]
    """The centre of its base."""
    facing: None
    """Always null: a model sees all round."""
    diameter: float
    """Of its base."""
    wounds: int
    """The wounds that it has left: the empty boxes of its life track."""
    max_wounds: int
    """The wounds that it has when whole."""
    die: AlkemyColour
    """The dice that it throws."""
    action_points: int
    """What it has left this turn."""
    activated: bool
    """It has been activated this turn."""
    down: bool
    """It is knocked down."""
    in_combat: bool
    """It touches an enemy."""
    can_move: bool
    """It has not run or charged this turn."""
    failed_charge: bool
    """It has failed a charge this turn."""
    concentration: int
    """Its level."""
    components: list[int]
    """Its air, earth, fire and water."""
    ticket: bool
    """It holds a ticket."""
    conditions: list[str]
    """The ids of its statuses."""
    abilities: list[str]
    """The ids of the abilities that it carries."""
    uses: dict[str, int]
    """What is left of each ability that has `uses`."""
    ammo: dict[str, int]
    """What is left for its weapon, if that has `ammo`."""


class AlkemySceneryView(TypedDict):
    """A piece of scenery."""

    id: str
    """Such as `scenery1`."""
    corners: list[list[float]]
    """Its north-west and south-east corners."""
    height: int
    """On the scale of models' sizes."""


class AlkemyTokenView(TypedDict):
    """A component token."""

    id: str
    """Such as `token1`."""
    at: list[float]
    """Its centre."""
    diameter: float
    """Its width."""
    element: AlkemyElement
    """What it yields."""


class AlkemyBoulderView(TypedDict):
    """A boulder."""

    id: str
    """Such as `boulder1`."""
    at: list[float]
    """Its centre."""
    diameter: float
    """Its width."""
    rolling_to: list[float] | None
    """Where it was called to, while someone decides what to do about it."""


class AlkemySailorView(TypedDict):
    """A sailor."""

    id: str
    """Such as `a1`."""
    at: list[float]
    """The centre of his base."""
    diameter: float
    """Of his base."""
    influence: AlkemySide | None
    """Who influences him."""


class AlkemyAttackView(TypedDict):
    """A melee whose cards are being chosen, or a shot whose target may react."""

    unit: str
    """The attacker."""
    target: str
    """Its target."""
    charge: bool
    """The attacker has charged."""
    card: AlkemyCard | None
    """The attacker's face-down card, for its own side and the referee."""


class AlkemyOutcome(TypedDict):
    """How a game ended."""

    winner: AlkemySide | None
    """None for a draw."""
    reason: str
    """A stable word. Every rule system says `turn_limit` when time ran out."""


class AlkemyAbilityView(TypedDict):
    """An ability that some figure of a game has, or could be given."""

    id: str
    """Its id."""
    name: str
    """What people call it."""
    text: str
    """What it does, in its designer's words."""


class AlkemySmokeView(TypedDict):
    """A disc of smoke, which blocks sight."""

    at: list[float]
    """Its centre."""
    diameter: float
    """Its width."""
    turns: int
    """The ends of a turn that it has left."""


class AlkemyMarkerView(TypedDict):
    """A marker, which abilities take and goals count."""

    id: str
    """Such as `marker1`."""
    at: list[float]
    """Its centre."""
    diameter: float
    """Of its base."""
    holder: AlkemySide | None
    """Who holds it; none if it is neutral."""


class AlkemyAreaView(TypedDict):
    """A named rectangle."""

    id: str
    """Its id."""
    corners: list[list[float]]
    """Its north-west and south-east corners."""


class AlkemyGoalStatus(TypedDict):
    """One way for a side to win or to score. It prints as a line."""

    side: str
    """Whose it is."""
    kind: str
    """`kill`, `reach`, `hold`, `survive` or `when` for a goal of the mission's list. The other
    ways to win are `book`, `points`, `last_standing` and `turn_limit`.
    """
    name: str
    """The reason of an outcome that it brings."""
    text: str
    """What to do, in words."""
    progress: str
    """How far that has got, in words."""
    done: int
    """The same as a count: wounds, turns, points or fighters, or else 0 or 1."""
    needed: int
    """The count to get to."""
    points: int | None
    """What it scores; none if it wins."""
    met: bool
    """Whether it has counted, and will not again."""
    key: str
    """The key of `text` in the catalogues."""
    arguments: dict[str, Any]
    """What fills its blanks."""
    progress_key: str
    """The key of `progress`."""
    progress_arguments: dict[str, Any]
    """What fills its blanks."""


class AlkemyView(TypedDict):
    """All that one viewer may know. It prints as a board."""

    system: str
    """Always `alkemy`."""
    viewer: str
    """Whose knowledge it is."""
    name: str
    """The name of the scenario."""
    size: float
    """The side of the square table."""
    turn: int
    """From 1; 0 during the set-up."""
    turn_limit: int
    """The last turn."""
    phase: AlkemyPhase
    """What kind of thing happens next."""
    to_act: str | None
    """A side, `dice`, or none at the end."""
    prompt: str
    """What is to be done, in words."""
    active: AlkemyActiveView | None
    """The model whose activation it is."""
    deciding: str | None
    """The model that the present decision is about."""
    passed: bool
    """The last word was a pass, so another ends the turn."""
    sides: list[AlkemySideView]
    """South, then north."""
    figures: list[AlkemyFigureView]
    """The models on the table."""
    scenery: list[AlkemySceneryView]
    """The scenery."""
    tokens: list[AlkemyTokenView]
    """The tokens that are not yet harvested."""
    boulders: list[AlkemyBoulderView]
    """The boulders in play."""
    sailors: list[AlkemySailorView]
    """The sailors."""
    boarding: list[list[float]] | None
    """The north-west and south-east corners of the boarding zone."""
    boarding_control: AlkemySide | None
    """Who controls it."""
    attack: AlkemyAttackView | None
    """The melee or shot that waits for a decision."""
    outcome: AlkemyOutcome | None
    """How it ended."""
    abilities: list[AlkemyAbilityView]
    """The abilities that this game has, with their names and texts."""
    smoke: list[AlkemySmokeView]
    """The smoke on the table."""
    markers: list[AlkemyMarkerView]
    """The markers."""
    areas: list[AlkemyAreaView]
    """The mission's named rectangles."""
    goals: list[AlkemyGoalStatus]
    """Every way to win or to score: the mission's `goals` in their order, and then the others."""
    prompt_key: str
    """The key of `prompt` in the catalogues."""
    prompt_arguments: dict[str, Any]
    """What fills its blanks."""


class AlkemyRoll(TypedDict):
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
    modifiers: list[AlkemyModifier]
    """What made up the need or, in a contest, what is added to the face."""
    adjustments: NotRequired[list[AlkemyAdjustment]]
    """What abilities do to its dice or to what follows, if anything."""
    after_critical: NotRequired[bool]
    """Whether it is an armour roll that follows a critical hit. It is left out if not."""
    unit: str | None
    """The figure that it is thrown for."""
    target: str | None
    """The figure that it is thrown against."""
    terms: NotRequired[list[AlkemyTerm]]
    """Its modifiers in words."""


class AlkemyHazard(TypedDict):
    """A known risk of a way."""

    at: list[float]
    """Where on the way it is met."""
    kind: str
    """`mine`, `terrain`, `unexplored`, `markers`, `overwatch` or `free_attack`."""
    source: NotRequired[list[float] | None]
    """Where the object or the figure is that it comes from, if that is known."""


class AlkemyReach(TypedDict):
    """A place that the active figure can reach, and the way that a `move` there takes."""

    at: list[float]
    """Where it ends."""
    pace: AlkemyPace
    """How it gets there."""
    cost: int
    """In action points."""
    distance: float
    """The length of the way."""
    path: list[list[float]]
    """The steps or the turns of the way, without its start."""
    hazards: list[AlkemyHazard]
    """The risks that are known to lie on it, in order."""


class AlkemyDescription(TypedDict):
    """An action in words, for a button."""

    text: str
    """It, in words."""
    key: str
    """Its key in the catalogues, which never changes."""
    arguments: dict[str, Any]
    """What fills its blanks: names, ids and numbers."""
    cells: list[list[float]]
    """For a legal action that puts a marker in a zone, the cells of that zone."""
    route: AlkemyReach | None
    """For a legal move to a place, its way and its cost."""


class AlkemyUpdates(TypedDict):
    """What brings a client up to date."""

    cursor: str
    """What to pass next time."""
    drop: int
    """How many events to take back."""
    events: list[AlkemyEvent]
    """The events to add then."""
    start: AlkemyView | None
    """The view before the first event, if the cursor was null, or of a game that began with
    another.
    """


class AlkemyPlacedFigure(TypedDict):
    """A model of a position."""

    id: str
    """`s1` to `s16`, or `n1` to `n16`."""
    at: list[float]
    profile: NotRequired[str | None]
    """By default, that of the same id in the mission."""
    wounds: NotRequired[int | None]
    """Those that it has left; by default, all."""
    action_points: NotRequired[int | None]
    """By default, all that it gets in a turn."""
    activated: NotRequired[bool]
    down: NotRequired[bool]
    concentration: NotRequired[int]
    components: NotRequired[list[int]]
    """Air, earth, fire and water."""
    ticket: NotRequired[bool]
    abilities: NotRequired[list[str]]
    """Abilities on top of the profile's."""


class AlkemyPlacedScenery(TypedDict):
    """A piece of scenery of a position."""

    at: list[float]
    turned: NotRequired[bool]
    height: int


class AlkemyPlacedToken(TypedDict):
    """A token of a position."""

    at: list[float]
    element: NotRequired[AlkemyElement]


class AlkemyPosition(TypedDict):
    """A table in the middle of a turn."""

    mission: NotRequired[str | None]
    """The scenario whose objectives and scoring apply. With none, the last side standing wins."""
    figures: list[AlkemyPlacedFigure]
    scenery: NotRequired[list[AlkemyPlacedScenery]]
    tokens: NotRequired[list[AlkemyPlacedToken]]
    boulders: NotRequired[list[list[float]] | None]
    """By default, the mission's."""
    active: NotRequired[str | None]
    """The model whose activation has just begun. With none, south is to activate one."""
    turn: NotRequired[int]
    score: NotRequired[list[int]]
    """South's, then north's."""
    tickets: NotRequired[list[int]]
    markers: NotRequired[list[AlkemySide | None]]
    """The side that holds each of the mission's markers, or null."""
    abilities: NotRequired[list[str]]
    """Every model has these, besides the mission's."""


class AlkemyReachArea(TypedDict):
    """Where the deciding model can end a move at one pace."""

    pace: AlkemyPace
    """How it gets there."""
    cost: int
    """In action points."""
    step: float
    """The gap between the points that were tried, across and down."""
    rows: list[list[list[float]]]
    """The west and the east end of each run of points that it can move to."""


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
    weapon: NotRequired[Any]
    power: NotRequired[str]
    face: NotRequired[int]
    ability: NotRequired[str]
    element: NotRequired[AlkemyElement | None]
    side: NotRequired[AlkemySide]
    pace: NotRequired[AlkemyPace | None]
    card: NotRequired[AlkemyCard]
    token: NotRequired[str]
    formula: NotRequired[str]
    boulder: NotRequired[str]
    distance: NotRequired[float]
    hand: NotRequired[AlkemyHand]


Event = TypedDict("Event", {
    "type": str,
    "purpose": NotRequired[str],
    "die": NotRequired[str],
    "sides": NotRequired[int],
    "side": NotRequired[Any],
    "need": NotRequired[int | None],
    "modifiers": NotRequired[Any],
    "adjustments": NotRequired[Any],
    "after_critical": NotRequired[bool],
    "unit": NotRequired[Any],
    "target": NotRequired[Any],
    "face": NotRequired[int],
    "passed": NotRequired[Any],
    "using": NotRequired[str | None],
    "text": str,
    "key": str,
    "arguments": dict[str, Any],
    "detail": bool,
    "changes": Any,
    "terms": NotRequired[Any],
    "tile": NotRequired[int],
    "layout": NotRequired[str],
    "back": NotRequired[str | None],
    "turned": NotRequired[bool],
    "zone": NotRequired[int],
    "object": NotRequired[BeretsObjectKind],
    "from": NotRequired[Any],
    "to": NotRequired[Any],
    "at": NotRequired[Any],
    "counts": NotRequired[list[int]],
    "facing": NotRequired[BeretsFacing],
    "turn": NotRequired[int],
    "open": NotRequired[bool],
    "weapon": NotRequired[Any],
    "hits": NotRequired[list[str]],
    "wounds": NotRequired[int],
    "by": NotRequired[Any],
    "cause": NotRequired[str],
    "power": NotRequired[str],
    "turns": NotRequired[Any],
    "winner": NotRequired[Any],
    "reason": NotRequired[str],
    "ability": NotRequired[str],
    "name": NotRequired[str],
    "change": NotRequired[int],
    "radius": NotRequired[int],
    "goal": NotRequired[int],
    "points": NotRequired[int],
    "total": NotRequired[int],
    "number": NotRequired[int],
    "symbol": NotRequired[AlkemySymbol],
    "difficulty": NotRequired[int],
    "rival": NotRequired[str],
    "rival_total": NotRequired[int],
    "scenery": NotRequired[str],
    "height": NotRequired[int],
    "token": NotRequired[str],
    "element": NotRequired[AlkemyElement],
    "again": NotRequired[bool],
    "gait": NotRequired[AlkemyGait],
    "path": NotRequired[list[list[float]]],
    "card": NotRequired[Any],
    "target_card": NotRequired[AlkemyCard],
    "damage": NotRequired[int],
    "components": NotRequired[int],
    "level": NotRequired[int],
    "formula": NotRequired[str],
    "boulder": NotRequired[str],
    "how": NotRequired[AlkemyPush],
    "distance": NotRequired[float],
    "meets": NotRequired[str | None],
    "sailor": NotRequired[str],
    "paid": NotRequired[bool],
    "tickets": NotRequired[int],
    "marker": NotRequired[str],
    "holder": NotRequired[AlkemySide | None],
    "award": NotRequired[AlkemyAward],
})


class View(TypedDict):
    """Any rule system's view."""

    system: str
    viewer: str
    turn: int
    turn_limit: int
    phase: Any
    to_act: str | None
    prompt: str
    outcome: Any
    map: NotRequired[list[str]]
    tiles: NotRequired[list[BeretsTileView]]
    figures: Any
    objects: NotRequired[list[BeretsObjectView]]
    active: Any
    active_marker: NotRequired[int | None]
    waiting: NotRequired[list[str]]
    inside: NotRequired[list[str]]
    dead: NotRequired[list[str]]
    goal: NotRequired[BeretsGoalView]
    chart: NotRequired[BeretsChartView | None]
    abilities: Any
    smoke: Any
    score: NotRequired[list[int]]
    legend: NotRequired[list[BeretsTerrainView]]
    areas: Any
    goals: Any
    prompt_key: str
    prompt_arguments: dict[str, Any]
    name: NotRequired[str]
    size: NotRequired[float]
    deciding: NotRequired[str | None]
    passed: NotRequired[bool]
    sides: NotRequired[list[AlkemySideView]]
    scenery: NotRequired[list[AlkemySceneryView]]
    tokens: NotRequired[list[AlkemyTokenView]]
    boulders: NotRequired[list[AlkemyBoulderView]]
    sailors: NotRequired[list[AlkemySailorView]]
    boarding: NotRequired[list[list[float]] | None]
    boarding_control: NotRequired[AlkemySide | None]
    attack: NotRequired[AlkemyAttackView | None]
    markers: NotRequired[list[AlkemyMarkerView]]


class Roll(TypedDict):
    """Any rule system's roll."""

    purpose: str
    die: str
    sides: int
    side: str
    need: int | None
    modifiers: Any
    adjustments: NotRequired[Any]
    after_critical: NotRequired[bool]
    unit: str | None
    target: str | None
    terms: NotRequired[Any]


class Reach(TypedDict):
    """Any rule system's reach."""

    at: Any
    cost: int
    actions: NotRequired[int]
    path: Any
    hazards: Any
    pace: NotRequired[AlkemyPace]
    distance: NotRequired[float]


class Description(TypedDict):
    """Any rule system's describe."""

    text: str
    key: str
    arguments: dict[str, Any]
    cells: Any
    route: Any


class Updates(TypedDict):
    """Any rule system's updates."""

    cursor: str
    drop: int
    events: Any
    start: Any
