//! The lint's other kinds, tried on a call. They are only warnings, so that no check turns red.

use super::blame;
use super::judge::Baseline;
use super::kind::{FindingKind, LintKindName};
use super::report::Item;
use super::runs::CallRunner;
use super::wording;
use crate::kinds::{Diagnosis, GpuTrial, KINDS, LineEvidence, LintKind};
use crate::passes::SourceDialect;
use crate::source::Language;
use crate::written::WrittenCode;
use model::error::Result;
use spirv::emulator::{Event, GpuModel, Liberty, OutsideDomain};

/// Those that `findings` tries itself, and those that no two runs show.
const LEFT_OUT: [Liberty; 6] = {
    use Liberty::*;
    [Int16, Half, Sine, Fusion, BeyondLowp, Inexact]
};

/// `found` are the findings so far.
pub fn warnings(runner: &CallRunner, found: &[Item]) -> Result<Vec<Item>> {
    // 16 bits that already ruin the result would only ruin it in another way.
    let is_ruined =
        found.iter().any(|it| matches!(it.kind, FindingKind::Int16 | FindingKind::Half));
    let is_tried = |trial: &GpuTrial| {
        let is_moot = trial.liberty == Liberty::Subnormal && is_ruined;
        !(is_moot || LEFT_OUT.contains(&trial.liberty) || runner.events(trial.liberty).is_empty())
    };
    let (mut baselines, mut warnings) = (Vec::new(), Vec::new());
    for &kind in KINDS.iter() {
        for trial in (kind.trials)(dialect(runner)).into_iter().filter(is_tried) {
            if let Some(warning) = attempt(runner, kind, &trial, &mut baselines)? {
                warnings.push(warning);
                break;
            }
        }
    }
    let is_repeated = |warning: &Item| {
        let is_cast = |it: &&Item| it.kind == FindingKind::NegativeCast;
        matches!(warning.kind, FindingKind::Lint(LintKindName("negative-cast")))
            || matches!(warning.kind, FindingKind::Lint(LintKindName("cast")))
                && found.iter().filter(is_cast).any(|it| it.source == warning.source)
    };
    warnings.retain(|warning| !is_repeated(warning));
    Ok(warnings)
}

fn attempt(
    runner: &CallRunner,
    kind: &'static LintKind,
    trial: &GpuTrial,
    baselines: &mut Vec<Baseline>,
) -> Result<Option<Item>> {
    let gpus @ [first, second] = [trial.first, trial.second].map(|change| {
        let mut gpu = GpuModel { domain: OutsideDomain::Nearby, ..GpuModel::default() };
        change(&mut gpu);
        gpu
    });
    let known = baselines.iter().position(|baseline| baseline.run.gpu == first);
    if known.is_none() {
        baselines.push(Baseline::new(runner.run(first)?));
    }
    let baseline = &baselines[known.unwrap_or(baselines.len() - 1)];
    if baseline.run.values.endless.is_some() {
        return Ok(None);
    }
    let values = runner.run(second)?.values;
    let difference = baseline.judge(runner, &values)?;
    if !difference.is_visible() {
        return Ok(None);
    }
    let shows = |values: &_| Ok(baseline.judge(runner, values)?.is_visible());
    let blamed = blame::first_line(runner, trial.liberty, gpus, shows)?;
    let (_, event) = blamed.unwrap_or_else(|| runner.events(trial.liberty)[0]);
    let diagnosis = diagnose(runner, kind, event);
    let name = diagnosis.kind.unwrap_or(kind).name;
    let mut item = Item::new(
        FindingKind::Lint(LintKindName(name)),
        wording::with_effect(&wording::sentence(&diagnosis.problem), difference.change),
        format!(
            "{} See `samebits-check lint --explain {name}`.",
            wording::sentence(&diagnosis.remedy)
        ),
    );
    item.source = blamed.and_then(|(line, _)| runner.compiled.locations.get(&line).cloned());
    item.illustrate(&runner.samples, &difference, [&baseline.run.values, &values], trial.labels);
    Ok(Some(item))
}

/// Without edits, since the file stays behind when a check goes to a phone.
fn diagnose(runner: &CallRunner, kind: &LintKind, event: &Event) -> Diagnosis {
    let site = runner.site(event.site);
    let name = crate::source::spelling::restore(site.name.trim_end_matches("()"));
    // In a vector, the lowest component is the one that is outside a domain.
    let lowest = event.operands.iter().map(|operand| operand.values().fold(f64::NAN, f64::min));
    (kind.advise)(&LineEvidence {
        dialect: dialect(runner),
        code: &WrittenCode::new(String::new()),
        line: 1,
        subject: &if site.is_missing_return { format!("{name}()") } else { name },
        values: &lowest.map(|value| value.to_string()).collect::<Vec<_>>(),
        types: &[],
    })
}

fn dialect(runner: &CallRunner) -> SourceDialect {
    match runner.compiled.subject.language {
        Language::Glsl if runner.compiled.profile.is_es => SourceDialect::GlslEs,
        Language::Glsl => SourceDialect::Glsl,
        Language::Godot => SourceDialect::Godot,
        Language::Hlsl => SourceDialect::Hlsl,
    }
}
