//! One game as a link or a file.

use minesweeper_core::{FileAction, LinkAction, State};
use minesweeper_engine::Status;
use minesweeper_model::messages::files::ExportFormat;
use yew::prelude::*;

use crate::{
    i18n::use_translator,
    store::use_dispatcher,
    ui::{Button, Icon, MenuItem},
};

#[derive(Properties, PartialEq)]
pub struct ShareProps {
    has_moves: bool,
    time_to_beat: Option<u32>,
    /// The game can still be played on, so showing its mines makes it an assisted one.
    costs_standing: bool,
}

impl ShareProps {
    pub fn of(state: &State) -> Option<Self> {
        let game = state.sheet_game()?;
        let is_own = state.recording_of(game.id).is_none();
        Some(Self {
            has_moves: game.status() != Status::Ready,
            time_to_beat: game.time_to_beat(),
            costs_standing: is_own
                && game.status() == Status::Playing
                && !game.standing.is_assisted(),
        })
    }
}

#[component]
pub fn Share(props: &ShareProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let export = |format| dispatcher.on(FileAction::ExportGame(format));
    let challenge_note = match props.time_to_beat {
        Some(time_ms) => t.format("challenge-time-note", [("time", t.seconds(time_ms).into())]),
        None => t.text("challenge-note"),
    };
    html! {
        <>
            if props.costs_standing {
                <p class="about">{ t.text("shows-mines") }</p>
            }
            <div class="menu">
                <MenuItem
                    icon={Icon::Trophy}
                    label={t.text("challenge-link")}
                    note={challenge_note}
                    onclick={dispatcher.on(LinkAction::ShareChallenge)}
                />
                if props.has_moves {
                    <MenuItem
                        icon={Icon::Play}
                        label={t.text("replay-link")}
                        note={t.text("replay-link-note")}
                        onclick={dispatcher.on(LinkAction::ShareReplay)}
                    />
                }
            </div>
            if props.has_moves {
                <h3>{ t.text("replay-file") }</h3>
                <div class="buttons">
                    <Button label="EVF" onclick={export(ExportFormat::Evf)} />
                    <Button label="RAWVF" onclick={export(ExportFormat::Rawvf)} />
                </div>
            }
            <h3>{ t.text("board-file") }</h3>
            <div class="buttons">
                <Button label="MBF" onclick={export(ExportFormat::Mbf)} />
                <Button label={t.text("as-text")} onclick={export(ExportFormat::Text)} />
            </div>
            <p class="note rankings">{ t.text("no-rankings") }</p>
        </>
    }
}
