//! Checks the messages in `locales/` against each other, and against the code that uses them.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser,
};
use proc_macro2::{Delimiter, TokenStream, TokenTree};

const SOURCE_LANGUAGE: &str = "en";
/// These name their messages as plain strings, and give them no variables.
const USERS_OF_BOOT_MESSAGES: [&str; 2] =
    ["assets/inline/boot.js", "crates/finish/src/languages.rs"];

type Names = BTreeSet<String>;

#[derive(Default)]
struct Message {
    variables: Names,
    /// The other messages that it includes.
    references: Names,
}

/// A place in the code that asks for a message.
#[derive(Debug, PartialEq)]
struct Use {
    id: String,
    variables: Names,
}

#[test]
fn every_language_has_the_same_messages() {
    let source: Names = messages(SOURCE_LANGUAGE).into_keys().collect();
    for language in languages() {
        let own: Names = messages(&language).into_keys().collect();
        let differences: Vec<_> = own.symmetric_difference(&source).collect();
        assert!(differences.is_empty(), "{language} lacks or adds {differences:?}");
    }
}

#[test]
fn every_message_is_used() {
    let all = messages(SOURCE_LANGUAGE);
    let mut used: Names = uses().into_iter().map(|used| used.id).collect();
    used.extend(all.values().flat_map(|message| message.references.clone()));
    let boot_code =
        USERS_OF_BOOT_MESSAGES.map(|file| read(&root().join(file))).concat().replace('\'', "\"");
    let is_unused = |id: &&String| !used.contains(*id) && !boot_code.contains(&format!("\"{id}\""));
    let unused: Vec<_> = all.keys().filter(is_unused).collect();
    assert!(unused.is_empty(), "nothing uses {unused:?}");
}

/// A translation may leave out a variable that only chooses a plural, but may not invent one.
#[test]
fn every_use_names_a_message_and_gives_it_the_right_variables() {
    let (uses, mut faults) = (uses(), Vec::new());
    for language in languages() {
        let all = messages(&language);
        for Use { id, variables: given } in &uses {
            match variables_of(id, &all) {
                None => faults.push(format!("{language} has no {id}, or lacks a message in it")),
                Some(needed)
                    if !needed.is_subset(given)
                        || language == SOURCE_LANGUAGE && needed != *given =>
                {
                    faults
                        .push(format!("{language}: {id} takes {needed:?}, and is given {given:?}"));
                }
                Some(_) => {}
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_scan_finds_ids_in_branches_and_in_nested_calls() {
    let code =
        r#"t.text(match x { A => "a", B => return t.format("b", [("n", t.text("c").into())]) })"#;
    let mut found = Vec::new();
    scan(code.parse().expect("it is Rust"), &mut found);
    let found: BTreeMap<_, _> =
        found.iter().map(|used| (&*used.id, used.variables.len())).collect();
    assert_eq!(found, BTreeMap::from([("a", 0), ("b", 1), ("c", 0)]));
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn read(file: &Path) -> String {
    fs::read_to_string(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()))
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder)
        .expect("the folder exists")
        .map(|entry| entry.expect("it can be read").path())
}

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let within = |path: PathBuf| if path.is_dir() { files(&path, extension) } else { vec![path] };
    entries(folder)
        .flat_map(within)
        .filter(|path| path.extension().is_some_and(|it| it == extension))
        .collect()
}

fn languages() -> Vec<String> {
    let folders = entries(&root().join("locales")).filter(|path| path.is_dir());
    folders.filter_map(|path| Some(path.file_name()?.to_str()?.into())).collect()
}

fn messages(language: &str) -> BTreeMap<String, Message> {
    let mut messages = BTreeMap::new();
    for file in files(&root().join("locales").join(language), "ftl") {
        let text = read(&file);
        let resource = parser::parse(text.trim_start_matches('\u{feff}'))
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", file.display()));
        for entry in resource.body {
            let Entry::Message(parsed) = entry else { continue };
            let mut message = Message::default();
            message.note_pattern(&parsed.value.expect("a message has a value"));
            let earlier = messages.insert(parsed.id.name.to_owned(), message);
            assert!(earlier.is_none(), "{language} has {} twice", parsed.id.name);
        }
    }
    messages
}

/// The variables of a message, and of those that it includes.
fn variables_of(id: &str, all: &BTreeMap<String, Message>) -> Option<Names> {
    let message = all.get(id)?;
    let mut variables = message.variables.clone();
    for reference in &message.references {
        variables.extend(variables_of(reference, all)?);
    }
    Some(variables)
}

impl Message {
    fn note_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.note(inline)
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.note(selector);
                    variants.iter().for_each(|variant| self.note_pattern(&variant.value));
                }
            }
        }
    }

    fn note(&mut self, expression: &InlineExpression<&str>) {
        match expression {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => {
                _ = self.references.insert(id.name.into())
            }
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
            other => panic!("the app has no Fluent functions or terms, but found {other:?}"),
        }
    }
}

fn uses() -> Vec<Use> {
    let mut found = Vec::new();
    for folder in ["src", "crates/engine/src", "crates/workers/src"] {
        for file in files(&root().join(folder), "rs") {
            scan(read(&file).parse().expect("it is Rust"), &mut found);
        }
    }
    found
}

/// Adds each call of `.text`, `.format` and `Phrase::new` to `found`. Returns the string literals
/// that are outside such calls.
fn scan(code: TokenStream, found: &mut Vec<Use>) -> Vec<String> {
    let (mut literals, mut before) = (Vec::new(), String::new());
    for token in code {
        match &token {
            TokenTree::Group(group) => {
                let is_call =
                    [".text", ".format", "Phrase::new"].iter().any(|name| before.ends_with(name));
                if is_call && group.delimiter() == Delimiter::Parenthesis {
                    scan_call(group.stream(), found);
                } else {
                    literals.extend(scan(group.stream(), found));
                }
                before.clear();
            }
            TokenTree::Literal(_) => literals.extend(string_of(&token)),
            _ => before += &token.to_string(),
        }
    }
    literals
}

/// The first argument holds the ids, and the second is an array of `("name", value)`.
fn scan_call(arguments: TokenStream, found: &mut Vec<Use>) {
    let mut tokens = arguments.into_iter();
    let is_comma =
        |token: &TokenTree| matches!(token, TokenTree::Punct(mark) if mark.as_char() == ',');
    let ids = scan(tokens.by_ref().take_while(|token| !is_comma(token)).collect(), found);
    let rest: TokenStream = tokens.collect();
    let pairs = rest.clone().into_iter().flat_map(inside);
    let variables: Names =
        pairs.filter_map(|pair| string_of(&inside(pair).into_iter().next()?)).collect();
    found.extend(ids.into_iter().map(|id| Use { id, variables: variables.clone() }));
    scan(rest, found);
}

fn inside(token: TokenTree) -> TokenStream {
    if let TokenTree::Group(group) = token { group.stream() } else { TokenStream::new() }
}

fn string_of(token: &TokenTree) -> Option<String> {
    Some(token.to_string().strip_prefix('"')?.strip_suffix('"')?.into())
}
