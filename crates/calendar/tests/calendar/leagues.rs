//! The leagues that organisers run: divisions, any length, and dates, times and pitches.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use calendar::builder::{Builder, Dates, Division, Format, Ground, Order, PastGame, Rounds, Rule, RuleKind, Team};
use calendar::civil::{Date, Time, Weekday, date, time};
use calendar::{Fixture, League, Limits, Listing, Options, Season, check, render};

use crate::support::{first_season, solve};

const SATURDAY: Date = date(2027, 9, 4);

fn hours<const N: usize>(hours: [i8; N]) -> [Time; N] {
    hours.map(|hour| time(hour, 0, 0, 0))
}

fn teams(count: usize) -> impl Iterator<Item = Team> {
    (1..=count).map(|team| Team::new(format!("T{team}")))
}

fn at_one_ground(count: usize, ground: Ground) -> Builder {
    League::builder().teams(teams(count).map(|team| team.ground("Hall"))).ground(ground.name("Hall"))
}

fn from(first_day: Date) -> Dates {
    Dates::default().first_day(first_day)
}

fn legs(legs: usize) -> Format {
    Format::default().legs(legs)
}

/// Divisions of these sizes. The first `shared` pairs of teams, each from two divisions far apart, share a ground.
fn county(sizes: &[usize], shared: usize) -> Builder {
    let all: Vec<_> =
        sizes.iter().enumerate().flat_map(|(division, &size)| (0..size).map(move |team| (team, division))).collect();
    let ground = |at: usize| {
        Some(at * 37 % all.len())
            .filter(|&place| place < 2 * shared)
            .map_or(format!("Own {at}"), |place| format!("G{}", place / 2))
    };
    let team = |(at, &(team, division)): (usize, &(usize, usize))| {
        Team::new(format!("T{division}-{team}")).division(format!("D{division}")).ground(ground(at))
    };
    League::builder().teams(all.iter().enumerate().map(team))
}

fn best(league: &League) -> Season<'_> {
    solve(league).outcome.solved().unwrap()
}

/// The least and the most that any team has of the shares whose names `begin` so.
fn spread(season: &Season<'_>, begin: &str) -> (usize, usize) {
    let counts = || {
        season
            .audit
            .fairness
            .iter()
            .filter(|share| share.name.starts_with(begin))
            .flat_map(|share| share.counts.clone())
    };
    (counts().min().unwrap(), counts().max().unwrap())
}

fn assert_no_clash(fixtures: &[Fixture]) {
    let places: BTreeSet<_> =
        fixtures.iter().map(|game| (game.round, &game.ground, &game.date, &game.kick_off, game.pitch)).collect();
    assert_eq!(places.len(), fixtures.len());
}

#[test]
fn equal_divisions_over_shared_grounds_have_the_fewest_breaks() {
    for (divisions, size, shared) in [(15, 10, 65), (18, 10, 90), (7, 12, 42)] {
        let league = county(&vec![size; divisions], shared).build().unwrap();
        let season = best(&league);
        assert_eq!((season.audit.breaks, season.is_optimal), (divisions * (2 * size - 4), true));
        assert_no_clash(&season.schedule.fixtures());
    }
}

#[test]
#[cfg(feature = "asp")]
fn small_divisions_are_proved_beyond_the_bound_by_counting() {
    let league = county(&[4; 6], 0).build().unwrap();
    let solution = solve(&league);
    assert_eq!((solution.lower_bound, solution.outcome.solved().unwrap().cost), (48, 48));
}

#[test]
fn unequal_divisions_have_no_clash() {
    let league = county(&[12, 10, 9, 7], 16).build().unwrap();
    let season = first_season(&league);
    assert_eq!((league.rounds(), season.schedule.games().len()), (22, 132 + 90 + 72 + 42));
    assert_no_clash(&season.schedule.fixtures());
}

#[test]
fn a_division_has_its_own_format_and_days() {
    let juniors = Division::new("D1").format(legs(3)).dates(from(date(2027, 9, 12)).kick_off(time(10, 0, 0, 0)));
    let league = county(&[6, 4], 4).dates(from(SATURDAY)).division(juniors).build().unwrap();
    let fixtures = first_season(&league).schedule.fixtures();
    let days = |name: &str| -> BTreeSet<_> {
        fixtures
            .iter()
            .filter(|game| game.division.as_deref() == Some(name))
            .map(|game| game.date.clone().unwrap())
            .collect()
    };
    assert_eq!((days("D0").len(), days("D1").len()), (10, 9));
    assert_eq!(days("D1").first().unwrap(), "2027-09-12");
}

