//! A screenshot of a random game in a random skin.

use fastrand::Rng;
use minesweeper_engine::{Coord, Size};
use tiny_skia::{Pixmap, Transform};

use crate::{
    canvas::{Dice, fill, fitted, rectangle, shifted},
    fonts::{Font, LETTERS},
    sample::Sample,
    skin::{Skin, Style},
};

/// A game in progress, in a window with text and buttons.
pub fn screenshot(rng: &mut Rng, style: Style, font: &Font) -> Sample {
    let (width, height) = match rng.u8(..6) {
        0 => (9, 9),
        1 => (16, 16),
        2 => (30, 16),
        _ => (rng.u8(7..21), rng.u8(7..21)),
    };
    let rows = game(rng, Size::new(width, height).expect("the sides are not 0"));
    let pitch = rng.between(16.0, 1100.0 / f32::from(width.max(height))).min(90.0).round();
    let skin = Skin::random(rng, style, font, pitch);
    let stretch = if rng.chance(0.1) { rng.between(0.85, 1.15) } else { 1.0 };
    let cell = [pitch, (pitch * stretch).round()];
    let margins = [(); 4].map(|()| (pitch * rng.between(0.3, 5.0)).round());
    draw(rng, &skin, font, rows, cell, margins)
}

/// `margins` are the top, right, bottom and left one.
pub fn draw(
    rng: &mut Rng,
    skin: &Skin,
    font: &Font,
    rows: Vec<String>,
    cell: [f32; 2],
    margins: [f32; 4],
) -> Sample {
    let [top, left] = [margins[0], margins[3]];
    let (right, bottom) =
        (left + cell[0] * rows[0].len() as f32, top + cell[1] * rows.len() as f32);
    let [width, height] = [right + margins[1], bottom + margins[2]];
    let mut canvas = Pixmap::new(width as u32, height as u32).expect("the board is not empty");
    let still = Transform::identity();
    fill(&mut canvas, &rectangle(0.0, 0.0, width, height), skin.page, still);
    if top > cell[1] {
        let bar = rng.colour();
        let low = rng.between(0.5 * top, top - 0.3 * cell[1]);
        fill(&mut canvas, &rectangle(0.0, 0.0, width, low), bar, still);
        write(rng, &mut canvas, font, [left, 0.0, right, low], bar);
    }
    if margins[1] > 2.0 * cell[0] {
        for row in 0..rng.u8(..5) {
            let y = top + f32::from(row) * cell[1] * 1.7;
            write(
                rng,
                &mut canvas,
                font,
                [right + 0.5 * cell[0], y, width, y + cell[1]],
                skin.page,
            );
        }
    }
    if margins[2] > 1.5 * cell[1] && rng.bool() {
        let (y, button) = (bottom + rng.between(0.3, 0.5) * cell[1], rng.colour());
        fill(&mut canvas, &rectangle(left, y, right, y + cell[1]), button, still);
        write(rng, &mut canvas, font, [left, y, right, y + cell[1]], button);
    }
    if matches!(skin.style, Style::Bevel | Style::Lines | Style::Glossy) && rng.bool() {
        let out = rng.between(0.05, 0.25) * cell[0];
        let frame = rectangle(left - out, top - out, right + out, bottom + out);
        fill(&mut canvas, &frame, shifted(skin.page, 60.0), still);
    }
    let fade = if rng.chance(0.15) { rng.between(0.3, 0.6) } else { 0.0 };
    for (y, row) in rows.iter().enumerate() {
        for (x, symbol) in row.chars().enumerate() {
            let corner = [left + x as f32 * cell[0], top + y as f32 * cell[1]];
            let place = Transform::from_row(cell[0], 0.0, 0.0, cell[1], corner[0], corner[1]);
            let fade = if symbol.is_ascii_digit() && rng.bool() { fade } else { 0.0 };
            skin.draw(&mut canvas, symbol, (x + y) % 2 == 1, fade, place);
        }
    }
    let image = image::RgbaImage::from_raw(canvas.width(), canvas.height(), canvas.take());
    Sample { image: image.expect("a pixmap is RGBA"), rows, corners: [left, top, right, bottom] }
}

/// Random words, somewhere in a box.
pub fn write(
    rng: &mut Rng,
    canvas: &mut Pixmap,
    font: &Font,
    [left, top, right, bottom]: [f32; 4],
    behind: [f32; 3],
) {
    let (ink, height) = (rng.colour_apart(behind, 80.0), (bottom - top) * rng.between(0.2, 0.5));
    let mut x = rng.between(left, (left + right) / 2.0);
    for _ in 0..rng.u8(3..16) {
        let outline = font.outline(LETTERS.as_bytes()[rng.usize(..LETTERS.len())].into());
        let bounds = outline.bounds();
        let width = height * (bounds.width() / bounds.height()).min(1.0);
        let centre = [x + width / 2.0, (top + bottom) / 2.0];
        fill(canvas, outline, ink, fitted(bounds, centre, [width, height]));
        x += width + height * if rng.chance(0.15) { 0.7 } else { 0.15 };
    }
}

/// A position reached by opening safe cells, with some of the mines next to them flagged.
fn game(rng: &mut Rng, size: Size) -> Vec<String> {
    let first = Coord::new(rng.u8(..size.width()), rng.u8(..size.height()));
    let (density, flagging) = (rng.between(0.11, 0.22), [0.0, 0.5, 0.9][rng.usize(..3)]);
    let mines: Vec<Coord> = size
        .cells()
        .filter(|&it| it != first && !it.touches(first) && rng.chance(density))
        .collect();
    let mut rows = vec![vec!['.'; size.width().into()]; size.height().into()];
    let (mut to_open, mut frontier) = (vec![first], Vec::new());
    for _ in 0..rng.usize(1..size.area() * 2) {
        while let Some(cell) = to_open.pop() {
            let shown = &mut rows[usize::from(cell.y)][usize::from(cell.x)];
            if *shown != '.' {
                continue;
            } else if mines.contains(&cell) {
                *shown = if rng.chance(flagging) {
                    'F'
                } else if rng.chance(0.01) {
                    '?'
                } else {
                    '.'
                };
                continue;
            }
            let number = size.neighbours(cell).filter(|it| mines.contains(it)).count() as u8;
            *shown = char::from(b'0' + number);
            if number == 0 { &mut to_open } else { &mut frontier }.extend(size.neighbours(cell));
        }
        if !frontier.is_empty() {
            to_open.push(frontier.swap_remove(rng.usize(..frontier.len())));
        }
    }
    rows.into_iter().map(String::from_iter).collect()
}
