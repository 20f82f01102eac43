//! Catan as a person sees it.

use super::{
    Build, Catan, Corner, Corners, Decision, Development, Edge, Edges, Harbour, Hex, Hexes, Move,
    Resource, Resources, View,
};
use crate::Seat;
use crate::scene::{
    Area, Board, Building, Choice, Counter, Face, FirstPlayer, Look, Offer, Offers, Opening, Path,
    Piece, Point, Scene, Side, Sign, Site, Tile, Tint, Token, Zone,
};
use crate::wording::{capitalised, counted};

pub(crate) fn opening() -> Opening {
    let boards = Choice::new("board", ["spiral", "random", "unrestricted", "beginner"]);
    Opening { first: FirstPlayer::HighestRoll, choices: vec![boards], ..Opening::default() }
}

pub(crate) fn scene(game: &Catan, view: &View<'_>) -> Scene {
    let painter = Painter { view, offers: Offers::new(game, view) };
    let roll = view.roll().map(|roll| Counter::new("Rolled", roll, Tint::Plain));
    let phase = match (view.turns(), view.roll()) {
        (0, _) => "Set-up",
        (_, None) => "Before the roll",
        (_, Some(_)) => "Trade and build",
    };
    Scene {
        active: Some(view.active_seat()),
        phase: phase.to_owned(),
        counters: roll.into_iter().collect(),
        zones: painter.shared_zones(),
        board: Some(painter.board()),
        areas: painter.seats().map(|seat| painter.area(seat)).collect(),
        prompt: painter.prompt(),
        ending: ending(view),
        moves: painter.offers.dressed(|legal, offer| painter.dress(legal, offer)),
        is_formality: painter.offers.moves() == [Move::Decline],
    }
}

fn ending(view: &View<'_>) -> Option<String> {
    let outcome =
        view.state.outcome.filter(|it| matches!(it.ending(), crate::Ending::ByRule(_)))?;
    let (winner, goal) = (outcome.winners().iter().next()?, counted(view.settings.points, "point"));
    Some(format!("seat {winner} has reached {goal}."))
}

fn tint(resource: Resource) -> Tint {
    match resource {
        Resource::Lumber => Tint::Green,
        Resource::Brick => Tint::Orange,
        Resource::Wool => Tint::Lime,
        Resource::Grain => Tint::Gold,
        Resource::Ore => Tint::Grey,
    }
}

fn point(corner: Corner) -> Point {
    corner.position().into()
}

/// `2 grain + 3 ore`
fn amounts(cards: Resources) -> String {
    let each = cards.kinds().map(|kind| format!("{} {kind}", cards.get(kind)));
    each.collect::<Vec<_>>().join(" + ")
}

fn resource_face(resource: Resource, held: Resources) -> Face {
    let name = capitalised(resource.name());
    Face { name, tint: tint(resource), ..Face::default() }.times(held.get(resource))
}

fn development_face(card: Development) -> Face {
    let text = match card {
        Development::Knight => "Move the robber, and steal a card.",
        Development::RoadBuilding => "Place two roads for nothing.",
        Development::YearOfPlenty => "Take two cards from the bank.",
        Development::Monopoly => "The others hand you all of one resource.",
        Development::VictoryPoint => "1 VP",
    };
    let (name, kind) = (card.name().to_owned(), "Development".to_owned());
    Face { name, kind, tint: Tint::Purple, text: vec![text.to_owned()], ..Face::default() }
}

fn development_of(legal: Move) -> Option<Development> {
    match legal {
        Move::Knight => Some(Development::Knight),
        Move::RoadBuilding => Some(Development::RoadBuilding),
        Move::YearOfPlenty(_) => Some(Development::YearOfPlenty),
        Move::Monopoly(_) => Some(Development::Monopoly),
        _ => None,
    }
}

fn build_of(legal: Move) -> Option<Build> {
    match legal {
        Move::Road(_) => Some(Build::Road),
        Move::Settle(_) => Some(Build::Settlement),
        Move::City(_) => Some(Build::City),
        Move::BuyDevelopment => Some(Build::Development),
        _ => None,
    }
}

struct Painter<'a, 'v> {
    view: &'a View<'v>,
    offers: Offers<'a, 'v, Catan>,
}

