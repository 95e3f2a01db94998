//! Changing a grid a little, so that its clues can be solved without guessing.

use std::cmp::Reverse;

use super::{Knowledge, Solver};
use crate::games::nonogram::rules::line::runs;
use crate::games::nonogram::rules::{Cell, Clues, Grid};

/// Fills cells of `grid` until its clues can be solved line by line.
///
/// Wherever solving stalls, the `trials` open empty cells with the highest `preference` are tried,
/// and the one that takes solving furthest is kept. There always is such a cell, as a line whose
/// open cells are all filled is solved by counting, so this ends at worst with a full grid.
pub fn nudge(grid: &mut Grid, trials: usize, mut preference: impl FnMut(&Grid, Cell) -> u32) {
    let mut clues = grid.clues();
    let mut known = by_lines(&clues);
    loop {
        let empty = known.open_cells().filter(|&cell| !grid.is_filled(cell));
        let mut choices: Vec<_> =
            empty.map(|cell| (Reverse(preference(grid, cell)), cell)).collect();
        if choices.len() > trials {
            choices.select_nth_unstable(trials);
            choices.truncate(trials);
        }
        let trial = |(preference, cell)| {
            toggle(grid, &mut clues, cell);
            let known = by_lines(&clues);
            toggle(grid, &mut clues, cell);
            ((Reverse(known.known_count()), preference, cell), known)
        };
        let best = choices.into_iter().map(trial).min_by_key(|(rank, _)| *rank);
        let Some(((.., cell), further)) = best else { return };
        toggle(grid, &mut clues, cell);
        known = further;
    }
}

fn by_lines(clues: &Clues) -> Knowledge {
    let mut known = Knowledge::new(clues.size());
    Solver::new(clues).settle(&mut known).expect("a grid fits its own clues");
    known
}

fn toggle(grid: &mut Grid, clues: &mut Clues, [x, y]: Cell) {
    grid.rows[usize::from(y)] ^= 1 << x;
    clues.rows[usize::from(y)] = runs(grid.rows[usize::from(y)]).collect();
    clues.columns[usize::from(x)] = runs(grid.column(x)).collect();
}
