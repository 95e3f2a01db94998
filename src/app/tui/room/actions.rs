//! The room's menu, and what its rows do.

use super::Inside;
use super::setup::Choice;
use crate::app::tui::page::{Go, Shell};
use crate::app::tui::widgets::{Answer, Dialog, Row};
use crate::app::tui::words::{HOW_TO_PLAY, KEEP_PLAYING, MADANG};
use crate::room::{Command, Connection, HostCommand, Role};
use crate::round::{PlayerId, RoundId};
use crate::term::{Input, catalogue, t};

catalogue! {
    END_ROUND = "End the round now", "지금 라운드 끝내기";
    SKIP_ROUND = "Skip the round, with no scores", "점수 없이 라운드 건너뛰기";
    VOID_ROUND = "Void a round…", "라운드 무효로 하기…";
    VOID_NOTE = "Its points are taken back, and everyone is told.", "승점을 되돌리고 모두에게 알립니다.";
    END_EVENING = "End the evening", "오늘 게임 마치기";
    PLAYERS = "Players…", "참가자 관리…";
    NOBODY_ELSE = "Nobody else is here yet.", "아직 아무도 없습니다.";
    HAND_OVER = "Make them the host", "방장 넘기기";
    KICK = "Kick", "내보내기";
    BAN = "Kick and ban", "내보내고 차단하기";
    HOST_ALONE = "Host the room myself", "내가 방장 하기";
    LEAVE = "Leave the room", "방 나가기";
    LEAVE_NOTE = "The others play on without you.", "남은 사람들은 계속 플레이합니다.";
    STAY = "Stay", "머물기";
}

#[derive(Clone, Copy)]
pub enum Action {
    Close,
    /// What Enter does between rounds.
    Step,
    Change(Choice),
    /// A setting has been typed.
    Set(Choice),
    HowTo,
    EndRound,
    SkipRound,
    ChooseVoid,
    Void(RoundId),
    EndEvening,
    Players,
    Player(PlayerId),
    HandOver(PlayerId),
    Kick {
        player: PlayerId,
        ban: bool,
    },
    HostAlone,
    AskLeave,
    Leave,
}

impl Inside {
    pub(super) fn open_menu(&mut self) {
        let Some(view) = &self.party.view else { return };
        let (is_host, open) = (self.party.is_host(), view.open.is_some());
        let played = !view.rounds.is_empty();
        let offered = [
            (true, Action::Close, KEEP_PLAYING),
            (!self.party.is_finished(), Action::HowTo, HOW_TO_PLAY),
            (view.connection == Connection::CutOff, Action::HostAlone, HOST_ALONE),
            (is_host && open, Action::EndRound, END_ROUND),
            (is_host && open, Action::SkipRound, SKIP_ROUND),
            (is_host, Action::Players, PLAYERS),
            (
                is_host && !open && view.rounds.iter().any(|round| !round.voided),
                Action::ChooseVoid,
                VOID_ROUND,
            ),
            (
                is_host && !open && played && !self.party.is_finished(),
                Action::EndEvening,
                END_EVENING,
            ),
            (true, Action::Leave, LEAVE),
        ];
        let rows = offered
            .into_iter()
            .filter(|(offered, ..)| *offered)
            .map(|(_, action, label)| Row::button(action, label));
        self.dialog = Some(Dialog::choose(MADANG, "", rows.collect()));
    }

    pub(super) fn answer_dialog(&mut self, input: &Input, shell: &mut Shell) -> Go {
        match self.dialog.as_mut().map(|dialog| dialog.input(input)) {
            Some(Answer::Given(action, typed)) => self.act(action, 1, &typed, shell),
            Some(Answer::Cancelled) => self.act(Action::Close, 1, "", shell),
            _ => Go::Stay,
        }
    }

    pub(super) fn act(
        &mut self,
        action: Action,
        step: isize,
        typed: &str,
        shell: &mut Shell,
    ) -> Go {
        let Some(view) = self.party.view.clone() else { return Go::Stay };
        if !matches!(action, Action::Change(_) | Action::Set(_)) {
            self.dialog = None;
        }
        match action {
            Action::Close => {}
            Action::Step => self.take_step(shell),
            Action::Change(choice) => self.change(choice, step, shell),
            Action::Set(choice) => {
                if let (Err(failure), Some(dialog)) =
                    (self.set(choice, typed, shell), &mut self.dialog)
                {
                    dialog.refuse(failure);
                }
            }
            Action::HowTo => self.reading = true,
            Action::EndRound => self.party.order(HostCommand::EndRound),
            Action::SkipRound => self.party.order(HostCommand::SkipRound),
            Action::ChooseVoid => {
                let counted = view.rounds.iter().rev().filter(|round| !round.voided);
                let rows = counted.map(|round| {
                    Row::button(Action::Void(round.id), self.round_title(round.number))
                });
                self.dialog = Some(Dialog::choose(t!(VOID_ROUND), VOID_NOTE, rows.collect()));
            }
            Action::Void(round) => self.party.order(HostCommand::Void(round)),
            Action::EndEvening => self.party.order(HostCommand::EndEvening),
            Action::Players => {
                let others = view.members.iter().filter(|member| member.id != view.me);
                let rows: Vec<_> = others
                    .map(|member| Row::button(Action::Player(member.id), &member.name))
                    .collect();
                self.dialog = Some(match rows.is_empty() {
                    true => Dialog::notice(PLAYERS, NOBODY_ELSE, Action::Close),
                    false => Dialog::choose(PLAYERS, "", rows),
                });
            }
            Action::Player(player) => {
                self.dialog = self.party.member(player).map(|member| {
                    let can_host = member.connected && member.role != Role::HouseBot;
                    let hand_over =
                        can_host.then(|| Row::button(Action::HandOver(player), HAND_OVER));
                    let kicks = [(false, KICK), (true, BAN)]
                        .map(|(ban, label)| Row::button(Action::Kick { player, ban }, label));
                    Dialog::choose(&member.name, "", hand_over.into_iter().chain(kicks).collect())
                });
            }
            Action::HandOver(player) => self.party.order(HostCommand::HandOver(player)),
            Action::Kick { player, ban } => self.party.order(HostCommand::Kick { player, ban }),
            Action::HostAlone => self.party.send(Command::HostAlone),
            Action::AskLeave
                if view.members.len() > 1 + self.party.bot_count() && !self.party.is_finished() =>
            {
                let rows =
                    vec![Row::button(Action::Leave, LEAVE), Row::button(Action::Close, STAY)];
                self.dialog = Some(Dialog::choose(LEAVE, LEAVE_NOTE, rows));
            }
            Action::AskLeave | Action::Leave => return Go::Back,
        }
        Go::Stay
    }
}
