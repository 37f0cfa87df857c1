//! `reversi nboard` and `reversi gtp`. A thread reads the input, so that a line can stop a search.

use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use cli_common::arguments::TimeLimit;
use cli_common::{Status, output, text};
use reversi::protocol::Protocol;
use reversi::{CancelToken, Engine, Limits};

use crate::setup::Setup;

/// After `quit` or the end of the input, uncapped searches get this long. A script still wants its last answers, but a
/// search must not outlive its GUI.
const GRACE: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
#[command(mut_arg("time_limit", |flag| {
    flag.help("The most that a move may take [default: by the GUI's depth or clock; for gtp without one, 1]")
}))]
pub struct Serve {
    #[command(flatten)]
    time_limit: TimeLimit,
    #[command(flatten)]
    setup: Setup,
}

impl Serve {
    pub fn run<P: Protocol>(self, new_protocol: fn(Engine, Option<Duration>) -> P) -> anyhow::Result<Status> {
        let mut protocol = new_protocol(Engine::new(self.setup.options()?), self.time_limit.get());
        let (sender, lines) = mpsc::channel();
        let interrupts: fn(&str) -> bool = P::interrupts;
        let is_capped = self.time_limit.get().is_some();
        std::thread::spawn(move || {
            let token = listen(sender, interrupts);
            if !is_capped {
                std::thread::sleep(GRACE);
                token.cancel();
            }
        });
        for (line, token) in lines {
            let mut written = Ok(());
            let goes_on =
                protocol.handle(&line, &Limits::none().cancel_on(token), &mut |reply| written = output::line(reply));
            written?;
            if !goes_on {
                break;
            }
        }
        Ok(Status::Answered)
    }
}

/// Sends each line with the token that cancels its searches. Returns the last token.
fn listen(sender: Sender<(String, CancelToken)>, interrupts: fn(&str) -> bool) -> CancelToken {
    let mut token = CancelToken::new();
    loop {
        let Ok(Some(line)) = text::next_line() else { return token };
        if interrupts(&line) {
            std::mem::take(&mut token).cancel();
        }
        let is_last = line.trim() == "quit";
        if sender.send((line, token.clone())).is_err() || is_last {
            return token;
        }
    }
}
