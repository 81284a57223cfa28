//! Finds the faulty model that gives a learner's answers.
//!
//! A model has dials. At 0 a dial follows the rules, and each other setting is
//! one way to break one rule. The search changes the settings until the model answers
//! as the learner does. It then resets every dial that the answers do not prove, as
//! a wrong diagnosis is worse than none.

use super::{CORE_LIMIT, Mistake, Seen};
use crate::Message;

/// The answers that a model allows, one bit each. With several, the model cannot tell which.
pub type Allowed = u16;

/// Defines the settings of a dial as an enum. The first follows the rules.
macro_rules! settings {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq)]
        pub enum $name {
            $($(#[$variant_doc])* $variant,)+
        }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            pub const fn from_index(index: u8) -> Self {
                Self::ALL[index as usize]
            }
        }
    };
}
pub(super) use settings;

pub trait Model {
    type Input;

    /// How many settings each dial has.
    fn dials(&self) -> Vec<u8>;

    /// The dials to try together, as only their joint effect shows.
    fn groups(&self) -> Vec<Vec<usize>>;

    /// Whether a group's dials are likely to matter for an input. It only guides sampling.
    fn concerns(&self, _group: &[usize], _input: &Self::Input) -> bool {
        true
    }

    /// Whether a dial stands for a mistake, and does not merely shape how others show.
    fn is_mistake(&self, _dial: usize) -> bool {
        true
    }

    /// False for a setting that gives the same answers as a likelier one.
    fn is_worth_trying(&self, _dial: usize, _setting: u8) -> bool {
        true
    }

    /// Whether a few answers can match the wrong settings by chance.
    fn fits_by_chance(&self) -> bool {
        true
    }

    /// Whether a search that ends short of the learner's answers is worth starting again.
    fn has_dead_ends(&self) -> bool {
        false
    }

    /// Whether a dial's mistake gives much the same answers as many unknown ones.
    fn is_vague(&self, _dial: usize) -> bool {
        false
    }

    /// Whether other dials change nearly the same answers, so that only many tell them apart.
    fn has_look_alikes(&self, _dial: usize) -> bool {
        false
    }

    /// Whether a dial accounts for all the answers that it `concerns`, as a tie-break does.
    fn is_local(&self, _dial: usize) -> bool {
        false
    }

    /// Whether a dial changes how an input is worked out, even if the answer stays.
    fn touches(&self, _dial: usize, _with: &[u8], _without: &[u8], _input: &Self::Input) -> bool {
        false
    }

    /// Whether a dial's mistake has the same name under two sets of settings.
    fn are_named_alike(&self, _dial: usize, _first: &[u8], _second: &[u8]) -> bool {
        true
    }

    /// Whether an input would make a clear example of a dial's mistake.
    fn is_clear_example(&self, _dial: usize, _input: &Self::Input) -> bool {
        true
    }

    fn answer(&self, settings: &[u8], input: &Self::Input) -> Allowed;
}

/// Each mistake of a model alone: its dial, and all the settings.
pub fn single_mistakes(model: &impl Model) -> Vec<(usize, Vec<u8>)> {
    let dials = model.dials();
    let mut mistakes = Vec::new();
    for dial in (0..dials.len()).filter(|&dial| model.is_mistake(dial)) {
        for setting in 1..dials[dial] {
            let mut settings = vec![0; dials.len()];
            settings[dial] = setting;
            mistakes.push((dial, settings));
        }
    }
    mistakes
}

/// A model's settings, and the inputs and answers that they were fitted to.
pub struct Fit<'a, M: Model> {
    model: &'a M,
    seen: &'a [(M::Input, u8)],
    pub settings: Vec<u8>,
    right: Vec<u8>,
    /// Dials that help to reproduce the answers, but that too few answers prove.
    doubtful: Vec<usize>,
}

/// What accounts for a wrong answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Blame {
    pub dial: usize,
    /// This dial alone gives the answer, and no other changes it.
    pub isolated: bool,
}

const MAX_SWEEPS: usize = 8;
const MAX_DESCENTS: usize = 3;
const MAX_RESTARTS: usize = 4;
const MAX_SECOND_LOOKS: usize = 3;

/// Among the answers that a dial changes, the share that must be the learner's.
/// It is below 1 so that a second, rare and unknown mistake does not hide this one.
const AGREEMENT: f64 = 0.95;

/// A mistake must explain so many times more answers than it leaves.
const MARGIN: usize = 4;

