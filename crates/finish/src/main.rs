//! Trunk's `post_build` hook. It is Rust so that plain `trunk` works wherever Cargo does.

mod languages;
mod names;
mod offline;
mod policy;
mod preview;
mod styles;

use std::{env, error::Error, fs, path::Path};

use base64ct::{Base64, Encoding};
use sha2::{Digest, Sha256};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const PAGE: &str = "index.html";

fn main() -> Result<()> {
    let site = env::var_os("TRUNK_STAGING_DIR").ok_or("Trunk runs this; see Trunk.toml")?;
    let site = Path::new(&site);
    languages::write(&Path::new(&env::var("TRUNK_SOURCE_DIR")?).join("locales"), site)?;
    styles::move_out(site)?;
    preview::write(site, &env::var("SITE_URL").unwrap_or_default())?;
    let wasm = fs::metadata(site.join(names::app_name(site)? + "_bg.wasm"))?;
    fill(&site.join(PAGE), "__WASM_BYTES__", &wasm.len().to_string())?;
    // A debug build keeps its names, and the script that reloads it.
    if env::var("TRUNK_PROFILE")? == "release" {
        names::add_hashes(site)?;
        policy::write(site)?;
    }
    offline::stamp(site)
}

/// Every file below `folder`, as a relative URL, in order.
fn list_files(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.file_type()?.is_dir() {
            names.extend(list_files(&entry.path())?.iter().map(|inner| format!("{name}/{inner}")));
        } else {
            names.push(name);
        }
    }
    names.sort();
    Ok(names)
}

/// The hash in the form that a policy and an integrity check take.
fn source_hash(content: &[u8]) -> String {
    format!("sha256-{}", Base64::encode_string(&Sha256::digest(content)))
}

fn short_hash(content: &[u8]) -> String {
    format!("{:x}", Sha256::digest(content))[..16].into()
}

fn fill(file: &Path, mark: &str, value: &str) -> Result<()> {
    let text = fs::read_to_string(file)?;
    if !text.contains(mark) {
        return Err(format!("{} has no {mark}", file.display()).into());
    }
    Ok(fs::write(file, text.replace(mark, value))?)
}
