//! What users' shaders may rely on: tests/surface/shaders.txt.

use crate::{files, functions};
use codegen::harness::Syntax;
use regex::Regex;
use samebits::catalogue::KERNELS;
use test_support::{repository, surface};

const EXTENSIONS: [&str; 5] = ["glsl", "hlsl", "wgsl", "metal", "gdshaderinc"];

/// A function's head on one line. Only names show that two arguments of one type changed places.
fn with_names(code: &str) -> String {
    let words = code.split_once(" {").unwrap().0.split_whitespace();
    let head = words.collect::<Vec<_>>().join(" ").replace("( ", "(").replace(" )", ")");
    head.replace("highp ", "").replace("mediump ", "")
}

/// The other tests call each language's functions with the same types as the GLSL ones.
#[test]
fn no_listed_function_is_gone_or_changed() {
    let noise = Regex::new(r"(highp|mediump) |\n *| \w+\n?([,)])").unwrap();
    let signature = |code: &str| {
        let head = code.split_once(" {").unwrap().0;
        noise.replace_all(head, "$2").into_owned()
    };
    let definitions = functions::definitions(&files::printed("samebits.glsl"));
    let mut present: Vec<_> = definitions.iter().map(|(_, code)| signature(code)).collect();
    let nodes = functions::definitions(&repository::read("csharp/Shaders/ShaderGraph.hlsl"));
    present.extend(definitions.iter().chain(&nodes).map(|(_, code)| with_names(code)));
    let constant = Regex::new(r"(?m)^(?:#define|const) (SB_\w+) (?:= )?(\d\w*)").unwrap();
    for file in EXTENSIONS.map(|extension| format!("samebits.{extension}")) {
        let code = files::printed(&file);
        let macros = code.lines().filter_map(|line| line.strip_prefix("#ifndef "));
        present.extend(macros.map(|name| format!("{name} in include/{file}")));
        let constants = constant.captures_iter(&code);
        present.extend(constants.map(|it| format!("{} = {} in include/{file}", &it[1], &it[2])));
    }
    surface::assert_kept("shaders", present);
}

#[test]
fn every_file_has_every_kernel_and_no_name_without_the_prefix() {
    let calls = Syntax::GLSL.calls().unwrap();
    assert!(KERNELS.iter().all(|kernel| calls.contains_key(kernel.name)));
    let expected: Vec<_> = calls.keys().map(|name| format!("sb_{name}")).collect();
    for file in EXTENSIONS.map(|extension| format!("samebits.{extension}")) {
        let names =
            functions::definitions(&files::printed(&file)).into_iter().map(|(name, _)| name);
        let mut names: Vec<_> = names.filter(|name| !name.starts_with("sb_impl_")).collect();
        names.sort();
        assert_eq!(names, expected, "{file}");
    }
}
