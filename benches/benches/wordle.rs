//! Wordle on the real lists. Each result is checked against its known value.

use std::num::NonZeroUsize;

use wordle::guess::Greedy;
use wordle::guess::{Knowledge, Tally, play_all};
use wordle::optimal::{self, Options};
use wordle::{Assistant, BuiltIn, Game, Limits, Mode};

fn main() {
    let game = Game::built_in(BuiltIn::Original);
    let mut criterion = search_benches::criterion();
    let mut group = criterion.benchmark_group("wordle");
    group.sample_size(10);
    for (mode, total) in [(Mode::Normal, 7920), (Mode::Hard, 8122)] {
        let game = game.clone().in_mode(mode);
        let options = Options::default().opener(game.code("salet").expect("a listed word"));
        group.bench_function(format!("salet_{}", mode.name()), |b| {
            b.iter(|| {
                assert_eq!(
                    optimal::search(&game, &options, |_| ()).outcome.solved().map(|plan| plan.tree.total()),
                    Some(total)
                )
            });
        });
    }
    group.bench_function("suggest_opener", |b| {
        b.iter(|| assert_eq!(Assistant::new(&game).suggest(Greedy::MostParts, 1)[0].word, "trace"));
    });
    group.bench_function("play_all_entropy", |b| {
        let games = || {
            play_all(&Knowledge::new(&game), &Greedy::Entropy, 6, NonZeroUsize::MIN, &Limits::none()).solved().unwrap()
        };
        b.iter(|| assert_eq!(games().iter().collect::<Tally>().total(), 8020));
    });
    group.finish();
    criterion.final_summary();
}
