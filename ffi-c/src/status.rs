//! What a batch call returns.

use core::ffi::c_char;
use samebits::batch::Error;
use sb_status::*;

/// What a batch call returns. A call that fails has written nothing.
#[repr(C)]
#[derive(Clone, Copy)]
pub enum sb_status {
    /// Every output is written.
    SB_OK = 0,
    /// A buffer is NULL, and its length is not 0.
    SB_ERROR_NULL = 1,
    /// A buffer would be larger than memory can address.
    SB_ERROR_OVERFLOW = 2,
    /// A grid's stride is shorter than a row.
    SB_ERROR_STRIDE = 3,
    /// Two buffers overlap, and not exactly in place.
    SB_ERROR_OVERLAP = 4,
    /// An address or a stride is not a multiple of 4 bytes.
    SB_ERROR_ALIGNMENT = 5,
    /// A fractal's kind is none of the `SB_NOISE_` constants, with or without `SB_NOISE_RIDGED`.
    SB_ERROR_KIND = 6,
    /// A fractal's octaves are not from 1 to 16.
    SB_ERROR_OCTAVES = 7,
    /// A fractal's frequency is not from 0 to below 2^31.
    SB_ERROR_FREQUENCY = 8,
    /// A fractal's gain is not from 0 to 1.
    SB_ERROR_GAIN = 9,
    /// A fractal's lacunarity is not from 0 to below 2^31.
    SB_ERROR_LACUNARITY = 10,
    /// A coordinate is NaN, or 2^31 or more in size.
    SB_ERROR_POSITION = 11,
    /// An argument is not what its kernel needs: a range is empty, a count is 0, an index is not
    /// below its count, or a probability is not from 0 to 1.
    SB_ERROR_NEEDS = 12,
    /// A weight is negative, infinite or NaN.
    SB_ERROR_WEIGHT = 13,
    /// No weight is above 0, or a table is empty.
    SB_ERROR_NO_WEIGHT = 14,
}

impl From<Error> for sb_status {
    #[inline]
    fn from(error: Error) -> Self {
        match error {
            Error::Kind => SB_ERROR_KIND,
            Error::Octaves => SB_ERROR_OCTAVES,
            Error::Frequency => SB_ERROR_FREQUENCY,
            Error::Gain => SB_ERROR_GAIN,
            Error::Lacunarity => SB_ERROR_LACUNARITY,
            Error::Position => SB_ERROR_POSITION,
            Error::Count => SB_ERROR_NEEDS,
            Error::Weight { .. } => SB_ERROR_WEIGHT,
            Error::NoWeight => SB_ERROR_NO_WEIGHT,
            _ => SB_ERROR_OVERFLOW,
        }
    }
}

/// Runs `call`, inside which `?` can return an error.
#[inline]
pub fn status_of(call: impl FnOnce() -> Result<(), sb_status>) -> sb_status {
    call().err().unwrap_or(SB_OK)
}

/// Describes an `sb_status` in English. The text is static, and never NULL for any number.
#[unsafe(no_mangle)]
pub extern "C" fn sb_status_text(status: u32) -> *const c_char {
    let texts = [
        (SB_OK, c"success"),
        (SB_ERROR_NULL, c"a buffer is NULL, and its length is not 0"),
        (SB_ERROR_OVERFLOW, c"a buffer would be larger than memory can address"),
        (SB_ERROR_STRIDE, c"the grid's stride, in bytes, is shorter than a row"),
        (SB_ERROR_OVERLAP, c"two buffers overlap, and not exactly in place"),
        (SB_ERROR_ALIGNMENT, c"an address or a stride is not a multiple of 4 bytes"),
        (SB_ERROR_KIND, c"the kind is not an SB_NOISE_ constant, perhaps plus SB_NOISE_RIDGED"),
        (SB_ERROR_OCTAVES, c"the octaves are not from 1 to 16"),
        (SB_ERROR_FREQUENCY, c"the frequency is not from 0 to below 2^31"),
        (SB_ERROR_GAIN, c"the gain is not from 0 to 1"),
        (SB_ERROR_LACUNARITY, c"the lacunarity is not from 0 to below 2^31"),
        (SB_ERROR_POSITION, c"a coordinate is NaN, infinite, or 2^31 or more in size"),
        (
            SB_ERROR_NEEDS,
            c"a range is empty, or a count, an index or a probability is out of range",
        ),
        (SB_ERROR_WEIGHT, c"a weight is negative, infinite or NaN"),
        (SB_ERROR_NO_WEIGHT, c"there is nothing to choose: no weight is above 0"),
    ];
    let known = texts.iter().find(|(code, _)| *code as u32 == status);
    known.map_or(c"not a samebits status", |(_, text)| text).as_ptr()
}
