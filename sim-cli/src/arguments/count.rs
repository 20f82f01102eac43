//! Large numbers, as people type them.

use winrate_engine::internal::MAX_GAMES;
use winrate_strategies::internal::MAX_ROUNDS;

const SUFFIXES: [(char, &str); 4] = [('k', "e3"), ('m', "e6"), ('b', "e9"), ('g', "e9")];

/// Reads `1e6`, `1M`, `250k`, `1,000,000` or `1_000_000`.
pub fn parse_count(typed: &str) -> Result<u64, String> {
    let malformed = || "expected a whole number, such as 50000, 250k, 1M or 1e6".to_owned();
    let typed = typed.trim().to_lowercase().replace('_', "");
    // `1,5M` means one and a half million in much of the world, and must not read as fifteen.
    let is_thousands = |group: &str| group.chars().take_while(char::is_ascii_digit).count() == 3;
    if !typed.starts_with(|c: char| c.is_ascii_digit())
        || !typed.split(',').skip(1).all(is_thousands)
    {
        return Err(malformed());
    }
    let digits = typed.replace(',', "");
    let scaled = SUFFIXES.iter().find_map(|&(suffix, power)| {
        digits.strip_suffix(suffix).map(|number| format!("{}{power}", number.trim_end()))
    });
    match scaled.unwrap_or(digits).parse::<f64>() {
        Ok(count) if count > MAX_GAMES as f64 => Err("the limit is 1e15".to_owned()),
        Ok(0.0) => Err("it must be at least 1".to_owned()),
        Ok(count) if count.fract() == 0.0 => Ok(count as u64),
        _ => Err(malformed()),
    }
}

/// Reads a number of rounds.
pub fn parse_rounds(typed: &str) -> Result<u32, String> {
    let rounds = u32::try_from(parse_count(typed)?).ok().filter(|&rounds| rounds <= MAX_ROUNDS);
    rounds.ok_or_else(|| format!("the limit is {MAX_ROUNDS}"))
}

/// Reads a difference of win rates: `0.01` or `1%`.
pub fn parse_margin(typed: &str) -> Result<f64, &'static str> {
    let typed = typed.trim();
    let fraction = typed.strip_suffix('%').map(|percent| format!("{}e-2", percent.trim()));
    let margin = fraction.as_deref().unwrap_or(typed).parse().ok();
    let margin = margin.filter(|margin| (0.0..0.5).contains(margin));
    margin.ok_or("expected a fraction below 0.5, such as 0.01, or a percentage, such as 1%")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_has_many_spellings() {
        for typed in ["1100000", "1.1e6", "1.1M", "1100k", " 1,100,000", "1_100_000", "1.1 m"] {
            assert_eq!(parse_count(typed), Ok(1_100_000), "{typed}");
        }
    }

    #[test]
    fn what_is_no_count_is_refused() {
        for typed in ["", "0", "-5", "1.5", "1,5M", "1e16", "1e999", "inf", "nan", "ten", "1kk"] {
            assert!(parse_count(typed).is_err(), "{typed}");
        }
    }
}
