//! The result of a finished game.

use minesweeper_engine::{Stats, Status};
use yew::prelude::*;

use super::{
    Props,
    after_game::AfterGame,
    icon::Icon,
    tag::{group, tag},
    widgets::{button, pressable},
};
use crate::{
    i18n::{Msg, percent, ratio},
    state::{Action, Origin, Sheet, State},
};

/// It is made anew for each game that ends.
pub struct GameOverBanner {
    stats: Stats,
}

impl Component for GameOverBanner {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        Self { stats: context.props().state.attempt.game.stats().unwrap_or_default() }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        banner(&self.stats, context.props())
    }
}

fn banner(stats: &Stats, props: &Props) -> Html {
    let (state, attempt) = (&props.state, &props.state.attempt);
    let (class, title) = match attempt.game.status() {
        Status::Won => ("section banner won", Msg::Won),
        _ => ("section banner lost", Msg::Lost),
    };
    let again = if attempt.origin.day().is_some() { Msg::PractiseAgain } else { Msg::PlayAgain };
    let cause = state.coach.loss.and_then(|verdict| state.language().loss(verdict));
    let badge = badge(state).map(|(spec, words)| group([" ".into(), tag(spec).text(&words).end()]));
    let heading =
        tag("h2").attr("aria-live", "polite").text(cause.as_deref().unwrap_or(props.text(title)));
    tag(class)
        .attr("aria-label", props.text(title))
        .with(tag("div result").with(heading.maybe(badge)).child(figures(stats, props)))
        .maybe(AfterGame::of(state).map(|next| next.html(state.language(), &props.dispatch)))
        .child(button("button primary", props.text(again), props.on(Action::PlayAgain)))
        .end()
}

/// The main figures, as a button that leads to them all.
fn figures(stats: &Stats, props: &Props) -> Html {
    let (attempt, language) = (&props.state.attempt, props.state.language());
    let figure = |label, value: String| format!("{} {value}", language.text(label));
    let figures = [
        language.seconds(stats.time_ms),
        match attempt.game.status() {
            Status::Won => figure(Msg::Speed, ratio(stats.bbbv_per_second())),
            _ => figure(Msg::Bbbv, format!("{}/{}", stats.solved_bbbv, stats.bbbv)),
        },
        figure(Msg::Efficiency, percent(stats.efficiency())),
    ];
    let line = figures
        .iter()
        .fold(tag("span"), |line, figure| line.with(tag("span").text(figure).text(" ")));
    pressable("figures", props.opens(Sheet::Game(attempt.id, attempt.category())))
        .attr("title", language.text(Msg::GameFigures))
        .attr("aria-haspopup", "dialog")
        .with(line)
        .child(Icon::Next.html())
        .end()
}

/// What a win is worth, and the element to show that in.
fn badge(state: &State) -> Option<(&'static str, String)> {
    let (attempt, language) = (&state.attempt, state.language());
    let (is_best, words) = match attempt.origin {
        _ if attempt.game.status() != Status::Won => return None,
        _ if attempt.standing.is_assisted() => (false, language.text(Msg::Assisted).into()),
        Origin::Challenge(time_ms) => {
            let beaten = attempt.game.time_ms() < time_ms?;
            let msg = if beaten { Msg::Beaten } else { Msg::ToBeat };
            (beaten, language.fill(msg, &[&language.seconds(time_ms?)]))
        }
        Origin::Daily(_) => {
            let (streak, _) = state.dailies.streaks(state.today);
            state.dailies.of(attempt.counted_day()?).filter(|result| result.on_the_day)?;
            (true, language.fill(Msg::DayStreak, &[&streak]))
        }
        Origin::Own => {
            let place = state.best_times.place(attempt.id)?;
            (place == 1, language.place(place))
        }
    };
    Some((if is_best { "span place best" } else { "span place" }, words))
}
