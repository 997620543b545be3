//! Collects items where speed does not matter, and the time of the first build does.

/// Does what `Vec::from_iter` does. That is compiled anew for each kind of iterator, and there are
/// hundreds. This is compiled once for each kind of item.
#[inline]
pub fn listed<T>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = items.into_iter();
    until_none(&mut || items.next())
}

#[inline(never)]
fn until_none<T>(next: &mut dyn FnMut() -> Option<T>) -> Vec<T> {
    std::iter::from_fn(next).collect()
}
