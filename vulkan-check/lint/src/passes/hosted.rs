//! Finds a text's language and host, and builds its passes as that host would.

use super::request::LoadRequest;
use super::shader::{Declared, DeclaredValues, ShaderFile};
use super::usage::{self, ShaderUse};
use super::{glsl, headers, hlsl, pairing, placeholders, uniforms, wgsl};
use crate::compiler::ShaderStage;
use crate::hosts::{HOSTS, Host, HostedShader, PassHeaders};
use crate::source::stitched::StitchedText;
use crate::source::token::Token;
use crate::source::{Language, file};
use model::error::Result;
use std::path::Path;

/// `text` is that of `shader`, completed.
pub fn load(request: LoadRequest, shader: &ShaderUse, text: &StitchedText) -> Result<ShaderFile> {
    let source = HostedText::new(request, text, shader, &Host::PLAIN)?;
    let mut file = match source.host.stage_macros.filter(|_| shader.stage.is_none()) {
        Some(macros) => source.both_stages(macros)?,
        None => source.load(shader.stage)?,
    };
    for feeder in &shader.feeders {
        if !pairing::wants_feeder(&file) {
            break;
        }
        let text = placeholders::filled(feeder, request.defines);
        let (home, offset) = usage::home(&text);
        let is_borrowed = home != shader.home().0;
        let request = LoadRequest { path: home.as_ref(), ..request };
        // One that fails says so under its own name.
        if let Ok(vertex) = HostedText::new(request, &text, shader, source.host)
            .and_then(|vertex| vertex.load(Some(ShaderStage::Vertex)))
        {
            pairing::feed(&mut file, vertex, |it| {
                (it.feeder_at, it.is_borrowed) = (Some(offset), is_borrowed)
            });
        }
    }
    let initial = shader.uniforms.iter().map(|(name, value)| Declared {
        name: name.clone(),
        values: DeclaredValues::Initial(value.clone()),
    });
    for stage in file.shaders() {
        stage.declared.extend(initial.clone());
        stage.channels = stage.channels.min(source.host.channels);
    }
    Ok(file)
}

struct HostedText<'a> {
    request: LoadRequest<'a>,
    text: &'a StitchedText,
    tokens: Vec<Token>,
    /// None for WGSL.
    language: Option<Language>,
    host: &'static Host,
}

impl<'a> HostedText<'a> {
    fn new(
        request: LoadRequest<'a>,
        text: &'a StitchedText,
        ShaderUse { script_words, .. }: &ShaderUse,
        otherwise: &'static Host,
    ) -> Result<Self> {
        let tokens = text.lex(&mut request.trace.borrow_mut().texts)?;
        let path = request.path;
        // The name of a script says nothing of its strings.
        let name = if file::is_container(path) { Path::new("") } else { path };
        let language =
            (!file::is_wgsl(name, &tokens)).then(|| file::language(name, &tokens)).transpose()?;
        let shader = HostedShader { path, code: text.code(), tokens: &tokens, script_words };
        let host = HOSTS.iter().copied().find(|host| {
            host.language == language.unwrap_or_default()
                && host.clues.iter().any(|clue| clue.shows_in(&shader))
        });
        Ok(Self { request, text, tokens, language, host: host.unwrap_or(otherwise) })
    }

    fn load(&self, stage: Option<ShaderStage>) -> Result<ShaderFile> {
        let Self { request, host, ref tokens, .. } = *self;
        match (self.language, &host.headers) {
            (None, _) => wgsl::load(request, self.text, &uniforms::of_host(host)?),
            (Some(Language::Hlsl), _) => hlsl::load(request, host, tokens),
            (Some(language), None) => glsl::load(request, language, (host, ""), tokens, stage),
            (Some(_), Some(headers)) => self.sections(headers),
        }
    }

    fn sections(&self, headers: &PassHeaders) -> Result<ShaderFile> {
        let (request, host, mut file) = (self.request, self.host, ShaderFile::default());
        let (prelude, sections) = headers::split(self.text, headers);
        request.check_entry_points(sections.len())?;
        for section in sections {
            let tokens = section.lex(&mut request.trace.borrow_mut().texts)?;
            let mut functions = host.stages.iter().flat_map(|it| it.functions);
            // The others hold a texture's data, or a parameter's value.
            let Some(entry) = functions.find_map(|name| tokens.iter().find(|it| it.is(name)))
            else {
                continue;
            };
            let name = format!("{}:{}", entry.text, entry.place.line);
            let has = |line: &str| section.code().contains(&format!("{}{line}", headers.marker));
            if has(headers.compute) {
                file.skip(&name, "a pass that is a compute shader is not run");
                continue;
            }
            let channels = headers.channels.iter().find(|(line, _)| has(line)).map_or(4, |it| it.1);
            let mut part = glsl::load(request, Language::Glsl, (host, &prelude), &tokens, None)?;
            part.shaders().for_each(|it| (it.name, it.channels) = (name.clone(), channels));
            file.join(part);
        }
        Ok(file)
    }

    fn both_stages(&self, [vertex, fragment]: [&str; 2]) -> Result<ShaderFile> {
        let load = |name: &str, stage| {
            let defines = [self.request.defines, &[name.into()]].concat();
            let request = LoadRequest { defines: &defines, ..self.request };
            let mut file =
                glsl::load(request, Language::Glsl, (self.host, ""), &self.tokens, Some(stage))?;
            for shader in file.shaders() {
                shader.name += &format!(":{name}");
            }
            Result::Ok(file)
        };
        let mut file = load(fragment, ShaderStage::Fragment)?;
        if let Some(unpaired) = pairing::feed(&mut file, load(vertex, ShaderStage::Vertex)?, |_| {})
        {
            file.join(unpaired);
        }
        Ok(file)
    }
}
