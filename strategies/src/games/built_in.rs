//! What the five games have in common.

use std::sync::Arc;

use winrate_engine::{Game, Rules};

use crate::listing::{Listing, Workshop};

/// One of the engine's five games.
pub trait BuiltIn: Game {
    /// All that it offers.
    fn listing() -> Listing<Self>;
}

pub(crate) fn workshop<G: BuiltIn>(rules: &Rules<G>) -> Workshop<G> {
    Workshop::new(Arc::new(G::listing()), rules.clone())
}

#[cfg(test)]
mod tests {
    use winrate_engine::{Setup, catan, dominion, duel, star_realms, weiss};

    use super::*;
    use crate::hints::{Condition, Ideas, Subject};
    use crate::tune::Maker;

    /// Evolution passes over a rule that does not compile, so a slip in an idea would go unseen.
    fn check_ideas<G: BuiltIn>() {
        let workshop = workshop(&Setup::default().rules::<G>().unwrap());
        let all = workshop.ideas(&workshop.make(&workshop.best().unwrap()).unwrap());
        assert!(!all.is_empty());
        for Ideas { decision, subjects } in all {
            for Subject { what, conditions, .. } in subjects {
                let rule = |(condition, numbers): &Condition| {
                    let condition = condition.replace('#', &numbers.start().to_string());
                    format!("{what} if {}", condition.replace('@', &what))
                };
                let list: Vec<String> = conditions.iter().map(rule).collect();
                let text = format!("game = '{}'\n[rules]\n{decision} = {list:?}", G::NAME);
                workshop.entrant(&workshop.roster.of_text("ideas", &text).unwrap()).unwrap();
            }
        }
    }

    #[test]
    fn every_idea_compiles() {
        check_ideas::<catan::Catan>();
        check_ideas::<dominion::Dominion>();
        check_ideas::<duel::Duel>();
        check_ideas::<star_realms::StarRealms>();
        check_ideas::<weiss::Weiss>();
    }
}
