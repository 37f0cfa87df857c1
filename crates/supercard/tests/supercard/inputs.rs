//! Collections and rules as people write them.

use proptest::prelude::*;
use supercard::{Deck, ErrorKind, Grade, InputError, Reading, Rules, Source};

use crate::seeded;

fn read(source: Source<'_>) -> Result<Deck, InputError> {
    let rules = Rules::default();
    Reading::collection(&rules, &Deck::built_in(&rules)?).read(source)
}

fn power(text: &str) -> Result<u64, String> {
    let deck = read(Source::Csv(&format!("name;pow;tgh;spd;cha\nA;{text};1;1;1")));
    deck.map(|deck| deck[0].stats().values()[0]).map_err(|error| error.to_string())
}

#[test]
fn numbers_are_read_in_either_language_or_refused() {
    for text in ["11634", "11.634", "11,634", "11 634", "11\u{a0}634", "11634.0", "11.634,00", "11,634.00", "+11634"] {
        assert_eq!(power(text), Ok(11_634), "{text}");
    }
    assert_eq!(power("1.234.000"), Ok(1_234_000));
    for (text, cause) in [
        ("-5", "negative"),
        ("11.63", "fraction"),
        ("0.500", "fraction"),
        ("1163.412", "fraction"),
        ("11,634.500", "fraction"),
        ("1,16,34", "not a whole number"),
        ("1e5", "not a whole number"),
        ("", "missing"),
        ("99999999999999999999999", "overflows"),
    ] {
        assert!(
            power(text).is_err_and(|message| message.starts_with("line 2: POW") && message.contains(cause)),
            "{text}"
        );
    }
}

#[test]
fn the_three_formats_give_the_same_cards() {
    let csv = "Mis cartas\nNivel\tNombre\tCategoría\tstats\tPOW\tTGH\tSPD\tCHA\n30\tJohn Cena\tGoliat\n2\tOwn\tNeón\tprinted\t11.630\t2\t3\t4";
    let toml = "[[card]]\nname = 'John Cena'\ncategory = 'Goliath'\nlevel = 30\n[[card]]\nname = 'Own'\ncategory = 'Neon'\nlevel = 2\nstats = 'printed'\npow = 11.630\ntgh = 2\nspd = 3\ncha = '4'";
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row(0, 0, ["name", "category", "stats", "level", "pow", "tgh", "spd", "cha"]).unwrap();
    sheet
        .write_row(1, 0, ["John Cena", "Goliath", "", "30"])
        .unwrap()
        .write_row(2, 0, ["Own", "Neon", "printed"])
        .unwrap();
    sheet.write_row(2, 3, [2, 11_630, 2, 3, 4]).unwrap();
    let deck = read(Source::Csv(csv)).unwrap();
    assert_eq!([deck[0].stats().values()[0], deck[1].stats().values()[0]], [50_858, 11_630]);
    assert_eq!(read(Source::Toml(toml)).as_ref(), Ok(&deck));
    assert_eq!(read(Source::Xlsx(&workbook.save_to_buffer().unwrap())), Ok(deck));
}

#[test]
fn thousands_that_a_spreadsheet_took_for_fractions_are_refused() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet().write_row(0, 0, ["name", "pow", "tgh", "spd", "cha"]).unwrap();
    sheet.write(1, 0, "A").unwrap().write_row(1, 1, [11.634, 12.0, 9.125, 10.0]).unwrap();
    assert!(read(Source::Xlsx(&workbook.save_to_buffer().unwrap())).unwrap_err().to_string().contains("zeros"));
}

#[test]
fn upgrades_from_printed_statistics_are_close_estimates() {
    let deck =
        read(Source::Csv("name,category,level,stats,pow,tgh,spd,cha\nCena,Goliath,30,printed,50858,1,1,1")).unwrap();
    let promoted = deck[0].at(Grade { category: 7, level: 0 }, &Rules::default()).unwrap();
    assert!(!deck[0].is_estimate() && promoted.is_estimate() && promoted.stats().values()[0].abs_diff(30_947) < 15);
}

