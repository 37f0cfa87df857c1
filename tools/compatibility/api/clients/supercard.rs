use supercard::advice::{self, Place};
use supercard::{Deck, Duel, Reading, Record, Rules, Source};

use crate::{Checked, stored};

#[test]
fn stored_files_open_whole() -> Checked {
    let rules: Rules = stored!("supercard/rules-1.toml").parse()?;
    let catalogue = Reading::catalogue(&rules).read(Source::Csv(stored!("supercard/catalogue.csv")))?;
    let own = Reading::collection(&rules, &catalogue).read(Source::Csv(stored!("supercard/collection.csv")))?;
    let field = Reading::field(&rules, &catalogue).read(Source::Toml(stored!("supercard/cards-1.toml")))?;
    assert_eq!((rules.categories().len(), catalogue.len(), own.len(), field.len()), (18, 36, 7, 4));
    assert_eq!((own[0].stats().values()[0], own[5].stats().values()[0]), (50_858, 44_120));
    assert_eq!((field[3].name(), field[3].category(), field[3].grade().level), ("Madame Zéro", "Neon", 16));
    Ok(())
}

#[test]
fn open_places_are_filled() -> Checked {
    let deck: Deck = Deck::built_in(&Rules::default())?.iter().cloned().collect();
    let duels: Vec<Duel> =
        advice::answers(&[Place::Open(&deck)], &[Place::Taken(&deck[0])]).map(|(_, duel)| duel).collect();
    let winners = advice::counters(&deck, &[deck[0].stats()]).iter().filter(|(_, record)| record.wins == 1).count();
    assert_eq!((duels.iter().copied().collect::<Record>().wins, duels[0].rows().count()), (winners, 10));
    Ok(())
}
