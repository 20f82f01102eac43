//! The answer that turns a request into a WebSocket, by section 4.2 of RFC 6455. tungstenite has it
//! as a feature, whose dependencies take seven seconds to build.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hyper::HeaderMap;
use hyper::header::{
    CONNECTION, HeaderName, HeaderValue, SEC_WEBSOCKET_ACCEPT, SEC_WEBSOCKET_KEY,
    SEC_WEBSOCKET_VERSION, UPGRADE,
};
use sha1_smol::Sha1;

const KEY_BYTES: usize = 16;
const KEY_SUFFIX: &[u8] = b"258EAFA5-E914-47DA-95CA-C5AB0DC85B11";

/// The headers that accept a request with these, if it asks for a WebSocket.
pub(super) fn accept(request: &HeaderMap) -> Option<HeaderMap> {
    let says = |name: HeaderName, word: &str| {
        let value = request.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
        value.split(',').any(|said| said.trim().eq_ignore_ascii_case(word))
    };
    let key = request.get(SEC_WEBSOCKET_KEY)?.as_bytes();
    let is_asking = says(CONNECTION, "upgrade")
        && says(UPGRADE, "websocket")
        && says(SEC_WEBSOCKET_VERSION, "13")
        && STANDARD.decode(key).is_ok_and(|bytes| bytes.len() == KEY_BYTES);
    let proof = STANDARD.encode(Sha1::from([key, KEY_SUFFIX].concat()).digest().bytes());
    is_asking.then(|| {
        HeaderMap::from_iter([
            (CONNECTION, HeaderValue::from_static("Upgrade")),
            (UPGRADE, HeaderValue::from_static("websocket")),
            (SEC_WEBSOCKET_ACCEPT, proof.try_into().expect("base64 is plain text")),
        ])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_request_is_accepted_and_no_other() {
        let request = HeaderMap::from_iter(
            [
                (CONNECTION, "keep-alive, Upgrade"),
                (UPGRADE, "WebSocket"),
                (SEC_WEBSOCKET_VERSION, "13"),
                (SEC_WEBSOCKET_KEY, "dGhlIHNhbXBsZSBub25jZQ=="),
            ]
            .map(|(name, value)| (name, HeaderValue::from_static(value))),
        );
        assert_eq!(accept(&request).unwrap()[SEC_WEBSOCKET_ACCEPT], "s3pPLMBiTxaQ9kYGzzhZRbK+xOo=");
        for name in request.keys() {
            let mut changed = request.clone();
            changed.insert(name, HeaderValue::from_static("AAAA"));
            assert!(accept(&changed).is_none(), "{name}");
            changed.remove(name);
            assert!(accept(&changed).is_none(), "{name}");
        }
    }
}
