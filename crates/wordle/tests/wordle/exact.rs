//! Optimal trees: against brute force, and against the published totals.

use std::num::NonZeroUsize;
use std::sync::Mutex;

use proptest::prelude::*;
use wordle::format::{Format, read_tree, write_tree};
use wordle::guess::{Knowledge, Plan, TreeError};
use wordle::optimal::{self, Journal, Options};
use wordle::{CancelToken, Game, Limits, Mode, Outcome, Stop};

use crate::{ORIGINAL, game, list, reference, seeded};

const TWO: NonZeroUsize = NonZeroUsize::new(2).unwrap();

fn search(game: &Game, opener: &str, max_guesses: usize) -> Outcome<Plan> {
    optimal::search(
        game,
        &Options::default().opener(game.code(opener).unwrap()).max_guesses(max_guesses).threads(TWO),
        |_| (),
    )
    .outcome
}

fn proved_total(outcome: Outcome<Plan>) -> Option<usize> {
    assert!(!matches!(&outcome, Outcome::Stopped(_) | Outcome::Solved(Plan { is_optimal: false, .. })));
    outcome.solved().map(|plan| plan.tree.total())
}

fn brute_force(position: &Knowledge<'_, Game>, left: usize, guesses: &[u32]) -> Option<usize> {
    let total_after = |&guess: &u32| {
        let groups = position.split(guess);
        let below = groups.iter().filter(|(_, group)| *group != [guess]).map(|&(feedback, _)| {
            let mut next = position.clone();
            next.observe(guess, feedback).unwrap();
            let useful: Vec<_> = next
                .legal()
                .iter()
                .copied()
                .filter(|&guess| next.is_candidate(guess) || next.split(guess).len() > 1)
                .collect();
            brute_force(&next, left - 1, &useful)
        });
        Some(position.candidates().len() + below.sum::<Option<usize>>()?)
    };
    guesses.iter().filter(|_| left > 0).filter_map(total_after).min()
}

/// Words that differ in a place or two, so that groups are large and the modes matter.
fn any_game() -> impl Strategy<Value = Game> {
    let answers = proptest::collection::vec("[a-g][hi]j[kl]|[a-g]hjk|a[a-c][a-c]k", 3..13);
    (answers, proptest::collection::vec("[a-k]{4}|[a-d]{2}j[a-g]", 0..7), proptest::sample::select(Mode::ALL))
        .prop_map(|(answers, guesses, mode)| game(&answers.join(" "), &guesses.join(" ")).in_mode(mode))
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn the_search_equals_brute_force(game in any_game(), limit in 1..6_usize, threads in 1..4_usize) {
        let start = Knowledge::new(&game);
        let options = Options::default().max_guesses(limit).threads(NonZeroUsize::new(threads).unwrap());
        let optimal_total = brute_force(&start, limit, start.legal());
        prop_assert_eq!(proved_total(optimal::search(&game, &options, |_| ()).outcome), optimal_total);
        prop_assert_eq!(proved_total(search(&game, game.word(1 % start.legal().len() as u32), limit)), brute_force(&start, limit, &[1 % start.legal().len() as u32]));

        let mut merged = Journal::new(&game, limit);
        for shard in ["2/2", "1/2"] {
            prop_assert!(!merged.standing().is_optimal);
            let mut journal = Journal::new(&game, limit);
            let file = Mutex::new(journal.header());
            let outcome = optimal::survey(&mut journal, shard.parse().unwrap(), &options, |line| *file.lock().unwrap() += &format!("\n{line}"));
            prop_assert_eq!(outcome, Outcome::Solved(()));
            merged.merge(&(file.into_inner().unwrap() + "\n{\"opener\":\"cut sh")).unwrap();
        }
        prop_assert_eq!(proved_total(optimal::conclude(&merged, &Options::default().threads(TWO))), optimal_total);
    }

    #[test]
    fn both_tree_formats_read_back(game in any_game()) {
        let tree = optimal::search(&game, &Options::default().max_guesses(20), |_| ()).outcome.solved().unwrap().tree;
        for format in [Format::Paths, Format::Selby] {
            prop_assert_eq!(&read_tree(&game, &write_tree(&game, &tree, format)).unwrap(), &tree);
        }
    }
}

