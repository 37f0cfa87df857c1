//! calendar.

use std::sync::LazyLock;
use std::time::SystemTime;

use calendar::{Draft, Encoding, Game, Journal, League, Listing, Schedule, render};

static LEAGUE: LazyLock<League> = LazyLock::new(|| {
    include_str!("../../compatibility/stored/calendar/league-1.toml").parse().expect("a valid league")
});

/// Checks and draws a schedule in which each team hosts the next.
fn try_out(league: &League) {
    let teams = league.teams().len();
    let games = (0..teams).map(|home| Game { round: home % league.rounds(), home, away: (home + 1) % teams });
    publish(&Schedule::new(league, games).expect("games of this league"));
    let _ = calendar::asp_program(league, Encoding::Staged);
    if let Ok(xml) = render::robinx_instance(league) {
        assert_eq!(League::from_robinx(&xml).map(|again| again.rounds()), Ok(league.rounds()));
    }
}

fn publish(schedule: &Schedule<'_>) {
    let _ = (calendar::check(schedule), schedule.notices(), render::icalendar(schedule, SystemTime::UNIX_EPOCH));
    if let Ok(json) = render::json(schedule) {
        let again = Listing::from_json(&json).and_then(|listing| listing.schedule(schedule.league()));
        assert_eq!(again.as_ref().map(Schedule::games), Ok(schedule.games()));
    }
}

fn audit(listing: &Listing) {
    for league in listing.league().iter().chain([&*LEAGUE]) {
        listing.schedule(league).iter().for_each(publish);
    }
}

pub fn league(text: &str) {
    text.parse().iter().for_each(try_out);
    if let Ok(draft) = Draft::from_text(text, "toml")
        && let Ok(league) = draft.build()
    {
        let backup = draft.form().and_then(|form| form.backup(None)).expect("a league has a form");
        let again = Draft::from_backup(&backup).expect("a backup").and_then(|draft| draft.build());
        assert!(again.expect("a league's form is that league").teams().eq(league.teams()));
        let _ = calendar::outlook(&league);
    }
    if let Ok(mut draft) = Draft::from_csv("team\nA\nB\nC\nD") {
        draft.set_asp("extra.lp", text);
        let _ = draft.build();
    }
}

pub fn tables(text: &str) {
    if let Ok((league, draft)) = Draft::from_csv(text).and_then(|draft| Ok((draft.build()?, draft))) {
        try_out(&league);
        let again: League = draft.starter_file().parse().expect("the starter file is a league");
        assert!(again.teams().eq(league.teams()));
    }
    Listing::from_csv(text).iter().chain(&Listing::from_json(text)).chain(&Listing::from_atoms(text)).for_each(audit);
}

pub fn journal(text: &str) {
    static DIVISIONS: LazyLock<League> = LazyLock::new(|| {
        include_str!("../../compatibility/stored/calendar/divisions-1.toml").parse().expect("a valid league")
    });
    let mut journal = Journal::new(&DIVISIONS);
    if journal.merge(text).is_ok() {
        journal.solution().outcome.solved().iter().for_each(|season| publish(&season.schedule));
    }
}

pub fn workbook(bytes: &[u8]) {
    Listing::from_xlsx(bytes).iter().for_each(audit);
    Draft::from_xlsx(bytes).and_then(|draft| draft.build()).iter().for_each(try_out);
}

pub fn robinx(text: &str) {
    League::from_robinx(text).iter().for_each(try_out);
    Listing::from_robinx(text).iter().for_each(audit);
}
