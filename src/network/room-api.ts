import type { Character, Grabbable, InteractionEvents, Player, Socket } from '../index.js';

/** What a room needs of the hands. An `Interaction` will do, and so will what any renderer's `createHands` returns. */
export interface RoomHands<SceneObject = Grabbable> {
  readonly player: Player;
  addPlayer(options: { character: Character }): Player;
  on<Name extends keyof InteractionEvents>(
    name: Name,
    listener: (event: InteractionEvents<SceneObject>[Name]) => void,
  ): () => void;
  grabbableOf?(object: SceneObject): Grabbable | undefined;
  objectOf?(grabbable: Grabbable): SceneObject;
}

export interface RoomOptions {
  /** What the others see this player as. It is cut to 32 characters. */
  name?: string;
}

export type RoomStatus = 'connecting' | 'connected' | 'reconnecting' | 'closed';

/** One of the people in a room. */
export interface Member {
  /** The same on every client. Lower ids joined earlier. */
  readonly id: number;
  /** What they typed. Show it as text, never as markup. */
  readonly name: string;
  /** Their head and hands in this client's world. */
  readonly player: Player;
  /** Whether this is the player at this client. */
  readonly local: boolean;
  /** Seconds from them to the server and back. */
  readonly ping: number;
  /** Whether nothing has been heard of them for two seconds, as when their tab is hidden. */
  readonly away: boolean;
}

export interface RoomEvents<SceneObject = Grabbable> {
  /** `reason` is a sentence to show, for a room that closed without `leave()`. */
  status: { status: RoomStatus; reason: string | undefined };
  /** Another player has come, or was there when this one came. */
  join: { member: Member };
  leave: { member: Member };
  /** The room has an object that this client has not shared. Make one from `data`, and share it under `id`. */
  add: { id: string; data: unknown };
  /** An object has been removed for everyone, and from the hands. Take it out of the scene and the physics world. */
  remove: { id: string; object: SceneObject };
  /** A key of the shared state has a new value, from this client or another. */
  change: { key: string; value: unknown };
  message: { member: Member; data: unknown };
  /** The server has turned something down. `id` names the object or key, if it was one. Unheard, it is a warning. */
  refusal: {
    cause: 'version' | 'players' | 'objects' | 'state' | 'size' | 'rate' | 'malformed' | 'remove';
    message: string;
    id: string | undefined;
  };
  /** One of the app's listeners threw. With no listener for this, the error goes to the console. */
  error: { error: unknown };
}

/** Something to share. A React ref, or the `object3D` of an A-Frame entity, is followed as it changes. */
export type Shareable<SceneObject = Grabbable> =
  SceneObject | Grabbable | Socket | { readonly current: Grabbable | null };

/** This client's place in a room. It runs as part of the hands' own frames. */
export interface Room<SceneObject = Grabbable> {
  readonly status: RoomStatus;
  /** Everyone, this player included, in the order in which they joined. */
  readonly members: readonly Member[];
  /**
   * Ties an object or socket to whatever the other clients share under the same id. A client that has no such object
   * gets `data` in an `add` event. Returns a function that unties it here, and leaves it in the room.
   */
  share(id: string, shared: Shareable<SceneObject>, data?: unknown): () => void;
  /** Removes an object for everyone, unless another player holds it. Its id cannot be used again. */
  remove(id: string): void;
  /** A copy of a value of the shared state. */
  get(key: string): unknown;
  /** Sets a value for everyone, late joiners included. The last to reach the server wins. `undefined` deletes it. */
  set(key: string, value: unknown): void;
  /** Sends a message to the others who are connected now. */
  send(data: unknown): void;
  /** Returns a function that unsubscribes. */
  on<Name extends keyof RoomEvents>(name: Name, listener: (event: RoomEvents<SceneObject>[Name]) => void): () => void;
  /** Removes the other players from the hands. Every object stays, as this client's own. */
  leave(): void;
}
