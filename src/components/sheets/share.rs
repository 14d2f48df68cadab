//! One game as a link or a file.

use minesweeper_engine::Status;

use yew::prelude::*;

use crate::{
    components::{
        Props,
        icon::Icon,
        tag::group,
        widgets::{block, button, heading, menu_item, paragraph},
    },
    files::Export,
    i18n::Msg,
    platform::outgoing,
    state::{Action, Attempt, Report},
    worker::Record,
};

#[derive(Clone, Copy)]
enum Way {
    Challenge,
    Replay,
    File(Export),
}

pub fn share(game: &Attempt, props: &Props) -> Html {
    let (language, guest) = (props.state.language(), props.state.guest_in(game));
    let go = {
        let (game, props) = (game.clone(), props.clone());
        Callback::from(move |way| send(way, &game, &props))
    };
    let on = |way: Way| go.reform(move |_| way);
    let challenge = match game.time_to_beat() {
        Some(time_ms) => language.fill(Msg::ChallengeTimeWhy, &[&language.seconds(time_ms)]),
        None => props.text(Msg::ChallengeWhy).into(),
    };
    let mut links = vec![menu_item(
        Icon::Trophy,
        props.text(Msg::ChallengeLink),
        Some(&challenge),
        on(Way::Challenge),
    )];
    let files = |title, formats: [(&'static str, Export); 2]| {
        let buttons = formats.map(|(name, format)| button("button", name, on(Way::File(format))));
        group([heading(props.text(title)), block("buttons", group(buttons))])
    };
    let mut replay_files = Html::default();
    if game.game.status() != Status::Ready {
        let why = Some(props.text(Msg::ReplayLinkWhy));
        links.push(menu_item(Icon::Play, props.text(Msg::ReplayLink), why, on(Way::Replay)));
        replay_files = files(Msg::ReplayFile, [("EVF", Export::Evf), ("RAWVF", Export::Rawvf)]);
    }
    let costs_standing =
        game.game.status() == Status::Playing && !game.standing.is_assisted() && guest.is_none();
    group([
        if costs_standing {
            paragraph("about", props.text(Msg::ShowsMines))
        } else {
            Html::default()
        },
        block("menu", group(links)),
        replay_files,
        files(Msg::BoardFile, [("MBF", Export::Mbf), (props.text(Msg::AsText), Export::Text)]),
        paragraph("note rankings", props.text(Msg::NoRankings)),
    ])
}

fn send(way: Way, game: &Attempt, Props { state, dispatch, .. }: &Props) {
    let guest = state.guest_in(game).cloned();
    if guest.is_none() {
        dispatch.send(Action::Disclose(game.clone()));
    }
    let fragment = match way {
        Way::Challenge => Some(game.challenge_fragment()),
        Way::Replay => game.replay_fragment(),
        Way::File(format) => {
            return dispatch.work(outgoing::export(
                format,
                Record::of(&game.game),
                guest.unwrap_or_default(),
            ));
        }
    };
    match fragment {
        Some(fragment) => outgoing::share("", &fragment, dispatch.callback()),
        None => dispatch.send(Action::Tell(Report::TooLongForLink)),
    }
}
