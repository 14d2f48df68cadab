//! What the parts that read the whole state are given.

use std::rc::Rc;

use yew::Properties;

use super::{Dispatch, tag::Handler};
use crate::{
    i18n::Msg,
    state::{Action, CoachAction, Sheet, State},
};

#[derive(Properties, Clone)]
pub struct Props {
    pub state: Rc<State>,
    pub dispatch: Dispatch,
}

/// Every action makes a new state, and comparing two would cost more than a render saves.
impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

impl Props {
    pub fn text(&self, msg: Msg) -> &'static str {
        self.state.language().text(msg)
    }

    pub fn on(&self, action: Action) -> Handler {
        self.dispatch.on_click(action)
    }

    pub fn opens(&self, sheet: Sheet) -> Handler {
        self.on(Action::OpenSheet(sheet))
    }

    pub fn coaches(&self, action: CoachAction) -> Handler {
        self.on(Action::Coach(action))
    }
}
