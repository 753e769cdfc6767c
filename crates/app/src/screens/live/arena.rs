//! A round on screen: one large board or none, and a card for each other seat.

use llk_art::Marker;
use llk_engine::{Cell, Layers, Mark};
use llk_play::live::{Contest, Happening, Millis, Phase, Remark, Round, Standing};
use llk_play::{Event, SeatId};
use llk_sound::Cue;
use llk_ui::{self as ui, GameWindow, Gauge, Icon, Reading, SeatCard, Tone};
use slint::{ComponentHandle, SharedString};

use super::cast::Person;
use crate::board::{BoardView, Faces, Scene, cues};
use crate::screen::Context;
use crate::screens::parts::hands::Hands;
use crate::window::fill;
use crate::words::{join, live, names, tr};

/// Milliseconds for which a remark is shown.
pub const REMARK: u64 = 3_000;
/// In Together, each seat's card has the colour of its `Marker::Held`.
const HOLDERS: [Tone; 4] = [Tone::Blue, Tone::Coral, Tone::Green, Tone::Lilac];

/// How a round is looked at.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub round: &'a Round,
    pub time: Millis,
    /// Whose board is large.
    pub focus: Option<SeatId>,
    /// The viewer's own.
    pub seat: Option<SeatId>,
}

impl Sight<'_> {
    pub fn contest(&self) -> Contest {
        self.round.plan().contest
    }

    fn board_of(&self, seat: SeatId) -> usize {
        if self.contest() == Contest::Together { 0 } else { seat.0 }
    }

    fn is_large(&self, seat: SeatId) -> bool {
        self.focus.is_some_and(|focus| self.board_of(focus) == self.board_of(seat))
    }

    /// A Race may have too many boards to show.
    fn is_in_view(&self, seat: SeatId) -> bool {
        self.is_large(seat) || self.contest() == Contest::Battle
    }

    fn scene(&self, seat: SeatId, is_paused: bool) -> Scene {
        let Self { round, time, .. } = *self;
        let (game, hand) = (round.game(seat), round.hand(seat));
        let hidden = is_paused || matches!(round.phase(time), Phase::Countdown { .. });
        let mut scene = Scene { hidden, ..Scene::of(game, hand) };
        let is_frozen = !round.is_over() && time < round.effects(seat).freeze_ends;
        let pointed_out = hand.hint.map(|hint| hint.pair.ends());
        for tile in &mut scene.tiles {
            let Some(kind) = tile.state.kind() else { continue };
            let is_lifted =
                hand.selected == Some(tile.id) || pointed_out.is_some_and(|it| it.contains(&tile.pos));
            if is_frozen {
                tile.state = Cell::Marked(kind, Mark::Ice(Layers::One));
            } else if !round.is_over() && round.is_fogged(seat, tile.pos, time) && !is_lifted {
                // Face down under its cloud, so that a screen reader cannot see through either.
                tile.state = Cell::Marked(kind, Mark::Back);
                scene.marks.push((tile.pos, Marker::Fog));
            }
        }
        if self.contest() == Contest::Together {
            let held =
                |seat: SeatId| Some((game.tile(round.hand(seat).selected?)?.pos, Marker::Held(seat.0 as u8)));
            scene.marks.extend(round.seats().filter_map(held));
        }
        scene
    }

    /// What an item is doing to a seat, or is about to.
    fn effect(&self, seat: SeatId) -> Option<(SharedString, Icon)> {
        use llk_play::live::Item::{Fog, Freeze, Shield};
        let effects = self.round.effects(seat);
        let lasting = [(Freeze, effects.freeze_ends), (Fog, effects.fog_ends), (Shield, effects.shield_ends)];
        let at_work = lasting.into_iter().find(|&(_, ends)| self.time < ends).map(|(item, _)| item);
        effects
            .incoming
            .map(|attack| attack.item)
            .or(at_work)
            .filter(|_| !self.round.is_over())
            .map(live::item)
    }

    /// Those who get a card, in order. Where a Race has no room for all, they are its leaders and the viewer.
    fn carded(&self, cx: &Context) -> Vec<Standing> {
        let mut ranking = self.round.ranking();
        if self.contest() != Contest::Race {
            let standing = |seat| ranking.iter().find(|it| it.seat == seat).copied();
            let has_card = |seat: &SeatId| self.contest() == Contest::Together || self.focus != Some(*seat);
            return self.round.seats().filter(has_card).filter_map(standing).collect();
        }
        let most = match (self.focus, cx.metrics.is_portrait(), cx.metrics.is_small()) {
            (None, _, false) => return ranking,
            (None, _, true) => 12,
            (Some(_), true, _) => 3,
            (Some(_), false, true) => 5,
            (Some(_), false, false) => 10,
        };
        let own = ranking.iter().position(|it| Some(it.seat) == self.focus.or(self.seat)).unwrap_or(0);
        if own >= most {
            ranking.swap(own, most - 1);
        }
        ranking.truncate(most);
        ranking
    }
}

