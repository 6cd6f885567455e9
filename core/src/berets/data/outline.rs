//! What a rules file must hold to be complete: the entries and keys of format 1.
//!
//! Nothing is ever added here, or the files that users already have would stop being complete.

use crate::engine::outline::Section;

pub(crate) const OUTLINE: &[Section] = &[
    Section {
        name: "profiles",
        ids: "legionnaire necromutant nepharite sergeant specialist trooper",
        keys: "name melee shooting authority actions wounds move armour dark_symmetry advances \
            equipment abilities role",
    },
    Section {
        name: "weapons",
        ids: "assault_rifle autocannon azogar belzarach brazier chain_sword flamer invader knife \
            kratach smg",
        keys: "name damage multiplier melee melee_modifier bands template indirect destroys_doors",
    },
    Section {
        name: "powers",
        ids: "blindness dark_fire imprisonment invoke_pain terror",
        keys: "name effect level range psychic damage multiplier actions raises",
    },
    Section {
        name: "tiles",
        ids: "clearing corridor deep_jungle dunes gangway gulch hold labyrinth quarters room \
            scree trail",
        keys: "name map",
    },
    Section {
        name: "missions",
        ids: "ambush canyon descent dreadnought lightning",
        keys: "name terrain below garrison berets legion equipment decoys decoy_advances \
            diagonals centre_start objects.entrance objects.mine objects.anti_personnel \
            reinforcements.profile reinforcements.per_turn goal hold_turns objective.actions \
            objective.move objective.advances tiles_to_map turn_limit",
    },
    Section {
        name: "options",
        ids: "target_priority reveal_on_approach solo solo_side solo_extra_actions usual_forces \
            aim_bonus critical_damage fumble_penalty armour_base veiled_cover light_cover \
            hard_cover camouflage_cover cover_distance jungle_screen nerve_penalty \
            stray_margin panic_penalty difficult_cost detect_distance mine_roll mine_damage \
            anti_personnel_damage",
        keys: "",
    },
];
