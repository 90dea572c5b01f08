// Builds elements. A string is always text: nothing in the console parses markup.

/** `h("a.button", {href, onclick}, "text", child)`. Children may be nested lists; null and false are left out. */
export function h(tagAndClasses, ...rest) {
  const [tag, ...classes] = tagAndClasses.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  return filled(element, rest);
}

export function svg(tag, ...rest) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), rest);
}

export function fill(element, ...children) {
  element.replaceChildren(...shown(children));
  return element;
}

function filled(element, rest) {
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  element.append(...shown(rest));
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "class") element.classList.add(...value.split(" ").filter(Boolean));
    else if (name === "value" && "value" in element) element.value = value;
    else element.setAttribute(name, value === true ? "" : value);
  }
  return element;
}

function shown(children) {
  return children.flat(Infinity).filter((child) => child !== null && child !== undefined && child !== false);
}

const stylesheets = new Map();

/** Await it at the top of a module: `await stylesheet(import.meta.resolve("./page.css"))`. */
export function stylesheet(href) {
  if (!stylesheets.has(href)) {
    const loaded = new Promise((done) => {
      document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done }));
    });
    stylesheets.set(href, loaded);
  }
  return stylesheets.get(href);
}
