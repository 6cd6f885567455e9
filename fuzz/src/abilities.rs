//! The target for abilities: it writes some, hands them out, and plays them.

use bloodberets_core::{Dice, ErrorKind, Rules, Setup};
use serde_json::{Map, Value, json};

use super::corpus::CORPUS;
use super::mutate::{Tape, scratch};
use super::play::{play, play_under, refused, reloads};

const IDS: [&str; 5] = ["a", "b", "c", "d", "e"];
const HOOKS: &str =
    "use use use turn_start turn_end activation move attack attacked hit wounded kill death";

/// The words of one game, each list parted by spaces.
pub struct Words {
    pub system: &'static str,
    mission: &'static str,
    statistics: &'static str,
    modified: &'static str,
    hooks: &'static str,
    ready: &'static str,
    profiles: &'static str,
    weapons: &'static str,
    spell: &'static str,
}

pub const GAMES: [Words; 2] = [
    Words {
        system: "blood_berets",
        mission: "lightning",
        statistics: "melee shooting authority actions move armour dark_symmetry",
        modified: "damage multiplier shots",
        hooks: "hit death",
        ready: "undying volatile grenade smoke first_strike knockback camouflage medic tough dive",
        profiles: "trooper legionnaire nepharite sergeant",
        weapons: "invader kratach flamer",
        spell: "powers.terror",
    },
    Words {
        system: "alkemy",
        mission: "kourat_qadam",
        statistics: "mind reflexes combat shooting defence action_points walk charge run walk_cost reach die",
        modified: "damage dice column shots",
        hooks: "after_hit engage cards parry",
        ready: "undying reach fear follow_up feint flawless_guard knockback toxic_blood entangle smoke",
        profiles: "drover slinger caravan_master windcaller",
        weapons: "sling",
        spell: "formulas.gust",
    },
];

/// Writes text that is nearly always right for its place, so that it gets as far as play.
struct Author<'a, 'b> {
    tape: &'a mut Tape<'b>,
    words: &'static Words,
    /// The figures that the ability in hand can name.
    figures: &'static str,
    hook: &'static str,
}

impl Author<'_, '_> {
    fn word(&mut self, list: &'static str) -> &'static str {
        self.tape.pick::<&str>(&list.split(' ').collect::<Vec<_>>())
    }

    fn word_of_two(&mut self, one: &'static str, other: &'static str) -> &'static str {
        let list = if self.tape.below(3) > 0 { one } else { other };
        self.word(list)
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.tape.below(odds) == odds - 1
    }

