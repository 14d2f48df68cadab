//! The browser's offer to install the app. It can come before the wasm does, so `system.js` holds it.

use super::page;

pub fn is_offered() -> bool {
    page::document().document_element().is_some_and(|root| root.has_attribute("data-installable"))
}

pub fn accept() {
    page::tell_scripts("minesweeper-install");
}
