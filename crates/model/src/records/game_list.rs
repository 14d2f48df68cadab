//! Sorting and filtering the games of the history.

use strum::VariantArray;

use crate::Summary;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum Order {
    #[default]
    Latest,
    Time,
    Speed,
    Efficiency,
    Bbbv,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum Filter {
    #[default]
    All,
    Wins,
    WinsWithoutFlags,
    Losses,
}

/// Which games a list shows, and in what order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Arrangement {
    pub filter: Filter,
    pub order: Order,
}

/// Takes the games oldest first, and gives the best first. The figures of a game that was not
/// played out compare with nothing, so those games follow, latest first.
pub fn arrange(games: &[Summary], Arrangement { filter, order }: Arrangement) -> Vec<&Summary> {
    let mut list: Vec<_> = games.iter().rev().filter(|game| filter.lets_through(game)).collect();
    if order != Order::Latest {
        let merit = |game: &Summary| order.merit(game).unwrap_or(f64::MIN);
        tiny_sort::stable::sort_by(&mut list, |one, other| merit(other).total_cmp(&merit(one)));
    }
    list
}

impl Filter {
    fn lets_through(self, game: &Summary) -> bool {
        match self {
            Self::All => true,
            Self::Wins => game.outcome.is_win(),
            Self::WinsWithoutFlags => game.outcome.is_win() && game.is_without_flags(),
            Self::Losses => !game.outcome.is_win(),
        }
    }
}

impl Order {
    /// Higher is better.
    fn merit(self, game: &Summary) -> Option<f64> {
        match self {
            _ if !game.is_timed_win() => None,
            Self::Latest => None,
            Self::Time => Some(-f64::from(game.time_ms)),
            Self::Speed => game.speed(),
            Self::Efficiency => game.efficiency(),
            Self::Bbbv => Some(game.solved_bbbv.into()),
        }
    }
}
