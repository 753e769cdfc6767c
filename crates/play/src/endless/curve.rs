//! The lines that outlines are cut along.

/// How much is cut away at evenly spaced points, in eighths of the deepest cut.
#[derive(Clone, Copy, Debug)]
pub(super) struct Curve(&'static [usize]);

const DEEPEST: usize = 8;

/// From the middle of a side to its end, never getting shallower.
#[rustfmt::skip]
pub(super) const SHOULDERS: [Curve; 7] = [
    Curve(&[0, 0, 1, 2, 4, 8]),       // dome
    Curve(&[0, 8]),                   // peak
    Curve(&[0, 0, 4, 8]),             // plateau
    Curve(&[0, 0, 0, 0, 8, 8, 8]),    // tower
    Curve(&[0, 0, 4, 4, 4, 8, 8]),    // steps
    Curve(&[0, 4, 6, 7, 8]),          // spire
    Curve(&[0, 0, 0, 0, 0, 3, 8]),    // bevel
];

/// From the middle of a side to its end, going in and out.
#[rustfmt::skip]
pub(super) const RIDGES: [Curve; 11] = [
    Curve(&[8, 0]),                   // valley
    Curve(&[8, 8, 6, 3, 0, 0]),       // bowl
    Curve(&[6, 2, 0, 0, 2, 6]),       // two hills
    Curve(&[8, 3, 0, 0, 0, 3]),       // wings
    Curve(&[0, 4, 8, 4, 0]),          // crown
    Curve(&[8, 8, 8, 0, 0, 0, 0]),    // gate
    Curve(&[0, 0, 6, 6, 6, 0, 0]),    // three towers
    Curve(&[6, 6, 0, 0, 0, 8, 8]),    // two towers
    Curve(&[0, 2, 6, 8, 8, 4]),       // eaves
    Curve(&[6, 6, 6, 3, 0, 3]),       // ears
    Curve(&[0, 3, 6, 2, 5, 8]),       // range
];

/// From the top of a figure to its foot.
#[rustfmt::skip]
pub(super) const PROFILES: [Curve; 14] = [
    Curve(&[3, 6, 4, 1, 0, 0, 1, 4]),       // vase
    Curve(&[8, 5, 2, 5, 2, 0, 0, 7]),       // fir
    Curve(&[5, 2, 0, 0, 0, 6, 6, 4]),       // mushroom
    Curve(&[7, 4, 3, 2, 2, 1, 0, 0, 7]),    // bell
    Curve(&[6, 3, 3, 6, 2, 0, 0, 3]),       // gourd
    Curve(&[0, 0, 0, 1, 4, 7, 6, 2]),       // goblet
    Curve(&[7, 3, 6, 1, 4, 0, 3, 0]),       // pagoda
    Curve(&[5, 2, 0, 0, 0, 2, 5, 7]),       // lantern
    Curve(&[0, 1, 4, 7, 4, 1, 0]),          // hourglass
    Curve(&[8, 5, 2, 0, 0, 3, 3, 3]),       // house
    Curve(&[4, 1, 0, 0, 2, 5, 8]),          // gem
    Curve(&[0, 0, 5, 5, 5, 0, 0]),          // spool
    Curve(&[8, 6, 0, 0, 3, 3, 1, 0]),       // robe
    Curve(&[1, 0, 0, 0, 1, 2, 4, 8]),       // shield
];

impl Curve {
    /// The cells cut from the line at `index` of `lines`, if the deepest cut takes `depth`.
    pub fn cut(self, index: usize, lines: usize, depth: usize) -> usize {
        let span = (lines - 1).max(1);
        let along = index * (self.0.len() - 1);
        let (before, past) = (along / span, along % span);
        let after = (before + 1).min(self.0.len() - 1);
        let blended = self.0[before] * (span - past) + self.0[after] * past;
        (blended * depth + DEEPEST * span / 2) / (DEEPEST * span)
    }

    /// The same for a curve that runs from the middle line out to both ends.
    pub fn mirrored_cut(self, index: usize, lines: usize, depth: usize) -> usize {
        self.cut(from_middle(index, lines), lines.div_ceil(2), depth)
    }
}

/// 0 for the middle line, or the middle two.
pub(super) fn from_middle(index: usize, lines: usize) -> usize {
    (2 * index + 1).abs_diff(lines) / 2
}
