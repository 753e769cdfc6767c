//! Which special tiles a Custom board has.

use serde::{Deserialize, Serialize};

use crate::lesson::Topic;

/// A set of special tiles. It is stored as a list of their names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Topic>", into = "Vec<Topic>")]
pub struct Specials(u8);

impl Specials {
    pub const NONE: Specials = Specials(0);

    pub fn is_empty(&self) -> bool {
        *self == Self::NONE
    }

    pub fn contains(self, topic: Topic) -> bool {
        self.0 & bit(topic) != 0
    }

    /// The same set with `topic` put in or left out.
    pub fn with(self, topic: Topic, is_in: bool) -> Self {
        Self(if is_in { self.0 | bit(topic) } else { self.0 & !bit(topic) })
    }
}

fn bit(topic: Topic) -> u8 {
    1 << topic as u8
}

impl From<Vec<Topic>> for Specials {
    fn from(topics: Vec<Topic>) -> Self {
        topics.into_iter().fold(Self::NONE, |set, topic| set.with(topic, true))
    }
}

impl From<Specials> for Vec<Topic> {
    fn from(set: Specials) -> Self {
        Topic::ALL.into_iter().filter(|&topic| set.contains(topic)).collect()
    }
}
