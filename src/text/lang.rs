/// A language that messages exist in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lang {
    /// English.
    En,
    /// French.
    Fr,
}

impl Lang {
    /// Both languages.
    pub const ALL: [Self; 2] = [Self::En, Self::Fr];

    /// `"en"` or `"fr"`.
    pub const fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Fr => "fr",
        }
    }

    /// Reads `fr`, `FR`, `fr-CA`, `fr_FR.UTF-8` and the like.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.trim().split(['-', '_', '.', '@']).next()?;
        Self::ALL.into_iter().find(|lang| code.eq_ignore_ascii_case(lang.code()))
    }

    /// The language of `ARBITRE_LANG`, else of the locale, else English.
    pub fn from_environment() -> Self {
        variable("ARBITRE_LANG")
            .and_then(|tag| Self::from_tag(&tag))
            .or_else(Self::from_locale)
            .unwrap_or(Self::En)
    }

    fn from_locale() -> Option<Self> {
        // Where the system sets no LANG, VS Code's terminal makes one from its own menus' language.
        let is_editors = cfg!(any(windows, target_os = "macos"))
            && variable("TERM_PROGRAM").is_some_and(|program| program == "vscode");
        let lang = || variable("LANG").filter(|_| !is_editors);
        let Some(locale) = ["LC_ALL", "LC_MESSAGES"].into_iter().find_map(variable).or_else(lang)
        else {
            // Windows, and macOS outside a terminal, set no variable.
            return sys_locale::get_locales().find_map(|tag| Self::from_tag(&tag));
        };
        // As in gettext, LANGUAGE lists preferences, and the C locale ignores it.
        let is_c = matches!(locale.split('.').next(), Some("C" | "POSIX"));
        let preferences = variable("LANGUAGE").filter(|_| !is_c).unwrap_or_default();
        preferences.split(':').chain([locale.as_str()]).find_map(Self::from_tag)
    }
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}
