//! Inputs that invite a wrong result or the loss of a file.

use harness::Desk;

use crate::PROGRAM;

const TUNING: &str = "tune --explorer frontier --maps 4 --json";

#[test]
fn tuned_weights_are_replaced_only_by_a_run_that_keeps_them() {
    let desk = Desk::new(PROGRAM);
    desk.write("mine.toml", "haste = 0.25\n");
    desk.expect(&format!("{TUNING} --trials 2 -o mine.toml"), 2, "--resume to go on from it, or --force");
    for flags in ["--resume", "--weights mine.toml"] {
        desk.expect(&format!("{TUNING} --trials 2 -o mine.toml {flags}"), 0, "after");
        assert!(desk.read("mine.toml").contains("haste = 0.25"));
    }
    desk.expect(&format!("{TUNING} --trials 2 -o mine.toml --force"), 0, "after");
    assert!(!desk.read("mine.toml").contains("haste = 0.25"));
}

#[test]
fn no_other_output_replaces_weights() {
    let desk = Desk::new(PROGRAM);
    for command in ["generate -o", "plan --svg", "pddl --problem"] {
        desk.write("mine.toml", "haste = 0.25\n");
        desk.expect(&format!("{command} mine.toml"), 2, "mine.toml holds weights");
        assert_eq!(desk.read("mine.toml"), "haste = 0.25\n");
        desk.expect(&format!("{command} mine.toml --force"), 0, "");
        // It now holds something that is quick to make again.
        desk.expect(&format!("{command} mine.toml"), 0, "");
    }
}

#[test]
fn resuming_never_ignores_the_named_weights() {
    let desk = Desk::new(PROGRAM);
    desk.write("start.toml", "haste = 0.25\n");
    desk.write("other.toml", "haste = 0.5\n");
    let short = format!("{TUNING} --trials 2 -o done.toml --resume");
    desk.expect(&format!("{short} --weights start.toml"), 0, "haste = 0.25");
    desk.expect(&format!("{short} --weights other.toml"), 2, "done.toml holds earlier work, so --weights would be");

    let endless = format!("{TUNING} --trials 4000000000 -o w.toml --resume");
    desk.kill_once_there(&format!("{endless} --weights start.toml"), "w.partial.toml");
    desk.expect(&format!("{endless} --weights other.toml"), 2, "w.partial.toml holds earlier work, so --weights");
    desk.expect("generate -o w.partial.toml", 2, "holds the trials of a tuning run");
    desk.expect(&format!("{endless} --weights start.toml --time-limit 2"), 0, "haste = 0.25");
}

#[test]
fn killed_tuning_has_saved_its_trials() {
    let desk = Desk::new(PROGRAM);
    let endless = format!("{TUNING} --trials 4000000000 -o w.toml");
    desk.kill_once_there(&endless, "w.partial.toml");
    assert!(!desk.path("w.toml").exists());
    desk.expect(&endless, 2, "w.partial.toml holds earlier work");
    desk.expect(&format!("{endless} --resume --seed 1"), 2, "cannot resume");
    let saved = desk.read("w.partial.toml");
    desk.expect(&format!("{endless} --resume --time-limit 2"), 0, "--resume goes on");
    assert!(desk.read("w.partial.toml").starts_with(saved.trim_end().trim_end_matches(']')));
}

#[test]
#[cfg(target_os = "linux")]
fn both_files_of_pddl_are_written_or_neither() {
    let desk = Desk::new(PROGRAM);
    desk.write("domain.pddl", "old");
    desk.expect("pddl --domain domain.pddl --problem /dev/full", 2, "No output was changed");
    assert_eq!(desk.read("domain.pddl"), "old");
}

#[test]
fn the_referees_own_maps_and_calls_are_read() {
    let desk = Desk::new(PROGRAM);
    desk.write("same.map", "size 4 2\nstart 1 0 E\nD GS . T\n. . CW P\n");
    let plan = |arguments: &str| desk.json(&format!("plan {arguments}")).1["plan"].clone();
    assert_eq!(plan("world.txt --start 1,0,E"), plan("same.map"));
    assert_eq!(plan("world.txt"), plan("same.map --start 0,0"));
    desk.write("calls.txt", "hr.start_phase2()\nhr.move()\nPlan: ['Turn Clockwise', 'Move']\n");
    desk.expect("check world.txt --plan-file calls.txt", 1, "number 3, move at 0 1 E: a guard is ahead.");
    let letters = plan("world.txt");
    desk.expect(&format!("check world.txt --plan {}", letters.as_str().unwrap()), 0, "It is proved cheapest.");
    desk.expect(&format!("check world.txt --plan {}RL", letters.as_str().unwrap()), 0, "The cheapest mission costs");
}

#[test]
fn a_policy_is_replaced_only_by_a_run_that_improves_it() {
    let desk = Desk::new(PROGRAM);
    desk.expect("train --maps 2 -o policy.json", 0, "Learnt from 2 maps");
    desk.expect("train --maps 2 -o policy.json", 2, "holds a policy");
    desk.expect("train --maps 2 -o policy.json --from policy.json", 0, "Learnt from 2 maps");
    assert_eq!(desk.json("explore --policy policy.json").1["cells_right"], 42);
}
