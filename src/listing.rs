//! Collects items where speed does not matter, and the time of the first build does.

pub trait Listed: Iterator + Sized {
    /// Collects into a `Vec`. `collect` is compiled anew for each kind of iterator, and there are
    /// hundreds. This is compiled once for each kind of item.
    #[inline]
    fn listed(mut self) -> Vec<Self::Item> {
        until_none(&mut || self.next())
    }
}

impl<I: Iterator> Listed for I {}

#[inline(never)]
fn until_none<T>(next: &mut dyn FnMut() -> Option<T>) -> Vec<T> {
    std::iter::from_fn(next).collect()
}
