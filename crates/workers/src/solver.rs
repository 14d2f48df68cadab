//! The solver's jobs, each done by the engine.

use minesweeper_engine::{
    Coach, Game, Impossible, NoGuess, Position, PuzzleRequest, Solver, Tier, Verdict, whole_percent,
};
use minesweeper_model::{
    Attempt, Dealing,
    messages::solver::{Answer, CellOdds, Contradiction, ExerciseSource, Job},
};

/// Does the job in `request`, and posts each reply as it comes.
pub fn serve(request: &[u8], post: &mut dyn FnMut(&[u8])) {
    crate::serve(request, post, |job, report| work(job, report).unwrap_or(Answer::Nothing));
}

fn work(job: Job, report: &mut dyn FnMut(u8)) -> Option<Answer> {
    Some(match job {
        Job::Deal { level, first, difficulty, seed } => {
            let order = NoGuess { level, first, difficulty, seed };
            let (layout, grade) = order.deal_with_progress(report).ok()?;
            Answer::Dealt(layout, grade)
        }
        Job::DealDaily(day) => Answer::Dealt(day.layout(), day.grade()),
        Job::Zini(game) => Answer::Zini(game.layout()?.zini()),
        Job::Par(layout) => Answer::Par(layout.par()),
        Job::Odds(position) => odds(&position)?,
        Job::Hint { position, flags, near, lesson, dealing } => {
            let advice = match lesson {
                Some(lesson) => Coach::default().advise_in_lesson(lesson, &position, &flags, near),
                None => coach_for(dealing).advise(&position, &flags, near),
            };
            Answer::Hint(advice.ok()??)
        }
        Job::JudgeLoss(_, game, dealing) => judge_loss(&game, coach_for(dealing))?,
        Job::Review(game, dealing) | Job::JudgeWin(Attempt { game, dealing, .. }) => {
            Answer::Review(coach_for(dealing).review(&game, report))
        }
        Job::Explain(game, played, dealing) => {
            let (verdict, reasons) = coach_for(dealing).explain_in_slides(&game, played);
            Answer::Explained(verdict, reasons)
        }
        Job::Exercise(ExerciseSource::Lesson(lesson)) => {
            let (game, teaching) = lesson.slides();
            Answer::Exercise(game, teaching)
        }
        Job::Exercise(ExerciseSource::Drill { pattern, seed }) => {
            Answer::Exercise(Coach::default().drill(pattern, seed), Vec::new())
        }
        Job::Exercise(ExerciseSource::LostGame(_, game)) => {
            Answer::Exercise(Coach::default().second_chance(&game)?, Vec::new())
        }
        Job::FindProved(position) => {
            let odds = Solver::new().solve(&position).ok()?;
            Answer::Proved { safe: odds.safe().collect(), mines: odds.mines().collect() }
        }
        Job::RuleFairly { position, layout, cells, seed, .. } => {
            Answer::FairRuling(Solver::new().rule_fairly(&position, &layout, &cells, seed))
        }
        Job::Refute { position, flags, cells, claims_mine, .. } => {
            let refute = |cell| Coach::default().refute(&position, &flags, cell, claims_mine);
            Answer::Refusal(cells.into_iter().find_map(refute))
        }
        Job::MakePuzzle { tier, size, seed } => {
            let request = PuzzleRequest::new(size, PuzzleRequest::usual_mines(size), tier, seed);
            Answer::Puzzle(request.make_with_progress(report).ok()?, tier)
        }
        Job::GradePuzzle(puzzle) => {
            // A board that starts with every safe cell open is no puzzle.
            let reasoning = puzzle.reasoning().filter(|_| !puzzle.game().status().is_over())?;
            let tier = Tier::of(puzzle.layout().size(), reasoning);
            Answer::Puzzle(puzzle, tier)
        }
    })
}

fn coach_for(dealing: Dealing) -> Coach {
    if dealing == Dealing::Fair { Coach::default().for_fair_play() } else { Coach::default() }
}

fn odds(position: &Position) -> Option<Answer> {
    Some(match Solver::new().solve(position) {
        Ok(odds) => {
            let percent = |cell| odds.chance(cell).map_or(0, whole_percent);
            let percents = position.size().cells().map(percent).collect();
            Answer::Odds(CellOdds { percents, exact: odds.is_exact() })
        }
        Err(Impossible::Numbers(cells)) => Answer::Impossible(Contradiction::Numbers(cells)),
        Err(Impossible::Total { fewest, most, .. }) => {
            Answer::Impossible(Contradiction::MineTotal { fewest, most })
        }
        Err(_) => return None,
    })
}

fn judge_loss(game: &Game, mut coach: Coach) -> Option<Answer> {
    let loss = coach.explain_loss(game)?;
    let is_mistake = matches!(
        loss.verdict,
        Verdict::Mistake | Verdict::NeedlessGuess { .. } | Verdict::MisledChord
    );
    // A wrong flag can mislead a chord where no cell was safe, and then there is nothing to learn.
    Some(Answer::Loss { loss, was_avoidable: is_mistake && coach.second_chance(game).is_some() })
}
