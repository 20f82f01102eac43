//! The lobby's server. Its page is tested in browser-tests/.

use serde_json::{Value, json};

use crate::support::{Desk, wait_until};
use crate::web::Server;

const LOBBY: usize = 0;

fn order(game: &str, bots: [Option<&str>; 2], settings: Value) -> Value {
    let players = bots.map(|bot| json!({"bot": bot}));
    json!({"do": "open", "name": "Ann", "order": {"game": game, "players": players, "settings": settings}})
}

/// Does what gives a seat. Gives the new viewer's number, and the room.
#[track_caller]
fn sit(server: &mut Server, action: Value) -> (usize, Value) {
    let (status, mut reply) = server.ask(LOBBY, action);
    assert_eq!(status, 200, "{reply}");
    server.tokens.push(reply["seat"]["link"].as_str().unwrap().replace('/', ""));
    (server.tokens.len() - 1, reply["seat"]["room"].take())
}

#[test]
fn a_seat_is_given_once_and_the_lobby_is_told_no_secret() {
    let desk = Desk::new();
    let mut server = Server::start(&desk, "play");
    let (ann, room) = sit(&mut server, order("duel", [None, None], json!({})));
    let take = |person: usize| json!({"do": "take", "name": "Bo", "room": room, "person": person});
    let (bo, _) = sit(&mut server, take(1));
    for person in [0, 1, 2] {
        assert_eq!(server.act(LOBBY, take(person)), 409);
    }
    assert_eq!(server.play(ann, "play all"), 200);
    assert_eq!(server.play(bo, "attack"), 409);
    assert_eq!(server.act(LOBBY, json!({"do": "hint"})), 409);
    assert_eq!(server.act(ann, order("duel", [None, None], json!({}))), 409);

    let file = desk.names_in("").remove(0);
    let seed = crate::play::saved(&desk, &file)["party"]["experiment"]["seed"].to_string();
    let sent = server.feed(LOBBY).next();
    assert_eq!(sent["lobby"]["saved"], json!([]), "a game under way can be opened a second time");
    assert_eq!(server.act(LOBBY, json!({"do": "reopen", "file": file})), 409);
    for secret in [&server.tokens[ann], &server.tokens[bo], &seed] {
        assert!(!sent["lobby"].to_string().contains(secret));
    }

    // Whoever opens it again gets no seat, and the old links lead to the old seats.
    let hand = server.frame(bo)["scene"].take();
    for viewer in [ann, bo] {
        assert_eq!(server.act(viewer, json!({"do": "quit"})), 200);
    }
    wait_until(|| server.feed(LOBBY).next()["lobby"]["saved"] != json!([]));
    assert_eq!(server.ask(LOBBY, json!({"do": "reopen", "file": file})), (200, json!({})));
    assert_eq!(server.act(LOBBY, take(1)), 409);
    assert_eq!(server.frame(bo)["scene"], hand);
}

#[test]
fn an_order_names_no_file_and_no_program() {
    let desk = Desk::new();
    desk.write("mine.toml", "game = 'duel'\n").write("secret.json", "{}");
    let server = Server::start(&desk, "play");
    let against = |bot| order("duel", [None, Some(bot)], json!({}));
    let refused = [
        against("mine.toml"),
        against("exec:./mine"),
        against("aggressive:name=x"),
        order("duel", [Some("random"); 2], json!({})),
        order("chess", [None; 2], json!({})),
        order("weiss", [None; 2], json!({"database": "."})),
        order("weiss", [None; 2], json!({"cards.EMB-01.script": "mine.toml"})),
        order("duel", [None; 2], json!({"health": "plenty"})),
    ];
    for action in refused {
        assert_eq!(server.act(LOBBY, action.clone()), 422, "{action}");
    }
    for file in ["secret.json", "../a.json", "mine.toml"] {
        assert_eq!(server.act(LOBBY, json!({"do": "reopen", "file": file})), 409);
    }
    desk.refuses("play --web --set health=3", &["a lobby does not take --set"]);
}

#[test]
fn there_are_twelve_rooms_and_one_that_is_left_is_free_again() {
    let desk = Desk::new();
    desk.write("quick.toml", "game = 'duel'\nhealth = 3\n");
    let mut server = Server::start(&desk, "play --rules quick.toml");
    let duel = || order("duel", [None, Some("aggressive")], json!({}));
    let viewers: Vec<usize> = (0..12).map(|_| sit(&mut server, duel()).0).collect();
    let (status, reply) = server.ask(LOBBY, duel());
    assert!(status == 409 && reply.to_string().contains("All 12 rooms"), "{reply}");
    assert_eq!(server.frame(viewers[0])["scene"]["areas"][0]["counters"][0]["value"], "3");
    assert_eq!(server.act(viewers[0], json!({"do": "quit"})), 200);
    wait_until(|| server.act(LOBBY, duel()) == 200);
}
