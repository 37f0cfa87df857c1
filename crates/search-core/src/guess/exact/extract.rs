//! Reads the decision tree back out of the search's memoised results.

use super::worker::{INFEASIBLE, Position, Worker};
use crate::Stop;
use crate::guess::game::{Code, GuessingGame};
use crate::guess::matrix::{Element, Row};

impl<G: GuessingGame, T: Element> Worker<'_, G, T> {
    /// Adds to `paths` the guesses for each secret of `position`, beginning with `guess`.
    pub fn extract_tree(
        &mut self,
        position: Position<'_, T>,
        guess: Code,
        prefix: &mut Vec<Code>,
        paths: &mut Vec<Vec<Code>>,
    ) -> Result<(), Stop> {
        let game = self.context.game;
        let matrix = position.matrix;
        let mut marked: Vec<_> =
            position.set.iter().map(|&row| (game.feedback(guess, matrix.secrets[row as usize]), row)).collect();
        marked.sort_unstable();
        prefix.push(guess);
        for group in marked.chunk_by(|a, b| a.0 == b.0) {
            let set: Vec<Row> = group.iter().map(|&(_, row)| row).collect();
            let child = Position { matrix, set: &set, guesses_left: position.guesses_left - 1 };
            if matrix.codes(&set) == [guess] {
                paths.push(prefix.clone());
            } else if let Some(next) = self.candidate_bound(child).0.guess {
                self.extract_tree(child, next, prefix, paths)?;
            } else {
                let visit = |worker: &mut Self, child: Position<'_, T>| {
                    let next = worker.solve(child, INFEASIBLE)?.guess.ok_or(Stop::BeamWidth)?;
                    worker.extract_tree(child, next, prefix, paths)
                };
                self.descend(child, (guess, group[0].0), visit, |_| None)?;
            }
        }
        prefix.pop();
        Ok(())
    }
}
