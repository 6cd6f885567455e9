//! All that abilities change in a game. It is public, and empty in a game that has none.

use serde::{Deserialize, Serialize};

use super::book::Named;
use super::definition::Hook;
use super::expression::AbilityId;
use super::firing::{Cloud, Firing, Stage};
use super::limits::{MAX_CHAIN, MAX_CLOUDS, MAX_COUNTERS, MAX_GAINED, MAX_LAYERS};
use super::roster::{Held, Roster, Slot, Source};
use super::world::{Fighter, Fighters, each, holds};
use crate::engine::List;
use crate::engine::number::wide;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct AbilityState {
    /// By the roster's slots, without the zeros at the end, so that equal states compare equal.
    counters: List<u8, MAX_COUNTERS>,
    /// Who has moved this turn.
    #[serde(with = "wide")]
    pub moved: Fighters,
    pub clouds: List<Cloud, MAX_CLOUDS>,
    /// The abilities under way, each set off by the one before.
    pub chain: List<Firing, MAX_CHAIN>,
    /// How many triggers the first of them has set off.
    pub knock_ons: u8,
}

/// Something that has run out at the end of a turn.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Expiry {
    Status(Fighter, AbilityId),
    Cloud(Cloud),
}

impl AbilityState {
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    pub fn counter(&self, slot: Slot) -> u8 {
        self.counters.get(usize::from(slot)).copied().unwrap_or(0)
    }

    fn set_counter(&mut self, slot: Slot, value: u8) {
        if self.counter(slot) != value {
            self.counters.resize(self.counters.len().max(usize::from(slot) + 1), 0);
            self.counters[usize::from(slot)] = value;
            self.counters
                .truncate(self.counters.iter().rposition(|&it| it != 0).map_or(0, |last| last + 1));
        }
    }

    pub fn count_one(&mut self, slot: Slot) {
        self.set_counter(slot, self.counter(slot).saturating_add(1));
    }

    /// A set of figures is kept as a bit for each of the roster's, in their order.
    pub fn figures_at(&self, roster: &Roster, slot: Slot) -> Fighters {
        let bytes = (0..roster.set_width()).rev().map(|i| self.counter(slot + i));
        let ranks = bytes.fold(0, |ranks, byte| ranks << 8 | Fighters::from(byte));
        each(ranks)
            .filter_map(|rank| each(roster.figures).nth(rank.into()))
            .fold(0, |set, figure| set | 1 << figure)
    }

    pub fn set_figures_at(&mut self, roster: &Roster, slot: Slot, figures: Fighters) {
        let rank = |figure: Fighter| (roster.figures & ((1 << figure) - 1)).count_ones();
        let ranks = each(figures).fold(0u64, |ranks, figure| ranks | 1 << rank(figure));
        for (i, byte) in (0..roster.set_width()).zip(ranks.to_le_bytes()) {
            self.set_counter(slot + i, byte);
        }
    }

    /// How many times over a figure has a status.
    pub fn status_layers(&self, roster: &Roster, figure: Fighter, status: u8) -> u8 {
        let slot = roster.status_slot(figure, status);
        if self.counter(slot) == 0 {
            return 0;
        }
        let rule = roster.status_rule(status);
        let layers = match (rule.stacks, &rule.lasts_while) {
            (false, _) => 1,
            (true, None) => self.counter(slot + 1),
            (true, Some(_)) => self.figures_at(roster, slot + 1).count_ones() as u8,
        };
        layers.clamp(1, MAX_LAYERS)
    }

    /// How many times over a figure holds this now, with `weapon` in hand if it is attacking.
    /// Where it stands is not asked.
    pub fn layers(&self, roster: &Roster, figure: Fighter, held: &Held, weapon: Option<u16>) -> u8 {
        match held.source {
            Source::Carried { weapon: Some(own) } if weapon != Some(own) => 0,
            _ if held.lost_with.iter().any(|&(_, slot)| self.counter(slot) != 0) => 0,
            Source::Carried { .. } | Source::Terrain(_) => 1,
            Source::Status(status) => self.status_layers(roster, figure, status),
        }
    }

    /// None for an ability without a limit.
    pub fn uses_left(&self, roster: &Roster, held: &Held) -> Option<u8> {
        held.used.map(|slot| roster.rule(held.ability).uses.saturating_sub(self.counter(slot)))
    }

