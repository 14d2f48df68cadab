//! Opening a lesson, a drill, or a second chance at a mistake or a slow position.

use minesweeper_model::{
    Attempt, Help, Topic,
    messages::solver::{ExerciseSource, MakeExercise},
};

use super::workouts;
use crate::{
    Exercise, State, StorageCommand, Study, TaskResult, context::Context, tasks::Wanted,
    update::shared::studies,
};

pub fn practise(state: &mut State, cx: &mut Context, topic: Topic) {
    match topic {
        Topic::Lesson(lesson) => make(state, topic, ExerciseSource::Lesson(lesson)),
        Topic::Drill(pattern) => workouts::open_fresh(state, cx, Some(pattern)),
        Topic::Mistake(id) | Topic::Slow(id) => {
            match state.games.get(id).filter(|game| game.status().is_over()).cloned() {
                Some(game) => practise_game(state, cx, topic, Some(&game)),
                None => {
                    state.wanted = Wanted::SecondChance(topic);
                    cx.push(StorageCommand::LookUp(id));
                }
            }
        }
    }
}

/// Goes on with a mistake or a slow position, once its game is at hand or known to be gone.
pub fn practise_game(state: &mut State, cx: &mut Context, topic: Topic, game: Option<&Attempt>) {
    let Some(Attempt { id, game, .. }) = game else { return strike_off(state, cx, topic) };
    let slow = state.records.training().slow_positions(state.records.progress());
    let up_to_move =
        match slow.into_iter().find(|(slow, _)| topic == Topic::Slow(*id) && slow == id) {
            Some((_, nth)) => game.rewound(nth + 1).into(),
            None => game.clone(),
        };
    make(state, topic, ExerciseSource::SecondChance(up_to_move));
}

fn make(state: &mut State, topic: Topic, source: ExerciseSource) {
    let job = state.solver.ask(MakeExercise { source }, move |state, cx, made| match made {
        Some(Some((game, teaching))) => {
            let exercise = Exercise::new(topic, game.into(), teaching.into(), Help::None);
            studies::begin(state, cx, Study::Exercise(exercise));
            if let Topic::Mistake(game) = topic
                && let Some(mistake) = state.records.progress().put_last(game, cx.now.date)
            {
                state.records.add(cx, mistake);
            }
        }
        Some(None) => strike_off(state, cx, topic),
        None => state.screen.show_result(cx, TaskResult::CoachFailed),
    });
    state.wanted = Wanted::Board(job);
}

/// Takes a position that cannot be practised off the list.
fn strike_off(state: &mut State, cx: &mut Context, topic: Topic) {
    state.records.add_success(cx, topic);
    state.screen.show_result(cx, TaskResult::NothingToPractise);
}
