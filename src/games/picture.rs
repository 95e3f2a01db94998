//! What the games say of pictures: whose they are, and why one cannot be used.

use super::ContentError;
use super::content::TOO_LARGE;
use crate::art::PictureError;
use crate::term::{catalogue, t};

catalogue! {
    CREDIT = "Drawings: Twemoji, © Twitter, Inc. and other contributors, CC BY 4.0",
        "그림: Twemoji, © Twitter, Inc. 및 기여자, CC BY 4.0";
    TOO_MANY_PIXELS = "{width}×{height} is over the limit of {megapixels} megapixels",
        "{width}×{height} 크기는 {megapixels}메가픽셀 제한을 넘습니다";
    UNKNOWN_FORMAT = "not a PNG, JPEG, WebP, GIF or SVG picture",
        "PNG, JPEG, WebP, GIF, SVG 그림이 아닙니다";
    DAMAGED = "the picture is damaged: {cause}", "그림이 손상되었습니다: {cause}";
    CUT_SHORT = "the end of the picture is missing: copy it again",
        "그림의 끝부분이 없습니다. 다시 복사해 주세요";
    TOO_INTRICATE = "the SVG is too intricate to draw: save it as a PNG",
        "SVG가 너무 복잡해서 그릴 수 없습니다. PNG로 저장해 주세요";
    BLANK = "the picture is empty (text and photos inside an SVG are not drawn)",
        "그림이 비어 있습니다 (SVG 안의 글자와 사진은 그리지 않습니다)";
}

impl From<PictureError> for ContentError {
    fn from(error: PictureError) -> Self {
        match error {
            PictureError::Unreadable(error) => error.into(),
            PictureError::FileTooLarge { mib } => Self::new(t!(TOO_LARGE, mib = mib)),
            PictureError::TooManyPixels { width, height, megapixels } => Self::new(t!(
                TOO_MANY_PIXELS,
                width = width,
                height = height,
                megapixels = megapixels
            )),
            PictureError::UnknownFormat => Self::new(UNKNOWN_FORMAT),
            PictureError::Damaged(cause) => Self::new(t!(DAMAGED, cause = cause)),
            PictureError::CutShort => Self::new(CUT_SHORT),
            PictureError::TooIntricate => Self::new(TOO_INTRICATE),
            PictureError::Blank => Self::new(BLANK),
        }
    }
}
