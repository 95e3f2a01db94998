//! Drives a [`Peer`] for the page, with the browser's network, timers and storage.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use std::time::Duration;

use futures::future::{self, AbortHandle};
use futures_timer::Delay;
use js_sys::Function;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::js::{self, to_js};
use super::records::Playback;
use super::state::{Frame, GuestEvent, GuestOptions, RoomState};
use super::storage::{Storage, Store};
use crate::clock::Moment;
use crate::net::{self, Node, Report};
use crate::peer::{self, Effect, Input, Notice, Peer};
use crate::room::{self, Command, Device, Entrance, Role};
use crate::round::{Identity, codec};
use crate::text::t;

/// A seat in the room that served the page. `free()` cuts its link as a closed tab would.
#[wasm_bindgen]
pub struct Guest(Rc<Driver>);

struct Driver {
    node: Node,
    peer: RefCell<Peer>,
    storage: RefCell<Storage>,
    listener: Function,
    timer: RefCell<Option<(Moment, AbortHandle)>>,
    /// A move has been made since the last tick.
    has_unreported_move: Cell<bool>,
}

#[wasm_bindgen]
impl Guest {
    /// `listener` may call any method but `free`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "types.GuestOptions")] options: JsValue,
        dial: Function,
        store: Store,
        #[wasm_bindgen(unchecked_param_type = "(event: types.GuestEvent) => void")]
        listener: Function,
    ) -> Result<Self, JsError> {
        let options: GuestOptions = serde_wasm_bindgen::from_value(options)?;
        let identity = Identity::from_secret(options.secret[..].try_into()?);
        let storage = Storage::open(store);
        let saved = storage.saved_rounds(Moment::now());
        let room = room::Config {
            identity: identity.clone(),
            name: options.name.clone(),
            role: if options.screen { Role::Screen } else { role(options.spectator) },
            device: Device::Browser,
            passphrase: options.passphrase,
            entrance: Entrance::Join { addresses: vec![net::PAGE_ORIGIN], expected: None },
            rejoin: storage.rejoin_info(),
            // A page keeps no results, so after a reload it asks for its last round's again.
            unrecorded: saved.last().map(|saved| saved.round),
            saved: None,
            entropy: rand::random(),
        };
        let peer = Peer::new(peer::Config {
            identity,
            name: options.name,
            bot_seed: None,
            always_ready: false,
            verifies: true,
            saved,
        });
        Ok(Self(Rc::new_cyclic(|driver: &Weak<Driver>| {
            let driver = driver.clone();
            let report = move |report| {
                if let (Report::Event(at, event), Some(driver)) = (report, driver.upgrade()) {
                    driver.handle(Input::Room { at, event });
                    driver.handle(Input::Tick);
                }
            };
            let node = Node::start(room, dial, report);
            Driver {
                node,
                peer: peer.into(),
                storage: storage.into(),
                listener,
                timer: None.into(),
                has_unreported_move: false.into(),
            }
        })))
    }

    /// `null` until the guest is in the room.
    #[wasm_bindgen(unchecked_return_type = "types.RoomState | null")]
    pub fn state(&self) -> JsValue {
        to_js(&RoomState::of(&self.0.peer.borrow()))
    }

    /// The latest round's clock, in milliseconds. It is negative during the countdown.
    pub fn clock(&self) -> Option<f64> {
        let (clock, now) = (self.0.peer.borrow().round.as_ref()?.clock, Moment::now());
        Some(clock.countdown(now).map_or(clock.read(now).into(), |left| -(left.as_millis() as f64)))
    }

    /// This guest's board, or a spectator's, as it is now, from the end of the countdown until the next round.
    #[wasm_bindgen(unchecked_return_type = "types.Frame | null")]
    pub fn frame(&self) -> JsValue {
        if !self.0.has_unreported_move.get() {
            self.tick();
        }
        let peer = self.0.peer.borrow();
        let live = peer.round.as_ref().filter(|round| round.started).and_then(|it| it.board());
        to_js(&live.map(|live| {
            Frame::of(live.board.as_ref(), live.clock.read(Moment::now()), live.setup.limit)
        }))
    }

    /// Makes a move, written as for `--json`, and says whether the rules accepted it.
    /// Storing and sending it are left to the next `tick`, so that the page can show it first.
    pub fn play(&self, #[wasm_bindgen(unchecked_param_type = "unknown")] mv: JsValue) -> bool {
        let accepted = self.0.peer.borrow_mut().playing().is_some_and(|live| {
            live.advance(Moment::now());
            js::play(live.board.as_mut(), mv)
        });
        self.0.has_unreported_move.set(true);
        accepted
    }

    /// A copy of this guest's board, from the countdown on. Moves on it count for nothing.
    #[wasm_bindgen(js_name = spareBoard)]
    pub fn spare_board(&self) -> Option<Playback> {
        let peer = self.0.peer.borrow();
        let live = peer.round.as_ref()?.board()?;
        Some(Playback::spare(live.board.as_ref(), live.setup.limit))
    }

    /// Stores the moves that have been made, and tells the room of them.
    pub fn tick(&self) {
        self.0.handle(Input::Tick);
    }

    /// Answers a `verify` event.
    pub fn verified(&self, standings: &[u8]) -> Result<(), JsError> {
        let (round, standings) = codec::decode(standings)?;
        self.0.handle(Input::Verified { round, standings });
        Ok(())
    }

    #[wasm_bindgen(js_name = setReady)]
    pub fn set_ready(&self, ready: bool) {
        self.0.node.send(Command::Ready(ready));
    }

    /// From the next round on.
    #[wasm_bindgen(js_name = setSpectator)]
    pub fn set_spectator(&self, spectator: bool) {
        self.0.node.send(Command::SetRole(role(spectator)));
    }

    pub fn chat(&self, text: String) {
        self.0.node.send(Command::Chat(text));
    }

    pub fn react(
        &self,
        #[wasm_bindgen(unchecked_param_type = "types.Reaction")] reaction: JsValue,
    ) -> Result<(), JsError> {
        self.0.node.send(Command::React(serde_wasm_bindgen::from_value(reaction)?));
        Ok(())
    }

    /// One of the state's `rivals`, or nobody.
    pub fn watch(&self, rival: Option<String>) {
        let rivals = self.0.peer.borrow().rivals();
        let chosen = rivals.into_iter().find(|id| Some(id.to_string()) == rival);
        self.0.peer.borrow_mut().watch(chosen);
        self.tick();
    }

    /// The board of the rival who is being watched.
    #[wasm_bindgen(js_name = rivalFrame, unchecked_return_type = "types.Frame | null")]
    pub fn rival_frame(&self) -> JsValue {
        self.tick();
        let peer = self.0.peer.borrow();
        let limit = peer.round.as_ref().and_then(|round| round.limit);
        to_js(&peer.rival.as_ref().map(|it| Frame::of(it.board.as_ref(), it.board.time(), limit)))
    }

    /// What the host's page puts in each of its messages to the present host.
    #[wasm_bindgen(js_name = consoleProof)]
    pub fn console_proof(&self, secret: &str) -> Option<String> {
        let peer = self.0.peer.borrow();
        Some(peer::console_proof(secret, peer.me(), peer.view.as_ref()?.host))
    }

    /// `console` events answer it.
    #[wasm_bindgen(js_name = tellHost)]
    pub fn tell_host(&self, message: Vec<u8>) {
        self.0.node.send(Command::Console(message.into()));
    }

    /// A `left` event follows.
    pub fn leave(&self) {
        self.0.node.send(Command::Leave);
    }

    /// For a page that is visible or online again.
    pub fn wake(&self) {
        self.0.node.wake();
        self.tick();
    }
}

