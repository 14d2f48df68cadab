//! Moves the styles that the shell does not need into a file, which is fetched with the page's wasm.

use std::{fs, path::Path};

use crate::{PAGE, Result};

const FILE: &str = "page/styles.css";

pub fn move_out(site: &Path) -> Result<()> {
    let page = fs::read_to_string(site.join(PAGE))?;
    let find = |from: usize, text: &str| {
        page[from..].find(text).map(|at| from + at).ok_or("the page has no template of styles")
    };
    let start = find(find(0, "page-styles")?, "<style")?;
    let end = find(start, "</template>")?;
    let sheets = page[start..end].split("</style>").filter_map(|element| element.split_once('>'));
    fs::write(site.join(FILE), String::from_iter(sheets.map(|(_, rules)| rules)))?;
    let link = format!(r#"<link id="page-sheet" rel="stylesheet" href={FILE}>"#);
    Ok(fs::write(site.join(PAGE), [&page[..start], &link, &page[end..]].concat())?)
}
