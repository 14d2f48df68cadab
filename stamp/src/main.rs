//! Trunk's `post_build` hook. It names the build after its content, and gives the service worker
//! that name and every file's hash. It is Rust so that plain `trunk` works wherever Cargo does.

use std::{env, error::Error, fs, io, path::Path};

use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const PAGE: &str = "index.html";
const WORKER: &str = "sw.js";
const BUILD_MARK: &str = "__BUILD__";
const FILES_MARK: &str = "{ __FILES__: '' }";

fn main() -> Result<()> {
    let site = env::var_os("TRUNK_STAGING_DIR").ok_or("Trunk runs this; see Trunk.toml")?;
    let site = Path::new(&site);

    let mut names = list(site, "")?;
    names.sort();
    let mut whole = Sha256::new();
    let mut files = Vec::new();
    for name in names {
        let hash = BASE64_STANDARD.encode(Sha256::digest(fs::read(site.join(&name))?));
        let entry = format!("{name:?}: \"sha256-{hash}\"");
        whole.update(&entry);
        if name != PAGE && name != WORKER {
            files.push(entry);
        }
    }
    let build = &format!("{:x}", whole.finalize())[..16];

    fill(&site.join(PAGE), BUILD_MARK, build)?;
    fill(&site.join(WORKER), BUILD_MARK, build)?;
    fill(&site.join(WORKER), FILES_MARK, &format!("{{\n  {}\n}}", files.join(",\n  ")))
}

/// Every file below `folder`, as a relative URL.
fn list(folder: &Path, prefix: &str) -> io::Result<Vec<String>> {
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

fn fill(file: &Path, mark: &str, value: &str) -> Result<()> {
    let text = fs::read_to_string(file)?;
    if !text.contains(mark) {
        return Err(format!("{} has no {mark}", file.display()).into());
    }
    Ok(fs::write(file, text.replace(mark, value))?)
}
