//! Puts each kind's trials to one pass.

use super::blame::{Suspects, culprit, is_about_width};
use super::contest::{Contest, Disagreement, SiteFilter};
use super::defect::{describe, impact};
use super::exactness::{beyond_lowp, inexact_values, unreached_arithmetic};
use super::judge::Visibility;
use super::pipeline::{GpuMap, Rendering, StageSite};
use super::scene::{GUESSES, Scenario};
use super::survey::{PassSurvey, tame};
use super::watch::{WatchedEvent, worst_event};
use crate::kinds::{GpuTrial, KINDS, LintKind, UNREACHED};
use crate::location::Location;
use crate::verdict::{Defect, Doubt};
use spirv::emulator::{self, GpuModel, Liberty, Numbers, OutsideDomain, Tracing};
use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

/// The lines that one trial names. Others show once those are mended.
const MOST_CULPRITS: usize = 8;

/// It is missing if a loop never ends.
type BaselineRun = (Scenario, GpuMap, Option<Rc<Rendering>>);

struct Inquiry<'a> {
    survey: &'a PassSurvey<'a>,
    /// The runs on a first GPU other than the tame one.
    baselines: RefCell<Vec<BaselineRun>>,
    defects: Vec<(Liberty, Defect)>,
    ends_named: Vec<(Liberty, Scenario)>,
}

/// The same line may come more than once.
pub fn defects(survey: &PassSurvey, ignored_kinds: &[&str]) -> Vec<Defect> {
    let mut inquiry = Inquiry {
        survey,
        baselines: RefCell::default(),
        defects: Vec::new(),
        ends_named: Vec::new(),
    };
    let (mut others, is_exact) = (Vec::new(), survey.pipeline.is_exact);
    for &kind in KINDS.iter().filter(|kind| !ignored_kinds.contains(&kind.name)) {
        for trial in (kind.trials)(survey.pipeline.stages[0].shader.dialect) {
            match trial.liberty {
                Liberty::Inexact if is_exact => others.extend(inexact_values(survey, kind, &trial)),
                Liberty::BeyondLowp => others.extend(beyond_lowp(survey, kind, &trial)),
                // These only round, which `inexact` covers.
                Liberty::Sine | Liberty::Division | Liberty::Fusion if is_exact => {}
                _ if inquiry.is_worth_trying(trial.liberty) => inquiry.try_trial(kind, &trial),
                _ => {}
            }
        }
    }
    if is_exact && !ignored_kinds.contains(&UNREACHED.name) {
        others.extend(unreached_arithmetic(survey));
    }
    // Of faults that may not matter, one of each kind says enough.
    let mut doubted = HashSet::new();
    let is_worth_saying = |it: &Defect| {
        !matches!(it.doubt, Some(Doubt::Guess(_) | Doubt::FewSamples))
            || doubted.insert(it.kind.name)
    };
    inquiry
        .defects
        .into_iter()
        .map(|(_, defect)| defect)
        .filter(is_worth_saying)
        .chain(others)
        .collect()
}

impl<'a> Inquiry<'a> {
    fn is_worth_trying(&self, liberty: Liberty) -> bool {
        let is_met = |liberty| !self.survey.sites_meeting(liberty).is_empty();
        // The tame GPU makes no NaN where a real one does.
        let needs_nan = matches!(liberty, Liberty::NanTest | Liberty::NanOperand);
        is_met(liberty) || needs_nan && is_met(Liberty::Domain)
    }

    fn has_named(&self, liberty: Liberty, place: &Location) -> bool {
        self.defects.iter().any(|(it, defect)| *it == liberty && defect.source == *place)
    }

    fn gpus(&self, trial: &GpuTrial) -> [GpuMap; 2] {
        use Liberty::*;
        let (pipeline, outside) = (&self.survey.pipeline, self.survey.sites_meeting(Domain));
        let gpu = |is_second: bool, site: StageSite| {
            let (mut gpu, stage) = (tame(), &pipeline.stages[site.0]);
            let Some(place) = &stage.places[site.1] else { return gpu };
            [trial.first, trial.second][usize::from(is_second)](&mut gpu);
            // To lose a tiny value is to flush it, whether a half rounds it to 0 or not.
            gpu.spares_tiny_halves = gpu.half && !gpu.flushes_halves;
            // If only rounding takes an operand out of its domain, the NaN is rounding's fault.
            let rounds = matches!(trial.liberty, Half | Int16 | Subnormal | Fusion | Division);
            if rounds && (is_second || gpu.half) && !outside.contains(&site) {
                gpu.domain = OutsideDomain::Nan;
            }
            // One cause is one finding, so what has been named already is silenced.
            match trial.liberty {
                NanOperand if self.has_named(Domain, place) => gpu.domain = tame().domain,
                Fusion | Division if self.has_named(Sine, place) => gpu.sine = emulator::Sine::Flat,
                _ => {}
            }
            gpu
        };
        [false, true].map(|is_second| pipeline.gpus(|site| gpu(is_second, site)))
    }

