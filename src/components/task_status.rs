//! How a task on a file or a link is going. A notice shows this, or the open sheet does.

use minesweeper_core::{ExportKind, FileAction, Imported, TaskResult};
use minesweeper_model::messages::reader::BadPicture;
use yew::prelude::*;

use crate::{
    i18n::{Translator, dotted},
    store::Dispatcher,
    ui::Button,
};

pub fn working(can_cancel: bool, t: &Translator, dispatcher: &Dispatcher) -> Html {
    html! {
        <div class="working">
            <p>{ t.text("working") }</p>
            if can_cancel {
                <Button
                    class="answer"
                    label={t.text("cancel")}
                    onclick={dispatcher.on(FileAction::Cancel)}
                />
            }
        </div>
    }
}

pub fn task_result(result: &TaskResult, t: &Translator, dispatcher: &Dispatcher) -> Html {
    html! {
        <>
            <p class={classes!(result.is_error().then_some("error"))}>{ message(result, t) }</p>
            if let TaskResult::CopyByHand(text) = result {
                <p class="by-hand">{ text }</p>
            }
            if let TaskResult::FileReady(export) = result {
                <Button
                    class="primary wide"
                    label={t.text("save-file")}
                    onclick={dispatcher.on(FileAction::Save(export.clone()))}
                />
            }
        </>
    }
}

fn message(result: &TaskResult, t: &Translator) -> String {
    let not_imported = |reason: String| t.format("not-imported", [("reason", reason.into())]);
    match *result {
        TaskResult::FileHandedOver(ExportKind::OneGame) => t.text("file-handed-over"),
        TaskResult::FileHandedOver(ExportKind::Games(games)) => {
            t.format("exported", [("games", games.into())])
        }
        TaskResult::FileHandedOver(ExportKind::BackupWithoutHistory) => {
            t.text("exported-no-history")
        }
        TaskResult::FileReady(_) => t.text("file-ready"),
        TaskResult::Imported(imported) => brought(imported, t),
        TaskResult::BackupRefused(error) => not_imported(t.backup_error(error)),
        TaskResult::NotImported(fault) => not_imported(t.cause(fault)),
        TaskResult::Protected(true) => t.text("protected"),
        TaskResult::Protected(false) => t.text("not-protected"),
        TaskResult::Erased => t.text("erased"),
        TaskResult::StorageFailed(fault) => t.cause(fault),
        TaskResult::BadLink(error) => {
            t.format("bad-link", [("reason", t.link_error(error).into())])
        }
        TaskResult::BadPace(error) => {
            t.format("bad-pace", [("reason", t.link_error(error).into())])
        }
        TaskResult::BadFile(ref why) => t.format("not-opened", [("reason", t.phrase(why).into())]),
        TaskResult::BadPicture(why) => t.text(match why {
            BadPicture::TooLarge => "picture-too-large",
            BadPicture::Damaged => "picture-damaged",
            BadPicture::NoBoard => "picture-no-board",
            BadPicture::Unclear => "picture-unclear",
        }),
        TaskResult::ReaderFailed => t.text("reader-failed"),
        TaskResult::NotExported(ref why) => t.phrase(why),
        TaskResult::UnreadableFile => t.text("unreadable-file"),
        TaskResult::FileWorkerFailed => t.text("worker-for-files-failed"),
        TaskResult::Outdated => t.text("outdated"),
        TaskResult::Copied => t.text("copied"),
        TaskResult::CopyByHand(_) => t.text("copy-by-hand"),
        TaskResult::TooLongForLink => t.text("too-long-for-link"),
        TaskResult::NoPuzzleFound => t.text("no-puzzle-found"),
        TaskResult::PuzzleFailed => t.text("puzzle-failed"),
        TaskResult::CoachFailed => t.text("coach-failed"),
        TaskResult::NothingToPractise => t.text("nothing-to-practise"),
        TaskResult::LanguageNotLoaded => t.text("language-not-loaded"),
    }
}

fn brought(imported: Imported, t: &Translator) -> String {
    let Imported {
        games,
        known_games,
        best_times,
        dailies,
        puzzles,
        lessons,
        drills,
        runs,
        mistakes,
        settings,
    } = imported;
    let others = dotted([
        (best_times > 0).then(|| t.format("count-best-times", [("count", best_times.into())])),
        (dailies > 0).then(|| t.format("count-dailies", [("count", dailies.into())])),
        (puzzles > 0).then(|| t.format("count-puzzles", [("count", puzzles.into())])),
        (lessons > 0).then(|| t.format("count-lessons", [("count", lessons.into())])),
        (drills > 0).then(|| t.format("count-drills", [("count", drills.into())])),
        (runs > 0).then(|| t.format("count-runs", [("count", runs.into())])),
        (mistakes > 0).then(|| t.format("count-mistakes", [("count", mistakes.into())])),
        (settings > 0).then(|| t.format("count-settings", [("count", settings.into())])),
    ]);
    let mut sentences = Vec::new();
    if games + known_games > 0 || others.is_empty() {
        sentences
            .push(t.format("imported", [("new", games.into()), ("known", known_games.into())]));
    }
    if !others.is_empty() {
        sentences.push(t.format("imported-others", [("list", others.into())]));
    }
    sentences.join(&t.text("coach-sentence-gap"))
}