    /// None for a weapon without a limit.
    #[inline]
    pub fn ammo_left(&self, roster: &Roster, figure: Fighter, weapon: u16) -> Option<u8> {
        let member = roster.members.get(usize::from(figure))?;
        let &(_, ammo, slot) = member.ammo.iter().find(|it| it.0 == weapon)?;
        Some(ammo.saturating_sub(self.counter(slot)))
    }

    pub fn spend_ammo(&mut self, roster: &Roster, figure: Fighter, weapon: u16) {
        if let Some(&(.., slot)) = roster.member(figure).ammo.iter().find(|it| it.0 == weapon) {
            self.count_one(slot);
        }
    }

    /// Gives a status, or starts its count again.
    pub fn give(&mut self, roster: &Roster, figure: Fighter, named: Named, giver: Fighter) {
        // Only an edited save can be in the middle of an ability that is not in play.
        let Some(status) = roster.status_of(named) else { return };
        let slot = roster.status_slot(figure, status);
        let rule = roster.rule(named.ability);
        self.set_counter(slot, rule.turns.max(1));
        self.make_whole(roster, figure, status);
        if rule.lasts_while.is_some() {
            self.set_figures_at(roster, slot + 1, self.figures_at(roster, slot + 1) | 1 << giver);
        } else if rule.stacks {
            self.set_counter(slot + 1, self.counter(slot + 1).min(MAX_LAYERS - 1) + 1);
        }
    }

    fn end_status(&mut self, roster: &Roster, figure: Fighter, status: u8) {
        let slot = roster.status_slot(figure, status);
        let width = roster.status_width(roster.status_rule(status));
        (slot..slot + width).for_each(|slot| self.set_counter(slot, 0));
        self.make_whole(roster, figure, status);
    }

    /// Forgets which parts of a status were removed.
    fn make_whole(&mut self, roster: &Roster, figure: Fighter, status: u8) {
        let parts =
            roster.member(figure).held.iter().filter(|held| held.source == Source::Status(status));
        parts.flat_map(|held| &held.lost_with).for_each(|&(_, slot)| self.set_counter(slot, 0));
    }

    /// Takes an ability away, be it given, carried or included, and says whether the figure had it.
    pub fn remove(&mut self, roster: &Roster, figure: Fighter, ability: AbilityId) -> bool {
        let before = self.counters;
        for held in roster.member(figure).held.iter().filter(|held| held.ability == ability) {
            match held.source {
                _ if self.layers(roster, figure, held, held.source.weapon()) == 0 => {}
                Source::Status(status) if held.root.ability == ability => {
                    self.end_status(roster, figure, status)
                }
                Source::Status(_) | Source::Carried { .. } | Source::Terrain(_) => {
                    let own = held.lost_with.iter().filter(|it| it.0 == ability);
                    own.for_each(|&(_, slot)| self.set_counter(slot, 1));
                }
            }
        }
        before != self.counters
    }

    /// Keeps only some givers of a status with a `while`, and says whether that has ended it.
    pub fn keep_givers(
        &mut self,
        roster: &Roster,
        figure: Fighter,
        status: u8,
        givers: Fighters,
    ) -> bool {
        self.set_figures_at(roster, roster.status_slot(figure, status) + 1, givers);
        if givers == 0 {
            self.end_status(roster, figure, status);
        }
        givers == 0
    }

    /// How much of a change to its actions a figure takes, since it gains only so many in a turn.
    pub fn allow_actions(&mut self, roster: &Roster, figure: Fighter, change: i32) -> i32 {
        let Some(slot) = roster.member(figure).gained else { return 0 };
        let change = change.min(MAX_GAINED.saturating_sub(self.counter(slot)).into());
        self.set_counter(slot, self.counter(slot) + change.max(0) as u8);
        change
    }

    /// The actions that a figure's next activation gains, or below 0 loses.
    pub fn owed_actions(&self, roster: &Roster, figure: Fighter) -> i32 {
        roster.member(figure).owed.map_or(0, |slot| (self.counter(slot) as i8).into())
    }

    pub fn owe_actions(&mut self, roster: &Roster, figure: Fighter, actions: i32) {
        if let Some(slot) = roster.member(figure).owed {
            self.set_counter(slot, actions.clamp(-99, 99) as u8);
        }
    }

