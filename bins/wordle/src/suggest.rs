//! `wordle suggest` and `wordle assist`.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use cli_common::arguments::{self, Json, TimeLimit};
use cli_common::progress::Progress;
use cli_common::{Status, input, output};
use wordle::report::Advice;
use wordle::{Assistant, Dialogue, Game, Limits, Ranking, Reply, Row, Rule, Share};

use crate::lists::{Today, read_share};
use crate::terminal::screen;

pub const EXAMPLES: &str = "\
Examples:
  wordle suggest                              an opener
  wordle suggest crane=BBBBB moist=BGBBY      G green, Y yellow, B grey
  wordle suggest salet=⬛🟨⬛⬛🟩 --mode hard --past answers.txt
  wordle suggest --share result.txt crane moist";

#[derive(clap::Args)]
#[command(mut_arg("time_limit", |flag| {
    flag.help("Stop ranking after this long; a search then gives way to parts").default_value("10")
}))]
struct RankingFlags {
    /// How to rank guesses; lookahead and optimal search to the end [default: lookahead, or parts if the answers are
    /// equally likely]
    #[arg(long, ignore_case = true, value_parser = arguments::one_of(Rule::ALL, Rule::name))]
    rule: Option<Rule>,
    /// How many guesses to show
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    top: u32,
    #[command(flatten)]
    time: TimeLimit,
}

/// Shows a spinner while `rank` runs, and then the ranking's caveat.
fn with_progress<'g>(rank: impl FnOnce() -> Ranking<'g>) -> Ranking<'g> {
    let progress = Progress::spinner("ranking guesses");
    let ranking = rank();
    drop(progress);
    if let Some(caveat) = ranking.caveat {
        output::notice(caveat);
    }
    ranking
}

#[derive(clap::Args)]
pub struct Suggest {
    /// Each guess so far, with its colours as letters or emoji
    #[arg(value_name = "GUESS=FEEDBACK")]
    rows: Vec<String>,
    /// Take the colours from this shared result, and give only the guesses: a file, - or the text in quotes
    #[arg(long, value_name = "FILE")]
    share: Option<PathBuf>,
    #[command(flatten)]
    ranking: RankingFlags,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    lists: Today,
}

impl Suggest {
    pub fn run(self) -> anyhow::Result<Status> {
        let RankingFlags { rule, top, time } = self.ranking;
        let watchdog = time.watchdog();
        let share = read_share(self.share.as_deref())?;
        let game = self.lists.load_for(share.as_ref())?;
        let rule = rule.unwrap_or(Rule::usual_for(&game));
        let rows = self.rows(&game, share)?;
        let mut board = Assistant::new(&game);
        if let Err(conflict) = rows.into_iter().try_for_each(|row| board.add(row)) {
            drop(watchdog);
            self.json.print(&Advice::from_conflict(&conflict))?;
            if self.json.get() {
                output::notice(conflict);
            }
            return Ok(Status::Refuted);
        }
        let limits = watchdog.into_limits();
        let ranking = with_progress(|| wordle::rank(std::slice::from_ref(&board), rule, top as usize, &limits));
        self.json.print(&Advice::new(&board, ranking, screen()))?;
        Ok(Status::Answered)
    }

    fn rows(&self, game: &Game, share: Option<Share>) -> anyhow::Result<Vec<Row>> {
        if let Some(share) = share {
            ensure!(!self.rows.is_empty(), "a shared result has no letters; give the words of its first rows too");
            return Ok(share.rows(game, &self.rows)?);
        }
        (1..).zip(&self.rows).map(|(number, text)| game.read_row(text).context(format!("row {number}"))).collect()
    }
}

#[derive(clap::Args)]
pub struct Assist {
    /// How many boards get each guess: 2 for Dordle, 4 for Quordle
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=32))]
    boards: u8,
    #[command(flatten)]
    ranking: RankingFlags,
    #[command(flatten)]
    lists: Today,
}

impl Assist {
    pub fn run(self) -> anyhow::Result<Status> {
        let game = self.lists.load()?;
        if self.boards > 1 && self.ranking.rule.is_some() {
            output::notice("--rule is not used: guesses for several boards are ranked by their information");
        }
        let mut dialogue = Dialogue::new(&game, self.boards.into());
        output::line(dialogue.introduction())?;
        self.advise(&game, &mut dialogue)?;
        while !dialogue.is_won() {
            let Some(line) = input::prompt(&dialogue.prompt())? else {
                dialogue.finish()?;
                break;
            };
            if input::is_quit(&line) {
                break;
            }
            match dialogue.enter(&line) {
                Reply::BoardsChanged => self.advise(&game, &mut dialogue)?,
                Reply::Message(text) => output::line(text)?,
                _ => {}
            }
        }
        Ok(Status::Answered)
    }

    fn advise(&self, game: &Game, dialogue: &mut Dialogue<'_>) -> anyhow::Result<()> {
        let RankingFlags { rule, top, time } = self.ranking;
        output::print(dialogue.draw(screen()))?;
        let limits = time.get().map_or(Limits::none(), |time| Limits::none().timeout(time));
        let ranking = with_progress(|| dialogue.rank(rule.unwrap_or(Rule::usual_for(game)), top as usize, &limits));
        output::line(dialogue.advice(&ranking))
    }
}
