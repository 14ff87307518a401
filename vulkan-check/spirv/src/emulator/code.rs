//! What a module is decoded into: blocks of steps on scalar registers.

use super::line::SpirvLine;
use super::site::{Register, SiteId};
use std::ops::Range;
use std::sync::Arc;

#[derive(Clone, Copy)]
pub struct Step {
    pub action: Action,
    pub site: SiteId,
    pub result: Register,
    /// The unused ones are register 0, which is always 0.
    pub operands: [Register; 6],
    /// Its operands and result may have 16 bits.
    pub is_relaxed: bool,
    /// Only this block reads its result, so the idle lanes need not keep theirs.
    pub is_local: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Compute(ScalarOp),
    /// A copy that notices when its operand is unset.
    Load,
    /// A copy that stays unset where its operand is.
    Move,
    /// Makes this many registers unset, from the result on.
    Unset(u32),
    /// From an index and an address, the address of that element.
    Index {
        stride: u32,
        count: u32,
    },
    /// Reads at an address.
    Gather(Memory),
    /// Writes the second operand at an address.
    Scatter(Memory),
    /// From an address, a value and a comparand.
    Atomic(Memory, AtomicOp),
    /// The number of words in the buffer at this port.
    BufferLength(u32),
    /// The difference to the lane whose index has this bit flipped: 1 for x, 2 for y.
    Derivative(u8),
    /// From a texture and a mip level.
    TextureSize,
    /// From a texture, a sampler, u, v, a squared footprint and a mip bias, into four registers.
    /// The sampler's third and fourth bytes are an offset in texels.
    Filter,
    /// From a texture, x, y and a mip level, into four registers.
    Fetch,
    /// From a texture, a sampler, u, v and a channel, into four registers.
    FourTexels,
}

impl Action {
    /// Roughly the time that it takes, in additions.
    pub fn cost(self) -> u64 {
        use ScalarOp::*;
        match self {
            Self::Filter | Self::Compute(Sinh | Cosh | Asinh | Acosh | Atanh) => 80,
            Self::FourTexels => 50,
            Self::Compute(Pow | Asin | Acos) => 36,
            Self::Fetch | Self::Compute(Atan | Atan2) => 26,
            Self::Compute(Log | Log2 | Tanh | Ldexp | Significand | Exponent) => 16,
            Self::Atomic(..) => 16,
            Self::Compute(Sin | Cos | Exp | Exp2 | UDiv | URem | SDiv | SRem) => 12,
            Self::Gather(_)
            | Self::Scatter(_)
            | Self::Compute(FloatToHalfBits | HalfBitsToFloat) => 10,
            Self::Compute(FloatToInt | FloatToUint | InverseSqrt) | Self::TextureSize => 4,
            Self::Compute(Sqrt | Div) | Self::Index { .. } | Self::Derivative(_) => 2,
            Self::Unset(count) => 1 + u64::from(count) / 8,
            _ => 1,
        }
    }
}

/// Where an address points: `offset` words further on in the buffer at a port, or in the registers.
#[derive(Clone, Copy, PartialEq)]
pub struct Memory {
    pub buffer: Option<u32>,
    pub offset: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum AtomicOp {
    Exchange,
    CompareExchange,
    Add,
    SMin,
    SMax,
    UMin,
    UMax,
    And,
    Or,
    Xor,
}

/// A pure function of up to four words. A boolean is 0 or 1.
#[derive(Clone, Copy, PartialEq)]
#[rustfmt::skip]
pub enum ScalarOp {
    Copy, Select,

    Add, Sub, Mul, Div, Negate, Abs, Sign, Floor, Trunc, Round, RoundEven,
    /// A sum of the first two operands, which may be fused: the first is the product of the last two.
    AddProduct { negates_product: bool, negates_addend: bool },
    Min, Max, NumberMin, NumberMax,
    Sqrt, InverseSqrt, Pow, Exp, Exp2, Log, Log2,
    Sin, Cos, Asin, Acos, Atan, Atan2, Sinh, Cosh, Tanh, Asinh, Acosh, Atanh,
    Ldexp, Significand, Exponent,
    /// The first operand, unless the other two are edges the wrong way round.
    BetweenEdges,
    Less, LessEqual, Equal, IsNan, IsInfinite,

    FloatToInt, FloatToUint, IntToFloat, UintToFloat, FloatToHalfBits, HalfBitsToFloat,

    IAdd, ISub, IMul, UMulHigh, SMulHigh, UDiv, URem, SDiv, SRem,
    And, Or, Xor, ShiftLeft, ShiftRight, ShiftRightSigned,
    UMin, UMax, SMin, SMax, IEqual, ULess, SLess,
    BitCount, BitReverse, LowestBit, HighestBit, InsertBits, ExtractBits, ExtractSignedBits,
}

/// Blocks are in structured order: a merge comes after everything that leads to it. So running the
/// first block that has lanes waiting brings parted lanes together again.
pub struct BasicBlock {
    pub steps: Range<usize>,
    pub exit: BlockExit,
    pub cost: u64,
    /// In order. The exit stands on the last.
    pub lines: Vec<SpirvLine>,
    /// The name of the function that it is in, as the compiler gave it.
    pub function: Arc<str>,
}

pub enum BlockExit {
    /// To the block of the case that the selector equals.
    Switch {
        selector: Register,
        cases: Vec<(u32, usize)>,
        default: usize,
    },
    /// Runs the function that has these blocks, and then the next block.
    Call(Range<usize>),
    Return,
    Discard,
    /// Discards, but goes on to the next block for the sake of derivatives.
    Demote,
}

impl ScalarOp {
    /// No GPU is bound to round its result correctly.
    pub fn is_approximate(self) -> bool {
        use ScalarOp::*;
        matches!(self, Sqrt | InverseSqrt | Pow | Exp | Exp2 | Log | Log2 | Sin | Cos | Asin | Acos)
            || matches!(self, Atan | Atan2 | Sinh | Cosh | Tanh | Asinh | Acosh | Atanh)
    }

    /// It is float arithmetic whose result may not be a float.
    pub fn may_round(self) -> bool {
        use ScalarOp::*;
        matches!(self, Add | Sub | AddProduct { .. } | Mul | Div) || self.is_approximate()
    }
}
