//! The board: it feeds the input controller, and draws the cells in view.

mod announcement;
mod listeners;
mod notes;
mod overlays;
mod ripple;
mod row;
mod scene;

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use minesweeper_engine::{Effect, Status};
use web_sys::Element;
use yew::prelude::*;

use self::{
    announcement::announcement,
    listeners::Listeners,
    overlays::ZoomButtons,
    ripple::{Lid, Ripple},
    row::Row,
    scene::Scene,
};
use super::Dispatch;
use crate::{
    i18n::decimal,
    input::{BoardKey, Controller, Input, Look, Point, Situation, Zoom},
    platform::{clock, page},
    state::State,
};

/// The banner goes under the board if there is this much room, and otherwise over the header.
const BANNER_ROOM: f64 = 84.0;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub state: Rc<State>,
    pub dispatch: Dispatch,
    /// Shown in front of the board, and told where the board ends.
    pub children: Html,
}

pub struct Board {
    controller: Controller,
    /// Unknown until the page has been laid out.
    screen: Option<Point>,
    look: Look,
    scene: Scene,
    /// What the last move uncovered.
    lids: Rc<[Lid]>,
    /// The focus has to follow the cursor once the cursor's cell is in the page.
    refocus: bool,
    /// The focus was in here before this render, which may remove the element that holds it.
    had_focus: bool,
    stage: NodeRef,
    surface: NodeRef,
    on_zoom: Callback<Zoom>,
    listeners: Option<Listeners>,
    hold_timer: Option<Timeout>,
    awaiting_frame: bool,
}

impl Component for Board {
    type Message = Input;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let game = context.props().state.shown();
        let controller = Controller::new(game.size(), Point::default());
        Self {
            look: controller.look(game),
            controller,
            screen: None,
            scene: Scene::default(),
            lids: Rc::default(),
            refocus: false,
            had_focus: false,
            stage: NodeRef::default(),
            surface: NodeRef::default(),
            on_zoom: context.link().callback(|zoom| Input::Key(BoardKey::Zoom(zoom))),
            listeners: None,
            hold_timer: None,
            awaiting_frame: false,
        }
    }

    fn update(&mut self, context: &Context<Self>, input: Input) -> bool {
        let Props { state, dispatch, .. } = context.props();
        let game = state.shown();
        if let Input::Resized(screen) = input {
            self.lids = Rc::default();
            if self.screen.replace(screen).is_none() {
                self.controller = Controller::new(game.size(), screen);
            }
        }

        let situation = Situation {
            game,
            settings: &state.settings,
            flag_mode: state.flag_mode,
            panel_open: state.coach.is_open(),
        };
        for action in self.controller.feed(input, situation) {
            dispatch.send(action);
        }
        if matches!(input, Input::Resized(_)) {
            self.show_marks(state);
        }
        if self.controller.is_gliding() && page::prefers_reduced_motion() {
            self.controller.interrupt();
        }
        self.awaiting_frame &= !matches!(input, Input::Frame(_));
        if self.controller.is_gliding() && !self.awaiting_frame {
            self.awaiting_frame = true;
            clock::on_next_frame(context.link().callback(Input::Frame));
        }

        // Only when it must: after a slow render this comes late, and would undo a Tab.
        let look = self.controller.look(game);
        self.refocus |= matches!(input, Input::Key(BoardKey::Step(_)))
            || matches!(input, Input::KeysInUse) && look.cursor != self.look.cursor;
        let draw = self.refocus || look != self.look;
        if draw {
            self.compose(context);
        }
        draw
    }

    fn changed(&mut self, context: &Context<Self>, before: &Props) -> bool {
        let state = &*context.props().state;
        let game = state.shown();
        if state.feedback != before.state.feedback {
            self.lids = self.scene.lids(game, state.feedback);
        }
        let moment = |state: &State| {
            (state.attempt.id, state.is_paused(), state.deal().is_some(), state.layers())
        };
        if game.size() != self.look.viewport.board() {
            // The cursor starts afresh, and the focus must not stay behind.
            self.refocus = self.holds_focus();
            self.controller = Controller::new(game.size(), self.screen.unwrap_or_default());
        } else if moment(state) != moment(&before.state) {
            // A press plays nothing on the next board, behind a sheet, or across a pause or a deal.
            self.controller.interrupt();
        }
        if notes::marked(state) != notes::marked(&before.state) {
            self.show_marks(state);
        }
        self.compose(context);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { state, children, .. } = context.props();
        let (viewport, language) = (self.look.viewport, state.language());
        let roomy = viewport.room_below() >= BANNER_ROOM && !viewport.is_movable();
        html! {
            <main
                ref={&self.stage}
                class={if state.flag_mode { "stage flagging" } else { "stage" }}
            >
                <div class="surface" ref={&self.surface}>{ self.grid(state) }</div>
                <div class={if viewport.is_movable() { "overlays movable" } else { "overlays" }}>
                    { overlays::edges(viewport) }
                    { self.flourish(state) }
                    if let Some((at, _)) = self.look.hold {
                        { overlays::ring(at, state.settings.hold_ms) }
                    }
                </div>
                if viewport.is_movable() {
                    <ZoomButtons
                        can_zoom_in={viewport.can_zoom_in()}
                        can_zoom_out={viewport.can_zoom_out()}
                        can_fit={viewport.can_fit()}
                        {language}
                        on_zoom={&self.on_zoom}
                    />
                }
                <div
                    class={if roomy { "dock roomy" } else { "dock" }}
                    style={roomy.then(|| format!("--room:{}px", viewport.room_below() as u32))}
                >
                    { children.clone() }
                </div>
                <div class="unseen" role="status">
                    // A new element, so that the same words twice are said twice.
                    <p key={state.feedback.serial}>{ announcement(state, viewport) }</p>
                </div>
            </main>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, first: bool) {
        let Some(surface) = self.surface.cast::<Element>() else { return };
        let dropped = std::mem::take(&mut self.had_focus) && page::focused().is_none();
        if std::mem::take(&mut self.refocus) || dropped {
            page::focus(surface.query_selector("[tabindex='0']").ok().flatten());
        }
        if first {
            self.listeners =
                Some(Listeners::attach(surface, &context.link().callback(|input| input)));
        }
    }
}

