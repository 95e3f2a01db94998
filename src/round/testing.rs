//! Damage for the tests of everything that decodes what a peer sends.

use super::Dice;

/// `bytes` with one to three faults: mostly small ones, which get furthest into a decoder.
pub fn mutated(bytes: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..dice.between(1, 3) {
        let at = dice.below(bytes.len() as u32) as usize;
        let end = bytes.len().min(at + dice.between(1, 8) as usize);
        match dice.below(24) {
            0 => bytes.truncate(at),
            1 => bytes.insert(at, dice.word() as u8),
            2 => bytes[at..].fill_with(|| dice.word() as u8),
            3..=6 => bytes[at..end].fill([0, 0x7f, 0xff][dice.below(3) as usize]),
            7..=12 if at < end => bytes[at] = dice.word() as u8,
            _ if at < end => bytes[at] ^= 1 << dice.below(8),
            _ => {}
        }
    }
    bytes
}
