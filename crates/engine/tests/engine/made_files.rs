//! One short game, written by hand in each binary format, in the variants that real files lack too.

use minesweeper_engine::Format;

pub const LAYOUT: &str = "*......./......../*......./......../......../......../......../........";
const MINES: [[u8; 2]; 2] = [[0, 0], [0, 2]];

/// Each event's code as in EVF, its time, and its pixel. It opens the board, flags a mine, makes a
/// chord that does nothing, and opens the last cell.
const EVENTS: [(u8, u32, u16, u16); 11] = [
    (2, 0, 120, 120),
    (3, 0, 120, 120),
    (1, 300, 125, 118),
    (4, 400, 8, 8),
    (5, 500, 8, 8),
    (2, 600, 24, 24),
    (4, 700, 24, 24),
    (3, 800, 24, 24),
    (5, 900, 24, 24),
    (2, 1300, 8, 24),
    (3, 1400, 8, 24),
];

pub fn all() -> Vec<(Format, Vec<u8>)> {
    let mut misnumbered = evf(2);
    misnumbered[0] = 0;
    let mut files: Vec<_> =
        (0..=4).map(evf).chain([misnumbered]).map(|file| (Format::Evf, file)).collect();
    files.extend([52, 0].map(|version| (Format::Avf, avf(version))));
    files.extend([1, 2].map(|version| (Format::Rmv, rmv(version))));
    files.extend(
        [plain_mvf(&[0xaa; 22]), plain_mvf(b"0123456789"), shuffled_mvf(b'5'), shuffled_mvf(b'7')]
            .map(|file| (Format::Mvf, file)),
    );
    files
}

fn u24(value: u32) -> Vec<u8> {
    value.to_be_bytes()[1..].into()
}

fn pixel(x: u16, y: u16) -> Vec<u8> {
    [x.to_be_bytes(), y.to_be_bytes()].concat()
}

fn board(counted_from: u8) -> Vec<u8> {
    [8, 8, 0, 2].into_iter().chain(MINES.concat().into_iter().map(|at| at + counted_from)).collect()
}

pub fn evf(version: u8) -> Vec<u8> {
    let mut file = if version >= 3 { vec![version, 0x88, 0] } else { vec![version, 0x80] };
    file.extend([8, 8, 0, 2, 16, 0, 0, 0, 2, 0, 5, 120]);
    let bitmap = [0x80, 0, 0x80, 0, 0, 0, 0, 0];
    // From version 3 a button may only say that it changed, and the second of two is `cc`.
    let code = |code: u8, time| match (code, time) {
        (4, 700) => 9,
        (2..=5, _) if version >= 3 => 9 + code / 2,
        _ => code,
    };
    if version < 4 {
        file.extend(b"program\0Ann\0token\0tag\0start\0end\0XX\0");
        file.extend(if version >= 2 { &b"device\0"[..] } else { &[] });
        file.extend(bitmap);
        file.extend(EVENTS.into_iter().flat_map(|(event, time, x, y)| {
            [vec![code(event, time)], u24(time + 60), pixel(x, y)].concat()
        }));
        file.extend(if version == 1 { vec![255] } else { vec![0; 33] });
        return file;
    }
    file.extend(
        [
            &b"\0XX"[..],
            &[0; 16],
            b"program\0converter\0gbk\0Ann\0token\0tag\0\0\x02id",
            &bitmap,
            b"\0\x01pluck\0",
        ]
        .concat(),
    );
    let mut last = (0, 0u16, 0u16);
    for (event, time, x, y) in EVENTS {
        file.extend([
            255,
            ((time - last.0) >> 8) as u8,
            0,
            code(event, time),
            (time - last.0) as u8,
        ]);
        file.extend(pixel(x.wrapping_sub(last.1), y.wrapping_sub(last.2)));
        last = (time, x, y);
    }
    file.extend(
        [&[100, 0, 1, 1, 82, 0, 200, 0, 39, 16][..], &[0; 8], b"\xc9\0\x27\x10text\0\0\0\x02cs"]
            .concat(),
    );
    file
}

