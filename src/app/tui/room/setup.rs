//! The lobby's settings: what each row shows, and what changing it does.

use super::actions::Action;
use super::{Inside, MAX_PASSPHRASE_CHARS, PASSPHRASE};
use crate::app::tui::editor::{self, MAX_PATH_CHARS, Setting, path_of};
use crate::app::tui::page::Shell;
use crate::app::tui::widgets::{Dialog, Row, cycle};
use crate::app::tui::words::{NONE, OFF, PLAYERS, on_off};
use crate::app::{Door, Failure, Plan, Seating, player_name, records};
use crate::games;
use crate::room::{Command, HostCommand, Role};
use crate::round::{MAX_NAME_CHARS, MAX_PLAYERS};
use crate::term::{Field, catalogue, t};

catalogue! {
    GAMES = "Games", "게임";
    GAMES_NOTE = "Pick the games in the order they take turns.", "번갈아 할 순서대로 게임을 고르세요.";
    ALL_GAMES = "All {count}", "{count}가지 모두";
    DONE = "Done", "완료";
    ROUNDS = "Rounds", "라운드 수";
    NO_LIMIT = "No limit", "제한 없음";
    BOTS = "Bots", "봇";
    SIT_OUT = "Sit out own content", "내 콘텐츠는 관전";
    SIT_OUT_NOTE = "You know your own files. Will you watch the rounds made from them?",
        "내 파일이라 답을 이미 알고 있을 텐데요. 이 파일로 만든 라운드는 관전할까요?";
    SIT_OUT_YES = "Watch those rounds", "그 라운드는 관전하기";
    SIT_OUT_NO = "Play them anyway", "그래도 플레이하기";
    START_AT = "Start by itself at", "자동 시작 인원";
    ROOM_NAME = "Room name", "방 이름";
    PASSPHRASE_NOTE = "Newcomers must give it. Leave it empty for an open room.",
        "새로 들어오는 사람은 암호를 입력해야 합니다. 비워 두면 누구나 들어옵니다.";
    IS_SET = "Set", "있음";
    LOCKED = "Locked", "방 잠금";
    WATCH_ONLY = "I only watch", "나는 관전만";
    AUTOPILOT = "A bot plays for me", "봇이 대신 플레이";
    RECORD = "Record file", "기록 파일";
    RECORD_NOTE = "Each round's record replaces the last in this file. Leave it empty for none.",
        "라운드가 끝날 때마다 이 파일에 기록을 덮어씁니다. 비워 두면 쓰지 않습니다.";
    LISTEN = "Listen on", "수신 주소";
    LISTEN_NOTE = "An IP address and a port, such as 192.168.0.5:7171. Leave it empty for every network.",
        "192.168.0.5:7171처럼 IP 주소와 포트를 적으세요. 비워 두면 모든 네트워크에서 받습니다.";
    EVERY_NETWORK = "Every network", "모든 네트워크";
    NOT_AN_ADDRESS = "Write it as IP:PORT.", "IP:포트 형식으로 적으세요.";
    DISCOVERY = "Listed on the network", "네트워크에 알리기";
}

const ROUND_COUNTS: [u32; 10] = [1, 2, 3, 4, 5, 6, 8, 10, 12, 20];

#[derive(Clone, Copy)]
pub enum Choice {
    Games,
    ToggleGame(usize),
    Rounds,
    Round(Setting),
    Bots,
    SitOut(bool),
    StartAt,
    RoomName,
    Passphrase,
    Lock,
    Spectate,
    Autopilot,
    Record,
    Listen,
    Discovery,
}

