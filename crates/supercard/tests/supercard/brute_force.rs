//! Laws of duels, and each piece of advice against trying everything.

use std::collections::BTreeMap;

use proptest::prelude::*;
use supercard::{Card, Duel, Grade, Limits, Mix, Payoff, Record, Rules, Stats, advice, upgrade};

use crate::{cards, seeded, stats};

/// A narrow range, so that contests are often tied.
fn any_values(count: std::ops::Range<usize>, range: std::ops::Range<u64>) -> impl Strategy<Value = Vec<[u64; 4]>> {
    proptest::collection::vec(proptest::array::uniform4(range), count)
}

/// Each category's cap, level price and promotion price, and whether promotion keeps the level.
type Game = (Vec<(u32, u64, u64)>, bool);

fn any_game() -> impl Strategy<Value = Game> {
    (proptest::collection::vec((0..7_u32, 0..6_u64, 0..15_u64), 1..5), any::<bool>())
}

fn rules_of((categories, keeps): &Game) -> Rules {
    let table = |(number, (cap, level, promotion))| {
        format!(
            "[[category]]\nname = 'c{number}'\nmax_level = {cap}\nlevel_price = {level}\npromotion_price = {promotion}\n"
        )
    };
    let tables: String = categories.iter().copied().enumerate().map(table).collect();
    format!("promotion_keeps_level = {keeps}\n{tables}").parse().unwrap()
}

/// What `card` can become, and the least price of each.
fn futures(card: &Card, game: &Game, rules: &Rules) -> Vec<(Card, u64)> {
    let mut waiting = BTreeMap::from([(card.grade(), 0)]);
    let mut done = Vec::new();
    while let Some((grade @ Grade { category, level }, cost)) = waiting.pop_first() {
        let (cap, level_price, promotion_price) = game.0[category];
        let promoted = game.0.get(category + 1).map(|next| {
            (Grade { category: category + 1, level: level.min(next.0) * u32::from(game.1) }, promotion_price)
        });
        for (next, price) in
            (level < cap).then_some((Grade { category, level: level + 1 }, level_price)).into_iter().chain(promoted)
        {
            let known = waiting.entry(next).or_insert(u64::MAX);
            *known = (cost + price).min(*known);
        }
        done.push((card.at(grade, rules).unwrap(), cost));
    }
    done
}

/// Every way to give `opponents` different cards.
fn line_ups(cards: usize, opponents: usize) -> Vec<Vec<usize>> {
    let extend = |so_far: Vec<usize>| {
        (0..cards).filter(|card| !so_far.contains(card)).map(|card| [&so_far[..], &[card]].concat()).collect::<Vec<_>>()
    };
    (0..opponents).fold(vec![vec![]], |all, _| all.into_iter().flat_map(extend).collect())
}

