//! The server of `winrate play --web`, over plain sockets on loopback. The page itself is tested
//! in browser-tests/.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;
use std::time::Duration;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, WebSocket};

use crate::support::{Desk, games, wait_until};

pub struct Server {
    child: Child,
    address: String,
    pub tokens: Vec<String>,
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// A page's stream of updates.
pub struct Feed(WebSocket<TcpStream>);

impl Feed {
    pub fn next(&mut self) -> Value {
        let mut messages = std::iter::repeat_with(|| self.0.read().unwrap());
        messages.find_map(|message| serde_json::from_str(message.to_text().ok()?).ok()).unwrap()
    }
}

impl Server {
    pub fn start(desk: &Desk, arguments: &str) -> Server {
        let mut child = desk.command(&format!("{arguments} --web")).spawn().unwrap();
        let people = arguments.matches("human").count().max(1);
        let (mut address, mut tokens) = (String::new(), Vec::new());
        for line in BufReader::new(child.stdout.as_mut().unwrap()).lines().take(people) {
            let parts: Vec<String> = line.unwrap().split('/').map(str::to_owned).collect();
            address.clone_from(&parts[2]);
            tokens.push(parts[3].clone());
        }
        assert!(address.starts_with("127.0.0.1:"), "it listens on `{address}`");
        Server { child, address, tokens }
    }

    fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream
    }

    /// The whole response to these bytes, or as much as came before the server hung up.
    fn exchange(&self, request: &str) -> String {
        let (mut stream, mut response) = (self.connect(), Vec::new());
        let _ = stream.write_all(request.as_bytes());
        let _ = stream.read_to_end(&mut response);
        String::from_utf8(response).unwrap()
    }

    fn head(&self, method: &str, path: &str) -> String {
        format!("{method} {path} HTTP/1.1\r\nHost: {}\r\nConnection: close\r\n", self.address)
    }

    fn get(&self, path: &str) -> String {
        self.exchange(&(self.head("GET", path) + "\r\n"))
    }

    fn posting(&self, token: &str, body: &str) -> String {
        let (head, length) = (self.head("POST", &format!("/{token}/act")), body.len());
        format!("{head}Content-Type: application/json\r\nContent-Length: {length}\r\n\r\n{body}")
    }

    pub fn act(&self, viewer: usize, action: Value) -> u16 {
        status(&self.exchange(&self.posting(&self.tokens[viewer], &action.to_string())))
    }

    pub fn feed(&self, viewer: usize) -> Feed {
        let link = format!("ws://{}/{}/events", self.address, self.tokens[viewer]);
        Feed(tungstenite::client(link, self.connect()).unwrap().0)
    }

    /// The status and the reply.
    pub fn ask(&self, viewer: usize, action: Value) -> (u16, Value) {
        let response = self.exchange(&self.posting(&self.tokens[viewer], &action.to_string()));
        (
            status(&response),
            serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap(),
        )
    }

    pub fn frame(&self, viewer: usize) -> Value {
        self.feed(viewer).next()["frame"].take()
    }

    pub fn play(&self, viewer: usize, words: &str) -> u16 {
        self.act(viewer, json!({"do": "move", "step": self.frame(viewer)["step"], "words": words}))
    }
}

/// 0 where there was no response.
fn status(response: &str) -> u16 {
    response.get(9..12).map_or(0, |code| code.parse().unwrap())
}

