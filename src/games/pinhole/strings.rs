//! What Pinhole says.

use super::rules::judge::fold::is_korean;
use crate::term::{Lang, catalogue, text};

/// Of a scene's names for one thing, the first in the player's language, or else the first.
pub fn in_own_language(names: &[String]) -> String {
    let korean = Lang::current() == Lang::Ko;
    let name = names.iter().find(|name| is_korean(name) == korean).or(names.first());
    name.map(|name| text::clean(name)).unwrap_or_default()
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

catalogue! {
    TITLE = "Pinhole", "핀홀";
    TAGLINE = "Peek through a tiny hole and name the picture",
        "작은 구멍으로 엿보고 그림을 맞혀 보세요";
    HOW_LOOK = "A picture is hidden. Drag on the map to look through the hole, or press Space and use the arrows.",
        "그림이 가려져 있습니다. 지도를 드래그하거나, Space를 누른 뒤 방향키로 구멍을 옮겨 보세요.";
    HOW_RIPPLES = "The ripples circle the thing to name. Small things are decoys.",
        "물결의 한가운데에 정답이 있습니다. 작은 그림들은 미끼입니다.";
    HOW_COST = "Every new spot costs points. Looking again is free, and so is moving with the shutter closed.",
        "새로운 곳을 볼수록 점수가 줄어듭니다. 본 곳을 다시 보거나 셔터를 닫고 움직이는 것은 공짜입니다.";
    HOW_ANSWER = "Type what it is, in English or Korean. You have three tries.",
        "무엇인지 한국어나 영어로 입력하세요. 기회는 세 번입니다.";
    ANSWERS = "Answers", "답하는 방식";
    TYPED = "Typed", "주관식";
    CHOICE = "Multiple choice", "객관식";

    EASY = "Easy", "쉬움";
    NORMAL = "Normal", "보통";
    HARD = "Hard", "어려움";
    EXTREME = "Extreme", "극한";
    STATUS = "{difficulty} · {count:try|tries} left", "{difficulty} · 기회 {count}번";
    MAP = "Map", "지도";
    SEEN = "Seen", "본 면적";
    WORTH = "A right answer wins", "지금 맞히면";
    SCORED = "Your score", "얻은 점수";
    QUESTION = "What is it?", "무엇일까요?";
    PLACEHOLDER = "Type here, then Enter", "입력하고 Enter";
    SHUTTER_CLOSED = "Shutter closed", "셔터가 닫혀 있어요";
    TO_OPEN = "Click the map, or Space", "지도 클릭 또는 Space";
    TO_REOPEN = "Click the map, or Tab", "지도 클릭 또는 Tab";
    NO_PICTURE = "This picture cannot be shown", "그림을 표시할 수 없습니다";
    RIGHT = "Right!", "정답!";
    CLOSE_ENOUGH = "Close enough!", "거의 정답!";
    NOT_IT = "not it", "오답";
    BE_SPECIFIC = "too vague, no try used", "더 자세히 (기회 유지)";
    OUT_OF_TRIES = "Out of tries", "기회를 다 썼어요";
    WRONG_CHOICE = "Not that one", "틀렸어요";
    OUT_OF_TIME = "Out of time", "시간 끝";
    REVEAL_LATER = "Revealed when all are done", "모두 끝나면 공개됩니다";
    HINT_LOOK = "look", "보기";
    HINT_AIM = "aim", "조준";
    HINT_FASTER = "faster", "빠르게";
    HINT_OPEN = "open", "열기";
    HINT_CLOSE = "close", "닫기";
    HINT_ANSWER = "answer", "답하기";

    FOOTPRINTS = "Where you looked", "내가 본 곳";
    NAMED_BY = "{count} of {players} named it", "{players}명 중 {count}명 정답";
    CLOSE_AT = "{seen} seen, close", "{seen} 봄, 근접";
    SEEN_SHARE = "{seen} seen", "{seen} 봄";
    NOT_NAMED = "not named", "못 맞힘";
    NO_GUESS = "no guess", "답 없음";
    BASE = "Base", "기본 점수";
    DIFFICULTY = "Difficulty", "난이도";
    PARTLY_RIGHT = "Partly right", "부분 정답";
    TRY_NUMBER = "Try {number}", "{number}번째 시도";
    WRONG_TRIES = "Wrong tries", "틀린 횟수";

    BAD_ANSWERS = "answers must be typed or choice, not \"{value}\"",
        "answers 값은 typed 또는 choice여야 합니다: \"{value}\"";
    TYPED_SCENE = "a picture of \"{answer}\"", "정답이 \"{answer}\"인 그림";
    CHOICE_SCENE = "a picture of \"{answer}\", with {count} choices",
        "정답이 \"{answer}\"인 그림, 보기 {count}개";
    NO_ANSWER_NAME = "nobody will guess \"{name}\": rename the file after what it shows",
        "\"{name}\" 같은 이름은 맞힐 수 없습니다. 파일 이름을 정답으로 바꿔 주세요";
    OTHER_GAME = "game must be \"pinhole\"", "game 값은 \"pinhole\"이어야 합니다";
    NO_LETTERS = "an answer needs at least one letter or digit",
        "정답에는 글자나 숫자가 하나 이상 있어야 합니다";
    TOO_LONG = "longer than the limit of {most} characters", "{most}자 제한보다 깁니다";
    TOO_MANY = "more entries than the limit of {most}", "항목이 {most}개 제한보다 많습니다";
    CHOICE_COUNT = "choices needs from 2 to {most} entries",
        "choices에는 항목이 2개에서 {most}개까지 있어야 합니다";
    RIGHT_CHOICES = "exactly one of the choices must be the answer, but {count} are",
        "choices에는 정답이 딱 하나 있어야 하는데 {count}개 있습니다";
    BAD_DIFFICULTY = "difficulty must be easy, normal, hard or extreme",
        "difficulty 값은 easy, normal, hard, extreme 중 하나여야 합니다";
    BAD_FLOOR = "score_floor must be from 0 to 1, such as 0.05 for 5%",
        "score_floor 값은 0에서 1 사이여야 합니다 (5%는 0.05)";
}
