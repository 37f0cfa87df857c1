//! Whole seasons of random edits, results and repairs, in which nothing of the organiser's is ever lost.

use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, SystemTime};

use calendar::civil::{Date, date};
use calendar::{League, Limits, Listing, Options, Schedule, render};
use jiff::ToSpan;
use proptest::prelude::*;
use search_core::local::Random;

use crate::support::{first_season, seeded};

type Row = BTreeMap<String, String>;

const FORMATS: [&str; 4] = [
    "dates = { first_day = 2027-12-04, kick_off = '15:00', time_zone = 'UTC', spare = [2028-01-12] }",
    "format = { legs = 3 }\ndates = { first_day = 2027-12-04, time_zone = 'UTC' }\n\
     ground = [{ name = 'G0', pitches = ['Top', 'Low'], kick_offs = ['10:00', '12:00'] }]",
    "format = { games = 5 }\ndates = { first_day = 2027-12-04, kick_off = '15:00', time_zone = 'UTC' }",
    "dates = { first_day = 2027-12-04, last_day = 2028-05-28, weekdays = ['Sat', 'Sun'], kick_off = '11:00', time_zone = 'UTC' }",
];

fn rows_of(csv: &str) -> Vec<Row> {
    csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect()
}

fn csv_of(rows: &[Row]) -> String {
    let titles: std::collections::BTreeSet<&String> = rows.iter().flat_map(Row::keys).collect();
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(&titles).unwrap();
    rows.iter().for_each(|row| writer.write_record(titles.iter().map(|title| cell(row, title))).unwrap());
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

fn cell<'a>(row: &'a Row, title: &str) -> &'a str {
    row.get(title).map_or("", String::as_str)
}

fn set(row: &mut Row, title: &str, value: impl ToString) {
    row.insert(title.to_owned(), value.to_string());
}

/// By UID, each event's sequence and what it shows, as a parser that is not ours reads them.
fn events(ics: &str) -> HashMap<String, (u32, Vec<String>)> {
    let unfolded = icalendar::parser::unfold(ics);
    let read = icalendar::parser::read_calendar(&unfolded).unwrap();
    let event = |event: &icalendar::parser::Component<'_>| {
        let value = |name: &str| event.find_prop(name).map_or(String::new(), |property| property.val.to_string());
        let shown = ["DTSTART", "DTEND", "SUMMARY", "LOCATION", "STATUS"].map(value).into();
        (value("UID"), (value("SEQUENCE").parse().unwrap(), shown))
    };
    let all: HashMap<_, _> = read.components.iter().map(event).collect();
    assert_eq!(all.len(), read.components.len());
    all
}

struct Organiser {
    random: Random,
    settings: &'static str,
    teams: Vec<String>,
    rules: Vec<String>,
    rows: Vec<Row>,
    /// By the organiser's own number for a game, the cells that must never change.
    promised: HashMap<String, Row>,
    events: HashMap<String, (u32, Vec<String>)>,
}

impl Organiser {
    fn league(&self) -> League {
        format!("{}\nteam = [{{ {} }}]\nrule = [{}]", self.settings, self.teams.join(" }, { "), self.rules.join(", "))
            .parse()
            .unwrap()
    }

    fn promise(&mut self, at: usize, titles: &[&str]) {
        let row = &self.rows[at];
        let cells = titles.iter().map(|&title| (title.to_owned(), cell(row, title).to_owned()));
        self.promised.entry(cell(row, "number").to_owned()).or_default().extend(cells);
    }

    /// Scores the games before `today`, but for those that were rained off.
    fn enter_results(&mut self, today: Date) {
        for at in 0..self.rows.len() {
            let row = &mut self.rows[at];
            if cell(row, "number").is_empty() {
                set(row, "number", format!("{today}/{at}"));
                set(row, "note", ["=1+1", "007", "bring, \"bibs\"", "-5", "two\nlines"][self.random.below(5)]);
                self.promise(at, &["note"]);
            }
            let row = &mut self.rows[at];
            let is_due = cell(row, "date").parse().is_ok_and(|day: Date| day < today);
            if !is_due || !cell(row, "home_score").is_empty() || !cell(row, "status").is_empty() {
                continue;
            }
            if self.random.below(12) == 0 {
                set(row, "status", "postponed");
                self.promised.get_mut(cell(row, "number")).unwrap().retain(|title, _| title == "note");
            } else {
                set(row, "home_score", self.random.below(4));
                set(row, "away_score", self.random.below(4));
                self.promise(
                    at,
                    &["home", "away", "round", "date", "kick_off", "ground", "pitch", "home_score", "away_score"],
                );
            }
        }
    }

