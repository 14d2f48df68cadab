//! The state that the app opens on.

use minesweeper_model::{Attempt, Device, GameId, SavedStudy, TabState, Topic, link::Link};

use super::{
    data::{
        links,
        storage::{self, StoredData},
    },
    finish,
    game::races,
    shared::{advice, results, studies, switching},
    study::{analysis, exercises, puzzles, review, workouts},
};
use crate::{
    Command, Exercise, Notice, Now, Solving, State, StorageCommand, Study, Timer, context::Context,
};

/// What depends on the records stays off the screen this long at most.
const RECORDS_PATIENCE_MS: u32 = 1000;

/// What the page finds when it starts.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub stored: StoredData,
    /// The game that this very tab had before a reload. A new tab has none.
    pub own_game: Option<GameId>,
    /// The game that was begun on the first board, before the page had loaded.
    pub handed_over: Option<Attempt>,
    /// A game on which the app has crashed twice. It is offered, and not opened.
    pub crashed_game: Option<GameId>,
    pub tab: TabState,
    pub study: Option<SavedStudy>,
    pub device: Device,
    /// The address's `#fragment`.
    pub link: Option<String>,
    pub is_hidden: bool,
    /// The browser deletes a site's data after a week without a visit.
    pub is_short_lived: bool,
}

pub fn launch(launch: Launch, now: Now) -> (State, Vec<Command>) {
    let mut context = Context::new(now);
    let cx = &mut context;
    let mut state = State::new(cx, launch.stored.settings.clone().unwrap_or_default());
    state.keeping.device =
        Device { set_aside: launch.crashed_game.or(launch.device.set_aside), ..launch.device };
    state.keeping.is_short_lived = launch.is_short_lived;
    storage::merge_all(&mut state, cx, launch.stored);

    let link = launch.link.map(|fragment| Link::read(&fragment));
    let has_link = matches!(link, Some(Ok(_)));
    let latest = state.games.latest_unfinished(state.keeping.device.set_aside);
    let latest = latest.map(|game| (game.id, game.has_progress()));
    // A tab that was opened for a link leaves the latest game alone: another may be playing it.
    state.keeping.takes_latest_game = launch.own_game.is_none() && !has_link;
    let first_game = match launch.own_game {
        Some(id) => Some(id).filter(|&id| Some(id) != launch.crashed_game),
        None => latest.filter(|_| !has_link).map(|(id, _)| id),
    };
    if let Some(id) = first_game {
        state.games.open_on(cx, id);
    }
    if let Some(attempt) = launch.handed_over.filter(|attempt| !attempt.game.moves().is_empty()) {
        take_over(&mut state, cx, attempt);
    }
    state.games.save_current(cx);
    let TabState { review_move, study_flag_mode, .. } = launch.tab;
    state.games.restore_tab_state(launch.tab);
    state.screen.set_hidden(launch.is_hidden);

    state.saved_study = launch.study.clone();
    if let Some(study) = launch.study {
        restore_study(&mut state, cx, study, review_move);
        state.table.study_flag_mode = study_flag_mode;
    }
    if let Some(link) = link {
        links::follow(&mut state, cx, link);
    }
    if let Some((id, true)) = latest.filter(|_| has_link && launch.own_game.is_none())
        && !matches!(state.notice(), Some(Notice::Result(_)))
    {
        switching::offer_back(&mut state, cx, id);
    }
    if let Some(id) = launch.crashed_game {
        cx.push(StorageCommand::SaveDevice(state.keeping.device));
        state.screen.notify(cx, Notice::GameSetAside(id));
    }
    cx.wake_at_midnight();
    if !state.has_records() {
        cx.set_timer(Timer::StopAwaitingDatabase, RECORDS_PATIENCE_MS);
    }
    let commands = finish(&mut state, context);
    (state, commands)
}

/// It counts like any other game, even if it has ended already.
fn take_over(state: &mut State, cx: &mut Context, attempt: Attempt) {
    if let Some(time) = attempt.best_time() {
        state.records.add_best_time(cx, time);
    }
    state.screen.move_on();
    state.keeping.takes_latest_game = false;
    state.games.take_over(cx, attempt);
    results::judge_current(state);
}

fn restore_study(state: &mut State, cx: &mut Context, study: SavedStudy, review_move: usize) {
    match study {
        SavedStudy::Review { attempt, recording } => {
            review::begin(state, cx, attempt, recording, review_move);
        }
        // An update may have given the lesson another board, or other pages.
        SavedStudy::Exercise { topic: topic @ Topic::Lesson(lesson), teaching, .. }
            if *teaching != lesson.pages().1 =>
        {
            exercises::practise(state, cx, topic);
        }
        SavedStudy::Exercise { topic, game, teaching, page, help } => {
            studies::begin(state, cx, Study::Exercise(Exercise::new(topic, game, teaching, help)));
            advice::turn_to(state, page);
        }
        SavedStudy::Analysis(draft) if draft.is_sound() => analysis::begin(state, cx, draft),
        SavedStudy::Analysis(_) => {}
        SavedStudy::Workout(workout) => workouts::begin(state, cx, workout),
        SavedStudy::Race(race) => races::show(state, cx, race),
        SavedStudy::Puzzle { attempt, earlier, pencil } => {
            puzzles::begin(state, cx, Solving::new(attempt, earlier, pencil));
        }
    }
}