impl Inside {
    pub(super) fn setting_rows(&self, shell: &Shell) -> Vec<Row<Action>> {
        let (party, plan, seating) = (&self.party, &self.party.plan, &self.party.seating);
        let Some(view) = &party.view else { return Vec::new() };
        let (is_host, playlist) = (party.is_host(), plan.playlist());
        let titles: Vec<_> = playlist.iter().map(|game| game.info().title.get()).collect();
        let every_game = games::ALL.iter().all(|game| titles.contains(&game.info().title.get()));
        let games =
            if every_game { t!(ALL_GAMES, count = games::ALL.len()) } else { titles.join(", ") };

        let mut shared = vec![
            Row::entry(Choice::Games, GAMES, games),
            Row::choice(
                Choice::Rounds,
                ROUNDS,
                plan.rounds.map_or(t!(NO_LIMIT), |count| count.to_string()),
            ),
        ];
        shared.extend(is_host.then(|| Row::choice(Choice::Bots, BOTS, party.bot_count())));
        let source = is_host.then_some(&party.conductor.source);
        shared.extend(editor::rows(plan, source).into_iter().map(|row| row.map(Choice::Round)));
        if plan.content.is_some() {
            // First, as the offer must be seen before the round is started.
            let sits_out = plan.host_sits_out;
            shared.insert(0, Row::choice(Choice::SitOut(!sits_out), SIT_OUT, on_off(sits_out)));
        }
        shared.extend([
            Row::choice(
                Choice::StartAt,
                START_AT,
                plan.start_at.map_or(t!(OFF), |count| t!(PLAYERS, count = count)),
            ),
            Row::entry(Choice::RoomName, ROOM_NAME, &view.room_name),
            Row::entry(
                Choice::Passphrase,
                PASSPHRASE,
                if view.has_passphrase { IS_SET } else { NONE },
            ),
            Row::choice(Choice::Lock, LOCKED, on_off(view.locked)),
        ]);

        let record = seating.record.as_ref().map_or(t!(NONE), |file| file.display().to_string());
        let mut own = vec![
            Row::choice(Choice::Spectate, WATCH_ONLY, on_off(seating.role == Role::Spectator)),
            Row::choice(Choice::Autopilot, AUTOPILOT, on_off(seating.autopilot)),
            Row::entry(Choice::Record, RECORD, record),
        ];
        // These open the room anew, which only an empty one can be.
        if is_host && view.rounds.is_empty() && view.members.len() <= 1 + party.bot_count() {
            own.push(Row::entry(
                Choice::Listen,
                LISTEN,
                seating.listen.map_or(t!(EVERY_NETWORK), |at| at.to_string()),
            ));
            own.push(Row::choice(Choice::Discovery, DISCOVERY, on_off(seating.discovery)));
        }

        let step = self.next_step(shell.now).map(|(_, label)| Row::button(Action::Step, label));
        let shared = shared.into_iter().map(|row| if is_host { row } else { row.fixed() });
        step.into_iter().chain(shared.chain(own).map(|row| row.map(Action::Change))).collect()
    }

    /// Steps a setting, or opens the dialog for it.
    pub(super) fn change(&mut self, choice: Choice, step: isize, shell: &mut Shell) {
        let Some(view) = self.party.view.clone() else { return };
        let mut plan = self.party.plan.clone();
        let ask =
            |title, note: &str, field| Some(Dialog::ask(title, note, Action::Set(choice), field));
        let seating = &mut self.party.seating;
        match choice {
            Choice::Games => {
                self.dialog = Some(Dialog::choose(GAMES, GAMES_NOTE, game_rows(&plan)))
            }
            Choice::ToggleGame(index) => {
                let (name, mut games) = (games::ALL[index].info().name, plan.games.clone());
                if games.extract_if(.., |game| game == name).count() == 0 {
                    games.push(name.into());
                }
                editor::set_games(&mut plan, games);
                self.dialog.iter_mut().for_each(|dialog| dialog.set_rows(game_rows(&plan)));
            }
            Choice::Rounds => {
                let ahead =
                    ROUND_COUNTS.into_iter().filter(|count| *count as usize > view.rounds.len());
                plan.rounds =
                    cycle(&ahead.map(Some).chain([None]).collect::<Vec<_>>(), &plan.rounds, step);
            }
            Choice::Round(setting) => {
                self.dialog = editor::change(
                    (&mut plan, &self.party.conductor.source),
                    setting,
                    step,
                    Action::Set(choice),
                );
            }
            Choice::Bots => {
                let room_left = MAX_PLAYERS.saturating_sub(view.members.len());
                let count = self.party.bot_count();
                self.party.set_bot_count(count.saturating_add_signed(step).min(count + room_left));
            }
            Choice::SitOut(sits_out) => (plan.host_sits_out, self.dialog) = (sits_out, None),
            Choice::StartAt => {
                // A number that is already reached would start the round under the host's fingers.
                let counts = (view.members.len() as u32 + 1..=MAX_PLAYERS as u32).map(Some);
                plan.start_at = cycle(
                    &[None].into_iter().chain(counts).collect::<Vec<_>>(),
                    &plan.start_at,
                    step,
                );
            }
            Choice::RoomName => {
                self.dialog = ask(ROOM_NAME, "", Field::new(&view.room_name, MAX_NAME_CHARS))
            }
            Choice::Passphrase => {
                self.dialog = ask(
                    PASSPHRASE,
                    PASSPHRASE_NOTE.get(),
                    Field::new("", MAX_PASSPHRASE_CHARS).secret(),
                );
            }
            Choice::Lock => self.party.order(HostCommand::Lock(!view.locked)),
            Choice::Spectate => {
                seating.role =
                    if seating.role == Role::Spectator { Role::Player } else { Role::Spectator };
                self.party.send(Command::SetRole(self.party.seating.role));
            }
            Choice::Autopilot => seating.autopilot ^= true,
            Choice::Record => {
                let file =
                    seating.record.as_ref().map(|file| file.to_string_lossy()).unwrap_or_default();
                self.dialog = ask(RECORD, RECORD_NOTE.get(), Field::new(&file, MAX_PATH_CHARS));
            }
            Choice::Listen => {
                let address = seating.listen.map(|at| at.to_string()).unwrap_or_default();
                self.dialog = ask(LISTEN, LISTEN_NOTE.get(), Field::new(&address, 60));
            }
            Choice::Discovery => (seating.discovery, self.moving) = (!seating.discovery, true),
        }
        self.adopt(plan, shell);
    }

