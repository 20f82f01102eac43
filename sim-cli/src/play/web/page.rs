//! The page's files, which are part of the binary.

macro_rules! embedded {
    ($($name:literal)*) => { &[$(($name, include_str!(concat!("../page/", $name)))),*] };
}

const FILES: &[(&str, &str)] = embedded!(
    "lobby.html" "lobby.css" "lobby.js" "order.js" "rooms.js" "picker.css" "picker.js" "news.js"
    "index.html" "layout.css" "cards.css" "board.css" "main.js" "bar.js" "board.js" "cards.js"
    "connection.js" "dialog.js" "dom.js" "header.js" "keys.js" "moves.js" "table.js"
    "table.css" "fit.js" "focus.js" "log.js" "presses.js" "replay.js" "zones.js"
);

/// The media type and the text of a file.
pub(super) fn file(name: &str) -> Option<(&'static str, &'static str)> {
    let &(_, text) = FILES.iter().find(|(known, _)| *known == name)?;
    let media_type = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        _ => "text/html; charset=utf-8",
    };
    Some((media_type, text))
}
