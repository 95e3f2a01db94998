//! One row or column as bit masks, and what its marks say about its clue.

use serde::{Deserialize, Serialize};

/// One bit for each cell of a line, the first cell lowest.
pub type Bits = u128;

/// The lengths of a line's runs, in order. An empty line has none.
pub type Clue = Vec<u8>;

/// The lowest `count` bits.
pub fn low(count: u8) -> Bits {
    (1 << count) - 1
}

pub fn has(bits: Bits, index: u8) -> bool {
    bits >> index & 1 == 1
}

/// The positions of the set bits, lowest first.
pub fn ones(mut bits: Bits) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as u8)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

pub fn runs(mut filled: Bits) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        filled = filled.checked_shr(filled.trailing_zeros())?;
        let run = filled.trailing_ones();
        filled = filled.unbounded_shr(run);
        Some(run as u8)
    })
}

pub fn matches(clue: &[u8], filled: Bits) -> bool {
    runs(filled).eq(clue.iter().copied())
}

/// How many cells a clue takes with one gap between its runs.
pub fn span(clue: &[u8]) -> usize {
    clue.iter().map(|&run| usize::from(run) + 1).sum::<usize>().saturating_sub(1)
}

/// What is known of a line. A cell in neither mask is blank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    pub filled: Bits,
    pub crossed: Bits,
}

impl Marks {
    pub fn known(self) -> Bits {
        self.filled | self.crossed
    }

    /// The same line of `length` cells, from its other end.
    pub fn mirrored(self, length: u8) -> Self {
        let mirror = |bits: Bits| bits.reverse_bits() >> (Bits::BITS - u32::from(length));
        Self { filled: mirror(self.filled), crossed: mirror(self.crossed) }
    }

    /// One bit for each number of the clue that is struck out.
    ///
    /// This reads the player's intent, so it knows nothing of the solution: a number is struck
    /// when crosses and other struck runs tie its run to an end of the line.
    pub fn struck(self, clue: &[u8], length: u8) -> Bits {
        let count = clue.len() as u8;
        if matches(clue, self.filled) {
            return low(count);
        }
        let first = self.tied_runs(clue.iter());
        let last = self.mirrored(length).tied_runs(clue.iter().rev());
        // A wrong line must not look finished.
        if first + last >= count { 0 } else { low(first) | low(last) << (count - last) }
    }

    /// How many runs before the first blank have the lengths that the clue begins with.
    fn tied_runs<'a>(self, clue: impl Iterator<Item = &'a u8>) -> u8 {
        let before_blank = self.filled & low(self.known().trailing_ones() as u8);
        runs(before_blank).zip(clue).take_while(|(run, number)| run == *number).count() as u8
    }
}
