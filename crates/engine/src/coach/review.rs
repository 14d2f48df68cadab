//! Judges each move of a game from what could be known when it was made.

use super::Coach;
use crate::{
    Budget, Coord, Effect, Game, Move, MoveKind, Solver, Status, Tile,
    solver::{Fact, Knowledge, Weighed},
};

const HESITATIONS: usize = 3;
/// A pause is a hesitation from this long, if it is also twice the game's mean.
const HESITATION_MS: u32 = 2000;

/// What a move was, by what could be known then. A risk is a chance of a mine.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Verdict {
    /// Nothing was open yet.
    FirstMove,
    /// It opened only provably safe cells, flagged a provable mine, or took back an unproved flag.
    Proved,
    /// It took a risk while another cell was provably safe.
    NeedlessGuess {
        /// The risk that it took.
        risk: f64,
    },
    /// It took a risk when no cell was safe.
    ForcedGuess {
        /// The risk that it took.
        risk: f64,
        /// The least on offer.
        least: f64,
    },
    /// It flagged a cell that could have been either.
    GuessedFlag,
    /// It opened a provable mine, or flagged a provably safe cell.
    Mistake,
    /// It was a chord that a flag on a safe cell led onto a mine.
    MisledChord,
    /// It changed nothing, or nothing that helps.
    Wasted,
    /// The position was too tangled to judge within the budget.
    Unjudged,
}

impl Verdict {
    /// Whether it is worth stopping at.
    pub fn is_key(self) -> bool {
        !matches!(self, Self::FirstMove | Self::Proved | Self::Wasted | Self::Unjudged)
    }
}

/// A whole game, judged.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Review {
    /// One for each of [`Game::moves`].
    pub verdicts: Vec<Verdict>,
    /// The moves that came after the longest pauses: at most three, the longest first.
    pub hesitations: Vec<usize>,
}

impl Coach {
    /// Judges every move of `game`. `report` hears each further percent of the moves.
    pub fn review(&mut self, game: &Game, report: &mut dyn FnMut(u8)) -> Review {
        let mut judge = Judge::new(self, game.rewound(0));
        let (count, mut percent) = (game.moves().len(), 0);
        let mut verdicts = Vec::with_capacity(count);
        for (index, timed) in game.moves().iter().enumerate() {
            verdicts.push(judge.play(timed.played).0);
            if (100 * index as u64 / count as u64) as u8 > percent {
                percent = (100 * index as u64 / count as u64) as u8;
                report(percent);
            }
        }
        Review { verdicts, hesitations: hesitations(game) }
    }
}

fn hesitations(game: &Game) -> Vec<usize> {
    let moves = game.moves();
    let pause = |index: usize| moves[index].time_ms - moves[index - 1].time_ms;
    let least = HESITATION_MS.max((game.time_ms() / moves.len().max(1) as u32).saturating_mul(2));
    let mut longest: Vec<usize> = Vec::new();
    for index in (1..moves.len()).filter(|&index| pause(index) >= least) {
        longest.insert(longest.partition_point(|&other| pause(other) >= pause(index)), index);
        longest.truncate(HESITATIONS);
    }
    longest
}

/// Follows a game, and counts layouts only for a move that the cheap rules do not explain.
pub(super) struct Judge<'a> {
    solver: &'a mut Solver,
    is_fair_play: bool,
    game: Game,
    known: Knowledge,
    /// Of the position as it stands, once it has been needed.
    weighed: Option<Weighed>,
    budget: Budget,
}

impl<'a> Judge<'a> {
    pub fn new(coach: &'a mut Coach, game: Game) -> Self {
        let (solver, is_fair_play) = (&mut coach.solver, coach.is_fair_play);
        let known = Knowledge::of(&crate::Position::of(&game));
        Self {
            solver,
            is_fair_play,
            game,
            known,
            weighed: None,
            budget: Budget::new(1_000_000_000, 256),
        }
    }

