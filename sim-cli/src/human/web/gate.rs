//! Who may reach the server, and how often.

use std::cmp::Reverse;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::sync::Mutex;
use std::time::Instant;

use constant_time_eq::constant_time_eq;
use hyper::header::{HOST, ORIGIN};
use hyper::http::uri::Authority;
use hyper::{HeaderMap, StatusCode};
use tokio::sync::oneshot;
use winrate_engine::InputError;

use super::frame::Refusal;

/// The requests that may come at once, as when a page loads with its pictures.
const BURST: f64 = 300.0;
const REQUESTS_PER_SECOND: f64 = 100.0;

/// A socket that listens, and the name that it was given.
pub(super) struct Address {
    pub(super) listener: TcpListener,
    pub(super) hosts: Hosts,
}

impl Address {
    /// Listens at `HOST:PORT`, `HOST` or `PORT`. By default on loopback, and on a free port.
    pub(super) fn bind(typed: Option<&str>) -> Result<Address, InputError> {
        let typed = typed.unwrap_or("0");
        let refused = |cause: &dyn std::fmt::Display| {
            InputError::new(format!("cannot listen on `{typed}`: {cause}")).with_help(
                "give an address of this machine and a free port, such as 127.0.0.1:8080",
            )
        };
        let (host, port) = split(typed.trim()).ok_or_else(|| refused(&"that is no address"))?;
        let listener = TcpListener::bind((host, port)).map_err(|error| refused(&error))?;
        let local = listener.local_addr().map_err(|error| refused(&error))?;
        let name = host.parse::<IpAddr>().is_err().then(|| host.to_owned());
        Ok(Address { listener, hosts: Hosts { local, name } })
    }
}

fn split(typed: &str) -> Option<(&str, u16)> {
    let (host, port) = match typed.rsplit_once(':') {
        _ if typed.chars().all(|c| c.is_ascii_digit()) => ("", typed),
        Some(parts) if !typed.ends_with(']') && typed.parse::<Ipv6Addr>().is_err() => parts,
        _ => (typed, "0"),
    };
    let host = if host.is_empty() { "127.0.0.1" } else { host.trim_matches(['[', ']']) };
    Some((host, port.parse().ok()?))
}

/// The names under which the server answers. Any other could be a stranger's, pointed at it.
pub(super) struct Hosts {
    local: SocketAddr,
    name: Option<String>,
}

impl Hosts {
    /// Whether the server listens on all of the machine's addresses.
    pub(super) fn is_everywhere(&self) -> bool {
        self.local.ip().is_unspecified()
    }

    /// What links have between `http://` and the path.
    pub(super) fn authority(&self) -> String {
        let ip = match self.local.ip() {
            IpAddr::V4(ip) if ip.is_unspecified() => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(ip) if ip.is_unspecified() => Ipv6Addr::LOCALHOST.into(),
            ip => ip,
        };
        match &self.name {
            Some(name) => format!("{name}:{}", self.local.port()),
            None => SocketAddr::new(ip, self.local.port()).to_string(),
        }
    }

    fn includes(&self, authority: &str) -> bool {
        let Ok(authority) = authority.parse::<Authority>() else { return false };
        let host = authority.host();
        match host.trim_matches(['[', ']']).parse::<IpAddr>() {
            // Behind a router, players know the machine by an address that is not its own.
            Ok(ip) => ip.is_loopback() || !self.local.ip().is_loopback(),
            Err(_) => {
                let mut names = self.name.as_deref().into_iter().chain(["localhost"]);
                names.any(|name| name.eq_ignore_ascii_case(host))
            }
        }
    }

    /// Refuses a request for another host, or from another site's page.
    pub(super) fn check(&self, headers: &HeaderMap) -> Result<(), Refusal> {
        let forbidden = |why| Refusal::new(StatusCode::FORBIDDEN, why);
        let host = headers.get(HOST).and_then(|host| host.to_str().ok());
        let host = host.filter(|host| self.includes(host));
        let host = host.ok_or(forbidden("Reach this server by its IP address."))?;
        match headers.get(ORIGIN) {
            Some(origin) if *origin != format!("http://{host}") => {
                Err(forbidden("Another site's page cannot use this server."))
            }
            _ => Ok(()),
        }
    }
}

/// The secret in a viewer's link: 128 random bits.
pub(super) struct Token(String);

impl Token {
    pub(super) fn new() -> Token {
        Token(format!("{:032x}", rand::random::<u128>()))
    }

    /// One that was written down, if that is what `text` is.
    pub(super) fn read(text: &str) -> Option<Token> {
        let is_token = text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        is_token.then(|| Token(text.to_owned()))
    }

