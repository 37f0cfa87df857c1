//! Random constraints and instances, for the tests that hold an engine against the checker.

use jiff::civil::time;
use search_core::local::Random;

use crate::League;
use crate::model::{Bounds, Constraint, Selection, Set, Side, When};

/// A constraint on rounds and venues; or, if `with_times`, of any kind.
pub fn any_constraint(league: &League, with_times: bool, random: &mut Random) -> Constraint {
    let mut subset = |count: usize| -> Set {
        let in_four = [1, 2, 4][random.below(3)];
        (0..count).filter(|_| random.below(4) < in_four).collect()
    };
    let teams = subset(league.teams.len());
    let others = subset(league.teams.len());
    let periods = subset(league.periods.len());
    let days: Vec<_> = league.calendars[0].rounds.iter().flat_map(|round| round.days.clone()).collect();
    let dates = subset(days.len()).iter().map(|day| days[day]..=days[day]).collect::<Vec<_>>();
    let is_by_date = with_times && random.below(3) == 0;
    let when = if is_by_date { When::dates(dates) } else { When::periods(&periods) };
    let side = [Side::Home, Side::Away, Side::Either][random.below(3)];
    let most = random.below(4);
    let bounds = Bounds { least: random.below(2).min(most), most };
    let opponents = (random.below(2) == 0).then_some(others);
    let breaks = if with_times { bounds } else { Bounds::at_most(most) };
    match random.below(if with_times { 15 } else { 10 }) {
        0 => Constraint::TeamGames { teams, opponents, side, when, bounds },
        1 => Constraint::Window { teams, opponents, side, length: 1 + random.below(3), bounds },
        2 => Constraint::Window { teams, opponents: None, side, length: 3, bounds: Bounds::at_most(2) },
        3 => Constraint::Run { teams, longest: 1 + most },
        4 => Constraint::Total { games: Selection::Between { teams, opponents, side }, when, bounds },
        5 => Constraint::Breaks { teams, periods, side, bounds: breaks },
        6 => Constraint::TotalBreaks { teams, periods, bounds: breaks },
        7 => Constraint::Balance {
            teams,
            periods,
            side: if with_times { side } else { Side::Home },
            most,
            spans_divisions: false,
        },
        8 => Constraint::Separation { teams, least: 2 * most },
        9 => {
            let bounds = if is_by_date { Bounds::at_most(most) } else { bounds };
            Constraint::EachRound { games: Selection::Between { teams, opponents, side }, when, bounds }
        }
        10 => Constraint::NeverTogether { teams },
        11 => Constraint::KickOff { teams, times: time(9 + most as i8, 0, 0, 0)..=time(13, 0, 0, 0), when },
        12 => Constraint::RestDays { teams, least: 1 + 3 * most },
        13 => Constraint::GamesADay { teams, bounds: Bounds { least: 1 + bounds.least, most: 1 + most } },
        _ => Constraint::MinutesBetween { teams, bounds: Bounds { least: 30 * bounds.least, most: 40 * most } },
    }
}

