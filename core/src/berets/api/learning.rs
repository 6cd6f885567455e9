//! Blood Berets for a program that learns: its planes, its counters and its whole moves.

use super::action::Action;
use crate::berets::board::geometry::Cell;
use crate::berets::data::scenario::Scenario;
use crate::berets::data::unit_ids::Side;
use crate::berets::state::choice::Choice;
use crate::berets::state::seen::Seen;
use crate::berets::system::BloodBerets;
use crate::engine::Side as _;
use crate::engine::learning::{Counters, IdBlock, LearningModel};
use crate::engine::planes::{Planes, Spot};

impl LearningModel for BloodBerets {
    const MOVES_BY_STEPS: bool = true;

    fn board_size(scenario: &Scenario) -> Spot {
        let (width, height) = scenario.size();
        [width as usize, height as usize]
    }

    fn draw_planes(seen: Seen<'_>, planes: &mut Planes<'_>) {
        seen.draw_board(planes);
        seen.draw_units(planes);
        seen.draw_decision(planes);
    }

    fn has_begun(seen: Seen<'_>) -> bool {
        seen.table.turn > 0
    }

    fn counters(seen: Seen<'_>, side: Side) -> Counters {
        seen.standing().counters(side.index())
    }

    fn id_blocks(scenario: &Scenario) -> Vec<IdBlock> {
        scenario.id_blocks()
    }

    fn is_step(choice: Choice) -> bool {
        matches!(choice, Choice::Step(_))
    }

    fn destinations(seen: Seen<'_>) -> Vec<Spot> {
        seen.reachable().into_iter().map(|reach| reach.at.spot()).collect()
    }

    fn move_to([x, y]: Spot) -> Action {
        Action::Move { to: Some(Cell::at(x as i32, y as i32)), path: None, facing: None }
    }
}
