//! What State Stack says while it is played.

use std::fmt;

use super::rules::Words;
use crate::term::{Lang, catalogue};

impl Words {
    /// In the current language.
    pub fn get(&self) -> &str {
        Lang::current().choose(&self.en, &self.ko)
    }
}

impl fmt::Display for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.get())
    }
}

catalogue! {
    TITLE = "State Stack", "스테이트 스택";
    TAGLINE = "Win states in a quiz, and stack neighbours into a tower",
        "퀴즈로 주를 얻고, 이웃끼리 쌓아 탑을 올리세요";
    HOW_ANSWER = "Answer a question about a state to win it as a block (+10).",
        "주에 관한 문제를 맞히면 그 주를 블록으로 얻습니다(+10).";
    HOW_STACK = "Stack it if it borders the top block (+15). If not, discard it.",
        "맨 위 블록과 맞닿은 주라면 쌓고(+15), 아니라면 버리세요.";
    HOW_TOPPLE = "Stacking one that does not border it topples the tower and ends your round.",
        "맞닿지 않은 주를 쌓으면 탑이 무너지고 라운드가 끝납니다.";
    HOW_WIN = "Reach the goal line to win (+100). The fewer questions it takes, the higher you rank.",
        "목표선에 닿으면 성공입니다(+100). 적은 문제로 닿을수록 순위가 높습니다.";

    ATLAS = "Atlas", "지도";
    US = "United States", "미국";
    EUROPE = "Europe", "유럽";
    TARGET = "Goal height", "목표 높이";
    FIVE_HIGH = "5 blocks", "5층";
    EIGHT_HIGH = "8 blocks", "8층";
    TWELVE_HIGH = "12 blocks", "12층";
    SIXTEEN_HIGH = "16 blocks", "16층";
    REBUILD = "Rebuild", "다시 쌓기";
    REBUILD_OFF = "Off", "끔";
    REBUILD_ON = "Blocks come off", "블록 빼기 허용";

    STATUS = "Question {number}/{count} · Tower {height}/{target}",
        "문제 {number}/{count} · 탑 {height}/{target}";
    QUESTION = "Question {number}", "{number}번 문제";
    ASK_CAPITAL = "What is the {term} of {place}?", "{place}의 {term:은/는} 어디일까요?";
    ASK_REGION = "Which region is {place} in?", "{place:은/는} 어느 지역에 속할까요?";
    ASK_FACT = "Which is true of {place}?", "{place}에 맞는 설명은 무엇일까요?";
    ASK_NEIGHBOUR = "Which of these borders {place}?", "{place:과/와} 맞닿은 곳은 어디일까요?";
    FIRST_NOTE = "A right answer wins it as a block", "맞히면 블록으로 얻습니다";
    MISSED = "Not quite. Any key goes on.", "아쉽네요. 아무 키나 누르면 넘어갑니다.";
    ANSWER_WAS = "{place}: the answer was {answer}", "{place}: 정답은 {answer}";
    STACKED = "{place} stacked  +{points}", "{place:을/를} 쌓았습니다  +{points}";
    DISCARDED = "{place} discarded", "{place:을/를} 버렸습니다";
    UNSTACKED = "{place} taken off  -{points}", "{place:을/를} 뺐습니다  -{points}";

    RIGHT = "Right! +{points}", "정답! +{points}";
    FOUNDATION = "{held} can be your foundation.", "{held:을/를} 첫 블록으로 놓을 수 있습니다.";
    FIRST_IS_STEADY = "The first block is always steady.", "첫 블록은 언제나 안전합니다.";
    BORDERS = "{held} borders {top}.", "{held:은/는} {top:과/와} 맞닿아 있습니다.";
    IS_STEADY = "It will sit steady on your top block.", "맨 위 블록에 안전하게 올라갑니다.";
    WILL_WIN = "Stack it and the tower is finished!", "이것만 쌓으면 탑이 완성됩니다!";
    NO_BORDER = "{held} does not border {top}.", "{held:은/는} {top:과/와} 맞닿지 않습니다.";
    WARNING = "Stacking it topples the tower and ends the round.",
        "쌓으면 탑이 무너지고 라운드가 끝납니다.";

    HINT_ANSWER = "answer", "답하기";
    HINT_MOVE = "move", "이동";
    HINT_CHOOSE = "choose", "선택";
    HINT_STACK = "stack", "쌓기";
    HINT_DISCARD = "discard", "버리기";
    HINT_UNSTACK = "take the top off", "맨 위 블록 빼기";
    STACK = "Stack", "쌓기";
    STACK_ANYWAY = "Stack anyway", "그래도 쌓기";
    DISCARD = "Discard", "버리기";
    UNSTACK = "Take off", "블록 빼기";

    GOAL = "GOAL {target}", "목표 {target}층";
    CLOUDED = "Clouded over until you answer", "답을 고르면 구름이 걷힙니다";
    NEIGHBOURS_OF = "+ borders {top}", "+ {top}의 이웃";

    WON = "Tower Complete!", "탑 완성!";
    WON_DETAIL = "{height:block|blocks} high in {count:question|questions}.",
        "{count}문제 만에 {height}층을 쌓았습니다.";
    TOPPLED = "Tower Toppled!", "탑이 무너졌다!";
    TOPPED_OUT = "Topped Out", "공사 끝";
    OUT_OF_QUESTIONS = "No questions are left. Safe height: {height} of {target}.",
        "문제가 다 떨어졌습니다. {target}층 중 {height}층을 쌓았습니다.";
    OUT_OF_TIME = "Time is up. Safe height: {height} of {target}.",
        "시간이 끝났습니다. {target}층 중 {height}층을 쌓았습니다.";

    WON_IN = "won in {count}", "{count}문제 만에 완성";
    TOPPLED_AT = "toppled at height {height}", "{height}층에서 무너짐";
    REACHED = "height {height} of {target}", "{target}층 중 {height}층";
    ANSWERS_PART = "{right} of {count} right", "{count}문제 중 {right}개 정답";
    BLOCKS_PART = "{height:block|blocks} stacked", "블록 {height}개 쌓음";
    GOAL_PART = "Goal reached", "목표 달성";
    NO_TOWER = "no blocks", "블록 없음";
}
