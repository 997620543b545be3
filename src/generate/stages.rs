//! What a test set holds, in order: the cases that catch most slips come first.
//!
//! A search costs the squares of its board, so each stage has a budget of those. On 1000 x 1000 the
//! textbook search crosses the whole board about three times, and no more than once in a file.

use crate::generate::picker::Shape;
use crate::judge::layout::slot::Axis;

/// One or more files of like cases.
pub struct Stage {
    pub name: &'static str,
    pub purpose: Purpose,
    /// A file takes a case from each of these in turn.
    pub draws: &'static [Draw],
    pub most_files: usize,
    pub most_cases: usize,
    /// No file is begun once the stage has so many squares.
    pub budget: i64,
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
    /// A file that may likewise be longer than any of the judge's, of cases that cost little.
    Long,
}

impl Purpose {
    pub fn is_many_cases(self) -> bool {
        matches!(self, Purpose::Full | Purpose::Long)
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
    draws: &[any(Sides::Within(2), Shape::Random)],
    most_files: 15,
    most_cases: 100,
    budget: 100_000,
};
const LARGEST: Stage = Stage {
    name: "the largest boards",
    purpose: Purpose::Largest,
    draws: &[ACROSS],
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
    draws: &[any(Sides::All, Shape::Random)],
    most_files: 1,
    most_cases: usize::MAX,
    budget: i64::MAX,
};

const TARGET_OFF: Stage = Stage {
    name: "targets below the board",
    purpose: Purpose::Doubtful,
    draws: &[target_off(Axis::Row)],
    most_files: 2,
    most_cases: 20,
    ..SMALL
};

pub static STAGES: &[Stage] = &[
    Stage {
        name: "a first case",
        draws: &[any(Sides::Within(4), Shape::Far)],
        most_files: 1,
        most_cases: 1,
        ..SMALL
    },
    SMALL,
    Stage { draws: &[any(Sides::Within(4), Shape::Random)], most_files: 30, ..SMALL },
    Stage {
        draws: &[any(Sides::Within(7), Shape::Random)],
        most_files: 40,
        budget: 200_000,
        ..SMALL
    },
    Stage {
        name: "corners and neighbours",
        draws: &[by_a_corner(Sides::Within(11))],
        most_files: 80,
        ..SMALL
    },
    Stage {
        name: "edges and equal squares",
        draws: &[any(Sides::Within(30), Shape::Edges)],
        most_files: 30,
        ..SMALL
    },
    // A search that ends early leaves the squares around the next board unvisited, and a long one
    // leaves them visited.
    Stage {
        name: "small boards after larger ones",
        draws: &[
            any(Sides::Plus(8), Shape::Edges),
            TINY,
            any(Sides::Plus(8), Shape::Random),
            any(Sides::Within(3), Shape::Random),
        ],
        most_files: 8,
        ..SMALL
    },
    Stage {
        name: "random cases",
        draws: &[any(Sides::Within(100), Shape::Random)],
        most_files: 20,
        budget: 300_000,
        ..SMALL
    },
    Stage {
        name: "large boards",
        draws: &[any(Sides::All, Shape::Random)],
        most_files: 20,
        most_cases: 100,
        ..LARGEST
    },
    Stage {
        name: "edges of the largest boards",
        draws: &[any(Sides::Largest, Shape::Edges)],
        most_files: 8,
        ..LARGEST
    },
    LARGEST,
    Stage { draws: &[LAST_CORNER, LAST_CORNER, TINY], ..IN_A_ROW },
    Stage {
        name: "a short search after a long one",
        draws: &[ACROSS, LAST_CORNER, TINY],
        ..IN_A_ROW
    },
    // This overflows a queue that is never emptied.
    Stage {
        name: "long searches in a row",
        draws: &[any(Sides::Plus(299), Shape::Far); 4],
        most_files: 1,
        ..IN_A_ROW
    },
    FULL,
    Stage {
        name: "a full file of far targets",
        draws: &[any(Sides::Within(100), Shape::Random), ACROSS],
        ..FULL
    },
    Stage {
        name: "unreachable targets",
        purpose: Purpose::Doubtful,
        draws: &[Draw {
            sides: Sides::Within(2),
            shape: Shape::Random,
            squares: Squares::Unreachable,
        }],
        ..SMALL
    },
    Stage {
        name: "blocked targets",
        purpose: Purpose::Doubtful,
        draws: &[Draw {
            sides: Sides::Within(9),
            shape: Shape::Random,
            squares: Squares::BlockedTarget,
        }],
        most_files: 20,
        most_cases: 10,
        ..SMALL
    },
    TARGET_OFF,
    Stage { name: "targets beside the board", draws: &[target_off(Axis::Column)], ..TARGET_OFF },
    Stage {
        name: "a long file",
        purpose: Purpose::Long,
        draws: &[any(Sides::Within(7), Shape::Random)],
        most_files: 1,
        most_cases: 2000,
        budget: 500_000,
    },
];

impl Stage {
    /// Whether it tests what one case leaves behind for the next, or how long they all take. Then
    /// the cases keep their order, and may have come before.
    pub fn is_a_sequence(&self) -> bool {
        self.draws.len() > 1 || self.purpose.is_many_cases()
    }
}
