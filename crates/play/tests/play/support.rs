use llk_engine::{BoardFile, Pair, Pos};
use llk_play::{
    BoardSize, Command, Difficulty, Event, Form, Game, Hand, Match, Mode, Rules, SeatId, Setup, TileId, Tools,
};

pub const GENTLE: Form = Form::Gentle(BoardSize::Medium);
pub const NO_TOOLS: Tools = Tools { hints: 0, shuffles: 0, bombs: 0 };

/// Winnable, but not after linking the two `A`s of the top row: that leaves crossed twins.
pub const TRAP: &str = "edge: closed\nA A # C\nA B # C\nB A # #";
pub const TRAP_MOVE: Pair = Pair::new(Pos::new(1, 1), Pos::new(1, 2));

pub fn setup_on(text: &str, rules: Rules) -> Setup {
    Setup::unproven(Mode::File, rules, BoardFile::parse(text).unwrap().board)
}

pub fn solo_on(text: &str, rules: Rules) -> Match {
    Match::solo(setup_on(text, rules))
}

pub fn classic() -> Match {
    Match::solo(Setup::classic(Difficulty::Normal, Form::Full, 1))
}

pub fn pair(from: [u8; 2], to: [u8; 2]) -> Pair {
    Pair::new(from.into(), to.into())
}

/// The command that clears `pair` on that seat's board.
pub fn link(played: &Match, seat: SeatId, pair: Pair) -> Command {
    let [from, to] = pair.ends().map(|pos| played.game(seat).tile_at(pos).unwrap().id);
    Command::Link(from, to)
}

/// The match as it comes back from its stored text.
pub fn reloaded(played: &Match) -> Match {
    let text = serde_json::to_string(&played.replay()).unwrap();
    Match::load(&serde_json::from_str(&text).unwrap()).unwrap()
}

fn at_first_seat(events: Vec<(SeatId, Event)>) -> Vec<Event> {
    events.into_iter().filter(|(seat, _)| *seat == SeatId::FIRST).map(|(_, event)| event).collect()
}

/// A match as its first seat plays and sees it.
pub trait Play {
    fn own(&self) -> &Game;
    fn held(&self) -> &Hand;
    fn send(&mut self, command: Command) -> Vec<Event>;
    fn wait(&mut self, millis: u64) -> Vec<Event>;
    /// Answers every question on the spot, as the window does in the background.
    fn think(&mut self) -> Vec<Event>;

    fn id_at(&self, pos: impl Into<Pos>) -> TileId {
        self.own().tile_at(pos.into()).unwrap().id
    }

    fn pick(&mut self, pos: impl Into<Pos>) -> Vec<Event> {
        self.send(Command::Pick(self.id_at(pos)))
    }

    /// Picks both tiles, and returns what the second pick did.
    fn pick_pair(&mut self, pair: Pair) -> Vec<Event> {
        self.pick(pair.from);
        self.pick(pair.to)
    }

    /// Plays these pairs of the deal's proof, taking `millis` for each.
    fn follow_proof(&mut self, pairs: std::ops::Range<usize>, millis: u64) {
        for index in pairs {
            let pair = self.own().setup().proof[index];
            self.pick(pair.from);
            self.wait(millis);
            self.pick(pair.to);
        }
    }

    fn win(&mut self, millis: u64) {
        // A proof may go on after its goal is reached.
        let Setup { board, proof, .. } = self.own().setup();
        let moves = self.own().target().winning_part(board, proof).map_or(proof.len(), <[Pair]>::len);
        self.follow_proof(0..moves, millis);
    }

    fn run_out_of_time(&mut self) -> Vec<Event> {
        let (pos, _) = self.own().board().tiles().next().unwrap();
        self.pick(pos);
        self.wait(u64::from(self.own().clock().unwrap()) * 1000)
    }
}

impl Play for Match {
    fn own(&self) -> &Game {
        self.game(SeatId::FIRST)
    }

    fn held(&self) -> &Hand {
        self.hand(SeatId::FIRST)
    }

    fn send(&mut self, command: Command) -> Vec<Event> {
        at_first_seat(self.apply(SeatId::FIRST, self.now(), command))
    }

    fn wait(&mut self, millis: u64) -> Vec<Event> {
        at_first_seat(self.advance_to(self.now() + millis))
    }

    fn think(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        while let Some(question) = self.question() {
            events.extend(self.answer(question.ticket, question.search().finish()));
        }
        at_first_seat(events)
    }
}
