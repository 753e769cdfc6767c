//! Who won, and what goes on record.

use super::{Match, Played, SeatId};
use crate::{EarlierHelp, Finish, Game, Mode, Outcome, RaceResult, StarTimes, Summary, Tenths};

impl Match {
    /// Who has cleared their board first. A tie goes to the earlier seat.
    pub fn winner(&self) -> Option<SeatId> {
        let cleared = self.seats().filter_map(|seat| Some((self.game(seat).cleared_at()?, seat)));
        cleared.min_by_key(|&(time, _)| time).map(|(_, seat)| seat)
    }

    /// When a seat has cleared its board or, if it is a recording, will.
    fn final_time(&self, seat: SeatId) -> Option<Tenths> {
        match &self.boards[self.seats[seat.0].board] {
            Played::Live(game) => game.cleared_at(),
            Played::Recorded(playback) => playback.cleared_at(),
        }
    }

    /// How the first seat has done against those on other boards, if there are any.
    pub fn race_result(&self) -> Option<RaceResult> {
        let rivals = || self.seats().filter(|seat| self.seats[seat.0].board != 0);
        let or_never = |seat| self.final_time(seat).unwrap_or(Tenths::MAX);
        let quickest = rivals().min_by_key(|&seat| or_never(seat))?;
        let times = self.final_time(quickest).zip(self.final_time(SeatId::FIRST));
        Some(RaceResult {
            rival: self.occupant(quickest),
            margin: times.map(|(theirs, own)| i64::from(theirs) - i64::from(own)),
            place: 1 + rivals().filter(|&seat| or_never(seat) < or_never(SeatId::FIRST)).count() as u32,
            seats: self.seats.len() as u32,
        })
    }

    /// How the match ended for the first seat, once its board is cleared or its time is up.
    pub fn finish(&self) -> Option<Finish> {
        let game = self.game(SeatId::FIRST);
        Some(match game.outcome()? {
            Outcome::TimeUp => Finish::TimeUp,
            Outcome::Cleared if game.is_in_overtime() => Finish::Late,
            Outcome::Cleared if self.race_result().is_some_and(|race| race.place > 1) => Finish::Beaten,
            Outcome::Cleared => Finish::Won,
        })
    }

    /// Whether ending this match sets a record. Lessons, practice, "Show me" and people at one
    /// screen set none.
    pub fn sets_record(&self) -> bool {
        let game = self.game(SeatId::FIRST);
        let for_fun = matches!(game.setup().mode, Mode::Practice | Mode::Trial | Mode::Lesson(_));
        !for_fun && !game.is_revealed() && !self.is_social()
    }

    /// The first seat's result, if the match is over and sets a record.
    pub fn summary(&self) -> Option<Summary> {
        let (game, finish) = (self.game(SeatId::FIRST), self.finish().filter(|_| self.sets_record())?);
        let setup = game.setup();
        Some(Summary {
            mode: setup.mode.clone(),
            form: setup.form,
            finish,
            score: game.score(),
            time: game.time(),
            pairs: (setup.board.tile_count() / 2 - game.pairs_left()) as u32,
            best_combo: game.best_combo(),
            help: game.help(),
            stars: match finish {
                Finish::Won => game.stars(),
                Finish::Late => 1,
                Finish::Beaten | Finish::TimeUp => 0,
            },
            race: self.race_result(),
        })
    }
}

impl Game {
    /// What a win at this moment would earn.
    pub fn stars(&self) -> u8 {
        let (rules, help) = (self.setup().rules, self.help());
        let (measure, two, three) = match rules.stars {
            _ if help.shown => return 1,
            Some(StarTimes { two, three }) => (self.time() / 10, two, three),
            None => (help.tools(), rules.scoring().tools_for_two_stars, 0),
        };
        1 + u8::from(measure <= two) + u8::from(measure <= three)
    }

    /// What a later go at this deal is charged with.
    pub fn help_on_deal(&self) -> EarlierHelp {
        EarlierHelp { hints: self.help().hints, shown: self.help().shown }
    }
}
