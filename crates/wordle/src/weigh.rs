//! Fits the weight of each word as an answer to the answers that the real game has had.
//!
//! The model is log-linear. A word of the old answer list has the weight 1. Any other word's weight depends on how
//! common it is, and on whether it is a plural or a past tense. The coefficients maximise the likelihood of the past
//! answers, of which the later ones count more. No single word is remembered.
//!
//! ```
//! use wordle::weigh::Evidence;
//! use wordle::{Accents, WordList};
//!
//! let words = WordList::read("crane\npious\nhiois\ncoats", None, Accents::Distinct)?;
//! let evidence = Evidence::default().counts("coat 900\ncoats 700\npious 400")?;
//! let table = evidence.weigh(&words, "crane\npious\ncrane")?.to_string();
//! assert!(table.starts_with("word,weight\ncoats,") && table.contains("crane,10000"));
//! # Ok::<(), wordle::InputError>(())
//! ```

use std::collections::{HashMap, HashSet};
use std::fmt;

use common::InputError;

use crate::rules::entries::{self, Columns, NO_COUNTS};
use crate::rules::{Accents, BuiltIn, FULL_WEIGHT, WordList};

/// An answer counts half as much for each time that this many have come after it, since the editor's habits change.
const HALF_LIFE_DAYS: f64 = 365.0;
/// The precision of the Gaussian prior on each coefficient. There are few answers from off the old list to learn from.
const RIDGE: f64 = 0.05;
/// No word's weight is below this, since slang and new words have no count.
const MIN_WEIGHT: f64 = 0.0003;
/// A count's logarithm is measured from that of this quantile of the counted words, and stops there. A word that is
/// commoner than that and yet not on the old list is mostly a name.
const COMMON_QUANTILE: f64 = 0.5;
const SWEEPS: usize = 300;

const FEATURES: [&str; 6] = ["off the old list", "plural", "past tense", "no count", "log count", "in dictionaries"];
type Features = [f64; FEATURES.len()];

/// What is known of how common words are.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Evidence {
    counts: HashMap<String, f64>,
    dictionaries: Vec<HashSet<String>>,
}

/// Words with their weights. It prints as a table that [`WordList::read`] reads.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Weights {
    /// Each word with its weight, from 0 to 1.
    pub words: Vec<(String, f64)>,
    /// Each feature of the model, with the factor by which it multiplies a weight.
    pub factors: Vec<(&'static str, f64)>,
}

impl Evidence {
    /// Adds a list of words of any length with their counts.
    ///
    /// # Errors
    /// If it is no such list.
    pub fn counts(mut self, text: &str) -> Result<Self, InputError> {
        for entry in entries::read(text, &Columns::default())?.entries {
            let count = entry.count.ok_or(InputError::invalid("its words have no counts"))?;
            *self.counts.entry(entry.text.to_lowercase()).or_default() += count;
        }
        self.counts.retain(|_, count| *count > 0.0);
        Ok(self)
    }

    /// Adds a dictionary, whose capitalised entries are names. Several of different sizes grade how common a word is.
    ///
    /// # Errors
    /// If it is no list of words.
    pub fn dictionary(mut self, text: &str) -> Result<Self, InputError> {
        self.dictionaries.push(words_of(text)?.into_iter().map(|entry| entry.text).collect());
        Ok(self)
    }

