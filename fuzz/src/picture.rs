//! What must hold for any picture: it is refused, or gives a reading that is whole.

use minesweeper_reader::{Corners, Picture, Reading, Unreadable};

/// Reads a PNG or JPEG file. Other bytes are a size, a tile's size, marked corners and tiles.
pub fn read(bytes: &[u8]) {
    if minesweeper_reader::format_of(bytes).is_some() {
        return check(minesweeper_reader::read_file(bytes));
    }
    let Some((head, shades)) = bytes.split_first_chunk().filter(|(_, rest)| !rest.is_empty())
    else {
        return;
    };
    let [width, height, tile, is_marked, left, top, right, bottom] = head.map(u32::from);
    // Pixels that repeat get past the search for a grid, as noise seldom does.
    let tile = tile % 32 + 1;
    let pixel = |index: u32| {
        let (x, y) = (index % width, index / width);
        let shade = |place: u32| shades[place as usize % shades.len()];
        let kind = u32::from(shade(y / tile * 16 + x / tile) % 8);
        let shade = shade((kind * tile + y % tile) * tile + x % tile);
        [shade, shade, shade.rotate_left(1), 255]
    };
    let rgba: Vec<u8> = (0..width * height).flat_map(pixel).collect();
    let corners = (is_marked % 2 == 1).then_some(Corners { left, top, right, bottom });
    check(minesweeper_reader::read(Picture { width, height, rgba: &rgba }, corners));
}

fn check(read: Result<Reading, Unreadable>) {
    let Ok(reading) = read else { return };
    assert_eq!(reading.cells.len(), reading.size.area());
    assert!(reading.cells.iter().all(|&symbol| symbol < reading.symbols.len()));
    assert!(reading.unsure.iter().all(|&cell| reading.size.contains(cell)));
    if reading.unsure.is_empty() {
        let solved = minesweeper_engine::Solver::new().solve(&reading.position());
        assert!(solved.is_ok(), "a sure reading breaks the rules");
    }
}
