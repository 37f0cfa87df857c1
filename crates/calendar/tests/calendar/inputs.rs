//! League files and team lists, good and bad.

use calendar::{Draft, League, Listing};
use proptest::prelude::*;

use crate::support::{first_season, league, seeded, text};

fn grounds(league: &League) -> Vec<String> {
    let fixtures = first_season(league).schedule.fixtures();
    league
        .teams()
        .map(|team| fixtures.iter().find(|game| game.home == team).unwrap().ground.clone().unwrap_or_default())
        .collect()
}

#[test]
fn a_team_without_a_ground_plays_at_its_citys_one() {
    let list = "team,city,ground\nA,Rome,Olimpico\nB,rome,\nC,Turin,\nD,Turin,\nE,,\nF,,";
    assert_eq!(
        grounds(&Draft::from_csv(list).unwrap().build().unwrap()),
        ["Olimpico", "Olimpico", "Turin", "Turin", "", ""]
    );
    let error = Draft::from_csv(&list.replace("E,,", "E,Rome,Flaminio")).unwrap().build().unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 3: B has no ground, and rome has several (Olimpico and Flaminio); name its ground"
    );
}

#[test]
fn team_lists_are_read_as_people_save_them() {
    let lists = [
        "team,city\n\"A, B\",X\nC,Y\nD,Z",
        "\u{feff}Our league\r\n\r\nNotes;City;Team Name\r\n;X; A, B \r\nnew;Y;C\r\n;;\r\n;Z;D\r\n",
        "CLUB\tCAPACITY\rA, B\t75,923\rC\t4 000\rD\t",
        "team, city\n\"A, B\", X\n \"C\"\nteam, city\nD, Z,,",
    ];
    for list in lists {
        assert_eq!(
            Draft::from_csv(list).unwrap().build().unwrap().teams().collect::<Vec<_>>(),
            ["A, B", "C", "D"],
            "{list:?}"
        );
    }
    assert!(Draft::from_csv(lists[2]).unwrap().build().unwrap().notices()[0].contains("`capacity` is not used"));
}

#[test]
fn a_place_spelt_in_two_ways_is_joined_or_pointed_out() {
    let league =
        Draft::from_csv("```csv\nteam,city\nA,Forlì\nB,Forli.\nC,Ｙork\nD,York\n```").unwrap().build().unwrap();
    assert_eq!(grounds(&league), ["Forlì", "Forli.", "Ｙork", "Ｙork"]);
    assert!(league.notices()[0].starts_with("`Forlì` and `Forli.` are taken as different places"));
}

#[test]
fn doubtful_team_lists_are_refused() {
    let cases = [
        ("team\nInter\n\nRoma\n INTER", "line 5: the team `INTER` is listed twice; it is also on line 2"),
        ("team\nForli\u{300}\nForlì\nC", "listed twice"),
        ("Inter,Milan\nRoma,Rome\nLazio,Rome", "needs a header row with `team`"),
        ("team,citty\nA,X\nB,X\nC,Y", "did you mean `city`?"),
        ("team,city\nA, B,X\nC,Y\nD,Z", "line 2: this row has more cells"),
        ("team,city\n\"A,X\nC,Y\nD,Z", "line 2: a quote is opened"),
        ("team,city\nA,X\n,Y\nD,Z", "line 3: this row has no team"),
        ("team\nA\nB", "3 to 4000 teams, and this one has 2"),
    ];
    for (list, expected) in cases {
        let message = Draft::from_csv(list).and_then(|draft| draft.build()).unwrap_err().to_string();
        assert!(message.contains(expected), "{list:?}: {message}");
    }
}

#[test]
fn faults_in_a_league_file_are_named() {
    let cases = [
        ("\n[format]\nlongest_rum = 3", "line 3: `longest_rum` is not a key of [format]; did you mean `longest_run`?"),
        ("[[rules]]\nkind = 'derbies'", "did you mean `rule`?"),
        ("rule = [{ kind = 'home_gam' }]", "did you mean `home_game`?"),
        (
            "rule = [{ kind = 'home_game', team = 'T22', round = 1 }]",
            "`T22` is not a team of this league; did you mean `T2`?",
        ),
        ("rule = [{ kind = 'home_game', team = 'T2', round = 7 }]", "from 1 to 6"),
        ("rule = [{ kind = 'home_game', team = 'T2' }]", "needs `rounds` or `dates`"),
        ("rule = [{ kind = 'home_game', team = 'T2', date = 2027-01-01 }]", "needs `first_day`"),
        ("rule = [{ kind = 'balance', most = 1, weight = 0 }]", "from 1 to 10000"),
        ("ground = [{ name = 'G11' }]", "no team plays at `G11`; did you mean `G1`?"),
        ("ground = [{ name = 'G1', capacity = 75000 }]", "the games that a ground holds"),
        ("dates = { first_day = '03/04/2027' }", "ambiguous; write 2027-04-03 or 2027-03-04"),
        ("dates = { first_day = '2027-02-30' }", "is not a date"),
        ("dates = { first_day = 2027-09-04, time_zone = 'Rome' }", "did you mean `Europe/Rome`?"),
        ("dates = { first_day = 2027-09-04, midweek = [2027-09-11] }", "overlaps"),
        ("dates = { first_day = 2027-09-04, midweek = [2028-09-13] }", "outside the season"),
        ("dates = { first_day = 2027-09-04, skip = ['2027-01-01 to 2999-01-01'] }", "no room"),
        ("version = 2\n[future]", "it reads version 1"),
        ("name = Serie A", "line 1: `name = Serie A` is not valid TOML"),
    ];
    for (settings, expected) in cases {
        let message = text(4, 1, settings).parse::<League>().unwrap_err().to_string();
        assert!(message.contains(expected), "{settings}: {message}");
    }
    assert_eq!(league(4, 0, "[Format]\nLEGS = 1").rounds(), 3);
}

