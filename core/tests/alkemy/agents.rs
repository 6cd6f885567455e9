use std::collections::BTreeSet;

use bloodberets_core::Agent;

use super::*;

fn choice(table: &Table, name: &str, seed: u64) -> Value {
    json!(Agent::new(name, seed).unwrap().with_budget(30).unwrap().choose(&table.0).unwrap())
}

#[test]
fn the_last_enemy_is_spared_unless_a_draw_is_the_best_there_is() {
    let attacks = |score: [u8; 2]| {
        // North has both boulders in south's half, which scores. Neither is within s1's reach.
        let more =
            json!({"mission": "kourat_qadam", "boulders": [[20, 14], [23, 14]], "score": score});
        let table = Table::of(&[figure("s1", 2., 3.), figure("n7", 2., 1.8)], more);
        choice(&table, "scripted", 0)["type"] == "attack"
    };
    assert_eq!([[3, 0], [0, 1], [0, 5]].map(attacks), [false, false, true]);
}

#[test]
fn no_agent_can_be_read_by_its_melee_card() {
    let figures = [
        figure("s4", 10., 10.),
        figure("n4", 10., 8.8),
        figure("s5", 2., 22.),
        figure("n5", 2., 2.),
    ];
    let mut table = Table::of(&figures, json!({}));
    table.act(at_target("attack", "n4"));
    for name in ["scripted", "search"] {
        let cards = (0..30).map(|seed| choice(&table, name, seed)["card"].to_string());
        assert!(BTreeSet::from_iter(cards).len() >= 2, "{name}");
    }
}
