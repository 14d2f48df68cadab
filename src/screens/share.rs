//! One game as a link or a file.

use minesweeper_core::{FileAction, LinkAction, State};
use minesweeper_engine::{Shape, Status};
use minesweeper_model::{Attempt, messages::files::ExportFormat};
use yew::prelude::*;

use crate::{
    components::{strip_as_text, verdict_strip},
    i18n::{Translator, dotted},
    store::Dispatcher,
    ui::{Button, Icon, MenuItem},
};

pub fn share(state: &State, t: &Translator, dispatcher: &Dispatcher) -> Option<Html> {
    let game = state.sheet_game()?;
    let is_own = state.recording_of(game.id).is_none();
    let has_moves = game.status() != Status::Ready;
    // The community's formats hold no other shape.
    let is_of_squares = game.game.size().shape() == Shape::Square;
    // The game can still be played on, so showing its mines makes it an assisted one.
    let costs_standing = is_own && game.has_hidden_mines() && !game.help.is_given();
    let export = |format| dispatcher.on(FileAction::ExportGame(format));
    let is_second_go = state.records.boards().is_settled_before(game);
    let challenge_note = match game.time_to_beat().filter(|_| !is_second_go) {
        Some(time_ms) => t.format("challenge-time-note", [("time", t.seconds(time_ms).into())]),
        None => t.text("challenge-note"),
    };
    Some(html! {
        <>
            if is_own && game.status() == Status::Won {
                { win(state, game, t, dispatcher) }
            }
            if costs_standing {
                <p class="about">{ t.text("shows-mines") }</p>
            }
            <div class="menu">
                <MenuItem
                    icon={Icon::Trophy}
                    label={t.text("challenge-link")}
                    note={challenge_note}
                    onclick={dispatcher.on(LinkAction::ShareChallenge(String::new()))}
                />
                if has_moves {
                    <MenuItem
                        icon={Icon::Play}
                        label={t.text("replay-link")}
                        note={t.text("replay-link-note")}
                        onclick={dispatcher.on(LinkAction::ShareReplay)}
                    />
                }
            </div>
            if has_moves && is_of_squares {
                <h3>{ t.text("replay-file") }</h3>
                <div class="buttons">
                    <Button label="EVF" onclick={export(ExportFormat::Evf)} />
                    <Button label="RAWVF" onclick={export(ExportFormat::Rawvf)} />
                </div>
            }
            <h3>{ t.text("board-file") }</h3>
            <div class="buttons">
                if is_of_squares {
                    <Button label="MBF" onclick={export(ExportFormat::Mbf)} />
                }
                <Button label={t.text("as-text")} onclick={export(ExportFormat::Text)} />
            </div>
            <p class="note rankings">{ t.text(if is_of_squares { "no-rankings" } else { "file-squares-only" }) }</p>
        </>
    })
}

/// The result as a friend will get it. It gives nothing of the board away.
fn win(state: &State, attempt: &Attempt, t: &Translator, dispatcher: &Dispatcher) -> Html {
    let (game, day, strip) = (&attempt.game, attempt.origin.day(), state.results.strip(attempt.id));
    let is_repeat =
        day.is_some() && attempt.is_practice || state.records.boards().is_settled_before(attempt);
    let streak = day.map_or(0, |day| state.records.dailies().streak_reached_on(day));
    let result = dotted([
        Some(t.format("cleared-in", [("time", t.tenths(game.time_ms()).into())])),
        attempt.help.is_given().then(|| t.text("with-help")),
        is_repeat.then(|| t.text("practice")),
        (streak > 1).then(|| t.format("day-streak", [("days", streak.into())])),
    ]);
    let title = match day {
        Some(day) => t.format("daily-shared", [("date", day.to_string().into())]),
        None => dotted([Some(t.text("app-title")), Some(t.level_of(game))]),
    };
    let mut lines = vec![title.clone(), result.clone()];
    lines.extend(strip.map(|strip| strip_as_text(strip, t)));
    html! {
        <div class="feature">
            <div>
                <p class="eyebrow">{ title }</p>
                <h3>{ result }</h3>
            </div>
            <div class="verdicts">
                if let Some(strip) = strip {
                    { verdict_strip(strip, t) }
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
