use mastermind::expert::{Conclusion, Fact, Memory, Rule, System};
use mastermind::guess::Plan;
use mastermind::{Game, Limits, Player, Row, Rules, Score, format, optimal};

use crate::{Checked, ONE, stored};

struct NoPurple;

impl Rule for NoPurple {
    fn name(&self) -> &str {
        "no-purple"
    }

    fn priority(&self) -> i32 {
        200
    }

    fn fire(&self, memory: &Memory<'_>, _: &System) -> Option<Conclusion> {
        let has_rows = memory.rows().any(|(_, Row { score, .. }): (usize, Row)| score.hits() > 0);
        memory.deduce(has_rows.then_some(Fact::AtMost(7, 0)), || "it is disliked".to_owned())
    }
}

#[test]
fn the_expert_takes_a_rule_of_ours() -> Checked {
    let guess = Rules::COURSE.pegs_from(stored!("mastermind/secret.txt"))?;
    assert!(guess.colours().eq([2, 5, 0, 7]));
    let system = System::expert().without("what-if")?.with(NoPurple);
    assert!(system.rules().any(|rule| rule.name() == "no-purple"));
    let reasoning = system.reason(Rules::COURSE, &[Row { guess, score: Score { right: 1, misplaced: 0 } }]);
    assert_eq!(reasoning.guess.unwrap().count(7), 0);
    Ok(())
}

#[test]
fn the_optimal_tree_is_a_player() -> Checked {
    let game = Game::new(Rules::new(3, 4, true)?)?;
    let Plan { tree, .. } = optimal::search(&game, &optimal::Options::default(), |_| ()).outcome.solved().unwrap();
    assert_eq!(format::write_tree(&game, &tree).lines().count(), 64);
    assert_eq!(Player::Tree(tree).record(&game, 10, ONE, &Limits::none()).solved().unwrap().tally().total(), 206);
    Ok(())
}
