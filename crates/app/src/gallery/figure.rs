//! All that the gallery can draw.

use llk_art::{Bitmap, Diagram, Face, Picture};
use llk_ui::Icon;

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Icon(Icon),
    Logo {
        english: bool,
    },
    /// So many of three.
    Stars(u8),
    Face(Face),
    /// As wide as it is asked for.
    WideFace(Face),
    Sticker(Picture),
    Diagram(Diagram),
    Theme(&'static str, Vec<Picture>),
    /// A world's picture, with the pieces that are in place.
    Jigsaw {
        theme: &'static str,
        pieces: [bool; 12],
        newest: Option<usize>,
    },
    /// A month's stamp, with the days that are filled in.
    Stamp {
        month: u8,
        days: Vec<bool>,
    },
    Medal {
        id: &'static str,
        earned: bool,
    },
    /// That of the world with this theme.
    Companion(&'static str),
    /// That of this link.
    QrCode(String),
}

fn drawing_of(icon: Icon) -> Option<llk_art::Icon> {
    Some(llk_art::icon_from!(Icon, icon, { Icon::None => return None, }))
}

impl Figure {
    /// Whether it holds a whole landscape, so that a page of them would keep the player waiting.
    pub(super) fn is_slow(&self) -> bool {
        matches!(self, Figure::Theme(..) | Figure::Jigsaw { newest: None, .. } | Figure::Stamp { .. })
    }

    #[cfg(any(target_family = "wasm", test))]
    pub(super) fn selected(&self) -> Option<Self> {
        match self {
            Figure::Face(face) => face.selected().map(Figure::Face),
            Figure::WideFace(face) => face.selected().map(Figure::WideFace),
            _ => None,
        }
    }

    pub(super) fn draw(&self, width: u32, height: u32) -> Option<Bitmap> {
        let side = width.min(height);
        Some(match self {
            Figure::Icon(icon) => llk_art::icon(drawing_of(*icon)?, side),
            Figure::Logo { english } => llk_art::logo(*english, width, height),
            Figure::Stars(earned) => llk_art::stars(*earned, width, height),
            Figure::Face(face) => face.draw(side),
            Figure::WideFace(face) => face.draw_wide(width, height),
            Figure::Sticker(picture) => llk_art::sticker(picture, side),
            Figure::Diagram(diagram) => diagram.draw(width, height),
            Figure::Theme(id, pictures) => llk_art::theme_preview(id, pictures, width, height),
            Figure::Jigsaw { theme, pieces, newest } => {
                let width = width.min(height * 4 / 3);
                llk_art::world_picture(theme, *pieces, *newest, width, width * 3 / 4)
            }
            Figure::Stamp { month, days } => llk_art::month_picture(*month, days, width, height),
            Figure::Medal { id, earned } => llk_art::medal(id, *earned, side),
            Figure::Companion(theme) => llk_art::companion(theme, side),
            Figure::QrCode(link) => llk_art::qr_code(link, side)?,
        })
    }
}
