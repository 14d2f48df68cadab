//! Every figure of one game, each with a line of explanation.

use minesweeper_core::{ReviewAction, ScreenAction, Sheet, State};
use minesweeper_model::{Attempt, Category, Outcome};
use yew::prelude::*;

use crate::{
    i18n::{NO_FIGURE, Translator, dotted},
    store::Dispatcher,
    ui::{Button, explained, pair},
};

/// `listed_under` is the category of the statistics that list the game.
pub fn game_figures(
    state: &State,
    listed_under: Option<Category>,
    t: &Translator,
    dispatcher: &Dispatcher,
) -> Option<Html> {
    let attempt = state.sheet_game()?;
    let outcome = attempt.outcome()?;
    let player = state.recording_of(attempt.id).map(|recording| &recording.player);
    let share = ScreenAction::OpenSheet(Sheet::Share(attempt.id, listed_under));
    let race = ScreenAction::OpenSheet(Sheet::Race(attempt.id, listed_under));
    Some(html! {
        <>
            <p class="about">{ about(attempt, outcome, player, t) }</p>
            <div class="buttons">
                <Button label={t.text("share")} onclick={dispatcher.on(share)} />
                if attempt.ghost.is_some() && attempt.status().is_over() {
                    <Button label={t.text("replay-both")} onclick={dispatcher.on(race)} />
                }
                <Button
                    class="primary"
                    label={t.text("review")}
                    onclick={dispatcher.on(ReviewAction::OpenSheetGame)}
                />
            </div>
            { table(state, attempt, outcome, t) }
        </>
    })
}

/// Somebody else's game has a `player`, whose name may be empty. It has no standing or date of ours,
/// but it may have had help.
fn about(attempt: &Attempt, outcome: Outcome, player: Option<&String>, t: &Translator) -> String {
    let standing = match player {
        Some(_) => attempt.help.is_given().then(|| t.text("assisted")),
        None => t.standing(attempt.standing()),
    };
    dotted([
        player.cloned(),
        Some(t.outcome(outcome)),
        standing,
        Some(t.level_of(&attempt.game)),
        (!attempt.is_practice).then(|| t.mode(attempt.mode)),
        player.is_none().then(|| t.date(attempt.date)),
    ])
}

fn table(state: &State, attempt: &Attempt, outcome: Outcome, t: &Translator) -> Html {
    let (zini, par) = (state.history.zini, state.history.par);
    let stats = attempt.game.stats().unwrap_or_default();
    let row = |label: String, note: String, value: String| pair(explained(label, note), value);
    let bbbv = t.count(stats.bbbv.into());
    let estimated_time =
        stats.estimated_time_ms().map_or(NO_FIGURE.into(), |ms| t.seconds(ms.round() as u32));
    let clicks =
        [stats.left, stats.right, stats.chords].map(|count| t.count(count as usize)).join(" + ");
    let zini = zini.map_or(NO_FIGURE.into(), |zini| t.count(zini as usize));
    html! {
        <dl class="explained">
            { row(t.text("time"), t.text("time-note"), t.seconds(stats.time_ms)) }
            if outcome.is_win() {
                { row(t.text("bbbv"), t.text("bbbv-note"), bbbv) }
            } else {
                { row(t.text("estimated-time"), t.text("estimated-time-note"), estimated_time) }
                { row(
                    t.text("bbbv"),
                    t.text("solved-bbbv-note"),
                    format!("{}/{bbbv}", t.count(stats.solved_bbbv.into())),
                ) }
            }
            { row(
                t.text("speed"),
                t.text("speed-note"),
                t.ratio_if_known(stats.bbbv_per_second()),
            ) }
            { row(t.text("clicks"), t.text("clicks-note"), clicks) }
            { row(t.text("par"), t.text("par-note"), par.map_or(NO_FIGURE.into(), |par| t.count(par))) }
            { row(
                t.text("efficiency"),
                t.text("efficiency-note"),
                t.percent_if_known(stats.efficiency()),
            ) }
            { row(
                t.text("correctness"),
                t.text("correctness-note"),
                t.percent_if_known(stats.correctness()),
            ) }
            { row(
                t.text("throughput"),
                t.text("throughput-note"),
                t.ratio_if_known(stats.throughput()),
            ) }
            { row(t.text("openings"), t.text("openings-note"), t.count(stats.openings.into())) }
            { row(t.text("islands"), t.text("islands-note"), t.count(stats.islands.into())) }
            { row(t.text("zini"), t.text("zini-note"), zini) }
            { row(
                t.text("no-flags"),
                t.text("no-flags-note"),
                t.text(if stats.used_flags { "no" } else { "yes" }),
            ) }
            if let Some(grade) = attempt.grade {
                { row(t.text("reasoning"), t.text("grade-note"), t.grade(grade)) }
            }
        </dl>
    }
}
