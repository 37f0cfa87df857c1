//! The rules that follow from a division's format. What the format leaves out is as in the assignment.

use std::collections::{BTreeMap, BTreeSet};

use super::divisions::Plan;
use super::settings::{self, Format, Settings};
use super::{Mirroring, Order, RuleKind, scope};
use crate::model::{Bounds, Constraint, DivisionId, Game, Rule, Selection, Set, Side, When};
use crate::words::{counted, key};
use crate::{InputError, League};

const DEFAULT_LONGEST_RUN: usize = 2;
const DEFAULT_LEAST_GAP: usize = 1;
/// Reversing a pair's hosts is worth more than the few breaks that it can cost.
const DEFAULT_PREVIOUS_WEIGHT: u32 = 10;

pub fn add(plans: &[Plan], rules: &[settings::Rule], league: &mut League) -> Result<(), InputError> {
    let mut has_day_limit = Set::new();
    for rule in rules.iter().filter(|rule| rule.kind == Some(RuleKind::GamesADay)) {
        has_day_limit.union_with(&scope::teams(rule, league)?.unwrap_or_else(|| league.everyone()));
    }
    for (at, Plan { format, .. }) in plans.iter().enumerate() {
        let id = DivisionId(at);
        let teams = league.divisions[id].teams.clone();
        let mut rules = FormatRules { id, teams, format, league };
        rules.add_runs()?;
        rules.add_rematches()?;
        rules.add_home_shares();
        rules.add_day_limit(&has_day_limit);
        rules.add_duties()?;
        rules.add_berger_tables();
        rules.add_reversals()?;
    }
    Ok(())
}

struct FormatRules<'a> {
    id: DivisionId,
    teams: Set,
    format: &'a Format,
    league: &'a mut League,
}

