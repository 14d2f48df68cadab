//! The root: it owns the reducer, and gives each part only what that part shows.

use std::rc::Rc;

use minesweeper_engine::Status;
use yew::prelude::*;

use super::{
    Dispatch,
    board::Board,
    coach::CoachPanel,
    controls::{Controls, level_button},
    deal_progress::deal_progress,
    game_over_banner::GameOverBanner,
    header::Header,
    notices::Notices,
    pause_cover::pause_cover,
    sheets::Sheets,
};
use crate::{
    platform::effects::Effects,
    state::{Clock, Replay, State},
};

#[component]
pub fn App() -> Html {
    let effects = use_memo((), |()| Effects::start());
    let reducer = use_reducer(|| effects.take_first_state());
    let dispatch = Dispatch(reducer.dispatcher());
    let state = Rc::new(State::clone(&reducer));

    use_effect_with((), {
        let (effects, dispatch) = (effects.clone(), dispatch.clone());
        move |()| effects.listen(dispatch.callback())
    });
    effects.expect(state.clone());
    use_effect(move || effects.apply());

    let (attempt, language) = (&state.attempt, state.language());
    let studying = state.coach.study.is_some();
    let study_clock = Clock::stopped_at(state.coach.replay().map_or(0, Replay::time_ms));
    html! {
        <>
            <Header
                mines_left={state.shown().mines_left()}
                clock={if studying { study_clock } else { attempt.clock }}
                {studying}
                paused={state.is_paused()}
                {language}
                dispatch={dispatch.clone()}
            />
            <Board state={state.clone()} dispatch={dispatch.clone()}>
                if attempt.game.status().is_over() && !studying {
                    <GameOverBanner state={state.clone()} dispatch={dispatch.clone()} />
                }
                if state.is_covered() && state.sheet.is_none() {
                    { pause_cover(language, &dispatch) }
                }
                if let Some((_, request)) = state.deal().filter(|(_, request)| request.slow) {
                    { deal_progress(request.progress, language, &dispatch) }
                }
                <Notices
                    notice={state.notice()}
                    {language}
                    dispatch={dispatch.clone()}
                />
            </Board>
            if state.coach.is_open() {
                <CoachPanel state={state.clone()} dispatch={dispatch.clone()} />
            }
            <Controls
                level={level_button(&state)}
                can_hint={state.can_hint()}
                lost={attempt.game.status() == Status::Lost && !studying}
                flag_mode={state.flag_mode}
                settings={state.settings}
                {language}
                dispatch={dispatch.clone()}
            />
            if let Some(sheet) = state.sheet { <Sheets {sheet} {state} {dispatch} /> }
        </>
    }
}
