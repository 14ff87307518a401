//! Shader Graph's custom functions, each of which is run from a fragment shader of its own.

use super::signature;
use crate::passes::program::{ShaderProgram, TopStatement};
use crate::source::spelling::Numeric;
use crate::source::token::{self, Token};

/// A graph includes the pipeline's library before a custom function.
pub const INCLUDES: &str =
    "#include \"Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl\"\n";
pub const UNKNOWN_PORT: &str = "a custom function is run only if each port is a number or a vector";
const TARGETS: usize = 8;

pub struct GraphNode {
    pub name: Token,
    /// The shader that calls it, and is called [`Self::entry`]. None if a port is not of numbers.
    pub caller: Option<String>,
}

/// Functions such as `void Ripple_float(float2 UV, out float Out)`.
pub fn nodes(program: &ShaderProgram) -> Vec<GraphNode> {
    let node = |function: &TopStatement| {
        let name = function.function()?;
        let has_precision = name.text.ends_with("_float") || name.text.ends_with("_half");
        let has_output = function.parameters().iter().any(|it| it.is("out"));
        let caller = caller(&name.text, &token::split(function.parameters(), ","));
        (has_precision && has_output).then(|| GraphNode { name: name.clone(), caller })
    };
    program.own.iter().filter(|it| !it.is_hosts()).filter_map(node).collect()
}

impl GraphNode {
    pub fn entry(&self) -> Token {
        self.name.with(&format!("samebits_{}", self.name.text))
    }
}

/// What a graph takes from the mesh varies over the picture. The other inputs are uniforms.
fn caller(function: &str, ports: &[&[Token]]) -> Option<String> {
    let (mut parameters, mut arguments) = (Vec::new(), Vec::new());
    let (mut before, mut after, mut targets) = (String::new(), String::new(), 0..TARGETS);
    for (slot, port) in ports.iter().enumerate() {
        let (kind, name) = signature::type_and_name(port)?;
        let size = match Numeric::parse(kind) {
            Some(numeric) if !numeric.is_matrix() => numeric.size,
            _ if kind == "bool" => "",
            _ => return None,
        };
        arguments.push(name);
        if port.iter().any(|it| it.is("out")) {
            let (target, mask) = (targets.next()?, if size == "2" { "xyy" } else { "xyz" });
            let colour = if size.is_empty() { name.into() } else { format!("{name}.{mask}") };
            parameters.push(format!("out float4 samebits_{name} : SV_Target{target}"));
            before += &format!("{kind} {name}; ");
            after += &format!("samebits_{name} = 1; samebits_{name}.rgb = {colour}; ");
        } else if !size.is_empty() && is_from_the_mesh(name) {
            parameters.push(format!("{kind} {name} : TEXCOORD{slot}"));
        } else {
            parameters.push(format!("uniform {kind} {name}"));
        }
    }
    let (parameters, arguments) = (parameters.join(", "), arguments.join(", "));
    Some(format!(
        "void samebits_{function}({parameters}) {{ {before}{function}({arguments}); {after}}}\n"
    ))
}

fn is_from_the_mesh(port: &str) -> bool {
    let port = port.to_lowercase();
    ["uv", "coord", "pos", "normal", "tangent", "view"].iter().any(|word| port.contains(word))
        || ["in", "p"].contains(&&*port)
}
