//! A board as a still picture.

use llk_art::{Diagram, Face, Marker, Theme, TileLook};
use llk_engine::{Board, Edge, MAX_KINDS, Obstacle, Pair};

use super::{Geometry, face};
use crate::gallery::Figure;

/// `board` in a theme's pictures. A `pair` is shown picked, with its path or what is in its way.
pub fn diagram(board: &Board, theme: &Theme, turned: bool, pair: Option<Pair>) -> Figure {
    let geometry = Geometry { size: [board.width(), board.height()], turned };
    let pictures = llk_art::pictures_for(theme, &[], MAX_KINDS);
    let look = |pos| {
        if pair.is_some_and(|pair| pair.ends().contains(&pos)) { TileLook::Selected } else { TileLook::Plain }
    };
    let cells = board
        .positions()
        .filter_map(|pos| Some((geometry.shown(pos), face(board.get(pos), &pictures, look(pos))?)));
    let mut faces: Vec<_> = cells.collect();
    if let Some(Obstacle::Blocked { by, .. }) = pair.and_then(|pair| board.obstacle(pair)) {
        faces.extend(by.into_iter().map(|pos| (geometry.shown(pos), Face::Marker(Marker::Wrong))));
    }
    let corners =
        pair.and_then(|pair| board.path(pair)).map(|path| geometry.corners(&path)).unwrap_or_default();
    Figure::Diagram(Diagram {
        size: geometry.shown_size(),
        mat: llk_art::palette(theme.id).mat,
        closed: board.edge() == Edge::Closed,
        faces,
        path: corners.into_iter().map(|spot| [spot.x, spot.y]).collect(),
    })
}
