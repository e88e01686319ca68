import { reversePainterSortStable } from '@pmndrs/uikit';
import { Group, type Object3D, Vector3 } from 'three';
import type { Stage } from '../../stage/scene.js';
import { isShown, type Section } from '../controls.js';
import { theme } from '../theme.js';
import { depthInFurniture } from './furniture.js';
import { DISTANCE } from './opener.js';
import { createRow } from './rows.js';
import type { Surface, Widget } from './surface.js';
import {
  asObject,
  contains,
  createBox,
  createButton,
  createText,
  type PanelWidget,
  printable,
  restyle,
} from './widgets.js';

const WIDTH = 480;
const METRES_PER_PIXEL = 0.00085;
/** The top edge stays here, above the anchor, so that the tabs do not move as rows come and go, unless a table is in the way. */
const TOP = 0.2;
/** Near a wall it has this share of its distance and its size, and so looks the same. */
const CRAMPED = 0.72;

export interface HeadsetPanel extends Surface {
  readonly section: Section;
  /** Once in every frame, with what each hand points at. */
  update(open: boolean, left: Widget | undefined, right: Widget | undefined): void;
  refresh(): void;
}

function createSectionView(section: Section) {
  const rows = section.controls
    .filter((control) => !control.pageOnly)
    .map((control) => ({ control, ...createRow(control) }));
  return { rows, box: createBox({ flexDirection: 'column', gap: 7 }, ...rows.map(({ box }) => box)) };
}

export function createHeadsetPanel(
  { renderer, world }: Stage,
  anchor: Object3D,
  sections: Section[],
  close: () => void,
  cramped: boolean,
): HeadsetPanel {
  // uikit shows no text without these.
  renderer.localClippingEnabled = true;
  renderer.setTransparentSort(reversePainterSortStable);

  const tabs = sections.map((section) =>
    createButton(section.title, () => select(section), { flexGrow: 1, width: 100 }),
  );
  const closeButton = createButton('Close', close, { width: 96, help: 'B or Y also opens and closes Labs.' });
  const title = createText('Labs', { fontSize: 24, flexGrow: 1, marginLeft: 2 });
  const body = createBox({ flexDirection: 'column' });
  const help = createText('', { fontSize: 14, color: theme.muted });
  const root = createBox(
    {
      width: WIDTH,
      pixelSize: METRES_PER_PIXEL,
      anchorY: 'top',
      flexDirection: 'column',
      gap: 8,
      padding: 14,
      borderRadius: 20,
      backgroundColor: theme.panel,
      color: theme.text,
      fontSize: 16,
      fontWeight: 'semi-bold',
      renderOrder: 10,
    },
    createBox({ alignItems: 'center' }, title, closeButton.box),
    createBox({ flexWrap: 'wrap', gap: 2, marginBottom: 4 }, ...tabs.map(({ box }) => box)),
    body,
    createBox({ minHeight: 36 }, help),
  );
  const object = new Group().add(asObject(root));
  object.name = 'Labs panel';
  const scale = cramped ? CRAMPED : 1;
  object.scale.setScalar(scale);
  object.position.set(0, scale * TOP, (1 - scale) * DISTANCE);

  const views = new Map<Section, ReturnType<typeof createSectionView>>();
  const widgets: PanelWidget[] = [closeButton, ...tabs];
  const hovered: (Widget | undefined)[] = [];
  const fitted = { at: new Vector3(), bottom: TOP };
  let section = sections[0];

  function select(next: Section): void {
    section = next;
    if (!views.has(next)) {
      const view = createSectionView(next);
      views.set(next, view);
      body.add(asObject(view.box));
      widgets.push(...view.rows.flatMap((row) => row.widgets));
    }
    for (const [other, { box }] of views) restyle(box, { display: other === next ? 'flex' : 'none' });
    for (const [index, tab] of tabs.entries()) tab.setChosen(sections[index] === next);
    refresh();
  }

  function refresh(): void {
    const pointedAt = widgets.find((widget) => hovered.includes(widget));
    restyle(help, { text: printable(pointedAt?.help || section.help) });
    for (const row of views.get(section)?.rows ?? []) {
      const shown = isShown(row.control);
      restyle(row.box, { display: shown ? 'flex' : 'none' });
      if (shown) row.refresh();
    }
  }

  function hover(left: Widget | undefined, right: Widget | undefined): void {
    if (left === hovered[0] && right === hovered[1]) return;
    hovered.splice(0, 2, left, right);
    for (const widget of widgets) widget.setHovered(hovered.includes(widget));
  }

  /** Where it floats it only rises, so that it keeps still once the longest tab has been seen. */
  function clearFurniture(): void {
    const bottom = TOP - (root.size.peek()?.[1] ?? 0) * METRES_PER_PIXEL;
    const stayed = anchor.position.equals(fitted.at);
    if (stayed && bottom >= fitted.bottom) return;
    fitted.at.copy(anchor.position);
    fitted.bottom = bottom;
    object.position.y = scale * (TOP + depthInFurniture(world, anchor, WIDTH * METRES_PER_PIXEL, bottom));
  }

  select(section);
  anchor.add(object);
  return {
    object,
    widgets,
    dwell: 0,
    get section() {
      return section;
    },
    covers: (point) => contains(root, point),
    widgetAt: (point) => widgets.find(({ box }) => contains(box, point)),
    update(open, left, right) {
      object.visible = open;
      if (!open) {
        fitted.bottom = TOP;
        return;
      }
      hover(left, right);
      // Its argument only drives scrolling, and nothing here scrolls.
      root.update(0);
      clearFurniture();
    },
    refresh,
  };
}
