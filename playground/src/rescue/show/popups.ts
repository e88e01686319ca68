import { MathUtils, type Vector3 } from 'three';
import { createLabel } from '../../stage/label.js';
import { palette } from '../../stage/palette.js';
import type { Stage } from '../../stage/scene.js';

const LIFE = 1.3;
const { ink, sun, cream, coral } = palette;
const STYLES = {
  points: { color: ink, background: sun },
  kiss: { color: cream, background: '#ff4f7b' },
  miss: { color: cream, background: coral },
};

export interface Popups {
  show(style: keyof typeof STYLES, text: string, at: Vector3): void;
  update(seconds: number): void;
}

/** Words that float up from where something happened. There is one label of each style. */
export function createPopups({ scene, camera }: Stage): Popups {
  const popups = Object.entries(STYLES).map(([style, colors]) => {
    const label = createLabel('', { size: 0.07, ...colors });
    label.material.depthTest = false;
    label.renderOrder = 5;
    label.visible = false;
    scene.add(label);
    return { style, label, age: LIFE };
  });

  return {
    show(style, text, at) {
      for (const popup of popups) {
        if (popup.style !== style) continue;
        popup.label.setText(text);
        popup.label.position.copy(at);
        popup.age = 0;
      }
    },
    update(seconds) {
      for (const popup of popups) {
        const { label } = popup;
        popup.age += seconds;
        label.visible = popup.age < LIFE;
        if (!label.visible) continue;
        const distance = label.position.distanceTo(camera.position);
        label.position.y += 0.3 * distance * Math.exp(-3 * popup.age) * seconds;
        label.scale.setScalar(distance * MathUtils.clamp(Math.min(popup.age, LIFE - popup.age) * 8, 0.01, 1));
        label.lookAt(camera.position);
      }
    },
  };
}
