//! Export, import and erase.

use wasm_bindgen_futures::spawn_local;
use web_sys::{File, HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::Props;
use crate::{
    components::{
        icon::Icon,
        widgets::{button, menu_item, paragraph},
    },
    i18n::Msg,
    platform::{backups, page},
    state::{Action, Report},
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

async fn perform(task: Task, Props { state, dispatch, .. }: Props) {
    dispatch.send(Action::BackupReport(Report::Working));
    let report = match task {
        Task::Export => backups::export(&state).await,
        Task::ExportCsv => backups::export_csv().await,
        Task::Protect => backups::protect().await,
        Task::Import(file) => {
            backups::import(file, &state).await.map_or_else(Report::Refused, |(report, actions)| {
                actions.into_iter().for_each(|action| dispatch.send(action));
                report
            })
        }
        Task::Erase => backups::erase().await.map_or_else(Report::Failed, |()| {
            dispatch.send(Action::Erased);
            Report::Erased
        }),
    };
    dispatch.send(Action::BackupReport(report));
}

#[component]
pub fn Backup(props: &Props) -> Html {
    let language = props.state.language();
    let (report, asking) = (props.state.backup_report, use_state(|| false));
    let (picker, question) = (use_node_ref(), use_node_ref());
    use_effect_with((*asking, question.clone()), |(_, question)| page::focus(question.cast()));

    let run = {
        let (props, asking) = (props.clone(), asking.setter());
        Callback::from(move |task| {
            if report != Some(Report::Working) {
                asking.set(false);
                spawn_local(perform(task, props.clone()));
            }
        })
    };
    let on_click = |task: Task| run.reform(move |_| task.clone());
    let ask = |now| {
        let asking = asking.setter();
        Callback::from(move |_| asking.set(now))
    };
    let pick = {
        let picker = picker.clone();
        Callback::from(move |_| picker.cast::<HtmlElement>().iter().for_each(HtmlElement::click))
    };
    let onchange = {
        let run = run.clone();
        move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            if let Some(file) = input.files().and_then(|files| files.get(0)) {
                run.emit(Task::Import(file));
            }
            // Otherwise choosing the same file again would be no change.
            input.set_value("");
        }
    };

    let item = |icon, label, why, onclick| {
        menu_item(
            icon,
            language.text(label),
            Some(language.fill(why, &[&MAX_BACKUP_MEGABYTES])),
            onclick,
        )
    };
    let erase = on_click(Task::Erase);
    let failed = matches!(report, Some(Report::Refused(_) | Report::Failed(_)));
    html! {
        <>
            { paragraph("about", language.text(Msg::BackupWhy)) }
            <div class="menu">
                { item(Icon::Download, Msg::Export, Msg::ExportWhy, on_click(Task::Export)) }
                { item(Icon::Upload, Msg::Import, Msg::ImportWhy, pick) }
                { item(Icon::Table, Msg::ExportCsv, Msg::ExportCsvWhy, on_click(Task::ExportCsv)) }
                if backups::can_protect() {
                    { item(Icon::Shield, Msg::Protect, Msg::ProtectWhy, on_click(Task::Protect)) }
                }
                { item(Icon::Bin, Msg::Erase, Msg::EraseWhy, ask(true)) }
            </div>
            <input type="file" hidden=true ref={picker} {onchange} />
            if *asking {
                <div
                    class="question"
                    role="group"
                    aria-label={language.text(Msg::EraseQuestion)}
                    tabindex="-1"
                    ref={question}
                >
                    { paragraph("", language.text(Msg::EraseQuestion)) }
                    { button("button", language.text(Msg::Cancel), ask(false)) }
                    { button("button danger", language.text(Msg::EraseConfirm), erase) }
                </div>
            }
            { paragraph("note", language.text(Msg::SeparateStorage)) }
            <div
                class="report"
                role="status"
            >
                if let Some(report) = report.filter(|_| !*asking) {
                    { paragraph(if failed { "error" } else { "" }, &language.report(report)) }
                }
            </div>
        </>
    }
}
