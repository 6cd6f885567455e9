//! The fitted weights are read by their place, so they must be those of the features as they are now.

use crate::agents::Playable;
use crate::{Setup, Viewer};

pub(super) fn run<S: Playable>(mission: &str) {
    let game = Setup::mission(mission).quick_setup().start::<S>().unwrap();
    let features = S::features(game.seen_by(Viewer::Referee));
    let names = features.list.iter().map(|it| format!("{}.{}", it.group, it.name));
    let fitted = S::network().inputs.iter().map(|input| input.name.clone());
    assert_eq!(Vec::from_iter(names), Vec::from_iter(fitted), "run the example `train` again");
}
