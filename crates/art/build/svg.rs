//! Rewrites SVG small, and in the terms that a renderer without fonts can draw.

use std::collections::BTreeSet;

use roxmltree::{Document, Node};

use crate::outline::Outline;

/// The whole of `source`, or only the element called `id` and those that it uses.
pub fn compact(source: &str, id: Option<&str>) -> String {
    let document = Document::parse(source).expect("theme art is well-formed XML");
    let root = document.root_element();
    let view_box = root.attribute("viewBox").expect("theme art has a viewBox");
    let body = match id {
        None => children(root),
        Some(id) => {
            let picture = named(&document, id);
            let parts: String = parts_of(picture).iter().map(|id| element(named(&document, id))).collect();
            format!("<defs>{parts}</defs>{}", element(picture))
        }
    };
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}">{body}</svg>"#)
}

pub fn named<'a>(document: &'a Document, id: &str) -> Node<'a, 'a> {
    let mut nodes = document.descendants();
    let found = nodes.find(|node| node.attribute("id") == Some(id));
    found.unwrap_or_else(|| panic!("no element is called {id}"))
}

/// The ids that `node` uses, directly or through other parts. A class uses the paint of its name.
pub fn parts_of<'a>(node: Node<'a, 'a>) -> BTreeSet<&'a str> {
    let document = node.document();
    let is_id = |name: &&str| document.descendants().any(|part| part.attribute("id") == Some(name));
    node.descendants()
        .flat_map(|user| user.attributes())
        .flat_map(|attribute| match (attribute.name(), attribute.value()) {
            ("href", link) => Vec::from_iter(link.strip_prefix('#')),
            ("class", classes) => classes.split(' ').filter(is_id).collect(),
            (_, paint) => Vec::from_iter(paint.strip_prefix("url(#").and_then(|id| id.strip_suffix(')'))),
        })
        .flat_map(|id| parts_of(named(document, id)).into_iter().chain([id]))
        .collect()
}

fn children(node: Node) -> String {
    node.children().filter(Node::is_element).map(element).collect()
}

fn element(node: Node) -> String {
    let tag = node.tag_name().name();
    if tag == "text" {
        return lettering(node);
    }
    let attributes: String = node
        .attributes()
        .map(|attribute| match (attribute.name(), attribute.value()) {
            ("d", path) => format!(r#" d="{}""#, Outline::of_path(path)),
            ("data-brush", strokes) => format!(r#" d="{}""#, Outline::of_brush(strokes)),
            (name, value) => format!(r#" {name}="{value}""#),
        })
        .collect();
    match children(node).as_str() {
        "" => format!("<{tag}{attributes}/>"),
        inside => format!("<{tag}{attributes}>{inside}</{tag}>"),
    }
}

/// One character centred on `x`, `y`, made bold and round by a stroke of its own colour.
fn lettering(text: Node) -> String {
    let value = |name| text.attribute(name).unwrap_or_else(|| panic!("<text> needs {name}"));
    let number = |name| value(name).parse().expect("<text> takes plain numbers");
    let character = text.text().and_then(|text| text.parse().ok());
    let character = character.expect("<text> holds one character");
    let outline = Outline::of_character(character, [number("x"), number("y")], number("font-size"));
    let (colour, bold) = (value("fill"), value("stroke-width"));
    format!(
        r#"<path fill="{colour}" stroke="{colour}" stroke-width="{bold}" stroke-linejoin="round" d="{outline}"/>"#
    )
}
