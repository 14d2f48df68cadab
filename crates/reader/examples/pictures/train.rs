//! Trains the network on generated cells, by plain gradient descent.

use anyhow::Result;
use fastrand::Rng;
use minesweeper_reader::training::{self, Mark, Network, WEIGHT_STEP, WIDTHS};

use crate::{
    canvas::Dice,
    fonts::{self, Font},
    scene,
    skin::{Skin, Style},
};

const SKINS: usize = 12_000;
const EPOCHS: usize = 6;
const FIRST_RATE: f32 = 0.012;
/// Keeps the weights small, so that the network is slow to be sure and its weights fit in a byte.
const DECAY: f32 = 1e-4;
const CELLS: &str = "012345678123FFFF?*..";

struct Example {
    inputs: Vec<f32>,
    mark: Mark,
}

/// The weights, as the reader stores them.
pub fn weights() -> Result<Vec<u8>> {
    let (mut rng, families) = (Rng::with_seed(1), fonts::families(false)?);
    let mut examples = Vec::new();
    for _ in 0..SKINS {
        let family = &families[rng.usize(..families.len())];
        let font = &family[rng.usize(..family.len())];
        examples.extend(examples_of_a_skin(&mut rng, font)?);
    }
    let mut network = Network::new(|inputs| rng.between(-2.0, 2.0) / (inputs as f32).sqrt());
    for epoch in 0..EPOCHS {
        rng.shuffle(&mut examples);
        let mut right = 0;
        for (index, example) in examples.iter().enumerate() {
            let done = (epoch as f32 + index as f32 / examples.len() as f32) / EPOCHS as f32;
            right += usize::from(learn(&mut network, example, FIRST_RATE * (1.0 - done)));
        }
        println!("pass {}: {right} of {} right", epoch + 1, examples.len());
    }
    Ok(network
        .layers
        .concat()
        .iter()
        .map(|weight| (weight / WEIGHT_STEP).round() as i8 as u8)
        .collect())
}

fn examples_of_a_skin(rng: &mut Rng, font: &Font) -> Result<Vec<Example>> {
    let style = Style::ALL[rng.usize(..Style::ALL.len())];

    let mut cells: Vec<char> = CELLS.chars().collect();
    rng.shuffle(&mut cells);
    let rows = cells.chunks(5).map(String::from_iter).collect();
    let pitch = (13.0 * 4.0_f32.powf(rng.f32())).round();
    let skin = Skin::random(rng, style, font, pitch);
    let cell = [(pitch * rng.between(0.92, 1.1)).round(), pitch];
    let mut sample =
        scene::draw(rng, &skin, font, rows, cell, [(1.6 * pitch).round(), 6.0, 6.0, 6.0]);
    if rng.chance(0.4) {
        sample = sample.scaled(rng.between((12.0 / pitch).max(0.55), 1.3));
    }
    if rng.chance(0.4) {
        sample = sample.recompressed(rng.u8(45..95))?;
    }

    let ([left, top, ..], size) = (sample.corners, sample.cell());
    let at = |x: f32, y: f32| [left + x * size[0], top + y * size[1]];
    let mut slip = || rng.between(-0.06, 0.06);
    let corners: Vec<_> =
        (0..20_u8).map(|it| at(f32::from(it % 5) + slip(), f32::from(it / 5) + slip())).collect();
    let marks = cells.iter().map(|&cell| match cell {
        'F' => Mark::Flag,
        '?' => Mark::Question,
        '*' => Mark::Mine,
        '.' => Mark::Nothing,
        '0' if !skin.shows_zeros() => Mark::Nothing,
        digit => Mark::Digit(digit as u8 - b'0'),
    });
    let mut found: Vec<_> =
        training::inputs(sample.picture(), &corners, size).into_iter().zip(marks).collect();

    // What a wrong lattice sees: cells astride a line, cells of the wrong size, and the title.
    let (x, y) = (f32::from(rng.u8(..3)), f32::from(rng.u8(..2)));
    let (astride, any) = (rng.between(0.35, 0.65), rng.f32());
    let wrong = [
        (if rng.bool() { at(x + astride, y + any) } else { at(x + any, y + astride) }, 1.0),
        (at(x + f32::from(rng.u8(..2)) / 2.0, y + f32::from(rng.u8(..2)) / 2.0), 0.5),
        (at(x, y), 2.0),
        (at(rng.between(1.0, 3.5), rng.between(-1.6, -0.8)), 1.0),
    ];
    for (corner, scale) in wrong {
        let inputs = training::inputs(sample.picture(), &[corner], size.map(|side| side * scale));
        found.extend(inputs.into_iter().map(|inputs| (inputs, Mark::Other)));
    }
    Ok(found
        .into_iter()
        .filter_map(|(inputs, mark)| Some(Example { inputs: inputs?, mark }))
        .collect())
}

/// One step of backpropagation. Returns whether the network had the example right.
fn learn(network: &mut Network, example: &Example, rate: f32) -> bool {
    let mut values = network.values(&example.inputs);
    let mut errors = values.pop().expect("there is a last layer");
    let is_right = errors[example.mark.index()] > 0.5;
    errors[example.mark.index()] -= 1.0;
    for (depth, weights) in network.layers.iter_mut().enumerate().rev() {
        let mut earlier = vec![0.0; WIDTHS[depth] + 1];
        let inputs = values[depth].iter().chain(&[1.0]);
        for ((&input, row), blame) in inputs.zip(weights.chunks_mut(errors.len())).zip(&mut earlier)
        {
            if input == 0.0 {
                continue;
            } else if depth > 0 {
                *blame = row.iter().zip(&errors).map(|(weight, error)| weight * error).sum();
            }
            for (weight, error) in row.iter_mut().zip(&errors) {
                *weight = (*weight - rate * (input * error + DECAY * *weight)).clamp(-1.3, 1.3);
            }
        }
        earlier.pop();
        errors = earlier;
    }
    is_right
}
