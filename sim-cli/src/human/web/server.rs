//! HTTP. Every path starts with a viewer's token: the page's files, `events`, `act` and `pictures/`.

use std::convert::Infallible;
use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use futures_util::future::{Either, select};
use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Bytes, Incoming};
use hyper::header::{CONTENT_TYPE, HeaderValue, LOCATION};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use log::{debug, info};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::oneshot;
use tokio::time::{sleep, timeout};

use super::frame::{Action, Refusal, Reply};
use super::gate::{Address, Allowance, Crowd, Hosts};
use super::links::{Link, Links};
use super::pictures::Pictures;
use super::{feed, handshake, page};
use crate::output::console;

/// A page's feed is no longer among these, but counts against its link.
const MAX_CONNECTIONS: usize = 128;
const MAX_CONNECTIONS_PER_PEER: usize = 48;
const MAX_HEAD_BYTES: usize = 16 << 10;
const MAX_BODY_BYTES: usize = 4 << 10;
/// How long a connection may take to send a request's head, or its body.
const READ_TIME: Duration = Duration::from_secs(10);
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

type Response = hyper::Response<Full<Bytes>>;

struct Site {
    hosts: Hosts,
    links: Links,
    /// Shared by all who have no token, so that they cannot use up a player's.
    strangers: Allowance,
    pictures: Arc<Pictures>,
}

/// The server's thread.
pub(super) struct Server {
    site: Arc<Site>,
    stop: oneshot::Sender<()>,
    thread: JoinHandle<()>,
}

impl Server {
    /// Serves the links that it will be given.
    pub(super) fn start(address: Address, pictures: Arc<Pictures>) -> io::Result<Server> {
        let Address { listener, hosts } = address;
        let site = Arc::new(Site {
            hosts,
            links: Links::default(),
            strangers: Allowance::new(),
            pictures,
        });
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

    pub(super) fn links(&self) -> &Links {
        &self.site.links
    }

    /// A link as it is typed into a browser.
    pub(super) fn address_of(&self, link: &Link) -> String {
        format!("http://{}{}", self.site.hosts.authority(), link.path())
    }

    /// Says what to do with the links that have been printed.
    pub(super) fn explain(&self, advice: &str) {
        console::say(format!("{advice} Ctrl-C stops the server."));
        if self.site.hosts.is_everywhere() {
            console::note("on another machine, put this one's IP address in the link");
        }
    }

    pub(super) fn stop(self) {
        drop(self.stop);
        // A panic there has been printed, and must not keep the game from being saved.
        let _ = self.thread.join();
    }
}

impl Site {
    async fn accept(self: Arc<Site>, listener: TcpListener) {
        let connections = Crowd::new(MAX_CONNECTIONS_PER_PEER, MAX_CONNECTIONS);
        loop {
            let Ok((stream, peer)) = listener.accept().await else {
                // Out of file descriptors, most likely: some will close.
                sleep(Duration::from_millis(100)).await;
                continue;
            };
            let (site, ticket) = (Arc::clone(&self), connections.admit(peer.ip()));
            tokio::spawn(async move {
                if let Either::Left(_) = select(ticket, pin!(site.converse(stream))).await {
                    info!("{} has too many connections, and loses its oldest", peer.ip());
                }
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
        if let Err(error) =
            http.serve_connection(TokioIo::new(stream), service).with_upgrades().await
        {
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
        let link = self.links.find(token);
        link.as_ref().map_or(&self.strangers, |link| &link.allowance).spend()?;
        self.hosts.check(request.headers())?;
        let link = link.ok_or(not_found("This link leads to no game. Open one that is in use."))?;
        debug!("{} {}", request.method(), file.unwrap_or_default());

        match (request.method(), file) {
            (&Method::POST, Some("act")) => {
                let closed =
                    |_| Refusal::new(StatusCode::SERVICE_UNAVAILABLE, "The table is closed.");
                Ok(json(&link.send(read(request).await?).await.map_err(closed)??))
            }
            (&Method::GET, None) => Ok(redirect(&link)),
            (&Method::GET, Some("events")) => {
                let mut response = Response::default();
                *response.status_mut() = StatusCode::SWITCHING_PROTOCOLS;
                *response.headers_mut() = handshake::accept(request.headers())
                    .ok_or(Refusal::new(StatusCode::BAD_REQUEST, "This is a WebSocket."))?;
                tokio::spawn(feed::serve(link, hyper::upgrade::on(request)));
                Ok(response)
            }
            (&Method::GET, Some(name)) => match name.strip_prefix("pictures/") {
                Some(number) => self.pictures.read(number).map(picture),
                None => page::file(if name.is_empty() { link.front.file } else { name })
                    .map(|(media_type, text)| whole(media_type, text)),
            }
            .ok_or(not_found("There is no such file.")),
            _ => {
                Err(Refusal::new(StatusCode::METHOD_NOT_ALLOWED, "That method is not taken here."))
            }
        }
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

fn whole(media_type: &'static str, bytes: impl Into<Bytes>) -> Response {
    let mut response = Response::new(Full::new(bytes.into()));
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(media_type));
    response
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
fn redirect(link: &Link) -> Response {
    let mut response = whole("text/plain", "");
    *response.status_mut() = StatusCode::TEMPORARY_REDIRECT;
    let location = link.path().try_into().expect("a token is hexadecimal");
    response.headers_mut().insert(LOCATION, location);
    response
}
