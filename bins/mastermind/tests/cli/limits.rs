//! Time limits and Ctrl-C.

use harness::Desk;

use crate::PROGRAM;

#[test]
fn every_command_keeps_its_time_limit() {
    harness::limits::walk(
        &Desk::new(PROGRAM),
        &[
            "optimal --pegs 5 --colours 8 --repeats",
            "optimal --pegs 4 --colours 10 --repeats",
            "compare --pegs 6 --colours 8 --repeats",
            "solve --pegs 6 --colours 8 --repeats --player entropy",
            "solve --pegs 6 --colours 8 --repeats",
            "assist --pegs 5 --colours 8 --repeats --player optimal",
            "play --pegs 6 --colours 8 --repeats < hint",
        ],
    );
}
