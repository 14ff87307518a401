//! Fractal noise on grids and at points, on several threads.

use crate::fill::{boxes, fill, value_error};
use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;
use samebits::batch::{self, Error, Fractal};
use std::num::NonZero;

/// The fields of a `Fractal`, in its order.
type FractalFields = (u32, u32, u32, f32, f32, f32);

fn fractal((seed, kind, octaves, frequency, gain, lacunarity): FractalFields) -> Fractal {
    Fractal::new(seed, kind, frequency)
        .with_octaves(octaves)
        .with_gain(gain)
        .with_lacunarity(lacunarity)
}

/// Raises what a fill would, even where there is nothing to fill.
#[pyfunction]
pub fn check_fractal(fields: FractalFields) -> PyResult<()> {
    batch::noise_points(&fractal(fields), [&[]; 2], &mut []).map_err(value_error)
}

/// Fills `out` with a grid's elements in row order, from element `start` on.
#[pyfunction]
pub fn fill_noise(
    fields: FractalFields,
    origin: Vec<i32>,
    size: Vec<NonZero<usize>>,
    out: Bound<'_, PyArray1<f32>>,
    start: usize,
    threads: Option<usize>,
) -> PyResult<()> {
    fn piece<const N: usize>(
        fractal: &Fractal,
        (origin, size): ([i32; N], [NonZero<usize>; N]),
        start: usize,
        output: &mut [f32],
    ) -> Result<(), Error> {
        boxes(origin, size, start, output, |corner, size, part| {
            batch::noise_grid(fractal, corner, size, part)
        })
    }
    let fractal = &fractal(fields);
    fill(&out, threads, |at, output| match (&origin[..], &size[..]) {
        (&[x, y], &[w, h]) => piece(fractal, ([x, y], [w, h]), start + at, output),
        (&[x, y, z], &[w, h, d]) => piece(fractal, ([x, y, z], [w, h, d]), start + at, output),
        _ => Err(Error::Arity { expected: 3, found: size.len() }),
    })
}

/// Fills `out` with the noise at each point, from point `start` on.
#[pyfunction]
pub fn fill_noise_at(
    fields: FractalFields,
    axes: Vec<PyReadonlyArray1<'_, f32>>,
    out: Bound<'_, PyArray1<f32>>,
    start: usize,
    threads: Option<usize>,
) -> PyResult<()> {
    let axes = axes.iter().map(|it| it.as_slice()).collect::<Result<Vec<_>, _>>()?;
    let fractal = &fractal(fields);
    fill(&out, threads, |at, output| {
        let points = start + at..start + at + output.len();
        let part = |axis: usize| axes[axis].get(points.clone()).unwrap_or_default();
        match axes.len() {
            2 => batch::noise_points(fractal, [0, 1].map(part), output),
            3 => batch::noise_points(fractal, [0, 1, 2].map(part), output),
            found => Err(Error::Arity { expected: 3, found }),
        }
    })
}