#[test]
fn any_number_of_legs_shares_out_the_home_games() {
    for (count, times) in [(7, 3), (6, 4), (4, 8), (10, 3)] {
        let league = League::builder().teams(teams(count)).format(legs(times)).build().unwrap();
        let audit = first_season(&league).audit;
        assert_eq!(league.rounds(), times * (count.next_multiple_of(2) - 1));
        assert!(
            audit.phased
                && audit
                    .teams
                    .iter()
                    .all(|team| team.home + team.away == times * (count - 1) && team.home.abs_diff(team.away) <= 1)
        );
    }
}

#[test]
fn a_set_number_of_games_fits_the_slots_with_byes() {
    let dates = from(date(2027, 9, 6)).last_day(date(2027, 11, 8)).minutes(60);
    let hall = Ground::default().pitches(2).kick_offs(hours([18, 19, 20]));
    let league = at_one_ground(14, hall).format(Format::default().games(8)).dates(dates).build().unwrap();
    let season = first_season(&league);
    let pairs: BTreeSet<_> =
        season.schedule.games().iter().map(|game| (game.home.min(game.away), game.home.max(game.away))).collect();
    assert_eq!((league.rounds(), pairs.len(), season.schedule.games().len()), (10, 56, 56));
    assert_eq!([spread(&season, "1"), spread(&season, "20:"), spread(&season, "Byes")], [(2, 3), (2, 3), (2, 2)]);
    assert_no_clash(&season.schedule.fixtures());
}

#[test]
fn one_named_team_plays_the_odd_game() {
    let league = League::builder().teams(teams(5)).format(Format::default().games(3)).build().unwrap();
    assert_eq!(league.notices(), ["5 teams cannot each play 3 games, so T5 plays one more"]);
    let games: Vec<_> = first_season(&league).audit.teams.iter().map(|team| team.home + team.away).collect();
    assert_eq!(games, [3, 3, 3, 3, 4]);
}

#[test]
fn times_pitches_and_overflow_are_shared_evenly() {
    let slots =
        at_one_ground(8, Ground::default().kick_offs(hours([10, 12, 14, 16]))).dates(from(SATURDAY)).build().unwrap();
    assert_eq!(spread(&first_season(&slots), "1"), (3, 4));
    let hall = Ground::default().pitches(2).kick_offs(hours([10, 12, 14]));
    let pitches = at_one_ground(12, hall.clone()).format(legs(1)).dates(from(SATURDAY)).build().unwrap();
    let season = first_season(&pitches);
    assert_eq!([spread(&season, "1"), spread(&season, "Pitch")], [(3, 4), (5, 6)]);
    let crowded = at_one_ground(14, hall.weight(1)).format(legs(1)).dates(from(SATURDAY)).build().unwrap();
    let season = best(&crowded);
    assert_eq!((spread(&season, "No pitch"), season.audit.objective, season.is_optimal), ((1, 2), 13, true));
}

#[test]
fn a_hall_is_shared_by_its_nights_and_never_booked_twice() {
    use Weekday::{Monday, Tuesday, Wednesday};
    let night = |(team, day): (Team, Weekday)| team.ground("Hall").weekday(day);
    let three =
        League::builder().teams(teams(3).zip([Monday, Tuesday, Wednesday]).map(night)).teams([Team::new("Bell")]);
    assert_eq!(first_season(&three.build().unwrap()).schedule.games().len(), 12);
    let four = League::builder().teams(teams(4).zip([Monday, Monday, Tuesday, Tuesday]).map(night));
    let others = ["Elm", "Fir"].map(|name| Team::new(name).ground(name));
    let dates = from(date(2027, 9, 6)).kick_off(time(19, 30, 0, 0));
    let league = four.teams(others).ground(Ground::new("Hall").capacity(2)).dates(dates).build().unwrap();
    assert_no_clash(&first_season(&league).schedule.fixtures());
}

