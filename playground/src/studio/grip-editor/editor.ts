import { Group } from 'three';
import { chooseFile } from '../../common/files.js';
import { messageOf } from '../../common/message-of.js';
import type { Stage } from '../../stage/scene.js';
import type { Models, UseModel } from '../models.js';
import { createDragging } from './dragging.js';
import { createHeadsetEditor } from './headset.js';
import { createPanel } from './panel.js';
import { createTurntable } from './turntable.js';
import { Workshop } from './workshop.js';

export interface Editor {
  /** Shows or hides it, on the page or in the headset, whichever is in use. */
  show(shown: boolean): void;
  openModel: UseModel;
  /** A file that cannot be read changes nothing, and the visitor is told why. */
  openGrips(file: File): Promise<void>;
}

/** The grip editor, laid out around the rig's present place. */
export async function createEditor(stage: Stage, models: Models, close: () => void): Promise<Editor> {
  const { renderer, notify } = stage;
  const root = Object.assign(new Group(), { name: 'Grip editor', visible: false });
  const turntable = await createTurntable(stage, root);
  stage.scene.add(root);
  const workshop = new Workshop(turntable);
  const { draft } = workshop;
  const dragging = createDragging(stage, draft, turntable, (side, point) => workshop.placeAt(side, point));
  const showInHeadset = createHeadsetEditor(stage, root, workshop, close);

  const openModel: UseModel = (model) => notify(workshop.openModel(model));
  const openGrips = (file: File) => workshop.openGrips(file).catch(messageOf).then(notify);
  const panel = createPanel(stage, workshop, {
    close,
    chooseModel: () => models.choose(openModel),
    chooseGrips: () => chooseFile(openGrips),
    useTool(tool) {
      turntable.trying = tool === 'try';
      if (tool !== 'try') dragging.setMode(tool);
    },
  });
  draft.onChange(() => root.visible && turntable.frame());
  addEventListener('beforeunload', (event) => draft.unsaved && event.preventDefault());
  stage.onDraw(() => {
    if (root.visible) turntable.update();
    dragging.update(root.visible && !renderer.xr.isPresenting);
  });

  return {
    openModel,
    openGrips,
    show(shown) {
      root.visible = shown;
      showInHeadset(shown && renderer.xr.isPresenting);
      if (!shown) return panel.remove();
      stage.overlay.append(panel);
      draft.select(draft.state.selected);
    },
  };
}
