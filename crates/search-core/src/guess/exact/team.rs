//! Threads working on several positions: each takes one, and then helps with those that remain.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, OnceLock, PoisonError, Weak};
use std::time::Duration;

use super::cache::Bound;
use super::choices::Choices;
use super::table::{Cell, Row, Table};
use super::worker::{NEVER, Opening, Position, Worker};
use super::{Exact, Progress};
use crate::guess::{Code, GuessingGame, Knowledge};
use crate::threads::on_threads;
use crate::{Deadline, Limits, Outcome, Stats, Stop};

const IDLE: Duration = Duration::from_micros(50);

/// The paths of one position, and the limit that left them unproved, if one did.
pub type Solved = Outcome<(Vec<Vec<Code>>, Option<Stop>)>;

/// A position that is being worked on. Its table goes when the last thread leaves it.
struct Job<T> {
    at: usize,
    table: Table<T>,
    rows: Vec<Row>,
    choices: Choices,
    stop: OnceLock<Stop>,
}

struct Team<'a, G, T> {
    exact: &'a Exact<'a, G>,
    positions: &'a [Knowledge<'a, G>],
    next: AtomicUsize,
    /// The threads that have a position of their own, which others may yet help with.
    leaders: AtomicUsize,
    jobs: Mutex<Vec<Weak<Job<T>>>>,
    results: Vec<OnceLock<Solved>>,
}

/// Counts a leader out even if the game's code panics, so that the others do not wait for ever.
struct Leading<'a>(&'a AtomicUsize);

impl Drop for Leading<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, SeqCst);
    }
}

/// Solves each of `positions`, which should come largest first.
pub fn solve<'a, G: GuessingGame, T: Cell>(
    exact: &'a Exact<'a, G>,
    positions: &'a [Knowledge<'a, G>],
    deadline: &Deadline,
) -> (Vec<Solved>, Stats) {
    let results = positions.iter().map(|_| OnceLock::new()).collect();
    let team = Team::<G, T> { exact, positions, next: 0.into(), leaders: 0.into(), jobs: Mutex::default(), results };
    let stats = on_threads(exact.threads.get(), || {
        let mut worker = Worker::new(exact, exact.limits.clone().until(deadline));
        team.lead(&mut worker);
        team.help(&mut worker);
        worker.stats
    });
    let results =
        team.results.into_iter().map(|result| result.into_inner().unwrap_or(Outcome::Stopped(Stop::Cancelled)));
    (results.collect(), super::sum(stats))
}

impl<'a, G: GuessingGame, T: Cell> Team<'a, G, T> {
    fn lead(&self, worker: &mut Worker<'a, G, T>) {
        self.leaders.fetch_add(1, SeqCst);
        let _leading = Leading(&self.leaders);
        for at in std::iter::repeat_with(|| self.next.fetch_add(1, SeqCst)).take_while(|&at| at < self.positions.len())
        {
            match self.open(worker, at) {
                Ok(Some(job)) => self.join(worker, job),
                Ok(None) => {}
                Err(stop) => self.finish(at, Outcome::Stopped(stop)),
            }
        }
    }

    fn help(&self, worker: &mut Worker<'a, G, T>) {
        while self.leaders.load(SeqCst) > 0 {
            let jobs: Vec<_> =
                self.jobs.lock().unwrap_or_else(PoisonError::into_inner).iter().filter_map(Weak::upgrade).collect();
            jobs.into_iter().for_each(|job| self.join(worker, job));
            std::thread::sleep(IDLE);
        }
    }

    fn open(&self, worker: &mut Worker<'a, G, T>, at: usize) -> Result<Option<Arc<Job<T>>>, Stop> {
        let knowledge = &self.positions[at];
        let left = self.exact.guesses_left(knowledge);
        // One or two secrets need no table, and most groups are that small.
        if let [first, second @ ..] = knowledge.candidates()
            && second.len() <= 1
        {
            let paths: Vec<_> =
                std::iter::once(vec![*first]).chain(second.iter().map(|&second| vec![*first, second])).collect();
            self.finish(
                at,
                if paths.len() <= left as usize { Outcome::Solved((paths, None)) } else { Outcome::Unsolvable },
            );
            return Ok(None);
        }
        let table = worker.table(knowledge.candidates().to_vec(), knowledge.legal().to_vec())?;
        let rows = table.all_rows();
        worker.stand_at(knowledge);
        let position = Position { table: &table, set: &rows, left };
        let choices = match worker.open(position, NEVER)? {
            Opening::Open(choices) => choices,
            Opening::Settled(bound) => {
                self.finish(at, self.write_out(at, position, bound, None));
                return Ok(None);
            }
        };
        let job = Arc::new(Job { at, table, rows, choices, stop: OnceLock::new() });
        let mut jobs = self.jobs.lock().unwrap_or_else(PoisonError::into_inner);
        jobs.retain(|job| job.strong_count() > 0);
        jobs.push(Arc::downgrade(&job));
        Ok(Some(job))
    }

    /// Works on `job`, and finishes it if no other thread still does.
    fn join(&self, worker: &mut Worker<'a, G, T>, job: Arc<Job<T>>) {
        let knowledge = &self.positions[job.at];
        let left = self.exact.guesses_left(knowledge);
        if job.stop.get().is_none() && !job.choices.is_spent() {
            worker.stand_at(knowledge);
            let total = job.choices.order.len();
            let tried = || {
                if let (Some(progress), [_]) = (self.exact.progress, self.positions) {
                    progress(Progress { tried: job.choices.next.load(SeqCst).min(total), openers: total });
                }
            };
            if let Err(stop) = worker.work(Position { table: &job.table, set: &job.rows, left }, &job.choices, &tried) {
                job.stop.get_or_init(|| stop);
            }
        }
        if let Some(Job { at, table, rows, choices, stop }) = Arc::into_inner(job) {
            let (position, stop) = (Position { table: &table, set: &rows, left }, stop.into_inner());
            let bound = if stop.is_some() { choices.bound(&table) } else { worker.close(position, &choices) };
            self.finish(at, self.write_out(at, position, bound, stop));
        }
    }

    fn write_out(&self, at: usize, position: Position<'_, T>, bound: Bound, stop: Option<Stop>) -> Solved {
        let Some(guess) = bound.guess else {
            return stop.or(self.exact.breadth.map(|_| Stop::BeamWidth)).map_or(Outcome::Unsolvable, Outcome::Stopped);
        };
        // The cache has nearly all the answers, so this is quick and needs no limit.
        let (mut worker, mut paths) = (Worker::new(self.exact, Limits::none()), Vec::new());
        worker.stand_at(&self.positions[at]);
        worker
            .write_out(position, guess, &mut Vec::new(), &mut paths)
            .map_or_else(Outcome::Stopped, |()| Outcome::Solved((paths, stop)))
    }

    fn finish(&self, at: usize, result: Solved) {
        if result == Outcome::Unsolvable {
            // One lost group loses the guess that made them all.
            self.next.store(self.positions.len(), SeqCst);
        }
        self.results[at].get_or_init(|| result);
    }
}
