/** The ways of giving a table: choosing a file, dropping it on the page, or pasting cells. */

import { part } from "./parts";

const LONGEST_SHOWN = 100_000; // characters: a text field would freeze the page on much more

const pasted = part<HTMLTextAreaElement>("pasted");
const textOf = new WeakMap<File, string>();
let shown: File | undefined;

/** Say so whenever the field holds another text than `file`, the table on show. */
export function flagUnread(file: File | undefined): void {
  shown = file;
  part("unread").hidden = !file || !pasted.value.trim() || textOf.get(file) === pasted.value;
}

/** `open` is told whether the table is a file that the reader already has. */
export function enableSources(open: (file: File, onDisk: boolean) => void): void {
  const picker = part<HTMLInputElement>("file");
  part("pick").onclick = () => picker.click();
  picker.onchange = () => {
    const file = picker.files?.[0];
    // Emptied, so that the same file can be chosen again once it is corrected.
    picker.value = "";
    if (file) open(file, true);
  };

  const openText = (text: string) => {
    const file = new File([text], "tableau-colle.csv");
    textOf.set(file, text);
    open(file, false);
  };
  pasted.oninput = () => flagUnread(shown);
  part("read").onclick = () => openText(pasted.value);
  pasted.onpaste = (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    openText(text);
  };

  // The whole page takes a drop: a file that missed the frame would replace the page.
  const follow = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    part("drop").classList.toggle("lk-over", event.type === "dragover");
    const file = event.dataTransfer.files[0];
    if (event.type === "drop" && file) open(file, true);
  };
  for (const type of ["dragover", "dragleave", "drop"] as const)
    document.addEventListener(type, follow);
}
