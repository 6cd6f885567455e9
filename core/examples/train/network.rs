//! The evaluation in floats, and gradient descent on its squared error (AdamW).

use std::fmt::Write;

use bloodberets_core::self_play::{FEATURE_ONE, HIDDEN, WEIGHT_ONE};

use crate::Chance;

const BATCH: usize = 512;
const RATE: f32 = 0.002;
/// It keeps the hidden layer to what the plain sum cannot say.
const DECAY: f32 = 0.02;

/// A weight for each hidden unit, and then one that goes straight to the result.
type Row = [f32; HIDDEN + 1];

#[derive(Clone)]
pub struct Network {
    /// One for each feature, then the biases, and then the weights of the hidden units.
    rows: Vec<Row>,
}

impl Network {
    fn zero(features: usize) -> Self {
        Self { rows: vec![[0.0; HIDDEN + 1]; features + 2] }
    }

    /// The sums that a position gives, and the lead that they add up to.
    fn forward(&self, position: &[i16]) -> (Row, f32) {
        let mut sums = self.rows[position.len()];
        for (row, value) in
            self.rows.iter().zip(inputs(position)).filter(|(_, value)| *value != 0.0)
        {
            sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * value);
        }
        let outputs = &self.rows[position.len() + 1];
        let hidden: f32 = (0..HIDDEN).map(|unit| sums[unit].max(0.0) * outputs[unit]).sum();
        (sums, sums[HIDDEN] + hidden)
    }

    pub fn chances(&self, position: &[i16]) -> f32 {
        squash(self.forward(position).1)
    }

    fn add_gradient(&self, position: &[i16], target: f32, gradient: &mut Self) {
        let (sums, lead) = self.forward(position);
        let steepness = 1.0 / (1.0 + lead * lead).sqrt();
        let error = (squash(lead) - target) * steepness.powi(3);
        let mut errors = [error; HIDDEN + 1];
        for unit in 0..HIDDEN {
            errors[unit] *=
                if sums[unit] > 0.0 { self.rows[position.len() + 1][unit] } else { 0.0 };
            gradient.rows[position.len() + 1][unit] += error * sums[unit].max(0.0);
        }
        let rows = gradient.rows.iter_mut().zip(inputs(position).chain([1.0]));
        for (row, value) in rows.filter(|(_, value)| *value != 0.0) {
            row.iter_mut().zip(errors).for_each(|(sum, error)| *sum += error * value);
        }
    }

    pub fn to_toml(&self, names: &[String]) -> String {
        let whole = |row: &Row| row.map(|weight| (weight * WEIGHT_ONE as f32).round() as i32);
        let [biases, outputs] = [0, 1].map(|row| whole(&self.rows[names.len() + row]));
        let mut toml = format!(
            "bias = {}\nhidden_bias = {:?}\nhidden_weight = {:?}\ninputs = [\n",
            biases[HIDDEN],
            &biases[..HIDDEN],
            &outputs[..HIDDEN],
        );
        for (name, row) in names.iter().zip(self.rows.iter().map(whole)) {
            let (direct, hidden) = (row[HIDDEN], &row[..HIDDEN]);
            _ = writeln!(toml, "  {{ name = {name:?}, direct = {direct}, hidden = {hidden:?} }},");
        }
        toml + "]\n"
    }
}

fn inputs(position: &[i16]) -> impl Iterator<Item = f32> {
    position.iter().map(|&value| f32::from(value) / FEATURE_ONE as f32)
}

fn squash(lead: f32) -> f32 {
    0.5 + 0.5 * lead / (1.0 + lead * lead).sqrt()
}

pub struct Trainer {
    pub network: Network,
    /// The running means of the gradient, and of its square.
    drift: Network,
    spread: Network,
    steps: i32,
}

impl Trainer {
    pub fn new(features: usize, chance: &mut Chance) -> Self {
        let zero = Network::zero(features);
        let mut network = zero.clone();
        for row in &mut network.rows {
            row[..HIDDEN].fill_with(|| chance.between(-100, 100) as f32 / 800.0);
        }
        Self { network, drift: zero.clone(), spread: zero, steps: 0 }
    }

    /// One pass over positions and their targets, at a share of the full rate.
    pub fn learn(&mut self, lessons: &[(&[i16], f32)], pace: f32) {
        let rate = RATE * pace * pace;
        for batch in lessons.chunks(BATCH) {
            let mut gradient = Network::zero(self.network.rows.len() - 2);
            for &(position, target) in batch {
                self.network.add_gradient(position, target, &mut gradient);
            }
            self.steps += 1;
            let warm_up = (1.0 - 0.999f32.powi(self.steps)).sqrt();
            let weights = self.network.rows.as_flattened_mut();
            let drifts = self.drift.rows.as_flattened_mut();
            let spreads = self.spread.rows.as_flattened_mut();
            for (at, slope) in gradient.rows.as_flattened().iter().enumerate() {
                drifts[at] += 0.1 * (slope - drifts[at]);
                spreads[at] += 0.001 * (slope * slope - spreads[at]);
                let decay = if at % (HIDDEN + 1) == HIDDEN { 0.0 } else { DECAY * weights[at] };
                weights[at] -= rate * (warm_up * drifts[at] / (spreads[at].sqrt() + 1e-6) + decay);
            }
        }
    }
}
