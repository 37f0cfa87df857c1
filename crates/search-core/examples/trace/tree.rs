//! A hand-written game tree, and the table of a search of it. Its inner nodes are lettered row by row, from A.

use std::fmt::Write;
use std::ops::ControlFlow;
use std::str::FromStr;

use comfy_table::{ColumnConstraint, Table, presets};
use search_core::game::{Evaluator, Game, Player, Score, Visit, trace_alpha_beta, trace_minimax};

const MAX_DEPTH: usize = 100;

/// The nodes, the root first.
pub struct Tree(Vec<Node>);

struct Node {
    depth: usize,
    children: Vec<usize>,
    /// A leaf's score for MAX.
    score: Option<i16>,
}

impl FromStr for Tree {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut nodes: Vec<Node> = Vec::new();
        let mut open: Vec<usize> = Vec::new();
        for (number, line) in (1..).zip(text.lines()) {
            let fault = |cause: &str| format!("line {number}: {cause}");
            for word in line.replace(['(', '['], " ( ").replace([')', ']'], " ) ").replace(',', " ").split_whitespace()
            {
                if word == ")" {
                    let closed = open.pop().ok_or(fault("this bracket closes nothing"))?;
                    nodes[closed].children.first().ok_or(fault("these brackets are empty"))?;
                    continue;
                }
                let score = (word != "(").then(|| word.parse().ok().filter(|&score| score > i16::MIN));
                let score =
                    score.map(|score| score.ok_or(fault(&format!("`{word}` is not a whole number within 32,767"))));
                let node = nodes.len();
                match open.last() {
                    Some(_) if open.len() > MAX_DEPTH => return Err(fault("the tree is over 100 plies deep")),
                    Some(&parent) => nodes[parent].children.push(node),
                    None if node > 0 => return Err(fault("the whole tree needs one pair of brackets around it")),
                    None => {}
                }
                nodes.push(Node { depth: open.len(), children: Vec::new(), score: score.transpose()? });
                open.extend((word == "(").then_some(node));
            }
        }
        match (nodes.len(), open.len()) {
            (0, _) => Err("expected a tree, such as ((3 5) (2 9))".to_owned()),
            (_, 0) => Ok(Self(nodes)),
            _ => Err("a bracket is not closed".to_owned()),
        }
    }
}

impl Game for Tree {
    type State = usize;
    type Move = usize;
    type Key = usize;

    fn to_move(&self, &node: &usize) -> Player {
        [Player::First, Player::Second][self.0[node].depth % 2]
    }

    fn moves(&self, &node: &usize, emit: impl FnMut(usize)) {
        self.0[node].children.iter().copied().for_each(emit);
    }

    fn play(&self, _: &usize, child: usize) -> usize {
        child
    }

    fn result(&self, node: &usize) -> Option<i16> {
        self.0[*node].score.map(|score| if self.to_move(node) == Player::First { score } else { -score })
    }

    fn key(&self, node: &usize) -> usize {
        *node
    }
}

/// Makes a score the leaf's own number, however deep the leaf lies.
struct Points;

impl Evaluator<Tree> for Points {
    const UNITS_A_POINT: Option<i32> = Some(1);

    fn evaluate(&mut self, _: &Tree, _: &usize) -> i32 {
        0
    }
}

impl Tree {
    /// A leaf is called by its score.
    fn name(&self, node: usize) -> String {
        let own = &self.0[node];
        let is_before = |&(at, other): &(usize, &Node)| other.score.is_none() && (other.depth, at) < (own.depth, node);
        let letters = || match self.0.iter().enumerate().filter(is_before).count() {
            rank @ ..26 => char::from(b'A' + rank as u8).to_string(),
            rank => format!("{}{}", char::from(b'A' + (rank % 26) as u8), rank / 26),
        };
        own.score.map_or_else(letters, |score| score.to_string())
    }

    /// The table of minimax or, if it `prunes`, of alpha-beta, and its result.
    pub fn trace(&self, prunes: bool) -> String {
        let number = |score: Score| score.estimate().unwrap_or(0).to_string();
        let mut rows: Vec<[String; 6]> = Vec::new();
        let mut leaves = Vec::new();
        let mut last_returned = String::new();
        let observer = |visit: Visit<'_, usize, usize>| {
            let row = |node: usize, step: String, value: Option<Score>, alpha: Option<Score>, beta: Option<Score>| {
                let side = if self.to_move(&node) == Player::First { "MAX" } else { "MIN" };
                let name = format!("{:indent$}{} ({side})", "", self.name(node), indent = 2 * self.0[node].depth);
                let [alpha, beta] =
                    [(alpha, "-inf"), (beta, "+inf")].map(|(bound, none)| bound.map_or(none.to_owned(), number));
                [name, step, value.map(number).unwrap_or_default(), alpha, beta, String::new()]
            };
            match visit {
                Visit::Entered { state: &node, alpha, beta, .. } if self.0[node].score.is_none() => {
                    rows.push(row(node, "enter".to_owned(), None, alpha, beta));
                }
                Visit::Returned { value, is_leaf: true, .. } => {
                    last_returned = format!("leaf {}", number(value));
                    leaves.push(number(value));
                }
                Visit::Returned { state: &node, value, .. } => {
                    last_returned = format!("{} gives {}", self.name(node), number(value))
                }
                Visit::Updated { state: &node, value, alpha, beta, .. } => {
                    rows.push(row(node, last_returned.clone(), Some(value), alpha, beta));
                }
                Visit::CutOff { skipped, .. } => {
                    let names: Vec<_> = skipped.iter().map(|&node| self.name(node)).collect();
                    rows.last_mut().into_iter().for_each(|row| row[5] = names.join(", "));
                }
                _ => {}
            }
            ControlFlow::Continue(())
        };
        let search = if prunes { trace_alpha_beta } else { trace_minimax };
        let analysis = search(self, &mut Points, &0, u32::MAX, observer);

        let mut table = Table::new();
        table
            .load_style(presets::ASCII_MARKDOWN)
            .set_header(["Node", "Step", "Value", "Alpha", "Beta", "Pruned"])
            .add_rows(rows);
        for column in table.column_iter_mut().skip(3).filter(|_| !prunes) {
            column.set_constraint(ColumnConstraint::Hidden);
        }
        let mut text =
            format!("{table}\n\nLeaves visited: {}.\nThe value is {}", leaves.join(" "), number(analysis.score()));
        for &node in analysis.lines().iter().flat_map(|line| &line.moves) {
            let _ = write!(text, "{}{}", if self.0[node].depth == 1 { ", by A -> " } else { " -> " }, self.name(node));
        }
        text + "."
    }
}
