//! The coach's panel. It has a row of its own, so it never covers a cell.

mod analysis;
mod exercise;
mod review;
mod story;

pub use exercise::practise_mistake;
use yew::prelude::*;

use self::story::{pager, words};
use super::{
    Props,
    icon::Icon,
    tag::{group, tag},
    widgets::{block, button, icon_button, toggle_button},
};
use crate::{
    i18n::Msg,
    platform::page,
    state::{CoachAction, Story, StoryKind, Study, Topic},
};

pub struct CoachPanel {
    section: NodeRef,
    /// The buttons come and go, and the focus must not fall out of the page with them.
    had_focus: bool,
    /// The study that has been given the focus, with its topic if it has one.
    greeted: Option<Option<Topic>>,
}

/// What the panel holds, from the top.
#[derive(Default)]
struct Parts {
    title: Html,
    text: Html,
    tools: Html,
    actions: Html,
}

impl Component for CoachPanel {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { section: NodeRef::default(), had_focus: false, greeted: None }
    }

    fn changed(&mut self, _: &Context<Self>, _: &Props) -> bool {
        self.had_focus = page::holds_focus(self.section.get());
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let (spec, parts) = parts(props);
        let is_running = props.state.coach.reviewing().is_some_and(|replay| replay.playing);
        let says = tag("div says")
            .attr("tabindex", "0")
            .attr("aria-live", if is_running { "off" } else { "polite" })
            .state("aria-atomic", true);
        tag(spec)
            .node(&self.section)
            .attr("tabindex", "-1")
            .attr("aria-label", props.text(Msg::Coach))
            .with(says.child(parts.title).child(parts.text))
            .child(parts.tools)
            .child(block("actions", parts.actions))
            .end()
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let coach = &context.props().state.coach;
        let study = coach.study.as_ref().map(|_| coach.exercise().map(|exercise| exercise.topic));
        let is_new = std::mem::replace(&mut self.greeted, study) != study && study.is_some();
        if is_new || self.had_focus && page::focused().is_none() {
            page::focus(self.section.cast());
        }
    }
}

fn parts(props: &Props) -> (&'static str, Parts) {
    let coach = &props.state.coach;
    // A stopped clock gives no time to think.
    let story = coach.story.as_ref().filter(|_| !props.state.is_covered());
    let parts = match (&coach.study, story) {
        (_, Some(story @ Story { kind: StoryKind::Hint(_), .. })) => hint(story, props),
        (Some(Study::Review(replay)), _) => {
            return ("section coach reviewing", review::review(replay, story, props));
        }
        (Some(Study::Exercise(exercise)), _) => exercise::exercise(exercise, story, props),
        (Some(Study::Analysis(analysis)), _) => analysis::analysis(analysis, props),
        (None, _) if coach.story.is_some() => says(props.text(Msg::Paused), Html::default(), props),
        (None, _) => return ("section coach slim", odds(props)),
    };
    ("section coach", parts)
}

/// While the overlay shows estimates, the title says so whatever else the panel holds.
fn says(title: &str, text: Html, props: &Props) -> Parts {
    let note = if is_estimate(props) { props.text(Msg::Estimated) } else { "" };
    let title = tag("h2").text(title).with(tag("span error").text(note)).end();
    Parts { title, text, ..Parts::default() }
}

fn is_estimate(props: &Props) -> bool {
    props.state.coach.odds.as_ref().is_some_and(|odds| !odds.exact)
}

fn odds_button(props: &Props) -> Html {
    let toggle = props.coaches(CoachAction::ToggleOdds);
    toggle_button(Icon::Percent, props.text(Msg::Odds), props.state.coach.odds_on, toggle)
}

fn hint(story: &Story, props: &Props) -> Parts {
    // Reading on comes before playing, for as long as there is more to read.
    let (class, label) = match story.at {
        0 => ("button primary", Msg::Why),
        _ if props.state.coach.analysis().is_some() => ("button", Msg::Finished),
        at if at + 1 < story.pages.len() => ("button", Msg::PlayIt),
        _ => ("button primary", Msg::PlayIt),
    };
    let actions = group([
        icon_button(Icon::Close, props.text(Msg::CloseHint), props.coaches(CoachAction::Dismiss)),
        odds_button(props),
        pager(Some(story), 1, props),
        button(class, props.text(label), props.coaches(CoachAction::Hint)),
    ]);
    let title = story.page().title.as_deref().unwrap_or(props.text(Msg::Hint));
    Parts { actions, ..says(title, words(story.page(), props.state.language()), props) }
}

fn odds(props: &Props) -> Parts {
    let hide = props.coaches(CoachAction::ToggleOdds);
    Parts {
        text: props
            .text(if is_estimate(props) { Msg::OddsEstimated } else { Msg::OddsExact })
            .into(),
        actions: icon_button(Icon::Close, props.text(Msg::HideOdds), hide),
        ..Parts::default()
    }
}
