//! The real screens, driven without a display.

mod access;
mod classic;
mod help;
mod keeping;
mod modes;
mod monkey;
mod robot;
mod tour;
mod wording;
