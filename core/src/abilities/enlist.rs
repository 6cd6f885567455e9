//! Makes a game's roster, from its figures.
//!
//! Every counter has its place before the game starts, so none can run out of room in play. Saves
//! hold the counters by place, so the order in which they are dealt out here never changes.

use super::book::{Book, Named};
use super::definition::{Hook, Per};
use super::expression::{AbilityId, Effect, Verb};
use super::limits::{MAX_ACTIONS, MAX_COUNTERS, MAX_HELD};
use super::roster::{Held, Member, Roster, Slot, Source, Status};
use super::world::{Fighter, Fighters};
use crate::engine::Fault;
use crate::engine::limits::too_large;
use std::sync::Arc;

/// A figure, as a game hands it over.
pub(crate) struct Recruit<'a> {
    pub figure: Fighter,
    pub side: u8,
    /// By its place among the profiles.
    pub profile: u16,
    pub carried: Vec<Named>,
    pub weapons: Vec<Arm<'a>>,
}

pub(crate) struct Arm<'a> {
    pub weapon: u16,
    /// 0 for no limit.
    pub ammo: u8,
    pub carried: &'a [Named],
}

/// What a game has besides its figures.
#[derive(Default)]
pub(crate) struct Setting<'a> {
    /// The abilities of the powers and formulas that can be cast.
    pub spells: Vec<AbilityId>,
    /// Each terrain that the board may show, with its abilities.
    pub terrains: Vec<(u8, &'a [Named])>,
    /// A goal asks what only a roster knows of a figure.
    pub is_asked: bool,
}

