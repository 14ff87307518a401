//! The settings of a fractal, and the octaves that follow from them.

use crate::batch::error::Error;
use crate::kernels::intrinsics::mul_high;
use crate::kernels::octaves::{
    NOISE_RIDGED, OFFSET_X, OFFSET_Y, OFFSET_Z, first_amplitude, gain_fraction, octave_place,
    octave_seed, wide_factor, wide_mul,
};

pub(super) const MOST_OCTAVES: usize = 16;

/// The arguments of [`fractal_noise`](crate::fractal_noise) that all samples share.
///
/// ```
/// use samebits::{NOISE_GRADIENT, batch::Fractal};
///
/// let hills = Fractal::new(7, NOISE_GRADIENT, 1.0 / 64.0).with_octaves(4);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fractal {
    /// Chooses among unrelated patterns.
    pub seed: u32,
    /// Such as [`NOISE_GRADIENT`](crate::NOISE_GRADIENT), perhaps plus [`NOISE_RIDGED`].
    pub kind: u32,
    /// From 1 to 16.
    pub octaves: u32,
    /// The first octave's cells for each unit of position, from 0 to below 2^31.
    pub frequency: f32,
    /// Each octave's amplitude over the last one's, from 0 to 1.
    pub gain: f32,
    /// Each octave's frequency over the last one's, from 0 to below 2^31.
    pub lacunarity: f32,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Octave {
    pub number: u32,
    pub seed: u32,
    pub frequency: [u32; 2],
    pub amplitude: u32,
}

impl Fractal {
    /// One octave, with a gain of 0.5 and a lacunarity of 2. A frequency of 1 gives the plain noise,
    /// and one such as 1/64 suits a grid.
    #[inline]
    pub const fn new(seed: u32, kind: u32, frequency: f32) -> Self {
        Self { seed, kind, octaves: 1, frequency, gain: 0.5, lacunarity: 2.0 }
    }

    /// Sets the number of [`octaves`](Self::octaves).
    #[inline]
    #[must_use]
    pub const fn with_octaves(self, octaves: u32) -> Self {
        Self { octaves, ..self }
    }

    /// Sets the [`gain`](Self::gain).
    #[inline]
    #[must_use]
    pub const fn with_gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    /// Sets the [`lacunarity`](Self::lacunarity).
    #[inline]
    #[must_use]
    pub const fn with_lacunarity(self, lacunarity: f32) -> Self {
        Self { lacunarity, ..self }
    }

    #[inline]
    pub(super) fn check(&self) -> Result<(), Error> {
        let factors = 0.0..2_147_483_648.0;
        let checks = [
            (self.kind < 2 * NOISE_RIDGED, Error::Kind),
            ((1..=MOST_OCTAVES as u32).contains(&self.octaves), Error::Octaves),
            (factors.contains(&self.frequency), Error::Frequency),
            ((0.0..=1.0).contains(&self.gain), Error::Gain),
            (factors.contains(&self.lacunarity), Error::Lacunarity),
        ];
        checks.into_iter().try_for_each(|(holds, error)| if holds { Ok(()) } else { Err(error) })
    }

    #[inline]
    pub(super) fn is_ridged(&self) -> bool {
        self.kind & NOISE_RIDGED != 0
    }

    #[inline]
    pub(super) fn each_octave(&self) -> impl Iterator<Item = Octave> + Clone + use<> {
        let (growth, decay) = (wide_factor(self.lacunarity), gain_fraction(self.gain));
        let (seed, amplitude) = (self.seed, first_amplitude(self.octaves, decay));
        let first = Octave { number: 0, seed, frequency: wide_factor(self.frequency), amplitude };
        let next = move |last: &Octave| {
            Some(Octave {
                number: last.number + 1,
                seed: octave_seed(seed, last.number + 1),
                frequency: wide_mul(last.frequency, growth),
                amplitude: mul_high(last.amplitude, decay),
            })
        };
        core::iter::successors(Some(first), next).take(self.octaves as usize)
    }
}

impl Octave {
    #[inline(always)]
    fn offset(&self, axis: usize) -> u32 {
        self.number.wrapping_mul([OFFSET_X, OFFSET_Y, OFFSET_Z][axis % 3])
    }

    /// The place in its lattice of a place in the world.
    #[inline(always)]
    pub fn place(&self, axis: usize, at: [u32; 2]) -> [u32; 2] {
        octave_place(at, self.frequency, 1, self.offset(axis))
    }

    #[inline(always)]
    pub fn place_of_sample(&self, axis: usize, origin: i32, index: usize) -> [u32; 2] {
        // The same as `place` of a whole position, but a loop over it need only add.
        let step = u64::from(self.frequency[0]) << 32 | u64::from(self.frequency[1]);
        let first = step.wrapping_mul(origin as u64).wrapping_add(self.offset(axis).into());
        let at = first.wrapping_add(step.wrapping_mul(index as u64));
        [(at >> 32) as u32, at as u32 >> 8]
    }
}
