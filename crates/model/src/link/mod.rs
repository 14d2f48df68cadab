//! Links: what the page's `#fragment` asks for, and the fragments that share a game.

mod packed;
#[cfg(test)]
mod tests;
mod write;

use minesweeper_engine::{
    CampaignId, Coord, Game, Layout, LayoutError, Level, LevelError, Position, Puzzle, Shape,
    ShapeError, Status,
};
pub use packed::seal;
pub(crate) use packed::{pace, read_pace};
use percent_encoding::percent_decode_str;
pub use write::{
    challenge_fragment, daily_fragment, position_fragment, puzzle_fragment, replay_fragment,
    reply_fragment, run_fragment,
};

use crate::{BoardName, Day, Ghost, Help, Mode, Origin, Rule};

/// Anything longer after `puzzle=` is taken for a whole puzzle.
const LONGEST_CAMPAIGN_ID: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// A fresh game. With no mode, it is dealt the way that the player last chose.
    New(Level, Option<Mode>),
    Board {
        layout: Layout,
        start: Option<Coord>,
        origin: Origin,
        rule: Rule,
    },
    /// A daily board. With no date, it is today's.
    Daily(Option<Day>),
    /// A daily puzzle, likewise.
    DailyPuzzle(Option<Day>),
    Replay {
        game: Game,
        help: Help,
        rule: Rule,
    },
    /// A challenge or a daily board with its sender's ghost. The board opens even if that is damaged.
    Race(Box<Link>, Result<Ghost, LinkError>, Option<Answered>),
    /// A puzzle of the campaign. With no place, it is the list of them.
    Campaign(Option<CampaignId>),
    /// An endless puzzle. The solver has yet to check it.
    Puzzle(Puzzle),
    /// A position to analyse, with its flags.
    Position(Position, Vec<Coord>),
    /// With no seed, it is a fresh run.
    Run {
        seed: Option<u64>,
        to_beat: Option<usize>,
    },
}

/// The race that a link is sent back for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answered {
    pub board: BoardName,
    pub time_ms: u32,
}

impl Answered {
    fn read(word: &str) -> Option<Self> {
        let (board, time_ms) = word.rsplit_once('-')?;
        Some(Self { board: BoardName(board.into()), time_ms: time_ms.parse().ok()? })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    Unknown,
    /// The link asks for a new game and for a given board, or for two of either.
    TwoGames,
    Mode,
    /// `first` has an unknown value, or asks for the classic start on a board that is not random.
    FirstCell,
    Level(LevelError),
    Layout(LayoutError),
    Shape(ShapeError),
    Date,
    /// The daily board's date has not begun anywhere yet.
    NotYet,
    NoSuchPuzzle,
    Seed,
    /// Logic alone does not solve the puzzle.
    Unsolvable,
    Cut,
    Altered,
    Newer,
    TooLong,
}

impl Link {
    /// Reads a fragment without its `#`. Parts that it does not know are passed over, because
    /// messengers add their own.
    pub fn read(fragment: &str) -> Result<Self, LinkError> {
        // Escapes that make no text are left as they are, for the refusal to point out.
        let fragment = percent_decode_str(fragment).decode_utf8().unwrap_or(fragment.into());
        let (mut link, mut mode, mut score, mut was_assisted) = (None, None, None, false);
        let (mut first, mut ghost, mut shape, mut answered) = (None, None, None, None);
        for part in fragment.split('&') {
            let (name, value) = part.split_once('=').unwrap_or((part, ""));
            let word = without_punctuation(value);
            let found = match without_punctuation(name).to_ascii_lowercase().as_str() {
                "new" => Self::New(word.parse().map_err(LinkError::Level)?, None),
                "board" => Self::Board {
                    layout: read_layout(value)?,
                    start: None,
                    origin: Origin::Own,
                    rule: Rule::Usual,
                },
                "daily" => Self::Daily(read_day(word)?),
                "daily-puzzle" => Self::DailyPuzzle(read_day(word)?),
                "challenge" => packed::read_challenge(word)?,
                "replay" => packed::read_replay(word)?,
                "position" => packed::read_position(word)?,
                "puzzle" | "puzzles" => read_puzzle(word)?,
                "run" => {
                    let seed = (!word.is_empty()).then(|| word.parse().or(Err(LinkError::Seed)));
                    Self::Run { seed: seed.transpose()?, to_beat: None }
                }
                "score" => {
                    score = word.parse().ok();
                    continue;
                }
                "mode" => {
                    let named: Mode = word.parse().map_err(|_| LinkError::Mode)?;
                    if mode.replace(named).is_some_and(|other| other != named) {
                        return Err(LinkError::Mode);
                    }
                    continue;
                }
                "shape" => {
                    let named: Shape = word.parse().map_err(LinkError::Shape)?;
                    if shape.replace(named).is_some_and(|other| other != named) {
                        return Err(LinkError::TwoGames);
                    }
                    continue;
                }
                "first" => {
                    first = Some(word.to_ascii_lowercase());
                    continue;
                }
                "pace" => {
                    ghost = Some(packed::read_pace(word));
                    continue;
                }
                "re" => {
                    answered = Answered::read(word);
                    continue;
                }
                "assisted" => {
                    was_assisted = true;
                    continue;
                }
                _ => continue,
            };
            if link.replace(found).is_some() {
                return Err(LinkError::TwoGames);
            }
        }
        let mut link = link.ok_or(LinkError::Unknown)?;
        if let Some(shape) = shape {
            link.reshape(shape)?;
        }
        let named_rule = mode.map(Mode::rule).unwrap_or_default();
        match &mut link {
            Self::New(_, chosen) => *chosen = with_first_cell(mode, first.as_deref())?,
            Self::Board { rule, .. } => *rule = named_rule,
            Self::Run { seed, to_beat } => *to_beat = seed.and(score),
            Self::Replay { help, rule, .. } => (*help, *rule) = (was_assisted.into(), named_rule),
            _ => {}
        }
        Ok(match ghost {
            Some(ghost) => link.against(ghost, answered),
            None => link,
        })
    }

