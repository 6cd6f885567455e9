//! The planes of what is to be decided, by whom, and with what.

use crate::berets::api::view::Phase;
use crate::berets::board::geometry::Cell;
use crate::berets::data::unit_ids::Side;
use crate::berets::state::frames::{Deed, Frame, ability_frames, dice_frames};
use crate::berets::state::seen::Seen;
use crate::engine::Side as _;
use crate::engine::planes::{Planes, Spot, amount, ordinal};

const PHASES: [(&str, Phase); 8] = [
    ("setup", Phase::Setup),
    ("activation", Phase::Activation),
    ("action", Phase::Action),
    ("reaction", Phase::Reaction),
    ("placing", Phase::Placing),
    ("trigger", Phase::Trigger),
    ("roll", Phase::Roll),
    ("over", Phase::Over),
];

/// The most kinds of decision in one phase.
const KINDS: usize = 8;

/// What the top frame asks.
struct Subject {
    /// Which of its phase's kinds of decision it is.
    kind: usize,
    /// The cells that it is about.
    cells: Vec<Spot>,
    /// The markers or the reinforcements that are left, or the moves that a marker was seen to make.
    count: u8,
}

impl Seen<'_> {
    pub(crate) fn draw_decision(self, out: &mut Planes<'_>) {
        let own = self.own_side();
        let next = self.table.next();
        out.constant("is_legion", own == Side::Legion);
        out.constant("to_act", next.side() == Some(own));
        let winner = next.outcome().and_then(|outcome| outcome.winner);
        out.constant("won", winner == Some(own));
        out.constant("lost", winner == Some(own.other()));
        for (name, phase) in PHASES {
            out.constant(format_args!("phase_{name}"), self.phase() == phase);
        }
        let Subject { kind, cells, count } = self.subject();
        out.constant("decision", ordinal(kind, KINDS));
        out.constant("decision_count", amount(count, 2));
        out.marks("subject", cells);
        self.draw_activation(out);
    }

    fn draw_activation(self, out: &mut Planes<'_>) {
        let table = self.table;
        let active = table.activation();
        let on_board = active.map(|it| it.unit).filter(|&unit| table.board.has(unit));
        out.marks("active", on_board.map(|unit| table.at(unit).spot()));
        let marker = table.active_marker();
        out.values("active_marker", self.by_tile(|tile| marker == Some(tile)));
        out.constant("marker_moves", amount(self.chart.map_or(0, |chart| chart.moves), 1));
        out.constant("actions_left", amount(active.map_or(0, |it| it.actions), 2));
        out.constant("points_left", amount(active.map_or(0, |it| it.points), 2));
        out.constant("is_reaction", active.is_some_and(|it| it.reaction));
        out.constant("has_stepped", active.is_some_and(|it| it.last == Deed::Step));
        out.constant("has_shut_door", active.is_some_and(|it| it.last == Deed::ShutOut));
        out.values("start_tile", self.by_tile(|tile| active.is_some_and(|it| it.start == tile)));
        let enters = |tile| active.is_some_and(|it| it.entering == Some(tile));
        out.values("entering", self.by_tile(enters));
        let is_mined = |tile| active.is_some_and(|it| it.trail.contains(&tile));
        out.values("mine_roll", self.by_tile(is_mined));
        // It is worked out only if it is wanted, and the nearest cells are the brightest.
        let reach = [self].into_iter().flat_map(Self::reachable);
        out.values("reachable", reach.map(|it| (it.at.spot(), 1.0 - amount(it.cost, 6))));
    }

    fn subject(self) -> Subject {
        let frame = *self.table.top();
        let tile = |tile| self.tile_spots(tile).collect();
        let figure = |unit| {
            let at = self.table.board.has(unit).then(|| self.table.at(unit).spot());
            at.into_iter().collect()
        };
        let free = || self.placing_cells(frame).iter().map(Cell::spot).collect();
        let (kind, cells, count) = match frame {
            Frame::LayTile(due) => (0, tile(due), 0),
            Frame::PlaceMarker(_) => (1, Vec::new(), 0),
            Frame::HideObject(slot) => (2, tile(self.scenario.tile_of_slot(slot)), 0),
            Frame::ChooseStart => (3, Vec::new(), 0),
            Frame::Evacuate { tile: left_behind, left } => (4, tile(left_behind), left),
            Frame::Deploy(_) | Frame::Muster(_) => (5, free(), 0),

            Frame::Figure(active) => (0, figure(active.unit), 0),
            Frame::Marker { tile: at, moves } => (1, tile(at), moves),

            Frame::Reinforce(left) => (0, Vec::new(), left),
            Frame::Return { .. } => (1, free(), 0),
            Frame::Place { .. } => (2, free(), 0),
            Frame::Threshold(_) => (3, free(), 0),
            Frame::FallBack { tile: full, .. } => (4, tile(full), 0),
            Frame::LayObject(due) => (5, tile(due), 0),
            Frame::PickMine { tile: mined, .. } => (6, tile(mined), 0),
            Frame::Blast(victim) => (7, figure(victim), 0),

            Frame::Watch(unit) | Frame::Offer(unit) => (0, figure(unit), 0),
            Frame::Turn(_) | Frame::Over(_) | dice_frames!() => (0, Vec::new(), 0),
            Frame::Approach { .. } | Frame::CountEntrances | ability_frames!() => {
                unreachable!("it settles by itself")
            }
        };
        Subject { kind, cells, count }
    }
}
