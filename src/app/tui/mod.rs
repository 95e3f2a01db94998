//! The terminal front end: a stack of pages, drawn only when something has happened.

mod editor;
mod page;
mod pages;
mod results;
mod room;
mod stack;
mod stage;
#[cfg(test)]
mod tests;
mod widgets;
mod words;

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event};

use self::page::{Page, Shell};
use self::stack::Stack;
use super::inbox::{Inbox, Message};
use super::{Context, Door, Failure, Practice, Seating};
use crate::games::Verdict;
use crate::store::Settings;
use crate::term::{Depth, Input, Look, Terminal, catalogue, text};

catalogue! {
    NEEDS_TERMINAL = "this command needs a terminal; run it in one, or add --json",
        "이 명령에는 터미널이 필요합니다. 터미널에서 실행하거나 --json을 붙이세요";
}

/// However much is waiting, a frame is drawn this often.
const LONGEST_BATCH: Duration = Duration::from_millis(15);

pub enum Opening {
    Home,
    Room(Door),
    Rooms,
    Solo(Practice),
    Replay(Verdict),
}

pub fn has_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub fn preferred_look(settings: &Settings) -> Look {
    let detected = || Depth::detect(|name| std::env::var(name).unwrap_or_default());
    let depth = settings.colours.as_deref().and_then(Depth::named).unwrap_or_else(detected);
    Look { depth, reduced_motion: settings.reduced_motion }
}

pub fn run(
    context: Context,
    look: Look,
    seating: Seating,
    opening: Opening,
) -> Result<(), Failure> {
    if !has_terminal() {
        return Err(Failure::new(NEEDS_TERMINAL));
    }
    let inbox = Inbox::default();
    inbox.catch_signals()?;
    let mut shell = Shell::new(context, look, seating, inbox.sender());
    // Whatever can fail at once does so before the terminal is touched.
    let first: Box<dyn Page> = match opening {
        Opening::Home => Box::new(pages::Home::new(&shell)),
        Opening::Room(door) => {
            Box::new(room::RoomPage::open(door, &mut shell)?.knock(&inbox, &mut shell)?)
        }
        Opening::Rooms => Box::new(pages::Join::new(&mut shell)),
        Opening::Solo(practice) => Box::new(pages::Solo::new(practice, &mut shell)?),
        Opening::Replay(verdict) => {
            Box::new(pages::Replay::new(verdict.into(), None, Instant::now())?)
        }
    };
    let mut stack = Stack::new(first, shell);
    let outcome = Terminal::take().map_err(Failure::from).and_then(|terminal| {
        read_input(inbox.sender());
        drive(&mut stack, terminal, &inbox)
    });
    for line in stack.close() {
        writeln!(io::stdout(), "{}", text::clean(&line))?;
    }
    outcome
}

fn drive(stack: &mut Stack, mut terminal: Terminal, inbox: &Inbox) -> Result<(), Failure> {
    loop {
        stack.update(Instant::now());
        if let Some(outcome) = stack.outcome() {
            return outcome;
        }
        let look = stack.shell.look;
        let copied = stack.shell.clipboard.take().map_or(Ok(()), |text| terminal.copy(&text));
        if copied.and_then(|()| terminal.draw(look, |surface| stack.draw(surface))).is_err() {
            return Err(Failure::OutputClosed);
        }

        // All that has piled up is taken before the next frame, so a slow terminal only drops frames.
        let mut next = inbox.wait(stack.next_wake());
        let batch_ends = Instant::now() + LONGEST_BATCH;
        while let Some(message) = next {
            match message {
                Message::Quit => return Ok(()),
                Message::Input(input) if input.is_ctrl('c') => return Ok(()),
                Message::Input(input) if input.is_ctrl('l') => terminal.invalidate(),
                Message::Input(input) => stack.input(&input, Instant::now()),
                Message::Resize => terminal.invalidate(),
                Message::Mail | Message::Line(_) => {}
            }
            let now = Instant::now();
            next = (now < batch_ends).then(|| inbox.wait(Some(now))).flatten();
        }
    }
}

fn read_input(inbox: Sender<Message>) {
    thread::spawn(move || {
        while let Ok(event) = event::read() {
            let message = match event {
                Event::Resize(..) => Some(Message::Resize),
                other => Input::from_event(other).map(Message::Input),
            };
            if message.is_some_and(|message| inbox.send(message).is_err()) {
                return;
            }
        }
        // The terminal has gone.
        let _ = inbox.send(Message::Quit);
    });
}
