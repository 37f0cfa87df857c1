use portal::generate::Recipe;
use portal::{Aim, Board, Direction, Options, PackedSpace, Plan, Rules, Switch};
use search_core::graph::{Algorithm, Query};

use crate::{Checked, stored};

#[test]
fn a_stored_board_opens_whole_and_is_solved() -> Checked {
    let board: Board = stored!("portal/board-1.txt").parse()?;
    assert!(stored!("portal/board-1.txt").ends_with(&board.to_string()));
    let rules = Rules::new([Switch::SmashIce])?;
    let options = Options::default().aim(Aim::Bonus);
    assert_eq!(portal::solve(&board, rules, &options)?.outcome.solved().unwrap().plan().len(), 18);

    let space = PackedSpace::new(&board, Rules::default(), Aim::Portal).unwrap();
    let found = Query::new(&space, space.start(), |state| space.is_goal(state)).run(Algorithm::Bfs).outcome.solved();
    let plan: Plan = found.unwrap().actions().iter().copied().collect();
    assert_eq!((plan.len(), plan.first()), (5, Some(&Direction::South)));
    Ok(())
}

#[test]
fn a_board_is_made_to_order() -> Checked {
    assert_eq!(Recipe::new(6).generate(|_| ())?.solution.plan().len(), 6);
    Ok(())
}

#[test]
fn a_stored_plan_opens_whole() -> Checked {
    assert_eq!(stored!("portal/plan.txt").parse::<Plan>()?.to_string(), "SESEN");
    Ok(())
}