    /// Takes what was typed for a setting, and closes its dialog.
    pub(super) fn set(
        &mut self,
        choice: Choice,
        typed: &str,
        shell: &mut Shell,
    ) -> Result<(), Failure> {
        let given = Some(typed).filter(|typed| !typed.trim().is_empty());
        let mut next = None;
        match choice {
            Choice::Round(setting) => {
                let mut plan = self.party.plan.clone();
                editor::set((&mut plan, &mut self.party.conductor.source), setting, typed)?;
                if matches!(setting, Setting::Content) && plan.content.is_some() {
                    let row = |sits_out, label| {
                        Row::button(Action::Change(Choice::SitOut(sits_out)), label)
                    };
                    next = Some(Dialog::choose(
                        SIT_OUT,
                        SIT_OUT_NOTE,
                        vec![row(true, SIT_OUT_YES), row(false, SIT_OUT_NO)],
                    ));
                }
                self.adopt(plan, shell);
            }
            Choice::RoomName => {
                self.party.order(HostCommand::Rename(player_name(typed).map_err(Failure::new)?))
            }
            Choice::Passphrase => {
                self.party.seating.passphrase = given.map(Into::into);
                self.party.order(HostCommand::SetPassphrase(given.map(Into::into)));
            }
            Choice::Record => {
                let file = given.map(path_of);
                file.as_deref().map(records::check_destination).transpose()?;
                self.party.seating.record = file;
            }
            Choice::Listen => {
                let address = given.map(|typed| typed.trim().parse()).transpose();
                self.party.seating.listen = address.map_err(|_| Failure::new(NOT_AN_ADDRESS))?;
                self.moving = true;
            }
            _ => {}
        }
        self.dialog = next;
        Ok(())
    }

    /// Tells the room of a changed plan, and remembers it for the next evening.
    fn adopt(&mut self, plan: Plan, shell: &mut Shell) {
        if plan != self.party.plan && self.party.is_host() {
            let lasting =
                toml::Table::try_from(Plan { content: None, start_at: None, ..plan.clone() }).ok();
            shell.context.remember(|settings| settings.plan.clone_from(&lasting));
            self.party.set_plan(plan);
        }
    }

    /// The same room, to be opened again because its host has changed where it listens.
    pub(super) fn new_address(&self) -> Option<(Door, Seating)> {
        let party = &self.party;
        let room_name = party.view.as_ref().filter(|_| self.moving)?.room_name.clone();
        let (plan, source) = (party.plan.clone(), party.conductor.source.clone());
        Some((
            Door::Found { room_name, plan, source, bots: party.bot_count() },
            party.seating.clone(),
        ))
    }
}

fn game_rows(plan: &Plan) -> Vec<Row<Action>> {
    let row = |(index, game): (usize, &&dyn games::AnyGame)| {
        let turn = plan.games.iter().position(|name| name == game.info().name);
        let label = format!(
            "[{}] {}",
            turn.map_or(" ".into(), |turn| (turn + 1).to_string()),
            game.info().title
        );
        Row::button(Action::Change(Choice::ToggleGame(index)), label)
    };
    games::ALL.iter().enumerate().map(row).chain([Row::button(Action::Close, DONE)]).collect()
}
