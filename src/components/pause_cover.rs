//! Lies over a paused board, so that the tap that resumes cannot reach a cell.

use yew::Html;

use super::{Props, icon::Icon, tag::tag};
use crate::{i18n::Msg, state::Action};

pub fn pause_cover(props: &Props) -> Html {
    // No tab stop: any key that plays on the board resumes too, and so does the header's button.
    let resume = tag("span button primary").state("aria-hidden", true);
    tag("div pause-cover")
        .on_click(props.on(Action::SetPaused(false)))
        .with(tag("p").text(props.text(Msg::Paused)))
        .with(resume.child(Icon::Play.html()).text(props.text(Msg::Resume)))
        .end()
}
