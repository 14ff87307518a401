//! Fills the uniforms, textures and buffers of the shaders in one pass.

use super::pictures::picture_for;
use super::roles::{matrix, values_by_role};
use super::scenario::{GUESSES, Scenario, UniformValues};
use super::stated::{declared_values, is_called, set_values};
use crate::passes::{Declared, DeclaredValues};
use crate::source::name::NameWords;
use crate::verdict::Setting;
use spirv::emulator::{Field, FieldType, Port, PortClass, Resources, SamplerState, ScalarType};
use std::collections::BTreeMap;

/// In an array with no stated length.
pub const BUFFER_ELEMENTS: usize = 1024;
const MOST_BUFFER_WORDS: usize = 1 << 20;
/// The ranges whose ends are tried.
const MOST_RANGES: usize = 12;
const LONG_SHOTS: usize = 48;
/// The uniforms that one message names.
const MOST_NAMED: usize = 6;

#[derive(Default)]
pub struct SceneBindings {
    /// By path, so that every stage sees the same value.
    uniforms: BTreeMap<String, BoundUniform>,
    /// Those with a range. What the user set comes first.
    ranges: Vec<String>,
    /// Each with whether its texture has mip levels.
    samplers: BTreeMap<String, (SamplerState, bool)>,
    /// Words that say what a texture holds, besides its name.
    roles: BTreeMap<String, String>,
    pub used_settings: Vec<String>,
}

struct BoundUniform {
    values: UniformValues,
    scalar: ScalarType,
    /// Its role decides its value, unless one is stated.
    is_measured: bool,
}

impl SceneBindings {
    pub fn add(
        &mut self,
        ports: &[Port],
        declared: &[Declared],
        settings: &[Setting],
        is_compute: bool,
    ) {
        for declared in declared {
            let name = declared.name.clone();
            match &declared.values {
                &DeclaredValues::Sampler { repeats, is_linear, has_mips } => {
                    let state = SamplerState { clamps: !repeats, is_nearest: !is_linear };
                    self.samplers.entry(name).or_insert((state, has_mips));
                }
                DeclaredValues::Role(words) => _ = self.roles.entry(name).or_insert(words.clone()),
                _ => {}
            }
        }
        let fields =
            ports.iter().flat_map(|port| port.fields.iter().filter(|it| is_uniform(port, it)));
        for field in fields.filter(|field| field.is_used) {
            let FieldType::Numbers { scalar, .. } = field.content else { continue };
            if self.uniforms.contains_key(&field.path) {
                continue;
            }
            let setting = settings.iter().find(|setting| is_called(field, &setting.name));
            self.used_settings.extend(setting.map(|setting| setting.name.clone()));
            let mut stated = declared.iter().filter(|declared| is_called(field, &declared.name));
            let values = setting.map(|setting| set_values(field, setting));
            let values =
                values.or_else(|| stated.find_map(|it| declared_values(field, &it.values)));
            let by_role = values_by_role(field, is_compute.then_some(BUFFER_ELEMENTS));
            let is_measured = !matches!(by_role, UniformValues::Guessed(_));
            let values = values.unwrap_or(by_role);
            if matches!(values, UniformValues::Range(_)) {
                self.ranges.insert(
                    if setting.is_some() { 0 } else { self.ranges.len() },
                    field.path.clone(),
                );
            }
            self.uniforms.insert(field.path.clone(), BoundUniform { values, scalar, is_measured });
        }
    }

    /// Between them they try every known value and every guess, and then each range's ends.
    pub fn scenarios(&self) -> Vec<Scenario> {
        let count = self.uniforms.values().map(|it| it.values.count()).max().unwrap_or(1);
        let usual =
            (0..count).map(|known| Scenario { known, guess: known % GUESSES, range_end: None });
        let ends = (0..self.ranges.len().min(MOST_RANGES))
            .flat_map(|index| [(index, false), (index, true)]);
        usual
            .chain(ends.map(|end| Scenario { range_end: Some(end), ..Scenario::default() }))
            .collect()
    }

    /// More guesses, for code that the usual ones do not reach.
    pub fn long_shots(&self) -> impl Iterator<Item = Scenario> + use<> {
        let count = if self.has_guesses() { LONG_SHOTS } else { 0 };
        (0..count).map(|at| Scenario { known: at, guess: GUESSES + at, range_end: None })
    }

    /// An editor's slider often starts at 0 where a size or a divisor never is.
    pub fn has_a_slider_at_zero(&self, scenario: Scenario) -> bool {
        let Some(path) = scenario.range_end.map(|(index, _)| &self.ranges[index]) else {
            return false;
        };
        let BoundUniform { values: UniformValues::Range(range), scalar, .. } = &self.uniforms[path]
        else {
            return false;
        };
        let is_switch =
            *scalar == ScalarType::Bool || (range.ends, range.step) == ([0.0, 1.0], 1.0);
        !range.is_swept && !is_switch && range.default != 0.0 && self.value(path, scenario) == [0.0]
    }

    /// A uniform that somebody chooses: no clock, and no size of a pixel.
    pub fn is_a_setting(&self, name: &str) -> bool {
        let is_named = |path: &str| path.rsplit('.').next() == Some(name);
        self.uniforms.iter().any(|(path, it)| is_named(path) && !it.is_measured)
    }

    pub fn has_guesses(&self) -> bool {
        self.uniforms.values().any(|it| matches!(it.values, UniformValues::Guessed(_)))
    }

