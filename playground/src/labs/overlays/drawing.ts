import { showDebug } from 'handfeel/debug';
import type { Stage } from '../../stage/scene.js';
import type { LegendControl, ToggleControl } from '../controls.js';

export interface Drawing {
  legend: LegendControl;
  /** Turns on the rest of the library's debug view. */
  toggle: ToggleControl;
  /** Once in every drawn frame. */
  update(throws: boolean): void;
  clear(): void;
}

const inspecting = (on: boolean) => ({ shapes: on, reach: on, grips: on, sockets: on, strain: on, log: on });

/** The library's debug view, which shows the player's last throw beside the other estimators' arcs. */
export function createDrawing({ hands }: Stage): Drawing {
  const view = showDebug(hands, { ...inspecting(false), throws: false, estimators: true });
  let showsThrows = false;
  let inspects = false;
  return {
    legend: { type: 'legend', label: 'Last throw', get: () => view.legend, visible: () => view.legend.length > 0 },
    toggle: {
      type: 'toggle',
      label: 'Draw shapes',
      help: 'Shapes, reach, grips, sockets and the strain of a hold, as the hands meet them.',
      get: () => inspects,
      set(on) {
        inspects = on;
        view.configure(inspecting(on));
      },
    },
    update(throws) {
      if (throws !== showsThrows) view.configure({ throws });
      showsThrows = throws;
    },
    clear: view.clear,
  };
}
