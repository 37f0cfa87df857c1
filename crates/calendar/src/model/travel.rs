//! Where teams live and play, and the distances between those places.

/// The Earth's mean radius, in kilometres.
const RADIUS: f64 = 6371.0;

/// In degrees north and east.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Location {
    pub latitude: f64,
    pub longitude: f64,
}

impl Location {
    /// The great-circle distance, by the haversine formula.
    fn kilometres_to(self, other: Self) -> f64 {
        let haversine = |degrees: f64| (degrees.to_radians() / 2.0).sin().powi(2);
        let narrowing = self.latitude.to_radians().cos() * other.latitude.to_radians().cos();
        let sum = haversine(self.latitude - other.latitude) + narrowing * haversine(self.longitude - other.longitude);
        2.0 * RADIUS * sum.sqrt().min(1.0).asin()
    }
}

/// One end of a journey.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    /// Where this team sets out from.
    Home(usize),
    /// Where it hosts its games.
    Venue(usize),
}

#[derive(Clone, Debug)]
pub enum Map {
    /// Each team's home and venue.
    Globe { homes: Vec<Location>, venues: Vec<Location> },
    /// From each team to each, in a unit of its own. A team's venue is at its home.
    Table(Vec<Vec<u32>>),
}

impl Map {
    pub fn distance(&self, from: Site, to: Site) -> f64 {
        match self {
            Self::Globe { homes, venues } => {
                let locate = |site| match site {
                    Site::Home(team) => homes[team],
                    Site::Venue(team) => venues[team],
                };
                locate(from).kilometres_to(locate(to))
            }
            Self::Table(table) => {
                let (Site::Home(from) | Site::Venue(from), Site::Home(to) | Site::Venue(to)) = (from, to);
                table[from][to].into()
            }
        }
    }

    /// The title of a column of distances.
    pub fn title(&self) -> &'static str {
        if matches!(self, Self::Globe { .. }) { "Kilometres" } else { "Travel" }
    }

    /// What follows a distance in a sentence.
    pub fn unit(&self) -> &'static str {
        if matches!(self, Self::Globe { .. }) { " km" } else { "" }
    }
}

/// Between which of its games a team stays on the road.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trips {
    /// None.
    OneGame,
    /// Those of one day.
    OneDay,
    /// All.
    Touring,
}