#[derive(Default)]
pub struct Arena {
    /// By seat.
    pub people: Vec<Person>,
    pub faces: Faces,
    boards: Vec<BoardView>,
    /// Each seat's last remark, and until when it is shown.
    remarks: Vec<Option<(Remark, u64)>>,
}

impl Arena {
    pub fn new(round: &Round, cx: &Context) -> Self {
        let boards = round.seats().map(|_| BoardView::new(&cx.gallery, false)).collect();
        Self { boards, remarks: round.seats().map(|_| None).collect(), ..Self::default() }
    }

    pub fn name(&self, seat: SeatId) -> &str {
        &self.people[seat.0].name
    }

    pub fn board(&self, sight: Sight, seat: SeatId) -> &BoardView {
        &self.boards[sight.board_of(seat)]
    }

    pub fn note_remark(&mut self, seat: SeatId, remark: Remark, now: u64) {
        self.remarks[seat.0] = Some((remark, now + REMARK));
    }

    /// Starts the animation of what has happened, and returns its sounds. Only the large board is heard.
    pub fn animate(&mut self, sight: Sight, seat: SeatId, happening: &Happening, now: u64) -> Vec<Cue> {
        let (is_large, board) = (sight.is_large(seat), &mut self.boards[sight.board_of(seat)]);
        let cue = match happening {
            // The round's own end has the fanfare.
            Happening::Board(Event::Ended(_) | Event::Jammed | Event::Doomed | Event::Rewarded { .. }) => {
                None
            }
            Happening::Board(event) if sight.is_in_view(seat) => {
                board.animate(event, now, sight.focus != Some(seat));
                return if is_large { cues([event], sight.round.game(seat)) } else { Vec::new() };
            }
            Happening::Announced { target, .. } if sight.is_large(*target) => return vec![Cue::Warning],
            Happening::Announced { .. } => Some(Cue::Fizzle),
            Happening::Earned(_) => Some(Cue::Gift),
            Happening::Shielded => Some(Cue::Unlock),
            Happening::Blocked { .. } => Some(Cue::Knock),
            Happening::Landed { item, .. } => Some(match item {
                llk_play::live::Item::Freeze => Cue::Crack,
                llk_play::live::Item::ExtraTiles => Cue::Deal,
                _ => Cue::Shuffle,
            }),
            Happening::LastCall => {
                return vec![if sight.seat == Some(seat) { Cue::Rescue } else { Cue::Warning }];
            }
            Happening::Said(remark) => {
                self.note_remark(seat, *remark, now);
                None
            }
            _ => None,
        };
        cue.filter(|_| is_large).into_iter().collect()
    }

