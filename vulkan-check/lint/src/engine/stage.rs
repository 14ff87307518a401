//! One shader, decoded, with its sites placed in the user's source.

use super::scene::{BUFFER_ELEMENTS, SurfaceRole, TEXTURE_SIDE, role_words};
use crate::location::Location;
use crate::passes::{Shader, ShaderStage};
use samebits::catalogue::KERNELS;
use spirv::emulator::{
    BuiltIn, DecodeError, Executable, Field, FieldType, PortClass, ReachedCode, Site, SiteId,
    SpirvLine,
};
use std::collections::BTreeMap;

const SMALLEST_NORMAL_HALF: f32 = 1.0 / 16384.0;

pub struct DecodedStage<'a> {
    pub shader: &'a Shader,
    pub code: Executable,
    /// By site. A host's code has none, and takes no liberties.
    pub places: Vec<Option<Location>>,
}

/// What tells one invocation from another.
pub struct InvocationPlace {
    /// From 0 to 1 across the frame.
    pub uv: [f32; 2],
    /// A pixel, a vertex's index, or a global invocation ID.
    pub id: [u32; 3],
}

impl<'a> DecodedStage<'a> {
    pub fn decode(shader: &'a Shader) -> Result<Self, DecodeError> {
        let code = Executable::decode(&shader.module, &shader.entry)?;
        let mut stage = Self { shader, code, places: Vec::new() };
        let sites = stage.code.sites();
        let mut places: Vec<_> = sites.iter().map(|site| stage.place(site)).collect();
        // A host's variable is met first in the host's code.
        for (site, variables) in sites.iter().map(|site| &site.variables).enumerate() {
            for &variable in variables {
                places[variable] = places[variable].take().or_else(|| places[site].clone());
            }
        }
        stage.places = places;
        Ok(stage)
    }

    fn place(&self, site: &Site) -> Option<Location> {
        let (source, line) = (&self.shader.source, site.line.as_ref()?);
        let recovered = match (site.is_missing_return, site.is_variable) {
            (true, _) => source.last_statement(line),
            (_, true) => source.declaration(&site.name, line),
            _ => None,
        };
        recovered.or_else(|| source.line(line))
    }

    pub fn line(&self, line: Option<&SpirvLine>) -> Option<Location> {
        self.shader.source.line(line?)
    }

    /// All that the entry point can reach, and whether each ran.
    pub fn lines(&self, reached: &ReachedCode) -> BTreeMap<Location, bool> {
        self.lines_of(reached, |_| true)
    }

    fn lines_of(
        &self,
        reached: &ReachedCode,
        counts: fn(&str) -> bool,
    ) -> BTreeMap<Location, bool> {
        let mut lines: BTreeMap<_, bool> = BTreeMap::new();
        for (line, has_run) in reached.lines(&self.code, counts) {
            if let Some(place) = self.line(Some(line)) {
                *lines.entry(place).or_default() |= has_run;
            }
        }
        lines
    }

    /// Of the user's own functions: those that ran, and all.
    pub fn count_lines(&self, reached: &ReachedCode) -> [usize; 2] {
        let lines = self.lines_of(reached, is_users);
        [lines.values().filter(|&&has_run| has_run).count(), lines.len()]
    }

    /// The user's condition that kept most code from running.
    pub fn barrier(&self, reached: &ReachedCode) -> Option<Location> {
        self.line(reached.barrier(&self.code, is_users))
    }

    /// The user's operations that may round a float, and never ran.
    pub fn missed_arithmetic(&self, reached: &ReachedCode) -> Vec<SiteId> {
        reached.missed_arithmetic(&self.code, is_users)
    }

    pub fn site(&self, site: SiteId) -> &Site {
        &self.code.sites()[site]
    }

    /// Whether it has a constant that a phone may flush to 0, which is then the thing to edit.
    pub fn has_tiny_literal(&self, site: SiteId) -> bool {
        self.code.literals(site).any(|it| it != 0.0 && it.abs() < SMALLEST_NORMAL_HALF)
    }

    pub fn is(&self, stage: ShaderStage) -> bool {
        self.shader.stage == stage
    }

