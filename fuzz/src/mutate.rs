//! Changes to JSON that keep it nearly right, so that they get past the parser. The fuzzer's bytes
//! choose them.

use std::collections::BTreeMap;

use serde_json::{Value, json};

/// A fuzzer's input, read as a run of choices. Past its end each is the first.
pub struct Tape<'a>(pub &'a [u8]);

impl<'a> Tape<'a> {
    /// The rest of an input that is a document and not a run of choices.
    pub fn document(&self) -> Option<&'a [u8]> {
        self.0.strip_prefix(b"!")
    }

    pub fn below(&mut self, bound: usize) -> usize {
        let mut byte = || usize::from(self.0.split_off_first().copied().unwrap_or(0));
        let number = if bound > 64 { byte() << 8 | byte() } else { byte() };
        number % bound.max(1)
    }

    pub fn pick<'b, T>(&mut self, items: &'b [T]) -> &'b T {
        &items[self.below(items.len())]
    }
}

/// The values that have been seen under each key. A list's items go under its key and `[]`.
#[derive(Default)]
pub struct Donors(BTreeMap<String, Vec<Value>>);

/// Entries by id all take the same values, so a key is cut at its first digit.
fn family(key: &str) -> &str {
    key.split(|c: char| c.is_ascii_digit()).next().unwrap_or(key)
}

impl Donors {
    pub fn learn(&mut self, document: &Value) {
        self.learn_under("", document);
    }

    fn learn_under(&mut self, key: &str, value: &Value) {
        let known = self.0.entry(key.to_owned()).or_default();
        if known.contains(value) {
            return;
        } else if known.len() < 200 {
            known.push(value.clone());
        }
        match value {
            Value::Array(items) => {
                items.iter().for_each(|item| self.learn_under(&format!("{key}[]"), item));
            }
            Value::Object(fields) => {
                fields.iter().for_each(|(name, field)| self.learn_under(family(name), field));
            }
            _ => {}
        }
    }

    fn draw(&self, key: &str, tape: &mut Tape<'_>) -> Option<Value> {
        self.0.get(key).map(|values| tape.pick(values).clone())
    }

    /// Makes one to four changes.
    pub fn mutate(&self, document: &mut Value, tape: &mut Tape<'_>) {
        for _ in 0..*tape.pick(&[1, 1, 1, 2, 2, 3, 4]) {
            self.change(document, "", 0, tape);
        }
    }

    fn change(&self, value: &mut Value, key: &str, depth: usize, tape: &mut Tape<'_>) {
        let deeper = depth == 0 || tape.below(if depth == 1 { 16 } else { 4 }) > 0;
        match value {
            Value::Array(items) if deeper && !items.is_empty() => {
                let at = tape.below(items.len());
                self.change(&mut items[at], &format!("{key}[]"), depth + 1, tape);
            }
            Value::Object(fields) if deeper && !fields.is_empty() => {
                let at = tape.below(fields.len());
                let (name, field) = fields.iter_mut().nth(at).unwrap();
                self.change(field, family(name), depth + 1, tape);
            }
            _ => match tape.below(16) {
                0 => *value = odd_value(tape),
                1..=6 => *value = self.draw(key, tape).unwrap_or_default(),
                _ => self.nudge(value, key, tape),
            },
        }
    }

    fn nudge(&self, value: &mut Value, key: &str, tape: &mut Tape<'_>) {
        match value {
            Value::Null => *value = self.draw(key, tape).unwrap_or_default(),
            Value::Bool(flag) => *flag = !*flag,
            Value::Number(number) if number.is_f64() => {
                *value =
                    json!(number.as_f64().unwrap_or(0.0) + (tape.below(41) as f64 - 20.0) / 8.0);
            }
            Value::Number(number) => {
                let old = number.as_i64().unwrap_or(0);
                let [less, more] = [old.saturating_sub(1), old.saturating_add(1)];
                let any = tape.below(40) as i64;
                *value = json!(tape.pick(&[less, more, any, any, 0, 1, 20, 36, 99, 255, 65535]));
            }
            Value::String(text) => {
                let mut signs: Vec<char> =
                    text.chars().chain(text.is_empty().then_some('x')).collect();
                let at = tape.below(signs.len());
                signs[at] = *tape.pick(&[
                    '.', '#', '#', 'D', 'd', 't', 'J', 'r', '?', '1', '2', '9', 'l', 'b', 'é',
                ]);
                *text = signs.into_iter().collect();
            }
            Value::Array(items) => {
                let at = tape.below(items.len());
                let other = tape.below(items.len());
                let donor = self.draw(&format!("{key}[]"), tape).unwrap_or_default();
                match tape.below(6) {
                    0 if !items.is_empty() => drop(items.remove(at)),
                    1 if !items.is_empty() => items.swap(at, other),
                    2 if !items.is_empty() => items.extend(vec![items[at].clone(); tape.below(24)]),
                    3 => items.insert(at, donor),
                    _ => items.push(donor),
                }
            }
            Value::Object(fields) => {
                let donor = self.draw(key, tape).and_then(|donor| donor.as_object().cloned());
                let donor = donor.unwrap_or_default();
                let at = tape.below(donor.len());
                match donor.into_iter().nth(at) {
                    Some((name, field)) if tape.below(2) == 0 => drop(fields.insert(name, field)),
                    Some((name, _)) => drop(fields.shift_remove(&name)),
                    None => fields.clear(),
                }
            }
        }
    }
}

fn odd_value(tape: &mut Tape<'_>) -> Value {
    let odd = json!([
        null,
        true,
        -1,
        0.5,
        1e300,
        u64::MAX,
        i64::MIN,
        i32::MAX,
        "",
        "\u{0}",
        [],
        {},
        [[]]
    ]);
    odd[tape.below(13)].clone()
}

/// The checksum that a save holds for this data.
pub fn checksum(data: &Value) -> String {
    let fold = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", data.to_string().bytes().fold(0xcbf2_9ce4_8422_2325, fold))
}

/// Now and then, damages a document as text.
pub fn scratch(text: String, tape: &mut Tape<'_>) -> String {
    if tape.below(16) != 15 {
        return text;
    }
    let mut bytes = text.into_bytes();
    let at = tape.below(bytes.len());
    let cut = tape.below(8);
    let added = tape.below(24);
    let added: Vec<u8> =
        (0..added).map(|_| tape.below(64) as u8 * 2 + tape.below(2) as u8).collect();
    bytes.splice(at..bytes.len().min(at + cut), added);
    String::from_utf8_lossy(&bytes).into_owned()
}
