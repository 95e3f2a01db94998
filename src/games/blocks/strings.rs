//! What the game says while it is played.

use super::rules::{Block, Words};
use crate::term::{Lang, Text, catalogue, text};

catalogue! {
    TITLE = "Block Lab", "블록 실험실";
    TAGLINE = "Sand, water, lava and TNT: make a plan and let it run", "모래, 물, 용암, 폭약으로 계획을 세우고 지켜보세요";
    HOW_GOAL = "Everyone gets the same world, the same goal and the same few blocks.",
        "모두가 같은 세계에서 같은 목표와 같은 블록으로 겨룹니다.";
    HOW_DRAW = "Click or drag to place a block, and right-click to erase. The arrows, Space and X do the same.",
        "클릭하거나 끌어서 블록을 놓고, 오른쪽 클릭으로 지웁니다. 방향키, Space, X로도 할 수 있습니다.";
    HOW_PLAN = "The world stands still while you plan, and U takes anything back. Enter sets it going.",
        "계획하는 동안 세계는 멈춰 있고 U로 되돌릴 수 있습니다. Enter를 누르면 움직입니다.";
    HOW_RUN = "You can go on building while it runs. What counts is how the world ends up.",
        "움직이는 동안에도 블록을 놓을 수 있습니다. 점수는 마지막 모습으로 매깁니다.";
    CHALLENGE = "Challenge", "도전";
    ANY_CHALLENGE = "Any", "무작위";
    SANDBOX = "Sandbox", "샌드박스";

    AIR = "Air", "공기";
    SAND = "Sand", "모래";
    WATER = "Water", "물";
    LAVA = "Lava", "용암";
    FIRE = "Fire", "불";
    TNT = "TNT", "폭약";
    STONE = "Stone", "돌";
    COBBLE = "Cobble", "조약돌";
    OBSIDIAN = "Obsidian", "흑요석";
    BEDROCK = "Bedrock", "기반암";
    DIRT = "Dirt", "흙";
    GRASS = "Grass", "잔디";
    WOOD = "Wood", "나무";
    LEAVES = "Leaves", "나뭇잎";
    SAPLING = "Sapling", "묘목";
    ORE = "Ore", "광석";
    VASE = "Vase", "도자기";
    SPRING = "Spring", "샘";
    VENT = "Vent", "분화구";
    HOPPER = "Hopper", "모래통";
    DRAIN = "Drain", "배수구";
    ERASER = "Eraser", "지우개";
    SPARK = "Spark", "불씨";

    PLACE = "place", "놓기";
    ERASE = "erase", "지우기";
    MOVE = "move", "이동";
    PICK = "block", "블록";
    PEN = "draw", "그리기";
    LIFT_PEN = "stop drawing", "그만 그리기";
    UNDO = "undo", "취소";
    START = "start", "시작";
    FINISH = "finish", "끝내기";
    SIZE = "size", "크기";
    PAUSE = "pause", "멈춤";
    RESUME = "go", "계속";
    STEP = "step", "한 틱";
    SPEED = "speed", "속도";
    SAVE = "save", "저장";

    STARTS_IN = "Starts in {time}", "{time} 뒤 시작";
    ENDS_IN = "Ends in {time}", "{time} 뒤 종료";
    FAST_FORWARD = "Fast-forward »»", "빨리 감기 »»";
    PAUSED = "Paused", "멈춤";
    BRUSH = "brush {size}", "붓 {size}";
    SECONDS = "{count}s", "{count}초";
    NONE_LEFT = "None left", "다 썼습니다";
    PROTECTED = "Off limits here", "손댈 수 없는 곳";
    NO_FIT = "Not there", "여기는 안 됩니다";
    WELCOME = "Draw with the mouse, or with the arrows and Space. X erases; C clears it all.",
        "마우스나 방향키와 Space로 그리세요. X는 지우기, C는 모두 지우기입니다.";
    SAVED = "Saved. To host it:", "저장했습니다. 방을 열려면:";
    NOT_SAVED = "Could not save in {folder}: {cause}", "{folder}에 저장하지 못했습니다: {cause}";

    DESTROYED = "{blocks} destroyed", "부순 {blocks}";
    KEPT = "{blocks} kept", "지킨 {blocks}";
    INSIDE = "{blocks} inside", "안쪽 {blocks}";
    OUTSIDE = "{blocks} outside", "바깥 {blocks}";
    IN_ZONE = "{blocks} in zone {number}", "{number}번 구역 {blocks}";
    COUNTED = "{what}: {count}", "{what} {count}개";
    SHARE_KEPT = "{count}% saved", "{count}% 지킴";
}

pub fn block_name(block: Block) -> Text {
    const NAMES: [Text; Block::ALL.len()] = [
        AIR, SAND, WATER, LAVA, FIRE, TNT, STONE, COBBLE, OBSIDIAN, BEDROCK, DIRT, GRASS, WOOD,
        LEAVES, SAPLING, ORE, VASE, SPRING, VENT, HOPPER, DRAIN,
    ];
    NAMES[block as usize]
}

pub fn tool_name(tool: Block) -> Text {
    match tool {
        Block::Air => ERASER,
        Block::Fire => SPARK,
        _ => block_name(tool),
    }
}

/// A setup's text in the player's language, made harmless.
pub fn local(words: &Words) -> String {
    text::clean(Lang::current().choose(&words.en, &words.ko))
}
