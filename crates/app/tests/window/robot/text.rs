//! Text and pictures as they are drawn, which the accessibility tree does not tell.

use std::ops::ControlFlow;

use i_slint_core::items::{ComplexText, ImageItem, ItemRc, Orientation, SimpleText, TextOverflow, TextWrap};
use i_slint_core::window::WindowInner;
use slint::{ComponentHandle, SharedString};

use super::Robot;

pub struct Drawn {
    pub text: SharedString,
    pub size: f32,
    /// Some of it is left out, lies outside its box or the window, or is broken inside a word.
    pub is_cut: bool,
}

impl Robot {
    pub fn drawn_texts(&self) -> Vec<Drawn> {
        self.items().iter().filter_map(|item| self.read(item)).collect()
    }

    /// The middle of each picture, and its shorter side.
    pub fn drawn_pictures(&self) -> Vec<([f32; 2], f32)> {
        let measure = |item: ItemRc| {
            let area = item.geometry();
            (item.map_to_window(area.center()).into(), area.width().min(area.height()))
        };
        self.items().into_iter().filter(|item| item.downcast::<ImageItem>().is_some()).map(measure).collect()
    }

    fn items(&self) -> Vec<ItemRc> {
        let mut items = Vec::new();
        let root = ItemRc::new_root(WindowInner::from_pub(self.window.window()).component());
        root.visit_descendants(|item| {
            items.push(item.clone());
            ControlFlow::<()>::Continue(())
        });
        items
    }

    fn read(&self, item: &ItemRc) -> Option<Drawn> {
        let (adapter, area) = (item.window_adapter()?, item.geometry());
        let mut overhang = 0.0;
        let (text, size, longest_word) = if let Some(simple) = item.downcast::<SimpleText>() {
            (simple.as_pin_ref().text(), simple.as_pin_ref().font_size(), None)
        } else {
            let complex = item.downcast::<ComplexText>()?;
            let complex = complex.as_pin_ref();
            if complex.overflow() == TextOverflow::Elide {
                overhang = (1.0 - complex.line_height_factor()) * 1.3 * complex.font_size().get();
            }
            let widths = adapter.renderer().text_content_widths(complex, item);
            (
                complex.text(),
                complex.font_size(),
                widths.filter(|_| complex.wrap() == TextWrap::WordWrap).map(|it| it.min.get()),
            )
        };
        let needed = |way| item.borrow().as_ref().layout_info(way, area.width(), &adapter, item).preferred;
        let overflows = match longest_word {
            Some(word) => {
                word > area.width() + 1.0 || needed(Orientation::Vertical) + overhang > area.height() + 0.5
            }
            None => needed(Orientation::Horizontal) > area.width() + 1.0,
        };
        let left = item.map_to_window(area.origin).x;
        let is_outside = left < -1.0 || left + area.width() > self.window.window().size().width as f32 + 1.0;
        // A text with no box is only there to be measured.
        let is_shown = !text.is_empty() && (area.width(), area.height()) != (0.0, 0.0);
        is_shown.then(|| Drawn { text, size: size.get(), is_cut: overflows || is_outside })
    }
}
