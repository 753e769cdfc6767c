//! Least squares, for a handful of weights.

/// What was measured, and the terms that should add up to it.
pub struct Sample<const N: usize> {
    pub terms: [f64; N],
    pub measured: f64,
}

/// The weights with the least squared error.
pub fn weights<const N: usize>(samples: &[Sample<N>]) -> [f64; N] {
    let (mut matrix, mut sums) = ([[0.0; N]; N], [0.0; N]);
    for Sample { terms, measured } in samples {
        for row in 0..N {
            sums[row] += terms[row] * measured;
            for col in 0..N {
                matrix[row][col] += terms[row] * terms[col];
            }
        }
    }
    // The matrix is positive definite, so elimination needs no pivoting.
    for pivot in 0..N {
        let pivot_row = matrix[pivot];
        for row in (0..N).filter(|&row| row != pivot) {
            let factor = matrix[row][pivot] / pivot_row[pivot];
            sums[row] -= factor * sums[pivot];
            for (value, above) in matrix[row].iter_mut().zip(pivot_row) {
                *value -= factor * above;
            }
        }
    }
    std::array::from_fn(|row| sums[row] / matrix[row][row])
}
