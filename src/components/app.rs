//! The root: it owns the reducer, and gives each part only what that part shows.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    Dispatch, Props,
    after_game::AfterGame,
    board::Board,
    coach::CoachPanel,
    controls::{Controls, level_button},
    deal_progress::deal_progress,
    game_over_banner::GameOverBanner,
    header::Header,
    notices::notices,
    pause_cover::pause_cover,
    sheets::Sheets,
    tag::group,
};
use crate::{
    platform::effects::Effects,
    state::{Clock, Reviewing, Sheet, State},
};

#[component]
pub fn App() -> Html {
    let effects = use_ref(Effects::start);
    let reducer = use_reducer(|| effects.take_first_state());
    let props =
        Props { state: Rc::new(State::clone(&reducer)), dispatch: Dispatch(reducer.dispatcher()) };
    let Props { state, dispatch } = &props;

    effects.expect(state.clone());
    let send = dispatch.callback();
    use_effect(move || effects.rendered(send));

    let (attempt, language, reviewing) =
        (&state.attempt, state.language(), state.coach.reviewing());
    let studying = state.coach.study.is_some();
    let is_over = attempt.game.status().is_over() && !studying;
    let slow_deal = state.deal().filter(|(_, request)| request.slow);
    let overlays = group([
        html! { if is_over { <GameOverBanner ..props.clone() /> } },
        if state.is_covered() && state.sheet.is_none() {
            pause_cover(&props)
        } else {
            Html::default()
        },
        slow_deal.map(|(_, request)| deal_progress(request.progress, &props)).unwrap_or_default(),
        notices(&props),
    ]);
    html! {
        <>
            <Header
                mines_left={state.shown().mines_left()}
                clock={if studying { Clock::stopped_at(reviewing.map_or(0, Reviewing::time_ms)) } else { attempt.clock }}
                paused={state.is_paused()}
                {studying}
                figures={reviewing.map(|Reviewing { of, .. }| Sheet::Game(of.id, of.category()))}
                {language}
                dispatch={dispatch.clone()}
            />
            <Board app={props.clone()} {overlays} />
            if state.coach.is_open() { <CoachPanel ..props.clone() /> }
            <Controls
                level={level_button(state)}
                can_hint={state.can_hint()}
                after_game={AfterGame::of(state)}
                flag_mode={state.flag_mode}
                settings={state.settings}
                {language}
                dispatch={dispatch.clone()}
            />
            if state.sheet.is_some() { <Sheets ..props.clone() /> }
        </>
    }
}
