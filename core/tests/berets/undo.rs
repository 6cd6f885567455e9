//! Undo takes back a slip, and never a die, a secret or the other side's decision.

use serde_json::json;

use crate::table::{Table, drill, field};

fn undone(table: &Table) -> Result<String, String> {
    let mut game = table.game.clone();
    let result = game.undo().map(|()| game.save()).map_err(|error| error.to_string());
    assert!(result.is_ok() || game.save() == table.game.save());
    result
}

#[test]
fn it_takes_back_one_action_or_one_whole_move() {
    let table = field("b4 0,0 e; l3 9,0 w").after("step 1,0");
    for slip in ["step 2,1", "move 5,3 n", "aim l3", "overwatch", "attack l3 invader"] {
        assert_eq!(undone(&table.after(slip)), Ok(table.game.save()), "{slip}");
    }
    let loaded = bloodberets_core::AnyGame::load(&table.after("move 5,3 n").game.save()).unwrap();
    assert_eq!(undone(&Table::of(loaded)), Ok(table.game.save()));
}

#[test]
fn it_is_refused_after_a_die_and_after_the_other_side() {
    let table = field("b4 0,0 e; l3 9,0 w; b5 0,5 e overwatch");
    for (done, cause) in [
        ("attack l3 invader; roll 19", "a die was rolled"),
        ("end", "the last decision was the other side's"),
        ("end; activate l3; step 8,0", "the last decision was the other side's"),
        ("end; activate l3; step 8,0; pass", "the last decision was the other side's"),
    ] {
        assert_eq!(undone(&table.after(done)), Err(format!("cannot undo: {cause}")));
    }
    assert_eq!(undone(&table), Err("cannot undo: nothing has been done".into()));
}

#[test]
fn it_is_refused_after_exploring_even_an_empty_tile() {
    let table =
        drill(json!({})).chart(&[8, 8]).deploy("11,12 n; 12,14 n").after("win; activate b1");
    assert_eq!(undone(&table.after("step 11,11")), Err("cannot undo: a secret was shown".into()));
    assert!(undone(&table.after("step 11,11; step 11,10")).is_ok());
}

#[test]
fn it_leaves_seeded_dice_where_they_were() {
    let position = crate::table::position_json(&["......"], "b4 0,0 e; l3 5,0 w");
    let mut straight = bloodberets_core::Setup::position(position).seed(5).start_any().unwrap();
    let shot = crate::table::action("attack l3 invader");
    let mut wavering = straight.clone();
    wavering.apply(&crate::table::action("aim l3")).unwrap();
    wavering.undo().unwrap();
    assert_eq!(wavering.apply(&shot), straight.apply(&shot));
}
