//! Why a batch call refused its arguments.

use core::fmt;

/// Why a batch call refused its arguments. A call that fails has written nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A slice has the wrong length.
    Length {
        /// The length that the other arguments call for.
        expected: usize,
        /// The length that it has.
        found: usize,
    },
    /// A grid's stride is shorter than its rows.
    Stride,
    /// A grid has more cells than memory can address, or a table more entries than a word can.
    Overflow,
    /// A kernel from the catalogue got the wrong number of inputs or outputs.
    Arity {
        /// How many the kernel has.
        expected: usize,
        /// How many it got.
        found: usize,
    },
    /// A kernel from the catalogue has no grid.
    NoGrid,
    /// A fractal's kind is none of the `NOISE_` constants, with or without `NOISE_RIDGED`.
    Kind,
    /// A fractal's octaves are not from 1 to 16.
    Octaves,
    /// A fractal's frequency is not from 0 to below 2^31.
    Frequency,
    /// A fractal's gain is not from 0 to 1.
    Gain,
    /// A fractal's lacunarity is not from 0 to below 2^31.
    Lacunarity,
    /// A coordinate is NaN, or 2^31 or more in size.
    Position,
    /// A shuffle's count is 0, or the places that were asked for reach past it.
    Count,
    /// A weight is negative, infinite or NaN.
    Weight {
        /// Where the first such weight is.
        index: usize,
    },
    /// No weight is above 0, or a table is empty.
    NoWeight,
}

impl fmt::Display for Error {
    // Inline, so that firmware which never prints an error links no formatting code.
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Length { expected, found } => {
                write!(f, "a slice has {found} elements, where the call needs {expected}")
            }
            Self::Stride => f.write_str("the grid's stride is shorter than its width"),
            Self::Overflow => f.write_str("the grid or table is too large to address"),
            Self::Arity { expected, found } => {
                write!(f, "got {found} inputs or outputs, where the kernel has {expected}")
            }
            Self::NoGrid => f.write_str(
                "a grid needs a one-output hash of (x, y) or (x, y, seed); noise has noise_grid",
            ),
            Self::Kind => f.write_str("kind must be a NOISE_ constant, perhaps plus NOISE_RIDGED"),
            Self::Octaves => f.write_str("octaves must be from 1 to 16"),
            Self::Frequency => f.write_str("frequency must be from 0 to below 2^31"),
            Self::Gain => f.write_str("gain must be from 0 to 1"),
            Self::Lacunarity => f.write_str("lacunarity must be from 0 to below 2^31"),
            Self::Position => f.write_str("a coordinate is NaN, infinite, or 2^31 or more in size"),
            Self::Count => f.write_str("count is 0, or the places reach past it"),
            Self::Weight { index } => write!(f, "weight {index} is negative, infinite or NaN"),
            Self::NoWeight => f.write_str("there is nothing to choose: no weight is above 0"),
        }
    }
}

impl core::error::Error for Error {}

#[inline]
pub(crate) fn same_length(expected: usize, found: usize) -> Result<(), Error> {
    if expected == found { Ok(()) } else { Err(Error::Length { expected, found }) }
}
