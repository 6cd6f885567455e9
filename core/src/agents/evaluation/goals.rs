//! How near a side is to the goals that a mission lists, in either game.

use super::features::{Features, ONE};
use crate::abilities::world::{Fighters, World, each};
use crate::agents::jobs::{Briefing, Job};
use crate::goals::compiled::{AtLimit, Matter, Task};

/// At this distance, in cells or inches, a goal is half near.
const NEAR: i32 = 6;

/// How far the goals of one kind have come. Those that only score count for their share of a win.
#[derive(Default)]
struct Progress {
    areas: i32,
    nearness: i32,
    nearness_of_all: i32,
    occupation: i32,
    prey: i32,
    harm: i32,
    closeness: i32,
    markers: i32,
}

impl Briefing<'_> {
    /// Adds the features of this side's points, deadline and goals.
    pub(in crate::agents) fn measure(self, to_win: i32, turn_limit: i32, out: &mut Features) {
        let Self { goals, world, side, .. } = self;
        let points = world.points(side);
        let to_win = if to_win > 0 { to_win } else { 2 + points.max(world.points(1 - side)) };
        out.share("points", points, to_win);
        out.nearness("points_to_go", Some(to_win - points), 1);

        let survivals = goals.list.iter().filter(|goal| goal.side == side && goal.points.is_none());
        let survivals = survivals
            .filter_map(|goal| if let Task::Survive(turn) = goal.task { Some(turn) } else { None });
        let leads = goals.at_limit == AtLimit::Points && points > world.points(1 - side);
        let at_limit = (leads || goals.at_limit == AtLimit::Side(side)).then_some(turn_limit);
        let wait = survivals.chain(at_limit).min().map(|turn| turn - world.turn());
        out.nearness("wins_by_waiting", wait, 2);

        let progress = self.progress(to_win);
        out.put("areas", progress.areas);
        out.put("near_areas", progress.nearness);
        out.put("all_near_areas", progress.nearness_of_all);
        out.put("in_areas", progress.occupation);
        out.put("prey", progress.prey);
        out.put("prey_harmed", progress.harm);
        out.put("near_prey", progress.closeness);
        out.put("markers", progress.markers);
    }

    fn progress(self, to_win: i32) -> Progress {
        let Self { goals, world, side, .. } = self;
        let own = world.living(side);
        let mut progress = Progress::default();
        for want in goals.open_wants(self.met) {
            let goal = &goals.list[want.goal];
            let stake = goal.points.map_or(ONE, |points| (ONE * points / to_win).min(ONE));
            let near = |gap: i32| stake * NEAR / (NEAR + gap);
            let gaps = |who: Fighters, job| each(who).map(move |figure| self.gap(figure, job));
            match want.of {
                Matter::Presence(who, area) if want.favours == side && who & own != 0 => {
                    let gaps = gaps(who & own, Job::Enter(area));
                    progress.areas += stake;
                    progress.nearness += gaps.clone().map(near).max().unwrap_or(0);
                    progress.nearness_of_all += gaps.clone().map(near).sum::<i32>() / 4;
                    progress.occupation += stake * gaps.filter(|&gap| gap == 0).count() as i32 / 2;
                }
                // That one figure lives is what the enemy wants, so it is this side's prey.
                Matter::Life(who) if want.favours != side && who.is_power_of_two() => {
                    progress.prey += stake;
                    progress.harm += stake * harm(world, who) / ONE;
                    progress.closeness += gaps(own, Job::Approach(who)).map(near).sum::<i32>() / 3;
                }
                Matter::Nearness(who, to) if want.favours == side => {
                    let gaps = gaps(who & own & !(1 << to), Job::Approach(1 << to));
                    progress.nearness += gaps.map(near).max().unwrap_or(0);
                }
                Matter::Markers(holder) if holder == side && want.favours == side => {
                    progress.markers = ONE * world.markers(Some(side), None) / 2;
                }
                Matter::Presence(..)
                | Matter::Life(_)
                | Matter::Nearness(..)
                | Matter::Markers(_) => {}
            }
        }
        progress
    }
}

/// The share of its wounds that one figure has lost.
fn harm(world: &dyn World, who: Fighters) -> i32 {
    let alive = who & (world.living(0) | world.living(1));
    each(alive).next().map_or(ONE, |figure| {
        let [left, whole] = world.wounds(figure);
        ONE - ONE * left / whole.max(1)
    })
}
