#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    minesweeper::round_trip::game(&String::from_utf8_lossy(bytes));
    minesweeper::round_trip::record(bytes);
});