fn role(spectator: bool) -> Role {
    if spectator { Role::Spectator } else { Role::Player }
}

impl Driver {
    fn handle(self: &Rc<Self>, input: Input) {
        // The room may ask for a result, which can be made from the journal.
        if self.has_unreported_move.take() && !matches!(input, Input::Tick) {
            self.handle(Input::Tick);
        }
        let now = Moment::now();
        self.peer.borrow_mut().handle(now, input);
        let mut events = Vec::new();
        while let Some(effect) = self.peer.borrow_mut().poll_effect() {
            self.carry_out(effect, now, &mut events);
        }
        self.set_timer(now);
        // Nothing is borrowed by now, so the listener can call back in.
        for event in events {
            if let Err(thrown) = self.listener.call1(&JsValue::NULL, &to_js(&event)) {
                js::report_error(&thrown);
            }
        }
    }

    fn carry_out(&self, effect: Effect, now: Moment, events: &mut Vec<GuestEvent>) {
        match effect {
            Effect::Room(command) => {
                events
                    .extend(matches!(command, Command::Submit(..)).then_some(GuestEvent::Changed));
                self.node.send(command);
            }
            Effect::Journal(write) => self.storage.borrow_mut().write(write, now),
            Effect::SaveRejoinInfo(info) => self.storage.borrow().set_rejoin_info(info),
            Effect::Verify(record) => events.push(GuestEvent::Verify {
                round: record.round.to_string(),
                record: record.to_file().into(),
            }),
            // A page has no history, and never hosts.
            Effect::Load(round) => self.node.send(Command::Loaded { round, record: None }),
            Effect::MarkVoided(_) | Effect::SaveEvening(_) => {}
            Effect::Notify(notice) => {
                let is_count = matches!(notice, Notice::Counted(_));
                events.push(event_of(notice));
                events.extend(is_count.then_some(GuestEvent::Changed));
            }
        }
    }