#[test]
fn a_day_off_loses_one_week_and_nothing_precedes_the_first_day() {
    let hosts =
        teams(4).zip([Weekday::Monday, Weekday::Friday].into_iter().cycle()).map(|(team, day)| team.weekday(day));
    let league =
        League::builder().teams(hosts).dates(from(date(2027, 9, 6)).skip([date(2027, 9, 17)])).build().unwrap();
    for game in first_season(&league).schedule.fixtures() {
        let day: Date = game.date.unwrap().parse().unwrap();
        let week = (day - date(2027, 9, 6)).get_days().div_euclid(7) as usize;
        assert_eq!(week, game.round - usize::from(game.round == 1));
    }
}

#[test]
fn the_midweek_kick_off_is_obeyed_or_its_clash_is_named() {
    let dates = from(SATURDAY).midweek([date(2027, 9, 8)]).midweek_kick_off(time(19, 30, 0, 0));
    let league = |pitches| {
        at_one_ground(4, Ground::default().pitches(pitches).kick_offs(hours([9, 11])))
            .dates(dates.clone())
            .build()
            .unwrap()
    };
    let fixtures = first_season(&league(2)).schedule.fixtures();
    assert!(fixtures.iter().all(|game| (game.round == 2) == (game.kick_off.as_deref() == Some("19:30"))));
    assert!(solve(&league(1)).conflict.unwrap().reason.unwrap().contains("`midweek_kick_off`, 19:30"));
}

#[test]
fn one_game_moves_to_a_spare_date() {
    let league = League::builder()
        .teams(teams(4))
        .format(legs(1))
        .dates(from(SATURDAY).spare([date(2027, 9, 15), date(2027, 10, 2)]));
    let published = league.build().unwrap();
    let published = render::csv(&best(&published).schedule).unwrap();
    let league =
        league.rule(Rule::new(RuleKind::Unavailable).teams(["T1"]).dates([date(2027, 9, 11)])).build().unwrap();
    let season = best(&league);
    assert_eq!((season.audit.spare_games, season.audit.breaks, season.is_optimal), (1, 2, true));
    let published = Listing::from_csv(&published).unwrap().schedule(&league).unwrap();
    let briefly = Options::default().limits(Limits::none().timeout(Duration::from_secs(20)));
    let mended = calendar::reschedule(&published, 1, &briefly, |_| ()).unwrap().outcome.solved().unwrap();
    let [change] = &mended.changes[..] else { panic!("{:?}", mended.changes) };
    assert!(change.is_move() && (change.after.round, change.after.revision) == (2, 1));
}

#[test]
fn a_coach_with_two_teams_and_a_late_starter() {
    let sides = ["U9", "U11"]
        .into_iter()
        .flat_map(|age| (1..=6).map(move |club| Team::new(format!("{club} {age}")).division(age).ground("Rec")));
    let league = League::builder().teams(sides).format(legs(1)).dates(from(SATURDAY).minutes(90));
    let league = league.ground(Ground::new("Rec").pitches(2).kick_offs(hours([9, 11, 13])));
    let league = league.rule(Rule::new(RuleKind::NeverTogether).teams(["1 U9", "1 U11"]));
    let league =
        league.rule(Rule::new(RuleKind::KickOffBetween).teams(["6 U9"]).earliest(time(11, 0, 0, 0))).build().unwrap();
    let fixtures = first_season(&league).schedule.fixtures();
    let times = |team: &str| -> BTreeSet<_> {
        fixtures
            .iter()
            .filter(|game| game.home == team || game.away == team)
            .map(|game| (game.round, game.kick_off.clone().unwrap()))
            .collect()
    };
    assert!(times("1 U9").is_disjoint(&times("1 U11")) && times("6 U9").iter().all(|(_, time)| time != "09:00"));
    assert_no_clash(&fixtures);
}

