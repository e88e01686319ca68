import { onFileDropped } from '../common/files.js';
import type { PlayScene, Stage } from '../stage/scene.js';
import { createCalibration } from './calibration.js';
import type { LabsContext } from './context.js';
import { createHeadset } from './headset/headset.js';
import { createDrawing } from './overlays/drawing.js';
import { createPressureChart } from './overlays/pressure-chart.js';
import { createPagePanel } from './page/page-panel.js';
import { listBodies } from './recording/body-track.js';
import { createDeck } from './recording/deck.js';
import { createSections, NOT_WHEN_SHARED } from './sections.js';
import { importSettings } from './settings/file-controls.js';
import { createPreferences } from './settings/preferences.js';
import { listRespawning } from './settings/respawning.js';
import { isSettingsFile } from './settings/settings-file.js';
import { createTuning } from './settings/tuning.js';
import { createTrialSession } from './trial/session.js';
import { progressOf } from './trial/trial-controls.js';

/** Milliseconds between refreshes of an open panel. */
const REFRESH = 40;

/** Adds Labs to a scene, on the page and in the headset. The scene's settings so far are what it starts from. */
export function mountLabs(stage: Stage, scene: PlayScene): void {
  const news = {
    text: '',
    tell(text: string) {
      news.text = text;
      stage.notify(text);
    },
  };
  // Two saved values may be unreadable at once, and neither message may hide the other.
  const keeping = { notify: (message: string) => news.tell(`${news.text} ${message}`.trim()) };
  const tuning = createTuning(stage.hands, keeping);
  const { shared = false } = scene;
  // What other players need must come back, whatever one of them prefers.
  const preferences = createPreferences(stage.world, keeping, shared ? [] : listRespawning(stage));

  const drawing = createDrawing(stage);
  const chart = createPressureChart(stage, (side) => headset.engages(side));
  const calibration = createCalibration(stage, tuning);
  const context: LabsContext = {
    stage,
    sceneName: stage.params.get('scene') ?? '',
    bodies: listBodies(stage.world),
    tuning,
    preferences,
    reset(options) {
      scene.reset(options);
      drawing.clear();
      chart.clear();
    },
  };
  const deck = createDeck(context);
  const trials = scene.trialTarget && createTrialSession(context, deck, scene.trialTarget);

  function status(): string {
    if (trials?.trial) return progressOf(trials);
    if (deck.playback?.seekingAt !== undefined) return 'seeking';
    if (deck.playback) return deck.playback.paused ? 'paused' : 'replaying';
    return deck.recording.running ? 'recording' : '';
  }

  const parts = { deck, trials, drawing, chart, calibration: calibration.controls, news, shared };
  const sections = createSections(context, parts);
  const page = createPagePanel(document.body, Object.values(sections), status);
  const headset = createHeadset(stage, Object.values(sections), status, scene.cramped);

  onFileDropped(async (file) => {
    if (trials?.trial) return stage.notify('A trial is running. End it in Labs, and drop the file again.');
    if (await isSettingsFile(file)) return news.tell(await importSettings(context, file));
    if (shared) return stage.notify(`${file.name} was not opened. ${NOT_WHEN_SHARED}`);
    page.open(sections.replay);
    void deck.replay(file);
  });

  let refreshedAt = -Infinity;
  stage.onDraw(() => {
    tuning.sync();
    if (deck.playback?.displaced) deck.leaveReplay();
    headset.update();
    const showing = stage.renderer.xr.isPresenting ? headset.showing : page.showing;
    const wanted = preferences.arcs === 'with Labs' ? Boolean(showing ?? deck.playback) : preferences.arcs === 'always';
    drawing.update(wanted && !trials?.trial);
    calibration.update(showing === sections.center && !trials?.trial);
    if (performance.now() - refreshedAt < REFRESH) return;
    refreshedAt = performance.now();
    page.refresh();
    headset.refresh();
  });
}
