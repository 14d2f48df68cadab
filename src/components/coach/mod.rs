//! The coach's panel. It has a row of its own, so it never covers a cell.

mod exercise;
mod review;
mod story;

use std::rc::Rc;

pub use exercise::practise_mistake;
use yew::prelude::*;

use self::story::{pager, words};
use super::{
    Dispatch,
    icon::Icon,
    widgets::{button, icon_button, toggle_button},
};
use crate::{
    i18n::{Language, Msg},
    platform::page,
    state::{Action, CoachAction, State, Story, StoryKind, Study},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub state: Rc<State>,
    pub dispatch: Dispatch,
}

/// What the parts of the panel share.
struct Panel<'a> {
    state: &'a State,
    dispatch: &'a Dispatch,
    language: Language,
}

/// What the panel holds, from the top.
#[derive(Default)]
struct Parts {
    title: Html,
    text: Html,
    tools: Html,
    actions: Html,
}

#[component]
pub fn CoachPanel(Props { state, dispatch }: &Props) -> Html {
    let (coach, language) = (&state.coach, state.language());
    let panel = Panel { state, dispatch, language };
    // The buttons come and go, and the focus must not fall out of the page with them.
    let (section, had_focus) = (use_node_ref(), use_mut_ref(|| false));
    *had_focus.borrow_mut() =
        section.get().is_some_and(|section| section.contains(page::focused().as_deref()));
    use_effect({
        let section = section.clone();
        move || {
            if had_focus.take() && page::focused().is_none() {
                page::focus(section.cast());
            }
        }
    });
    let study = (coach.study.is_some(), coach.exercise().map(|exercise| exercise.topic));
    use_effect_with((section.clone(), study), |(section, (is_study, _))| {
        if *is_study {
            page::focus(section.cast());
        }
    });

    // A stopped clock gives no time to think.
    let story = coach.story.as_ref().filter(|_| !state.is_covered());
    let (class, parts) = match (&coach.study, story) {
        (_, Some(story @ Story { kind: StoryKind::Hint(_), .. })) => ("coach", panel.hint(story)),
        (Some(Study::Review(replay)), _) => ("coach reviewing", panel.review(replay, story)),
        (Some(Study::Exercise(exercise)), _) => ("coach", panel.exercise(exercise, story)),
        (None, _) if coach.story.is_some() => (
            "coach",
            Parts { title: panel.heading(language.text(Msg::Paused)), ..Parts::default() },
        ),
        (None, _) => ("coach slim", panel.odds()),
    };
    let is_running = coach.replay().is_some_and(|replay| replay.playing);
    html! {
        <section {class} ref={section} tabindex="-1" aria-label={language.text(Msg::Coach)}>
            <div
                class="says"
                tabindex="0"
                aria-live={if is_running { "off" } else { "polite" }}
                aria-atomic="true"
            >
                { parts.title }
                { parts.text }
            </div>
            { parts.tools }
            <div class="actions">{ parts.actions }</div>
        </section>
    }
}

impl Panel<'_> {
    fn on(&self, action: CoachAction) -> Callback<MouseEvent> {
        self.dispatch.on_click(Action::Coach(action))
    }

    fn odds_button(&self) -> Html {
        toggle_button(
            Icon::Percent,
            self.language.text(Msg::Odds),
            self.state.coach.odds_on,
            self.on(CoachAction::ToggleOdds),
        )
    }

    /// While the overlay shows estimates, the panel says so whatever else it holds.
    fn heading(&self, title: &str) -> Html {
        let is_estimate = self.state.coach.odds.as_ref().is_some_and(|odds| !odds.exact);
        let note = if is_estimate { self.language.text(Msg::Estimated) } else { "" };
        html! { <h2>{ title }<span class="error">{ note }</span></h2> }
    }

    fn hint(&self, story: &Story) -> Parts {
        let language = self.language;
        // Reading on comes before playing, for as long as there is more to read.
        let (class, label) = match story.at {
            0 => ("button primary", Msg::Why),
            at if at + 1 < story.pages.len() => ("button", Msg::PlayIt),
            _ => ("button primary", Msg::PlayIt),
        };
        Parts {
            title: self.heading(story.page().title.as_deref().unwrap_or(language.text(Msg::Hint))),
            text: words(story.page(), language),
            actions: html! {
                <>
                    { icon_button(Icon::Close, language.text(Msg::CloseHint), self.on(CoachAction::Dismiss)) }
                    { self.odds_button() }
                    { pager(self, story, 1) }
                    { button(class, language.text(label), self.on(CoachAction::Hint)) }
                </>
            },
            ..Parts::default()
        }
    }

    fn odds(&self) -> Parts {
        let is_estimate = self.state.coach.odds.as_ref().is_some_and(|odds| !odds.exact);
        Parts {
            text: self
                .language
                .text(if is_estimate { Msg::OddsEstimated } else { Msg::OddsExact })
                .into(),
            actions: icon_button(
                Icon::Close,
                self.language.text(Msg::HideOdds),
                self.on(CoachAction::ToggleOdds),
            ),
            ..Parts::default()
        }
    }
}
