//! Export, import and erase.

use web_sys::File;
use yew::prelude::*;

use crate::{
    components::{
        Props,
        icon::Icon,
        tag::{group, tag},
        widgets::{button, file_picker, menu_item, paragraph},
    },
    i18n::Msg,
    platform::{backups, importing},
    state::{Action, Report, Sheet},
    stored::MAX_BACKUP_MEGABYTES,
};

#[derive(Clone)]
enum Task {
    Export,
    ExportCsv,
    Import(File),
    Protect,
    Erase,
}

async fn perform(task: Task, Props { state, dispatch }: Props) -> Result<Report, Report> {
    match task {
        Task::Export => backups::export(&state).await,
        Task::ExportCsv => backups::export_csv().await,
        Task::Protect => Ok(backups::protect().await),
        Task::Import(file) => {
            importing::import(file, &state, &|action| dispatch.send(action)).await
        }
        Task::Erase => {
            backups::erase().await.map_err(Report::Failed)?;
            dispatch.send(Action::Erased);
            Ok(Report::Erased)
        }
    }
}

pub fn backup(asks_to_erase: bool, props: &Props) -> Html {
    let run = {
        let props = props.clone();
        Callback::from(move |task| {
            if props.state.report != Some(Report::Working) {
                props.dispatch.send(Action::OpenSheet(Sheet::Backup));
                props.dispatch.work(perform(task, props.clone()));
            }
        })
    };
    let on = |task: Task| run.reform(move |_| task.clone());
    let (input, pick) = file_picker(run.reform(Task::Import));
    let item = |icon, label, why, on_click| {
        let why = props.state.language().fill(why, &[&MAX_BACKUP_MEGABYTES]);
        menu_item(icon, props.text(label), Some(&why), on_click)
    };
    let protect = || item(Icon::Shield, Msg::Protect, Msg::ProtectWhy, on(Task::Protect));
    let tasks = tag("div menu")
        .child(item(Icon::Download, Msg::Export, Msg::ExportWhy, on(Task::Export)))
        .child(item(Icon::Upload, Msg::Import, Msg::ImportWhy, pick))
        .child(item(Icon::Table, Msg::ExportCsv, Msg::ExportCsvWhy, on(Task::ExportCsv)))
        .maybe(backups::can_protect().then(protect))
        .child(item(Icon::Bin, Msg::Erase, Msg::EraseWhy, props.opens(Sheet::Erase)));
    let question = asks_to_erase.then(|| {
        tag("div question")
            .attr("role", "group")
            .attr("aria-label", props.text(Msg::EraseQuestion))
            .attr("tabindex", "-1")
            .child(paragraph("", props.text(Msg::EraseQuestion)))
            .child(button("button", props.text(Msg::Cancel), props.opens(Sheet::Backup)))
            .child(button("button danger", props.text(Msg::EraseConfirm), on(Task::Erase)))
            .end()
    });
    group([
        paragraph("about", props.text(Msg::BackupWhy)),
        tasks.end(),
        input,
        question.unwrap_or_default(),
        paragraph("note", props.text(Msg::SeparateStorage)),
    ])
}
