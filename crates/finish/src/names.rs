//! Names the page's scripts and wasm after their content, so that a cache never mixes two builds.

use std::{fs, path::Path};

use crate::{PAGE, Result, fill, list_files, short_hash};

const MODULES: &str = "page/";
pub const STARTER: &str = "starter";

pub fn add_hashes(site: &Path) -> Result<()> {
    let app = app_name(site)?;
    // Trunk's own hash is from before wasm-opt, so it can give other bytes the same name.
    let is_code =
        |name: &String| [&app, STARTER, MODULES].iter().any(|start| name.starts_with(start));
    let code = list_files(site)?.into_iter().filter(is_code).map(|name| fs::read(site.join(name)));
    let hash = short_hash(&code.collect::<std::io::Result<Vec<_>>>()?.concat());
    let (new_app, new_modules) = (format!("app-{hash}"), format!("page-{hash}/"));

    fs::rename(site.join(MODULES), site.join(&new_modules))?;
    for (old, new) in [(&*app, &new_app), (STARTER, &format!("{STARTER}-{hash}"))] {
        for ending in [".js", "_bg.wasm"] {
            let (old, new) = (format!("{old}{ending}"), format!("{new}{ending}"));
            fs::rename(site.join(&old), site.join(&new))?;
            fill(&site.join(PAGE), &old, &new)?;
        }
    }
    for file in [PAGE, &format!("{new_app}.js")] {
        let text = fs::read_to_string(site.join(file))?;
        fs::write(site.join(file), rename_modules(&text, &new_modules))?;
    }
    Ok(())
}

/// What the page's script and wasm begin with.
pub fn app_name(site: &Path) -> Result<String> {
    let files = list_files(site)?;
    let mut names = files.iter().filter_map(|name| name.strip_suffix("_bg.wasm"));
    Ok(names.find(|name| name.starts_with("app")).ok_or("the page's wasm is missing")?.into())
}

/// The wasm names its imports by the same paths, and those must stay as they are.
fn rename_modules(text: &str, folder: &str) -> String {
    let uses = ["src=", "href=", "from \"./", "from './"];
    uses.iter().fold(text.into(), |text, before| {
        text.replace(&format!("{before}{MODULES}"), &format!("{before}{folder}"))
    })
}
