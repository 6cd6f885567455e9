//! Short lists.

/// A list that lives inside a state, so that the state stays `Copy`.
pub(crate) type List<T, const N: usize> = tinyvec::ArrayVec<[T; N]>;

/// A stable sort for a handful of items. The standard one compiles to kilobytes for each caller.
pub(crate) fn sort_short<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    for next in 1..items.len() {
        let mut at = next;
        while at > 0 && key(&items[at]) < key(&items[at - 1]) {
            items.swap(at, at - 1);
            at -= 1;
        }
    }
}
