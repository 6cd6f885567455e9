//! Rules as data: changing them, comparing them, and the errors that a designer gets.

use bloodberets_core::{ErrorKind, Rules};
use serde_json::{Value, json};

use crate::table::Table;

#[track_caller]
fn refusal(changes: Value) -> String {
    let error = Rules::default().tweak(&changes).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Rules);
    error.to_string()
}

#[test]
fn a_tweak_makes_new_rules_and_diff_lists_what_changed() {
    let rules = Rules::default();
    let dotted = rules
        .tweak(&json!({"profiles.trooper.shooting": 9, "weapons.kratach.damage": 14.0}))
        .unwrap();
    let nested =
        json!({"profiles": {"trooper": {"shooting": 9}}, "weapons": {"kratach.damage": 14}});
    assert_eq!(rules.tweak(&nested).unwrap(), dotted);
    assert_eq!(*rules.get("profiles.trooper.shooting").unwrap(), 7);
    assert_eq!(
        json!(dotted.diff(&rules)),
        json!([
            {"key": "profiles.trooper.shooting", "old": 7, "new": 9},
            {"key": "weapons.kratach.damage", "old": 13, "new": 14},
        ])
    );
}

#[test]
fn a_base_is_copied_as_the_same_changes_leave_it() {
    let changes = json!({
        "profiles.elite": {"base": "veteran", "melee": 15},
        "profiles.veteran": {"base": "trooper", "shooting": 11},
        "profiles.trooper.armour": 12,
    });
    let rules = Rules::default().tweak(&changes).unwrap();
    let elite = ["melee", "shooting", "armour", "move"]
        .map(|stat| rules.data()["profiles"]["elite"][stat].clone());
    assert_eq!(elite, [15, 11, 12, 3]);
    assert!(
        refusal(json!({"profiles.a.base": "b", "profiles.b.base": "a"})).contains("unknown id")
    );
}

#[test]
fn an_unknown_key_is_an_error_with_the_nearest_name() {
    for (key, nearest) in [
        ("profile.trooper.shooting", "profiles"),
        ("profiles.troper.shooting", "trooper"),
        ("profiles.trooper.shoting", "shooting"),
        ("missions.ambush.objects.mines", "mine"),
        ("options.target_priorty", "target_priority"),
    ] {
        let hint = format!("did you mean {nearest}?");
        assert!(refusal(json!({key: 9})).ends_with(&hint), "{key}");
        assert!(Rules::default().get(key).unwrap_err().to_string().ends_with(&hint), "{key}");
    }
}

#[test]
fn a_wrong_value_is_an_error_that_names_its_key() {
    for (key, value, cause) in [
        ("profiles.trooper.shooting", json!(100), "from 0 to 99, not 100"),
        ("profiles.trooper.shooting", json!(7.5), "from 0 to 99, not 7.5"),
        ("profiles.trooper.shooting", json!(null), "has no value"),
        ("profiles.trooper.equipment", json!(["invadr"]), "did you mean invader?"),
        ("weapons.smg.bands", json!([[8, 0], [4, 3]]), "each further than the one before"),
        ("powers.terror.effect", json!("panick"), "did you mean panic?"),
        ("tiles.room.map", json!(["..."]), "is 3 by 1"),
        ("missions.descent.terrain", json!(["room", "room"]), "one, three or nine"),
        ("missions.descent.terrain", json!(["room", "room", "dunes"]), "walled rim"),
        ("missions.descent.berets", json!([]), "from 1 to the limit of 24"),
        ("missions.ambush.goal", json!("map"), "walled rim"),
        ("options.solo", json!(1), "true or false"),
    ] {
        let message = refusal(json!({key: value}));
        assert!(message.starts_with(&format!("{key}: ")) && message.contains(cause), "{message}");
    }
    assert!(
        refusal(json!({"profiles.trooper": {"move": 4}, "profiles.trooper.move": 5}))
            .contains("twice")
    );
    assert!(refusal(json!({"weapons.pike.melee": true})).contains("damage is missing"));
}

#[test]
fn an_error_in_a_file_names_its_line() {
    for (read, text, start) in [
        (
            Rules::from_toml as fn(&str) -> _,
            "# House rules\n\n[profiles.trooper]\nshoting = 9\n",
            "rules, line 4: unknown key profiles.trooper.shoting",
        ),
        (
            Rules::from_toml,
            "\n[profiles.troper]\nshooting = 9\n",
            "rules, line 2: unknown key profiles.troper",
        ),
        (
            Rules::from_toml,
            "[options]\nsolo = true\naim_bonus = -1\n",
            "rules, line 3: options.aim_bonus",
        ),
        (Rules::from_toml, "[options]\nsolo = \n", "rules, line 2: "),
        (Rules::from_toml, "format = 2\n", "rules, line 1: format: 2 is newer"),
        (
            Rules::from_json,
            "{\"profiles\": {\n\"trooper\": {\n\"shoting\": 9}}}",
            "rules, line 3: unknown key",
        ),
    ] {
        let message = read(text).unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn rules_come_back_from_their_own_documents() {
    let rules = crate::table::rules(json!({"profiles.trooper.name": "\"Ça\"\n<b>"}));
    assert_eq!(Rules::from_toml(&rules.to_toml()).unwrap(), rules);
    assert_eq!(Rules::from_json(&rules.to_json()).unwrap(), rules);
}

#[test]
fn a_mission_with_all_its_parts_is_added_from_toml_alone() {
    let rules = Rules::from_toml(
        r#"
        weapons.lance = { damage = 16, multiplier = 3, bands = [[10, 2]] }
        powers.wither = { effect = "pain", level = 6, range = 9, actions = 1 }
        profiles.lancer = { base = "sergeant", equipment = ["lance"] }
        tiles.heath.map = [
          "tttttttt", "tttttttt", "tttttttt", "tttttttt", "tttttttt", "tttttttt",
          "tttttttt", "tttttttt", "tttttttt", "tttttttt", "tttttttt", "tttttttt",
        ]
        [profiles.witch]
        melee = 1
        shooting = 1
        authority = 5
        actions = 2
        wounds = 1
        move = 2
        armour = 9
        dark_symmetry = 15
        [missions.hunt]
        terrain = ["heath"]
        berets = ["lancer"]
        legion = ["witch"]
        goal = "destroy"
        turn_limit = 5
        "#,
    );
    let mut table = Table::mission(&rules.unwrap(), "hunt").chart(&[1]).deploy("2,2 e");
    table.play("lose; activate l1; advance 0; lose; place l1 6,2 w; cast wither b1");
    assert_eq!(table.due(), "l1 dark_symmetry 9");
    assert_eq!(table.play("roll 9; end; activate b1").left(), (2, 0));
    assert_eq!(table.play("attack l1 lance").due(), format!("b1 attack {}", 12 - 2 + 2));
    assert_eq!(table.play("roll 12 3 3").due(), "l1 armour 3");
    assert_eq!(table.play("roll 4").outcome(), Some(("berets", "legion_destroyed")));
}
