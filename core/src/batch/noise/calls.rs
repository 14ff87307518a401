//! Checks a call's arguments, and chooses its loop.

use super::fractal::Fractal;
use super::gradient_rows::GradientRows;
use super::integers::IntegerProducts;
use super::products::{OctaveSettings, PlaceSource, Products, RUN, RunPlaces};
use super::samples;
use super::separable;
use super::value_rows::ValueRows;
use crate::batch::backend::vectorised;
use crate::batch::error::{Error, same_length};
use crate::kernels::lattice::{FULL, place};
use crate::kernels::octaves::{NOISE_GRADIENT, NOISE_VALUE};

/// Calls a function with the products that suit the back end, compiled for it.
macro_rules! on_best_backend {
    ($function:ident::<_, $dimensions:ident>($($argument:expr),*)) => {{
        #[cfg(target_arch = "x86_64")]
        {
            use crate::batch::backend::{Backend, arch};
            use super::fused::{Avx2Products, Avx512Products};
            match Backend::current() {
                // SAFETY: the processor can run the current back end.
                Backend::Avx512 => unsafe {
                    arch::with_avx512(
                        #[inline(always)]
                        || $function::<Avx512Products, $dimensions>($($argument),*),
                    )
                },
                // SAFETY: likewise.
                Backend::Avx2 => unsafe {
                    arch::with_avx2(
                        #[inline(always)]
                        || $function::<Avx2Products, $dimensions>($($argument),*),
                    )
                },
                Backend::Baseline => $function::<IntegerProducts, $dimensions>($($argument),*),
            }
        }
        #[cfg(not(target_arch = "x86_64"))]
        $function::<IntegerProducts, $dimensions>($($argument),*)
    }};
}

/// Sets `output[i]` to [`fractal_noise`](crate::fractal_noise), or its 3-D form, of the position
/// `[x[i], y[i]]` or `[x[i], y[i], z[i]]`.
///
/// ```
/// use samebits::batch::{self, Fractal};
/// use samebits::{NOISE_SIMPLEX, simplex_noise};
///
/// let (x, y, mut noise) = ([0.5, -3.25], [1.75, 8.5], [0.0; 2]);
/// batch::noise_points(&Fractal::new(7, NOISE_SIMPLEX, 1.0), [&x, &y], &mut noise)?;
/// assert_eq!(noise[1], simplex_noise([-3.25, 8.5], 7));
/// # Ok::<(), batch::Error>(())
/// ```
///
/// # Errors
/// The one that names a setting out of its range, [`Error::Length`] if the slices differ in length,
/// and [`Error::Position`].
pub fn noise_points<const N: usize>(
    fractal: &Fractal,
    coordinates: [&[f32]; N],
    output: &mut [f32],
) -> Result<(), Error> {
    const { assert!(N == 2 || N == 3, "noise has two or three axes") };
    fractal.check()?;
    coordinates.iter().try_for_each(|axis| same_length(axis.len(), output.len()))?;
    let mut largest = 0;
    vectorised(
        #[inline(always)]
        || {
            for axis in coordinates {
                largest = axis.iter().fold(largest, |most, it| it.abs().to_bits().max(most));
            }
        },
    );
    // The bits of infinity and NaN are greater too.
    if largest >= 2_147_483_648f32.to_bits() {
        return Err(Error::Position);
    }
    on_best_backend!(points::<_, N>(fractal, coordinates, output));
    Ok(())
}

#[inline(always)]
fn points<P: Products, const N: usize>(
    fractal: &Fractal,
    coordinates: [&[f32]; N],
    output: &mut [f32],
) {
    // The plain noise needs no pass but this.
    let mut done = 0;
    if fractal.octaves == 1 && fractal.frequency == 1.0 && !fractal.is_ridged() {
        let plain =
            OctaveSettings { kind: fractal.kind, seed: fractal.seed, amplitude: FULL as u32 };
        done = P::vector_loop(plain, PlaceSource::Coordinates(coordinates), output);
    }
    let mut world: RunPlaces<N> = [[[0; RUN]; 2]; N];
    for (run, output) in output.get_mut(done..).unwrap_or_default().chunks_mut(RUN).enumerate() {
        for ([cells, fractions], axis) in world.iter_mut().zip(coordinates) {
            let places = cells.iter_mut().zip(fractions);
            for ((cell, fraction), &p) in
                places.zip(axis.get(done + run * RUN..).unwrap_or_default())
            {
                [*cell, *fraction] = place(p);
            }
        }
        samples::run::<P, N>(
            fractal,
            #[inline(always)]
            |octave, axis, at| octave.place(axis, [world[axis][0][at], world[axis][1][at]]),
            output,
        );
    }
}

