import type { Side } from 'handfeel';
import { download } from '../../common/files.js';
import { element } from '../../stage/element.js';
import type { Stage } from '../../stage/scene.js';
import { button, choice, textField } from '../fields.js';
import { codeOf, fileOf } from './files.js';
import { createFingerFields, createPoseFields } from './grip-fields.js';
import { LENGTHS, type Workshop } from './workshop.js';
import './panel.css';

const HANDS: Record<string, Side | undefined> = {
  'Both, mirrored': undefined,
  'Right only': 'right',
  'Left only': 'left',
};
const TOOLS = { Move: 'translate', Turn: 'rotate', 'Try it': 'try' } as const;
const HINTS = {
  translate: 'Click the model to put the hand there, or drag an arrow. Drag elsewhere to look around.',
  rotate: 'Drag a ring to turn the hand. Drag elsewhere to look around.',
  try: 'This is how a player holds it, with a controller that points ahead. Drag to turn the wrists.',
};
/** The most that a grips file holds. */
const MOST_GRIPS = 256;

export type Tool = keyof typeof HINTS;

export interface PanelActions {
  chooseModel(): void;
  chooseGrips(): void;
  useTool(tool: Tool): void;
  close(): void;
}

const row = (...buttons: HTMLElement[]): HTMLElement => element('div', { className: 'poses' }, ...buttons);

function createTools({ useTool }: PanelActions): HTMLElement[] {
  const hint = element('p', { className: 'hint' });
  const buttons = Object.entries(TOOLS).map(([name, tool], i) =>
    button(name, () => {
      for (const [other, each] of buttons.entries()) each.ariaPressed = `${other === i}`;
      hint.textContent = HINTS[tool];
      useTool(tool);
    }),
  );
  buttons[0].click();
  return [row(...buttons), hint];
}

function createModelRows({ notify }: Stage, workshop: Workshop): HTMLElement[] {
  const length = textField('Longest side, cm', '');
  Object.assign(length.input, { type: 'number', step: 'any' });
  const show = () => Object.assign(length.input, { value: Number((100 * workshop.subject.length).toFixed(1)) });
  length.input.addEventListener('change', () => {
    const metres = length.input.valueAsNumber / 100;
    if (metres >= LENGTHS.least && metres <= LENGTHS.most) return workshop.setLength(metres);
    notify(`The longest side must be from ${100 * LENGTHS.least} to ${100 * LENGTHS.most} cm.`);
    show();
  });
  workshop.draft.onChange(show);
  return [length.row];
}

function createGripRows(workshop: Workshop): HTMLElement[] {
  const { draft } = workshop;
  const list = element('select', { ariaLabel: 'Grip', onchange: () => draft.select(list.selectedIndex) });
  const add = button('Add', () => draft.add({ ...draft.grip, name: undefined }));
  const remove = button('Remove', () => draft.remove());
  const name = textField('Name', '');
  name.input.maxLength = 200;
  name.input.addEventListener('change', () => draft.changeGrip({ name: name.input.value || undefined }));
  const hands = choice('Hands', Object.keys(HANDS), (chosen) => workshop.setHand(HANDS[chosen]));
  draft.onChange(() => {
    const { grips, selected } = draft.state;
    list.replaceChildren(...grips.map((grip, i) => element('option', {}, grip.name ?? `Grip ${i + 1}`)));
    list.selectedIndex = selected;
    add.disabled = grips.length >= MOST_GRIPS;
    remove.disabled = grips.length === 1;
    name.input.value = draft.grip.name ?? '';
    hands.show(Object.keys(HANDS).find((key) => HANDS[key] === draft.grip.hand) ?? '');
  });
  return [element('div', { className: 'field' }, list, add, remove), name.row, hands.row];
}

function createOutputRows({ notify }: Stage, workshop: Workshop, actions: PanelActions): HTMLElement[] {
  const { draft } = workshop;
  const code = element('textarea', { readOnly: true, rows: 8, wrap: 'off', ariaLabel: 'Code' });
  draft.onChange(() => Object.assign(code, { value: codeOf(draft.state) }));

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(code.value);
      draft.markSaved();
      notify('The code is copied.');
    } catch {
      code.select();
      notify('The browser did not allow copying. The code is selected, so copy it from there.');
    }
  }
  const save = button('Save grips', () => {
    download(fileOf(draft.state, workshop.subject.model.name));
    draft.markSaved();
  });
  return [row(button('Copy code', copy), save, button('Open grips', actions.chooseGrips)), code];
}

/** The editor's controls on the page. They are filled in at the draft's next change. */
export function createPanel(stage: Stage, workshop: Workshop, actions: PanelActions): HTMLElement {
  const { draft } = workshop;
  const title = element('h2');
  const undo = button('Undo', () => draft.undo());
  draft.onChange(() => {
    title.textContent = `Grips of ${workshop.subject.model.name}`;
    undo.disabled = !draft.canUndo;
  });
  return element(
    'section',
    { className: 'card studio grip-editor', ariaLabel: 'Grip editor' },
    title,
    row(button('Back', actions.close), button('Open a model', actions.chooseModel), undo),
    ...createTools(actions),
    ...createModelRows(stage, workshop),
    ...createGripRows(workshop),
    ...createPoseFields(workshop),
    ...createFingerFields(workshop),
    ...createOutputRows(stage, workshop, actions),
  );
}
