//! Every figure of one game, each with a line of explanation.

use yew::Html;

use crate::{
    components::{
        Props,
        tag::{group, tag},
        widgets::{block, button, explained, pair, paragraph},
    },
    i18n::{
        Msg::{self, *},
        NO_FIGURE, count, dotted, percent, ratio,
    },
    platform::page,
    state::{Attempt, CoachAction, Sheet},
};

pub fn figures(attempt: &Attempt, sharing: Sheet, props: &Props) -> Option<Html> {
    let review = props.coaches(CoachAction::Review(attempt.clone()));
    let buttons = group([
        button("button", props.text(Share), props.opens(sharing)),
        button("button primary", props.text(Review), review),
    ]);
    Some(group([
        paragraph("about", &about(attempt, props)?),
        block("buttons", buttons),
        table(attempt, props)?,
    ]))
}

fn about(attempt: &Attempt, props: &Props) -> Option<String> {
    let (game, language, guest) =
        (&attempt.game, props.state.language(), props.state.guest_in(attempt));
    let level = game.level().map_or(language.size(game.size()), |level| language.level(level));
    Some(dotted(&[
        guest.map(|guest| &*guest.player),
        Some(language.outcome(attempt.outcome()?)),
        language.standing(attempt.standing).filter(|_| guest.is_none()),
        Some(&level),
        (!attempt.standing.is_practice()).then(|| language.dealing(attempt.dealing)),
        guest.is_none().then_some(&page::date(attempt.date, language)),
    ]))
}

fn table(attempt: &Attempt, props: &Props) -> Option<Html> {
    let (game, language) = (&attempt.game, props.state.language());
    let stats = game.stats()?;
    let mut rows = Vec::new();
    let mut row = |name: Msg, why: Msg, value: &str| {
        rows.push(pair(explained(props.text(name), Some(props.text(why))), value.into()));
    };
    row(Time, TimeWhy, &language.seconds(stats.time_ms));
    let bbbv = count(stats.bbbv.into());
    if attempt.outcome()?.is_win() {
        row(Bbbv, BbbvWhy, &bbbv);
    } else {
        let estimate = stats.estimated_time_ms().map(|ms| language.seconds(ms.round() as u32));
        row(EstimatedTime, EstimatedTimeWhy, estimate.as_deref().unwrap_or(NO_FIGURE));
        row(Bbbv, SolvedBbbvWhy, &format!("{}/{bbbv}", count(stats.solved_bbbv.into())));
    }
    row(Speed, SpeedWhy, &ratio(stats.bbbv_per_second()));
    row(Clicks, ClicksWhy, &format!("{} + {} + {}", stats.left, stats.right, stats.chords));
    row(Efficiency, EfficiencyWhy, &percent(stats.efficiency()));
    row(Correctness, CorrectnessWhy, &percent(stats.correctness()));
    row(Throughput, ThroughputWhy, &ratio(stats.throughput()));
    row(Openings, OpeningsWhy, &count(stats.openings.into()));
    row(Islands, IslandsWhy, &count(stats.islands.into()));
    row(Zini, ZiniWhy, &props.state.zini.map_or(NO_FIGURE.into(), |zini| count(zini as usize)));
    row(NoFlags, NoFlagsWhy, props.text(if stats.used_flags { No } else { Yes }));
    if let Some(grade) = attempt.grade {
        row(Reasoning, GradeWhy, language.grade(grade));
    }
    Some(tag("dl explained").child(group(rows)).end())
}
