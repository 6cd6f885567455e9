//! Views: all that one viewer may know, as plain data. Only `chart` can hold a secret.

use serde::Serialize;

use super::data::{Goal, ObjectKind};
use super::frame::Frame;
use super::geometry::{Cell, Facing, Tile};
use super::state::{Chart, Object, Seen};
use super::unit::{Side, UnitId};
use crate::engine::Outcome;

/// A game of Blood Berets as one viewer knows it. It prints as a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct View {
    /// Whose knowledge this is.
    pub viewer: &'static str,
    /// From 1; 0 during the first set-up.
    pub turn: u16,
    /// The last turn.
    pub turn_limit: u16,
    /// What kind of thing happens next.
    pub phase: Phase,
    /// A side, `dice`, or none at the end.
    pub to_act: Option<&'static str>,
    /// What is to be done, in words.
    pub prompt: String,
    /// How it ended, once it has.
    pub outcome: Option<Outcome<Side>>,
    /// Rows of signs: `.` clear, `#` wall, `t` thicket, `J` jungle, `r` rock, `D` closed door,
    /// `d` open door, `?` unexplored.
    pub map: Vec<String>,
    /// The nine tiles; none in a position.
    pub tiles: Vec<TileView>,
    /// The figures on the board.
    pub figures: Vec<FigureView>,
    /// The objects on the board.
    pub objects: Vec<ObjectView>,
    /// The figure that is acting or reacting.
    pub active: Option<ActiveView>,
    /// The tile of the marker that is acting.
    pub active_marker: Option<Tile>,
    /// The units that are about to be placed.
    pub waiting: Vec<UnitId>,
    /// The Berets who have gone down an entrance.
    pub inside: Vec<UnitId>,
    /// The units that are dead.
    pub dead: Vec<UnitId>,
    /// How the mission stands.
    pub goal: GoalView,
    /// The Legion's secrets: for it and the referee only.
    pub chart: Option<ChartView>,
}

/// What kind of thing a game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    /// A decision of set-up.
    Setup,
    /// The choice of a unit to activate.
    Activation,
    /// The next action of a figure or a marker.
    Action,
    /// The Berets' choice to react or pass.
    Reaction,
    /// The placing of a unit, an object or a blast.
    Placing,
    /// A die.
    Roll,
    /// Nothing.
    Over,
}

/// What both sides know of a tile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TileView {
    /// Its number.
    pub tile: Tile,
    /// The id of its face; none while it is unexplored.
    pub layout: Option<String>,
    /// How many markers it holds.
    pub markers: u8,
    /// How many of those have been activated this turn.
    pub activated: u8,
    /// How many objects it still hides.
    pub objects: u8,
    /// Whether the Berets have mapped it.
    pub mapped: bool,
}

/// A figure on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct FigureView {
    /// Its id.
    pub id: UnitId,
    /// Its side.
    pub side: Side,
    /// The id of its profile, or `objective`.
    pub profile: String,
    /// Its cell.
    pub at: Cell,
    /// Its facing.
    pub facing: Facing,
    /// The wounds that it has left.
    pub wounds: u8,
    /// The wounds that it has when whole.
    pub max_wounds: u8,
    /// The ids of its weapons.
    pub weapons: Vec<String>,
    /// Whether it has been activated this turn.
    pub activated: bool,
    /// Whether it has an action in reserve.
    pub overwatch: bool,
    /// The figure that it is aiming at.
    pub aim: Option<UnitId>,
    /// What hampers it: `panic`, `blind`, `pain`, `fumbled_shot`, `fumbled_melee`.
    pub conditions: Vec<&'static str>,
}

/// An object on the board, or on the chart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ObjectView {
    /// Its tile.
    pub tile: Tile,
    /// Its cell; none while it is hidden on the chart.
    pub at: Option<Cell>,
    /// What it is; on the board, none while it is face down.
    pub object: Option<ObjectKind>,
}

