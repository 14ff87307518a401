//! Attributes and varyings, by role. The frame shows one curved surface that faces the camera.

use crate::source::name::NameWords;
use spirv::emulator::{Field, FieldType, ScalarType};

#[derive(Clone, Copy, PartialEq)]
pub enum SurfaceRole {
    Coordinate,
    /// Like a coordinate.
    Unknown,
    Position,
    Normal,
    Tangent,
    Bitangent,
    ToEye,
    ToLight,
    Colour,
    Weights,
    SmallInteger,
    Matrix,
}

impl SurfaceRole {
    pub fn of(field: &Field, name: &str, is_first_attribute: bool) -> Self {
        let FieldType::Numbers { scalar, rows, columns } = field.content else {
            return Self::SmallInteger;
        };
        let name = NameWords::of(name);
        match () {
            () if scalar != ScalarType::Float => Self::SmallInteger,
            () if columns > 1 => Self::Matrix,
            () if name.has("joint* indices bone bones index id") && !name.has("weight") => {
                Self::SmallInteger
            }
            () if name.has("uv* coord* st tex") => Self::Coordinate,
            () if rows == 1 => Self::Unknown,
            () if name.has("weight") => Self::Weights,
            () if name.has("color* colour col tint diffuse") => Self::Colour,
            () if name.has("bitangent binormal") => Self::Bitangent,
            () if name.has("tangent") => Self::Tangent,
            () if name.has("norm* nrm nor") || name.is("n") => Self::Normal,
            () if name.has("light*") && !name.has("pos*") => Self::ToLight,
            () if name.has("pos* vertex vert") => Self::Position,
            () if rows == 3 && (name.has("view* eye* camera dir*") || name.is("v")) => Self::ToEye,
            () if is_first_attribute => Self::Position,
            () => Self::Unknown,
        }
    }

    /// One column of its value, where `u` and `v` run from 0 to 1 across the frame.
    /// `ordinal` counts the inputs before it that have this role.
    pub fn value(self, [u, v]: [f32; 2], column: usize, ordinal: usize) -> [f32; 4] {
        // Two points of one line segment, say, are never the same.
        let shift = if matches!(self, Self::Position | Self::Unknown) {
            (ordinal % 4) as f32 / 32.0
        } else {
            0.0
        };
        let [u, v] =
            [u * (1.0 - 3.0 * shift) + 2.0 * shift, v * (1.0 - 2.0 * shift) + shift * shift];
        let [x, y] = [u, v].map(|it| 2.0 * it - 1.0);
        // Interpolated normals turn a little past a silhouette, which is here in the corners.
        let z = 0.5 - 0.3 * (x * x + y * y);
        match self {
            Self::Coordinate | Self::Unknown => [u, v, 0.25 + 0.25 * (u + v), 1.0],
            Self::Position => [x, y, -0.25 - 0.125 * (x * x + y * y), 1.0],
            Self::Normal => unit([x, y, z]),
            Self::Tangent => unit([z, 0.0, -x]),
            Self::Bitangent => unit([-x * y, z * z + x * x, -z * y]),
            // In the middle it is the normal, as on a flat face that is seen head on.
            Self::ToEye if x * x + y * y < 0.025 => unit([x, y, z]),
            Self::ToEye => unit([-0.05 * x, -0.05 * y, 1.0]),
            Self::ToLight => unit([0.7, 0.5, 0.4]),
            Self::Colour => [1.0 - 0.5 * u, 0.5 + 0.5 * v, 0.5 + 0.5 * u, 1.0],
            Self::Weights => [u * v, u * (1.0 - v), (1.0 - u) * v, (1.0 - u) * (1.0 - v)],
            Self::SmallInteger => [u, v, 1.0 - u, 1.0 - v].map(|it| f32::from(it > 0.5)),
            Self::Matrix => [0, 1, 2, 3].map(|row| f32::from(row == column)),
        }
    }
}

fn unit([x, y, z]: [f32; 3]) -> [f32; 4] {
    let length = libm::sqrtf(x * x + y * y + z * z);
    [x / length, y / length, z / length, 1.0]
}
