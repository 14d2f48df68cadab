//! The way into the reducer.

use yew::prelude::*;

use crate::{
    platform::clock,
    state::{Action, Event, State},
};

/// Equal from one render to the next, so passing it down renders nothing again.
#[derive(Clone, PartialEq)]
pub struct Dispatch(pub(super) UseReducerDispatcher<State>);

impl Dispatch {
    pub fn send(&self, action: Action) {
        self.0.dispatch(Event { action, moment: clock::moment() });
    }

    pub fn callback(&self) -> Callback<Action> {
        let dispatch = self.clone();
        Callback::from(move |action| dispatch.send(action))
    }

    /// A click handler that sends `action`.
    pub fn on_click(&self, action: Action) -> Callback<MouseEvent> {
        let dispatch = self.clone();
        Callback::from(move |_| dispatch.send(action.clone()))
    }
}