    pub fn fields(&self, class: PortClass) -> impl Iterator<Item = &Field> {
        self.code
            .ports()
            .iter()
            .filter(move |port| port.class == class)
            .flat_map(|port| &port.fields)
    }

    /// The words of one invocation after another.
    pub fn inputs(&self, places: impl Iterator<Item = InvocationPlace>) -> Vec<u32> {
        let role = |field: &Field| {
            let name = role_words(&self.shader.declared, &field.name).unwrap_or(&field.name);
            SurfaceRole::of(field, name, self.is(ShaderStage::Vertex) && field.location == Some(0))
        };
        let fields: Vec<_> =
            self.fields(PortClass::Input).map(|field| (field, role(field))).collect();
        let ordinal = |at: usize| {
            let is_alike =
                |(field, role): &&(&Field, _)| field.built_in.is_none() && *role == fields[at].1;
            fields[..at].iter().filter(is_alike).count()
        };
        let ordinals: Vec<_> = (0..fields.len()).map(ordinal).collect();
        let mut words = Vec::new();
        for place in places {
            for (&(field, role), &ordinal) in fields.iter().zip(&ordinals) {
                let FieldType::Numbers { scalar, rows, columns } = field.content else {
                    words.push(0);
                    continue;
                };
                for column in 0..columns {
                    let value = match field.built_in {
                        Some(built_in) => self.built_in(built_in, &place),
                        None => role.value(place.uv, column, ordinal).map(f64::from),
                    };
                    words.extend(value[..rows].iter().map(|&it| scalar.word(it)));
                }
            }
        }
        words
    }

    fn built_in(
        &self,
        built_in: BuiltIn,
        &InvocationPlace { uv, id }: &InvocationPlace,
    ) -> [f64; 4] {
        let (size, id) = (self.code.local_size.map(|it| f64::from(it.max(1))), id.map(f64::from));
        let by_axis = |value: &dyn Fn(usize) -> f64| [value(0), value(1), value(2), 0.0];
        let local = by_axis(&|axis| id[axis] % size[axis]);
        match built_in {
            BuiltIn::FragCoord => [id[0] + 0.5, id[1] + 0.5, 0.25 + 0.5 * f64::from(uv[1]), 1.0],
            BuiltIn::PointCoord => [uv[0].into(), uv[1].into(), 0.0, 0.0],
            BuiltIn::SamplePosition => [0.5; 4],
            BuiltIn::FrontFacing | BuiltIn::SampleMask => [1.0; 4],
            BuiltIn::VertexIndex | BuiltIn::VertexId | BuiltIn::GlobalInvocationId => {
                by_axis(&|axis| id[axis])
            }
            BuiltIn::LocalInvocationId => local,
            BuiltIn::LocalInvocationIndex => {
                [local[0] + size[0] * (local[1] + size[1] * local[2]); 4]
            }
            BuiltIn::WorkgroupId => by_axis(&|axis| (id[axis] / size[axis]).floor()),
            BuiltIn::NumWorkgroups => {
                by_axis(&|axis| (f64::from(self.dispatch()[axis]) / size[axis]).ceil())
            }
            _ => [0.0; 4],
        }
    }

    /// The invocations of a compute shader, on each axis: one for each texel, or for each element.
    pub fn dispatch(&self) -> [u32; 3] {
        let [_, height, depth] = self.code.local_size;
        match height > 1 || self.fields(PortClass::Output).next().is_some() {
            true => [TEXTURE_SIDE, TEXTURE_SIDE, depth.max(1)],
            false => [BUFFER_ELEMENTS as u32, 1, 1],
        }
    }
}

/// samebits' functions have branches, such as each kind of noise, that a shader need not take.
fn is_users(function: &str) -> bool {
    // glslang adds the types of the parameters.
    let name = function.split('(').next().and_then(|it| it.strip_prefix("sb_"));
    !name.is_some_and(|name| {
        name.starts_with("impl_")
            || ["cell2", "cell3", "cell4"].contains(&name)
            || KERNELS.iter().any(|kernel| kernel.name == name)
    })
}
