//! What a test set holds, in order: the cases that catch most slips come first.
//!
//! A search costs the squares of its board, so each stage has a budget of those. On 1000 x 1000 the
//! textbook search crosses the whole board about three times, and no more than once in a file.
//!
//! Three ideas make the set hard to pass by luck:
//!
//! - Whatever a solution may size or cap is driven to its most: the side, the moves, the queue,
//!   the cases and the bytes.
//! - What is special on a small board is also tried on the largest, where a formula may take over.
//! - A case follows one that could spoil it.

use crate::generate::bounds::Bounds;
use crate::generate::lists;
use crate::generate::picker::Shape;
use crate::generate::text::Case;
use crate::judge::layout::slot::Axis;
use Source::{Drawn, Listed, Sequence};

/// One or more files of like cases.
pub struct Stage {
    pub name: &'static str,
    pub purpose: Purpose,
    pub source: Source,
    pub most_files: usize,
    pub most_cases: usize,
    /// No file is begun once the stage has so many squares. In a list, only maps count.
    pub budget: i64,
}

type List = fn(&Bounds<'_>) -> Vec<Case>;

/// Where a stage's cases come from.
#[derive(Clone, Copy)]
pub enum Source {
    /// A file takes a case from each of these in turn.
    Drawn(&'static [Draw]),
    /// Those of the list that have such squares.
    Listed(List, Squares),
    /// A list whose order matters.
    Sequence(List),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Ordinary,
    /// Boards that may take a slow language some time.
    Largest,
    /// As many cases as the statement allows.
    Full,
    /// Cases that the statement allows, but that the judge's own data may lack.
    Doubtful,
    /// A full file that may likewise be slower, or have more bytes, than any of the judge's.
    Heaviest,
    /// A file that may likewise be longer than any of the judge's, of cases that cost little.
    Long,
    /// A file of many long searches, which only a compiled solution can be asked to finish.
    LongSearches,
}

impl Purpose {
    pub fn is_full(self) -> bool {
        matches!(self, Purpose::Full | Purpose::Heaviest)
    }

    pub fn is_many_cases(self) -> bool {
        self.is_full() || matches!(self, Purpose::Long | Purpose::LongSearches)
    }
}

/// One way to draw a case.
#[derive(Clone, Copy)]
pub struct Draw {
    pub sides: Sides,
    pub shape: Shape,
    pub squares: Squares,
}

/// Which part of the judge's range of sides is used.
#[derive(Clone, Copy)]
pub enum Sides {
    /// From the least to this side. It is only the least if that is larger.
    UpTo(i64),
    /// From the least to so many more.
    Within(i64),
    /// The least plus so many.
    Plus(i64),
    All,
    Largest,
}

/// Which knights and targets are kept.
#[derive(Clone, Copy, PartialEq)]
pub enum Squares {
    Any,
    /// Close squares, of which one is a corner.
    ByACorner,
    /// A short way to the last row and column, which are the likeliest to be left uncleared.
    ToTheLastCorner,
    Unreachable,
    BlockedTarget,
    /// A target just past the last row, or the last column.
    TargetOff(Axis),
}

const fn any(sides: Sides, shape: Shape) -> Draw {
    Draw { sides, shape, squares: Squares::Any }
}

const fn by_a_corner(sides: Sides) -> Draw {
    Draw { sides, shape: Shape::Edges, squares: Squares::ByACorner }
}

const fn unreachable(sides: Sides, shape: Shape) -> Draw {
    Draw { sides, shape, squares: Squares::Unreachable }
}

const fn target_off(axis: Axis) -> Draw {
    Draw { sides: Sides::Within(9), shape: Shape::Random, squares: Squares::TargetOff(axis) }
}

const TINY: Draw = by_a_corner(Sides::Within(4));
const LAST_CORNER: Draw =
    Draw { sides: Sides::Largest, shape: Shape::Edges, squares: Squares::ToTheLastCorner };
const ACROSS: Draw = any(Sides::Largest, Shape::Far);

const SMALL: Stage = Stage {
    name: "small boards",
    purpose: Purpose::Ordinary,
    source: Drawn(&[any(Sides::UpTo(3), Shape::Random)]),
    most_files: 15,
    most_cases: 100,
    budget: 100_000,
};
const LARGEST: Stage = Stage {
    name: "the largest boards",
    purpose: Purpose::Largest,
    source: Drawn(&[ACROSS]),
    most_files: 4,
    most_cases: 1,
    budget: 1_000_000,
};
const IN_A_ROW: Stage =
    Stage { name: "the largest boards in a row", most_files: 2, most_cases: 12, ..LARGEST };
/// The format says how many cases it has.
const FULL: Stage = Stage {
    name: "a full file",
    purpose: Purpose::Full,
    source: Drawn(&[any(Sides::All, Shape::Random)]),
    most_files: 1,
    most_cases: usize::MAX,
    budget: i64::MAX,
};

const HEAVIEST: Stage = Stage { purpose: Purpose::Heaviest, ..FULL };
const LONG: Stage = Stage {
    name: "a long file",
    purpose: Purpose::Long,
    source: Drawn(&[any(Sides::Within(7), Shape::Random)]),
    most_files: 1,
    most_cases: 2000,
    budget: 500_000,
};
const UNREACHABLE: Stage = Stage {
    name: "unreachable targets",
    purpose: Purpose::Doubtful,
    source: Drawn(&[unreachable(Sides::Within(2), Shape::Random)]),
    ..SMALL
};
const TARGET_OFF: Stage = Stage {
    name: "targets below the board",
    purpose: Purpose::Doubtful,
    source: Drawn(&[target_off(Axis::Row)]),
    most_files: 2,
    most_cases: 20,
    ..SMALL
};

pub static STAGES: &[Stage] = &[
    Stage {
        name: "a first case",
        source: Drawn(&[any(Sides::Within(4), Shape::Far)]),
        most_files: 1,
        most_cases: 1,
        ..SMALL
    },
    SMALL,
    // With those, these are all pairs on squares up to 5 x 5, and on a board that is always 8 x 8.
    Stage {
        source: Drawn(&[any(Sides::UpTo(5), Shape::Random)]),
        most_files: 30,
        budget: 170_000,
        ..SMALL
    },
    Stage {
        source: Drawn(&[any(Sides::Within(7), Shape::Random)]),
        most_files: 40,
        budget: 10_000,
        ..SMALL
    },
    Stage {
        name: "corners and neighbours",
        source: Drawn(&[by_a_corner(Sides::Within(11))]),
        most_files: 80,
        ..SMALL
    },
    Stage {
        name: "edges and equal squares",
        source: Drawn(&[any(Sides::Within(30), Shape::Edges)]),
        most_files: 30,
        ..SMALL
    },
    // A search that ends early leaves the squares around the next board unvisited, and a long one
    // leaves them visited.
    Stage {
        name: "small boards after larger ones",
        source: Drawn(&[
            any(Sides::Plus(8), Shape::Edges),
            TINY,
            any(Sides::Plus(8), Shape::Random),
            any(Sides::Within(3), Shape::Random),
        ]),
        most_files: 8,
        budget: 20_000,
        ..SMALL
    },
    Stage {
        name: "random cases",
        source: Drawn(&[any(Sides::Within(100), Shape::Random)]),
        most_files: 20,
        budget: 300_000,
        ..SMALL
    },
    Stage {
        name: "large boards",
        source: Drawn(&[any(Sides::All, Shape::Random)]),
        most_files: 20,
        most_cases: 100,
        budget: 500_000,
        ..LARGEST
    },
    Stage {
        name: "thin boards",
        source: Listed(lists::thin_boards, Squares::Any),
        most_files: 24,
        ..SMALL
    },
    Stage {
        name: "corners of the largest boards",
        source: Listed(lists::corners, Squares::Any),
        most_files: 40,
        most_cases: 12,
        ..LARGEST
    },
    Stage {
        name: "edges of the largest boards",
        source: Drawn(&[any(Sides::Largest, Shape::Edges)]),
        most_files: 8,
        ..LARGEST
    },
    LARGEST,
    Stage {
        name: "the furthest targets",
        source: Listed(lists::rim, Squares::Any),
        most_files: 6,
        ..LARGEST
    },
    Stage {
        name: "a search from the centre",
        source: Listed(lists::from_the_centre, Squares::Any),
        most_files: 1,
        most_cases: 2,
        ..LARGEST
    },
    Stage { name: "a long maze", source: Listed(lists::maze, Squares::Any), ..LARGEST },
    Stage {
        name: "the most and fewest walls",
        source: Listed(lists::extreme_walls, Squares::Any),
        ..LARGEST
    },
    Stage {
        name: "the same squares on another board",
        source: Sequence(lists::same_squares),
        most_files: 1,
        most_cases: 30,
        ..LARGEST
    },
    Stage { source: Drawn(&[LAST_CORNER, LAST_CORNER, TINY]), ..IN_A_ROW },
    // This overflows a queue that is never emptied.
    Stage {
        name: "long searches in a row",
        source: Drawn(&[any(Sides::Plus(299), Shape::Far); 4]),
        most_files: 1,
        ..IN_A_ROW
    },
    FULL,
    UNREACHABLE,
    Stage {
        source: Drawn(&[unreachable(Sides::Within(9), Shape::Edges)]),
        most_files: 2,
        ..UNREACHABLE
    },
    Stage {
        name: "unreachable targets on long boards",
        source: Listed(lists::dead_ends, Squares::Unreachable),
        ..UNREACHABLE
    },
    Stage {
        name: "blocked targets",
        purpose: Purpose::Doubtful,
        source: Drawn(&[Draw {
            sides: Sides::Within(9),
            shape: Shape::Random,
            squares: Squares::BlockedTarget,
        }]),
        most_files: 20,
        most_cases: 10,
        ..SMALL
    },
    TARGET_OFF,
    Stage {
        name: "targets beside the board",
        source: Drawn(&[target_off(Axis::Column)]),
        ..TARGET_OFF
    },
    Stage {
        name: "a long search after many short ones",
        source: Sequence(lists::long_after_short),
        most_files: 1,
        most_cases: lists::BYTE_WRAP,
        ..UNREACHABLE
    },
    Stage {
        name: "the most moves",
        source: Listed(lists::most_moves, Squares::Any),
        most_cases: 1,
        ..UNREACHABLE
    },
    Stage { name: "the slowest full file", source: Drawn(&[ACROSS]), ..HEAVIEST },
    Stage { name: "the longest full file", source: Sequence(lists::longest_numbers), ..HEAVIEST },
    LONG,
    Stage { name: "a long file of far targets", source: Drawn(&[ACROSS]), ..LONG },
    // This shows memory that is never freed, and a very long queue that is never emptied.
    Stage {
        name: "many long searches",
        purpose: Purpose::LongSearches,
        source: Sequence(lists::long_searches),
        most_cases: 100,
        ..LONG
    },
];

impl Stage {
    /// Whether it tests what one case leaves behind for the next, or how long they all take. Then
    /// the cases keep their order, and may have come before.
    pub fn is_a_sequence(&self) -> bool {
        matches!(self.source, Sequence(_) | Drawn([_, _, ..])) || self.purpose.is_many_cases()
    }
}