impl Painter<'_, '_> {
    fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.view.settings.players)
    }

    fn prompt(&self) -> String {
        let view = self.view;
        let Some(decision) = view.decision() else { return String::new() };
        let terms = view.offer().map(|offer| [offer.gives(), offer.wants()].map(amounts));
        let [gives, wants] = terms.unwrap_or_default();
        match decision {
            Decision::OpeningSettlement => "Place a settlement".to_owned(),
            Decision::OpeningRoad => "Place a road beside your new settlement".to_owned(),
            Decision::Roll => "Roll the dice".to_owned(),
            Decision::Act => "Build, trade, or end your turn".to_owned(),
            Decision::Discard => {
                format!("A 7: discard {}", counted(view.discards_due(view.seat()), "card"))
            }
            Decision::Robber => "Move the robber, and steal a card from a player there".to_owned(),
            Decision::FreeRoad => {
                format!("Place {}", counted(view.state.turn.free_roads, "free road"))
            }
            Decision::Answer => {
                format!("seat {} offers {gives} for your {wants}", view.active_seat())
            }
            Decision::Partner => format!("Who gets your {gives}, for {wants}?"),
        }
    }

    fn dress(&self, legal: Move, offer: Offer) -> Offer {
        let (view, board) = (self.view, self.view.board());
        match legal {
            Move::EndTurn => offer.passing("End turn"),
            Move::Decline => offer.passing("Decline"),
            Move::Settle(corner) => {
                offer.labelled(format!("Settle at {}", board.describe_corner(corner)))
            }
            Move::City(corner) => {
                offer.labelled(format!("City at {}", board.describe_corner(corner)))
            }
            Move::Road(edge) => offer.labelled(format!("Road {}", board.describe_edge(edge))),
            Move::YearOfPlenty(bundle) => offer
                .in_menu("Year of Plenty")
                .labelled(format!("Take {}", amounts(bundle.cards()))),
            Move::Monopoly(resource) => offer.labelled(format!("Claim all {resource}")),
            Move::Exchange(give, take) => offer
                .in_menu("Trade with the bank")
                .in_menu(format!("Give {} {give}", view.rates(view.seat()).get(give)))
                .labelled(format!("for 1 {take}")),
            Move::Offer(trade) => offer
                .in_menu("Offer a trade")
                .in_menu(format!("Give {}", amounts(trade.gives())))
                .labelled(format!("for {}", amounts(trade.wants()))),
            Move::Robber(hex, Some(victim)) => {
                offer.labelled(format!("Rob seat {victim} at {}", board.describe_hex(hex)))
            }
            Move::Robber(hex, None) => {
                offer.labelled(format!("Robber to {}", board.describe_hex(hex)))
            }
            _ => offer,
        }
    }

    fn shared_zones(&self) -> Vec<Zone> {
        let view = self.view;
        let build = |build: Build| {
            let (cost, is_card) = (build.cost(), build == Build::Development);
            let stats =
                cost.kinds().map(|kind| Counter::new(kind.name(), cost.get(kind), tint(kind)));
            let name = if is_card { "Dev. card".to_owned() } else { capitalised(build.name()) };
            Face { name, stats: stats.collect(), ..Face::default() }
                .times(view.stock(view.seat(), build))
                .offering(self.offers.find(|legal| build_of(legal) == Some(build)))
        };
        let bank = Resource::ALL.map(|resource| resource_face(resource, view.bank()));
        vec![
            Zone::new("Costs and stock", Look::Tiles, Build::ALL.map(build)),
            Zone::new("Bank", Look::Tiles, bank).at(1, Side::Middle),
        ]
    }

    fn area(&self, seat: Seat) -> Area {
        let view = self.view;
        let knights = view.played(seat).get(Development::Knight);
        let mut counters = vec![
            Counter::new("Points", view.points(seat), Tint::Gold),
            Counter::new("Cards", view.hand_size(seat), Tint::Plain),
            Counter::new("Dev.", view.development_count(seat), Tint::Purple),
        ];
        for (holder, title, name, size) in [
            (view.longest_road(), "Longest Road", "Road", view.road_length(seat)),
            (view.largest_army(), "Largest Army", "Knights", knights),
        ] {
            let (name, tint) =
                if holder == Some(seat) { (title, Tint::Red) } else { (name, Tint::Grey) };
            counters.extend((size > 0).then(|| Counter::new(name, size, tint)));
        }
        Area {
            seat,
            counters,
            zones: if seat == view.seat() { self.own_zones() } else { Vec::new() },
        }
    }

    fn own_zones(&self) -> Vec<Zone> {
        let view = self.view;
        let hand = Resource::ALL.map(|resource| {
            let discard = self.offers.find(|legal| legal == Move::Discard(resource));
            resource_face(resource, view.hand()).offering(discard)
        });
        let developments = view.developments().kinds().map(|card| {
            let new = view.new_developments().get(card);
            let notes = (new > 0).then(|| format!("{new} new")).into_iter().collect();
            Face { notes, ..development_face(card) }
                .times(view.developments().get(card))
                .offering(self.offers.find(|legal| development_of(legal) == Some(card)))
        });
        let developments = Zone::new("Development cards", Look::Tiles, developments);
        let developments = (developments.size() > 0).then(|| developments.at(1, Side::Middle));
        [Zone::new("Hand", Look::Tiles, hand)].into_iter().chain(developments).collect()
    }

    fn board(&self) -> Board {
        let view = self.view;
        let (corners, edges) = match view.turns() {
            0 => (view.vacant(), view.road_options()),
            _ => (view.settlement_sites(view.active_seat()), view.road_sites(view.active_seat())),
        };
        Board {
            tiles: Hexes::ALL.iter().map(|hex| self.tile(hex)).collect(),
            sites: Corners::ALL.iter().map(|corner| self.site(corner, corners)).collect(),
            paths: Edges::ALL.iter().map(|edge| self.path(edge, edges)).collect(),
            signs: view.board().harbours().map(|(edge, harbour)| sign(edge, harbour)).collect(),
            legend: "S2:18 a settlement of seat 2 on corner 18; C a city; /2/ a road; #4 a hex; \
 ~ a harbour"
                .to_owned(),
        }
    }

    fn tile(&self, hex: Hex) -> Tile {
        let (view, board) = (self.view, self.view.board());
        let token = |number| Token {
            number,
            pips: board.hex_pips(hex).total() as u8,
            is_red: matches!(number, 6 | 8),
            is_lit: view.roll() == Some(number),
        };
        Tile {
            at: hex.position().into(),
            id: hex.to_string(),
            name: board.resource(hex).map_or("desert", Resource::name).to_owned(),
            tint: board.resource(hex).map_or(Tint::Plain, tint),
            token: board.number(hex).map(token),
            pawn: (view.robber() == hex).then(|| "robber".to_owned()),
            moves: self.offers.find(|legal| matches!(legal, Move::Robber(to, _) if to == hex)),
        }
    }

    fn site(&self, corner: Corner, vacant: Corners) -> Site {
        let piece = self.seats().find_map(|owner| {
            let (name, building) = match self.view.cities(owner).contains(corner) {
                true => ("city", Building::Large),
                false => ("settlement", Building::Small),
            };
            let built = self.view.settlements(owner) | self.view.cities(owner);
            built.contains(corner).then_some(Piece { owner, name, building })
        });
        Site {
            at: point(corner),
            id: corner.to_string(),
            piece,
            is_vacant: vacant.contains(corner),
            moves: self
                .offers
                .find(|legal| [Move::Settle(corner), Move::City(corner)].contains(&legal)),
        }
    }

    fn path(&self, edge: Edge, vacant: Edges) -> Path {
        Path {
            ends: edge.ends().map(point),
            owner: self.seats().find(|&seat| self.view.roads(seat).contains(edge)),
            is_vacant: vacant.contains(edge),
            moves: self.offers.find(|legal| legal == Move::Road(edge)),
        }
    }
}

