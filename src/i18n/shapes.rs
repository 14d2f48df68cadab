//! The shapes of board, put into words.

use minesweeper_engine::Shape;

use super::Translator;

impl Translator {
    pub fn shape(&self, shape: Shape) -> String {
        self.text(match shape {
            Shape::Square => "shape-square",
            Shape::Hex => "shape-hex",
            Shape::Torus => "shape-torus",
            Shape::Knight => "shape-knight",
        })
    }

    /// Which cells a number counts.
    pub fn shape_rule(&self, shape: Shape) -> String {
        self.text(match shape {
            Shape::Square => "help-numbers",
            Shape::Hex => "shape-hex-rule",
            Shape::Torus => "shape-torus-rule",
            Shape::Knight => "shape-knight-rule",
        })
    }

    /// The name of a level, with its shape unless that is the square.
    pub fn on_shape(&self, shape: Shape, level: String) -> String {
        if shape == Shape::Square {
            return level;
        }
        self.format("level-on-shape", [("shape", shape.name().into()), ("level", level.into())])
    }
}
