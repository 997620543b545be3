//! What serves files that people typed, pasted or exported. A judge's own file needs none of it,
//! but for the default format's count.
//!
//! | From | Modules |
//! |---|---|
//! | a problem's statement | [`statement`], with its [`heading`]s and what was [`taken`]; [`labels`] |
//! | a spreadsheet | [`header`] and [`rows`]; [`commas`], for [`thousands`] and [`empty_cells`] |
//! | anywhere | [`count`], [`utf16`] |

pub mod commas;
pub mod count;
mod empty_cells;
pub mod header;
pub mod heading;
pub mod labels;
mod position;
pub mod rows;
pub mod statement;
pub mod taken;
mod thousands;
pub mod utf16;
