//! What may be chosen. Listing and checking go through the same tests, so they cannot disagree.

use super::refusals::NO_ACTIONS;
use crate::berets::board::geometry::Facing;
use crate::berets::data::definitions::Effect;
use crate::berets::data::unit_ids::{Side, UnitId};
use crate::berets::state::choice::{Choice, choices_outside_activations};
use crate::berets::state::frames::{Activation, Frame, ability_frames, dice_frames};
use crate::berets::state::seen::Seen;
use crate::engine::Side as _;
use crate::engine::refusal::{Refusal, Verdict, require};

const NOT_NOW: Refusal = Refusal::new("not_now", "because-figure-active");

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
            Frame::Offer(_) => {
                offer(self.offered());
                offer(Choice::Pass);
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
            frame @ (Frame::PlaceMarker(_)
            | Frame::Evacuate { .. }
            | Frame::Reinforce(_)
            | Frame::FallBack { .. }) => {
                for (room, zone) in
                    self.marker_tiles(frame).iter().flat_map(|tile| self.zones(tile))
                {
                    offer(Choice::PlaceMarker(zone.tile, room));
                }
            }
            frame @ (Frame::Deploy(_)
            | Frame::Muster(_)
            | Frame::Return { .. }
            | Frame::Place { .. }
            | Frame::Threshold(_)) => {
                for at in self.placing_cells(frame).iter() {
                    Facing::ALL.into_iter().for_each(|facing| offer(Choice::Place(at, facing)));
                }
            }
            Frame::Approach { .. }
            | Frame::CountEntrances
            | Frame::Over(_)
            | dice_frames!()
            | ability_frames!() => {}
        }
    }

    #[inline]
    fn each_action(self, active: &Activation, offer: &mut impl FnMut(Choice)) {
        let unit = active.unit;
        let from = self.table.at(active.unit);
        if self.may_walk(active).is_ok() {
            let points = self.move_points(active);
            let free = self.table.grid.free_around(from);
            let steps = free.filter(|&to| self.may_step_on(points, active, to).is_ok());
            steps.for_each(|to| offer(Choice::Step(to)));
        }
        if self.may_face(active).is_ok() {
            Facing::ALL.into_iter().for_each(|facing| offer(Choice::Face(facing)));
        }
        if !self.scenario.abilities.actions.is_empty() {
            self.each_use(active, offer);
        }
        let mut offer_if = |verdict: Verdict, choice| {
            if verdict.is_ok() {
                offer(choice);
            }
        };
        if self.may_act(active).is_ok() {
            self.each_blow(unit, &mut offer_if);
            if self.scenario.has_doors {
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
        let enemies = self.fighters(unit.side().other()).filter(|it| self.faces(unit, it));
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
        self.may_spend(active, 1)
    }

    /// The same, for something that takes so many actions.
    #[inline]
    pub(crate) fn may_spend(self, active: &Activation, actions: u8) -> Verdict {
        const NO_FIGHTER: Refusal = Refusal::new("no_fighter", "because-only-moves");
        const MINE_DUE: Refusal = Refusal::new("move_unfinished", "because-move-unfinished");
        require(self.scenario.fighters.has(active.unit), &NO_FIGHTER)?;
        self.may_stay(active)?;
        require(active.trail.is_empty(), &MINE_DUE)?;
        require(active.actions >= actions, &NO_ACTIONS)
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
            Choice::Use { action, on } => self.may_use(active, action, on).map(drop),
            choices_outside_activations!() => Err(&NOT_NOW),
        }
    }
}
