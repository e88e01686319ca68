import { readFileSync } from 'node:fs';

function readRegion(file: string, region: string | undefined, page: string): string {
  let lines = readFileSync(file, 'utf8').trimEnd().split('\n');
  if (region) {
    const start = lines.findIndex((line) => new RegExp(`#region ${region}(?![\\w-])`).test(line));
    const end = lines.findIndex((line, index) => index > start && line.includes('#endregion'));
    if (start < 0 || end < 0) throw new Error(`${page} quotes the region "${region}", which ${file} lacks.`);
    lines = lines.slice(start + 1, end);
  }
  lines = lines.filter((line) => !/#(end)?region|biome-ignore/.test(line));
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return lines
    .map((line) => line.slice(indent))
    .join('\n')
    .trim();
}

/** Fills each code fence that follows `<!-- from: FILE#REGION -->` with that code. With no region, the whole file. */
export function fillSnippets(text: string, page: string): string {
  return text.replace(
    /(<!-- from: ([^\s#]+)(?:#(\S+))? -->\n+```\w*\n)[\s\S]*?^```$/gm,
    (_, opening: string, file: string, region?: string) => `${opening}${readRegion(file, region, page)}\n\`\`\``,
  );
}