    /// Weighs `words` by the `past` answers, which are a list with the oldest first.
    ///
    /// # Errors
    /// If that is no list, or has none of the words.
    pub fn weigh(&self, words: &WordList, past: &str) -> Result<Weights, InputError> {
        let old_list = BuiltIn::Nyt.answers(Accents::Distinct);
        let old_list: HashSet<&str> = old_list.words().collect();
        let mut counts: Vec<f64> = words.words().filter_map(|word| self.counts.get(word).copied()).collect();
        counts.sort_by(f64::total_cmp);
        let common = counts.get((counts.len() as f64 * COMMON_QUANTILE) as usize).copied().unwrap_or(1.0);
        let features_of =
            |word| if old_list.contains(word) { Features::default() } else { self.features(word, common) };
        let features: Vec<Features> = words.words().map(features_of).collect();

        let places: HashMap<&str, usize> = words.words().zip(0..).collect();
        let past = words_of(past)?;
        let past = past.iter().filter_map(|entry| places.get(entry.text.to_lowercase().as_str()));
        let recency = |days_ago: usize| 0.5_f64.powf(days_ago as f64 / HALF_LIFE_DAYS);
        let observed: Vec<(Features, f64)> =
            past.rev().enumerate().map(|(age, &place)| (features[place], recency(age))).collect();
        if observed.is_empty() {
            return Err(InputError::invalid("none of its words is on the list that is to be weighed"));
        }
        let coefficients = fit(&features, &observed);
        let weight = |features| log_weight(features, &coefficients).exp().clamp(MIN_WEIGHT, 1.0);
        Ok(Weights {
            words: words.words().map(str::to_owned).zip(features.iter().map(weight)).collect(),
            factors: FEATURES.into_iter().zip(coefficients.map(f64::exp)).collect(),
        })
    }

    fn features(&self, word: &str, common: f64) -> Features {
        let is_word = |stem: &str| match &self.dictionaries[..] {
            // The counts have names too, which would make `loris` a plural.
            [] => self.counts.contains_key(stem),
            dictionaries => dictionaries.iter().any(|words| words.contains(stem)),
        };
        let inflects = |endings: &[(&str, &str)]| {
            endings
                .iter()
                .any(|(ending, own)| word.strip_suffix(ending).is_some_and(|stem| is_word(&format!("{stem}{own}"))))
        };
        let count = self.counts.get(word);
        let dictionaries = self.dictionaries.iter().filter(|words| words.contains(word)).count();
        [
            1.0,
            (!word.ends_with("ss") && inflects(&[("s", ""), ("es", ""), ("ies", "y")])).into(),
            inflects(&[("ed", "e"), ("ed", ""), ("ied", "y")]).into(),
            count.is_none().into(),
            count.map_or(0.0, |count| (count / common).ln().min(0.0)),
            dictionaries as f64,
        ]
    }
}

/// The entries of a list whose numbers, if it has any, do not matter.
fn words_of(text: &str) -> Result<Vec<entries::Entry>, InputError> {
    Ok(entries::read(text, &Columns { counts: Some(NO_COUNTS.to_owned()), ..Columns::default() })?.entries)
}

fn log_weight(features: &Features, coefficients: &Features) -> f64 {
    features.iter().zip(coefficients).map(|(feature, coefficient)| feature * coefficient).sum()
}

/// Maximises the posterior by coordinate ascent, with one damped Newton step for each coefficient in turn.
fn fit(words: &[Features], observed: &[(Features, f64)]) -> Features {
    let days: f64 = observed.iter().map(|(_, recency)| recency).sum();
    let mut coefficients = Features::default();
    for index in (0..FEATURES.len()).cycle().take(SWEEPS * FEATURES.len()) {
        let mut moments = [0.0; 3];
        for features in words {
            let weight = log_weight(features, &coefficients).exp();
            moments.iter_mut().zip(0..).for_each(|(moment, power)| *moment += weight * features[index].powi(power));
        }
        let mean = moments[1] / moments[0];
        let variance = moments[2] / moments[0] - mean * mean;
        let seen: f64 = observed.iter().map(|(features, recency)| recency * features[index]).sum();
        let slope = seen - days * mean - RIDGE * coefficients[index];
        coefficients[index] += (slope / (days * variance + RIDGE)).clamp(-1.0, 1.0);
    }
    coefficients
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "word,weight")?;
        self.words.iter().try_for_each(|(word, weight)| writeln!(f, "{word},{:.0}", weight * f64::from(FULL_WEIGHT)))
    }
}
