//! Events as sentences, and the names in them. The words are in `core/data/text/`.

use std::fmt::{self, Display};

use super::event::Event;
use crate::alkemy::data::enums::Side;
use crate::engine::text::Language;
use crate::engine::text::fields::Namer;
use crate::engine::{Side as _, json};

/// What the keys of this game's own sentences start with.
pub(crate) const TEXT_GROUP: &str = "alkemy";

impl Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// In English, and with ids for names, which only the game knows: see
/// [`event_text`](crate::Game::event_text).
impl Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let phrase = Namer::of_ids(TEXT_GROUP).phrase("", &json::write(self));
        f.write_str(&Language::english().sentence(&phrase).text)
    }
}

impl Event {
    /// Whether a story can do without it. A test's result follows its dice.
    pub(crate) fn is_detail(&self) -> bool {
        matches!(
            self,
            Self::Rolled { .. }
                | Self::SceneryPlaced { .. }
                | Self::TokenPlaced { .. }
                | Self::Placed { .. }
                | Self::Activated { .. }
                | Self::Ended { .. }
                | Self::Passed { .. }
                | Self::CardChosen { .. }
        )
    }
}
