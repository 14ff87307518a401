//! Finds the line whose liberty causes a disagreement.

use super::contest::{Contest, Disagreement, SiteFilter};
use super::pipeline::{Rendering, SampleSet, StageSite};
use super::survey::PassSurvey;
use crate::location::Location;
use spirv::emulator::Liberty;
use std::collections::HashMap;

/// The samples in which a disagreement is looked for again.
const MOST_QUADS: usize = 32;
/// The variables that are widened one at a time.
const MOST_CURES: usize = 64;

/// The lines to edit, in the order in which they first meet a liberty.
pub struct Suspects {
    pub lines: Vec<Suspect>,
    /// A site takes the liberty if all of its lines do: widening any operand widens an operation.
    of_site: HashMap<StageSite, Vec<usize>>,
}

pub struct Suspect {
    pub place: Location,
    /// The variable that is declared there, or else the first operation.
    pub subject: StageSite,
}

/// Whether the line to edit is a variable's declaration.
pub fn is_about_width(liberty: Liberty) -> bool {
    matches!(liberty, Liberty::Half | Liberty::Int16 | Liberty::Subnormal)
}

impl Suspects {
    pub fn new(survey: &PassSurvey, liberty: Liberty, baseline: &Rendering) -> Self {
        let mut suspects = Self { lines: Vec::new(), of_site: HashMap::new() };
        let met = baseline.events.iter().filter(|(_, event)| event.liberty == liberty);
        let mut sites: Vec<_> = met.map(|(stage, event)| (*stage, event.site)).collect();
        // Narrowing one value can bring on what the baseline never met.
        if is_about_width(liberty) && !sites.is_empty() {
            for (index, stage) in survey.pipeline.stages.iter().enumerate() {
                let relaxed =
                    (0..stage.places.len()).filter(|&site| !stage.site(site).variables.is_empty());
                sites.extend(relaxed.map(|site| (index, site)));
            }
        }
        let mut known = HashMap::new();
        for (index, site) in sites {
            let stage = &survey.pipeline.stages[index];
            let variables = &stage.site(site).variables[..];
            let is_literal = liberty == Liberty::Subnormal && stage.has_tiny_literal(site);
            let is_declared = is_about_width(liberty) && !variables.is_empty() && !is_literal;
            let subjects = if is_declared { variables } else { &[site] };
            let line_of = |&subject: &usize| {
                let place = stage.places[site].as_ref().and(stage.places[subject].as_ref())?;
                // A function's parameters share a line, and only one of them may need mending.
                let variable = Some(stage.site(subject)).filter(|_| is_declared).map(|it| &it.name);
                Some(*known.entry((place, variable)).or_insert_with(|| {
                    suspects
                        .lines
                        .push(Suspect { place: place.clone(), subject: (index, subject) });
                    suspects.lines.len() - 1
                }))
            };
            let lines: Option<Vec<_>> = subjects.iter().map(line_of).collect();
            suspects.of_site.extend(lines.map(|lines| ((index, site), lines)));
        }
        suspects
    }

    /// Whether a site takes the liberty, when `lines` do.
    pub fn takes(&self, site: StageSite, lines: &[bool]) -> bool {
        self.of_site.get(&site).is_some_and(|own| own.iter().all(|&line| lines[line]))
    }

    /// In order.
    pub fn sites_of(&self, line: usize) -> Vec<StageSite> {
        let sites = self.of_site.iter().filter(|(_, lines)| lines.contains(&line));
        let mut sites: Vec<_> = sites.map(|(&site, _)| site).collect();
        sites.sort_unstable();
        sites
    }
}

pub struct Culprit {
    pub line: usize,
    /// It is a variable that cannot be mended alone, so the rest of its chain would be named next.
    pub is_first_of_many: bool,
}

/// Among the lines that are `open`, which between them cause `disagreement`.
pub fn culprit(
    contest: &Contest,
    suspects: &Suspects,
    open: &[bool],
    disagreement: &Disagreement,
) -> Culprit {
    let lines: Vec<_> = (0..open.len()).filter(|&line| open[line]).collect();
    if let [line] = lines[..] {
        return Culprit { line, is_first_of_many: false };
    }
    let rehearsal = Rehearsal::new(contest, disagreement);
    let shown = |is_taken: &dyn Fn(usize) -> bool| {
        let taken: Vec<_> = (0..open.len()).map(|line| open[line] && is_taken(line)).collect();
        rehearsal.changes(&|site| suspects.takes(site, &taken))
    };
    let all = shown(&|_| true);
    if is_about_width(contest.liberty) {
        let left =
            lines.iter().take(MOST_CURES).map(|&cured| (shown(&|line| line != cured), cured));
        // Where either would do, a constant is easier to edit than a declaration.
        let is_declared = |line: usize| {
            let (stage, site) = suspects.lines[line].subject;
            contest.survey.pipeline.stages[stage].site(site).is_variable
        };
        let best = left.min_by_key(|&(left, line)| (left, is_declared(line)));
        if let Some((_, line)) = best.filter(|&(left, _)| 3 * left < all) {
            return Culprit { line, is_first_of_many: false };
        }
    }
    let first =
        lines[..lines.len() - 1].partition_point(|&last| 2 * shown(&|line| line <= last) < all);
    Culprit { line: lines[first], is_first_of_many: is_about_width(contest.liberty) }
}

/// The few samples that show a disagreement, which are cheap to run again.
struct Rehearsal<'a> {
    contest: &'a Contest<'a>,
    layer: usize,
    /// And their baseline. None if all samples are needed.
    few: Option<(SampleSet, Rendering)>,
    is_endless: bool,
}

impl<'a> Rehearsal<'a> {
    fn new(contest: &'a Contest<'a>, disagreement: &Disagreement) -> Self {
        let quads =
            disagreement.quads.iter().step_by(disagreement.quads.len().div_ceil(MOST_QUADS).max(1));
        let samples = Some(contest.survey.pipeline.samples_at(quads.copied().collect()))
            .filter(|it| !it.quads.is_empty());
        let few = samples.and_then(|samples| {
            contest.render(&samples, &contest.gpus[0]).map(|run| (samples, run))
        });
        Self {
            contest,
            layer: disagreement.layer,
            few,
            is_endless: disagreement.rendering.is_none(),
        }
    }

    fn changes(&self, is_second: SiteFilter) -> usize {
        let Self { contest, layer, .. } = *self;
        let (samples, baseline) = self
            .few
            .as_ref()
            .map_or((&contest.survey.samples, &*contest.baseline), |it| (&it.0, &it.1));
        let baseline = &baseline.layers[layer].data;
        match contest.render(samples, &contest.mixed(is_second)) {
            Some(_) if self.is_endless => 0,
            Some(run) => baseline.changes(&run.layers[layer].data).len(),
            None => baseline.len(),
        }
    }
}
