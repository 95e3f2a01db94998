//! Resizing by exact areas, in integers, so that a symmetrical picture stays symmetrical.

/// The pixels of a picture of size `from`, averaged into one of size `to`, row by row.
pub fn resample<const CHANNELS: usize>(
    from: [u32; 2],
    to: [u32; 2],
    pixel: impl Fn(u32, u32) -> [u8; CHANNELS],
) -> Vec<[u8; CHANNELS]> {
    let average = |x, y| {
        let mut sums = [0; CHANNELS];
        for (source_y, height) in overlaps(y, from[1], to[1]) {
            for (source_x, width) in overlaps(x, from[0], to[0]) {
                for (sum, value) in sums.iter_mut().zip(pixel(source_x, source_y)) {
                    *sum += u32::from(value) * width * height;
                }
            }
        }
        sums.map(|sum| (sum / (from[0] * from[1])) as u8)
    };
    (0..to[1]).flat_map(|y| (0..to[0]).map(move |x| average(x, y))).collect()
}

/// The source pixels under one target pixel, each with how much of it is covered.
fn overlaps(target: u32, from: u32, to: u32) -> impl Iterator<Item = (u32, u32)> {
    let (start, end) = (target * from, (target + 1) * from);
    (start / to..end.div_ceil(to)).map(move |at| (at, end.min((at + 1) * to) - start.max(at * to)))
}
