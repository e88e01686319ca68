import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';

// Compares the built package with handfeel.api.md, or with --write brings that report up to date.
const entries = Object.entries<string>(JSON.parse(readFileSync('package.json', 'utf8')).exports);
const ALL = resolve('dist/every-entry.d.ts');

// One entry that holds all the others, so that a type which several share is reported once.
const namespaces = entries
  .filter(([, file]) => file.endsWith('.js'))
  .map(([entry, file]) => `export * as ${entry.slice(2) || 'core'} from '${file.replace('dist/', '')}';\n`);
writeFileSync(ALL, namespaces.join(''));

const quiet = { default: { logLevel: ExtractorLogLevel.None } };
const config = ExtractorConfig.prepare({
  packageJsonFullPath: resolve('package.json'),
  configObjectFullPath: undefined,
  configObject: {
    projectFolder: resolve('.'),
    mainEntryPointFilePath: ALL,
    newlineKind: 'lf',
    compiler: {
      overrideTsconfig: {
        files: [ALL],
        compilerOptions: { module: 'esnext', moduleResolution: 'bundler', target: 'esnext', skipLibCheck: true },
      },
    },
    apiReport: {
      enabled: true,
      includeForgottenExports: true,
      reportFileName: 'handfeel',
      reportFolder: resolve('.'),
      reportTempFolder: resolve('test-results'),
    },
    messages: { extractorMessageReporting: quiet, tsdocMessageReporting: quiet },
  },
});

try {
  if (!Extractor.invoke(config, { localBuild: process.argv.includes('--write'), printApiReportDiff: true }).succeeded) {
    console.error(
      'The public API has changed. If no program can break by that, run `npm run api` and commit the report.',
    );
    process.exitCode = 1;
  }
} finally {
  rmSync(ALL);
}
