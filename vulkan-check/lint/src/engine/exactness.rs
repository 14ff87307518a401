//! The defects that need no comparison of pictures: inexact values, and values beyond `lowp`.

use super::defect::describe;
use super::stage::DecodedStage;
use super::survey::PassSurvey;
use super::watch::WatchedEvent;
use crate::kinds::{GpuTrial, LintKind, UNREACHED};
use crate::verdict::Defect;
use spirv::emulator::{Event, Liberty, SiteId, Tracing};

/// The first inexact operation behind each output, buffer write, branch and index.
pub fn inexact_values(
    survey: &PassSurvey,
    kind: &'static LintKind,
    trial: &GpuTrial,
) -> Vec<Defect> {
    let events = survey.runs.iter().flat_map(|&(scenario, _)| {
        let run = survey.traced(scenario, &survey.tame, Tracing::Exactness);
        run.map_or(Vec::new(), |rendering| rendering.events)
    });
    let defect = |(index, event): (usize, Event)| {
        let places = &survey.pipeline.stages[index].places;
        // A host's code runs on the GPU too, so its bits count, at the nearest line of the user's.
        let site = (event.site..places.len())
            .chain((0..event.site).rev())
            .find(|&site| places[site].is_some())?;
        at_site(survey, kind, trial, (index, site), event)
    };
    events.filter_map(defect).collect()
}

/// What `--exact` cannot vouch for.
pub fn unreached_arithmetic(survey: &PassSurvey) -> Vec<Defect> {
    let of_stage = |(index, stage): (usize, &DecodedStage)| {
        let defect = |site: SiteId| {
            Some(describe(&UNREACHED, stage, stage.places[site].clone()?, site, None, [""; 2]))
        };
        let sites = stage.missed_arithmetic(&survey.reached(index));
        sites.into_iter().filter_map(defect).collect::<Vec<_>>()
    };
    survey.pipeline.stages.iter().enumerate().flat_map(of_stage).collect()
}

pub fn beyond_lowp(survey: &PassSurvey, kind: &'static LintKind, trial: &GpuTrial) -> Vec<Defect> {
    // Only the first scenario, since a guess proves nothing.
    let events =
        survey.runs[0].1.events.iter().filter(|(_, event)| event.liberty == Liberty::BeyondLowp);
    let defect = |(index, event): &(usize, Event)| {
        let stage = &survey.pipeline.stages[*index];
        let store = stage.site(event.site);
        let &variable = store.variables.first().filter(|_| stage.places[event.site].is_some())?;
        let is_lowp = stage.shader.source.is_lowp(&stage.site(variable).name, store.line.as_ref()?);
        at_site(survey, kind, trial, (*index, variable), event.clone()).filter(|_| is_lowp)
    };
    events.filter_map(defect).collect()
}

fn at_site(
    survey: &PassSurvey,
    kind: &'static LintKind,
    trial: &GpuTrial,
    (index, site): (usize, SiteId),
    event: Event,
) -> Option<Defect> {
    let stage = &survey.pipeline.stages[index];
    let watched = WatchedEvent { stage: index, event, answers: None };
    Some(describe(kind, stage, stage.places[site].clone()?, site, Some(&watched), trial.labels))
}
