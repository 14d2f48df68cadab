//! What must hold for any file: it is read or refused, and what is read survives an export.

pub mod picture;
pub mod stored;

pub use minesweeper_engine::Format;
use minesweeper_engine::{Coach, Document, EvfMode, Position, Replay, Solver};

/// The coach's budget would make larger positions too slow to fuzz.
const MOST_CELLS_COACHED: usize = 100;

pub fn read(bytes: &[u8], suggested: Format) {
    match Document::read(bytes, Some(suggested), Some(5)).map(|read| read.document) {
        Ok(Document::Replay(replay)) => check_replay(&replay),
        Ok(Document::Board { layout, first }) => {
            assert!(first.is_none_or(|first| layout.size().contains(first)));
            for file in [layout.to_mbf(), layout.to_text(None).into()] {
                assert_eq!(read_back(&file).layout(), Some(&layout));
            }
        }
        Ok(Document::Position(position)) => check_position(&position),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
}

fn check_replay(replay: &Replay) {
    let player = replay.player.decoded();
    let end = |replay: &Replay| (replay.game.status(), replay.game.layout().cloned());
    for file in
        [replay.to_evf(&player, EvfMode::Standard, None), replay.to_rawvf(&player).map(Vec::from)]
    {
        let Document::Replay(again) = read_back(&file.expect("a replay has mines")) else {
            panic!("an exported replay is no replay");
        };
        assert_eq!(end(&again), end(replay));
    }
}

fn check_position(position: &Position) {
    let (shape, rows) = (position.size().shape().name(), position.to_string());
    let again = Position::read(&format!("shape: {shape}\n{rows}"), position.mines(), None);
    // An impossible row may be spelled like a date, which is read as a title.
    if again.as_ref() != Ok(position) {
        assert!(rows.split('/').any(is_dotted_date), "{position} came back as {again:?}");
        assert!(
            Solver::new().solve(position).is_err(),
            "{position} is possible, so it must come back"
        );
    }
    if position.size().area() <= MOST_CELLS_COACHED {
        // It may refuse the position, but must not panic.
        let _ = Coach::default().hint(position, &[], None);
    }
}

/// Such as `2026.12.23` or `1.1.2027`.
fn is_dotted_date(row: &str) -> bool {
    let digits: Vec<_> = row.split('.').map(str::len).collect();
    matches!(digits[..], [4, 1 | 2, 1 | 2] | [1 | 2, 1 | 2, 4])
}

fn read_back(file: &[u8]) -> Document {
    Document::read(file, None, None).expect("an export can be read").document
}
