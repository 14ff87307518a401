//! Finds entry points: those that Unity's pragmas name, or else those that semantics show.

use super::pragmas::{KeywordVariant, NamedPass, Pragmas};
use super::signature::{self, HlslSignature};
use super::translation::HlslTranslator;
use super::{graph, properties, surface};
use crate::compiler::ShaderStage;
use crate::hosts::Host;
use crate::passes::pairing;
use crate::passes::program::ShaderProgram;
use crate::passes::request::{LoadRequest, MAX_ENTRY_POINTS};
use crate::passes::shader::{LoadFailure, RenderPass, Shader, ShaderFile};
use crate::source::token::{self, Token};
use crate::source::{Language, reach, unity};
use model::error::Result;
use std::collections::HashSet;

const OTHER_STAGE: &str = "only vertex, fragment and compute shaders are run";
/// The pragmas of stages that stand between the vertex and the fragment shader.
const STAGES_BETWEEN: [&str; 3] = ["geometry", "hull", "domain"];

struct HlslFile<'a> {
    translator: HlslTranslator<'a>,
    host: &'a Host,
    tokens_read: usize,
}

pub fn load(request: LoadRequest, host: &Host, tokens: &[Token]) -> Result<ShaderFile> {
    let is_program = |token: &&Token| token.is_any(&["CGPROGRAM", "HLSLPROGRAM", "GLSLPROGRAM"]);
    let is_kernel = |pair: &&[Token]| pair[0].is("pragma") && pair[1].is("kernel");
    let passes = tokens.iter().filter(is_program).count();
    request.check_entry_points(passes + tokens.windows(2).filter(is_kernel).count())?;

    let properties = properties::declared(tokens);
    let translator = HlslTranslator { request, properties, semantics: Vec::new() };
    let (mut hlsl, mut file) =
        (HlslFile { translator, host, tokens_read: 0 }, ShaderFile::default());
    let mut spare_variants = MAX_ENTRY_POINTS;
    for tokens in unity::programs(tokens) {
        let pragmas = Pragmas::read(&tokens);
        for pass in pragmas.passes() {
            let mut seen = HashSet::new();
            for KeywordVariant { keyword, macros } in pragmas.variants() {
                let Some(keyword) = keyword else {
                    match hlsl.pass(&tokens, &pragmas, &pass, &macros, &mut seen) {
                        Ok(part) => file.join(part),
                        Err(error) => {
                            file.failures.push(LoadFailure::lacking(error, request));
                            break;
                        }
                    }
                    continue;
                };
                if spare_variants == 0 {
                    let reason =
                        format!("only a file's first {MAX_ENTRY_POINTS} keywords are tried");
                    file.skip(&format!("{keyword} and later keywords"), reason);
                    break;
                }
                spare_variants -= 1;
                // Keywords may need each other, so this need not be the author's mistake.
                match hlsl.pass(&tokens, &pragmas, &pass, &macros, &mut seen) {
                    Ok(variant) => add_variant(&mut file, variant, keyword),
                    Err(error) => file.skip(keyword, error.to_string()),
                }
            }
        }
    }
    Ok(file)
}

/// A keyword that changes no code that a pass reaches adds nothing.
fn add_variant(file: &mut ShaderFile, mut variant: ShaderFile, keyword: &str) {
    let code = |pass: &RenderPass| {
        pass.shaders.iter().map(|it| it.module.clone().words()).collect::<Vec<_>>()
    };
    let known: Vec<_> = file.passes.iter().map(code).collect();
    variant.passes.retain(|pass| !known.contains(&code(pass)));
    for shader in variant.shaders() {
        shader.name += &format!(":{keyword}");
    }
    file.join(variant);
}

