//! From the `abilities` of the rules to a book, and from a list of ids to what it names.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::book::{Book, Named, Needs, Rule, Test, split_entry};
use super::check::{Checker, Findings, Scope, Type, Vocabulary};
use super::definition::{Ability, Affects, Effects, Hook, Targets, Written};
use super::dialect::{Dialect, Read, Stat};
use super::expression::{AbilityId, Effect, Expr, Group, Verb, Who};
use super::limits::{MAX_EFFECTS, MAX_VALUE};
use super::ready::Ready;
use super::syntax::Source;
use crate::engine::Fault;
use crate::engine::error::{nearest, shorten};
use crate::engine::intern::intern;
use crate::engine::limits::at_most;

/// A power or a formula that has a `do`.
pub(crate) struct Spell<'a> {
    pub key: String,
    pub id: &'a str,
    pub name: &'a str,
    pub effects: &'a Effects,
}

/// A book that is being written, for a game's compiler.
pub(crate) struct Compiler<'a> {
    pub book: Book,
    profiles: Vec<&'a str>,
    ready: Vec<&'static str>,
}

impl<'a> Compiler<'a> {
    pub fn new(
        dialect: &'static Dialect,
        entries: &BTreeMap<String, Ability>,
        profiles: Vec<&'a str>,
        ready: &'static Ready,
    ) -> Result<Self, Fault> {
        let book = outline(dialect, entries)?;
        let mut compiler = Self { book, profiles, ready: ready.ids().collect() };
        for (id, ability) in entries {
            let index = compiler.book.find(id).expect("the outline has every entry");
            let heading = compiler.book.rule(index);
            let Rule { id, name, n, .. } = *heading;
            let rule = compiler.words().rule(&format!("abilities.{id}"), ability)?;
            compiler.book.rules[usize::from(index)] = Rule { id, name, n, ..rule };
        }
        compiler.book.refuse_cycles()?;
        compiler.book.close_ignores()?;
        for ability in 0..compiler.book.named as AbilityId {
            compiler
                .book
                .check_links(ability, &format!("abilities.{}", compiler.book.rule(ability).id))?;
        }
        Ok(compiler)
    }

    fn words(&self) -> Vocabulary<'_> {
        Vocabulary { book: &self.book, profiles: &self.profiles, ready: &self.ready }
    }

    /// Adds what a power or a formula does, as an action on a figure that has no id in the book.
    pub fn add_spell(&mut self, spell: &Spell<'_>) -> Result<AbilityId, Fault> {
        let r#do = spell.effects.clone();
        let action = Ability { on: Hook::Use, targets: Targets::Enemy, r#do, ..Ability::default() };
        let rule = self.words().rule(&spell.key, &action)?;
        let name = if spell.name.is_empty() { spell.id } else { spell.name };
        self.book.rules.push(Rule { id: intern(spell.id)?, name: intern(name)?, ..rule });
        let ability = self.book.rules.len() as AbilityId - 1;
        self.book.check_links(ability, &spell.key).map(|()| ability)
    }
}

/// A book whose rules have only their ids, names and numbers.
fn outline(dialect: &'static Dialect, entries: &BTreeMap<String, Ability>) -> Result<Book, Fault> {
    let mut rules = Vec::new();
    for (id, ability) in entries {
        if id.contains(['(', ')']) || id.trim() != id {
            let cause = "the id of an ability has no brackets, and no space at either end";
            return Err(Fault::at(format_args!("abilities.{id}"), cause));
        }
        refuse_bare_number(id, ability, entries)?;
        let name = if ability.name.is_empty() { id } else { &ability.name };
        let n = *ability.n as i16;
        rules.push(Rule { id: intern(id)?, name: intern(name)?, n, ..Rule::default() });
    }
    let is_kept = |id: &&str| !entries.contains_key(*id);
    let kept = dialect.built_in.iter().copied().filter(is_kept);
    rules.extend(kept.map(|id| Rule { id, name: id, ..Rule::default() }));
    rules.sort_by_key(|rule| rule.id);
    let mut book = Book { dialect, named: rules.len(), rules, built_in: Vec::new() };
    book.built_in =
        dialect.built_in.iter().map(|id| book.find(id).filter(|_| is_kept(id))).collect();
    Ok(book)
}

/// An entry with an `n` and nothing else is a slip in an id, or is meant for a ready ability.
fn refuse_bare_number(
    id: &str,
    ability: &Ability,
    entries: &BTreeMap<String, Ability>,
) -> Result<(), Fault> {
    if *ability.n == 0 || *ability != (Ability { n: ability.n, ..Ability::default() }) {
        return Ok(());
    }
    let cure = match nearest(id, entries.keys().map(String::as_str).filter(|known| *known != id)) {
        Some(near) => format!("did you mean {near}?"),
        None => format!(
            "to change a ready ability, add base = \"{id}\", or list it as {id}({})",
            ability.n
        ),
    };
    let cause = format_args!("this is a new ability, and nothing in it reads n; {cure}");
    Err(Fault::at(format_args!("abilities.{id}.n"), cause))
}

