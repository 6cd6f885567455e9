//! The one way from JSON data to a type.
//!
//! serde compiles a type's reading code again for each deserializer, and for each kind of value that
//! the deserializer might hand it. So there is only this one, and it hands a type only the kind that
//! the type asks for. That keeps reading quick to compile.

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeSeed, Error as _, Expected, Unexpected, Visitor};
use serde::forward_to_deserialize_any;
use serde_json::{Number, Value};

use super::mismatch::Mismatch;

type Read<T> = Result<T, Mismatch>;

/// The whole number that a float is, if it is exactly one. Many hosts send 3 as 3.0.
pub(crate) fn whole(float: f64) -> Option<i64> {
    const EXACT: f64 = (1u64 << 53) as f64;
    (float.fract() == 0.0 && float.abs() <= EXACT).then_some(float as i64)
}

#[derive(Clone, Copy)]
pub(super) struct Reader<'a>(pub &'a Value);

enum Numeral {
    Signed(i64),
    Unsigned(u64),
    Float(f64),
}

impl Numeral {
    #[inline(never)]
    fn of(number: &Number) -> Self {
        let float = number.as_f64().unwrap_or(f64::NAN);
        match (number.as_i64().or_else(|| whole(float)), number.as_u64()) {
            (Some(signed), _) => Self::Signed(signed),
            (None, Some(unsigned)) => Self::Unsigned(unsigned),
            (None, None) => Self::Float(float),
        }
    }
}

impl<'a> Reader<'a> {
    #[inline(never)]
    fn is_not(self, expected: &dyn Expected) -> Mismatch {
        let found = match self.0 {
            Value::Null => Unexpected::Unit,
            Value::Bool(switch) => Unexpected::Bool(*switch),
            Value::Number(number) => match Numeral::of(number) {
                Numeral::Signed(number) => Unexpected::Signed(number),
                Numeral::Unsigned(number) => Unexpected::Unsigned(number),
                Numeral::Float(number) => Unexpected::Float(number),
            },
            Value::String(text) => Unexpected::Str(text),
            Value::Array(_) => Unexpected::Seq,
            Value::Object(_) => Unexpected::Map,
        };
        Mismatch::invalid_type(found, expected)
    }

    #[inline(never)]
    fn items(self, expected: &dyn Expected) -> Read<Items<'a>> {
        let items = self.0.as_array().ok_or_else(|| self.is_not(expected))?;
        Ok(Items { items, read: 0 })
    }

    /// An object's fields. A type with `names` may also be given as a list of their values.
    #[inline(never)]
    fn fields(self, names: &'static [&'static str], expected: &dyn Expected) -> Read<Fields<'a>> {
        let mut left: Vec<_> = match self.0 {
            Value::Object(fields) => fields.iter().map(|(name, value)| (&**name, value)).collect(),
            Value::Array(values) if !names.is_empty() && values.len() <= names.len() => {
                names.iter().copied().zip(values).collect()
            }
            _ => return Err(self.is_not(expected)),
        };
        left.reverse();
        Ok(Fields { left })
    }

    /// A bare name, or an object whose one key is the name.
    #[inline(never)]
    fn variant(self) -> Read<Variant<'a>> {
        let only_field = self.0.as_object().filter(|fields| fields.len() == 1);
        match (self.0.as_str(), only_field.and_then(|fields| fields.iter().next())) {
            (Some(name), _) => Ok(Variant { name, content: &Value::Null }),
            (_, Some((name, content))) => Ok(Variant { name, content }),
            (None, None) => Err(self.is_not(&"a name")),
        }
    }
}

macro_rules! forward_to {
    ($target:ident: $($method:ident)+) => {$(
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
            self.$target(visitor)
        }
    )+};
}

