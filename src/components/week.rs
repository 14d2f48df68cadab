use std::rc::Rc;

use minesweeper_model::{Dailies, Day};
use yew::prelude::*;

use crate::{i18n::use_translator, ui::Icon};

#[derive(Properties, PartialEq)]
pub struct WeekProps {
    pub today: Day,
    pub dailies: Rc<Dailies>,
}

/// The last seven days. The calendar tells a screen reader the same.
#[component]
pub fn Week(&WeekProps { today, ref dailies }: &WeekProps) -> Html {
    let t = use_translator();
    html! {
        <span class="week" aria-hidden="true">
            for day in (-6..=0).map(|n| today.plus(n)) {
                <i
                    data-earned={earned(dailies, day).map(Earned::name)}
                    class={(day == today).then_some("now")}
                >
                    { earned(dailies, day).map_or_else(|| t.weekday_letter(day).into(), Earned::icon) }
                </i>
            }
        </span>
    }
}

/// What finishing a day's board on that day has earned.
#[derive(Clone, Copy)]
pub enum Earned {
    Star,
    Tick,
}

pub fn earned(dailies: &Dailies, day: Day) -> Option<Earned> {
    match dailies.of(day)?.has_star() {
        true => Some(Earned::Star),
        false => dailies.is_finished(day).then_some(Earned::Tick),
    }
}

impl Earned {
    pub fn name(self) -> &'static str {
        match self {
            Self::Star => "star",
            Self::Tick => "tick",
        }
    }

    pub fn icon(self) -> Html {
        match self {
            Self::Star => Icon::Star.html(),
            Self::Tick => Icon::Tick.html(),
        }
    }
}