    /// The day whose board or puzzle the link names.
    pub fn day(&self) -> Option<Day> {
        match self {
            Self::Daily(day) | Self::DailyPuzzle(day) => *day,
            Self::Race(board, ..) => board.day(),
            _ => None,
        }
    }

    /// Any other kind of link has its shape sealed inside it.
    fn reshape(&mut self, shape: Shape) -> Result<(), LinkError> {
        match self {
            Self::New(level, _) => *level = level.with_shape(shape).map_err(LinkError::Shape)?,
            Self::Board { layout, origin: Origin::Own, .. } => {
                *layout = layout.with_shape(shape).map_err(LinkError::Shape)?;
            }
            Self::Daily(_) | Self::DailyPuzzle(_) if shape != Shape::Square => {
                return Err(LinkError::TwoGames);
            }
            _ => {}
        }
        Ok(())
    }

    fn against(self, ghost: Result<Ghost, LinkError>, answered: Option<Answered>) -> Self {
        let ghost = match &self {
            Self::Daily(Some(_)) => ghost,
            Self::Board { layout, origin: Origin::Challenge(time_ms), rule, .. } => {
                ghost.and_then(|ghost| {
                    let is_its_own = *time_ms == Some(ghost.time_ms())
                        && ghost.game(layout).status() == Status::Won;
                    let ghost = if *rule == Rule::FairPlay { ghost.kept_on(layout) } else { ghost };
                    is_its_own.then_some(ghost).ok_or(LinkError::Altered)
                })
            }
            _ => return self,
        };
        Self::Race(self.into(), ghost, answered)
    }

    /// The link in a pasted message, if it has one of ours.
    pub fn find(text: &str) -> Option<Result<Self, LinkError>> {
        let fragments = text.split_whitespace().filter_map(|word| word.split_once('#'));
        // Elsewhere a `#` begins a comment or stands for a covered cell.
        let ours = fragments.filter(|&(page, fragment)| {
            page.contains('/')
                || fragment.contains('=')
                || matches!(fragment, "daily" | "daily-puzzle" | "run")
        });
        let mut links = ours.map(|(_, fragment)| Self::read(fragment));
        links.find(|link| *link != Err(LinkError::Unknown))
    }
}

fn with_first_cell(mode: Option<Mode>, first: Option<&str>) -> Result<Option<Mode>, LinkError> {
    match (mode, first) {
        (_, None) => Ok(mode),
        (None | Some(Mode::Random | Mode::Classic), Some("safe")) => Ok(Some(Mode::Classic)),
        _ => Err(LinkError::FirstCell),
    }
}

fn read_day(word: &str) -> Result<Option<Day>, LinkError> {
    let day = || word.parse().ok().filter(|&day| day >= Day::FIRST).ok_or(LinkError::Date);
    (!word.is_empty()).then(day).transpose()
}

fn read_puzzle(word: &str) -> Result<Link, LinkError> {
    match word.len() {
        0 => Ok(Link::Campaign(None)),
        1..=LONGEST_CAMPAIGN_ID => {
            let id = word.parse().ok().filter(|id: &CampaignId| id.puzzle().is_some());
            Ok(Link::Campaign(Some(id.ok_or(LinkError::NoSuchPuzzle)?)))
        }
        _ => packed::read_puzzle(word),
    }
}

/// A chat app often takes the punctuation after a link for part of it.
fn without_punctuation(text: &str) -> &str {
    text.trim().trim_end_matches(|symbol: char| !symbol.is_ascii_alphanumeric())
}

/// In a board a dot is a cell, so full stops are dropped only where they make the last row too long.
fn read_layout(text: &str) -> Result<Layout, LinkError> {
    let is_punctuation = |symbol: char| !symbol.is_alphanumeric() && !"*./".contains(symbol);
    let board = text.trim_end_matches(|symbol| is_punctuation(symbol) || symbol == '.');
    let dots = text[board.len()..].chars().take_while(|&symbol| symbol == '.').count();
    let board = &text[..board.len() + dots];
    let without_full_stop = || board.strip_suffix('.')?.parse().ok();
    board.parse().or_else(|error| without_full_stop().ok_or(LinkError::Layout(error)))
}
