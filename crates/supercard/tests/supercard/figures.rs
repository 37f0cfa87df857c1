//! The worked figures.

use supercard::advice::{self, Place};
use supercard::{Card, Deck, Duel, Limits, Mix, Payoff, Ranking, Rules, render};

use crate::{cards, stats};

fn card(text: &str) -> Card {
    Deck::built_in(&Rules::default()).unwrap().card(text, &Rules::default()).unwrap()
}

#[test]
fn every_step_is_rounded_with_halves_up() {
    for (text, power) in [
        ("John Cena", 11_634),
        ("John Cena@Monster", 13_379),
        ("john cena@TITÁN", 15_386),
        ("John Cena@wrestlemania34", 17_694),
        ("John Cena@Goliat", 20_348),
        ("John Cena@Goliath:30", 50_858),
        ("John Cena@Neon", 30_947),
        ("John Cena@Bestia:1", 12_216),
        ("John Cena@Beast:150", 46_554),
        ("John Cena@Elemental:100", 751_197),
        ("11.000/1/1/1@Goliath", 19_240),
        ("10,250/1/1/1@Monster", 11_788),
    ] {
        assert_eq!(card(text).stats().values()[0], power, "{text}");
    }
}

#[test]
fn levels_stop_at_each_categorys_cap() {
    let caps: Vec<_> = Rules::default().categories().map(|(_, cap)| cap).collect();
    assert_eq!(caps, [&[60, 65, 70][..], &[75; 6], &[80; 3], &[100; 6]].concat());
    let lowered = card("John Cena@Beast:99999999999999999999999");
    assert!(lowered.is_lowered() && lowered.grade().level == 60 && !card("John Cena@Beast:60").is_lowered());
}

#[test]
fn duels_need_six_contests() {
    let duel = |first| Duel::between(stats(first), stats([100; 4]));
    let taken: Vec<_> = duel([99, 97, 104, 102]).rows().filter(|(_, [a, b])| a > b).map(|(name, _)| name).collect();
    assert_eq!(taken, ["SPD", "CHA", "POW+SPD", "POW+CHA", "TGH+SPD", "SPD+CHA"]);
    assert_eq!((duel([104, 101, 98, 97]).wins(), duel([104, 101, 98, 97]).winner()), ([5, 5], None));
    assert_eq!((duel([104, 100, 99, 98]).wins(), duel([104, 100, 99, 98]).winner()), ([4, 5], None));
}

#[test]
fn the_smaller_total_wins_the_duo_table() {
    let first = stats([29_370, 29_014, 29_105, 28_539]);
    let second = stats([29_173, 28_725, 29_031, 29_475]);
    assert_eq!(first.contests()[4..], [58_384, 58_475, 57_909, 58_119, 57_553, 57_644]);
    assert_eq!(second.contests()[4..], [57_898, 58_204, 58_648, 57_756, 58_200, 58_506]);
    assert_eq!((Duel::between(first, second).wins(), first.total(), second.total()), ([6, 4], 116_028, 116_404));
}

#[test]
fn the_three_card_cycle_and_its_mix() {
    let cards = cards([[100, 100, 103, 104], [102, 102, 100, 101], [101, 101, 104, 100]], &Rules::default());
    let wins = [(0, 1), (1, 2), (2, 0)].map(|(a, b)| Duel::between(cards[a].stats(), cards[b].stats()).wins());
    assert_eq!(wins, [[7, 3], [6, 4], [6, 4]]);

    let ranking = Ranking::new(&cards).unwrap();
    let cycle: Vec<_> = ranking.cycle(0).unwrap().into_iter().map(|rank| ranking.cards()[rank].0.name()).collect();
    assert_eq!((cycle, ranking.tangles(), ranking.unbeaten()), (vec!["0", "1", "2"], vec![vec![0, 1, 2]], vec![]));

    for (payoff, expected) in [(Payoff::Contests, [0.25, 0.25, 0.5]), (Payoff::Duels, [1.0 / 3.0; 3])] {
        let mix = Mix::between(&cards, &cards, payoff, &Limits::none()).unwrap();
        assert!(mix.ours.len() == 3 && mix.ours.iter().all(|&(card, chance)| (chance - expected[card]).abs() < 1e-9));
        assert_eq!((mix.value, mix.exploitability), (0.0, 0.0));
    }
}

#[test]
fn a_question_may_leave_places_open() {
    let deck = cards([[1; 4], [2; 4], [3; 4], [5; 4]], &Rules::default());
    let ask = |first: &[Place<'_>], second: &[Place<'_>]| {
        advice::answers(first, second)
            .map(|(cards, _)| cards.iter().map(|card| card.name()).collect())
            .collect::<Vec<String>>()
    };
    let any = Place::Open(&deck);
    let [one, two, three] = [0, 1, 2].map(|at| Place::Taken(&deck[at]));
    assert_eq!(ask(&[any], &[two]), ["21", "31"]);
    assert_eq!(ask(&[two], &[any]), ["10"]);
    assert_eq!(ask(&[three, any], &[one, three]), ["2102", "2302"]);
    assert_eq!(ask(&[any, any], &[two, three]), ["0312", "1312", "2312"]);
}

#[test]
fn the_catalogue_is_large_and_varied_and_names_stay_text_in_its_picture() {
    let rules = Rules::default();
    let mut deck = Deck::built_in(&rules).unwrap().to_vec();
    assert!(deck.len() >= 30 && deck.iter().all(|card| !card.signature_move().is_empty() && !card.arrow().is_empty()));
    assert!(!Ranking::new(&deck).unwrap().tangles().is_empty());
    deck.push(Card::new("<b>&", stats([1; 4]), &rules));
    let svg = render::svg(&Ranking::new(&deck).unwrap());
    assert!(
        roxmltree::Document::parse(&svg).unwrap().descendants().any(|node| node.text().map(str::trim) == Some("<b>&"))
    );
}
