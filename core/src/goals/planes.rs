//! What planes show of goals, points and time.

use super::compiled::Task;
use super::progress::Standing;
use crate::abilities::world::{Fighter, Rectangle};
use crate::engine::planes::{Planes, Spot, amount, share};

impl Standing<'_> {
    /// `own` is the viewer's side, `figures` are those on the board, and `cells` are an area's.
    pub fn draw(
        &self,
        own: usize,
        figures: &[(Fighter, Spot)],
        cells: &dyn Fn(Rectangle) -> Vec<Spot>,
        out: &mut Planes<'_>,
    ) {
        let turn = self.game.world.turn();
        out.constant("turn", amount(turn, 10));
        out.constant("turns_left", amount(self.clock.turn_limit - turn, 5));
        for (whose, side) in [("own", own), ("enemy", 1 - own)] {
            out.constant(format_args!("{whose}_score"), amount(self.game.world.points(side), 5));
            out.constant(format_args!("{whose}_progress"), self.progress(side));
            let open = self.goals.among(!self.met).filter(|(_, goal)| goal.side == side);
            let spots = open.flat_map(|(_, goal)| match goal.task {
                Task::Reach(area) | Task::Hold(area) => cells(area),
                Task::Kill(victim) => {
                    figures.iter().filter(|it| it.0 == victim).map(|it| it.1).collect()
                }
                Task::Survive(_) | Task::When => Vec::new(),
            });
            out.marks(format_args!("{whose}_goal"), spots);
        }
        let goals = 0..self.goals.list.len();
        let done = |goal| {
            let [done, needed] = self.count(goal);
            (goal, share(done, needed))
        };
        out.list("goals_done", goals.clone().map(done));
        out.list("goals_met", goals.map(|goal| (goal, self.is_met(goal))));
        for (id, area) in &self.goals.areas {
            out.marks(format_args!("area:{id}"), [*area].into_iter().flat_map(cells));
        }
    }
}
