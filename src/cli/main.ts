#!/usr/bin/env node
import { Command } from 'commander';
import { addInitCommand } from './init.js';
import { fail, warn } from './messages.js';
import { manifest } from './own-package.js';
import { addThrowsCommand } from './throws.js';

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(`the output could not be written (${error.message}).`);
  process.exit();
});
process.stderr.on('error', () => {});

/** Commander quotes the arguments, which may be files' names, and puts its suggestion on a second line. */
function reportUsage(text: string): void {
  warn(
    text
      .trimEnd()
      .replace(/^error: /, '')
      .replace('\n(Did you mean', ' (Did you mean'),
  );
}

const program = new Command('handfeel')
  .description('Starts a project with hands in WebXR, and reads recordings of them.')
  .version(manifest.version, '-V, --version', 'Print the version.')
  .helpOption('-h, --help', 'Show this help.')
  .helpCommand('help [command]', "Show a command's help.")
  .configureOutput({ outputError: reportUsage })
  .showHelpAfterError('Add --help to see the options and examples.');
addInitCommand(program);
addThrowsCommand(program);
await program.parseAsync().catch(fail);
