//! Content that makes a large setup.

use std::path::{Path, PathBuf};

use rand::{Rng, SeedableRng};

/// Writes a picture of noise, which no encoder can shrink, whose answer is "static".
pub fn noise(dir: &Path) -> PathBuf {
    let mut picture = image::RgbImage::new(1280, 720);
    rand_chacha::ChaCha8Rng::seed_from_u64(1).fill_bytes(&mut picture);
    let path = dir.join("static.png");
    picture.save(&path).unwrap();
    path
}
