//! The browser's `Intl`. Its formats are slow to make, so each is made once for a language.

use std::convert::Infallible;

use fluent_bundle::FluentValue;
use intl_memoizer::{IntlLangMemoizer, Memoizable};
use js_sys::{Array, Function, Intl, JSON, Object};
use unic_langid::LanguageIdentifier;
use wasm_bindgen::JsValue;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum NumberStyle {
    Decimal { places: u8 },
    Percent { places: u8 },
}

/// How Fluent writes a number in a message.
pub fn format_variable(value: &FluentValue, formats: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    Some(match number.value as u16 {
        // Every cell's name has two of these, and no language of ours groups them.
        small @ ..1000 if f64::from(small) == number.value => small.to_string(),
        _ => format_number(formats, number.value, NumberStyle::Decimal { places: 0 }),
    })
}

pub fn format_number(formats: &IntlLangMemoizer, value: f64, style: NumberStyle) -> String {
    let Ok(text) = formats.with_try_get(style, |format: &NumberFormat| call(&format.0, value));
    text
}

/// `options` are those of `Intl.DateTimeFormat`, as JSON.
pub fn format_date(formats: &IntlLangMemoizer, ms: f64, options: &'static str) -> String {
    let Ok(text) = formats.with_try_get(options, |format: &DateFormat| call(&format.0, ms));
    text
}

struct NumberFormat(Function);

impl Memoizable for NumberFormat {
    type Args = NumberStyle;
    type Error = Infallible;

    fn construct(locale: LanguageIdentifier, style: NumberStyle) -> Result<Self, Infallible> {
        let (style, places) = match style {
            NumberStyle::Decimal { places } => ("decimal", places),
            NumberStyle::Percent { places } => ("percent", places),
        };
        let options = format!(
            r#"{{"style":"{style}","minimumFractionDigits":{places},"maximumFractionDigits":{places}}}"#
        );
        Ok(Self(Intl::NumberFormat::new(&locales(&locale), &object(&options)).format()))
    }
}

struct DateFormat(Function);

impl Memoizable for DateFormat {
    type Args = &'static str;
    type Error = Infallible;

    fn construct(locale: LanguageIdentifier, options: &'static str) -> Result<Self, Infallible> {
        Ok(Self(Intl::DateTimeFormat::new(&locales(&locale), &object(options)).format()))
    }
}

fn locales(locale: &LanguageIdentifier) -> Array {
    Array::of1(&locale.to_string().into())
}

fn object(json: &str) -> Object {
    JSON::parse(json).expect("the options are JSON").into()
}

fn call(format: &Function, value: f64) -> String {
    let text = format.call1(&JsValue::NULL, &value.into());
    text.ok().and_then(|text| text.as_string()).unwrap_or_default()
}
