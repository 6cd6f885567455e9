//! What may be chosen. Listing and checking go through the same tests, so they cannot disagree.

use crate::berets::board::geometry::Facing;
use crate::berets::data::definitions::Effect;
use crate::berets::data::unit_ids::{Side, UnitId};
use crate::berets::state::choice::Choice;
use crate::berets::state::frames::{Activation, Deed, Frame};
use crate::berets::state::game_state::Seen;
use crate::engine::{Error, Result, Side as _};

/// Why a figure cannot do something: a stable code, and the cause in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Refusal(pub &'static str, pub &'static str);

pub(crate) type Verdict<T = ()> = Result<T, &'static Refusal>;

#[inline]
pub(crate) fn require(holds: bool, otherwise: &'static Refusal) -> Verdict {
    if holds { Ok(()) } else { Err(otherwise) }
}

pub(crate) const NO_ACTIONS: Refusal = Refusal("no_actions", "it has no action left");
const NOT_NOW: Refusal = Refusal("not_now", "a figure is active, and must act or end");

impl Seen<'_> {
    /// Hands every legal choice to `offer`.
    #[inline]
    pub(crate) fn each_choice(self, offer: &mut impl FnMut(Choice)) {
        match *self.table.top() {
            Frame::Figure(ref active) => {
                self.each_action(active, offer);
                if active.unit.side() == Side::Berets && !active.reaction {
                    self.each_reaction(offer);
                }
            }
            Frame::Turn(side) => {
                self.unactivated(side).iter().for_each(|unit| offer(Choice::Activate(unit)));
                if side == Side::Berets {
                    self.each_reaction(offer);
                }
            }
            Frame::Watch(_) => {
                self.each_reaction(offer);
                offer(Choice::Pass);
            }
            Frame::Marker { tile, .. } => {
                self.each_advance(tile, offer);
                self.each_marker_door(offer);
                offer(Choice::End);
            }
            Frame::LayTile(tile) => self.each_piece(tile, offer),
            Frame::HideObject(slot) => self.each_object_to_hide(slot, offer),
            Frame::ChooseStart => self.starts().for_each(|tile| offer(Choice::ChooseTile(tile))),
            Frame::Reinforce(_) if self.table.unexplored().is_empty() => {
                self.each_return_tile(offer)
            }
            Frame::LayObject(tile) => self.each_laying(tile, offer),
            Frame::PickMine { tile, .. } => self.each_mine(tile, offer),
            Frame::Blast(unit) => self.each_blast(unit, offer),
            frame => {
                for (room, zone) in
                    self.marker_tiles(frame).iter().flat_map(|tile| self.zones(tile))
                {
                    offer(Choice::PlaceMarker(zone.tile, room));
                }
                for at in self.placing_cells(frame).iter() {
                    Facing::ALL.into_iter().for_each(|facing| offer(Choice::Place(at, facing)));
                }
            }
        }
    }

    #[inline]
    fn each_action(self, active: &Activation, offer: &mut impl FnMut(Choice)) {
        let unit = active.unit;
        let from = self.table.at(active.unit);
        if self.may_walk(active).is_ok() {
            let steps = from.neighbours().filter(|&to| self.may_step(active, to).is_ok());
            steps.for_each(|to| offer(Choice::Step(to)));
        }
        if self.may_face(active).is_ok() {
            Facing::ALL.into_iter().for_each(|facing| offer(Choice::Face(facing)));
        }
        let mut offer_if = |verdict: Verdict, choice| {
            if verdict.is_ok() {
                offer(choice);
            }
        };
        if self.may_act(active).is_ok() {
            self.each_blow(unit, &mut offer_if);
            if !self.table.grid.doors.is_empty() {
                self.each_door_action(unit, &mut offer_if);
            }
            if unit.side() == Side::Berets {
                offer_if(self.may_keep_watch(active), Choice::Overwatch);
                offer_if(self.may_detect(unit), Choice::Detect);
                for at in self.table.objects.iter().filter_map(|object| object.cell()) {
                    offer_if(self.may_reveal(unit, at).map(drop), Choice::Reveal(at));
                }
            }
        }
        offer_if(self.may_hide(active), Choice::Hide);
        offer_if(self.may_end(active), Choice::End);
    }

    /// Attacks, aims, powers and healing.
    #[inline]
    pub(crate) fn each_blow(self, unit: UnitId, offer_if: &mut impl FnMut(Verdict, Choice)) {
        let enemies = self.fighters(unit.side().other());
        let casts = self.may_use_powers(unit).is_ok();
        if !enemies.is_empty() {
            let lines = self.sightlines();
            let aims = self.may_take_aim(unit);
            for target in enemies.iter() {
                let Ok(bearing) = self.bearing(&lines, unit, target) else { continue };
                for (slot, weapon) in self.scenario.weapons(unit) {
                    offer_if(self.may_attack(&bearing, weapon), Choice::Attack { target, slot });
                }
                offer_if(aims.and_then(|()| self.may_aim(&bearing)), Choice::Aim(target));
                for (power, stats) in self.powers().filter(|_| casts) {
                    offer_if(self.may_afflict(&bearing, stats), Choice::Cast { target, power });
                }
            }
        }
        for (power, stats) in self.powers().filter(|(_, p)| casts && p.effect == Effect::Imprison) {
            for target in self.table.fallen.iter() {
                offer_if(self.may_imprison(unit, target, stats), Choice::Cast { target, power });
            }
        }
        if self.may_treat(unit).is_ok() {
            for target in self.fighters(unit.side()).iter() {
                offer_if(self.may_heal(unit, target), Choice::Heal(target));
            }
        }
    }

    /// Whether the figure is free to do something other than move.
    #[inline]
    pub(crate) fn may_act(self, active: &Activation) -> Verdict {
        const NO_FIGHTER: Refusal = Refusal("no_fighter", "it only moves");
        const MINE_DUE: Refusal =
            Refusal("move_unfinished", "he must first end his move, with face or end");
        require(self.scenario.fighters.has(active.unit), &NO_FIGHTER)?;
        self.may_stay(active)?;
        require(active.trail.is_empty(), &MINE_DUE)?;
        require(active.actions > 0, &NO_ACTIONS)
    }

    /// Whether the active figure may make a choice.
    pub(crate) fn may_choose(self, active: &Activation, choice: Choice) -> Verdict {
        let unit = active.unit;
        let bearing = |target| self.bearing(&self.sightlines(), unit, target);
        let acts = || self.may_act(active);
        match choice {
            Choice::Step(to) => self.may_walk(active).and_then(|()| self.may_step(active, to)),
            Choice::Face(_) => self.may_face(active),
            Choice::End => self.may_end(active),
            Choice::Hide => self.may_hide(active),
            Choice::Aim(target) => {
                acts().and_then(|()| self.may_take_aim(unit))?;
                self.may_aim(&bearing(target)?)
            }
            Choice::Attack { target, slot } => {
                acts()?;
                self.may_attack(&bearing(target)?, self.scenario.weapon(unit, slot))
            }
            Choice::Cast { target, power } => {
                acts().and_then(|()| self.may_use_powers(unit))?;
                match self.scenario.catalogues.powers.get(power.into()) {
                    power if power.effect == Effect::Imprison => {
                        self.may_imprison(unit, target, power)
                    }
                    power => self.may_afflict(&bearing(target)?, power),
                }
            }
            Choice::Breach { door, slot } => {
                acts().and_then(|()| self.may_breach(unit, door, slot))
            }
            Choice::Heal(target) => acts()
                .and_then(|()| self.may_treat(unit))
                .and_then(|()| self.may_heal(unit, target)),
            Choice::Overwatch => acts().and_then(|()| self.may_keep_watch(active)),
            Choice::Detect => acts().and_then(|()| self.may_detect(unit)),
            Choice::Reveal(at) => acts().and_then(|()| self.may_reveal(unit, at).map(drop)),
            Choice::Door(at) => acts().and_then(|()| self.may_work_door(unit, at)),
            _ => Err(&NOT_NOW),
        }
    }

    /// Whether a choice is legal, and if not, why.
    pub(crate) fn check(self, choice: Choice) -> Result<()> {
        match self.table.top() {
            Frame::Figure(active) if !matches!(choice, Choice::React(_)) => {
                self.may_choose(active, choice).map_err(|Refusal(code, cause)| {
                    let unit = active.unit;
                    let deed = self.deed(active.unit, choice);
                    Error::illegal(code, format_args!("{unit} cannot {deed}: {cause}"))
                })
            }
            _ => {
                let mut listed = false;
                self.each_choice(&mut |legal| listed |= legal == choice);
                if listed { Ok(()) } else { Err(self.not_listed(choice)) }
            }
        }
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
            Choice::Reveal(at) => format!("reveal {at}"),
            Choice::Door(at) => format!("open or close {at}"),
            Choice::Overwatch => "go on overwatch".to_owned(),
            Choice::Detect => "detect".to_owned(),
            Choice::Hide => "become a marker".to_owned(),
            Choice::End => "end".to_owned(),
            _ => "do that".to_owned(),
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
                format!("the Legion places {} just outside {}", arrival.unit, arrival.zone.tile)
            }
            Frame::Watch(unit) => format!("the Berets react to {unit}, or pass"),
            Frame::LayObject(tile) => {
                format!("the Legion lays a hidden object of {tile} there, away from every figure")
            }
            Frame::PickMine { tile, .. } => {
                format!("the Legion picks the mine of {tile} that goes off")
            }
            Frame::Blast(unit) => format!("the Legion centres the blast on {unit} or next to him"),
            Frame::Over(_) => "the game is over".to_owned(),
            _ => "a die is due".to_owned(),
        }
    }

    pub(crate) fn may_hide(self, active: &Activation) -> Verdict {
        const NOT_SHUT_OUT: Refusal =
            Refusal("not_available", "it has not just closed a door on the Berets");
        let alone = || self.table.berets_in(self.zone_at(self.table.at(active.unit))).is_empty();
        require(active.last == Deed::ShutOut && alone(), &NOT_SHUT_OUT)
    }
}