    pub(super) fn as_str(&self) -> &str {
        &self.0
    }

    /// Takes as long for a near miss as for a far one.
    pub(super) fn is(&self, claimed: &str) -> bool {
        constant_time_eq(self.0.as_bytes(), claimed.as_bytes())
    }
}

/// How many requests may still be made.
pub(super) struct Allowance(Mutex<(f64, Instant)>);

impl Allowance {
    pub(super) fn new() -> Allowance {
        Allowance(Mutex::new((BURST, Instant::now())))
    }

    /// Takes one.
    pub(super) fn spend(&self) -> Result<(), Refusal> {
        let (left, since) = &mut *self.0.lock().expect("no holder panics");
        let earned = std::mem::replace(since, Instant::now()).elapsed().as_secs_f64();
        *left = BURST.min(*left + earned * REQUESTS_PER_SECOND);
        if *left < 1.0 {
            return Err(Refusal::new(
                StatusCode::TOO_MANY_REQUESTS,
                "Too many requests: slow down.",
            ));
        }
        *left -= 1.0;
        Ok(())
    }
}

/// Open connections, each of some owner. There is always room for a new one: past a limit it is an
/// old one that goes, so nobody is locked out by what others hold.
pub(super) struct Crowd<K> {
    most_each: usize,
    most: usize,
    /// The oldest first.
    members: Mutex<Vec<(K, oneshot::Sender<()>)>>,
}

impl<K: Copy + PartialEq> Crowd<K> {
    pub(super) fn new(most_each: usize, most: usize) -> Crowd<K> {
        Crowd { most_each, most, members: Mutex::default() }
    }

    /// Counts a new one until its ticket is dropped. The ticket ends when that one must go.
    pub(super) fn admit(&self, owner: K) -> oneshot::Receiver<()> {
        let mut members = self.members.lock().expect("no holder panics");
        members.retain(|(_, place)| !place.is_closed());
        let (place, ticket) = oneshot::channel();
        members.push((owner, place));
        let held = |owner| members.iter().filter(|member| member.0 == owner).count();
        if held(owner) > self.most_each || members.len() > self.most {
            let of_greediest = (0..members.len()).min_by_key(|&at| Reverse(held(members[at].0)));
            members.remove(of_greediest.expect("one has just been added"));
        }
        ticket
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_a_host_a_port_or_both() {
        assert_eq!(split("8080"), Some(("127.0.0.1", 8080)));
        assert_eq!(split(":8080"), Some(("127.0.0.1", 8080)));
        assert_eq!(split("192.0.2.1"), Some(("192.0.2.1", 0)));
        assert_eq!(split("table.example:80"), Some(("table.example", 80)));
        assert_eq!([split("::1"), split("[::1]")], [Some(("::1", 0)); 2]);
        assert_eq!(split("[::1]:80"), Some(("::1", 80)));
        assert_eq!([split("70000"), split("localhost:x"), split("")], [None; 3]);
    }

    #[test]
    fn only_addresses_and_the_given_name_are_hosts() {
        let hosts = |local: &str, name: Option<&str>| Hosts {
            local: local.parse().unwrap(),
            name: name.map(str::to_owned),
        };
        let asked =
            ["127.0.0.1:80", "[::1]:80", "LOCALHOST", "192.0.2.1:80", "table.example", "x y"];
        let answers = |hosts: Hosts| asked.map(|authority| hosts.includes(authority));
        assert_eq!(answers(hosts("127.0.0.1:80", None)), [true, true, true, false, false, false]);
        assert_eq!(answers(hosts("0.0.0.0:80", None)), [true, true, true, true, false, false]);
        let named = hosts("192.0.2.1:80", Some("table.example"));
        assert_eq!(named.authority(), "table.example:80");
        assert_eq!(answers(named), [true, true, true, true, true, false]);
    }

    #[test]
    fn whoever_holds_the_most_connections_loses_their_oldest() {
        let crowd = Crowd::new(3, 5);
        let mut tickets = ["a", "b", "b", "b", "b", "c", "c"].map(|owner| crowd.admit(owner));
        let must_go = |ticket: &mut oneshot::Receiver<()>| {
            ticket.try_recv() == Err(oneshot::error::TryRecvError::Closed)
        };
        assert_eq!(
            tickets.each_mut().map(must_go),
            [false, true, true, false, false, false, false]
        );
        let mut first = tickets.into_iter().next().unwrap();
        let _later = ["a", "a"].map(|owner| crowd.admit(owner));
        assert!(!must_go(&mut first));
    }
}
