//! In words: what a game waits for, and why a choice is refused.

use crate::berets::board::geometry::Tile;
use crate::berets::data::unit_ids::UnitId;
use crate::berets::state::choice::{Choice, Mark, choices_outside_activations};
use crate::berets::state::frames::{Activation, Frame, ability_frames, dice_frames};
use crate::berets::state::seen::Seen;
use crate::engine::text::{Argument, Phrase};
use crate::engine::{Error, Result, Side as _, json};

impl Seen<'_> {
    /// Whether a choice is legal, and if not, why.
    pub(crate) fn check(self, choice: Choice) -> Result<()> {
        if let Frame::Figure(active) = self.table.top()
            && !matches!(choice, Choice::React(_))
        {
            let unit = active.unit;
            let verdict = self.may_choose(active, choice);
            return verdict
                .map_err(|why| why.error(self.scenario.label(unit), self.deed(unit, choice)));
        }
        let mut listed = false;
        self.each_choice(&mut |legal| listed |= legal == choice);
        if listed { Ok(()) } else { Err(self.not_listed(choice)) }
    }

    /// What follows "cannot".
    fn deed(self, unit: UnitId, choice: Choice) -> Phrase {
        let on = |key, target| Phrase::new(key).with("target", self.scenario.label(target));
        let at = |key, cell| Phrase::new(key).with("at", Argument::literal(cell));
        match choice {
            Choice::Step(to) => at("deed-step", to),
            Choice::Face(facing) => {
                let facing = json::write(&facing);
                let facing = Argument::word("facing", facing.as_str().unwrap_or_default());
                Phrase::new("deed-face").with("facing", facing)
            }
            Choice::Aim(target) => on("deed-aim", target),
            Choice::Attack { target, .. } if !self.table.board.has(target) => {
                on("deed-attack", target)
            }
            Choice::Attack { target, .. } if self.in_melee(unit, target) => {
                on("deed-strike", target)
            }
            Choice::Attack { target, .. } => on("deed-shoot", target),
            Choice::Breach { door, .. } => at("deed-shoot-door", door),
            Choice::Cast { target, power } => {
                let powers = &self.scenario.catalogues.powers;
                let name = Argument::name(&powers.get(power.into()).name, powers.id(power.into()));
                on("deed-use-on", target).with("name", name)
            }
            Choice::Heal(target) => on("deed-heal", target),
            Choice::Use { action, on: mark } => {
                let deed = match mark {
                    Mark::Nothing => Phrase::new("deed-use"),
                    Mark::Figure(target) => on("deed-use-on", target),
                    Mark::Cell(cell) => at("deed-use-at", cell),
                };
                deed.with("name", self.scenario.abilities.action_name(action))
            }
            Choice::Reveal(cell) => at("deed-reveal", cell),
            Choice::Door(cell) => at("deed-door", cell),
            Choice::Overwatch => Phrase::new("deed-overwatch"),
            Choice::Detect => Phrase::new("deed-detect"),
            Choice::Hide => Phrase::new("deed-hide"),
            Choice::End => Phrase::new("deed-end"),
            choices_outside_activations!() => Phrase::new("deed-other"),
        }
    }

    fn not_listed(self, choice: Choice) -> Error {
        let (key, unit) = match (*self.table.top(), choice) {
            (Frame::Turn(side), Choice::Activate(unit)) if unit.side() == side => {
                ("berets-refused-activate", unit)
            }
            (_, Choice::React(unit)) if !self.table.overwatch.has(unit) => {
                ("berets-refused-no-reserve", unit)
            }
            (Frame::Figure(_), Choice::React(unit)) => ("berets-refused-react", unit),
            _ => return self.not_now(),
        };
        Error::refused("not_available", Phrase::new(key).with("unit", self.scenario.label(unit)))
    }

    /// The error for a choice that is not among those of the moment.
    pub(crate) fn not_now(self) -> Error {
        Error::refused("not_now", Phrase::new("refused-not-now").with("prompt", self.prompt()))
    }

    /// What the side to act has to do, in words that this viewer may read.
    pub(crate) fn prompt(self) -> Phrase {
        let label = |unit| self.scenario.label(unit);
        let due = || self.unit_to_place().map_or(Phrase::new("berets-a-marker"), label);
        let about = |key, unit| Phrase::new(key).with("unit", label(unit));
        let on = |key, tile: Tile| Phrase::new(key).with("tile", tile.index() as i32);
        let prompt = match *self.table.top() {
            // How far a secret set-up has got is no news for the others.
            Frame::LayTile(_) | Frame::PlaceMarker(_) | Frame::HideObject(_)
                if self.chart.is_none() =>
            {
                Phrase::new("berets-prompt-secret-setup")
            }
            Frame::LayTile(tile) => on("berets-prompt-lay-tile", tile),
            Frame::PlaceMarker(unit) => about("berets-prompt-place-marker", unit),
            Frame::HideObject(slot) => {
                on("berets-prompt-hide-object", self.scenario.tile_of_slot(slot))
            }
            Frame::ChooseStart if self.scenario.centre_start => Phrase::new("berets-prompt-start"),
            Frame::ChooseStart => Phrase::new("berets-prompt-start-not-centre"),
            Frame::Evacuate { tile, .. } | Frame::FallBack { tile, .. } => {
                on("berets-prompt-fall-back", tile).with("unit", due())
            }
            Frame::Deploy(tile) => on("berets-prompt-deploy", tile).with("unit", due()),
            Frame::Muster(unit) => {
                let area = self.scenario.deploys_in(unit).map_or("", |(id, _)| id);
                about("berets-prompt-muster", unit).with("area", Argument::name("", area))
            }
            Frame::Turn(_) => Phrase::new("berets-prompt-activate"),
            Frame::Reinforce(_) => Phrase::new("berets-prompt-reinforce").with("unit", due()),
            Frame::Return { unit, tile } => {
                on("berets-prompt-return", tile).with("unit", label(unit))
            }
            Frame::Marker { tile, .. } => on("berets-prompt-marker", tile),
            Frame::Figure(Activation { unit, reaction: true, .. }) => {
                about("berets-prompt-reacting", unit)
            }
            Frame::Figure(Activation { unit, .. }) => about("berets-prompt-active", unit),
            Frame::Place { zone, .. } => on("berets-prompt-place", zone.tile).with("unit", due()),
            Frame::Threshold(arrival) => {
                on("berets-prompt-threshold", arrival.zone.tile).with("unit", label(arrival.unit))
            }
            Frame::Watch(unit) => about("berets-prompt-react", unit),
            Frame::LayObject(tile) => on("berets-prompt-lay-object", tile),
            Frame::PickMine { tile, .. } => on("berets-prompt-pick-mine", tile),
            Frame::Blast(unit) => about("berets-prompt-blast", unit),
            Frame::Offer(unit) => {
                let name = self.scenario.abilities.rule(self.table.abilities.firing().ability).name;
                about("prompt-offer", unit).with("name", Argument::Name(name.to_owned()))
            }
            Frame::Over(ending) => return ending.outcome().prompt(),
            dice_frames!() => return Phrase::new("prompt-roll"),
            Frame::Approach { .. } | Frame::CountEntrances | ability_frames!() => {
                unreachable!("it settles by itself")
            }
        };
        let side = self.table.next().side().expect("these frames are decisions");
        prompt.with("side", Argument::literal(side.name()))
    }
}