/// The cost of an answer that the model rules out.
const MISS: i32 = 8;

/// An exact answer costs least, so that a model gains nothing by allowing every answer.
fn cost(allowed: Allowed, answer: u8) -> i32 {
    match (allowed >> answer & 1 == 1, allowed.is_power_of_two()) {
        (true, true) => 0,
        (true, false) => 1,
        (false, _) => MISS,
    }
}

impl<'a, M: Model> Fit<'a, M> {
    /// `sample` is how many cases each candidate setting is first tried on.
    pub fn search(model: &'a M, seen: &'a [(M::Input, u8)], sample: usize) -> Self {
        let mut fit = Self::descend(model, seen, sample, None);
        if seen.len() > CORE_LIMIT {
            // Where some cases are lacking, a rare mistake can pass for a common one.
            let is_rare = |dial: &usize| model.has_look_alikes(*dial);
            for dial in fit.turned().into_iter().filter(is_rare) {
                let rival = Self::descend(model, seen, sample, Some(dial));
                if rival.is_as_good_as(&fit, dial) && !rival.turned().iter().any(is_rare) {
                    fit = rival;
                }
            }
            fit.doubt_partial_matches();
            return fit;
        }
        fit.polish();
        // A few answers can fit the wrong model by chance. So each mistake must
        // explain them better than the best model without it.
        let mut untested = fit.turned();
        while let Some(dial) = untested.pop() {
            if !model.fits_by_chance() && !model.has_look_alikes(dial) {
                continue;
            }
            let mut rival = Self::descend(model, seen, sample, Some(dial));
            rival.polish();
            if rival.badness() < fit.badness() {
                (untested, fit) = (rival.turned(), rival);
            } else if rival.is_as_good_as(&fit, dial) || fit.has_another_name(dial) {
                fit.doubtful.push(dial);
            }
        }
        // It must also explain far more answers than are left, and leave none if it is vague.
        let misses = fit.misses(&fit.settings);
        let may_be_chance = |dial: &usize| model.fits_by_chance() || model.has_look_alikes(*dial);
        for dial in fit.turned().into_iter().filter(|dial| misses > 0 && may_be_chance(dial)) {
            if model.is_vague(dial) || fit.misses(&fit.without(dial)) <= MARGIN * misses {
                fit.doubtful.push(dial);
            }
        }
        fit
    }

    /// An unknown mistake can agree with a known one wherever that one changes the answer,
    /// and go wrong elsewhere too. A local dial is not named where that is likely.
    fn doubt_partial_matches(&mut self) {
        for dial in self.turned().into_iter().filter(|&dial| self.model.is_local(dial)) {
            let misses = |settings: &[u8]| {
                let concerned = |&at: &usize| self.model.concerns(&[dial], &self.seen[at].0);
                let cases = (0..self.seen.len()).filter(concerned);
                cases.filter(|&at| !self.allows(settings, at)).count()
            };
            if misses(&self.without(dial)) <= MARGIN * misses(&self.settings) {
                self.doubtful.push(dial);
            }
        }
    }

    /// Whether a dial changes how a case is worked out, even if the answer stays.
    pub fn touches(&self, dial: usize, index: usize) -> bool {
        let input = &self.seen[index].0;
        self.model.touches(dial, &self.settings, &self.without(dial), input)
            || self.model.touches(dial, &self.alone(dial), &self.right, input)
    }

    /// Gives each mistake its best setting on all the answers, where the search used samples.
    fn polish(&mut self) {
        for dial in self.turned() {
            let current = self.settings[dial];
            let model = self.model;
            let others = (1..model.dials()[dial]).filter(|&own| model.is_worth_trying(dial, own));
            let settings = std::iter::once(current).chain(others);
            let badness = |&setting: &u8| {
                self.settings[dial] = setting;
                self.badness()
            };
            self.settings[dial] = settings.min_by_key(badness).unwrap_or(current);
        }
    }

    /// Whether it fits as well as `other`, which has a `dial` that it lacks.
    fn is_as_good_as(&self, other: &Self, dial: usize) -> bool {
        let [ours, theirs] = [self, other].map(Self::badness);
        ours == theirs
            || (self.model.has_look_alikes(dial) && (ours.0, ours.1) <= (theirs.0, theirs.1))
    }

