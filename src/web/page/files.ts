/** Files to and from the reader's device, none of which goes through the network. */

const KEPT_FOR = 60_000; // ms, for the browser to save the file

export function save(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR);
}

export function pick(take: (files: File[]) => void, { multiple = false } = {}): void {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple });
  input.addEventListener("change", () => input.files?.length && take([...input.files]));
  input.click();
}
