//! From a file as its author has it to its declarations: tokens → preprocessor → declarations.

pub mod characters;
mod condition;
pub mod declarations;
pub mod effects;
pub mod file;
mod includes;
pub mod macros;
pub mod missing;
pub mod name;
pub mod namespaces;
pub mod preprocess;
pub mod reach;
pub mod respelling;
pub mod scopes;
pub mod spelling;
pub mod stitched;
pub mod token;
pub mod unity;
pub mod widths;

pub use file::{DefaultPrecision, Language};
pub use token::Place;