    /// Makes a figure as good as new.
    #[inline]
    pub fn renew(&mut self, roster: &Roster, figure: Fighter) {
        if holds(roster.figures, figure) {
            roster.member(figure).slots.clone().for_each(|slot| self.set_counter(slot, 0));
            self.moved &= !(1 << figure);
        }
    }

    /// When there is no room, the cloud that would clear first does so now, and is returned.
    pub fn lay_cloud(&mut self, cloud: Cloud) -> Option<Cloud> {
        let thinnest = (0..self.clouds.len()).min_by_key(|&i| self.clouds[i].turns);
        let cleared =
            thinnest.filter(|_| self.clouds.len() == MAX_CLOUDS).map(|i| self.clouds.remove(i));
        self.clouds.push(cloud);
        cleared
    }

    pub fn start_turn(&mut self, roster: &Roster) {
        self.moved = 0;
        self.knock_ons = 0;
        roster.per_turn.iter().for_each(|&slot| self.set_counter(slot, 0));
    }

    /// Counts down statuses and smoke.
    pub fn end_turn(&mut self, roster: &Roster, mut expired: impl FnMut(Expiry)) {
        for figure in each(roster.figures) {
            for status in
                (0..roster.statuses.len() as u8).filter(|&it| roster.status_rule(it).turns > 0)
            {
                let slot = roster.status_slot(figure, status);
                match self.counter(slot) {
                    0 => {}
                    1 => {
                        self.end_status(roster, figure, status);
                        expired(Expiry::Status(
                            figure,
                            roster.statuses[usize::from(status)].named.ability,
                        ));
                    }
                    turns => self.set_counter(slot, turns - 1),
                }
            }
        }
        self.clouds.iter_mut().for_each(|cloud| cloud.turns = cloud.turns.saturating_sub(1));
        self.clouds
            .iter()
            .filter(|cloud| cloud.turns == 0)
            .for_each(|&cloud| expired(Expiry::Cloud(cloud)));
        self.clouds.retain(|cloud| cloud.turns > 0);
    }

    /// The ability or the moment that is being resolved.
    pub fn firing(&self) -> &Firing {
        self.chain.last().expect("an ability is under way")
    }

    pub(super) fn firing_mut(&mut self) -> &mut Firing {
        self.chain.last_mut().expect("an ability is under way")
    }

    /// Starts a firing, for which the chain has room.
    pub fn begin(&mut self, firing: Firing) {
        // An effect can start a combat, which fires only later, so that count goes on.
        if self.chain.is_empty() && firing.hook != Hook::Engage {
            self.knock_ons = 0;
        }
        self.chain.push(firing);
    }

    /// Takes a side's answer to the offer of an optional trigger.
    pub fn answer(&mut self, fires: bool) {
        self.firing_mut().stage = if fires { Stage::Starting } else { Stage::Seeking };
    }

    /// Takes the result of a test.
    pub fn conclude(&mut self, passed: bool) {
        self.firing_mut().stage = Stage::Doing { passed, next: 0 };
    }

    /// Whether a loaded state speaks only of what exists. `is_place` is the game's own check.
    pub fn is_sound(&self, roster: &Roster, is_place: impl Fn([u16; 2]) -> bool) -> bool {
        let known = |figure: Fighter| figure < 64 && holds(roster.figures, figure);
        let is_sound = |firing: &Firing| {
            let occasion = &firing.occasion;
            known(firing.bearer)
                && [occasion.attacker, occasion.target].into_iter().flatten().all(known)
                && occasion.at.is_none_or(&is_place)
                && usize::from(firing.ability) < roster.book.rules.len()
                && firing.group & !roster.figures == 0
                && firing.amount.unsigned_abs() <= 999
                && (firing.hook != Hook::Never)
                && (firing.stage == Stage::Seeking
                    || roster.rule(firing.ability).hook == firing.hook)
                && (firing.stage != Stage::Offered || roster.actions.contains(&firing.ability))
                && (firing.stage != Stage::Testing || roster.rule(firing.ability).test.is_some())
        };
        let has_cloud = |cloud: &Cloud| {
            is_place(cloud.at) && cloud.radius <= 99 && (1..=99).contains(&cloud.turns)
        };
        (roster.is_active() || self.is_blank())
            && self.counters.len() <= roster.counters.into()
            && self.counters.last() != Some(&0)
            && self.moved & !roster.figures == 0
            && self.clouds.iter().all(has_cloud)
            && self.chain.iter().all(is_sound)
    }
}
