//! Inputs as stretches in which nothing changes.

use crate::sim::{Buttons, Input};

/// Four columns of bytes, which compress better than rows: lengths, x, y and buttons.
pub fn pack(inputs: &[Input]) -> Vec<u8> {
    let stretches = inputs.chunk_by(PartialEq::eq).flat_map(|stretch| stretch.chunks(u8::MAX.into()));
    let rows: Vec<[u8; 4]> = stretches
        .map(|stretch| {
            let Input { x, y, buttons } = stretch[0];
            [stretch.len() as u8, x.cast_unsigned(), y.cast_unsigned(), buttons.0]
        })
        .collect();
    (0..4).flat_map(|column| rows.iter().map(move |row| row[column])).collect()
}

/// `None` unless the bytes hold exactly this many frames.
pub fn unpack(bytes: &[u8], frames: u32) -> Option<Vec<Input>> {
    let rows = bytes.len() / 4;
    let total: u64 = bytes[..rows].iter().copied().map(u64::from).sum();
    let stretches = (0..rows).flat_map(|row| {
        let [length, x, y, buttons] = [0, 1, 2, 3].map(|column| bytes[column * rows + row]);
        let input = Input { x: x.cast_signed(), y: y.cast_signed(), buttons: Buttons(buttons) };
        std::iter::repeat_n(input, length.into())
    });
    (bytes.len().is_multiple_of(4) && total == u64::from(frames)).then(|| stretches.collect())
}
