//! One day's board and result, the streak, and the calendar.

use minesweeper_engine::Grade;
use yew::Html;

use crate::{
    components::{
        Props,
        icon::Icon,
        tag::{group, list, tag},
        widgets::{block, button, heading, pair, paragraph, pressable, tool_button},
    },
    i18n::{Msg, count, dotted},
    platform::{outgoing, page},
    state::{Action, DailyEnd, DailyResult, Day, Sheet},
};

const LONG_DATE: &str = r#""weekday":"long","month":"long","day":"numeric""#;

pub fn daily(day: Day, props: &Props) -> Html {
    let (streak, best) = props.state.dailies.streaks(props.state.today);
    let tile = |msg, days| pair(props.text(msg).into(), count(days).into());
    group([
        card(day, streak, props),
        tag("dl tiles").child(tile(Msg::Streak, streak)).child(tile(Msg::BestStreak, best)).end(),
        month_bar(day, props),
        calendar(day, props),
    ])
}

fn card(day: Day, streak: usize, props: &Props) -> Html {
    let (state, language) = (&props.state, props.state.language());
    let result = state.dailies.of(day);
    let title = dotted(&[
        (day == state.today).then(|| props.text(Msg::Today)),
        Some(&page::day(day, LONG_DATE, language)),
    ]);
    let difficulty = match day.grade() {
        Grade::OneNumber => Some(props.text(Msg::Gentle)),
        Grade::TwoNumbers => None,
        Grade::Chain | Grade::MineTotal => Some(props.text(Msg::Tough)),
    };
    let about = dotted(&[Some(&language.level(day.level())), difficulty]);
    let words = result.map_or(props.text(Msg::DailyWhy).into(), |_| language.daily_result(result));

    let ended = result.filter(|result| result.end != DailyEnd::Unfinished);
    let (class, label) = match result {
        None => ("button primary", Msg::Play),
        Some(_) if state.daily_under_way(day).is_some() => ("button primary", Msg::Resume),
        Some(_) => ("button", Msg::PractiseAgain),
    };
    let buttons = group([
        button(class, props.text(label), props.on(Action::PlayDaily(day))),
        ended.map(|result| share_button(result, streak, props)).unwrap_or_default(),
    ]);
    let lines = [heading(&title), paragraph("note", &about), paragraph("day-result", &words)];
    block("day", group([group(lines), block("buttons", buttons)]))
}

fn share_button(result: DailyResult, streak: usize, props: &Props) -> Html {
    let is_today = result.day == props.state.today;
    let words = props.state.language().shared_result(result, if is_today { streak } else { 0 });
    let fragment = if is_today { "daily".into() } else { format!("daily={}", result.day) };
    let send = props.dispatch.callback();
    let share = move |_| outgoing::share(&words, &fragment, send.clone());
    button("button primary", props.text(Msg::ShareResult), share.into())
}

fn month_bar(day: Day, props: &Props) -> Html {
    let ([first, last], today) = (day.month(), props.state.today);
    let turn = |icon, msg, to: Day| {
        let exists = (Day::FIRST..=today).contains(&to);
        tool_button(
            icon,
            props.text(msg),
            exists,
            props.opens(Sheet::Daily(if exists { to } else { day })),
        )
    };
    let name = page::day(day, r#""month":"long","year":"numeric""#, props.state.language());
    // Each month opens on its latest day, so that coming back finds today.
    let parts = [
        turn(Icon::Back, Msg::PreviousMonth, first.plus(-1)),
        heading(&name),
        turn(
            Icon::Forward,
            Msg::NextMonth,
            if last < today { last.plus(1).month()[1].min(today) } else { last.plus(1) },
        ),
    ];
    block("month", group(parts))
}

/// Weeks begin on Monday, as the boards do.
fn calendar(chosen: Day, props: &Props) -> Html {
    let (state, language) = (&props.state, props.state.language());
    let [first, last] = chosen.month();
    let monday = first.plus(-(first.weekday() as i32));
    let weekday =
        |n| paragraph("note", &page::day(monday.plus(n), r#""weekday":"narrow""#, language));
    // Six weeks, so that nothing moves from one month to the next.
    let cell = |n| {
        let day = monday.plus(n);
        if !(first..=last).contains(&day) {
            return block("", Html::default());
        }
        let result = state.dailies.of(day);
        let label = dotted(&[
            Some(&page::day(day, LONG_DATE, language)),
            Some(&language.daily_result(result)),
        ]);
        pressable("", props.opens(Sheet::Daily(day)))
            .attr_if("data-end", result.map(|result| result.end.name()))
            .attr("aria-label", label)
            .state("aria-pressed", day == chosen)
            .attr_if("aria-current", (day == state.today).then_some("date"))
            .flag("disabled", day > state.today)
            .text(&count(day.of_month().into()))
            .end()
    };
    block("calendar", group([list(&mut (0..7).map(weekday)), list(&mut (0..42).map(cell))]))
}
