//! The root component. It alone sees the whole state, and gives each part what that part shows.

use minesweeper_core::{BoardView, ScreenAction, TaskResult};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    components::{
        Announcer, AnnouncerProps, Board, Controls, ControlsProps, DealProgress, GameOverBanner,
        GameOverBannerProps, Header, HeaderProps, Notices, NoticesProps, PauseCover,
    },
    i18n::{self, Translator},
    platform::page,
    screens::{self, CoachPanel, CoachPanelProps},
    store::{Dispatcher, Store},
};

#[derive(Properties, PartialEq)]
pub struct AppProps {
    pub store: Store,
    /// The language that was downloaded before the first render.
    pub translator: Translator,
}

#[component]
pub fn App(props: &AppProps) -> Html {
    let store = use_reducer(|| props.store.clone());
    let dispatcher = Dispatcher::new(&store);
    use_effect_with(dispatcher.clone(), Dispatcher::connect);

    let state = store.state();
    let translator = use_language(&props.translator, state.settings.language.clone(), &dispatcher);
    use_effect_with(state.settings.theme, |&theme| page::set_theme(theme));

    html! {
        <ContextProvider<Dispatcher> context={dispatcher}>
            <ContextProvider<Translator> context={translator}>
                <Header ..HeaderProps::of(&state) />
                <Board view={BoardView::of(&state)}>
                    if let Some(props) = GameOverBannerProps::of(&state) {
                        <GameOverBanner ..props />
                    }
                    if state.is_covered() && state.screen.sheet().is_none() {
                        <PauseCover />
                    }
                    if let Some(percent) = state.deal().and_then(|deal| deal.percent) {
                        <DealProgress {percent} />
                    }
                    <Notices ..NoticesProps::of(&state) />
                    <Announcer ..AnnouncerProps::of(&state) />
                </Board>
                if state.coach.is_open() {
                    <CoachPanel ..CoachPanelProps::of(&state) />
                }
                <Controls ..ControlsProps::of(&state) />
                { screens::open_sheet(&state) }
            </ContextProvider<Translator>>
        </ContextProvider<Dispatcher>>
    }
}

/// The translator for the `chosen` language. The last one stays in use until that has downloaded.
#[hook]
fn use_language(first: &Translator, chosen: Option<String>, dispatcher: &Dispatcher) -> Translator {
    let translator = use_state(|| first.clone());
    use_effect_with(Translator::clone(&translator), |t| {
        page::set_language(t.tag(), &t.text("app-title"));
    });
    let (handle, dispatcher) = (translator.clone(), dispatcher.clone());
    use_effect_with(chosen, |chosen| {
        let language = i18n::choose(chosen.as_deref());
        let (download, cancel) = futures::future::abortable(async move {
            if language.tag() != handle.tag() {
                match i18n::load(language).await {
                    Some(loaded) => handle.set(loaded),
                    None => {
                        dispatcher.send(ScreenAction::ShowResult(TaskResult::LanguageNotLoaded))
                    }
                }
            }
        });
        spawn_local(async { _ = download.await });
        move || cancel.abort()
    });
    Translator::clone(&translator)
}