#[test]
fn bad_requests_are_refused_and_the_game_goes_on() {
    let desk = Desk::new();
    let server = Server::start(&desk, "play duel human human");
    let (token, before) = (&server.tokens[0], server.frame(0));
    let without_news = |mut frame: Value| {
        frame["absences"].take();
        frame
    };
    let step = before["step"].as_u64().unwrap();
    let good = json!({"do": "move", "step": step, "words": "play all"});
    let request = server.posting(token, &good.to_string());
    let answer = |request: &str| status(&server.exchange(request));
    let with_header = |header: &str| request.replacen("\r\n", &format!("\r\n{header}\r\n"), 1);

    for wrong in ["", "x", &token[..31], &format!("{token}0"), &"0".repeat(32)] {
        assert_eq!(answer(&server.posting(wrong, &good.to_string())), 404);
        assert_eq!(status(&server.get(&format!("/{wrong}/events"))), 404);
    }
    assert_eq!(answer(&request.replace(&server.address, "table.example")), 403);
    assert_eq!(answer(&with_header("Origin: http://table.example")), 403);
    assert_eq!(answer(&with_header("Origin: null")), 403);
    assert_eq!(answer(&request.replace("application/json", "text/plain")), 415);
    assert_eq!(answer(&request.replace("POST", "PUT")), 405);
    assert_eq!(answer("nonsense\r\n\r\n"), 400);
    for body in ["", "{", "[]", r#"{"do":"join"}"#, r#"{"do":"move","step":-1,"words":""}"#] {
        assert_eq!(answer(&server.posting(token, body)), 400, "{body}");
    }
    assert_eq!(answer(&server.posting(token, &(good.to_string() + &" ".repeat(5000)))), 413);
    assert!([431, 0].contains(&answer(&with_header(&format!("Long: {}", "x".repeat(40_000))))));
    for path in ["../Cargo.toml", "pictures/0", "pictures/../main.js", "types.d.ts"] {
        assert_eq!(status(&server.get(&format!("/{token}/{path}"))), 404);
    }

    assert_eq!(server.play(1, "play all"), 409, "out of turn");
    assert_eq!(server.act(1, json!({"do": "hint"})), 409, "a hint would show the other's hand");
    assert_eq!(
        server.act(1, json!({"do": "move", "step": 1, "words": "play all", "seat": 1})),
        400
    );
    assert_eq!(server.play(0, "buy Catapult"), 422);
    assert_eq!(server.act(0, json!({"do": "undo", "step": step})), 422);
    assert_eq!(server.act(0, json!({"do": "again"})), 409);
    assert_eq!(server.act(0, json!({"do": "choose", "key": "health", "value": "99"})), 422);
    assert_eq!(server.act(0, json!({"do": "rename", "name": "\u{1b}[2J"})), 422);
    assert_eq!(without_news(server.frame(0)), without_news(before));

    assert_eq!(answer(&with_header(&format!("Origin: http://{}", server.address))), 200);
    assert_eq!(server.act(0, json!({"do": "move", "step": step, "words": "attack"})), 409, "stale");
    assert_eq!(server.play(0, "attack"), 200);
}

#[test]
fn a_flood_of_requests_or_connections_keeps_no_player_out() {
    let desk = Desk::new();
    let server = Server::start(&desk, "play duel");
    let requests = format!("GET / HTTP/1.1\r\nHost: {}\r\n\r\n", server.address).repeat(200);
    let flood = || server.exchange(&(requests.clone() + &server.head("GET", "/") + "\r\n"));
    wait_until(|| flood().contains("HTTP/1.1 429"));
    assert_eq!(server.play(0, "play all"), 200, "a stranger has used up a player's requests");

    let page = format!("/{}/", server.tokens[0]);
    let mut idle: Vec<TcpStream> = (0..60).map(|_| server.connect()).collect();
    assert_eq!(status(&server.get(&page)), 200);
    assert_eq!(idle[0].read(&mut [0]).unwrap_or_default(), 0, "the oldest is still open");
}

#[test]
fn one_seats_pages_do_not_lock_out_another_seat() {
    let desk = Desk::new();
    let server = Server::start(&desk, "play duel human human");
    let mut feeds: Vec<Feed> = (0..60).map(|_| server.feed(1)).collect();
    assert_eq!(server.play(0, "play all"), 200);
    let farewell =
        std::iter::repeat_with(|| feeds[0].next()["farewell"].take()).find(Value::is_string);
    assert_eq!(farewell.unwrap(), "This link is open in too many other tabs.");
    assert!(feeds[59].next()["frame"].is_object());
}

#[test]
fn every_table_has_tokens_of_its_own_whatever_its_seed() {
    let desk = Desk::new();
    let servers = [(); 2].map(|()| Server::start(&desk, "play duel human human --seed 1"));
    let tokens = servers.iter().flat_map(|server| &server.tokens).filter(|token| token.len() == 32);
    assert_eq!(tokens.collect::<std::collections::BTreeSet<_>>().len(), 4);
    let page = servers[0].get(&format!("/{}/", servers[0].tokens[0]));
    assert!(page.contains("content-security-policy: default-src 'self'"));
    assert_eq!(status(&servers[0].get(&format!("/{}", servers[0].tokens[0]))), 307);
}

