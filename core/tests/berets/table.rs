//! A game with supplied dice, driven by short commands: `"attack l3 invader; roll 6 20"`.

use std::sync::LazyLock;

use bloodberets_core::{AnyGame, Dice, Rules, Setup};
use serde_json::{Value, json};

static PINNED: LazyLock<Rules> =
    LazyLock::new(|| Rules::from_toml(include_str!("pinned.toml")).unwrap());

/// The rules of `pinned.toml`, with changes.
pub fn rules(changes: Value) -> Rules {
    PINNED.tweak(&changes).unwrap()
}

/// A position on open ground; see [`position`].
pub fn field(figures: &str) -> Table {
    field_under(json!({}), figures)
}

pub fn field_under(changes: Value, figures: &str) -> Table {
    Table::position(&rules(changes), &[".".repeat(24).as_str(); 12], figures)
}

/// Figures read `"b4 0,0 e; b5 1,1 n overwatch; l1 5,0 w wounds=2"`, and the first is active.
pub fn position(map: &[&str], figures: &str) -> Table {
    Table::position(&PINNED, map, figures)
}

/// The mission `drill` with these fields changed, at its first decision. A dotted key is not the
/// mission's, but a change to the rest of the rules.
pub fn drill(changes: Value) -> Table {
    let in_full = |(key, value): (&String, &Value)| match key.contains('.') {
        true => (key.clone(), value.clone()),
        false => (format!("missions.drill.{key}"), value.clone()),
    };
    Table::mission(&rules(changes.as_object().unwrap().iter().map(in_full).collect()), "drill")
}

/// The terrain of eight plain caves and one other tile.
pub fn caves_and(tile: &str) -> Value {
    [tile].into_iter().chain(["cave"; 8]).collect()
}

#[derive(Clone)]
pub struct Table {
    pub game: AnyGame,
    /// What the referee saw during the last `play`.
    news: Vec<Value>,
}

fn word(word: &str) -> Value {
    let number = |digits: &str| digits.parse::<i64>().ok();
    match word.split_once(',') {
        Some((x, y)) => json!([number(x), number(y)]),
        None => number(word).map_or(word.into(), Value::from),
    }
}

/// The action that one command stands for.
pub fn action(command: &str) -> Value {
    let mut words = command.split_whitespace();
    let verb = words.next().unwrap();
    let (kind, fields): (&str, &[&str]) = match verb {
        "activate" | "react" => (verb, &["unit"]),
        "advance" => (verb, &["tile", "zone"]),
        "step" | "move" => (verb, &["to", "facing"]),
        "face" => (verb, &["facing"]),
        "aim" | "heal" => (verb, &["target"]),
        "attack" => (verb, &["target", "weapon"]),
        "breach" => ("attack", &["at", "weapon"]),
        "cast" => ("dark_symmetry", &["power", "target"]),
        "reveal" | "door" | "blast" => (verb, &["at"]),
        "deploy" => (verb, &["unit", "at", "facing"]),
        "place" => ("place_figure", &["unit", "at", "facing"]),
        "marker" => ("place_marker", &["unit", "tile", "zone"]),
        "choose" => ("choose_tile", &["tile"]),
        "conceal" => ("hide_object", &["tile", "object"]),
        "lay" => ("lay_object", &["object", "at"]),
        "pick" => ("pick_mine", &["object"]),
        "use" => (verb, &["ability", "target"]),
        "throw" => ("use", &["ability", "at"]),
        "roll" => (verb, &["face"]),
        _ => (verb, &[]),
    };
    let fields = fields.iter().copied().zip(words.map(word));
    [("type", kind.into())].into_iter().chain(fields).collect()
}

pub fn position_json(map: &[&str], figures: &str) -> Value {
    let figure = |text: &str| {
        let mut words = text.split_whitespace();
        let mut figure: Value =
            ["id", "at", "facing"].into_iter().zip(words.by_ref().map(word)).collect();
        for extra in words {
            match extra.split_once('=') {
                Some((field, value)) => figure[field] = word(value),
                None => figure[extra] = true.into(),
            }
        }
        figure
    };
    let figures: Vec<Value> = figures.split(';').map(figure).collect();
    json!({"map": map, "active": figures[0]["id"], "figures": figures, "turn_limit": 30})
}

