//! supercard.

use std::sync::LazyLock;

use supercard::{Deck, Figures, Limits, Reading, Rules, Source, upgrade};

static RULES: LazyLock<Rules> = LazyLock::new(Rules::default);
static CATALOGUE: LazyLock<Deck> = LazyLock::new(|| Deck::built_in(&RULES).expect("the built-in cards"));

pub fn cards(text: &str) {
    let _ = CATALOGUE.card(text, &RULES);
    for reading in [Reading::catalogue(&RULES), Reading::collection(&RULES, &CATALOGUE).figures(Figures::Printed)] {
        for deck in [Source::Toml(text), Source::Csv(text)].into_iter().flat_map(|source| reading.read(source)) {
            let _ = supercard::Ranking::new(&deck).map(|ranking| supercard::render::svg(&ranking));
            deck.iter().for_each(|card| drop(RULES.grade("Elemental:100").and_then(|top| card.at(top, &RULES))));
        }
    }
}

pub fn rules(text: &str) {
    let Ok(rules) = text.parse::<Rules>() else { return };
    let Ok(deck) = Deck::built_in(&rules) else { return };
    let _ = upgrade::line_up(&deck[..1], &[deck[1].stats()], &rules, &Limits::none().max_expansions(50));
    if let Some((category, levels)) = rules.categories().last() {
        let _ = deck.card(&format!("John Cena@{category}:{levels}"), &rules);
    }
}
