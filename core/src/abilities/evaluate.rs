//! The value of an expression. Play, odds and agents all come here, and nothing is allocated.

use super::book::Needs;
use super::expression::{Detail, Expr, Group, NOBODY, Operator, Property, Who};
use super::limits::MAX_VALUE;
use super::roster::Roster;
use super::state::AbilityState;
use super::world::{Fighter, Fighters, Kind, Occasion, Place, Rectangle, Site, World, each, holds};

/// A game as abilities see it.
#[derive(Clone, Copy)]
pub(crate) struct Evaluator<'a> {
    pub world: &'a dyn World,
    pub roster: &'a Roster,
    pub state: &'a AbilityState,
    /// Figures that are thought of as standing elsewhere, and so as having moved.
    pub imagined: [Option<(Fighter, Place)>; 2],
}

/// What the names of one ability stand for.
#[derive(Clone, Copy)]
pub(crate) struct Binding<'a> {
    pub bearer: Fighter,
    pub n: i16,
    pub other: Option<Fighter>,
    pub occasion: &'a Occasion,
    pub reads: Reads,
}

/// How deep an expression may look. Each level uses only those below it, so none can recurse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reads {
    /// Printed statistics, and tags whatever their conditions.
    Bare,
    Printed,
    Modified,
}

impl<'a> Binding<'a> {
    /// For a trigger or an action.
    pub fn new(bearer: Fighter, n: i16, occasion: &'a Occasion) -> Self {
        Self { bearer, n, other: None, occasion, reads: Reads::Modified }
    }

    /// For a tag, which is about its bearer.
    pub(super) fn own(bearer: Fighter, n: i16, occasion: &'a Occasion, reads: Reads) -> Self {
        Self { bearer, n, other: Some(bearer), occasion, reads }
    }

    /// None where there is nobody, such as the attacker of a figure that trod on a mine.
    pub fn figure(&self, who: Who) -> Option<Fighter> {
        match who {
            Who::Bearer => Some(self.bearer),
            Who::Attacker => self.occasion.attacker,
            Who::Target => self.occasion.target,
            Who::Other => self.other,
            Who::Unit(figure) => Some(figure),
        }
    }
}

impl Occasion {
    pub(super) fn meets(&self, needs: Needs) -> bool {
        match needs {
            Needs::Nothing => true,
            Needs::Throw => self.roll.is_some(),
            Needs::Attack => self.attacker.is_some() && self.target.is_some(),
        }
    }

    /// The weapon whose abilities a figure has now.
    pub(super) fn weapon_of(&self, figure: Fighter) -> Option<u16> {
        self.weapon.filter(|_| self.attacker == Some(figure))
    }
}

impl<'a> Evaluator<'a> {
    pub fn new(world: &'a dyn World, roster: &'a Roster, state: &'a AbilityState) -> Self {
        Self { world, roster, state, imagined: [None; 2] }
    }

    pub fn place(&self, figure: Fighter) -> Option<Place> {
        let imagined = self.imagined.iter().flatten().find(|it| it.0 == figure);
        imagined.map(|it| it.1).or_else(|| self.world.place(figure))
    }

    fn site_of(&self, figure: Fighter) -> Option<Site> {
        self.place(figure).map(|at| Site { at, is_figure: true })
    }

    pub(super) fn site(&self, who: Who, binding: &Binding<'_>) -> Option<Site> {
        match binding.occasion.at {
            Some(at) if who == Who::Target => Some(Site { at, is_figure: false }),
            _ => self.site_of(binding.figure(who)?),
        }
    }

    /// What is not on the board is further off than any distance.
    fn between(&self, from: Option<Site>, to: Option<Site>) -> i32 {
        from.zip(to).map_or(MAX_VALUE + 1, |(from, to)| self.world.distance(from, to))
    }

    pub fn distance(&self, from: Fighter, to: Fighter) -> i32 {
        self.between(self.site_of(from), self.site_of(to))
    }

    pub fn side(&self, figure: Fighter) -> usize {
        self.roster.member(figure).side.into()
    }

    /// A value as the rules take it.
    pub fn number(&self, expr: &Expr, binding: &Binding<'_>) -> i32 {
        self.value(expr, binding).clamp(-MAX_VALUE, MAX_VALUE)
    }

    /// Whether a condition holds that is no figure's own, as a goal's is not.
    pub fn is_true(&self, condition: &Expr) -> bool {
        self.value(condition, &Binding::new(0, 0, &Occasion::default())) != 0
    }

    /// Those of some figures that stand in an area.
    pub fn inside(&self, figures: Fighters, area: Rectangle) -> Fighters {
        let is_inside = |&figure: &Fighter| self.place(figure).is_some_and(|at| area.holds(at));
        each(figures & self.world.present()).filter(is_inside).fold(0, |set, it| set | 1 << it)
    }

    /// None for the side of nobody.
    fn side_of(&self, side: &Expr, binding: &Binding<'_>) -> Option<usize> {
        usize::try_from(self.value(side, binding)).ok().filter(|&side| side < 2)
    }