/// Fills a 2-D or 3-D grid with noise. `origin` and `size` are in samples, and start with x, which
/// varies fastest in `output`. So grids that touch join without a seam.
///
/// Each sample is [`far_noise`](crate::far_noise) of its whole position, which up to 2^24 is
/// [`fractal_noise`](crate::fractal_noise) of it. On a 64-bit processor, value and gradient noise
/// share work between samples, in 80 KB of stack.
///
/// ```
/// use samebits::batch::{self, Fractal};
/// use samebits::{NOISE_GRADIENT, fractal_noise};
///
/// let hills = Fractal::new(7, NOISE_GRADIENT, 0.02).with_octaves(4);
/// let mut chunk = [0.0; 64 * 32];
/// batch::noise_grid(&hills, [-64, 96], [64, 32], &mut chunk)?;
/// assert_eq!(chunk[64 + 3], fractal_noise([-61.0, 97.0], 7, NOISE_GRADIENT, 4, 0.02, 0.5, 2.0));
/// # Ok::<(), batch::Error>(())
/// ```
///
/// # Errors
/// The one that names a setting out of its range, [`Error::Length`] if `output` is not the size of
/// the grid, [`Error::Overflow`] if no buffer could be, and [`Error::Position`] if the grid reaches
/// past `i32::MAX`.
pub fn noise_grid<const N: usize>(
    fractal: &Fractal,
    origin: [i32; N],
    size: [usize; N],
    output: &mut [f32],
) -> Result<(), Error> {
    const { assert!(N == 2 || N == 3, "noise has two or three axes") };
    fractal.check()?;
    if size.contains(&0) {
        return same_length(0, output.len());
    }
    let length = size.into_iter().try_fold(1, usize::checked_mul).ok_or(Error::Overflow)?;
    same_length(length, output.len())?;
    let fits = |(start, count): (i32, usize)| count as u64 - 1 <= i32::MAX.abs_diff(start).into();
    if !origin.into_iter().zip(size).all(fits) {
        return Err(Error::Position);
    }
    // Firmware has no stack for tiles.
    match (fractal.kind & 3, fractal.is_ridged(), usize::BITS) {
        (NOISE_VALUE, _, 64) => vectorised(
            #[inline(always)]
            || separable::fill::<ValueRows, N>(fractal, origin, size, output),
        ),
        (NOISE_GRADIENT, false, 64) => {
            on_best_backend!(hills::<_, N>(fractal, origin, size, output))
        }
        (NOISE_GRADIENT, true, 64) => {
            on_best_backend!(ridges::<_, N>(fractal, origin, size, output))
        }
        _ => on_best_backend!(each_sample::<_, N>(fractal, origin, size, output)),
    }
    Ok(())
}

#[inline(always)]
fn hills<P: Products, const N: usize>(
    fractal: &Fractal,
    origin: [i32; N],
    size: [usize; N],
    output: &mut [f32],
) {
    separable::fill::<GradientRows<P, false>, N>(fractal, origin, size, output);
}

#[inline(always)]
fn ridges<P: Products, const N: usize>(
    fractal: &Fractal,
    origin: [i32; N],
    size: [usize; N],
    output: &mut [f32],
) {
    separable::fill::<GradientRows<P, true>, N>(fractal, origin, size, output);
}

#[inline(always)]
fn each_sample<P: Products, const N: usize>(
    fractal: &Fractal,
    origin: [i32; N],
    size: [usize; N],
    output: &mut [f32],
) {
    let mut world = [[0; N]; RUN];
    let mut next = [0; N];
    for output in output.chunks_mut(RUN) {
        for sample in world.iter_mut().take(output.len()) {
            let mut carry = 1;
            for axis in 0..N {
                sample[axis] = (origin[axis] as u32).wrapping_add(next[axis] as u32);
                next[axis] += carry;
                carry = usize::from(next[axis] == size[axis]);
                next[axis] *= 1 - carry;
            }
        }
        samples::run::<P, N>(
            fractal,
            #[inline(always)]
            |octave, axis, at| octave.place(axis, [world[at][axis], 0]),
            output,
        );
    }
}
