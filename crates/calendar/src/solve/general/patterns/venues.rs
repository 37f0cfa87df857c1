//! The home-away patterns of all the divisions, without opponents, as a landscape.

use search_core::local::{Landscape, Random};

use super::rows::{self, Row, bits};
use crate::lower::{Penalty, SlotId, Tier};
use crate::model::Bounds;
use crate::solve::construct::{Pattern, Rounds};
use crate::solve::general::jagged::Jagged;
use crate::solve::general::tables::{ANYONE, Tables};
use crate::solve::shape::Shape;

/// In the landscape's own units.
pub const TEMPERATURE: f64 = 100.0;
/// What every kind of fault costs. At one price, a fault turns freely from one kind into another as it wanders.
const FAULT_PRICE: i64 = 500;
/// What it costs to change a pattern for which opponents have been found.
const UPSET_PRICE: i64 = 100;

/// A counter that venues alone decide, or bound from below.
struct VenueCounter {
    bounds: Bounds,
    /// `None` if it is hard.
    weight: Option<i64>,
    /// Teams and rounds.
    cells: Vec<(usize, usize)>,
    count: usize,
}

impl VenueCounter {
    fn cost(&self, wish_price: i64) -> i64 {
        self.weight.map_or(FAULT_PRICE, |weight| weight * wish_price) * self.bounds.deviation(self.count) as i64
    }
}

pub struct Venues<'a> {
    tables: &'a Tables<'a>,
    pub shapes: Vec<Shape>,
    pub members: Vec<Vec<usize>>,
    pub patterns: Vec<Pattern>,
    /// For each team, the pattern for which its division has opponents, if it has any.
    pub settled: Vec<Option<Pattern>>,
    /// What a unit of the season's cost is charged.
    pub wish_price: i64,
    /// What a unit of [likeness](rows::likeness) is.
    pub likeness_price: i64,
    counters: Vec<VenueCounter>,
    /// By team, round and side.
    watchers: Jagged<u32>,
    /// By division and round, its hosts less its games.
    surplus: Vec<i32>,
    row_costs: Vec<i64>,
    /// Teams and rounds at which something was wrong when it was last looked for.
    faults: Vec<(usize, usize)>,
    /// The fault that the move is aimed at, and a random number for following it.
    aim: Option<usize>,
    draw: usize,
    flips: Vec<(usize, Rounds)>,
}

const ROUNDS: usize = Rounds::BITS as usize;

impl<'a> Venues<'a> {
    pub fn new(tables: &'a Tables<'a>, patterns: Vec<Pattern>) -> Self {
        let problem = tables.problem;
        let league = problem.league;
        let mut counters = Vec::new();
        let mut watchers = Vec::new();
        for (at, counter) in tables.counters.iter().enumerate() {
            let (Penalty::Beyond(bounds), Tier::Hard | Tier::Wish) = (counter.penalty, counter.tier) else { continue };
            let members = &tables.members[at];
            let cell =
                |at: usize| (usize::from(members[at].team), problem.slots[members[at].slot].round, members[at].at_home);
            let places: Vec<usize> = (0..members.len()).filter(|&at| members[at].opponents == ANYONE).collect();
            let is_whole = |group: &&[usize]| {
                let (team, round, at_home) = cell(group[0]);
                let in_round = |slot: &SlotId| problem.slots[*slot].round == round;
                group.len()
                    == if at_home {
                        problem.slots.offered_in(team, round).len()
                    } else {
                        problem.slots_of(team).filter(in_round).count()
                    }
            };
            let groups: Vec<&[usize]> = places.chunk_by(|&a, &b| cell(a) == cell(b)).filter(is_whole).collect();
            let is_exact = groups.iter().map(|group| group.len()).sum::<usize>() == members.len();
            let cells = || groups.iter().map(|group| cell(group[0]));
            watchers.extend(
                cells().map(|(team, round, at_home)| (Self::seat(team, round, at_home) as u32, counters.len() as u32)),
            );
            let is_played = |&(team, round, at_home): &(usize, usize, bool)| {
                (if at_home { patterns[team].home } else { patterns[team].away }) >> round & 1 == 1
            };
            counters.push(VenueCounter {
                bounds: if is_exact { bounds } else { Bounds::at_most(bounds.most) },
                weight: (counter.tier == Tier::Wish).then_some(counter.weight.into()),
                cells: cells().map(|(team, round, _)| (team, round)).collect(),
                count: cells().filter(is_played).count(),
            });
        }
        Self {
            tables,
            shapes: Shape::all(problem),
            members: league.divisions.iter().map(|division| division.teams.iter().collect()).collect(),
            settled: vec![None; patterns.len()],
            watchers: Jagged::new(2 * ROUNDS * patterns.len(), watchers),
            surplus: vec![0; league.divisions.len() * ROUNDS],
            row_costs: vec![0; patterns.len()],
            faults: Vec::new(),
            aim: None,
            draw: 0,
            flips: Vec::new(),
            patterns,
            wish_price: 0,
            likeness_price: 0,
            counters,
        }
    }

