//! Where the rules report what happens. Nothing is built unless someone listens.

use super::{Side, Viewer};

/// An event, and who learns of it.
#[derive(Clone, Debug)]
pub struct Told<T: Side, E> {
    audience: Audience<T>,
    event: E,
}

#[derive(Clone, Copy, Debug)]
enum Audience<T> {
    All,
    /// This side and the referee.
    Only(T),
    /// Everyone who was not told the secret.
    Except(T),
}

impl<T: Side, E> Told<T, E> {
    /// The one filter that every event passes on its way out.
    pub(crate) fn to(&self, viewer: Viewer<T>) -> Option<&E> {
        let hears = match self.audience {
            Audience::All => true,
            Audience::Only(side) => viewer.knows(side),
            Audience::Except(side) => !viewer.knows(side),
        };
        hears.then_some(&self.event)
    }
}

/// A death, as a batch of games counts it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Casualty<'a> {
    /// The index of the side that lost the figure.
    pub(crate) side: usize,
    pub(crate) profile: &'a str,
    /// The profile of whoever did it; none for a mine.
    pub(crate) killer: Option<&'a str>,
    /// The weapon, power or object.
    pub(crate) weapon: &'a str,
    /// The cell, or the square inch, where it fell.
    pub(crate) at: [u8; 2],
}

/// The listener handed to the rules. The default one hears nothing, and costs nothing.
pub struct Log<'a, T: Side, E> {
    events: Option<&'a mut Vec<Told<T, E>>>,
    casualties: Option<&'a mut dyn FnMut(Casualty<'_>)>,
    secret_shown: bool,
    succeeded: bool,
}

impl<T: Side, E> Default for Log<'_, T, E> {
    fn default() -> Self {
        Self { events: None, casualties: None, secret_shown: false, succeeded: false }
    }
}

impl<'a, T: Side, E> Log<'a, T, E> {
    pub(crate) fn of_events(events: &'a mut Vec<Told<T, E>>) -> Self {
        Self { events: Some(events), ..Self::default() }
    }

    pub(crate) fn of_casualties(count: &'a mut dyn FnMut(Casualty<'_>)) -> Self {
        Self { casualties: Some(count), ..Self::default() }
    }

    /// Tells everyone.
    #[inline]
    pub(crate) fn tell(&mut self, event: impl FnOnce() -> E) {
        self.push(Audience::All, event);
    }

    /// Tells one side, and the referee.
    #[inline]
    pub(crate) fn tell_side(&mut self, side: T, event: impl FnOnce() -> E) {
        self.push(Audience::Only(side), event);
    }

    /// Tells `side` the whole of it, and everyone else the part that shows.
    #[inline]
    pub(crate) fn tell_secret(
        &mut self,
        side: T,
        whole: impl FnOnce() -> E,
        part: impl FnOnce() -> E,
    ) {
        self.push(Audience::Only(side), whole);
        self.push(Audience::Except(side), part);
    }

    #[inline]
    pub(crate) fn casualty<'b>(&mut self, side: T, of: impl FnOnce(usize) -> Casualty<'b>) {
        if let Some(count) = &mut self.casualties {
            count(of(side.index()));
        }
    }

    /// Notes that what happens now depends on a secret, so it cannot be undone.
    ///
    /// Finding a place empty counts: the call itself must not depend on the secret.
    #[inline]
    pub(crate) fn show_secret(&mut self) {
        self.secret_shown = true;
    }

    pub(crate) fn secret_shown(&self) -> bool {
        self.secret_shown
    }

    /// Notes that an action has done what it tried: an attack has hit, a power has taken hold.
    #[inline]
    pub(crate) fn succeed(&mut self) {
        self.succeeded = true;
    }

    pub(crate) fn succeeded(&self) -> bool {
        self.succeeded
    }

    #[inline]
    fn push(&mut self, audience: Audience<T>, event: impl FnOnce() -> E) {
        if let Some(events) = &mut self.events {
            events.push(Told { audience, event: event() });
        }
    }
}
