//! `[[rule]]`: each kind of rule, as constraints and as a sentence.
//!
//! A rule about several teams or rounds is split up where it can be, so that a conflict names just
//! the team and the round that matter.

use super::section::Section;
use super::selection::{self, DATES, ROUNDS, TEAMS, When};
use crate::rules::{Constraint, Range, Rule, Set, Side};
use crate::words::{self, counted, ranged};
use crate::{InputError, League};

/// A sentence and its constraints.
type Part = (String, Vec<Constraint>);
type Parts = Result<Vec<Part>, InputError>;

/// A game as host and guest, or both ways round; and the verb of a sentence about it.
type Meeting = (Vec<(usize, usize)>, &'static str);

/// A kind's name, the keys that it takes, and how it is read. `team` stands for `team` and `teams`,
/// and `round` for rounds and dates likewise.
type Kind = (&'static str, &'static [&'static str], fn(&Reader<'_>) -> Parts);

const KINDS: [Kind; 17] = [
    ("home_game", &["team", "round"], |rule| rule.required_venue(Side::Home)),
    ("away_game", &["team", "round"], |rule| rule.required_venue(Side::Away)),
    ("no_home_game", &["team", "round"], |rule| rule.barred(Side::Home, "cannot play at home")),
    ("no_away_game", &["team", "round"], |rule| rule.barred(Side::Away, "cannot play away")),
    ("unavailable", &["team", "ground", "round"], |rule| rule.unavailable()),
    ("alternate", &["team", "round"], |rule| rule.alternate()),
    ("fixed_game", &["home", "away", "team", "round"], |rule| rule.fixed_game()),
    ("forbidden_game", &["home", "away", "team", "round"], |rule| rule.forbidden_game()),
    ("derbies", &["round", "most"], |rule| rule.derbies()),
    ("top_games", &["team", "against", "round", "most"], |rule| rule.top_games()),
    ("home_first_or_last", &["team"], |rule| rule.home_first_or_last()),
    ("home_games", &["team", "round", "in_any", "least", "most"], |rule| rule.home_games()),
    ("longest_run", &["team", "most"], |rule| rule.longest_run()),
    ("least_gap", &["team", "least"], |rule| rule.least_gap()),
    ("breaks", &["team", "round", "most"], |rule| rule.breaks()),
    ("total_breaks", &["team", "round", "most"], |rule| rule.total_breaks()),
    ("balance", &["team", "most"], |rule| rule.balance()),
];

/// Adds a rule for each ground that has more teams than it holds games.
pub fn add_grounds(league: &mut League) {
    for (at, ground) in league.grounds.iter().enumerate() {
        let teams = league.tenants(at);
        if teams.len().min(league.teams.len() / 2) > ground.capacity {
            let who = if teams == league.everyone() { "All the teams".to_owned() } else { words::teams(league, teams) };
            let sentence =
                format!("{who} share {}, which holds {} a round", ground.title(), counted(ground.capacity, "game"));
            let constraint = hosts_at_most(league, teams, league.all_rounds(), ground.capacity);
            league.rules.push(Rule { ground: Some(at), ..Rule::new(sentence, ground.weight, vec![constraint]) });
        }
    }
}

fn hosts_at_most(league: &League, teams: Set, rounds: Set, most: usize) -> Constraint {
    Constraint::EachRound { teams, opponents: league.everyone(), rounds, side: Side::Home, range: Range::at_most(most) }
}

pub fn add(section: &Section, league: &mut League) -> Result<(), InputError> {
    let names = || KINDS.iter().map(|(name, ..)| *name);
    let all_kinds = format!("The kinds are: {}", names().collect::<Vec<_>>().join(", "));
    let given = section.one("kind")?.ok_or_else(|| section.error(format!("a rule needs `kind`. {all_kinds}")))?;
    let Some(&(kind, keys, read)) = KINDS.iter().find(|(name, ..)| *name == words::setting_key(&given.text)) else {
        return Err(given.is_not(&format!("a kind of rule{} {all_kinds}", words::suggestion(&given.text, names()))));
    };
    let spellings = keys.iter().flat_map(|&key| match key {
        "team" => TEAMS.to_vec(),
        "round" => [ROUNDS, DATES].concat(),
        _ => vec![key],
    });
    let what = format!("a `{kind}` rule");
    section.allow(&what, &spellings.chain(["kind", "weight"]).collect::<Vec<_>>())?;

    let (named, when) = (selection::teams(section, &TEAMS, league)?, When::read(section, league)?);
    let when = when.unwrap_or_else(|| When::always(league));
    let (parts, weight) = (read(&Reader { section, league, what, named, when })?, section.weight()?);
    league.rules.extend(parts.into_iter().map(|(sentence, constraints)| Rule::new(sentence, weight, constraints)));
    Ok(())
}

struct Reader<'a> {
    section: &'a Section,
    league: &'a League,
    what: String,
    named: Option<Set>,
    when: When,
}