    /// The verdict on `played`, and the cell that it is about.
    pub fn play(&mut self, played: Move) -> (Verdict, Option<Coord>) {
        let Some(cell) = played.cell.filter(|&cell| self.game.size().contains(cell)) else {
            return (Verdict::Wasted, None);
        };
        let around = matches!(played.kind, MoveKind::Chord | MoveKind::FlagAround);
        let mut cells: Vec<Coord> =
            if around { self.game.size().neighbours(cell).collect() } else { vec![cell] };
        let (was_flag, is_first) =
            (self.game.tile(cell) == Tile::Flag, self.game.status() == Status::Ready);
        cells.retain(|&cell| self.game.tile(cell).can_open());

        let effect = self.game.play(played, 0);
        let judged = match (effect, played.kind) {
            (Effect::Nothing, _) => (Verdict::Wasted, cell),
            (Effect::Marked(_), MoveKind::FlagAround) => (Verdict::Proved, cell),
            (Effect::Marked(_), MoveKind::Flag) => (self.flagging(cell), cell),
            (Effect::Marked(_), _) if was_flag && self.chance(cell) != Some(1.0) => {
                (Verdict::Proved, cell)
            }
            (Effect::Marked(_), _) => (Verdict::Wasted, cell),
            _ if is_first => (Verdict::FirstMove, cell),
            (Effect::Exploded, MoveKind::Chord) => self.fatal_chord(cell, cells.clone()),
            _ => self.opening(&cells),
        };
        if matches!(effect, Effect::Opened(_)) {
            self.learn(cells);
        }
        (judged.0, Some(judged.1))
    }

    fn flagging(&mut self, cell: Coord) -> Verdict {
        match self.chance(cell) {
            None => Verdict::Unjudged,
            Some(0.0) => Verdict::Mistake,
            Some(1.0) => Verdict::Proved,
            Some(_) => Verdict::GuessedFlag,
        }
    }

    /// In fair play, flags that were right can have become wrong only because the chord was a guess.
    fn fatal_chord(&mut self, number: Coord, mut opened: Vec<Coord>) -> (Verdict, Coord) {
        if self.is_fair_play {
            let around = self.game.size().neighbours(number);
            let wrong =
                Vec::from_iter(around.filter(|&cell| self.game.tile(cell) == Tile::WrongFlag));
            opened.retain(|&cell| self.game.tile(cell) == Tile::Exploded);
            if let guess @ (Verdict::NeedlessGuess { .. }, _) = self.opening(&opened)
                && wrong.into_iter().all(|flag| self.chance(flag) != Some(0.0))
            {
                return guess;
            }
        }
        (Verdict::MisledChord, number)
    }

    /// A chord is as risky as the riskiest of its cells.
    fn opening(&mut self, cells: &[Coord]) -> (Verdict, Coord) {
        let (mut risk, mut riskiest) = (0.0, cells[0]);
        for &cell in cells {
            match self.chance(cell) {
                None => return (Verdict::Unjudged, cell),
                Some(chance) if chance > risk => (risk, riskiest) = (chance, cell),
                Some(_) => {}
            }
        }
        let verdict = match (risk, &self.weighed) {
            (0.0, _) => Verdict::Proved,
            (1.0, _) | (_, None) => Verdict::Mistake,
            _ if self.known.found.iter().any(|&spot| self.known.fact(spot) == Fact::Safe) => {
                Verdict::NeedlessGuess { risk }
            }
            (_, Some(weighed)) => {
                let least = self
                    .known
                    .undecided_spots()
                    .map(|spot| weighed.chances[spot])
                    .fold(risk, f64::min);
                Verdict::ForcedGuess { risk, least }
            }
        };
        (verdict, riskiest)
    }

    /// `None` if it could only be estimated.
    fn chance(&mut self, cell: Coord) -> Option<f64> {
        let spot = self.known.spot(cell);
        self.known.apply_patterns().expect("the numbers are those of a real board");
        if self.known.fact(spot) == Fact::Undecided
            && self.weighed.is_none()
            && self.budget.steps() > 0
        {
            // One position must not spend what the rest of the game needs.
            let (mut share, whole) = (Budget::default(), Budget::default().steps());
            let weighed = self
                .solver
                .weigh(&mut self.known, &mut share)
                .expect("the numbers are those of a real board");
            self.budget.charge((whole - share.steps()) as usize + 10 * self.known.spots());
            self.known.decide_certainties(&weighed);
            self.weighed = Some(weighed);
        }
        match self.known.fact(spot) {
            Fact::Undecided => self
                .weighed
                .as_ref()
                .filter(|weighed| weighed.layouts.is_some())
                .map(|weighed| weighed.chances[spot]),
            fact => Some(if fact == Fact::Mine { 1.0 } else { 0.0 }),
        }
    }

    /// Takes in the numbers that have appeared at `cells` and spread from them.
    fn learn(&mut self, mut cells: Vec<Coord>) {
        self.weighed = None;
        while let Some(cell) = cells.pop() {
            let (spot, Tile::Open(number)) = (self.known.spot(cell), self.game.tile(cell)) else {
                continue;
            };
            match self.known.fact(spot) {
                Fact::Open => continue,
                Fact::Undecided => self.known.decide(spot, false),
                _ => {}
            }
            self.known.open(spot, number);
            if number == 0 {
                cells.extend(self.game.size().neighbours(cell));
            }
        }
    }
}
