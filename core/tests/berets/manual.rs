//! The manual's pages of rules and of formats say what the engine does.

use std::fs;
use std::path::Path;

use bloodberets_core::{Rules, Setup};
use serde_json::json;

use crate::table::{Table, action, drill, field, list};

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

fn sample(page: &str, language: &str) -> String {
    let page = read(&format!("../docs/{page}.md"));
    page.split("```").find_map(|block| block.strip_prefix(language)).unwrap().to_owned()
}

#[test]
fn every_clause_has_a_test() {
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/berets/clauses"));
    let tests: String =
        files.unwrap().map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let page = read("../docs/blood-berets.md");
    let clauses = page.lines().filter_map(|line| line.strip_prefix("- **")?.split("**").next());
    assert_eq!(clauses.clone().count(), 77);
    for clause in clauses {
        assert!(tests.contains(&format!("fn c{}_", clause.replace('.', "_"))), "{clause}");
    }
}

#[test]
fn every_key_of_the_rules_is_explained() {
    let page = read("../docs/blood-berets.md");
    let rules = Rules::default();
    for (section, entries) in rules.data().as_object().unwrap() {
        let Some(first) = entries.as_object().unwrap().values().next() else { continue };
        for key in if section == "options" { entries } else { first }.as_object().unwrap().keys() {
            assert!(page.contains(&format!("`{key}`")), "{section}: {key}");
        }
    }
}

#[test]
fn the_samples_work() {
    let rules = Rules::from_toml(&sample("blood-berets", "toml")).unwrap();
    assert!(Setup::mission("cull").rules(&rules).quick_setup().start_any().is_ok());
    let rules = Rules::from_toml(&sample("formats", "toml")).unwrap();
    assert_eq!(*rules.get("profiles.veteran.shooting").unwrap(), 9);
    let position = serde_json::from_str(&sample("formats", "json")).unwrap();
    assert!(Table::of(Setup::position(position).start_any().unwrap()).can("attack l3 invader"));
}

#[test]
fn ids_are_as_the_table_says() {
    let id = |table: &Table, command| {
        let ids: Vec<_> = table.game.legal_ids().collect();
        ids[list(table.game.legal_actions())
            .iter()
            .position(|legal| *legal == action(command))
            .unwrap()]
    };
    let table = field("b1 5,5 e; l3 9,5 w; b5 0,8 e overwatch; l1 9,9 w");
    let commands =
        ["end", "overwatch", "step 6,5", "face s", "react b5", "aim l3", "attack l3 smg"];
    assert_eq!(
        commands.map(|c| id(&table, c)),
        [0, 2, 5 + 2, 13 + 4, 85 + 4, 181 + 2, 221 + 6 * 2 + 1]
    );
    assert_eq!(id(&table.after("attack l3 smg"), "roll 1"), 3069);
    assert_eq!(id(&table.after("end"), "activate l3"), 21 + 24 + 2);
    assert_eq!(id(&table.after("end; activate l1"), "cast dark_fire b5"), 845 + 16 * 4 + 1);

    let mut table = drill(json!({"objects": {"mine": 9}}));
    assert_eq!(id(table.chart(&[]), "marker l1 2 0"), 1565 + 8 * 2);
    assert_eq!(id(table.chart(&[0, 0]), "conceal 0 mine"), 1637 + 1);
    assert_eq!(id(table.conceal("m m m m m m m m m"), "choose 4"), 1640 + 4);
    assert_eq!(id(table.play("choose 4"), "deploy b1 9,14 e"), 1649 + 8 * (10 * 3 + 2) + 2);
    table.play("deploy b1 9,14 e; deploy b2 9,15 e; win; activate b1; detect; roll 2");
    assert_eq!(id(&table, "lay mine 13,15"), 2769 + 96 + 8 * 3 + 5);
}

#[test]
fn an_observation_is_laid_out_as_the_tables_say() {
    let table = crate::table::position(&[".#tJrD", "......"], "b4 0,1 e; l1 5,1 w wounds=2");
    let bytes = table.after("step 1,1; aim l1").game.observe("berets").unwrap();
    assert_eq!((bytes.len(), &bytes[..6]), (2346, &[0, 1, 2, 3, 4, 5][..]));
    assert_eq!(bytes[864 + 24..][..6], [0, 1, 0, 0, 0, 2]);
    assert_eq!(bytes[1728 + 3 * 8..][..8], [1, 1, 1, 2, 1, 1, 0, 25]);
    assert_eq!(bytes[1728 + 24 * 8..][..8], [1, 5, 1, 6, 2, 0, 0, 0]);
    assert_eq!(bytes[2330..], [0, 1, 2, 1, 29, 4, 1, 0, 0, 0, 0, 3, 0, 1, 0, 0]);

    let mut table = drill(json!({"objects": {"mine": 9}}));
    let table = table.chart(&[0, 0]).conceal("m m m m m m m m m").deploy("9,14 e; 9,15 e");
    let tile = |viewer| table.game.observe(viewer).unwrap()[2240..2250].to_vec();
    assert_eq!(
        [tile("berets"), tile("legion")],
        [[0, 2, 0, 1, 0, 0, 0, 0, 0, 0], [0, 2, 0, 1, 0, 1, 0, 0, 1, 0]]
    );
}
