//! The WebSocket over which a page follows its link. Browsers keep only six plain connections to a
//! server, which six tabs would use up.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::{Either, select};
use futures_util::{Sink, SinkExt, StreamExt};
use hyper::upgrade::OnUpgrade;
use hyper_util::rt::TokioIo;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};

use super::frame::{Action, Update};
use super::links::Link;

/// How often each side hears from the other.
const HEARTBEAT: Duration = Duration::from_secs(3);
/// A page that is silent for so long is gone. page/connection.js waits as long for the server.
const SILENCE: Duration = Duration::from_secs(10);
/// How long a page has to take its leave.
const CLOSING_TIME: Duration = Duration::from_secs(1);
/// A page sends nothing but the answer to a ping.
const MAX_MESSAGE_BYTES: usize = 128;

const CROWDED_OUT: &str = "This link is open in too many other tabs.";

/// Serves one page until it leaves, or its link ends.
pub(super) async fn serve(link: Arc<Link>, upgrade: OnUpgrade) {
    let Ok(stream) = upgrade.await else { return };
    let config = WebSocketConfig::default()
        .read_buffer_size(MAX_MESSAGE_BYTES)
        .max_frame_size(Some(MAX_MESSAGE_BYTES))
        .max_message_size(Some(MAX_MESSAGE_BYTES));
    let socket = WebSocketStream::from_raw_socket(TokioIo::new(stream), Role::Server, Some(config));
    let (mut page, mut heard) = socket.await.split();

    let crowded_out = link.pages.admit(());
    // Not waited for: the page can be drawn while a bot thinks.
    drop(link.send(Action::Join));
    let is_crowded_out = {
        let listening = pin!(async {
            while let Ok(Some(Ok(Message::Pong(_)))) = timeout(SILENCE, heard.next()).await {}
        });
        let telling = pin!(tell(&link, &mut page));
        matches!(select(crowded_out, select(listening, telling)).await, Either::Left(_))
    };
    drop(link.send(Action::Leave));

    let _ = timeout(CLOSING_TIME, async {
        if is_crowded_out {
            page.send(Update::Farewell(CROWDED_OUT.to_owned()).message(None).into()).await?;
        }
        page.close().await
    })
    .await;
}

/// Writes a link's updates to one page, which misses any that it is too slow for.
async fn tell<S: Sink<Message> + Unpin>(link: &Link, page: &mut S) -> Result<(), S::Error> {
    let (mut updates, mut sent) = (link.updates.clone(), None::<Arc<Update>>);
    let mut beat = Instant::now() + HEARTBEAT;
    updates.mark_changed();
    loop {
        if beat <= Instant::now() {
            // A browser answers a ping by itself, but tells its page only of text.
            page.feed(Message::Ping(Vec::new().into())).await?;
            page.send("".into()).await?;
            beat = Instant::now() + HEARTBEAT;
        }
        match timeout_at(beat, updates.changed()).await {
            Err(_) => {}
            Ok(Err(_)) => return Ok(()),
            Ok(Ok(())) => {
                let update = Arc::clone(&updates.borrow_and_update());
                let message = update.message(sent.replace(Arc::clone(&update)).as_deref());
                page.send(message.into()).await?;
            }
        }
    }
}
