import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const folder = fileURLToPath(new URL('../../../shared/recordings/', import.meta.url));

/** Real recordings belong to other people, so they live beside the checkout and not in it. */
export const hasRecordings = existsSync(folder);
export const recordingPath = (name: string) => folder + name;

if (!hasRecordings) console.warn('Skipping tests on real recordings: there is no ../shared/recordings folder.');
