//! Opening a lesson, a drill, or a second chance at a mistake.

use minesweeper_model::{
    Attempt, GameId, Help, Topic,
    messages::solver::{ExerciseSource, MakeExercise},
};

use crate::{
    Exercise, State, StorageCommand, Study, TaskResult, context::Context, tasks::Wanted,
    update::shared::studies,
};

pub fn practise(state: &mut State, cx: &mut Context, topic: Topic) {
    let source = match topic {
        Topic::Lesson(lesson) => ExerciseSource::Lesson(lesson),
        Topic::Drill(pattern) => ExerciseSource::Drill { pattern, seed: cx.now.entropy },
        Topic::Mistake(id) => match state.games.get(id).filter(|game| game.status().is_over()) {
            Some(lost) => ExerciseSource::LostGame(lost.game.clone()),
            None => {
                state.wanted = Wanted::Mistake(id);
                return cx.push(StorageCommand::LookUp(id));
            }
        },
    };
    make(state, topic, source);
}

/// Goes on with a mistake whose game has been read from the history.
pub fn practise_lost_game(state: &mut State, cx: &mut Context, id: GameId, lost: Option<&Attempt>) {
    match lost {
        Some(lost) => make(state, Topic::Mistake(id), ExerciseSource::LostGame(lost.game.clone())),
        None => strike_off(state, cx, Topic::Mistake(id)),
    }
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

/// Takes a mistake that cannot be practised off the list.
fn strike_off(state: &mut State, cx: &mut Context, topic: Topic) {
    state.records.add_success(cx, topic);
    state.screen.show_result(cx, TaskResult::NothingToPractise);
}
