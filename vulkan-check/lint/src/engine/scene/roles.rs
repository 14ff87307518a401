//! Values for a uniform that nothing declares: by its role, or else guessed.

use super::grid::FRAME;
use super::pictures::TEXTURE_SIDE;
use super::scenario::{TIMES, UniformValues};
use crate::source::name::NameWords;
use spirv::emulator::{Field, FieldType, ScalarType};

/// `elements` is how many a compute shader's buffers have.
pub fn values_by_role(field: &Field, elements: Option<usize>) -> UniformValues {
    let FieldType::Numbers { scalar, rows, columns } = field.content else {
        return UniformValues::one(&[0.0]);
    };
    let name = NameWords::of(&field.name);
    let is_float = scalar == ScalarType::Float;
    let counts_elements = name.has("count* num* size length len total") || name.is("n");
    match (size(&name, rows, is_float, elements.is_some()), elements) {
        _ if columns > 1 => UniformValues::one(&matrix(rows, columns, name.has("proj*"))),
        _ if scalar == ScalarType::Bool => UniformValues::scalars([1.0, 0.0, 1.0]),
        (Some(size), _) => UniformValues::one(&size),
        (_, Some(elements)) if !is_float && rows == 1 && counts_elements => {
            UniformValues::one(&[elements as f64])
        }
        // A world goes on in every direction.
        _ if scalar == ScalarType::Int
            && name.has("chunk* sector region")
            && !name.has("size count* num*") =>
        {
            UniformValues::Guessed([2.0, 0.0, -1.0].map(|it| vec![it; rows]))
        }
        _ => clock(&name, is_float)
            .or_else(|| camera(&name).filter(|_| rows == 1).map(|it| UniformValues::one(&[it])))
            .unwrap_or_else(|| guess(&name, NameWords::seed(&field.path), rows, is_float)),
    }
}

pub fn is_clock(field: &Field) -> bool {
    field.content.words() == 1 && clock(&NameWords::of(&field.name), true).is_some()
}

/// It moves a point away from the camera. It is symmetric, so rows and columns need not be told apart.
pub fn matrix(rows: usize, columns: usize, projects: bool) -> Vec<f64> {
    let element = |at: usize| match (at / rows, at % rows) {
        (2, 3) | (3, 2) => -0.25,
        (2, 2) if projects && rows == 4 => 1.125,
        (column, row) => f64::from(column == row),
    };
    (0..rows * columns).map(element).collect()
}

/// Of the frame or of a texture, or of one of their pixels.
fn size(name: &NameWords, rows: usize, is_float: bool, is_compute: bool) -> Option<Vec<f64>> {
    let of_texture = name.has("tex* image* source src atlas map");
    let of_frame =
        name.has("screen canvas window viewport view render input output target frame* buffer");
    let [width, height] =
        if of_texture || is_compute { [TEXTURE_SIDE; 2] } else { FRAME }.map(f64::from);
    let is_whole = name.has("resolution res dimensions dims")
        || (of_texture || of_frame) && name.has("size* extent")
        || name.is("size screen viewport");
    let is_pixel =
        name.has("texel* pixelsize pixelstep") || is_whole && name.has("inv* rcp recip*");
    let is_side = |side| name.is(side) && !is_float || (of_texture || of_frame) && name.has(side);
    Some(match rows {
        1 if name.has("texel*") && is_float => vec![1.0 / width],
        1 if is_side("width") => vec![width],
        1 if is_side("height") => vec![height],
        1 if name.has("aspect") || name.is("ratio") => vec![width / height],
        1 => return None,
        4 if name.has("st") => vec![1.0, 1.0, 0.0, 0.0],
        _ if is_pixel && is_float => vec![1.0 / width, 1.0 / height, width, height],
        3 if is_whole && !name.is("size") => vec![width, height, 1.0],
        2 | 4 if is_whole => vec![width, height, 1.0 / width, 1.0 / height],
        _ => return None,
    })
}

fn clock(name: &NameWords, is_float: bool) -> Option<UniformValues> {
    let is_time = name.has("time seconds elapsed") || name.is("t itime utime globaltime");
    let is_span = name.has("scale speed factor offset life* max total duration period mul*");
    if name.is("dt delta") || is_time && name.has("delta step") {
        Some(UniformValues::one(&[1.0 / 60.0])).filter(|_| is_float)
    } else if is_time && !is_span {
        Some(UniformValues::scalars(TIMES))
    } else {
        let counts_frames = name.is("frame framecount frameindex framenumber framecounter");
        counts_frames.then(|| UniformValues::scalars(TIMES.map(|time| (time * 60.0).floor())))
    }
}

fn camera(name: &NameWords) -> Option<f64> {
    let known = [("near znear", 0.1), ("far zfar", 100.0), ("gamma", 2.2)];
    known.into_iter().find(|(words, _)| name.has(words)).map(|(_, value)| value)
}

/// Two uniforms swap their order from the first guess to the second, unless their names give one.
fn guess(name: &NameWords, seed: u32, rows: usize, is_float: bool) -> UniformValues {
    let is_fraction = name
        .has("color* colour col tint albedo alpha* opacity amount mix blend progress")
        || name.has(
            "rough* metal* threshold cutoff fade ratio percent center centre uv origin mouse*",
        );
    let is_count = name.has("steps samples iter* octaves taps levels segments");
    let ranges = match (is_float, is_count) {
        (_, true) => [[4.0, 6.0], [2.0, 4.0], [7.0, 9.0]],
        (false, _) => [[2.0; 2], [1.0; 2], [3.0; 2]],
        _ if is_fraction => [[0.55, 0.95], [0.15, 0.45], [0.35, 0.75]],
        // It may be in pixels.
        _ if name.has("size radius width height") => [[0.55, 0.95], [0.15, 0.45], [8.0, 24.0]],
        _ => [[0.55, 0.95], [0.15, 0.45], [1.5, 4.0]],
    };
    UniformValues::Guessed([0, 1, 2].map(|guess| {
        let component = |at: u32| {
            let share = f64::from(samebits::cell_hash([at, guess as u32 / 2], seed) % 101) / 100.0;
            let share =
                match (name.has("min inner start low begin"), name.has("max outer end high")) {
                    (true, false) => share / 3.0,
                    (false, true) => 1.0 - share / 3.0,
                    _ if guess == 1 => 1.0 - share,
                    _ => share,
                };
            let [low, high] = ranges[guess];
            let places = if is_count || !is_float || low >= 8.0 { 1.0 } else { 100.0 };
            ((low + (high - low) * share) * places).round() / places
        };
        let mut value: Vec<_> = (0..rows as u32).map(component).collect();
        if is_float && rows > 1 && name.has("dir direction normal axis quat* rotation") {
            let axes = if name.has("quat* rotation") { rows } else { rows.min(3) };
            let length = libm::sqrt(value[..axes].iter().map(|it| it * it).sum());
            value[..axes].iter_mut().for_each(|it| *it /= length);
        } else if rows > 2 && name.has("camera cam eye* view*") && name.has("pos* origin") {
            value[2] += 4.0;
        }
        value
    }))
}
