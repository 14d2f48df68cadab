//! The way into the reducer.

use wasm_bindgen_futures::spawn_local;
use yew::{Callback, UseReducerDispatcher};

use super::tag::Handler;

use crate::{
    platform::clock,
    state::{Action, Event, Report, State},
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

    /// Says that `task` is under way, and then what came of it.
    pub fn work(&self, task: impl Future<Output = Result<Report, Report>> + 'static) {
        self.send(Action::Tell(Report::Working));
        let dispatch = self.clone();
        spawn_local(async move {
            let (Ok(report) | Err(report)) = task.await;
            dispatch.send(Action::Tell(report));
        });
    }

    /// A click handler that sends `action`.
    pub fn on_click(&self, action: Action) -> Handler {
        let dispatch = self.clone();
        Callback::from(move |_| dispatch.send(action.clone()))
    }
}
