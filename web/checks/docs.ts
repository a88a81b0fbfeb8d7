import { readFileSync } from "node:fs";
import { join } from "node:path";

export const repository = join(import.meta.dirname, "../..");

export const readText = (path: string) => readFileSync(join(repository, path), "utf8");

/** The contents of a Markdown file's fenced blocks in one language. */
export function codeBlocks(path: string, language: string): string[] {
  const blocks = readText(path).matchAll(/^[ \t]*```(\w*).*\n([\s\S]*?)^[ \t]*```/gm);
  return [...blocks].filter((block) => block[1] === language).map((block) => block[2] ?? "");
}
