//! Checking that the fields of an ability go together, and saying which names that gives it.

use super::check::Scope;
use super::definition::{Ability, Affects, Hook, Per, Targets};
use super::dialect::Dialect;
use crate::engine::{Fault, json};

impl Hook {
    pub(crate) fn name(self) -> String {
        json::write(&self).as_str().unwrap_or_default().to_owned()
    }

    /// Whether it fires for an attacker, and so can be a weapon's.
    pub(super) fn is_of_attacker(self) -> bool {
        matches!(self, Self::Attack | Self::Hit | Self::AfterHit | Self::Kill)
    }
}

impl Ability {
    /// A field that does nothing where it stands is refused, since it is surely a slip.
    pub(super) fn check_fields(&self, key: &str, dialect: &Dialect) -> Result<(), Fault> {
        let refuse = |field, cause: &str| Err(Fault::at(format_args!("{key}.{field}"), cause));
        let is_modifier = !self.modifies.is_empty();
        let acts = self.on != Hook::Never;
        let is_action = self.on == Hook::Use;
        let is_aura = self.affects.is_aura();
        let is_aimed = self.targets != Targets::Bearer;
        let has_test = self.test.is_given();
        let changes = [&self.set, &self.add, &self.at_least, &self.at_most].map(|it| it.is_given());

        const MODIFIER: &str = "is for a modifier; say what it changes with modifies";
        const HOOK: &str = "is for a trigger or an action; say when it happens with on";
        const ACTION: &str = "is for an action, which has on = \"use\"";
        const TEST: &str = "is for an ability with a test";
        let misplaced = [
            ("set", changes[0] && !is_modifier, MODIFIER),
            ("add", changes[1] && !is_modifier, MODIFIER),
            ("at_least", changes[2] && !is_modifier, MODIFIER),
            ("at_most", changes[3] && !is_modifier, MODIFIER),
            ("affects", self.affects != Affects::Bearer && !is_modifier, MODIFIER),
            (
                "within",
                self.within.is_given() && !is_aura,
                "is for affects = \"friends\" or \"enemies\"",
            ),
            ("do", self.r#do.is_given() && !acts, HOOK),
            ("test", has_test && !acts, HOOK),
            ("uses", *self.uses > 0 && !acts, HOOK),
            ("otherwise", self.otherwise.is_given() && !has_test, TEST),
            ("tester", !self.tester.is_empty() && !has_test, TEST),
            ("tests", !self.tests.is_empty() && !has_test, TEST),
            (
                "tests",
                !self.tests.is_empty() && dialect.tested.is_empty(),
                "has no use in this game: write the statistic in test",
            ),
            ("per", self.per != Per::Game && *self.uses == 0, "is for an ability with uses"),
            ("optional", self.optional && (!acts || is_action), "is for a trigger"),
            ("cost", *self.cost != 1 && !is_action, ACTION),
            ("targets", is_aimed && !is_action, ACTION),
            (
                "range",
                self.range.is_given() && !is_aimed,
                "is for an action that targets a friend, an enemy or a cell",
            ),
        ];
        if is_modifier && acts {
            return refuse("on", "an ability has modifies or on, not both; join two with includes");
        } else if let Some((field, _, cause)) = misplaced.into_iter().find(|it| it.1) {
            return refuse(field, cause);
        }
        if dialect.lacks_hooks.contains(&self.on) {
            refuse("on", &format!("this game has no moment {}", self.on.name()))
        } else if is_modifier && changes == [false; 4] {
            refuse("modifies", "a modifier needs set, add, at_least or at_most")
        } else if is_aura && !self.within.is_given() {
            refuse("within", "an aura needs a distance")
        } else if acts && !self.r#do.is_given() && !self.otherwise.is_given() {
            refuse("do", "a trigger or an action needs an effect")
        } else if has_test && self.tests.is_empty() && !dialect.tested.is_empty() {
            refuse("tests", "a test needs the statistic that is rolled for")
        } else if is_action && *self.cost == 0 && *self.uses == 0 {
            refuse("cost", "a free action needs a limit: give it uses")
        } else {
            Ok(())
        }
    }

    pub(super) fn scope(&self) -> Scope {
        let attack =
            Scope { attacker: true, target: true, attack: true, throw: true, ..Scope::default() };
        let alone = |what| Scope { what, ..Scope::default() };
        let modifier = Scope { is_modifier: true, damage: self.modifies == "damage", ..attack };
        match self.on {
            Hook::Never if self.affects.is_aura() => {
                Scope { what: "an aura", other: Some("other"), ..modifier }
            }
            Hook::Never => Scope { what: "a modifier that is no aura", ..modifier },
            Hook::Use if self.targets == Targets::Bearer => alone("an action that targets self"),
            Hook::Use => Scope {
                target: true,
                target_is_cell: self.targets == Targets::Cell,
                ..alone("an action")
            },
            Hook::TurnStart => alone("a trigger on turn_start"),
            Hook::TurnEnd => alone("a trigger on turn_end"),
            Hook::Activation => alone("a trigger on activation"),
            Hook::Move => alone("a trigger on move"),
            Hook::Engage => Scope { target: true, ..alone("a trigger on engage") },
            Hook::Attack | Hook::Attacked | Hook::Cards | Hook::Parry => {
                Scope { what: "a trigger before the hit", ..attack }
            }
            Hook::Hit | Hook::AfterHit | Hook::Wounded | Hook::Kill | Hook::Death => {
                Scope { what: "a trigger", damage: true, ..attack }
            }
        }
    }
}
