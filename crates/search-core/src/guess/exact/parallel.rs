//! Spreads positions over threads. Each thread takes whole positions while there are any, and then helps with the
//! guesses of those that are still being solved.

use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, OnceLock, PoisonError, Weak};
use std::time::Duration;

use super::cache::Bound;
use super::context::{Context, Progress};
use super::queue::GuessQueue;
use super::worker::{Expansion, INFEASIBLE, Position, Worker};
use crate::guess::game::{Code, GuessingGame};
use crate::guess::knowledge::Knowledge;
use crate::guess::matrix::{Element, Matrix, Row};
use crate::threads::on_threads;
use crate::{Deadline, Limits, Outcome, Report, Stats, Stop};

const IDLE_SLEEP: Duration = Duration::from_micros(50);

/// The paths of one position, and the limit that left them unproved, if one did.
pub type Solved = Outcome<(Vec<Vec<Code>>, Option<Stop>)>;

/// A position that is being worked on. Its matrix goes when the last thread leaves it.
struct Job<T> {
    at: usize,
    matrix: Matrix<T>,
    rows: Vec<Row>,
    queue: GuessQueue,
    stop: OnceLock<Stop>,
}

struct Scheduler<'a, G, T> {
    context: &'a Context<'a, G>,
    positions: &'a [Knowledge<'a, G>],
    next: AtomicUsize,
    /// The threads that have a position of their own, which others may yet help with.
    owners: AtomicUsize,
    jobs: Mutex<Vec<Weak<Job<T>>>>,
    results: Vec<OnceLock<Solved>>,
}

/// Counts an owner out even if the game's code panics, so that the others do not wait for ever.
struct OwnerGuard<'a>(&'a AtomicUsize);

impl Drop for OwnerGuard<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, SeqCst);
    }
}

/// Solves each of `positions`, which should come largest first.
pub fn solve<'a, G: GuessingGame, T: Element>(
    context: &'a Context<'a, G>,
    positions: &'a [Knowledge<'a, G>],
    deadline: &Deadline,
) -> (Vec<Solved>, Stats) {
    let results = positions.iter().map(|_| OnceLock::new()).collect();
    let scheduler =
        Scheduler::<G, T> { context, positions, next: 0.into(), owners: 0.into(), jobs: Mutex::default(), results };
    let stats = on_threads(context.threads.get(), || {
        let mut worker = Worker::new(context, &context.limits.clone().until(deadline));
        scheduler.take_positions(&mut worker);
        scheduler.help(&mut worker);
        worker.stats
    });
    let results =
        scheduler.results.into_iter().map(|result| result.into_inner().unwrap_or(Outcome::Stopped(Stop::Cancelled)));
    (results.collect(), sum(stats))
}

impl<'a, G: GuessingGame, T: Element> Scheduler<'a, G, T> {
    fn take_positions(&self, worker: &mut Worker<'a, G, T>) {
        self.owners.fetch_add(1, SeqCst);
        let _guard = OwnerGuard(&self.owners);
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
        while self.owners.load(SeqCst) > 0 {
            let jobs: Vec<_> =
                self.jobs.lock().unwrap_or_else(PoisonError::into_inner).iter().filter_map(Weak::upgrade).collect();
            jobs.into_iter().for_each(|job| self.join(worker, job));
            std::thread::sleep(IDLE_SLEEP);
        }
    }

    fn open(&self, worker: &mut Worker<'a, G, T>, at: usize) -> Result<Option<Arc<Job<T>>>, Stop> {
        let knowledge = &self.positions[at];
        let guesses_left = self.context.guesses_left(knowledge);
        // One or two secrets need no matrix, and most groups are that small.
        if let [first, second @ ..] = knowledge.candidates()
            && second.len() <= 1
        {
            let paths: Vec<_> =
                std::iter::once(vec![*first]).chain(second.iter().map(|&second| vec![*first, second])).collect();
            self.finish(
                at,
                if paths.len() <= guesses_left as usize { Outcome::Solved((paths, None)) } else { Outcome::Unsolvable },
            );
            return Ok(None);
        }
        let matrix = worker.matrix(knowledge.candidates().to_vec(), knowledge.legal().to_vec())?;
        let rows = matrix.all_rows();
        worker.set_root(knowledge);
        let position = Position { matrix: &matrix, set: &rows, guesses_left };
        let queue = match worker.expand(position, INFEASIBLE)? {
            Expansion::Open(queue) => queue,
            Expansion::Settled(bound) => {
                self.finish(at, self.extract_tree(at, position, bound, None));
                return Ok(None);
            }
        };
        let job = Arc::new(Job { at, matrix, rows, queue, stop: OnceLock::new() });
        let mut jobs = self.jobs.lock().unwrap_or_else(PoisonError::into_inner);
        jobs.retain(|job| job.strong_count() > 0);
        jobs.push(Arc::downgrade(&job));
        Ok(Some(job))
    }

