//! What makes a kind of finding.

use super::evidence::LineEvidence;
use crate::passes::SourceDialect;
use crate::written::Edit;
use spirv::emulator::{GpuModel, Liberty};

pub struct LintKind {
    pub name: &'static str,
    /// Kinds are tried and listed from the lowest rank up, and then by name. One cause is one
    /// finding, so a kind ranks after any that would name its cause better.
    pub rank: u32,
    /// Nearly all drivers agree.
    pub is_only_a_warning: bool,
    /// It needs reduced precision, to which a desktop GPU gives all 32 bits.
    pub is_only_on_phones: bool,
    /// None where the language defines the answer.
    pub trials: fn(SourceDialect) -> Vec<GpuTrial>,
    pub advise: fn(&LineEvidence) -> Diagnosis,
    /// Its manual page, as Markdown.
    pub page: &'static str,
}

/// Two GPUs to compare: a harmless one, and one that breaks. Each is the tame GPU with a change.
/// The tame one is the reference, but answers with a nearby value outside a domain, so that one
/// fault does not hide or cause another.
pub struct GpuTrial {
    pub liberty: Liberty,
    pub first: fn(&mut GpuModel),
    pub second: fn(&mut GpuModel),
    /// Each follows a value: "NaN with halves".
    pub labels: [&'static str; 2],
}

pub struct Diagnosis {
    pub problem: String,
    pub remedy: String,
    /// The remedy, made in the user's code. Empty if that takes judgement.
    pub edits: Vec<Edit>,
    /// A narrower kind that fits, and has no trial of its own.
    pub kind: Option<&'static LintKind>,
}

impl Diagnosis {
    pub fn new(problem: impl Into<String>, remedy: impl Into<String>, edits: Vec<Edit>) -> Self {
        Self { problem: problem.into(), remedy: remedy.into(), edits, kind: None }
    }
}

impl LintKind {
    /// This kind's diagnosis, of what another kind's trial found.
    pub fn take_over(&'static self, evidence: &LineEvidence) -> Diagnosis {
        Diagnosis { kind: Some(self), ..(self.advise)(evidence) }
    }
}

/// `cargo xtask generate` copies the doc comment of a kind's file to docs/kinds/NAME.md.
macro_rules! kind {
    ($name:literal, rank: $rank:literal, $trials:expr, $advise:expr) => {
        LintKind {
            name: $name,
            rank: $rank,
            is_only_a_warning: false,
            is_only_on_phones: false,
            trials: $trials,
            advise: $advise,
            page: include_str!(concat!("../../", env!("KINDS_FOLDER"), "/", $name, ".md")),
        }
    };
}
pub(super) use kind;
