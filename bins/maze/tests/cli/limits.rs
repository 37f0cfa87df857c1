//! Time limits and Ctrl-C.

use harness::Desk;

use crate::PROGRAM;

const SIDE: usize = 3500;

#[test]
fn every_command_keeps_its_time_limit() {
    let desk = Desk::new(PROGRAM);
    let row = "1234567".repeat(SIDE / 7);
    desk.write("mud.txt", format!("S{row}\n{}{row}E\n", format!("9{row}\n").repeat(SIDE)));
    let open = format!("{}\n", ".".repeat(SIDE)).repeat(SIDE);
    desk.write("open.map", format!("type octile\nheight {SIDE}\nwidth {SIDE}\nmap\n{open}"));
    let query = format!("0\topen.map\t{SIDE}\t{SIDE}\t0\t0\t{last}\t0\t{last}\n", last = SIDE - 1);
    desk.write("open.scen", format!("version 1\n{}", query.repeat(1000)));
    harness::limits::walk(
        &desk,
        &[
            "solve mud.txt --algorithm idastar --json",
            "field mud.txt --diagonal --size 40 --exit 9,9 --json",
            &format!("check mud.txt {}S,{SIDE}E --diagonal --json", SIDE + 1),
            "compare mud.txt mud.txt --json",
            "scen open.map open.scen --algorithm dijkstra",
        ],
    );
}
