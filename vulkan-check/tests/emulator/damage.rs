//! Damaged SPIR-V gives an error or runs, and never panics or hangs. `PROPTEST_CASES` runs this longer.

use crate::support::{compile, run};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{RngSeed, TestRunner};
use spirv::Module;
use spirv::emulator::*;
use std::cell::Cell;

const SHADERS: [(&str, &str); 3] = [
    ("a.frag", include_str!("shaders/picture.frag")),
    ("a.comp", include_str!("shaders/buffers.comp")),
    ("a.wgsl", include_str!("shaders/loops.wgsl")),
];

/// A kind of damage, an instruction, a word of it, another instruction and a number.
type Edit = (u8, Index, Index, Index, u32);

/// Most edits keep it parsable, so that they reach the decoder and the machine.
fn damaged(words: &[u32], edits: &[Edit]) -> Vec<u32> {
    let (header, mut rest) = words.split_at(5);
    let next = || rest.split_off(..(*rest.first()? >> 16) as usize).map(<[u32]>::to_vec);
    let mut instructions: Vec<_> = std::iter::from_fn(next).collect();
    for &(kind, which, word, other, number) in edits {
        let (at, other) = (which.index(instructions.len()), other.get(&instructions).clone());
        let instruction = &mut instructions[at];
        let place = word.index(instruction.len());
        let (operand, opcode) =
            (place.max(1).min(instruction.len() - 1), instruction[0] >> 16 << 16);
        match kind {
            0 => instruction[operand] = number % header[3],
            1 => {
                instruction[operand] = instruction[operand].wrapping_add(number % 7).wrapping_sub(3)
            }
            2 => instruction[operand] = *other.get(operand).unwrap_or(&0),
            3 => instruction[place] = number >> (number % 32),
            4 => instruction[0] = opcode | (number % 260),
            5 => instruction[0] = opcode | other[0] & 0xffff,
            6 => drop(instructions.remove(at)),
            7 => instructions.insert(at, other),
            8 => {
                instruction.resize(place + 1 + number as usize % 3, number % header[3]);
                instruction[0] = (instruction.len() as u32) << 16 | instruction[0] & 0xffff;
            }
            _ => *instruction = other,
        }
    }
    [header, &instructions.concat()].concat()
}

/// Does all that the lint does with a module. Returns whether it ran to its end.
fn exercise(words: &[u32]) -> Option<()> {
    let module = Module::parse(words).ok()?;
    let code = Executable::decode(&module, entry_points(&module).first()?.1).ok()?;
    let inputs = [0.5, -3.0, 0.0, f32::NAN, 1e30, 2.25, f32::INFINITY].map(f32::to_bits);
    let wild = GpuModel {
        half: true,
        int16: true,
        fuses: true,
        unset: UnsetValue::Garbage,
        zero_out_of_bounds: true,
        garbage_derivatives: true,
        ..GpuModel::default()
    };
    let traced = run(&code, GpuModel::default(), Tracing::Liberties, 70, &inputs).ok()?;
    traced.reached.barrier(&code, |_| true);
    for event in traced.events.iter().step_by(8) {
        let watch = Tracing::Watch { site: event.site, invocation: event.invocation };
        let events = run(&code, wild, watch, 70, &inputs).map_or(Vec::new(), |it| it.events);
        events.first().and_then(|event| code.answer(event, wild));
    }
    run(&code, wild, Tracing::Exactness, 64, &inputs).ok().map(drop)
}

#[test]
fn damage_never_panics() {
    let modules = SHADERS.map(|(name, source)| compile(name, source).words());
    assert!(modules.iter().all(|words| exercise(words).is_some()));
    let config = ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    };
    let (cases, ran) = (config.cases, Cell::new(0));
    let edit = (0..10u8, any::<Index>(), any::<Index>(), any::<Index>(), any::<u32>());
    let damage = (0..modules.len(), prop::collection::vec(edit, 1..4));
    let outcome = TestRunner::new(config).run(&damage, |(module, edits)| {
        ran.set(ran.get() + u32::from(exercise(&damaged(&modules[module], &edits)).is_some()));
        Ok(())
    });
    outcome.unwrap();
    println!("{} of {cases} ran to their end", ran.get());
    assert!(ran.get() > cases / 10);
}
