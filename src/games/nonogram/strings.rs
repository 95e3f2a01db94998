//! What the game says on its screens. What it says of files is beside the code that reads them.

crate::term::catalogue! {
    TITLE = "Nonogram", "네모로직";
    TAGLINE = "Race to uncover the picture hidden in the numbers",
        "숫자 속에 숨은 그림을 누구보다 먼저 찾아내세요";
    HOW_CLUES = "The numbers give the runs of filled cells in each row and column, in order: \
        3 1 is three cells, a gap, then one.",
        "숫자는 그 줄에서 이어 칠할 칸 수를 순서대로 알려 줍니다. \
        3 1은 세 칸을 칠하고, 띄운 뒤, 한 칸을 칠하라는 뜻입니다.";
    HOW_START = "Begin with the big numbers: a run longer than half its line \
        must cover the middle.",
        "큰 숫자부터 시작하세요. 줄의 절반보다 긴 묶음은 반드시 가운데를 지납니다.";
    HOW_MARK = "Space or a left drag fills. X or a right drag crosses off cells \
        that must be empty.",
        "Space나 왼쪽 드래그로 칠하고, 비어야 하는 칸은 X나 오른쪽 드래그로 표시합니다.";
    HOW_SCORE = "Match every clue to win. The sooner you finish, the more you score.",
        "모든 힌트를 맞추면 완성입니다. 빨리 끝낼수록 점수가 높습니다.";

    FEEDBACK = "Feedback", "도움 수준";
    LEVEL_CLUES = "Matched clues", "맞춘 힌트 표시";
    LEVEL_NONE = "No help", "도움 없음";
    LEVEL_STRICT = "Three mistakes", "실수 세 번까지";

    MOVE = "move", "이동";
    FILL = "fill", "칠하기";
    CROSS = "cross", "엑스";
    UNDO = "undo", "취소";
    REDO = "redo", "다시";
    PAINT = "paint", "이어 칠하기";
    SWITCH = "auto-cross", "자동 엑스";

    STATUS = "{width}×{height} · {filled} of {needed} filled",
        "{width}×{height} · {needed}칸 중 {filled}칸";
    YOUR_GRID = "Your picture", "내 그림";
    AUTO_CROSS = "Auto-cross", "자동 엑스";
    ON = "on", "켬";
    OFF = "off", "끔";
    LIVES = "Lives", "남은 기회";
    LINES_DONE = "Lines done", "맞춘 줄";

    SOLVED = "Solved!", "완성!";
    OUT_OF_LIVES = "Three mistakes", "실수 세 번";
    NOT_SOLVED = "Not solved", "미완성";
    ABSTRACT = "An abstract pattern", "추상 무늬";
    BY = "by {author}", "만든 이: {author}";
    NO_KNOWN_SOLUTION = "Nobody found a solution", "아무도 답을 찾지 못했습니다";
    AND_MORE = "and {count} more", "외 {count}명";

    SOLVED_IN = "solved in {time}", "{time} 만에 완성";
    CELLS_RIGHT = "{right} of {filled} cells", "{filled}칸 중 {right}칸";
    LINES_RIGHT = "{matched} of {lines} lines", "{lines}줄 중 {matched}줄";
    FOR_SOLVING = "Solved", "완성";
    FOR_TIME = "Time left", "남은 시간";
    RIGHT_CELLS = "Right cells", "맞게 칠한 칸";
    WRONG_CELLS = "Wrong cells", "잘못 칠한 칸";
    MISTAKES = "Mistakes", "실수";
}
