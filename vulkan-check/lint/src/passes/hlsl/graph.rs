//! Shader Graph's custom functions, each of which is run from a fragment shader of its own.

use super::signature;
use crate::passes::program::{ShaderProgram, TopStatement};
use crate::source::name::NameWords;
use crate::source::spelling::Numeric;
use crate::source::token::{self, Token};

/// A graph includes the pipeline's library before a custom function.
pub const INCLUDES: &str =
    "#include \"Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl\"\n";
pub const UNKNOWN_PORT: &str =
    "a custom function is run only with numbers and vectors, and up to 8 outputs";
const TARGETS: usize = 8;
/// The words in the name of a port that a graph takes from the mesh.
const MESH_WORDS: [&str; 10] =
    ["uv", "uvs", "coord", "texcoord", "p", "pos", "position", "normal", "tangent", "view"];

pub struct GraphNode {
    pub name: Token,
    /// The name of the shader that calls it.
    pub entry: Token,
    /// That shader. None if a port is not of numbers.
    pub caller: Option<String>,
}

/// Functions such as `void Ripple_float(float2 UV, out float Out)`.
pub fn nodes(program: &ShaderProgram) -> Vec<GraphNode> {
    let node = |(at, function): (usize, &TopStatement)| {
        let name = function.function()?;
        let has_precision = name.text.ends_with("_float") || name.text.ends_with("_half");
        let has_output = function.parameters().iter().any(|it| it.is_any(&["out", "inout"]));
        (has_precision && has_output).then(|| {
            let entry = name.with(&format!("samebits_node{at}"));
            let caller = caller(&entry.text, &name.text, &token::split(function.parameters(), ","));
            GraphNode { name: name.clone(), entry, caller }
        })
    };
    program.own.iter().enumerate().filter(|(_, it)| !it.is_hosts()).filter_map(node).collect()
}

/// What a graph takes from the mesh varies over the picture, and the other inputs are uniforms.
/// Each output is an opaque colour, and a fourth component is another.
fn caller(entry: &str, function: &str, ports: &[&[Token]]) -> Option<String> {
    let (mut parameters, mut arguments) = (Vec::new(), Vec::new());
    let (mut before, mut after, mut targets) = (String::new(), String::new(), 0..TARGETS);
    for (slot, port) in ports.iter().enumerate() {
        let port = *token::split(port, "=").first()?;
        let has = |words: &[&str]| port.iter().any(|it| it.is_any(words));
        let (kind, name) = signature::type_and_name(port).filter(|_| !has(&["["]))?;
        let size = match Numeric::parse(kind) {
            Some(numeric) if !numeric.is_matrix() => numeric.size,
            _ if kind == "bool" => "",
            _ => return None,
        };
        let is_input = !has(&["out"]) || has(&["in"]);
        if is_input && !size.is_empty() && is_from_the_mesh(name) {
            parameters.push(format!("{kind} {name} : TEXCOORD{slot}"));
        } else if is_input {
            parameters.push(format!("uniform {kind} {name}"));
        }
        if !has(&["out", "inout"]) {
            arguments.push(name.to_owned());
            continue;
        }
        let (result, start) = (format!("samebits_{name}"), format!(" = {name}"));
        before += &format!("{kind} {result}{}; ", if is_input { &start } else { "" });
        let masks = match size {
            "2" => &[".xyy"][..],
            "4" => &[".xyz", ".w"],
            _ => &[""],
        };
        for mask in masks {
            let target = targets.next()?;
            parameters.push(format!("out float4 samebits_{target} : SV_Target{target}"));
            after += &format!("samebits_{target} = 1; samebits_{target}.rgb = {result}{mask}; ");
        }
        arguments.push(result);
    }
    let (parameters, arguments) = (parameters.join(", "), arguments.join(", "));
    Some(format!("void {entry}({parameters}) {{ {before}{function}({arguments}); {after}}}\n"))
}

/// `WorldPos`, `positionWS` and `UV0` are, and `Exposure` is not.
fn is_from_the_mesh(port: &str) -> bool {
    let name = NameWords::of(port);
    MESH_WORDS.iter().any(|word| name.has_word(word))
}
