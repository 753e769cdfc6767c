//! Keeps a page element over each thing on the canvas, for screen readers. `mirror.js` makes them.
//!
//! Whatever changes is drawn, so the mirror follows the frames, a few times a second at most. Slint's
//! property trackers say which elements need reading again, and only differences reach the page.

use std::cell::{Cell, RefCell};
use std::pin::Pin;

use i_slint_core::properties::PropertyTracker;
use llk_ui::GameWindow;
use slint::{ComponentHandle, LogicalPosition, LogicalSize, SharedString, Weak};
use wasm_bindgen::prelude::*;

use super::browser::from_outside;
use super::{chores, fonts};
use crate::window::elements::{Element, Property, Request, Role, WeakElement};
use crate::words::language;

/// Milliseconds from a frame to the mirror's next look.
const LAG: u32 = 100;

/// What the page is told of an element, and what `mirror.js` calls it.
const PROPERTIES: [(Property, &str); 12] = [
    (Property::Id, "id"),
    (Property::Label, "label"),
    (Property::Description, "description"),
    (Property::Enabled, "enabled"),
    (Property::Checkable, "checkable"),
    (Property::Checked, "checked"),
    (Property::ReadOnly, "readOnly"),
    (Property::LiveRegion, "live"),
    (Property::Value, "value"),
    (Property::ValueMinimum, "least"),
    (Property::ValueMaximum, "most"),
    (Property::ValueStep, "step"),
];

#[wasm_bindgen(raw_module = "mirror")]
extern "C" {
    type Twin;
    #[wasm_bindgen(js_name = rootTwin)]
    fn root_twin(on_request: JsValue) -> Twin;
    #[wasm_bindgen(method)]
    fn add(parent: &Twin, number: u32, kind: &str, before: Option<&Twin>) -> Twin;
    #[wasm_bindgen(method)]
    fn set(twin: &Twin, property: &str, value: &str);
    #[wasm_bindgen(method)]
    fn show(twin: &Twin);
    #[wasm_bindgen(method)]
    fn place(twin: &Twin, x: f32, y: f32, width: f32, height: f32);
    #[wasm_bindgen(method)]
    fn remove(twin: &Twin);
    #[wasm_bindgen(js_name = followFocus)]
    fn follow_focus(twin: Option<&Twin>);
    #[wasm_bindgen(js_name = setLanguage)]
    fn set_language(tag: &str);
    #[wasm_bindgen(js_name = setBehind)]
    fn set_behind(behind: bool);
}

#[derive(Clone, Copy, PartialEq)]
struct Place {
    corner: LogicalPosition,
    size: LogicalSize,
}

struct Node {
    number: u32,
    element: WeakElement,
    twin: Twin,
    children: Vec<Node>,
    /// In the order of [`PROPERTIES`].
    values: [SharedString; PROPERTIES.len()],
    values_tracker: Pin<Box<PropertyTracker>>,
    last_seen_at: Option<Place>,
    shown_at: Option<Place>,
    place_tracker: Pin<Box<PropertyTracker>>,
}

thread_local! {
    static MIRROR: RefCell<Option<(Weak<GameWindow>, Node)>> = const { RefCell::new(None) };
    static DUE: Cell<bool> = const { Cell::new(false) };
    static COUNT: Cell<u32> = const { Cell::new(0) };
}

pub fn start(ui: &GameWindow) {
    let on_request = Closure::<dyn Fn(u32, String, String)>::new(|number, request: String, value: String| {
        from_outside(|| perform(number, &request, &value));
    });
    let root = Node::new(0, Element::root(ui.window()).downgrade(), root_twin(on_request.into_js_value()));
    MIRROR.set(Some((ui.as_weak(), root)));
}

/// Call for every frame.
pub fn outdate() {
    if !DUE.replace(true) {
        set_behind(true);
        chores::after(LAG, Box::new(refresh));
    }
}