impl Board {
    /// Brings the look, the scene and the hold's timer up to date.
    fn compose(&mut self, context: &Context<Self>) {
        let state = &context.props().state;
        let look = self.controller.look(state.shown());
        if look.hold != self.look.hold {
            self.hold_timer = look.hold.map(|_| {
                let link = context.link().clone();
                Timeout::new(state.settings.hold_ms.into(), move || {
                    link.send_message(Input::HoldElapsed)
                })
            });
        }
        self.look = look;
        self.had_focus = self.holds_focus();
        if self.screen.is_some() {
            self.scene.update(state, look);
        }
    }

    fn show_marks(&mut self, state: &State) {
        let named = state.coach.story.iter().flat_map(|story| story.page().named.clone());
        self.controller.show(notes::marked(state).into_iter().map(|(cell, _)| cell).chain(named));
    }

    fn holds_focus(&self) -> bool {
        self.stage.get().is_some_and(|stage| stage.contains(page::focused().as_deref()))
    }

    fn grid(&self, state: &State) -> Html {
        let (game, language) = (state.shown(), state.language());
        let Look { viewport, laid_out_cell, .. } = self.look;
        let (origin, last) = (viewport.origin(), viewport.last_slot());
        let (columns, rows) = (last.column + 1, last.row + 1);
        let status = match game.status() {
            Status::Ready if state.deal().is_some() => "dealing",
            Status::Ready => "ready",
            Status::Playing if state.is_covered() => "paused",
            Status::Playing => "playing",
            Status::Won => "won",
            Status::Lost => "lost",
        };
        // On separate elements, so that a pan restyles no cell.
        let position = format!(
            "transform:translate({}px,{}px) scale({})",
            origin.x as i32,
            origin.y as i32,
            decimal(viewport.cell() / laid_out_cell, 4)
        );
        let size =
            format!("--cell:{}px;--columns:{columns};--rows:{rows}", decimal(laid_out_cell, 3));
        let row = |&(row, ref faces)| {
            // Turning the board puts other cells in the same slots.
            let key = u16::from(row) + if viewport.is_turned() { 256 } else { 0 };
            html! { <Row {key} {row} faces={Rc::clone(faces)} {language} /> }
        };
        html! {
            <div
                class={if viewport.is_movable() { "carrier movable" } else { "carrier" }}
                style={position}
            >
                <div
                    role="grid"
                    class="board"
                    style={size}
                    data-status={status}
                    aria-label={language.board(game)}
                    aria-rowcount={rows.to_string()}
                    aria-colcount={columns.to_string()}
                >
                    { for self.scene.rows.iter().map(row) }
                </div>
                if !self.lids.is_empty() {
                    <Ripple
                        key={state.feedback.serial}
                        lids={self.lids.clone()}
                        cell={laid_out_cell}
                    />
                }
            </div>
        }
    }

    /// The animation that ends a game.
    fn flourish(&self, state: &State) -> Html {
        let Some((played, effect)) = state.feedback.played() else { return Html::default() };
        match effect {
            Effect::Exploded => {
                overlays::blast(self.look.viewport.centre_of(played.cell.unwrap_or_default()))
            }
            Effect::Opened(_) if state.shown().status() == Status::Won => overlays::confetti(),
            _ => Html::default(),
        }
    }
}
