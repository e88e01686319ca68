import { type GripPoint, parseGrips, stringifyGrips } from 'handfeel';
import type { DraftState } from './draft.js';

const MOST_BYTES = 1e6;

function literalOf(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literalOf).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  return `{ ${fieldsOf(value).join(', ')} }`;
}

const fieldsOf = (object: object): string[] =>
  Object.entries(object).flatMap(([key, value]) => (value === undefined ? [] : `${key}: ${literalOf(value)}`));

/** The three.js code that gives a model these grips. */
export function codeOf({ grips, scale }: DraftState): string {
  const linesOf = (grip: GripPoint) => ['    {', ...fieldsOf(grip).map((field) => `      ${field},`), '    },'];
  return [
    ...(scale === 1 ? [] : [`model.scale.setScalar(${scale});`]),
    'hands.add(model, {',
    '  gripPoints: [',
    ...grips.flatMap(linesOf),
    '  ],',
    '});',
  ].join('\n');
}

/** A grips file. It also notes the model's scale, which the library passes over and the editor takes up again. */
export function fileOf({ grips, scale }: DraftState, modelName: string): File {
  const text = stringifyGrips(grips).replace('  "gripPoints"', `  "modelScale": ${scale},\n$&`);
  return new File([text], `${modelName.replace(/\.\w+$/, '')}.grips.json`, { type: 'application/json' });
}

/** Throws in words that are fit to be shown. */
export async function readGrips(file: File): Promise<{ grips: GripPoint[]; scale: number | undefined }> {
  const { name, size } = file;
  if (size > MOST_BYTES) throw new Error(`${name} is over 1 MB, which no grips file is. Choose another file.`);
  const text = await file.text();
  const grips = parseGrips(text, { name });
  if (grips.length === 0) throw new Error(`${name} has no grips in it. Choose another file.`);
  const { modelScale } = JSON.parse(text);
  if (modelScale === undefined || (Number.isFinite(modelScale) && modelScale > 0)) return { grips, scale: modelScale };
  throw new Error(`${name}: "modelScale" must be a number above 0. Correct or remove it.`);
}
