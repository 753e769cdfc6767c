//! Carries the mixer's frames to the platform's audio system.

#[cfg(not(target_arch = "wasm32"))]
mod thread;
#[cfg(not(target_arch = "wasm32"))]
pub use thread::Output;

#[cfg(not(target_arch = "wasm32"))]
#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "cpal.rs")]
mod device;

#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(target_arch = "wasm32")]
pub use web::Output;

#[cfg(any(test, target_arch = "wasm32"))]
mod reel;