#[test]
fn a_season_by_date_keeps_nights_rests_and_closures() {
    let nights = [Weekday::Monday, Weekday::Tuesday, Weekday::Thursday];
    let hosts = teams(9).enumerate().map(|(at, team)| team.ground(format!("Hall {}", at / 3)).weekday(nights[at % 3]));
    let dates = from(date(2027, 9, 13))
        .last_day(date(2028, 3, 30))
        .weekdays(nights)
        .skip([date(2027, 12, 20)..=date(2028, 1, 2)]);
    let closed = date(2027, 10, 18)..=date(2027, 11, 7);
    let league = League::builder().teams(hosts).dates(dates).rule(Rule::new(RuleKind::RestDays).least(3));
    let league =
        league.rule(Rule::new(RuleKind::Unavailable).ground("Hall 0").dates([closed.clone()])).build().unwrap();
    let mut days: BTreeMap<String, BTreeSet<Date>> = BTreeMap::new();
    for game in first_season(&league).schedule.fixtures() {
        let day: Date = game.date.unwrap().parse().unwrap();
        assert_eq!(day.weekday(), nights[(game.home[1..].parse::<usize>().unwrap() - 1) % 3]);
        assert!(game.ground.unwrap() != "Hall 0" || !closed.contains(&day));
        [game.home, game.away].into_iter().for_each(|team| _ = days.entry(team).or_default().insert(day));
    }
    for days in days.values() {
        let gaps: Vec<i32> =
            days.iter().zip(days.iter().skip(1)).map(|(first, second)| (*second - *first).get_days()).collect();
        assert!(days.len() == 16 && gaps.iter().all(|gap| (4..=45).contains(gap)), "{gaps:?}");
    }
}

#[test]
fn double_headers_fit_a_short_season() {
    let dates = from(date(2028, 5, 7)).last_day(date(2028, 7, 16)).weekdays([Weekday::Sunday]).minutes(90);
    let league = at_one_ground(6, Ground::default().pitches(3).kick_offs(hours([10, 12]))).format(legs(4)).dates(dates);
    let conflict = solve(&league.build().unwrap()).conflict.unwrap();
    assert!(
        conflict.rules[0].contains("once a day")
            && conflict.reason.unwrap().starts_with("T1 must play 20 games, and has room for 11")
    );
    let league = league.rule(Rule::new(RuleKind::GamesADay).most(2)).build().unwrap();
    assert_eq!(first_season(&league).schedule.games().len(), 60);
}

#[test]
fn a_tournament_of_one_day_has_rests_and_even_duties() {
    let rec = Ground::default()
        .pitch_names(["Top", "Bottom"])
        .kick_offs((0..20).map(|half| time(9 + half / 2, 30 * (half % 2), 0, 0)));
    let league = at_one_ground(8, rec).format(legs(1).duty(true)).dates(from(SATURDAY).last_day(SATURDAY).minutes(20));
    let league = league.rule(Rule::new(RuleKind::MinutesBetween).least(30)).build().unwrap();
    let season = first_season(&league);
    assert_eq!(
        (season.schedule.games().len(), spread(&season, "Duties"), spread(&season, "Top")),
        (28, (3, 4), (3, 4))
    );
    let again = Listing::from_xlsx(&render::xlsx(&season.schedule).unwrap()).unwrap().schedule(&league).unwrap();
    assert_eq!((again.fixtures(), check(&again).infeasibility), (season.schedule.fixtures(), 0));
}

#[test]
fn games_between_divisions_fill_the_byes() {
    let league = county(&[5, 5], 0).format(legs(1).cross_games(1)).build().unwrap();
    let season = first_season(&league);
    assert_eq!((league.rounds(), season.schedule.games().len()), (5, 25));
    assert_eq!(season.schedule.games().iter().filter(|game| game.home / 5 != game.away / 5).count(), 5);
}

#[test]
fn berger_tables_are_those_of_fide() {
    let league = League::builder().teams(teams(6)).format(legs(1).order(Order::Berger)).build().unwrap();
    let games: Vec<_> =
        best(&league).schedule.games().iter().map(|game| 10 * (game.home + 1) + game.away + 1).collect();
    assert_eq!(games, [16, 25, 34, 64, 53, 12, 26, 31, 45, 65, 14, 23, 36, 42, 51]);
}

#[test]
fn last_years_hosts_are_reversed() {
    let league = League::builder().teams(teams(9));
    let last_year = first_season(&league.clone().format(legs(1)).build().unwrap()).schedule.fixtures();
    let previous =
        last_year.iter().map(|game| PastGame { round: game.round, home: game.home.clone(), away: game.away.clone() });
    let league = league.format(legs(1).previous(previous)).build().unwrap();
    for game in best(&league).schedule.fixtures() {
        assert!(last_year.iter().any(|old| (&old.home, &old.away) == (&game.away, &game.home)));
    }
}

