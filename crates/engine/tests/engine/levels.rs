use minesweeper_engine::{Layout, LayoutError, Level, LevelError, Preset, Shape};

#[test]
fn the_named_levels() {
    let levels: Vec<_> =
        Preset::of_shape(Shape::Square).iter().map(|preset| preset.level().to_string()).collect();
    assert_eq!(
        levels[..7],
        ["10x10x15", "15x15x40", "20x20x99", "30x20x130", "9x9x10", "16x16x40", "30x16x99"]
    );
    assert_eq!(levels[7..], ["9x14x20", "10x16x28", "11x18x40", "8x8x10"]);
    assert_eq!(Level::default().preset(), Some(Preset::Easy));
}

#[test]
fn a_level_names_the_limit_that_it_passed() {
    for (text, expected) in [
        ("3x10x1", LevelError::Width),
        ("256x10x1", LevelError::Width),
        ("99999999999999999999x10x1", LevelError::Width),
        ("10x3x1", LevelError::Height),
        ("10x256x1", LevelError::Height),
        ("4x4x0", LevelError::Mines { max: 7 }),
        ("4x4x8", LevelError::Mines { max: 7 }),
        ("255x255x65017", LevelError::Mines { max: 65_016 }),
        ("10x10", LevelError::Malformed),
        ("10x10x5x5", LevelError::Malformed),
        ("10x-10x5", LevelError::Malformed),
        ("", LevelError::Malformed),
    ] {
        assert_eq!(text.parse::<Level>(), Err(expected), "{text}");
    }
}

#[test]
fn a_level_reads_as_people_type_it() {
    assert_eq!(" 30 X 16×99\r\n".parse(), Ok(Preset::Expert.level()));
}

#[test]
fn a_layout_reads_as_people_type_it() {
    let layout: Layout = "\u{feff}\r\n* . .\r\n\r\n..*  \r\n".parse().unwrap();
    assert_eq!(layout.to_string(), "*../..*");
}

#[test]
fn a_bad_layout_names_the_cause() {
    for (text, expected) in [
        (" / ", LayoutError::Empty),
        ("*./.o", LayoutError::Symbol { row: 2, symbol: 'o' }),
        ("*../../...", LayoutError::Ragged { row: 2, found: 2, expected: 3 }),
        ("**/**", LayoutError::NoSafeCell),
        (&".".repeat(256), LayoutError::TooLarge),
        (&"./".repeat(256), LayoutError::TooLarge),
    ] {
        assert_eq!(text.parse::<Layout>(), Err(expected), "{text}");
    }
}
