import { createRecorder } from 'handfeel/recording';
import type { Stage } from '../stage/scene.js';
import { chime } from '../stage/sound.js';
import type { Course } from './course.js';
import { createMeter, type Measures } from './measures.js';
import type { Attempt, Outcome, TaskContext } from './task.js';
import { holdStill, TASKS } from './tasks.js';

/** What a check found. It is saved as the notes of its recording. */
export interface Report extends Measures {
  /** The version of these notes. */
  check: 1;
  tasks: { title: string; result: Outcome['result'] | 'not reached'; detail: string }[];
}

export interface Result {
  report: Report;
  recording: File;
}

/** One pass through the tasks. */
export interface Run {
  /** The heading and the lines of what the player is to do now. */
  readonly prompt: string;
  /** Returns whether the last task is over. */
  update(seconds: number): boolean;
  /** Ends it, however far it has got. */
  finish(): Result;
}

/** The time that a player needs to read the first task and to come to rest. */
const SETTLING_SECONDS = 3;

export function startRun(stage: Stage, course: Course): Run {
  const { hands } = stage;
  const recorder = createRecorder({ settings: hands.settings });
  const meter = createMeter();
  const outcomes: Outcome[] = [];
  const listeners: (() => void)[] = [];
  const on: TaskContext['on'] = (name, listener) => void listeners.push(hands.on(name, listener));
  let elapsed = 0;
  let paused = false;
  course.reset();
  let attempt: Attempt | undefined = TASKS[0].start({ stage, course, on });

  const stopRecording = hands.on('frame', (frame) => {
    paused = !!frame.paused;
    recorder.add(frame);
    meter.add(frame, TASKS[outcomes.length] === holdStill && elapsed > SETTLING_SECONDS);
  });

  function stopListening(): void {
    for (const stop of listeners.splice(0)) stop();
  }

  return {
    get prompt() {
      const { title, instruction, limit } = TASKS[Math.min(outcomes.length, TASKS.length - 1)];
      return `${outcomes.length + 1} of ${TASKS.length}: ${title}\n${instruction}\n${Math.ceil(limit - elapsed)} s`;
    },
    update(seconds) {
      if (!attempt || paused) return !attempt;
      elapsed += seconds;
      if (!attempt.update(elapsed) && elapsed < TASKS[outcomes.length].limit) return false;
      const outcome = attempt.outcome();
      outcomes.push(outcome);
      course.play(outcome.result === 'worked' ? chime(523, 784) : chime(330));
      stopListening();
      elapsed = 0;
      attempt = TASKS[outcomes.length]?.start({ stage, course, on });
      return !attempt;
    },
    finish() {
      stopListening();
      stopRecording();
      const tasks = TASKS.map(({ title }, i): Report['tasks'][number] => ({
        title,
        ...(outcomes.at(i) ?? { result: 'not reached', detail: 'VR was left first' }),
      }));
      const report: Report = { check: 1, ...meter.read(), tasks };
      recorder.notes = report;
      const name = `handfeel-check-${new Date().toISOString().slice(0, 19).replace(/[T:]/g, '-')}.jsonl`;
      return { report, recording: new File([recorder.blob()], name) };
    },
  };
}
