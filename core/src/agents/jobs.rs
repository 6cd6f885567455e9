//! What a mission's goals ask of each figure, in either game: its own side's, and the thwarting of the
//! enemy's.

use crate::abilities::world::{Fighter, Fighters, Place, Rectangle, Site, World, each, holds};
use crate::engine::List;
use crate::goals::compiled::{GoalSet, Goals, Matter, Task, Want};

/// Jobs past these are left until earlier ones are done.
const MOST_JOBS: usize = 16;
/// Further than any figure on the board.
const UNSEEN: i32 = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Job {
    /// Get into an area, and stay.
    Enter(Rectangle),
    /// Get out of an area.
    Leave(Rectangle),
    /// Close with the nearest of these: to kill an enemy, or to stay by a friend.
    Approach(Fighters),
    /// Keep away from these.
    Avoid(Fighters),
    /// Take the markers that are not its side's.
    Markers,
    /// Time is on its side, so let the enemy come.
    #[default]
    Wait,
}

/// A job, and who may do it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Duty {
    pub job: Job,
    pub doers: Fighters,
    /// What the goal behind it scores; none if that wins.
    pub points: Option<i32>,
    /// The figure is the only one for it, or the nearest.
    pub leads: bool,
}

/// The goals as one side sees them now.
#[derive(Clone, Copy)]
pub(super) struct Briefing<'a> {
    pub goals: &'a Goals,
    pub met: GoalSet,
    pub world: &'a dyn World,
    pub side: usize,
}

