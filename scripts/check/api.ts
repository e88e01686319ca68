import { resolve } from 'node:path';
import { type ExtractorMessage, ExtractorMessageId } from '@microsoft/api-extractor';
import { extract } from '../api/extract.js';

// Compares the built package with handfeel.api.md, or with --write brings that report up to date. Either way, every
// type that a public signature names has to be exported from some entry point.

function messageCallback({ messageId, text }: ExtractorMessage): void {
  if (messageId !== ExtractorMessageId.ForgottenExport) return;
  console.error(`A public signature names ${/".*"/.exec(text)?.[0]}, which no entry point exports.`);
  process.exitCode = 1;
}

const apiReport = {
  enabled: true,
  includeForgottenExports: true,
  reportFileName: 'handfeel',
  reportFolder: resolve('.'),
  reportTempFolder: resolve('test-results'),
};
const localBuild = process.argv.includes('--write');
if (!extract({ apiReport }, { localBuild, printApiReportDiff: true, messageCallback })) {
  console.error('The public API has changed. If that was meant, run `npm run api` and commit the report.');
  process.exitCode = 1;
}
