import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Application, Converter, ReflectionKind, type TypeDocOptions } from 'typedoc';
import type { PluginOptions } from 'typedoc-plugin-markdown';
import { entryPoints } from '../source-aliases.js';

/** The API reference: the text of one page for each entry point, by file name. */
export async function referencePages(): Promise<Map<string, string>> {
  const out = mkdtempSync(join(tmpdir(), 'handfeel-reference-'));
  const options: TypeDocOptions & PluginOptions = {
    plugin: ['typedoc-plugin-markdown'],
    tsconfig: 'tsconfig.build.json',
    entryPoints: Object.values(entryPoints),
    out,
    name: 'API reference',
    readme: 'none',
    router: 'module',
    flattenOutputFiles: true,
    disableSources: true,
    excludeExternals: true,
    skipErrorChecking: true,
    validation: { notExported: false },
    logLevel: 'Warn',
    groupOrder: ['Functions', 'Variables', 'Classes', '*'],
    sort: ['source-order'],
    hidePageHeader: true,
    hideBreadcrumbs: true,
    useCodeBlocks: true,
    expandParameters: true,
    parametersFormat: 'table',
    interfacePropertiesFormat: 'table',
    classPropertiesFormat: 'table',
    typeAliasPropertiesFormat: 'table',
    typeDeclarationFormat: 'table',
    propertyMembersFormat: 'table',
    tableColumnSettings: { hideInherited: true, hideOverrides: true, hideSources: true },
  };
  const app = await Application.bootstrapWithPlugins(options);
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const [i, module] of project.getChildrenByKind(ReflectionKind.Module).entries()) {
      module.name = Object.keys(entryPoints)[i];
    }
  });
  try {
    const project = await app.convert();
    if (!project) throw new Error('TypeDoc could not read the source; see its message above.');
    await app.generateOutputs(project);
    return new Map(readdirSync(out).map((name) => [name, readFileSync(join(out, name), 'utf8')]));
  } finally {
    rmSync(out, { recursive: true });
  }
}
