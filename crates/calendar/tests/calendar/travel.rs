//! Travel in an organiser's league.

use std::time::Duration;

use calendar::{Audit, Draft, League, Listing, Options, check, render};

/// A degree of the equator is 111.2 km.
const EQUATOR: &str = "team = [{ name = 'A', latitude = 0, longitude = 0 }, { name = 'B', latitude = 0, longitude = 1 }, \
                       { name = 'C', latitude = 0, longitude = 3, ground = 'G' }]";
const GAMES: &str = "round,home,away\n1,B,A\n2,C,A\n3,B,C\n4,A,B\n5,A,C\n6,C,B";

fn audit(settings: &str) -> Audit {
    let league: League = format!("{settings}\n{EQUATOR}").parse().unwrap();
    check(&Listing::from_csv(GAMES).unwrap().schedule(&league).unwrap())
}

fn kilometres(audit: &Audit) -> Vec<u64> {
    audit.teams.iter().filter_map(|team| team.travel).collect()
}

#[test]
fn teams_go_home_after_each_game_unless_they_tour() {
    assert_eq!(kilometres(&audit("")), [890, 667, 1112]);
    let touring = audit("format = { touring = true, travel_weight = 0.1 }");
    assert_eq!((kilometres(&touring), touring.objective), (vec![667, 667, 667], 3 * 66));
    // C now travels a degree to its own ground, and the others two fewer to visit it.
    assert_eq!(kilometres(&audit("ground = [{ name = 'G', latitude = 0, longitude = 2 }]")), [667, 445, 1557]);
}

#[test]
fn a_tour_follows_the_dates_of_its_games() {
    let settings = "format.touring = true\ndates.first_day = 2027-09-04";
    let league: League = format!("{settings}\n{EQUATOR}").parse().unwrap();
    let games = GAMES.replace('\n', ",\n").replace("away,", "away,date").replace("1,B,A,", "1,B,A,2027-12-01") + ",";
    // A no longer visits B on its way to C.
    assert_eq!(kilometres(&check(&Listing::from_csv(&games).unwrap().schedule(&league).unwrap()))[0], 890);
}

#[test]
fn a_weight_that_can_change_nothing_is_noticed_and_costs_nothing() {
    let league: League = format!("format.travel_weight = 1\n{EQUATOR}").parse().unwrap();
    assert!(league.notices()[0].contains("touring = true"));
    assert_eq!(audit("format.travel_weight = 1").objective, 0);
}

#[test]
fn places_are_read_as_maps_show_them() {
    let travel = |rows: &str| {
        let league = Draft::from_csv(&format!("Team;Lat;Long\n{rows}"))?.build()?;
        Ok::<_, calendar::InputError>(kilometres(&check(&Listing::from_csv(GAMES)?.schedule(&league)?)))
    };
    let plain = travel("A;53.5;-1.25\nB;-12.5;30\nC;0;0").unwrap();
    assert_eq!(travel("A;53,5° N;1,25 w\nB;12°30′S;+30\nC;0;0").unwrap(), plain);
    assert_eq!(travel("A;53.5;-1.25\nB;;\nC;0;0").unwrap(), [0; 0]);
    for (row, cause) in [
        ("91;0", "from -90 to 90"),
        ("5;", "needs a `longitude`"),
        ("5 E;5", "degrees"),
        ("-5 S;5", "degrees"),
        ("NaN;5", "`NaN`"),
    ] {
        let error = travel(&format!("A;1;1\nB;{row}\nC;0;0")).unwrap_err().to_string();
        assert!(error.contains("line 3") && error.contains(cause), "{error}");
    }
    let error = "format.travel_weight = 1\nteam = [{ name = 'A' }, { name = 'B' }, { name = 'C' }]".parse::<League>();
    assert!(error.unwrap_err().to_string().contains("A has no `latitude`"));
}

#[test]
fn a_weight_has_near_teams_meet_and_the_page_shows_the_kilometres() {
    let team = |at: usize| format!("{{ name = 'T{at}', latitude = 0, longitude = {} }}", at % 2 * 10);
    let teams: Vec<String> = (0..8).map(team).collect();
    let league: League =
        format!("format = {{ games = 3, travel_weight = 0.1 }}\nteam = [{}]", teams.join(", ")).parse().unwrap();
    let options = Options::default().budget(Duration::from_secs(2));
    let season = calendar::solve(&league, &options, |_| ()).unwrap().outcome.solved().unwrap();
    assert_eq!(kilometres(&season.audit), [0; 8]);
    assert!(render::html(&season.schedule).unwrap().contains("<th>Kilometres</th>"));
}
