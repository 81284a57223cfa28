//! The code and the message of each mistake in a battle.

use super::dials::*;
use crate::shieldwall::Class;
use crate::text::message;
use crate::{Arg, Message};

/// The code of a dial's mistake. Dials that one slip turns share it.
pub fn code(dial: usize, settings: &[u8]) -> &'static str {
    let variant = Variant::new(settings);
    match dial {
        DIAGONAL => match variant.diagonal {
            Diagonal::AnyDistance => "reach-too-long",
            Diagonal::RoundTheEnd => "negative-index",
            _ => "no-diagonal",
        },
        TURNS => "blows-not-simultaneous",
        ALIGNMENT => "walls-misaligned",
        DEAD => "ranks-not-closed",
        SKALD..=PRIEST if help(dial, settings) == Help::NegativeIndex => "negative-index",
        SKALD => "skald-bonus-wrong",
        WARRIOR => "warrior-bonus-wrong",
        PRIEST => "priest-shield-wrong",
        LATE_DEATH => "alive-at-zero",
        SKALDS_STRIKE => "skald-strikes",
        _ if dial == DAMAGE + Class::Skald as usize => "skald-strikes",
        SHIELDS_HIMSELF => "priest-shields-himself",
        ENDS_JOINED => "negative-index",
        EMPTY_PLACE => "empty-place-strikes",
        _ => "wrong-stats",
    }
}

/// The rule behind the mistake that `dials` share, and the slip that usually breaks it so.
pub fn rule(code: &str, dials: &[usize], settings: &[u8]) -> Message {
    let (variant, rule) = (Variant::new(settings), plain_rule(code, dials));
    let is_floored =
        matches!(variant.alignment, Alignment::FlooredForLonger | Alignment::FlooredForShorter);
    let slip = match dials[0] {
        DIAGONAL if variant.diagonal == Diagonal::NegativeIndex => {
            message!("rule-slip-negative-index")
        }
        ALIGNMENT if is_floored => message!("rule-slip-floor"),
        DEAD if variant.dead == Dead::SomeSkipped => message!("rule-slip-remove"),
        dial @ SKALD..=PRIEST => match help(dial, settings) {
            Help::Once | Help::PilesUp => message!("rule-slip-kept"),
            Help::AnySaxon => message!("rule-slip-any-saxon"),
            _ => return rule,
        },
        _ => return rule,
    };
    message!("rule-with-slip", rule = rule, slip = slip)
}

fn plain_rule(code: &str, dials: &[usize]) -> Message {
    let mut classes: Vec<usize> =
        dials.iter().filter_map(|dial| Some(dial.checked_sub(HP)? % 10)).collect();
    classes.sort_unstable();
    classes.dedup();
    let stats = classes.into_iter().map(|at| Class::ALL[at]).map(|class| {
        message!("rule-stats", name = class.label(), hp = class.hp(), damage = class.damage())
    });
    message!(format!("rule-{code}"), stats = Arg::Lines(stats.collect()))
}
