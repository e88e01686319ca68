import type { Command } from 'commander';
import type { SettingDefinition } from '../settings/described.js';
import { readSettingsFile } from './files.js';
import { findReleases, throwSettingsIn } from './find-releases.js';
import { flagFor, settingFlags } from './flags.js';
import { fail, printableJson } from './messages.js';
import { formatTable, type Ground } from './table.js';

interface Options extends Partial<Ground> {
  json?: boolean;
  quiet?: boolean;
  settings?: string;
}

const GROUND = {
  gravity: {
    type: 'number',
    default: 9.81,
    min: 0.01,
    max: 1000,
    unit: 'm/s²',
    about: 'The pull behind the range column.',
  },
  floor: { type: 'number', default: 0, min: -10000, max: 10000, unit: 'm', about: 'The height at which a range ends.' },
} satisfies Record<keyof Ground, SettingDefinition>;

const DESCRIPTION = `List every release in recordings: when, which hand, how fast and how far.

Reads handfeel recordings, A-Frame motion captures and IWER captures, gzipped or not. Every closing of a hand counts \
as a hold. Flags win over --settings, which wins over the recording's own settings, which win over the defaults.`;

const EXAMPLES = `
Examples:
  handfeel throws session.jsonl
  handfeel throws captures/*.json --json > releases.json
  handfeel throws session.jsonl --estimator average --estimator-window 0.05
  handfeel throws session.jsonl --release-rule threshold --threshold 0.3
  handfeel throws session.jsonl --settings tuned.json --gravity 7.85`;

async function listThrows(files: string[], options: Options): Promise<void> {
  const { json, quiet = false, gravity = GROUND.gravity.default, floor = GROUND.floor.default } = options;
  const saved = options.settings === undefined ? {} : await readSettingsFile(options.settings);
  const overrides = throwSettingsIn({ ...saved, ...options });
  const entries: string[] = [];
  let read = 0;
  for (const file of files) {
    // A bad file gives no releases at all, and does not keep the others from being read.
    const findings = await findReleases(file, overrides, quiet).catch(fail);
    if (!findings) continue;
    if (json) for (const release of findings.releases) entries.push(`\n  ${printableJson({ file, ...release })}`);
    else process.stdout.write((read > 0 ? '\n' : '') + formatTable(file, findings, { gravity, floor }));
    read++;
  }
  if (json && read > 0) process.stdout.write(entries.length > 0 ? `[${entries.join()}\n]\n` : '[]\n');
}

export function addThrowsCommand(program: Command): void {
  const command = program
    .command('throws')
    .summary('List every release in recordings.')
    .description(DESCRIPTION)
    .argument('<file...>', 'Recordings to read; - is standard input.')
    .option('--json', 'Print one JSON array of every release, each with its file.')
    .option('--settings <file>', 'Use the settings in this JSON file.')
    .option('-q, --quiet', 'Show no progress on long files.')
    .action(listThrows);
  for (const [name, setting] of Object.entries(GROUND)) command.addOption(flagFor(name, setting));
  for (const flag of settingFlags()) command.addOption(flag.helpGroup('Settings:'));
  for (const each of [program, command]) each.addHelpText('after', EXAMPLES);
}
