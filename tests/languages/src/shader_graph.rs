//! The C# package's functions for Shader Graph, which take and give only floats.

use crate::hlsl;
use codegen::harness::Harness;
use regex::Regex;
use samebits::catalogue::{Class, KERNELS, Kernel, Kind, Role, Word};
use samebits::{cell, from_unit, pcg, to_unit};
use test_support::repository;

/// The word that a kernel gets for a port's float.
fn argument((input, &port): (&Word, &f32)) -> u32 {
    match (input.kind, input.role) {
        (Kind::Float, _) => port.to_bits(),
        (_, Role::Hash) => from_unit(port),
        _ => cell(port),
    }
}

fn expected(kernel: &Kernel, ports: &[f32]) -> Vec<u32> {
    let inputs: Vec<_> = kernel.inputs.iter().zip(ports).map(argument).collect();
    let mut outputs = vec![0; kernel.outputs.len()];
    kernel.call(&inputs, &mut outputs).unwrap();
    let as_float = |(word, bits): (&Word, _)| (word.number(bits) as f32).to_bits();
    kernel.outputs.iter().zip(outputs).map(as_float).collect()
}

#[test]
fn each_exact_node_gives_its_kernels_bits() {
    let file = repository::read("csharp/Shaders/ShaderGraph.hlsl");
    let node = Regex::new(r"void Sb(\w+)_float\((.*), out (\w+) Out\)").unwrap();
    let nodes: Vec<_> = node.captures_iter(&file).map(|it| it.extract().1).collect();
    assert!(nodes.len() > 50);
    nodes.chunks(8).for_each(|some| check(&file, some));
}

/// Each node is a name, its ports and its result's type.
fn check(file: &str, nodes: &[[&str; 3]]) {
    let (mut body, mut kernels, mut outputs) = (String::new(), Vec::new(), 0);
    for [name, ports, result] in nodes {
        let is_named = |it: &&Kernel| it.name.replace('_', "") == name.to_lowercase();
        let kernel = KERNELS.iter().find(is_named).unwrap();
        let mut words = (0..).map(|at| format!("asfloat(i[{at}])"));
        let ports = ports.split(", ").map(|port| {
            let ty = port.split(' ').next().unwrap();
            let lanes = words.by_ref().take(ty["float".len()..].parse().unwrap_or(1));
            format!("{ty}({}), ", lanes.collect::<Vec<_>>().join(", "))
        });
        body += &format!("{{ {result} r; Sb{name}_float({}r);", String::from_iter(ports));
        for lane in "xyzw".chars().take(kernel.outputs.len()) {
            body += &format!(" o[{outputs}] = asuint(r.{lane});");
            outputs += 1;
        }
        body += " }\n";
        kernels.push(kernel);
    }

    let inputs = kernels.iter().map(|it| it.inputs.len()).max().unwrap();
    let port = |at| (to_unit(pcg(at)) - 0.25) * [1.0, 8.0, 300.0][pcg(!at) as usize % 3];
    let ports: Vec<_> = (0..64 * inputs as u32).map(port).collect();
    let words = ports.iter().map(|it| it.to_bits()).collect();
    let found = hlsl::through_glslang(file, &Harness { body, inputs, outputs, words });
    for (ports, mut found) in ports.chunks(inputs).zip(found.chunks(outputs)) {
        for kernel in &kernels {
            let found = found.split_off(..kernel.outputs.len()).unwrap();
            let is_right = kernel.class == Class::Unportable || found == expected(kernel, ports);
            assert!(is_right, "{kernel:?} of {ports:?} gave {found:08x?}");
        }
    }
}
