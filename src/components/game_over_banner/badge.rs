//! What a win is worth.

use minesweeper_core::State;
use minesweeper_engine::Status;
use minesweeper_model::{RaceResult, Rival};

use crate::i18n::{Translator, dotted};

#[derive(Clone, Copy, PartialEq)]
pub enum Badge {
    Assisted,
    Race(RaceResult),
    Streak {
        days: usize,
        has_star: bool,
    },
    /// The first time at a level has nothing to lead by.
    NewBest {
        lead_ms: Option<u32>,
    },
    OffBest {
        by_ms: u32,
        place: Option<usize>,
    },
}

impl Badge {
    pub fn of(state: &State) -> Option<Self> {
        let current = Some(state.games.current()).filter(|game| game.status() == Status::Won)?;
        let dailies = state.records.dailies();
        let day = current.origin.day().filter(|&day| dailies.streak_reached_on(day) > 0);
        let race = current.race_result().filter(|race| race.rival == Rival::Friend);
        Some(match (day, race) {
            (_, Some(race)) => Self::Race(race),
            (Some(day), _) => Self::Streak {
                days: dailies.streak_reached_on(day),
                has_star: dailies.of(day).is_some_and(|result| result.has_star()),
            },
            _ if current.help.is_given() => Self::Assisted,
            _ => {
                let (own, all) = (current.best_time()?, state.records.best_times());
                let best_other = all.of(own.category).iter().find(|other| other.id != own.id);
                match best_other {
                    Some(best) if *best < own => Self::OffBest {
                        by_ms: own.time_ms - best.time_ms,
                        place: all.place(own.id),
                    },
                    _ => {
                        Self::NewBest { lead_ms: best_other.map(|best| best.time_ms - own.time_ms) }
                    }
                }
            }
        })
    }

    /// A friend may have been faster, so a race's board is only "cleared".
    pub fn title_of_win(badge: Option<Self>, t: &Translator) -> String {
        t.text(if matches!(badge, Some(Self::Race(_))) { "race-cleared" } else { "won" })
    }

    pub fn is_gold(self) -> bool {
        match self {
            Self::Race(race) => race.order().is_lt(),
            Self::Streak { .. } | Self::NewBest { .. } => true,
            Self::Assisted | Self::OffBest { .. } => false,
        }
    }

    pub fn text(self, t: &Translator) -> String {
        match self {
            Self::Assisted => t.text("assisted"),
            Self::Race(race) => t.winner(race),
            Self::Streak { days, has_star } => {
                let streak = t.format("day-streak", [("days", days.into())]);
                if has_star { format!("★ {streak}") } else { streak }
            }
            Self::NewBest { lead_ms: None } => t.text("new-best"),
            Self::NewBest { lead_ms: Some(ms) } => {
                t.format("new-best-by", [("time", t.margin(ms).into())])
            }
            Self::OffBest { by_ms, place } => dotted([
                place.map(|place| t.format("place-short", [("place", place.into())])),
                Some(t.format("off-best", [("time", t.margin(by_ms).into())])),
            ]),
        }
    }
}
