//! The real program in a real pseudo-terminal.

use std::io::{Read, Write};
use std::num::NonZero;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;

/// Generous, as it only ends a test that has already failed.
pub const PATIENCE: Duration = Duration::from_secs(90);

pub struct Pty {
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    pub terminal: vt100::Parser,
    /// Every byte that the program has written.
    pub output: Vec<u8>,
    keyboard: Box<dyn Write + Send>,
    chunks: Receiver<(Instant, Vec<u8>)>,
    _data: TempDir,
}

impl Pty {
    /// Runs `madang` on loopback with a data folder of its own, in a true-colour terminal unless
    /// `environment` says otherwise.
    pub fn start(arguments: &str, (cols, rows): (u16, u16), environment: &[(&str, &str)]) -> Self {
        let data = TempDir::new().unwrap();
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_madang"));
        command.args(arguments.split_whitespace());
        command.env_clear();
        command.env("MADANG_DATA_DIR", data.path());
        let usual = [
            ("MADANG_LISTEN", "127.0.0.1:0"),
            ("MADANG_NO_DISCOVERY", "1"),
            ("TERM", "xterm-256color"),
            ("COLORTERM", "truecolor"),
        ];
        usual.iter().chain(environment).for_each(|(key, value)| command.env(key, value));

        let pty =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let mut reader = pty.master.try_clone_reader().unwrap();
        let (sender, chunks) = mpsc::channel();
        let child = pty.slave.spawn_command(command).unwrap();
        std::thread::spawn(move || {
            let mut chunk = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut chunk)
                && sender.send((Instant::now(), chunk[..length].to_vec())).is_ok()
            {}
        });
        let terminal =
            vt100::Parser::new(NonZero::new(rows).unwrap(), NonZero::new(cols).unwrap(), 0);
        let keyboard = pty.master.take_writer().unwrap();
        Self {
            child,
            master: pty.master,
            terminal,
            output: Vec::new(),
            keyboard,
            chunks,
            _data: data,
        }
    }

    pub fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// When the next frame was complete; `None` if there is none in time or the program has ended.
    pub fn frame(&mut self, within: Duration) -> Option<Instant> {
        let deadline = Instant::now() + within;
        loop {
            let (at, chunk) = self
                .chunks
                .recv_timeout(deadline.saturating_duration_since(Instant::now()))
                .ok()?;
            self.terminal.process(&chunk);
            self.output.extend(chunk);
            if self.output.ends_with(b"\x1b[?2026l") {
                return Some(at);
            }
        }
    }

    pub fn screen(&self) -> String {
        self.terminal.screen().rows(0, u16::MAX).collect::<Vec<_>>().join("\n")
    }

    pub fn wait_for(&mut self, words: &str) {
        let deadline = Instant::now() + PATIENCE;
        while !self.screen().contains(words) {
            let drawn = self.frame(deadline.saturating_duration_since(Instant::now()));
            assert!(
                drawn.is_some() || self.screen().contains(words),
                "no {words:?} on\n{}",
                self.screen()
            );
        }
    }

    /// The address in the lobby's invitation.
    pub fn address(&mut self) -> String {
        self.wait_for("madang join 127");
        let screen = self.screen();
        screen.split_whitespace().find(|word| word.starts_with("127.")).unwrap().into()
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
