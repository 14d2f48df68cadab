//! Joins each folder of `locales/` into one download, and lists the languages in the page.

use std::{collections::BTreeMap, fs, path::Path};

use serde::Serialize;

use crate::{PAGE, Result, fill, list_files, short_hash, source_hash};

const FALLBACK: &str = "en";
/// Its messages go into the page itself, for when the app cannot run.
const BOOT_FILE: &str = "boot.ftl";
/// These go there too, for the first board.
const RULES: [&str; 2] = ["help-goal =", "help-numbers ="];

#[derive(Serialize)]
struct Language {
    tag: String,
    name: String,
    file: String,
    integrity: String,
    messages: BTreeMap<String, String>,
    #[serde(skip)]
    no_script: String,
}

pub fn write(locales: &Path, site: &Path) -> Result<()> {
    fs::create_dir_all(site.join("locales"))?;
    let mut languages = Vec::new();
    for entry in fs::read_dir(locales)? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            languages.push(write_language(
                &entry.path(),
                entry.file_name().to_string_lossy().into(),
                site,
            )?);
        }
    }
    languages.sort_by_key(|language| (language.tag != FALLBACK, language.tag.clone()));

    let list = serde_json::to_string(&languages)?.replace('<', "\\u003c");
    fill(&site.join(PAGE), "__LANGUAGES__", &list)?;
    let paragraph = |Language { tag, no_script, .. }: &Language| {
        let element = if tag == FALLBACK { "h1" } else { "p" };
        let text = no_script.replace('&', "&amp;").replace('<', "&lt;");
        format!("<{element} lang=\"{tag}\">{text}</{element}>")
    };
    fill(&site.join(PAGE), "__NO_SCRIPT__", &languages.iter().map(paragraph).collect::<String>())
}

fn write_language(folder: &Path, tag: String, site: &Path) -> Result<Language> {
    let mut joined = String::new();
    for name in
        list_files(folder)?.iter().filter(|name| name.ends_with(".ftl") && *name != BOOT_FILE)
    {
        joined += &without_comments(&folder.join(name))?;
    }
    // Hosts compress `.txt`, and would not know `.ftl`.
    let file = format!("locales/{tag}.{}.txt", short_hash(joined.as_bytes()));
    fs::write(site.join(&file), &joined)?;

    let boot = without_comments(&folder.join(BOOT_FILE))?;
    let rules = joined.lines().filter(|line| RULES.iter().any(|id| line.starts_with(id)));
    let pairs = boot.lines().chain(rules).filter_map(|line| line.split_once('='));
    let mut messages: BTreeMap<String, String> =
        pairs.map(|(id, text)| (id.trim().into(), text.trim().into())).collect();
    let mut take = |id| messages.remove(id).ok_or(format!("{tag}/{BOOT_FILE} has no {id}"));
    let (name, no_script) = (take("language-name")?, take("boot-no-script")?);
    Ok(Language { tag, name, file, integrity: source_hash(joined.as_bytes()), messages, no_script })
}

fn without_comments(file: &Path) -> Result<String> {
    let text = fs::read_to_string(file)?;
    let lines = text.trim_start_matches('\u{feff}').lines();
    Ok(lines
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .flat_map(|line| [line, "\n"])
        .collect())
}
