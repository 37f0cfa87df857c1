//! RobinX instances and solutions.

use calendar::{League, Limits, Listing, check, render};

use crate::support::{first_season, league};

/// Team 0 plays HHA AAH, team 1 AHH HAA, team 2 HAA AHH and team 3 AAH HHA.
const GAMES: [(u8, u8); 12] =
    [(0, 1), (2, 3), (0, 2), (1, 3), (3, 0), (1, 2), (1, 0), (3, 2), (2, 0), (3, 1), (0, 3), (2, 1)];

fn solution(games: &[(u8, u8)]) -> String {
    let game = |(at, (home, away)): (usize, &(u8, u8))| {
        format!("<ScheduledMatch home='{home}' away='{away}' slot='{}'/>\n", at / 2)
    };
    format!("<Solution><Games>\n{}</Games></Solution>", games.iter().enumerate().map(game).collect::<String>())
}

fn instance(constraints: &str) -> String {
    let each = |name: &str, count: usize| {
        (0..count).rev().map(|id| format!("<{name} id='{id}' name='{name} {id}'/>")).collect::<String>()
    };
    format!(
        "<Instance><Structure><Format><numberRoundRobin>2</numberRoundRobin><compactness>C</compactness><gameMode>P</gameMode>\
         </Format><AdditionalGames/></Structure><ObjectiveFunction><Objective>SC</Objective></ObjectiveFunction>\
         <Resources><Teams>{}</Teams><Slots>{}</Slots></Resources>\n\
         <Constraints><CapacityConstraints>{constraints}</CapacityConstraints></Constraints></Instance>",
        each("team", 4),
        each("slot", 6)
    )
}

/// Each with its deviation for `GAMES`, as worked out from those patterns.
const CASES: [(&str, u64); 14] = [
    ("CA1 teams='0;1;' slots='1;0;1' mode='H' min='0' max='0'", 3),
    ("CA1 teams='3' slots='0;1' mode='H' min='2' max='2' teamGroups=''", 2),
    ("CA2 teams1='0' teams2='1;2' slots='0;1;3' mode1='HA' mode2='GLOBAL' min='0' max='1'", 2),
    ("CA3 teams1='0;1' teams2='0;1;2;3' intp='3' mode1='A' mode2='SLOTS' min='0' max='1'", 5),
    ("CA4 teams1='0;1' teams2='0;1;2' slots='0;1;2' mode1='HA' mode2='GLOBAL' min='0' max='1'", 2),
    ("CA4 teams1='0;1' teams2='0;1;2;3' slots='0;1;2' mode1='H' mode2='EVERY' min='0' max='1'", 1),
    ("CA4 teams1='0' teams2='1' slots='0;3' mode1='A' mode2='EVERY' min='1' max='1'", 1),
    ("GA1 meetings='0,1;1,0;3,2;' slots='0' min='3' max='3'", 2),
    ("BR1 teams='0' slots='1;3;4' intp='0' mode1='LEQ' mode2='A'", 2),
    ("BR1 teams='0' slots='0;2' intp='0' mode1='LEQ' mode2='HA'", 0),
    ("BR2 teams='0;1;2;3' slots='0;1;2;3;4;5' intp='2' homeMode='HA' mode2='LEQ'", 10),
    ("FA2 teams='0;1;3' slots='0;1;2;3;4;5' intp='1' mode='H'", 1),
    ("FA2 teams='0;1;2;3' slots='0;1;2;3;4;5' intp='6' mode='H'", 0),
    ("SE1 teams='0;1;2' min='4' mode1='SLOTS'", 6),
];

fn score(league: &League, solution: &str) -> (u64, u64) {
    let audit = check(&Listing::from_robinx(solution).unwrap().schedule(league).unwrap());
    (audit.infeasibility, audit.objective)
}

