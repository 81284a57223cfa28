//! The ways in which a learner's battle can differ from the real one.

use crate::exercises::fitting::settings;

pub const DIAGONAL: usize = 0;
pub const TURNS: usize = 1;
pub const ALIGNMENT: usize = 2;
pub const DEAD: usize = 3;
/// Each of these three is an index into its `helps`.
pub const SKALD: usize = 4;
pub const WARRIOR: usize = 5;
pub const PRIEST: usize = 6;
/// A warrior at 0 HP fights on.
pub const LATE_DEATH: usize = 7;
/// One dial for each class: an index into `HP_ERRORS`.
pub const HP: usize = 8;
/// One dial for each class: an index into `DAMAGE_ERRORS`.
pub const DAMAGE: usize = HP + 10;
/// A Skald beside a Skald gets the bonus, and so deals 1.
pub const SKALDS_STRIKE: usize = DAMAGE + 10;
pub const SHIELDS_HIMSELF: usize = SKALDS_STRIKE + 1;
pub const EMPTY_PLACE: usize = SKALDS_STRIKE + 2;
/// For every kind of help, the left neighbour of the first warrior is the last one.
pub const ENDS_JOINED: usize = EMPTY_PLACE + 1;

/// The dials from here on are not mistakes, but other readings of the statement.
pub const READINGS: usize = ENDS_JOINED + 1;
pub const SHIELD_PER_BLOW: usize = READINGS;
pub const PRIESTS_UNSHIELDED: usize = READINGS + 1;
/// The dead who stay in a wall still help their neighbours.
const DEAD_HELP: usize = READINGS + 2;

pub type Settings = [u8; DEAD_HELP + 1];
pub const RIGHT: Settings = [0; DEAD_HELP + 1];

const HP_ERRORS: [i8; 13] = [0, -1, 1, -2, 2, -5, 5, -3, 3, -4, 4, -10, 10];
const DAMAGE_ERRORS: [i8; 5] = [0, -1, 1, -2, 2];

settings! {
    /// Whom a warrior strikes when nobody is in front of him.
    Diagonal {
        EitherSide,
        Nobody,
        LeftOnly,
        RightOnly,
        /// Nobody, except that `wall[-1]` reaches the far end.
        NegativeIndex,
        /// The nearest enemy, however far.
        AnyDistance,
        /// The right one, except that left of the wall, `wall[-1]` reaches the far end.
        RoundTheEnd,
    }
}

settings! {
    /// Whom the empty place beside a Skald at the end of a wall strikes, with the Skald's bonus.
    EmptyPlace {
        Nobody,
        InFront,
        AlsoDiagonally,
    }
}

settings! {
    /// Which side strikes first.
    Turns {
        Simultaneous,
        VikingsFirst,
        SaxonsFirst,
        /// And ranks close between the two turns.
        VikingsThenClose,
        SaxonsThenClose,
    }
}

settings! {
    /// How walls of different lengths line up.
    Alignment {
        Centred,
        Left,
        Right,
        /// Centred, with the extra warrior on the left.
        ExtraOnLeft,
        /// The same, but only for the longer wall's blows, as `-1 // 2` is -1.
        FlooredForLonger,
        FlooredForShorter,
    }
}

settings! {
    /// What becomes of the dead.
    Dead {
        Removed,
        LeaveGaps,
        /// They stay, and enemies still strike them.
        StayTargets,
        /// They are removed from a list during a loop over it, which skips the next one.
        SomeSkipped,
        FightOn,
    }
}

/// Ways to get a neighbour's help wrong.
#[derive(Clone, Copy, PartialEq)]
pub enum Help {
    Right,
    Never,
    Stacks,
    LeftOnly,
    RightOnly,
    /// At the left end, `wall[index - 1]` is the warrior at the right end.
    NegativeIndex,
    /// From anywhere in the wall.
    FromAfar,
    /// Worked out before the first round, and kept.
    Once,
    Always,
    /// Added to the warrior's own figure, round after round.
    PilesUp,
    KnightsOnly,
    EarlsOnly,
    /// Every Saxon gets the bonus that only Warriors should.
    AnySaxon,
    /// A Priest heals those who are not struck.
    Heals,
    /// A Priest turns a blow of 0 damage into a gain of 1 HP.
    BelowZero,
}