fn avf(version: u8) -> Vec<u8> {
    let mut file = vec![version, 9, 9, 9, 9, 6, 7, 7, 0, 2];
    file.extend(MINES.into_iter().flat_map(|[x, y]| [y + 1, x + 1]));
    file.extend(b"opaque [ bytes\x7f\x13[3|W8H8M2|B2T2.40]\x09\x09\x09\x09\x09");
    for (code, time, x, y) in EVENTS {
        file.extend([
            [1, 3, 5, 9, 17][usize::from(code) - 1],
            0,
            (time / 1000 + 1) as u8,
            x as u8,
            (time % 1000 / 10) as u8,
            0,
            0,
            y as u8,
        ]);
    }
    file.extend(
        [
            &[0; 8][..],
            b"cs=",
            &vec![0xf0; if version == 0 { EVENTS.len() } else { 0 }],
            &[b'\r'; 17],
        ]
        .concat(),
    );
    file.extend(b"Ann\rMinesweeper Arbiter 0.52");
    file
}

fn rmv(version: u8) -> Vec<u8> {
    let mut events = if version == 1 { vec![0, 0, 0, 0, 9] } else { Vec::new() };
    for (code, time, x, y) in EVENTS.into_iter().skip(1) {
        events.extend(match (version, code) {
            (2, 1) => vec![28, 255, 0x5e],
            (1, _) => {
                [vec![code], u24(time), vec![0], pixel(x + 12, y + 56), vec![18, 7, 7]].concat()
            }
            _ => [vec![code], u24(time), vec![0], pixel(x, y)].concat(),
        });
    }
    events.extend([16, 0, 5, 120, 0, 0, 0, 5, 120]);
    let mut sections = vec![
        b"program".into(),
        b"\0\x02\x03Ann\x05token".into(),
        [vec![0; 4], board(0)].concat(),
        Vec::new(),
        vec![0, 0, 0, 3, 2, 0, 16],
    ];
    sections.insert(if version == 1 { 0 } else { 5 }, vec![0, 0]);

    let mut file =
        [&b"*rmv\0"[..], &[version], &vec![0; if version == 1 { 4 } else { 6 }]].concat();
    file.extend(sections.iter().flat_map(|section: &Vec<u8>| (section.len() as u16).to_be_bytes()));
    file.extend((events.len() as u32).to_be_bytes());
    [file, vec![0, 2], sections.concat(), events, vec![7, 7]].concat()
}

/// Each event's time and pixel, with the left and right buttons after it.
fn samples() -> impl Iterator<Item = (u32, u16, u16, [bool; 2])> {
    EVENTS.into_iter().scan([false; 2], |held, (code, time, x, y)| {
        if code > 1 {
            held[usize::from(code / 2 - 1)] = code % 2 == 0;
        }
        Some((time, x, y, *held))
    })
}

fn plain_mvf(checksum: &[u8]) -> Vec<u8> {
    let mut file = [board(0), vec![0, 0]].concat();
    // The last release is left out, as the program does.
    for (time, x, y, [left, right]) in samples().take(EVENTS.len() - 1) {
        file.extend(
            [
                vec![
                    (time / 1000) as u8,
                    (time % 1000 / 10) as u8,
                    u8::from(left) + 4 * u8::from(right),
                ],
                pixel(x, y),
                vec![0],
            ]
            .concat(),
        );
    }
    [&file[..], &[9, 9, 9, 0, 1, 40], format!("{:100}", "Ann").as_bytes(), checksum].concat()
}

fn shuffled_mvf(year: u8) -> Vec<u8> {
    let (key, digits, banner, figures): (u16, _, _, _) = match year {
        b'5' => (56766, "0340782620344987807234366450751578936573", 74, 22),
        _ => (48385, "224830447178234693214962096669339199477139204109", 71, 12),
    };
    let mut order: Vec<usize> = (0..digits.len()).collect();
    order.sort_by_key(|&at| digits.as_bytes()[at]);
    let mut file = [&b"\x11Minesweeper Clone\x092004-200"[..], &[year]].concat();
    file.resize(banner + figures + 1, 0);
    file.extend(
        [&board(1)[..], b"\x03Ann", &key.to_be_bytes(), &u24(EVENTS.len() as u32)].concat(),
    );
    for (time, x, y, [left, right]) in samples() {
        let (time, x, y) = (u64::from(time), u64::from(x), u64::from(y));
        let fields = match year {
            b'5' => y << 3 | x << 12 | (time % 1000 / 10) << 21 | (time / 1000) << 28,
            _ => (y + 32) << 3 | (x + 32) << 14 | time << 25,
        };
        let bits = fields | u64::from(left) << 2 | u64::from(right);
        let shuffled: u64 = order.iter().enumerate().map(|(bit, at)| (bits >> bit & 1) << at).sum();
        file.extend(&shuffled.to_le_bytes()[..digits.len() / 8]);
    }
    file
}
