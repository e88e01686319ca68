#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { fail } from './messages.js';
import { addThrowsCommand } from './throws.js';

const { version } = createRequire(import.meta.url)('../../package.json');

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(`the output could not be written (${error.message}).`);
  process.exit();
});
process.stderr.on('error', () => {});

const program = new Command('handfeel')
  .description('Tools for recordings of hands in WebXR.')
  .version(version, '-V, --version', 'Print the version.')
  .helpOption('-h, --help', 'Show this help.')
  .helpCommand('help [command]', "Show a command's help.")
  .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, 'handfeel:')) })
  .showHelpAfterError('Add --help to see the options and examples.');
addThrowsCommand(program);
await program.parseAsync().catch(fail);
