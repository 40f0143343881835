/** Small builders for the cells' controls. Strings go in as text. */

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...content: (string | Node)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...content);
  return made;
}

export function button(label: string, press: () => void, className = ""): HTMLButtonElement {
  const made = element("button", `lk-button ${className}`.trim(), label);
  made.type = "button";
  made.addEventListener("click", () => made.getAttribute("aria-disabled") === "true" || press());
  return made;
}

export function setAttributes(target: Element, attributes: Record<string, string>): void {
  for (const [name, value] of Object.entries(attributes)) target.setAttribute(name, value);
}

export function liveRegion(className: string): HTMLElement {
  const region = element("div", className);
  region.setAttribute("role", "status");
  return region;
}

/** The focus would be lost with a control that goes away: hand it to `heir` first. */
export function handFocus(leaving: Element, heir: HTMLElement): void {
  if (leaving.contains(document.activeElement)) heir.focus({ preventScroll: true });
}

export function listing(code: string): HTMLElement {
  return element("pre", "lk-listing", element("code", "", code));
}
