//! What is derived from the lint's kinds and hosts, so that each is written in one place.

pub mod hosts;
pub mod kinds;
mod list;
mod source;
