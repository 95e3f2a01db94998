//! Two records of one round, as a room that split and healed can leave.

use crate::round::{MAX_PLAYERS, PlayerId, Record, Standing, Status};

pub struct Kept {
    pub record: Record,
    pub standings: Vec<Standing>,
    /// The players of this data folder who have saved the round.
    pub locals: Vec<PlayerId>,
}

impl Kept {
    /// Takes over the local players' results that only `earlier` has. They get no rank or points,
    /// so that the table stays the one that the room agreed on.
    pub fn absorb(&mut self, earlier: Self) {
        self.locals.extend(&earlier.locals);
        self.locals.sort();
        self.locals.dedup();
        for seat in earlier.record.seats {
            let player = seat.player;
            let Some(was) = standing_of(&earlier.standings, player) else { continue };
            // Statuses are ordered from the best.
            let lost = standing_of(&self.standings, player).is_none_or(|is| is.status > was.status);
            if !lost || seat.result().is_none() || !self.locals.contains(&player) {
                continue;
            }
            self.unseat(player);
            if self.record.seats.len() >= MAX_PLAYERS {
                let mut worst_first = self.standings.iter().rev().map(|standing| standing.player);
                if let Some(last) = worst_first.find(|other| !self.locals.contains(other)) {
                    self.unseat(last);
                }
            }
            self.record.seats.push(seat);
            let place = self.standings.partition_point(|other| other.status == Status::Verified);
            self.standings.insert(place, Standing { rank: None, points: 0, ..was.clone() });
        }
    }

    fn unseat(&mut self, player: PlayerId) {
        self.record.seats.retain(|seat| seat.player != player);
        self.standings.retain(|standing| standing.player != player);
    }
}

fn standing_of(standings: &[Standing], player: PlayerId) -> Option<&Standing> {
    standings.iter().find(|standing| standing.player == player)
}
