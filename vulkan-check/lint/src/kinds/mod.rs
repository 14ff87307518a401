//! The kinds of finding. Each is a file, whose doc comment is its page of the manual.

// `cargo xtask generate` writes this list.
mod cast;
mod derivative;
mod division;
mod domain;
mod evidence;
mod fused;
mod half;
mod hyperbolic;
mod index;
mod inexact;
mod int16;
mod integer_division;
mod kind;
mod library;
mod lowp;
mod missing_include;
mod missing_return;
mod nan_operand;
mod nan_test;
mod negative_cast;
mod precision;
mod registry;
mod reversed_edges;
mod round;
mod shift;
mod sine;
mod subnormal;
mod unreached;
mod unset;
mod unused_setting;
mod zero;

pub use evidence::LineEvidence;
pub use kind::{Diagnosis, GpuTrial, LintKind};
pub use missing_include::KIND as MISSING_INCLUDE;
pub use registry::{KINDS, named};
pub use unreached::KIND as UNREACHED;
pub use unused_setting::KIND as UNUSED_SETTING;
