//! HTTP. Every path starts with a viewer's token: the page's files, `events`, `act` and `pictures/`.

use std::convert::Infallible;
use std::io;
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use http_body_util::channel::{Channel, Sender};
use http_body_util::{BodyExt, Either, Full, Limited};
use hyper::body::{Bytes, Incoming};
use hyper::header::{CONTENT_TYPE, HeaderValue, LOCATION};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use log::{debug, info};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{oneshot, watch};
use tokio::time::{sleep, timeout};

use super::frame::{Action, Refusal, Reply, Update};
use super::gate::{Address, Allowance, Connections, Hosts, Token};
use super::page;
use super::pictures::Pictures;

const MAX_HEAD_BYTES: usize = 16 << 10;
const MAX_BODY_BYTES: usize = 4 << 10;
/// How long a connection may take to send a request's head, or its body.
const READ_TIME: Duration = Duration::from_secs(10);
/// How often a silent feed is written to, which finds out whether its page is gone.
const HEARTBEAT: Duration = Duration::from_secs(15);
/// How long the last words have to reach the pages.
const LAST_WORDS_TIME: Duration = Duration::from_millis(200);

const HEADERS: [(&str, &str); 4] = [
    (
        "content-security-policy",
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
    ),
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("cache-control", "no-store"),
];

type Feed = watch::Receiver<Arc<Update>>;
type Response = hyper::Response<Either<Full<Bytes>, Channel<Bytes>>>;

/// A viewer's action, on its way to the table's thread.
pub(super) struct Errand {
    pub(super) viewer: usize,
    pub(super) action: Action,
    pub(super) answer: oneshot::Sender<Result<Reply, Refusal>>,
}

struct Viewer {
    token: Token,
    feed: Feed,
    allowance: Allowance,
}

struct Site {
    hosts: Hosts,
    viewers: Vec<Viewer>,
    /// Shared by all who have no token, so that they cannot use up a player's.
    strangers: Allowance,
    errands: mpsc::Sender<Errand>,
    pictures: Arc<Pictures>,
}

/// The server's thread.
pub(super) struct Server {
    site: Arc<Site>,
    stop: oneshot::Sender<()>,
    thread: JoinHandle<()>,
}

impl Server {
    /// Serves each feed under a new token.
    pub(super) fn start(
        Address { listener, hosts }: Address,
        feeds: Vec<Feed>,
        errands: mpsc::Sender<Errand>,
        pictures: Arc<Pictures>,
    ) -> io::Result<Server> {
        let viewer = |feed| Viewer { token: Token::new(), feed, allowance: Allowance::new() };
        let viewers = feeds.into_iter().map(viewer).collect();
        let site =
            Arc::new(Site { hosts, viewers, strangers: Allowance::new(), errands, pictures });
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { TcpListener::from_std(listener) })?;
        runtime.spawn(Arc::clone(&site).accept(listener));
        let (stop, stopped) = oneshot::channel();
        let thread = thread::Builder::new().name("server".to_owned()).spawn(move || {
            runtime.block_on(async {
                let _ = stopped.await;
                sleep(LAST_WORDS_TIME).await;
            });
        })?;
        Ok(Server { site, stop, thread })
    }

    /// Each viewer's link.
    pub(super) fn links(&self) -> impl Iterator<Item = String> {
        let authority = self.site.hosts.authority();
        self.site.viewers.iter().map(move |it| format!("http://{authority}/{}/", it.token.as_str()))
    }

    pub(super) fn stop(self) {
        drop(self.stop);
        // A panic there has been printed, and must not keep the game from being saved.
        let _ = self.thread.join();
    }
}

impl Site {
    async fn accept(self: Arc<Site>, listener: TcpListener) {
        let connections = Connections::default();
        loop {
            let Ok((stream, peer)) = listener.accept().await else {
                // Out of file descriptors, most likely: some will close.
                sleep(Duration::from_millis(100)).await;
                continue;
            };
            let Some(ticket) = connections.admit(peer.ip()) else {
                info!("{} is turned away: too many connections", peer.ip());
                continue;
            };
            let site = Arc::clone(&self);
            tokio::spawn(async move {
                site.converse(stream).await;
                drop(ticket);
            });
        }
    }

    async fn converse(&self, stream: TcpStream) {
        // Small messages must not wait for each other.
        let _ = stream.set_nodelay(true);
        let service =
            service_fn(|request| async { Ok::<_, Infallible>(self.answer(request).await) });
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(READ_TIME).max_buf_size(MAX_HEAD_BYTES);
        if let Err(error) = http.serve_connection(TokioIo::new(stream), service).await {
            debug!("a connection has ended: {error}");
        }
    }

    async fn answer(&self, request: Request<Incoming>) -> Response {
        let mut response = self.route(request).await.unwrap_or_else(|Refusal(status, why)| {
            info!("a request is refused with {status}");
            let mut response = json(&Reply::saying(why));
            *response.status_mut() = status;
            response
        });
        for (name, value) in HEADERS {
            response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
        }
        response
    }

