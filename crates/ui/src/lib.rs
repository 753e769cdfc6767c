//! The compiled `.slint` files. They hold no rules and no words: they draw what they are given.
//!
//! This is a crate of its own so that a change to the game does not compile them again.

// Slint's generated code uses these.
#![allow(unsafe_code, clippy::todo, clippy::unimplemented)]

slint::include_modules!();
