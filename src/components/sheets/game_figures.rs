//! Every figure of one game, each with a line of explanation.

use yew::prelude::*;

use super::loading::use_loaded;
use crate::{
    components::{
        Dispatch,
        widgets::{button, explained, paragraph},
    },
    i18n::{
        Language,
        Msg::{self, *},
        NO_FIGURE, count, percent, ratio,
    },
    platform::{history, page},
    state::{Action, Attempt, CoachAction, GameId},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub id: GameId,
    pub sheet: super::Props,
}

#[component]
pub fn GameFigures(&Props { id, ref sheet }: &Props) -> Html {
    let language = sheet.state.language();
    // The game on the board needs no history, which may be blocked.
    let current = Some(sheet.state.attempt.clone())
        .filter(|current| current.id == id && current.outcome().is_some());
    let loaded = use_loaded(
        async move { if current.is_some() { Ok(current) } else { history::game(id).await } },
        language,
    );
    match loaded {
        Ok(game) => (*game)
            .as_ref()
            .and_then(|game| figures(game, language, &sheet.dispatch))
            .unwrap_or_else(|| paragraph("empty", language.text(GameGone))),
        Err(instead) => instead,
    }
}

fn figures(attempt: &Attempt, language: Language, dispatch: &Dispatch) -> Option<Html> {
    let (game, outcome) = (&attempt.game, attempt.outcome()?);
    let (stats, zini) = (game.stats()?, game.layout()?.zini());
    let mut rows: Vec<(Msg, Msg, String)> = vec![(Time, TimeWhy, language.seconds(stats.time_ms))];
    if outcome.is_win() {
        rows.push((Bbbv, BbbvWhy, count(stats.bbbv.into())));
    } else {
        let estimate = stats
            .estimated_time_ms()
            .map_or(NO_FIGURE.into(), |ms| language.seconds(ms.round() as u32));
        rows.push((EstimatedTime, EstimatedTimeWhy, estimate));
        rows.push((
            Bbbv,
            SolvedBbbvWhy,
            format!("{}/{}", count(stats.solved_bbbv.into()), count(stats.bbbv.into())),
        ));
    }
    rows.extend([
        (Speed, SpeedWhy, ratio(stats.bbbv_per_second())),
        (Clicks, ClicksWhy, format!("{} + {} + {}", stats.left, stats.right, stats.chords)),
        (Efficiency, EfficiencyWhy, percent(stats.efficiency())),
        (Correctness, CorrectnessWhy, percent(stats.correctness())),
        (Throughput, ThroughputWhy, ratio(stats.throughput())),
        (Openings, OpeningsWhy, count(stats.openings.into())),
        (Islands, IslandsWhy, count(stats.islands.into())),
        (Zini, ZiniWhy, count(zini as usize)),
        (NoFlags, NoFlagsWhy, language.text(if stats.used_flags { No } else { Yes }).into()),
    ]);

    rows.extend(attempt.grade.map(|grade| (Reasoning, GradeWhy, language.grade(grade).into())));

    let level = game.level().map_or(language.size(game.size()), |level| language.level(level));
    let date = page::date(attempt.date, language);
    let about = [
        Some(language.outcome(outcome)),
        language.standing(attempt.standing),
        Some(&level),
        (!attempt.standing.is_practice()).then(|| language.dealing(attempt.dealing)),
        Some(&date),
    ];
    let row = |(name, why, value)| {
        html! {
            <div>
                <dt>{ explained(language.text(name), Some(language.text(why).into())) }</dt>
                <dd>{ value }</dd>
            </div>
        }
    };
    // It can be longer than the screen, and holds nothing else that a keyboard could scroll by.
    Some(html! {
        <div tabindex="0">
            { paragraph("about", &about.into_iter().flatten().collect::<Vec<_>>().join(" · ")) }
            { button("button primary wide", language.text(Review), dispatch.on_click(Action::Coach(CoachAction::Review(attempt.clone())))) }
            <dl class="explained">{ for rows.into_iter().map(row) }</dl>
        </div>
    })
}
