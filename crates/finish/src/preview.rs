//! The address of the picture in a link's preview. Most chat apps want a whole address there, and
//! only whoever hosts the site knows it.

use std::path::Path;

use crate::{PAGE, Result, fill};

pub fn write(site: &Path, site_url: &str) -> Result<()> {
    fill(&site.join(PAGE), "__SITE_URL__", &prefix(site_url)?)
}

/// Without an address, the picture's is left relative.
fn prefix(site_url: &str) -> Result<String> {
    if site_url.is_empty() {
        return Ok(String::new());
    }
    let is_plain = |symbol: char| symbol.is_alphanumeric() || "-._~:/%".contains(symbol);
    let has_scheme = site_url.starts_with("https://") || site_url.starts_with("http://");
    if !has_scheme || !site_url.chars().all(is_plain) {
        return Err("SITE_URL must be an address such as https://example.org/mines/".into());
    }
    Ok(format!("{}/", site_url.trim_end_matches('/')))
}

#[cfg(test)]
mod tests {
    use super::prefix;

    #[test]
    fn an_address_ends_in_one_slash_and_anything_else_is_refused() {
        for url in ["https://example.org/mines", "https://example.org/mines/"] {
            assert_eq!(prefix(url).unwrap(), "https://example.org/mines/");
        }
        assert_eq!(prefix("").unwrap(), "");
        for url in ["example.org", "https://example.org/#daily", "https://example.org/a b"] {
            assert!(prefix(url).is_err(), "{url}");
        }
    }
}
