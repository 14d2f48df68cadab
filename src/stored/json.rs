//! JSON, field by field. `serde_json` and its derived code would add 13 KB to the download.

use std::{
    borrow::Cow,
    fmt::{Display, Write},
    str::FromStr,
};

use hifijson::{SliceLexer, token::Lex, value::parse_bounded};

use crate::state::Fault;

pub type Value<'a> = hifijson::value::Value<&'a str, Cow<'a, str>>;
pub type Read<T> = Result<T, Fault>;

/// Far deeper than any format of ours.
const DEEPEST: usize = 16;

/// The error is the place in `text` at which it stops being JSON.
pub fn parse(text: &str) -> Result<Value<'_>, usize> {
    let mut lexer = SliceLexer::new(text.as_bytes());
    let value = lexer.exactly_one(Lex::ws_peek, |next, lexer| parse_bounded(DEEPEST, next, lexer));
    value.map_err(|_| text.len() - lexer.as_slice().len())
}

/// A value to read. Whatever is missing, or of another kind than is asked for, is damage.
#[derive(Clone, Copy)]
pub struct Json<'a>(Read<&'a Value<'a>>);

impl<'a> Json<'a> {
    pub fn of(value: &'a Value<'a>) -> Self {
        Self(Ok(value))
    }

    /// A field that is missing reads as `null`. One that is there twice is damage.
    pub fn get(self, name: &str) -> Self {
        let Ok(Value::Object(fields)) = self.0 else { return Self(Err(Fault::Damaged)) };
        let mut found = fields.iter().filter(|(key, _)| key == name).map(|(_, value)| value);
        Self(match (found.next(), found.next()) {
            (value, None) => Ok(value.unwrap_or(&Value::Null)),
            _ => Err(Fault::Damaged),
        })
    }

    pub fn unless_null(self) -> Option<Self> {
        (!matches!(self.0, Ok(Value::Null))).then_some(self)
    }

    pub fn list(self) -> Read<Vec<Self>> {
        let Value::Array(items) = self.0? else { return Err(Fault::Damaged) };
        Ok(items.iter().map(Self::of).collect())
    }

    pub fn flag(self) -> Read<bool> {
        let &Value::Bool(flag) = self.0? else { return Err(Fault::Damaged) };
        Ok(flag)
    }

    pub fn text(self) -> Read<&'a str> {
        let Value::String(text) = self.0? else { return Err(Fault::Damaged) };
        Ok(text)
    }

    pub fn parsed<T: FromStr>(self) -> Read<T> {
        self.text()?.parse().map_err(|_| Fault::Damaged)
    }

    pub fn number<T: TryFrom<u64>>(self) -> Read<T> {
        let Value::Number((digits, _)) = self.0? else { return Err(Fault::Damaged) };
        digits.parse().ok().and_then(|number: u64| number.try_into().ok()).ok_or(Fault::Damaged)
    }

    /// Milliseconds since 1970.
    pub fn date(self) -> Read<u64> {
        super::check_date(self.number()?)
    }

    /// The one of `all` that has this text as its name.
    pub fn one_of<T: Copy>(self, all: &[T], name: fn(T) -> &'static str) -> Read<T> {
        let text = self.text()?;
        all.iter().copied().find(|&value| name(value) == text).ok_or(Fault::Damaged)
    }
}

/// An object that is being written.
pub struct Object(String);

impl Object {
    pub fn of_version(version: u32) -> Self {
        Self(format!("{{\"version\":{version}"))
    }

    /// A number, a flag, or something that is JSON already.
    pub fn plain(&mut self, name: &str, value: &dyn Display) -> &mut Self {
        let _ = write!(self.0, ",\"{name}\":{value}");
        self
    }

    pub fn text(&mut self, name: &str, value: &dyn Display) -> &mut Self {
        self.plain(name, &quoted(&value.to_string()))
    }

    pub fn end(self) -> String {
        self.0 + "}"
    }
}

/// `items` must be JSON already.
pub fn list(items: &mut dyn Iterator<Item = String>) -> String {
    let mut list = String::from("[");
    for item in items {
        list.push_str(if list.len() > 1 { "," } else { "" });
        list.push_str(&item);
    }
    list + "]"
}

pub fn quoted(text: &str) -> String {
    let mut quoted = String::with_capacity(text.len() + 2);
    quoted.push('"');
    for symbol in text.chars() {
        match symbol {
            '"' | '\\' => quoted.extend(['\\', symbol]),
            ..' ' => _ = write!(quoted, "\\u{:04x}", u64::from(symbol)),
            _ => quoted.push(symbol),
        }
    }
    quoted + "\""
}