#[test]
fn every_game_of_a_long_season_has_its_own_event() {
    let league = League::builder().teams(teams(4)).format(legs(5)).dates(from(SATURDAY)).build().unwrap();
    let events = render::icalendar(&first_season(&league).schedule, std::time::UNIX_EPOCH).unwrap();
    assert_eq!(events.lines().filter(|line| line.starts_with("UID:")).collect::<BTreeSet<_>>().len(), 30);
}

#[test]
fn a_schedule_alone_shows_its_divisions_and_format() {
    for builder in [
        county(&[6, 5], 0).format(legs(3)),
        county(&[5, 5], 0).format(legs(1).cross_games(1)),
        county(&[9], 0).format(Format::default().games(4).rounds(7)),
    ] {
        let league = builder.build().unwrap();
        let listing = Listing::from_csv(&render::csv(&first_season(&league).schedule).unwrap()).unwrap();
        assert_eq!(check(&listing.schedule(&listing.league().unwrap()).unwrap()).violations, []);
    }
}

#[test]
#[cfg(feature = "asp")]
fn a_conflict_across_divisions_names_its_three_rules() {
    let at_home = |team| Rule::new(RuleKind::HomeGame).teams([team]).rounds([3]);
    let sharers = [("Ash 1", "D0"), ("Ash 2", "D1")]
        .map(|(name, division)| Team::new(name).division(division).ground("Ash Park"));
    let league =
        county(&[9, 11, 10, 10, 8], 20).teams(sharers).rule(at_home("Ash 1")).rule(at_home("Ash 2")).build().unwrap();
    let conflict = solve(&league).conflict.unwrap();
    assert_eq!((conflict.rules.len(), conflict.minimal), (3, true));
    assert_eq!(conflict.rules[0], "Ash 1 and Ash 2 share Ash Park, which holds 1 game a round.");
}

