//! The mouse's buttons, and dragging a torus with them.

use minesweeper_engine::{Button, Click, Mouse};

use super::{Buttons, Controller, Point, Situation, tap};
use crate::GameAction;

impl Controller {
    /// A second button makes no `pointerdown`, so presses are told from what is held.
    pub(super) fn buttons(
        &mut self,
        at: Point,
        held: Buttons,
        situation: Situation,
    ) -> Vec<GameAction> {
        let was = std::mem::replace(&mut self.held, held);
        (self.pointer, self.glide) = (at, None);
        let cell = self.viewport.cell_at(at);
        self.mouse_leads = true;
        if was == Buttons::default() {
            (self.began_outside, self.grip, self.is_dragging) = (cell.is_none(), at, false);
            self.viewport.let_go();
        }
        if self.began_outside && cell.is_none() && held == Buttons::default() {
            // It never was a click of the game, so it must not count as a wasted one.
            self.mouse = Mouse::default();
        }
        if held.left && !was.left {
            self.left_as = match held {
                Buttons { ctrl: true, .. } => Button::Right,
                Buttons { shift: true, .. } => Button::ShiftLeft,
                _ => Button::Left,
            };
        }
        let changes = [
            (self.left_as, was.left, held.left),
            (Button::Right, was.right, held.right),
            (Button::Middle, was.middle, held.middle),
        ];
        let clicks = changes.into_iter().filter_map(|change| match change {
            (button, false, true) => self.mouse.press(button, cell, situation.board),
            (button, true, false) => self.mouse.release(button, cell),
            _ => None,
        });
        let action = |click| match click {
            (Click::Left, Some(cell)) => tap(cell, situation),
            (click, cell) => GameAction::Click(click, cell),
        };
        clicks.map(action).collect()
    }

    /// On a torus, the left button drags from the rim, or once it has left the cell that it pressed.
    pub(super) fn drag_by_mouse(&mut self) {
        let by = self.pointer - self.grip;
        let has_left = self.viewport.cell_at(self.pointer) != self.viewport.cell_at(self.grip);
        let is_meant = self.began_outside || self.is_dragging || has_left;
        if self.viewport.lattice().is_torus() && self.held.left && !self.held.right && is_meant {
            (self.mouse, self.grip, self.is_dragging) = (Mouse::default(), self.pointer, true);
            self.viewport.drag(by);
        }
    }
}
