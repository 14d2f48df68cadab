//! The reducer that all components share, and the way into it.

use std::{
    cell::{Ref, RefCell},
    rc::Rc,
};

use minesweeper_core::{Action, Command, Launch, Now, State, launch, update};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::platform::{Platform, clock};

/// The state is changed in place, so an action copies only what a component still holds.
#[derive(Clone)]
pub struct Store {
    state: Rc<RefCell<State>>,
    /// What the updates have asked for, and the platform has yet to do.
    commands: Rc<RefCell<Vec<Command>>>,
    platform: Rc<Platform>,
}

impl Store {
    pub fn launch(at_launch: Launch, platform: Rc<Platform>) -> Self {
        let (state, commands) = launch(at_launch, clock::now());
        Self { state: Rc::new(state.into()), commands: Rc::new(commands.into()), platform }
    }

    pub fn state(&self) -> Ref<'_, State> {
        self.state.borrow()
    }
}

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

impl Reducible for Store {
    type Action = (Action, Now);

    fn reduce(self: Rc<Self>, (action, now): (Action, Now)) -> Rc<Self> {
        let is_unseen = action.is_unseen();
        let commands = update(&mut self.state.borrow_mut(), action, now);
        self.commands.borrow_mut().extend(commands);
        // Yew renders when it gets a new `Rc`.
        if is_unseen { self } else { Rc::new(Self::clone(&self)) }
    }
}

/// Sends actions to the reducer. Components get it from [`use_dispatcher`].
#[derive(Clone, PartialEq)]
pub struct Dispatcher {
    reducer: UseReducerDispatcher<Store>,
    store: Store,
}

impl Dispatcher {
    pub fn new(handle: &UseReducerHandle<Store>) -> Self {
        Self { reducer: handle.dispatcher(), store: Store::clone(handle) }
    }

    /// Carries out the launch's commands, and from now on turns the browser's events into actions.
    pub fn connect(&self) {
        self.store
            .platform
            .listen(self.store.state.clone(), self.callback(|action: Action| action));
        self.run_commands_after_render();
    }

    /// The state as it is now, which a busy page may have yet to draw.
    pub fn state(&self) -> Ref<'_, State> {
        self.store.state()
    }

    pub fn send(&self, action: impl Into<Action>) {
        self.reducer.dispatch((action.into(), clock::now()));
        self.run_commands_after_render();
    }

    /// A callback that sends `action`, whatever the event is.
    pub fn on<Event>(&self, action: impl Into<Action>) -> Callback<Event> {
        self.on_action(action.into())
    }

    /// Apart from `on`, so that every type of action shares one copy of the closure's code.
    fn on_action<Event>(&self, action: Action) -> Callback<Event> {
        self.callback(move |_| action.clone())
    }

    /// A callback that sends the action that `to_action` makes of its argument.
    pub fn callback<In, Out: Into<Action>>(
        &self,
        to_action: impl Fn(In) -> Out + 'static,
    ) -> Callback<In> {
        let dispatcher = self.clone();
        Callback::from(move |value| dispatcher.send(to_action(value)))
    }

    /// Yew has queued its render already, so that goes first, and a state that cannot be drawn is
    /// never saved. An effect would not do: Yew can leave it to a timer that a closing page skips.
    fn run_commands_after_render(&self) {
        let (store, send) = (self.store.clone(), self.callback(|action: Action| action));
        spawn_local(async move { store.platform.run(store.commands.take(), &send) });
    }
}

#[hook]
pub fn use_dispatcher() -> Dispatcher {
    use_context().expect("`App` provides the dispatcher")
}
