//! What makes csharp/ a Unity package: Shader Graph's functions, and a .meta file for each asset.

use crate::languages::HLSL;
use crate::print::{NOTICE, pascal_case};
use crate::tree::{Function, Kind, Library, Primitive, Role, Type};
use crate::workspace;
use anyhow::Result;

const HEAD: &str = "// For a Custom Function node of type File and precision Single. Its Name is the function's, without
// _float, and its ports are the parameters, in order.
//
// A graph has only floats. So a whole number is rounded down, and is exact up to 2^24; and where a
// sampler takes a hash, its node takes a float in [0, 1), such as SbCellRandom gives.

#ifndef SAMEBITS_SHADER_GRAPH_HLSL
#define SAMEBITS_SHADER_GRAPH_HLSL

#include \"samebits.hlsl\"";

pub fn shader_graph(library: &Library) -> String {
    let nodes: Vec<_> = library.kernels().filter(|it| fits_floats(it)).map(node).collect();
    format!("// {NOTICE}\n//\n{HEAD}\n\n{}\n\n#endif\n", nodes.join("\n\n"))
}

/// Whether it neither takes nor gives a word that needs all of its 32 bits.
fn fits_floats(kernel: &Function) -> bool {
    let has = |roles: &[Role]| kernel.inputs.iter().any(|word| roles.contains(&word.role));
    let is_small = kernel.result.scalar == Primitive::Float || !kernel.needs.is_empty();
    is_small && !has(&[Role::Word, Role::State])
}

fn node(kernel: &Function) -> String {
    let as_floats = |ty| HLSL.type_name(Type { scalar: Primitive::Float, ..ty });
    let (mut words, mut ports, mut arguments) = (kernel.inputs.iter(), Vec::new(), Vec::new());
    for parameter in &kernel.parameters {
        let (name, lanes) = (pascal_case(&parameter.name), parameter.ty.lanes);
        let word = words.nth(lanes - 1).expect("each lane has a word");
        ports.push(format!("{} {name}", as_floats(parameter.ty)));
        arguments.push(match word.kind {
            Kind::Float => name,
            _ if word.role == Role::Hash => format!("sb_from_unit({name})"),
            _ if word.is_signed() => format!("int(sb_cell({name}))"),
            _ if lanes == 1 => format!("sb_cell({name})"),
            _ => format!("sb_cell{lanes}({name})"),
        });
    }
    let (name, result) = (pascal_case(&kernel.name), as_floats(kernel.result));
    let mut call = format!("{}({})", HLSL.function_name(kernel), arguments.join(", "));
    if kernel.result.scalar != Primitive::Float {
        call = format!("{result}({call})");
    }
    let (summary, ports) = (kernel.summary(), ports.join(", "));
    format!(
        "// {summary}\nvoid Sb{name}_float({ports}, out {result} Out) {{\n    Out = {call};\n}}"
    )
}

/// The path and the text of the .meta file of each asset under `folder`. Unity ignores an asset
/// without one, and scenes refer to its GUID, which therefore depends on its path alone.
pub fn meta_files(folder: &str) -> Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(workspace::root().join(folder))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') || name.ends_with(".meta") {
            continue;
        }
        let path = format!("{folder}/{name}");
        let importer = match name.rsplit('.').next() {
            _ if entry.file_type()?.is_dir() => {
                files.extend(meta_files(&path)?);
                "folderAsset: yes\nDefaultImporter"
            }
            Some("cs") => "MonoImporter",
            Some("asmdef") => "AssemblyDefinitionImporter",
            Some("hlsl") => "ShaderIncludeImporter",
            Some("json") => "PackageManifestImporter",
            _ => "DefaultImporter",
        };
        let guid = fnv1a_128(&format!("samebits/{path}"));
        let text = format!(
            "fileFormatVersion: 2\nguid: {guid:032x}\n{importer}:\n  externalObjects: {{}}\n"
        );
        files.push((format!("{path}.meta"), text));
    }
    Ok(files)
}

fn fnv1a_128(text: &str) -> u128 {
    let step = |hash: u128, byte| (hash ^ u128::from(byte)).wrapping_mul((1 << 88) + 0x13b);
    text.bytes().fold(0x6c62_272e_07bb_0142_62b8_2175_6295_c58d, step)
}
