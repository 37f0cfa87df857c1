//! Phase 1: what is claimed is true, and what can be seen is found.

use hitman::explore::{Agent, Basis, Ending, Explorer, Options, Policy, Trainer, Tuner, Weights, explore};
use hitman::referee::Referee;
use hitman::{Action, Cell, Content, Facing, Map, check, generate};
use proptest::prelude::*;
use varisat::{Lit, Solver};

use crate::{any_map, fixture, map, seeded};

fn walk(map: &Map, actions: &[Action]) -> Agent {
    let mut referee = Referee::new(map.clone());
    let mut agent = Agent::new(&referee.start_phase1().unwrap(), &Options::default());
    actions.iter().for_each(|&action| agent.observe(&referee.act(action).unwrap()));
    agent
}

/// The variables of the export that say what `cell` holds.
fn holds(map: &Map, cell: Cell, content: Content) -> Vec<Lit> {
    let names = match content {
        Content::Guard(looks) => vec![6, 8 + looks as usize],
        Content::Civilian(looks) => vec![7, 8 + looks as usize],
        thing => vec![1 + ".#TDP".find(thing.token()).unwrap()],
    };
    names.into_iter().map(|name| Lit::from_dimacs(((cell.y * map.width() + cell.x) * 12 + name) as isize)).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    /// If the hidden map satisfies the base, then all that follows from the base is true of it.
    #[test]
    fn whatever_the_base_proves_is_true(map in any_map(7, 12), steps in proptest::collection::vec(0..5_usize, 0..80)) {
        let actions: Vec<_> = steps.into_iter().map(|step| Action::ALL[step.saturating_sub(2)]).collect();
        let mut agent = walk(&map, &actions);
        for finding in agent.findings().into_iter().filter(|finding| finding.basis != Basis::Guessed) {
            prop_assert_eq!(Some(finding.content), map.get(finding.cell));
        }
        let mut solver = Solver::new();
        solver.add_dimacs_cnf(agent.dimacs().as_bytes()).unwrap();
        solver.assume(&map.cells().flat_map(|(cell, content)| holds(&map, cell, content)).collect::<Vec<_>>());
        prop_assert!(solver.solve().unwrap());
    }

    #[test]
    fn every_cell_that_can_be_seen_is_right(map in any_map(6, 16), explorer in prop_oneof![Just(Explorer::Lookahead), Just(Explorer::Frontier)]) {
        let exploration = explore(&map, &Options::default().explorer(explorer)).unwrap();
        prop_assert_eq!(exploration.ending, Ending::Complete);
        prop_assert!(exploration.route.steps().iter().all(|step| step.ok));
        let visible = check::visible_cells(&map);
        for finding in exploration.findings.iter().filter(|finding| visible.contains(&finding.cell) && finding.cell != map.start().cell) {
            prop_assert_eq!(Some(finding.content), map.get(finding.cell));
        }
    }
}

#[test]
fn a_guard_is_deduced_from_the_penalty_without_being_seen() {
    let map = map("# GS #/. . .");
    let guard = Cell { x: 1, y: 1 };
    let mut agent = walk(&map, &[Action::TurnClockwise, Action::TurnAntiClockwise, Action::Move]);
    let finding = agent.findings().into_iter().find(|finding| finding.cell == guard).unwrap();
    assert_eq!((finding.content, finding.basis), (Content::Guard(Facing::South), Basis::Deduced));

    let mut solver = Solver::new();
    solver.add_dimacs_cnf(agent.dimacs().as_bytes()).unwrap();
    solver.assume(&holds(&map, guard, Content::Guard(Facing::East)));
    assert!(!solver.solve().unwrap());
}

#[test]
fn the_export_has_variables_for_his_own_pose() {
    let map = map(". . ./. . .");
    let dimacs = walk(&map, &[Action::Move, Action::TurnClockwise]).dimacs();
    let legend = dimacs.lines().find(|line| line.contains("Hitman is in")).unwrap();
    let first: isize = legend.split(' ').nth(2).unwrap().parse().unwrap();
    let mut solver = Solver::new();
    solver.add_dimacs_cnf(dimacs.as_bytes()).unwrap();
    let is_possible = |pose: &isize| {
        solver.assume(&[Lit::from_dimacs(first + pose)]);
        solver.solve().unwrap()
    };
    assert_eq!((0..24).filter(is_possible).collect::<Vec<_>>(), [4 + Facing::South as isize]);
}

#[test]
fn one_of_each_makes_a_guess_and_not_a_proof() {
    for (rows, right) in [(". D P # T", 5), (". D P # .", 4)] {
        let exploration = explore(&map(rows), &Options::default()).unwrap();
        let last = exploration.findings[4];
        assert_eq!((last.content, last.basis, exploration.cells_right), (Content::Target, Basis::Guessed, right));
    }
}

#[test]
fn the_other_endings() {
    let map = fixture("crowded");
    let spent = explore(&map, &Options::default().explorer(Explorer::Frontier).budget(40)).unwrap();
    assert!(spent.ending == Ending::Budget && (40..61).contains(&spent.route.penalty()));
    let thrifty = explore(&map, &Options::default().explorer(Explorer::Score)).unwrap();
    assert!(thrifty.ending == Ending::NotWorthMore && thrifty.score > spent.score);
}

#[test]
fn looking_ahead_beats_the_frontier() {
    let maps = generate::assorted(6, 77);
    let total = |explorer| {
        maps.iter()
            .map(|map| explore(map, &Options::default().explorer(explorer)).unwrap().route.penalty())
            .sum::<u64>()
    };
    assert!(total(Explorer::Lookahead) < total(Explorer::Frontier));
}

#[test]
fn training_gives_one_policy_whatever_the_threads() {
    let trainer = Trainer::new(Policy::untrained(1), 6);
    let policy = trainer.run(|_| {}).unwrap().policy;
    assert!(policy != Policy::untrained(1) && policy.to_string().parse() == Ok(policy.clone()));
    assert_eq!(trainer.threads(2.try_into().unwrap()).run(|_| {}).unwrap().policy, policy);
}

#[test]
fn tuning_mends_bad_weights_whatever_the_threads() {
    let reckless: Weights = "sighting = 6\nexposure = 0".parse().unwrap();
    let tuner = Tuner::new(Explorer::Frontier, reckless.clone(), 6, 40);
    let tuned = tuner.run(|_| {}).unwrap();
    assert!(tuned.after < tuned.before && tuned.weights != reckless);
    assert_eq!(tuner.threads(2.try_into().unwrap()).run(|_| {}).unwrap().weights, tuned.weights);
}

#[test]
fn resumed_tuning_ends_as_an_unbroken_run_does() {
    let tuner = Tuner::new(Explorer::Frontier, "sighting = 6".parse().unwrap(), 4, 20);
    let mut saved = String::new();
    let unbroken = tuner.run(|progress| {
        if saved.matches(',').count() < 10 {
            saved = progress.log.to_string();
        }
    });
    let resumed = Tuner::new(Explorer::Frontier, Weights::untuned(), 4, 20).resume(saved.parse().unwrap()).unwrap();
    assert_eq!(resumed.run(|_| {}).unwrap().weights, unbroken.unwrap().weights);
    assert!(tuner.seed(1).resume(saved.parse().unwrap()).is_err());
}
