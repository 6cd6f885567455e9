//! Actions, as users write them, and their translation to and from choices.

use serde::{Deserialize, Serialize};

use super::choice::Choice;
use super::data::ObjectKind;
use super::frame::{Activation, Frame};
use super::geometry::{Cell, Facing, Tile};
use super::legal::Refusal;
use super::path::Flood;
use super::region::Region;
use super::state::Seen;
use super::unit::UnitId;
use crate::engine::error::unknown;
use crate::engine::{Error, Result};

/// What a side asks to do. In JSON, `type` is the variant's name in snake case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Action {
    /// The Legion lays the next tile, face down.
    PlaceTile {
        /// Where: tiles are laid in order.
        tile: Tile,
        /// The id of the face that will be played.
        layout: String,
        /// The id of its other face, in a mission that goes below.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        back: Option<String>,
        /// Whether it is turned half round.
        turned: bool,
    },
    /// The Legion puts the next marker on the chart.
    PlaceMarker {
        /// The marker that is due.
        unit: UnitId,
        /// Its tile.
        tile: Tile,
        /// Its zone. Zones are numbered from 0 by their first cell, with every door closed.
        zone: u8,
    },
    /// The Legion hides the next object.
    HideObject {
        /// Where: tiles are filled in order.
        tile: Tile,
        /// What.
        object: ObjectKind,
    },
    /// The Berets choose their starting tile, or the Legion the tile of a reinforcement.
    ChooseTile {
        /// The tile.
        tile: Tile,
    },
    /// The Berets put their next figure on the starting tile.
    Deploy {
        /// The Beret that is due.
        unit: UnitId,
        /// His cell.
        at: Cell,
        /// His facing.
        facing: Facing,
    },
    /// A side puts a Legion figure on the board.
    PlaceFigure {
        /// The figure that is due.
        unit: UnitId,
        /// Its cell.
        at: Cell,
        /// Its facing.
        facing: Facing,
    },
    /// Starts a unit's activation.
    Activate {
        /// A figure or a marker.
        unit: UnitId,
    },
    /// Spends a Beret's reserve on one action.
    React {
        /// The Beret.
        unit: UnitId,
    },
    /// Moves the active marker.
    Advance {
        /// An adjacent tile.
        tile: Tile,
        /// Its zone there, where a diagonal leaves a choice.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        zone: Option<u8>,
    },
    /// Moves the active figure one cell.
    Step {
        /// An adjacent cell.
        to: Cell,
    },
    /// Steps, and then a `face`. It stops early when anything else must be decided, and is never
    /// among the legal actions.
    Move {
        /// Where to go, by the cheapest known way.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        to: Option<Cell>,
        /// The cells to step on, in place of `to`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        path: Option<Vec<Cell>>,
        /// The way to face at the end. Without it the move is left open.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        facing: Option<Facing>,
    },
    /// Turns the active figure. It is free after a step, and ends the move.
    Face {
        /// The new facing.
        facing: Facing,
    },
    /// Aims, for a bonus to the shots that follow.
    Aim {
        /// An enemy figure.
        target: UnitId,
    },
    /// Strikes an adjacent enemy, or shoots another or a door.
    Attack {
        /// An enemy figure.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        target: Option<UnitId>,
        /// A closed door, in place of `target`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        at: Option<Cell>,
        /// The id of a weapon that the figure carries.
        weapon: String,
    },
    /// Uses a power.
    DarkSymmetry {
        /// Its id.
        power: String,
        /// Its victim, who for Imprisonment is dead.
        target: UnitId,
    },
    /// A medic tries to give a wound back.
    Heal {
        /// An adjacent friend.
        target: UnitId,
    },
    /// Tries to turn up a face-down object.
    Reveal {
        /// Its cell, which is adjacent.
        at: Cell,
    },
    /// Opens or closes a door.
    Door {
        /// Its cell.
        at: Cell,
    },
    /// The Legion lays a detected object face down.
    LayObject {
        /// One of the tile's hidden objects.
        object: ObjectKind,
        /// Its cell.
        at: Cell,
    },
    /// The Legion picks the hidden object that a Beret has set off.
    PickMine {
        /// Its kind.
        object: ObjectKind,
    },
    /// The Legion picks the square that an anti-personnel mine hits.
    Blast {
        /// The centre of the square.
        at: Cell,
    },
    /// Keeps an action in reserve.
    Overwatch {},
    /// Searches the Beret's tile for a hidden object.
    Detect {},
    /// A Legion figure that has closed a door on the Berets becomes a marker.
    Hide {},
    /// Ends the activation or the reaction.
    End {},
    /// Lets a chance go by.
    Pass {},
    /// Gives the face of the die that is due, in a game with supplied dice.
    Roll {
        /// From 1 to 20.
        face: u8,
    },
}

