//! Boards, the searches and the closed form. Nothing here reads or prints text.
//!
//! [`engine`] picks one of these for each question:
//!
//! | Module | Answers on | Cost |
//! |---|---|---|
//! | [`word`] | open boards up to 8 x 8 | the moves |
//! | [`band`] | larger open boards | the distance |
//! | [`tiles`] | any board, blocked squares too; maps | the squares reached |
//! | [`formula`] | open boards of any size | constant |
//!
//! The searches and the closed form share no logic, so that each checks the other. [`queue`] is the
//! plain search that `show` and `page` draw.
//!
//! Bundles are made of these files, so they keep to Rust 1.48, compile in every edition, and name
//! each other only in `use crate::` lines.

pub mod band;
pub mod bitset;
pub mod blocking;
pub mod board;
pub mod engine;
pub mod error;
pub mod formula;
pub mod layout;
pub mod map;
pub mod queue;
pub mod route;
pub mod square;
pub mod strip;
pub mod tile;
pub mod tiles;
pub mod word;
