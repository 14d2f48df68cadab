//! The board. It feeds input to the core's [`Controller`], and draws the cells that are in view.

mod annotations;
mod counts;
mod driver;
mod ear_tools;
mod grid;
mod keys;
mod listeners;
mod outlines;
mod overlays;
mod pointer_trail;
mod rim;
mod ripple;
mod scene;
pub mod survey;
mod time_map;

use std::{cell::RefMut, mem, rc::Rc};

use gloo_timers::callback::Timeout;
use minesweeper_core::{
    BoardStatus, BoardView, Entrance, GameAction, PressScope,
    input::{Appearance, BoardKey, Controller, Input, Lattice, Point, Situation},
};
use minesweeper_model::Camera;
use web_sys::Element;
use yew::prelude::*;

pub use self::annotations::Annotations;
use self::{
    driver::Driver,
    listeners::Listeners,
    overlays::{Edges, ZoomButtons},
    rim::Rim,
    ripple::{Cover, Ripple},
    scene::Scene,
};
use crate::{
    i18n::{Translator, use_translator},
    platform::{clock, crash, page},
    store::{Dispatcher, use_dispatcher},
};

/// The view is saved once it has rested this long.
const CAMERA_REST_MS: u32 = 200;

#[derive(Properties, PartialEq)]
pub struct BoardProps {
    pub view: BoardView,
    pub is_turned: bool,
    /// The size of the space for the board at the first render.
    pub first_room: Point,
    /// These are shown in front of the board.
    pub children: Html,
}

#[component]
pub fn Board(&BoardProps { ref view, is_turned, first_room, ref children }: &BoardProps) -> Html {
    let (translator, dispatcher) = (use_translator(), use_dispatcher());
    html! {
        <Minefield view={view.clone()} {is_turned} {first_room} {translator} {dispatcher}>
            { children.clone() }
        </Minefield>
    }
}

#[derive(Properties, PartialEq)]
struct MinefieldProps {
    view: BoardView,
    is_turned: bool,
    first_room: Point,
    translator: Translator,
    dispatcher: Dispatcher,
    children: Html,
}

#[derive(Clone, Copy)]
enum Message {
    /// The controller has had this input already, unless it is a size.
    Input(Input),
    /// The view has come to rest, or the page may be about to close.
    SaveCamera,
}

/// This is a struct component, so that input that changes nothing renders nothing.
struct Minefield {
    driver: Rc<Driver>,
    /// The size of the space for the board. It is unknown from when another board is chosen until
    /// the page has been laid out for that one.
    screen: Option<Point>,
    /// Where to look once that is known.
    first_camera: Option<Camera>,
    /// Whether the coach's first marks lay to the left, and low. A panel that must cover some of
    /// the board keeps away from them.
    marked_halves: Option<(bool, bool)>,
    appearance: Appearance,
    scene: Scene,
    /// The covers that the last move took off.
    covers: Rc<[Cover]>,
    focus: FocusAfterRender,
    root: NodeRef,
    surface: NodeRef,
    onmessage: Callback<Message>,
    oninput: Callback<Input>,
    listeners: Option<Listeners>,
    hold_timer: Option<Timeout>,
    camera_timer: Option<Timeout>,
    awaits_frame: bool,
}

/// Whether the cursor's cell takes the focus once it is in the page.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum FocusAfterRender {
    #[default]
    No,
    /// The render may remove the element that has the focus.
    IfLost,
    Yes,
    /// The list of its neighbours takes it instead.
    ToNeighbours,
}

impl Component for Minefield {
    type Message = Message;
    type Properties = MinefieldProps;

