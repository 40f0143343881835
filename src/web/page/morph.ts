/** Give an element new content by changing only what differs: far less to style and lay out. */
export function morph(target: Element, html: string): void {
  const wanted = target.cloneNode(false) as Element;
  wanted.innerHTML = html;
  patch(target, wanted);
}

function patch(target: Element, wanted: Element): void {
  const [olds, news] = [[...target.childNodes], [...wanted.childNodes]];
  news.forEach((node, at) => {
    const old = olds[at];
    if (!old) target.append(node);
    else if (old.isEqualNode(node)) return;
    else if (old.nodeName !== node.nodeName) old.replaceWith(node);
    else if (old instanceof Element && node instanceof Element) {
      for (const name of old.getAttributeNames())
        if (!node.hasAttribute(name)) old.removeAttribute(name);
      for (const { name, value } of node.attributes)
        if (old.getAttribute(name) !== value) old.setAttribute(name, value);
      patch(old, node);
    } else old.nodeValue = node.nodeValue;
  });
  olds.slice(news.length).forEach((old) => old.remove());
}
