//! Runs the shaders of one pass, and gathers what they give.

use super::judge::{Colour, LayerData, OutputLayer};
use super::mesh::{VertexMesh, is_position};
use super::scene::{FRAME, Quad, Scenario, SceneBindings, pixels, spread_quads};
use super::stage::{DecodedStage, InvocationPlace};
use crate::passes::ShaderStage;
use crate::verdict::LintOptions;
use spirv::emulator::{Event, Execution, Field, FieldType, GpuModel, OverBudget, PortClass};
use spirv::emulator::{ReachedCode, Resources, RunSettings, ScalarType, SiteId, Tracing};
use std::cell::RefCell;
use std::collections::BTreeMap;

/// A stage's index, and a site of it.
pub type StageSite = (usize, SiteId);

/// The GPU that runs each site of each stage.
pub type GpuMap = Vec<Vec<GpuModel>>;

const EXACT_DEPTH: u32 = 64;

pub struct PassPipeline<'a> {
    pub stages: Vec<DecodedStage<'a>>,
    pub scene: SceneBindings,
    pub is_exact: bool,
    /// Alpha is not 0 everywhere, so it says how much of a colour shows.
    pub blends: bool,
    /// There are as few vertices or workgroups as can be.
    is_small: bool,
    mesh: Option<VertexMesh>,
    bound: RefCell<Vec<(Scenario, Vec<Resources>)>>,
}

/// The invocations of a fragment or compute shader.
pub struct SampleSet {
    pub quads: Vec<Quad>,
    uvs: Vec<[f32; 2]>,
    inputs: Vec<u32>,
}

pub struct PassRun<'a> {
    pub samples: &'a SampleSet,
    pub scenario: Scenario,
    pub gpus: &'a GpuMap,
    /// By stage.
    pub tracing: &'a dyn Fn(usize) -> Tracing,
    pub budget: u64,
}

#[derive(Default)]
pub struct Rendering {
    pub layers: Vec<OutputLayer>,
    /// With their stages, in the order in which they first happened.
    pub events: Vec<(usize, Event)>,
    /// These two are by stage.
    pub reached: Vec<ReachedCode>,
    pub invocations: Vec<usize>,
    /// Of the dearest tile.
    pub highest_cost: u64,
    /// Of a tile of the last stage, on average.
    pub mean_cost: u64,
    pub is_all_discarded: bool,
}

/// The stage, and its loop.
pub type EndlessRun = (usize, OverBudget);

impl<'a> PassPipeline<'a> {
    pub fn new(stages: Vec<DecodedStage<'a>>, options: &LintOptions) -> Self {
        let mut scene = SceneBindings::default();
        for stage in &stages {
            scene.add(
                stage.code.ports(),
                &stage.shader.declared,
                &options.settings,
                stage.is(ShaderStage::Compute),
            );
        }
        let (is_exact, bound) = (options.exact, RefCell::default());
        let mut pipeline =
            Self { stages, scene, is_exact, blends: false, is_small: false, mesh: None, bound };
        pipeline.set_small(false);
        pipeline
    }

    pub fn set_small(&mut self, is_small: bool) {
        let vertex = self.stages.first().filter(|stage| stage.is(ShaderStage::Vertex));
        self.mesh = vertex.map(|vertex| VertexMesh::new(vertex, self.stages.get(1), is_small));
        self.is_small = is_small;
    }

