use super::water::Surface;
use super::*;

include!("../../tests/common/serpentine.rs");

/// Windows in map units, each with its number of columns.
const WINDOWS: [([f32; 2], u8); 5] =
    [([100.0, 178.0], 3), ([100.0, 216.0], 3), ([133.0, 100.0], 4), ([160.0, 100.0], 4), ([233.0, 100.0], 6)];
const BUTTON_RADIUS: f32 = 6.0;

/// Each theme's id and world.
fn worlds() -> impl Iterator<Item = (&'static str, &'static str)> {
    THEMES.iter().filter_map(|theme| Some((theme.id, pack::file("worlds", theme.id)?.text()?)))
}

#[test]
fn props_and_water_keep_clear_of_the_buttons_and_props_of_the_road() {
    const UNIT: f32 = 4.0;
    for (id, world) in worlds() {
        let document = Document::parse(world).unwrap();
        for ([wide, high], columns) in WINDOWS {
            let river = number(document.root_element(), "data-river");
            let land = Land::new(&serpentine(columns), Point::from_xy(wide, high), river);
            let tree = land.painted(id, world, 0).unwrap();
            let kinds = props::kinds(&document, &tree);
            let mut drawn = raster::blank((wide * UNIT) as u32, (high * UNIT) as u32);
            let standing: Vec<_> =
                props::scatter(&kinds, &land).into_iter().filter(|prop| !prop.is_flat()).collect();
            assert!(standing.len() > 50, "{id} is bare at {wide} × {high}");
            for prop in standing {
                prop.draw(Transform::from_scale(UNIT, UNIT), &mut drawn);
            }

            let (road, stops) = (land.road.path(usize::MAX), land.road.dots(usize::MAX));
            let kept = format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {wide} {high}" fill="none" stroke="red" stroke-linecap="round">
                <path d="{road}" stroke-width="5"/><path d="{stops}" stroke-width="{}"/></svg>"#,
                2.0 * BUTTON_RADIUS
            );
            let kept = raster::draw(&kept, drawn.width(), drawn.height());
            let mut both = kept.pixels().iter().zip(drawn.pixels());
            assert!(both.all(|(kept, prop)| kept.alpha().min(prop.alpha()) < 128), "{id} at {wide} × {high}");
            for &stop in &land.road.stops {
                assert_eq!(land.water.under(stop, BUTTON_RADIUS), Surface::Land, "{id} at {wide} × {high}");
            }
        }
    }
}

#[test]
fn every_theme_but_the_table_has_a_world() {
    let without = THEMES.iter().map(|theme| theme.id).filter(|&id| worlds().all(|(own, _)| own != id));
    assert_eq!(without.collect::<Vec<_>>(), ["table"]);
}

#[test]
fn every_link_in_a_world_or_its_scenery_leads_somewhere() {
    for (id, world) in worlds() {
        let document = Document::parse(world).unwrap();
        let figures = Document::parse(scenery::source(id).unwrap()).unwrap();
        let nodes = document.descendants().chain(figures.descendants());
        for link in nodes.filter_map(|node| node.attribute("href")?.strip_prefix('#')) {
            let shapes = ["land", "water", "deep", "road", "walked", "stops", "reached", "bridges"];
            let found = link.strip_prefix("map-").is_some_and(|shape| shapes.contains(&shape))
                || link.strip_prefix("picture-").and_then(crate::picture).is_some()
                || [world, parts().unwrap(), scenery::source(id).unwrap()]
                    .iter()
                    .any(|svg| svg.contains(&format!("id=\"{link}\"")));
            assert!(found, "{id} links to {link}");
        }
    }
}

#[test]
fn the_road_is_brighter_as_far_as_it_was_walked() {
    let stops = serpentine(4);
    for (id, _) in worlds() {
        let [begun, halfway] = [0, 5].map(|walked| world_map(id, &stops, walked, 480, 300));
        for (index, [x, y]) in stops.iter().enumerate() {
            let [before, after] = [&begun, &halfway].map(|map| {
                let beside = map.pixel((x * 480.0) as u32, (y * 300.0) as u32 + 14).unwrap();
                u16::from(beside.red()) + u16::from(beside.green())
            });
            assert_eq!(after > before + 40, (1..=5).contains(&index), "{id}, stop {index}");
        }
    }
}

#[test]
fn a_map_fills_any_window_and_is_the_same_every_time() {
    let layouts = [serpentine(3), serpentine(6), vec![], vec![[0.5; 2]], vec![[0.5; 2]; 12]];
    for theme in &THEMES {
        for (stops, (width, height)) in layouts.iter().zip([(91, 160), (321, 99), (64, 64), (0, 0), (900, 2)])
        {
            let map = world_map(theme.id, stops, 99, width, height);
            assert_eq!((map.width(), map.height()), (width.max(1), height.max(1)));
            assert!(map.pixels().iter().all(|pixel| pixel.is_opaque()), "{} at {width} × {height}", theme.id);
            assert!(map == world_map(theme.id, stops, 99, width, height));
        }
    }
}
