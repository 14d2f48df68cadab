use minesweeper_core::FileAction;
use minesweeper_model::backup::MAX_MEGABYTES;
use yew::prelude::*;

use crate::{
    i18n::use_translator,
    platform::files,
    store::use_dispatcher,
    ui::{Icon, MenuItem, use_file_picker},
};

#[component]
pub fn Backups() -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let picker = use_file_picker(
        dispatcher.callback(|file| FileAction::ImportBackup(files::handle_of(file))),
    );
    html! {
        <>
            <p class="note">{ t.text("backup-note") }</p>
            <div class="menu">
                <MenuItem
                    icon={Icon::Download}
                    label={t.text("export")}
                    note={t.text("export-note")}
                    onclick={dispatcher.on(FileAction::ExportBackup)}
                />
                <MenuItem
                    icon={Icon::Upload}
                    label={t.text("import")}
                    note={t.format("import-note", [("megabytes", MAX_MEGABYTES.into())])}
                    onclick={picker.open}
                />
            </div>
            { picker.input }
        </>
    }
}
