import type { SceneEvents } from 'handfeel/three';
import type { Object3D } from 'three';
import type { Stage } from '../stage/scene.js';
import type { Course } from './course.js';

export interface Outcome {
  /** `unavailable`: this device cannot do it, so it is no failure. */
  result: 'worked' | 'failed' | 'unavailable';
  detail: string;
}

export interface TaskContext {
  stage: Stage;
  course: Course;
  /** Listens until the task is over. */
  on<Name extends keyof SceneEvents<Object3D>>(
    name: Name,
    listener: (event: SceneEvents<Object3D>[Name]) => void,
  ): void;
}

export interface Attempt {
  /** Called in every frame, with the seconds since the task began. Returns whether there is nothing more to do. */
  update(seconds: number): boolean;
  /** How it stands so far. */
  outcome(): Outcome;
}

/** One step of the check. */
export interface Task {
  title: string;
  instruction: string;
  /** It is given up after this many seconds. */
  limit: number;
  start(context: TaskContext): Attempt;
}

export const workedIf = (worked: boolean, detail: string): Outcome => ({
  result: worked ? 'worked' : 'failed',
  detail,
});