    /// A timer that is early only ticks once too often, so it is replaced only by an earlier one.
    fn set_timer(self: &Rc<Self>, now: Moment) {
        let Some(due) = self.peer.borrow().next_timeout() else { return };
        if self.timer.borrow().as_ref().is_some_and(|(set, _)| *set <= due) {
            return;
        }
        // A browser's timers round down.
        let (delay, abort) = future::abortable(Delay::new(due - now + Duration::from_millis(1)));
        if let Some((_, later)) = self.timer.replace(Some((due, abort))) {
            later.abort();
        }
        let driver = Rc::downgrade(self);
        spawn_local(async move {
            if let (Ok(()), Some(driver)) = (delay.await, driver.upgrade()) {
                driver.timer.take();
                driver.handle(Input::Tick);
            }
        });
    }
}

fn event_of(notice: Notice) -> GuestEvent {
    match notice {
        Notice::View(_)
        | Notice::BecameHost { .. }
        | Notice::Dealt
        | Notice::Started
        | Notice::Paused
        | Notice::Resuming
        | Notice::Resumed
        | Notice::Scene(_)
        | Notice::AnswersLost
        | Notice::Watching
        | Notice::Dropped => GuestEvent::Changed,
        Notice::OtherRules(tag) => GuestEvent::Warning { text: peer::describe_other_rules(&tag) },
        Notice::FalseCue(cause) => GuestEvent::Warning { text: t!("cue-false", cause = cause) },
        Notice::Counted(round) => GuestEvent::Counted { round: round.to_string() },
        Notice::Chat { from, name, text } => {
            GuestEvent::Chat { from: from.to_string(), name, text }
        }
        Notice::Reaction { from, name, reaction } => {
            GuestEvent::Reaction { from: from.to_string(), name, emoji: reaction.emoji() }
        }
        Notice::Withdrawn { player, name } => {
            GuestEvent::Withdrawn { player: player.to_string(), name }
        }
        Notice::Renamed { player, from, to } => {
            GuestEvent::Renamed { player: player.to_string(), from, to }
        }
        Notice::Room(notice) => GuestEvent::Notice { text: peer::describe(&notice) },
        Notice::Console(_, bytes) => GuestEvent::Console { bytes },
        Notice::Refused(refusal) => GuestEvent::Refused { refusal },
        Notice::Left => GuestEvent::Left,
    }
}
