//! Which code some invocation reached.

use super::code::{Action, BlockExit, Step};
use super::executable::Executable;
use super::line::SpirvLine;
use super::site::SiteId;

/// By block.
#[derive(Clone, Default)]
pub struct ReachedCode(pub(super) Vec<bool>);

impl ReachedCode {
    pub fn add(&mut self, other: &Self) {
        self.0.resize(other.0.len(), false);
        self.0.iter_mut().zip(&other.0).for_each(|(reached, other)| *reached |= other);
    }

    /// Every line that the entry point can reach in the functions whose names `count`, once for each
    /// block on it, and whether that ran.
    pub fn lines<'a>(
        &self,
        code: &'a Executable,
        counts: fn(&str) -> bool,
    ) -> impl Iterator<Item = (&'a SpirvLine, bool)> {
        let blocks = code.blocks.iter().zip(&self.0).filter(move |(it, _)| counts(&it.function));
        blocks.flat_map(|(block, &is_reached)| block.lines.iter().map(move |it| (it, is_reached)))
    }

    /// The operations in those functions that may round a float, and never ran.
    pub fn missed_arithmetic(&self, code: &Executable, counts: fn(&str) -> bool) -> Vec<SiteId> {
        let blocks = code.blocks.iter().zip(&self.0);
        let missed = blocks.filter(|(block, is_reached)| !**is_reached && counts(&block.function));
        let steps = missed.flat_map(|(block, _)| &code.steps[block.steps.clone()]);
        let may_round = |step: &&Step| match step.action {
            Action::Compute(op) => op.may_round(),
            action => matches!(action, Action::Filter | Action::Derivative(_)),
        };
        steps.filter(may_round).map(|step| step.site).collect()
    }

    /// The condition in those functions behind which most lines lie that never ran.
    pub fn barrier<'a>(
        &self,
        code: &'a Executable,
        counts: fn(&str) -> bool,
    ) -> Option<&'a SpirvLine> {
        let mut is_counted = self.0.clone();
        let lines_behind = |&start: &usize| {
            let (mut lines, mut waiting) = (0, successors(code, start));
            while let Some(block) = waiting.pop() {
                if !std::mem::replace(&mut is_counted[block], true) {
                    lines += code.blocks[block].lines.len();
                    waiting.extend(successors(code, block));
                }
            }
            lines
        };
        let reached =
            (0..self.0.len()).filter(|&at| self.0[at] && counts(&code.blocks[at].function));
        let worst = reached.max_by_key(lines_behind)?;
        code.blocks[..=worst].iter().rev().find_map(|block| block.lines.last())
    }
}

fn successors(code: &Executable, block: usize) -> Vec<usize> {
    match &code.blocks[block].exit {
        BlockExit::Switch { cases, default, .. } => {
            cases.iter().map(|&(_, target)| target).chain([*default]).collect()
        }
        BlockExit::Call(function) => vec![function.start, block + 1],
        BlockExit::Demote => vec![block + 1],
        BlockExit::Return | BlockExit::Discard => Vec::new(),
    }
}
