//! A hand-written graph, and the table of a search of it.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::str::FromStr;

use comfy_table::{ColumnConstraint, Table, presets};
use search_core::Limits;
use search_core::graph::{Algorithm, Event, FloatCost, Guarantee, Query, space_fn};

/// No one reads a longer table.
const MAX_EXPANSIONS: u64 = 1000;

const LINE_FORMS: &str =
    "expected `A -> B COST`, `A -- B COST`, `h A ESTIMATE`, `start A` or `goal A`, where a name is one word";

/// A graph with its start, its goals and its heuristic. A state's successors come in the order of the lines.
#[derive(Default)]
pub struct Graph {
    start: String,
    goals: Vec<String>,
    edges: Vec<(String, String, f64)>,
    estimates: HashMap<String, f64>,
}

impl FromStr for Graph {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut graph = Self::default();
        for (number, line) in (1..).zip(text.lines()) {
            graph.add(line).map_err(|error| format!("line {number}: {error}"))?;
        }
        if graph.start.is_empty() || graph.goals.is_empty() {
            return Err("expected the lines `start NAME` and `goal NAME`".to_owned());
        }
        let is_known = |name: &String| graph.edges.iter().any(|(from, to, _)| from == name || to == name);
        match [&graph.start]
            .into_iter()
            .chain(&graph.goals)
            .chain(graph.estimates.keys())
            .filter(|name| !is_known(name))
            .min()
        {
            Some(name) => Err(format!("no edge has the state `{name}`")),
            None => Ok(graph),
        }
    }
}

impl Graph {
    fn add(&mut self, line: &str) -> Result<(), String> {
        let number = |word: &str| {
            word.parse()
                .ok()
                .and_then(FloatCost::new)
                .map(FloatCost::get)
                .ok_or(format!("`{word}` is not a number from 0"))
        };
        let spaced = line.replace("->", " -> ").replace("--", " -- ");
        match spaced.split_whitespace().collect::<Vec<_>>()[..] {
            [] => {}
            [from, arrow @ ("->" | "--"), to, ref cost @ ..] if cost.len() <= 1 => {
                let cost = cost.first().map_or(Ok(1.0), |word| number(word))?;
                self.edges.push((from.to_owned(), to.to_owned(), cost));
                if arrow == "--" {
                    self.edges.push((to.to_owned(), from.to_owned(), cost));
                }
            }
            ["start", name] if self.start.is_empty() => name.clone_into(&mut self.start),
            ["goal", ref names @ ..] => self.goals.extend(names.iter().map(|&name| name.to_owned())),
            ["h", name, estimate] if !self.estimates.contains_key(name) => {
                self.estimates.insert(name.to_owned(), number(estimate)?);
            }
            ["start", _] | ["h", _, _] => return Err("this was given before".to_owned()),
            _ => return Err(LINE_FORMS.to_owned()),
        }
        Ok(())
    }

    /// The table of a search with ties first in, first out, and its result.
    pub fn trace(&self, algorithm: Algorithm) -> String {
        let space = space_fn(|&state: &&str| {
            self.edges.iter().filter(move |edge| edge.0 == state).map(|(_, to, cost)| (to.as_str(), *cost))
        });
        let mut trace = Trace { algorithm, rows: Vec::new(), frontier: Vec::new() };
        let report = Query::between(&space, self.start.as_str(), self.goals.iter().map(String::as_str))
            .heuristic(|&state| self.estimates.get(state).copied().unwrap_or(0.0).into())
            .fifo_ties()
            .limits(Limits::none().max_expansions(MAX_EXPANSIONS))
            .observer(|event| {
                trace.record(event);
                ControlFlow::Continue(())
            })
            .run(algorithm);
        trace.end_row();

        let mut table = Table::new();
        table.load_style(presets::ASCII_MARKDOWN).set_header(["Step", "State", "g", "h", "f", "Frontier", "Cut off"]);
        table.add_rows(trace.rows);
        let hidden: &[usize] = match algorithm {
            Algorithm::IdaStar(_) => &[],
            Algorithm::AStar | Algorithm::Greedy => &[6],
            _ => &[3, 4, 6],
        };
        for column in table.column_iter_mut().filter(|column| hidden.contains(&column.index)) {
            column.set_constraint(ColumnConstraint::Hidden);
        }
        let verdict = report.outcome.into_result().map(|path| {
            let claim = match path.guarantee() {
                Guarantee::Cheapest if algorithm == Algorithm::Dijkstra => "the shortest",
                Guarantee::Cheapest => "the shortest if h is admissible",
                Guarantee::FewestSteps => "of the fewest steps",
                _ => "not proved shortest",
            };
            format!("{}, cost {}: {claim}", path.states().join(" -> "), figure(path.cost()))
        });
        format!("{table}\n\n{}.", verdict.unwrap_or_else(|error| format!("No path: {error}")))
    }
}

