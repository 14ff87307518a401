//! Functions, calls and branches.
//!
//! Nothing is recursive, so each function has one set of registers. What a pointer argument points
//! to is copied in and out, which no shading language can tell from passing the pointer.

use super::decoder::{Backing, Callee, Decoder, SsaValue};
use super::error::{DecodeError, Decoded, malformed, unsupported};
use super::order::successors;
use crate::editor::arguments;
use crate::emulator::code::{Action, BlockExit, ScalarOp};
use crate::emulator::site::Register;
use rspirv::dr::{Block, Function, Instruction, Operand};
use rspirv::spirv::{Op, Word};
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

const COPY: Action = Action::Compute(ScalarOp::Copy);

/// What the blocks of one function share.
struct FunctionBody {
    id: Word,
    results: Vec<Register>,
    /// By label, the phis that have a value for it.
    incoming: HashMap<Word, Vec<(Word, Word)>>,
    /// By phi, where its predecessors leave that value.
    phis: HashMap<Word, Vec<Register>>,
    /// The constant that each of the compiler's copies of a table holds.
    tables: HashMap<Word, Word>,
}

impl Decoder<'_> {
    pub fn function(&mut self, function: &Function, blocks: &[&Block]) -> Decoded<()> {
        self.code.line = None;
        let parameters = function.parameters.iter().map(|it| self.parameter(it));
        let parameters = parameters.collect::<Decoded<_>>()?;
        let body = self.survey(function, blocks)?;
        let (first, mut starts) = (self.code.blocks.len(), HashMap::new());
        for block in blocks {
            starts.insert(block.label_id().unwrap_or_default() as usize, self.code.blocks.len());
            self.block(block, &body)?;
        }
        let name: Arc<str> = self.annotations.name((body.id, None)).into();
        for block in &mut self.code.blocks[first..] {
            block.function = name.clone();
            // Until now, a branch has named its target by label.
            let BlockExit::Switch { cases, default, .. } = &mut block.exit else { continue };
            for target in cases.iter_mut().map(|(_, target)| target).chain([default]) {
                let missing = DecodeError::Malformed("a branch has no target".into());
                *target = *starts.get(target).ok_or(missing)?;
            }
        }
        let blocks = first..self.code.blocks.len();
        self.callees.insert(body.id, Rc::new(Callee { blocks, parameters, results: body.results }));
        Ok(())
    }

    fn parameter(&mut self, parameter: &Instruction) -> Decoded<(Word, Vec<Register>)> {
        let (id, data_type) = (parameter.result_id.unwrap_or_default(), self.types.of(parameter)?);
        if data_type.open_element_words().is_some() {
            return Err(DecodeError::Unsupported("a buffer as a function's argument".into()));
        }
        let registers = self.code.registers(&data_type)?;
        let pointer = self.pointer_to(id, &registers, &data_type, Backing::Variable);
        if self.editor.type_of(id).is_some_and(|it| it.class.opcode == Op::TypePointer) {
            self.pointers.insert(id, pointer);
        } else {
            let variables =
                self.editor.marks.has(id).then_some(pointer.variable).into_iter().collect();
            self.values
                .insert(id, SsaValue { registers: registers[..].into(), data_type, variables });
        }
        Ok((id, registers))
    }

    fn survey(&mut self, function: &Function, blocks: &[&Block]) -> Decoded<FunctionBody> {
        let returned =
            self.types.get(function.def.as_ref().and_then(|it| it.result_type).unwrap_or(0))?;
        let (id, results) =
            (function.def_id().unwrap_or_default(), self.code.registers(&returned)?);
        let (incoming, phis, tables) = Default::default();
        let mut body = FunctionBody { id, results, incoming, phis, tables };
        for instruction in blocks.iter().flat_map(|block| &block.instructions) {
            match (instruction.class.opcode, instruction.result_id, &arguments(instruction)[..]) {
                (Op::Phi, Some(phi), pairs) => {
                    body.phis.insert(phi, self.code.registers(&*self.types.of(instruction)?)?);
                    for &[value, label] in pairs.as_chunks().0 {
                        body.incoming.entry(label).or_default().push((phi, value));
                    }
                }
                // glslang copies a constant array to this variable each time that it is indexed.
                (Op::Store, _, &[variable, value])
                    if self.annotations.name((variable, None)) == "indexable"
                        && self.editor.opcode(value) == Some(Op::ConstantComposite) =>
                {
                    body.tables.insert(variable, value);
                }
                // It gives a result its function's precision in a nameless variable.
                (Op::ReturnValue, _, &[value]) => {
                    let load =
                        self.editor.definition(value).filter(|it| it.class.opcode == Op::Load);
                    if let Some(&[variable]) = load.map(arguments).as_deref()
                        && self.editor.marks.has(id)
                        && self.annotations.name((variable, None)).is_empty()
                    {
                        let site = self.variable_site((id, None));
                        self.variable_sites.entry((variable, None)).or_insert(site);
                    }
                }
                (Op::FunctionCall, _, [callee, given @ ..]) => {
                    self.name_temporaries(*callee, given)
                }
                _ => {}
            }
        }
        Ok(body)
    }

    /// What happens to a compiler's copy of an argument is the parameter's doing.
    fn name_temporaries(&mut self, callee: Word, given: &[Word]) {
        let Some(callee) = self.callees.get(&callee).cloned() else { return };
        for (&argument, &(parameter, _)) in given.iter().zip(&callee.parameters) {
            let name = self.annotations.name((argument, None));
            if name == "param" || name.starts_with("param.var.") {
                let site = self.variable_site((parameter, None));
                self.variable_sites.insert((argument, None), site);
            }
        }
    }

    fn block(&mut self, block: &Block, body: &FunctionBody) -> Decoded<()> {
        let empty = || DecodeError::Malformed("a block is empty".into());
        let (exit, instructions) = block.instructions.split_last().ok_or_else(empty)?;
        for instruction in instructions {
            let id = instruction.result_id.unwrap_or_default();
            match instruction.class.opcode {
                Op::Variable => self.local(instruction, body.tables.get(&id).copied())?,
                Op::Phi => {
                    self.code.begin("", &[]);
                    let registers = self.code.copies(COPY, body.phis.get(&id).map_or(&[], |it| it));
                    self.define(instruction, &registers)?;
                }
                Op::FunctionCall => self.call(instruction)?,
                Op::DemoteToHelperInvocation => self.code.end_block(BlockExit::Demote),
                _ => self.instruction(instruction)?,
            }
            self.spend(1)?;
        }
        for (phi, value) in
            block.label_id().and_then(|it| body.incoming.get(&it)).into_iter().flatten()
        {
            let value = self.value(*value)?;
            self.code.begin("", &[]);
            self.code.copy(COPY, &body.phis[phi], &value.registers);
        }
        let exit = self.exit(block, exit, body)?;
        self.code.end_block(exit);
        Ok(())
    }

    fn exit(
        &mut self,
        block: &Block,
        exit: &Instruction,
        body: &FunctionBody,
    ) -> Decoded<BlockExit> {
        let (op, ids) = (exit.class.opcode, arguments(exit));
        let targets: Vec<_> =
            successors(self.editor, block).iter().map(|&it| it as usize).collect();
        let gives_nothing = ids.first().is_none_or(|&id| self.editor.opcode(id) == Some(Op::Undef));
        let (words, default) = match (op, &targets[..]) {
            (_, &[default]) => {
                return Ok(BlockExit::Switch { selector: 0, cases: Vec::new(), default });
            }
            (Op::Return | Op::ReturnValue | Op::Unreachable, _) if gives_nothing => {
                let site = self.code.variable_site("");
                let function = self.variable_site((body.id, None));
                self.code.sites[site].name = self.code.sites[function].name.clone();
                self.code.sites[site].line = self.code.line.clone();
                self.code.sites[site].is_missing_return = true;
                self.code.unset(&body.results, site);
                return Ok(BlockExit::Return);
            }
            (Op::ReturnValue, _) => {
                self.code.count_line();
                let (value, function) = (self.value(ids[0])?, self.variable_site((body.id, None)));
                self.code.begin("return", &[&value.registers]);
                if self.editor.marks.has(body.id) {
                    self.code.relax(&[function]);
                }
                self.code.copy(COPY, &body.results, &value.registers);
                self.code.finish(&body.results);
                return Ok(BlockExit::Return);
            }
            (Op::Kill | Op::TerminateInvocation, _) => {
                self.code.count_line();
                return Ok(BlockExit::Discard);
            }
            (Op::BranchConditional, &[if_true, _]) => (vec![0], if_true),
            (Op::Switch, &[default, ..]) => {
                let words = exit.operands.iter().filter_map(|operand| match operand {
                    Operand::LiteralBit32(word) => Some(*word),
                    _ => None,
                });
                (words.collect(), default)
            }
            _ => return Err(unsupported(exit)),
        };
        let [selector] = *self.value(ids[0])?.registers else { return Err(malformed(exit)) };
        let cases = words.into_iter().zip(targets[1..].iter().copied()).collect();
        Ok(BlockExit::Switch { selector, cases, default })
    }

    fn call(&mut self, call: &Instruction) -> Decoded<()> {
        let ids = arguments(call);
        let (&function, given) = ids.split_first().ok_or_else(|| malformed(call))?;
        let callee = self.callees.get(&function).cloned();
        let callee = callee.ok_or(DecodeError::Malformed("a function calls itself".into()))?;
        self.code.count_line();
        let mut outputs = Vec::new();
        for (&argument, (parameter, registers)) in given.iter().zip(&callee.parameters) {
            self.spend(registers.len())?;
            if !self.pointers.contains_key(parameter) {
                let (value, site) = (self.value(argument)?, self.variable_site((*parameter, None)));
                self.code.begin("=", &[&value.registers]);
                if self.editor.marks.has(*parameter) {
                    self.code.relax(&[site]);
                }
                self.code.copy(COPY, registers, &value.registers);
                continue;
            }
            let pointer = self.pointer(argument)?;
            self.code.begin("", &[]);
            let own = pointer.registers().filter(|_| pointer.storage == Backing::Variable);
            let source = own.clone().unwrap_or_else(|| self.read(&pointer));
            self.code.copy(Action::Move, registers, &source);
            outputs.extend(self.written.contains(parameter).then_some((pointer, own, registers)));
        }
        self.code.end_block(BlockExit::Call(callee.blocks.clone()));
        self.code.begin("", &[]);
        for (pointer, own, registers) in outputs {
            if let Some(own) = own {
                self.note_write(&pointer);
                self.code.forwarded.clear();
                self.code.copy(Action::Move, &own, registers);
            } else {
                let value = self.code.copies(Action::Load, registers);
                self.write(&pointer, &value)?;
            }
        }
        let site = self.variable_site((function, None));
        self.code.begin(&self.code.sites[site].name.clone(), &[]);
        if self.editor.marks.has(function) {
            self.code.relax(&[site]);
        }
        let results = self.code.copies(Action::Load, &callee.results);
        self.define(call, &results)
    }
}