impl Table {
    pub fn of(game: AnyGame) -> Self {
        Self { game, news: Vec::new() }
    }

    pub fn position(rules: &Rules, map: &[&str], figures: &str) -> Self {
        Self::start(Setup::position(position_json(map, figures)).rules(rules))
    }

    pub fn mission(rules: &Rules, id: &str) -> Self {
        Self::start(Setup::mission(id).rules(rules))
    }

    fn start(setup: Setup) -> Self {
        Self::of(setup.dice(Dice::Supplied).start_any().unwrap())
    }

    /// Plays commands parted by `;`. `roll` takes any number of faces, `win` and `lose` are the two
    /// dice of a contest as the Berets see it, and `rest` is [`Self::rest`].
    #[track_caller]
    pub fn play(&mut self, commands: &str) -> &mut Self {
        let seen = self.events("referee").len();
        for command in commands.split(';').map(str::trim) {
            match command.split_once(' ').unwrap_or((command, "")) {
                ("win", _) => drop(self.play("roll 20 1")),
                ("lose", _) => drop(self.play("roll 1 20")),
                ("rest", _) => self.rest(),
                ("roll", faces) => {
                    for face in faces.split(' ') {
                        self.apply(&action(&format!("roll {face}")));
                    }
                }
                _ => self.apply(&action(command)),
            }
        }
        self.news = self.events("referee").split_off(seen);
        self
    }

    /// A copy, after these commands.
    #[track_caller]
    pub fn after(&self, commands: &str) -> Self {
        let mut copy = self.clone();
        copy.play(commands);
        copy
    }

    #[track_caller]
    pub fn apply(&mut self, action: &Value) {
        if let Err(error) = self.game.apply(action) {
            panic!("{action}: {error}\n{}", self.game.board("referee").unwrap());
        }
    }

    /// Nobody does anything more this turn.
    fn rest(&mut self) {
        let turn = self.view("referee")["turn"].clone();
        while self.game.outcome().is_none() && self.view("referee")["turn"] == turn {
            let idle = ["end", "pass", "activate"].iter().find_map(|kind| self.legal(kind).pop());
            self.apply(&idle.expect("only activations are left"));
        }
    }

    /// Lays the tiles as drawn, with the one odd piece of [`caves_and`] on `tile`.
    pub fn lay_odd(&mut self, layout: &str, tile: u8) -> &mut Self {
        while let [first, ..] = &self.legal("place_tile")[..] {
            let here = first["tile"] == tile;
            let fits = |piece: &Value| (piece["layout"] == layout) == here;
            self.apply(&self.legal("place_tile").into_iter().find(fits).unwrap());
        }
        self
    }

    /// Lays any tiles that are left, and puts each marker in turn in the first zone of a tile.
    #[track_caller]
    pub fn chart(&mut self, tiles: &[u8]) -> &mut Self {
        self.lay_odd("", 9);
        for &tile in tiles {
            let there = self.legal("place_marker").into_iter().find(|put| put["tile"] == tile);
            self.apply(&there.unwrap());
        }
        self
    }

    /// Hides objects, a word to a tile: `E` an entrance, `m` a mine, `a` an anti-personnel mine.
    #[track_caller]
    pub fn conceal(&mut self, objects: &str) -> &mut Self {
        for (tile, signs) in objects.split(' ').enumerate() {
            for sign in signs.chars() {
                let kind = ["entrance", "mine", "anti_personnel"]["Ema".find(sign).unwrap()];
                self.play(&format!("conceal {tile} {kind}"));
            }
        }
        self
    }

    /// Starts on the tile of the first cell, and deploys b1, b2 and so on: `"11,14 n; 12,14 n"`.
    #[track_caller]
    pub fn deploy(&mut self, places: &str) -> Self {
        let first = word(places.split(' ').next().unwrap());
        let [x, y] = [0, 1].map(|axis| first[axis].as_u64().unwrap());
        self.play(&format!("choose {}", y / 12 * 3 + x / 8));
        for (rank, place) in (1..).zip(places.split(';')) {
            self.play(&format!("deploy b{rank} {place}"));
        }
        self.clone()
    }

    pub fn legal(&self, kind: &str) -> Vec<Value> {
        let legal = list(self.game.legal_actions());
        legal.into_iter().filter(|action| action["type"] == kind).collect()
    }

