//! Alkemy for a program that learns. Its moves are whole already.

use crate::alkemy::data::enums::Side;
use crate::alkemy::data::scenario::Scenario;
use crate::alkemy::state::seen::Seen;
use crate::alkemy::system::Alkemy;
use crate::engine::Side as _;
use crate::engine::learning::{Counters, IdBlock, LearningModel};
use crate::engine::planes::{Planes, Spot};

impl LearningModel for Alkemy {
    fn board_size(scenario: &Scenario) -> Spot {
        [scenario.inches(); 2]
    }

    fn draw_planes(seen: Seen<'_>, planes: &mut Planes<'_>) {
        seen.draw_table(planes);
        seen.draw_models(planes);
        seen.draw_decision(planes);
    }

    fn has_begun(seen: Seen<'_>) -> bool {
        seen.board.table.turn > 0
    }

    fn counters(seen: Seen<'_>, side: Side) -> Counters {
        seen.board.standing().counters(side.index())
    }

    fn id_blocks(scenario: &Scenario) -> Vec<IdBlock> {
        let fixed = ("fixed".to_owned(), scenario.first_use_id(0) as u32);
        [vec![fixed], scenario.abilities.id_blocks(|action| scenario.first_use_id(action))].concat()
    }
}