fn beats(first: Stats, second: Stats) -> bool {
    Duel::between(first, second).winner() == Some(0)
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn two_sides_never_beat_each_other(sides in any_values(2..3, 0..5)) {
        let (a, b) = (stats(sides[0]), stats(sides[1]));
        prop_assert!(!(beats(a, b) && beats(b, a)));
        prop_assert_eq!(beats(b, a), Duel::between(a, b).winner() == Some(1));
    }

    #[test]
    fn a_level_never_loses_a_contest(values in any_values(1..2, 0..20_000), category in 0..18_usize, level in 0..110_u32) {
        let rules = Rules::default();
        let grade = Grade { category, level };
        for card in [cards(values.clone(), &rules).remove(0), Card::printed("p", stats(values[0]), grade, &rules).unwrap()] {
            let [before, after] = [level, level + 1].map(|level| card.at(Grade { category, level }, &rules).unwrap().stats());
            prop_assert_eq!(Duel::between(after, before).wins()[1], 0);
        }
    }

    #[test]
    fn counters_and_duos(own in any_values(0..25, 5..12), field in any_values(1..20, 10..24), count in 1..6_usize) {
        let own = cards(own, &Rules::default());
        let duos: Vec<_> = field.iter().copied().map(stats).collect();
        let mut all: Vec<_> = line_ups(own.len(), 2).iter().filter(|pair| pair[0] < pair[1]).map(|pair| Record::of(own[pair[0]].duo(&own[pair[1]]).unwrap(), &duos)).collect();
        all.sort_by(|a, b| b.cmp(a));
        all.truncate(count);
        let found = advice::best_duos(&own, &duos, count, &Limits::none()).unwrap();
        prop_assert_eq!(found.best.into_iter().map(|(_, record)| record).collect::<Vec<_>>(), all);

        let singles: Vec<_> = field.iter().map(|values| stats(values.map(|value| value / 2))).collect();
        let most = own.iter().map(|card| singles.iter().filter(|&&other| beats(card.stats(), other)).count()).max();
        prop_assert_eq!(advice::counters(&own, &singles).first().map(|(_, record)| record.wins), most);
    }

    #[test]
    fn the_best_line_up(own in any_values(4..7, 5..12), opponents in any_values(1..5, 5..12)) {
        let own = cards(own, &Rules::default());
        let opponents: Vec<_> = opponents.into_iter().map(stats).collect();
        let record = |chosen: &Vec<usize>| chosen.iter().zip(&opponents).map(|(&card, &other)| Duel::between(own[card].stats(), other)).collect::<Record>();
        let all = line_ups(own.len(), opponents.len());
        let (chosen, found) = advice::line_up(&own, &opponents).unwrap();
        prop_assert!(all.contains(&chosen));
        prop_assert_eq!(all.iter().map(record).max(), Some(found));
    }

    #[test]
    fn the_cheapest_upgrades(game in any_game(), own in any_values(3..5, 80..120), others in any_values(1..4, 90..170), level in 0..4_u32) {
        let rules = rules_of(&game);
        let opponents: Vec<_> = others.iter().copied().map(stats).collect();
        let mut own = cards(own, &rules);
        own[0] = Card::printed("printed", own[0].stats(), Grade { category: 0, level }, &rules).unwrap();
        let futures: Vec<_> = own.iter().map(|card| futures(card, &game, &rules)).collect();
        let price = |(&card, &other): (&usize, &Stats)| futures[card].iter().filter(|(future, _)| beats(future.stats(), other)).map(|&(_, cost)| cost).min();
        let least = line_ups(own.len(), opponents.len()).iter().filter_map(|chosen| chosen.iter().zip(&opponents).map(price).sum::<Option<u64>>()).min();
        prop_assert_eq!(upgrade::line_up(&own, &opponents, &rules, &Limits::none()).unwrap().solved().map(|plan| plan.cost), least);

        let target = stats(others[0].map(|value| 2 * value));
        let pairs = futures[0].iter().flat_map(|a| futures[1].iter().map(move |b| (a.0.duo(&b.0).unwrap(), a.1 + b.1)));
        let least = pairs.filter(|&(duo, _)| beats(duo, target)).map(|(_, cost)| cost).min();
        prop_assert_eq!(upgrade::duo([&own[0], &own[1]], target, &rules, &Limits::none()).unwrap().solved().map(|plan| plan.cost), least);
    }

    #[test]
    fn no_card_exploits_a_mix(own in any_values(1..30, 5..15), others in any_values(1..30, 5..15)) {
        let [own, others] = [own, others].map(|values| cards(values, &Rules::default()));
        let mix = Mix::between(&own, &others, Payoff::Contests, &Limits::none()).unwrap();
        let mean = |played: &[(usize, f64)], from: &[Card], against: &Card| {
            played.iter().map(|&(card, chance)| chance * Record::of(from[card].stats(), &[against.stats()]).margin as f64).sum::<f64>()
        };
        prop_assert!(mix.is_optimal());
        prop_assert!(others.iter().all(|other| mean(&mix.ours, &own, other) >= mix.value - 1e-6));
        prop_assert!(own.iter().all(|card| mean(&mix.theirs, &others, card) >= -mix.value - 1e-6));
    }
}
