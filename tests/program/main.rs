//! The real binary, from the outside: its commands, and its screens in a pseudo-terminal.

mod commands;
mod layers;
#[cfg(unix)]
#[path = "../support/pty.rs"]
mod pty;
#[cfg(unix)]
mod screens;
#[cfg(unix)]
mod terminals;
