//! The one place where bytes become text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The text that `bytes` hold, in whatever encoding an editor saved it, without a byte order mark.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow).decode(bytes).0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_gives_its_text() {
        let saved: [(&[u8], &str); 7] = [
            (b"name = 'caf\xc3\xa9'", "café"),
            (b"\xef\xbb\xbfname = 'caf\xc3\xa9'", "café"),
            (b"name = 'caf\xe9'", "café"),
            (b"\xff\xfen\0a\0m\0e\0 \0=\0 \0'\0\xe9\0'\0", "é"),
            (b"\xfe\xff\0n\0a\0m\0e\0 \0=\0 \0'\0\xe9\0'", "é"),
            (b"name = '\x82\xa9\x82\xb6\x89\xae\x82\xcc\x8d\xec\x90\xed'", "かじ屋の作戦"),
            (
                b"name = '\xca\xf3\xe7\xed\xe8\xf6\xe0 \xe8 \xe4\xe5\xed\xfc\xe3\xe8'",
                "Кузница и деньги",
            ),
        ];
        for (bytes, name) in saved {
            assert_eq!(decode(bytes), format!("name = '{name}'"));
        }
    }
}
