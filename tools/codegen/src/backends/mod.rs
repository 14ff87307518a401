//! From the tree to files. No back end imports another.

pub mod c_exports;
pub mod c_header;
pub mod c_test_table;
pub mod catalogue;
pub mod checker;
pub mod csharp;
pub mod javascript;
pub mod python;
pub mod reference;
pub mod unity;
pub mod version;
