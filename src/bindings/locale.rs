//! The language in force.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::{Lang, Message};

/// An index into `Lang::ALL`; out of range until one is chosen.
static CHOSEN: AtomicUsize = AtomicUsize::new(usize::MAX);

pub fn choose(lang: Lang) {
    CHOSEN.store(lang as usize, Ordering::Relaxed);
}

pub fn current() -> Lang {
    Lang::ALL.get(CHOSEN.load(Ordering::Relaxed)).copied().unwrap_or_else(Lang::from_environment)
}

pub fn say(message: &Message) -> String {
    message.render(current())
}
