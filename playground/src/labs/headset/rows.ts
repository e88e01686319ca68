import { type Component, type Container, Image, type Text } from '@pmndrs/uikit';
import { CanvasTexture, LinearFilter, MathUtils, SRGBColorSpace } from 'three';
import {
  type ChartControl,
  type ChoiceControl,
  type Control,
  formatNumber,
  type LegendControl,
  type NumberControl,
  setNumber,
  type ToggleControl,
} from '../controls.js';
import { theme } from '../theme.js';
import {
  asObject,
  createBox,
  createButton,
  createText,
  createWidget,
  type PanelWidget,
  PRESSABLE,
  printable,
  ROW,
  restyle,
} from './widgets.js';

const LABEL_WIDTH = 132;
/** Two fit side by side. A longer entry takes a whole row. */
const LEGEND_COLUMN = 215;

/** One control on the headset's panel. */
export interface Row {
  box: Container;
  widgets: PanelWidget[];
  /** Shows the control's present value. */
  refresh(): void;
}

function labelled(control: Control, ...parts: Component[]): Container {
  const label = createBox({ width: LABEL_WIDTH, height: ROW, alignItems: 'center' }, createText(control.label));
  return createBox({}, label, createBox({ flexBasis: 0, flexGrow: 1, flexWrap: 'wrap', gap: 2 }, ...parts));
}

function numberRow(control: NumberControl): Row {
  const { label, help, min, max, step, unit } = control;
  const nudge = (sign: string, by: number) =>
    createButton(sign, () => setNumber(control, control.get() + by), { name: `${label}: ${sign}`, help, width: 42 });
  const fill = createBox({
    positionType: 'absolute',
    positionLeft: 0,
    positionTop: 0,
    height: '100%',
    borderRadius: 7,
    backgroundColor: theme.hover,
  });
  const value = createText('');
  const track = createBox({ ...PRESSABLE, flexGrow: 1, flexBasis: 0, backgroundColor: theme.well }, fill, value);
  const slide = (across: number) => setNumber(control, MathUtils.lerp(min, max, across));
  const widgets = [
    nudge('-', -step),
    createWidget(track, label, { press: slide, drag: slide }, help),
    nudge('+', step),
  ];
  return {
    box: labelled(control, ...widgets.map(({ box }) => box)),
    widgets,
    refresh() {
      restyle(fill, { width: `${(100 * MathUtils.inverseLerp(min, max, control.get())).toFixed(1)}%` });
      restyle(value, { text: `${formatNumber(control, control.get())} ${unit ?? ''}`.trim() });
    },
  };
}

function choiceRow(control: ChoiceControl): Row {
  const { label, help, choices } = control;
  const layout = { flexGrow: 1, paddingX: 4, width: choices.length > 4 ? 100 : undefined };
  const widgets = choices.map((choice) =>
    createButton(choice, () => control.set(choice), { name: `${label}: ${choice}`, help, ...layout }),
  );
  return {
    box: labelled(control, ...widgets.map(({ box }) => box)),
    widgets,
    refresh() {
      for (const [index, widget] of widgets.entries()) widget.setChosen(choices[index] === control.get());
    },
  };
}

const toggleRow = (control: ToggleControl): Row =>
  choiceRow({
    ...control,
    type: 'choice',
    choices: ['off', 'on'],
    get: () => (control.get() ? 'on' : 'off'),
    set: (choice) => control.set(choice === 'on'),
  });

function chartRow({ canvas, draw }: ChartControl): Row {
  const texture = new CanvasTexture(canvas);
  Object.assign(texture, { colorSpace: SRGBColorSpace, generateMipmaps: false, minFilter: LinearFilter });
  let uploaded = -1;
  return {
    box: createBox({ marginY: 4 }, new Image({ src: texture, width: '100%', borderRadius: 9 })),
    widgets: [],
    refresh() {
      const version = draw();
      if (version !== uploaded) texture.needsUpdate = true;
      uploaded = version;
    },
  };
}

function legendRow(control: LegendControl): Row {
  const box = createBox({ flexWrap: 'wrap', marginTop: 4, padding: 8, borderRadius: 9, backgroundColor: theme.well });
  const items: { swatch: Container; words: Text }[] = [];
  function addItem() {
    const item = {
      swatch: createBox({ width: 14, height: 6, borderRadius: 3 }),
      words: createText('', { fontSize: 14 }),
    };
    box.add(
      asObject(
        createBox(
          { minWidth: LEGEND_COLUMN, height: 22, paddingRight: 6, alignItems: 'center', gap: 6 },
          item.swatch,
          item.words,
        ),
      ),
    );
    return item;
  }
  return {
    box,
    widgets: [],
    refresh() {
      for (const [index, { color, text }] of control.get().entries()) {
        items[index] ??= addItem();
        restyle(items[index].swatch, { backgroundColor: color });
        restyle(items[index].words, { text: printable(text) });
      }
    },
  };
}

export function createRow(control: Control): Row {
  switch (control.type) {
    case 'number':
      return numberRow(control);
    case 'choice':
      return choiceRow(control);
    case 'toggle':
      return toggleRow(control);
    case 'legend':
      return legendRow(control);
    case 'chart':
      return chartRow(control);
    case 'button': {
      const button = createButton(control.label, control.press, { help: control.help, flexGrow: 1 });
      return { box: createBox({}, button.box), widgets: [button], refresh() {} };
    }
    case 'text': {
      const text = createText('', { whiteSpace: 'pre-line', lineHeight: '135%' });
      const refresh = () => restyle(text, { text: printable(control.get()) });
      return { box: createBox({ paddingY: 5 }, text), widgets: [], refresh };
    }
  }
}