    fn seat(team: usize, round: usize, at_home: bool) -> usize {
        2 * (team * ROUNDS + round) + usize::from(at_home)
    }

    fn division(&self, team: usize) -> usize {
        self.tables.problem.league.teams[team].division.0
    }

    fn row(&self, team: usize) -> Row {
        Row::of(self.patterns[team], self.shapes[self.division(team)])
    }

    fn row_cost(&self, team: usize) -> i64 {
        let row = self.row(team);
        let break_weight = i64::from(self.tables.problem.league.division_of(team).break_weight);
        let is_upset = self.settled[team].is_some_and(|settled| settled != self.patterns[team]);
        self.wish_price * break_weight * i64::from(row.breaks)
            + FAULT_PRICE * i64::from(row.overlong.count_ones() + row.imbalance)
            + UPSET_PRICE * i64::from(is_upset)
    }

    /// The sum of `measure` over the pairs of `team` and a rival.
    fn beside_rivals(&self, team: usize, measure: fn(Pattern, Pattern, Shape) -> u32) -> i64 {
        let shape = self.shapes[self.division(team)];
        self.rivals(team).map(|rival| i64::from(measure(self.patterns[team], self.patterns[rival], shape))).sum()
    }

    fn rivals_cost(&self, team: usize) -> i64 {
        let likeness = if self.likeness_price > 0 { self.beside_rivals(team, rows::likeness) } else { 0 };
        FAULT_PRICE * self.beside_rivals(team, rows::rival_faults) + self.likeness_price * likeness
    }

    fn is_at_fault(&self, team: usize, round: usize) -> bool {
        let Row { overlong, imbalance, .. } = self.row(team);
        let mut counters = [true, false]
            .into_iter()
            .flat_map(|at_home| &self.watchers[Self::seat(team, round, at_home)])
            .map(|&at| &self.counters[at as usize]);
        overlong != 0
            || imbalance > 0
            || self.surplus[self.division(team) * ROUNDS + round] != 0
            || counters.any(|it| it.weight.is_none() && it.bounds.deviation(it.count) > 0)
    }

    /// Lists where hard terms are broken, and says how many there are. Call it after any change of prices.
    pub fn find_faults(&mut self, random: &mut Random) -> usize {
        let mut faults = Vec::new();
        for team in 0..self.patterns.len() {
            self.row_costs[team] = self.row_cost(team);
            let Row { overlong, imbalance, .. } = self.row(team);
            let shape = self.shapes[self.division(team)];
            faults.extend(bits(overlong).map(|round| (team, round - random.below(shape.longest_run + 1))));
            faults.extend(
                (imbalance > 0 || self.beside_rivals(team, rows::rival_faults) > 0)
                    .then(|| (team, random.below(shape.legs * shape.leg_length()))),
            );
        }
        for (at, _) in self.surplus.iter().enumerate().filter(|&(_, &surplus)| surplus != 0) {
            let teams = &self.members[at / ROUNDS];
            faults.push((teams[random.below(teams.len())], at % ROUNDS));
        }
        for counter in self
            .counters
            .iter()
            .filter(|it| it.weight.is_none() && it.bounds.deviation(it.count) > 0 && !it.cells.is_empty())
        {
            faults.push(counter.cells[random.below(counter.cells.len())]);
        }
        self.faults = faults;
        self.faults.len()
    }

