//! Backups, opening a file or pasted text, and looking after what is stored.

mod backups;
mod data_tasks;
mod open;

use backups::Backups;
use data_tasks::DataTasks;
use minesweeper_core::{Analysis, State};
use open::OpenFile;
use yew::prelude::*;

use super::any_board;
use crate::{i18n::use_translator, store::use_dispatcher};

#[derive(Properties, PartialEq)]
pub struct FilesProps {
    position: Option<String>,
}

impl FilesProps {
    pub fn of(state: &State) -> Self {
        Self { position: state.table.analysis().and_then(Analysis::text) }
    }
}

#[component]
pub fn Files(FilesProps { position }: &FilesProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    html! {
        <>
            <Backups />
            <h3>{ t.text("open-file") }</h3>
            { any_board::link(&t, &dispatcher) }
            <OpenFile position={position.clone()} />
            <h3>{ t.text("your-data") }</h3>
            <DataTasks />
        </>
    }
}
