import { parseHTML } from "linkedom";
import { printable } from "../../core/text.ts";

export const { document } = parseHTML("<!doctype html><html></html>");

export type Child = Node | string | false | undefined | readonly Child[];
export type Attributes = Readonly<Record<string, string | number>>;

/** Strings become text nodes, with control characters spelled out: nothing here can turn into markup. */
export function fill<Parent extends Element>(
  parent: Parent,
  attributes: Attributes,
  children: Child,
): Parent {
  for (const [name, value] of Object.entries(attributes)) parent.setAttribute(name, String(value));
  const append = (child: Child): void => {
    if (Array.isArray(child)) child.forEach(append);
    else if (child) parent.append(typeof child === "string" ? printable(child) : (child as Node));
  };
  append(children);
  return parent;
}

/** An HTML element. `tag.a.b` gives it the classes `a` and `b`. */
export function h(selector: string, ...children: Child[]): HTMLElement {
  const [tag = "", ...classes] = selector.split(".");
  return fill(document.createElement(tag), classes.length > 0 ? { class: classes.join(" ") } : {}, children);
}

export const withAttributes = (attributes: Attributes, element: HTMLElement): HTMLElement =>
  fill(element, attributes, []);

export const svg = (tag: string, attributes: Attributes, ...children: Child[]): Element =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
