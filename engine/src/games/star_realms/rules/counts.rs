//! What abilities count and test, for the active player.

use crate::games::star_realms::cards::effect::{Count, Kind, Test};
use crate::games::star_realms::cards::{Factions, MAX_FACTIONS};
use crate::games::star_realms::state::fleet::Slot;
use crate::games::star_realms::state::ledger::Variety;
use crate::games::star_realms::{Piece, Timing, View};
use crate::{Card, Seat, WideSet};

impl View<'_> {
    pub(crate) fn holds(&self, test: &Test) -> bool {
        test.iter().all(|(count, least)| self.count(count) >= u32::from(*least))
    }

    pub(crate) fn next_ripe(&self) -> Option<(usize, Timing)> {
        self.state
            .fleet
            .next_ripe(self.cards(), |card| self.holds(&self.cards().details(card).test))
    }

    #[inline(never)]
    pub(super) fn count(&self, count: &Count) -> u32 {
        let (cards, ledger) = (self.cards(), &self.state.ledger);
        let factions = |among: WideSet| {
            let slots = self.on_the_table().filter(move |slot| among.contains(slot.piece.card));
            slots.map(|slot| slot.factions(cards))
        };
        match count {
            Count::InPlay(kind) => {
                let fits = |slot: &Slot| {
                    kind.cards.contains(slot.piece.card)
                        || kind.factions & slot.factions(cards) != 0
                };
                self.on_the_table().filter(fits).count() as u32
            }
            Count::Played(kind) => self.played_of(kind),
            Count::PlayedWithBase(kind) => u32::from(ledger.played_with_base & kind.factions != 0),
            Count::OpponentBases => {
                let bases = |seat| self.state.players[seat].fixtures.among(cards.bases);
                self.opponents_of(self.active_seat()).map(bases).max().unwrap_or(0)
            }
            Count::BasesToCopy => self.bases_to_copy().len() as u32,
            Count::ScrappedOwn => ledger.scrapped_own.into(),
            Count::Scrapped => {
                u32::from(ledger.scrapped_own) + u32::from(ledger.scrapped_from_play)
            }
            Count::AllyFactions => ledger.allies_used.count(),
            Count::ShipFactions => {
                let is_ship = |card: &Card| cards.ships.contains(*card);
                let here = self.state.fleet.busy().filter(|slot| is_ship(&slot.piece.card));
                let gone = self.state.fleet.departed.iter().filter(is_ship);
                let all = here.map(|slot| slot.factions_played(cards));
                Variety::from_iter(all.chain(gone.map(|card| cards.facts[card].factions))).count()
            }
            Count::BaseFactions => Variety::from_iter(factions(cards.bases)).count(),
            Count::AlikeBases => most_alike(factions(cards.bases)),
            Count::AlikeCards => most_alike(factions(WideSet::ALL)),
            Count::TradeGained => self.trade_gained(),
            Count::CombatGained => self.combat_gained(),
            Count::AuthorityGained => self.state.turn.pool.authority,
        }
    }

    /// The cards in play, even before the main phase has put them into the fleet.
    fn on_the_table(&self) -> impl Iterator<Item = Slot> {
        let waiting = self.state.turn.is_opening.then(|| self.state.active().fixtures.iter());
        let waiting = waiting.into_iter().flatten();
        self.state.fleet.slots().chain(waiting.map(|it| Slot::new(Piece::of(it), self.cards())))
    }

    pub(super) fn played_of(&self, kind: &Kind) -> u32 {
        let fits = |slot: &Slot| {
            let has_joined = kind.factions & slot.factions_played(self.cards()) != 0;
            slot.is_new && (kind.cards.contains(slot.piece.card) || has_joined)
        };
        let fleet = &self.state.fleet;
        fleet.slots().filter(fits).count() as u32 + fleet.departed.among(kind.cards)
    }

    pub(super) fn bases_to_copy(&self) -> WideSet {
        let seats = Seat::all(self.game.settings.players());
        let in_play =
            seats.fold(WideSet::NONE, |all, it| all | *self.state.players[it].fixtures.kinds());
        in_play & (self.cards().bases - self.cards().copiers)
    }

    #[inline]
    pub(super) fn trade_gained(&self) -> u32 {
        self.trade().saturating_add(self.state.turn.trade_spent)
    }

    #[inline]
    pub(super) fn combat_gained(&self) -> u32 {
        self.combat().saturating_add(self.state.turn.combat_spent)
    }
}

fn most_alike(cards: impl Iterator<Item = Factions>) -> u32 {
    let mut counts = [0; MAX_FACTIONS];
    for factions in cards {
        (0..).zip(&mut counts).for_each(|(bit, count)| *count += u32::from(factions >> bit & 1));
    }
    counts.into_iter().max().unwrap_or(0)
}