    /// The values that a field has among the legal actions of a kind, without repeats.
    pub fn offered(&self, kind: &str, field: &str) -> Value {
        let mut values: Vec<_> = self.legal(kind).iter().map(|a| a[field].clone()).collect();
        values.dedup();
        values.into()
    }

    /// The kinds of action that are legal, in alphabetical order.
    pub fn kinds(&self) -> Vec<String> {
        let legal = list(self.game.legal_actions());
        let kinds = legal.iter().map(|action| action["type"].as_str().unwrap().to_owned());
        kinds.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
    }

    /// Whether a command is listed; `apply` must agree.
    #[track_caller]
    pub fn can(&self, command: &str) -> bool {
        let listed = list(self.game.legal_actions()).contains(&action(command));
        assert_eq!(listed, self.game.clone().apply(&action(command)).is_ok(), "{command}");
        listed
    }

    /// The code of the error that a command gets.
    #[track_caller]
    pub fn refusal(&self, command: &str) -> &'static str {
        assert!(!self.can(command), "{command} is legal");
        let mut game = self.game.clone();
        let error = game.apply(&action(command)).unwrap_err();
        assert_eq!(game.save(), self.game.save());
        error.code()
    }

    pub fn to_act(&self) -> &'static str {
        self.game.to_act().unwrap_or("nobody")
    }

    /// The winner and the reason.
    pub fn outcome(&self) -> Option<(&'static str, &'static str)> {
        self.game.outcome().map(|outcome| (outcome.winner.unwrap_or("nobody"), outcome.reason))
    }

    /// The die that is due, as `"b4 attack 6"` or, in a contest, `"berets initiative +13"`.
    pub fn due(&self) -> String {
        let Some(roll) = self.game.pending_roll() else { return "nothing".to_owned() };
        let who = roll.unit.as_deref().unwrap_or(roll.side);
        let purpose = roll.purpose;
        match (roll.need, roll.modifiers.first()) {
            (Some(need), _) => format!("{who} {purpose} {need}"),
            (None, Some(bonus)) => format!("{who} {purpose} +{}", bonus.value),
            (None, None) => format!("{who} {purpose}"),
        }
    }

    pub fn view(&self, viewer: &str) -> Value {
        self.game.view(viewer).unwrap()
    }

    pub fn events(&self, viewer: &str) -> Vec<Value> {
        list(self.game.events(viewer, 0).unwrap())
    }

    /// The last event of this type in the last `play`; null if there was none.
    pub fn told(&self, kind: &str) -> Value {
        self.news.iter().rfind(|event| event["type"] == kind).cloned().unwrap_or_default()
    }

    /// Null unless it is on the board.
    pub fn figure(&self, id: &str) -> Value {
        by_id(&self.view("berets")["figures"], id)
    }

    /// Null unless it is on the chart.
    pub fn marker(&self, id: &str) -> Value {
        by_id(&self.view("legion")["chart"]["markers"], id)
    }

    /// What the Berets know of a tile.
    pub fn tile(&self, tile: usize) -> Value {
        self.view("berets")["tiles"][tile].clone()
    }

    /// The sign of a cell on the Berets' map.
    pub fn ground(&self, x: usize, y: usize) -> char {
        self.view("berets")["map"][y].as_str().unwrap().as_bytes()[x].into()
    }

    pub fn is_dead(&self, id: &str) -> bool {
        list(self.view("berets")["dead"].take()).contains(&id.into())
    }

    /// The actions and the move points that the active figure has left.
    pub fn left(&self) -> (u64, u64) {
        let active = &self.view("berets")["active"];
        (active["actions"].as_u64().unwrap(), active["points"].as_u64().unwrap())
    }

    /// The cover of `to`, or `unseen`.
    pub fn sight(&self, from: &str, to: &str) -> String {
        self.game.sight(from, to).unwrap().as_str().unwrap_or("unseen").to_owned()
    }
}

pub fn list(value: Value) -> Vec<Value> {
    serde_json::from_value(value).unwrap()
}

fn by_id(units: &Value, id: &str) -> Value {
    units.as_array().unwrap().iter().find(|unit| unit["id"] == id).cloned().unwrap_or_default()
}
