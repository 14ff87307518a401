//! What is known at a place in a script: its variables, its imports, and the shaders found so far.

use super::value::ScriptValue::{self, Import, Object, Printer, Unknown};
use crate::embedded::page::PageElement;
use crate::passes::ShaderUse;
use crate::source::{file, token};
use model::shaders::printed;
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

/// What a script imports.
pub trait ModuleLoader {
    /// None for a package.
    fn resolve(&self, from: &Path, specifier: &str) -> Option<PathBuf>;
    /// An object of its exports.
    fn load(&self, path: &Path) -> ScriptValue;
}

pub struct ScriptEvaluator<'a> {
    pub(super) text: &'a token::Text,
    pub(super) elements: &'a [PageElement],
    modules: &'a dyn ModuleLoader,
    /// The first is the module's. It also has what is assigned to members, such as `this.source`.
    pub(super) scopes: Vec<HashMap<String, ScriptValue>>,
    pub exports: Vec<(String, ScriptValue)>,
    pub uses: Vec<ShaderUse>,
    /// Those that it imports, and libraries' globals such as `THREE`.
    pub packages: BTreeSet<String>,
}

impl<'a> ScriptEvaluator<'a> {
    pub fn new(
        text: &'a token::Text,
        elements: &'a [PageElement],
        modules: &'a dyn ModuleLoader,
    ) -> Self {
        let (exports, uses, packages) = Default::default();
        Self { text, elements, modules, scopes: vec![HashMap::new()], exports, uses, packages }
    }

    pub(super) fn variable(&mut self, name: &str) -> ScriptValue {
        let found = self.scopes.iter().rev().find_map(|scope| scope.get(name)).cloned();
        found.unwrap_or_else(|| {
            self.packages.extend((!name.contains(char::is_lowercase)).then(|| name.into()));
            Unknown
        })
    }

    pub(super) fn bind(&mut self, name: &str, value: ScriptValue) {
        self.scopes.last_mut().and_then(|scope| scope.insert(name.into(), value));
    }

    /// `target` is a variable, or a member as it is written.
    pub(super) fn assign(&mut self, target: &str, value: ScriptValue) {
        let scope = self.scopes.iter().rposition(|it| it.contains_key(target)).unwrap_or(0);
        self.scopes[scope].insert(target.into(), value);
    }

    pub(super) fn import(&mut self, specifier: &str, name: Option<&str>) -> ScriptValue {
        let Some(path) = self.modules.resolve(self.text.name.as_ref(), specifier) else {
            self.packages.insert(specifier.into());
            let exports = samebits_exports(specifier).unwrap_or_default();
            return name.map_or(exports.clone(), |name| exports.member(name));
        };
        let is_script = file::is_container(&path);
        let import = Import(path, name.into_iter().map(Into::into).collect());
        // Most scripts that are imported have nothing to do with shaders, so they wait.
        if is_script { import } else { self.loaded(import) }
    }

    pub(super) fn loaded(&self, mut value: ScriptValue) -> ScriptValue {
        // Modules may export each other's exports in a circle.
        for _ in 0..8 {
            let Import(path, keys) = value else { return value };
            value = keys.iter().fold(self.modules.load(&path), |value, key| value.member(key));
        }
        Unknown
    }
}

/// Of `samebits/glsl` or `samebits/wgsl`, which may come from a CDN.
fn samebits_exports(specifier: &str) -> Option<ScriptValue> {
    let (_, path) = specifier.split_once("samebits")?;
    let modules = [("glsl", printed::GLSL), ("wgsl", printed::WGSL)];
    let (name, file) = modules.into_iter().find(|it| path.contains(&format!("/{}", it.0)))?;
    let export = (name.to_owned(), Printer(file));
    // `require` gives the default.
    Some(Object([export.clone(), ("default".into(), Object([export].into()))].into()))
}
