//! The user's code as it was written, before any macro: what to underline, and what to edit.

mod code;
mod declaration;
mod operation;
mod spelling;

pub use code::{Edit, FixedLine, WrittenCode};
pub use declaration::{WrittenDeclaration, wider_type};
pub use operation::WrittenOperation;
