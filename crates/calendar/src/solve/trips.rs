//! What it costs one team to visit some venues in trips from home, if no other team had to be considered. This is a
//! capacitated vehicle routing problem with unit demands (Uthus, Riddle and Guesgen, 2012).

/// The most venues of one trip.
pub const MAX_TRIP: usize = 3;
/// A table tells apart this many numbers of trips, from the fewest that will do.
const LANES: usize = 4;

/// The members of a set of bits.
pub fn members(set: u64) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

/// The cheapest round trip to each set of a few venues.
pub struct Trips {
    venues: usize,
    longest: usize,
    /// By its venues in rising order, with the last repeated to make three.
    costs: Vec<u32>,
}

impl Trips {
    /// The venues are numbered from 0, and `fare` takes the number after the last for the team's home.
    pub fn new(venues: usize, longest: usize, fare: impl Fn(usize, usize) -> u32) -> Self {
        let mut costs = vec![u32::MAX; venues.pow(3)];
        let routes = (0..venues).flat_map(|a| (0..venues).flat_map(move |b| (0..venues).map(move |c| [a, b, c])));
        for [a, b, c] in routes.filter(|&[a, b, c]| b == c || (a != b && a != c)) {
            let mut sorted = [a, b, c];
            sorted.sort_unstable();
            let second = if sorted[0] == sorted[1] { sorted[2] } else { sorted[1] };
            let least = &mut costs[(sorted[0] * venues + second) * venues + sorted[2]];
            *least = (fare(venues, a) + fare(a, b) + fare(b, c) + fare(c, venues)).min(*least);
        }
        Self { venues, longest, costs }
    }

    /// Shows `each` the venues and the cost of every trip within `set` that has its first venue.
    #[inline(always)]
    fn with_first(&self, set: u64, mut each: impl FnMut(u64, u32)) {
        let a = set.trailing_zeros() as usize;
        let cost = |b: usize, c: usize| self.costs[(a * self.venues + b) * self.venues + c];
        each(1 << a, cost(a, a));
        for b in members(if self.longest > 1 { set ^ 1 << a } else { 0 }) {
            each(1 << a | 1 << b, cost(b, b));
            for c in members(if self.longest > 2 { set >> b >> 1 << b << 1 } else { 0 }) {
                each(1 << a | 1 << b | 1 << c, cost(b, c));
            }
        }
    }

    /// The most that visiting all the venues can cost.
    pub fn dearest(&self) -> u64 {
        (0..self.venues).map(|venue| u64::from(self.costs[(venue * self.venues + venue) * self.venues + venue])).sum()
    }

    /// A lower bound on visiting them all, by dual ascent: each venue gets a price, so that no trip costs less than its
    /// venues do.
    pub fn dual_bound(&self) -> u64 {
        let mut all = Vec::new();
        (0..self.venues).for_each(|first| {
            self.with_first((1 << self.venues) - (1 << first), |set, cost| all.push((set, f64::from(cost))))
        });
        let including = |venue: usize| all.iter().filter(move |(set, _)| set >> venue & 1 == 1);
        let share = |&(set, cost): &(u64, f64)| cost / f64::from(set.count_ones());
        let mut prices: Vec<f64> =
            (0..self.venues).map(|venue| including(venue).map(share).fold(f64::MAX, f64::min)).collect();
        for venue in 0..self.venues {
            let slack = |&(set, cost): &(u64, f64)| cost - members(set).map(|member| prices[member]).sum::<f64>();
            prices[venue] += including(venue).map(slack).fold(f64::MAX, f64::min);
        }
        prices.iter().sum::<f64>() as u64
    }
}

/// The least cost of visiting each set of venues, by dynamic programming over the subsets.
pub struct Routes {
    longest: usize,
    /// What a cost of 1 in the table stands for. Costs are rounded down, so they stay lower bounds.
    unit: u32,
    /// By set, and by the trips that it must take beyond the fewest.
    costs: Vec<[u16; LANES]>,
}

impl Routes {
    /// The smallest unit in which the costs of `trips` fit the table.
    pub fn unit_for(trips: &Trips) -> u32 {
        1 + (trips.dearest() / u64::from(u16::MAX)) as u32
    }

    pub fn new(trips: &Trips, unit: u32) -> Self {
        let mut routes = Self { longest: trips.longest, unit, costs: vec![[u16::MAX; LANES]; 1 << trips.venues] };
        routes.costs[0][0] = 0;
        let costs = trips.costs.iter().map(|cost| (cost / unit).min(u16::MAX.into())).collect();
        routes.fill(&Trips { costs, ..*trips });
        routes
    }

    fn fill(&mut self, trips: &Trips) {
        for set in 1..self.costs.len() as u64 {
            let size = set.count_ones() as usize;
            // Whether a trip of each size leaves venues that need as many trips as before.
            let is_extra: [bool; MAX_TRIP + 1] = std::array::from_fn(|taken| {
                size.saturating_sub(taken).div_ceil(self.longest) == size.div_ceil(self.longest)
            });
            let mut best = [[u16::MAX; LANES]; 2];
            trips.with_first(set, |trip, cost| {
                let best = &mut best[usize::from(is_extra[trip.count_ones() as usize % (MAX_TRIP + 1)])];
                let rest = self.costs[(set ^ trip) as usize];
                *best = std::array::from_fn(|lane| best[lane].min(rest[lane].saturating_add(cost as u16)));
            });
            self.costs[set as usize] = std::array::from_fn(|lane| best[0][lane].min(best[1][lane.saturating_sub(1)]));
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.costs[..])
    }

    pub fn fewest_trips(&self, set: u64) -> usize {
        (set.count_ones() as usize).div_ceil(self.longest)
    }

    /// No way to visit `set` in this many trips or more costs less.
    #[inline]
    pub fn least(&self, set: u64, trips: usize) -> u32 {
        let lane = trips.saturating_sub(self.fewest_trips(set)).min(LANES - 1);
        u32::from(self.costs[set as usize][lane]) * self.unit
    }
}