#[test]
fn a_seat_is_sent_the_same_bytes_whatever_the_other_holds() {
    let desk = Desk::new();
    let sent = ["5/2", "2/5"].map(|opening| {
        let settings = format!("--set seat.1.opening=4/3 --set seat.2.opening={opening}");
        let server =
            Server::start(&desk, &format!("play dominion human human --seed 1 {settings}"));
        let mut feed = server.feed(0);
        let mut updates = vec![feed.next()];
        for words in ["pass", "buy Silver"] {
            assert_eq!(server.play(0, words), 200);
            updates.push(feed.next());
        }
        (updates, server.frame(1))
    });
    assert_eq!(sent[0].0, sent[1].0);
    assert_ne!(sent[0].1, sent[1].1);
}

#[test]
fn no_game_sends_a_seat_anothers_hand_or_moves() {
    for game in games() {
        let desk = Desk::new();
        let server =
            Server::start(&desk, &format!("play {game} human human --players 2 --seed 918273645"));
        let frames = [0, 1].map(|viewer| server.frame(viewer));
        for frame in &frames {
            let areas = frame["scene"]["areas"].as_array().unwrap();
            let others = areas.iter().filter(|area| area["seat"] != frame["you"]);
            let mut zones = others.flat_map(|area| area["zones"].as_array().unwrap());
            assert!(zones.all(|zone| zone["name"] != "Hand" || zone["cards"] == json!([])));
            assert_eq!(frame["scene"]["moves"] == json!([]), frame["deciding"] != frame["you"]);
            assert!(!frame.to_string().contains("918273645"), "the seed tells every card");
        }
        assert_ne!(frames[0]["you"], frames[1]["you"]);
    }
}

#[test]
fn the_server_stops_only_when_everyone_has_quit() {
    let desk = Desk::new();
    let mut server = Server::start(&desk, "play duel human human --save a.json");
    assert_eq!(server.act(1, json!({"do": "quit"})), 200);
    assert_eq!(server.frame(0)["absences"], json!([null, "has quit"]));
    assert_eq!(server.play(0, "play all"), 200);
    assert_eq!(server.act(0, json!({"do": "quit"})), 200);
    assert!(server.child.wait().unwrap().success());
    assert!(desk.read("a.json").contains("play all"));
}

#[test]
#[cfg(unix)]
fn ctrl_c_saves_the_game_and_tells_the_pages() {
    let desk = Desk::new();
    let mut server = Server::start(&desk, "play duel --save a.json --listen 127.0.0.1:0");
    let mut feed = server.feed(0);
    feed.next();
    crate::support::signal(&server.child, "INT");
    let farewell = feed.next()["farewell"].take();
    assert!(farewell.as_str().unwrap().ends_with("--load a.json --web --listen 127.0.0.1:0"));
    assert_eq!(server.child.wait().unwrap().code(), Some(130));
    assert!(desk.path("a.json").exists());
}

#[test]
fn an_address_or_a_folder_that_cannot_be_used_is_refused() {
    let desk = Desk::new();
    let server = Server::start(&desk, "play duel");
    desk.refuses(&format!("play duel --web --listen {}", server.address), &["cannot listen on"]);
    desk.refuses("play duel --web --listen 127.0.0.1:port", &["that is no address"]);
    desk.refuses("play duel --listen 8080", &["--web"]);
    desk.refuses("play duel --web --pictures absent", &["cannot read the folder absent"]);
    desk.refuses("play duel --web --pictures .", &["holds no picture"]);
}

#[test]
fn a_replay_ends_as_its_tournament_did_in_every_game() {
    for game in games() {
        let desk = Desk::new();
        desk.ok(&format!("run {game} big-money buy-most-expensive random --players 2 --games 12 --seed 4 --log-games --out run"));
        let server = Server::start(&desk, "replay run --game 7 --matchup 2");
        let last = server.frame(0)["replay"]["last"].as_u64().unwrap();
        assert_eq!(server.act(0, json!({"do": "seek", "to": last + 1})), 422);
        assert_eq!(server.play(0, "pass"), 409);
        assert_eq!(server.act(0, json!({"do": "seek", "to": last})), 200);

        let rows = desk.csv("run/games.csv");
        let rows = rows.iter().filter(|row| row["matchup"] == "2" && row["game"] == "7");
        let points: Vec<i32> = rows.map(|row| row["points"].parse().unwrap()).collect();
        assert_eq!(server.frame(0)["result"]["points"], json!(points), "{game}");
    }
}