    /// Works on `job`, and finishes it if no other thread still does.
    fn join(&self, worker: &mut Worker<'a, G, T>, job: Arc<Job<T>>) {
        let knowledge = &self.positions[job.at];
        let guesses_left = self.context.guesses_left(knowledge);
        if job.stop.get().is_none() && !job.queue.is_exhausted() {
            worker.set_root(knowledge);
            let total = job.queue.order.len();
            let tried = || {
                if let (Some(progress), [_]) = (self.context.progress, self.positions) {
                    progress(Progress { tried: job.queue.next.load(SeqCst).min(total), openers: total });
                }
            };
            if let Err(stop) =
                worker.search_queue(Position { matrix: &job.matrix, set: &job.rows, guesses_left }, &job.queue, &tried)
            {
                job.stop.get_or_init(|| stop);
            }
        }
        if let Some(Job { at, matrix, rows, queue, stop }) = Arc::into_inner(job) {
            let position = Position { matrix: &matrix, set: &rows, guesses_left };
            let stop = stop.into_inner();
            let bound = if stop.is_some() { queue.bound(&matrix) } else { worker.store_result(position, &queue) };
            self.finish(at, self.extract_tree(at, position, bound, stop));
        }
    }

    fn extract_tree(&self, at: usize, position: Position<'_, T>, bound: Bound, stop: Option<Stop>) -> Solved {
        let Some(guess) = bound.guess else {
            return stop
                .or(self.context.breadth.map(|_| Stop::BeamWidth))
                .map_or(Outcome::Unsolvable, Outcome::Stopped);
        };
        // The cache has nearly all the answers, so this is quick and needs no limit.
        let mut worker = Worker::new(self.context, &Limits::none());
        let mut paths = Vec::new();
        worker.set_root(&self.positions[at]);
        worker
            .extract_tree(position, guess, &mut Vec::new(), &mut paths)
            .map_or_else(Outcome::Stopped, |()| Outcome::Solved((paths, stop)))
    }

    fn finish(&self, at: usize, result: Solved) {
        if result == Outcome::Unsolvable {
            // The positions are the groups of one guess, which fails if any of them does.
            self.next.store(self.positions.len(), SeqCst);
        }
        self.results[at].get_or_init(|| result);
    }
}

/// The work of [`Exact::survey`](super::Exact::survey).
pub fn survey<G: GuessingGame, T: Element>(
    context: &Context<'_, G>,
    start: &Knowledge<'_, G>,
    guesses: &[Code],
    max_total: u32,
    visit: &(dyn Fn(Code, Result<usize, usize>) + Sync),
) -> Report<()> {
    let deadline = context.limits.deadline();
    let matrix = match Matrix::<T>::new(context.game, start.candidates().to_vec(), start.legal().to_vec(), &deadline) {
        Ok(matrix) => matrix,
        Err(stop) => return Report::new(Outcome::Stopped(stop), Stats::default()),
    };
    let position = Position { matrix: &matrix, set: &matrix.all_rows(), guesses_left: context.guesses_left(start) };
    let next = AtomicUsize::new(0);
    // One more than the best total, so that a guess that ties with it gets its total too.
    let shared_bound = AtomicU32::new(max_total.saturating_add(1));
    let work = |worker: &mut Worker<'_, G, T>| -> Result<(), Stop> {
        while let Some(&guess) = guesses.get(next.fetch_add(1, SeqCst)) {
            let upper_bound = shared_bound.load(SeqCst);
            let column = matrix.guesses.binary_search(&guess).ok().filter(|_| position.guesses_left > 0);
            let total =
                column.map_or(Ok(INFEASIBLE), |column| worker.evaluate_guess(position, column as u32, upper_bound))?;
            shared_bound.fetch_min(total.saturating_add(1), SeqCst);
            // `Err` carries a number that the guess's total is proved to exceed.
            visit(guess, if total < upper_bound { Ok(total as usize) } else { Err(total as usize - 1) });
        }
        Ok(())
    };
    let ends = on_threads(context.threads.get(), || {
        let mut worker = Worker::new(context, &context.limits.clone().until(&deadline));
        worker.set_root(start);
        (work(&mut worker).err(), worker.stats)
    });
    let stop = ends.iter().find_map(|&(stop, _)| stop).or(context.breadth.map(|_| Stop::BeamWidth));
    Report::new(stop.map_or(Outcome::Solved(()), Outcome::Stopped), sum(ends.into_iter().map(|(_, stats)| stats)))
}

fn sum(all: impl IntoIterator<Item = Stats>) -> Stats {
    all.into_iter().fold(Stats { iterations: 1, ..Stats::default() }, |sum, stats| Stats {
        expanded: sum.expanded + stats.expanded,
        generated: sum.generated + stats.generated,
        evaluated: sum.evaluated + stats.evaluated,
        ..sum
    })
}
