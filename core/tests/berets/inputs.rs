//! Actions and positions as JSON that a host gets wrong.

use bloodberets_core::{ErrorKind, Setup};
use serde_json::json;

use crate::table::{field, position_json};

#[test]
fn json_that_is_no_action_is_refused_with_the_reason() {
    let mut table = field("b4 0,0 e; l3 6,0 w");
    let before = table.game.save();
    for (action, cause) in [
        (json!(null), "an object with a \"type\""),
        (json!(["step", [1, 0]]), "an object with a \"type\""),
        (json!({"type": "atack"}), "did you mean attack?"),
        (json!({"type": "step"}), "to is missing"),
        (json!({"type": "step", "to": [1, 0], "fast": true}), "unknown key fast"),
        (json!({"type": "end", "now": true}), "unknown key now"),
        (json!({"type": "step", "to": [-1, 0]}), "off the board"),
        (json!({"type": "step", "to": [1.5, 0]}), "1.5"),
        (json!({"type": "step", "to": [1, 0, 0]}), "two numbers"),
        (json!({"type": "face", "facing": "up"}), "expected one of n, ne"),
        (json!({"type": "aim", "target": "l03"}), "no unit l03"),
        (json!({"type": "attack", "weapon": "invader"}), "either target or at"),
        (json!({"type": "attack", "target": "l3", "weapon": "invadr"}), "did you mean invader?"),
        (json!({"type": "roll", "face": 3}), "no die is due"),
        (json!({"type": "activate", "unit": "l3"}), "a figure is active"),
    ] {
        let error = table.game.apply(&action).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::IllegalAction);
        assert!(error.to_string().contains(cause), "{action}: {error}");
    }
    assert_eq!(table.game.save(), before);
}

#[test]
fn whole_floats_are_numbers() {
    let mut table = field("b4 0,0 e; l3 6,0 w");
    table.apply(&json!({"type": "step", "to": [1.0, 0.0]}));
    table.play("attack l3 invader").apply(&json!({"type": "roll", "face": 19.0}));
    assert_eq!(table.left(), (1, 0));
}

#[test]
fn an_impossible_position_is_refused_with_the_reason() {
    let row = ["..#D"];
    for (map, figures, cause) in [
        (&row[..], "b4 2,0 e", "stands in a wall"),
        (&row, "b4 3,0 e", "closed door"),
        (&row, "b4 0,1 e", "off the map of 4 by 1"),
        (&row, "b4 0,0 e; l3 0,0 w", "stands on another figure"),
        (&row, "b4 0,0 e; b4 1,0 w", "listed twice"),
        (&row, "b4 0,0 e wounds=2", "its profile only 1"),
        (&row, "l3 0,0 e overwatch", "only Berets"),
        (&row, "l11 0,0 e", "no usual profile"),
        (&row, "b4 0,0 e profile=troper", "did you mean trooper?"),
        (&row, "b4 0,0 e hidden", "unknown key figures[0].hidden"),
        (&["..", "."], "b4 0,0 e", "row 1 is not 2 cells long"),
        (&[".?"], "b4 0,0 e", "none of the signs"),
        (&[], "b4 0,0 e", "is 0 by 0"),
    ] {
        let error = Setup::position(position_json(map, figures)).start_any().unwrap_err();
        assert_eq!(error.code(), "bad_position");
        assert!(error.to_string().contains(cause), "{figures}: {error}");
    }
}

#[test]
fn in_a_position_the_last_side_standing_wins_and_the_turn_limit_is_a_draw() {
    let mut table = field("b4 0,0 e; l3 6,0 w");
    assert_eq!(
        table.after("attack l3 invader; roll 2 20").outcome(),
        Some(("berets", "legion_destroyed"))
    );
    for _ in 1..30 {
        table.play("rest; win");
    }
    assert_eq!(table.play("rest").outcome(), Some(("nobody", "turn_limit")));
}
