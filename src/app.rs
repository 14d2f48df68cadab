//! The root component. It holds the state, and gives each part what that part shows.

use minesweeper_core::{
    Analysis, BoardView, GameAction, OnStage, PuzzleAction, Replay, ScreenAction, StageForm, State,
    Study, TaskResult,
    input::{Footprint, Point},
};
use minesweeper_engine::Side;
use minesweeper_model::CellSize;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    cards::{
        BestTimesCard, BestTimesCardProps, CoachPanel, CoachPanelProps, FiguresPanel,
        FiguresPanelProps, FlagTip, Home, HomeProps, RaceCard, RaceCardProps, RulesCard, ShapeRule,
        puzzle_rules,
    },
    components::{
        Announcer, AnnouncerProps, Board, Controls, ControlsProps, GameOverBanner,
        GameOverBannerProps, Header, HeaderProps, Notices, NoticesProps, Places, PlacesProps,
        pause_cover, solver_progress,
    },
    i18n::{self, Translator},
    platform::{page, pictures, renders},
    screens,
    store::{Dispatcher, Store},
    ui::{use_focus_rescue, use_stage_form, use_window_size},
};

#[derive(Properties, PartialEq)]
pub struct AppProps {
    pub store: Store,
    /// The language that was downloaded before the first render.
    pub translator: Translator,
    /// What [`measure_rooms`] has found.
    pub first_rooms: [Point; 2],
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
    use_effect_with(state.picture().map(|picture| picture.file.clone()), pictures::show);
    use_focus_rescue();
    let scroll_positions = use_mut_ref(Default::default);
    let window = use_window_size();
    let (stage, [first_room, stage_room]) = (use_node_ref(), props.first_rooms);
    let frame = Frame {
        form: use_stage_form(&stage, StageForm::of(stage_room)),
        stage,
        footprint: Footprint::in_play(&state, window),
        first_room,
        may_be_desktop: *use_memo(window, |_| page::may_be_desktop()),
    };

    html! {
        <ContextProvider<Dispatcher> context={dispatcher.clone()}>
            <ContextProvider<Translator> context={translator.clone()}>
                { game_screen(&state, frame, &translator, &dispatcher) }
                { screens::open_sheet(&state, scroll_positions, &translator, &dispatcher) }
            </ContextProvider<Translator>>
        </ContextProvider<Dispatcher>>
    }
}

/// What the window means for the screen's parts.
struct Frame {
    stage: NodeRef,
    form: StageForm,
    footprint: Footprint,
    first_room: Point,
    may_be_desktop: bool,
}

/// The style sheets in `styles/layouts/` arrange these parts around the board's footprint.
fn game_screen(state: &State, frame: Frame, t: &Translator, dispatcher: &Dispatcher) -> Html {
    let (view, card) = (BoardView::of(state), OnStage::of(state));
    let Frame { footprint, first_room, .. } = frame;
    let analysis = state.table.analysis();
    html! {
        <div
            class="screen"
            style={screen_style(state, footprint)}
            data-cut={analysis.map(cut_sides)}
            data-picture={analysis.is_some_and(Analysis::shows_picture).then_some("")}
            data-study={study_name(state)} data-form={form_name(state, frame.form)} data-card={card_name(state, card)}
            data-ruled={(!state.board().puzzle_rules().is_empty()).then_some("")}
        >
            <div class="stage" ref={&frame.stage}>
                <button type="button" class="skip-link unseen" onclick={|_| page::focus_board()}>{ t.text("go-to-board") }</button>
                <i class="one-em" />
                <Places ..PlacesProps::of(state) />
                <Header ..HeaderProps::of(state) />
                <aside class="cards">
                    <Notices ..NoticesProps::of(state) />
                    { puzzle_rules(state.board(), t) }
                    { card_on_stage(state, card) }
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
                    { pause_cover(t, dispatcher) }
                }
                if let Some(percent) = state.deal().and_then(|deal| deal.percent) {
                    { solver_progress(
                        percent,
                        t.text("dealing"),
                        dispatcher.on(GameAction::CancelDeal),
                        t,
                    ) }
                }
                if let (Some(percent), None) = (state.puzzle_progress(), state.screen.sheet()) {
                    { solver_progress(
                        percent,
                        t.text("making-puzzle"),
                        dispatcher.on(PuzzleAction::CancelMaking),
                        t,
                    ) }
                }
                <Announcer ..AnnouncerProps::of(state, view) />
            </Board>
            <Controls ..ControlsProps::of(state) />
        </div>
    }
}

/// Lays out the empty shell as the screen will be, and returns the board's space and the stage's.
/// The first render can then hold the cells.
pub fn measure_rooms(state: &State) -> [Point; 2] {
    let footprint = Footprint::in_play(state, page::window_size());
    page::measure_shell(&screen_style(state, footprint), study_name(state)).unwrap_or_default()
}

fn screen_style(state: &State, footprint: Footprint) -> String {
    let Point { x: columns, y: rows } = footprint.extent;
    let mut style = format!("--columns:{columns};--rows:{rows}");
    if let Some(pixels) = state.settings.cell_size.map(CellSize::pixels) {
        style += &format!(";--smallest-cell:{pixels}px;--largest-cell:{pixels}px");
    }
    // The picture's place and size, in cells.
    if let Some(&[left, top, right, bottom]) =
        state.table.analysis().and_then(|it| Some(&it.picture()?.crop))
    {
        let (width, height) = (columns / (right - left), rows / (bottom - top));
        let (x, y) = (left * width, top * height);
        style += &format!(
            ";--picture-x:{x};--picture-y:{y};--picture-width:{width};--picture-height:{height}"
        );
    }
    style
}

fn cut_sides(analysis: &Analysis) -> String {
    let name = |side: Side| if analysis.draft().position.is_cut(side) { side.name() } else { "" };
    Side::ALL.map(name).join(" ")
}

fn study_name(state: &State) -> Option<&'static str> {
    state.table.study().map(|study| match study {
        Study::Review(_) => "review",
        Study::Exercise(_) | Study::Analysis(_) | Study::Workout(_) => "exercise",
        Study::Puzzle(_) => "puzzle",
    })
}

fn form_name(state: &State, form: StageForm) -> &'static str {
    match form {
        StageForm::Full => "full",
        StageForm::Strip if state.table.shows_game() => "strip",
        // The layouts keep room for a study's panel.
        StageForm::Strip | StageForm::Compact => "compact",
    }
}

/// For the cards that the header and the places make room for.
fn card_name(state: &State, card: OnStage) -> Option<&'static str> {
    match card {
        OnStage::Coach if state.table.replay().is_some_and(Replay::shows_summary) => {
            Some("summary")
        }
        OnStage::Coach
            if state
                .table
                .analysis()
                .is_some_and(|it| it.is_being_checked() || it.selected().is_some()) =>
        {
            Some("check")
        }
        OnStage::Coach if state.story().is_some() && state.table.puzzle().is_some() => {
            Some("proof")
        }
        OnStage::Coach if state.visible_story().is_some() && state.table.shows_game() => {
            Some("hint")
        }
        OnStage::Home => Some("home"),
        OnStage::Rules => Some("rules"),
        OnStage::Result => Some("result"),
        OnStage::FlagTip => Some("tip"),
        OnStage::Race => Some("race"),
        OnStage::Coach | OnStage::ShapeRule | OnStage::Nothing => None,
    }
}

fn card_on_stage(state: &State, card: OnStage) -> Html {
    match card {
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
        OnStage::Rules => html! { <RulesCard /> },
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
