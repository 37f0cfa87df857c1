//! SIMD scoring of 64 guesses at a time.
//!
//! The words are stored as a structure of arrays. A *block* holds 64 words, one in each lane, and has a *plane* for
//! each place in a word: first all the first letters, then all the second letters, and so on. The loops over lanes
//! have no branches, so the compiler vectorises them, and `multiversion` picks the instruction set at run time.

use std::borrow::Cow;
use std::hint::black_box;

use search_core::guess::{Code, Feedback};

use super::word::MAX_LENGTH;

/// The bytes in an AVX-512 register.
const LANES: usize = 64;
/// ASCII letters take the bytes below this, and other letters are numbered from it as they are met.
const FIRST_NON_ASCII: usize = 64;

type Lanes = [u8; LANES];

/// The words of a game, with one byte for each letter.
#[derive(Clone)]
pub struct Planes {
    length: usize,
    bytes: Vec<u8>,
    /// The planes of the whole guess list, which is the list that is scored most often.
    all: Vec<Lanes>,
}

impl Planes {
    /// `None` if there are too many different letters for a byte.
    pub fn new(letters: &[char], length: usize) -> Option<Self> {
        let mut non_ascii: Vec<char> = Vec::new();
        let to_byte = |&letter: &char| {
            if letter.is_ascii() {
                return Some(letter as u8 - b'A');
            }
            let index = non_ascii.iter().position(|&known| known == letter).unwrap_or_else(|| {
                non_ascii.push(letter);
                non_ascii.len() - 1
            });
            u8::try_from(FIRST_NON_ASCII + index).ok()
        };
        let bytes = letters.iter().map(to_byte).collect::<Option<_>>()?;
        let all_codes: Vec<Code> = (0..(letters.len() / length) as Code).collect();
        let mut planes = Self { length, bytes, all: Vec::new() };
        planes.all = planes.transpose(&all_codes);
        Some(planes)
    }

    fn word(&self, code: Code) -> &[u8] {
        &self.bytes[code as usize * self.length..][..self.length]
    }

    /// Lays `guesses` out in blocks of planes.
    fn transpose(&self, guesses: &[Code]) -> Vec<Lanes> {
        let mut planes = vec![[0; LANES]; guesses.len().div_ceil(LANES) * self.length];
        let mut fill = |length: usize| {
            for (block, codes) in planes.chunks_exact_mut(length).zip(guesses.chunks(LANES)) {
                for (lane, &code) in (0..LANES).zip(codes) {
                    let word = &self.bytes[code as usize * length..][..length];
                    block.iter_mut().zip(word).for_each(|(plane, &letter)| plane[lane] = letter);
                }
            }
        };
        // With the usual length as a constant, the compiler unrolls the copying of a word.
        if self.length == 5 {
            fill(5)
        } else {
            fill(self.length)
        }
        planes
    }

    fn planes_of(&self, guesses: &[Code]) -> Cow<'_, [Lanes]> {
        // Unlike `all`, a fold has no early exit, and so is vectorised.
        let is_all = guesses.len() * self.length == self.bytes.len()
            && (0..).zip(guesses).fold(true, |same, (code, &guess)| same & (code == guess));
        if is_all { self.all.as_slice().into() } else { self.transpose(guesses).into() }
    }

    /// Calls `row` for each secret, with its feedback to each of `guesses`.
    pub fn rows(&self, secrets: &[Code], guesses: &[Code], mut row: impl FnMut(&[Feedback])) {
        let planes = self.planes_of(guesses);
        let mut feedbacks = vec![[0; LANES]; guesses.len().div_ceil(LANES)];
        for &secret in secrets {
            score_all(&planes, self.word(secret), &mut feedbacks);
            row(&feedbacks.as_flattened()[..guesses.len()]);
        }
    }

    /// The words of `legal` that satisfy all the `constraints` from the coloured tiles of `guess`.
    pub fn hard_mode(&self, guess: Code, constraints: &[HardModeConstraint], legal: &[Code]) -> Vec<Code> {
        let mut kept = Vec::new();
        for (block, codes) in self.planes_of(legal).chunks(self.length).zip(legal.chunks(LANES)) {
            let mut lanes =
                satisfying_lanes(block, self.word(guess), constraints) & (u64::MAX >> (LANES - codes.len()));
            while lanes != 0 {
                kept.push(codes[lanes.trailing_zeros() as usize]);
                lanes &= lanes - 1;
            }
        }
        kept
    }
}

/// What one green or yellow tile requires of later guesses in hard mode.
pub struct HardModeConstraint {
    pub place: usize,
    pub is_green: bool,
    pub min_copies: u8,
}

