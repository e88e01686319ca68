import { modelOf } from 'handfeel';
import { Group } from 'three';
import { SIDES } from '../common/sides.js';
import { element } from '../stage/element.js';
import { addFurniture } from '../stage/furniture.js';
import { palette } from '../stage/palette.js';
import type { CreateScene, View } from '../stage/scene.js';
import { raiseWhenSeated } from '../stage/seating.js';
import { addSky } from '../stage/sky.js';
import { addAvatar } from './avatar.js';
import { createDevices } from './devices.js';
import { slider } from './fields.js';
import { mountGripEditor } from './grip-editor/mount.js';
import { createModels } from './models.js';
import { addProps } from './props.js';
import type { Strings } from './puppet.js';
import { addRigs } from './rigs.js';
import { createSliders } from './sliders.js';
import './studio.css';

const BACKDROP = '#4a4780';
const VIEW: View = { position: [0, 1.48, 0.14], target: [0, 1.34, -0.5], fov: 50, across: 52 };

const createStudio: CreateScene = async (stage) => {
  const { hands } = stage;
  stage.setView(VIEW);
  raiseWhenSeated(stage);
  addSky(stage, { top: palette.ink, horizon: BACKDROP });
  addFurniture(stage, [[[400, 2, 400], BACKDROP, {}]], { at: [0, -1, 0] });
  const backdrop = new Set(stage.scene.children);
  const props = addProps(stage);
  const models = createModels(stage);
  // The studio draws the hands itself, to give them an animation.
  hands.showHands = false;
  for (const side of SIDES) await addRigs(stage, side);

  const strings: Strings = { squeeze: 0, trigger: 0, index: 1, thumb: 1, turn: 40, tracked: true };
  const weight = slider('Animation weight', [0, 1], (value) => {
    for (const side of SIDES) modelOf(hands.player[side]).desiredWeight = value;
  });
  weight.show(1);
  weight.row.title = '0 is the idle animation, and 1 the device';
  const gestures = element('p', { role: 'status', className: 'gestures' });
  const showGestures = (): void => {
    gestures.textContent = SIDES.map((side) => `${side}: ${hands.player[side].gesture}`).join(' · ');
  };
  hands.on('gesture', showGestures);
  showGestures();

  const avatar = addAvatar(stage, models);
  const devices = createDevices(stage, strings, createSliders(strings), props.reset);
  const panel = element(
    'section',
    { className: 'card studio' },
    gestures,
    ...devices.rows,
    weight.row,
    props.row,
    avatar,
  );
  panel.ariaLabel = 'Hand studio';
  stage.overlay.append(panel);
  const exhibits = new Group().add(...stage.scene.children.filter((child) => !backdrop.has(child)));
  stage.scene.add(exhibits);
  const gripEditor = mountGripEditor(stage, models, { panel, exhibits, view: VIEW, resume: devices.resume });
  document.body.classList.add('in-studio');
  dispatchEvent(new Event('resize'));
  stage.renderer.xr.addEventListener('sessionstart', () =>
    stage.notify('Make a fist, point, or pick something up. The mannequin and the wooden arms copy you.'),
  );
  return {
    reset({ replayOver } = {}) {
      gripEditor.close();
      props.reset();
      if (replayOver) devices.resume();
    },
  };
};

export default createStudio;