/// What the acting figure has left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ActiveView {
    /// The figure.
    pub unit: UnitId,
    /// Its actions.
    pub actions: u8,
    /// The points left from its move actions.
    pub points: u8,
    /// Whether it is spending a reserve.
    pub reaction: bool,
}

/// The Berets' progress.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct GoalView {
    /// What they must do.
    pub kind: Goal,
    /// The full turns held, entrances found, tiles mapped or enemies destroyed.
    pub done: u16,
    /// How many of those they need.
    pub needed: u16,
    /// The entrances that have blown up.
    pub entrances_destroyed: u8,
    /// Whether they have gone underground.
    pub below: bool,
    /// The cell to get back to, once enough is mapped.
    pub exit: Option<Cell>,
}

/// What only the Legion knows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ChartView {
    /// The map with every laid tile face up.
    pub map: Vec<String>,
    /// The pieces that are laid.
    pub tiles: Vec<PieceView>,
    /// The markers.
    pub markers: Vec<MarkerView>,
    /// The hidden and the face-down objects.
    pub objects: Vec<ObjectView>,
}

/// A piece as it is laid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PieceView {
    /// Where.
    pub tile: Tile,
    /// The id of its face.
    pub layout: String,
    /// The id of its other face, in a mission that goes below.
    pub back: Option<String>,
    /// Whether it is turned half round.
    pub turned: bool,
}

/// A marker on the chart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct MarkerView {
    /// Its id.
    pub id: UnitId,
    /// The id of its profile, `decoy` or `objective`.
    pub profile: String,
    /// Its tile.
    pub tile: Tile,
    /// Its zone there.
    pub zone: u8,
    /// The wounds that it has left.
    pub wounds: u8,
    /// Whether it has been activated this turn.
    pub activated: bool,
    /// Whether it is acting now.
    pub active: bool,
}

