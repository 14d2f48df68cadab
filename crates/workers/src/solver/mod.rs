//! The solver's jobs, each done by the engine.

mod training;

use minesweeper_engine::{
    Coach, Coord, Figure, Game, Hint, Impossible, Move, MoveKind, NoGuess, Page, Proved,
    PuzzleRequest, Solver, Tier, Verdict, whole_percent,
};
use minesweeper_model::{
    Rule,
    messages::solver::{
        Case, CellOdds, CheckPosition, Contradiction, DealNoGuess, ExerciseSource, FindHint,
        FindOdds, FindProved, GradePuzzle, JudgeLoss, JudgedLoss, MakeExercise, MakePuzzle,
        Request, RuleOn, Ruling, Seen,
    },
};

use crate::answer;

/// Does the job in `request`, and posts each reply as it comes.
pub fn serve(request: &[u8], post: &mut dyn FnMut(&[u8])) {
    crate::serve(request, post, |request, report| match request {
        Request::DealNoGuess(job) => {
            answer(job, |DealNoGuess { level, first, difficulty, seed }| {
                NoGuess { level, first, difficulty, seed }.deal_with_progress(report).ok()
            })
        }
        Request::FindOdds(job) => answer(job, odds),
        Request::CheckPosition(job) => answer(job, wrong_flags),
        Request::FindHint(job) => answer(job, hint),
        Request::FindProved(job) => answer(job, proved),
        Request::RuleOn(job) => answer(job, ruling),
        Request::JudgeLoss(job) => answer(job, judge_loss),
        Request::ReviewGame(job) => {
            answer(job, |job| coach_for(job.rule).review(&job.game, report))
        }
        Request::Explain(job) => {
            answer(job, |job| coach_for(job.rule).explain(&job.game, job.played).1)
        }
        Request::MakeExercise(job) => answer(job, exercise),
        Request::Diagnose(job) => answer(job, |job| Coach::default().diagnose(&job.game)),
        Request::DigestGame(job) => answer(job, |job| training::digest(&job.attempt)),
        Request::MakeQuiz(job) => answer(job, training::quiz),
        Request::ExplainMiss(job) => answer(job, training::explain_miss),
        Request::FindZini(job) => answer(job, |job| job.layout.zini()),
        Request::FindPar(job) => answer(job, |job| job.layout.par()),
        Request::MakeDailyPuzzle(job) => answer(job, |job| job.day.puzzle()),
        Request::MakePuzzle(job) => answer(job, |MakePuzzle { tier, size, rules, seed }| {
            let figure = if rules.is_empty() { size.into() } else { Figure::symmetric(size, seed) };
            PuzzleRequest { rules, ..PuzzleRequest::new(figure, tier, seed) }
                .make_with_progress(report)
                .ok()
        }),
        Request::GradePuzzle(job) => answer(job, grade),
    });
}

fn coach_for(rule: Rule) -> Coach {
    if rule == Rule::FairPlay { Coach::default().for_fair_play() } else { Coach::default() }
}

fn odds(FindOdds { position }: FindOdds) -> Option<CellOdds> {
    let odds = Solver::new().solve(&position).ok().filter(|_| position.is_complete())?;
    let percent = |cell| odds.chance(cell).map_or(0, whole_percent);
    Some(CellOdds {
        percents: position.size().cells().map(percent).collect(),
        exact: odds.is_exact(),
    })
}

fn wrong_flags(
    CheckPosition { position, mut flags }: CheckPosition,
) -> Result<Vec<Coord>, Contradiction> {
    let odds = Solver::new().solve(&position).map_err(|impossible| match impossible {
        Impossible::Numbers(cells) => Contradiction::Numbers(cells),
        Impossible::Total { fewest, most, .. } => Contradiction::MineTotal { fewest, most },
    })?;
    flags.retain(|&flag| position.size().contains(flag) && odds.chance(flag) == Some(0.0));
    Ok(flags)
}

fn hint(FindHint { seen, flags, near, lesson, rule }: FindHint) -> Option<Hint> {
    let position = match seen {
        Seen::Position(position) => position,
        Seen::Puzzle(attempt) => return Coach::hint_in_puzzle(attempt.board().cells(), near),
    };
    let mut coach = coach_for(rule);
    let hint = match lesson {
        Some(lesson) => coach.hint_in_lesson(lesson, &position, &flags, near),
        None => coach.hint(&position, &flags, near),
    };
    hint.ok()?
}

fn proved(FindProved { seen }: FindProved) -> Proved {
    match seen {
        Seen::Position(position) => Proved::in_position(&position),
        Seen::Puzzle(attempt) => Proved::on(attempt.board().cells()),
    }
}

fn ruling(RuleOn { case }: RuleOn) -> Ruling {
    match case {
        Case::Guess { position, layout, cells, seed } => {
            let fair = Solver::new().rule_fairly(&position, &layout, &cells, seed);
            let instead = fair.free_guess.map(|cell| Move::new(MoveKind::Reveal, cell));
            if fair.is_refused {
                Ruling::TooTangled
            } else {
                Ruling::Changed { layout: fair.layout, instead }
            }
        }
        Case::Claim { attempt, cells, claims_mine } => {
            let refusal = Coach::refute(attempt.board().cells(), &cells, claims_mine);
            refusal.map_or(Ruling::Allowed, |why| Ruling::Wrong(vec![why]))
        }
        Case::Exercise { game, played } => {
            let (verdict, reasons) = Coach::default().explain(&game, played);
            if verdict.is_key() { Ruling::Wrong(reasons) } else { Ruling::Allowed }
        }
    }
}

fn judge_loss(JudgeLoss { game, rule }: JudgeLoss) -> Option<JudgedLoss> {
    let mut coach = coach_for(rule);
    let loss = coach.explain_loss(&game)?;
    let is_mistake = matches!(
        loss.verdict,
        Verdict::Mistake | Verdict::NeedlessGuess { .. } | Verdict::MisledChord
    );
    // A wrong flag can mislead a chord where no cell was safe, and then there is nothing to learn.
    Some(JudgedLoss { loss, was_avoidable: is_mistake && coach.second_chance(&game).is_some() })
}

fn exercise(MakeExercise { source }: MakeExercise) -> Option<(Game, Vec<Page>)> {
    Some(match source {
        ExerciseSource::Lesson(lesson) => lesson.pages(),
        ExerciseSource::SecondChance(game) => (Coach::default().second_chance(&game)?, Vec::new()),
    })
}

fn grade(GradePuzzle { puzzle }: GradePuzzle) -> Option<Tier> {
    // A board that starts with every safe cell open is no puzzle.
    puzzle.tier().filter(|_| !puzzle.board().status().is_over())
}
