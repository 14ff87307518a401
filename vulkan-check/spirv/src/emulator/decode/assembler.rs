//! Collects registers, steps, sites and blocks.

use super::data_type::{DataType, MOST_WORDS};
use super::error::{Decoded, at_most};
use crate::emulator::code::{Action, BasicBlock, BlockExit, ScalarOp, Step};
use crate::emulator::line::SpirvLine;
use crate::emulator::site::{Register, Site, SiteId};
use crate::types::ScalarType;
use std::collections::{HashMap, HashSet};
use std::mem::take;

const MOST_STEPS: usize = 1 << 20;

#[derive(Default)]
pub struct Assembler {
    pub scalars: Vec<Option<ScalarType>>,
    pub constants: Vec<(Register, u32)>,
    pub steps: Vec<Step>,
    pub sites: Vec<Site>,
    pub blocks: Vec<BasicBlock>,
    pub line: Option<SpirvLine>,
    /// These three hold for the steps that follow.
    pub site: SiteId,
    pub is_relaxed: bool,
    pub is_precise: bool,
    /// The registers that hold what a variable's word held last, within this block.
    pub forwarded: HashMap<Register, Register>,
    constant_registers: HashMap<(ScalarType, u32), Register>,
    /// The factors of each product that may be fused.
    factors: HashMap<Register, [Register; 2]>,
    narrow: HashSet<Register>,
    block_lines: Vec<SpirvLine>,
}

impl Assembler {
    pub fn new() -> Self {
        Self { scalars: vec![None], sites: vec![Site::default()], ..Self::default() }
    }

    pub fn check_size(&self) -> Decoded<()> {
        at_most(self.scalars.len(), MOST_WORDS, "numbers in variables and expressions")?;
        at_most(self.steps.len(), MOST_STEPS, "scalar operations")
    }

    pub fn register(&mut self, scalar: Option<ScalarType>) -> Register {
        self.scalars.push(scalar);
        self.scalars.len() as Register - 1
    }

    /// Consecutive ones.
    pub fn registers(&mut self, data_type: &DataType) -> Decoded<Vec<Register>> {
        let registers = data_type.scalars().into_iter().map(|it| self.register(it)).collect();
        self.check_size().map(|()| registers)
    }

    pub fn constant(&mut self, scalar: ScalarType, word: u32) -> Register {
        *self.constant_registers.entry((scalar, word)).or_insert_with(|| {
            self.scalars.push(Some(scalar));
            self.constants.push((self.scalars.len() as Register - 1, word));
            self.scalars.len() as Register - 1
        })
    }

    pub fn constant_word(&self, register: Register) -> Option<u32> {
        let at = self.constants.binary_search_by_key(&register, |&(register, _)| register);
        at.ok().map(|at| self.constants[at].1)
    }

    pub fn variable_site(&mut self, name: &str) -> SiteId {
        self.sites.push(Site { name: name.into(), is_variable: true, ..Site::default() });
        self.sites.len() - 1
    }

    /// Starts an operation, which is not relaxed.
    pub fn begin(&mut self, name: &str, operands: &[&[Register]]) {
        (self.site, self.is_relaxed, self.is_precise) = (self.sites.len(), false, false);
        self.sites.push(Site {
            name: name.into(),
            line: self.line.clone(),
            steps: self.steps.len()..self.steps.len(),
            // No one reads the numbers of anything larger than a matrix.
            operands: operands.iter().map(|it| it[..it.len().min(16)].into()).collect(),
            ..Site::default()
        });
    }

    pub fn relax(&mut self, variables: &[SiteId]) {
        self.is_relaxed = true;
        self.sites[self.site].variables = variables.into();
    }

    pub fn finish(&mut self, results: &[Register]) {
        self.sites[self.site].results = results[..results.len().min(16)].into();
    }

    pub fn write(&mut self, action: Action, result: Register, used: &[Register]) {
        let mut operands = [0; 6];
        operands[..used.len()].copy_from_slice(used);
        let (site, is_relaxed) = (self.site, self.is_relaxed);
        self.steps.push(Step { action, site, result, operands, is_relaxed, is_local: false });
        self.sites[site].steps.end = self.steps.len();
    }

