//! Boards and positions as JSON: an object on each line, or a list of them, or one.

use anyhow::Result;
use minesweeper_engine::{Shape, ShapeError};
use serde_json::{Value, value::RawValue};

use crate::output::Output;

/// The objects in `text`, each with its line number, if the text has a "rows" key. Nested lists
/// and Minegauler's boards are JSON too, but the engine reads those.
pub fn with_rows(text: &str) -> Vec<(usize, &str)> {
    if text.contains("\"rows\"") { objects(text) } else { Vec::new() }
}

/// The shape that `--shape` gives, or else the one that an object's "shape" `field` names. A field
/// that is not a string is ignored, since NumPy's users put an array's size there.
pub fn shape(flag: Option<Shape>, field: Option<&Value>) -> Result<Option<Shape>, ShapeError> {
    flag.map(Ok).or_else(|| field?.as_str().map(str::parse)).transpose()
}

/// Answers each object of the file `name`, and goes on past a bad one.
pub fn each(
    objects: Vec<(usize, &str)>,
    name: &str,
    output: &mut Output,
    mut answer: impl FnMut(&str, &mut Output) -> Result<()>,
) -> Result<()> {
    let progress = output.progress(objects.len() as u64);
    for (line, object) in objects {
        match answer(object, output) {
            Err(error) if error.is::<std::io::Error>() => return Err(error),
            Err(error) => output.complain(&error.context(format!("{name}, line {line}"))),
            Ok(()) => {}
        }
        progress.inc(1);
    }
    Ok(())
}

/// A title or a code fence is passed over.
fn objects<'a>(text: &'a str) -> Vec<(usize, &'a str)> {
    let lines = text.lines().flat_map(|line| line.split('\r')).map(str::trim);
    let lines = (1..).zip(lines).filter(|(_, line)| !line.is_empty() && !line.starts_with("```"));
    let lines: Vec<_> = lines
        .skip_while(|(_, line)| !line.starts_with('{') && !line.contains("\"rows\""))
        .collect();
    if let Ok(list) = serde_json::from_str::<Vec<&RawValue>>(text) {
        let (mut line, mut read) = (1, 0);
        let numbered = |object: &'a str| {
            let start = object.as_ptr().addr() - text.as_ptr().addr();
            line += text[std::mem::replace(&mut read, start)..start].matches('\n').count();
            (line, object)
        };
        return list.into_iter().map(RawValue::get).map(numbered).collect();
    }
    // One object may be spread over many lines.
    let whole = text.find('{').zip(text.rfind('}')).and_then(|(start, end)| text.get(start..=end));
    match (lines.first(), whole) {
        (Some(&(line, first)), Some(whole))
            if !first.ends_with('}') && serde_json::from_str::<Value>(whole).is_ok() =>
        {
            vec![(line, whole)]
        }
        _ => lines,
    }
}