impl Roster {
    /// `key` is blamed.
    pub fn new(
        book: &Arc<Book>,
        recruits: &[Recruit<'_>],
        setting: &Setting<'_>,
        key: &str,
    ) -> Result<Self, Fault> {
        let mut roster = Self::idle(book.clone());
        let arms = || recruits.iter().flat_map(|recruit| &recruit.weapons);
        let carried = recruits.iter().flat_map(|recruit| &recruit.carried);
        let mut roots: Vec<Named> =
            carried.chain(arms().flat_map(|arm| arm.carried)).copied().collect();
        roots.extend(setting.spells.iter().map(|&ability| Named { ability, n: 0 }));
        roots.extend(setting.terrains.iter().flat_map(|(_, abilities)| *abilities));
        if roots.iter().all(|root| book.is_built_in(root.ability))
            && arms().all(|arm| arm.ammo == 0)
            && !setting.is_asked
            && setting.terrains.iter().all(|(_, abilities)| abilities.is_empty())
        {
            return Ok(roster);
        }
        for recruit in recruits {
            roster.figures |= 1 << recruit.figure;
            roster.sides[usize::from(recruit.side)] |= 1 << recruit.figure;
        }
        let in_play = roster.find_statuses(roots, key)?;
        roster.survey(&in_play);
        if roster.actions.len() > MAX_ACTIONS {
            return Err(too_large(
                key,
                format_args!("{MAX_ACTIONS} actions and optional triggers"),
            ));
        }
        roster.members.resize_with(Fighters::BITS as usize, Member::default);
        let extras = Extras::of(&roster, &in_play);
        for recruit in recruits {
            roster.members[usize::from(recruit.figure)] =
                roster.enlist(recruit, setting, &extras, key)?;
            if usize::from(roster.counters) > MAX_COUNTERS {
                let limit = format_args!(
                    "{MAX_COUNTERS} counters for the statuses, uses and ammunition of all figures"
                );
                return Err(too_large(key, limit));
            }
        }
        roster.holders.resize(book.rules.len(), 0);
        for (figure, member) in roster.members.iter().enumerate() {
            for held in &member.held {
                roster.holders[usize::from(held.ability)] |= 1 << figure;
            }
        }
        Ok(roster)
    }

    /// Follows every `give`, and returns all the abilities that can come into play.
    fn find_statuses(&mut self, mut open: Vec<Named>, key: &str) -> Result<Vec<AbilityId>, Fault> {
        let mut in_play = Vec::new();
        let mut given = Vec::new();
        open.sort_unstable();
        open.dedup();
        while let Some(root) = open.pop() {
            for Named { ability, n } in self.book.unfold(root)? {
                in_play.push(ability);
                for effect in self.rule(ability).all_effects() {
                    if let Effect::Each { verb: Verb::Give(ability), amount, .. } = effect {
                        let n = amount.constant(n.into()).expect("it was checked") as i16;
                        let status = Named { ability: *ability, n };
                        if !given.contains(&status) {
                            given.push(status);
                            open.push(status);
                        }
                    }
                }
                if given.len() > MAX_HELD {
                    return Err(too_large(key, format_args!("{MAX_HELD} statuses")));
                }
            }
        }
        given.sort_unstable();
        let mut offset = 0;
        for named in given {
            self.statuses.push(Status { named, offset });
            offset += self.status_width(self.rule(named.ability));
        }
        in_play.sort_unstable();
        in_play.dedup();
        Ok(in_play)
    }

    /// Notes what the abilities in play do, so that the rules can pass over what they do not.
    fn survey(&mut self, in_play: &[AbilityId]) {
        let book = self.book.clone();
        self.modifiers.resize(book.dialect.statistics.len(), Vec::new());
        for &ability in in_play {
            let rule = book.rule(ability);
            if let Some(stat) = rule.modifies {
                self.modifiers[usize::from(stat)].push(ability);
                self.modified |= 1 << stat;
            }
            if usize::from(ability) < book.named && (rule.hook == Hook::Use || rule.optional) {
                self.actions.push(ability);
            }
            self.hooked |= 1 << rule.hook as u8;
            self.has_ignores |= !rule.ignores.is_empty();
            self.has_conditional_statuses |= rule.lasts_while.is_some();
            let attacks = |it: &Effect| matches!(it, Effect::Each { verb: Verb::Attack, .. });
            self.is_entangled |= rule.looks_around
                || rule.all_effects().any(attacks)
                || rule.effects.len().max(rule.otherwise.len()) > 1
                || matches!(rule.hook, Hook::Wounded | Hook::Kill | Hook::Death);
        }
    }

    fn take_slots(&mut self, count: Slot) -> Slot {
        self.counters += count;
        self.counters - count
    }

    /// The ways in which a figure has abilities through one that it carries or could be given.
    fn hold(
        &mut self,
        root: Named,
        source: Source,
        removed: &[AbilityId],
    ) -> Result<Vec<Held>, Fault> {
        let parts = self.book.unfold(root)?;
        let hold = |&Named { ability, n }| Held {
            ability,
            n,
            root,
            source,
            lost_with: Vec::new(),
            used: None,
        };
        let mut held: Vec<Held> = parts.iter().map(hold).collect();
        // A status that is removed whole simply ends.
        let skipped = usize::from(matches!(source, Source::Status(_)));
        for &part in parts[skipped..].iter().filter(|part| removed.contains(&part.ability)) {
            let slot = self.take_slots(1);
            let goes = self.book.unfold(part)?;
            for held in &mut held {
                if goes.contains(&Named { ability: held.ability, n: held.n }) {
                    held.lost_with.push((part.ability, slot));
                }
            }
        }
        Ok(held)
    }

    fn enlist(
        &mut self,
        recruit: &Recruit<'_>,
        setting: &Setting<'_>,
        extras: &Extras,
        key: &str,
    ) -> Result<Member, Fault> {
        let book = self.book.clone();
        let widths = self.statuses.iter().map(|it| self.status_width(book.rule(it.named.ability)));
        let start = self.take_slots(widths.sum());
        let own = recruit.carried.iter().map(|&root| (root, None));
        let of_weapons = recruit
            .weapons
            .iter()
            .flat_map(|arm| arm.carried.iter().map(|&root| (root, Some(arm.weapon))));
        let mut roots: Vec<(Named, Source)> = own
            .chain(of_weapons)
            .map(|(root, weapon)| (root, Source::Carried { weapon }))
            .collect();
        roots
            .extend((0..).zip(&self.statuses).map(|(i, status)| (status.named, Source::Status(i))));
        for &(terrain, abilities) in &setting.terrains {
            roots.extend(abilities.iter().map(|&root| (root, Source::Terrain(terrain))));
        }

        let mut held = Vec::new();
        for (root, source) in roots {
            // What the ground does is left behind, not taken away.
            let removed = if matches!(source, Source::Terrain(_)) { &[] } else { &*extras.removed };
            held.extend(self.hold(root, source, removed)?);
            if held.len() > MAX_HELD {
                let limit = format_args!(
                    "{MAX_HELD} abilities for one figure, with all that it could be given"
                );
                return Err(too_large(key, limit));
            }
        }
        held.sort_by_key(|held| (held.ability, -held.n));
        for alike in held.chunk_by_mut(|a, b| a.ability == b.ability) {
            let rule = book.rule(alike[0].ability);
            let used = (rule.uses > 0).then(|| self.take_slots(1));
            self.per_turn.extend(used.filter(|_| rule.per == Per::Turn));
            alike.iter_mut().for_each(|held| held.used = used);
        }

        let loaded = recruit.weapons.iter().filter(|arm| arm.ammo > 0);
        let ammo = loaded.map(|arm| (arm.weapon, arm.ammo, self.take_slots(1))).collect();
        let gained = extras.changes_actions.then(|| self.take_slots(1));
        let owed = extras.changes_actions.then(|| self.take_slots(1));
        let combats = extras.tracks_combats.then(|| self.take_slots(self.set_width()));
        self.per_turn.extend(gained);
        let Recruit { side, profile, .. } = *recruit;
        Ok(Member { side, profile, held, slots: start..self.counters, ammo, gained, owed, combats })
    }
}

/// What the abilities in play make every figure keep count of.
struct Extras {
    removed: Vec<AbilityId>,
    changes_actions: bool,
    tracks_combats: bool,
}

impl Extras {
    fn of(roster: &Roster, in_play: &[AbilityId]) -> Self {
        let effects = in_play.iter().flat_map(|&ability| roster.rule(ability).all_effects());
        let verbs: Vec<Verb> = effects
            .filter_map(|it| if let Effect::Each { verb, .. } = it { Some(*verb) } else { None })
            .collect();
        let removed =
            |verb: &Verb| if let Verb::Remove(ability) = *verb { Some(ability) } else { None };
        Self {
            removed: verbs.iter().filter_map(removed).collect(),
            changes_actions: verbs.contains(&Verb::Actions),
            tracks_combats: roster.has_hook(Hook::Engage)
                || roster.book.dialect.reach.is_some_and(|stat| roster.modifies(stat)),
        }
    }
}
