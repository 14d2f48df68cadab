//! Turns the board's input into actions at once.
//!
//! On a busy page Yew puts off messages and renders. A click that waited for those could be
//! overtaken by a later key or button, so it goes by the state itself, and not by the props.

use std::cell::{Cell, RefCell};

use minesweeper_core::{
    PressScope, State,
    input::{Controller, Input, Situation},
};

use super::keys::Reach;
use crate::store::Dispatcher;

pub struct Driver {
    pub controller: RefCell<Controller>,
    scope: Cell<PressScope>,
    dispatcher: Dispatcher,
}

impl Driver {
    pub fn new(controller: Controller, dispatcher: Dispatcher) -> Self {
        let scope = PressScope::of(&dispatcher.state()).into();
        Self { controller: controller.into(), scope, dispatcher }
    }

    pub fn feed(&self, input: Input) {
        self.drop_stale_press();
        let actions = {
            let (state, mut controller) = (self.dispatcher.state(), self.controller.borrow_mut());
            // The player cannot have meant it for a board that is yet to be drawn.
            if controller.size() != state.board().size() {
                return;
            }
            controller.feed(input, situation(&state))
        };
        for action in actions {
            self.dispatcher.send(action);
        }
    }

    pub fn drop_stale_press(&self) {
        let scope = PressScope::of(&self.dispatcher.state());
        if self.scope.replace(scope) != scope {
            self.controller.borrow_mut().interrupt();
        }
    }

    pub fn key_reach(&self) -> Reach {
        let state = self.dispatcher.state();
        let zooms = state.handling().keys_everywhere && state.screen.sheet().is_none();
        Reach { zooms, plays: zooms && self.controller.borrow().pointed_cell().is_some() }
    }
}

fn situation(state: &State) -> Situation<'_> {
    Situation { board: state.board(), handling: state.handling() }
}
