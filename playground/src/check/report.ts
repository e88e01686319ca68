import { download } from '../common/files.js';
import { element } from '../stage/element.js';
import type { Report, Result } from './run.js';
import './check.css';

const withUnit = (value: number | null, unit: string): string => (value === null ? 'not measured' : `${value} ${unit}`);

/** What a check found, as names and their values. */
export function rowsOf(report: Report): [name: string, value: string][] {
  return [
    ...report.tasks.map(({ title, result, detail }): [string, string] => [title, `${result}: ${detail}`]),
    ['Frame rate', withUnit(report.framesPerSecond, 'a second')],
    ['Worst frame', withUnit(report.worstFrameMilliseconds, 'ms')],
    ['Tracking noise', withUnit(report.noiseMillimetres, 'mm')],
  ];
}

/** A card with the report, and the button that saves its recording. */
export function createReportCard({ report, recording }: Result, onSaved: () => void): HTMLElement {
  const rows = [...rowsOf(report), ['Profiles', report.profiles.join('; ') || 'none'], ['Device', report.device]];
  function save(): void {
    download(recording);
    onSaved();
  }
  const card = element(
    'section',
    { className: 'card report' },
    element('h2', {}, 'What worked'),
    element('button', { className: 'button primary', type: 'button', onclick: save }, 'Save the recording'),
    element('dl', {}, ...rows.flatMap(([name, value]) => [element('dt', {}, name), element('dd', {}, value)])),
    element(
      'p',
      {},
      'The recording holds this report and the motion of your head and hands. CONTRIBUTING.md says how to send it in.',
    ),
  );
  card.dataset.testid = 'report';
  return card;
}
