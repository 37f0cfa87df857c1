//! Self-play and learning: whole, in shards, and after a kill.

use reversi::eval::{Combiner, Weights};
use reversi::learn::{Games, SelfPlay, Trainer};
use reversi::{CancelToken, Limits, Options};

use crate::playing::score_over;

fn run(trainer: Trainer) -> Weights {
    trainer.run(&Limits::none(), |_| {})
}

/// What `run` adds to a file that holds `bytes`.
fn added(run: &SelfPlay, bytes: &[u8]) -> Vec<u8> {
    let mut done = Games::default();
    let mut added = Vec::new();
    done.read(bytes).unwrap();
    run.run(&done, &Limits::none(), |parcel| std::io::Write::write_all(&mut added, parcel.bytes)).unwrap();
    added
}

#[test]
fn training_teaches_every_combiner_whatever_the_threads() {
    let train = |games, threads: usize| run(Trainer::new(games, 1).threads(threads.try_into().unwrap()));
    assert!(train(50, 1).to_bytes() == train(50, 3).to_bytes());
    let trained = train(9000, 2);
    let untrained = train(0, 1);
    for &combiner in Combiner::ALL {
        let player =
            |weights: &Weights| Options::default().book(None).depth(2).combiner(combiner).weights(weights.clone());
        assert!(score_over(100, player(&trained), player(&untrained)) >= 0.58, "{combiner:?}");
    }
}

#[test]
fn a_run_goes_on_from_what_it_saved_and_from_nothing_else() {
    let trainer = Trainer::new(2100, 1).passes(1).start(Weights::default());
    let token = CancelToken::new();
    let saved =
        Weights::from_bytes(&trainer.run(&Limits::none().cancel_on(token.clone()), |_| token.cancel()).to_bytes())
            .unwrap();
    assert_eq!((trainer.done_in(&saved), trainer.clone().seed(1).done_in(&saved)), (Some(2000), None));
    let mut lessons = Vec::new();
    let finished = trainer.resume(&saved, &Limits::none(), |lesson| lessons.push(lesson.games));
    assert_eq!((lessons, trainer.done_in(&finished)), (vec![2100], Some(2100)));
}

#[test]
fn shards_and_killed_runs_add_up_to_the_whole() {
    let selfplay = SelfPlay::new(Weights::default(), 250, 1).seed(3);
    let whole = added(&selfplay, &[]);
    let mut games = Games::default();
    let cut = &whole[..whole.len() - 9];
    let kept = games.read(cut).unwrap();
    assert!(selfplay.missing(&games) == 50 && [&cut[..kept], &added(&selfplay, cut)].concat() == whole);

    let learnt = |files: &[&[u8]]| {
        let mut games = Games::default();
        files.iter().for_each(|file| assert_eq!(games.read(file), Ok(file.len())));
        assert_eq!(games.len(), 250);
        run(Trainer::replaying(games)).to_bytes()
    };
    let [first, second] = ["1/2", "2/2"].map(|shard| added(&selfplay.clone().shard(shard.parse().unwrap()), &[]));
    assert!(learnt(&[&second, &first, &second]) == learnt(&[&whole]));
}

#[test]
fn a_damaged_file_of_games_is_refused() {
    let whole = added(&SelfPlay::new(Weights::default(), 101, 1), &[]);
    for at in [0, 1, 2, 3, 5, 13, 40, whole.len() / 2, whole.len() - 1] {
        let mut damaged = whole.clone();
        damaged[at] ^= 1;
        assert!(Games::default().read(&damaged).is_err(), "{at}");
    }
    for other in [&b"f5d6c3"[..], b"hi", &Weights::default().to_bytes()] {
        assert!(Games::default().read(other).unwrap_err().to_string().contains("not a Searchlight"));
    }
}