impl<'a> de::Deserializer<'a> for Reader<'a> {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(_) => self.deserialize_bool(visitor),
            Value::Number(_) => self.deserialize_f64(visitor),
            Value::String(_) => self.deserialize_str(visitor),
            Value::Array(_) => self.deserialize_seq(visitor),
            Value::Object(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        let Value::Bool(switch) = self.0 else { return Err(self.is_not(&visitor)) };
        visitor.visit_bool(*switch)
    }

    fn deserialize_f64<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        let Value::Number(number) = self.0 else { return Err(self.is_not(&visitor)) };
        match Numeral::of(number) {
            Numeral::Signed(number) => visitor.visit_i64(number),
            Numeral::Unsigned(number) => visitor.visit_u64(number),
            Numeral::Float(number) => visitor.visit_f64(number),
        }
    }

    fn deserialize_str<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        let Value::String(text) = self.0 else { return Err(self.is_not(&visitor)) };
        visitor.visit_borrowed_str(text)
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        let mut items = self.items(&visitor)?;
        let value = visitor.visit_seq(&mut items)?;
        items.finish()?;
        Ok(value)
    }

    fn deserialize_tuple<V: Visitor<'a>>(self, _: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        self.deserialize_struct("", &[], visitor)
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        let fields = self.fields(names, &visitor)?;
        visitor.visit_map(fields)
    }

    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Read<V::Value> {
        visitor.visit_enum(self.variant()?)
    }

    forward_to!(deserialize_f64: deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);
    forward_to!(deserialize_f64: deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64);
    forward_to!(deserialize_str: deserialize_string deserialize_identifier);
    forward_to_deserialize_any!(<W: Visitor<'a>> f32 char bytes byte_buf unit unit_struct tuple_struct ignored_any);
}

struct Items<'a> {
    items: &'a [Value],
    read: usize,
}

impl Items<'_> {
    /// Refuses what a list of a fixed length has left over.
    #[inline(never)]
    fn finish(&self) -> Read<()> {
        if self.read == self.items.len() {
            return Ok(());
        }
        Err(Mismatch::invalid_length(self.items.len(), &self.read.to_string().as_str()))
    }
}

impl<'a> de::SeqAccess<'a> for Items<'a> {
    type Error = Mismatch;

    #[inline(never)]
    fn next_element_seed<T: DeserializeSeed<'a>>(&mut self, seed: T) -> Read<Option<T::Value>> {
        let Some(item) = self.items.get(self.read) else { return Ok(None) };
        self.read += 1;
        match seed.deserialize(Reader(item)) {
            Ok(value) => Ok(Some(value)),
            Err(mismatch) => Err(mismatch.at_index(self.read - 1)),
        }
    }
}

struct Fields<'a> {
    /// The next one last.
    left: Vec<(&'a str, &'a Value)>,
}

impl<'a> de::MapAccess<'a> for Fields<'a> {
    type Error = Mismatch;

    #[inline(never)]
    fn next_key_seed<K: DeserializeSeed<'a>>(&mut self, seed: K) -> Read<Option<K::Value>> {
        let Some(&(name, _)) = self.left.last() else { return Ok(None) };
        match seed.deserialize(StrDeserializer::<Mismatch>::new(name)) {
            Ok(key) => Ok(Some(key)),
            Err(mismatch) => Err(mismatch.in_key(name)),
        }
    }

    #[inline(never)]
    fn next_value_seed<V: DeserializeSeed<'a>>(&mut self, seed: V) -> Read<V::Value> {
        let (name, value) = self.left.pop().expect("a key is read before its value");
        within(name, seed.deserialize(Reader(value)))
    }
}

struct Variant<'a> {
    name: &'a str,
    content: &'a Value,
}

impl<'a> de::EnumAccess<'a> for Variant<'a> {
    type Error = Mismatch;
    type Variant = Self;

    fn variant_seed<V: DeserializeSeed<'a>>(self, seed: V) -> Read<(V::Value, Self)> {
        Ok((seed.deserialize(StrDeserializer::new(self.name))?, self))
    }
}

impl<'a> de::VariantAccess<'a> for Variant<'a> {
    type Error = Mismatch;

    fn unit_variant(self) -> Read<()> {
        if self.content.is_null() {
            Ok(())
        } else {
            Err(Mismatch::invalid_type(Unexpected::Map, &"a name"))
        }
    }

    fn newtype_variant_seed<T: DeserializeSeed<'a>>(self, seed: T) -> Read<T::Value> {
        within(self.name, seed.deserialize(Reader(self.content)))
    }

    fn tuple_variant<V: Visitor<'a>>(self, _: usize, visitor: V) -> Read<V::Value> {
        within(self.name, de::Deserializer::deserialize_seq(Reader(self.content), visitor))
    }

    fn struct_variant<V: Visitor<'a>>(
        self,
        names: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        let reader = Reader(self.content);
        within(self.name, de::Deserializer::deserialize_struct(reader, "", names, visitor))
    }
}

/// Adds `name` to the path of a mismatch.
fn within<T>(name: &str, read: Read<T>) -> Read<T> {
    match read {
        Err(mismatch) => Err(mismatch.under(name)),
        value => value,
    }
}
