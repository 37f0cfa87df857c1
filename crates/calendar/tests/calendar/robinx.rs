//! RobinX instances and solutions.

use std::time::Duration;

use calendar::{League, Limits, Listing, Options, check, render};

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
        let group = |id| match (name, id) {
            ("team", 0 | 1) => " teamGroups='7'",
            ("slot", 0 | 1) => " slotGroup='0'",
            _ => "",
        };
        (0..count).rev().map(|id| format!("<{name} id='{id}' name='{name} {id}'{}/>", group(id))).collect::<String>()
    };
    let distance =
        |at: usize| format!("<distance team1='{}' team2='{}' dist='{}'/>", at / 4, at % 4, (at / 4).abs_diff(at % 4));
    let distances: String = (0..16).map(distance).collect();
    format!(
        "<Instance><Structure><Format><numberRoundRobin>2</numberRoundRobin><compactness>C</compactness><gameMode>P</gameMode>\
         </Format><AdditionalGames/></Structure><ObjectiveFunction><Objective>SC</Objective></ObjectiveFunction>\
         <Data><Distances>{distances}</Distances><COEWeights><COEWeight team1='1' team2='2' weight='3'/></COEWeights>\
         <Costs><cost team1='0' team2='1' slot='0' cost='6'/><cost team1='1' team2='3' slot='1' cost='-2'/>\
         <cost team1='1' team2='0' slot='3' cost='-9'/><cost team1='1' team2='0' slot='0' cost='50'/></Costs></Data>\
         <Resources><TeamGroups><teamGroup id='7'/></TeamGroups><SlotGroups><slotGroup id='0'/></SlotGroups><Teams>{}</Teams><Slots>{}</Slots></Resources>\n\
         <Constraints><CapacityConstraints>{constraints}</CapacityConstraints></Constraints></Instance>",
        each("team", 4),
        each("slot", 6)
    )
}

/// Each with its deviation for `GAMES`, as worked out from those patterns.
const CASES: [(&str, u64); 27] = [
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
    ("CA1 teamGroups='7' slotGroups='0' slots='2' mode='H' min='0' max='1'", 2),
    ("CA2 teams1='0;1' teams2='0;1;2' slots='0;1' mode1='HA' mode2='EVERY' min='1' max='1'", 1),
    ("CA2 teams1='0;1' teams2='0;1' slots='0' mode1='HA' mode2='EVERY' min='0' max='0'", 2),
    ("CA3 teams1='0' teams2='1;2' intp='2' mode1='HA' mode2='GAMES' min='0' max='1'", 2),
    ("GA2 teams1='0' teams2='1' mode1='H' slots1='0' teams3='2' teams4='0' mode3='A' slots2='1' mode2='NEQ'", 1),
    ("GA2 teams1='0' teams2='1' mode1='H' slots1='0' teams3='2' teams4='0' mode3='H' slots2='1' mode2='EQ'", 1),
    ("GA2 teams1='0' teams2='1' mode1='A' slots1='0' teams3='2' teams4='0' mode3='H' slots2='1' mode2='EQ'", 0),
    ("BR1 teams='0' slots='1;2' intp='3' mode1='EQ' mode2='HA'", 2),
    ("BR2 teams='0;1' slots='1;2' intp='5' mode1='REGULAR' mode2='EQ'", 3),
    ("FA1 teams='0;2' slots='1;3' intp='1'", 4),
    ("FA2 teams='0;1;2;3' slots='1' intp='1' mode='A'", 1),
    ("FA6 slots='0;1' intp='1'", 3),
    ("SE2 teams='0;1;2' slotPairs='0,3;0,1;0,1'", 4),
];

fn score(league: &League, solution: &str) -> (u64, i64) {
    let audit = check(&Listing::from_robinx(solution).unwrap().schedule(league).unwrap());
    (audit.infeasibility, audit.signed_objective)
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
            assert_eq!(score(&league, &solution(&GAMES)), (2 * deviation, 5 * deviation as i64), "{constraint}");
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
        ("A & <B>", (0, season.cost as i64))
    );
    assert!(render::robinx_instance(&league(6, 0, "")).unwrap_err().to_string().contains("mirroring"));
}

#[test]
fn each_objective_and_mode_scores_as_worked_out_by_hand() {
    let reward = "<CA1 teams='0' slots='0;1' mode='H' min='0' max='0' type='SOFT' penalty='-4'/>";
    let cases = [
        (">SC<", ">BM<", (0, 12)),
        (">SC<", ">TR<", (0, 30)),
        (">SC<", ">CO<", (0, 56)),
        (">SC<", ">CR<", (0, -5)),
        (">SC<", ">NONE<", (0, 0)),
        (">P<", ">M<", (0, 0)),
        (">P<", ">I<", (8, 0)),
        (">P<", ">E<", (12, 0)),
        (">P<", ">F<", (12, 0)),
        ("<CapacityConstraints>", &format!("<CapacityConstraints>{reward}"), (0, -8)),
        ("<AdditionalGames/>", "<AdditionalGames><game team1='0' team2='1' noHome='true'/></AdditionalGames>", (1, 0)),
    ];
    for (old, new, expected) in cases {
        let league = League::from_robinx(&instance("").replace(old, new)).unwrap();
        let again = League::from_robinx(&render::robinx_instance(&league).unwrap()).unwrap();
        assert_eq!([&league, &again].map(|league| score(league, &solution(&GAMES))), [expected; 2], "{new}");
    }
}

