//! The table that describes a host.

use super::clue::Clue;
use crate::compiler::ShaderStage;
use crate::source::Language;

pub struct Host {
    pub language: Language,
    /// A shader that shows any of them is this host's.
    pub clues: &'static [Clue],
    /// Of the hosts of its language that a shader fits, the lowest rank wins, and then the first.
    pub rank: u32,
    /// Comes before the user's code. Only what is reached is compiled, and the user's declaration
    /// of a name wins. Initial values and hints, written as in Godot, say what the host puts in a
    /// uniform or an attribute of that name; `samebits_time` stands for the time.
    pub prelude: &'static str,
    /// The `precision` statements that it adds to a fragment shader in GLSL ES.
    pub fragment_precisions: &'static str,
    /// Its own includes. A line `// include: NAME…` starts the text of each, and `*` ends a prefix.
    pub includes: &'static str,
    /// Empty where the user's functions are whole entry points.
    pub stages: &'static [HostStage],
    /// Functions that the host calls, and that are not run here.
    pub not_run: &'static [&'static str],
    /// Where one text is compiled as both stages, the macro for the vertex and the fragment stage.
    pub stage_macros: Option<[&'static str; 2]>,
    /// How many of a fragment shader's red, green, blue and alpha it shows.
    pub channels: usize,
    pub headers: Option<PassHeaders>,
    /// Comes after a surface shader, and makes a vertex and a fragment shader of it.
    pub surface: &'static str,
}

pub struct HostStage {
    pub stage: ShaderStage,
    /// The user's functions that it calls.
    pub functions: &'static [&'static str],
    /// Comes after the user's code, and has `main`. `samebits_VERTEX` is defined in that stage, and
    /// `samebits_PAIRED` if both are run.
    pub caller: &'static str,
}

/// Comments that divide a file into passes.
pub struct PassHeaders {
    /// How each of their lines starts.
    pub marker: &'static str,
    /// The word after it, and what that adds to the prelude, where `NAME` stands for the next word.
    pub declarations: &'static [(&'static str, &'static str)],
    /// The lines that say how many channels a pass keeps, where that is fewer than the host's.
    pub channels: &'static [(&'static str, usize)],
    /// The word that marks a pass as a compute shader, which is not run.
    pub compute: &'static str,
}

impl Host {
    /// It adds nothing.
    pub const PLAIN: Self = Self {
        language: Language::Glsl,
        clues: &[],
        rank: 0,
        prelude: "",
        fragment_precisions: "",
        includes: "",
        stages: &[],
        not_run: &[],
        stage_macros: None,
        channels: 4,
        headers: None,
        surface: "",
    };
}
