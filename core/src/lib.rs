//! Random numbers that every GPU, CPU and microcontroller agrees on.
//!
//! Each function here is a *kernel*: a hash with a twin in C, Python and every shader language.
//! Its [class](#classes) says where they give the same bits. [`batch`] runs kernels over slices and
//! grids with SIMD. Nothing allocates or panics, and nothing is cryptographic.
//!
//! ```
//! use samebits::{cell, pcg2, to_unit};
//!
//! // In GLSL: sb_to_unit(sb_pcg2(sb_cell2(position)))
//! let position = [1.5, 1.25];
//! let hash = pcg2(position.map(cell));
//! assert_eq!(hash, 0xb192_1cde);
//! assert_eq!(to_unit(hash), 0.693_635_7);
//! ```
//!
//! # Classes
//!
//! A kernel's class is its promise, for the same input bits. Your own arithmetic is outside every
//! promise, and so are infinities, NaN and subnormals on a GPU.
//!
//! | class | promise |
//! |---|---|
//! | exact | The same bits on every CPU, and on every conforming GPU at highp. |
//! | exact16 | Exact, even where integers have 16 bits and floats are halves. |
//! | ordered | The same bits on every CPU, and on GPUs that round to nearest and honour `precise`. |
//! | unportable | The same bits on every CPU; no promise on a GPU. |
//!
//! # Roles and ranges
//!
//! Each kernel states what each of its arguments is for, such as a position, a cell or a seed, and
//! the range of its results, unless they fill all 32 bits. `cell/cell/seed` gives the lanes of one
//! array a role each. Some state what they *need*, such as `low < high`. Where that fails they still
//! give one documented result, and bulk calls give an error.
//!
//! *Batch* names what C's batch call takes as its array, where that is not the first argument.
//! *Grid: none* marks noise whose grids come only from [`batch::noise_grid`].
//!
//! # Features
//!
//! - `rand_core`: the module `rng`, with generators for the `rand` crates.
//! - `catalogue`: the module `catalogue`, which finds and runs kernels by name.

#![no_std]
#![warn(missing_docs)]

pub mod batch;
#[cfg(feature = "catalogue")]
pub mod catalogue;
mod kernels;
#[cfg(feature = "rand_core")]
pub mod rng;
mod seed;

pub use kernels::*;
pub use seed::text_seed;

/// The manual's Rust examples.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../CONTRIBUTING.md")]
#[doc = include_str!("../../docs/noise.md")]
#[doc = include_str!("../../docs/rust.md")]
mod manual {}
