//! The named levels.

use crate::{Level, Shape};

/// The named levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Preset {
    /// 10x10 with 15 mines.
    Easy,
    /// 15x15 with 40 mines.
    Medium,
    /// 20x20 with 99 mines.
    Hard,
    /// The classic 9x9 with 10 mines.
    Beginner,
    /// The classic 16x16 with 40 mines.
    Intermediate,
    /// The classic 30x16 with 99 mines.
    Expert,
    /// 30x20 with 130 mines.
    Evil,
    /// 9x14 with 20 mines. This one and the next two fill an upright phone.
    Pocket,
    /// 10x16 with 28 mines.
    Tall,
    /// 11x18 with 40 mines.
    Tower,
    /// 8x8 with 10 mines, which was Beginner at first and still is in the world ranking.
    OldBeginner,
    /// The first level of hexagons.
    HexEasy,
    /// The second level of hexagons.
    HexMedium,
    /// The third level of hexagons.
    HexHard,
    /// The first level of the torus.
    TorusEasy,
    /// The second level of the torus.
    TorusMedium,
    /// The third level of the torus.
    TorusHard,
    /// The first level of knight's moves.
    KnightEasy,
    /// The second level of knight's moves.
    KnightMedium,
    /// The third level of knight's moves.
    KnightHard,
}

impl Preset {
    /// The named levels of a shape. The first three are its easy, medium and hard levels.
    pub fn of_shape(shape: Shape) -> &'static [Self] {
        match shape {
            Shape::Square => &[
                Self::Easy,
                Self::Medium,
                Self::Hard,
                Self::Evil,
                Self::Beginner,
                Self::Intermediate,
                Self::Expert,
                Self::Pocket,
                Self::Tall,
                Self::Tower,
                Self::OldBeginner,
            ],
            Shape::Hex => &[Self::HexEasy, Self::HexMedium, Self::HexHard],
            Shape::Torus => &[Self::TorusEasy, Self::TorusMedium, Self::TorusHard],
            Shape::Knight => &[Self::KnightEasy, Self::KnightMedium, Self::KnightHard],
        }
    }

    /// Its size and mine count.
    pub fn level(self) -> Level {
        let (width, height, mines) = match self {
            Self::Easy => (10, 10, 15),
            Self::Medium => (15, 15, 40),
            Self::Hard => (20, 20, 99),
            Self::Beginner => (9, 9, 10),
            Self::Intermediate => (16, 16, 40),
            Self::Expert => (30, 16, 99),
            Self::Evil => (30, 20, 130),
            Self::Pocket => (9, 14, 20),
            Self::Tall => (10, 16, 28),
            Self::Tower => (11, 18, 40),
            Self::OldBeginner => (8, 8, 10),
            Self::HexEasy => (9, 11, 16),
            Self::HexMedium => (12, 15, 34),
            Self::HexHard => (15, 21, 68),
            Self::TorusEasy => (9, 9, 15),
            Self::TorusMedium => (12, 14, 36),
            Self::TorusHard => (14, 20, 70),
            Self::KnightEasy => (9, 9, 15),
            Self::KnightMedium => (12, 14, 34),
            Self::KnightHard => (15, 20, 68),
        };
        let level = Level::new(width, height, mines).ok();
        level
            .and_then(|level| level.with_shape(self.shape()).ok())
            .expect("named levels are within the limits")
    }

    fn shape(self) -> Shape {
        match self {
            Self::Easy
            | Self::Medium
            | Self::Hard
            | Self::Beginner
            | Self::Intermediate
            | Self::Expert
            | Self::Evil
            | Self::Pocket
            | Self::Tall
            | Self::Tower
            | Self::OldBeginner => Shape::Square,
            Self::HexEasy | Self::HexMedium | Self::HexHard => Shape::Hex,
            Self::TorusEasy | Self::TorusMedium | Self::TorusHard => Shape::Torus,
            Self::KnightEasy | Self::KnightMedium | Self::KnightHard => Shape::Knight,
        }
    }
}
