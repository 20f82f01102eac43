//! The page's files, which are part of the binary.

macro_rules! embedded {
    ($($name:literal)*) => { &[$(($name, include_str!(concat!("page/", $name)))),*] };
}

const FILES: &[(&str, &str)] = embedded!(
    "index.html" "layout.css" "table.css" "cards.css" "board.css" "picker.css"
    "main.js" "bar.js" "board.js" "cards.js" "connection.js" "dialog.js" "dom.js" "fit.js" "focus.js"
    "header.js" "keys.js" "log.js" "moves.js" "picker.js" "presses.js" "replay.js" "review.js" "table.js" "zones.js"
    "lobby.html" "lobby.css" "lobby.js" "order.js" "rooms.js"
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
