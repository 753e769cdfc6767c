/// Twelve stops of a level map that wind from the bottom left to the top, in rows of `columns`.
pub fn serpentine(columns: u8) -> Vec<[f32; 2]> {
    let stop = |index: u8| {
        let (row, step) = (index / columns, index % columns);
        let column = if row % 2 == 0 { step } else { columns - 1 - step };
        let across = f32::from(column) / f32::from(columns - 1);
        [0.14 + 0.72 * across, 0.9 - 0.68 * f32::from(row) / f32::from(12 / columns - 1)]
    };
    (0..12).map(stop).collect()
}
