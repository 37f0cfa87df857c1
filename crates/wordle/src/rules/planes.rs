//! Feedback for 64 guesses at a time. Vector instructions are chosen when the program runs.

use search_core::guess::{Code, Feedback};

use super::MOST_LETTERS;

const LANES: usize = 64;
type Lanes = [u8; LANES];

/// The words as a byte a letter, for an alphabet small enough.
#[derive(Clone)]
pub struct Planes {
    length: usize,
    bytes: Vec<u8>,
    /// All the words, as [`gather`](Self::gather) lays them out.
    all: Vec<Lanes>,
}

impl Planes {
    pub fn new(letters: &[char], length: usize) -> Option<Self> {
        let mut alphabet: Vec<char> = Vec::new();
        let mut byte = |&letter: &char| {
            if letter.is_ascii() {
                return Some(letter as u8 - b'A');
            }
            let at = alphabet.iter().position(|&known| known == letter).unwrap_or_else(|| {
                alphabet.push(letter);
                alphabet.len() - 1
            });
            u8::try_from(at + 64).ok()
        };
        let mut planes = Self { length, bytes: letters.iter().map(&mut byte).collect::<Option<_>>()?, all: Vec::new() };
        planes.all = planes.gather(&(0..(letters.len() / length) as Code).collect::<Vec<_>>());
        Some(planes)
    }

    fn word(&self, code: Code) -> &[u8] {
        &self.bytes[code as usize * self.length..][..self.length]
    }

    /// For each 64 of `guesses`: their first letters, their second letters, and so on.
    fn gather(&self, guesses: &[Code]) -> Vec<Lanes> {
        let mut planes = vec![[0; LANES]; guesses.len().div_ceil(LANES) * self.length];
        for (block, codes) in planes.chunks_mut(self.length).zip(guesses.chunks(LANES)) {
            for (lane, &code) in codes.iter().enumerate() {
                block.iter_mut().zip(self.word(code)).for_each(|(plane, &letter)| plane[lane] = letter);
            }
        }
        planes
    }

    fn of(&self, guesses: &[Code]) -> std::borrow::Cow<'_, [Lanes]> {
        let is_all = guesses.len() * self.length == self.bytes.len()
            && (0..).zip(guesses).fold(true, |same, (code, &guess)| same & (code == guess));
        if is_all { self.all.as_slice().into() } else { self.gather(guesses).into() }
    }

    pub fn rows(&self, secrets: &[Code], guesses: &[Code], mut row: impl FnMut(&[Feedback])) {
        let (planes, mut feedbacks) = (self.of(guesses), vec![[0; LANES]; guesses.len().div_ceil(LANES)]);
        for &secret in secrets {
            score_all(&planes, self.word(secret), &mut feedbacks);
            row(&feedbacks.as_flattened()[..guesses.len()]);
        }
    }

    /// Those of `legal` that keep the letters of `guess` that are `green` in place, and have as many
    /// copies of each as are `coloured`.
    pub fn hard_mode(&self, guess: Code, demands: &[Demand], legal: &[Code]) -> Vec<Code> {
        let mut kept = Vec::new();
        for (block, codes) in self.of(legal).chunks(self.length).zip(legal.chunks(LANES)) {
            let mut lanes = meeting(block, self.word(guess), demands) & (u64::MAX >> (LANES - codes.len()));
            while lanes != 0 {
                kept.push(codes[lanes.trailing_zeros() as usize]);
                lanes &= lanes - 1;
            }
        }
        kept
    }
}

/// What one coloured tile demands in hard mode.
pub struct Demand {
    pub place: usize,
    pub is_green: bool,
    pub copies: u8,
}

#[multiversion::multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
fn meeting(block: &[Lanes], guess: &[u8], demands: &[Demand]) -> u64 {
    let mut meets = [1_u8; LANES];
    for demand in demands {
        let (letter, mut copies) = (guess[demand.place], [0_u8; LANES]);
        for plane in block {
            let plane = std::hint::black_box(plane);
            for lane in 0..LANES {
                copies[lane] = copies[lane].wrapping_add(u8::from(plane[lane] == letter));
            }
        }
        for lane in 0..LANES {
            meets[lane] &=
                u8::from((copies[lane] >= demand.copies) & (!demand.is_green | (block[demand.place][lane] == letter)));
        }
    }
    // The multiplication gathers the low bits of eight bytes into the top one.
    let bits = |bytes: &[u8; 8]| u64::from_le_bytes(*bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    meets.as_chunks::<8>().0.iter().rev().fold(0, |lanes, bytes| lanes << 8 | bits(bytes))
}

#[multiversion::multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
fn score_all(planes: &[Lanes], answer: &[u8], feedbacks: &mut [[Feedback; LANES]]) {
    // The usual length gets a copy of the loop that is unrolled.
    match <&[u8; 5]>::try_from(answer) {
        Ok(&answer) => {
            for (block, feedback) in planes.as_chunks::<5>().0.iter().zip(feedbacks) {
                // In bytes first: with the widening in the same loop, only 16 lanes would go at a time.
                let mut numbers = [0_u8; LANES];
                for (lane, number) in numbers.iter_mut().enumerate() {
                    *number = score_five(
                        [block[0][lane], block[1][lane], block[2][lane], block[3][lane], block[4][lane]],
                        &answer,
                    );
                }
                for (feedback, &number) in feedback.iter_mut().zip(std::hint::black_box(&numbers)) {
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

/// A letter that is not green is yellow if the answer has more copies of it that are not green than
/// the guess has before it. There is no branch, so the compiler can do all the lanes at once.
#[inline(always)]
fn score_five(guess: [u8; 5], answer: &[u8; 5]) -> u8 {
    let mut number = 0_u8;
    for place in 0..5 {
        let (mut spare, mut claimed) = (0_u8, 0_u8);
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

/// The same for any length.
#[inline(always)]
fn score_block(block: &[Lanes], answer: &[u8], feedback: &mut [Feedback; LANES]) {
    let mut open = [[0_u8; LANES]; MOST_LETTERS];
    for ((open, plane), &letter) in open.iter_mut().zip(block).zip(answer) {
        *open = plane.map(|guessed| u8::from(guessed != letter));
    }
    *feedback = [0; LANES];
    for (place, guessed) in block.iter().enumerate() {
        let mut spare = [0_i8; LANES];
        for (other, &letter) in answer.iter().enumerate() {
            let (open, earlier, is_before) =
                (std::hint::black_box(&open[other]), &block[other], u8::from(other < place));
            for lane in 0..LANES {
                let (copy, claim) = (
                    open[lane] & u8::from(guessed[lane] == letter),
                    is_before & open[lane] & u8::from(guessed[lane] == earlier[lane]),
                );
                spare[lane] = spare[lane].wrapping_add(copy as i8).wrapping_sub(claim as i8);
            }
        }
        for lane in 0..LANES {
            let digit = if open[place][lane] == 0 { 2 } else { u32::from(spare[lane] > 0) };
            feedback[lane] = feedback[lane].wrapping_mul(3).wrapping_add(digit);
        }
    }
}
