//! How much was cleared over time, beside the player's best game.

use minesweeper_core::Replay;
use minesweeper_model::Pace;
use yew::prelude::*;

use crate::i18n::Translator;

/// The chart is this many units wide, and a line has a point at every other one.
const WIDTH: u64 = 400;

pub fn pace_chart(replay: &Replay, t: &Translator) -> Html {
    let (game, own, best) = (&replay.attempt().game, replay.pace(), replay.best_pace());
    let end_ms = u64::from(game.time_ms().max(best.map_or(1, Pace::end_ms)).max(1));
    let x = |ms: u32| WIDTH * u64::from(ms) / end_ms;
    let y = |pace: &Pace, ms| 100 - pace.percent_cleared_at(ms);
    let line = |pace: &Pace, last_ms: u32| {
        let times = (0..WIDTH).step_by(2).map(|x| (x * end_ms / WIDTH) as u32);
        let times = times.take_while(|&ms| ms < last_ms).chain([last_ms]);
        String::from_iter(times.map(|ms| format!("{},{} ", x(ms), y(pace, ms))))
    };
    let stalls =
        replay.diagnosis().into_iter().flat_map(|diagnosis| &diagnosis.stalls).map(|stall| {
            let until_ms = game.moves()[stall.before_move].time_ms;
            let from_ms = until_ms - stall.ms;
            format!("M{} {}H{}", x(from_ms), y(own, from_ms), x(until_ms))
        });
    let caption = match best {
        Some(best) => t.format("pace-beside-best", [("time", t.tenths(best.end_ms()).into())]),
        None => t.text("pace"),
    };
    html! {
        <figure class="pace">
            <figcaption>{ caption }</figcaption>
            <svg viewBox={format!("0 0 {WIDTH} 100")} preserveAspectRatio="none" aria-hidden="true">
                <polyline class="best" points={best.map(|best| line(best, best.end_ms()))} />
                <polyline points={line(own, game.time_ms())} />
                <path class="stalls" d={String::from_iter(stalls)} />
                if !replay.is_at_end() {
                    <path class="now" d={format!("M{} {}h0", x(replay.time_ms()), y(own, replay.position().time_ms()))} />
                }
            </svg>
        </figure>
    }
}
