//! Maps, plans, weights and pictures as text.

use hitman::explore::{Options, Weights, explore};
use hitman::format::read_plan;
use hitman::generate::Recipe;
use hitman::render::{Picture, Style};
use hitman::{ErrorKind, Map, check};
use proptest::prelude::*;

use crate::{any_map, fixture, seeded};

#[test]
fn faults_have_a_line_and_a_column() {
    for (from, to, expected) in [
        ("size 7 6", "size 7", "line 1, column 7: expected `size WIDTH HEIGHT`"),
        ("size 7 6", "size 7 99999", "line 1, column 6: a map's sides run from 1 to 128"),
        ("size 7 6", "version 2\nsize 7 6", "line 1, column 9: this release reads version 1"),
        ("0 0 N", "0 -1 N", "line 2, column 9: expected a whole number"),
        ("0 0 N", "0 0 X", "line 2, column 11: `X` is not N, E, S or W"),
        ("0 0 N", "7 0 N", "line 2, column 7: the start 7 0 is off the map"),
        ("0 0 N", "2 0 N", "line 2, column 7: Hitman cannot start at 2 0"),
        ("GS", "GX", "line 3, column 13: `GX` is not a cell; did you mean `GN`?"),
        ("CE CW", "CE", "line 6, column 18: the map is 7 wide, and this row has 6 cells"),
        ("size 7 6", "size 7 7", "line 8, column 20: the map is 7 high, and ends here after 6 rows"),
        ("size 7 6", "size 7 5", "line 8, column 1: the map is 5 high, and this row is one too many"),
    ] {
        let message = hitman::EXAMPLE.replacen(from, to, 1).parse::<Map>().unwrap_err().to_string();
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn faults_have_a_kind() {
    for (text, kind) in [
        ("size 1", ErrorKind::Malformed),
        ("size 1 129", ErrorKind::TooLarge),
        ("size 1 1\nstart 0 0 N\n#", ErrorKind::Invalid),
        ("version 2", ErrorKind::UnsupportedVersion),
    ] {
        assert_eq!(text.parse::<Map>().unwrap_err().kind(), kind, "{text}");
    }
    assert_eq!("hast = 1".parse::<Weights>().unwrap_err().kind(), ErrorKind::UnknownName);
}

#[test]
fn a_planners_plan_is_read_without_its_audits() {
    let planned =
        "(move c0-0 c0-1 north)\n(audit-end arrival ready)\n1: (MOVE-DISGUISED a b c)\n(put-on-suit )\n; cost = 3";
    assert_eq!(read_plan(planned), read_plan("m, M u"));
    assert_eq!(read_plan("(move a b) ( turn-clockwise a)"), read_plan("MR"));
    for text in
        ["Plan found:\n1. move\n2) turn_clockwise", "s = hr.move()  #hr.move()\nhr.turn_clockwise()", "Plan: MR"]
    {
        assert_eq!(read_plan(text), read_plan("MR"), "{text}");
    }
    assert_eq!(read_plan("move, move, ['turn_clockwise']"), read_plan("MMR"));
    assert!(read_plan("3 move").is_err() && read_plan("['move']*3").is_err());
    assert!(read_plan("M;R").is_err() && read_plan("MR (move)").is_err());
    let error = read_plan("MM\nMX").unwrap_err();
    assert_eq!((error.line(), error.column()), (Some(2), Some(2)));
    assert!(read_plan("(mvoe a b)").unwrap_err().to_string().contains("did you mean `move`"));
}

#[test]
fn weights_survive_their_file() {
    assert_eq!(Weights::untuned().to_string().parse(), Ok(Weights::untuned()));
    for (text, cause) in [
        ("\nhast = 1", "line 2, column 1: there is no weight `hast`; did you mean `haste`"),
        ("haste = 1\nhast = 1", "line 2, column 1: there is no weight `hast`"),
        ("alone_3 = 1\n\n  'alone' = 1", "line 3, column 3: there is no weight `alone`"),
        ("doubt = 1\n[do]\nx = 1", "line 2, column 2: there is no weight `do`"),
        ("zeal = 1\nawe = 1", "line 1, column 1: there is no weight `zeal`"),
        ("zeal = 1\nversion = 2", "line 2, column 1: this release reads version 1"),
        ("haste = nan", "must be a number"),
        ("\n\nhaste", "line 3: this is not TOML"),
        ("version = 2", "version 1"),
    ] {
        assert!(text.parse::<Weights>().unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn generated_maps_are_seeded_and_solvable() {
    let recipe = Recipe::new(9, 7).walls(20).guards(8);
    let maps: Vec<_> = (0..20).map(|seed| recipe.clone().seed(seed).generate().unwrap()).collect();
    assert!(maps.iter().all(check::is_solvable) && maps[0] != maps[1] && Ok(&maps[0]) == recipe.generate().as_ref());
    assert!(Recipe::new(2, 2).walls(1).generate().unwrap_err().to_string().contains("do not fit"));
}

#[test]
fn pictures_tell_known_from_guessed() {
    let exploration = explore(&fixture("impossible"), &Options::default()).unwrap();
    let picture = |actions| Picture::of_findings(&exploration.findings, &exploration.route, actions);
    assert!(picture(0).text(Style::Plain).starts_with("~  ~"));
    assert!(picture(usize::MAX).text(Style::Plain).contains("? guessed"));
    let svg = picture(usize::MAX).svg();
    let lines =
        roxmltree::Document::parse(&svg).unwrap().descendants().filter(|node| node.has_tag_name("line")).count();
    assert_eq!(lines, exploration.route.steps().len());
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn maps_survive_a_round_trip(map in any_map(9, 12)) {
        prop_assert_eq!(map.to_string().to_lowercase().replace('\n', " \r\n\r\n").parse(), Ok(map));
    }

    #[test]
    fn damage_gives_a_map_or_a_place(at in 0..130_usize, cut in 0..9_usize, patch in "[.#GCN019é \r\n]{0,9}") {
        let mut text = hitman::EXAMPLE.to_owned();
        text.replace_range(at..(at + cut).min(text.len()), &patch);
        prop_assert!(text.parse::<Map>().map_or_else(|error| error.line().zip(error.column()).is_some(), |map| map.to_string().parse() == Ok(map)));
    }
}

#[test]
fn a_later_log_is_known_by_its_version_and_vast_toml_is_refused() {
    use hitman::ErrorKind;
    use hitman::explore::{TrialLog, Weights};

    assert_eq!("version = 2\nnew = 1".parse::<TrialLog>().unwrap_err().kind(), ErrorKind::UnsupportedVersion);
    let vast = "[[a]]\n".repeat(100_001);
    assert_eq!(vast.parse::<TrialLog>().unwrap_err().kind(), ErrorKind::TooLarge);
    assert_eq!(vast.parse::<Weights>().unwrap_err().kind(), ErrorKind::TooLarge);
}
