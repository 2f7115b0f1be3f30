// Draws the demo catalogue's art into lib/demo.
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { drawPictures, encode } from "./pictures.ts";

const output = path.resolve(import.meta.dirname, "../../lib/demo");

await Promise.all(
  [...drawPictures()].map(async ([name, picture]) => {
    const file = path.join(output, name);
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, await encode(name, picture));
  }),
);
