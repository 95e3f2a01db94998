//! What an answer is worth.

use super::Verdict;
use crate::games::Difficulty;

/// The hole's radius, as a share of the picture's height.
pub fn radius(difficulty: Difficulty) -> f64 {
    match difficulty {
        Difficulty::Easy => 0.16,
        Difficulty::Normal => 0.12,
        Difficulty::Hard => 0.09,
        Difficulty::Extreme => 0.06,
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Factors {
    pub difficulty: f64,
    pub verdict: f64,
    pub information: f64,
    pub accuracy: f64,
}

impl Factors {
    /// `seen` is the share of the picture that is charged for, and `attempt` counts from 1.
    pub fn new(difficulty: Difficulty, verdict: Verdict, seen: f64, attempt: u8) -> Self {
        Self {
            difficulty: match difficulty {
                Difficulty::Easy => 1.0,
                Difficulty::Normal => 1.25,
                Difficulty::Hard => 1.5,
                Difficulty::Extreme => 1.8,
            },
            verdict: match verdict {
                Verdict::Exact | Verdict::Acceptable => 1.0,
                Verdict::Partial => 0.85,
                Verdict::Ambiguous | Verdict::Wrong => 0.0,
            },
            information: (1.0 - seen) * (1.0 - seen),
            accuracy: (1.0 - (f64::from(attempt) - 1.0) * 0.15).max(0.5),
        }
    }

    /// The order of the products decides some roundings, and so is part of the rules.
    pub fn score(self) -> u32 {
        (10_000.0 * self.difficulty * self.verdict * self.information * self.accuracy).round()
            as u32
    }
}
