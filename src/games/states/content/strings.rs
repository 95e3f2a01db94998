//! What is said about atlases and options.

use crate::term::catalogue;

catalogue! {
    CAPITAL_TERM = "capital", "수도";
    SUMMARY = "atlas “{title}”: {places:place|places}, {regions:region|regions}, {borders:border|borders}",
        "지도 ‘{title}’: 장소 {places}곳, 지역 {regions}개, 경계 {borders}개";
    AND_MORE = "and {count} more", "그 밖에 {count}건";

    UNKNOWN_ATLAS = "atlas is us or europe, not “{value}”; give your own with --content",
        "atlas 값은 us 또는 europe입니다(입력: {value}). 직접 만든 지도는 --content로 지정하세요";
    BAD_TARGET = "target is a height from 1 to {most}, not “{value}”",
        "target 값은 1부터 {most}까지의 높이입니다(입력: {value})";
    BAD_REBUILD = "rebuild is on or off, not “{value}”",
        "rebuild 값은 on 또는 off입니다(입력: {value})";

    NO_HEADER = "no header row; an atlas needs the columns name, region and neighbors",
        "머리글 행이 없습니다. 지도에는 name, region, neighbors 열이 필요합니다";
    MISSING_COLUMN = "the header has no column “{column}”", "머리글에 ‘{column}’ 열이 없습니다";
    REPEATED_COLUMN = "the column “{column}” appears twice", "‘{column}’ 열이 두 번 나옵니다";
    UNUSED_COLUMN = "the column “{column}” is not used", "‘{column}’ 열은 쓰이지 않습니다";
    TOO_MANY_CELLS = "more cells than the header has; put quotes around a cell that contains the separator",
        "머리글보다 칸이 많습니다. 구분 기호가 든 칸은 큰따옴표로 감싸세요";
    SKIPPED_NOTE = "“{note}” stands alone in its row and is skipped",
        "‘{note}’ 한 칸뿐인 행은 건너뜁니다";

    MISSING = "“{field}” is empty", "‘{field}’ 값이 비어 있습니다";
    REPEATED = "the same “{field}” as on line {line}", "‘{field}’ 값이 {line}번째 줄과 같습니다";
    REPEATED_REGION = "two regions have the same name in one language",
        "한 언어에서 이름이 같은 지역이 둘 있습니다";
    TOO_LONG = "“{field}” is longer than {most} characters", "‘{field}’ 값이 {most}자보다 깁니다";
    BAD_POSITION = "“{field}” is a whole number from 0 to 255, not “{value}”",
        "‘{field}’ 값은 0부터 255까지의 정수입니다(입력: {value})";
    UNKNOWN_CODE = "unknown code “{code}”", "알 수 없는 코드 ‘{code}’";
    TOO_MANY_BORDERS = "a list of more than {most} places", "목록에 든 장소가 {most}곳보다 많습니다";
    TOO_MANY_PLACES = "more than the limit of {most} places", "장소가 제한인 {most}곳보다 많습니다";
    TOO_FEW_PLACES = "too few places: {count}, and at least {least} are needed",
        "장소가 {count}곳뿐입니다. {least}곳 이상 필요합니다";
    TOO_FEW_REGIONS = "too few regions: {count}, and at least {least} are needed",
        "지역이 {count}개뿐입니다. {least}개 이상 필요합니다";
    TOO_FEW_CAPITALS = "too few different capitals: a question needs 4",
        "서로 다른 수도가 너무 적습니다. 문제 하나에 4개가 필요합니다";
    TOO_FEW_STRANGERS = "too few places: a question about {code} needs 3 that it does not touch",
        "장소가 너무 적습니다. {code} 문제에는 맞닿지 않은 장소 3곳이 필요합니다";
    NO_BORDERS = "no two places list each other as neighbours", "서로를 이웃으로 적은 장소가 없습니다";
    NO_PATH = "too few places in a row: a tower of {target} needs a path that long, and the longest found is {longest}; add borders, or use --option target={longest}",
        "이어지는 장소가 너무 적습니다. {target}층 탑에는 그만큼 긴 길이 필요한데 찾은 것은 {longest}곳까지입니다. 경계를 더하거나 --option target={longest} 옵션을 쓰세요";

    ONE_SIDED = "one-sided border: {code} lists {other}, but {other} does not list {code}, so they are not neighbours",
        "한쪽에만 적힌 경계: {code}에는 {other:이/가} 있지만 {other}에는 {code:이/가} 없어 이웃으로 치지 않습니다";
    BORDERS_ITSELF = "{code} lists itself as a neighbour", "{code}의 이웃에 자기 자신이 있습니다";
    FACT_NAMES_PLACE = "the fact about {code} contains its name", "{code}의 설명에 그 이름이 들어 있습니다";
}
