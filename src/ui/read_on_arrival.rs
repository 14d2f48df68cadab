use gloo_timers::callback::Timeout;
use yew::prelude::*;

/// Time for a screen reader to notice a new live region.
const NOTICE_MS: u32 = 100;

#[derive(Properties, PartialEq)]
pub struct ReadOnArrivalProps {
    pub children: Html,
}

/// The content of a live region that enters the page with its words already in it. Most screen readers
/// read only changes, and Orca reads those words too. So they are hidden from all of them at first.
#[component]
pub fn ReadOnArrival(ReadOnArrivalProps { children }: &ReadOnArrivalProps) -> Html {
    let has_arrived = use_state(|| false);
    use_effect_with(has_arrived.setter(), |setter| {
        let setter = setter.clone();
        let timer = Timeout::new(NOTICE_MS, move || setter.set(true));
        move || drop(timer)
    });
    match *has_arrived {
        true => children.clone(),
        false => html! { <span class="arriving" aria-hidden="true">{ children.clone() }</span> },
    }
}