    pub fn emit(
        &mut self,
        action: Action,
        scalar: Option<ScalarType>,
        used: &[Register],
    ) -> Register {
        let result = self.register(scalar);
        self.write(action, result, used);
        self.steps.last_mut().into_iter().for_each(|step| step.is_local = true);
        if self.is_relaxed {
            self.narrow.insert(result);
        }
        result
    }

    pub fn compute(
        &mut self,
        op: ScalarOp,
        scalar: Option<ScalarType>,
        used: &[Register],
    ) -> Register {
        let factors = |product: &Register| {
            let is_alike = self.narrow.contains(product) == self.is_relaxed;
            self.factors.get(product).copied().filter(|_| is_alike && !self.is_precise)
        };
        if let (ScalarOp::Add | ScalarOp::Sub, &[left, right]) = (op, used)
            && let Some([a, b]) = factors(&right).or(factors(&left))
        {
            let (is_left, subtracts) = (factors(&right).is_none(), op == ScalarOp::Sub);
            let (product, addend) = if is_left { (left, right) } else { (right, left) };
            let (negates_product, negates_addend) = (subtracts && !is_left, subtracts && is_left);
            let sum = Action::Compute(ScalarOp::AddProduct { negates_product, negates_addend });
            return self.emit(sum, scalar, &[product, addend, a, b]);
        }
        let result = self.emit(Action::Compute(op), scalar, used);
        if let (ScalarOp::Mul, &[a, b], false) = (op, used, self.is_precise) {
            self.factors.insert(result, [a, b]);
        }
        result
    }

    /// The same word under another type, and narrow if this operation is relaxed.
    pub fn converted(&mut self, register: Register, scalar: Option<ScalarType>) -> Register {
        let has_width = scalar.is_some_and(|scalar| scalar != ScalarType::Bool);
        let is_too_wide = self.is_relaxed && has_width && !self.narrow.contains(&register);
        match is_too_wide || self.scalars[register as usize] != scalar {
            true => self.compute(ScalarOp::Copy, scalar, &[register]),
            false => register,
        }
    }

    /// Into new registers.
    pub fn copies(&mut self, action: Action, registers: &[Register]) -> Vec<Register> {
        registers.iter().map(|&it| self.emit(action, self.scalars[it as usize], &[it])).collect()
    }

    pub fn copy(&mut self, action: Action, to: &[Register], from: &[Register]) {
        to.iter().zip(from).for_each(|(&to, &from)| self.write(action, to, &[from]));
    }

    /// The registers are consecutive.
    pub fn unset(&mut self, registers: &[Register], variable: SiteId) {
        if let Some(&result) = registers.first() {
            let action = Action::Unset(registers.len() as u32);
            self.steps.push(Step {
                action,
                site: variable,
                result,
                operands: [0; 6],
                is_relaxed: false,
                is_local: false,
            });
        }
    }

    /// Notes that the block has code on the current line.
    pub fn count_line(&mut self) {
        if self.block_lines.last() != self.line.as_ref() {
            self.block_lines.extend(self.line.clone());
        }
    }

    pub fn end_block(&mut self, exit: BlockExit) {
        let steps = self.blocks.last().map_or(0, |block| block.steps.end)..self.steps.len();
        let cases = if let BlockExit::Switch { cases, .. } = &exit { cases.len() } else { 0 };
        let work: u64 = self.steps[steps.clone()].iter().map(|step| step.action.cost()).sum();
        let (cost, lines) = (2 + cases as u64 + work, take(&mut self.block_lines));
        self.blocks.push(BasicBlock { steps, exit, cost, lines, function: "".into() });
        self.forwarded = HashMap::new();
    }

    /// Until this is called, every new value counts as local to its block.
    pub fn find_values_that_leave_their_blocks(&mut self) {
        let mut makers = vec![None; self.scalars.len()];
        for block in &self.blocks {
            for at in block.steps.clone().filter(|&at| self.steps[at].is_local) {
                makers[self.steps[at].result as usize] = Some(at);
            }
            let operands = self.steps[block.steps.clone()].iter().flat_map(|step| step.operands);
            let selector = match block.exit {
                BlockExit::Switch { selector, .. } => Some(selector),
                _ => None,
            };
            let read = operands.chain(selector).filter_map(|register| makers[register as usize]);
            let elsewhere: Vec<_> = read.filter(|at| !block.steps.contains(at)).collect();
            elsewhere.into_iter().for_each(|at| self.steps[at].is_local = false);
        }
    }
}
