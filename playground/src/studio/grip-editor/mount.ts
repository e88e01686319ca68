import type { Object3D } from 'three';
import { onFileDropped } from '../../common/files.js';
import { element } from '../../stage/element.js';
import type { Stage, View } from '../../stage/scene.js';
import { button } from '../fields.js';
import type { Models, UseModel } from '../models.js';
import type { Editor } from './editor.js';
import { addPushButton } from './push-button.js';

/** The editor stands this many metres to the side, so that the studio's props are out of reach. */
const ASIDE = 10;

/** What the editor takes the place of while it is open. */
interface Studio {
  panel: HTMLElement;
  exhibits: Object3D;
  view: View;
  /** Gives the hands back to the chosen device. */
  resume(): void;
}

/** The ways into the grip editor: a button on the page, one in the headset, and a dropped file. It loads on first use. */
export function mountGripEditor(stage: Stage, models: Models, studio: Studio): { close(): void } {
  const { hands, renderer, rig } = stage;
  const wear = models.uses.avatar;
  let loading: Promise<Editor> | undefined;
  let editor: Editor | undefined;
  let isOpen = false;

  async function load(): Promise<Editor> {
    const { createEditor } = await import('./editor.js');
    return createEditor(stage, models, close);
  }

  function refresh(): void {
    rig.position.x = isOpen ? ASIDE : 0;
    rig.updateMatrixWorld();
    studio.panel.hidden = hands.showHands = isOpen;
    studio.exhibits.visible = !isOpen;
    entrance.cap.visible = entrance.grabbable.enabled = renderer.xr.isPresenting;
    // A prop may have a skeleton too.
    models.uses.avatar = isOpen ? openModel : wear;
    if (isOpen) hands.input = undefined;
    editor?.show(isOpen);
  }

  async function open(): Promise<Editor> {
    if (stage.driven) throw new Error('Leave the replay in Labs first, and then open the grip editor.');
    isOpen = true;
    refresh();
    try {
      loading ??= load();
      editor = await loading;
    } catch (cause) {
      loading = undefined;
      close();
      throw new Error('The grip editor did not load. Check the connection and reload.', { cause });
    }
    refresh();
    return editor;
  }

  function close(): void {
    if (!isOpen) return;
    isOpen = false;
    refresh();
    stage.setView(studio.view);
    if (!stage.driven) studio.resume();
  }

  const tell = ({ message }: Error): void => stage.notify(message);
  const enter = (): void => void open().catch(tell);
  const openModel: UseModel = async (model) => (await open()).openModel(model);
  const entrance = addPushButton(stage, studio.exhibits, 'Grip editor', [0.42, 1.12, -0.3], enter);
  models.uses.prop = openModel;
  onFileDropped(
    (file) => open().then((opened) => opened.openGrips(file), tell),
    ({ name }) => (isOpen ? /\.json$/i : /\.grips.*\.json$/i).test(name),
  );
  for (const change of ['sessionstart', 'sessionend'] as const) renderer.xr.addEventListener(change, refresh);
  studio.panel.append(element('div', { className: 'poses' }, button('Grip editor', enter)));
  refresh();
  return { close };
}