    fn last(&self) -> &DecodedStage<'a> {
        &self.stages[self.stages.len() - 1]
    }

    /// What the quads are spread over. A height of 1 means a plain list of invocations.
    fn frame(&self) -> [u32; 2] {
        let [width, height, _] = self.last().dispatch();
        if self.last().is(ShaderStage::Compute) { [width, height] } else { FRAME }
    }

    /// A quad in each cell of a grid.
    pub fn samples(&self, [columns, rows]: [u32; 2]) -> SampleSet {
        self.samples_at(match self.frame() {
            [length, 1] => vec![[0; 2]; (columns * rows / 8).clamp(16, length / 4) as usize],
            // Writes to a buffer collide, and in rows the last few would overwrite all others.
            frame
                if self.last().fields(PortClass::Output).next().is_none()
                    && self.last().is(ShaderStage::Compute) =>
            {
                let (quads, count) = (spread_quads([columns, rows], frame), columns * rows);
                (0..count).map(|at| quads[samebits::permute(at, count, 0) as usize]).collect()
            }
            frame => spread_quads([columns, rows], frame),
        })
    }

    pub fn samples_at(&self, quads: Vec<Quad>) -> SampleSet {
        let (stage, [width, height]) = (self.last(), self.frame());
        let is_one_group = self.is_small && stage.is(ShaderStage::Compute);
        // Nothing in a shader says whether its dispatch is flat, so with `--exact` quads take turns.
        let depth = stage.dispatch()[2];
        let limits = [depth, if self.is_exact { depth.max(EXACT_DEPTH) } else { depth }]
            .map(|depth| if is_one_group { stage.code.local_size } else { [width, height, depth] });
        let count = if stage.is(ShaderStage::Vertex) { 0 } else { 4 * quads.len() };
        let place = |(at, [x, y]): (u32, [u32; 2])| {
            let id = if height == 1 { [at, 0, 0] } else { [x, y, x / 2 + y / 2] };
            let uv = [(x as f32 + 0.5) / width as f32, (y as f32 + 0.5) / height as f32];
            let limits = limits[at as usize / 4 % 2];
            InvocationPlace { uv, id: [0, 1, 2].map(|axis| id[axis] % limits[axis].max(1)) }
        };
        let places = || (0..).zip(pixels(&quads)).take(count).map(place);
        SampleSet { uvs: places().map(|it| it.uv).collect(), inputs: stage.inputs(places()), quads }
    }

    pub fn gpus(&self, gpu: impl Fn(StageSite) -> GpuModel) -> GpuMap {
        let of_stage = |(index, stage): (usize, &DecodedStage)| {
            (0..stage.places.len()).map(|site| gpu((index, site))).collect()
        };
        self.stages.iter().enumerate().map(of_stage).collect()
    }

    pub fn render(&self, run: &PassRun) -> Result<Rendering, EndlessRun> {
        let (mut rendering, mut varyings) = (Rendering::default(), Vec::new());
        for (index, (stage, mut resources)) in
            self.stages.iter().zip(self.resources(run.scenario)).enumerate()
        {
            let mesh = self.mesh.as_ref().filter(|_| index == 0);
            let mut inputs = mesh.map_or(&run.samples.inputs, |mesh| &mesh.inputs).clone();
            if let Some(mesh) = self.mesh.as_ref().filter(|_| index > 0) {
                mesh.interpolate(&varyings, &run.samples.uvs, &mut inputs);
            }
            let count = mesh.map_or(run.samples.uvs.len(), |mesh| mesh.vertices);
            let gpu = |site: SiteId| run.gpus[index][site];
            let settings =
                RunSettings { gpu: &gpu, tracing: (run.tracing)(index), budget: run.budget };
            let execution = stage
                .code
                .run(&settings, &mut resources, count, &inputs)
                .map_err(|it| (index, it))?;
            rendering.layers.extend(self.outputs(stage, &execution));
            rendering.layers.extend(self.buffers(stage, &resources));
            rendering.events.extend(execution.events.into_iter().map(|event| (index, event)));
            rendering.reached.push(execution.reached);
            rendering.invocations.push(count);
            rendering.is_all_discarded = count > 0 && execution.discarded.iter().all(|&it| it);
            rendering.highest_cost = rendering.highest_cost.max(execution.highest_cost);
            rendering.mean_cost = execution.cost / count.div_ceil(64).max(1) as u64;
            varyings = execution.outputs;
        }
        Ok(rendering)
    }

    fn resources(&self, scenario: Scenario) -> Vec<Resources> {
        let mut bound = self.bound.borrow_mut();
        let known = bound.iter().position(|(it, _)| *it == scenario).unwrap_or_else(|| {
            let resources =
                self.stages.iter().map(|it| self.scene.resources(it.code.ports(), scenario));
            bound.push((scenario, resources.collect()));
            bound.len() - 1
        });
        bound[known].1.clone()
    }

    fn outputs(&self, stage: &DecodedStage, execution: &Execution) -> Vec<OutputLayer> {
        let is_vertex = stage.is(ShaderStage::Vertex);
        // Varyings are judged through the fragment shader, where there is one.
        let is_judged = |field: &&Field| {
            field.is_used && (!is_vertex || self.stages.len() == 1 || field.built_in.is_some())
        };
        let layer = |field: &Field| {
            let invocations = execution.outputs.chunks(stage.code.words(PortClass::Output));
            let values = invocations.zip(&execution.discarded).map(|(words, &is_discarded)| {
                match is_discarded {
                    true => &[0; 16][..field.content.words()],
                    false => &words[field.offset..][..field.content.words()],
                }
            });
            let is_float = is_float(field) && !self.is_exact;
            let shown = |words: &[u32]| {
                colour(&words[..words.len().min(stage.shader.channels)], self.blends)
            };
            let (name, data) = match &self.mesh {
                Some(mesh) if is_float && is_position(field) => (
                    "the positions".into(),
                    LayerData::Positions(mesh.positions(&execution.outputs)),
                ),
                _ if is_float && !is_vertex => {
                    ("the picture".into(), LayerData::Picture(values.map(shown).collect()))
                }
                _ => (
                    format!("the output `{}`", field.name),
                    numbers(is_float, values.flatten().copied()),
                ),
            };
            OutputLayer { name, data }
        };
        let mut layers: Vec<_> =
            stage.fields(PortClass::Output).filter(is_judged).map(layer).collect();
        // A shader for depth alone still shows where it discards.
        if stage.is(ShaderStage::Fragment) && layers.is_empty() {
            let kept =
                execution.discarded.iter().map(|&is_discarded| [f32::from(!is_discarded); 4]);
            layers.push(OutputLayer {
                name: "the picture".into(),
                data: LayerData::Picture(kept.collect()),
            });
        }
        layers
    }

    /// One layer for each member, over all elements.
    fn buffers(&self, stage: &DecodedStage, resources: &Resources) -> Vec<OutputLayer> {
        let mut members: BTreeMap<_, Vec<u32>> = BTreeMap::new();
        let ports = stage.code.ports().iter().zip(&resources.words);
        for (port, words) in
            ports.filter(|(port, _)| port.class == PortClass::Buffer { is_written: true })
        {
            let stride = port.element_words.unwrap_or(0);
            for field in port.fields.iter().filter(|field| field.is_used) {
                let step =
                    if field.offset + stride >= port.words { stride.max(1) } else { words.len() };
                let starts = (field.offset..words.len()).step_by(step);
                let member =
                    members.entry((&field.name, is_float(field) && !self.is_exact)).or_default();
                member.extend(
                    starts.flat_map(|start| words[start..].iter().take(field.content.words())),
                );
            }
        }
        let layer = |((name, is_float), words): ((&String, bool), Vec<u32>)| OutputLayer {
            name: format!("the buffer `{name}`"),
            data: numbers(is_float, words.into_iter()),
        };
        members.into_iter().map(layer).collect()
    }
}

fn is_float(field: &Field) -> bool {
    matches!(field.content, FieldType::Numbers { scalar: ScalarType::Float, .. })
}

fn numbers(is_float: bool, words: impl Iterator<Item = u32>) -> LayerData {
    if is_float {
        LayerData::Floats(words.map(f32::from_bits).collect())
    } else {
        LayerData::Words(words.collect())
    }
}

fn colour(words: &[u32], blends: bool) -> Colour {
    let channel = |at: usize| {
        words.get(at).map_or(f32::from(at == 3), |&it| f32::from_bits(it).clamp(0.0, 1.0))
    };
    let shown = if blends { channel(3) } else { 1.0 };
    [channel(0) * shown, channel(1) * shown, channel(2) * shown, channel(3)]
}
