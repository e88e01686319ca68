import type { InteractionEvents } from '../../interaction/events.js';
import type { Grabbable } from '../../interaction/handles.js';
import type { Interaction } from '../../interaction/interaction-api.js';

/** Subscribes to one of the interaction's events, with the scene's object in place of its grabbable. */
export function onSceneEvent<SceneObject>(
  interaction: Pick<Interaction, 'on'>,
  objectOf: (grabbable: Grabbable) => SceneObject,
  name: keyof InteractionEvents,
  listener: (event: never) => void,
): () => void {
  if (typeof listener !== 'function') return interaction.on(name, listener);
  return interaction.on(name, (event) => {
    if (!('object' in event) || !event.object) return listener(event as never);
    const { object } = event;
    const shown = { ...event, object: objectOf(object) };
    if ('otherObject' in event && event.otherObject) Object.assign(shown, { otherObject: objectOf(event.otherObject) });
    listener(shown as never);
    if (name === 'beforerelease') Object.assign(event, shown, { object });
  });
}

/** Keeps an object lit for as long as either of the default player's hands could take it. */
export function highlightHovered(
  interaction: Interaction<never>,
  light: (object: Grabbable, lit: boolean) => void,
): void {
  const hoverers = new Map<Grabbable, number>();
  for (const change of [1, -1]) {
    interaction.on(change > 0 ? 'hover' : 'unhover', ({ player, object }) => {
      if (player !== interaction.player) return;
      const before = hoverers.get(object) ?? 0;
      if (before + change > 0) hoverers.set(object, before + change);
      else hoverers.delete(object);
      if (!before || !hoverers.has(object)) light(object, change > 0);
    });
  }
}
