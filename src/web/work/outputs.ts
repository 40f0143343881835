/** A cell's outputs in the types that Jupyter shows, even in a notebook that it does not trust. */

import { standalone } from "../chart/standalone";
import { imageAddress } from "../output/render";
import { CHART, FIGURE, FILE, type Output, PROBLEM } from "../schema/shown";

const SHARPNESS = 2;

const shown = (data: object, metadata: object = {}) => ({
  output_type: "display_data",
  data,
  metadata,
});

export async function forJupyter(output: Output): Promise<object> {
  if (output.output_type === "stream") return output;
  const { [CHART]: chart, [FIGURE]: figure, [FILE]: file, [PROBLEM]: problem } = output.data;
  if (chart) return picture(standalone(chart), `${chart.caption}. ${chart.alt}`);
  if (figure) return picture(figure.image, figure.alt);
  if (file) return shown({ "text/plain": `Fichier créé\u00a0: ${file.name}` });
  if (!problem) return shown(output.data);
  const places = (problem.trace ?? []).map(
    ({ cell, line, code }) => `${cell}, ligne ${line}\u00a0: ${code}`,
  );
  const lines = [...places, [problem.name, problem.message].filter(Boolean).join(": ")];
  return problem.kind === "error"
    ? { output_type: "error", ename: problem.name, evalue: problem.message, traceback: lines }
    : { output_type: "stream", name: "stderr", text: `${lines.join("\n")}\n` };
}

async function picture(svg: string, alt: string): Promise<object> {
  try {
    const image = Object.assign(new Image(), { src: imageAddress(svg) });
    await image.decode();
    const [width, height] = [image.width * SHARPNESS, image.height * SHARPNESS];
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d")!.drawImage(image, 0, 0, width, height);
    const png = canvas.toDataURL().split(",")[1];
    return shown({ "image/png": png, "text/plain": alt }, { "image/png": { width: image.width } });
  } catch {
    return shown({ "text/plain": alt });
  }
}