    async fn route(&self, request: Request<Incoming>) -> Result<Response, Refusal> {
        let not_found = |why| Refusal::new(StatusCode::NOT_FOUND, why);
        let path = request.uri().path().trim_start_matches('/').to_owned();
        let (token, file) = path.split_once('/').map_or((&*path, None), |it| (it.0, Some(it.1)));
        let viewer = self.viewers.iter().position(|viewer| viewer.token.is(token));
        viewer.map_or(&self.strangers, |viewer| &self.viewers[viewer].allowance).spend()?;
        self.hosts.check(request.headers())?;
        let viewer =
            viewer.ok_or(not_found("Open the link that winrate printed for your seat."))?;
        debug!("link {}: {} {}", viewer + 1, request.method(), file.unwrap_or_default());

        match (request.method(), file) {
            (&Method::POST, Some("act")) => {
                Ok(json(&self.ask(viewer, read(request).await?).await?))
            }
            (&Method::GET, None) => Ok(redirect(token)),
            (&Method::GET, Some("events")) => {
                // Not waited for: the page can be drawn while a bot thinks.
                drop(self.send(viewer, Action::Join));
                let (sender, body) = Channel::new(1);
                tokio::spawn(feed(self.viewers[viewer].feed.clone(), sender));
                Ok(with_type("text/event-stream", Either::Right(body)))
            }
            (&Method::GET, Some(name)) => match name.strip_prefix("pictures/") {
                Some(number) => self.pictures.read(number).map(picture),
                None => page::file(name).map(|(media_type, text)| whole(media_type, text)),
            }
            .ok_or(not_found("There is no such file.")),
            _ => {
                Err(Refusal::new(StatusCode::METHOD_NOT_ALLOWED, "That method is not taken here."))
            }
        }
    }

    fn send(&self, viewer: usize, action: Action) -> oneshot::Receiver<Result<Reply, Refusal>> {
        let (answer, answered) = oneshot::channel();
        // If the table is gone, `answer` is dropped, which the receiver hears.
        let _ = self.errands.send(Errand { viewer, action, answer });
        answered
    }

    async fn ask(&self, viewer: usize, action: Action) -> Result<Reply, Refusal> {
        let closed = |_| Refusal::new(StatusCode::SERVICE_UNAVAILABLE, "The table is closed.");
        self.send(viewer, action).await.map_err(closed)?
    }
}

async fn read(request: Request<Incoming>) -> Result<Action, Refusal> {
    let media_type = request.headers().get(CONTENT_TYPE).map(HeaderValue::as_bytes);
    if !media_type.is_some_and(|it| it.to_ascii_lowercase().starts_with(b"application/json")) {
        return Err(Refusal::new(StatusCode::UNSUPPORTED_MEDIA_TYPE, "Send application/json."));
    }
    let body =
        timeout(READ_TIME, Limited::new(request.into_body(), MAX_BODY_BYTES).collect()).await;
    let body = body
        .map_err(|_| Refusal::new(StatusCode::REQUEST_TIMEOUT, "The request came too slowly."))?
        .map_err(|_| Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, "A request may have 4 KiB."))?;
    serde_json::from_slice(&body.to_bytes())
        .map_err(|error| Refusal(StatusCode::BAD_REQUEST, format!("That is no action: {error}")))
}

/// Writes a viewer's updates to one page, which misses any that it is too slow for.
async fn feed(mut updates: Feed, mut page: Sender<Bytes>) {
    let mut sent: Option<Arc<Update>> = None;
    updates.mark_changed();
    loop {
        let event = match timeout(HEARTBEAT, updates.changed()).await {
            Err(_) => ":\n\n".to_owned(),
            Ok(Err(_)) => return,
            Ok(Ok(())) => {
                let update = Arc::clone(&updates.borrow_and_update());
                update.event(sent.replace(Arc::clone(&update)).as_deref())
            }
        };
        if page.send_data(event.into()).await.is_err() {
            return;
        }
    }
}

fn with_type(media_type: &'static str, body: Either<Full<Bytes>, Channel<Bytes>>) -> Response {
    let mut response = Response::new(body);
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(media_type));
    response
}

fn whole(media_type: &'static str, bytes: impl Into<Bytes>) -> Response {
    with_type(media_type, Either::Left(Full::new(bytes.into())))
}

fn json(reply: &Reply) -> Response {
    whole("application/json", serde_json::to_string(reply).expect("a reply is plain text"))
}

fn picture((media_type, bytes): (&'static str, Vec<u8>)) -> Response {
    let mut response = whole(media_type, bytes);
    response
        .headers_mut()
        .insert("cache-control", HeaderValue::from_static("private, max-age=86400"));
    response
}

/// To the link with its last slash, against which the page names its files.
fn redirect(token: &str) -> Response {
    let mut response = whole("text/plain", "");
    *response.status_mut() = StatusCode::TEMPORARY_REDIRECT;
    let location = format!("/{token}/").try_into().expect("a token is hexadecimal");
    response.headers_mut().insert(LOCATION, location);
    response
}