    fn create(context: &Context<Self>) -> Self {
        let board = &context.props().view.board;
        let controller = Controller::new(board, false, Point::default(), None, None);
        let appearance = controller.appearance(board);
        let driver = Rc::new(Driver::new(controller, context.props().dispatcher.clone()));
        let onmessage = context.link().callback({
            let driver = driver.clone();
            move |message| {
                match message {
                    Message::Input(Input::Resized(_)) | Message::SaveCamera => {}
                    Message::Input(input) => driver.feed(input),
                }
                message
            }
        });
        let mut minefield = Self {
            appearance,
            driver,
            screen: None,
            first_camera: context.props().view.camera,
            marked_halves: None,
            scene: Scene::default(),
            covers: Rc::default(),
            focus: FocusAfterRender::No,
            root: NodeRef::default(),
            surface: NodeRef::default(),
            oninput: onmessage.reform(Message::Input),
            onmessage,
            listeners: None,
            hold_timer: None,
            camera_timer: None,
            awaits_frame: false,
        };
        minefield.follow_input(context, Input::Resized(context.props().first_room));
        minefield
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Input(input) => self.follow_input(context, input),
            Message::SaveCamera => {
                self.save_camera(&context.props().view, &context.props().dispatcher);
                false
            }
        }
    }

    fn changed(&mut self, context: &Context<Self>, before: &MinefieldProps) -> bool {
        let is_turned_anew = context.props().is_turned != before.is_turned;
        let (view, before) = (&context.props().view, &before.view);
        if view.last_event != before.last_event {
            self.covers = self.scene.covers_taken_off(view);
        }
        if view.arrival != before.arrival {
            self.save_camera(before, &context.props().dispatcher);
            self.take_arrival(context);
        }
        if is_turned_anew && self.screen.is_some() {
            self.controller().turn(context.props().is_turned);
        }
        self.driver.drop_stale_press();
        self.controller().set_cell_size(view.cell_size);
        self.marked_halves = self.marked_halves.filter(|_| view.has_panel);
        if view.shows_whole != before.shows_whole {
            self.controller().show_whole(view.shows_whole);
        }
        if view.marks != before.marks || view.outlines != before.outlines {
            self.show_marks(view);
        }
        self.compose(view);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let MinefieldProps { view, translator, dispatcher, children, .. } = context.props();
        let Appearance { viewport, laid_out_cell, lit_by, hold, .. } = self.appearance;
        let movable = viewport.is_movable().then_some("movable");
        let class = classes!("minefield", view.handling.flag_mode.then_some("flagging"));
        // A pan changes only this element's style, and so restyles no cell.
        let Point { x, y } = viewport.origin();
        let scale = viewport.cell_size() / laid_out_cell;
        let position =
            format!("transform:translate({}px,{}px) scale({scale:.4})", x as i32, y as i32);
        html! {
            <main {class} ref={&self.root}>
                <div class="surface" ref={&self.surface}>
                    <div class={classes!("carrier", movable)} style={position.clone()}>
                        { grid::grid(view, &self.scene, self.appearance, translator) }
                        if viewport.lattice().is_torus() {
                            <Rim
                                board={view.board.clone()}
                                lattice={viewport.lattice()}
                                is_paused={view.status == BoardStatus::Paused}
                                {lit_by}
                            />
                        }
                        { outlines::outlines(view, viewport.lattice()) }
                        if let Some(path) = &view.pointer_path {
                            { pointer_trail::pointer_trail(path, viewport) }
                        }
                        if let Some(map) = &view.time_map {
                            { time_map::time_map(map, viewport.lattice()) }
                        }
                        if !self.covers.is_empty() {
                            <Ripple
                                key={view.last_event.serial}
                                covers={self.covers.clone()}
                                cell={laid_out_cell}
                                shape={view.board.size().shape()}
                            />
                        }
                    </div>
                </div>
                { counts::counts(view, viewport.lattice(), format!("{position};--cell:{laid_out_cell:.3}px"), translator, dispatcher) }
                <div class={classes!("overlays", movable)}>
                    <Edges cut_off={overlays::cut_off_sides(viewport)} oninput={&self.oninput} />
                    { overlays::end_of_game(view, viewport) }
                    if let Some((at, _)) = hold {
                        { overlays::hold_ring(at, view.handling.hold_ms) }
                    }
                </div>
                if viewport.is_movable() {
                    <ZoomButtons
                        can_zoom_out={viewport.can_zoom_out()}
                        can_zoom_in={viewport.can_zoom_in()}
                        can_fit={viewport.can_fit()}
                        oninput={&self.oninput}
                    />
                }
                { ear_tools::ear_tools(view, self.appearance, &self.oninput, translator, dispatcher) }
                { children.clone() }
            </main>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        let Some(surface) = self.surface.cast::<Element>() else { return };
        if let (None, Some(listeners)) = (self.screen, &self.listeners) {
            return listeners.report_size();
        }
        let takes_focus = match mem::take(&mut self.focus) {
            FocusAfterRender::No => false,
            FocusAfterRender::IfLost => page::focused().is_none() && !page::is_touching(),
            FocusAfterRender::Yes => true,
            FocusAfterRender::ToNeighbours => {
                page::focus(page::document().query_selector(".ear-tools button").ok().flatten());
                false
            }
        };
        if takes_focus {
            page::focus(surface.query_selector("[tabindex='0']").ok().flatten());
        }
        if context.props().view.last_event.played().is_some() {
            crash::note_move_drawn();
        }
        if is_first {
            let listeners = Listeners::attach(surface, self.onmessage.clone(), self.driver.clone());
            listeners.catch_up();
            self.listeners = Some(listeners);
        }
    }
}

