//! Tiled's JSON, as the elements that its XML has for the same things.

use serde_json::Value;

use super::element::Element;

/// A map, a tile set or a template.
pub(super) fn file(json: &Value) -> Element {
    match json["type"].as_str() {
        Some("tileset") => tileset(json),
        Some("template") => {
            let tileset = json.get("tileset").map(tileset);
            with(Element::named("template"), tileset.into_iter().chain([object(&json["object"])]))
        }
        _ => {
            let map = with(element("map", json), items(json, "tilesets").map(tileset));
            with(map, items(json, "layers").filter_map(layer))
        }
    }
}

fn items<'a>(json: &'a Value, key: &str) -> impl Iterator<Item = &'a Value> {
    json[key].as_array().into_iter().flatten()
}

fn with(mut element: Element, children: impl Iterator<Item = Element>) -> Element {
    element.children.extend(children);
    element
}

/// An object's plain fields are an element's attributes.
fn element(name: &'static str, json: &Value) -> Element {
    let mut element = Element::named(name);
    for (key, value) in json.as_object().into_iter().flatten() {
        match value {
            // Only of a tile and an object does `type` give the class.
            _ if key == "type" && !["tile", "object"].contains(&name) => {}
            Value::String(text) => element.set(key, text),
            Value::Number(number) => element.set(key, number),
            Value::Bool(switch) => element.set(key, u8::from(*switch)),
            _ => {}
        }
    }
    element
}

fn tileset(json: &Value) -> Element {
    with(element("tileset", json), items(json, "tiles").map(|tile| element("tile", tile)))
}

fn layer(json: &Value) -> Option<Element> {
    Some(match json["type"].as_str()? {
        "group" => with(element("group", json), items(json, "layers").filter_map(layer)),
        "objectgroup" => with(element("objectgroup", json), items(json, "objects").map(object)),
        "tilelayer" => {
            let mut data = filled(Element::named("data"), json);
            data.set("encoding", json["encoding"].as_str().unwrap_or("csv"));
            data.set("compression", json["compression"].as_str().unwrap_or_default());
            let chunks = items(json, "chunks").map(|chunk| filled(element("chunk", chunk), chunk));
            with(element("layer", json), [with(data, chunks)].into_iter())
        }
        _ => return None,
    })
}

/// The element, with the `data` of a layer or a chunk for its text.
fn filled(element: Element, json: &Value) -> Element {
    let numbers = || items(json, "data").map(Value::to_string).collect::<Vec<_>>().join(",");
    Element { text: json["data"].as_str().map_or_else(numbers, str::to_owned), ..element }
}

fn object(json: &Value) -> Element {
    let shapes = ["ellipse", "capsule", "point", "polygon", "polyline", "text"].into_iter();
    let shape = shapes.filter(|&shape| !matches!(json[shape], Value::Null | Value::Bool(false)));
    with(element("object", json), shape.map(Element::named))
}
