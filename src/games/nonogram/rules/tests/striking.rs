use std::collections::BTreeSet;

use crate::games::nonogram::rules::line::{Bits, Clue, Marks, has, low, matches, runs};

fn marks(line: &str) -> Marks {
    let bits = |letter| line.chars().rev().fold(0, |bits, c| bits << 1 | Bits::from(c == letter));
    Marks { filled: bits('#'), crossed: bits('x') }
}

#[test]
fn numbers_are_struck_from_both_ends() {
    let cases: [(&[u8], &str, &[u8]); 10] = [
        (&[1, 4, 2], "xx#x####..", &[1, 2]),
        (&[1, 4, 2], "xx#.####..", &[1]),
        (&[1, 4, 2], ".#x####x..", &[]),
        (&[1, 4, 2], "##x####x##", &[2, 3]),
        (&[1, 1, 1, 1], "#x#x#xxxxx", &[]),
        (&[1, 1, 1, 1], "#x#xxxxxxx", &[]),
        (&[1, 1, 1, 1], "xx#xxxxxxx", &[1, 4]),
        (&[1, 4, 2], "#.####.##.", &[1, 2, 3]),
        (&[2], "##x#......", &[]),
        (&[], "..#.......", &[]),
    ];
    for (clue, line, expected) in cases {
        let struck = marks(line).struck(clue, 10);
        let numbers: Vec<_> = (1..=10).filter(|number| has(struck, number - 1)).collect();
        assert_eq!(numbers, expected, "{clue:?} on {line}");
    }
}

#[test]
fn only_a_matching_line_looks_finished_and_mirrors_agree_in_every_state() {
    let clues: BTreeSet<Clue> = (0..1 << 10).map(|filled| runs(filled).collect()).collect();
    let all = (0..1 << 20).map(|both| Marks { filled: both >> 10, crossed: both & low(10) });
    let states: Vec<_> = all.filter(|marks| marks.filled & marks.crossed == 0).collect();
    assert_eq!((clues.len(), states.len()), (144, 59_049));
    for clue in clues.iter().filter(|clue| !clue.is_empty()) {
        let (count, reversed) = (clue.len() as u8, clue.iter().rev().copied().collect::<Clue>());
        // Each state is also tried mirrored against the reversed clue, which covers that clue.
        for &marks in states.iter().take_while(|_| *clue <= reversed) {
            let struck = marks.struck(clue, 10);
            assert!((struck == low(count)) == matches(clue, marks.filled), "{clue:?} {marks:?}");
            let mirrored = marks.mirrored(10).struck(&reversed, 10);
            assert!(mirrored.reverse_bits() >> (128 - count) == struck, "{clue:?} {marks:?}");
        }
    }
}
