import { type Component, Container, type ContainerProperties, Text, type TextProperties } from '@pmndrs/uikit';
import type { Object3D, Vector3 } from 'three';
import { theme } from '../theme.js';
import { toLocal, type Widget } from './surface.js';

/** The height of anything to press, in the panel's pixels. */
export const ROW = 36;

export interface PanelWidget extends Widget {
  box: Component;
  help: string;
  setHovered(hovered: boolean): void;
}

/** uikit's types follow an older three.js, whose `updateWorldMatrix` returned nothing. */
export const asObject = (component: Component): Object3D => component as unknown as Object3D;

/** Whether a world point is within a component, which spans one unit each way in its own frame. */
export function contains(box: Component, point: Vector3): boolean {
  if (!box.isVisible.peek()) return false;
  const { x, y } = toLocal(asObject(box), point);
  return Math.abs(x) <= 0.5 && Math.abs(y) <= 0.5;
}

/** Sets only what differs, because every call makes uikit work through all of a component's properties. */
export function restyle(component: Container | Text, properties: Record<string, string | number>): void {
  const present = component.userData;
  if (Object.keys(properties).every((name) => present[name] === properties[name])) return;
  Object.assign(present, properties);
  component.setProperties(properties);
}

/** The bundled font has only these letters, and a file's name may have any. */
export const printable = (text: string): string => text.replace(/[^\n -~]/gu, '?');

export const createText = (text: string, properties?: TextProperties): Text =>
  new Text({ text: printable(text), ...properties });

export function createBox(properties: ContainerProperties, ...children: Component[]): Container {
  const box = new Container({ flexShrink: 0, ...properties });
  for (const child of children) box.add(asObject(child));
  return box;
}

export function createWidget(
  box: Container,
  name: string,
  actions: Pick<Widget, 'press' | 'drag'>,
  help = '',
): PanelWidget {
  box.name = name;
  return {
    ...actions,
    box,
    help,
    across: (point) => toLocal(asObject(box), point).x + 0.5,
    locate(out) {
      if (!box.isVisible.peek()) return false;
      asObject(box).updateWorldMatrix(true, false);
      out.copy(box.matrixWorld);
      return true;
    },
    setHovered: (hovered) => restyle(box, { borderColor: hovered ? theme.text : theme.panel }),
  };
}

export const PRESSABLE = {
  height: ROW,
  borderRadius: 9,
  borderWidth: 2,
  borderColor: theme.panel,
  alignItems: 'center',
  justifyContent: 'center',
} as const;

export interface Button extends PanelWidget {
  setChosen(chosen: boolean): void;
}

export function createButton(
  text: string,
  press: () => void,
  { name = text, help, ...layout }: { name?: string; help?: string } & ContainerProperties = {},
): Button {
  const box = createBox({ ...PRESSABLE, backgroundColor: theme.control, paddingX: 8, ...layout }, createText(text));
  return {
    ...createWidget(box, name, { press }, help),
    setChosen: (chosen) =>
      restyle(box, { backgroundColor: chosen ? theme.accent : theme.control, color: chosen ? theme.well : theme.text }),
  };
}
