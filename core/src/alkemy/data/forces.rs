//! Bands (A2): what makes one legal, and the models that it fields.

use super::definitions::{Band, Data, Mission, Options, Profile};
use super::dialect::{READY, Stat};
use super::enums::Side;
use super::limits::{MAX_BAND, MAX_FORMULAS};
use super::scenario::Model;
use crate::abilities::book::Book;
use crate::engine::catalogue::entry;
use crate::engine::limits::at_most;
use crate::engine::{Fault, Side as _};

pub(super) fn check_profile(data: &Data, key: &str, profile: &Profile) -> Result<(), Fault> {
    if profile.life() == 0 {
        return Err(Fault::at(format_args!("{key}.white"), "a life track needs a box"));
    }
    if !profile.weapon.is_empty() {
        entry(&data.weapons, format_args!("{key}.weapon"), "weapon", &profile.weapon)?;
    }
    let key = format!("{key}.formulas");
    at_most(&key, profile.formulas.len(), MAX_FORMULAS)?;
    for (i, id) in profile.formulas.iter().enumerate() {
        entry(&data.formulas, &key, "formula", id)?;
        if profile.formulas[..i].contains(id) {
            return Err(Fault::at(key, format_args!("{id} is listed twice")));
        }
    }
    Ok(())
}

pub(super) fn check_band(data: &Data, book: &Book, key: &str, band: &Band) -> Result<(), Fault> {
    at_most(key, band.cards.len(), MAX_BAND)?;
    let mut models = 0;
    let mut heroes = 0;
    let mut cost = 0;
    for id in &band.cards {
        let profile = entry(&data.profiles, key, "profile", id)?;
        models += *profile.models;
        heroes += *profile.models * i32::from(profile.hero);
        let carried = book.list(key, &profile.abilities, &READY)?;
        cost += *profile.models * book.settled(&carried, Stat::Cost as u8, *profile.cost).max(0);
    }
    let Options { band_points: points, band_least_models: least, band_most_models: most, .. } =
        data.options;
    let cause = if heroes != 1 {
        format!("a band has exactly one hero, and this has {heroes}")
    } else if !(*least..=*most).contains(&models) {
        format!("a band has {least} to {most} models, and this has {models}")
    } else if cost > *points {
        format!("the band costs {cost} points, and options.band_points allows {points}")
    } else {
        return Ok(());
    };
    Err(Fault { code: "illegal_band", ..Fault::at(key, cause) })
}

/// The models of both bands: south's, then north's.
pub(super) fn muster(data: &Data, key: &str, mission: &Mission) -> Result<Vec<Model>, Fault> {
    let mut models = Vec::new();
    let mut card = 0;
    for (side, band) in Side::BOTH.into_iter().zip([&mission.south, &mission.north]) {
        let band = entry(&data.bands, format_args!("{key}.{}", side.name()), "band", band)?;
        let before = models.len();
        for profile in &band.cards {
            for _ in 0..*data.profiles[profile].models {
                let id = format!("{}{}", &side.name()[..1], models.len() - before + 1);
                models.push(Model::new(data, id, side, card, profile));
            }
            card += 1;
        }
    }
    Ok(models)
}