impl Seen<'_> {
    pub(crate) fn phase(self) -> Phase {
        use Frame as F;
        match self.table.top() {
            F::LayTile(_) | F::PlaceMarker(_) | F::HideObject(_) => Phase::Setup,
            F::ChooseStart | F::Evacuate { .. } | F::Deploy(_) => Phase::Setup,
            F::Turn(_) => Phase::Activation,
            F::Marker { .. } | F::Figure(_) => Phase::Action,
            F::Watch(_) => Phase::Reaction,
            F::Contest { .. } | F::Test { .. } | F::Stray { .. } | F::Armour { .. } => Phase::Roll,
            F::Over(_) => Phase::Over,
            _ => Phase::Placing,
        }
    }

    pub(crate) fn view(self) -> View {
        let (table, next) = (self.table, self.table.next());
        let is_mission = !self.scenario.is_position();
        let on_board = |object: &Object| {
            let at = object.cell()?;
            Some(ObjectView { tile: at.tile(), at: Some(at), object: object.kind() })
        };
        View {
            viewer: self.viewer.name(),
            turn: table.turn,
            turn_limit: self.scenario.turn_limit,
            phase: self.phase(),
            to_act: next.name(),
            prompt: self.prompt(),
            outcome: if let Frame::Over(ending) = table.top() {
                Some(ending.outcome())
            } else {
                None
            },
            map: table.grid.rows(),
            tiles: Tile::all().filter(|_| is_mission).map(|tile| self.tile_view(tile)).collect(),
            figures: table.board.iter().map(|unit| self.figure_view(unit)).collect(),
            objects: table.objects.iter().filter_map(on_board).collect(),
            active: table.activation().map(|active| ActiveView {
                unit: active.unit,
                actions: active.actions,
                points: active.points,
                reaction: active.reaction,
            }),
            active_marker: table.active_marker(),
            waiting: table.waiting.into(),
            inside: table.inside.into(),
            dead: table.dead.into(),
            goal: self.goal_view(),
            chart: self.chart.filter(|_| is_mission).map(|chart| self.chart_view(chart)),
        }
    }

    fn layout_id(self, layout: u16) -> String {
        self.scenario.armoury.layouts.id(layout).to_owned()
    }

    fn tile_view(self, tile: Tile) -> TileView {
        let (markers, activated) = self.table.markers_on(tile);
        TileView {
            tile,
            layout: self.table.faces[tile.index()].map(|(layout, _)| self.layout_id(layout)),
            markers,
            activated,
            objects: self.hidden_objects(tile) as u8,
            mapped: self.table.mapped.has(tile),
        }
    }

    /// Each condition, and whether a unit is in it.
    pub(crate) fn conditions(self, unit: UnitId) -> [(&'static str, bool); 5] {
        let table = self.table;
        [
            ("panic", table.panicked.has(unit)),
            ("blind", table.blinded.has(unit)),
            ("pain", table.figures[unit].pain > 0),
            ("fumbled_shot", table.fumbled[0].has(unit)),
            ("fumbled_melee", table.fumbled[1].has(unit)),
        ]
    }

    fn figure_view(self, unit: UnitId) -> FigureView {
        let (scenario, figure) = (self.scenario, self.table.figures[unit]);
        let weapon_id = |(slot, _)| scenario.weapon_id(unit, slot).to_owned();
        FigureView {
            id: unit,
            side: unit.side(),
            profile: scenario.profile_id(unit).to_owned(),
            at: figure.at,
            facing: figure.facing,
            wounds: figure.wounds,
            max_wounds: scenario.kits[unit].wounds,
            weapons: scenario.weapons(unit).map(weapon_id).collect(),
            activated: self.table.activated.has(unit),
            overwatch: self.table.overwatch.has(unit),
            aim: figure.aim,
            conditions: self.conditions(unit).into_iter().filter(|c| c.1).map(|c| c.0).collect(),
        }
    }

    pub(crate) fn goal_view(self) -> GoalView {
        let (scenario, table, entrances) = (self.scenario, self.table, self.entrances());
        let legion = scenario.fighters.of(Side::Legion);
        let (done, needed) = match scenario.goal {
            Goal::Hold => (table.held.saturating_sub(1).into(), scenario.quota.into()),
            Goal::Map => (table.mapped.len(), scenario.quota.into()),
            Goal::Destroy => ((legion & table.dead).len(), legion.len()),
            Goal::FindEntrances => {
                (entrances.intact + entrances.destroyed, scenario.objects.of(ObjectKind::Entrance))
            }
        };
        GoalView {
            kind: scenario.goal,
            done: done as u16,
            needed: needed as u16,
            entrances_destroyed: entrances.destroyed as u8,
            below: table.below,
            exit: table.gate.filter(|_| self.is_mapping() && self.phase() != Phase::Setup),
        }
    }

    fn chart_view(self, chart: &Chart) -> ChartView {
        let mut grid = self.table.grid;
        for face in self.table.unexplored().iter().filter_map(|tile| self.face(tile)) {
            face.layout.stamp(&mut grid, face.tile, face.open);
        }
        let piece = |tile: Tile| {
            let piece = chart.pieces[tile.index()]?;
            let (layout, back) = self.faces_of(piece.index);
            let back = back.map(|back| self.layout_id(back));
            Some(PieceView { tile, layout: self.layout_id(layout), back, turned: piece.turned })
        };
        let marker = |unit| {
            let post = chart.markers[unit]?;
            let zone = self.zones(post.tile).find(|&(_, zone)| zone == self.zone(post))?.0;
            Some(MarkerView {
                id: unit,
                profile: self.scenario.profile_id(unit).to_owned(),
                tile: post.tile,
                zone,
                wounds: self.table.figures[unit].wounds,
                activated: chart.activated.has(unit),
                active: chart.active == Some(unit),
            })
        };
        let objects = |tile| {
            self.secret_objects(tile).map(move |(slot, kind)| ObjectView {
                tile,
                at: self.table.objects[slot].cell(),
                object: Some(kind),
            })
        };
        ChartView {
            map: grid.rows(),
            tiles: Tile::all().filter_map(piece).collect(),
            markers: self.table.hidden.iter().filter_map(marker).collect(),
            objects: Tile::all().flat_map(objects).collect(),
        }
    }
}
