//! What each game offers to evolution.

use winrate_engine::Setup;
use winrate_strategies::internal::{Condition, Ideas, Scope, Subject, Tuning};

use crate::support::{Contest, games};

/// Evolution passes over a rule that does not compile, so a slip in an idea would go unseen.
#[test]
fn every_idea_compiles() {
    for game in games() {
        let contest = Contest::of(game.facts().name);
        let mut experiment = contest.clone().against("random").experiment().unwrap();
        experiment.bots = vec![game.best_bot(&Setup::default()).unwrap()];
        let tuning = Tuning { experiment, scope: Scope::Lists, swaps: None, rounds: 1, games: 1 };
        let tuner = game.tuner(&tuning, &Default::default()).unwrap();
        assert!(!tuner.ideas().is_empty());
        for Ideas { decision, subjects } in tuner.ideas() {
            for Subject { what, conditions, .. } in subjects {
                let rule = |(condition, numbers): &Condition| {
                    let condition = condition.replace('#', &numbers.start().to_string());
                    format!("{what} if {}", condition.replace('@', what))
                };
                let list: Vec<String> = conditions.iter().map(rule).collect();
                let lists = format!("{decision} = {list:?}");
                contest.clone().lists("ideas", &lists).compile(None).unwrap();
            }
        }
    }
}
