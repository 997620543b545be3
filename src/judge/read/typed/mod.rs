//! What serves files that people typed, pasted or exported. A judge's own file needs none of it,
//! but for the default format's count.

pub mod commas;
pub mod count;
pub mod header;
pub mod headings;
pub mod labels;
pub mod utf16;
