import { createEmitter, type GripPoint } from 'handfeel';

/** What Undo brings back. */
export interface DraftState {
  /** There is always at least one. */
  readonly grips: readonly GripPoint[];
  readonly selected: number;
  /** The factor on the model's size as it was saved. Grips are in metres at this scale. */
  readonly scale: number;
}

const MOST_STEPS = 200;

/** The grips that are being edited. */
export class Draft {
  private history: DraftState[] = [];
  private readonly emitter = createEmitter<{ change: DraftState }>(['change']);
  private step: unknown;
  private saved: DraftState['grips'] | undefined;

  constructor(public state: DraftState) {}

  get grip(): GripPoint {
    return this.state.grips[this.state.selected];
  }

  get canUndo(): boolean {
    return this.history.length > 0;
  }

  /** Whether there are edits that are in no file and have not been copied. */
  get unsaved(): boolean {
    return this.canUndo && this.state.grips !== this.saved;
  }

  markSaved(): void {
    this.saved = this.state.grips;
  }

  onChange(listener: () => void): void {
    this.emitter.on('change', listener);
  }

  /** Changes in a row that name the same `step`, such as one slider, are undone together. */
  change(changes: Partial<DraftState>, step?: unknown): void {
    if (step === undefined || step !== this.step) this.history.push(this.state);
    if (this.history.length > MOST_STEPS) this.history.shift();
    this.show({ ...this.state, ...changes }, step);
  }

  changeGrip(changes: Partial<GripPoint>, step?: unknown): void {
    const { grips, selected } = this.state;
    this.change({ grips: grips.with(selected, { ...this.grip, ...changes }) }, step);
  }

  private show(state: DraftState, step?: unknown): void {
    this.state = state;
    this.step = step;
    this.emitter.emit('change', state);
  }

  /** For another model. Earlier steps take its scale too, since theirs were those of the model before. */
  restart(state: DraftState): void {
    this.history = this.history.map((step) => ({ ...step, scale: state.scale }));
    this.show(state);
  }

  select(selected: number): void {
    this.show({ ...this.state, selected });
  }

  add(grip: GripPoint, step?: unknown): void {
    const { grips } = this.state;
    this.change({ grips: [...grips, grip], selected: grips.length }, step);
  }

  remove(): void {
    const { grips, selected } = this.state;
    if (grips.length > 1) this.change({ grips: grips.toSpliced(selected, 1), selected: Math.max(0, selected - 1) });
  }

  undo(): void {
    const before = this.history.pop();
    if (before) this.show(before);
  }
}
