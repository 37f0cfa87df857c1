//! A review and a study as web pages, with no outside resources and no script.

use minijinja::Environment;
use minijinja::value::Serde;
use serde::Serialize;

use crate::coach::{Puzzle, Study};
use crate::report::ReviewReport;
use crate::review::MISTAKE;
use crate::score::signed;
use crate::{Board, Colour, Move, Record, Square, Verdict};

const TEMPLATES: [(&str, &str); 3] = [
    ("parts.html", include_str!("../../data/parts.html")),
    ("review.html", include_str!("../../data/review.html")),
    ("study.html", include_str!("../../data/study.html")),
];

/// A board to draw. A square is its column and row.
#[derive(Serialize)]
struct Diagram {
    black: Vec<[usize; 2]>,
    white: Vec<[usize; 2]>,
    legal: Vec<[usize; 2]>,
    played: Option<[usize; 2]>,
    best: Option<[usize; 2]>,
    /// For those who cannot see it.
    description: String,
}

fn place(chosen: Move) -> Option<[usize; 2]> {
    if let Move::Place(square) = chosen { Some([square.column(), square.row()]) } else { None }
}

impl Diagram {
    fn new(board: &Board, played: Option<Move>, best: Option<Move>) -> Self {
        let discs =
            |colour| (0..64).map(Square).filter(move |&square| board.get(square) == Some(colour)).map(Move::Place);
        let names = |colour| discs(colour).map(|disc| disc.to_string()).collect::<Vec<_>>().join(" ");
        Self {
            black: discs(Colour::Black).filter_map(place).collect(),
            white: discs(Colour::White).filter_map(place).collect(),
            legal: board.moves().filter_map(place).collect(),
            played: played.and_then(place),
            best: best.filter(|&best| Some(best) != played).and_then(place),
            description: format!("Black: {}. White: {}.", names(Colour::Black), names(Colour::White)),
        }
    }
}

/// A position of a reviewed game, with the move that was played in it.
#[derive(Serialize)]
struct Step {
    diagram: Diagram,
    label: String,
    side: &'static str,
    loss: String,
    is_mistake: bool,
    heading: String,
    remarks: Vec<String>,
}

fn judgement(verdict: &Verdict) -> Vec<String> {
    let basis = if verdict.is_exact { "proved" } else { "an estimate" };
    let comparison = if verdict.has_visible_loss() {
        format!("{} loses {} discs. Better is {}.", verdict.played, verdict.shown_loss(), verdict.line)
    } else {
        format!("No move is better than {}.", verdict.played)
    };
    vec![
        comparison,
        format!(
            "After {}, Black stands at {} ({basis}).",
            verdict.played,
            signed(verdict.black_discs, verdict.is_exact)
        ),
    ]
}

fn steps(record: &Record, report: &ReviewReport) -> Vec<Step> {
    let step = |(number, (board, played)): (usize, (Board, Move))| {
        let verdict = report.moves.iter().find(|verdict| verdict.number == number);
        let lost = verdict.filter(|verdict| verdict.has_visible_loss());
        let mut remarks = verdict.map_or(vec!["This move was not reviewed in time.".to_owned()], judgement);
        remarks.extend((report.turning_point == Some(number)).then(|| "The game turned here.".to_owned()));
        remarks.extend((report.certain_from == Some(number)).then(|| "From here the result is certain.".to_owned()));
        let side = board.to_move().name();
        Step {
            diagram: Diagram::new(&board, Some(played), lost.map(|verdict| verdict.best)),
            label: format!("{number}. {played}"),
            side,
            loss: lost.map(Verdict::shown_loss).unwrap_or_default(),
            is_mistake: lost.is_some_and(|verdict| verdict.loss >= MISTAKE),
            heading: format!("Move {number}: {side} plays {played}"),
            remarks,
        }
    };
    let end = Step {
        diagram: Diagram::new(&record.board(), None, None),
        label: "End".to_owned(),
        side: "",
        loss: String::new(),
        is_mistake: false,
        heading: "The last position".to_owned(),
        remarks: crate::diagram::final_result(&record.board()).into_iter().collect(),
    };
    (1..).zip(record.turns().filter(|&(_, played)| played != Move::Pass)).map(step).chain([end]).collect()
}

fn filled(template: &str, page: &impl Serialize) -> String {
    let mut templates = Environment::new();
    let added = TEMPLATES.iter().try_for_each(|&(name, source)| templates.add_template(name, source));
    let rendered = added.and_then(|()| templates.get_template(template)?.render(Serde(page)));
    rendered.expect("the built-in templates are valid") + "\n"
}

/// One page that steps through `record` on a board, with what `report` says of each move.
pub fn review_page(record: &Record, report: &ReviewReport) -> String {
    #[derive(Serialize)]
    struct Page {
        title: String,
        about: String,
        summary: Vec<String>,
        graph: String,
        steps: Vec<Step>,
        first: usize,
    }
    let [black, white] = [Colour::Black, Colour::White].map(|colour| match &record.players[colour as usize][..] {
        "" => colour.name().to_owned(),
        name => format!("{name} ({})", colour.name()),
    });
    let opening = crate::coach::opening_name(record).map(|name| format!("{name} opening")).unwrap_or_default();
    let about: Vec<&str> =
        [&record.event, &record.date, &opening].into_iter().map(String::as_str).filter(|it| !it.is_empty()).collect();
    let page = Page {
        title: format!("{black} against {white}"),
        about: about.join(" · "),
        summary: report.summary(),
        graph: super::svg(&report.moves),
        steps: steps(record, report),
        first: report.turning_point.unwrap_or(1),
    };
    filled("review.html", &page)
}

/// One page with the tables of `study`, and its puzzles. Each solution is hidden until it is asked for.
pub fn study_page(study: &Study) -> String {
    #[derive(Serialize)]
    struct Card {
        question: Diagram,
        side: &'static str,
        source: String,
        solution: Vec<String>,
    }
    #[derive(Serialize)]
    struct Page<T> {
        title: String,
        tables: T,
        puzzles: Vec<Card>,
    }
    let card = |Puzzle { game, opponent, position, verdict }: &Puzzle| Card {
        question: Diagram::new(position, None, None),
        side: verdict.colour.name(),
        source: format!("Game {game}, move {}", verdict.number)
            + if opponent.is_empty() { "" } else { ", against " }
            + opponent,
        solution: judgement(verdict),
    };
    let puzzles = study.puzzles.iter().map(card).collect();
    filled("study.html", &Page { title: study.summary(), tables: study.tables(), puzzles })
}
