//! League tables, and play-offs.

use calendar::{League, Listing, Outcome, Standing, check, standings};

use crate::support::{first_season, league, patient, text};

const DATES: &str = "format = { legs = 1 }\ndates = { first_day = 2027-09-04, kick_off = '15:00' }";
/// T1 wins all, and the others beat each other in a ring.
const RING: &str =
    "round,home,away,score\n1,T1,T2,1-0\n1,T3,T4,5-0\n2,T4,T1,0-1\n2,T2,T3,2-1\n3,T1,T3,1-0\n3,T4,T2,1-0\n";

fn order(league: &League, games: &str) -> Vec<(usize, String, f64)> {
    let rows = standings(&Listing::from_csv(games).unwrap().schedule(league).unwrap()).remove(0).rows;
    rows.into_iter().map(|Standing { position, team, points, .. }| (position, team, points.get())).collect()
}

fn lines(lines: &[(usize, &str, f64)]) -> Vec<(usize, String, f64)> {
    lines.iter().map(|&(position, team, points)| (position, team.to_owned(), points)).collect()
}

#[test]
fn points_tie_breaks_and_deductions_are_the_leagues_own() {
    let with = |points: &str| league(4, 0, &format!("{DATES}\npoints = {{ {points} }}"));
    assert_eq!(order(&with(""), RING), lines(&[(1, "T1", 9.0), (2, "T3", 3.0), (3, "T2", 3.0), (4, "T4", 3.0)]));
    let level = lines(&[(1, "T1", 6.0), (2, "T2", 4.0), (2, "T3", 4.0), (2, "T4", 4.0)]);
    assert_eq!(order(&with("win = 2, loss = 1, tie_breaks = ['head_to_head', 'wins']"), RING), level);
    let chess = order(&with("win = 1, draw = 0.5"), "home,away,result\nT1,T2,½-½\nT3,T4,0-1");
    assert_eq!(chess, lines(&[(1, "T4", 1.0), (2, "T1", 0.5), (2, "T2", 0.5), (4, "T3", 0.0)]));
    let docked: League = text(4, 0, DATES).replace("'T1'", "'T1'\ndeducted = 7").parse().unwrap();
    assert_eq!(order(&docked, RING)[3], (4, "T1".to_owned(), 2.0));
}

#[test]
fn void_and_abandoned_games_and_cup_ties_do_not_count() {
    let games =
        "round,home,away,score,status\n1,T1,T2,1-0,void\n1,T3,T4,1-0,abandoned\nCup,T1,T4,9-0,\n2,T2,T3,2-0,postponed";
    assert_eq!(
        order(&league(4, 0, DATES), games),
        lines(&[(1, "T2", 3.0), (2, "T1", 0.0), (2, "T4", 0.0), (4, "T3", 0.0)])
    );
}

#[test]
fn placeholders_fill_in_only_when_they_are_certain() {
    let events = "event = [{ name = 'Semi', date = 2027-09-25, home = '2nd', away = '3rd' }, \
                  { name = 'Final', date = 2027-10-02, home = '1st', away = 'Winner Semi' }]";
    let sides = |points: &str, games: &str| -> Vec<String> {
        let league = league(4, 0, &format!("{DATES}\n{events}\npoints = {{ {points} }}"));
        let events = Listing::from_csv(games).unwrap().schedule(&league).unwrap().events();
        events.into_iter().map(|event| format!("{} v {}", event.home, event.away)).collect()
    };
    assert_eq!(sides("", &RING.replace("T4,T2,1-0", "T4,T2,")), ["2nd v 3rd", "1st v Winner Semi"]);
    assert_eq!(sides("tie_breaks = []", RING), ["2nd v 3rd", "T1 v Winner Semi"]);
    assert_eq!(sides("", &format!("{RING}Semi,2nd,3rd,0-2")), ["T3 v T2", "T1 v T2"]);
    assert_eq!(sides("", &format!("{RING}Semi,T3,T2,2-2")), ["T3 v T2", "T1 v Winner Semi"]);
    assert_eq!(sides("", &format!("{RING}Semi,T3,T2,2-2\nFinal,1st,T3,")), ["T3 v T2", "T1 v T3"]);
}

