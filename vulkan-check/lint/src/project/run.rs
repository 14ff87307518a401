//! From paths to results: the scripts are searched first, and then each file is linted.

use super::config::{ConfigCache, ProjectConfig};
use super::libraries::{self, FileOutcome, canonical};
use super::{advice, setting, siblings, walk};
use crate::findings::LintedFile;
use crate::kinds::KINDS;
use crate::passes::{self, LoadOptions, ShaderUse};
use crate::source::file;
use crate::verdict::{EntryVerdict, LintOptions, Setting};
use crate::{embedded, engine};
use model::error::{Error, Result};
use rayon::prelude::*;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// That of a main thread, since nested code is walked by recursion.
const STACK_BYTES: usize = 8 << 20;

/// What the command line says, which overrules a config.
pub struct ProjectFlags<'a> {
    pub includes: &'a [PathBuf],
    pub defines: &'a [String],
    /// Each `NAME=VALUE`.
    pub settings: &'a [String],
    pub exact: bool,
    pub keeps_pictures: bool,
}

pub struct ProjectPlan<'a> {
    flags: ProjectFlags<'a>,
    settings: Vec<Setting>,
    files: Vec<PlannedFile>,
    unreadable: Vec<LintedFile>,
    /// Of `files`.
    paths: Vec<PathBuf>,
    seen: HashSet<PathBuf>,
    configs: ConfigCache,
}

struct PlannedFile {
    config: Arc<ProjectConfig>,
    /// It was not merely found in a folder.
    is_named: bool,
}

pub struct LintedProject {
    pub files: Vec<LintedFile>,
    /// No output may take the place of one of these.
    pub inputs: Vec<PathBuf>,
}

impl<'a> ProjectPlan<'a> {
    pub fn new(paths: &[PathBuf], flags: ProjectFlags<'a>) -> Result<Self> {
        let settings = setting::parse_all(flags.settings)?;
        let (files, unreadable, seen, configs) = Default::default();
        let mut plan =
            Self { flags, settings, files, unreadable, paths: Vec::new(), seen, configs };
        for path in paths {
            match path.is_dir() {
                true => plan.add_folder(path)?,
                false => plan.add(path, true)?,
            }
        }
        let named = paths.iter().filter(|path| is_library(path)).map(PathBuf::as_path);
        for libraries in model::layout::grouped(named, |path| project_root(path)) {
            let Some(root) = project_root(libraries[0]) else { continue };
            let files: Vec<_> =
                walk::files_under(&root).flatten().map(|it| file::tidy(&it)).collect();
            libraries::includers(&libraries, &files)
                .into_iter()
                .try_for_each(|it| plan.add(it, false))?;
        }
        Ok(plan)
    }

    pub fn paths(&self) -> &[PathBuf] {
        &self.paths
    }

    fn add_folder(&mut self, folder: &Path) -> Result<()> {
        for entry in walk::files_under(folder) {
            match entry {
                Ok(path) => self.add(&path, false)?,
                Err((path, error)) => {
                    self.unreadable.push(LintedFile::failed(&path, error.to_string()))
                }
            }
        }
        Ok(())
    }

    fn add(&mut self, path: &Path, is_named: bool) -> Result<()> {
        let config = self.configs.of(path)?;
        if (is_named || !config.ignores(path)) && self.seen.insert(canonical(path)) {
            self.paths.push(path.into());
            self.files.push(PlannedFile { config, is_named });
        }
        Ok(())
    }

