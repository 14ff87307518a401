//! One entry of the catalogue.

use super::description::{Class, Kind, Word};
use crate::batch::{Error, Grid};
use core::fmt;

/// A kernel's description, and ways to run it.
pub struct Kernel {
    /// The name in Rust and Python. Other languages put `sb_` before it.
    pub name: &'static str,
    /// The heading that the docs list it under.
    pub family: &'static str,
    /// What it promises.
    pub class: Class,
    /// What it is for, in a line.
    pub summary: &'static str,
    /// What it takes.
    pub inputs: &'static [Word],
    /// What it gives.
    pub outputs: &'static [Word],
    /// What its inputs should satisfy: names and numbers, joined by ` < ` and ` <= `. Most have none.
    pub needs: &'static str,
    pub(super) call: fn(&[u32], &mut [u32]) -> Result<(), Error>,
    pub(super) map: MapFn,
    pub(super) grids: Option<(GridFn<u32>, GridFn<f32>)>,
}

type MapFn = fn(&[&[u32]], &mut [&mut [u32]]) -> Result<(), Error>;
type GridFn<T> = fn(Grid, u32, &mut [T]) -> Result<(), Error>;

impl Kernel {
    /// Whether these inputs satisfy [`needs`](Self::needs), where a float must also be finite.
    /// Those that do not still have a result.
    pub fn accepts(&self, inputs: &[u32]) -> bool {
        let (mut lower, mut is_strict) = (f64::NEG_INFINITY, false);
        self.needs.split_whitespace().all(|term| {
            if term.starts_with('<') {
                is_strict = term == "<";
                return true;
            }
            let input = self.inputs.iter().zip(inputs).find(|(word, _)| word.name == term);
            let number = match input {
                Some((word, &bits)) => word.number(bits),
                None => term.parse::<u32>().map_or(f64::NAN, f64::from),
            };
            let before = core::mem::replace(&mut lower, number);
            number.is_finite() && if is_strict { before < number } else { before <= number }
        })
    }

    /// Runs the scalar kernel once.
    ///
    /// # Errors
    /// [`Error::Arity`] for the wrong number of inputs or outputs.
    pub fn call(&self, inputs: &[u32], outputs: &mut [u32]) -> Result<(), Error> {
        (self.call)(inputs, outputs)
    }

    /// Runs the kernel with SIMD, over one slice for each input and each output.
    ///
    /// # Errors
    /// [`Error::Arity`] for the wrong number of slices, and [`Error::Length`] if they differ.
    pub fn map(&self, inputs: &[&[u32]], outputs: &mut [&mut [u32]]) -> Result<(), Error> {
        (self.map)(inputs, outputs)
    }

    /// Whether it takes a 2-D cell or position, and perhaps a seed, to one output, and so can fill
    /// a grid. Gradient, simplex and cellular noise need a frequency, and so
    /// [`noise_grid`](crate::batch::noise_grid).
    pub const fn has_grid(&self) -> bool {
        self.grids.is_some()
    }

    /// Fills a grid with the kernel's words. A kernel of two inputs does not use `seed`.
    ///
    /// # Errors
    /// [`Error::NoGrid`], and those of [`batch::grid`](crate::batch::grid).
    pub fn grid(&self, cells: Grid, seed: u32, output: &mut [u32]) -> Result<(), Error> {
        let (words, _) = self.grids.ok_or(Error::NoGrid)?;
        words(cells, seed, output)
    }

    /// Fills a grid with floats in [0, 1): the kernel's own, or its words through `to_unit`
    /// (`short_to_unit` for words of 16 bits).
    ///
    /// # Errors
    /// Those of [`grid`](Self::grid).
    pub fn unit_grid(&self, cells: Grid, seed: u32, output: &mut [f32]) -> Result<(), Error> {
        let (_, units) = self.grids.ok_or(Error::NoGrid)?;
        units(cells, seed, output)
    }
}

impl Word {
    /// The number that these bits stand for.
    pub const fn number(self, bits: u32) -> f64 {
        match self.kind {
            Kind::Uint if self.is_signed() => bits as i32 as f64,
            Kind::Uint => bits as f64,
            Kind::Float => f32::from_bits(bits) as f64,
        }
    }
}

impl fmt::Debug for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Kernel").field("name", &self.name).finish_non_exhaustive()
    }
}