/// The fields of one ability, as they are checked in turn.
struct Fields<'a> {
    words: Vocabulary<'a>,
    key: &'a str,
    scope: Scope,
    found: Findings,
}

impl Fields<'_> {
    fn check<T>(
        &mut self,
        field: &str,
        text: &str,
        read: impl FnOnce(&mut Checker<'_>) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let source = Source { key: &format!("{}.{field}", self.key), text };
        let Self { words, scope, .. } = *self;
        read(&mut Checker { words, scope, source, found: &mut self.found, terms: 0 })
    }

    fn expression(
        &mut self,
        field: &str,
        written: &Written,
        kind: Type,
    ) -> Result<Option<Expr>, Fault> {
        let text = match written {
            _ if !written.is_given() => return Ok(None),
            Written::Number(number) if kind == Type::Number => {
                return Ok(Some(Expr::Number(*number)));
            }
            Written::Number(number) => &number.to_string(),
            Written::Text(text) => text,
        };
        self.check(field, text, |checker| {
            checker.typed(&checker.source.expression()?, kind).map(Some)
        })
    }

    fn effects(
        &mut self,
        field: &str,
        written: &Effects,
        hook: Hook,
    ) -> Result<Vec<Effect>, Fault> {
        let mut effects = Vec::new();
        for text in written.texts() {
            self.check(field, text, |checker| {
                for node in checker.source.effects()? {
                    effects.push(checker.effect(&node, hook)?);
                }
                at_most(checker.source.key, effects.len(), MAX_EFFECTS)
            })?;
        }
        Ok(effects)
    }

    fn statistic(
        &self,
        field: &str,
        id: &str,
        among: impl Iterator<Item = Stat> + Clone,
    ) -> Result<Option<Stat>, Fault> {
        let id_of = |stat| self.words.book.dialect.statistic(stat).id;
        match among.clone().find(|&stat| id_of(stat) == id) {
            None if !id.is_empty() => {
                let key = format_args!("{}.{field}", self.key);
                Err(Fault::unknown_name(key, "statistic", id, among.map(id_of)))
            }
            found => Ok(found),
        }
    }

    fn test(&mut self, ability: &Ability) -> Result<Option<Test>, Fault> {
        let Some(need) = self.expression("test", &ability.test, Type::Number)? else {
            return Ok(None);
        };
        let tester = match ability.tester.as_str() {
            "" => Who::Bearer,
            text => {
                self.check("tester", text, |checker| checker.figure(&checker.source.expression()?))?
            }
        };
        let tested = self.words.book.dialect.tested.iter().copied();
        Ok(Some(Test { need, tester, statistic: self.statistic("tests", &ability.tests, tested)? }))
    }
}