    fn figure(&mut self) -> &'static str {
        // A name that its place may lack must be refused, or else be safe to play.
        let list = if self.one_in(128) { "attacker target other giver" } else { self.figures };
        self.word(list)
    }

    fn ability(&mut self) -> &'static str {
        self.word_of_two("a b c d e", self.words.ready)
    }

    fn number(&mut self, depth: usize) -> String {
        let inner = |author: &mut Self| author.number(depth + 1);
        match self.tape.below(if depth < 2 { 11 } else { 7 }) {
            0..=2 => self.word("1 1 2 3 0 6 12 20").to_owned(),
            3 => self.word("-1 -2 n turn 99 -999 2147483647").to_owned(),
            4 => format!("{}.{}", self.figure(), self.word(self.words.statistics)),
            5 => format!("{}.{}", self.figure(), self.word("wounds max_wounds opponents")),
            6 => format!("distance(self, {})", self.figure()),
            7 => format!("({} {} {})", inner(self), self.word("+ - * / +"), inner(self)),
            8 => format!("{}({}, {})", self.word("min max"), inner(self), inner(self)),
            9 => format!("count({})", self.group(depth + 1)),
            _ => format!("({} if {} else {})", inner(self), self.truth(depth + 1), inner(self)),
        }
    }

    fn truth(&mut self, depth: usize) -> String {
        match self.tape.below(if depth < 2 { 6 } else { 4 }) {
            0 => format!(
                "{} {} {}",
                self.number(depth + 1),
                self.word("< <= > >= == !="),
                self.number(depth + 1)
            ),
            1 => format!("{}.{}", self.figure(), self.word("moved engaged active")),
            2 => format!("has({}, {})", self.figure(), self.ability()),
            3 => format!("fighting(self, {})", self.figure()),
            4 => format!("not {}", self.truth(depth + 1)),
            _ => format!(
                "({} {} {})",
                self.truth(depth + 1),
                self.word("and or"),
                self.truth(depth + 1)
            ),
        }
    }

    fn group(&mut self, depth: usize) -> String {
        match self.tape.below(5) {
            0 | 1 => self.figure().to_owned(),
            2 => format!("within({}, {})", self.number(depth + 1), self.figure()),
            _ => format!("{}({})", self.word("friends enemies enemies"), self.number(depth + 1)),
        }
    }

    fn effect(&mut self) -> String {
        let group = self.group(0);
        match self.tape.below(12) {
            0..=4 => {
                format!("{}({group}, {})", self.word("hit wound heal actions push"), self.number(1))
            }
            5..=7 => format!(
                "{}({group}, {})",
                self.word("give give remove"),
                self.word("a b c d e undying smoke")
            ),
            8 => format!("attack({group})"),
            9 => {
                format!("smoke(within({}, {}), {})", self.number(2), self.figure(), self.number(2))
            }
            _ if self.hook == "cards" => {
                format!("play({})", self.word("inactive parry quick brutal"))
            }
            _ if self.hook == "parry" => "reroll()".to_owned(),
            10 if self.words.system == "alkemy" => format!("knock_down({group})"),
            _ => format!("score(self.side, {})", self.number(1)),
        }
    }

    fn effects(&mut self) -> Value {
        (0..=self.tape.below(3)).map(|_| self.effect()).collect()
    }

    fn modifier(&mut self) -> Value {
        let statistic = self.word_of_two(self.words.statistics, self.words.modified);
        let in_attacks =
            "melee shooting armour combat defence die damage multiplier shots dice column"
                .contains(statistic);
        let affects = self.word(if in_attacks {
            "self attacker friends enemies"
        } else {
            "self friends enemies"
        });
        self.figures = if in_attacks { "self attacker target" } else { "self" };
        let mut ability = json!({"modifies": statistic, "affects": affects});
        ability[self.word("add add set at_least at_most")] = self.number(0).into();
        if affects.ends_with('s') {
            ability["within"] = self.number(1).into();
        }
        ability
    }

    fn deed(&mut self) -> Value {
        self.hook = self.word_of_two(HOOKS, self.words.hooks);
        let targets = if self.hook == "use" { self.word("self friend enemy cell") } else { "self" };
        self.figures = match (self.hook, targets) {
            ("engage", _) | (_, "friend" | "enemy") => "self target target",
            ("use" | "turn_start" | "turn_end" | "activation" | "move", _) => "self",
            _ => "self attacker target",
        };
        let mut ability = json!({"on": self.hook, "targets": targets, "do": self.effects()});
        if targets == "cell" {
            let blast = format!("{}(within(1, target), 2)", self.word("hit smoke push wound"));
            ability["do"][0] = blast.into();
            ability["range"] = 4.into();
        }
        if self.one_in(3) {
            ability["test"] = self.number(1).into();
            ability["tester"] = self.figure().into();
            ability["otherwise"] = self.effects();
            if self.words.system == "alkemy" {
                ability["tests"] = self.word("mind reflexes combat").into();
            }
        }
        if self.one_in(3) {
            ability["uses"] = (1 + self.tape.below(3)).into();
            ability["per"] = self.word("game turn").into();
        }
        match self.hook {
            "use" => {
                ability["cost"] =
                    (self.tape.below(3) + usize::from(ability["uses"].is_null())).into()
            }
            _ => ability["optional"] = self.one_in(4).into(),
        }
        ability
    }

    fn entry(&mut self, place: usize) -> Value {
        let mut ability = if self.one_in(3) { self.modifier() } else { self.deed() };
        if self.one_in(3) {
            ability["when"] = self.truth(0).into();
        }
        ability["n"] = self.tape.below(4).into();
        ability["turns"] = self.tape.below(3).into();
        ability["stacks"] = self.one_in(3).into();
        if self.one_in(5) {
            self.figures = "self giver";
            ability["while"] = self.truth(1).into();
        }
        if self.one_in(4) && place + 1 < IDS.len() {
            ability["includes"] = json!([self.tape.pick(&IDS[place + 1..])]);
        }
        if self.one_in(6) {
            ability["ignores"] = json!([self.ability()]);
        }
        ability
    }

    fn changes(&mut self) -> Value {
        let mut changes = Map::new();
        for (place, id) in IDS.into_iter().enumerate() {
            changes.insert(format!("abilities.{id}"), self.entry(place));
        }
        for profile in self.words.profiles.split(' ') {
            let carried: Value = (0..=self.tape.below(3)).map(|_| self.ability()).collect();
            changes.insert(format!("profiles.{profile}.abilities"), carried);
        }
        let weapon = json!({"shots": 1 + self.tape.below(3), "ammo": self.tape.below(4)});
        changes.insert(format!("weapons.{}", self.word(self.words.weapons)), weapon);
        self.figures = "self target";
        self.hook = "use";
        changes.insert(format!("{}.do", self.words.spell), self.effects());
        changes.into()
    }
}

