//! What the stage offers before a game: today's board, the puzzles and the next lesson.

use std::rc::Rc;

use minesweeper_core::{CoachAction, GameAction, PuzzleAction, ScreenAction, Sheet, State};
use minesweeper_engine::{CampaignId, Lesson, Status};
use minesweeper_model::{Dailies, Day, Topic};
use yew::prelude::*;

use crate::{
    components::Week,
    i18n::{dotted, use_translator},
    store::use_dispatcher,
    ui::{Button, Icon, explained},
};

#[derive(Properties, PartialEq)]
pub struct HomeProps {
    today: Day,
    dailies: Rc<Dailies>,
    is_under_way: bool,
    next_lesson: Option<Lesson>,
    /// Where the campaign goes on, once a puzzle has been played.
    next_puzzle: Option<CampaignId>,
    /// A bright button would draw the eye from the board that the player should look at.
    is_quiet: bool,
}

impl HomeProps {
    pub fn of(state: &State) -> Self {
        let (progress, begun) = (state.records.progress(), state.records.puzzles());
        let (next_lesson, game) = (progress.next_lesson(), state.board());
        Self {
            today: state.today,
            dailies: state.records.dailies().clone(),
            is_under_way: state.daily_under_way(state.today).is_some(),
            next_lesson,
            next_puzzle: begun.next_in_campaign().filter(|_| !begun.is_empty()),
            is_quiet: state.is_newcomer() || game.status() == Status::Playing,
        }
    }
}

#[component]
pub fn Home(props: &HomeProps) -> Html {
    let HomeProps { today, ref dailies, is_under_way, next_lesson, next_puzzle, .. } = *props;
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let open_calendar = dispatcher.on(ScreenAction::OpenSheet(Sheet::Daily(today)));
    let (is_to_play, label, onclick) = match dailies.of(today) {
        _ if is_under_way => (true, t.text("go-on"), dispatcher.on(GameAction::PlayToday)),
        _ if dailies.is_finished(today) => (false, t.text("see-result"), open_calendar.clone()),
        Some(_) => (true, t.text("try-again"), dispatcher.on(GameAction::PlayToday)),
        None => (true, t.text("play"), dispatcher.on(GameAction::PlayToday)),
    };
    let class = classes!((is_to_play && !props.is_quiet).then_some("primary"));
    let streak = match dailies.streak(today) {
        0 => t.text("start-a-streak"),
        days => t.format("day-streak", [("days", days.into())]),
    };
    let (puzzle_note, open_puzzles) = match next_puzzle {
        Some(id) => (
            t.format("next-topic", [("topic", id.to_string().into())]),
            dispatcher.on(PuzzleAction::Open(id)),
        ),
        None => (t.text("pure-logic"), dispatcher.on(ScreenAction::OpenSheet(Sheet::Puzzles))),
    };
    html! {
        <div class="home">
            <div class="card today" role="group" aria-labelledby="today-title">
                <div>
                    <p class="eyebrow">
                        { dotted([Some(t.weekday(today)), Some(t.size(today.level().size()))]) }
                    </p>
                    <h2 id="today-title">{ t.text("todays-board") }</h2>
                </div>
                <Button {class} {label} {onclick} />
                <button
                    type="button"
                    class="this-week"
                    aria-haspopup="dialog"
                    onclick={open_calendar}
                >
                    <Week {today} {dailies} />
                    <span>{ streak }</span>
                </button>
            </div>
            <div class="ways-on">
                { way_on("next-puzzle", Icon::Puzzle, t.text("puzzles"), puzzle_note, open_puzzles) }
                if let Some(topic) = next_lesson.map(Topic::Lesson) {
                    { way_on(
                        "next-lesson",
                        Icon::Cap,
                        t.text("learn"),
                        t.format("next-topic", [("topic", t.topic(topic).into())]),
                        dispatcher.on(CoachAction::Practise(topic)),
                    ) }
                }
            </div>
        </div>
    }
}

fn way_on(
    class: &'static str,
    icon: Icon,
    label: String,
    note: String,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! {
        <button type="button" class={classes!("card", class)} {onclick}>
            { icon.html() }
            { explained(label, note) }
        </button>
    }
}
