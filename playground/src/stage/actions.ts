/** A call of a recordable function: its name, and then its arguments. */
export type Action = [name: string, ...values: number[]];

/** What changes the course of a scene besides its input frames, such as a click on Pause or a new game's seed. */
export interface Actions {
  /** Wraps a function so that recordings keep its calls. During a replay only the recorded calls get through. */
  recordable<Values extends number[]>(name: string, act: (...values: Values) => void): (...values: Values) => void;
  /** Hears of each call as it begins. */
  listener: ((action: Action) => void) | undefined;
  /** Repeats a recorded call. One that this scene does not know is skipped. */
  perform(action: Action): void;
}

export function createActions(isReplaying: () => boolean): Actions {
  const acts = new Map<string, (...values: number[]) => void>();
  const actions: Actions = {
    recordable(name, act) {
      acts.set(name, act as (...values: number[]) => void);
      return (...values) => {
        if (isReplaying()) return;
        // As a button's handler it is given an event, which it does not take.
        actions.listener?.([name, ...values.slice(0, act.length)]);
        act(...values);
      };
    },
    listener: undefined,
    perform([name, ...values]) {
      const act = acts.get(name);
      if (act?.length === values.length) act(...values);
    },
  };
  return actions;
}
