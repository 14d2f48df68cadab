//! The root: it owns the reducer, and gives each part only what that part shows.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    Dispatch, board::Board, controls::Controls, deal_progress::deal_progress,
    game_over_banner::GameOverBanner, header::Header, notices::Notices, pause_cover::pause_cover,
    sheets::Sheets,
};
use crate::{
    i18n::Msg,
    platform::effects::Effects,
    state::{Standing, State},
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
    let level = match attempt.game.level().and_then(|level| level.preset()) {
        _ if attempt.standing == Standing::Practice => language.text(Msg::Practice),
        Some(preset) => language.preset(preset),
        None => language.text(Msg::Custom),
    };
    html! {
        <>
            <Header
                mines_left={attempt.game.mines_left()}
                clock={attempt.clock}
                paused={state.is_paused()}
                {language}
                dispatch={dispatch.clone()}
            />
            <Board state={state.clone()} dispatch={dispatch.clone()}>
                if attempt.game.status().is_over() {
                    <GameOverBanner state={state.clone()} dispatch={dispatch.clone()} />
                }
                if state.is_paused() && state.sheet.is_none() {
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
            <Controls
                {level}
                dealing={(attempt.standing != Standing::Practice).then(|| language.dealing(attempt.dealing))}
                flag_mode={state.flag_mode}
                settings={state.settings}
                {language}
                dispatch={dispatch.clone()}
            />
            if let Some(sheet) = state.sheet { <Sheets {sheet} {state} {dispatch} /> }
        </>
    }
}
