//! From the text of an expression to its tree. What the names mean is for `check` to say.

use std::ops::Range;

use winnow::ascii::{digit1, multispace0};
use winnow::combinator::{
    alt, cut_err, delimited, eof, opt, preceded, repeat, separated, terminated,
};
use winnow::error::{ContextError, ErrMode};
use winnow::stream::{LocatingSlice, Location};
use winnow::token::{take_till, take_while};
use winnow::{ModalResult, Parser};

use super::expression::Operator;
use super::limits::{MAX_NESTING, MAX_TEXT};
use crate::engine::Fault;
use crate::engine::limits::too_large;
use crate::engine::printable::printable;

#[derive(Clone, Debug)]
pub(super) struct Node<'a> {
    /// Its bytes in the text.
    pub span: Range<usize>,
    pub form: Form<'a>,
}

#[derive(Clone, Debug)]
pub(super) enum Form<'a> {
    Number(i32),
    Name(&'a str),
    Quoted(&'a str),
    /// A figure, and the name of what is asked of it.
    Property(Box<[Node<'a>; 2]>),
    Call(&'a str, Vec<Node<'a>>),
    Not(Box<Node<'a>>),
    Negative(Box<Node<'a>>),
    /// Operands of one rank, each later one with the operator before it.
    Row(Box<Node<'a>>, Vec<(Operator, Node<'a>)>),
    /// The value, its condition, and the value otherwise.
    If(Box<[Node<'a>; 3]>),
}

/// How many characters of an expression are shown on each side of a fault.
const AROUND: usize = 80;

/// An expression, and the key that it was written at.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub key: &'a str,
    pub text: &'a str,
}

impl<'a> Source<'a> {
    /// The fault, with the text and a mark under the place.
    pub fn fault(self, span: Range<usize>, cause: impl std::fmt::Display) -> Fault {
        let shown = |text: &str| printable(&text.replace(char::is_whitespace, " "));
        let column = |at: usize| shown(&self.text[..at]).chars().count();
        let (start, end, length) = (column(span.start), column(span.end), column(self.text.len()));
        let (from, to) = (start.saturating_sub(AROUND), length.min(start + AROUND));
        let part: String = shown(self.text).chars().take(to).skip(from).collect();
        let [open, close] = [from > 0, to < length].map(|is_cut| if is_cut { "…" } else { "" });
        let indent = " ".repeat(open.chars().count() + start - from);
        let mark = "^".repeat((end.min(to) - start).max(1));
        let lines = format_args!("{cause}\n    {open}{part}{close}\n    {indent}{mark}");
        Fault { code: "bad_expression", ..Fault::at(self.key, lines) }
    }

    pub fn expression(self) -> Result<Node<'a>, Fault> {
        // A spreadsheet may show -1 as (1).
        let inside = self.text.trim().strip_prefix('(').and_then(|it| it.strip_suffix(')'));
        if let Some(number) = inside.and_then(|it| it.parse::<u32>().ok()) {
            return Err(self.fault(0..self.text.len(), format_args!("write {number} or -{number}")));
        }
        self.parse(expression)
    }

    /// Effects, with semicolons between them.
    pub fn effects(self) -> Result<Vec<Node<'a>>, Fault> {
        self.parse(terminated(separated(1.., expression, sign(";")), opt(sign(";"))))
    }

    fn parse<T>(self, parser: impl Parser<Input<'a>, T, Failure>) -> Result<T, Fault> {
        self.check_size()?;
        let end = eof.context("an operator, or the end");
        delimited(multispace0, parser, end).parse(LocatingSlice::new(self.text)).map_err(|error| {
            let at = error.offset();
            let expected = error.inner().context().next().unwrap_or(&OPERAND);
            let hint = match self.text[at..].chars().next() {
                Some('=') => "; a comparison is written ==",
                Some('&' | '|' | '!') => "; conditions are joined by and, or, not",
                Some('.') => "; numbers are whole",
                Some(',') => "; several effects are parted by semicolons",
                None if *expected == "else" => "; a condition of the whole ability goes under when",
                _ => "",
            };
            self.fault(at..at, format_args!("expected {expected}{hint}"))
        })
    }

    /// The parser recurses at each bracket, so this comes first.
    fn check_size(self) -> Result<(), Fault> {
        if self.text.chars().count() > MAX_TEXT {
            return Err(too_large(self.key, format_args!("{MAX_TEXT} characters")));
        }
        let mut depth = 0usize;
        for sign in self.text.chars() {
            depth = (depth + usize::from(sign == '(')).saturating_sub(usize::from(sign == ')'));
            if depth > MAX_NESTING {
                return Err(too_large(self.key, format_args!("{MAX_NESTING} nested brackets")));
            }
        }
        Ok(())
    }
}

type Input<'a> = LocatingSlice<&'a str>;
type Failure = ErrMode<ContextError<&'static str>>;
type Parsed<T> = ModalResult<T, ContextError<&'static str>>;
type Rank<'a> = fn(&mut Input<'a>) -> Parsed<Node<'a>>;

const OPERAND: &str = "a number, a name or a bracket";
const KEYWORDS: [&str; 5] = ["and", "or", "not", "if", "else"];

fn word<'a>(input: &mut Input<'a>) -> Parsed<&'a str> {
    take_while(1.., |sign: char| sign.is_alphanumeric() || sign == '_').parse_next(input)
}

