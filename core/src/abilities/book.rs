//! The abilities of one set of rules, checked and ready to play.

use super::definition::{Affects, Hook, Per, Targets};
use super::dialect::{Dialect, Stat};
use super::expression::{AbilityId, Effect, Expr, Who};
use super::limits::{MAX_HELD, MAX_VALUE};
use crate::engine::Fault;
use crate::engine::limits::too_large;

#[derive(Debug)]
pub(crate) struct Book {
    pub dialect: &'static Dialect,
    /// Those that have an id, in the order of their ids, and then those of powers and formulas.
    pub rules: Vec<Rule>,
    /// How many have an id.
    pub named: usize,
    /// The id of each built-in one, unless the rules have replaced it.
    pub built_in: Vec<Option<AbilityId>>,
}

/// One ability.
#[derive(Debug, Default)]
pub(crate) struct Rule {
    pub id: &'static str,
    pub name: &'static str,
    pub text: String,
    pub n: i16,
    pub when: Option<Expr>,
    /// What must be going on for it to count, by the names that it uses.
    pub needs: Needs,
    /// Whether it asks about figures that are no party to what is going on.
    pub looks_around: bool,
    /// Whether it asks who is in close combat.
    pub asks_of_combat: bool,

    pub modifies: Option<Stat>,
    /// By [`Change`].
    pub changes: [Option<Expr>; 4],
    pub affects: Affects,
    pub within: Option<Expr>,

    pub hook: Hook,
    pub test: Option<Test>,
    pub effects: Vec<Effect>,
    pub otherwise: Vec<Effect>,
    pub uses: u8,
    pub per: Per,
    pub optional: bool,
    pub cost: u8,
    pub targets: Targets,
    pub range: Option<Expr>,

    pub turns: u8,
    pub lasts_while: Option<Expr>,
    /// Each with its own `n`, or with none to take this one's.
    pub includes: Vec<(AbilityId, Option<i16>)>,
    /// With all that those include.
    pub ignores: Vec<AbilityId>,
    pub stacks: bool,
}

#[derive(Debug)]
pub(crate) struct Test {
    pub need: Expr,
    pub tester: Who,
    pub statistic: Option<Stat>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Needs {
    #[default]
    Nothing,
    Throw,
    Attack,
}

/// What a modifier does to a number, in the order in which these are applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Set,
    Add,
    AtLeast,
    AtMost,
}

/// An ability, and the `n` that it has here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Named {
    pub ability: AbilityId,
    pub n: i16,
}

/// The id of an entry of a list such as `sniper(3)`, and what its brackets hold.
pub(crate) fn split_entry(entry: &str) -> (&str, Option<&str>) {
    match entry.trim_end().strip_suffix(')').and_then(|rest| rest.rsplit_once('(')) {
        Some((id, n)) => (id.trim(), Some(n.trim())),
        None => (entry.trim(), None),
    }
}

impl Rule {
    pub fn all_effects(&self) -> impl Iterator<Item = &Effect> {
        self.effects.iter().chain(&self.otherwise)
    }

    pub fn effects_if(&self, passed: bool) -> &[Effect] {
        if passed { &self.effects } else { &self.otherwise }
    }

    pub fn is_tag(&self) -> bool {
        self.modifies.is_none() && self.hook == Hook::Never
    }

    /// Whether what it includes counts only while its `when` holds.
    pub fn is_gate(&self) -> bool {
        self.is_tag() && self.when.is_some() && !self.includes.is_empty()
    }

    pub fn is_aura(&self) -> bool {
        self.affects.is_aura()
    }
}

impl Book {
    pub fn rule(&self, ability: AbilityId) -> &Rule {
        &self.rules[usize::from(ability)]
    }

    pub fn ids(&self) -> impl Iterator<Item = &'static str> + Clone {
        self.rules[..self.named].iter().map(|rule| rule.id)
    }

    pub fn find(&self, id: &str) -> Option<AbilityId> {
        let found = self.rules[..self.named].binary_search_by_key(&id, |rule| rule.id);
        found.ok().map(|index| index as AbilityId)
    }

    /// Whether it holds anything but the built-in ones.
    pub fn has_data(&self) -> bool {
        self.rules.len() > self.built_in.iter().flatten().count()
    }

    pub fn is_built_in(&self, ability: AbilityId) -> bool {
        self.built_in.contains(&Some(ability))
    }

    /// The `n` that is written in brackets after an id.
    pub(super) fn n_of(text: &str) -> Option<i16> {
        text.parse().ok().filter(|&n: &i16| i32::from(n).abs() <= MAX_VALUE)
    }

    /// An ability and all that comes with it, each once.
    pub fn unfold(&self, root: Named) -> Result<Vec<Named>, Fault> {
        let mut all = vec![root];
        let mut next = 0;
        while let Some(&Named { ability, n }) = all.get(next) {
            for &(ability, own) in &self.rule(ability).includes {
                let included = Named { ability, n: own.unwrap_or(n) };
                if !all.contains(&included) {
                    all.push(included);
                }
            }
            if all.len() > MAX_HELD {
                let key = format_args!("abilities.{}.includes", self.rule(root.ability).id);
                return Err(too_large(key, format_args!("{MAX_HELD} abilities in all")));
            }
            next += 1;
        }
        Ok(all)
    }

    /// As `unfold`, for each of a list. The book was checked, so none is too large.
    pub fn unfolded<'a>(&'a self, list: &'a [Named]) -> impl Iterator<Item = Named> + 'a {
        list.iter().flat_map(|&root| self.unfold(root).unwrap_or_else(|_| vec![root]))
    }
}
