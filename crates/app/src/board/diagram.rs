//! A board as a still picture.

use llk_art::{Diagram, Face, Marker, Theme, TileLook};
use llk_engine::{Board, Cell, Edge, Obstacle, Pair};
use llk_play::Tile;

use super::{Faces, Geometry};
use crate::gallery::Figure;

/// Cells, which need not be a legal board, in a theme's pictures.
pub fn sketch(width: usize, cells: &[Cell], edge: Edge, theme: &Theme) -> Figure {
    let geometry = Geometry { size: [width as u8, (cells.len() / width) as u8], turned: false };
    Figure::Diagram(draw(geometry, cells, edge, theme, &Faces::in_order(theme, &[]), None))
}

/// `board` with a game's own faces.
pub fn preview(board: &Board, theme: &Theme, faces: &Faces) -> Figure {
    let geometry = Geometry { size: [board.width(), board.height()], turned: false };
    Figure::Diagram(draw(geometry, board.cells(), board.edge(), theme, faces, None))
}

/// `board` in a theme's pictures. A `pair` is shown picked, with its path or what is in its way.
pub fn diagram(board: &Board, theme: &Theme, turned: bool, pair: Option<Pair>) -> Figure {
    let geometry = Geometry { size: [board.width(), board.height()], turned };
    let mut diagram = draw(geometry, board.cells(), board.edge(), theme, &Faces::in_order(theme, &[]), pair);
    if let Some(Obstacle::Blocked { by, .. }) = pair.and_then(|pair| board.obstacle(pair)) {
        diagram.faces.extend(by.first().map(|&pos| (geometry.shown(pos), Face::Marker(Marker::Wrong))));
    }
    if let Some(path) = pair.and_then(|pair| board.path(pair)) {
        diagram.path = geometry.corners(&path).into_iter().map(|spot| [spot.x, spot.y]).collect();
    }
    Figure::Diagram(diagram)
}

fn draw(
    geometry: Geometry,
    cells: &[Cell],
    edge: Edge,
    theme: &Theme,
    faces: &Faces,
    picked: Option<Pair>,
) -> Diagram {
    let face = |Tile { pos, state, .. }| {
        let is_picked = picked.is_some_and(|pair| pair.ends().contains(&pos));
        (geometry.shown(pos), faces.face(state, if is_picked { TileLook::Selected } else { TileLook::Plain }))
    };
    Diagram {
        size: geometry.shown_size(),
        mat: llk_art::palette(theme.id).mat,
        closed: edge == Edge::Closed,
        faces: Tile::dealt(geometry.size[0].into(), cells).map(face).collect(),
        path: Vec::new(),
    }
}
