//! Tests of logs, results and ranking, on the smallest possible game.
