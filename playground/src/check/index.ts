import { element } from '../stage/element.js';
import { addSign } from '../stage/furniture.js';
import type { CreateScene } from '../stage/scene.js';
import { addStatus } from '../stage/status.js';
import { createCourse } from './course.js';
import { createReportCard, rowsOf } from './report.js';
import { type Result, type Run, startRun } from './run.js';

const INTRODUCTION = 'Six tasks take up to two minutes. Your head and hands are recorded, and nothing is uploaded.';
const READY = `Headset check\n${INTRODUCTION}\nClear some room, then pick up a ball from the table to begin.`;

/** Leads a player in a headset through the tasks, and reports what worked. Each session can make one report. */
const createCheck: CreateScene = (stage) => {
  const { renderer, hands, overlay } = stage;
  stage.setView({ position: [0, 1.5, 0.7], target: [0, 1.05, -3], fov: 62 });
  const course = createCourse(stage);
  addStatus(stage, 'This check needs a headset', 'Open this page in the headset’s browser, and press Enter VR.');
  const sign = addSign(stage, READY, [0, 1.95, -2.6], { size: 0.13, columns: 48 });
  const reports = overlay.appendChild(element('div', { className: 'reports' }));
  const unsaved = new Set<Result>();
  let run: Run | undefined;
  let canStart = false;

  function finish(): void {
    const result = run?.finish();
    run = undefined;
    if (!result) return;
    unsaved.add(result);
    reports.prepend(createReportCard(result, () => unsaved.delete(result)));
    const lines = rowsOf(result.report).map((row) => row.join(' · '));
    sign.setText(['Done. Leave VR to save the recording.', ...lines].join('\n'));
  }

  renderer.xr.addEventListener('sessionstart', () => {
    canStart = true;
    sign.setText(READY);
  });
  renderer.xr.addEventListener('sessionend', () => {
    canStart = false;
    finish();
    sign.setText(READY);
  });
  hands.on('grab', () => {
    if (canStart) run = startRun(stage, course);
    canStart = false;
  });
  stage.onFrame((seconds) => {
    if (run?.update(seconds)) finish();
    else if (run) sign.setText(run.prompt);
  });
  addEventListener('beforeunload', (event) => (run || unsaved.size > 0) && event.preventDefault());

  return { reset: course.reset };
};

export default createCheck;
