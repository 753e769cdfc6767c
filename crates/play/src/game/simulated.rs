//! Whole games by the simulated player.

use llk_engine::{Pace, Player, reshuffle_for};

use super::{Game, Move, Outlook};
use crate::Setup;

/// Out of a dead end that no shuffle mends, the player first takes back this many moves, and twice as
/// many each time after that.
const FIRST_RETREAT: usize = 4;
/// After so many retreats it goes back to where a win is known, and is shown the way.
const RETREATS: u32 = 8;

impl Game {
    /// A whole game by the simulated player, who plays towards the goal, shuffles out of jams, and
    /// takes moves back where a shuffle is refused.
    pub fn simulated(setup: Setup, pace: Pace, seed: u64) -> Self {
        let mut game = Game::new(setup);
        let mut player = Player::new(pace, seed).aiming_at(game.target());
        let mut retreats = 0;
        game.advance_to(1);
        for turn in 0.. {
            let next = match (player.choose(game.board()), game.outlook()) {
                (Some((own, millis)), outlook) => {
                    let pair = match outlook {
                        Outlook::Winnable(line) if retreats > RETREATS => {
                            line.first().copied().unwrap_or(own)
                        }
                        _ => own,
                    };
                    game.advance(millis.into());
                    Some(Move::Link(pair))
                }
                (None, _) => {
                    let shuffled = reshuffle_for(game.board(), game.target(), &[], seed.wrapping_add(turn));
                    shuffled.map(Move::from).or_else(|| {
                        retreats += 1;
                        game.retreat(retreats)
                    })
                }
            };
            if next.is_none_or(|next| game.apply(next).is_err()) || game.outcome().is_some() {
                break;
            }
        }
        game
    }

    /// The retreat with this `number`, counted from 1.
    fn retreat(&self, number: u32) -> Option<Move> {
        let steps = match number {
            ..=RETREATS => (FIRST_RETREAT << (number - 1)).min(self.history.behind()),
            _ => self.history.turning_point()?.0,
        };
        Some(Move::Undo(steps as u32))
    }
}

impl Setup {
    /// Whether a simulated player who takes no notice of the goal still reaches it in time, without tools.
    pub fn is_won_by_chance(&self, seed: u64) -> bool {
        let (mut board, target) = (self.board.clone(), self.rules.goal.target(&self.board));
        let mut player = Player::new(Pace::Steady, seed);
        while !target.is_reached(&board) && !target.is_out_of_moves(&board) {
            let Some((pair, _)) = player.choose(&board) else { break };
            board.play(pair).expect("the player takes pairs that link");
        }
        target.is_reached(&board)
    }
}