struct Trace<'a> {
    algorithm: Algorithm,
    rows: Vec<[String; 7]>,
    /// Each state with its f-value, and with the row in which it joined.
    frontier: Vec<(&'a str, FloatCost, usize)>,
}

impl<'a> Trace<'a> {
    fn record(&mut self, event: Event<'_, &'a str, FloatCost>) {
        let is_deepening = matches!(self.algorithm, Algorithm::Iddfs(_) | Algorithm::IdaStar(_));
        match event {
            Event::Iteration { bound, depth, .. } => {
                let limit =
                    bound.map_or(format!("depth {}", depth.unwrap_or(0)), |bound| format!("bound {}", figure(bound)));
                self.begin_row([limit, String::new()], []);
                self.frontier.clear();
            }
            Event::Queued { state, total, .. } => {
                if self.rows.is_empty() {
                    self.begin_row(Default::default(), []);
                }
                // A graph search keeps one path to each state, and iterative deepening any number.
                self.frontier.retain(|waiting| is_deepening || waiting.0 != *state);
                self.frontier.push((state, total, self.rows.len()));
            }
            Event::Expanded { state, cost, estimate, total, .. } => {
                self.begin_row(["expand", state].map(str::to_owned), [cost, estimate, total]);
                self.take(state);
            }
            Event::CutOff { state, cost, .. } if matches!(self.algorithm, Algorithm::Iddfs(_)) => {
                self.begin_row(["cut off", state].map(str::to_owned), [cost]);
                self.take(state);
            }
            Event::CutOff { state, total, .. } => {
                self.rows.last_mut().into_iter().for_each(|row| row[6] += &format!("{state} {}, ", figure(total)));
            }
            Event::Goal { state, cost, .. } => {
                self.begin_row(["goal", state].map(str::to_owned), [cost]);
                self.frontier.clear();
            }
            _ => {}
        }
    }

    fn take(&mut self, state: &str) {
        if let Some(at) = self.frontier.iter().position(|waiting| waiting.0 == state) {
            self.frontier.remove(at);
        }
    }

    fn begin_row<const N: usize>(&mut self, [step, state]: [String; 2], values: [FloatCost; N]) {
        self.end_row();
        let value = |at: usize| values.get(at).copied().map(figure).unwrap_or_default();
        self.rows.push([step, state, value(0), value(1), value(2), String::new(), String::new()]);
    }

    /// Writes the frontier into the last row, in the order in which it will be expanded.
    fn end_row(&mut self) {
        let is_ranked = matches!(self.algorithm, Algorithm::Dijkstra | Algorithm::Greedy | Algorithm::AStar);
        let this_row = self.rows.len();
        match self.algorithm {
            Algorithm::Bfs => {}
            _ if is_ranked => self.frontier.sort_by_key(|&(_, total, _)| total),
            algorithm => {
                // Depth-first search stacks a state's children from the last to the first.
                if algorithm == Algorithm::Dfs {
                    let older = self.frontier.iter().filter(|waiting| waiting.2 < this_row).count();
                    self.frontier[older..].reverse();
                }
                self.frontier.sort_by_key(|&(.., row)| std::cmp::Reverse(row));
            }
        }
        let shows_total = is_ranked || matches!(self.algorithm, Algorithm::IdaStar(_));
        let entry = |&(state, total, _): &(&str, FloatCost, usize)| {
            if shows_total { format!("{state} {}", figure(total)) } else { state.to_owned() }
        };
        if let Some(row) = self.rows.last_mut() {
            row[5] = self.frontier.iter().map(entry).collect::<Vec<_>>().join(", ");
            row[6] = row[6].trim_end_matches(", ").to_owned();
        }
    }
}

/// Without the noise that adding floats leaves in the last digits.
fn figure(cost: FloatCost) -> String {
    ((cost.get() * 1e9).round() / 1e9).to_string()
}