fn refresh() {
    DUE.set(false);
    MIRROR.with_borrow_mut(|mirror| {
        let Some((ui, root)) = mirror else { return };
        let ui = ui.unwrap();
        let moving = root.follow_children(&Element::root(ui.window()));
        let focused = Element::focused(ui.window()).filter(Element::is_control).map(|it| it.downgrade());
        follow_focus(focused.and_then(|it| root.find(&|node| node.element == it)).map(|node| &node.twin));
        set_language(language().tag());
        if moving { outdate() } else { set_behind(false) }
    });
}

fn perform(number: u32, request: &str, value: &str) {
    let found = MIRROR.with_borrow(|mirror| {
        let (ui, root) = mirror.as_ref()?;
        Some((ui.upgrade()?, root.find(&|node| node.number == number)?.element.upgrade()?))
    });
    let Some((ui, element)) = found else { return };
    if element.is_control() {
        element.focus(ui.window());
    }
    match request {
        "activate" => element.perform(&Request::Default),
        "set" => element.perform(&Request::SetValue(value.into())),
        _ => {}
    }
    outdate();
}

/// What `mirror.js` makes for an element.
fn kind(role: Role) -> &'static str {
    match role {
        Role::Button => "button",
        Role::Switch => "switch",
        Role::Slider => "slider",
        Role::TextInput => "textbox",
        Role::Groupbox => "group",
        Role::Image => "img",
        _ => "text",
    }
}

impl Node {
    fn new(number: u32, element: WeakElement, twin: Twin) -> Self {
        Self {
            number,
            element,
            twin,
            children: Vec::new(),
            values: Default::default(),
            values_tracker: Box::pin(PropertyTracker::default()),
            last_seen_at: None,
            shown_at: None,
            place_tracker: Box::pin(PropertyTracker::default()),
        }
    }

    fn find(&self, is_it: &dyn Fn(&Node) -> bool) -> Option<&Node> {
        if is_it(self) { Some(self) } else { self.children.iter().find_map(|child| child.find(is_it)) }
    }

    /// Returns whether anything inside is still on the move.
    fn follow_children(&mut self, element: &Element) -> bool {
        self.children.retain(|child| child.element.upgrade().is_some());
        let (mut count, mut moving) = (0, false);
        for child in element.children() {
            // Slint adds and removes elements, and never reorders them.
            let weak = child.downgrade();
            match self.children[count..].iter().position(|node| node.element == weak) {
                Some(0) => {}
                Some(gone) => drop(self.children.drain(count..count + gone)),
                None => {
                    COUNT.set(COUNT.get() + 1);
                    let before = self.children.get(count).map(|node| &node.twin);
                    let twin = self.twin.add(COUNT.get(), kind(child.role()), before);
                    self.children.insert(count, Node::new(COUNT.get(), weak, twin));
                }
            }
            let node = &mut self.children[count];
            node.follow_values(&child);
            moving |= node.follow_place(&child) | node.follow_children(&child);
            count += 1;
        }
        self.children.truncate(count);
        moving
    }

    fn follow_values(&mut self, element: &Element) {
        let read = || PROPERTIES.map(|(property, _)| element.get(property));
        let Some(values) = self.values_tracker.as_ref().evaluate_if_dirty(read) else { return };
        if values != self.values {
            for (((_, name), new), old) in PROPERTIES.iter().zip(&values).zip(&self.values) {
                if new != old {
                    self.twin.set(name, new);
                    fonts::provide_for(new);
                }
            }
            self.twin.show();
            self.values = values;
        }
    }

    /// A twin waits until its element has come to rest, so a shuffle moves each only once.
    fn follow_place(&mut self, element: &Element) -> bool {
        let read = || Place { corner: element.corner(), size: element.size() };
        let place = self.place_tracker.as_ref().evaluate_if_dirty(read).or(self.last_seen_at);
        let moving = std::mem::replace(&mut self.last_seen_at, place) != place;
        if let Some(Place { corner, size }) = place
            && self.shown_at != place
            && (!moving || self.shown_at.is_none())
        {
            self.twin.place(corner.x, corner.y, size.width, size.height);
            self.shown_at = place;
        }
        moving
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.twin.remove();
    }
}
