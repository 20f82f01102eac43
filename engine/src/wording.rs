//! Counts and shares, as people read them.

/// `1 card`, `2 cards`.
pub fn counted(count: impl Into<i64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `20,000`.
pub fn with_commas(count: u64) -> String {
    match count / 1000 {
        0 => count.to_string(),
        thousands => format!("{},{:03}", with_commas(thousands), count % 1000),
    }
}

/// `words`, with a capital first letter.
pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A share from 0 to 1, as in `61.2%`. Rounding never makes it none or all: that is `<0.1%` or
/// `>99.9%`.
pub fn percent(share: f64, decimals: usize) -> String {
    let written = |percent: f64| format!("{percent:.decimals$}%");
    let step = libm::pow(0.1, decimals as f64);
    match written(100.0 * share) {
        rounded if share > 0.0 && rounded == written(0.0) => format!("<{}", written(step)),
        rounded if share < 1.0 && rounded == written(100.0) => {
            format!(">{}", written(100.0 - step))
        }
        rounded => rounded,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commas_part_the_thousands() {
        let written = [0, 999, 1000, 20_005, 1_000_000].map(with_commas);
        assert_eq!(written, ["0", "999", "1,000", "20,005", "1,000,000"]);
    }

    #[test]
    fn a_share_is_never_rounded_to_none_or_all() {
        let shares = [0.0, 1e-7, 0.00006, 0.61234, 0.99994, 1.0 - 1e-7, 1.0];
        let expected = ["0.00%", "<0.01%", "0.01%", "61.23%", "99.99%", ">99.99%", "100.00%"];
        assert_eq!(shares.map(|share| percent(share, 2)), expected);
        assert_eq!([percent(0.0004, 1), percent(0.9996, 1)], ["<0.1%", ">99.9%"]);
    }
}