    /// Each guessed uniform, with its value in `scenario` if there is one.
    pub fn guesses(&self, scenario: Option<Scenario>) -> Vec<String> {
        let guessed =
            self.uniforms.iter().filter(|(_, it)| matches!(it.values, UniformValues::Guessed(_)));
        let describe =
            |(path, _): (&String, _)| scenario.map_or(path.clone(), |it| self.describe(path, it));
        abridged(guessed.map(describe).collect())
    }

    /// The known values that set `scenario` apart from the others.
    pub fn settings(&self, scenario: Scenario) -> Vec<String> {
        if let Some((index, _)) = scenario.range_end {
            return vec![self.describe(&self.ranges[index], scenario)];
        }
        let varies = |values: &UniformValues| match values {
            UniformValues::Known(values) => values.len() > 1,
            UniformValues::Range(_) => scenario.known > 0,
            UniformValues::Guessed(_) => false,
        };
        let varied = self.uniforms.iter().filter(|(_, it)| varies(&it.values));
        abridged(varied.map(|(path, _)| self.describe(path, scenario)).collect())
    }

    fn describe(&self, path: &str, scenario: Scenario) -> String {
        let numbers: Vec<_> = self
            .value(path, scenario)
            .iter()
            .map(|it| ((it * 1e4).round() / 1e4).to_string())
            .collect();
        let name = if path.ends_with("samebits_time") { "the time" } else { path };
        match &numbers[..] {
            [scalar] => format!("{name} = {scalar}"),
            _ => format!("{name} = ({})", numbers.join(", ")),
        }
    }

    fn value(&self, path: &str, scenario: Scenario) -> Vec<f64> {
        let Some(uniform) = self.uniforms.get(path) else { return Vec::new() };
        let is_ranged = matches!(uniform.values, UniformValues::Range(_));
        let ranges = self.ranges.iter().take(if is_ranged { MOST_RANGES } else { 0 });
        let index = ranges.into_iter().position(|it| it == path).unwrap_or(MOST_RANGES);
        let value = uniform.values.pick(scenario, index, NameWords::seed(path));
        value
            .into_iter()
            .map(|it| if uniform.scalar == ScalarType::Float { it } else { it.round() })
            .collect()
    }

    pub fn resources(&self, ports: &[Port], scenario: Scenario) -> Resources {
        let mut resources = Resources::default();
        for port in ports {
            let mut words = Vec::new();
            for field in port
                .fields
                .iter()
                .filter(|_| !matches!(port.class, PortClass::Input | PortClass::Output))
            {
                let sampler = self.samplers.get(&field.name).copied();
                let (state, has_mips) = sampler.unwrap_or((SamplerState::default(), true));
                match field.content {
                    FieldType::Texture => {
                        words.push(resources.textures.len() as u32);
                        let role = self.roles.get(&field.name).map_or("", |it| it);
                        let name = format!("{} {role}", field.name);
                        resources.textures.push(picture_for(
                            &name,
                            resources.textures.len(),
                            has_mips,
                        ));
                    }
                    FieldType::Sampler => words.push(state.word()),
                    FieldType::Numbers { scalar, .. } if is_uniform(port, field) => {
                        let value = self.value(&field.path, scenario);
                        let number =
                            |at: usize| value.get(at).or(value.last()).copied().unwrap_or(0.0);
                        words.extend((0..field.content.words()).map(|at| scalar.word(number(at))));
                    }
                    FieldType::Numbers { .. } => words.extend(element(field, 0)),
                }
            }
            if let (PortClass::Buffer { .. }, Some(size @ 1..)) = (port.class, port.element_words) {
                let repeated = port.fields.iter().filter(|field| field.offset >= port.words - size);
                for index in 1..BUFFER_ELEMENTS.min(MOST_BUFFER_WORDS / size) as u32 {
                    words.extend(repeated.clone().flat_map(|field| element(field, index)));
                }
            }
            resources.words.push(words);
        }
        resources
    }
}

/// What a buffer holds outside its arrays is filled like a uniform.
fn is_uniform(port: &Port, field: &Field) -> bool {
    let is_buffer = matches!(port.class, PortClass::Buffer { .. });
    port.class == PortClass::Uniform || is_buffer && !field.path.contains('[')
}

/// The words of a field in one element of a buffer. An integer may be an index, so it is small.
fn element(field: &Field, index: u32) -> Vec<u32> {
    let FieldType::Numbers { scalar, rows, columns } = field.content else { return vec![0] };
    if columns > 1 {
        return matrix(rows, columns, false).into_iter().map(|it| scalar.word(it)).collect();
    }
    let name = NameWords::of(&field.name);
    let (is_signed, is_word) =
        (name.has("pos* vel* dir* offset force* normal"), name.has("seed* state hash* rng"));
    let component = |at: usize| {
        let word = samebits::cell_hash([index, at as u32], NameWords::seed(&field.path));
        let unit = 0.02 + 0.96 * samebits::to_unit(word);
        match scalar {
            ScalarType::Float if is_signed && at < 3 => (2.0 * unit - 1.0).to_bits(),
            ScalarType::Float => unit.to_bits(),
            ScalarType::Bool => word & 1,
            ScalarType::Uint if is_word => word,
            _ => 1 + word % 3,
        }
    };
    (0..rows).map(component).collect()
}

fn abridged(mut items: Vec<String>) -> Vec<String> {
    if items.len() > MOST_NAMED {
        let others = items.drain(MOST_NAMED - 1..).count();
        items.push(format!("{others} more"));
    }
    items
}
