use hitman::explore::{self, Explorer, Tuner, Weights};
use hitman::referee::Referee;
use hitman::{Cell, Content, Facing, Map, Pose, check, format, plan};

use crate::{Checked, stored};

#[test]
fn stored_files_open_whole() -> Checked {
    let map: Map = stored!("hitman/map-1.map").parse()?;
    let weights: Weights = stored!("hitman/weights-1.toml").parse()?;
    assert!(map.to_string().split_whitespace().eq(stored!("hitman/map-1.map").split_whitespace()));
    let written = weights.to_string();
    let mut settings = stored!("hitman/weights-1.toml").lines().filter(|line| !line.starts_with("version"));
    assert!(settings.all(|line| written.contains(line.split('#').next().unwrap().trim())));

    let log = stored!("hitman/trials-1.toml").parse()?;
    assert!(Tuner::new(Explorer::Lookahead, Weights::default(), 2, 100_000).resume(log).is_ok());

    assert_eq!(check::replay(&map, &format::read_plan(stored!("hitman/plan.txt"))?).route.penalty(), 46);
    assert_eq!(plan::plan(&map, &plan::Options::default())?.outcome.solved().unwrap().route.penalty(), 46);
    assert_eq!(explore::explore(&map, &explore::Options::default().weights(weights))?.cells_right, 42);
    Ok(())
}

#[test]
fn a_program_plays_its_own_map_and_tunes() -> Checked {
    let map = Map::new(2, 1, Pose { cell: Cell { x: 0, y: 0 }, facing: Facing::East }, |_| Content::Empty)?;
    let mut referee = Referee::new(map.clone());
    referee.start_phase1()?;
    assert!(referee.send_content(map.cells())?);
    let tuned = Tuner::new(Explorer::Frontier, Weights::untuned(), 1, 1)
        .run(|progress| assert_eq!(progress.trials.total, 1))?;
    assert!(tuned.after <= tuned.before);
    Ok(())
}

#[test]
fn a_policy_and_a_map_in_python_open() -> Checked {
    let policy: explore::Policy = stored!("hitman/policy-1.json").parse()?;
    let written: serde_json::Value = serde_json::from_str(&policy.to_string())?;
    assert!(written["actor"][0] == 6.0 && written["critic"][0] == 1.5);
    let map = stored!("hitman/map-1.map").parse()?;
    assert_eq!(explore::explore(&map, &explore::Options::default().policy(policy))?.cells_right, 42);

    let world: Map = stored!("hitman/world.txt").parse()?;
    assert_eq!(world, "size 4 2\nstart 0 0 N\nD GS . T\n. . CW P\n".parse::<Map>()?);
    Ok(())
}
