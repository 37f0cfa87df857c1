//! The review of one game, and the study of many.

use reversi::coach::{Coach, opening_name};
use reversi::report::ReviewReport;
use reversi::{Colour, EXAMPLE, Engine, Limits, Options, Record, Verdict, format, render};

fn engine() -> Engine {
    Engine::new(Options::default().depth(3).exact_empties(12).threads(std::num::NonZeroUsize::MIN))
}

fn reviewed(record: &Record) -> Vec<Verdict> {
    reversi::review(record, &mut engine(), &Limits::none(), |_| {})
}

/// The example's first 50 moves, and then perfect play, but for the first move at which the leader can throw the game
/// away. Returns the game and that move's number.
fn thrown_away() -> (Record, usize) {
    let mut engine = engine();
    for first in (36..48).rev() {
        let mut record: Record = EXAMPLE[..2 * first].parse().unwrap();
        let mut blunder = None;
        while record.margin().is_none() {
            let thought = engine.analyse(&record.board(), 64, &Limits::none(), |_| {});
            let worst = thought.lines.last().unwrap();
            let throws = blunder.is_none() && thought.is_exact && thought.discs > 0.0 && worst.discs < 0.0;
            record.play(if throws { worst.moves[0] } else { thought.lines[0].moves[0] }).unwrap();
            blunder = blunder.or(throws.then(|| record.transcript().len() / 2));
        }
        if let Some(number) = blunder {
            return (record, number);
        }
    }
    panic!("no ending of the example can be thrown away")
}

#[test]
fn the_game_turns_at_the_move_that_throws_it_away() {
    let (record, blunder) = thrown_away();
    let report = ReviewReport::new(&record, reviewed(&record), 3);
    assert_eq!((report.turning_point, report.certain_from), (Some(blunder), Some(blunder)));
    for verdict in &report.moves {
        let mut better: Record =
            format!("{} {}", record.start(), &record.transcript()[..2 * verdict.number - 2]).parse().unwrap();
        verdict.line.moves().iter().for_each(|&next| better.play(next).unwrap());
        assert_eq!(verdict.line.moves()[0], verdict.best);
    }
}

#[test]
fn a_study_adds_up_to_the_reviews_of_its_games() {
    let mut games = vec![EXAMPLE.parse::<Record>().unwrap(); 3];
    games[0].players = ["Ann".into(), "Bob".into()];
    games[1].players = ["Cy".into(), " ANN".into()];
    games[2].players = ["Cy".into(), "Bob".into()];
    let study = Coach::new(&games, Some("ann")).unwrap().study(&mut engine(), &Limits::none(), |_| {});
    let verdicts = reviewed(&games[0]);
    let total: f64 = verdicts.iter().map(|verdict| verdict.loss).sum();
    assert_eq!((study.games, study.wins, study.losses), (2, 1, 1));
    assert_eq!(study.phases.iter().map(|phase| phase.moves).collect::<Vec<_>>(), [20, 20, verdicts.len() - 40]);
    assert!((study.phases.iter().map(|phase| phase.loss).sum::<f64>() - total).abs() < 1e-9);
    assert!((study.openings.iter().map(|opening| opening.loss).sum::<f64>() - total).abs() < 1e-9);
    let set = format::read(&study.puzzles_as_obf()).unwrap();
    assert_eq!(set.len(), study.puzzles.len());
    for (puzzle, position) in study.puzzles.iter().zip(set) {
        assert_eq!((position.board(), position.board().to_move()), (puzzle.position, puzzle.verdict.colour));
        assert!(puzzle.verdict.loss >= 4.0 && puzzle.position.play(puzzle.verdict.best).is_ok());
    }

    assert!(Coach::new(&games, None).is_err() && Coach::new(&games[..2], None).is_ok());
    assert!(Coach::new(&games, Some("Anne")).unwrap_err().to_string().contains("did you mean `Ann`"));
    assert_eq!(Coach::of_colour(&games, Colour::White).games(), 3);
}

#[test]
fn an_opening_has_one_name_in_every_symmetry() {
    for (moves, name) in
        [("c4e3f6e6f5", Some("Tiger")), ("f5d6c3d3c4f4", Some("Tiger")), ("f5f6", Some("Diagonal")), ("f5", None)]
    {
        assert_eq!(opening_name(&moves.parse().unwrap()), name, "{moves}");
    }
}

#[test]
fn pages_show_names_as_text_and_every_position() {
    let mut record: Record = EXAMPLE.parse().unwrap();
    record.players = ["<img onerror=x>".into(), "<b>Bob".into()];
    let report = ReviewReport::new(&record, reviewed(&record), 3);
    let review = render::review_page(&record, &report);
    assert_eq!(review.matches("class=\"board\"").count(), report.moves.len() + 1);
    let games = [record];
    let study = Coach::new(&games, Some("<b>bob")).unwrap().study(&mut engine(), &Limits::none(), |_| {});
    for page in [review, render::study_page(&study)] {
        assert!(
            page.contains("&lt;b&gt;Bob")
                && !page.contains("<img")
                && !page.contains("<b>")
                && !page.contains("<script")
        );
    }
}