    /// Brings every board that is in view in line with the round.
    pub fn present(&mut self, sight: Sight, hands: &Hands, is_paused: bool, cx: &Context) {
        for seat in sight.round.seats() {
            self.remarks[seat.0].take_if(|(_, until)| *until <= cx.now);
            let is_large = sight.focus == Some(seat);
            if !is_large && sight.contest() != Contest::Battle {
                continue;
            }
            let mut scene = sight.scene(seat, is_paused);
            if is_large {
                (scene.hover, scene.lit) = (hands.hover, hands.lit);
                scene.cursor = hands.cursor.filter(|_| !cx.pointing);
            }
            // The shapes are made to stand upright. Only a phone on its side has no room for that.
            let lies_down = cx.metrics.is_low && !cx.metrics.is_portrait() && sight.focus.is_some();
            let setup = sight.round.game(seat).setup();
            let turned = if setup.deck.is_some() { cx.turns(setup) } else { lies_down };
            self.boards[sight.board_of(seat)].present(&scene, cx.look(&self.faces, turned), cx.now);
        }
    }

    pub fn due(&self, now: u64) -> Option<u64> {
        let remarks = self.remarks.iter().flatten().map(|&(_, until)| until);
        self.boards.iter().filter_map(BoardView::due).chain(remarks).filter(|&due| due > now).min()
    }

    fn card(&self, sight: Sight, standing: Standing) -> SeatCard {
        let (Standing { seat, place, pairs_left, pairs_cleared, .. }, round) = (standing, sight.round);
        let (person, team) = (&self.people[seat.0], round.plan().seats[seat.0].team.map(live::team));
        let total = (round.opening().board.tile_count() / 2) as f32;
        let (count, fraction, state) = match sight.contest() {
            Contest::Together => {
                (pairs_cleared, pairs_cleared as f32 / total, tr!("pair-count", count = pairs_cleared))
            }
            _ => (
                pairs_left,
                (1.0 - pairs_left as f32 / total).max(0.0),
                tr!("pairs-left", count = pairs_left),
            ),
        };
        let is_ranked = sight.contest() == Contest::Race;
        let title = if is_ranked { slint::format!("{place}. {}", person.name) } else { person.name.clone() };
        let said = self.remarks[seat.0].map(|(remark, _)| live::remark(remark));
        let gone = standing.gave_up.then(|| (tr!("has-left"), Icon::Close));
        let done = (round.is_over() && standing.won).then(|| (SharedString::new(), Icon::Trophy));
        let (happening, sign) = gone.or(sight.effect(seat)).or(said).or(done).unwrap_or_default();
        let time = standing.cleared_in.filter(|_| is_ranked).map(|millis| names::played(millis / 100));
        let (team_name, _, team_tone) = team.unwrap_or_default();
        let reading = Reading {
            name: join([title.clone(), team_name, time.clone().unwrap_or(state), happening]),
            icon: person.icon(),
            picture: person.portrait.number(),
            text: time.filter(|_| sight.focus.is_none()).unwrap_or_else(|| count.to_string().into()),
        };
        let tone = match sight.contest() {
            Contest::Together => HOLDERS[seat.0 % HOLDERS.len()],
            Contest::Race if sight.seat == Some(seat) => Tone::Yellow,
            _ => team_tone,
        };
        let gauge = Gauge { reading, brief: title.clone(), title, fraction, urgent: false };
        SeatCard { seat: seat.0 as i32, gauge, tone, sign, ..SeatCard::default() }
    }

    /// `adorn` says which cards can be pressed.
    pub fn show(
        &self,
        ui: &GameWindow,
        sight: Sight,
        cx: &Context,
        adorn: impl Fn(SeatId, SeatCard) -> SeatCard,
    ) {
        let (view, carded) = (ui.global::<ui::Live>(), sight.carded(cx));
        view.set_has_board(sight.focus.is_some());
        if let Some(focus) = sight.focus {
            view.set_board(self.board(sight, focus).board(tr!("board")));
        }
        let boarded = carded.iter().filter(|_| sight.contest() == Contest::Battle);
        fill(view.get_card_boards(), boarded.map(|it| self.boards[it.seat.0].board(SharedString::new())));
        fill(view.get_cards(), carded.iter().map(|&it| adorn(it.seat, self.card(sight, it))));
        view.set_countdown(match sight.round.phase(sight.time) {
            Phase::Countdown { left } => left.div_ceil(1000).to_string().into(),
            _ => SharedString::new(),
        });
    }
}
