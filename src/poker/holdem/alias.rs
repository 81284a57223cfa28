//! Walker's alias method: a weighted choice from one random number, with no search.
//!
//! Every option has a slot, and all slots are equally likely. An option that
//! weighs less than the mean gives the rest of its slot to one that weighs more.

/// Calls `give(light, kept, heavy)` for each slot that is shared: `light` keeps
/// `kept` of its 2^32 parts, and `heavy` has the rest. The weights are used up.
#[inline]
pub fn share(weights: &mut [f64], mut give: impl FnMut(usize, u32, usize)) {
    let mean = weights.iter().sum::<f64>() / weights.len() as f64;
    let scale = (1u64 << 32) as f64 / mean;
    let heavy_from = |weights: &[f64], from| (from..weights.len()).find(|&at| weights[at] > mean);
    let Some(mut heavy) = heavy_from(weights, 0) else { return };
    for next in 0..weights.len() {
        // Giving may make the heavy one light. If the loop has passed it, its turn is now.
        let mut light = next;
        while light <= next && weights[light] <= mean {
            give(light, (weights[light] * scale) as u32, heavy);
            weights[heavy] -= mean - weights[light];
            if weights[heavy] > mean {
                break;
            }
            let Some(later) = heavy_from(weights, heavy + 1) else { return };
            light = std::mem::replace(&mut heavy, later);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn each_option_gets_its_share_of_the_slots() {
        let mut random = Random::new(1);
        for most in [1, 3, 1000].repeat(700) {
            let count = 1 + random.below(40);
            let weight = |_| (1 + random.below(most)).pow(2) as f64 / 7.0;
            let weights: Vec<_> = (0..count).map(weight).collect();

            let mut slots = vec![1.0; count];
            share(&mut weights.clone(), |light, kept, heavy| {
                let given = 1.0 - f64::from(kept) / 2f64.powi(32);
                slots[light] -= given;
                slots[heavy] += given;
            });
            let total: f64 = weights.iter().sum();
            for (slots, weight) in slots.iter().zip(&weights) {
                assert!((slots / count as f64 - weight / total).abs() < 1e-9, "{weights:?}");
            }
        }
    }
}