/// A crowd, in which abilities meet at once.
fn brawl(system: &str) -> Value {
    let figure = |id: &str, x: f64, y: f64| json!({"id": id, "at": [x, y]});
    if system == "alkemy" {
        let south = (1..=5).map(|n| figure(&format!("s{n}"), 6.0 + 1.5 * f64::from(n), 13.3));
        let north = (1..=5)
            .map(|n| figure(&format!("n{n}"), 6.0 + 1.5 * f64::from(n), 12.1 - f64::from(n % 3)));
        return json!({"figures": south.chain(north).collect::<Value>(), "boulders": [[5, 12]]});
    }
    let berets = [1, 2, 4, 5].map(|n| figure(&format!("b{n}"), f64::from(n), 3.0));
    let legion = [1, 3, 4, 5, 6].map(|n| figure(&format!("l{n}"), f64::from(n), f64::from(n % 3)));
    let map = ["........", "t.......", "........", "........", ".#D#..r.", "........"];
    json!({"map": map, "figures": berets.into_iter().chain(legion).collect::<Value>(), "turn_limit": 6})
}

/// Changes to the rules: five abilities, and who has them.
pub fn written(words: &'static Words, tape: &mut Tape<'_>) -> Value {
    Author { tape, words, figures: "self", hook: "" }.changes()
}

pub fn abilities(input: &[u8]) -> bool {
    let tape = &mut Tape(input);
    let words = tape.pick(&GAMES);
    let is_whole_mission = tape.below(8) == 7;
    let changes = written(words, tape);
    let Ok(changes) = serde_json::from_str(&scratch(changes.to_string(), tape)) else {
        return false;
    };
    let sound = CORPUS.rules.iter().find(|it| it.missions().any(|id| id == words.mission)).unwrap();
    let rules = match sound.tweak(&changes) {
        Ok(rules) => rules,
        Err(error) => return refused(&error, ErrorKind::Rules),
    };
    if is_whole_mission {
        let reread = Rules::from_toml(&rules.to_toml()).unwrap();
        assert_eq!(reread.data()["abilities"], rules.data()["abilities"]);
        play_under(&rules, Some(words.mission), tape);
        return true;
    }
    let setup = Setup::position(brawl(words.system)).rules(&rules).dice(Dice::Supplied);
    let mut game = match setup.start_any() {
        Ok(game) => game,
        Err(error) => return refused(&error, ErrorKind::Rules),
    };
    // A sample's save has no history to prove it, so loading one puts the state through every check.
    for _ in 0..3 {
        game = play(game, 33 + tape.below(40), tape);
        reloads(&game.sample("referee", 0).unwrap());
    }
    reloads(&game);
    true
}
