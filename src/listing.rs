//! Collects and sorts items where speed does not matter, and the time of the first build does.

pub trait Listed: Iterator + Sized {
    /// Collects into a `Vec`. `collect` is compiled anew for each kind of iterator, and there are
    /// hundreds. This is compiled once for each kind of item.
    #[inline]
    fn listed(mut self) -> Vec<Self::Item> {
        until_none(&mut || self.next())
    }

    /// Items with equal keys keep their order. A sort is much code, and this one sorts only numbers,
    /// so it is compiled once.
    fn sorted_by_key(self, key: impl Fn(&Self::Item) -> i64) -> Vec<Self::Item> {
        let mut items = self.map(Some).listed();
        let mut order = items.iter().flatten().map(key).zip(0..).listed();
        order.sort_unstable();
        order.into_iter().filter_map(|(_, index): (i64, usize)| items[index].take()).listed()
    }
}

impl<I: Iterator> Listed for I {}

#[inline(never)]
fn until_none<T>(next: &mut dyn FnMut() -> Option<T>) -> Vec<T> {
    std::iter::from_fn(next).collect()
}
