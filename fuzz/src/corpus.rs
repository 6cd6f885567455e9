//! Sound documents to mutate, taken from games of every built-in mission.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use bloodberets_core::{Agent, AnyGame, Dice, Rules, Setup};
use serde_json::{Value, json};

use super::mutate::Donors;

pub struct Corpus {
    /// Games at each kind of moment, with no history.
    pub games: Vec<AnyGame>,
    /// Their saves, and those of a few short games with a history.
    pub saves: Vec<Value>,
    /// For each mission, rules that hold no other.
    pub rules: Vec<Rules>,
    pub positions: Vec<(Rules, Value)>,
    pub actions: Vec<Value>,
    pub donors: Donors,
}

pub static CORPUS: LazyLock<Corpus> = LazyLock::new(|| {
    let systems = ["blood_berets", "alkemy"].map(|name| Rules::new(name).unwrap());
    let mut rules: Vec<_> =
        systems.iter().flat_map(|all| all.missions().map(|id| alone(all, id))).collect();
    let expansions = [
        (include_str!("../../tests/expansions/berets.toml"), "catacombs"),
        (include_str!("../../tests/expansions/alkemy.toml"), "carnival"),
        (include_str!("../../tests/expansions/berets_goals.toml"), "errands"),
        (include_str!("../../tests/expansions/berets_goals.toml"), "bog_hunt"),
        (include_str!("../../tests/expansions/alkemy_goals.toml"), "vendetta"),
    ];
    rules.extend(expansions.map(|(text, id)| alone(&Rules::from_toml(text).unwrap(), id)));
    let positions = positions(&systems);
    let (games, saves, actions, donors) = Default::default();
    let mut corpus = Corpus { games, saves, rules, positions, actions, donors };
    for rules in corpus.rules.clone() {
        corpus.gather(Setup::mission(rules.missions().next().unwrap()).rules(&rules), 6);
        corpus.donors.learn(rules.data());
    }
    for (rules, position) in corpus.positions.clone() {
        corpus.donors.learn(&position);
        corpus.gather(Setup::position(position).rules(&rules), 2);
    }
    corpus.saves.iter().chain(&corpus.actions).for_each(|document| corpus.donors.learn(document));
    corpus
});

fn positions(systems: &[Rules]) -> Vec<(Rules, Value)> {
    let skirmish = json!({
        "map": ["....t.....", "..#..JJ...", "..D.......", "..#...r...", ".........."],
        "figures": [
            {"id": "b2", "at": [0, 0], "facing": "e"},
            {"id": "b3", "at": [0, 2], "facing": "e", "overwatch": true},
            {"id": "b4", "at": [4, 3], "facing": "e", "profile": "sergeant", "equipment": ["knife"]},
            {"id": "b5", "at": [5, 4], "facing": "n", "activated": true},
            {"id": "l1", "at": [8, 2], "facing": "w", "wounds": 2},
            {"id": "l3", "at": [5, 3], "facing": "w"},
            {"id": "objective", "at": [9, 4]},
        ],
        "active": "b2",
        "turn_limit": 4,
        "areas": {"yard": [[6, 0], [9, 4]]},
        "goals": [
            {"side": "berets", "hold": "yard", "points": 1},
            {"side": "legion", "when": "not b2.alive and fighters(own, yard) > 0", "name": "rout"},
        ],
    });
    let blitz = json!({
        "mission": "kourat_qadam",
        "boulders": [[10, 12]],
        "scenery": [{"at": [10, 6], "height": 2, "turned": false}],
        "figures": [
            {"id": "s1", "at": [10, 13.1], "wounds": 7, "action_points": 2},
            {"id": "s2", "at": [14, 10], "activated": true},
            {"id": "n1", "at": [15, 8], "down": false},
            {"id": "n4", "at": [10, 9]},
        ],
        "active": "s1",
        "turn": 2,
    });
    vec![(alone(&systems[0], "descent"), skirmish), (systems[1].clone(), blitz)]
}

/// Loading a save checks all its rules, so fewer of them make for many more runs. A tweak cannot
/// take an entry away, but a save holds its rules as they are.
fn alone(all: &Rules, mission: &str) -> Rules {
    let game = Setup::mission(mission).rules(all).start_any().unwrap();
    let mut save: Value = serde_json::from_str(&game.save()).unwrap();
    let rules = &mut save["rules"];
    let kept = &all.data()["missions"][mission];
    rules["missions"] = json!({mission: kept});
    if let Some(Value::Object(tiles)) = rules.get_mut("tiles") {
        tiles.retain(|id, _| kept.to_string().contains(&format!("\"{id}\"")));
    }
    if let Some(usual) = rules["options"].get_mut("usual_forces") {
        *usual = mission.into();
    }
    AnyGame::load(&save.to_string()).map_or(all.clone(), |game| game.rules().clone())
}

impl Corpus {
    /// Keeps the first game at each kind of moment, and the first action of each type.
    fn gather(&mut self, setup: Setup, games: u64) {
        let mut moments = BTreeSet::new();
        let mut types = BTreeSet::new();
        for seed in 0..games {
            let mut game = setup.clone().dice(Dice::Supplied).start_any().unwrap();
            let mut agents = ["scripted", "random"].map(|name| Agent::new(name, seed).unwrap());
            let mut last = Value::Null;
            for step in 0..1500u64 {
                let Some(to_act) = game.to_act() else { break };
                let noise = (step + (seed << 32)).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
                let action = match game.pending_roll() {
                    Some(roll) => {
                        json!({"type": "roll", "face": noise % u64::from(roll.sides) + 1})
                    }
                    None => agents[usize::from(noise % 9 == 0)].choose_any(&game).unwrap(),
                };
                let purpose = game.pending_roll().map(|roll| roll.purpose);
                if moments.insert(format!("{last} {to_act} {purpose:?} {}", action["type"])) {
                    self.games.push(game.sample("referee", seed).unwrap());
                    self.saves.push(parse(&self.games[self.games.len() - 1]));
                }
                if step == 90 {
                    self.saves.push(parse(&game));
                }
                game.apply(&action).unwrap();
                last = action["type"].clone();
                if types.insert(last.to_string()) {
                    self.actions.push(action);
                }
            }
        }
    }
}

fn parse(game: &AnyGame) -> Value {
    serde_json::from_str(&game.save()).unwrap()
}