#[test]
fn faults_name_their_cause() {
    for (csv, cause) in [
        ("name\nJohn Cena\nJOHN  CENA", "line 3: duplicate name `John Cena`, which is also on line 2"),
        ("name\nJon Cena", "line 2: there is no card `Jon Cena`; did you mean `John Cena`?"),
        ("name,category\nJohn Cena,Goliad", "line 2: there is no category `Goliad`; did you mean `Goliat`?"),
        ("name,level\nJohn Cena,-1", "line 2: the level is `-1`, which is negative"),
        ("name\nCena", "did you mean `John Cena`?"),
        ("name,pow,tgh,spd,cha,move,arrow\nA,11,634,1,1,1,,", "more cells than the header"),
        ("name,pow,tgh,spd,cha,move,arrow\nA,11,634,1,1,1,", "as if a comma had split"),
        ("name,stats,pow,tgh,spd,cha\nA,printed,1,1,1,1", "needs its category and level"),
        ("name,pow,tgh,spd,cha\nTotal,1,1,1,1", "a sum of the other rows"),
        ("name,levl\nJohn Cena,1", "did you mean `level`?"),
        ("name,level,pow,tgh,spd,cha\nA,3,1,1,1,1", "could be its base ones or those printed"),
        ("name,pow,tgh,spd,cha\nA,11,634,1,1,1", "more cells than the header"),
        ("name,category,stats,pow,tgh,spd,cha\nA,Neon,base,999999999999999,1,1,1", "A@Neon:0: POW overflows"),
    ] {
        let message = read(Source::Csv(csv)).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    assert!(read(Source::Toml("[[card]]\npow = 11,634")).unwrap_err().to_string().contains("needs quotes"));
    let deck = read(Source::Csv("name,level\nJohn Cena,150")).unwrap();
    assert!(deck.notices()[0].ends_with("counts as John Cena@Beast:60"));
    assert!(deck[0].duo(&deck[0]).unwrap_err().to_string().contains("both places"));
}

#[test]
fn toml_faults_have_a_kind_and_a_line() {
    for (text, kind, line) in [
        ("\nlevel_percent", ErrorKind::Malformed, 2),
        ("\nversion = 2", ErrorKind::UnsupportedVersion, 2),
        ("\n\ncategory_percent = 99", ErrorKind::Invalid, 3),
        ("[[category]]\nname = 'A'\nmax_levl = 1", ErrorKind::UnknownName, 3),
        ("\n[[category]]\nname = 'A'", ErrorKind::Malformed, 2),
    ] {
        let error = text.parse::<Rules>().unwrap_err();
        assert_eq!((error.kind(), error.line()), (kind, Some(line)), "{text}");
    }
    let error = read(Source::Toml("[[card]]\nname = 'John Cena'\ncategory = 'Tin'")).unwrap_err();
    assert_eq!((error.kind(), error.line()), (ErrorKind::UnknownName, Some(3)));
}

#[test]
fn rules_may_be_changed() {
    let rules: Rules = "category_percent = 200\nlevel_percent = 10\ncategory = [{ name = 'Tin', max_level = 2 }, { name = 'Gold', alias = ['Oro'], max_level = 3 }]".parse().unwrap();
    assert_eq!(Deck::default().card("100/1/1/1@oro:9", &rules).unwrap().stats().values()[0], 260);
    assert_eq!("level_price = 7".parse(), Ok(Rules::default().level_price(7)));
    for (text, cause) in [
        ("version = 2\nnew = 1", "version 1"),
        ("level_precent = 1", "did you mean `level_percent`"),
        ("level_percent = 2.500", "fraction"),
        ("level_percent = 2\nLevel_Percent = 3", "given twice"),
        ("category_percent = 1.15", "fraction"),
        ("category = [{ name = 'A', max_level = 1 }, { name = 'a', max_level = 1 }]", "two categories"),
    ] {
        assert!(text.parse::<Rules>().unwrap_err().to_string().contains(cause), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_number_survives_its_separators(number in 0..1_000_000_000_000_u64, mark in "[,. ]") {
        let digits = number.to_string();
        let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(|group| str::from_utf8(group).unwrap()).collect();
        prop_assert_eq!(power(&groups.join(&mark)), Ok(number));
    }

    #[test]
    fn damage_gives_cards_or_a_message(at in 0..70_usize, cut in 0..9_usize, patch in "[-,.;=@:0-9é\"'\\[\\] \r\n]{0,9}") {
        let damaged = |text: &str| format!("{}{patch}{}", &text[..at.min(text.len())], &text[(at + cut).min(text.len())..]);
        let csv = damaged("name,category,level,stats,pow,tgh,spd,cha\nA,Neon,3,base,10,20,30,40\n");
        let toml = damaged("stats = 'base'\n[[card]]\nname = 'A'\nlevel = 3\npow = 1\ntgh = 2\nspd = 3\ncha = 4\n");
        for result in [read(Source::Csv(&csv)), read(Source::Toml(&toml))] {
            prop_assert!(result.map_or_else(|error| !error.to_string().is_empty(), |deck| !deck.is_empty()));
        }
        let rules = damaged("level_percent = 5\n[[category]]\nname = 'A'\nmax_level = 3\nlevel_price = 2\n").parse::<Rules>();
        prop_assert!(rules.is_err() || rules.is_ok_and(|rules| rules.categories().len() > 0));
    }
}
