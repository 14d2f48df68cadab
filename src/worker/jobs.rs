//! Each job, done by the engine.

use minesweeper_engine::{
    Coach, Game, Hint, Impossible, Language, Move, MoveKind, NoGuess, Position, Solver,
    whole_percent,
};

use super::{Clash, Job, Percents, Record, Reply, Seen, Source};

/// `None` if there is nothing to answer.
pub fn work(job: Job, report: &mut dyn FnMut(u8)) -> Option<Reply> {
    Some(match job {
        Job::Deal { level, first, difficulty, seed } => {
            let (layout, grade) =
                NoGuess { level, first, difficulty, seed }.deal_with_progress(report).ok()?;
            Reply::Dealt(layout, grade)
        }
        Job::Daily(day) => Reply::Dealt(day.layout(), day.grade()),
        Job::Zini(record) => Reply::Zini(record.game()?.layout()?.zini()),
        Job::Odds(seen) => {
            let position = read(&seen)?;
            let odds = match Solver::new().solve(&position) {
                Ok(odds) => odds,
                Err(impossible) => return clash(impossible).map(Reply::Impossible),
            };
            let cells =
                position.size().cells().map(|cell| odds.chance(cell).map_or(0, whole_percent));
            Reply::Odds(Percents { cells: cells.collect(), exact: odds.is_exact() })
        }
        Job::Hint { seen, flags, near, language } => {
            let mut coach = Coach::new(language);
            let hint = coach.hint(&read(&seen)?, &flags, near).ok()?;
            let (Hint::Safe { look, .. } | Hint::WrongFlag { look, .. } | Hint::Guess { look, .. }) =
                &hint
            else {
                return None;
            };
            Reply::Hint([vec![look.clone()], coach.why(&hint)].concat(), moves(&hint))
        }
        Job::Loss(record) => {
            let (before, played) = last_move(&record.game()?)?;
            Reply::Explained(Coach::new(Language::English).judge(&before, played), Vec::new())
        }
        Job::Review(record) => {
            Reply::Review(Coach::new(Language::English).review(&record.game()?, report))
        }
        Job::Explain(record, played, language) => {
            let (verdict, pages) = Coach::new(language).explain(&record.game()?, played);
            Reply::Explained(verdict, pages)
        }
        Job::Exercise(source, language) => {
            let mut coach = Coach::new(language);
            let (game, pages) = match source {
                Source::Lesson(lesson) => coach.lesson(lesson),
                Source::Drill(pattern, seed) => (coach.drill(pattern, seed), Vec::new()),
                Source::LostGame(record) => (coach.second_chance(&record.game()?)?, Vec::new()),
            };
            Reply::Exercise(Record::of(&game), pages)
        }
    })
}

fn read(seen: &Seen) -> Option<Position> {
    Position::read(&seen.rows, Some(seen.mines)).ok()
}

fn clash(impossible: Impossible) -> Option<Clash> {
    match impossible {
        Impossible::Numbers(cells) => Some(Clash::Numbers(cells)),
        Impossible::Total { fewest, most, .. } => Some(Clash::Total { fewest, most }),
        _ => None,
    }
}

fn last_move(game: &Game) -> Option<(Game, Move)> {
    let (last, earlier) = game.moves().split_last()?;
    Some((game.rewound(earlier.len()), last.played))
}

/// Flags the mines that the hint shows, and opens its cells.
fn moves(hint: &Hint) -> Vec<Move> {
    let (mines, safe) = match hint {
        Hint::Safe { steps, .. } | Hint::WrongFlag { steps, .. } => (
            steps.iter().filter(|step| !step.flagged).flat_map(|step| step.mines.clone()).collect(),
            steps.iter().flat_map(|step| step.safe.clone()).collect(),
        ),
        Hint::Guess { cell, .. } => (Vec::new(), vec![*cell]),
        Hint::Cleared => Default::default(),
    };
    let flags = mines.into_iter().map(|cell| Move::new(MoveKind::Flag, cell));
    flags.chain(safe.into_iter().map(|cell| Move::new(MoveKind::Reveal, cell))).collect()
}
