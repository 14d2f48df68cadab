//! Every level that has been played, at a glance, and the latest games.

use litemap::LiteMap;
use minesweeper_core::{ScreenAction, Sheet, State};
use minesweeper_model::{BestTimes, Category, Standing, Summary};
use yew::prelude::*;

use super::{game_list::game_list, played};
use crate::{
    i18n::{Translator, dotted},
    platform::page,
    store::Dispatcher,
    ui::{Icon, explained, pair},
};

#[derive(Clone, Copy, Default)]
struct Tally {
    games: usize,
    wins: usize,
}

/// A row of the overview. They are listed in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Level(Category),
    Daily,
    Unranked,
}

/// A level can have a best time and no games, if the history was blocked.
fn tallies(games: &[Summary], best_times: &BestTimes) -> LiteMap<Group, Tally> {
    let mut tallies = LiteMap::<_, Tally>::new();
    for time in best_times.all() {
        tallies.entry(Group::Level(time.category)).or_default();
    }
    for game in games {
        let other = if game.standing == Standing::Daily { Group::Daily } else { Group::Unranked };
        let tally = tallies.entry(game.category().map_or(other, Group::Level)).or_default();
        tally.games += 1;
        tally.wins += usize::from(game.outcome.is_win());
    }
    tallies
}

pub fn overview(state: &State, t: &Translator, dispatcher: &Dispatcher) -> Option<Html> {
    let ((games, skipped), best_times) = (played(state)?, state.records.best_times());
    let tallies = tallies(&games, best_times);
    let wins = tallies.values().map(|tally| tally.wins).sum();
    let row = |(&group, &Tally { games, wins }): (&Group, &Tally)| {
        let (category, label, sheet) = match group {
            Group::Level(category) => {
                (Some(category), t.level(category.level), Sheet::Level(Some(category)))
            }
            Group::Daily => (None, t.text("daily-boards"), Sheet::DailyStatistics),
            Group::Unranked => (None, t.text("unranked"), Sheet::Level(None)),
        };
        let note = dotted([
            category.map(|category| t.mode(category.mode)),
            (games > 0)
                .then(|| t.format("won-of", [("wins", wins.into()), ("games", games.into())])),
        ]);
        let best = category.and_then(|category| best_times.of(category).first());
        html! {
            <button
                type="button"
                onclick={dispatcher.on(ScreenAction::OpenSheet(sheet))}
            >
                { explained(label, note) }
                if let Some(best) = best {
                    <b title={t.text("best-time")}>
                        { " " }{ Icon::Trophy.html() }{ t.seconds(best.time_ms) }
                    </b>
                }
                { Icon::Next.html() }
            </button>
        }
    };
    Some(html! {
        <>
            if let Some(fault) = skipped {
                <p class="note error">{ t.fault(fault) }</p>
            }
            if !games.is_empty() {
                <dl class="tiles">
                    { pair(t.text("games"), t.count(games.len())) }
                    { pair(t.text("wins"), t.count(wins)) }
                </dl>
            }
            if tallies.is_empty() {
                <p class="empty">{ t.text("no-games") }</p>
                if page::is_installed_on_ios() {
                    <p class="note">{ t.text("separate-storage") }</p>
                }
            } else {
                <h3>{ t.text("levels") }</h3>
                <div class="rows played-levels">
                    { for tallies.iter().map(row) }
                </div>
            }
            if !games.is_empty() {
                <h3>{ t.text("latest-games") }</h3>
                { game_list(&games, state.screen.game_list, state.screen.list_extensions, None, t, dispatcher) }
            }
        </>
    })
}
