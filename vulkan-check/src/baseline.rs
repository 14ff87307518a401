//! The file of the lint's `--baseline`, which is written once and then only read.

use crate::destination::Destination;
use crate::output::{self, Outputs};
use crate::{saved, terminal};
use lint::findings::{LintBaseline, LintReport};
use model::error::{Error, Result};
use std::env;
use std::path::Path;

pub struct BaselineFile<'a> {
    path: &'a Path,
    content: std::result::Result<LintBaseline, Destination>,
}

pub fn open<'a>(path: &'a Path, outputs: &Outputs) -> Result<BaselineFile<'a>> {
    if path.exists() {
        return Ok(BaselineFile { path, content: Ok(saved::read_baseline(path)?) });
    }
    // Each run would write a new one there, and so accept everything for ever.
    if env::var_os("CI").is_some_and(|it| !it.is_empty() && it != "false") {
        return Err(Error::Input(format!(
            "there is no baseline at {}, and none is written while CI is set. Correct the path, or \
             run this on your own computer and commit the file",
            path.display()
        )));
    }
    let destination = Destination::open(path)?;
    if outputs.all().any(|other| *other == destination) {
        return Err(Error::Input("--baseline and a report name the same file".into()));
    }
    Ok(BaselineFile { path, content: Err(destination) })
}

impl BaselineFile<'_> {
    pub fn apply(self, report: &mut LintReport) -> Result<()> {
        let folder = Path::new(".").join(self.path.parent().unwrap_or(self.path));
        let baseline = match self.content {
            Ok(baseline) => baseline,
            // A run that checked nothing knows nothing of today's findings.
            Err(_) if report.exit_code().is_err() => return Ok(()),
            Err(destination) => {
                let baseline = report.baseline(&folder);
                output::write_json(&destination, &baseline)?;
                let path = self.path.display();
                terminal::remark(&format!(
                    "note: wrote {path}, which accepts today's findings. Commit it"
                ));
                baseline
            }
        };
        report.accept(&baseline, &folder);
        Ok(())
    }
}
