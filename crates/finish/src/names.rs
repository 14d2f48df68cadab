//! Names the page's scripts and wasm after their content, so that a cache never mixes two builds.

use std::{fs, path::Path};

use crate::{PAGE, Result, fill, list_files, short_hash};

const MODULES: &str = "page/";

pub fn add_hashes(site: &Path) -> Result<()> {
    let files = list_files(site)?;
    let app = files.iter().filter(|name| name.starts_with("app-"));
    let app = app
        .filter_map(|name| name.strip_suffix("_bg.wasm"))
        .next()
        .ok_or("the page's wasm is missing")?;

    // Trunk's own hash is from before wasm-opt, so it can give other bytes the same name.
    let code = files.iter().filter(|name| name.starts_with(app) || name.starts_with(MODULES));
    let code = code.map(|name| fs::read(site.join(name))).collect::<std::io::Result<Vec<_>>>()?;
    let hash = short_hash(&code.concat());
    let (new_app, new_modules) = (format!("app-{hash}"), format!("page-{hash}/"));

    fs::rename(site.join(MODULES), site.join(&new_modules))?;
    for ending in [".js", "_bg.wasm"] {
        fs::rename(site.join(format!("{app}{ending}")), site.join(format!("{new_app}{ending}")))?;
    }
    fill(&site.join(PAGE), app, &new_app)?;
    for file in [PAGE, &format!("{new_app}.js")] {
        let text = fs::read_to_string(site.join(file))?;
        fs::write(site.join(file), rename_modules(&text, &new_modules))?;
    }
    Ok(())
}

/// The wasm names its imports by the same paths, and those must stay as they are.
fn rename_modules(text: &str, folder: &str) -> String {
    let uses = ["src=", "href=", "from \"./", "from './"];
    uses.iter().fold(text.into(), |text, before| {
        text.replace(&format!("{before}{MODULES}"), &format!("{before}{folder}"))
    })
}
