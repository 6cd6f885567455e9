//! From an action to the choices that it stands for, and back.

use super::action::Action;
use crate::berets::board::geometry::{Cell, Facing, Tile};
use crate::berets::board::region::Region;
use crate::berets::rules::paths::Flood;
use crate::berets::state::choice::{Choice, Mark};
use crate::berets::state::frames::{Activation, Frame};
use crate::berets::state::seen::Seen;
use crate::engine::refusal::Refusal;
use crate::engine::text::{Argument, Phrase};
use crate::engine::{Error, Result};

impl Seen<'_> {
    /// The action that stands for a legal choice.
    pub(crate) fn action(self, choice: Choice) -> Action {
        let scenario = self.scenario;
        let frame = *self.table.top();
        let weapon = |slot| scenario.weapon_id(self.acting(), slot).to_owned();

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
                let zone = (self.arrivals(self.tile_due(), tile).count() > 1).then_some(room);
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
                power: scenario.catalogues.powers.id(power.into()).to_owned(),
                target,
            },
            Choice::Heal(target) => Action::Heal { target },
            Choice::Reveal(at) => Action::Reveal { at },
            Choice::Door(at) => Action::Door { at },
            Choice::PlaceTile(piece) => {
                let name = |layout| scenario.catalogues.tile_faces.id(layout).to_owned();
                let (layout, back) = self.faces_of(piece.index);
                let layout = name(layout);
                let back = back.map(name);
                Action::PlaceTile { tile: self.tile_due(), layout, back, turned: piece.turned }
            }
            Choice::PlaceMarker(tile, zone) => {
                Action::PlaceMarker { unit: self.unit_due(), tile, zone }
            }
            Choice::HideObject(object) => Action::HideObject { tile: self.tile_due(), object },
            Choice::ChooseTile(tile) => Action::ChooseTile { tile },
            Choice::Place(at, facing) if matches!(frame, Frame::Deploy(_) | Frame::Muster(_)) => {
                Action::Deploy { unit: self.unit_due(), at, facing }
            }
            Choice::Place(at, facing) => Action::PlaceFigure { unit: self.unit_due(), at, facing },
            Choice::LayObject(object, at) => Action::LayObject { object, at },
            Choice::PickMine(object) => Action::PickMine { object },
            Choice::Blast(at) => Action::Blast { at },
            Choice::Use { action, on } => Action::Use {
                ability: scenario.abilities.rule(scenario.abilities.action(action)).id.to_owned(),
                target: if let Mark::Figure(target) = on { Some(target) } else { None },
                at: if let Mark::Cell(at) = on { Some(at) } else { None },
            },
        }
    }

    /// The tile that is being laid or filled, or that the active marker is on.
    #[expect(clippy::wildcard_enum_match_arm, reason = "any other frame is asserted not to come")]
    fn tile_due(self) -> Tile {
        match *self.table.top() {
            Frame::LayTile(tile) | Frame::Marker { tile, .. } => tile,
            Frame::HideObject(slot) => self.scenario.tile_of_slot(slot),
            frame => unreachable!("{frame:?} is about no tile"),
        }
    }

    /// The choices that an action stands for. They are still to be checked.
    pub(crate) fn plan(self, action: &Action) -> Result<Vec<Choice>> {
        let (width, height) = self.scenario.extent;
        if let Some(cell) = action.cells().find(|cell| cell.x() >= width || cell.y() >= height) {
            let why = Phrase::new("berets-refused-off-board").with("at", Argument::literal(cell));
            return Err(Error::refused(
                "malformed",
                why.with("width", width).with("height", height),
            ));
        }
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
                let powers = &self.scenario.catalogues.powers;
                let known = || powers.iter().map(|(index, _)| powers.id(index));
                let unknown = |_| Error::unknown_id("unknown_power", "power", power, known());
                let power = powers.find("", power).map_err(unknown)?;
                Choice::Cast { target, power: power as u8 }
            }
            Action::Use { ref ability, target, at } => {
                let on = match (target, at) {
                    (None, None) => Mark::Nothing,
                    (Some(target), None) => Mark::Figure(target),
                    (None, Some(at)) => Mark::Cell(at),
                    (Some(_), Some(_)) => {
                        return Err(Error::illegal(
                            "malformed",
                            "a use has target or at, not both",
                        ));
                    }
                };
                Choice::Use { action: self.scenario.abilities.action_named(ability)?, on }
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
            Action::PlaceTile { .. }
            | Action::PlaceMarker { .. }
            | Action::HideObject { .. }
            | Action::ChooseTile { .. }
            | Action::Deploy { .. }
            | Action::PlaceFigure { .. }
            | Action::Advance { .. }
            | Action::LayObject { .. }
            | Action::PickMine { .. }
            | Action::Blast { .. }
            | Action::Roll { .. } => {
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
        let Frame::Figure(active) = *self.table.top() else { return Err(self.not_now()) };
        Ok(active)
    }

    fn slot_of(self, weapon: &str) -> Result<u8> {
        let unit = self.active_figure()?.unit;
        let carried =
            self.scenario.weapons(unit).map(|(slot, _)| self.scenario.weapon_id(unit, slot));
        carried
            .clone()
            .position(|id| id == weapon)
            .map(|slot| slot as u8)
            .ok_or_else(|| Error::unknown_id("wrong_weapon", "carried", weapon, carried))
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
        let walk = self.walk(active);
        let mut flood = Flood::default();
        flood.run(self, &walk, &Region::around(to, 0));
        let path = self.safest_way(active, &walk, &flood, to);
        if path.is_empty() {
            const NO_WAY: Refusal = Refusal::new("unreachable", "because-no-way");
            let deed = Phrase::new("deed-move").with("at", Argument::literal(to));
            return Err(NO_WAY.error(self.scenario.label(active.unit), deed));
        }
        Ok(path)
    }

    /// Refuses a path whole if any step is known to be wrong. Past an unexplored cell nothing is.
    fn check_path(self, active: &Activation, path: &[Cell]) -> Result<()> {
        let mut table = *self.table;
        table.lift(active.unit);
        let seen = Seen { table: &table, ..self };
        let mut from = self.table.at(active.unit);
        let mut move_points = self.move_points(active);
        for &to in path {
            move_points = seen.stride(from, to, move_points).map_err(|why| {
                let deed = Phrase::new("deed-step-from").with("from", Argument::literal(from));
                why.error(self.scenario.label(active.unit), deed.with("at", Argument::literal(to)))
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

impl Action {
    /// The cells that it names.
    #[expect(clippy::wildcard_enum_match_arm, reason = "the rules refuse a stray cell anyway")]
    fn cells(&self) -> impl Iterator<Item = Cell> {
        let (cell, path) = match *self {
            Self::Move { to, ref path, .. } => (to, path.as_deref()),
            Self::Attack { at, .. } | Self::Use { at, .. } => (at, None),
            Self::Step { to: at }
            | Self::Reveal { at }
            | Self::Door { at }
            | Self::Deploy { at, .. }
            | Self::PlaceFigure { at, .. }
            | Self::LayObject { at, .. }
            | Self::Blast { at } => (Some(at), None),
            _ => (None, None),
        };
        cell.into_iter().chain(path.unwrap_or_default().iter().copied())
    }
}
