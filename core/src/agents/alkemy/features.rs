//! What the evaluation measures of a game: the bands, the score, each kind of objective and the time.

use super::attack_value::life;
use crate::agents::evaluation::features::{Features, ONE};
use crate::alkemy::board::geometry::Shape;
use crate::alkemy::board::inches::INCH;
use crate::alkemy::data::enums::Side;
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::state::frames::Frame;
use crate::alkemy::state::game_state::Stride;
use crate::alkemy::state::seen::Board;
use crate::engine::Side as _;
use crate::goals::judge::Moment;

pub(super) fn features(board: Board<'_>) -> Features {
    let mut out = Features::default();
    let mission = &board.scenario.mission;
    for side in Side::BOTH {
        out.group(side.name());
        measure_band(board, side, &mut out);
        measure_score(board, side, &mut out);
        measure_boulders(board, side, &mut out);
        measure_posts(board, side, &mut out);
        board.briefing(side).measure(*mission.points.to_win, *mission.turn_limit, &mut out);
    }
    out.group("both");
    let turn = i32::from(board.table.turn);
    out.flag("south_to_act", matches!(board.table.top(), Frame::Turn { side: Side::South, .. }));
    out.nearness("turn_limit", Some(*mission.turn_limit - turn), 2);
    out.share("early_turns", (1 + *mission.early_turns - turn).max(0), 2);
    out.share("boulders", board.boulders().count() as i32, 2);
    out.flag("to_the_death", *mission.points.to_win == 0);
    out
}

/// The action points that a model can still move with in this turn.
fn mobility(board: Board<'_>, unit: Unit) -> i32 {
    let figure = &board.table[unit];
    let points = if figure.activated { figure.points.min(1) } else { figure.points };
    i32::from(points) * i32::from(figure.stride == Stride::Free)
}

fn measure_band(board: Board<'_>, side: Side, out: &mut Features) {
    let sum = |of: &dyn Fn(Unit) -> i32| board.band(side).map(of).sum::<i32>();
    let profile = |unit: Unit| &board.scenario[unit].profile;
    out.size("action_points", sum(&|unit| *profile(unit).action_points), 18);
    out.size("strength", sum(&|unit| (2 + *profile(unit).combat) * life(board, unit)), 250);
    out.share("to_spend", sum(&|unit| mobility(board, unit)), 18);
    out.share(
        "hindered",
        sum(&|unit| (!board.table[unit].standing() || board.in_combat(unit)).into()),
        5,
    );
}

/// What a side would score by its awards and its goals, if the turn ended as the table stands.
pub(super) fn coming(board: Board<'_>, side: Side) -> i32 {
    let by_awards: i32 = board.awards(side).iter().map(|award| award.1).sum();
    let goals = &board.scenario.goals;
    if goals.list.is_empty() {
        return by_awards;
    }
    let due = goals.due(&board.evaluator(), board.table.met, Moment::TurnEnd);
    let own = goals.among(due).filter(|(_, goal)| goal.side == side.index());
    by_awards + own.map(|(_, goal)| goal.points.unwrap_or(goals.points_to_win)).sum::<i32>()
}

fn measure_score(board: Board<'_>, side: Side, out: &mut Features) {
    let to_win = *board.scenario.mission.points.to_win;
    let coming = coming(board, side);
    let short = to_win - i32::from(board.table.score[side.index()]) - coming;
    let enemy = board.band(side.other()).map(|unit| mobility(board, unit)).sum::<i32>();
    out.share("coming", 2 * coming, to_win);
    out.share("coming_unopposed", 2 * coming * 4 / (4 + enemy).min(40), to_win);
    out.flag("about_to_win", to_win > 0 && short <= 0);
}

/// How strongly a side's models bear on a place: each by its action points, the nearer the more.
fn presence(board: Board<'_>, side: Side, place: Shape, points: impl Fn(Unit) -> i32) -> i32 {
    let inches = |unit| board.base(unit).gap(place).max(0) / INCH;
    board.band(side).map(|unit| ONE * points(unit) * 16 / (16 + inches(unit).pow(2))).sum::<i32>()
        / 8
}

/// The boulder that lies best for a side, and then the other.
fn measure_boulders(board: Board<'_>, side: Side, out: &mut Features) {
    const NAMES: [[&str; 4]; 2] = [
        ["best_boulder", "best_boulder_across", "by_best_boulder", "ready_by_best_boulder"],
        ["other_boulder", "other_boulder_across", "by_other_boulder", "ready_by_other_boulder"],
    ];
    let middle = board.scenario.area.max.y / 2;
    let ahead = |y: i32| if side == Side::South { middle - y } else { y - middle };
    let places = board.boulders().map(|(_, at)| at);
    let best = places.clone().max_by_key(|at| ahead(at.y));
    let other = places.clone().find(|&at| Some(at) != best);
    for (at, [lies, across, by, ready]) in [best, other].into_iter().zip(NAMES) {
        out.share(lies, at.map_or(0, |at| ahead(at.y)), middle);
        out.flag(across, at.is_some_and(|at| ahead(at.y) > 0));
        // A pusher has to stand behind it.
        let behind =
            at.map(|at| Shape::disc(at.step(Board::forward(side.other()), 2 * INCH), INCH));
        let printed = |unit: Unit| *board.scenario[unit].profile.action_points;
        out.put(by, behind.map_or(0, |it| presence(board, side, it, printed)));
        out.put(
            ready,
            behind.map_or(0, |it| presence(board, side, it, |unit| mobility(board, unit))),
        );
    }
}

/// Sailors, the boarding zone and markers.
fn measure_posts(board: Board<'_>, side: Side, out: &mut Features) {
    let scenario = board.scenario;
    let printed = |unit: Unit| *scenario[unit].profile.action_points;
    let by = |place: Option<Shape>| place.map_or(0, |it| presence(board, side, it, printed));
    let sailors = 0..scenario.sailors.len() as u8;
    let influenced = sailors.clone().filter(|&it| board.influence(it) == Some(side)).count();
    out.share("sailors", influenced as i32, 3);
    let circuit = scenario.circuits[side.index()].len() as i32;
    out.share("tickets", board.table.tickets[side.index()].into(), circuit);
    out.flag("all_tickets", circuit > 0 && board.next_sailor(side).is_none());
    out.put("by_next_sailor", by(board.next_sailor(side).map(|it| board.sailor(it))));
    out.put("by_key_sailor", by(scenario.key_sailor.map(|it| board.sailor(it))));
    out.put("by_boarding", by(scenario.boarding));
    let holders = board.band(side).filter(|&unit| board.table[unit].ticket);
    let way = scenario.boarding.and_then(|zone| holders.map(|it| board.base(it).gap(zone)).min());
    out.nearness("holder_by_boarding", way, 4 * INCH);
    let to_take = scenario.markers().filter(|&(marker, _)| board.holder(marker) != Some(side));
    let ready = |(_, shape)| presence(board, side, shape, |unit| mobility(board, unit));
    out.put(
        "by_markers",
        scenario.markers().map(|(_, shape)| by(Some(shape)).min(ONE)).sum::<i32>() / 2,
    );
    out.put("ready_by_markers", to_take.map(ready).sum());
}