impl HlslFile<'_> {
    /// Nothing, if the code has been `seen`.
    fn pass(
        &mut self,
        tokens: &[Token],
        pragmas: &Pragmas,
        NamedPass { functions, macros }: &NamedPass,
        keywords: &str,
        seen: &mut HashSet<String>,
    ) -> Result<ShaderFile> {
        let (mut file, macros) = (ShaderFile::default(), [keywords, macros].concat());
        self.translator.request.trace.borrow_mut().lacks.clear();
        let program = self.read(tokens, &macros)?;
        if !seen.insert(token::spell(&program.tokens)) {
            return Ok(file);
        }
        program.note_includes(&mut file);
        if let Some(options) = pragmas.arguments("surface") {
            let caller = surface::macros(&program, options)? + self.host.surface;
            let program = self.read(&[tokens, &token::snippet("", &caller)].concat(), &macros)?;
            let mut compile =
                |name, stage| self.translator.compile(&program, &options[0].with(name), stage);
            let mut vertex = compile("samebits_vertex", ShaderStage::Vertex)?;
            let mut fragment = compile("samebits_fragment", ShaderStage::Fragment)?;
            (vertex.name, fragment.name) = ("vertex".into(), options[0].text.to_string());
            file.add(vec![vertex, fragment]);
            return Ok(file);
        }

        // A pass that is all the engine's has nothing of the user's to check.
        let is_hosts = |&(name, _): &(&Token, _)| {
            program.own.iter().any(|it| it.is_hosts() && it.defines(&name.text))
        };
        let is_named = !functions.is_empty();
        if is_named && functions.iter().all(is_hosts) {
            return Ok(file);
        }
        let functions =
            if is_named { functions.clone() } else { by_semantics(&program, &mut file) };
        if functions.is_empty() {
            self.add_graph_nodes(&mut file, &program, tokens, &macros)?;
        }
        self.translator.request.check_entry_points(functions.len())?;
        let shaders =
            functions.iter().map(|&(name, stage)| self.translator.compile(&program, name, stage));
        let shaders = shaders.collect::<Result<Vec<_>>>()?;
        let between = STAGES_BETWEEN.iter().filter_map(|kind| pragmas.arguments(kind));
        between.for_each(|arguments| file.skip(&arguments[0].text, OTHER_STAGE));
        match (is_named, file.skipped.is_empty()) {
            (true, true) => file.add(shaders),
            // What that stage reads of the vertex shader's outputs is not known.
            (true, false) => {
                file.add(shaders.into_iter().filter(|it| it.stage != ShaderStage::Vertex).collect())
            }
            (false, _) => pairing::add_passes(&mut file, &shaders),
        }
        Ok(file)
    }

    fn add_graph_nodes(
        &mut self,
        file: &mut ShaderFile,
        program: &ShaderProgram,
        tokens: &[Token],
        macros: &str,
    ) -> Result<()> {
        let mut nodes = graph::nodes(program);
        if let Some(next) = nodes.get(MAX_ENTRY_POINTS) {
            let reason = format!("only a file's first {MAX_ENTRY_POINTS} custom functions are run");
            file.skip(&format!("{} and later functions", next.name.text), reason);
            nodes.truncate(MAX_ENTRY_POINTS);
        }
        for node in nodes.extract_if(.., |it| it.caller.is_none()) {
            file.skip(&node.name.text, graph::UNKNOWN_PORT);
        }
        if nodes.is_empty() {
            return Ok(());
        }
        let callers: String = nodes.iter().filter_map(|it| it.caller.as_deref()).collect();
        let [before, after] = [graph::INCLUDES, &callers].map(|it| token::snippet("", it));
        let program = self.read(&[&before, tokens, &after].concat(), macros)?;
        for node in nodes {
            // The graph may declare what one of them uses, which does not stop the others.
            match self.translator.compile(&program, &node.entry, ShaderStage::Fragment) {
                Ok(shader) => file.add(vec![Shader { name: node.name.text.to_string(), ..shader }]),
                Err(error) => file.skip(&node.name.text, error.to_string()),
            }
        }
        Ok(())
    }

    fn read(&mut self, tokens: &[Token], macros: &str) -> Result<ShaderProgram> {
        let prelude = [include_str!("direct3d9.hlsl"), self.host.prelude, macros].concat();
        let (request, supplied) = (self.translator.request, (&*prelude, self.host.includes));
        let program =
            ShaderProgram::read(request, Language::Hlsl, supplied, tokens, self.tokens_read)?;
        self.tokens_read = program.tokens_read;
        Ok(program)
    }
}

/// A function that another calls is a helper, whatever it returns.
fn by_semantics<'a>(
    program: &'a ShaderProgram,
    file: &mut ShaderFile,
) -> Vec<(&'a Token, ShaderStage)> {
    let structs = signature::struct_bodies(program.prelude.iter().chain(&program.own));
    let own = || program.own.iter().filter(|it| !it.is_hosts());
    let functions = || own().filter_map(|it| Some((it.function()?, it)));
    let mut called = HashSet::new();
    for (name, function) in functions() {
        let names = reach::free_names(&function.tokens).into_iter();
        called.extend(names.map(|it| it.text).filter(|it| *it != name.text));
    }
    let mut found = Vec::new();
    for (name, function) in functions().filter(|(name, _)| !called.contains(&name.text)) {
        match HlslSignature::of(function, &structs).stage() {
            Some(Ok(stage)) => found.push((name, stage)),
            Some(Err(())) => file.skip(&name.text, OTHER_STAGE),
            None => {}
        }
    }
    found
}
