//! Time limits and Ctrl-C.

use harness::Desk;

use crate::PROGRAM;

#[test]
fn every_command_keeps_its_time_limit() {
    let desk = Desk::with_cases(PROGRAM);
    let teams: String = (1..=40).map(|team| format!("{{ name = 'T{team}' }}, ")).collect();
    desk.write("large.toml", format!("team = [{teams}]\n"));
    desk.expect("solve large.toml --first -o large.csv", 0, "wrote");
    let bans: String = (1..=40)
        .map(|team| {
            format!("{{ kind = 'no_home_game', team = 'T{team}', rounds = [{}, {}] }}, ", 3 + team % 9, 30 + team)
        })
        .collect();
    desk.write("changed.toml", format!("team = [{teams}]\nrule = [{bans}]"));
    let mut jobs = vec!["solve forty-teams.toml -o out.xlsx", "solve changed.toml"];
    if cfg!(feature = "asp") {
        jobs.extend(["solve four.csv --asp big.lp", "solve large.toml --encoding textbook"]);
    }
    jobs.push("reschedule changed.toml large.csv --played 0");
    harness::limits::walk(&desk, &jobs);
}