    /// `progress` is told of each of `paths` when it is done.
    pub fn run(mut self, progress: impl Fn(&Path) + Sync) -> Result<LintedProject> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let threads =
            rayon::ThreadPoolBuilder::new().num_threads(cores.min(self.paths.len()).max(1));
        let threads = threads.stack_size(STACK_BYTES).build();
        let threads =
            threads.map_err(|error| Error::Input(format!("cannot start threads: {error}")))?;
        let outcomes: Vec<_> = threads.install(|| {
            let (uses, errors) = self.search_scripts();
            let lint = |(path, planned): (&PathBuf, &PlannedFile)| {
                let outcome = self.lint(path, planned, &uses, errors.get(path));
                progress(path);
                outcome
            };
            self.paths.par_iter().zip(&self.files).with_max_len(1).filter_map(lint).collect()
        });
        let configs = self.files.iter().filter_map(|it| it.config.path.clone());
        let read = outcomes.iter().flat_map(|it| it.files_read.iter().cloned());
        let inputs: BTreeSet<_> = configs.chain(read.map(|it| file::tidy(&it))).collect();
        let mut files = libraries::credit(outcomes);
        files.append(&mut self.unreadable);
        LintedFile::warn_of_unused_settings(&mut files, &self.settings);
        Ok(LintedProject { files, inputs: self.paths.into_iter().chain(inputs).collect() })
    }

    /// The uses of each file, by its canonical path, and why some scripts could not be searched.
    fn search_scripts(&self) -> (HashMap<PathBuf, Vec<ShaderUse>>, HashMap<PathBuf, Error>) {
        let named = self.paths.iter().zip(&self.files).filter(|(_, it)| it.is_named);
        let beside: BTreeSet<_> = named.flat_map(|(path, _)| scripts_beside(path)).collect();
        let beside = beside.into_iter().filter(|it| !self.seen.contains(&canonical(it)));
        let scripts = self.paths.iter().filter(|it| file::is_container(it)).cloned().chain(beside);
        let search = |path: PathBuf| (embedded::find_uses(&path), path);
        let found: Vec<_> = scripts.collect::<Vec<_>>().into_par_iter().map(search).collect();
        let (mut uses, mut errors) = (HashMap::<_, Vec<_>>::new(), HashMap::new());
        for (outcome, path) in found {
            let add = |it: ShaderUse| uses.entry(canonical(it.home().0)).or_default().push(it);
            match outcome {
                Ok(found) => found.into_iter().for_each(add),
                Err(error) => _ = errors.insert(path, error),
            }
        }
        (uses, errors)
    }

    /// None for a script that was found in a folder, and has no shader of its own.
    fn lint(
        &self,
        path: &Path,
        PlannedFile { config, is_named }: &PlannedFile,
        uses: &HashMap<PathBuf, Vec<ShaderUse>>,
        search_error: Option<&Error>,
    ) -> Option<FileOutcome> {
        let (flags, is_container) = (&self.flags, file::is_container(path));
        let uses = uses.get(&canonical(path)).cloned().unwrap_or_default();
        if is_container && uses.is_empty() && search_error.is_none() && !is_named {
            return None;
        }
        let options = LoadOptions {
            includes: [flags.includes, &config.includes].concat(),
            defines: [&config.defines, flags.defines].concat(),
            preludes: config.preludes.clone(),
            is_desktop: config.is_desktop,
            uses,
            is_container,
            siblings: siblings::vertex_shaders(path),
        };
        let shaders = passes::load(path, &options);
        let phones =
            KINDS.iter().filter(|it| config.is_desktop && it.is_only_on_phones).map(|it| it.name);
        let options = LintOptions {
            settings: [&self.settings[..], &config.settings].concat(),
            exact: flags.exact,
            ignored_kinds: config.ignored_kinds.iter().copied().chain(phones).collect(),
        };
        let mut verdict = engine::examine(&shaders, &options);
        verdict.entry_points.extend(shaders.failures.iter().map(|failure| EntryVerdict {
            name: String::new(),
            status: advice::status(failure, (path, config), &self.paths),
        }));
        verdict.is_incomplete = !shaders.failures.is_empty();
        let impacts = verdict.defects.iter_mut().filter_map(|defect| defect.impact.as_mut());
        impacts.filter(|_| !flags.keeps_pictures).for_each(|impact| impact.frames.clear());
        Some(FileOutcome {
            files_run: BTreeSet::from_iter(verdict.lines_run().map(|it| &it.file))
                .into_iter()
                .map(canonical)
                .collect(),
            linted: match search_error {
                Some(error) => LintedFile::failed(path, error.to_string()),
                None => LintedFile::new(path, &shaders, verdict, &options.ignored_kinds),
            },
            path: canonical(path),
            has_functions: shaders.has_functions,
            files_read: shaders.files_read.iter().map(canonical).collect(),
        })
    }
}

/// It shows no sign of an entry point.
fn is_library(path: &Path) -> bool {
    let is_whole =
        |it: &str| ["shader_type", "PROGRAM", "SV_"].iter().any(|word| it.contains(word));
    path.is_file()
        && file::is_shader(path)
        && file::text(path)
            .is_ok_and(|it| passes::entry_point_in(&it.content).is_none() && !is_whole(&it.content))
}

fn project_root(path: &Path) -> Option<PathBuf> {
    let marks = ["samebits.toml", "project.godot", "ProjectSettings", "package.json", ".git"];
    let nearest = marks.iter().filter_map(|mark| file::nearest(path, mark));
    nearest.filter_map(|mark| Some(mark.parent()?.to_owned())).max_by_key(|it| it.iter().count())
}

/// Those in a shader's folder and the one above that name it, and so may say how it is used.
fn scripts_beside(path: &Path) -> Vec<PathBuf> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let whole = canonical(path);
    let folders = whole.ancestors().skip(1).take(if file::is_shader(path) { 2 } else { 0 });
    let files = folders.filter_map(|it| it.read_dir().ok()).flatten().flatten().map(|it| it.path());
    let names_it =
        |script: &PathBuf| file::text(script).is_ok_and(|it| it.content.contains(&*name));
    files
        .filter(|it| file::is_container(it) && it.is_file())
        .filter(names_it)
        .map(|it| file::tidy(&it))
        .collect()
}
