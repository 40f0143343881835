/** What scrolls sideways must be reachable from the keyboard; what fits should not be a tab stop. */

const SCROLLERS =
  "pre > code, .lk-text, .lk-html, .lk-formula, .lk-problem pre, .katex-display, .md-typeset__scrollwrap";

export function enableScrollers(article: Element): void {
  const mark = () => {
    const found = [...article.querySelectorAll<HTMLElement>(SCROLLERS)];
    const scrolls = found.map(
      (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 8,
    );
    found.forEach((box, at) => {
      if (scrolls[at]) box.tabIndex = 0;
      else box.removeAttribute("tabindex");
    });
  };
  // The article changes size when the window does, a fold opens or a cell runs.
  new ResizeObserver(mark).observe(article);
  void document.fonts.ready.then(mark);
}
