//! wasm-bindgen names each of the page's 400 imports with a hash, once in the wasm and once in the
//! script, and hashes do not compress. This numbers them instead.

use std::{collections::HashMap, fs, path::Path};

use wasm_encoder::{
    ImportSection, Module, RawSection,
    reencode::{Reencode, RoundtripReencoder},
};
use wasmparser::{Parser, Payload};

use crate::{PAGE, Result, fill, offline::list, short_hash};

pub fn shrink(site: &Path) -> Result<()> {
    let names = list(site, "")?;
    let old = names.iter().find_map(|name| name.strip_suffix("_bg.wasm").filter(|_| name.starts_with("app-")));
    let old = old.ok_or("the page's wasm is missing")?;
    let paths = |name: &str| ["_bg.wasm", ".js"].map(|ending| site.join(format!("{name}{ending}")));

    let [wasm, script] = paths(old);
    let (wasm, renamed) = number_imports(&fs::read(wasm)?)?;
    let script = rewrite(&fs::read_to_string(script)?, &renamed);

    // Trunk's own hash is from before wasm-opt, so it can give other bytes the same name.
    let new = format!("app-{}", short_hash(&[&wasm, script.as_bytes()].concat()));
    paths(old).iter().try_for_each(fs::remove_file)?;
    for (path, content) in paths(&new).iter().zip([wasm, script.into()]) {
        fs::write(path, content)?;
    }
    fill(&site.join(PAGE), old, &new)
}

/// The wasm, and each import's new name by its old.
fn number_imports(wasm: &[u8]) -> Result<(Vec<u8>, HashMap<String, String>)> {
    let (mut module, mut renamed) = (Module::new(), HashMap::new());
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if let Payload::ImportSection(imports) = payload {
            let mut section = ImportSection::new();
            for import in imports.into_imports() {
                let (import, next) = (import?, format!("${}", renamed.len()));
                let name = renamed.entry(import.name.to_owned()).or_insert(next);
                section.import(import.module, name, RoundtripReencoder.entity_type(import.ty)?);
            }
            module.section(&section);
        } else if let Some((id, range)) = payload.as_section() {
            module.section(&RawSection { id, data: &wasm[range.start as usize..range.end as usize] });
        }
    }
    Ok((module.finish(), renamed))
}

/// Also drops indentation and comments, since Trunk cannot minify this script.
fn rewrite(script: &str, renamed: &HashMap<String, String>) -> String {
    let is_code = |line: &&str| !["//", "/*", "* ", "*/"].iter().any(|mark| line.starts_with(mark));
    let line = |line: &str| match line.split_once(':') {
        Some((name, rest)) if let Some(number) = renamed.get(name) => format!("{number}:{rest}\n"),
        _ => format!("{line}\n"),
    };
    script.lines().map(str::trim).filter(is_code).map(line).collect()
}