fn helps(dial: usize) -> &'static [Help] {
    use Help::*;
    match dial {
        SKALD => {
            &[Right, Never, Stacks, LeftOnly, RightOnly, NegativeIndex, FromAfar, Once, PilesUp]
        }
        WARRIOR => &[
            Right,
            Never,
            Stacks,
            LeftOnly,
            RightOnly,
            NegativeIndex,
            FromAfar,
            Once,
            PilesUp,
            Always,
            KnightsOnly,
            EarlsOnly,
            AnySaxon,
        ],
        _ => &[
            Right,
            Never,
            Stacks,
            LeftOnly,
            RightOnly,
            NegativeIndex,
            FromAfar,
            Once,
            Always,
            Heals,
            BelowZero,
        ],
    }
}

/// How the help of a dial's class is given.
pub fn help(dial: usize, settings: &[u8]) -> Help {
    helps(dial)[usize::from(settings[dial])]
}

/// How many settings each dial has.
pub fn sizes() -> Vec<u8> {
    let rules = [Diagonal::ALL.len(), Turns::ALL.len(), Alignment::ALL.len(), Dead::ALL.len()];
    let helps = [SKALD, WARRIOR, PRIEST].map(|dial| helps(dial).len());
    let (hp, damage) = ([HP_ERRORS.len(); 10], [DAMAGE_ERRORS.len(); 10]);
    let sizes =
        [&rules[..], &helps, &[2], &hp, &damage, &[2, 2, EmptyPlace::ALL.len(), 2], &[2; 3]]
            .concat();
    sizes.into_iter().map(|size| size as u8).collect()
}

/// The rules that a learner's function follows: the settings of all the dials, by name.
pub struct Variant {
    pub diagonal: Diagonal,
    pub turns: Turns,
    pub alignment: Alignment,
    pub dead: Dead,
    pub skalds: Help,
    pub warriors: Help,
    pub priests: Help,
    pub late_death: bool,
    pub hp_errors: [i8; 10],
    pub damage_errors: [i8; 10],
    pub skalds_strike: bool,
    pub empty_place: EmptyPlace,
    pub ends_joined: bool,
    pub shield_per_blow: bool,
    pub priests_unshielded: bool,
    pub shields_himself: bool,
    pub dead_help: bool,
}

impl Variant {
    pub fn new(settings: &[u8]) -> Self {
        let index = |dial: usize| usize::from(settings[dial]);
        let is_on = |dial: usize| settings[dial] != 0;
        let help = |dial| help(dial, settings);
        Self {
            diagonal: Diagonal::from_index(settings[DIAGONAL]),
            turns: Turns::from_index(settings[TURNS]),
            alignment: Alignment::from_index(settings[ALIGNMENT]),
            dead: Dead::from_index(settings[DEAD]),
            skalds: help(SKALD),
            warriors: help(WARRIOR),
            priests: help(PRIEST),
            late_death: is_on(LATE_DEATH),
            hp_errors: std::array::from_fn(|class| HP_ERRORS[index(HP + class)]),
            damage_errors: std::array::from_fn(|class| DAMAGE_ERRORS[index(DAMAGE + class)]),
            skalds_strike: is_on(SKALDS_STRIKE),
            empty_place: EmptyPlace::from_index(settings[EMPTY_PLACE]),
            ends_joined: is_on(ENDS_JOINED),
            shield_per_blow: is_on(SHIELD_PER_BLOW),
            priests_unshielded: is_on(PRIESTS_UNSHIELDED),
            shields_himself: is_on(SHIELDS_HIMSELF),
            dead_help: is_on(DEAD_HELP),
        }
    }
}
