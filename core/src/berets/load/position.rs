//! Positions: a map and some figures, written by hand for a test, a puzzle or a what-if.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::abilities::book::Named;
use crate::berets::board::geometry::{Cell, Facing};
use crate::berets::board::grid::Grid;
use crate::berets::data::compile::Compiled;
use crate::berets::data::dialect::READY;
use crate::berets::data::forces::Kit;
use crate::berets::data::scenario::Scenario;
use crate::berets::data::unit_ids::{Side, UnitId};
use crate::berets::rules::play::Play;
use crate::berets::state::frames::Frame;
use crate::berets::state::game_state::{Chart, State, Table};
use crate::engine::{Fault, Int, Log, Side as _};
use crate::goals::areas::Areas;
use crate::goals::compile::Terms;
use crate::goals::definition::{GoalRule, NoFighters};

/// A map that is all explored, where the last side standing wins, unless it has goals.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Position {
    /// Up to 62 rows of up to 62 signs: `.` clear, `#` wall, `t` thicket, `J` jungle, `r` rock,
    /// `D` closed door, or that of a terrain of the rules.
    map: Vec<String>,
    figures: Vec<Placing>,
    /// The figure whose activation has just begun. Without one, the turn starts with initiative.
    active: Option<UnitId>,
    /// The last turn.
    turn_limit: Option<Int<1, 999>>,
    /// Every fighter has these.
    #[serde(default)]
    abilities: Vec<String>,
    /// This and the rest are as in a mission.
    #[serde(default)]
    areas: Areas<Cell>,
    #[serde(default)]
    goals: Vec<GoalRule>,
    #[serde(default)]
    points_to_win: Int<0, 255>,
    no_fighters: Option<NoFighters>,
    at_limit: Option<String>,
}

/// A figure of a position.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Placing {
    id: UnitId,
    /// Its personal name.
    name: Option<String>,
    at: Cell,
    #[serde(default)]
    facing: Facing,
    /// In place of the id's usual profile and equipment.
    profile: Option<String>,
    /// Weapons on top of the profile's, in place of the id's usual extras.
    equipment: Option<Vec<String>>,
    /// The wounds that it has left.
    wounds: Option<Int<1, 99>>,
    #[serde(default)]
    overwatch: bool,
    /// It has already been activated this turn.
    #[serde(default)]
    activated: bool,
    /// Abilities on top of the profile's.
    #[serde(default)]
    abilities: Vec<String>,
}

/// A position that is being put together.
pub(crate) struct Skirmish {
    // Both are boxed, since they are kilobytes that would be copied at every return.
    pub scenario: Box<Scenario>,
    pub state: Box<State>,
}

impl Skirmish {
    /// One with no figure, on a map of no size.
    pub fn new(compiled: &Compiled) -> Self {
        static BLANK: LazyLock<Box<State>> = LazyLock::new(|| {
            State { table: Table::new(Grid::clear(0, 0)), chart: Chart::default() }.into()
        });
        let scenario =
            Scenario::skirmish(compiled.usual.catalogues.clone(), compiled.usual.turn_limit);
        Self { scenario: scenario.into(), state: BLANK.clone() }
    }

    pub fn add(&mut self, unit: UnitId, kit: Kit, at: Cell, facing: Facing) {
        self.scenario.enlist(unit, kit);
        self.state.table.put(unit, at, facing);
        self.state.table.figures[unit].wounds_left = kit.wounds;
    }

    pub fn begin(&mut self, active: Option<UnitId>) {
        let activated = self.state.table.activated;
        let mut log = Log::default();
        let mut play = Play::new(&self.scenario, &mut self.state, &mut log);
        play.begin_turn();
        play.table.activated = activated;
        if let Some(unit) = active {
            play.restart(Frame::Turn(unit.side().other()));
            play.begin_activation(unit, None);
        }
        play.settle();
    }

    /// Starts in the middle of an activation, when its triggers have had their moment.
    pub fn begin_part_way(&mut self, unit: UnitId) {
        self.state.table.turn = 1;
        let mut log = Log::default();
        let mut play = Play::new(&self.scenario, &mut self.state, &mut log);
        play.restart(Frame::Turn(unit.side().other()));
        play.begin_activation(unit, None);
        if let Some(Frame::Figure(active)) = play.table.frames.last_mut() {
            active.unannounced = false;
        }
    }
}

