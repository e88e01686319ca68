import { MathUtils, Vector3 } from 'three';
import type { Triple } from '../stage/model.js';
import type { Stage, View } from '../stage/scene.js';
import { STATIONS, type Station } from './layout.js';

const GLIDE_SECONDS = 0.7;
/** The share of a wide screen that a view's width gets, since the goal's card takes a quarter at one side. */
const CLEAR_WIDTH = 0.52;
const { degToRad, radToDeg } = MathUtils;

interface Glide {
  from: Required<View>;
  to: Required<View>;
  share: number;
}

/** What a flat screen shows. Views are given in world space. */
export interface Framing {
  cutTo(view: Required<View>, station: Station): void;
  /** Waits until the player holds nothing, since a moving camera would drag it along. */
  glideTo(view: Required<View>): void;
}

export function createFraming(stage: Stage): Framing {
  const { left, right } = stage.hands.player;
  const wide = matchMedia('(orientation: landscape)');
  const origin = new Vector3();
  let glide: Glide | undefined;

  function current({ from, to, share }: Glide): Required<View> {
    const eased = MathUtils.smoothstep(share, 0, 1);
    const point = (name: 'position' | 'target') => new Vector3(...from[name]).lerp(new Vector3(...to[name]), eased);
    const number = (name: 'fov' | 'across' | 'headroom') => MathUtils.lerp(from[name], to[name], eased);
    const [position, target] = [point('position').toArray(), point('target').toArray()];
    return { position, target, fov: number('fov'), across: number('across'), headroom: number('headroom') };
  }

  function show(): void {
    if (!glide) return;
    const { position, target, across, ...rest } = current(glide);
    const inRig = (point: Triple) => new Vector3(...point).sub(origin).toArray();
    const slope = Math.tan(degToRad(across / 2)) / (wide.matches ? CLEAR_WIDTH : 1);
    stage.setView({
      ...rest,
      position: inRig(position),
      target: inRig(target),
      across: 2 * radToDeg(Math.atan(slope)),
    });
  }
  wide.addEventListener('change', show);

  stage.onFrame((seconds) => {
    if (!glide || glide.share === 1 || left.held || right.held) return;
    glide.share = Math.min(glide.share + seconds / GLIDE_SECONDS, 1);
    show();
  });

  return {
    cutTo(view, station) {
      origin.fromArray(STATIONS[station]);
      glide = { from: view, to: view, share: 1 };
      show();
    },
    glideTo(to) {
      if (!glide || glide.to === to) return;
      glide = { from: current(glide), to, share: 0 };
    },
  };
}
