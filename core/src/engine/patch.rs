//! What has changed between two views, as a JSON Patch.

use serde::Serialize;
use serde_json::Value;

use super::json;

/// One operation of a JSON Patch (RFC 6902).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Replacement {
    /// Always `replace`.
    pub op: &'static str,
    /// The place in the view, such as `/figures/3/at`.
    pub path: String,
    /// What is there now.
    pub value: Value,
}

/// The operations that lead from one view to the next.
#[derive(Default)]
pub struct Patch(pub(crate) Vec<Replacement>);

impl Patch {
    /// Only a part that has changed is turned into JSON.
    pub(crate) fn part<T: PartialEq + Serialize>(&mut self, name: &str, before: &T, after: &T) {
        if before != after {
            self.compare(format!("/{name}"), &json::write(before), json::write(after));
        }
    }

    /// The same for a long list, of which few items change at a time.
    pub(crate) fn list<T: PartialEq + Serialize>(&mut self, name: &str, before: &[T], after: &[T]) {
        if before.len() != after.len() {
            return self.replace(format!("/{name}"), after.iter().map(json::write).collect());
        }
        for (i, (old, new)) in before.iter().zip(after).enumerate().filter(|(_, (a, b))| a != b) {
            self.part(&format!("{name}/{i}"), old, new);
        }
    }

    fn compare(&mut self, path: String, before: &Value, after: Value) {
        // A client can then split a path at its slashes, and take digits for an index.
        let is_plain = |key: &String| key.bytes().all(|it| it.is_ascii_lowercase() || it == b'_');
        match (before, after) {
            (before, after) if *before == after => {}
            (Value::Object(old), Value::Object(new))
                if old.keys().eq(new.keys()) && new.keys().all(is_plain) =>
            {
                for (old, (key, new)) in old.values().zip(new).filter(|(a, (_, b))| *a != b) {
                    self.compare(format!("{path}/{key}"), old, new);
                }
            }
            // A cell or a point is replaced whole.
            (Value::Array(old), Value::Array(new))
                if old.len() == new.len() && !new.iter().any(Value::is_number) =>
            {
                for (i, (old, new)) in old.iter().zip(new).enumerate() {
                    self.compare(format!("{path}/{i}"), old, new);
                }
            }
            (_, after) => self.replace(path, after),
        }
    }

    fn replace(&mut self, path: String, value: Value) {
        self.0.push(Replacement { op: "replace", path, value });
    }
}

/// The patch between two views. It does not compile unless every field is named.
macro_rules! patch_of {
    ($before:expr, $after:expr; parts: $($part:ident),+; lists: $($list:ident),+) => {{
        let Self { $($part,)+ $($list),+ } = $before;
        let mut patch = $crate::engine::patch::Patch::default();
        $(patch.part(stringify!($part), $part, &$after.$part);)+
        $(patch.list(stringify!($list), $list, &$after.$list);)+
        patch
    }};
}
pub(crate) use patch_of;
