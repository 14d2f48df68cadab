//! Shown when a deal takes long enough to notice.

use yew::Html;

use super::{Props, tag::tag, widgets::button};
use crate::{
    i18n::{Msg, count},
    state::Action,
};

pub fn deal_progress(percent: u8, props: &Props) -> Html {
    let label = props.text(Msg::Dealing);
    let bar = tag("progress").attr("aria-label", label).attr("max", "100");
    tag("div dealing")
        .with(tag("p").attr("role", "status").text(label))
        .with(bar.attr_if("value", (percent > 0).then(|| count(percent.into()))))
        .child(button("button", props.text(Msg::Cancel), props.on(Action::CancelDeal)))
        .end()
}
