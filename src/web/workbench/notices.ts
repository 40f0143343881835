/** What a cell has to tell its reader: at most one notice on each topic. */

import { Redeployed, Stopped, Unsupported } from "../python/errors";
import { button, element, handFocus, liveRegion } from "../page/dom";

type Topic = "run" | "editor" | "storage" | "correction" | "reset" | "file";

export class Notices {
  readonly element = liveRegion("lk-notices");
  private readonly shown = new Map<Topic, HTMLElement>();

  /** `heir` gets the focus when a notice that holds it goes away. */
  constructor(private readonly heir: HTMLElement) {
    this.element.setAttribute("aria-atomic", "false");
  }

  show(topic: Topic, message: string, ...more: Node[]): void {
    if (this.shown.get(topic)?.firstChild?.textContent === message) return;
    this.clear(topic);
    const notice = element("div", "lk-notice", element("span", "", message), ...more);
    notice.dataset.topic = topic;
    this.shown.set(topic, notice);
    this.element.append(notice);
  }

  /** Say why something failed, with the button that can mend it. */
  fail(topic: Topic, error: Error, retry: () => void): void {
    const again = (): void => {
      this.clear(topic);
      retry();
    };
    if (error instanceof Stopped || error instanceof Unsupported) this.show(topic, error.message);
    else if (error instanceof Redeployed)
      this.show(
        topic,
        error.message,
        button("Recharger la page", () => location.reload()),
      );
    else this.show(topic, error.message, button("Réessayer", again));
  }

  clear(topic: Topic): void {
    const notice = this.shown.get(topic);
    if (!notice) return;
    handFocus(notice, this.heir);
    notice.remove();
    this.shown.delete(topic);
  }
}
