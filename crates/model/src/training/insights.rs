//! What a level's last games show together. Each finding needs enough games to support it.

use minesweeper_engine::{Habit, Pattern};

use super::{Digest, Ending};
use crate::statistics::median;

/// No figure comes from fewer games than this.
const FEWEST_GAMES: usize = 5;
/// A change counts from this many standard deviations of chance, which one in twenty flukes reaches.
const SURE_CHANGE: f64 = 2.0;
/// A habit is worth naming if it takes one part in this many of the time.
const NOTICEABLE: u32 = 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Insights {
    pub patterns: Vec<PatternTime>,
    /// The commonest way to lose, how often it came, and the count of all losses.
    pub usual_loss: Option<(Ending, usize, usize)>,
    pub saving: Option<Saving>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PatternTime {
    pub pattern: Pattern,
    /// If the time has changed, this is of the later half of the games.
    pub ms: u32,
    /// The time in the earlier half, if it differs by more than chance would.
    pub earlier_ms: Option<u32>,
}

/// The median win, with and without the costliest habit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Saving {
    pub habit: Habit,
    pub with_ms: u32,
    pub without_ms: u32,
}

impl Insights {
    /// Takes the games oldest first.
    pub fn of(games: &[Digest]) -> Self {
        let time = |pattern| {
            let times = Vec::from_iter(games.iter().filter_map(|game| game.ms_for(pattern)));
            PatternTime::of(pattern, &times).filter(|_| times.len() >= FEWEST_GAMES)
        };
        let patterns = Pattern::ALL.into_iter().filter_map(time).collect();
        Self { patterns, usual_loss: usual_loss(games), saving: saving(games) }
    }
}

impl PatternTime {
    fn of(pattern: Pattern, times_ms: &[u32]) -> Option<Self> {
        let (earlier, later) = times_ms.split_at(times_ms.len() / 2);
        let has_changed = earlier.len() >= FEWEST_GAMES && differ(earlier, later);
        let ms = median(if has_changed { later } else { times_ms }.to_vec())?;
        Some(Self { pattern, ms, earlier_ms: median(earlier.to_vec()).filter(|_| has_changed) })
    }
}

/// The Mann-Whitney test, which goes by order alone, so one forgotten game cannot sway it.
fn differ(earlier: &[u32], later: &[u32]) -> bool {
    let orders =
        earlier.iter().flat_map(|one| later.iter().map(move |other| one.cmp(other) as i32));
    let (lead, m, n) = (f64::from(orders.sum::<i32>()), earlier.len() as f64, later.len() as f64);
    lead.abs() >= SURE_CHANGE * (m * n * (m + n + 1.0) / 3.0).sqrt()
}

/// It must lead every other way by two games.
fn usual_loss(games: &[Digest]) -> Option<(Ending, usize, usize)> {
    let losses = || games.iter().map(|game| game.ending).filter(|&ending| ending != Ending::Won);
    let count = |ending: Ending| losses().filter(|&other| other == ending).count();
    let usual = losses().max_by_key(|&ending| count(ending))?;
    let leads = losses().all(|other| other == usual || count(other) + 2 <= count(usual));
    (leads && losses().count() >= FEWEST_GAMES).then(|| (usual, count(usual), losses().count()))
}

fn saving(games: &[Digest]) -> Option<Saving> {
    let wins = Vec::from_iter(games.iter().filter(|game| game.ending == Ending::Won));
    let with_ms = median(wins.iter().map(|win| win.time_ms).collect())?;
    let without = |habit: Habit| {
        let lost_ms = |win: &Digest| win.habits_ms.get(habit as usize).copied().unwrap_or(0);
        let times = wins.iter().map(|win| win.time_ms.saturating_sub(lost_ms(win)));
        Some(Saving { habit, with_ms, without_ms: median(times.collect())? })
    };
    let best = Habit::ALL.into_iter().filter_map(without).min_by_key(|saving| saving.without_ms)?;
    (wins.len() >= FEWEST_GAMES && with_ms - best.without_ms > with_ms / NOTICEABLE).then_some(best)
}