#[test]
fn contradictions_and_sizes_are_refused_by_their_cause() {
    let six = || League::builder().teams(teams(6));
    let short = from(SATURDAY).last_day(date(2027, 10, 2));
    for (builder, cause) in [
        (six().format(legs(2).games(4)), "either `legs` or `games`"),
        (six().format(legs(9)), "from 1 to 8"),
        (six().format(legs(1).cross_games(1)), "two divisions or more"),
        (six().format(Format::default().games(4).order(Order::Berger)), "`order` needs whole legs"),
        (six().format(legs(1).duty(true)), "has only one kick-off time"),
        (six().dates(short.clone()), "the games need 10 rounds, and there is time for 5"),
        (six().dates(from(SATURDAY).last_day(date(2027, 1, 1))), "is before `first_day`"),
        (six().dates(from(SATURDAY).weekdays([Weekday::Monday])), "needs `last_day`"),
        (
            six().dates(short.weekdays([Weekday::Monday]).every_weeks(2)),
            "`every_weeks` is for a season in weekly rounds",
        ),
        (six().dates(from(SATURDAY).spare([date(2027, 9, 11)])), "a day of one of the rounds"),
        (six().rule(Rule::new(RuleKind::RestDays).least(2).most(3)), "`most` is not a key of a `rest_days` rule"),
        (six().teams([Team::new("Lost").division("A")]), "T1 has no `division`"),
        (
            county(&[6, 8], 0).rule(Rule::new(RuleKind::TotalBreaks).most(9).rounds([Rounds::FirstHalf])),
            "different weeks",
        ),
        (county(&[4, 8], 0).rule(Rule::new(RuleKind::HomeGames).in_any(9).most(5)), "from 1 to 6"),
        (six().dates(from(SATURDAY)).rule(Rule::new(RuleKind::GamesADay).least(2)), "give `weekdays`"),
        (county(&[6, 1], 0), "the division `D1` has only one team"),
        (county(&[6, 6], 0).division(Division::new("D7")), "no team has the `division` `D7`"),
        (county(&[101], 0), "at most 100 teams"),
        (county(&[10; 401], 0), "3 to 4000 teams"),
        (county(&[100; 6], 0), "at most 50000 games"),
    ] {
        let error = builder.build().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

/// The repair of `before`'s first season under the rules of `after`, as the changed games.
fn changes(before: &League, after: &League, played: usize) -> Vec<calendar::Change> {
    let published = Listing::from_csv(&render::csv(&first_season(before).schedule).unwrap()).unwrap();
    let briefly = Options::default().limits(Limits::none().timeout(Duration::from_secs(20)));
    calendar::reschedule(&published.schedule(after).unwrap(), played, &briefly, |_| ())
        .unwrap()
        .outcome
        .solved()
        .unwrap()
        .changes
}

#[test]
fn games_from_an_earlier_schedule_never_land_on_a_day_that_is_not_offered() {
    let mondays = from(date(2027, 9, 6)).last_day(date(2027, 10, 11)).weekdays([Weekday::Monday]);
    let league = League::builder().teams(teams(6)).format(legs(1));
    let before = league.clone().dates(mondays.clone()).build().unwrap();
    let fixtures = first_season(&before).schedule.fixtures();
    let day: Date = fixtures[7].date.as_ref().unwrap().parse().unwrap();
    let after = league.dates(mondays.skip([day])).build().unwrap();
    let moved = changes(&before, &after, 0);
    assert!(
        fixtures
            .iter()
            .filter(|game| game.date == fixtures[7].date)
            .all(|game| moved.iter().any(|change| change.before.as_ref() == Some(game)))
    );
    let start =
        Listing::from_csv(&render::csv(&first_season(&before).schedule).unwrap()).unwrap().schedule(&after).unwrap();
    let season = calendar::solve(&after, &Options::default().first_only().start(&start), |_| ())
        .unwrap()
        .outcome
        .solved()
        .unwrap();
    assert!(season.schedule.fixtures().iter().all(|game| game.date != fixtures[7].date));
}

#[test]
fn a_game_that_waits_for_a_spare_date_can_still_move() {
    let away_on = |day: Date| Rule::new(RuleKind::Unavailable).teams(["T1"]).dates([day]);
    let league = |spare: &[Date]| {
        League::builder().teams(teams(4)).dates(from(SATURDAY).spare(spare.to_vec())).rule(away_on(date(2027, 9, 11)))
    };
    let spare = [date(2027, 10, 27), date(2027, 10, 20)];
    let moved =
        changes(&league(&spare[..1]).build().unwrap(), &league(&spare).rule(away_on(spare[0])).build().unwrap(), 4);
    assert_eq!(moved.iter().map(|change| change.after.date.as_deref()).collect::<Vec<_>>(), [Some("2027-10-20")]);
}

#[test]
fn a_rule_about_times_changes_only_times_and_a_wish_changes_nothing() {
    let league = at_one_ground(6, Ground::default().kick_offs(hours([9, 11, 13]))).dates(from(SATURDAY));
    let before = league.build().unwrap();
    let late = Rule::new(RuleKind::KickOffBetween).teams(["T1"]).rounds([4..=10]).earliest(time(12, 0, 0, 0));
    assert_eq!(changes(&before, &league.clone().rule(late.clone().weight(5)).build().unwrap(), 3), []);
    let retimed = changes(&before, &league.rule(late).build().unwrap(), 3);
    assert!(!retimed.is_empty() && retimed.iter().all(|change| !change.is_move() && change.after.round > 3));
}

#[test]
fn three_legs_of_five_teams_need_no_break() {
    let league = League::builder().teams(teams(5)).format(legs(3)).build().unwrap();
    assert_eq!(calendar::solve(&league, &Options::default().first_only(), |_| ()).unwrap().lower_bound, 0);
}

#[test]
fn a_construction_keeps_off_the_weeks_that_are_skipped() {
    let dates = from(date(2027, 11, 2)).last_day(date(2028, 1, 25)).weekdays([Weekday::Tuesday]);
    let league =
        League::builder().teams(teams(5)).dates(dates.skip([date(2027, 12, 20)..=date(2028, 1, 2)])).build().unwrap();
    for game in first_season(&league).schedule.fixtures() {
        assert_eq!(game.date.unwrap().parse::<Date>().unwrap().weekday(), Weekday::Tuesday);
    }
}

#[test]
fn a_game_without_a_pitch_is_charged_whatever_the_capacity() {
    let hall = Ground::default().pitches(1).capacity(3).weight(7);
    let league = at_one_ground(6, hall).format(legs(1)).dates(from(SATURDAY)).build().unwrap();
    assert_eq!(first_season(&league).audit.objective, 10 * 7);
}