    /// Whether a setting of this dial that has another name fits the answers as well.
    fn has_another_name(&self, dial: usize) -> bool {
        let (mut settings, misses) = (self.settings.clone(), self.misses(&self.settings));
        (1..self.model.dials()[dial]).any(|setting| {
            settings[dial] = setting;
            !self.model.are_named_alike(dial, &self.settings, &settings)
                && self.misses(&settings) <= misses
        })
    }

    /// How many answers the model misses, then how many mistakes it assumes, then its cost.
    fn badness(&self) -> (usize, usize, i32) {
        let costs = self.costs(&self.settings);
        let misses = costs.iter().filter(|&&cost| cost == MISS).count();
        (misses, self.turned().len(), costs.iter().sum())
    }

    /// Improves on the rules one group of dials at a time, leaving the `banned` dial at 0.
    fn descend(
        model: &'a M,
        seen: &'a [(M::Input, u8)],
        sample: usize,
        banned: Option<usize>,
    ) -> Self {
        let right = vec![0; model.dials().len()];
        let mut fit = Self { model, seen, settings: right.clone(), right, doubtful: Vec::new() };
        let mut dials = model.dials();
        banned.into_iter().for_each(|dial| dials[dial] = 1);
        for turn in 0..MAX_DESCENTS {
            fit.settle(&dials, sample);
            if turn == 0 && banned.is_none() && model.has_dead_ends() {
                fit.back_out(&dials, sample);
            }
            // A dial that is not proved may have stood in for the true one. Go on without it.
            let unproved = fit.reset_the_unproved();
            if unproved.is_empty() {
                break;
            }
            unproved.into_iter().for_each(|dial| dials[dial] = 1);
        }
        fit
    }

    /// Sweeps until no move helps, and returns the cost that is left.
    fn settle(&mut self, dials: &[u8], sample: usize) -> i32 {
        let mut costs = self.costs(&self.settings);
        for _ in 0..MAX_SWEEPS {
            if !self.sweep(dials, &mut costs, sample) {
                break;
            }
        }
        costs.iter().sum()
    }

    /// An early move can stand in for several mistakes, and bar the way to them all. So this
    /// settles again from each one alone, and keeps whatever fits better.
    fn back_out(&mut self, dials: &[u8], sample: usize) {
        let mut best = (self.costs(&self.settings).iter().sum(), self.settings.clone());
        let starts: Vec<_> = self.turned().into_iter().map(|dial| self.alone(dial)).collect();
        for start in starts.into_iter().take(MAX_RESTARTS) {
            if self.misses(&best.1) > 0 {
                self.settings = start;
                best = best.min((self.settle(dials, sample), self.settings.clone()));
            }
        }
        self.settings = best.1;
    }

    /// Resets the dials that the answers do not prove, and returns the mistakes among them.
    fn reset_the_unproved(&mut self) -> Vec<usize> {
        let model = self.model;
        // Keep a dial that is not a mistake only if it explains more answers.
        for dial in (0..self.settings.len()).filter(|&dial| !model.is_mistake(dial)) {
            if self.settings[dial] != 0
                && self.misses(&self.without(dial)) <= self.misses(&self.settings)
            {
                self.settings[dial] = 0;
            }
        }
        let mut unproved = Vec::new();
        while let Some(dial) = self.turned().into_iter().find(|&dial| !self.is_proved(dial)) {
            self.settings[dial] = 0;
            unproved.push(dial);
        }
        unproved
    }

    /// Whether the fitted model allows the learner's answer to a case.
    pub fn reproduces(&self, index: usize) -> bool {
        self.allows(&self.settings, index)
    }

    /// The mistake behind the wrong answer to a case, if the model has one.
    pub fn blame(&self, index: usize) -> Option<Blame> {
        if !self.reproduces(index) {
            return None;
        }
        let turned = self.turned();
        let suffices = |dial: &usize| self.allows(&self.alone(*dial), index);
        let is_needed = |dial: &usize| !self.allows(&self.without(*dial), index);
        let enough: Vec<usize> = turned.iter().copied().filter(suffices).collect();
        let dial = enough.iter().chain(&turned).copied().find(is_needed);
        // Among several mistakes, none may be needed and none enough.
        let dial = dial.or(enough.first().copied()).or(turned.first().copied());
        let dial = dial.filter(|dial| !self.doubtful.contains(dial))?;

        let answer = |settings: &[u8]| self.model.answer(settings, &self.seen[index].0);
        let right = answer(&self.right);
        let isolated = enough == [dial]
            && self.model.is_clear_example(dial, &self.seen[index].0)
            && answer(&self.settings).is_power_of_two()
            && answer(&self.without(dial)) == right;
        Some(Blame { dial, isolated })
    }

