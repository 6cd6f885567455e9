// Builds nodes. A string always goes in as text, so that a name in a rules file cannot be markup.

export const $ = (id) => document.getElementById(id);

/** Lists are flattened, and false or null is left out, so that a child can be `test && node`. */
const present = (children) => children.flat(Infinity).filter(Boolean);

function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node[name] = value;
    else if (value !== false && value != null) node.setAttribute(name, value);
  }
  node.append(...present(children));
  return node;
}

export function html(tag, attributes, ...children) {
  return build(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function fill(node, ...children) {
  node.replaceChildren(...present(children));
}

/** As `fill`, but a child that has not changed stays, which spares layout. For nodes without handlers. */
export function refill(node, ...children) {
  const [old, fresh] = [[...node.childNodes], present(children)];
  fresh.forEach((child, i) => {
    if (!old[i]) node.append(child);
    else if (!old[i].isEqualNode(child)) old[i].replaceWith(child);
  });
  for (const child of old.slice(fresh.length)) child.remove();
}

export const classes = (...names) => names.filter(Boolean).join(" ");

/** The second half of a double click would fall on a game that the first half has changed. */
export const isRepeat = (event) => event.detail === 2;
