//! What is seen, as bytes.

use crate::alkemy::board::inches::Point;
use crate::alkemy::data::enums::Side;
use crate::alkemy::data::limits::{
    MAX_BAND, MAX_BOULDERS, MAX_MODELS, MAX_SAILORS, MAX_SCENERY, MAX_TOKENS,
};
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::state::seen::{Board, Seen};
use crate::engine::{Next, Side as _, Viewer};

pub(crate) const LEN: usize =
    16 + 16 * MAX_MODELS + 4 * (MAX_SCENERY + MAX_SAILORS) + 3 * MAX_TOKENS + 5 * MAX_BOULDERS;

impl Seen<'_> {
    /// The layout is in `docs/alkemy.md`.
    pub(crate) fn observe(self, out: &mut [u8]) {
        let board @ Board { scenario, table } = self.board;
        let scale =
            |p: Point| [p.x, p.y].map(|v| (v * 255 / scenario.area.max.x).clamp(0, 255) as u8);
        let side = |side: Option<Side>| side.map_or(0, |side| 1 + side as u8);
        let slot = |unit: Unit| table[unit].side.index() * MAX_BAND + board.rank(unit);
        let named = |unit: Option<Unit>| unit.map_or(0, |unit| 1 + slot(unit) as u8);
        let mut put = |at: usize, bytes: &[u8]| out[at..at + bytes.len()].copy_from_slice(bytes);
        let viewer = if let Viewer::Side(own) = self.viewer { Some(own) } else { None };
        let to_act = if let Next::Side(next) = table.next() { Some(next) } else { None };
        put(0, &[side(viewer), side(to_act), board.phase() as u8, table.turn, table.passed.into()]);
        put(5, &[table.score[0], table.score[1], table.tickets[0], table.tickets[1]]);
        put(9, &[named(table.actor()), table.actor().map_or(0, |unit| board.spare(unit))]);
        if let Some((unit, target, charge)) = board.attack() {
            let card = self.card.map_or(0, |card| 1 + card as u8);
            put(11, &[named(Some(unit)), named(Some(target)), charge.into(), card]);
        }
        put(15, &[side(board.boarding_control())]);
        for unit in board.units().filter(|&unit| table[unit].on_table()) {
            let f = &table[unit];
            let profile = &scenario[unit].profile;
            let at = 16 + 16 * slot(unit);
            let [x, y] = scale(f.at);
            put(at, &[f.status as u8, x, y, f.wounds_left(), f.life, f.points, f.activated.into()]);
            put(at + 7, &[f.stride as u8, board.in_combat(unit).into(), f.ticket.into()]);
            put(at + 10, &[f.concentration, *profile.combat as u8]);
            put(at + 12, &f.components);
        }
        let mut start = 16 + 16 * MAX_MODELS;
        for (i, piece) in table.scenery.iter().enumerate() {
            let [x, y] = scale(piece.at);
            put(start + 4 * i, &[piece.height, x, y, piece.turned.into()]);
        }
        start += 4 * MAX_SCENERY;
        for (i, (_, base)) in scenario.sailors.iter().enumerate() {
            let [x, y] = scale(base.min);
            put(start + 4 * i, &[1, x, y, side(board.influence(i as u8))]);
        }
        start += 4 * MAX_SAILORS;
        for (i, token) in table.tokens.iter().enumerate().filter(|(_, token)| !token.harvested) {
            let [x, y] = scale(token.at);
            put(start + 3 * i, &[1 + token.element as u8, x, y]);
        }
        start += 3 * MAX_TOKENS;
        for (i, at) in board.boulders() {
            let [x, y] = scale(at);
            let [to_x, to_y] = scale(board.rolling_to(i).unwrap_or(at));
            put(start + 5 * usize::from(i), &[1, x, y, to_x, to_y]);
        }
    }
}
