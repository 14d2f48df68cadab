//! The mine counts that a set of cells may hold.

/// Every count from `least` to `most`, or just those two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counts {
    /// The fewest mines.
    pub least: i32,
    /// The most mines.
    pub most: i32,
    /// The count between the two is ruled out, as it is for a number that lies.
    pub skips_middle: bool,
}

impl Counts {
    pub(crate) fn exactly(count: i32) -> Self {
        Self::between(count, count)
    }

    pub(crate) fn between(least: i32, most: i32) -> Self {
        Self { least, most, skips_middle: false }
    }

    pub(crate) fn one_off(shown: i32) -> Self {
        Self { least: shown - 1, most: shown + 1, skips_middle: true }
    }

    /// Whether `count` is one of them.
    pub fn allows(self, count: i32) -> bool {
        let is_end = count == self.least || count == self.most;
        is_end || !self.skips_middle && (self.least..self.most).contains(&count)
    }

    pub(crate) fn is_exact(self) -> bool {
        self.least == self.most
    }

    /// What `room` more cells may hold, once `found` mines are known. It is `None` if nothing fits.
    #[inline]
    pub(crate) fn left_for(self, room: i32, found: i32) -> Option<Self> {
        let (least, most) = (self.least - found, self.most - found);
        if !self.skips_middle {
            let left = Self::between(least.max(0), most.min(room));
            return (left.least <= left.most).then_some(left);
        }
        match [least, most].map(|count| (0..=room).contains(&count)) {
            [true, true] => Some(Self { least, most, ..self }),
            [true, false] => Some(Self::exactly(least)),
            [false, true] => Some(Self::exactly(most)),
            [false, false] => None,
        }
    }

    /// Whether `room` cells that hold these counts are all mines, if they are all one thing.
    #[inline]
    pub(crate) fn settles(self, room: i32) -> Option<bool> {
        (room > 0 && (self.most == 0 || self.least == room)).then_some(self.most > 0)
    }

    /// What some `shared` cells may hold, when the rest of these mines lie in `own` other cells.
    #[inline]
    pub(crate) fn in_part(self, shared: i32, own: i32) -> Self {
        match own {
            0 => self,
            _ => Self::between((self.least - own).max(0), self.most.min(shared)),
        }
    }

    /// The bounds on `own` cells and on the shared ones, when together they hold these counts and
    /// the shared ones hold `shared`. It is `None` if there is no way.
    pub(crate) fn split(self, own: i32, shared: Self) -> Option<[Self; 2]> {
        let widen = |one: Self, other: Self| {
            Self::between(one.least.min(other.least), one.most.max(other.most))
        };
        (shared.least..=shared.most)
            .filter(|&count| shared.allows(count))
            .filter_map(|count| Some([self.left_for(own, count)?, Self::exactly(count)]))
            .reduce(|one, other| [widen(one[0], other[0]), widen(one[1], other[1])])
    }
}
