//! Carrying a new description into the models already on screen, so that focus, scrolling and
//! animations survive, and only what differs is drawn again.

use llk_ui::{
    Bar, Beam, Control, Mark, Pill, PlacedBoard, PlacedControl, PlacedPicture, PlacedPills, Row, Sheet, Stage,
};
use slint::{Model, ModelRc, VecModel};

pub trait Reuse: Clone + PartialEq + 'static {
    /// Takes over the models inside `old`.
    fn reuse(&mut self, old: &Self);
}

/// Makes `shown` hold `items`, touching only the rows that differ.
pub fn reuse_model<T: Reuse>(shown: &VecModel<T>, items: impl IntoIterator<Item = T>) {
    let mut count = 0;
    for mut item in items {
        match shown.row_data(count) {
            None => shown.push(item),
            Some(old) => {
                item.reuse(&old);
                if item != old {
                    shown.set_row_data(count, item);
                }
            }
        }
        count += 1;
    }
    while shown.row_count() > count {
        shown.remove(shown.row_count() - 1);
    }
}

fn adopt<T: Reuse>(new: &mut ModelRc<T>, old: &ModelRc<T>) {
    if let Some(shown) = old.as_any().downcast_ref::<VecModel<T>>() {
        reuse_model(shown, new.iter());
        *new = old.clone();
    }
}

macro_rules! reuse {
    ($($kind:ty { $($($field:ident).+),* })*) => {$(
        impl Reuse for $kind {
            fn reuse(&mut self, _old: &Self) {
                $(adopt(&mut self.$($field).+, &_old.$($field).+);)*
            }
        }
    )*};
}

reuse! {
    Sheet { pinned, rows, footer.controls }
    Row { grid.controls, bars }
    Stage { pictures, boards, bars, controls }
    PlacedPills { pills }
    Pill { marks }
    Bar {} Beam {} Control {} Mark {} PlacedBoard {} PlacedControl {} PlacedPicture {} f32 {}
}