/// A sign or a keyword, and the space after it.
fn sign<'a>(mut text: &'static str) -> impl Parser<Input<'a>, (), Failure> {
    move |input: &mut Input<'a>| {
        if KEYWORDS.contains(&text) {
            word.verify(|found: &str| found == text).parse_next(input)?;
        } else {
            text.parse_next(input)?;
        }
        multispace0.void().parse_next(input)
    }
}

fn expression<'a>(input: &mut Input<'a>) -> Parsed<Node<'a>> {
    let value = any_of(input)?;
    if opt(sign("if")).parse_next(input)?.is_none() {
        return Ok(value);
    }
    let rest = (any_of, sign("else").context("else"), expression);
    let (condition, (), otherwise) = cut_err(rest).parse_next(input)?;
    let span = value.span.start..otherwise.span.end;
    Ok(Node { span, form: Form::If([value, condition, otherwise].into()) })
}

fn any_of<'a>(input: &mut Input<'a>) -> Parsed<Node<'a>> {
    row(input, all_of, &[("or", Operator::Or)])
}

fn all_of<'a>(input: &mut Input<'a>) -> Parsed<Node<'a>> {
    row(input, |input| prefixed(input, "not", Form::Not, comparison), &[("and", Operator::And)])
}

fn comparison<'a>(input: &mut Input<'a>) -> Parsed<Node<'a>> {
    use Operator::{AtLeast, AtMost, Equal, Less, More, Unequal};
    let signs =
        [("==", Equal), ("!=", Unequal), ("<=", AtMost), (">=", AtLeast), ("<", Less), (">", More)];
    row(input, sum, &signs)
}

fn sum<'a>(input: &mut Input<'a>) -> Parsed<Node<'a>> {
    row(input, product, &[("+", Operator::Add), ("-", Operator::Subtract)])
}

fn product<'a>(input: &mut Input<'a>) -> Parsed<Node<'a>> {
    let signs = [("*", Operator::Multiply), ("//", Operator::Divide), ("/", Operator::Divide)];
    let unsigned: Rank<'a> = |input| preceded(opt(sign("+")), operand).parse_next(input);
    row(input, move |input| prefixed(input, "-", Form::Negative, unsigned), &signs)
}

fn row<'a>(
    input: &mut Input<'a>,
    operand: impl Fn(&mut Input<'a>) -> Parsed<Node<'a>> + Copy,
    signs: &[(&'static str, Operator)],
) -> Parsed<Node<'a>> {
    let operator = |input: &mut Input<'a>| {
        let is_next = |text| matches!(opt(sign(text)).parse_next(input), Ok(Some(())));
        signs.iter().map(|&(text, _)| text).position(is_next).map(|found| signs[found].1)
    };
    let first = operand(input)?;
    let mut rest = Vec::new();
    while let Some(operator) = operator(input) {
        rest.push((operator, cut_err(operand).parse_next(input)?));
    }
    let Some((_, last)) = rest.last() else { return Ok(first) };
    Ok(Node { span: first.span.start..last.span.end, form: Form::Row(first.into(), rest) })
}

fn prefixed<'a>(
    input: &mut Input<'a>,
    prefix: &'static str,
    form: fn(Box<Node<'a>>) -> Form<'a>,
    operand: Rank<'a>,
) -> Parsed<Node<'a>> {
    let prefixes: Vec<Range<usize>> = repeat(0.., sign(prefix).span()).parse_next(input)?;
    let inner =
        if prefixes.is_empty() { operand(input) } else { cut_err(operand).parse_next(input) };
    Ok(prefixes.iter().rev().fold(inner?, |inner, prefix| Node {
        span: prefix.start..inner.span.end,
        form: form(inner.into()),
    }))
}

fn operand<'a>(input: &mut Input<'a>) -> Parsed<Node<'a>> {
    let start = input.current_token_start();
    let closed = |input: &mut Input<'a>| ")".context("a closing bracket").parse_next(input);
    let quoted = |mut quote: char| {
        move |input: &mut Input<'a>| {
            quote.parse_next(input)?;
            let text = terminated(take_till(0.., quote), quote.context("a closing quote"));
            cut_err(text).parse_next(input)
        }
    };
    let form = alt((
        preceded(sign("("), cut_err(terminated(expression, closed))).map(|inner| inner.form),
        alt((quoted('"'), quoted('\''))).map(Form::Quoted),
        number,
        named,
    ))
    .parse_next(input)?;
    let span = start..input.current_token_start();
    multispace0.parse_next(input)?;
    Ok(Node { span, form })
}

fn number<'a>(input: &mut Input<'a>) -> Parsed<Form<'a>> {
    winnow::combinator::peek(digit1).parse_next(input)?;
    let whole = word.parse_to().context("a whole number of nine digits at most");
    cut_err(whole).map(Form::Number).parse_next(input)
}

/// A name, with a property or with arguments if it has any.
fn named<'a>(input: &mut Input<'a>) -> Parsed<Form<'a>> {
    let node = |(name, span)| Node { span, form: Form::Name(name) };
    let is_name = |name: &str| !KEYWORDS.contains(&name);
    let (name, span) = word.verify(is_name).with_span().parse_next(input)?;
    let property = cut_err(word.with_span().context("a name after the dot"));
    if let Some(property) = opt(preceded('.', property)).parse_next(input)? {
        return Ok(Form::Property([node((name, span)), node(property)].into()));
    }
    let closed = ")".context("a comma or a closing bracket");
    let arguments = cut_err(terminated(separated(0.., expression, sign(",")), closed));
    let arguments = opt(preceded((multispace0, sign("(")), arguments)).parse_next(input)?;
    Ok(arguments.map_or(Form::Name(name), |arguments| Form::Call(name, arguments)))
}
