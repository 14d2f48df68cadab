//! Makes the page's wasm and its script smaller, and names them after their content.

use std::{collections::HashMap, fs, path::Path};

use crate::{PAGE, Result, fill, offline::list, short_hash, wasm};

pub fn shrink(site: &Path) -> Result<()> {
    let names = list(site, "")?;
    let old = names
        .iter()
        .find_map(|name| name.strip_suffix("_bg.wasm").filter(|_| name.starts_with("app-")));
    let old = old.ok_or("the page's wasm is missing")?;
    let paths = |name: &str| ["_bg.wasm", ".js"].map(|ending| site.join(format!("{name}{ending}")));

    let [wasm, script] = paths(old);
    let (wasm, renamed) = wasm::rewrite(&fs::read(wasm)?)?;
    let script = rewrite(&fs::read_to_string(script)?, &renamed);

    // Trunk's own hash is from before wasm-opt, so it can give other bytes the same name.
    let new = format!("app-{}", short_hash(&[&wasm, script.as_bytes()].concat()));
    paths(old).iter().try_for_each(fs::remove_file)?;
    for (path, content) in paths(&new).iter().zip([wasm, script.into()]) {
        fs::write(path, content)?;
    }
    fill(&site.join(PAGE), old, &new)?;
    // Each script would need a hash of its own in the policy.
    fill(&site.join(PAGE), "</script><script>", "\n;")?;
    fill(&site.join(PAGE), "</style><style>", "")
}

/// Gives the imports their new names, and drops indentation and comments, since Trunk cannot minify this script.
fn rewrite(script: &str, renamed: &HashMap<String, String>) -> String {
    let is_code = |line: &&str| !["//", "/*", "* ", "*/"].iter().any(|mark| line.starts_with(mark));
    let line = |line: &str| match line.split_once(':') {
        Some((name, rest)) if let Some(number) = renamed.get(name) => format!("{number}:{rest}\n"),
        _ => format!("{line}\n"),
    };
    script.lines().map(str::trim).filter(is_code).map(line).collect()
}
