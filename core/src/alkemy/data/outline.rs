//! What a rules file must hold to be complete: the entries and keys of format 1.
//!
//! Nothing is ever added here, or the files that users already have would stop being complete.

use crate::engine::outline::Section;

pub(crate) const OUTLINE: &[Section] = &[
    Section {
        name: "profiles",
        ids: "caravan_master drover harpooner hauler lampwright mudlark outrider slinger \
            windcaller wrecker_queen",
        keys: "name hero models cost mind reflexes combat defence action_points walk charge run \
            size white yellow red damage weapon formulas element master role",
    },
    Section { name: "weapons", ids: "harpoon sling", keys: "name value range point_blank damage" },
    Section {
        name: "formulas",
        ids: "cautery flare gust second_wind",
        keys: "name concentration element components range effect wounds",
    },
    Section { name: "bands", ids: "caravan wreckers", keys: "name cards" },
    Section { name: "dice", ids: "white yellow red", keys: "numbers symbols" },
    Section {
        name: "cards",
        ids: "quick normal brutal",
        keys: "reflex_dice outdoes hit_dice shift",
    },
    Section { name: "cards", ids: "parry", keys: "dice strikes_back" },
    Section {
        name: "missions",
        ids: "kourat_qadam sous_controle",
        keys: "name size south north turn_limit zone deployment scenery tokens tokens_own_half \
            tokens_enemy_half first_token points.to_win points.most points.boulder_in_half \
            points.boulder_in_zone points.most_sailors points.key_sailor points.boarding \
            points.tickets boulders sailors south_circuit north_circuit key_sailor early_turns \
            boarding",
    },
    Section {
        name: "options",
        ids: "solo solo_side solo_extra_actions range_bonus band_points band_least_models \
            band_most_models base scenery_length scenery_width scenery_spacing token \
            token_spacing run_cost charge_dice free_attack_shift down_defence \
            point_blank_shift cover_distance cover_light cover_medium cover_hard \
            harvest_distance harvest_own harvest_master harvest_other boulder boulder_size \
            push_least push_most push_charging push_returned push_contested dodge sailor \
            sailor_size influence_distance talk_distance ticket_difficulty ticket_dice",
        keys: "",
    },
];
