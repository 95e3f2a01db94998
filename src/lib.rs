//! Madang: a peer-to-peer party game for the terminal.

mod art;
mod games;
mod room;
mod round;
mod term;
