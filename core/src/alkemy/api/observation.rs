//! What is seen, as bytes. The manual's page on Alkemy has the layout.

use crate::alkemy::board::inches::Point;
use crate::alkemy::data::enums::Side;
use crate::alkemy::data::limits::{
    MAX_BAND, MAX_BOULDERS, MAX_MODELS, MAX_SAILORS, MAX_SCENERY, MAX_TOKENS,
};
use crate::alkemy::data::scenario::Scenario;
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::state::seen::{Board, Seen};
use crate::engine::{Side as _, Viewer};

const GENERAL: usize = 16;
const PER_MODEL: usize = 16;
const PER_PIECE: usize = 4;
const PER_SAILOR: usize = 4;
const PER_TOKEN: usize = 3;
const PER_BOULDER: usize = 5;
const PER_MARKER: usize = 3;

// Where each part starts.
const MODELS: usize = GENERAL;
const SCENERY: usize = MODELS + MAX_MODELS * PER_MODEL;
const SAILORS: usize = SCENERY + MAX_SCENERY * PER_PIECE;
const TOKENS: usize = SAILORS + MAX_SAILORS * PER_SAILOR;
const BOULDERS: usize = TOKENS + MAX_TOKENS * PER_TOKEN;
const ABILITIES: usize = BOULDERS + MAX_BOULDERS * PER_BOULDER;

impl Scenario {
    pub(crate) fn observation_len(&self) -> usize {
        ABILITIES
            + self.abilities.observation_len()
            + PER_MARKER * self.mission.markers.len()
            + self.goals.list.len()
    }
}

fn side_byte(side: Option<Side>) -> u8 {
    side.map_or(0, |side| 1 + side as u8)
}

/// Writes the record of number `nth` in the part that begins at `start`.
fn put<const N: usize>(out: &mut [u8], start: usize, nth: usize, record: [u8; N]) {
    out[start + nth * N..][..N].copy_from_slice(&record);
}

impl Seen<'_> {
    pub(crate) fn observe(self, out: &mut [u8]) {
        let board @ Board { scenario, table, .. } = self.board;
        out.fill(0);
        put(out, 0, 0, self.general_bytes());
        for unit in board.units().filter(|&unit| table[unit].on_table()) {
            put(out, MODELS, board.slot(unit), board.model_bytes(unit));
        }
        for (i, piece) in table.scenery.iter().enumerate() {
            let [x, y] = board.scaled(piece.at);
            put::<PER_PIECE>(out, SCENERY, i, [piece.height, x, y, piece.turned.into()]);
        }
        for (i, sailor) in scenario.sailors.iter().enumerate() {
            let [x, y] = board.scaled(sailor.base.min);
            put::<PER_SAILOR>(out, SAILORS, i, [1, x, y, side_byte(board.influence(i as u8))]);
        }
        for (i, token) in table.tokens.iter().enumerate().filter(|(_, token)| !token.harvested) {
            let [x, y] = board.scaled(token.at);
            put::<PER_TOKEN>(out, TOKENS, i, [1 + token.element as u8, x, y]);
        }
        for (i, at) in board.boulders() {
            let [x, y] = board.scaled(at);
            let [to_x, to_y] = board.scaled(board.rolling_to(i).unwrap_or(at));
            put::<PER_BOULDER>(out, BOULDERS, i.into(), [1, x, y, to_x, to_y]);
        }
        let (of_abilities, rest) =
            out[ABILITIES..].split_at_mut(scenario.abilities.observation_len());
        table.abilities.observe(
            &scenario.abilities,
            |at| board.scaled(Point::of_place(at)),
            of_abilities,
        );
        let (of_markers, of_goals) = rest.split_at_mut(PER_MARKER * scenario.mission.markers.len());
        for (i, shape) in scenario.markers() {
            let [x, y] = board.scaled(shape.min);
            put::<PER_MARKER>(of_markers, 0, i.into(), [side_byte(board.holder(i)), x, y]);
        }
        scenario.goals.observe(table.met, of_goals);
    }

    fn general_bytes(self) -> [u8; GENERAL] {
        let board @ Board { table, .. } = self.board;
        let model = |unit: Option<Unit>| unit.map_or(0, |unit| 1 + board.slot(unit) as u8);
        let viewer = if let Viewer::Side(own) = self.viewer { Some(own) } else { None };
        let [south_score, north_score] = table.score;
        let [south_tickets, north_tickets] = table.tickets;
        let attack = board.attack();
        [
            side_byte(viewer),
            side_byte(table.next().side()),
            board.phase() as u8,
            table.turn,
            table.passed.into(),
            south_score,
            north_score,
            south_tickets,
            north_tickets,
            model(table.actor()),
            table.actor().map_or(0, |unit| board.spare(unit)),
            model(attack.map(|(attacker, ..)| attacker)),
            model(attack.map(|(_, target, _)| target)),
            attack.is_some_and(|(.., charged)| charged).into(),
            self.card.map_or(0, |card| 1 + card as u8),
            side_byte(board.boarding_control()),
        ]
    }
}

impl Board<'_> {
    /// Each band has the same number of records, however many models it has.
    pub(super) fn slot(self, unit: Unit) -> usize {
        self.table[unit].side.index() * MAX_BAND + self.rank(unit)
    }

    /// A point, from 0 to 255 across the table.
    fn scaled(self, at: Point) -> [u8; 2] {
        [at.x, at.y].map(|length| (length * 255 / self.scenario.area.max.x).clamp(0, 255) as u8)
    }

    fn model_bytes(self, unit: Unit) -> [u8; PER_MODEL] {
        let figure = &self.table[unit];
        let [x, y] = self.scaled(figure.at);
        let [air, earth, fire, water] = figure.components;
        [
            figure.status as u8,
            x,
            y,
            figure.wounds_left(),
            figure.life,
            figure.points,
            figure.activated.into(),
            figure.stride as u8,
            self.in_combat(unit).into(),
            figure.ticket.into(),
            figure.concentration,
            *self.scenario[unit].profile.combat as u8,
            air,
            earth,
            fire,
            water,
        ]
    }
}
