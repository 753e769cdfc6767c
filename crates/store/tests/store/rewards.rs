//! What is earned from stored records, and special levels kept in the store.

use jiff::civil::date;
use llk_engine::BoardFile;
use llk_play::campaign::Level;
use llk_play::editor::Draft;
use llk_play::rewards::{Gain, Medal, Rewards};
use llk_store::LevelId;

use crate::support::*;

fn rewards_in(folder: &str) -> Rewards {
    let dir = folder_of(&files(sample(folder)));
    Rewards::from_records(open(&dir).records().iter())
}

#[test]
fn a_player_of_version_1_opens_the_game_to_what_they_earned() {
    let piece = |id| Gain::Piece(Level::with_id(id).unwrap());
    let stamp = Gain::Stamp(date(2027, 1, 2));
    let [first, combo] = [Medal::FirstBoard, Medal::Combo].map(Gain::Medal);

    let played = rewards_in("v1-played/data");
    let gains = played.gained_since(&Rewards::default());
    assert_eq!(gains, [piece("first-steps"), piece("heart"), stamp, first, combo]);
    let counts = [Medal::HundredBoards, Medal::Stars, Medal::Puzzles, Medal::Races, Medal::Week];
    assert_eq!(counts.map(|medal| played.count(medal)), [10, 5, 1, 1, 1]);

    assert_eq!(rewards_in("v1/data").gained_since(&Rewards::default()), [piece("heart"), stamp, first]);
}

#[test]
fn a_level_with_every_mark_keeps_its_goal_through_the_editor_and_the_store() {
    let rows = "兔+lock ?+key ?+ice2 ?+lock\n兔 ?+fuse9 ?+back #+crate2\n?+gift 猫+on+?+on+猫 ? ?";
    for goal in ["goal: rescue\nmoves: 9", "goal: ice", "goal: collect 4 狗\nmoves: 6", "goal: collect 2 猫"]
    {
        let file = BoardFile::parse(&format!("kinds: 4\n{goal}\n{rows} \n?+on+? ? ? ?")).unwrap();
        let dir = tempfile::tempdir().unwrap();
        let store = open(&dir);
        store.save_level(LevelId(1), &Draft::from_file(&file));
        drop(store);
        assert_eq!(open(&dir).levels()[0].1.to_file(), Ok(file), "{goal}");
    }
}
