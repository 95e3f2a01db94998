//! Finding a room: those on the network, those joined before, or an address.

use std::thread;

use ratatui::layout::Rect;

use crate::app::inbox::Mailbox;
use crate::app::tui::page::{Go, Page, Shell};
use crate::app::tui::room::RoomPage;
use crate::app::tui::widgets::{List, title_bar};
use crate::app::tui::words::{ARROWS_CHOOSE, ESC_BACK, MADANG, PLAYERS};
use crate::app::{Door, Failure, locate};
use crate::net::Browse;
use crate::room::FoundRoom;
use crate::term::{Align, Cut, Field, Hint, Input, Key, Surface, catalogue, t, theme};

catalogue! {
    TITLE = "Join a room", "방에 참가하기";
    ROOMS = "Rooms", "방 목록";
    ADDRESS = "Or type an address", "또는 주소 입력";
    ADDRESS_EXAMPLE = "as the host's lobby shows it: 192.168.0.5:7171", "방장 화면에 나온 대로: 192.168.0.5:7171";
    LOOKING_UP = "Looking for it…", "찾는 중…";
    NONE_YET = "No room has been found on this network yet. Rooms appear here by themselves. If yours does not, ask the host for the address in their lobby and type it below.",
        "아직 이 네트워크에서 찾은 방이 없습니다. 방이 열리면 여기에 저절로 나타납니다. 보이지 않으면 방장 화면의 주소를 물어보고 아래에 입력하세요.";
    NOT_LOOKING = "Rooms are not being looked for. Ask the host for the address in their lobby and type it below.",
        "방 찾기가 꺼져 있습니다. 방장 화면의 주소를 물어보고 아래에 입력하세요.";
    PASSPHRASE = "passphrase", "암호 필요";
    LOCKED = "locked", "잠김";
    RECENT = "joined before", "최근 방";
    JOIN = "join", "참가";
}

enum Mail {
    Rooms(Vec<FoundRoom>),
    Located(Result<Door, Failure>),
}

pub struct Join {
    mailbox: Mailbox<Mail>,
    browse: Option<Browse>,
    found: Vec<FoundRoom>,
    list: List,
    field: Field,
    locating: bool,
}

struct Entry {
    name: String,
    address: String,
    note: String,
}

impl Join {
    pub fn new(shell: &mut Shell) -> Self {
        let (mailbox, field) = (Mailbox::new(&shell.inbox), Field::new("", 200));
        let mut join = Self {
            mailbox,
            browse: None,
            found: Vec::new(),
            list: List::default(),
            field,
            locating: false,
        };
        join.uncover(shell);
        join
    }

    fn entries(&self, shell: &Shell) -> Vec<Entry> {
        let live = self.found.iter().map(|FoundRoom { address, listing, .. }| {
            let guard = [(listing.locked, LOCKED), (listing.has_passphrase, PASSPHRASE)]
                .into_iter()
                .find(|(is, _)| *is);
            let players = t!(PLAYERS, count = listing.players);
            let note = guard.map_or(players.clone(), |(_, guard)| format!("{players} · {guard}"));
            Entry { name: listing.name.clone(), address: address.to_string(), note }
        });
        let recent = (shell.context.settings.recent_rooms.iter())
            .filter(|room| self.found.iter().all(|found| found.address.to_string() != room.address))
            .map(|room| Entry {
                name: room.name.clone(),
                address: room.address.clone(),
                note: t!(RECENT),
            });
        live.chain(recent).collect()
    }

    fn look_up(&mut self, address: String, shell: &Shell) {
        let (post, seating) = (self.mailbox.post.clone(), shell.seating.clone());
        if !std::mem::replace(&mut self.locating, true) {
            thread::spawn(move || post.send(Mail::Located(locate(&address, &seating))));
        }
    }
}

impl Page for Join {
    fn input(&mut self, input: &Input, shell: &mut Shell) -> Go {
        let typed = self.field.value();
        match input.key() {
            Some(Key::Esc) => return Go::Back,
            Some(Key::Enter) if !typed.trim().is_empty() => self.look_up(typed, shell),
            _ if self.field.edit(input) => {}
            _ if self.list.input(input) => {
                if let Some(entry) = self.entries(shell).into_iter().nth(self.list.at) {
                    self.look_up(entry.address, shell);
                }
            }
            _ => {}
        }
        Go::Stay
    }

    fn update(&mut self, shell: &mut Shell) -> Go {
        while let Ok(mail) = self.mailbox.received.try_recv() {
            match mail {
                Mail::Rooms(rooms) => self.found = rooms,
                Mail::Located(door) => {
                    self.locating = false;
                    // The room may need the address that browsing listens on.
                    self.browse = None;
                    match door.and_then(|door| RoomPage::open(door, shell)) {
                        Ok(room) => {
                            self.field.clear();
                            return Go::to(room);
                        }
                        Err(failure) => shell.warn(failure),
                    }
                    self.uncover(shell);
                }
            }
        }
        Go::Stay
    }

    fn uncover(&mut self, shell: &mut Shell) {
        self.found.clear();
        if shell.seating.discovery {
            let post = self.mailbox.post.clone();
            let browse = Browse::start(shell.seating.network(false), move |rooms| {
                post.send(Mail::Rooms(rooms))
            });
            self.browse = browse.map_err(|error| shell.warn(Failure::from(error))).ok();
        }
    }

    fn draw(&mut self, surface: &mut Surface, mut area: Rect, shell: &Shell) {
        title_bar(surface, &mut area, MADANG.get(), theme::ACCENT, TITLE.get());
        let mut area = area.padded(0, 1).middle(76, 24);
        let title = if self.locating { LOOKING_UP } else { ADDRESS };
        let field = surface.panel(area.cut_bottom(3), title.get(), theme::LINE).padded(1, 0);
        self.field.draw(surface, field, ADDRESS_EXAMPLE.get());

        let mut inside = surface.panel(area, ROOMS.get(), theme::LINE).padded(1, 1);
        if self.found.is_empty() {
            let advice = if self.browse.is_some() { NONE_YET } else { NOT_LOOKING };
            let rows = surface.paragraph(inside, advice.get(), theme::MUTED.fg(), Align::Left);
            inside.cut_top(rows + 1);
        }
        let entries = self.entries(shell);
        for (index, mut row) in self.list.draw(surface, inside, entries.len()) {
            let entry = &entries[index];
            let live = index < self.found.len();
            surface.text(row.cut_right(22), &entry.address, theme::MUTED.fg(), Align::Right);
            surface.text(
                row.cut_right(24),
                &entry.note,
                if live { theme::GOOD } else { theme::MUTED }.fg(),
                Align::Left,
            );
            row.cut_right(1);
            surface.text(row, &entry.name, theme::TEXT.fg().bold(), Align::Left);
        }
    }

    fn hints(&self, _: &Shell) -> Vec<Hint> {
        vec![ARROWS_CHOOSE, Hint::key("Enter", Key::Enter, JOIN), ESC_BACK]
    }
}
