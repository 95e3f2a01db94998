//! What the page does with a round's record: verifying it, and playing it again.

use std::sync::Arc;

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::js::{self, to_js};
use super::results::RoundResults;
use super::state::Frame;
use crate::games::{self, Board, Hidden, VerifiedRound};
use crate::round::{Claim, Millis, Record, codec};

/// Opening one replays every log, so do that in a Worker.
#[wasm_bindgen]
pub struct Verified(VerifiedRound);

#[wasm_bindgen]
impl Verified {
    /// `record` is the content of a record file. `progress` is called after each seat.
    #[wasm_bindgen(constructor)]
    pub fn new(record: &[u8], progress: Option<Function>) -> Result<Self, JsError> {
        let record = Record::from_file(record)?;
        let total = record.seats.len() as u32;
        Ok(Self(VerifiedRound::with_progress(record, |done| {
            if let Some(Err(thrown)) = progress
                .as_ref()
                .map(|it| it.call2(&JsValue::NULL, &(done as u32).into(), &total.into()))
            {
                js::report_error(&thrown);
            }
        })))
    }

    /// Masks guesses in the models that it gives from now on.
    pub fn hide(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "types.Hidden")] hidden: JsValue,
    ) -> Result<(), JsError> {
        self.0 = self.0.as_shown(|_| None, serde_wasm_bindgen::from_value(hidden)?);
        Ok(())
    }

    /// For `Guest.verified`.
    pub fn standings(&self) -> Vec<u8> {
        codec::encode(&(self.0.record.round, self.0.own_standings()))
    }

    #[wasm_bindgen(unchecked_return_type = "types.RoundResults")]
    pub fn results(&self) -> JsValue {
        to_js(&RoundResults::of(&self.0))
    }

    /// The round ended with no move made, which shows the answer.
    #[wasm_bindgen(unchecked_return_type = "types.Model | null")]
    pub fn answer(&self) -> JsValue {
        to_js(&self.0.answer().map(|board| board.model()))
    }

    /// Where a verified player's moves led.
    #[wasm_bindgen(js_name = finalModel, unchecked_return_type = "types.Model | null")]
    pub fn final_model(&self, player: &str) -> JsValue {
        to_js(&self.final_board(player).map(Board::model))
    }

    /// What the golden records pin.
    #[wasm_bindgen(js_name = stateHash)]
    pub fn state_hash(&self, player: &str) -> Option<String> {
        self.final_board(player).map(Board::state_hash)
    }

    fn final_board(&self, player: &str) -> Option<&dyn Board> {
        self.0.final_board(self.0.standings.iter().find(|row| row.player.to_string() == player)?)
    }
}

/// A round outside any room: a player's replay, or a board to try moves on.
#[wasm_bindgen]
pub struct Playback {
    /// A spare board has none, and only goes forwards.
    start: Option<Box<dyn Board>>,
    board: Box<dyn Board>,
    limit: Option<Millis>,
    claim: Option<Claim>,
    now: Millis,
}

impl Playback {
    pub fn spare(of: &dyn Board, limit: Option<Millis>) -> Self {
        Self { board: of.fork(), start: None, limit, claim: None, now: 0 }
    }
}

#[wasm_bindgen]
impl Playback {
    /// With no player, no moves are made but those given to `play`.
    #[wasm_bindgen(constructor)]
    pub fn new(record: &[u8], player: Option<String>) -> Result<Self, JsError> {
        let record = Record::from_file(record)?;
        let seat = record.seats.iter().find(|seat| Some(seat.player.to_string()) == player);
        let start = games::open_record(&record, seat.map(|seat| seat.player))?;
        let claim = seat.and_then(|seat| Some(seat.result()?.claim.clone()));
        let limit = record.setup.limit;
        Ok(Self { board: start.fork(), start: Some(start), limit, claim, now: 0 })
    }

    /// Masks guesses in the frames that it gives from now on.
    pub fn hide(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "types.Hidden")] hidden: JsValue,
    ) -> Result<(), JsError> {
        let hidden = Arc::new(serde_wasm_bindgen::from_value::<Hidden>(hidden)?);
        for board in self.start.iter_mut().chain([&mut self.board]) {
            board.hide(hidden.clone());
        }
        Ok(())
    }

    /// When the player's round ended.
    #[wasm_bindgen(getter)]
    pub fn length(&self) -> Millis {
        self.claim.as_ref().map_or(0, |claim| claim.time)
    }

    /// Rules only go forwards, so an earlier time plays the log again from its start.
    #[wasm_bindgen(unchecked_return_type = "types.Frame")]
    pub fn frame(&mut self, now: Millis) -> JsValue {
        if now < std::mem::replace(&mut self.now, now)
            && let Some(start) = &self.start
        {
            self.board = start.fork();
        }
        match &self.claim {
            Some(claim) => {
                let followed = self.board.follow(&claim.log, now.min(claim.time));
                if followed.is_err() || now >= claim.time {
                    let _ = self.board.conclude();
                }
            }
            None => self.board.advance(now),
        }
        to_js(&Frame::of(self.board.as_ref(), now, self.limit))
    }

    /// As `Guest.spareBoard`.
    #[wasm_bindgen(js_name = spareBoard)]
    pub fn spare_board(&self) -> Self {
        Self::spare(self.board.as_ref(), self.limit)
    }

    /// Makes a move at the time of the last frame.
    pub fn play(&mut self, #[wasm_bindgen(unchecked_param_type = "unknown")] mv: JsValue) -> bool {
        self.claim.is_none() && js::play(self.board.as_mut(), mv)
    }
}