impl Reader<'_> {
    fn needs(&self, what: &str) -> InputError {
        self.section.error(format!("{} needs {what}", self.what))
    }

    fn named(&self) -> Result<Set, InputError> {
        self.named.ok_or_else(|| self.needs("`team` or `teams`"))
    }

    fn named_or_all(&self) -> Set {
        self.named.unwrap_or(self.league.everyone())
    }

    fn stated_rounds(&self) -> Result<Set, InputError> {
        let is_stated = self.section.has(&ROUNDS) || self.section.has(&DATES);
        is_stated.then(|| self.when.rounds()).ok_or_else(|| self.needs("`rounds` or `dates`"))
    }

    fn count(&self, key: &str) -> Result<Option<usize>, InputError> {
        self.section.number(key, 0..=Range::UNBOUNDED - 1)
    }

    fn required_count(&self, key: &str) -> Result<usize, InputError> {
        self.count(key)?.ok_or_else(|| self.needs(&format!("`{key}`")))
    }

    fn name(&self, team: usize) -> &str {
        &self.league.teams[team].name
    }

    fn each(&self) -> String {
        words::each(self.league, self.named_or_all())
    }

    fn during(&self) -> String {
        words::rounds(self.league, self.when.rounds(), "and")
    }

    fn each_team_and_round(&self, part: impl Fn(usize, usize) -> Option<Part>) -> Parts {
        let (teams, rounds) = (self.named()?, self.stated_rounds()?);
        Ok(teams
            .iter()
            .flat_map(|team| rounds.iter().map(move |round| (team, round)))
            .filter_map(|(team, round)| part(team, round))
            .collect())
    }

    fn required_venue(&self, side: Side) -> Parts {
        if self.stated_rounds()?.is_empty() {
            return Err(self.needs("a date on which games are played"));
        }
        for (team, round) in
            self.named()?.iter().flat_map(|team| self.when.rounds().iter().map(move |round| (team, round)))
        {
            if side == Side::Home && !self.when.hosts(round).contains(team) {
                let (name, when) = (self.name(team), self.when.phrase(round));
                return Err(self
                    .section
                    .error(format!("{name} cannot play at home {when}: it hosts on another weekday")));
            }
        }
        self.each_team_and_round(|team, round| {
            let place = if side == Side::Home { "at home" } else { "away" };
            let (teams, rounds, range, hosts) =
                (Set::only(team), Set::only(round), Range::at_least(1), self.when.hosts(round));
            let constraint = if side == Side::Home || hosts == self.league.everyone() {
                Constraint::Venues { teams, rounds, side, range }
            } else {
                Constraint::Opponents { teams, opponents: hosts, rounds, side, range }
            };
            Some((format!("{} must play {place} {}", self.name(team), self.when.phrase(round)), vec![constraint]))
        })
    }

    fn barred(&self, side: Side, verb: &str) -> Parts {
        self.each_team_and_round(|team, round| {
            let (teams, rounds, range, hosts) =
                (Set::only(team), Set::only(round), Range::at_most(0), self.when.hosts(round));
            let constraints = if hosts == self.league.everyone() {
                vec![Constraint::Venues { teams, rounds, side, range }]
            } else {
                let home = Constraint::Venues { teams, rounds, side: Side::Home, range };
                let away = Constraint::Opponents { teams, opponents: hosts, rounds, side: Side::Away, range };
                let wanted = [side.includes(true) && hosts.contains(team), side.includes(false)];
                [home, away]
                    .into_iter()
                    .zip(wanted)
                    .filter_map(|(constraint, wanted)| wanted.then_some(constraint))
                    .collect()
            };
            (!constraints.is_empty())
                .then(|| (format!("{} {verb} {}", self.name(team), self.when.phrase(round)), constraints))
        })
    }

    fn unavailable(&self) -> Parts {
        let ground = match (self.section.one("ground")?, self.named) {
            (None, Some(_)) => return self.barred(Side::Either, "cannot play at all, at home or away,"),
            (Some(ground), None) => selection::ground(ground, self.league)?,
            _ => return Err(self.needs("either `team` or `ground`")),
        };
        let part = |round| {
            let hosts =
                self.league.tenants(ground).iter().filter(|&team| self.when.hosts(round).contains(team)).collect();
            let sentence = format!(
                "{} is closed {}",
                words::capitalised(&self.league.grounds[ground].title()),
                self.when.phrase(round)
            );
            (sentence, vec![hosts_at_most(self.league, hosts, Set::only(round), 0)])
        };
        Ok(self.stated_rounds()?.iter().map(part).collect())
    }

    fn pair(&self) -> Result<Set, InputError> {
        self.named.filter(|teams| teams.len() == 2).ok_or_else(|| self.needs("two different `teams`"))
    }

    fn alternate(&self) -> Parts {
        let teams = self.pair()?;
        let covers_both = |&round: &usize| teams.iter().all(|team| self.when.hosts(round).contains(team));
        let rounds: Set = self.when.rounds().iter().filter(covers_both).collect();
        if rounds.is_empty() {
            return Err(self.needs("dates that take in the home days of both teams"));
        }
        let during = if rounds == self.league.all_rounds() { String::new() } else { format!(" in {}", self.during()) };
        let sentence = format!("{} are never both at home{during}", words::teams(self.league, teams));
        Ok(vec![(sentence, vec![hosts_at_most(self.league, teams, rounds, 1)])])
    }

    fn meeting(&self) -> Result<Meeting, InputError> {
        let side = |key| self.section.parsed(key, |value| self.league.find_team(value));
        match (side("home")?, side("away")?, self.named.map(|teams| teams.iter().collect::<Vec<_>>()).as_deref()) {
            (Some(home), Some(away), None) if home != away => Ok((vec![(home, away)], "host")),
            (None, None, Some(&[a, b])) => Ok((vec![(a, b), (b, a)], "meet")),
            _ => Err(self.needs("two different teams: `home` and `away`, or else `teams`")),
        }
    }

    fn fixed_game(&self) -> Parts {
        let ((games, verb), rounds) = (self.meeting()?, self.stated_rounds()?);
        // A date settles the host too, if only one of the two plays at home on that day.
        let games: Vec<_> = games.into_iter().filter(|&(home, _)| !self.when.rounds_of(home).is_empty()).collect();
        let Some(&(home, away)) = games.first() else {
            return Err(self.section.error("this game is fixed on a day when its host does not play at home"));
        };
        let rounds = if games.len() == 1 { self.when.rounds_of(home) } else { rounds };
        let during = words::rounds(self.league, rounds, "or");
        let sentence = format!("{} must {verb} {} in {during}", self.name(home), self.name(away));
        Ok(vec![(sentence, vec![Constraint::Games { games, rounds, range: Range::at_least(1) }])])
    }

    fn forbidden_game(&self) -> Parts {
        let (games, verb) = self.meeting()?;
        let part = |round| {
            let sentence = format!(
                "{} cannot {verb} {} {}",
                self.name(games[0].0),
                self.name(games[0].1),
                self.when.phrase(round)
            );
            (sentence, vec![self.games_at_most(&games, round, 0)])
        };
        Ok(self.stated_rounds()?.iter().map(part).collect())
    }

    fn games_at_most(&self, games: &[(usize, usize)], round: usize, most: usize) -> Constraint {
        let games = games.iter().copied().filter(|&(home, _)| self.when.hosts(round).contains(home)).collect();
        Constraint::Games { games, rounds: Set::only(round), range: Range::at_most(most) }
    }

    /// None of `games` in the rounds named, or at most so many in each.
    fn limit_games(&self, games: &[(usize, usize)], singular: &str, plural: &str) -> Parts {
        let most = self.count("most")?.unwrap_or(0);
        if most == 0 {
            let rounds = self
                .stated_rounds()
                .map_err(|_| self.needs("`rounds` or `dates` without such games, or `most` of them a round"))?;
            let part = |round| {
                (
                    format!("There are no {plural} {}", self.when.phrase(round)),
                    vec![self.games_at_most(games, round, 0)],
                )
            };
            return Ok(rounds.iter().map(part).collect());
        }
        let rounds = self.when.rounds();
        let which = if rounds == self.league.all_rounds() {
            "A round".to_owned()
        } else {
            format!("Each of {}", self.during())
        };
        let sentence = format!("{which} has at most {most} {}", if most == 1 { singular } else { plural });
        Ok(vec![(sentence, rounds.iter().map(|round| self.games_at_most(games, round, most)).collect())])
    }

    fn games_where(&self, wanted: impl Fn(usize, usize) -> bool) -> Vec<(usize, usize)> {
        let teams = || self.league.everyone().iter();
        teams()
            .flat_map(|home| teams().map(move |away| (home, away)))
            .filter(|&(home, away)| home != away && wanted(home, away))
            .collect()
    }

    fn derbies(&self) -> Parts {
        let teams = &self.league.teams;
        let cities: Vec<_> = teams.iter().map(|team| team.city.as_deref().map(words::place_key)).collect();
        let games = self.games_where(|a, b| {
            (cities[a].is_some() && cities[a] == cities[b])
                || (teams[a].ground.is_some() && teams[a].ground == teams[b].ground)
        });
        if games.is_empty() {
            return Err(self.section.error("there are no derbies, since no two teams share a city or a ground"));
        }
        self.limit_games(&games, "derby", "derbies")
    }

    fn top_games(&self) -> Parts {
        let (teams, against) = (self.named()?, selection::teams(self.section, &["against"], self.league)?);
        let opponents = against.unwrap_or(teams);
        let games = self.games_where(|a, b| {
            (teams.contains(a) && opponents.contains(b)) || (teams.contains(b) && opponents.contains(a))
        });
        if games.is_empty() {
            return Err(self.needs("two teams or more"));
        }
        let (teams, opponents) = (words::teams(self.league, teams), words::teams(self.league, opponents));
        let which =
            if against.is_some() { format!("of {teams} against {opponents}") } else { format!("among {teams}") };
        self.limit_games(&games, &format!("game {which}"), &format!("games {which}"))
    }

    fn home_first_or_last(&self) -> Parts {
        let rounds = [0, self.league.rounds() - 1].into_iter().collect();
        let part = |team| {
            let constraint =
                Constraint::Venues { teams: Set::only(team), rounds, side: Side::Home, range: Range::at_least(1) };
            (format!("{} must play at home in the first or the last round", self.name(team)), vec![constraint])
        };
        Ok(self.named_or_all().iter().map(part).collect())
    }

    fn home_games(&self) -> Parts {
        let (least, most) = (self.count("least")?, self.count("most")?);
        let range = Range { least: least.unwrap_or(0), most: most.unwrap_or(Range::UNBOUNDED) };
        if least.or(most).is_none() || range.least > range.most {
            return Err(self.needs("`least` or `most`, the first no greater than the second"));
        }
        let (teams, side, amount) = (self.named_or_all(), Side::Home, ranged(range, "home game"));
        let (during, constraint) = match self.section.number("in_any", 1..=self.league.rounds())? {
            Some(_) if self.stated_rounds().is_ok() => return Err(self.needs("either `in_any` or `rounds`, not both")),
            Some(length) => (
                format!("any {length} rounds running"),
                Constraint::Stretch { teams, opponents: self.league.everyone(), length, side, range },
            ),
            None if self.when.rounds().is_empty()
                || teams.iter().any(|team| self.when.rounds_of(team) != self.when.rounds()) =>
            {
                return teams.iter().filter_map(|team| self.home_games_on_own_days(team, range).transpose()).collect();
            }
            None => (self.during(), Constraint::Venues { teams, rounds: self.when.rounds(), side, range }),
        };
        Ok(vec![(format!("{} has {amount} in {during}", self.each()), vec![constraint])])
    }

    /// Dates count only the rounds in which they take in this host's own day.
    fn home_games_on_own_days(&self, team: usize, range: Range) -> Result<Option<Part>, InputError> {
        let (name, rounds) = (self.name(team), self.when.rounds_of(team));
        if rounds.is_empty() && range.least > 0 {
            return Err(self.section.error(format!("{name} hosts on none of these dates")));
        }
        let sentence =
            format!("{name} has {} in {}", ranged(range, "home game"), words::rounds(self.league, rounds, "and"));
        let constraint = Constraint::Venues { teams: Set::only(team), rounds, side: Side::Home, range };
        Ok((!rounds.is_empty()).then_some((sentence, vec![constraint])))
    }

    fn longest_run(&self) -> Parts {
        let longest = self.section.number("most", 1..=100)?.ok_or_else(|| self.needs("`most`"))?;
        let sentence = format!("{} plays at most {} running at home, or away", self.each(), counted(longest, "game"));
        Ok(vec![(sentence, vec![Constraint::Run { teams: self.named_or_all(), longest }])])
    }

    fn several(&self) -> Result<(Set, String), InputError> {
        match self.named {
            None => Ok((self.league.everyone(), "Any two teams".to_owned())),
            Some(teams) if teams.len() == 2 => Ok((teams, words::teams(self.league, teams))),
            Some(teams) if teams.len() > 2 => Ok((teams, format!("Any two of {}", words::teams(self.league, teams)))),
            Some(_) => Err(self.needs("two `teams` or more, or none for all")),
        }
    }

    fn least_gap(&self) -> Parts {
        let least = self.section.number("least", 1..=100)?.ok_or_else(|| self.needs("`least`"))?;
        if self.league.legs == 1 {
            return Err(self.needs("two legs, since teams meet only once in one"));
        }
        let (teams, who) = self.several()?;
        Ok(vec![(
            format!("{who} have at least {} between their meetings", counted(least, "round")),
            vec![Constraint::Gap { teams, least }],
        )])
    }

    fn breaks(&self) -> Parts {
        let (teams, rounds, most) = (self.named_or_all(), self.when.rounds(), self.required_count("most")?);
        let sentence = format!("{} has {} in {}", self.each(), ranged(Range::at_most(most), "break"), self.during());
        Ok(vec![(sentence, vec![Constraint::Breaks { teams, rounds, side: Side::Either, most }])])
    }

    fn total_breaks(&self) -> Parts {
        let (teams, rounds, most) = (self.named_or_all(), self.when.rounds(), self.required_count("most")?);
        let who = self.named.map_or("The teams".to_owned(), |teams| words::teams(self.league, teams));
        let sentence = format!("{who} together have {} in {}", ranged(Range::at_most(most), "break"), self.during());
        Ok(vec![(sentence, vec![Constraint::AllBreaks { teams, rounds, most }])])
    }

    fn balance(&self) -> Parts {
        let ((teams, who), most) = (self.several()?, self.required_count("most")?);
        let sentence = format!("{who} never differ by more than {} so far", counted(most, "home game"));
        Ok(vec![(sentence, vec![Constraint::Balance { teams, rounds: self.league.all_rounds(), most }])])
    }
}
