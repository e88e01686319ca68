import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import {
  Extractor,
  ExtractorConfig,
  ExtractorLogLevel,
  type IConfigFile,
  type IExtractorInvokeOptions,
} from '@microsoft/api-extractor';
import { everyEntry } from './every-entry.js';

/** Runs API Extractor on all entry points of the built package at once, and says whether it succeeded. */
export function extract(outputs: Partial<IConfigFile>, options: IExtractorInvokeOptions): boolean {
  const { path, text } = everyEntry();
  const quiet = { default: { logLevel: ExtractorLogLevel.None } };
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  try {
    const config = ExtractorConfig.prepare({
      packageJsonFullPath: resolve('package.json'),
      configObjectFullPath: undefined,
      configObject: {
        projectFolder: resolve('.'),
        mainEntryPointFilePath: path,
        newlineKind: 'lf',
        compiler: {
          overrideTsconfig: {
            files: [path],
            compilerOptions: { module: 'esnext', moduleResolution: 'bundler', target: 'esnext', skipLibCheck: true },
          },
        },
        messages: { extractorMessageReporting: quiet, tsdocMessageReporting: quiet },
        ...outputs,
      },
    });
    return Extractor.invoke(config, options).succeeded;
  } finally {
    rmSync(path);
  }
}
