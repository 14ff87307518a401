//! Whether enough of a shader ran to call it checked.

use super::survey::PassSurvey;
use crate::verdict::{Coverage, EntryStatus};

/// A finding shows that something was checked, however little.
pub fn status(survey: &PassSurvey, index: usize, has_finding: bool) -> EntryStatus {
    let (stage, reached) = (&survey.pipeline.stages[index], survey.reached(index));
    let [lines_run, lines] = stage.count_lines(&reached);
    let layers = || survey.runs.iter().flat_map(|(_, run)| &run.layers);
    let is_constant = layers().all(|layer| layer.data.is_constant());
    let reason = if layers().next().is_none() {
        return EntryStatus::Skipped("it writes no output".into());
    } else if !has_finding && survey.runs.iter().all(|(_, run)| run.is_all_discarded) {
        let reason = "every sample is discarded. --set gives a uniform other values";
        return EntryStatus::Skipped(reason.into());
    } else if has_finding || 2 * lines_run >= lines && (lines_run == lines || !is_constant) {
        let (samples, guesses) =
            (survey.runs[0].1.invocations[index], survey.pipeline.scene.guesses(None));
        return EntryStatus::Checked(Coverage { samples, lines_run, lines, is_constant, guesses });
    } else if 2 * lines_run >= lines {
        "its result is constant, and only"
    } else {
        "only"
    };
    let barrier = stage.barrier(&reached);
    let cause =
        barrier.map_or(String::new(), |it| format!(", held back by `{}` at {it}", it.code.trim()));
    EntryStatus::Skipped(format!(
        "{reason} {lines_run} of its {lines} lines ran{cause}. --set gives a uniform other values"
    ))
}
