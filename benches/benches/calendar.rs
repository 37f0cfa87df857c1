//! Whole seasons. Each must reach the number of breaks that is known for it.

use calendar::builder::{Rule, RuleKind, Team};
use calendar::{Draft, League, Options};
use search_core::local::Random;

fn league(teams: usize) -> League {
    let rows: String = (0..teams).map(|team| format!("T{team},C{}\n", team / 2)).collect();
    Draft::from_csv(&format!("team,city\n{rows}")).and_then(|draft| draft.build()).expect("a valid list")
}

/// Divisions of these sizes, with so many grounds shared by two teams, and so many wishes, all drawn at random.
fn county(sizes: &[usize], shared: usize, wishes: usize) -> League {
    let mut random = Random::new(1);
    let mut teams: Vec<_> =
        (0..sizes.len()).flat_map(|division| (0..sizes[division]).map(move |team| (division, team))).collect();
    random.shuffle(&mut teams);
    let name = |(division, team): (usize, usize)| format!("T{division}-{team}");
    let team = |(at, &team): (usize, &(usize, usize))| {
        Team::new(name(team))
            .division(format!("D{}", team.0))
            .ground(format!("G{}", if at < 2 * shared { at / 2 } else { at }))
    };
    let mut builder = League::builder().teams(teams.iter().enumerate().map(team));
    for _ in 0..wishes {
        let team = teams[random.below(teams.len())];
        let round = 1 + random.below(2 * sizes[team.0] - 2);
        builder = builder
            .rule(Rule::new(RuleKind::NoHomeGame).teams([name(team)]).rounds([round]).weight(1 + random.below(5)));
    }
    builder.build().expect("a valid league")
}

fn main() {
    let parse = |text: &str| text.parse::<League>().expect("a valid league");
    let cases = [
        ("assignment", parse(calendar::EXAMPLE), Options::default(), 28),
        ("20_teams", league(20), Options::default(), 36),
        ("18_divisions", county(&[10; 18], 90, 0), Options::default(), 288),
        ("40_teams", league(40), Options::default(), 80),
        (
            "serie_a_first",
            parse(include_str!("../../fixtures/calendar/serie-a.toml")),
            Options::default().first_only(),
            40,
        ),
    ];
    let mut criterion = search_benches::criterion();
    let mut group = criterion.benchmark_group("calendar");
    for (name, league, options, breaks) in cases {
        group.sample_size(10).bench_function(name, |b| {
            b.iter(|| {
                let season = calendar::solve(&league, &options, |_| ()).expect("clingo works").outcome.solved();
                assert!(season.is_some_and(|season| season.audit.breaks <= breaks));
            });
        });
    }
    let wishes =
        parse(&include_str!("../../fixtures/calendar/wishes.toml").replace("[format]", "[format]\nbreak_weight = 0"));
    group.bench_function("first_by_annealing", |b| {
        b.iter(|| {
            let season =
                calendar::solve(&wishes, &Options::default().first_only(), |_| ()).expect("it works").outcome.solved();
            assert!(season.is_some_and(|season| season.method == "annealing"));
        });
    });
    let unequal = county(&[9, 10, 11, 12, 13, 14, 15, 16].repeat(5), 212, 200);
    let two_threads = Options::default().first_only().threads(2.try_into().expect("not 0"));
    group.bench_function("500_teams_first", |b| {
        b.iter(|| {
            assert!(calendar::solve(&unequal, &two_threads, |_| ()).expect("it works").outcome.solved().is_some())
        });
    });
    group.finish();
    criterion.final_summary();
}
