//! The page's Content-Security-Policy. It is in the page, because a static host sends no headers.

use std::{fs, path::Path};

use crate::{PAGE, Result, fill, source_hash};

/// A policy covers only what follows it.
const BEFORE: &str = "<title>";
/// The shell's styles are inline so that the first response paints, and Yew positions the board by `style`.
const REST: &str = "default-src 'none'; connect-src 'self'; worker-src 'self'; manifest-src 'self'; \
img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'none'";

pub fn write(site: &Path) -> Result<()> {
    let page = fs::read_to_string(site.join(PAGE))?;
    let mut scripts = String::from("'self' 'wasm-unsafe-eval'");
    for element in page.split("<script").skip(1) {
        let (attributes, rest) = element.split_once('>').ok_or("a script's tag has no end")?;
        let (code, _) = rest.split_once("</script>").ok_or("a script has no end")?;
        if attributes.contains("src=") || attributes.contains("application/json") {
            continue;
        }
        // The browser reads every line ending as a line feed.
        scripts += &format!(" '{}'", source_hash(code.replace("\r\n", "\n").as_bytes()));
    }
    let meta = format!(
        r#"<meta http-equiv="Content-Security-Policy" content="{REST}; script-src {scripts}">"#
    );
    fill(&site.join(PAGE), BEFORE, &(meta + BEFORE))
}