#[test]
fn games_are_optional_under_a_soft_ba1_and_nothing_is_proved_of_open_totals() {
    let optional = |more: &str| {
        let xml = instance(&format!("<BA1 type='SOFT' penalty='3'/>{more}")).replace(">P<", "><");
        League::from_robinx(&xml).unwrap()
    };
    assert_eq!(score(&optional(""), &solution(&GAMES[..10])), (0, 6));
    let options = Options::default().budget(Duration::from_millis(300));
    let five = optional("<CA1 teams='0;1;2;3' slots='0;1;2;3;4;5' mode='HA' min='5' max='5' type='HARD' penalty='1'/>");
    let season = calendar::solve(&five, &options, |_| ()).unwrap().outcome.solved().unwrap();
    assert_eq!((season.schedule.games().len(), season.cost), (10, 6));
    // Only leaving games out meets this.
    let open = optional("<CA1 teams='0' slots='0' mode='HA' min='0' max='0' type='HARD' penalty='1'/>");
    let season = calendar::solve(&open, &options, |_| ()).unwrap().outcome.solved().unwrap();
    assert_eq!((season.schedule.games().len(), season.cost, season.is_optimal), (11, 3, false));
}

#[test]
fn what_the_validator_does_not_score_is_named() {
    let constraints = "<BR3 teams='0' intp='0' type='HARD' penalty='1'/><SE1 teams='0;1' min='0' max='1' type='SOFT' penalty='1'/>\
                       <BR2 teams='0' intp='0' mode2='LEQ' type='HARD' penalty='1'/>";
    let xml = instance(constraints).replace("</Instance>", "<FA1 teams='0' slots='1' intp='0'/></Instance>");
    let league = League::from_robinx(&xml).unwrap();
    let audit = check(&Listing::from_robinx(&solution(&GAMES)).unwrap().schedule(&league).unwrap());
    let names = [
        "BR3 on line 2",
        "the `max` of SE1 on line 2",
        "BR2 on line 2, which names no slots",
        "FA1 on line 2, which is outside `Constraints`",
    ];
    assert_eq!((audit.infeasibility, audit.unscored), (0, names.map(str::to_owned).to_vec()));
}

#[test]
fn leagues_of_every_shape_cost_the_same_as_their_instances() {
    let plain = "mirrored = 'either', phased = false, least_gap = 0";
    let dated = "first_day = 2027-09-04, kick_off = '10:00'";
    let wishes = "rule = [{ kind = 'no_home_game', team = 'T1', dates = ['2027-09-04 to 2027-09-30'], weight = 7 }, \
                  { kind = 'longest_run', most = 1, weight = 2 }]";
    let cases = [
        (5, "legs = 3, mirrored = true, longest_run = 3".to_owned(), ""),
        (6, format!("{plain}, games = 7"), ""),
        (6, format!("{plain}, rounds = 13"), ""),
        (6, format!("{plain}, legs = 1, travel_weight = 0.1"), ""),
        (6, format!("{plain}, touring = true, travel_weight = 0.1"), ""),
        (4, plain.to_owned(), ", last_day = 2027-10-30, weekdays = ['Sat', 'Tue']"),
        (8, format!("{plain}, cross_games = 2"), ""),
        (9, "mirrored = 'either'".to_owned(), ""),
    ];
    for (teams, format, days) in cases {
        let mut text = format!("format = {{ {format} }}\ndates = {{ {dated}{days} }}\n{wishes}\n");
        for team in 1..=teams {
            let division = if teams > 6 { team % 2 } else { 0 };
            let ground = if format.contains("travel") { team } else { team.max(2) };
            text += &format!("[[team]]\nname = 'T{team}'\ndivision = 'D{division}'\nground = 'G{ground}'\n");
            text += &if format.contains("travel") {
                format!("latitude = 5{}\nlongitude = {team}\n", team % 3)
            } else {
                String::new()
            };
        }
        let ours: League = text.parse().unwrap();
        let theirs = League::from_robinx(&render::robinx_instance(&ours).unwrap()).unwrap();
        let [own, other] = [&ours, &theirs].map(first_season);
        assert_eq!(score(&theirs, &render::robinx_solution(&own.schedule)), (0, own.cost as i64), "{format}");
        let back = Listing::from_robinx(&render::robinx_solution(&other.schedule)).unwrap();
        let audit = check(&back.schedule(&ours).unwrap());
        assert_eq!((audit.violations.iter().find(|it| it.hard), audit.cost), (None, other.cost), "{format}");
    }
}

