use gloo_timers::callback::Timeout;
use yew::prelude::*;

/// Time for a screen reader to notice a new live region.
const NOTICE_MS: u32 = 100;

#[derive(Properties, PartialEq)]
pub struct ReadOnArrivalProps {
    pub children: Html,
}

/// The content of a live region that enters the page with its words already in it. A screen reader
/// reads only changes, so this replaces them with the same words, which the eye does not see.
#[component]
pub fn ReadOnArrival(ReadOnArrivalProps { children }: &ReadOnArrivalProps) -> Html {
    let has_arrived = use_state(|| false);
    use_effect_with(has_arrived.setter(), |setter| {
        let setter = setter.clone();
        let timer = Timeout::new(NOTICE_MS, move || setter.set(true));
        move || drop(timer)
    });
    // Yew heeds a key only on an item of a list.
    Html::from_iter([html! { <key={u8::from(*has_arrived)}>{ children.clone() }</> }])
}
