//! `samebits-check lint`, which needs no driver and no installed compiler.
#![cfg(all(feature = "glslang", feature = "javascript"))]

mod accepting;
mod cases;
mod code_hosts;
mod command;
mod config;
mod damage;
mod exact;
mod hosts;
mod judging;
mod manual;
mod outputs;
mod projects;
mod scripts;
mod support;
mod surface;
mod variants;
