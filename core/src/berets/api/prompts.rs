//! In words: what a game waits for, and why a choice is refused.

use crate::berets::data::unit_ids::UnitId;
use crate::berets::state::choice::{Choice, Mark, choices_outside_activations};
use crate::berets::state::frames::{Activation, Frame, ability_frames, dice_frames};
use crate::berets::state::seen::Seen;
use crate::engine::error::printable;
use crate::engine::refusal::Refusal;
use crate::engine::{Error, Result};

impl Seen<'_> {
    /// Whether a choice is legal, and if not, why.
    pub(crate) fn check(self, choice: Choice) -> Result<()> {
        if let Frame::Figure(active) = self.table.top()
            && !matches!(choice, Choice::React(_))
        {
            return self.may_choose(active, choice).map_err(|Refusal { code, cause }| {
                let unit = active.unit;
                let deed = self.deed(unit, choice);
                Error::illegal(code, format_args!("{unit} cannot {deed}: {cause}"))
            });
        }
        let mut listed = false;
        self.each_choice(&mut |legal| listed |= legal == choice);
        if listed { Ok(()) } else { Err(self.not_listed(choice)) }
    }

    fn deed(self, unit: UnitId, choice: Choice) -> String {
        match choice {
            Choice::Step(to) => format!("step to {to}"),
            Choice::Face(facing) => format!("face {facing}"),
            Choice::Aim(target) => format!("aim at {target}"),
            Choice::Attack { target, .. } if !self.table.board.has(target) => {
                format!("attack {target}")
            }
            Choice::Attack { target, .. } if self.in_melee(unit, target) => {
                format!("strike {target}")
            }
            Choice::Attack { target, .. } => format!("shoot {target}"),
            Choice::Breach { door, .. } => format!("shoot a door at {door}"),
            Choice::Cast { target, power } => {
                format!("use {} on {target}", self.scenario.catalogues.powers.id(power.into()))
            }
            Choice::Heal(target) => format!("heal {target}"),
            Choice::Use { action, on } => {
                let id = self.scenario.abilities.rule(self.scenario.abilities.action(action)).id;
                match on {
                    Mark::Nothing => format!("use {id}"),
                    Mark::Figure(target) => format!("use {id} on {target}"),
                    Mark::Cell(at) => format!("use {id} at {at}"),
                }
            }
            Choice::Reveal(at) => format!("reveal {at}"),
            Choice::Door(at) => format!("open or close {at}"),
            Choice::Overwatch => "go on overwatch".to_owned(),
            Choice::Detect => "detect".to_owned(),
            Choice::Hide => "become a marker".to_owned(),
            Choice::End => "end".to_owned(),
            choices_outside_activations!() => "do that".to_owned(),
        }
    }

    fn not_listed(self, choice: Choice) -> Error {
        let cause = match (*self.table.top(), choice) {
            (Frame::Turn(side), Choice::Activate(unit)) if unit.side() == side => {
                format!("{unit} cannot be activated: it has been, or is not in play")
            }
            (_, Choice::React(unit)) if !self.table.overwatch.has(unit) => {
                format!("{unit} cannot react: he has no action in reserve")
            }
            (Frame::Figure(_), Choice::React(unit)) => {
                format!("{unit} cannot react now: not to himself, a reaction or an unseen figure")
            }
            _ => return self.not_now(),
        };
        Error::illegal("not_available", cause)
    }

    /// The error for a choice that is not among those of the moment.
    pub(crate) fn not_now(self) -> Error {
        Error::illegal("not_now", format_args!("that is not legal now: {}", self.prompt()))
    }

    /// What the side to act has to do, in words that any viewer may read.
    pub(crate) fn prompt(self) -> String {
        let due = || self.unit_to_place().map_or("a marker".to_owned(), |unit| unit.to_string());
        match *self.table.top() {
            Frame::LayTile(tile) => {
                format!("the Legion lays a piece that is left on {tile}, so that all zones connect")
            }
            Frame::PlaceMarker(unit) => format!("the Legion puts marker {unit} in a live zone"),
            Frame::HideObject(slot) => format!(
                "the Legion hides an object that is left on {}, one entrance to a tile",
                self.scenario.tile_of_slot(slot)
            ),
            Frame::ChooseStart if self.scenario.centre_start => {
                "the Berets choose their starting tile".to_owned()
            }
            Frame::ChooseStart => "the Berets choose their starting tile, but not 4".to_owned(),
            Frame::Evacuate { tile, .. } | Frame::FallBack { tile, .. } => {
                format!("the Legion moves {} to a tile with no Beret, next to {tile}", due())
            }
            Frame::Deploy(tile) => {
                format!("the Berets deploy {} on a free cell of {tile}, all in one zone", due())
            }
            Frame::Muster(unit) => {
                let area = self.scenario.deploys_in(unit).map_or("", |(id, _)| id);
                format!("{unit} is to be deployed on a free cell of the area {}", printable(area))
            }
            Frame::Turn(side) => format!("a unit of {side} is to be activated"),
            Frame::Reinforce(_) => format!("the Legion chooses where {} returns", due()),
            Frame::Return { unit, tile } => {
                format!("the Legion places {unit} in the jungle of {tile}")
            }
            Frame::Marker { tile, .. } => {
                format!(
                    "the marker on {tile} advances to an adjacent tile if it still may, or ends"
                )
            }
            Frame::Figure(Activation { unit, reaction: true, .. }) => format!("{unit} is reacting"),
            Frame::Figure(Activation { unit, .. }) => format!("{unit} is active"),
            Frame::Place { zone, .. } => {
                format!("{} is to be placed on a free cell of its zone on {}", due(), zone.tile)
            }
            Frame::Threshold(arrival) => {
                format!("{} is to be placed just outside {}", arrival.unit, arrival.zone.tile)
            }
            Frame::Watch(unit) => format!("the Berets react to {unit}, or pass"),
            Frame::LayObject(tile) => {
                format!("the Legion lays a hidden object of {tile} there, away from every figure")
            }
            Frame::PickMine { tile, .. } => {
                format!("the Legion picks the mine of {tile} that goes off")
            }
            Frame::Blast(unit) => format!("the Legion centres the blast on {unit} or next to him"),
            Frame::Offer(unit) => {
                let name = self.scenario.abilities.rule(self.table.abilities.firing().ability).name;
                format!("{unit} uses {}, or passes", printable(name))
            }
            Frame::Over(_) => "the game is over".to_owned(),
            dice_frames!() => "a die is due".to_owned(),
            Frame::Approach { .. } | Frame::CountEntrances | ability_frames!() => {
                unreachable!("it settles by itself")
            }
        }
    }
}
