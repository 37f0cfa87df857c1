//! A plain STRIPS planner on the PDDL files, which must find the referee's penalty.

use std::collections::{BTreeSet, HashMap};

use hitman::{Map, pddl, plan};
use search_core::graph::{Algorithm, Query, space_fn};

use crate::map;

#[derive(Clone)]
enum Term {
    Word(String),
    List(Vec<Term>),
}

impl Term {
    fn parse(text: &str) -> Self {
        let code: String = text.lines().flat_map(|line| [line.split(';').next().unwrap(), " "]).collect();
        let mut open = vec![Vec::new()];
        for word in code.replace('(', " ( ").replace(')', " ) ").split_whitespace() {
            let term = match word {
                "(" => {
                    open.push(Vec::new());
                    continue;
                }
                ")" => Self::List(open.pop().unwrap()),
                _ => Self::Word(word.to_owned()),
            };
            open.last_mut().unwrap().push(term);
        }
        open.remove(0).remove(0)
    }

    fn items(&self) -> &[Term] {
        if let Self::List(items) = self { items } else { &[] }
    }

    fn head(&self) -> &str {
        match self {
            Self::Word(word) => word,
            Self::List(items) => items.first().map_or("", Self::head),
        }
    }

    fn conjuncts(&self) -> &[Term] {
        if self.head() == "and" { &self.items()[1..] } else { std::slice::from_ref(self) }
    }

    fn ground(&self, bound: &Bindings) -> Fact {
        self.items().iter().map(|word| bound.get(word.head()).map_or(word.head(), String::as_str).to_owned()).collect()
    }
}

type Fact = Vec<String>;
type Bindings = HashMap<String, String>;

/// Each way to make `conditions` hold. In this domain, the positive ones bind every parameter.
fn matches(conditions: &[Term], facts: &BTreeSet<Fact>) -> Vec<Bindings> {
    let (negative, positive): (Vec<_>, Vec<_>) = conditions.iter().partition(|term| term.head() == "not");
    let extend = |bound: &Bindings, condition: &Term, fact: &Fact| {
        let mut bound = bound.clone();
        let mut pairs = condition.items().iter().map(Term::head).zip(fact);
        let fits = pairs.all(|(word, value)| match word.starts_with('?') {
            true => bound.entry(word.to_owned()).or_insert(value.clone()) == value,
            false => word == value,
        });
        fits.then_some(bound)
    };
    let mut ways = positive.into_iter().fold(vec![Bindings::new()], |ways, condition| {
        let like = || facts.iter().filter(|fact| fact[0] == condition.head());
        ways.iter().flat_map(|bound| like().filter_map(|fact| extend(bound, condition, fact))).collect()
    });
    ways.retain(|bound| negative.iter().all(|term| !facts.contains(&term.items()[1].ground(bound))));
    ways
}

fn cheapest(map: &Map) -> Option<u64> {
    let domain = Term::parse(pddl::DOMAIN);
    let problem = Term::parse(&pddl::problem(map));
    let none = Bindings::new();
    let section = |name| &problem.items().iter().find(|term| term.head() == name).unwrap().items()[1..];
    let (prices, start): (Vec<_>, Vec<_>) = section(":init").iter().partition(|term| term.head() == "=");
    let prices: HashMap<Fact, &str> =
        prices.iter().map(|term| (term.items()[1].ground(&none), term.items()[2].head())).collect();
    let apply = |effects: &[Term], bound: &Bindings, facts: &BTreeSet<Fact>| {
        let mut next = facts.clone();
        let mut cost = 0_u64;
        for effect in effects.iter().filter(|effect| effect.head() == "not") {
            next.remove(&effect.items()[1].ground(bound));
        }
        for effect in effects {
            match (effect.head(), effect.items().last().unwrap()) {
                ("not", _) => {}
                ("increase", Term::Word(number)) => cost += number.parse::<u64>().unwrap(),
                ("increase", price) => cost += prices[&price.ground(bound)].parse::<u64>().unwrap(),
                _ => drop(next.insert(effect.ground(bound))),
            }
        }
        (next, cost)
    };
    let space = space_fn(|facts: &BTreeSet<Fact>| {
        let actions = domain.items().iter().filter(|term| term.head() == ":action").map(Term::items);
        let ways =
            actions.flat_map(|parts| matches(parts[5].conjuncts(), facts).into_iter().map(move |bound| (parts, bound)));
        ways.map(|(parts, bound)| apply(parts[7].conjuncts(), &bound, facts)).collect::<Vec<_>>()
    });
    let is_goal = |facts: &BTreeSet<Fact>| !matches(section(":goal")[0].conjuncts(), facts).is_empty();
    let start = start.iter().map(|term| term.ground(&none)).collect();
    Query::new(&space, start, is_goal).run(Algorithm::Dijkstra).outcome.solved().map(|path| path.cost())
}

#[test]
fn the_strips_model_has_the_referees_penalties() {
    for rows in [". P T", "GS . GS/. P T", ". GE P T", ". P T CW", "D GS/T ./. P", ". GW P T"] {
        let mission = plan::plan(&map(rows), &plan::Options::default()).unwrap().outcome.solved();
        assert_eq!(cheapest(&map(rows)), mission.map(|mission| mission.route.penalty()), "{rows}");
    }
}
