//! The pieces of Rust that rustfmt has formatted so far.
//!
//! Starting rustfmt costs more than formatting a piece, so pieces go in batches. A layout that asks
//! for a new piece gets the code as written, and is done again once the batch has come back.

use super::align::split_numbers;
use super::frame::{Frame, Piece, Program, Reading, Request};
use super::lex::{Token, lex};
use super::rustfmt::Rustfmt;
use crate::report::Message;
use rayon::prelude::*;
use std::collections::{HashMap, HashSet};

/// A batch is shared among threads only in parts of at least this many pieces.
const SMALLEST_SHARE: usize = 200;
/// rustfmt takes longer for each piece as its input grows.
const LARGEST_SHARE: usize = 3000;

/// `None` stands for a piece that rustfmt cannot format.
type Answer = (Request, Option<Piece>);

#[derive(Default)]
pub struct Pieces(HashMap<Request, Option<Piece>>);

impl Pieces {
    /// Gives a formatted piece. If it has none yet, it adds the request to `missing` and guesses.
    pub fn get(&self, request: Request, missing: &mut Vec<Request>) -> Option<Piece> {
        if let Some(answer) = self.0.get(&request) {
            return answer.clone();
        }
        let guess = Piece::unchanged(request.frame, &request.code);
        // Most attributes are not of the kind that rustfmt formats.
        let is_attribute = matches!(request.frame, Frame::Attribute(_));
        missing.push(request);
        (!is_attribute).then_some(guess)
    }

    pub fn fetch(&mut self, requests: HashSet<Request>, rustfmt: &Rustfmt) -> Result<(), Message> {
        let requests: Vec<_> = requests.into_iter().collect();
        let share = requests.len().div_ceil(rayon::current_num_threads());
        let shares = requests.par_chunks(share.clamp(SMALLEST_SHARE, LARGEST_SHARE));
        let answers: Result<Vec<_>, _> = shares.map(|share| answer(share, rustfmt)).collect();
        self.0.extend(answers?.into_iter().flatten());
        Ok(())
    }
}

fn answer(requests: &[Request], rustfmt: &Rustfmt) -> Result<Vec<Answer>, Message> {
    let (mut answers, mut programs) = (Vec::new(), Vec::new());
    for request in requests {
        match request.program(&rustfmt.style) {
            Some(program) => programs.push((request, program)),
            None => answers.push((request.clone(), None)),
        }
    }
    while !programs.is_empty() {
        let readings = read(&programs.iter().collect::<Vec<_>>(), rustfmt)?;
        for ((request, _), reading) in std::mem::take(&mut programs).into_iter().zip(readings) {
            match reading {
                Reading::Formatted(piece) => answers.push((request.clone(), Some(piece))),
                Reading::Failed => answers.push((request.clone(), None)),
                Reading::Retry(program) => programs.push((request, program)),
            }
        }
    }
    Ok(answers)
}

type Framed<'a> = (&'a Request, Program);

/// rustfmt seldom refuses a batch, so only then are its programs parsed, to leave out the bad ones.
fn read(programs: &[&Framed], rustfmt: &Rustfmt) -> Result<Vec<Reading>, Message> {
    if let Some(readings) = read_together(programs, rustfmt)? {
        return Ok(readings);
    }
    let parses: Vec<_> = programs.iter().map(|(_, program)| program.parses()).collect();
    let sound: Vec<_> = programs.iter().zip(&parses).filter(|it| *it.1).map(|it| *it.0).collect();
    let mut readings = read_by_halves(&sound, rustfmt)?.into_iter();
    let reading = |parses: bool| parses.then(|| readings.next()).flatten();
    Ok(parses.into_iter().map(reading).map(|it| it.unwrap_or(Reading::Failed)).collect())
}

/// If rustfmt refuses a batch, each half is tried alone, until the piece at fault is found.
fn read_by_halves(programs: &[&Framed], rustfmt: &Rustfmt) -> Result<Vec<Reading>, Message> {
    if programs.is_empty() {
        return Ok(Vec::new());
    }
    if let Some(readings) = read_together(programs, rustfmt)? {
        return Ok(readings);
    }
    if programs.len() == 1 {
        return Ok(vec![Reading::Failed]);
    }
    let (first, second) = programs.split_at(programs.len() / 2);
    let mut readings = read_by_halves(first, rustfmt)?;
    readings.extend(read_by_halves(second, rustfmt)?);
    Ok(readings)
}

/// Runs rustfmt once. Gives `None` if it refuses the batch.
fn read_together(programs: &[&Framed], rustfmt: &Rustfmt) -> Result<Option<Vec<Reading>>, Message> {
    let input: String = programs.iter().map(|(_, program)| program.text.as_str()).collect();
    let output = rustfmt.frames(&input)?.unwrap_or_default();
    let tokens = split_numbers(lex(&output).unwrap_or_default());
    let items = items(&tokens);
    let read = |((request, program), item): (&&Framed, &&[Token])| {
        program.read(request.frame, item, &rustfmt.style)
    };
    Ok((items.len() == programs.len()).then(|| programs.iter().zip(&items).map(read).collect()))
}

/// Splits after each closing brace that is inside no bracket.
fn items<'t, 'a>(tokens: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    let mut depth = 0;
    let ends_item = |token: &Token| {
        depth += i32::from(token.opens()) - i32::from(token.closes());
        depth == 0 && token.text == "}"
    };
    tokens.split_inclusive(ends_item).collect()
}
