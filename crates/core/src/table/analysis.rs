use minesweeper_engine::{Board, Coord, Effect, Mark, Move, MoveKind, Rules, Shape, Tile};
use minesweeper_model::{
    Draft, Rule, SavedStudy, Settings,
    messages::{
        reader::Crop,
        solver::{Contradiction, FindHint, Seen},
    },
};
use std::rc::Rc;

use super::{Call, Proofs, Turn, Way};
use crate::{FileHandle, Records, context::Context};

const MOST_UNDOS: usize = 100;

/// A position from outside. Its mines are unknown, so the player says what each cell shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    draft: Rc<Draft>,
    board: Board,
    earlier: Vec<Rc<Draft>>,
    /// The cell that the keypad is for.
    selected: Option<Coord>,
    /// The answer for that cell goes for those that look like it too.
    pub(crate) changes_alike: bool,
    /// What the solver has found: the flags that are wrong, or that no layout fits.
    pub(crate) verdict: Result<Vec<Coord>, Contradiction>,
    pub(crate) picture: Option<Picture>,
    pub(crate) shows_picture: bool,
}

/// A picture of the player's, and where the board is in it. It is never stored.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub file: FileHandle,
    pub crop: Crop,
}

impl Analysis {
    pub(crate) fn new(draft: Rc<Draft>) -> Self {
        Self {
            board: draft.board(),
            selected: draft.asked.first().copied(),
            draft,
            earlier: Vec::new(),
            changes_alike: true,
            verdict: Ok(Vec::new()),
            picture: None,
            shows_picture: false,
        }
    }

    pub fn draft(&self) -> &Rc<Draft> {
        &self.draft
    }

    pub fn is_being_checked(&self) -> bool {
        self.draft.is_being_checked
    }

    /// The cell that the keypad is for, and what it shows now.
    pub fn selected(&self) -> Option<(Coord, Tile)> {
        self.selected.map(|cell| (cell, self.board.tile(cell)))
    }

    /// Whether the keypad is for a cell that the app has asked about, and the player did not choose.
    pub fn is_asking(&self) -> bool {
        self.selected.is_some_and(|cell| self.draft.asked.contains(&cell))
    }

    /// The selected cell, and those that looked like it and still show the same.
    pub fn alike(&self) -> Vec<Coord> {
        let Some((cell, tile)) = self.selected() else { return Vec::new() };
        let look = self.draft.look(cell).filter(|_| self.is_being_checked());
        let is_alike = |&other: &Coord| {
            look.is_some() && self.draft.look(other) == look && self.board.tile(other) == tile
        };
        self.board.size().cells().filter(|other| *other == cell || is_alike(other)).collect()
    }

    pub fn changes_alike(&self) -> bool {
        self.changes_alike
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn contradiction(&self) -> Option<&Contradiction> {
        self.verdict.as_ref().err()
    }

    pub fn wrong_flags(&self) -> &[Coord] {
        self.verdict.as_deref().unwrap_or_default()
    }

    pub fn picture(&self) -> Option<&Picture> {
        self.picture.as_ref()
    }

    /// Whether the picture lies over the board.
    pub fn shows_picture(&self) -> bool {
        self.shows_picture && self.is_being_checked()
    }

    pub fn has_odds(&self) -> bool {
        self.offers_hint() && self.draft.position.is_complete()
    }

    /// The position as it could be pasted. A text cannot say that a side is cut, or a cell in doubt.
    pub fn text(&self) -> Option<String> {
        let position = &self.draft.position;
        let heading = position.mines().map(|mines| format!("mines: {mines}\n"));
        let shape = Some(position.size().shape()).filter(|&shape| shape != Shape::Square);
        let shape = shape.map(|shape| format!("shape: {shape}\n")).unwrap_or_default();
        (position.is_whole() && !self.is_being_checked()).then(|| {
            heading.unwrap_or_default() + &shape + &position.to_string().replace('/', "\n")
        })
    }

    pub(crate) fn select(&mut self, cell: Option<Coord>) {
        self.selected = cell.filter(|&cell| self.board.size().contains(cell));
        self.changes_alike = true;
    }

    /// Puts `draft` in the last one's place, and turns to its first question.
    pub(crate) fn show(&mut self, draft: Rc<Draft>) {
        self.board = draft.board();
        self.select(draft.asked.first().copied());
        self.draft = draft;
    }

    /// The same, in a way that can be undone.
    pub(crate) fn revise(&mut self, draft: Draft) {
        if self.earlier.len() == MOST_UNDOS {
            self.earlier.remove(0);
        }
        if draft != *self.draft {
            self.earlier.push(self.draft.clone());
        }
        self.show(draft.into());
    }

    pub(crate) fn undo(&mut self) {
        if let Some(draft) = self.earlier.pop() {
            self.show(draft);
        }
    }
}

impl Way for Analysis {
    fn board(&self) -> &Board {
        &self.board
    }

    fn rules(&self, _: &Settings) -> Rules {
        let mut rules = Rules::default();
        rules.flag_cap = false;
        rules
    }

    /// A move that would open a cell asks for the hint nearest to it.
    fn referee(&self, played: Move, _: &Proofs, _: &Settings, _: u64) -> Call {
        match (played.kind, played.cell) {
            (_, None) => Call::Ignore,
            (MoveKind::Flag | MoveKind::Unmark, _) => Call::ALLOWED,
            (_, Some(cell)) => Call::HintNear(cell),
        }
    }

    fn play(&mut self, _: &mut Context, _: &mut Records, turn: Turn) -> Effect {
        let effect = turn.play_each(|played| self.board.play(played));
        Rc::make_mut(&mut self.draft).flags = self.board.flags().collect();
        effect
    }

    fn offers_hint(&self) -> bool {
        !self.is_being_checked() && self.verdict.is_ok()
    }

    fn offers_odds(&self) -> bool {
        self.has_odds()
    }

    fn hint_job(&self) -> FindHint {
        let (position, flags) = (self.draft.position.clone(), self.draft.flags.clone());
        FindHint {
            seen: Seen::Position(position),
            flags,
            near: None,
            lesson: None,
            rule: Rule::Usual,
        }
    }

    fn marks(&self) -> Vec<(Coord, Mark)> {
        let wrong = match &self.verdict {
            Err(Contradiction::Numbers(cells)) => &cells[..],
            Ok(flags) if !self.is_being_checked() => flags,
            _ => &[],
        };
        let asked = if self.is_being_checked() { Mark::Doubted } else { Mark::Safe };
        let mut marks = Vec::new();
        for (cells, mark) in [
            (wrong, Mark::Wrong),
            (&self.draft.asked, asked),
            (self.selected.as_slice(), Mark::Ring),
        ] {
            marks.extend(cells.iter().map(|&cell| (cell, mark)));
        }
        marks
    }

    fn saved(&self) -> Option<SavedStudy> {
        Some(SavedStudy::Analysis(self.draft.clone()))
    }
}
