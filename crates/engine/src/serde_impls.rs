//! Serde for the types that have rules to keep. Each is read back through its own constructor.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    CampaignId, Coord, Game, Layout, Level, Pattern, Position, Puzzle, PuzzleRules, Shape, Size,
    Tier,
};

/// Implements serde for a type through its `Display` and `FromStr`.
macro_rules! serde_as_text {
    ($name:ty) => {
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.to_string())
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    };
}

// Players' stored data holds these three, `Pattern` and `Tier`, so their encodings must never change.
serde_as_text!(CampaignId);
serde_as_text!(Level);
serde_as_text!(Puzzle);

serde_as_text!(PuzzleRules);

impl Serialize for Pattern {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Pattern {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let pattern = Self::ALL.into_iter().find(|pattern| pattern.name() == name);
        pattern.ok_or_else(|| D::Error::custom("no pattern has that name"))
    }
}

impl Serialize for Tier {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.number().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Tier {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let tier = Self::from_number(u8::deserialize(deserializer)?);
        tier.ok_or_else(|| D::Error::custom("a tier is from 1 to 5"))
    }
}

/// The width and the height, and then the code of any shape but the square.
impl Serialize for Size {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let numbers = [self.width(), self.height(), self.shape().code()];
        numbers[..if self.shape() == Shape::Square { 2 } else { 3 }].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let size = match Vec::deserialize(deserializer)?[..] {
            [width, height] => Self::new(width, height),
            [width, height, code] => Self::new(width, height)
                .zip(Shape::from_code(code))
                .and_then(|(size, shape)| size.with_shape(shape).ok()),
            _ => None,
        };
        size.ok_or_else(|| D::Error::custom("the numbers do not make a size"))
    }
}

impl Serialize for Layout {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Game::with_layout(self.clone()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Layout {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let layout = Game::deserialize(deserializer)?.layout().cloned();
        layout.ok_or_else(|| D::Error::custom("the game has no mines"))
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_bytes().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_bytes(&Vec::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let numbers: Vec<_> = self.size().cells().map(|cell| self.number(cell)).collect();
        (self.size(), self.mines(), numbers, &self.blanks, self.cut).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (size, mines, numbers, blanks, cut): (
            Size,
            Option<u16>,
            Vec<Option<u8>>,
            Vec<Coord>,
            _,
        ) = Deserialize::deserialize(deserializer)?;
        if numbers.len() != size.area() || numbers.iter().flatten().any(|&number| number > 8) {
            return Err(D::Error::custom("the numbers do not make a position"));
        }
        let mut position = Self::covered(size, mines);
        for (cell, number) in size.cells().zip(numbers) {
            if let Some(number) = number {
                position.open(cell, number);
            }
        }
        position.blanks = blanks;
        position.cut = cut;
        Ok(position)
    }
}
