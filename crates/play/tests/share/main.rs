//! Share codes, and the one reader of codes and board files.

mod damage;
mod pinned;
mod round_trip;
mod support;