    fn allows(&self, settings: &[u8], index: usize) -> bool {
        let (input, answer) = &self.seen[index];
        self.model.answer(settings, input) >> answer & 1 == 1
    }

    fn misses(&self, settings: &[u8]) -> usize {
        (0..self.seen.len()).filter(|&index| !self.allows(settings, index)).count()
    }

    /// The mistake dials that are not at 0.
    pub fn turned(&self) -> Vec<usize> {
        let is_turned = |&dial: &usize| self.settings[dial] != 0 && self.model.is_mistake(dial);
        (0..self.settings.len()).filter(is_turned).collect()
    }

    fn without(&self, dial: usize) -> Vec<u8> {
        let mut settings = self.settings.clone();
        settings[dial] = 0;
        settings
    }

    /// The settings with no mistake but `dial`.
    fn alone(&self, dial: usize) -> Vec<u8> {
        let keep =
            |(at, &setting)| if at == dial || !self.model.is_mistake(at) { setting } else { 0 };
        self.settings.iter().enumerate().map(keep).collect()
    }

    fn costs(&self, settings: &[u8]) -> Vec<i32> {
        let cost_of =
            |(input, answer): &(M::Input, u8)| cost(self.model.answer(settings, input), *answer);
        self.seen.iter().map(cost_of).collect()
    }

    /// Tries every group on samples, and keeps the changes that hold on all cases.
    fn sweep(&mut self, dials: &[u8], costs: &mut Vec<i32>, sample: usize) -> bool {
        let groups = self.model.groups();
        let mut moves: Vec<_> = groups
            .iter()
            .filter_map(|group| Some((group, self.best_move(dials, group, costs, sample)?)))
            .collect();
        moves.sort_by(|(_, (_, first)), (_, (_, second))| second.total_cmp(first));

        let mut changed = false;
        for (group, (values, promised)) in &moves {
            // If an earlier move has made this one much less useful, leave it for the next sweep.
            let least = if changed { 0.7 * promised } else { 0.0 };
            changed |= self.try_move(group, values, least, costs);
        }
        // Where a sample made a false promise, it may have hidden the right setting.
        changed
            || moves.iter().take(MAX_SECOND_LOOKS).any(|(group, _)| {
                let closer = self.best_move(dials, group, costs, 8 * sample);
                closer.is_some_and(|(values, _)| self.try_move(group, &values, 0.0, costs))
            })
    }

    /// Keeps a group's new `values` if they gain more than `least` on all the cases.
    fn try_move(
        &mut self,
        group: &[usize],
        values: &[u8],
        least: f64,
        costs: &mut Vec<i32>,
    ) -> bool {
        let mut settings = self.settings.clone();
        group.iter().zip(values).for_each(|(&dial, &value)| settings[dial] = value);
        let new_costs = self.costs(&settings);
        let gains = f64::from(costs.iter().sum::<i32>() - new_costs.iter().sum::<i32>()) > least;
        if gains {
            (self.settings, *costs) = (settings, new_costs);
        }
        gains
    }

    /// The settings of a group that promise the most gain, and that gain.
    fn best_move(
        &self,
        dials: &[u8],
        group: &[usize],
        costs: &[i32],
        sample: usize,
    ) -> Option<(Vec<u8>, f64)> {
        let concerned = (0..costs.len()).filter(|&at| self.model.concerns(group, &self.seen[at].0));
        let (missed, matched): (Vec<usize>, Vec<usize>) = concerned.partition(|&at| costs[at] > 0);
        let gain_on = |cases: &[usize], most: usize, settings: &[u8]| {
            let step = cases.len().div_ceil(most).max(1);
            let gain = |&at: &usize| {
                let (input, answer) = &self.seen[at];
                costs[at] - cost(self.model.answer(settings, input), *answer)
            };
            // Vary the offset: a fixed stride would always pick the same seat of a deal.
            let picked = cases.chunks(step).enumerate().map(|(at, chunk)| &chunk[at % chunk.len()]);
            f64::from(picked.map(gain).sum::<i32>()) * step as f64
        };

        let (mut settings, mut best) = (self.settings.clone(), None);
        let combinations: usize = group.iter().map(|&dial| usize::from(dials[dial])).product();
        for mut combination in 0..combinations {
            for &dial in group {
                settings[dial] = (combination % usize::from(dials[dial])) as u8;
                combination /= usize::from(dials[dial]);
            }
            if !group.iter().all(|&dial| self.model.is_worth_trying(dial, settings[dial])) {
                continue;
            }
            let values = || group.iter().map(|&dial| settings[dial]);
            // Between equal fits, prefer the one with fewer mistakes.
            let complexity = 0.1 * values().filter(|&value| value != 0).count() as f64;
            let to_beat = best.as_ref().map_or(0.0, |(_, gain)| *gain);
            let gain_on_missed = gain_on(&missed, sample, &settings) - complexity;
            if gain_on_missed > to_beat {
                let gain = gain_on_missed + gain_on(&matched, 2 * sample, &settings);
                if gain > to_beat {
                    best = Some((values().collect(), gain));
                }
            }
        }
        best
    }

