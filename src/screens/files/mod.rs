//! Backups, opening a file or pasted text, and looking after what is stored.

mod backups;
mod data_tasks;
mod open;

use backups::Backups;
use data_tasks::DataTasks;
use minesweeper_core::{Analysis, State};
use open::OpenFile;
use yew::prelude::*;

use crate::i18n::use_translator;

#[derive(Properties, PartialEq)]
pub struct FilesProps {
    position: Option<String>,
}

impl FilesProps {
    pub fn of(state: &State) -> Self {
        Self { position: state.table.analysis().map(Analysis::text) }
    }
}

#[component]
pub fn Files(FilesProps { position }: &FilesProps) -> Html {
    let t = use_translator();
    html! {
        <>
            <Backups />
            <h3>{ t.text("open-file") }</h3>
            <OpenFile position={position.clone()} />
            <h3>{ t.text("your-data") }</h3>
            <DataTasks />
        </>
    }
}
