//! Every game's encoder, in random play.

use std::collections::BTreeSet;

use super::{catan, dominion, duel, star_realms, weiss};
use crate::core::encoding::{Encode, Encoder};
use crate::{Asking, Deal, Moves, Next, Rng, Rules, Seat, Seating, Setup};

const GAMES: u64 = 4;

fn check_at<G: Encode>(setup: &Setup, players: usize, asking: Asking) {
    let rules = setup.clone().players(players).set("max_turns=40").rules::<G>().unwrap();
    let entry = G::Entry::default();
    let game = G::new(rules.settings(), &vec![&entry; players], asking).unwrap();
    let encoder = G::Encoder::new(rules.settings(), &entry).unwrap();
    let layout = encoder.layout();
    let inputs: BTreeSet<&str> = layout.inputs.iter().map(|it| &*it.name).collect();
    let actions: BTreeSet<&str> = layout.actions.iter().map(|it| &*it.name).collect();
    assert_eq!((inputs.len(), actions.len()), (layout.inputs.len(), layout.actions.len()));

    let observe = |state: &G::State, seat| {
        let mut observation = vec![-1; inputs.len()];
        encoder.observe(&game.view(state, seat), &mut observation);
        observation
    };
    let (mut rng, mut seen, mut mask) = (Rng::new(1), BTreeSet::new(), vec![true; actions.len()]);
    for deal in 0..GAMES {
        let mut state = game.start(Deal::new(1, deal), Seating::default(), &mut ());
        while let Next::Decide(asked) = game.next(&state) {
            for seat in Seat::all(players) {
                let world = game.sample(&game.view(&state, seat), &mut rng);
                assert_eq!(observe(&state, seat), observe(&world, seat), "it shows a secret");
            }
            seen.insert(observe(&state, asked));

            let (view, mut moves) = (game.view(&state, asked), Moves::new());
            game.moves(&view, &mut moves);
            encoder.mask(&game, &view, &mut mask);
            assert_eq!(mask.iter().filter(|&&is_legal| is_legal).count(), moves.len());
            let chosen = moves[rng.below(moves.len())];
            let action = encoder.action(&view, chosen).unwrap();
            assert_eq!(encoder.move_of(&game, &view, action), Some(chosen));
            let details = |view| {
                let mut all = Vec::new();
                encoder.details(&view, chosen, &mut |at, it| all.push((layout.details[at], it)));
                all
            };
            let world = game.sample(&view, &mut rng);
            assert_eq!(details(view), details(game.view(&world, asked)), "they show a secret");
            // An action that is about a card is about the move's card.
            let (words, subject) =
                (game.write_move(&view, chosen), &layout.actions[action].subject);
            if layout.cards.iter().any(|card| card.name == *subject) {
                let is_implied = words == "accept" || words.starts_with("choose");
                assert!(is_implied || words.contains(subject), "{words} is not about {subject}");
            }
            game.apply(&mut state, chosen, &mut ()).unwrap();
        }
    }
    assert!(seen.len() > 10 * GAMES as usize, "only {} observations differ", seen.len());
}

fn check<G: Encode>(settings: &[&str]) {
    let setup = settings.iter().fold(Setup::default(), |setup, it| setup.set(it));
    for players in G::PLAYERS {
        check_at::<G>(&setup, players, Asking::RealChoices);
        check_at::<G>(&setup, players, Asking::Everything);
    }
}

#[test]
fn each_legal_move_has_an_action_of_its_own_and_no_observation_shows_a_secret() {
    check::<dominion::Dominion>(&[]);
    check::<dominion::Dominion>(&["kingdom=first-game"]);
    check::<dominion::Dominion>(&["sets=all", "max_turns=40"]);
    let intricate = "kingdom=Pawn,Wishing Well,Secret Passage,Native Village,Embargo,Watchtower,Crown,Knights,Anvil,Masquerade,Delve";
    check::<dominion::Dominion>(&[intricate, "max_turns=40"]);
    check::<duel::Duel>(&["cards.Monk={cost=1,money=1,scrap=2,copies=12}"]);
    check::<star_realms::StarRealms>(&[]);
    check::<star_realms::StarRealms>(&["sets=all", "cards.Scout.primary=trade 3", "authority=8"]);
    check::<catan::Catan>(&[]);
    for deck in ["ember", "grove", "tide"] {
        check::<weiss::Weiss>(&[&format!("deck={deck}")]);
    }
}

#[test]
fn an_input_holds_what_its_name_says() {
    let setup = Setup::default().set("kingdom=first-game").set("opening=5/2");
    let rules = setup.rules::<dominion::Dominion>().unwrap();
    let named = first_observation(&rules);
    let expected = [("coins", 5), ("own Copper", 7), ("opponent 1 Estate", 3), ("supply Moat", 10)];
    assert_eq!(expected.map(|(name, _)| (name, named(name))), expected);

    let named = first_observation(&Setup::default().rules::<star_realms::StarRealms>().unwrap());
    let expected = [("own authority", 50), ("opponent 1 Viper", 2), ("own trade in deck", 8)];
    assert_eq!(expected.map(|(name, _)| (name, named(name))), expected);
}

#[test]
fn a_glance_shows_the_events_and_landmarks_of_a_deal() {
    let rules = Setup::default().set("sets=all").set("kingdom=Delve,Wolf Den").rules().unwrap();
    let named = first_observation::<dominion::Dominion>(&rules);
    let inputs = ["in game Delve", "in game Wolf Den", "shortage of Delve", "in game Tower"];
    assert_eq!(inputs.map(named), [1, 1, 0, 0]);
}

fn first_observation<G: Encode>(rules: &Rules<G>) -> impl Fn(&str) -> i16 + use<G> {
    let entry = G::Entry::default();
    let game = G::new(rules.settings(), &[&entry, &entry], Asking::RealChoices).unwrap();
    let encoder = G::Encoder::new(rules.settings(), &entry).unwrap();
    let state = game.start(Deal::new(1, 0), Seating::default(), &mut ());
    let mut values = vec![0; encoder.layout().inputs.len()];
    encoder.observe(&game.view(&state, Seat::FIRST), &mut values);
    move |name| values[encoder.layout().inputs.iter().position(|it| it.name == name).unwrap()]
}
