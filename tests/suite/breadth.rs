//! A test that goes through many like cases takes a fifth of them, unless `FULL_TESTS` is set, as
//! it is in `.ci/run`.

fn stride() -> usize {
    if std::env::var_os("FULL_TESTS").is_some() {
        1
    } else {
        5
    }
}

/// How many of `all` seeded rounds to make.
pub fn rounds(all: usize) -> usize {
    all / stride()
}

/// Those of `all` to try, from the first on.
pub fn thinned<T>(all: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
    all.into_iter().step_by(stride())
}
