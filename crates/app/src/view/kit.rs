//! Buttons and pills, each button with what it does.

use std::cell::RefCell;
use std::rc::Rc;

use llk_ui::{Control, Pill, PillKind, Tone};

use super::focus::FocusMap;
use super::{Metrics, model};
use crate::App;
use crate::gallery::Gallery;
use crate::words::ems;

type Action = Rc<dyn Fn(&mut App)>;
type Typing = Rc<dyn Fn(&mut App, String)>;

/// What the controls now on screen do.
#[derive(Default)]
pub struct Handlers {
    /// Action `n` is at index `n - 1`.
    pub actions: Vec<Action>,
    /// The action of Enter, while no button has the focus.
    pub default: i32,
    pub typing: Option<Typing>,
    pub focus_map: FocusMap,
}

/// The tools that a screen is described with.
pub struct Kit<'a> {
    pub gallery: &'a Gallery,
    pub metrics: Metrics,
    pub handlers: RefCell<Handlers>,
}

impl Kit<'_> {
    /// `icon` or `label` may be empty.
    pub fn button(&self, icon: &str, label: impl AsRef<str>, action: impl Fn(&mut App) + 'static) -> Control {
        let actions = &mut self.handlers.borrow_mut().actions;
        actions.push(Rc::new(action));
        Control {
            action: actions.len() as i32,
            picture: self.gallery.icon(icon),
            tone: Tone::Cream,
            ..self.plain(label)
        }
    }

    /// Words in the place of a button.
    pub fn plain(&self, label: impl AsRef<str>) -> Control {
        let label = label.as_ref();
        Control {
            name: label.into(),
            label: label.into(),
            label_ems: ems(label),
            tone: Tone::Flat,
            ..Control::default()
        }
    }

    /// The button that has the focus when the screen opens.
    pub fn first(&self, control: Control) -> Control {
        self.handlers.borrow_mut().default = control.action;
        Control { focused: true, ..control }
    }

    /// The main button of a sheet.
    pub fn primary(&self, icon: &str, label: String, action: impl Fn(&mut App) + 'static) -> Control {
        self.first(self.button(icon, label, action).tone(Tone::Yellow))
    }

    pub fn back(&self) -> Control {
        self.button("back", tr!("Back"), App::back)
    }

    pub fn cancel(&self) -> Control {
        self.button("close", tr!("Cancel"), App::back)
    }

    /// Less, the value, more. A side whose step is `None` is disabled.
    pub fn stepper<T: Copy + 'static>(
        &self,
        name: &str,
        shown: String,
        [less, more]: [Option<T>; 2],
        set: impl Fn(&mut App, T) + Clone + 'static,
    ) -> Vec<Control> {
        let side = |icon: &str, label: String, step: Option<T>| {
            let set = set.clone();
            let action = move |app: &mut App| step.into_iter().for_each(|value| set(app, value));
            self.button(icon, label, action).wordless().disabled(step.is_none())
        };
        vec![
            side("minus", tr!("{}: less", name), less),
            self.plain(shown),
            side("plus", tr!("{}: more", name), more),
        ]
    }

    /// A button that switches something on and off.
    pub fn switch(&self, name: &str, on: bool, flip: impl Fn(&mut App) + 'static) -> Control {
        let control = self.button("", if on { tr!("On") } else { tr!("Off") }, flip).chosen(on);
        Control { name: name.into(), ..control }
    }

    /// A reading for the top bar, with room for text as wide as `widest`.
    pub fn pill(&self, icon: &str, name: String, text: String, widest: &str) -> Pill {
        let (picture, ems) = (self.gallery.icon(icon), ems(widest).max(ems(&text)));
        Pill { name: name.into(), picture, text: text.into(), ems, marks: model([]), ..Pill::default() }
    }

    /// A sentence for the top bar.
    pub fn message(&self, icon: &str, text: String) -> Pill {
        Pill { kind: PillKind::Message, ..self.pill(icon, text.clone(), text, "") }
    }
}

/// Finishing touches to a button.
pub trait Styled {
    fn tone(self, tone: Tone) -> Self;
    fn caption(self, caption: String) -> Self;
    fn disabled(self, disabled: bool) -> Self;
    /// One of several choices, or a switch.
    fn chosen(self, chosen: bool) -> Self;
    /// Shows the icon alone. Screen readers still get the label.
    fn wordless(self) -> Self;
    fn picture(self, picture: i32) -> Self;
    /// Leaves the first focus to a field, whose Enter still presses this button.
    fn after_field(self) -> Self;
}

impl Styled for Control {
    fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    fn caption(self, caption: String) -> Self {
        Self { caption_ems: ems(&caption), caption: caption.into(), ..self }
    }

    fn disabled(self, disabled: bool) -> Self {
        Self { disabled, ..self }
    }

    fn chosen(self, chosen: bool) -> Self {
        Self { checkable: true, chosen, tone: if chosen { Tone::Green } else { self.tone }, ..self }
    }

    fn wordless(self) -> Self {
        Self { label: Default::default(), ..self }
    }

    fn picture(self, picture: i32) -> Self {
        Self { picture, ..self }
    }

    fn after_field(self) -> Self {
        Self { focused: false, ..self }
    }
}
