//! The best duo from 1,000 cards against 100 duos, beside the plain loop; upgrades; the equilibrium.

use search_core::local::Random;
use supercard::{Card, Deck, Limits, Mix, Payoff, Record, Rules, Stats, advice, upgrade};

/// Independent statistics or, `balanced`, ones of equal total, among which no card stands out.
fn cards(count: usize, balanced: bool, random: &mut Random) -> Vec<Card> {
    let rules = Rules::default();
    let mut draw = || 8000 + random.below(8000) as u64;
    let mut card = |_| {
        let values = [draw(), draw(), draw(), draw()];
        let total = if balanced { values.iter().sum() } else { 48_000 };
        Card::new("", Stats::new(values.map(|value| value * 48_000 / total)).expect("small statistics"), &rules)
    };
    (0..count).map(&mut card).collect()
}

fn plain_loop(cards: &[Card], field: &[Stats]) -> Option<Record> {
    let pairs =
        cards.iter().enumerate().flat_map(|(at, first)| cards[..at].iter().map(move |second| first.duo(second)));
    pairs.flatten().map(|duo| Record::of(duo, field)).max()
}

fn main() {
    let mut criterion = search_benches::criterion().sample_size(10);
    let mut random = Random::new(1);
    let limits = Limits::none();
    for (kind, balanced) in [("varied", false), ("balanced", true)] {
        let own = cards(1000, balanced, &mut random);
        let field: Vec<_> = cards(200, balanced, &mut random).chunks(2).flat_map(|duo| duo[0].duo(&duo[1])).collect();
        let best = || {
            advice::best_duos(&own, &field, 1, &limits).expect("a checked duo").best.first().map(|&(_, record)| record)
        };
        let expected = plain_loop(&own, &field);
        criterion.bench_function(&format!("supercard_duo/{kind}/bounded"), |b| b.iter(|| assert_eq!(best(), expected)));
        criterion.bench_function(&format!("supercard_duo/{kind}/plain"), |b| {
            b.iter(|| assert_eq!(plain_loop(&own, &field), expected))
        });
        criterion.bench_function(&format!("supercard_mix/{kind}"), |b| {
            b.iter(|| {
                assert!(
                    Mix::between(&own[..200], &own[..200], Payoff::Contests, &limits).is_ok_and(|mix| mix.is_optimal())
                )
            });
        });
    }
    let rules = Rules::default().promotion_price(20);
    let card = |text| Deck::built_in(&rules).and_then(|deck| deck.card(text, &rules)).expect("a built-in card");
    let first = card("Rookie Rex");
    let second = card("Mighty Moth");
    let target = card("John Cena@Vanguard:90").duo(&card("La Marea@Primal:80")).expect("two cards");
    criterion.bench_function("supercard_upgrade_duo", |b| {
        b.iter(|| {
            assert!(
                upgrade::duo([&first, &second], target, &rules, &Limits::none())
                    .is_ok_and(|plan| plan.solved().is_some())
            )
        });
    });
    criterion.final_summary();
}