    /// Flips the venues of `team` in `rounds`, and returns the rise in all but what it costs with its rivals.
    fn flip(&mut self, team: usize, rounds: Rounds) -> i64 {
        let division = self.division(team);
        let mut rise = 0;
        for round in bits(rounds) {
            let was_home = self.patterns[team].home >> round & 1 == 1;
            let surplus = &mut self.surplus[division * ROUNDS + round];
            let before = surplus.abs();
            *surplus += if was_home { -1 } else { 1 };
            rise += FAULT_PRICE * i64::from(surplus.abs() - before);
            rise += self.count(team, round, was_home, -1) + self.count(team, round, !was_home, 1);
        }
        self.patterns[team].home ^= rounds;
        self.patterns[team].away ^= rounds;
        let cost = self.row_cost(team);
        rise + cost - std::mem::replace(&mut self.row_costs[team], cost)
    }

    /// The venues that `team` cannot have while every other team keeps its own.
    pub fn barred(&self, team: usize) -> Pattern {
        let shape = self.shapes[self.division(team)];
        let pattern = self.patterns[team];
        let hard = |round: usize, at_home: bool| {
            self.watchers[Self::seat(team, round, at_home)]
                .iter()
                .map(|&at| &self.counters[at as usize])
                .filter(|counter| counter.weight.is_none())
        };
        let is_barred = |round: usize, at_home: bool| {
            let [same, other] = if at_home { [pattern.home, pattern.away] } else { [pattern.away, pattern.home] }
                .map(|rounds| rounds >> round & 1 == 1);
            (!same && hard(round, at_home).any(|it| it.count >= it.bounds.most))
                || (other && hard(round, !at_home).any(|it| it.count <= it.bounds.least))
        };
        let on = |at_home| {
            (0..shape.legs * shape.leg_length())
                .filter(|&round| is_barred(round, at_home))
                .map(|round| 1 << round)
                .sum()
        };
        Pattern { home: on(true), away: on(false) }
    }

    /// Flips two neighbouring games of each team of a division that has found no opponents.
    pub fn shake(&mut self, division: usize, random: &mut Random) {
        for team in self.members[division].clone() {
            let Pattern { home, away } = self.patterns[team];
            self.settled[team] = None;
            self.flip(team, 3 << random.below((home | away).ilog2().max(1) as usize) & (home | away));
        }
    }

    /// Gives a division the patterns of its round robin.
    pub fn settle(&mut self, division: usize, patterns: Vec<Pattern>) {
        self.surplus[division * ROUNDS..][..ROUNDS].fill(0);
        for (team, new) in self.members[division].clone().into_iter().zip(patterns) {
            self.settled[team] = Some(new);
            self.replace(team, new);
        }
    }

    /// Gives a team another pattern, and returns the rise in what the counters cost.
    pub fn replace(&mut self, team: usize, new: Pattern) -> i64 {
        let old = std::mem::replace(&mut self.patterns[team], new);
        let mut rise = 0;
        for (at_home, old, new) in [(true, old.home, new.home), (false, old.away, new.away)] {
            rise += bits(old ^ new)
                .map(|round| self.count(team, round, at_home, if new >> round & 1 == 1 { 1 } else { -1 }))
                .sum::<i64>();
        }
        rise
    }

    fn count(&mut self, team: usize, round: usize, at_home: bool, step: isize) -> i64 {
        let mut rise = 0;
        for &at in &self.watchers[Self::seat(team, round, at_home)] {
            let counter = &mut self.counters[at as usize];
            rise -= counter.cost(self.wish_price);
            counter.count = counter.count.wrapping_add_signed(step);
            rise += counter.cost(self.wish_price);
        }
        rise
    }

    pub fn cost_of_counters(&self) -> i64 {
        self.counters.iter().map(|counter| counter.cost(self.wish_price)).sum()
    }

    /// The other teams of its division.
    pub fn rivals(&self, team: usize) -> impl Iterator<Item = usize> {
        self.members[self.division(team)].iter().copied().filter(move |&rival| rival != team)
    }

    /// The teams and rounds whose home games are counted with that of `team` in `round`, as at a shared ground.
    fn sharers(&self, team: usize, round: usize) -> Option<&[(usize, usize)]> {
        let counters = self.watchers[Self::seat(team, round, true)].iter().map(|&at| &self.counters[at as usize]);
        counters
            .filter(|it| it.bounds.most > 0)
            .map(|it| &it.cells[..])
            .find(|cells| cells.len() > 1 && cells[0].0 != cells[1].0)
    }

    /// The team that takes turns with `team` at its ground.
    pub fn partner(&self, team: usize) -> Option<usize> {
        let cells = (0..ROUNDS).find_map(|round| self.sharers(team, round))?;
        cells.get(cells.iter().position(|&(sharer, _)| sharer == team)? ^ 1).map(|&(partner, _)| partner)
    }

