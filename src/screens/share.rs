//! One game as a link or a file.

use std::rc::Rc;

use minesweeper_core::{FileAction, LinkAction, State, Strip};
use minesweeper_engine::{Game, Shape, Status};
use minesweeper_model::messages::files::ExportFormat;
use yew::prelude::*;

use crate::{
    components::{VerdictStrip, strip_as_text},
    i18n::{dotted, use_translator},
    store::use_dispatcher,
    ui::{Button, Icon, MenuItem},
};

#[derive(Properties, PartialEq)]
pub struct ShareProps {
    has_moves: bool,
    /// The community's formats hold no other shape.
    is_of_squares: bool,
    time_to_beat: Option<u32>,
    /// The game can still be played on, so showing its mines makes it an assisted one.
    costs_standing: bool,
    win: Option<WinProps>,
}

impl ShareProps {
    pub fn of(state: &State) -> Option<Self> {
        let game = state.sheet_game()?;
        let is_own = state.recording_of(game.id).is_none();
        Some(Self {
            has_moves: game.status() != Status::Ready,
            is_of_squares: game.game.size().shape() == Shape::Square,
            time_to_beat: game.time_to_beat(),
            costs_standing: is_own && game.has_hidden_mines() && !game.help.is_given(),
            win: (is_own && game.status() == Status::Won).then(|| WinProps {
                game: game.game.clone(),
                is_assisted: game.help.is_given(),
                strip: state.results.strip(game.id).cloned(),
            }),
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
            if let Some(win) = props.win.clone() {
                <Win ..win />
            }
            if props.costs_standing {
                <p class="about">{ t.text("shows-mines") }</p>
            }
            <div class="menu">
                <MenuItem
                    icon={Icon::Trophy}
                    label={t.text("challenge-link")}
                    note={challenge_note}
                    onclick={dispatcher.on(LinkAction::ShareChallenge(String::new()))}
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
            if props.has_moves && props.is_of_squares {
                <h3>{ t.text("replay-file") }</h3>
                <div class="buttons">
                    <Button label="EVF" onclick={export(ExportFormat::Evf)} />
                    <Button label="RAWVF" onclick={export(ExportFormat::Rawvf)} />
                </div>
            }
            <h3>{ t.text("board-file") }</h3>
            <div class="buttons">
                if props.is_of_squares {
                    <Button label="MBF" onclick={export(ExportFormat::Mbf)} />
                }
                <Button label={t.text("as-text")} onclick={export(ExportFormat::Text)} />
            </div>
            <p class="note rankings">{ t.text(if props.is_of_squares { "no-rankings" } else { "file-squares-only" }) }</p>
        </>
    }
}

#[derive(Clone, Properties, PartialEq)]
struct WinProps {
    game: Rc<Game>,
    is_assisted: bool,
    strip: Option<Strip>,
}

/// The result as a friend will get it. It gives nothing of the board away.
#[component]
fn Win(WinProps { game, is_assisted, strip }: &WinProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let result = dotted([
        Some(t.format("cleared-in", [("time", t.tenths(game.time_ms()).into())])),
        is_assisted.then(|| t.text("with-help")),
    ]);
    let title = dotted([Some(t.text("app-title")), Some(t.level_of(game))]);
    let mut lines = vec![title.clone(), result.clone()];
    lines.extend(strip.as_ref().map(|strip| strip_as_text(strip, &t)));
    html! {
        <div class="feature">
            <div>
                <p class="eyebrow">{ title }</p>
                <h3>{ result }</h3>
            </div>
            <div class="verdicts">
                if let Some(strip) = strip.clone() {
                    <VerdictStrip {strip} />
                }
            </div>
            <Button
                class="primary wide"
                label={t.text("share-result")}
                onclick={dispatcher.on(LinkAction::ShareChallenge(lines.join("\n")))}
            />
        </div>
    }
}
