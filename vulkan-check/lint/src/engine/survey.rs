//! Runs a pass on the tame GPU: how many samples it can afford, and which liberties it meets.

use super::judge::{Colour, LayerData};
use super::pipeline::{EndlessRun, GpuMap, PassPipeline, PassRun, Rendering, SampleSet, StageSite};
use super::scene::Scenario;
use crate::passes::ShaderStage;
use spirv::emulator::{Event, GpuModel, Liberty, OutsideDomain, ReachedCode, Tracing};
use std::collections::HashSet;
use std::rc::Rc;

/// What 64 invocations may cost together, in additions, before a loop is taken to be endless.
pub const BUDGET: u64 = 8_000_000;
/// The grid of quads is 16 by 9, times up to this.
const FINEST: u32 = 8;
/// Up to this cost of a tile in all scenarios, the grid is at its finest. Beyond it, the time
/// grows with the square root of the cost.
const CHEAP: u64 = 1500;
/// The ends of ranges are tried only while a tile in all scenarios costs less than this.
const DEAR: u64 = 1_000_000;

/// It answers with a nearby value outside a domain, so that one fault does not hide or cause another.
pub fn tame() -> GpuModel {
    GpuModel { domain: OutsideDomain::Nearby, ..GpuModel::default() }
}

pub struct PassSurvey<'a> {
    pub pipeline: PassPipeline<'a>,
    pub samples: SampleSet,
    pub columns: usize,
    pub tame: GpuMap,
    /// One for each scenario in which it ends.
    pub runs: Vec<(Scenario, Rc<Rendering>)>,
    /// The first in which it does not.
    pub endless: Option<(Scenario, EndlessRun)>,
}

impl<'a> PassSurvey<'a> {
    pub fn new(pipeline: PassPipeline<'a>) -> Self {
        let (tame, samples) = (pipeline.gpus(|_| tame()), pipeline.samples([8, 4]));
        let mut survey =
            Self { pipeline, samples, columns: 0, tame, runs: Vec::new(), endless: None };
        let (scenarios, mut cost) = survey.probe();
        // One bit in one sample counts there, so another value must not cost the others samples.
        if survey.pipeline.is_exact {
            cost /= 16 * scenarios.len().max(1) as u64;
        }
        let fineness = f64::from(FINEST) / libm::sqrt(libm::sqrt(cost as f64 / CHEAP as f64));
        let coarsest = if cost < 2 * DEAR { 2 } else { 1 };
        let grid = [16, 9].map(|side| side * (fineness as u32).clamp(coarsest, FINEST));
        survey.run(grid, &scenarios);
        // How many vertices and workgroups there are is our choice, so it must not cause a fault.
        let strays = survey.sites_meeting(Liberty::Index).len();
        if survey.outgrows_an_array() {
            survey.pipeline.set_small(true);
            survey.run(grid, &scenarios);
            if survey.sites_meeting(Liberty::Index).len() >= strays {
                survey.pipeline.set_small(false);
                survey.run(grid, &scenarios);
            }
        }
        survey
    }

    /// The scenarios that end and can be afforded, and what a tile costs in all of them.
    fn probe(&mut self) -> (Vec<Scenario>, u64) {
        let (mut scenarios, mut cost) = (self.pipeline.scene.scenarios(), 0);
        let (last, mut reached) = (self.pipeline.stages.len() - 1, ReachedCode::default());
        scenarios.retain(|&scenario| {
            if scenario.range_end.is_some() && cost > DEAR {
                return false;
            }
            let run = self.trace(scenario);
            cost += run.as_ref().map_or(DEAR / 2, |it| it.mean_cost);
            self.pipeline.blends |= run.as_ref().is_some_and(has_alpha);
            run.inspect(|run| reached.add(&run.reached[last])).is_some()
        });
        for scenario in self.pipeline.scene.long_shots() {
            let [run_before, lines] = self.pipeline.stages[last].count_lines(&reached);
            if 2 * run_before >= lines || cost > DEAR {
                break;
            }
            let Ok(run) = self.traced(scenario, &self.tame, Tracing::Off) else { break };
            reached.add(&run.reached[last]);
            if self.pipeline.stages[last].count_lines(&reached)[0] > run_before {
                cost += run.mean_cost;
                scenarios.push(scenario);
            }
        }
        (scenarios, cost)
    }

    fn run(&mut self, grid: [u32; 2], scenarios: &[Scenario]) {
        (self.samples, self.columns) = (self.pipeline.samples(grid), grid[0] as usize);
        let ended = |&scenario: &Scenario| Some((scenario, Rc::new(self.trace(scenario)?)));
        self.runs = scenarios.iter().filter_map(ended).collect();
    }

    /// Whether an index of a vertex or compute shader, once out of bounds, stays so as IDs grow.
    fn outgrows_an_array(&self) -> bool {
        let stage = &self.pipeline.stages[0];
        let Some((scenario, run)) = self.runs.first() else { return false };
        let stays_outside = |first: &Event| {
            let step = (run.invocations[0] - first.invocation).div_ceil(8) | 1;
            (first.invocation..run.invocations[0]).step_by(step).all(|invocation| {
                let watch = Tracing::Watch { site: first.site, invocation };
                let run = self.traced(*scenario, &self.tame, watch);
                run.is_ok_and(|run| run.events.iter().any(|(stage, _)| *stage == 0))
            })
        };
        let events =
            run.events.iter().filter(|(stage, it)| *stage == 0 && it.liberty == Liberty::Index);
        // IDs in two dimensions do not grow in order.
        let is_unordered = stage.is(ShaderStage::Compute) && stage.dispatch()[1] > 1;
        !stage.is(ShaderStage::Fragment)
            && events.take(8).any(|(_, it)| is_unordered || stays_outside(it))
    }

    fn trace(&mut self, scenario: Scenario) -> Option<Rendering> {
        let run = self.traced(scenario, &self.tame, Tracing::Liberties);
        run.map_err(|endless| self.endless.get_or_insert((scenario, endless))).ok()
    }

    pub fn traced(
        &self,
        scenario: Scenario,
        gpus: &GpuMap,
        tracing: Tracing,
    ) -> Result<Rendering, EndlessRun> {
        let (samples, tracing) = (&self.samples, &|_| tracing);
        self.pipeline.render(&PassRun { samples, scenario, gpus, tracing, budget: BUDGET })
    }

    /// In any scenario.
    pub fn reached(&self, stage: usize) -> ReachedCode {
        let mut reached = ReachedCode::default();
        self.runs.iter().for_each(|(_, run)| reached.add(&run.reached[stage]));
        reached
    }

    pub fn sites_meeting(&self, liberty: Liberty) -> HashSet<StageSite> {
        let events = self.runs.iter().flat_map(|(_, run)| &run.events);
        let met = events.filter(|(_, event)| event.liberty == liberty);
        met.map(|(stage, event)| (*stage, event.site)).collect()
    }
}

fn has_alpha(rendering: &Rendering) -> bool {
    let shows = |colour: &Colour| colour[3] > 0.0;
    let mut layers = rendering.layers.iter().map(|layer| &layer.data);
    layers.any(|data| matches!(data, LayerData::Picture(colours) if colours.iter().any(shows)))
}
