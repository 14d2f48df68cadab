//! Plays a first visit's board while the page's wasm is still on its way, and then hands that game
//! over. The rules, the dealer and the gestures are the page's own. `first-board.js` loads it.

mod first_game;
mod view;

use std::{cell::RefCell, rc::Rc};

use first_game::FirstGame;
use gloo_events::EventListener;
use gloo_timers::callback::{Interval, Timeout};
use gloo_utils::{document, window};
use minesweeper_core::{
    GameAction,
    input::{Controller, Handling, Input, Situation},
};
use minesweeper_model::Settings;
use minesweeper_surface::Surface;
use view::View;
use wasm_bindgen::prelude::*;
use web_sys::Element;

const TICK_MS: u32 = 100;

/// It plays for as long as it lives.
#[wasm_bindgen]
pub struct Starter {
    board: Rc<RefCell<Board>>,
    _listeners: Vec<EventListener>,
    _clock: Interval,
}

struct Board {
    game: FirstGame,
    handling: Handling,
    controller: Controller,
    view: View,
    /// The hold that is being timed, by when it began.
    hold: Option<(f64, Timeout)>,
}

#[wasm_bindgen]
impl Starter {
    /// Brings the drawn board in `element` to life.
    #[wasm_bindgen(constructor)]
    pub fn new(element: Element) -> Self {
        let (settings, surface) = (Settings::default(), Rc::new(Surface::new(element)));
        let game = FirstGame::new(settings.category());
        let controller = Controller::new(game.board(), false, surface.measure(), None, None);
        let (handling, view) = (Handling::of(&settings), View::find());
        let board = Rc::new(RefCell::new(Board { game, handling, controller, view, hold: None }));

        let fed = board.clone();
        let mut listeners = surface.listen(move |input| feed(&fed, input));
        let (resized, measured) = (board.clone(), surface.clone());
        listeners.push(EventListener::new(&window(), "resize", move |_| {
            feed(&resized, Input::Interrupted);
            feed(&resized, Input::Resized(measured.measure()));
        }));
        let hidden = board.clone();
        listeners.push(EventListener::new(&document(), "visibilitychange", move |_| {
            hidden.borrow_mut().game.keep_time();
        }));
        let ticking = board.clone();
        let clock = Interval::new(TICK_MS, move || {
            let Board { game, view, .. } = &mut *ticking.borrow_mut();
            game.keep_time();
            view.show_time(game.time_ms());
        });

        feed(&board, Input::Interrupted);
        surface.catch_up();
        Self { board, _listeners: listeners, _clock: clock }
    }

    /// Stops, and returns the game as it is stored.
    #[wasm_bindgen(js_name = handOver)]
    pub fn hand_over(self) -> String {
        let mut board = self.board.borrow_mut();
        board.hold = None;
        board.game.keep_time();
        board.game.to_json()
    }
}

fn feed(shared: &Rc<RefCell<Board>>, input: Input) {
    let Board { game, handling, controller, view, hold } = &mut *shared.borrow_mut();
    for action in controller.feed(input, Situation { board: game.board(), handling: *handling }) {
        if let GameAction::Click(click, cell) = action {
            game.play(handling.rules.interpret(game.board(), click, cell));
        }
    }
    let appearance = controller.appearance(game.board());
    let held_since = appearance.hold.map(|(_, since)| since);
    if held_since != hold.as_ref().map(|(since, _)| *since) {
        let shared = shared.clone();
        let elapse = move || feed(&shared, Input::HoldElapsed);
        *hold = held_since.map(|since| (since, Timeout::new(handling.hold_ms.into(), elapse)));
    }
    view.show(game.board(), appearance);
}

fn main() {}
