//! From the `abilities` of the rules to a book, and from a list of ids to what it names.

use std::collections::BTreeMap;

use super::book::{Book, Needs, Rule, Test, split_entry};
use super::check::{Checker, Findings, Scope, Type, Vocabulary};
use super::check_sense::{refuse_bare_number, refuse_bare_words};
use super::definition::{Ability, Affects, Effects, Hook, Targets, Written};
use super::dialect::{Dialect, Stat};
use super::expression::{AbilityId, Effect, Expr, Who};
use super::limits::MAX_EFFECTS;
use super::mission_names::MissionNames;
use super::ready::Ready;
use super::syntax::Source;
use crate::engine::Fault;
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
            let rule = compiler.words().rule(&format!("abilities.{id}"), ability);
            let rule = rule.map_err(|fault| compiler.hint_at_ready(id, ability, fault))?;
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

    /// A piece of an ability, under the id of a ready one, was meant to change that.
    fn hint_at_ready(&self, id: &str, ability: &Ability, mut fault: Fault) -> Fault {
        let is_piece = ability.on == Hook::Never && ability.modifies.is_empty();
        if is_piece && fault.code != "bad_expression" && self.ready.contains(&id) {
            fault.message += &format!(". To change the ready ability, add base = \"{id}\"");
        }
        fault
    }

    fn words(&self) -> Vocabulary<'_> {
        Vocabulary { book: &self.book, profiles: &self.profiles, ready: &self.ready, stage: None }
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

/// The `when` of a goal.
pub(crate) struct Condition {
    pub expr: Expr,
    /// It asks what only a roster knows of a figure.
    pub asks_of_figures: bool,
}

impl Book {
    /// Checks the `when` of the goal at `key`, if it has one.
    pub fn condition(
        &self,
        key: &str,
        when: &Written,
        profiles: &[&str],
        stage: MissionNames<'_>,
    ) -> Result<Option<Condition>, Fault> {
        let words = Vocabulary { book: self, profiles, ready: &[], stage: Some(stage) };
        let scope = Scope { what: "a goal", ..Scope::default() };
        let mut fields = Fields { words, key, scope, found: Findings::default() };
        let expr = fields.expression("when", when, Type::Truth)?;
        Ok(expr.map(|expr| Condition { expr, asks_of_figures: fields.found.asks_of_figures }))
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
        if !id.contains(char::is_alphanumeric) {
            let cause = "the id of an ability has a letter or a digit";
            return Err(Fault::at(format_args!("abilities.{id}"), cause));
        }
        refuse_bare_number(id, ability, entries)?;
        refuse_bare_words(id, ability, dialect)?;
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
        rule.asks_of_combat = fields.found.asks_of_combat;
        rule.looks_around = fields.found.looks_around
            || rule.asks_of_combat
            || rule.is_aura()
            || rule.lasts_while.is_some();
        rule.needs = match rule.affects {
            _ if rule.hook != Hook::Never => Needs::Nothing,
            Affects::Attacker | Affects::Target => Needs::Attack,
            Affects::Bearer | Affects::Friends | Affects::Enemies => fields.found.needs,
        };
        rule.refuse_idle_modifier(key, dialect)?;
        rule.refuse_free_loop(key, *ability.n)?;
        Ok(rule)
    }
}