#[test]
fn each_type_costs_its_penalty_times_its_deviation_and_is_written_back() {
    for (constraint, deviation) in CASES {
        let xml = instance(&format!("<{constraint} type='HARD' penalty='2'/><{constraint} type='SOFT' penalty='5'/>"));
        let league = League::from_robinx(&xml).unwrap();
        let again = render::robinx_instance(&league).ok().map(|written| League::from_robinx(&written).unwrap());
        // The official validator aborts on an FA2 among only some of the teams.
        assert_eq!(again.is_none(), constraint.starts_with("FA2 teams='0;1;3'"));
        for league in again.into_iter().chain([league]) {
            assert_eq!(score(&league, &solution(&GAMES)), (2 * deviation, 5 * deviation), "{constraint}");
        }
    }
}

#[test]
fn a_league_of_ours_costs_the_same_as_an_instance() {
    let rules = "name = 'A & <B>'\nformat = { mirrored = 'either', break_weight = 3 }\n\
                 rule = [{ kind = 'no_home_game', team = 'T1', rounds = '1-4', weight = 7 }]";
    let ours = league(6, 2, rules);
    let (season, theirs) =
        (first_season(&ours), League::from_robinx(&render::robinx_instance(&ours).unwrap()).unwrap());
    assert_eq!(
        (theirs.name(), score(&theirs, &render::robinx_solution(&season.schedule))),
        ("A & <B>", (0, season.cost))
    );
    for (teams, settings, cause) in [(6, "", "mirroring"), (5, "", "odd"), (6, "format.legs = 1", "one leg")] {
        assert!(render::robinx_instance(&league(teams, 0, settings)).unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn what_is_outside_the_subset_is_refused_by_name() {
    let good = instance(&format!("<{} type='HARD' penalty='1'/>", CASES[2].0));
    let laughs = "<!DOCTYPE Instance [<!ENTITY a 'aa'><!ENTITY b '&a;&a;'>]><Instance>";
    let cases = [
        ("<CA2", "<CA5", "line 2: `CA5` is not supported"),
        ("<CA2", "\n\n<CA5", "line 4:"),
        ("GLOBAL", "EVERY", "`EVERY` is not supported for `mode2` of `CA2`"),
        ("teams1='0'", "teams1='0' teamGroups1='1'", "`teamGroups1`, which is not supported"),
        ("teams1='0'", "teams1='4'", "`4` is not a team of this instance, which has 0 to 3"),
        ("slots='0;1;3'", "slots='0;-1'", "`-1` is not a slot"),
        ("slots='0;1;3'", "slots='0,1'", "`0,1` is not a slot"),
        (" max='1'", "", "needs the attribute `max`"),
        ("min='0'", "min='2'", "a `min` above its `max`"),
        ("min='0'", "min='0' min='1'", "not well-formed"),
        ("penalty='1'", "penalty='99999999999999999999'", "as `penalty` must be"),
        (">P<", ">M<", "`M` is not supported for `gameMode`"),
        (">2<", ">1<", "`numberRoundRobin`"),
        (">C<", ">R<", "`compactness`"),
        (">SC<", ">TR<", "`Objective`"),
        (
            "<AdditionalGames/>",
            "<AdditionalGames><game team1='0'/></AdditionalGames>",
            "`game` in `AdditionalGames` is not",
        ),
        ("<team id='3' name='team 3'/>", "", "an odd number"),
        ("<team id='3'", "<team id='2'", "the id 2, which is taken"),
        ("<slot id='5' name='slot 5'/>", "", "has 5 slots, and 4 teams play in 6"),
        ("</Instance>", "", "an element is never closed"),
        ("</Instance>", "</Instance><Instance/>", "not well-formed"),
        ("</Teams>", "</Slots>", "not well-formed"),
        ("<Instance>", laughs, "DOCTYPE"),
        (">SC<", ">&b;<", "not well-formed"),
        ("<AdditionalGames/>", &("<a>".repeat(100_000) + &"</a>".repeat(100_000)), "nested more than 16 deep"),
        (&good, &solution(&GAMES), "a RobinX instance has `Instance`"),
        (&good, "", "not well-formed"),
    ];
    for (old, new, message) in cases {
        let error = League::from_robinx(&good.replace(old, new)).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_solution_is_scored_however_poor_but_only_for_its_instance() {
    let (four, six) = (League::from_robinx(&instance("")).unwrap(), league(6, 0, ""));
    assert_eq!(score(&four, &solution(&GAMES[..11])), (1, 0));
    let repeated = Listing::from_robinx(&solution(&[&GAMES[..11], &GAMES[..1]].concat())).unwrap();
    let schedule = repeated.schedule(&four).unwrap();
    assert!(check(&schedule).infeasibility == 1 && repeated.notices(&schedule)[0].contains("1 repeat"));

    let error = |xml: &str, league| {
        Listing::from_robinx(xml).and_then(|listing| listing.schedule(league)).unwrap_err().to_string()
    };
    assert!(error(&solution(&GAMES), &six).contains("for another instance: it has 4 teams, not 6"));
    assert!(error(&render::robinx_solution(&first_season(&six).schedule), &four).contains("for another instance"));
    assert!(error(&solution(&[(0, 1), (2, 7)]), &four).contains("line 3: `7` is not a team"));
    assert!(error(&solution(&GAMES).replace("slot='5'", "slot='6'"), &four).contains("`6` is not a slot"));
    assert!(error(&solution(&[(1, 1)]), &four).contains("play itself"));
    assert!(error(&instance(""), &four).contains("a RobinX solution has `Solution`"));
}

#[test]
fn a_minimum_out_of_reach_is_never_taken_for_met() {
    let ours = league(
        10,
        0,
        "format = { mirrored = 'either', break_weight = 0 }\nrule = [{ kind = 'breaks', most = 0, weight = 1 }]",
    );
    let both = "<GameConstraints><GA1 meetings='0,1;0,2;' slots='0' min='2' max='2' type='HARD' penalty='1'/>";
    let league =
        League::from_robinx(&render::robinx_instance(&ours).unwrap().replace("<GameConstraints>", both)).unwrap();
    let options = calendar::Options::default().limits(Limits::none().timeout(std::time::Duration::from_secs(3)));
    assert!(calendar::solve(&league, &options, |_| ()).unwrap().outcome.solved().is_none());
}

fn reference(name: &str) -> String {
    let data = std::env::var_os("REFERENCE_DATA").expect("REFERENCE_DATA names the reference folder");
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(data).join("calendar/itc2021");
    std::fs::read_to_string(folder.join(name)).unwrap()
}

#[test]
#[ignore = "needs the folder named by REFERENCE_DATA"]
fn the_competition_s_solutions_get_the_official_scores() {
    for (table, first_figure, rows) in [("best_known.csv", 4, 39), ("cross_checks.csv", 2, 30)] {
        let table = reference(table);
        assert_eq!(table.lines().skip(1).count(), rows);
        for row in table.lines().skip(1).map(|line| line.split(',').collect::<Vec<_>>()) {
            let league = League::from_robinx(&reference(&format!("instances/{}", row[0]))).unwrap();
            let official = (row[first_figure].parse().unwrap(), row[first_figure + 1].parse().unwrap());
            assert_eq!(score(&league, &reference(&format!("solutions/{}", row[1]))), official, "{row:?}");
        }
    }
}

#[test]
#[ignore = "needs the folder named by REFERENCE_DATA"]
fn a_large_instance_gets_a_valid_season() {
    let league = League::from_robinx(&reference("instances/ITC2021_Late_14.xml")).unwrap();
    let season = first_season(&league);
    assert_eq!(
        (season.method, score(&league, &render::robinx_solution(&season.schedule))),
        ("annealing", (0, season.cost))
    );
}
