//! The board: it feeds the input controller, and draws the cells in view.

mod announcement;
mod listeners;
mod notes;
mod overlays;
mod pointer_path;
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
    pointer_path::pointer_path,
    ripple::{Lid, Ripple},
    row::Row,
    scene::Scene,
};
use super::tag::{group, list, tag};
use crate::{
    i18n::decimal,
    input::{BoardKey, Controller, Input, Look, Point, Situation, Zoom},
    platform::{clock, page},
    state::State,
};

/// The banner goes under the board if there is this much room, and otherwise over the header.
const BANNER_ROOM: f64 = 84.0;
const LARGEST_FITTED_REVIEW: usize = 1000;

#[derive(Properties)]
pub struct Props {
    pub app: super::Props,
    /// Shown in front of the board, and told where the board ends.
    pub overlays: Html,
}

/// The overlays follow from the state.
impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.app == other.app
    }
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
        let game = context.props().app.state.shown();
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
        let super::Props { state, dispatch } = &context.props().app;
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
            // Nothing is tapped in a review, so there small cells are better than panning.
            if state.coach.reviewing().is_some() && game.size().area() <= LARGEST_FITTED_REVIEW {
                self.controller.feed(Input::Key(BoardKey::Zoom(Zoom::Fit)), situation);
            }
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
        let state = &*context.props().app.state;
        let game = state.shown();
        if state.feedback != before.app.state.feedback {
            self.lids = self.scene.lids(game, state.feedback);
        }
        let moment = |state: &State| {
            (state.attempt.id, state.is_paused(), state.deal().is_some(), state.layers())
        };
        if game.size() != self.look.viewport.board() {
            // The cursor starts afresh, and the focus must not stay behind.
            self.refocus = page::holds_focus(self.stage.get());
            self.controller = Controller::new(game.size(), self.screen.unwrap_or_default());
        } else if moment(state) != moment(&before.app.state) {
            // A press plays nothing on the next board, behind a sheet, or across a pause or a deal.
            self.controller.interrupt();
        }
        if notes::marked(state) != notes::marked(&before.app.state) {
            self.show_marks(state);
        }
        self.compose(context);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { app: super::Props { state, .. }, overlays: in_front } = context.props();
        let viewport = self.look.viewport;
        let movable = viewport.is_movable();
        let over_cells = tag(if movable { "div overlays movable" } else { "div overlays" })
            .child(overlays::edges(viewport))
            .child(self.flourish(state))
            .maybe(self.look.hold.map(|(at, _)| overlays::ring(at, state.settings.hold_ms)));
        let dock = match viewport.room_below() {
            room if room < BANNER_ROOM || movable => tag("div dock"),
            room => tag("div dock roomy").attr("style", format!("--room:{}px", room as u32)),
        };
        // A new element, so that the same words twice are said twice.
        let said =
            tag("p").key(state.feedback.serial as usize).text(&announcement(state, viewport));
        tag(if state.flag_mode { "main stage flagging" } else { "main stage" })
            .node(&self.stage)
            .with(tag("div surface").node(&self.surface).child(self.grid(state)))
            .with(over_cells)
            .maybe(
                movable.then(|| overlays::zoom_buttons(viewport, state.language(), &self.on_zoom)),
            )
            .with(dock.child(in_front.clone()))
            .with(tag("div unseen").attr("role", "status").with(said))
            .end()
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
        let state = &context.props().app.state;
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
        self.had_focus = page::holds_focus(self.stage.get());
        if self.screen.is_some() {
            self.scene.update(state, look);
        }
    }

    fn show_marks(&mut self, state: &State) {
        let named = state.coach.story.iter().flat_map(|story| story.page().named.clone());
        self.controller.show(notes::marked(state).into_iter().map(|(cell, _)| cell).chain(named));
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
            let key = usize::from(row) + if viewport.is_turned() { 256 } else { 0 };
            html! { <Row {key} {row} faces={Rc::clone(faces)} {language} /> }
        };
        let grid = tag("div board")
            .attr("role", "grid")
            .attr("style", size)
            .attr("data-status", status)
            .attr("aria-label", language.board(game))
            .attr("aria-rowcount", rows.to_string())
            .attr("aria-colcount", columns.to_string())
            .child(list(&mut self.scene.rows.iter().map(row)));
        let ripple = (!self.lids.is_empty()).then(|| {
            let (key, lids) = (state.feedback.serial as usize, self.lids.clone());
            group([html! { <Ripple {key} {lids} cell={laid_out_cell} /> }])
        });
        tag(if viewport.is_movable() { "div carrier movable" } else { "div carrier" })
            .attr("style", position)
            .with(grid)
            .maybe(state.coach.reviewing().map(|reviewing| pointer_path(reviewing, viewport)))
            .maybe(ripple)
            .end()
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