#[test]
fn salet_has_its_published_totals() {
    let cases = [
        (Mode::Normal, 6, Some(7920)),
        (Mode::Normal, 4, None),
        (Mode::Hard, 7, Some(8116)),
        (Mode::Hard, 6, Some(8122)),
        (Mode::Hard, 5, None),
        (Mode::Strict, 6, Some(8125)),
    ];
    for (mode, limit, total) in cases {
        assert_eq!(proved_total(search(&ORIGINAL.clone().in_mode(mode), "salet", limit)), total, "{mode:?} in {limit}");
    }
}

#[test]
fn a_narrow_or_cancelled_search_proves_nothing() {
    let salet = Options::default().opener(ORIGINAL.code("salet").unwrap());
    let narrow = optimal::search(&ORIGINAL, &salet.clone().breadth(TWO), |_| ()).outcome.solved().unwrap();
    assert!(!narrow.is_optimal && narrow.tree.total() >= 7920);
    assert_eq!(
        optimal::search(&ORIGINAL, &salet.clone().breadth(TWO).max_guesses(3), |_| ()).outcome,
        Outcome::Stopped(Stop::BeamWidth)
    );
    let token = CancelToken::new();
    token.cancel();
    let cancelled = optimal::search(&ORIGINAL, &salet.limits(Limits::none().cancel_on(token)), |_| ()).outcome;
    let stop = match cancelled {
        Outcome::Solved(plan) => plan.stopped.filter(|_| !plan.is_optimal),
        Outcome::Stopped(stop) => Some(stop),
        Outcome::Unsolvable => None,
    };
    assert_eq!(stop, Some(Stop::Cancelled));
}

#[test]
fn the_checker_finds_each_kind_of_fault() {
    let game = game("batch catch hatch", "clamp").in_mode(Mode::Hard);
    let check = |text: &str| read_tree(&game, &text.replace(' ', "\n")).unwrap().check(&Knowledge::new(&game), 3);
    let [batch, catch, clamp, hatch] = [0, 1, 2, 3];
    assert_eq!(check("batch batch,catch batch,catch,hatch"), Ok(()));
    assert_eq!(check("batch batch,catch"), Err(TreeError::Missing(hatch)));
    assert_eq!(check("batch batch batch,catch batch,catch,hatch"), Err(TreeError::Repeated(batch)));
    assert_eq!(check("batch clamp"), Err(TreeError::NotACandidate(clamp)));
    assert_eq!(check("batch batch,catch batch,hatch"), Err(TreeError::Inconsistent(catch, hatch)));
    let illegal = check("batch batch,clamp,catch batch,clamp,hatch");
    assert!(matches!(illegal, Err(TreeError::Illegal { secret, guess, .. }) if (secret, guess) == (catch, clamp)));
    assert_eq!(check("batch batch,catch batch,catch,catch,hatch"), Err(TreeError::TooLong(hatch)));
    assert_eq!(check("batch,batch batch,catch batch,catch,hatch"), Err(TreeError::WonEarlier(batch)));
    assert!(read_tree(&game, "batch BBGGG1 catch GGGGG2").unwrap_err().to_string().contains("BGGGG1 is due"));
}

#[test]
fn a_journal_of_another_game_is_refused() {
    let one = game("abcd abce", "");
    let other = game("abcd", "abce");
    assert!(
        Journal::new(&one, 6)
            .merge(&Journal::new(&other, 6).header())
            .unwrap_err()
            .to_string()
            .contains("other word lists")
    );
    assert!(
        Journal::new(&one, 6).merge(&Journal::new(&one, 5).header()).unwrap_err().to_string().contains("5 guesses")
    );
}

#[test]
#[ignore = "needs the folder named by REFERENCE_DATA"]
fn tarse_and_the_published_tree_have_their_totals() {
    let nyt = Game::new(
        &list(&reference("nyt-2022-08-answers-2309.txt")),
        &list(&reference("nyt-2022-08-guesses-14855.txt")),
    )
    .unwrap();
    assert_eq!(proved_total(search(&nyt, "tarse", 6)), Some(7883));
    assert_eq!(proved_total(search(&nyt.in_mode(Mode::Hard), "salet", 6)), Some(8097));

    let published = reference("salet-normal-7920.tree");
    let tree = read_tree(&ORIGINAL, &published).unwrap();
    assert_eq!(
        (tree.check(&Knowledge::new(&*ORIGINAL), 5), tree.tally().histogram),
        (Ok(()), vec![0, 78, 1225, 971, 41])
    );
    assert!(write_tree(&ORIGINAL, &tree, Format::Selby).lines().eq(published.lines()));
}
