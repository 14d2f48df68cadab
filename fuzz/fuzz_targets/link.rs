#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    minesweeper::round_trip::link(&String::from_utf8_lossy(bytes));
    minesweeper::round_trip::sealed_link(bytes);
});