    /// Does one thing to the season, and returns the row whose new date was agreed, if that was it.
    fn meddle(&mut self, today: Date) -> Option<usize> {
        let at = self.random.below(self.rows.len());
        let team = self.random.below(self.teams.len());
        let is_plain = self.teams[team].starts_with("name = 'T") && !self.teams[team].contains("until");
        let row = &mut self.rows[at];
        let is_open = cell(row, "home_score").is_empty() && cell(row, "status").is_empty();
        match self.random.below(12) {
            0..=3 if is_open => {
                let day = cell(row, "date").parse::<Date>().unwrap().max(today).saturating_add(3.days());
                set(row, "date", day);
                set(row, "kick_off", "19:15");
                return Some(at);
            }
            4 | 5 => {
                let last = today.saturating_add(15.days());
                self.rules.push(format!("{{ kind = 'unavailable', ground = 'G1', dates = '{today} to {last}' }}"));
            }
            6 if is_plain => self.teams[team] += &format!(", until = {today}"),
            7 if is_plain => {
                let old = self.teams[team].split('\'').nth(1).unwrap();
                self.teams[team] = self.teams[team].replace(old, &format!("New{old}"))
                    + &format!(", replaces = '{old}', from = {today}");
            }
            8 if self.teams.len() == 9 && !self.settings.contains("games") => {
                self.teams.push(format!("name = 'Late', division = 'B', from = {today}"));
            }
            _ => {}
        }
        None
    }

    /// Saves a schedule through CSV or a workbook, and holds it to every promise.
    fn keep(&mut self, schedule: &Schedule<'_>) {
        let listing = match self.random.below(2) {
            0 => Listing::from_csv(&render::csv(schedule).unwrap()),
            _ => Listing::from_xlsx(&render::xlsx(schedule).unwrap()),
        };
        let saved = listing.unwrap().schedule(schedule.league()).unwrap();
        saved.fixtures().iter().zip(schedule.fixtures()).for_each(|(read, written)| assert_eq!(*read, written));
        assert!(schedule.cancelled().iter().all(|game| saved.cancelled().contains(game)));
        assert_eq!(calendar::check(&saved).infeasibility, 0);
        self.rows = rows_of(&render::csv(&saved).unwrap());
        self.rows
            .iter_mut()
            .filter_map(|row| row.get_mut("note"))
            .for_each(|note| *note = note.trim_start_matches('\'').to_owned());
        for (number, cells) in &self.promised {
            let row = self.rows.iter().find(|row| cell(row, "number") == number).expect(number);
            let is_lifted = |title: &str| cell(row, "status") == "cancelled" && title != "note";
            assert!(
                cells.iter().all(|(title, value)| cell(row, title) == value || is_lifted(title)),
                "{cells:?} became {row:?}"
            );
        }
        // With no earlier calendar to go by, the schedule alone must raise the sequences.
        let now = events(&render::icalendar(&saved, SystemTime::UNIX_EPOCH).unwrap());
        for (uid, (sequence, shown)) in &self.events {
            let (new_sequence, new_shown) = &now[uid];
            assert!(
                new_sequence > sequence || (new_sequence == sequence && new_shown == shown),
                "{shown:?} became {new_shown:?}"
            );
        }
        self.events = now;
    }

    /// Whether the season could be mended.
    fn repair(&mut self, today: Date, agreed: Option<usize>) -> bool {
        let league = self.league();
        let published = Listing::from_csv(&csv_of(&self.rows)).unwrap().schedule(&league).unwrap();
        let options = Options::default().today(today).extend().limits(Limits::none().timeout(Duration::from_secs(2)));
        let Some(season) = calendar::reschedule(&published, 0, &options, |_| ()).unwrap().outcome.solved() else {
            return false;
        };
        agreed.into_iter().for_each(|at| self.promise(at, &["date", "kick_off"]));
        self.keep(&season.schedule);
        true
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        max_shrink_iters: 0,
        ..seeded(std::env::var("SEASON_CASES").map_or(12, |cases| cases.parse().unwrap()))
    })]

    #[test]
    fn no_result_agreed_date_own_cell_or_event_is_ever_lost(seed in any::<u64>(), format in 0..FORMATS.len()) {
        let team = |team: usize| format!("name = 'T{team}', division = '{}', ground = 'G{}'", ["A", "B"][team / 5], team % 7);
        let mut organiser = Organiser {
            random: Random::new(seed),
            settings: FORMATS[format],
            teams: (0..9).map(team).collect(),
            rules: Vec::new(),
            rows: Vec::new(),
            promised: HashMap::new(),
            events: HashMap::new(),
        };
        organiser.keep(&first_season(&organiser.league()).schedule);
        let mut mended = 0;
        for today in date(2027, 12, 6).series(1.week()).take(16) {
            organiser.enter_results(today);
            let before = (organiser.rows.clone(), organiser.teams.clone(), organiser.rules.clone());
            let agreed = organiser.meddle(today);
            // What is refused is taken back.
            if !organiser.repair(today, agreed) {
                (organiser.rows, organiser.teams, organiser.rules) = before;
                prop_assert!(organiser.repair(today, None), "{}\n{:?}\n{}", today, organiser.teams, csv_of(&organiser.rows));
            } else {
                mended += 1;
            }
        }
        prop_assert!(mended >= 8 && organiser.promised.values().any(|cells| cells.contains_key("home_score")));
    }
}