impl Minefield {
    fn controller(&self) -> RefMut<'_, Controller> {
        self.driver.controller.borrow_mut()
    }

    /// Returns whether the board must be drawn again.
    fn follow_input(&mut self, context: &Context<Self>, input: Input) -> bool {
        let view = &context.props().view;
        let is_first_size =
            matches!(input, Input::Resized(screen) if self.screen.replace(screen).is_none());
        if is_first_size {
            self.start_afresh(context);
        }
        if let Input::Resized(_) = input {
            self.controller()
                .feed(input, Situation { board: &view.board, handling: view.handling });
            if view.shows_whole {
                self.controller().show_whole(true);
            }
            self.covers = Rc::default();
            // The room may be that of the next board, whose props are yet to come.
            if PressScope::of(&context.props().dispatcher.state()) == view.scope {
                self.show_marks(view);
            }
        }
        self.awaits_frame &= !matches!(input, Input::Frame(_));
        self.keep_gliding();
        let appearance = self.controller().appearance(&view.board);
        let has_moved = match input {
            Input::Resized(_) => {
                is_first_size
                    && self.first_camera != view.camera
                    && appearance.viewport.is_movable()
            }
            _ => appearance.viewport != self.appearance.viewport,
        };
        if has_moved {
            let link = context.link().clone();
            self.camera_timer =
                Some(Timeout::new(CAMERA_REST_MS, move || link.send_message(Message::SaveCamera)));
        }
        // The focus moves only when it must, as after a slow render it would undo a Tab.
        let moves_focus = match input {
            Input::Key(BoardKey::Step(_)) => true,
            Input::Key(BoardKey::Zoom(_)) => appearance.cursor != self.appearance.cursor,
            Input::Key(_) => {
                appearance.cursor != self.appearance.cursor
                    || !page::holds_focus(self.surface.get())
            }
            _ => false,
        };
        if moves_focus {
            self.focus = FocusAfterRender::Yes;
        }
        if appearance.offers_neighbours && matches!(input, Input::Activated(_)) {
            self.focus = FocusAfterRender::ToNeighbours;
        }
        let has_changed =
            is_first_size || self.focus >= FocusAfterRender::Yes || appearance != self.appearance;
        if has_changed {
            self.compose(view);
        }
        has_changed
    }

    fn take_arrival(&mut self, context: &Context<Self>) {
        let view = &context.props().view;
        // The button that brought this board may have gone with its card.
        self.focus = self.focus.max(FocusAfterRender::IfLost);
        let lattice = self.appearance.viewport.lattice().unrolled();
        if view.arrival.entrance == Entrance::InPlace
            && Lattice::of(&view.board, lattice.turned) == lattice
        {
            return;
        }
        // The cursor starts afresh, and the focus must not stay behind.
        if page::holds_focus(self.root.get()) || view.start.is_some() && !page::is_touching() {
            self.focus = FocusAfterRender::Yes;
        }
        self.first_camera = match view.arrival.entrance {
            Entrance::WithLastView => Some(self.appearance.viewport.camera()),
            Entrance::InPlace | Entrance::AsLeft => view.camera,
        };
        // The new board's room is measured before it is drawn, and that needs no paint.
        self.screen = None;
        self.start_afresh(context);
    }

    fn start_afresh(&mut self, context: &Context<Self>) {
        let MinefieldProps { view, is_turned, .. } = context.props();
        let screen = self.screen.unwrap_or_default();
        *self.controller() =
            Controller::new(&view.board, *is_turned, screen, view.cell_size, self.first_camera);
        if let Some(start) = view.start {
            self.controller().start_at(start);
        }
    }

    /// Saves how the player has moved the board of `view`, if they have.
    fn save_camera(&mut self, view: &BoardView, dispatcher: &Dispatcher) {
        if let Some((_, game)) = self.camera_timer.take().zip(view.camera_key) {
            dispatcher.send(GameAction::CameraMoved(game, self.appearance.viewport.camera()));
        }
    }

    fn keep_gliding(&mut self) {
        if self.controller().is_gliding() && page::prefers_reduced_motion() {
            self.controller().interrupt();
        }
        if self.controller().is_gliding() && !self.awaits_frame {
            self.awaits_frame = true;
            clock::on_next_frame(self.oninput.reform(Input::Frame));
        }
    }

    /// Brings the appearance, the scene and the hold's timer up to date for a render.
    fn compose(&mut self, view: &BoardView) {
        let appearance = self.controller().appearance(&view.board);
        if appearance.hold != self.appearance.hold {
            let oninput = self.oninput.clone();
            let start = |_| {
                Timeout::new(view.handling.hold_ms.into(), move || oninput.emit(Input::HoldElapsed))
            };
            self.hold_timer = appearance.hold.map(start);
        }
        if appearance.viewport.lattice() != self.appearance.viewport.lattice() {
            self.covers = Rc::default();
        }
        self.appearance = appearance;
        if page::holds_focus(self.root.get()) {
            self.focus = self.focus.max(FocusAfterRender::IfLost);
        }
        if self.screen.is_some() {
            self.scene.update(view, appearance);
        }
    }

    fn show_marks(&mut self, view: &BoardView) {
        if !view.follows_marks || self.screen.is_none() {
            return;
        }
        // If they do not all fit, the last is shown, and a page is mostly about its A.
        let lettered = view.labels.iter().rev().filter_map(|label| label.place.cell());
        let outlined = view.outlines.iter().flat_map(|outline| outline.cells.iter().copied());
        let marked = view.marks.iter().map(|&(cell, _)| cell).chain(outlined).chain(lettered);
        if view.rolls_to_marks {
            self.controller()
                .bring_together(&Vec::from_iter(marked.clone().chain(view.lit.clone())));
        }
        self.controller().show(marked.clone());
        let viewport = self.controller().appearance(&view.board).viewport;
        let first = marked.clone().next().filter(|_| view.has_panel);
        if let (None, Some((is_left, is_low))) =
            (self.marked_halves, first.map(|cell| viewport.halves_of(cell)))
        {
            self.marked_halves = Some((is_left, is_low));
            page::set_marked_halves(is_left, is_low);
        }
    }
}
