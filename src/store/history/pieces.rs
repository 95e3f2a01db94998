//! Setups, stored as pieces named by their hash.
//!
//! A setup is opaque here, yet one picture may come again with other settings around it. Cuts are
//! chosen by the bytes just before them, so they fall in the same places wherever the picture sits.

use rusqlite::{Connection, params};

use super::{Fallible, Fault};
use crate::round::{Digest, digest};

const SHORTEST: usize = 1 << 10;
const LONGEST: usize = 32 << 10;
/// A cut comes about every 2¹² bytes.
const CUT_BITS: u32 = 12;

/// Stores the pieces that are new, and returns the names of all.
pub fn store(db: &Connection, mut body: &[u8]) -> Fallible<Vec<Digest>> {
    let mut insert = db.prepare("INSERT OR IGNORE INTO pieces (digest, bytes) VALUES (?, ?)")?;
    let mut names = Vec::new();
    while !body.is_empty() {
        let (piece, rest) = body.split_at(first_cut(body));
        let name = digest(piece);
        insert.execute(params![name, piece])?;
        names.push(name);
        body = rest;
    }
    Ok(names)
}

pub fn load(db: &Connection, names: &[Digest]) -> Fallible<Vec<u8>> {
    let mut select = db.prepare("SELECT bytes FROM pieces WHERE digest = ?")?;
    let mut body = Vec::new();
    for name in names {
        let piece: Vec<u8> = select.query_row([name], |row| row.get(0))?;
        if digest(&piece) != *name {
            return Err(Fault::BadRow);
        }
        body.extend(piece);
    }
    Ok(body)
}

fn first_cut(body: &[u8]) -> usize {
    // Each step shifts by one bit, so the hash depends on the last 64 bytes alone.
    let mut hash = 0u64;
    for (at, &byte) in body.iter().enumerate().take(LONGEST) {
        hash = (hash << 1).wrapping_add((u64::from(byte) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        if at >= SHORTEST && hash.leading_zeros() >= CUT_BITS {
            return at + 1;
        }
    }
    body.len().min(LONGEST)
}
