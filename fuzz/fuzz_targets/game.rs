#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    fuzz::stored::game(&String::from_utf8_lossy(bytes));
    fuzz::stored::record(bytes);
});
