/**
 * A piece of code that the reader can edit. Until the editor has come, the built code is itself
 * editable: a tap places the caret and opens a phone's keyboard, and no keystroke is lost.
 */

import type { EditorView } from "@codemirror/view";

import { find } from "../page/config";
import { element, setAttributes } from "../page/dom";
import type { Surroundings } from "./completion";
import { loadEditor } from "./load-editor";

export interface SourceEvents {
  onEdit(): void;
  onRun(): void;
  context: Surroundings;
  /** Hears why the editor could not come, or nothing once it has. */
  onEditor(error?: Error): void;
}

const KEYS_CLOSED = "Entrée pour modifier · Maj+Entrée pour exécuter";
const KEYS_OPEN = "Maj+Entrée exécute · Tab indente ou complète · Échap puis Tab quitte";
const PASSING_KEYS = ["Tab", "Shift", "Control", "Alt", "Meta", "Escape"];
let count = 0;

export class Source {
  readonly original: string;
  text: string;
  private readonly plain: HTMLElement;
  private readonly keys = element("div", "lk-keys", KEYS_CLOSED);
  private readonly attributes: Record<string, string>;
  private view?: EditorView;
  private wanted = false;

  /** `frame` is the built `.highlight` element. */
  constructor(
    frame: HTMLElement,
    label: string,
    private readonly events: SourceEvents,
  ) {
    const code = find(frame, "code");
    this.text = this.original = code.textContent.replace(/\n$/, "");
    this.keys.id = `lk-keys-${++count}`;
    this.attributes = { "aria-label": label, "aria-describedby": this.keys.id, tabindex: "0" };
    this.plain = element("div", "lk-source", ...code.childNodes);
    setAttributes(this.plain, {
      ...this.attributes,
      contenteditable: "plaintext-only",
      role: "textbox",
      "aria-multiline": "true",
      spellcheck: "false",
      autocapitalize: "off",
      autocorrect: "off",
      translate: "no",
    });
    frame.replaceChildren(this.plain, this.keys);

    frame.addEventListener("keydown", (event) => this.press(event), { capture: true });
    this.plain.addEventListener("click", () => this.want());
    this.plain.addEventListener("input", () => {
      this.edited(this.plain.innerText.replace(/\n$/, ""));
      this.want();
    });
  }

  /** Replace the code, which does not count as the reader's edit. */
  set(text: string): void {
    if (text === this.text) return;
    this.text = text;
    if (this.view) {
      this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text } });
    } else {
      this.plain.textContent = `${text}\n`;
      this.want();
    }
  }

  async open(): Promise<void> {
    try {
      const { createEditor } = await loadEditor();
      if (this.view) return;
      const focused = document.activeElement === this.plain;
      this.view = createEditor({
        text: this.text,
        selection: focused ? this.selection() : undefined,
        attributes: this.attributes,
        context: this.events.context,
        onChange: (text) => this.edited(text),
      });
      // A phone keeps its keyboard only if the focus goes straight from one field to the other.
      this.plain.before(this.view.dom);
      this.plain.style.position = "absolute";
      if (focused) this.view.focus();
      this.plain.remove();
      this.keys.textContent = KEYS_OPEN;
      this.events.onEditor();
    } catch (error) {
      this.events.onEditor(error as Error);
    }
  }

  private want(): void {
    if (!this.wanted) void this.open();
    this.wanted = true;
  }

  private edited(text: string): void {
    if (text === this.text) return;
    this.text = text;
    this.events.onEdit();
  }

  private press(event: KeyboardEvent): void {
    if (event.key === "Enter" && event.shiftKey) {
      event.preventDefault();
      event.stopPropagation();
      this.events.onRun();
    } else if (!this.wanted && !PASSING_KEYS.includes(event.key)) {
      // Tabbing through a lesson downloads nothing and indents nothing.
      if (event.key === "Enter") event.preventDefault();
      this.want();
    }
  }

  private selection(): { anchor: number; head: number } | undefined {
    const { anchorNode, anchorOffset, focusNode, focusOffset } = getSelection()!;
    if (!this.plain.contains(anchorNode) || !this.plain.contains(focusNode)) return undefined;
    const position = (node: Node, offset: number): number => {
      const before = new Range();
      before.setStart(this.plain, 0);
      before.setEnd(node, offset);
      return Math.min(before.toString().length, this.text.length);
    };
    return { anchor: position(anchorNode!, anchorOffset), head: position(focusNode!, focusOffset) };
  }
}
