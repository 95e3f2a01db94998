//! The words of the built-in challenges, and what is said of a host's files.

use crate::term::catalogue;

catalogue! {
    QUARRY = "Quarry", "채석장";
    QUARRY_BRIEF = "Chain TNT along the gold ore and spark one. Spare the pink vases.",
        "금빛 광석을 따라 폭약을 잇고 하나에 불을 붙이세요. 분홍 도자기는 조심!";
    QUARRY_SCORING = "+1 an ore, -8 a vase", "광석 +1, 도자기 -8";
    WILDFIRE = "Wildfire", "산불";
    WILDFIRE_BRIEF = "Lightning is coming. Cut gaps through leaves and grass to stop the fire.",
        "곧 벼락이 칩니다. 나뭇잎과 잔디를 끊어 불길을 막으세요.";
    WILDFIRE_SCORING = "% of the forest saved", "지켜 낸 숲의 비율(%)";
    AQUEDUCT = "Aqueduct", "수도교";
    AQUEDUCT_BRIEF = "Lay stone to lead the spring into the cisterns. Far ones pay more.",
        "돌로 물길을 놓아 샘물을 물통에 담으세요. 먼 물통일수록 점수가 높습니다.";
    AQUEDUCT_SCORING = "water held, ×1 ×2 or ×3", "담은 물 ×1, ×2, ×3";
    FORGE = "Forge", "대장간";
    FORGE_BRIEF = "Plug the cracks, let lava pool over one block deep, then drop water on it.",
        "틈을 막고, 용암이 한 칸보다 깊게 고이면 물을 떨어뜨리세요.";
    FORGE_SCORING = "+3 an obsidian, -1 a cobble", "흑요석 +3, 조약돌 -1";
    ORCHARD = "Orchard", "과수원";
    ORCHARD_BRIEF = "Plant saplings on soil, and dig away the rock that is in a tree's way.",
        "흙 위에 묘목을 심고, 나무가 자랄 자리를 막는 바위를 파내세요.";
    ORCHARD_SCORING = "+1 a wood or a leaf", "나무와 나뭇잎 +1";
    HOURGLASS = "Hourglass", "모래시계";
    HOURGLASS_BRIEF = "Build ramps and walls so that the sand fills the shapes and no more.",
        "비탈과 벽을 세워 모래가 모양 안에만 쌓이게 하세요.";
    HOURGLASS_SCORING = "sand: +1 inside, -½ outside", "모래: 안쪽 +1, 바깥 -½";

    NO_CHALLENGE = "there is no challenge called \"{name}\"; there are {known}, and sandbox",
        "\"{name}\" 도전은 없습니다. 도전 목록: {known}, sandbox";
    TOO_LONG = "a world of {width}×{height} can run for at most {most} seconds",
        "{width}×{height} 크기의 세계는 최대 {most}초까지 실행할 수 있습니다";
    EMPTY_MAP = "the map is empty", "지도가 비어 있습니다";
    MAP_TOO_LARGE = "a map can be at most {most}×{most}", "지도는 최대 {most}×{most} 크기입니다";
    ZONES_TOO_LARGE = "the zones reach beyond the map, which is {width}×{height}",
        "구역이 {width}×{height} 크기의 지도를 벗어납니다";
    UNKNOWN_LETTER = "unknown letter {letter} in column {column}; the letters are {known}",
        "{column}번째 칸의 글자 {letter:을/를} 알 수 없습니다. 쓸 수 있는 글자: {known}";
    UNKNOWN_BLOCK = "there is no block called \"{name}\"; the blocks are {known}",
        "\"{name}\" 블록은 없습니다. 블록 목록: {known}";
    OUT_OF_RANGE = "{key} must be from {least} to {most}", "{key} 값의 범위는 {least}~{most}입니다";
    TEXT_TOO_LONG = "this text can have at most {most} characters",
        "이 글은 최대 {most}자까지 쓸 수 있습니다";
    TOO_MANY = "there can be at most {most} of [[{key}]]", "[[{key}]] 항목은 최대 {most}개입니다";
    NO_TIME_TO_RUN = "planning and the fast-forward leave the world no time to run",
        "계획과 빨리 감기를 빼면 세계가 움직일 시간이 없습니다";
    BUDGET_TOO_LARGE = "the budget can add up to at most {most}",
        "budget의 합계는 최대 {most}입니다";
    LISTED_TWICE = "\"{name}\" is in the budget twice", "budget에 \"{name}\" 항목이 두 번 있습니다";
    ONE_VERB = "a goal needs exactly one of gain, destroy and keep",
        "goal에는 gain, destroy, keep 중 하나만 있어야 합니다";
    BAD_POINTS = "points must be from -{most} to {most} in steps of 0.1, and not 0",
        "points는 -{most}~{most} 범위의 0.1 단위 값이어야 하고 0일 수 없습니다";
    BAD_ZONE = "zone must be a number from 1 to 9, \"inside\" or \"outside\"",
        "zone은 1~9의 숫자, \"inside\", \"outside\" 중 하나여야 합니다";
    IMPOSSIBLE = "impossible goal: {why}", "이룰 수 없는 목표입니다: {why}";
    NO_BUDGET = "the player has nothing to use; add a [budget]",
        "플레이어가 쓸 블록이 없습니다. [budget]을 추가하세요";
    NO_REWARD = "no goal gives points", "점수를 주는 goal이 없습니다";
    NO_SUCH_ZONE = "the zones do not mark that zone", "zones에 그 구역이 표시되어 있지 않습니다";
    NONE_THERE = "the map has no {blocks} there", "지도의 그 자리에 {blocks:이/가} 없습니다";
    CANNOT_GAIN = "nothing in the map or the budget can make more {blocks}",
        "지도와 budget의 어떤 것으로도 {blocks:을/를} 늘릴 수 없습니다";
    CANNOT_DESTROY = "nothing in the map or the budget can remove {blocks}",
        "지도와 budget의 어떤 것으로도 {blocks:을/를} 없앨 수 없습니다";

    IS_SANDBOX = "a sandbox, {width}×{height}", "{width}×{height} 샌드박스";
    IS_CHALLENGE = "a challenge of {seconds} seconds, {width}×{height}",
        "{width}×{height} 도전, {seconds}초";
    UNUSED_KEY = "{key} has no effect without a [[goal]]", "[[goal]]이 없으면 {key} 값은 쓰이지 않습니다";
    IDLE_SCORES = "doing nothing already scores {score}", "아무것도 하지 않아도 {score}점을 얻습니다";
}