fn sign(edge: Edge, harbour: Harbour) -> Sign {
    let ends = edge.ends().map(point);
    let (x, y) = edge.hexes().iter().next().expect("a harbour is on a coast").position();
    Sign {
        ends,
        at: [ends[0][0] + ends[1][0] - x, ends[0][1] + ends[1][1] - y],
        lines: harbour.to_string().split(' ').map(str::to_owned).collect(),
        tint: if let Harbour::Of(resource) = harbour { tint(resource) } else { Tint::Plain },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::conformance::Suite;
    use crate::{Asking, Deal, Game, Presentation, Seating, Setup};

    #[test]
    fn nothing_sent_to_a_seat_changes_with_anothers_hidden_cards() {
        let setup = Setup::default().set("max_turns=120").set("offers=1");
        // A game that runs out of turns shows the hidden points.
        Suite::<Catan>::strict(setup, 3).terse(&["end_turn"]).check_secrecy();
    }

    #[test]
    fn the_board_shows_every_piece_and_the_room_of_the_player_on_turn() {
        let rules = Setup::default().set("board=beginner").rules::<Catan>().unwrap();
        let game = Catan::new(rules.settings(), &[&(); 4], Asking::Everything).unwrap();
        let mut state = game.start(Deal::new(0, 0), Seating::default(), &mut ());
        for chosen in [Move::Settle(Corner::at(18)), Move::Road(Edge::between(18, 23))] {
            game.apply(&mut state, chosen, &mut ()).unwrap();
        }
        let board = game.scene(&game.view(&state, Seat::FIRST)).board.unwrap();
        assert_eq!(board.sites[18].piece.map(|piece| piece.owner), Some(Seat::FIRST));
        assert_eq!(board.sites.iter().filter(|site| site.is_vacant).count(), 54 - 4);
        assert_eq!(board.paths.iter().filter(|path| path.owner.is_some()).count(), 1);
        assert_eq!(
            (&*board.tiles[9].name, board.tiles[9].pawn.as_deref()),
            ("desert", Some("robber"))
        );
        assert_eq!(board.tiles[4].token.map(|token| (token.number, token.pips)), Some((6, 5)));
        assert_eq!((board.signs.len(), board.signs[3].at), (9, [6, 0]));
    }
}