impl FormatRules<'_> {
    /// `key` is the setting that changes the rule, if one does.
    fn add(&mut self, key: Option<&str>, sentence: &str, constraint: Constraint) {
        let default = key.filter(|key| !self.format.given().contains(key));
        let origin = default.map_or(String::new(), |key| format!(" (the default; see `{key}`)"));
        self.league.rules.push(Rule::new(self.league.in_division(self.id, sentence) + &origin, None, constraint));
    }

    fn is_berger(&self) -> bool {
        self.format.order == Some(Order::Berger)
    }

    fn add_runs(&mut self) -> Result<(), InputError> {
        let mut longest = self.format.origin.within("longest_run", self.format.longest_run, 1..=100)?;
        if longest.is_none() && self.teams.count() == 4 && self.format.mirrored == Some(Mirroring::Always) {
            longest = Some(DEFAULT_LONGEST_RUN + 1);
            let notice =
                "four teams cannot play a mirrored season without three home or away games running, so that is allowed";
            self.league.notices.push(notice.to_owned());
        }
        if let Some(longest) = longest.or((!self.is_berger()).then_some(DEFAULT_LONGEST_RUN)) {
            let sentence = format!("no team plays more than {} running at home, or away", counted(longest, "game"));
            self.add(Some("longest_run"), &sentence, Constraint::Run { teams: self.teams.clone(), longest });
        }
        Ok(())
    }

    fn add_rematches(&mut self) -> Result<(), InputError> {
        let (id, format) = (self.id, self.format);
        let has_defaults = self.teams.count() > 2 && !self.is_berger();
        let division = &mut self.league.divisions[id];
        let meetings = division.meetings.most;
        let is_compact = division.is_compact;
        let is_phased = format.phased.unwrap_or(true) && meetings > 1;
        division.phased = is_phased && is_compact;
        let gap = format.origin.within("least_gap", format.least_gap, 0..=100)?;
        if format.mirrored == Some(Mirroring::Always) && !is_phased {
            return Err(format.origin.error("mirrored", "a mirrored season has two legs or more, and is phased"));
        }
        // A gap for the whole league does not concern a division of one leg.
        let has_rematches = self.league.divisions.iter().any(|division| division.meetings.most > 1);
        if !has_rematches && gap.is_some_and(|gap| gap > 0) {
            return Err(format
                .origin
                .error("least_gap", "`least_gap` needs two legs, since teams meet only once in one"));
        }
        if let Some(least) =
            gap.or(has_defaults.then_some(DEFAULT_LEAST_GAP)).filter(|&least| least > 0 && meetings > 1)
        {
            let sentence = format!("two teams have at least {} between their meetings", counted(least, "round"));
            self.add(Some("least_gap"), &sentence, Constraint::Separation { teams: self.teams.clone(), least });
        }
        let default = (has_defaults && is_phased && meetings == 2).then_some(Mirroring::Never);
        let (mirrored, unmirrored) = match meetings {
            2 => ("the second half mirrors the first", "no round of the second half mirrors its round of the first"),
            _ => ("each leg mirrors the one before", "no round mirrors its round of the leg before"),
        };
        match format.mirrored.or(default).filter(|_| is_compact && meetings > 1) {
            Some(Mirroring::Always) => self.add(Some("mirrored"), mirrored, Constraint::Mirrored(id)),
            Some(Mirroring::Never) => self.add(Some("mirrored"), unmirrored, Constraint::Unmirrored(id)),
            Some(Mirroring::Either) | None => {}
        }
        if is_phased && !is_compact {
            self.add(Some("phased"), "each leg ends before the next begins", Constraint::Phased(id));
        }
        Ok(())
    }

    /// An even number of legs shares out the home games by itself.
    fn add_home_shares(&mut self) {
        let division = &self.league.divisions[self.id];
        let meetings = division.meetings;
        if meetings.least == meetings.most && meetings.most.is_multiple_of(2) && division.cross_meetings == 0 {
            return;
        }
        let mut by_games: BTreeMap<usize, Set> = BTreeMap::new();
        for team in &self.teams {
            by_games.entry(self.league.teams[team].all_games()).or_default().insert(team);
        }
        for (games, teams) in by_games {
            let who = if teams.count() == 1 { self.league.team_names(&teams) } else { "each team".to_owned() };
            let when = When::periods(&self.league.all_periods());
            let share = Constraint::TeamGames {
                teams,
                opponents: None,
                side: Side::Home,
                when,
                bounds: Bounds::share(games, 2),
            };
            self.add(None, &format!("{who} plays half its games at home, as nearly as can be"), share);
        }
    }

    fn add_day_limit(&mut self, has_own_limit: &Set) {
        let calendar = &self.league.calendars[self.league.divisions[self.id].calendar];
        let teams: Set = self.teams.difference(has_own_limit).collect();
        if (calendar.is_by_date || !calendar.spare.is_empty()) && !teams.is_empty() {
            self.add(
                Some("games_a_day"),
                "a team plays once a day at most",
                Constraint::GamesADay { teams, bounds: Bounds::at_most(1) },
            );
        }
    }

    fn add_duties(&mut self) -> Result<(), InputError> {
        let league = &*self.league;
        if !league.divisions[self.id].has_duty {
            return Ok(());
        }
        let has_one_time = |host: usize| {
            let tenants = league.ground_of(host).into_iter().flat_map(|ground| &ground.tenants);
            tenants.flat_map(|team| league.host_times(team, false)).flatten().collect::<BTreeSet<_>>().len() < 2
        };
        if let Some(host) = self.teams.iter().find(|&host| has_one_time(host)) {
            let message = format!(
                "`duty` needs a team that plays at the same ground at another time, and the ground of {} has only one \
                 kick-off time; give it `kick_offs`",
                league.teams[host].name
            );
            return Err(self.format.origin.error("duty", message));
        }
        let sentence = "each game has a third team on duty, which is free then and plays at that ground that day";
        self.add(Some("duty"), sentence, Constraint::Duty { hosts: self.teams.clone() });
        Ok(())
    }

    /// FIDE Handbook C.05, annex 1. The host has White, and each further leg reverses the colours.
    fn add_berger_tables(&mut self) {
        if !self.is_berger() {
            return;
        }
        let division = &self.league.divisions[self.id];
        let length = division.leg_length();
        let players: Vec<usize> = self.teams.iter().collect();
        let mut games = Vec::new();
        for round in 0..division.legs() * length {
            let pivot = round % length * length.div_ceil(2) % length;
            let top = if (round % length).is_multiple_of(2) { (pivot, length) } else { (length, pivot) };
            let others = (1..=length / 2).map(|step| ((pivot + step) % length, (pivot + length - step) % length));
            for (board, (white, black)) in [top].into_iter().chain(others).enumerate() {
                let (white, black) = if (round / length).is_multiple_of(2) { (white, black) } else { (black, white) };
                if let (Some(&home), Some(&away)) = (players.get(white), players.get(black)) {
                    games.push(Game { round, home, away });
                    self.league.boards.insert(Game { round, home, away }, board);
                }
            }
        }
        self.add(Some("order"), "the games follow Berger's tables", Constraint::Timetable(self.id, games));
    }

    fn add_reversals(&mut self) -> Result<(), InputError> {
        let Format { origin, previous, previous_weight, .. } = self.format;
        let weight = origin.weight("previous_weight", *previous_weight)?.unwrap_or(DEFAULT_PREVIOUS_WEIGHT);
        let league = &mut *self.league;
        // For each host and guest, by how many games the first hosted more than the second.
        let mut leads: BTreeMap<(usize, usize), i32> = BTreeMap::new();
        let mut is_any_known = previous.is_none();
        for game in previous.iter().flatten() {
            let [Some(&home), Some(&away)] = [&game.home, &game.away].map(|name| league.team_index.get(&key(name)))
            else {
                continue;
            };
            is_any_known = true;
            *leads.entry((home, away)).or_default() += 1;
            *leads.entry((away, home)).or_default() -= 1;
            let reversed = Game { round: game.round.saturating_sub(1), home: away, away: home };
            if self.teams.contains(home) && league.has_game(reversed) {
                league.hint.push(reversed);
            }
        }
        if !is_any_known {
            return Err(origin.error("previous", "`previous` has no game between two teams of this league"));
        }
        for ((host, guest), lead) in leads {
            let meetings = league.max_meetings(host, guest);
            if lead > 0 && self.teams.contains(host) && meetings % 2 == 1 {
                let [old, new] = [host, guest].map(|team| &league.teams[team].name);
                let sentence = format!("{new} has its turn to host {old}, after last season");
                let when = When::periods(&league.all_periods());
                let games = Selection::listed([(host, guest)]);
                league.rules.push(Rule::new(
                    sentence,
                    Some(weight),
                    Constraint::Total { games, when, bounds: Bounds::at_most(meetings / 2) },
                ));
            }
        }
        Ok(())
    }
}
