//! The kinds of rule, with their names, their settings and their readers.

/// Declares each kind with its name in a league file, the settings that it takes beside `weight`, and the method of
/// the `Reader` in `rules` that turns it into constraints.
macro_rules! kinds {
    ($($(#[$about:meta])* $kind:ident $name:literal $keys:expr => $read:ident $arguments:tt,)*) => {
        /// What a [`Rule`](super::Rule) demands. Settings in brackets may be left out, and then mean all the teams or
        /// the whole season. `dates` may stand for `rounds`, and `division` for `teams`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum RuleKind {
            $($(#[$about])* $kind,)*
        }

        impl RuleKind {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$kind,)*];

            /// Its `kind` in a league file.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$kind => $name,)*
                }
            }

            /// The settings that it takes beside `weight`. `teams` stands for `division` too, and `rounds` for `dates`.
            pub fn settings(self) -> &'static [&'static str] {
                match self {
                    $(Self::$kind => &$keys,)*
                }
            }
        }

        /// Calls the method of `$reader` for its kind. As a macro it is resolved where it is used, so this file need
        /// not import the readers, which import it.
        macro_rules! call_reader {
            ($reader:ident) => {
                match $reader.kind {
                    $(RuleKind::$kind => $reader.$read $arguments,)*
                }
            };
        }
        pub(super) use call_reader;
    };
}

kinds! {
    /// `teams` play at home in each of `rounds`.
    HomeGame "home_game" ["teams", "rounds"] => required_venue(Side::Home),
    /// `teams` play away in each of `rounds`.
    AwayGame "away_game" ["teams", "rounds"] => required_venue(Side::Away),
    /// `teams` do not play at home in `rounds`.
    NoHomeGame "no_home_game" ["teams", "rounds"] => barred(Side::Home, "cannot play at home"),
    /// `teams` do not play away in `rounds`.
    NoAwayGame "no_away_game" ["teams", "rounds"] => barred(Side::Away, "cannot play away"),
    /// `teams`, or a `ground`, have no game in `rounds`.
    Unavailable "unavailable" ["teams", "ground", "rounds"] => unavailable(),
    /// Two `teams` are never both at home in one of (`rounds`).
    Alternate "alternate" ["teams", "rounds"] => alternate(),
    /// `home` hosts `away`, or two `teams` meet, in one of `rounds`.
    FixedGame "fixed_game" ["home", "away", "teams", "rounds"] => fixed_game(),
    /// `home` does not host `away`, or two `teams` do not meet, in `rounds`.
    ForbiddenGame "forbidden_game" ["home", "away", "teams", "rounds"] => forbidden_game(),
    /// No games between teams of one city or ground in `rounds`; or at `most` so many a round.
    Derbies "derbies" ["rounds", "most"] => derbies(),
    /// The same for games among `teams`, or of `teams` (`against`) others.
    TopGames "top_games" ["teams", "against", "rounds", "most"] => top_games(),
    /// (`teams`) play at home in the first round or the last.
    HomeFirstOrLast "home_first_or_last" ["teams"] => home_first_or_last(),
    /// (`teams`) have from `least` to `most` home games in (`rounds`), or `in_any` so many consecutive rounds.
    HomeGames "home_games" ["teams", "rounds", "in_any", "least", "most"] => home_games(),
    /// (`teams`) play at `most` so many games running at home, or away.
    LongestRun "longest_run" ["teams", "most"] => longest_run(),
    /// Any two of (`teams`) have at `least` so many rounds between their meetings.
    LeastGap "least_gap" ["teams", "least"] => least_gap(),
    /// Each of (`teams`) has at `most` so many breaks in (`rounds`).
    Breaks "breaks" ["teams", "rounds", "most"] => breaks(),
    /// (`teams`) together have at `most` so many breaks in (`rounds`).
    TotalBreaks "total_breaks" ["teams", "rounds", "most"] => total_breaks(),
    /// The home games so far of any two of (`teams`) in one division differ by `most` at most.
    Balance "balance" ["teams", "most"] => balance(),
    /// The separate games of `teams` never overlap in time.
    NeverTogether "never_together" ["teams"] => never_together(),
    /// The games of (`teams`) in (`rounds`) begin from (`earliest`) to (`latest`).
    KickOffBetween "kick_off_between" ["teams", "rounds", "earliest", "latest"] => kick_off_between(),
    /// (`teams`) have at `least` so many free days between two days with games.
    RestDays "rest_days" ["teams", "least"] => rest_days(),
    /// (`teams`) have from `least` to `most` games on a day on which they play.
    GamesADay "games_a_day" ["teams", "least", "most"] => games_a_day(),
    /// (`teams`) have from `least` to `most` minutes between the end of a game and their next on that day.
    MinutesBetween "minutes_between" ["teams", "least", "most"] => minutes_between(),
}

impl RuleKind {
    /// The keys that a rule of this kind may have in a league file.
    pub(crate) fn keys(self) -> Vec<&'static str> {
        let spellings = self.settings().iter().flat_map(|&key| match key {
            "teams" => vec!["team", "teams", "division"],
            "rounds" => vec!["round", "rounds", "date", "dates"],
            _ => vec![key],
        });
        spellings.chain(["kind", "weight"]).collect()
    }
}