impl Position {
    pub fn set_up(&self, compiled: &Compiled) -> Result<Skirmish, Fault> {
        let mut skirmish = Skirmish::new(compiled);
        skirmish.state.table.grid = skirmish.scenario.draw_map("map", &self.map)?.grid;
        if let Some(limit) = self.turn_limit {
            skirmish.scenario.turn_limit = *limit as u16;
        }
        let book = &compiled.usual.catalogues.abilities;
        let common = book.list("abilities", &self.abilities, &READY)?;
        let mut extras = BTreeMap::new();
        for (i, figure) in self.figures.iter().enumerate() {
            let key = format!("figures[{i}]");
            let mut extra =
                book.list(format_args!("{key}.abilities"), &figure.abilities, &READY)?;
            extra.extend(&common);
            figure.add_to(&mut skirmish, &compiled.usual, &extra, &key)?;
            extras.insert(figure.id, extra);
            skirmish.scenario.names.extend(figure.name.clone().map(|name| (figure.id, name)));
        }
        let terms = Terms {
            key: "",
            goals: &self.goals,
            points_to_win: *self.points_to_win,
            no_fighters: self.no_fighters,
            at_limit: self.at_limit.as_deref(),
        };
        skirmish.scenario.set_goals(terms, &self.areas)?;
        skirmish.scenario.deal_abilities("figures", |unit| &extras[&unit])?;
        let table = &skirmish.state.table;
        if table.board.is_empty() {
            return Err(Fault::at("figures", "there is none"));
        }
        match self.active {
            Some(unit) if !table.board.has(unit) => {
                Err(Fault::at("active", format_args!("{unit} is not among the figures")))
            }
            active => {
                skirmish.begin(active);
                Ok(skirmish)
            }
        }
    }
}

impl Placing {
    fn add_to(
        &self,
        skirmish: &mut Skirmish,
        usual: &Scenario,
        extra: &[Named],
        key: &str,
    ) -> Result<(), Fault> {
        let id = self.id;
        let at = self.at;
        let table = &skirmish.state.table;
        let kit = usual.catalogues.endowed(self.kit(usual, key)?, extra);
        let wounds = self.wounds.map_or(kit.wounds, |wounds| *wounds as u8);
        let flaw = if table.board.has(id) {
            format!("{id} is listed twice")
        } else if !table.grid.holds(at) {
            format!("{id} at {at} is off the map of {} by {}", table.grid.width, table.grid.height)
        } else if table.grid.figures.has(at) {
            format!("{id} at {at} stands on another figure")
        } else if !table.grid.is_free(at) {
            format!("{id} at {at} stands in a wall, a closed door or other solid terrain")
        } else if wounds > kit.wounds {
            format!("{id} has {wounds} wounds, and its profile only {}", kit.wounds)
        } else if self.overwatch && id.side() == Side::Legion {
            format!("{id} cannot be on overwatch: only Berets can")
        } else {
            skirmish.add(id, kit, at, self.facing);
            let table = &mut skirmish.state.table;
            table.figures[id].wounds_left = wounds;
            for (set, applies) in
                [(&mut table.overwatch, self.overwatch), (&mut table.activated, self.activated)]
            {
                if applies {
                    set.insert(id);
                }
            }
            return Ok(());
        };
        Err(Fault::at(key, flaw))
    }

    fn kit(&self, usual: &Scenario, key: &str) -> Result<Kit, Fault> {
        let id = self.id;
        let catalogues = &usual.catalogues;
        let kit = usual.kits[self.id];
        let named = self.profile.as_ref();
        let named = named.map(|name| catalogues.profiles.find(format_args!("{key}.profile"), name));
        match (named.transpose()?.or(kit.profile), &self.equipment) {
            (None, None) if id == UnitId::OBJECTIVE && self.abilities.is_empty() => Ok(kit),
            _ if id == UnitId::OBJECTIVE => {
                Err(Fault::at(key, "the objective takes no profile, equipment or ability"))
            }
            (None, _) => {
                Err(Fault::at(key, format_args!("{id} has no usual profile; give it one")))
            }
            (profile, None) if profile == kit.profile => Ok(kit),
            (Some(profile), extra) => catalogues.kit(
                profile,
                extra.as_deref().unwrap_or_default(),
                format_args!("{key}.equipment"),
            ),
        }
    }
}