impl Briefing<'_> {
    /// What a figure should be about. With `has_other_work`, one figure to a job is enough, and the rest
    /// get none.
    pub fn duty_of(self, figure: Fighter, has_other_work: bool) -> Option<Duty> {
        let duty = self.share_of(figure, has_other_work);
        let is_free = duty.map_or(!has_other_work, |it| it.job == Job::Wait);
        // One with work elsewhere may have to cross the area, and would only be sent back again.
        let left = self.area_to_leave(figure, duty.is_some()).filter(|_| is_free);
        let leave =
            |area| Duty { job: Job::Leave(area), doers: 1 << figure, points: None, leads: true };
        left.map(leave).or(duty)
    }

    /// An area in which a figure's standing holds up a goal of its side or, if it only waits, helps the enemy.
    fn area_to_leave(self, figure: Fighter, is_waiting: bool) -> Option<Rectangle> {
        let counts = |want: &Want| is_waiting || self.goals.list[want.goal].side == self.side;
        let wants = self.goals.open_wants(self.met).filter(counts);
        let mut areas = wants.filter_map(|want| self.shunned(want, figure));
        areas.find(|area| self.world.place(figure).is_some_and(|at| area.holds(at)))
    }

    /// The job that falls to a figure when they are shared out.
    fn share_of(self, figure: Fighter, has_other_work: bool) -> Option<Duty> {
        let mut duties = List::<Duty, MOST_JOBS>::new();
        for want in self.goals.open_wants(self.met) {
            self.read(want, &mut |job, doers| {
                let is_known = duties.iter().any(|it| (it.job, it.doers) == (job, doers));
                if doers != 0 && !is_known {
                    let points = self.goals.list[want.goal].points;
                    duties.try_push(Duty { job, doers, points, leads: true });
                }
            });
        }
        let is_personal = |duty: &&Duty| duty.doers.is_power_of_two() && duty.job != Job::Wait;
        let rank = |duty: &&Duty| (matches!(duty.job, Job::Avoid(_)), duty.points.is_some());
        let own = duties.iter().filter(is_personal).filter(|it| holds(it.doers, figure));
        if let Some(&duty) = own.min_by_key(rank) {
            return Some(duty);
        }
        let busy = duties.iter().filter(is_personal).fold(0, |busy, duty| busy | duty.doers);
        let mut free = self.world.present() & !busy;
        let shared = duties.iter().filter(|it| !is_personal(it) && it.job != Job::Wait);
        for duty in shared.clone() {
            match each(duty.doers & free).min_by_key(|&it| self.gap(it, duty.job)) {
                Some(nearest) if nearest == figure => return Some(*duty),
                Some(nearest) => free &= !(1 << nearest),
                None => {}
            }
        }
        let open = shared.filter(|duty| holds(duty.doers, figure));
        let nearest = open.min_by_key(|duty| self.gap(figure, duty.job));
        let waiting = || duties.iter().find(|duty| duty.job == Job::Wait);
        let duty = nearest.or_else(waiting).filter(|_| !has_other_work)?;
        Some(Duty { leads: false, ..*duty })
    }

    /// Hands over the jobs that serve a want, or thwart it.
    fn read(self, want: Want, add: &mut dyn FnMut(Job, Fighters)) {
        let own = self.world.living(self.side);
        let enemies = self.world.living(1 - self.side);
        let more = want.favours == self.side;
        let nearest_enemy = |among: Fighters, to: Job| {
            each(among & enemies).min_by_key(|&it| self.gap(it, to)).map_or(0, |it| 1 << it)
        };
        let attack = |add: &mut dyn FnMut(Job, Fighters), prey: Fighters| {
            add(Job::Approach(prey), if prey == 0 { 0 } else { own });
        };
        // The ward keeps away, and its friends go for whoever is nearest to it.
        let protect = |add: &mut dyn FnMut(Job, Fighters), ward: Fighters, from: Fighters| {
            add(Job::Avoid(from), ward);
            let threat = nearest_enemy(from, Job::Approach(ward));
            add(Job::Approach(threat), if threat == 0 { 0 } else { own & !ward });
        };
        let is_held = matches!(self.goals.list[want.goal].task, Task::Hold(_));
        match want.of {
            Matter::Presence(who, area) if more => add(Job::Enter(area), who & own),
            // Whoever enters it meets them there.
            Matter::Presence(..) if is_held => {}
            Matter::Presence(who, area) => attack(add, nearest_enemy(who, Job::Enter(area))),
            Matter::Life(who) if !more => attack(add, who & enemies),
            Matter::Life(who) if who.is_power_of_two() && who & own != 0 => {
                protect(add, who, enemies)
            }
            Matter::Life(who) => add(Job::Wait, who & own),
            Matter::Nearness(_, to) if !holds(own | enemies, to) => {}
            Matter::Nearness(who, to) if more => {
                add(Job::Approach(1 << to), who & own & !(1 << to))
            }
            Matter::Nearness(who, to) if holds(own, to) => protect(add, 1 << to, who & !(1 << to)),
            Matter::Nearness(who, _) => attack(add, who & enemies),
            Matter::Markers(side) if more == (side == self.side) => add(Job::Markers, own),
            Matter::Markers(_) => {}
        }
    }

    /// How far a figure is from a job, as the crow flies.
    pub fn gap(self, figure: Fighter, job: Job) -> i32 {
        let world = self.world;
        let Some(here) = world.place(figure) else { return UNSEEN };
        let to = |at: Place| {
            world.distance(Site { at: here, is_figure: false }, Site { at, is_figure: false })
        };
        match job {
            Job::Enter(area) => to(area.nearest(here)),
            Job::Approach(others) | Job::Avoid(others) => {
                let places = each(others & world.present()).filter_map(|it| world.place(it));
                places.map(to).min().unwrap_or(UNSEEN)
            }
            Job::Leave(_) | Job::Markers | Job::Wait => 0,
        }
    }

    /// The areas that a figure's being in would help the enemy.
    pub fn shunned_areas(self, figure: Fighter) -> impl Iterator<Item = Rectangle> {
        self.goals.open_wants(self.met).filter_map(move |want| self.shunned(want, figure))
    }

    fn shunned(self, want: Want, figure: Fighter) -> Option<Rectangle> {
        match want.of {
            Matter::Presence(who, area) if want.favours != self.side && holds(who, figure) => {
                Some(area)
            }
            _ => None,
        }
    }
}
