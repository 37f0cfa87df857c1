//! Whole seasons. Each must reach the number of breaks that is known for it.

use calendar::{Draft, League, Options};

fn league(teams: usize) -> League {
    let rows: String = (0..teams).map(|team| format!("T{team},C{}\n", team / 2)).collect();
    Draft::from_csv(&format!("team,city\n{rows}")).and_then(|draft| draft.build()).expect("a valid list")
}

fn main() {
    let parse = |text: &str| text.parse::<League>().expect("a valid league");
    let cases = [
        ("assignment", parse(calendar::EXAMPLE), Options::default(), 28),
        ("20_teams", league(20), Options::default(), 36),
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
    group.finish();
    criterion.final_summary();
}
