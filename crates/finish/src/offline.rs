//! Names the build after its content, and gives the service worker that name and every file's hash.

use std::{fs, path::Path};

use crate::{PAGE, Result, fill, list_files, names::STARTER, short_hash, source_hash};

const WORKER: &str = "sw.js";
const BUILD_MARK: &str = "__BUILD__";
const FILES_MARK: &str = "{ __FILES__: '' }";
/// Only the install dialog and a link's preview show screenshots, and only a first visit has a starter.
const NOT_KEPT: [&str; 2] = ["screenshots/", STARTER];

pub fn stamp(site: &Path) -> Result<()> {
    let (mut whole, mut files) = (String::new(), Vec::new());
    for name in list_files(site)? {
        let entry = format!("{name:?}: {:?}", source_hash(&fs::read(site.join(&name))?));
        whole += &entry;
        if name != PAGE && name != WORKER && !NOT_KEPT.iter().any(|start| name.starts_with(start)) {
            files.push(entry);
        }
    }
    let build = &short_hash(whole.as_bytes());

    fill(&site.join(PAGE), BUILD_MARK, build)?;
    fill(&site.join(WORKER), BUILD_MARK, build)?;
    fill(&site.join(WORKER), FILES_MARK, &format!("{{\n  {}\n}}", files.join(",\n  ")))
}
