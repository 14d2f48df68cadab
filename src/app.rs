//! The root component. It holds the state, and gives each part what that part shows.

use minesweeper_core::{
    BoardView, GameAction, OnStage, PuzzleAction, ScreenAction, State, Study, TaskResult,
    input::{Footprint, Point},
};
use minesweeper_model::CellSize;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    cards::{
        BestTimesCard, BestTimesCardProps, CoachPanel, CoachPanelProps, FiguresPanel,
        FiguresPanelProps, FlagTip, Home, HomeProps, RaceCard, RaceCardProps, ShapeRule,
    },
    components::{
        Announcer, AnnouncerProps, Board, Controls, ControlsProps, GameOverBanner,
        GameOverBannerProps, Header, HeaderProps, Notices, NoticesProps, PauseCover, Places,
        PlacesProps, SolverProgress,
    },
    i18n::{self, Translator},
    platform::{page, renders},
    screens,
    store::{Dispatcher, Store},
    ui::use_window_size,
};

#[derive(Properties, PartialEq)]
pub struct AppProps {
    pub store: Store,
    /// The language that was downloaded before the first render.
    pub translator: Translator,
    /// What [`measure_room`] has found.
    pub first_room: Point,
}

#[component]
pub fn App(props: &AppProps) -> Html {
    renders::count("App");
    let store = use_reducer(|| props.store.clone());
    let dispatcher = Dispatcher::new(&store);
    use_effect_with(dispatcher.clone(), Dispatcher::connect);

    let state = store.state();
    let translator = use_language(&props.translator, state.settings.language.clone(), &dispatcher);
    use_effect_with(state.settings.theme, |&theme| page::set_theme(theme));
    use_effect_with(state.settings.motion, |&is_on| page::set_motion(is_on));
    let scroll_positions = use_mut_ref(Default::default);
    let window = use_window_size();
    let frame = Frame {
        footprint: Footprint::of(state.board().size(), window),
        first_room: props.first_room,
        may_be_desktop: *use_memo(window, |_| page::may_be_desktop()),
    };

    html! {
        <ContextProvider<Dispatcher> context={dispatcher.clone()}>
            <ContextProvider<Translator> context={translator.clone()}>
                { game_screen(&state, frame, &translator, &dispatcher) }
                { screens::open_sheet(&state, scroll_positions) }
            </ContextProvider<Translator>>
        </ContextProvider<Dispatcher>>
    }
}

/// What the window means for the screen's parts.
#[derive(Clone, Copy)]
struct Frame {
    footprint: Footprint,
    first_room: Point,
    may_be_desktop: bool,
}

/// The style sheets in `styles/layouts/` arrange these parts around the board's footprint.
fn game_screen(state: &State, frame: Frame, t: &Translator, dispatcher: &Dispatcher) -> Html {
    let (view, Frame { footprint, first_room, .. }) = (BoardView::of(state), frame);
    html! {
        <div
            class="screen"
            style={screen_style(state, footprint)}
            data-study={study_name(state)}
        >
            <div class="stage">
                <Places ..PlacesProps::of(state) />
                <Header ..HeaderProps::of(state) />
                <aside class="cards">
                    <Notices ..NoticesProps::of(state) />
                    { card_on_stage(state) }
                    if let Some(props) = FiguresPanelProps::of(state).filter(|_| frame.may_be_desktop) {
                        <FiguresPanel ..props />
                    }
                    if let Some(props) = BestTimesCardProps::of(state).filter(|_| frame.may_be_desktop) {
                        <BestTimesCard ..props />
                    }
                </aside>
            </div>
            <Board view={view.clone()} is_turned={footprint.is_turned} {first_room}>
                if state.is_covered() && state.screen.sheet().is_none() {
                    <PauseCover />
                }
                if let Some(percent) = state.deal().and_then(|deal| deal.percent) {
                    <SolverProgress
                        {percent}
                        label={t.text("dealing")}
                        oncancel={dispatcher.on(GameAction::CancelDeal)}
                    />
                }
                if let (Some(percent), None) = (state.puzzle_progress(), state.screen.sheet()) {
                    <SolverProgress
                        {percent}
                        label={t.text("making-puzzle")}
                        oncancel={dispatcher.on(PuzzleAction::CancelMaking)}
                    />
                }
                <Announcer ..AnnouncerProps::of(state, view) />
            </Board>
            <Controls ..ControlsProps::of(state) />
        </div>
    }
}

/// Lays out the empty shell as the screen will be, and returns the size of the board's space in it.
/// The first render can then hold the cells.
pub fn measure_room(state: &State) -> Point {
    let footprint = Footprint::of(state.board().size(), page::window_size());
    page::measure_shell(&screen_style(state, footprint), study_name(state)).unwrap_or_default()
}

fn screen_style(state: &State, footprint: Footprint) -> String {
    let Point { x: columns, y: rows } = footprint.extent;
    let mut style = format!("--columns:{columns};--rows:{rows}");
    if let Some(pixels) = state.settings.cell_size.map(CellSize::pixels) {
        style += &format!(";--smallest-cell:{pixels}px;--largest-cell:{pixels}px");
    }
    style
}

fn study_name(state: &State) -> Option<&'static str> {
    state.table.study().map(|study| match study {
        Study::Review(_) => "review",
        Study::Exercise(_) | Study::Analysis(_) => "exercise",
        Study::Puzzle(_) => "puzzle",
    })
}

fn card_on_stage(state: &State) -> Html {
    match OnStage::of(state) {
        OnStage::Coach => html! { <CoachPanel ..CoachPanelProps::of(state) /> },
        OnStage::Result => html! { <GameOverBanner ..GameOverBannerProps::of(state) /> },
        OnStage::FlagTip => html! { <FlagTip handling={state.handling()} /> },
        OnStage::ShapeRule => html! { <ShapeRule shape={state.board().size().shape()} /> },
        OnStage::Race => html! {
            if let Some(props) = RaceCardProps::of(state) {
                <RaceCard ..props />
            }
        },
        OnStage::Home => html! { <Home ..HomeProps::of(state) /> },
        OnStage::Nothing => Html::default(),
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