impl Vocabulary<'_> {
    fn rule(self, key: &str, ability: &Ability) -> Result<Rule, Fault> {
        let dialect = self.book.dialect;
        ability.check_fields(key, dialect)?;
        let scope =
            Scope { what: "the while of a status", other: Some("giver"), ..Scope::default() };
        let mut fields = Fields { words: self, key, scope, found: Findings::default() };
        let lasts_while = fields.expression("while", &ability.r#while, Type::Truth)?;
        fields.scope = ability.scope();
        let number = Type::Number;
        let includes = ability.includes.iter().map(|entry| match split_entry(entry) {
            (id, Some("n")) => Ok((self.named(&format_args!("{key}.includes"), id)?.ability, None)),
            _ => self
                .named(&format_args!("{key}.includes"), entry)
                .map(|it| (it.ability, Some(it.n))),
        });
        let ignored = |id: &String| {
            self.ability(id).map_err(|cause| Fault::at(format_args!("{key}.ignores"), cause))
        };
        let mut rule = Rule {
            modifies: fields.statistic(
                "modifies",
                &ability.modifies,
                0..dialect.statistics.len() as Stat,
            )?,
            when: fields.expression("when", &ability.when, Type::Truth)?,
            changes: [
                fields.expression("set", &ability.set, number)?,
                fields.expression("add", &ability.add, number)?,
                fields.expression("at_least", &ability.at_least, number)?,
                fields.expression("at_most", &ability.at_most, number)?,
            ],
            affects: ability.affects,
            within: fields.expression("within", &ability.within, number)?,
            hook: ability.on,
            test: fields.test(ability)?,
            effects: fields.effects("do", &ability.r#do, ability.on)?,
            otherwise: fields.effects("otherwise", &ability.otherwise, ability.on)?,
            uses: *ability.uses as u8,
            per: ability.per,
            optional: ability.optional,
            cost: *ability.cost as u8,
            targets: ability.targets,
            range: fields.expression("range", &ability.range, number)?,
            turns: *ability.turns as u8,
            lasts_while,
            includes: includes.collect::<Result<_, Fault>>()?,
            ignores: ability.ignores.iter().map(ignored).collect::<Result<_, _>>()?,
            stacks: ability.stacks,
            text: ability.text.clone(),
            ..Rule::default()
        };
        rule.looks_around =
            fields.found.looks_around || rule.is_aura() || rule.lasts_while.is_some();
        rule.needs = match rule.affects {
            _ if rule.hook != Hook::Never => Needs::Nothing,
            Affects::Attacker | Affects::Target => Needs::Attack,
            Affects::Bearer | Affects::Friends | Affects::Enemies => fields.found.needs,
        };
        rule.refuse_idle_modifier(key, dialect)?;
        rule.refuse_free_loop(key, *ability.n)?;
        Ok(rule)
    }

    fn named(self, key: &dyn Display, entry: &str) -> Result<Named, Fault> {
        let (id, n) = split_entry(entry);
        let ability = self.ability(id).map_err(|cause| Fault::at(key, cause))?;
        let n = n.map_or(Some(self.book.rule(ability).n), Book::n_of).ok_or_else(|| {
            let expected = format_args!("a whole number from -{MAX_VALUE} to {MAX_VALUE}");
            Fault::at(
                key,
                format_args!("expected {expected} in the brackets of {}", shorten(entry)),
            )
        })?;
        Ok(Named { ability, n })
    }
}

impl Rule {
    /// Refuses a modifier that could never count.
    fn refuse_idle_modifier(&self, key: &str, dialect: &Dialect) -> Result<(), Fault> {
        let Some(statistic) = self.modifies.map(|stat| dialect.statistic(stat)) else {
            return Ok(());
        };
        let is_fixed = self.when.is_none()
            && self.affects == Affects::Bearer
            && self.changes.iter().flatten().all(|change| change.constant(0).is_some());
        let cause = match (statistic.read, self.needs) {
            (Read::Once, _) if !is_fixed => {
                "is settled before the game: only its bearer's can change, by numbers and n, with no when"
            }
            (Read::OutsideAttacks, Needs::Throw | Needs::Attack)
            | (Read::InThrows, Needs::Attack) => {
                "is never read in an attack, and this modifier counts in attacks only"
            }
            (Read::OfAttack, _) if self.affects == Affects::Target => {
                "belongs to whoever attacks: write affects = \"self\", or \"attacker\""
            }
            _ => return Ok(()),
        };
        Err(Fault::at(format_args!("{key}.modifies"), format_args!("{} {cause}", statistic.id)))
    }

    /// Refuses an action that pays for itself, and has no limit.
    fn refuse_free_loop(&self, key: &str, n: i32) -> Result<(), Fault> {
        let gain = |effect: &Effect| match effect {
            Effect::Each { verb: Verb::Actions, group: Group::One(Who::Bearer), amount } => {
                amount.constant(n)
            }
            _ => None,
        };
        let gained = self.effects.iter().filter_map(gain).fold(0, i32::saturating_add);
        if self.hook == Hook::Use
            && self.uses == 0
            && self.test.is_none()
            && gained >= self.cost.into()
        {
            let cause =
                "it gives back what it costs, and a free action needs a limit: give it uses";
            return Err(Fault::at(format_args!("{key}.do"), cause));
        }
        Ok(())
    }
}

impl Book {
    /// What the `abilities` list at `key` names.
    pub fn list(
        &self,
        key: impl Display,
        entries: &[String],
        ready: &Ready,
    ) -> Result<Vec<Named>, Fault> {
        if entries.is_empty() {
            return Ok(Vec::new());
        }
        let ready: Vec<&str> = ready.ids().collect();
        let words = Vocabulary { book: self, profiles: &[], ready: &ready };
        entries.iter().map(|entry| words.named(&key, entry)).collect()
    }

    /// As `list`, for a weapon, whose abilities count only in its attacks.
    pub fn weapon_list(
        &self,
        key: impl Display,
        entries: &[String],
        ready: &Ready,
    ) -> Result<Vec<Named>, Fault> {
        let list = self.list(&key, entries, ready)?;
        let is_idle = |&Named { ability, .. }: &Named| match self.rule(ability) {
            Rule { modifies: Some(stat), affects, .. } => {
                *affects == Affects::Attacker
                    || matches!(
                        self.dialect.statistic(*stat).read,
                        Read::Once | Read::OutsideAttacks | Read::InThrows
                    )
            }
            Rule { hook, .. } => *hook != Hook::Never && !hook.is_of_attacker(),
        };
        if let Some(idle) = self.unfolded(&list).find(is_idle) {
            let id = self.rule(idle.ability).id;
            let cause = "a weapon's abilities count only in its attacks; put it on the profile";
            return Err(Fault::at(key, format_args!("{id} would never count here: {cause}")));
        }
        Ok(list)
    }
}
