//! The Fluent catalogues, built in and parsed on first use.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::Lang;

type Bundle = FluentBundle<FluentResource>;

macro_rules! sources {
    ($lang:literal) => {
        sources!($lang: "common", "poker", "dice421", "shieldwall", "odds", "python", "cli",
            "exercises", "checking", "loading", "pictures", "grading", "teacher", "programs",
            "roster", "pages", "assignments")
    };
    ($lang:literal: $($area:literal),*) => {
        &[$(include_str!(concat!("../../locales/", $lang, "/", $area, ".ftl"))),*]
    };
}

static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| {
    let mut bundle = load(Lang::En, sources!("en"));
    bundle.set_formatter(Some(|value, _| number(value, ',', ".")));
    bundle
});

static FRENCH: LazyLock<Bundle> = LazyLock::new(|| {
    let mut bundle = load(Lang::Fr, sources!("fr"));
    bundle.set_formatter(Some(|value, _| number(value, '\u{a0}', ",")));
    bundle
});

fn load(lang: Lang, sources: &[&str]) -> Bundle {
    let mut bundle = Bundle::new_concurrent(lang.code().parse().into_iter().collect());
    // Isolation marks show as boxes in terminals, and neither language needs them.
    bundle.set_use_isolating(false);
    for source in sources {
        let resource = FluentResource::try_new((*source).to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
    }
    bundle
}

/// Groups digits from 10,000 up.
fn number(value: &FluentValue<'_>, thousands: char, point: &str) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let mut text = number.as_string().into_owned();
    let whole = text.find('.').unwrap_or(text.len());
    let sign = usize::from(text.starts_with('-'));
    if whole - sign > 4 {
        for at in (sign + 1..whole).rev().skip(2).step_by(3) {
            text.insert(at, thousands);
        }
    }
    Some(text.replace('.', point))
}

/// An unknown id comes back as it is; `tests/catalogue.rs` shows that none is used.
pub(super) fn format(lang: Lang, id: &str, args: &FluentArgs<'_>) -> String {
    let bundle: &Bundle = match lang {
        Lang::En => &ENGLISH,
        Lang::Fr => &FRENCH,
    };
    match bundle.get_message(id).and_then(|message| message.value()) {
        Some(pattern) => bundle.format_pattern(pattern, Some(args), &mut Vec::new()).into_owned(),
        None => id.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use crate::Lang;
    use crate::text::message;

    #[test]
    fn numbers_are_written_as_each_language_writes_them() {
        for (number, english, french) in [
            (7462.0, "7462", "7462"),
            (10_000.0, "10,000", "10\u{a0}000"),
            (-259_896.5, "-259,896.5", "-259\u{a0}896,5"),
            (2_598_960.0, "2,598,960", "2\u{a0}598\u{a0}960"),
        ] {
            let message = message!("number", number = number);
            assert_eq!(message.render(Lang::En), english);
            assert_eq!(message.render(Lang::Fr), french);
        }
    }
}