impl Seen<'_> {
    /// The action that stands for a legal choice.
    pub(crate) fn action(self, choice: Choice) -> Action {
        let (scenario, frame) = (self.scenario, *self.table.top());
        let weapon = |slot| scenario.weapon_id(self.acting(), slot).to_owned();
        let unit = || self.unit_to_place().unwrap_or_default();
        let tile_due = match frame {
            Frame::LayTile(tile) | Frame::Marker { tile, .. } => tile,
            Frame::HideObject(slot) => scenario.tile_of_slot(slot),
            _ => Tile::default(),
        };
        match choice {
            Choice::End => Action::End {},
            Choice::Pass => Action::Pass {},
            Choice::Overwatch => Action::Overwatch {},
            Choice::Detect => Action::Detect {},
            Choice::Hide => Action::Hide {},
            Choice::Step(to) => Action::Step { to },
            Choice::Face(facing) => Action::Face { facing },
            Choice::Activate(unit) => Action::Activate { unit },
            Choice::React(unit) => Action::React { unit },
            Choice::Advance(tile, room) => {
                let zone = (self.arrivals(tile_due, tile).count() > 1).then_some(room);
                Action::Advance { tile, zone }
            }
            Choice::Aim(target) => Action::Aim { target },
            Choice::Attack { target, slot } => {
                Action::Attack { target: Some(target), at: None, weapon: weapon(slot) }
            }
            Choice::Breach { door, slot } => {
                Action::Attack { target: None, at: Some(door), weapon: weapon(slot) }
            }
            Choice::Cast { target, power } => Action::DarkSymmetry {
                power: scenario.armoury.powers.id(power.into()).to_owned(),
                target,
            },
            Choice::Heal(target) => Action::Heal { target },
            Choice::Reveal(at) => Action::Reveal { at },
            Choice::Door(at) => Action::Door { at },
            Choice::PlaceTile(piece) => {
                let name = |layout| scenario.armoury.layouts.id(layout).to_owned();
                let (layout, back) = self.faces_of(piece.index);
                let (layout, back) = (name(layout), back.map(name));
                Action::PlaceTile { tile: tile_due, layout, back, turned: piece.turned }
            }
            Choice::PlaceMarker(tile, zone) => Action::PlaceMarker { unit: unit(), tile, zone },
            Choice::HideObject(object) => Action::HideObject { tile: tile_due, object },
            Choice::ChooseTile(tile) => Action::ChooseTile { tile },
            Choice::Place(at, facing) if matches!(frame, Frame::Deploy(_)) => {
                Action::Deploy { unit: unit(), at, facing }
            }
            Choice::Place(at, facing) => Action::PlaceFigure { unit: unit(), at, facing },
            Choice::LayObject(object, at) => Action::LayObject { object, at },
            Choice::PickMine(object) => Action::PickMine { object },
            Choice::Blast(at) => Action::Blast { at },
        }
    }

    fn acting(self) -> UnitId {
        self.table.activation().map(|active| active.unit).unwrap_or_default()
    }

    /// The choices that an action stands for. They are still to be checked.
    pub(crate) fn plan(self, action: &Action) -> Result<Vec<Choice>> {
        let choice = match *action {
            Action::Move { to, ref path, facing } => {
                return self.plan_move(to, path.as_deref(), facing);
            }
            Action::Activate { unit } => Choice::Activate(unit),
            Action::React { unit } => Choice::React(unit),
            Action::Step { to } => Choice::Step(to),
            Action::Face { facing } => Choice::Face(facing),
            Action::Aim { target } => Choice::Aim(target),
            Action::Attack { target, at, ref weapon } => {
                match (target, at, self.slot_of(weapon)?) {
                    (Some(target), None, slot) => Choice::Attack { target, slot },
                    (None, Some(door), slot) => Choice::Breach { door, slot },
                    _ => {
                        return Err(Error::illegal(
                            "malformed",
                            "an attack has either target or at",
                        ));
                    }
                }
            }
            Action::DarkSymmetry { ref power, target } => {
                let power = self.scenario.armoury.powers.find("", power);
                let power = power.map_err(|fault| Error::illegal("unknown_power", fault))?;
                Choice::Cast { target, power: power as u8 }
            }
            Action::Heal { target } => Choice::Heal(target),
            Action::Reveal { at } => Choice::Reveal(at),
            Action::Door { at } => Choice::Door(at),
            Action::Overwatch {} => Choice::Overwatch,
            Action::Detect {} => Choice::Detect,
            Action::Hide {} => Choice::Hide,
            Action::End {} => Choice::End,
            Action::Pass {} => Choice::Pass,
            // A placing names what is due as well, so it is matched whole.
            _ => {
                let mut found = None;
                self.each_choice(&mut |choice| {
                    if could_stand_for(choice, action) && self.action(choice) == *action {
                        found = Some(choice);
                    }
                });
                found.ok_or_else(|| self.not_now())?
            }
        };
        Ok(vec![choice])
    }

    fn active_figure(self) -> Result<Activation> {
        match *self.table.top() {
            Frame::Figure(active) => Ok(active),
            _ => Err(self.not_now()),
        }
    }

    fn slot_of(self, weapon: &str) -> Result<u8> {
        let unit = self.active_figure()?.unit;
        let carried =
            self.scenario.weapons(unit).map(|(slot, _)| self.scenario.weapon_id(unit, slot));
        carried.clone().position(|id| id == weapon).map(|slot| slot as u8).ok_or_else(|| {
            let cause = unknown("weapon", weapon, carried);
            Error::illegal("wrong_weapon", format_args!("{unit} does not carry that: {cause}"))
        })
    }

    fn plan_move(
        self,
        to: Option<Cell>,
        path: Option<&[Cell]>,
        facing: Option<Facing>,
    ) -> Result<Vec<Choice>> {
        let active = self.active_figure()?;
        let path = match (to, path) {
            (Some(to), None) => self.way_to(&active, to)?,
            (None, Some(path @ [_, ..])) => {
                self.check_path(&active, path).map(|()| path.to_vec())?
            }
            _ => {
                return Err(Error::illegal(
                    "malformed",
                    "a move has either to, or a path of cells",
                ));
            }
        };
        Ok(path.into_iter().map(Choice::Step).chain(facing.map(Choice::Face)).collect())
    }

    fn way_to(self, active: &Activation, to: Cell) -> Result<Vec<Cell>> {
        let (walk, mut flood) = (self.walk(active), Flood::default());
        flood.run(self, &walk, &Region::around(to, 0));
        let mut path: Vec<Cell> = flood.way_back(self, &walk, to).map(|(cell, _)| cell).collect();
        path.reverse();
        if path.is_empty() {
            let cause = format_args!(
                "{} cannot move to {to}: it knows no way within its reach",
                active.unit
            );
            return Err(Error::illegal("unreachable", cause));
        }
        Ok(path)
    }

    /// Refuses a path whole if any step is known to be wrong. Past an unexplored cell nothing is.
    fn check_path(self, active: &Activation, path: &[Cell]) -> Result<()> {
        let mut table = *self.table;
        table.lift(active.unit);
        let seen = Seen { table: &table, ..self };
        let (mut from, mut legs) = (self.table.at(active.unit), self.legs(active));
        for &to in path {
            legs = seen.stride(from, to, legs).map_err(|Refusal(code, cause)| {
                Error::illegal(
                    code,
                    format_args!("{} cannot step from {from} to {to}: {cause}", active.unit),
                )
            })?;
            if table.grid.unexplored.has(to) {
                break;
            }
            from = to;
        }
        Ok(())
    }
}

/// A quick way to pass over most of the hundreds of placings.
fn could_stand_for(choice: Choice, action: &Action) -> bool {
    match (choice, action) {
        (Choice::Place(cell, _), Action::Deploy { at, .. } | Action::PlaceFigure { at, .. }) => {
            cell == *at
        }
        (Choice::Place(..), _) => false,
        _ => true,
    }
}
