import { createReadStream, statSync } from 'node:fs';
import { join } from 'node:path';
import { FormatError } from '../parsing/format.js';
import { readBytes } from '../recording/bytes.js';
import { MEGABYTE } from '../recording/reading.js';
import { readText } from '../recording/text.js';
import { parseSettings } from '../settings/file.js';
import type { Settings } from '../settings/settings.js';
import { warn } from './messages.js';

const SETTINGS_LIMIT = MEGABYTE;

export interface OpenFile {
  name: string;
  /** In bytes; 0 for a pipe. */
  size: number;
  bytes: AsyncIterable<Uint8Array>;
}

function explain({ code, message }: NodeJS.ErrnoException, path: string): Error {
  if (code === 'ENOENT' || code === 'ENOTDIR') return new Error(`${path}: there is no such file. Check its path.`);
  if (code === 'EACCES' || code === 'EPERM') return new Error(`${path}: you have no permission to read this file.`);
  return new Error(`${path}: the file cannot be read (${message}).`);
}

async function* contentsOf(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* path === '-' ? process.stdin : createReadStream(path);
  } catch (error) {
    throw explain(error as Error, path);
  }
}

function statOf(path: string) {
  try {
    return statSync(path);
  } catch (error) {
    throw explain(error as Error, path);
  }
}

/** A file, or standard input for `-`. */
export function openFile(path: string): OpenFile {
  if (path === '-') return { name: 'standard input', size: 0, bytes: contentsOf(path) };
  const stat = statOf(path);
  if (stat.isDirectory()) throw new Error(`${path}: this is a folder. Name the files in it, as in ${join(path, '*')}`);
  return { name: path, size: stat.size, bytes: contentsOf(path) };
}

/** Reads a settings file in any encoding that a recording may have. */
export async function readSettingsFile(path: string): Promise<Partial<Settings>> {
  const { name, bytes } = openFile(path);
  let text = '';
  for await (const chunk of readText(readBytes(bytes), { name, warn: (cause) => warn(`${name}: ${cause}`) })) {
    text += chunk;
    if (text.length <= SETTINGS_LIMIT) continue;
    const cause = `it is over the limit of ${SETTINGS_LIMIT / MEGABYTE} MB for a settings file. Is it a recording?`;
    throw new FormatError(`${name}: ${cause}`, 'too-large');
  }
  return parseSettings(text, { name });
}
