//! The small network that names a glyph. `examples/pictures/train.rs` makes its weights.

use std::sync::LazyLock;

use crate::glyph::INPUTS;

/// The widths of the layers, from the inputs to one output for each [`Mark`].
pub const WIDTHS: [usize; 4] = [INPUTS, 160, 64, Mark::ALL.len()];

/// What a glyph may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// From 0 to 8.
    Digit(u8),
    /// A flag of any shape.
    Flag,
    /// A question mark.
    Question,
    /// A mine, as a lost game shows it.
    Mine,
    /// A tile's shine or texture, or the noise of compression.
    Nothing,
    /// Text, an icon, or pieces of several cells.
    Other,
}

impl Mark {
    /// In the order of the network's outputs.
    pub const ALL: [Self; 14] = {
        use Mark::*;
        let d = Digit;
        [d(0), d(1), d(2), d(3), d(4), d(5), d(6), d(7), d(8), Flag, Question, Mine, Nothing, Other]
    };

    /// Its place in [`Mark::ALL`].
    pub fn index(self) -> usize {
        Self::ALL.iter().position(|&mark| mark == self).expect("a digit is at most 8")
    }
}

/// The chance of each of [`Mark::ALL`].
pub type Chances = [f32; Mark::ALL.len()];

/// A stored weight is a signed byte, in these steps.
pub const WEIGHT_STEP: f32 = 1.0 / 96.0;

/// Fully connected layers, with negative values cut to 0 between them.
pub struct Network {
    /// For each layer, a row of weights for each input, and then a row of biases.
    pub layers: Vec<Vec<f32>>,
}

pub static TRAINED: LazyLock<Network> = LazyLock::new(|| {
    let mut bytes = include_bytes!("network.bin").iter();
    Network::new(|_| bytes.next().map_or(0.0, |&byte| f32::from(byte as i8) * WEIGHT_STEP))
});

impl Network {
    /// Asks for each weight in turn, giving the width of its layer's input.
    pub fn new(mut weight: impl FnMut(usize) -> f32) -> Self {
        let layer =
            |pair: &[usize]| (0..(pair[0] + 1) * pair[1]).map(|_| weight(pair[0])).collect();
        Self { layers: WIDTHS.windows(2).map(layer).collect() }
    }

    /// The values at every layer, from the inputs to the chances.
    pub fn values(&self, inputs: &[f32]) -> Vec<Vec<f32>> {
        let mut values = vec![inputs.to_vec()];
        for (depth, weights) in self.layers.iter().enumerate() {
            let mut sums = vec![0.0_f32; WIDTHS[depth + 1]];
            for (&input, row) in values[depth].iter().chain(&[1.0]).zip(weights.chunks(sums.len()))
            {
                if input != 0.0 {
                    sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += input * weight);
                }
            }
            let is_last = depth + 1 == self.layers.len();
            values.push(if is_last {
                softmax(&sums)
            } else {
                sums.iter().map(|sum| sum.max(0.0)).collect()
            });
        }
        values
    }

    /// How likely the glyph with these inputs is to be each mark.
    pub fn chances(&self, inputs: &[f32]) -> Chances {
        let values = self.values(inputs);
        std::array::from_fn(|index| values[self.layers.len()][index])
    }
}

fn softmax(sums: &[f32]) -> Vec<f32> {
    let greatest = sums.iter().copied().fold(f32::MIN, f32::max);
    let powers = sums.iter().map(|sum| (sum - greatest).exp());
    let total: f32 = powers.clone().sum();
    powers.map(|power| power / total).collect()
}
