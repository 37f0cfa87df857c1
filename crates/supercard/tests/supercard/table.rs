//! What a front end uses: a player's table, and queries on it.

use std::sync::mpsc;

use supercard::report::DuelQuery;
use supercard::{ErrorKind, Rules, Source, Table};

#[test]
fn notices_reach_the_callback_once() {
    let (sender, notices) = mpsc::channel();
    let table = Table::new(Rules::default()).unwrap().on_notice(move |notice| sender.send(notice.to_owned()).unwrap());
    let table = table.collection("mine", Source::detect("[[card]]\nname = 'John Cena'\nlevel = 99", "")).unwrap();
    assert_eq!(table.own("John Cena").unwrap().grade().level, 60);
    assert_eq!(table.opponent("La Marea@Titan:99").unwrap().grade().level, 70);
    assert_eq!(
        notices.try_iter().collect::<Vec<_>>(),
        [
            "mine: line 1: the level is above the highest, and counts as John Cena@Beast:60",
            "Titan has no level above 70, so the level counts as 70",
        ]
    );
}

#[test]
fn a_query_lists_the_cards_for_its_open_places() {
    let catalogue = Source::Csv("name,pow,tgh,spd,cha\nWeak,1,1,1,1\nMiddle,2,2,2,2\nStrong,3,3,3,3");
    let table = Table::new(Rules::default()).unwrap().catalogue("cards", catalogue).unwrap();
    let Ok(DuelQuery::Open(found)) = DuelQuery::single(&table, ["_", "Middle"]) else { panic!("a place is open") };
    assert_eq!((found.count, found.answers[0].cards[0].name()), (1, "Strong"));
    assert_eq!(DuelQuery::duo(&table, ["_", "_", "_", "Weak"]).unwrap_err().kind(), ErrorKind::TooLarge);
}