    fn contest<'b>(
        &'b self,
        liberty: Liberty,
        gpus: &'b [GpuMap; 2],
        scenario: Scenario,
    ) -> Option<Contest<'b>> {
        let survey = self.survey;
        let is_tame = gpus[0] == survey.tame;
        let surveyed = survey
            .runs
            .iter()
            .find(|(it, _)| is_tame && *it == scenario)
            .map(|(_, run)| run.clone());
        let baseline = surveyed.or_else(|| {
            let mut baselines = self.baselines.borrow_mut();
            if let Some((.., run)) =
                baselines.iter().find(|(it, first, _)| *it == scenario && *first == gpus[0])
            {
                return run.clone();
            }
            let run = survey.traced(scenario, &gpus[0], Tracing::Liberties).ok().map(Rc::new);
            baselines.push((scenario, gpus[0].clone(), run.clone()));
            run
        })?;
        Some(Contest { survey, liberty, gpus, scenario, baseline })
    }

    fn try_trial(&mut self, kind: &'static LintKind, trial: &GpuTrial) {
        let gpus = self.gpus(trial);
        for &(scenario, _) in &self.survey.runs {
            // What a slider's end does to many lines, and on many GPUs, has one cause.
            if self.ends_named.contains(&(trial.liberty, scenario)) {
                continue;
            }
            let Some(contest) = self.contest(trial.liberty, &gpus, scenario) else { continue };
            let (mut found, is_finished) = self.try_scenario(kind, trial, &contest);
            if trial.liberty == Liberty::Sine {
                self.drop_sines_that_feed_a_hash(&contest, &mut found);
            }
            if scenario.range_end.is_some() && !found.is_empty() {
                self.ends_named.push((trial.liberty, scenario));
            }
            self.defects.extend(found.into_iter().map(|defect| (trial.liberty, defect)));
            if is_finished {
                return;
            }
        }
    }

    /// Also says whether other scenarios would only name the same cause again.
    fn try_scenario(
        &self,
        kind: &'static LintKind,
        trial: &GpuTrial,
        contest: &Contest,
    ) -> (Vec<Defect>, bool) {
        let suspects = Suspects::new(self.survey, trial.liberty, &contest.baseline);
        // One edit widens a declaration for every kind.
        let is_alike = |it: Liberty| {
            it == trial.liberty || is_about_width(it) && is_about_width(trial.liberty)
        };
        let alike = self.defects.iter().filter(|(liberty, _)| is_alike(*liberty)).map(|it| &it.1);
        let settled: Vec<_> =
            alike.filter(|it| matches!(it.doubt, None | Some(Doubt::Grain))).collect();
        let is_open = |place: &Location| settled.iter().all(|it| it.source != *place);
        let mut open: Vec<_> = suspects.lines.iter().map(|line| is_open(&line.place)).collect();
        let mut found = Vec::new();
        while open.contains(&true) && settled.len() + found.len() < MOST_CULPRITS {
            let together = open.clone();
            let all: SiteFilter = &|site| suspects.takes(site, &together);
            let Some(joint) = contest.disagreement(all) else { break };
            let is_faint = joint.visibility == Visibility::FewSamples;
            let culprit = culprit(contest, &suspects, &open, &joint);
            open[culprit.line] = false;
            let sites = suspects.sites_of(culprit.line);
            let own: SiteFilter = &|site| sites.binary_search(&site).is_ok();
            // A narrow variable does its harm together with the others that it meets.
            let is_apart = open.contains(&true) && !is_about_width(trial.liberty);
            let alone = is_apart.then(|| contest.disagreement(own)).flatten();
            let is_joint = is_apart && alone.is_none();
            let (disagreement, filter) = alone.map_or((joint, all), |alone| (alone, own));
            let (suspect, watched) =
                (&suspects.lines[culprit.line], worst_event(contest, &sites, &disagreement));
            let (index, subject) = suspect.subject;
            let stage = &self.survey.pipeline.stages[index];
            let watched = watched.as_ref().filter(|it| it.stage == index);
            if watched.is_some_and(|it| self.only_rounds_a_setting(&stage.site(subject).name, it)) {
                continue;
            }
            let slight = slight_share(trial.liberty, &stage.site(subject).name);
            let is_few = disagreement.visibility == Visibility::FewSamples
                || disagreement.visibility == Visibility::Plain
                    && disagreement.changed < slight
                    && disagreement.nan == 0.0;
            found.push(Defect {
                doubt: if is_few {
                    Some(Doubt::FewSamples)
                } else {
                    self.doubt(contest, filter, &disagreement)
                },
                impact: Some(impact(contest, &disagreement, trial.labels)),
                ..describe(kind, stage, suspect.place.clone(), subject, watched, trial.labels)
            });
            let is_at_an_end = contest.scenario.range_end.is_some();
            if culprit.is_first_of_many || is_joint || is_faint || is_at_an_end {
                let is_firm = found.last().is_some_and(|defect| defect.doubt.is_none());
                return (found, is_firm && culprit.is_first_of_many);
            }
        }
        (found, false)
    }

    /// A speed of 0.09998 for 0.1 makes another picture in time, and nobody can tell which is right.
    fn only_rounds_a_setting(&self, name: &str, watched: &WatchedEvent) -> bool {
        let is_load = watched.event.liberty == Liberty::Half && watched.event.operands.is_empty();
        let is_near = |[first, second]: &[Numbers; 2]| {
            first
                .values()
                .zip(second.values())
                .all(|(a, b)| (a - b).abs() <= a.abs() / 1024.0 && a.abs() < 1024.0)
        };
        is_load
            && watched.answers.as_ref().is_some_and(is_near)
            && self.survey.pipeline.scene.is_a_setting(name)
    }

    /// A sine's error may show only because a later one is part of a hash, which is the cause.
    fn drop_sines_that_feed_a_hash(&self, contest: &Contest, found: &mut Vec<Defect>) {
        let stages = &self.survey.pipeline.stages;
        let named = self.defects.iter().filter(|(liberty, _)| *liberty == Liberty::Sine);
        let mut at = 0;
        while let Some([first, later @ ..]) = found.get(at..) {
            let later: Vec<_> = later
                .iter()
                .chain(named.clone().map(|it| &it.1))
                .filter(|it| it.source != first.source)
                .collect();
            let is_at = |(stage, site): StageSite, defect: &Defect| {
                stages[stage].places[site].as_ref() == Some(&defect.source)
            };
            let gpus = contest.gpus.each_ref().map(|gpus| {
                self.survey.pipeline.gpus(|site| match later.iter().any(|it| is_at(site, it)) {
                    true => GpuModel { sine: emulator::Sine::Flat, ..gpus[site.0][site.1] },
                    false => gpus[site.0][site.1],
                })
            });
            let alone = (!later.is_empty())
                .then(|| self.contest(contest.liberty, &gpus, contest.scenario))
                .flatten();
            match alone.is_some_and(|it| it.disagreement(&|site| is_at(site, first)).is_none()) {
                true => _ = found.remove(at),
                false => at += 1,
            }
        }
    }

    fn doubt(
        &self,
        contest: &Contest,
        is_second: SiteFilter,
        disagreement: &Disagreement,
    ) -> Option<Doubt> {
        let (scene, scenario) = (&self.survey.pipeline.scene, contest.scenario);
        let hides = |guess: usize| {
            let other = self.contest(contest.liberty, contest.gpus, Scenario { guess, ..scenario });
            let shown = other.map(|other| other.disagreement(is_second).map(|it| it.visibility));
            matches!(shown, Some(None | Some(Visibility::Grain)))
        };
        if disagreement.visibility == Visibility::Grain {
            return Some(Doubt::Grain);
        }
        if scene.has_a_slider_at_zero(scenario) && contest.liberty == Liberty::Domain {
            return Some(Doubt::SliderAtZero);
        }
        let mut others =
            (0..GUESSES).filter(|&guess| guess != scenario.guess && scene.has_guesses());
        others.any(hides).then(|| Doubt::Guess(scene.guesses(Some(scenario)).join(", ")))
    }
}

/// The share of a picture that sound code loses to a liberty, and that is so only a warning.
fn slight_share(liberty: Liberty, operation: &str) -> f64 {
    match (liberty, operation) {
        // Every branch parts the quads along its edge. That shows only with mip levels.
        (Liberty::Derivative, "texture") => 0.005,
        // Any float hash wraps round in the odd cell.
        (Liberty::Fusion, _) => 0.03,
        // Thin lines come and go where a shape turns by a hair.
        (Liberty::Sine, _) => 0.02,
        _ => 0.0,
    }
}
