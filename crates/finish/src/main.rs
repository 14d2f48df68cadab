//! Trunk's `post_build` hook. It is Rust so that plain `trunk` works wherever Cargo does.

mod offline;
mod policy;
mod shrink;
mod wasm;

use std::{env, error::Error, fs, path::Path};

use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const PAGE: &str = "index.html";

fn main() -> Result<()> {
    let site = env::var_os("TRUNK_STAGING_DIR").ok_or("Trunk runs this; see Trunk.toml")?;
    let site = Path::new(&site);
    // A debug build keeps its names, and the script that reloads it.
    if env::var("TRUNK_PROFILE")? == "release" {
        shrink::shrink(site)?;
        policy::write(site)?;
    }
    offline::stamp(site)
}

/// As a policy or an integrity check names it.
fn source_hash(content: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(content)))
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