    /// Plans to flip `team` in those of `rounds` in which it plays, and mostly a team that shares its ground with it.
    fn plan(&mut self, team: usize, rounds: Rounds, random: &mut Random) {
        let Pattern { home, away } = self.patterns[team];
        let rounds = rounds & (home | away);
        self.flips.push((team, rounds));
        let Some(round) = bits(rounds).next().filter(|_| random.below(8) > 0) else { return };
        let Some(cells) = self.sharers(team, round) else { return };
        let at = random.below(cells.len());
        let (partner, its_round) = cells[if cells[at].0 == team { (at + 1) % cells.len() } else { at }];
        let aligned =
            |set: Rounds| if its_round >= round { set << (its_round - round) } else { set >> (round - its_round) };
        let other = self.patterns[partner];
        self.flips.push((partner, aligned(rounds & home) & other.away | aligned(rounds & away) & other.home));
    }
}

impl Landscape for Venues<'_> {
    /// The flips stay in the landscape, so that they are allocated once.
    type Move = ();
    type Solution = ();

    /// Only its changes matter.
    fn cost(&self) -> i64 {
        0
    }

    fn propose(&mut self, random: &mut Random) -> Option<()> {
        let is_focused = !self.faults.is_empty() && random.below(4) > 0;
        self.aim = is_focused.then(|| random.below(self.faults.len()));
        self.draw = random.below(64);
        let (team, round) = self.aim.map_or_else(|| (random.below(self.patterns.len()), 0), |at| self.faults[at]);
        let division = self.division(team);
        let season = self.shapes[division].legs * self.shapes[division].leg_length();
        let is_row_at_fault = is_focused && random.below(2) == 0 && self.row(team).imbalance > 0;
        let round = if is_focused && !is_row_at_fault { round } else { random.below(season) };
        let rival = self.members[division][random.below(self.members[division].len())];
        let (team, rival) = if is_focused && random.below(2) == 0 { (rival, team) } else { (team, rival) };
        let rounds: Rounds = match random.below(8) {
            0..=2 => 1 << round,
            3 | 4 => 3 << round >> random.below(2),
            5 | 6 => 1 << round | 1 << random.below(season),
            _ => {
                let other = random.below(season);
                (2 << round.max(other)) - (1 << round.min(other))
            }
        };
        self.flips.clear();
        let [one, other] = [self.patterns[team], self.patterns[rival]];
        if random.below(2) == 0 {
            self.plan(team, rounds, random);
        } else {
            let opposed = rounds & (one.home & other.away | one.away & other.home);
            self.plan(team, opposed, random);
            self.plan(rival, opposed, random);
        }
        (self.flips[0].1 != 0).then_some(())
    }

    fn price(&mut self, (): &mut (), most: i64) -> Option<i64> {
        let flips = std::mem::take(&mut self.flips);
        let mut rise: i64 = flips.iter().map(|&(team, rounds)| self.flip(team, rounds)).sum();
        // The rivals are slow to evaluate, and seldom give back more than one fault.
        if rise - FAULT_PRICE <= most {
            for &(team, rounds) in flips.iter().rev() {
                rise += self.rivals_cost(team);
                self.patterns[team] =
                    Pattern { home: self.patterns[team].home ^ rounds, away: self.patterns[team].away ^ rounds };
                rise -= self.rivals_cost(team);
            }
            for &(team, rounds) in &flips {
                self.patterns[team] =
                    Pattern { home: self.patterns[team].home ^ rounds, away: self.patterns[team].away ^ rounds };
            }
        }
        if rise > most {
            flips.iter().for_each(|&(team, rounds)| _ = self.flip(team, rounds));
        } else if let Some(at) = self.aim {
            // A fault that has only moved is followed to where it is now.
            let cells = flips.iter().flat_map(|&(team, rounds)| bits(rounds).map(move |round| (team, round)));
            let moved: Vec<_> = cells.filter(|&(team, round)| self.is_at_fault(team, round)).collect();
            self.faults[at] = moved.get(self.draw % moved.len().max(1)).copied().unwrap_or(self.faults[at]);
        }
        self.flips = flips;
        Some(rise)
    }

    /// A change whose price is low enough has been made already.
    fn apply(&mut self, (): ()) {}

    fn solution(&self) {}
}
