//! Chapter 8: sight and cover.

use serde_json::json;

use crate::table::*;

/// The cover of a Legionnaire at the east end of a row, for a trooper at the west end.
fn along(row: &str) -> String {
    position(&[row], &format!("b4 0,0 e; l3 {},0 w", row.len() - 1)).sight("b4", "l3")
}

#[test]
fn c8_1_walls_closed_doors_figures_and_the_objective_are_solid() {
    assert_eq!([".....", "..#..", "..D.."].map(along), ["none", "unseen", "unseen"]);
    for blocker in ["b5", "l4", "objective"] {
        let table = field(&format!("b4 0,3 e; l3 4,3 w; {blocker} 2,3 n"));
        assert_eq!(table.refusal("attack l3 invader"), "no_sight");
    }
}

#[test]
fn c8_1_unexplored_cells_are_solid() {
    // The line from b1 on tile 1 to b2 on tile 3 crosses tile 0, which b2 then explores.
    let mut table =
        drill(json!({"profiles.trooper.move": 9})).chart(&[8, 8]).deploy("8,12 n; 9,13 n");
    table.play("win; activate b1; step 8,11; move 8,6; end; activate l1; end; activate b2; move 7,13; move 1,13");
    assert_eq!(table.sight("b1", "b2"), "unseen");
    assert_eq!(table.play("move 1,11; step 1,12; step 1,13").sight("b1", "b2"), "none");
}

#[test]
fn c8_1_a_gap_of_one_cell_between_friends_is_enough_and_less_is_not() {
    assert_eq!(field("b4 0,1 e; b5 2,0 e; b6 2,2 e; l3 6,1 w").sight("b4", "l3"), "none");
    assert_eq!(field("b4 0,0 e; b5 2,1 e; b6 1,2 e; l3 3,3 w").sight("b4", "l3"), "unseen");
    let walls = ["....", "..#.", ".#..", "...."];
    assert_eq!(position(&walls, "b4 0,0 e; l3 3,3 w").sight("b4", "l3"), "unseen");
}

#[test]
fn c8_1_an_indirect_weapon_ignores_friends_and_nothing_else() {
    let rules = rules(json!({"weapons.invader.indirect": true}));
    let shoots = |row, between| {
        let table =
            Table::position(&rules, &[row], &format!("b4 0,0 e; l3 6,0 w; {between} 2,0 e"));
        table.can("attack l3 invader")
    };
    assert_eq!(
        [shoots(".......", "b5"), shoots(".......", "l4"), shoots("...#...", "b5")],
        [true, false, false]
    );
}

#[test]
fn c8_2_the_middle_of_an_edge_is_enough() {
    let figures = "b4 0,0 e; l3 4,1 w";
    let table = position(&[".....", "...#."], figures);
    assert_eq!([table.sight("b4", "l3"), table.sight("l3", "b4")], ["hard", "veiled"]);
    assert_eq!(position(&["...#.", "...#."], figures).sight("b4", "l3"), "unseen");
}

#[test]
fn c8_3_two_jungle_cells_between_block_and_thicket_never_does() {
    assert_eq!(["..J.J..", ".JJ."].map(along), ["unseen"; 2]);
    assert_eq!(["J.J...J", ".tttt.."].map(along), ["veiled"; 2]);
    let grazed = [".J..", "J.J.", ".J.J", "..J."];
    assert_eq!(position(&grazed, "b4 0,0 e; l3 3,3 w").sight("b4", "l3"), "none");
}

#[test]
fn c8_4_terrain_gives_cover() {
    assert_eq!(["......t", "......J", "......r"].map(along), ["veiled"; 3]);
    assert_eq!([".t.....", "...J...", "....r.."].map(along), ["veiled"; 3]);
    assert_eq!([".....t.", ".....J.", ".....r."].map(along), ["light", "light", "hard"]);
    assert_eq!(along("t......"), "none");
}

#[test]
fn c8_4_only_the_best_cover_applies() {
    for (row, need) in [(".......", 7), ("......t", 6), (".t.r.tt", 5), (".ttttrr", 4)] {
        let shot = position(&[row], "b4 0,0 e; l3 6,0 w").after("attack l3 invader");
        assert_eq!(shot.due(), format!("b4 attack {need}"), "{row}");
    }
}

#[test]
fn c8_4_a_solid_cell_gives_cover_within_three_cells_of_the_target() {
    let beside_the_diagonal = |x: usize, sign: &str| {
        let mut rows = vec![".......".to_owned(); 8];
        rows[x + 1].replace_range(x..=x, sign);
        position(&rows.iter().map(String::as_str).collect::<Vec<_>>(), "b4 0,0 e; l3 6,6 w")
            .sight("b4", "l3")
    };
    assert_eq!(
        [2, 3, 4, 5, 6].map(|x| beside_the_diagonal(x, "#")),
        ["none", "veiled", "veiled", "hard", "none"]
    );
    assert_eq!(beside_the_diagonal(5, "D"), "hard");
    assert_eq!(field("b4 0,0 e; l3 6,6 w; l4 5,6 w").sight("b4", "l3"), "veiled");
}

#[test]
fn c8_5_the_sergeant_is_veiled_at_minus_two_and_no_better_in_cover() {
    for (row, need) in [(".......", 4), ("......t", 2), (".....t.", 2), (".....r.", 1)] {
        let shot = position(&[row], "l3 0,0 e; b1 6,0 w").after("attack b1 kratach");
        assert_eq!(shot.due(), format!("l3 attack {need}"), "{row}");
    }
}