#[test]
fn the_starter_file_works_as_it_is_and_with_its_comments_taken_off() {
    let starter = Draft::from_csv(
        "team,ground\nA team's name,Sports Centre\n\"Another team's name\",Sports Centre\n\"C \"\"x\"\"\",\nD,\nE,\nF,",
    )
    .unwrap()
    .starter_file();
    assert_eq!(starter.parse::<League>().unwrap().teams().nth(2), Some("C \"x\""));
    let is_setting =
        |rest: &&str| rest.starts_with("[[") || rest.split_once(" = ").is_some_and(|(key, _)| !key.contains(' '));
    let all: Vec<_> = starter.lines().map(|line| line.strip_prefix("# ").filter(is_setting).unwrap_or(line)).collect();
    assert!(all.join("\n").parse::<League>().unwrap().is_dated());
}

#[test]
fn a_spreadsheets_dates_are_read_in_the_order_that_they_show() {
    let league = league(3, 0, "");
    let first_date = |dates: [&str; 2]| {
        let listing =
            Listing::from_csv(&format!("Date;Round;Home;Away\n{};Round 1;T1;T2\n{};2;T1;T3", dates[0], dates[1]))
                .unwrap();
        listing
            .schedule(&league)
            .map(|schedule| schedule.fixtures()[0].date.clone().unwrap())
            .map_err(|error| error.line())
    };
    assert_eq!(first_date(["4/9/2027", "18/9/2027"]).unwrap(), "2027-09-04");
    assert_eq!(first_date(["4/9/2027", "4/16/2027"]).unwrap(), "2027-04-09");
    assert_eq!(first_date(["4/9/2027", "11/9/2027"]), Err(Some(2)));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn damaged_files_are_read_or_refused_with_a_line_that_exists(
        sample in proptest::sample::select(vec![
            include_str!("../../../../fixtures/calendar/sunday-league.toml"),
            "team,city,capacity,kick-off\nA,X,2,10:00\nB,X,,\nC,Y,,\n",
            "round,home,away,date,time,pitch\n1,T1,T2,2027-01-02,10:00,1\n2,T3,T1,,,\n",
            r#"{"version":1,"games":[{"round":1,"home":"T1","away":"T2"},{"round":"Day 2","team1":"T3","team2":"T1"}]}"#,
        ]),
        edits in proptest::collection::vec((any::<usize>(), 0..6_usize, "[ -~\t\r\né€]{0,3}|9{1,22}"), 1..4),
    ) {
        let mut signs: Vec<char> = sample.chars().collect();
        for (at, removed, added) in edits {
            let at = at % (signs.len() + 1);
            signs.splice(at..signs.len().min(at + removed), added.chars());
        }
        let text: String = signs.into_iter().collect();
        let leagues = [Draft::from_toml(&text), Draft::from_csv(&text), Draft::from_xlsx(text.as_bytes())].map(|draft| draft?.build().map(drop));
        let audits = [Listing::from_csv(&text), Listing::from_json(&text)].map(|listing| {
            let listing = listing?;
            listing.schedule(&listing.league()?).map(|schedule| drop(calendar::check(&schedule)))
        });
        for line in leagues.into_iter().chain(audits).filter_map(|result| result.err()?.line()) {
            prop_assert!((1..=text.split(['\n', '\r']).count()).contains(&line));
        }
    }
}

#[test]
fn a_pub_is_one_ground_however_its_address_is_shortened() {
    let list = "Team,Pub\nA,Mill Lane\nB,Mill Ln.\nC,St Mary\nD,Street Mary\nE,Park Rd\nF,Park Road";
    let league = Draft::from_csv(list).unwrap().build().unwrap();
    let mut loads: Vec<_> = calendar::outlook(&league).grounds.into_iter().map(|it| (it.games, it.name)).collect();
    loads.retain(|&(games, _)| games > 5);
    loads.sort();
    assert_eq!(loads, [(10, "Mill Lane".to_owned()), (10, "Park Rd".to_owned())]);
}