/// A RobinX instance of so many teams with any format, objective and constraints. It has few slots, if `is_tiny`.
pub fn any_instance(teams: usize, is_tiny: bool, random: &mut Random) -> String {
    let mut any = |choices: &[&'static str]| choices[random.below(choices.len())];
    let objective = any(&["SC", "BM", "TR", "CO", "CR", "NONE"]);
    let legs: usize = any(if is_tiny && teams > 3 {
        &["1"]
    } else if is_tiny {
        &["1", "2"]
    } else {
        &["1", "2", "2", "3"]
    })
    .parse()
    .unwrap();
    let mode = if legs > 1 { any(&["NULL", "P", "M", "I", "E", "F"]) } else { "NULL" };
    let extra = any(&["", "", "", "<game team1='0' team2='1' noHome='1'/>", "<game team1='2' team2='0' noHome='0'/>"]);
    let extra = if mode == "NULL" { extra } else { "" };
    let slots = legs * (teams.next_multiple_of(2) - 1) + if extra.is_empty() { random.below(2) } else { 1 };
    let pairs = || (0..teams).flat_map(|a| (0..teams).map(move |b| (a, b))).filter(|(a, b)| a != b);
    let mut data = [const { String::new() }; 3];
    for (a, b) in pairs() {
        data[0] += &format!("<distance team1='{a}' team2='{b}' dist='{}'/>", random.below(30));
        data[1] += &format!("<COEWeight team1='{a}' team2='{b}' weight='{}'/>", random.below(3));
        for slot in 0..slots {
            data[2] += &format!("<cost team1='{a}' team2='{b}' slot='{slot}' cost='{}'/>", random.below(7) as i32 - 3);
        }
    }
    let constraints: String =
        (0..if is_tiny { 3 } else { 30 }).map(|_| any_tag(teams, slots, is_tiny, random)).collect();
    let each = |name: &str, count: usize| (0..count).map(|id| format!("<{name} id='{id}'/>")).collect::<String>();
    format!(
        "<Instance><Structure><Format><numberRoundRobin>{legs}</numberRoundRobin><gameMode>{mode}</gameMode></Format>\
         <AdditionalGames>{extra}</AdditionalGames></Structure><ObjectiveFunction><Objective>{objective}</Objective>\
         </ObjectiveFunction><Data><Distances>{}</Distances><COEWeights>{}</COEWeights><Costs>{}</Costs></Data>\
         <Resources><Teams>{}</Teams><Slots>{}</Slots></Resources>\n<Constraints>{constraints}</Constraints></Instance>",
        data[0],
        data[1],
        data[2],
        each("team", teams),
        each("slot", slots)
    )
}

fn any_tag(teams: usize, slots: usize, may_be_hard: bool, random: &mut Random) -> String {
    const TAGS: [&str; 15] = [
        "CA1 teams=T slots=S mode=V B",
        "CA2 teams1=T teams2=T slots=S mode1=V mode2='GLOBAL' B",
        "CA4 teams1=T teams2=T slots=S mode1=V mode2='GLOBAL' B",
        "CA2 teams1=T teams2=T slots=S mode1=V mode2='EVERY' B",
        "CA3 teams1=T teams2=T intp='2' mode1=V mode2='GAMES' B",
        "CA3 teams1=T teams2=T intp='2' mode1=V mode2='SLOTS' B",
        "GA2 teams1=T teams2=T teams3=T teams4=T slots1=S slots2=S mode1=V mode3=V mode2='EQ'",
        "GA2 teams1=T teams2=T teams3=T teams4=T slots1=S slots2=S mode1=V mode3=V mode2='NEQ'",
        "BR1 teams=T slots=S intp=N mode1='EQ' mode2=V",
        "BR2 teams=T slots=S intp=N mode2='EQ'",
        "FA1 teams=T slots=S intp=N",
        "FA2 teams=T slots=S intp=N mode=V",
        "FA6 slots=S intp=N",
        "SE1 teams=T min=N",
        "SE2 teams=T slotPairs='0,2;1,2'",
    ];
    /// So many of those may have a negative penalty.
    const COUNTS: usize = 3;
    let at = random.below(TAGS.len());
    let fill = |word: &str| {
        let mut subset =
            |count: usize| (0..count).filter(|_| random.below(3) > 0).map(|id| format!("{id};")).collect::<String>();
        match word.split_once('=') {
            Some((key, "T")) => format!("{key}='{}' ", subset(teams)),
            Some((key, "S")) => format!("{key}='{}' ", subset(slots)),
            Some((key, "V")) => format!("{key}='{}' ", ["H", "A", "HA"][random.below(3)]),
            Some((key, "N")) => format!("{key}='{}' ", random.below(3)),
            None if word == "B" => {
                ["min='0' max='0' ", "min='0' max='1' ", "min='1' max='1' "][random.below(3)].to_owned()
            }
            _ => format!("{word} "),
        }
    };
    let tag: String = TAGS[at].split(' ').map(fill).collect();
    match random.below(4) {
        0 if may_be_hard => format!("<{tag} type='HARD' penalty='1'/>\n"),
        1 if at < COUNTS => format!("<{tag} type='SOFT' penalty='-2'/>\n"),
        _ => format!("<{tag} type='SOFT' penalty='{}'/>\n", 1 + random.below(5)),
    }
}