    /// Whether the learner's answers are wrong where this dial predicts, and in the same way.
    fn is_proved(&self, dial: usize) -> bool {
        let without = self.without(dial);
        let (mut changed, mut agreed, mut predicted) = (0, 0, 0);
        for (input, answer) in self.seen {
            let (with, without) =
                (self.model.answer(&self.settings, input), self.model.answer(&without, input));
            // Where the dial only makes the model unsure, any answer would agree.
            if with != without && (with & without == 0 || with.is_power_of_two()) {
                let agrees = with >> answer & 1 == 1;
                changed += 1;
                agreed += i32::from(agrees);
                predicted += i32::from(agrees && without >> answer & 1 == 0);
            }
        }
        predicted >= 2 && f64::from(agreed) >= AGREEMENT * f64::from(changed)
    }
}

/// Wrong answers, gathered under the mistake that each is blamed on.
pub struct Blamed<K> {
    pub key: K,
    pub dials: Vec<usize>,
    pub cases: Vec<usize>,
    /// The first case that isolates the mistake.
    isolated: Option<usize>,
}

impl<K: PartialEq> Blamed<K> {
    /// Groups the `wrong` cases by the `key` of their dial, and returns the rest.
    pub fn group<M: Model>(
        fit: &Fit<'_, M>,
        wrong: impl IntoIterator<Item = usize>,
        key: impl Fn(usize) -> K,
    ) -> (Vec<Self>, Vec<usize>) {
        let (mut groups, mut rest) = (Vec::<Self>::new(), Vec::new());
        for index in wrong {
            let Some(Blame { dial, isolated }) = fit.blame(index) else {
                rest.push(index);
                continue;
            };
            let key = key(dial);
            let at = groups.iter().position(|group| group.key == key).unwrap_or_else(|| {
                groups.push(Self { key, dials: Vec::new(), cases: Vec::new(), isolated: None });
                groups.len() - 1
            });
            let group = &mut groups[at];
            group.cases.push(index);
            group.isolated = group.isolated.or(isolated.then_some(index));
            if let Err(at) = group.dials.binary_search(&dial) {
                group.dials.insert(at, dial);
            }
        }
        // Where two mistakes meet, the answer depends on details of the learner's code.
        rest.retain(|&at| {
            let is_at_work =
                |group: &&mut Self| group.dials.iter().any(|&dial| fit.touches(dial, at));
            let mut at_work = groups.iter_mut().filter(is_at_work);
            let both = at_work.next().zip(at_work.next());
            both.map(|(first, _)| first.cases.push(at)).is_none()
        });
        // The model is only close to the learner's code. A few answers that it misses, where
        // a mistake is at work, are what is left of that mistake and not another one.
        for group in &mut groups {
            let is_touched = |&at: &usize| group.dials.iter().any(|&dial| fit.touches(dial, at));
            let (touched, others): (Vec<usize>, _) = rest.iter().copied().partition(is_touched);
            if MARGIN * touched.len() <= group.cases.len() {
                group.cases.extend(touched);
                rest = others;
            }
        }
        (groups, rest)
    }

    pub fn mistake(&self, code: &'static str, seen: &[Seen<'_>], rule: Message) -> Mistake {
        let example = seen[self.isolated.unwrap_or(self.cases[0])].input.to_vec();
        let spoiled = self.cases.iter().map(|&at| seen[at].input.to_vec()).collect();
        Mistake { code, example, contrast: None, spoiled, rule }
    }
}
