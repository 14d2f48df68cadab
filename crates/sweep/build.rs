//! Lists the languages in `locales/` for `src/words.rs`, so that a new one needs no Rust.

use std::{env, error::Error, fs, path::Path};

const LOCALES: &str = "../../locales";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LOCALES}");
    let mut languages = Vec::new();
    for entry in fs::read_dir(LOCALES)? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            let tag = entry.file_name().to_string_lossy().to_lowercase();
            let messages = fs::read_to_string(entry.path().join("coach.ftl"))?;
            languages.push(format!("Language {{ tag: {tag:?}, messages: {messages:?} }}"));
        }
    }
    languages.sort();
    let list = format!("[{}]", languages.join(", "));
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), list)?)
}
