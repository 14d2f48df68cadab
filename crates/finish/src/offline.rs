//! Names the build after its content, and gives the service worker that name and every file's hash.

use std::{fs, io, path::Path};

use crate::{PAGE, Result, fill, short_hash, source_hash};

const WORKER: &str = "sw.js";
const BUILD_MARK: &str = "__BUILD__";
const FILES_MARK: &str = "{ __FILES__: '' }";
/// Only the browser's install dialog shows these.
const NOT_KEPT: &str = "screenshots/";

pub fn stamp(site: &Path) -> Result<()> {
    let mut names = list(site, "")?;
    names.sort();
    let (mut whole, mut files) = (String::new(), Vec::new());
    for name in names {
        let entry = format!("{name:?}: {:?}", source_hash(&fs::read(site.join(&name))?));
        whole += &entry;
        if name != PAGE && name != WORKER && !name.starts_with(NOT_KEPT) {
            files.push(entry);
        }
    }
    let build = &short_hash(whole.as_bytes());

    fill(&site.join(PAGE), BUILD_MARK, build)?;
    fill(&site.join(WORKER), BUILD_MARK, build)?;
    fill(&site.join(WORKER), FILES_MARK, &format!("{{\n  {}\n}}", files.join(",\n  ")))
}

/// Every file below `folder`, as a relative URL.
pub fn list(folder: &Path, prefix: &str) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            names.extend(list(&entry.path(), &format!("{name}/"))?);
        } else {
            names.push(name);
        }
    }
    Ok(names)
}
