//! Numbers as text. Our languages all write them the same way.

/// `value` to so many decimal places, with commas between thousands.
pub fn decimal(value: f64, places: u32) -> String {
    let unit = 10_u64.pow(places);
    let scaled = (value * unit as f64).round() as u64;
    let mut text = (scaled / unit).to_string();
    for end in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(end, ',');
    }
    if places > 0 {
        text.push('.');
        text.push_str(&(unit + scaled % unit).to_string()[1..]);
    }
    text
}

/// What stands for a figure that would divide by zero.
pub const NO_FIGURE: &str = "–";

pub fn ratio(value: Option<f64>) -> String {
    value.map_or(NO_FIGURE.into(), |value| decimal(value, 2))
}

pub fn percent(share: Option<f64>) -> String {
    share.map_or(NO_FIGURE.into(), |share| decimal(100.0 * share, 0) + "%")
}

pub fn count(number: usize) -> String {
    decimal(number as f64, 0)
}

/// Takes a number as people type it: with commas between thousands, or in the full-width digits of
/// a Chinese keyboard.
pub fn typed_number(typed: &str) -> String {
    let plain = |symbol: char| match symbol {
        '０'..='９' => char::from(b'0' + (u32::from(symbol) - u32::from('０')) as u8),
        _ => symbol,
    };
    let mut text: String = typed.trim().chars().map(plain).collect();
    // "4,5" is not 45.
    if text.split(',').skip(1).all(|group| group.len() == 3) {
        text.retain(|symbol| symbol != ',');
    }
    text
}

/// A cell's number, without allocating.
pub fn digit(number: u8) -> &'static str {
    &"012345678"[usize::from(number)..][..1]
}

#[cfg(test)]
mod tests {
    use super::decimal;

    #[test]
    fn numbers_are_rounded_padded_and_grouped() {
        assert_eq!(decimal(0.05, 2), "0.05");
        assert_eq!(decimal(999.0, 0), "999");
        assert_eq!(decimal(999.996, 2), "1,000.00");
        assert_eq!(decimal(1_234_567.0, 0), "1,234,567");
    }
}