#[test]
fn an_event_holds_its_pitch_and_its_teams() {
    let settings = "format = { legs = 1, rounds = 8 }\ndates = { first_day = 2027-09-04 }\n\
        ground = [{ name = 'G1', pitches = ['Top', 'Low'], kick_offs = ['10:00'] }]\n\
        event = [{ name = 'Cup', date = 2027-09-11, kick_off = '11:00', ground = 'G1', home = 'T5', away = 'T6' }]";
    let at_one_ground = |settings: &str| -> League {
        text(6, 0, settings).replace("[[team]]", "[[team]]\nground = 'G1'").parse().unwrap()
    };
    let league = at_one_ground(settings);
    let season = first_season(&league).schedule;
    let that_day: Vec<_> = season.fixtures().into_iter().filter(|game| game.round == 2).collect();
    assert_eq!((that_day.len(), that_day[0].pitch_name.as_deref()), (1, Some("Low")));
    assert!([&that_day[0].home, &that_day[0].away].iter().all(|team| !["T5", "T6"].contains(&team.as_str())));
    let clash = Listing::from_csv("round,home,away,date,time,pitch\n2,T1,T2,2027-09-11,10:00,Top")
        .unwrap()
        .schedule(&league)
        .unwrap();
    assert!(check(&clash).violations.iter().any(|violation| violation.rule.contains("is booked for Cup, T5 v T6")));
}

#[test]
fn a_cup_tie_in_the_schedule_moves_the_game_in_its_way() {
    let league = league(4, 0, &DATES.replace("kick_off", "spare = [2027-09-22], kick_off"));
    let games = "round,home,away,date\n1,T1,T2,\n1,T3,T4,\n2,T4,T1,\n2,T2,T3,\n3,T1,T3,\n3,T2,T4,\nCounty Cup,Visitors,T3,2027-09-18";
    let published = Listing::from_csv(games).unwrap().schedule(&league).unwrap();
    assert_eq!(check(&published).infeasibility, 1);
    let Outcome::Solved(season) = calendar::reschedule(&published, 2, &patient(), |_| ()).unwrap().outcome else {
        panic!()
    };
    let [change] = &season.changes[..] else { panic!("{:?}", season.changes) };
    assert_eq!((change.after.away.as_str(), change.after.date.as_deref()), ("T3", Some("2027-09-22")));
    assert_eq!(season.schedule.events()[0].home, "Visitors");
}

#[test]
fn faults_in_events_and_teams_days_are_named() {
    let event = |keys: &str| text(4, 0, &format!("{DATES}\nevent = [{{ name = 'F', date = 2027-10-02, {keys} }}]"));
    let team = |keys: &str| text(4, 0, DATES).replace("'T1'", &format!("'T1'\n{keys}"));
    for (text, cause) in [
        (event("home = '5th', away = '1st'"), "a place among 4 teams"),
        (event("home = 'T1', away = 'Winner F'"), "an event that is listed before"),
        (event("home = 'T1', away = 'TT2'"), "did you mean `T2`?"),
        (event("home = 'T1'"), "an event needs `away`"),
        (team("replaces = 'T1'"), "replace themselves"),
        (team("from = 2027-10-01\nuntil = 2027-09-20"), "is before `from`"),
        (text(4, 0, "").replace("'T1'", "'T1'\nuntil = 2027-09-20"), "`until` needs `first_day`"),
        (text(4, 0, "points = { tie_breaks = ['diference'] }"), "did you mean `difference`?"),
        (text(4, 0, "dates = { date_style = 'yyyy' }"), "a `date_style`"),
    ] {
        let error = text.parse::<League>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
