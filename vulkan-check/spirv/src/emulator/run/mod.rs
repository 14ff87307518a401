//! Runs decoded steps.

mod arithmetic;
mod control;
mod derivative;
mod domain;
mod elementary;
mod exactness;
mod invoke;
mod liberties;
mod machine;
mod memory;
mod number;
mod processor;
mod sampling;
mod settings;
mod step;
mod tile;

pub use settings::{Execution, OverBudget, Resources, RunSettings, Tracing};
