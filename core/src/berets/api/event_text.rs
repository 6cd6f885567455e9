//! Events as sentences, and the names in them. The words are in `core/data/text/`.

use std::fmt::{self, Display};

use super::event::Event;
use crate::berets::data::scenario::Scenario;
use crate::berets::data::unit_ids::UnitId;
use crate::engine::json;
use crate::engine::text::fields::Namer;
use crate::engine::text::{Argument, Language, Phrase};

/// What the keys of this game's own sentences start with.
pub(crate) const TEXT_GROUP: &str = "berets";

/// In English, and with ids for names, which only the game knows: see
/// [`event_text`](crate::Game::event_text).
impl Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let phrase = Namer::of_ids(TEXT_GROUP).phrase("", &json::write(self));
        f.write_str(&Language::english().sentence(&phrase).text)
    }
}

impl Event {
    /// Whether a story can do without it.
    pub(crate) fn is_detail(&self) -> bool {
        if let Self::Rolled { roll, .. } = self {
            // The next event says who has won a contest.
            return roll.need.is_none();
        }
        matches!(
            self,
            Self::TilePlaced { .. }
                | Self::MarkerPlaced { .. }
                | Self::ObjectHidden { .. }
                | Self::MarkersCounted { .. }
                | Self::Placed { .. }
                | Self::Activated { .. }
                | Self::Ended { .. }
                | Self::MarkerActivated { .. }
                | Self::MarkerEnded { .. }
                | Self::Stepped { .. }
                | Self::Faced { .. }
                | Self::Passed { .. }
                | Self::Wounded { wounds: 0, .. }
        )
    }
}

impl Scenario {
    /// "Trooper B4".
    pub(crate) fn label(&self, unit: UnitId) -> Phrase {
        if unit == UnitId::OBJECTIVE {
            return Phrase::new("berets-prisoners");
        }
        let name = match self.personal_name(unit) {
            Some(name) => Argument::literal(name),
            None if self.roster.has(unit) => Argument::Name(self.name_of(unit).to_owned()),
            None => Argument::Name("Unit".to_owned()),
        };
        Phrase::unit(name, &unit.to_string())
    }

    /// It is the same in every language.
    pub(crate) fn personal_name(&self, unit: UnitId) -> Option<&str> {
        self.names.get(&unit).map(String::as_str).filter(|name| !name.is_empty())
    }
}
