//! A record as it is stored: a row, since keys would double the size of the index.

use jiff::Timestamp;
use jiff::civil::Date;
use llk_play::{Finish, Form, GameId, Help, Mode, PlayerId, RaceResult, Record, Summary, Tenths};
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "Row", into = "Row")]
pub(crate) struct StoredRecord(pub Record);

#[derive(Serialize, Deserialize)]
struct Row(
    GameId,
    PlayerId,
    Timestamp,
    Date,
    String,
    Mode,
    Form,
    Finish,
    u32,
    Tenths,
    u32,
    u32,
    [u32; 4],
    u8,
    Extras,
);

/// What only some records have. New facts go here, so that the row keeps its shape.
#[derive(Serialize, Deserialize)]
struct Extras {
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    shown: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    race: Option<RaceResult>,
}

impl From<StoredRecord> for Row {
    fn from(StoredRecord(Record { id, player, summary, name, finished_at, date }): StoredRecord) -> Self {
        let Summary { mode, form, finish, score, time, pairs, best_combo, help, stars, race } = summary;
        let Help { hints, shuffles, bombs, undos, shown } = help;
        let (help, extras) = ([hints, shuffles, bombs, undos], Extras { shown, race });
        Row(
            id,
            player,
            finished_at,
            date,
            name,
            mode,
            form,
            finish,
            score,
            time,
            pairs,
            best_combo,
            help,
            stars,
            extras,
        )
    }
}

impl From<Row> for StoredRecord {
    fn from(row: Row) -> Self {
        let Row(
            id,
            player,
            finished_at,
            date,
            name,
            mode,
            form,
            finish,
            score,
            time,
            pairs,
            best_combo,
            help,
            stars,
            extras,
        ) = row;
        let ([hints, shuffles, bombs, undos], Extras { shown, race }) = (help, extras);
        let help = Help { hints, shuffles, bombs, undos, shown };
        let summary = Summary { mode, form, finish, score, time, pairs, best_combo, help, stars, race };
        Self(Record { id, player, summary, name, finished_at, date })
    }
}
