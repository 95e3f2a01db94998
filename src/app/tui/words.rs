//! Words that several pages use.

use crate::term::{Hint, Key, Text, catalogue};

catalogue! {
    MADANG = "Madang", "마당";
    DAILY = "Daily", "오늘의 도전";
    PRACTICE = "Practice", "연습";
    BACK = "back", "뒤로";
    CHOOSE = "choose", "이동";
    SELECT = "select", "선택";
    CHANGE = "change", "바꾸기";
    CANCEL = "cancel", "취소";
    CONFIRM = "OK", "확인";
    MENU = "menu", "메뉴";
    COPY = "copy", "복사";
    COPIED = "Copied, if your terminal allows it. Shift and drag also selects text.",
        "터미널이 허용하면 복사되었습니다. Shift를 누른 채 끌어도 글자를 고를 수 있습니다.";
    ON = "On", "켬";
    OFF = "Off", "끔";
    NONE = "None", "없음";
    YOU = "you", "나";
    START = "start", "시작";
    HOW_TO_PLAY = "How to play", "게임 방법";
    KEEP_PLAYING = "Keep playing", "계속하기";
    ROUND = "Round {number}", "{number}라운드";
    ROUND_OF = "Round {number}/{rounds}", "{number}/{rounds}라운드";
    PLAYERS = "{count:player|players}", "{count}명";
    MORE = "and {count} more", "외 {count}명";
    POINTS = "{count:pt|pts}", "승점 {count}";
    SAVED = "Saved {file}", "저장했습니다: {file}";
    FILE_NAME = "The file to make", "만들 파일 이름";
}

pub const ESC_BACK: Hint = Hint::key("Esc", Key::Esc, BACK);
pub const ESC_MENU: Hint = Hint::key("Esc", Key::Esc, MENU);
pub const ENTER_SELECT: Hint = Hint::key("Enter", Key::Enter, SELECT);
pub const ARROWS_CHOOSE: Hint = Hint::keys("↑↓", CHOOSE);
pub const ARROWS_CHANGE: Hint = Hint::keys("←→", CHANGE);

pub fn on_off(on: bool) -> Text {
    if on { ON } else { OFF }
}