    pub(super) fn value(&self, expr: &Expr, binding: &Binding<'_>) -> i32 {
        let occasion = binding.occasion;
        match expr {
            Expr::Number(number) => *number,
            Expr::N => binding.n.into(),
            Expr::Turn => self.world.turn(),
            Expr::Detail(detail) => match detail {
                Detail::Cover => occasion.cover.into(),
                Detail::Close => (occasion.kind == Kind::Close).into(),
                Detail::Ranged => (occasion.kind == Kind::Ranged).into(),
                Detail::Roll => occasion.roll.map_or(NO_WORD, i32::from),
                Detail::Statistic => occasion.statistic.map_or(NO_WORD, i32::from),
                Detail::Damage => occasion.damage.into(),
            },
            Expr::Property(who, property) => match (binding.figure(*who), property) {
                (Some(figure), _) => self.property(figure, *property, binding.reads),
                (None, Property::Side | Property::Profile | Property::Card) => NO_WORD,
                (None, _) => 0,
            },
            Expr::Has(who, ability) => binding
                .figure(*who)
                .is_some_and(|it| self.has(it, *ability, occasion, binding.reads))
                .into(),
            Expr::Count(group) => self.group(group, binding).count_ones() as i32,
            Expr::Distance(from, to) => {
                self.between(self.site(*from, binding), self.site(*to, binding))
            }
            Expr::Fighting(one, other) => {
                let both = binding.figure(*one).zip(binding.figure(*other));
                both.is_some_and(|(one, other)| holds(self.foes(one), other)).into()
            }
            Expr::Fighters(side, area) => {
                let living = self.side_of(side, binding).map_or(0, |side| self.world.living(side));
                area.map_or(living, |area| self.inside(living, area)).count_ones() as i32
            }
            Expr::Inside(who, area) => {
                binding.figure(*who).is_some_and(|it| self.inside(1 << it, *area) != 0).into()
            }
            Expr::Points(side) => self.side_of(side, binding).map_or(0, |it| self.world.points(it)),
            Expr::Markers(holder, within) => {
                let side = self.side_of(holder, binding);
                let near = within.as_ref().map(|within| {
                    self.place(binding.bearer).map(|at| (at, self.number(within, binding)))
                });
                match near {
                    _ if side.is_none() && **holder != Expr::Number(NOBODY) => 0,
                    Some(None) => 0,
                    _ => self.world.markers(side, near.flatten()),
                }
            }
            Expr::Binary(operator, sides) => match (operator, self.value(&sides[0], binding)) {
                (Operator::And, 0) => 0,
                (Operator::Or, 1) => 1,
                (_, left) => operator.apply(left, self.value(&sides[1], binding)),
            },
            Expr::If(parts) => {
                self.value(&parts[if self.value(&parts[0], binding) != 0 { 1 } else { 2 }], binding)
            }
        }
    }

    fn foes(&self, figure: Fighter) -> Fighters {
        let at = self.place(figure).filter(|_| holds(self.world.present(), figure));
        at.map_or(0, |at| self.world.foes(figure, at))
    }

    fn property(&self, figure: Fighter, property: Property, reads: Reads) -> i32 {
        match property {
            Property::Statistic(stat) => {
                let mut value = self.world.printed(figure, stat);
                if reads == Reads::Modified {
                    value = self.modified(value, figure, stat, value, &Occasion::default());
                }
                value.div_euclid(self.roster.book.dialect.statistic(stat).unit)
            }
            Property::Alive => holds(self.world.living(0) | self.world.living(1), figure).into(),
            Property::Wounds => self.world.wounds(figure)[0],
            Property::MaxWounds => self.world.wounds(figure)[1],
            Property::Moved => (holds(self.state.moved, figure)
                || self.place(figure) != self.world.place(figure))
            .into(),
            Property::Active => (self.world.active() == Some(figure)).into(),
            Property::Engaged => (self.foes(figure) != 0).into(),
            Property::Opponents => self.foes(figure).count_ones() as i32,
            Property::Side => self.side(figure) as i32,
            Property::Profile => self.roster.member(figure).profile.into(),
            Property::Card => self.world.card(figure).map_or(NO_WORD, |(card, _)| card.into()),
            Property::Charging => {
                self.world.card(figure).is_some_and(|(_, charged)| charged).into()
            }
        }
    }

    pub fn group(&self, group: &Group, binding: &Binding<'_>) -> Fighters {
        let present = self.world.present();
        let friends = || self.roster.sides[self.side(binding.bearer)];
        let (among, distance, centre) = match group {
            Group::One(who) => {
                return binding.figure(*who).map_or(0, |figure| present & 1 << figure);
            }
            Group::Within(distance, centre) => (present, distance, *centre),
            Group::Friends(distance) => {
                (present & friends() & !(1 << binding.bearer), distance, Who::Bearer)
            }
            Group::Enemies(distance) => (present & !friends(), distance, Who::Bearer),
        };
        let distance = self.number(distance, binding);
        let centre = self.site(centre, binding);
        let near =
            each(among).filter(|&figure| self.between(centre, self.site_of(figure)) <= distance);
        near.fold(0, |set, figure| set | 1 << figure)
    }
}

/// It equals no side, profile, roll or card.
const NO_WORD: i32 = -1;