/// A bit mask of the lanes whose words satisfy all the `constraints`.
#[multiversion::multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
fn satisfying_lanes(block: &[Lanes], guess: &[u8], constraints: &[HardModeConstraint]) -> u64 {
    let mut satisfies = [1_u8; LANES];
    for constraint in constraints {
        let letter = guess[constraint.place];
        let mut copies = [0_u8; LANES];
        for plane in block {
            // `black_box` keeps the compiler from vectorising across the places rather than the lanes.
            let plane = black_box(plane);
            for lane in 0..LANES {
                copies[lane] = copies[lane].wrapping_add(u8::from(plane[lane] == letter));
            }
        }
        for lane in 0..LANES {
            satisfies[lane] &= u8::from(
                (copies[lane] >= constraint.min_copies)
                    & (!constraint.is_green | (block[constraint.place][lane] == letter)),
            );
        }
    }
    // A portable movemask: the multiplication gathers the low bits of eight bytes into the top byte.
    let bits = |bytes: &[u8; 8]| u64::from_le_bytes(*bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    satisfies.as_chunks::<8>().0.iter().rev().fold(0, |lanes, bytes| lanes << 8 | bits(bytes))
}

#[multiversion::multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
fn score_all(planes: &[Lanes], answer: &[u8], feedbacks: &mut [[Feedback; LANES]]) {
    // Five-letter words have a specialised loop, which is fully unrolled.
    match <&[u8; 5]>::try_from(answer) {
        Ok(&answer) => {
            for (block, feedback) in planes.as_chunks::<5>().0.iter().zip(feedbacks) {
                // The scores are computed as bytes and widened afterwards. With both in one loop, the compiler
                // would process only 16 lanes at a time.
                let mut numbers = [0_u8; LANES];
                for (lane, number) in numbers.iter_mut().enumerate() {
                    *number = score_five(
                        [block[0][lane], block[1][lane], block[2][lane], block[3][lane], block[4][lane]],
                        &answer,
                    );
                }
                // Through a reference, the bytes might overlap the output, and would be widened one at a time.
                for (feedback, number) in feedback.iter_mut().zip(black_box(numbers)) {
                    *feedback = number.into();
                }
            }
        }
        Err(_) => {
            for (block, feedback) in planes.chunks(answer.len()).zip(feedbacks) {
                score_block(block, answer, feedback);
            }
        }
    }
}

/// Scores one five-letter guess without branches.
///
/// A place is *open* if it is not green. An open letter is yellow if the answer has more copies of it in open places
/// (`spare`) than the guess has in earlier open places (`claimed`).
#[inline(always)]
fn score_five(guess: [u8; 5], answer: &[u8; 5]) -> u8 {
    let mut number = 0_u8;
    for place in 0..5 {
        let mut spare = 0_u8;
        let mut claimed = 0_u8;
        for other in 0..5 {
            let is_open = guess[other] != answer[other];
            spare = spare.wrapping_add(u8::from(is_open & (answer[other] == guess[place])));
            claimed = claimed.wrapping_add(u8::from((other < place) & is_open & (guess[other] == guess[place])));
        }
        number = number.wrapping_mul(3).wrapping_add(if guess[place] == answer[place] {
            2
        } else {
            u8::from(spare > claimed)
        });
    }
    number
}

/// Scores a block of words of any length, by the rule of [`score_five`].
#[inline(always)]
fn score_block(block: &[Lanes], answer: &[u8], feedback: &mut [Feedback; LANES]) {
    let mut open = [[0_u8; LANES]; MAX_LENGTH];
    for ((open, plane), &letter) in open.iter_mut().zip(block).zip(answer) {
        *open = plane.map(|guessed| u8::from(guessed != letter));
    }
    *feedback = [0; LANES];
    for (place, guessed) in block.iter().enumerate() {
        let mut spare = [0_i8; LANES];
        for (other, &letter) in answer.iter().enumerate() {
            let open = black_box(&open[other]);
            let earlier = &block[other];
            let is_before = u8::from(other < place);
            for lane in 0..LANES {
                let copy = open[lane] & u8::from(guessed[lane] == letter);
                let claim = is_before & open[lane] & u8::from(guessed[lane] == earlier[lane]);
                spare[lane] = spare[lane].wrapping_add(copy as i8).wrapping_sub(claim as i8);
            }
        }
        for lane in 0..LANES {
            let digit = if open[place][lane] == 0 { 2 } else { u32::from(spare[lane] > 0) };
            feedback[lane] = feedback[lane].wrapping_mul(3).wrapping_add(digit);
        }
    }
}
