//! The rules that the first 72 levels had under [`RulesVersion::V1`]. Stored games were played by them.

use llk_engine::{StarTimes, Tools};

use super::Level;
use crate::{Rules, RulesVersion};

struct Times {
    clock: u32,
    stars: StarTimes,
}

const fn times(clock: u32, two: u32, three: u32) -> Times {
    Times { clock, stars: StarTimes { two, three } }
}

/// By level.
#[rustfmt::skip]
const TIMES: [Times; 72] = [
    times(180, 50, 30), times(220, 70, 45), times(210, 70, 45), times(280, 100, 60),
    times(220, 75, 45), times(340, 120, 75), times(300, 110, 65), times(250, 90, 55),
    times(270, 110, 70), times(280, 100, 60), times(330, 120, 75), times(510, 180, 110),
    times(350, 130, 80), times(320, 125, 75), times(340, 120, 75), times(420, 155, 95),
    times(440, 165, 100), times(320, 130, 80), times(240, 95, 60), times(460, 185, 115),
    times(440, 175, 110), times(440, 165, 105), times(440, 175, 110), times(560, 230, 145),
    times(370, 145, 90), times(280, 115, 70), times(450, 180, 115), times(310, 130, 80),
    times(460, 200, 125), times(470, 205, 130), times(340, 150, 95), times(390, 175, 110),
    times(360, 145, 90), times(510, 230, 145), times(390, 175, 110), times(570, 250, 160),
    times(470, 215, 135), times(450, 205, 130), times(350, 155, 100), times(420, 195, 125),
    times(430, 205, 130), times(260, 120, 75), times(490, 230, 145), times(410, 200, 125),
    times(380, 185, 120), times(440, 210, 135), times(390, 190, 125), times(420, 205, 130),
    times(280, 140, 90), times(450, 230, 150), times(260, 125, 80), times(330, 160, 105),
    times(470, 240, 155), times(430, 225, 145), times(300, 150, 100), times(340, 170, 110),
    times(260, 135, 90), times(330, 180, 120), times(350, 190, 120), times(360, 195, 125),
    times(360, 205, 135), times(190, 95, 65), times(380, 200, 130), times(320, 180, 115),
    times(450, 260, 170), times(300, 170, 110), times(190, 105, 70), times(320, 185, 120),
    times(360, 215, 140), times(300, 180, 120), times(170, 100, 65), times(250, 150, 100),
];

/// By world.
const TOOLS: [Tools; 6] = [
    Tools { hints: 5, shuffles: 3, bombs: 2 },
    Tools { hints: 4, shuffles: 3, bombs: 2 },
    Tools { hints: 3, shuffles: 3, bombs: 1 },
    Tools { hints: 3, shuffles: 2, bombs: 1 },
    Tools { hints: 2, shuffles: 2, bombs: 1 },
    Tools { hints: 2, shuffles: 2, bombs: 1 },
];

/// `None` for a level that came later.
pub(super) fn rules(level: Level) -> Option<Rules> {
    let &Times { clock, stars } = TIMES.get(level.index())?;
    let tools = TOOLS[level.world().index() as usize];
    Some(Rules { version: RulesVersion::V1, stars: Some(stars), ..Rules::counted(Some(clock), tools) })
}
