//! The one source of chance.

use rand::SeedableRng;

/// A random stream that is the same on every platform.
pub type Random = rand_xoshiro::Xoshiro256PlusPlus;

/// The stream that `seed` names.
pub fn random(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}
