import ts from 'typescript';
import { compile } from '../api/compile.js';
import { everyEntry } from '../api/every-entry.js';
import { findBreaks } from '../api/find-breaks.js';

// Holds the built package to the last release: its types must all be kept, and its examples must still compile.

const breaks = findBreaks(everyEntry());
for (const sentence of breaks) console.error(sentence);

const examples = compile(ts.sys.readDirectory('test/released/examples', ['.ts', '.tsx']));
const errors = ts.getPreEmitDiagnostics(examples);
process.stderr.write(ts.formatDiagnostics(errors, ts.createCompilerHost({})));

if (breaks.length + errors.length > 0) {
  console.error('That would break programs written against the last release. Keep the old form beside the new one.');
  process.exitCode = 1;
}