#[test]
fn what_robinx_has_not_is_refused_by_name() {
    let good = instance(&format!("<{} type='HARD' penalty='1'/>", CASES[2].0));
    let laughs = "<!DOCTYPE Instance [<!ENTITY a 'aa'><!ENTITY b '&a;&a;'>]><Instance>";
    let cases = [
        ("<CA2", "<CA6", "line 2: `CA6` is not supported"),
        ("<CA2", "\n\n<CA6", "line 4:"),
        ("GLOBAL", "SOME", "`SOME` is not supported for `mode2` of `CA2`"),
        ("teams1='0'", "teams1='0' teamGroups3='1'", "`teamGroups3`, which is not supported"),
        ("teams1='0'", "teamGroups1='1'", "`1` is not a team group"),
        ("teams1='0'", "", "needs the attribute `teams1` or `teamGroups1`"),
        ("penalty='1'", "penalty='-1'", "a negative `penalty`"),
        ("name='team 3'", "colour='red'", "`colour`, which is not supported"),
        ("name='team 3'", "league='1'", "`1` is not a league"),
        ("cost='6'", "cost='6.5'", "as `cost` must be"),
        ("slot='3' cost", "slot='0' cost", "is given twice"),
        ("teams1='0'", "teams1='4'", "`4` is not a team of this instance, which has 0 to 3"),
        ("slots='0;1;3'", "slots='0;-1'", "`-1` is not a slot"),
        ("slots='0;1;3'", "slots='0,1'", "`0,1` is not a slot"),
        (" max='1'", "", "needs the attribute `max`"),
        ("min='0'", "min='2'", "a `min` above its `max`"),
        ("min='0'", "min='0' min='1'", "not well-formed"),
        ("penalty='1'", "penalty='99999999999999999999'", "as `penalty` must be"),
        (">P<", ">X<", "`X` is not supported for `gameMode`"),
        (">2<", ">1<", "needs two round robins"),
        (">2<", ">33<", "`numberRoundRobin`"),
        (">C<", ">Q<", "`compactness`"),
        (">SC<", ">XY<", "`Objective`"),
        (
            "<AdditionalGames/>",
            "<AdditionalGames><game team1='0' team2='1' noHome='false'/></AdditionalGames>",
            "`false` is not supported for `noHome`",
        ),
        ("<team id='3'", "<team id='2'", "the id 2, which is taken"),
        ("<slot id='5' name='slot 5'/>", "", "needs 6 slots for its `gameMode`, and has 5"),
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
    let options = Options::default().limits(Limits::none().timeout(Duration::from_secs(3)));
    assert!(calendar::solve(&league, &options, |_| ()).unwrap().outcome.solved().is_none());
}

fn reference(name: &str) -> String {
    let data = std::env::var_os("REFERENCE_DATA").expect("REFERENCE_DATA names the reference folder");
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(data).join("calendar");
    std::fs::read_to_string(folder.join(name)).unwrap()
}

#[test]
#[ignore = "needs the folder named by REFERENCE_DATA"]
fn the_competition_s_solutions_get_the_official_scores() {
    for (table, first_figure, rows) in [("best_known.csv", 4, 39), ("cross_checks.csv", 2, 30)] {
        let table = reference(&format!("itc2021/{table}"));
        assert_eq!(table.lines().skip(1).count(), rows);
        for row in table.lines().skip(1).map(|line| line.split(',').collect::<Vec<_>>()) {
            let league = League::from_robinx(&reference(&format!("itc2021/instances/{}", row[0]))).unwrap();
            let official = (row[first_figure].parse().unwrap(), row[first_figure + 1].parse().unwrap());
            assert_eq!(score(&league, &reference(&format!("itc2021/solutions/{}", row[1]))), official, "{row:?}");
        }
    }
}

#[test]
#[ignore = "needs the folder named by REFERENCE_DATA"]
fn a_large_instance_gets_a_valid_season() {
    let league = League::from_robinx(&reference("itc2021/instances/ITC2021_Late_14.xml")).unwrap();
    let season = first_season(&league);
    assert_eq!(
        (season.method, score(&league, &render::robinx_solution(&season.schedule))),
        ("annealing", (0, season.cost as i64))
    );
}

#[test]
#[ignore = "needs the folder named by REFERENCE_DATA"]
fn every_listed_solution_of_robinx_scores_as_listed_before_and_after_an_export() {
    let table = reference("robinx/best_known.csv");
    assert_eq!(table.lines().skip(1).count(), 135);
    for row in table.lines().skip(1).map(|line| line.split(',').collect::<Vec<_>>()) {
        let [xml, solution] =
            ["xml", "solution.xml"].map(|ending| reference(&format!("robinx/{}/{}.{ending}", row[0], row[1])));
        let league = League::from_robinx(&xml).unwrap();
        let again = League::from_robinx(&render::robinx_instance(&league).unwrap()).unwrap();
        let official = (row[5].parse().unwrap(), row[6].parse().unwrap());
        assert_eq!([&league, &again].map(|league| score(league, &solution)), [official; 2], "{row:?}");
    }
}
