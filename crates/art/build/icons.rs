//! Splits the sprite of icons into an enum, with the pieces of SVG that each icon needs.

use roxmltree::{Document, Node};

use crate::svg::{named, parts_of};

/// The code of `Icon` and of `icon_from!`.
pub fn compile(sprite: &str) -> String {
    let document = Document::parse(sprite).expect("the icons are well-formed XML");
    let root = document.root_element();
    let source = |node: Node| &sprite[node.range()];
    let opening = &sprite[..root.first_child().expect("the sprite has icons").range().start];
    let style = root.children().find(|node| node.has_tag_name("style")).expect("the sprite has a style");
    let head = format!("{opening}{}<defs>", source(style));

    let (mut variants, mut all, mut arms, mut pieces) = <(String, String, String, String)>::default();
    let icons: Vec<_> = root.children().filter(|node| node.has_tag_name("g")).collect();
    for &icon in &icons {
        let name = camel_case(icon.attribute("id").expect("an icon has an id"));
        variants += &format!("{name},");
        all += &format!("Icon::{name},");
        arms += &format!("$other::{name} => $crate::Icon::{name},");
        // Equal pieces are stored once, however many icons use them.
        let parts = parts_of(icon).into_iter().map(|id| source(named(&document, id)));
        let body = format!("</defs>{}</svg>", source(icon));
        pieces += &format!("&{:?},\n", parts.chain([body.as_str()]).collect::<Vec<_>>());
    }
    let count = icons.len();
    format!(
        "/// An icon of the interface, named after its id in `icons.svg`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Icon {{ {variants} }}

        impl Icon {{
            /// Every icon.
            pub const ALL: [Icon; {count}] = [{all}];
        }}

        const HEAD: &str = {head:?};
        static PIECES: [&[&str]; {count}] = [{pieces}];

        /// `icon_from!(Other, value, {{ Other::None => return None, }})` is the [`Icon`] with the same
        /// name as a `value` of the enum `Other`. The build fails unless `Other` names every icon,
        /// and the arms in braces cover the rest of it.
        #[macro_export]
        macro_rules! icon_from {{
            ($other:ident, $value:expr, {{ $($extra:tt)* }}) => {{
                match $value {{ {arms} $($extra)* }}
            }};
        }}"
    )
}

fn camel_case(id: &str) -> String {
    id.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}
