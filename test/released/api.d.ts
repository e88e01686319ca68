/// <reference types="webxr" />

import { BufferGeometry } from 'three';
import type { Camera } from 'three';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { MeshStandardMaterial } from 'three';
import type { Object3D } from 'three';
import type { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import { RapierRigidBody } from '@react-three/rapier';
import { ReactNode } from 'react';
import { Ref } from 'react';
import { RefObject } from 'react';
import type { Scene } from '@babylonjs/core/scene.js';
import { SkinnedMesh } from 'three';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { WebXRDefaultExperience } from '@babylonjs/core/XR/webXRDefaultExperience.js';
import type { WebXRExperienceHelper } from '@babylonjs/core/XR/webXRExperienceHelper.js';

/** A place that aim assist steers throws toward. */
declare interface AimTarget {
    move(position: Vec3, velocity?: Vec3): void;
    remove(): void;
}

declare interface AimTargetOptions<Thing = Grabbable> {
    position: Vec3;
    /** For a moving target, so that throws lead it. */
    velocity?: Vec3;
    /** Default: it draws every object. */
    accepts?(object: Thing): boolean;
}

declare type Api = Hands<RapierRigidBody>;

export declare namespace babylon {
    export {
        ObjectOptions,
        SceneEvents,
        createHands_2 as createHands,
        Hands_3 as Hands,
        HandsOptions_2 as HandsOptions,
        havokPhysics
    }
}

declare type BareGrip = 'pinch' | 'fist';

/** A WebXR joint, or the bone from the elbow to the wrist. */
declare type BoneName = 'wrist' | 'forearm' | `thumb-${Parts}` | `${Fingers}-finger-${Parts | 'phalanx-intermediate'}`;

declare interface CatchOptions {
    /** The hand meets the flight where it passes nearest to this point. Default: where the hand is. */
    near?: Vec3;
    /** How far from there the hand will go, in metres. Default 1. */
    reach?: number;
    /** Seconds by which the press is late; negative is early. Default 0. */
    timingError?: number;
    /** How far off the hand is placed. Default [0, 0, 0]. */
    aimError?: Vec3;
    /** Seconds to wait for the object to come. Default 3. */
    timeout?: number;
    gravity?: Gravity;
}

/** What a player's input drives. The default has hands that grab when they close and release when they open. */
declare interface Character {
    /** The player closed this hand. Default: `hand.grab()`. */
    close?(hand: Hand): void;
    /** The player opened it. Default: `hand.release()`, or for a toggled object nothing until the second press. */
    open?(hand: Hand): void;
    /** False: no fingers are drawn and no palm pushes. */
    fingers?: boolean;
}

/** The nearest points of a body and one neighbouring collider. The port may reuse it once the visitor returns. */
declare interface Contact<Body> {
    /** Undefined for a collider that has no body. */
    other: Body | undefined;
    /** Negative where they overlap. */
    distance: number;
    /** On the surface of the body asked about. */
    point: Vec3;
    /** The unit direction in which that body would move away from the other. */
    normal: Vec3;
}

/** What one model of controller can sense. Offsets are for the right hand and are mirrored for the left. */
declare interface ControllerModel {
    /** The WebXR input profiles that mean this model. */
    profiles: string[];
    /** `force`: the value is how hard the hand presses, and the flag says that it is closed. Default `analog`. */
    squeeze?: 'analog' | 'button' | 'force';
    /** Whether the trigger senses a resting finger. */
    indexTouch?: boolean;
    /** The gamepad buttons that sense a resting thumb. */
    thumbTouch?: number[];
    /** Where the weight is felt, in metres in grip space. Default: the grip's origin. */
    centerOfMass?: Vec3;
    /** The true grip in the frame of the reported one, for a runtime that reports it wrongly. */
    gripCorrection?: Pose;
}

/** One control after the latest frame. */
declare interface ControlState {
    /** 0 to 1. */
    readonly value: number;
    /** The highest value of this hold; 0 while open. */
    readonly peak: number;
    /** The value below which this hold ends; 0 while open. */
    readonly releaseBelow: number;
    readonly closed: boolean;
}

export declare namespace core {
    export {
        describeHand,
        HandDescription,
        Curling,
        Finger,
        FingerBone,
        HandModel,
        StandaloneHandModel,
        FingerName,
        FingerPose,
        Gesture,
        createHandModel,
        ControllerModel,
        registerController,
        HandInput,
        InputFrame,
        InputSource,
        Rig,
        Side,
        createInteraction,
        GrabEvent,
        HandEvent,
        InteractionEvents,
        ReleaseEvent,
        AimTarget,
        AimTargetOptions,
        Character,
        Grabbable,
        GrabbableOptions,
        GripPoint,
        Hand,
        Player,
        Socket,
        SocketOptions,
        Interaction,
        InteractionOptions,
        modelOf,
        Pose,
        Quat,
        Vec3,
        Estimator,
        MotionSample,
        Contact,
        Physics,
        SettingDefinition,
        settingDefinitions,
        parseSettings,
        stringifySettings,
        FormatError,
        Settings,
        ThrowSettings,
        Shape,
        ControlState,
        reestimate,
        Release,
        ReleaseKind,
        ReleaseTrace,
        createThrowTracker,
        ThrowTracker,
        ThrowTrackerEvents,
        ThrowTrackerOptions
    }
}

/** A hand model for an app that does its own grabbing, or poses a hand itself. Its world is the input's space. */
declare function createHandModel(side: Side): StandaloneHandModel;

/** Drives the bones under `root`, which must be in its rest pose, by a hand's model. */
declare function createHandRig(root: Object3D, hand: Hand | HandModel, options?: HandRigOptions): HandRig;

/** Hands in a three.js scene: controllers and bare hands in a session, mouse and touch outside one. */
declare function createHands<Body = unknown>(options: HandsOptions<Body>): Hands<Body>;

/** Hands in a Babylon.js scene: controllers and bare hands in a session, mouse and touch outside one. */
declare function createHands_2(options: HandsOptions_2): Hands_3;

/** Hands for any engine: give it an `InputFrame` each frame, and it grabs, holds, throws and catches. */
declare function createInteraction<Body = unknown>(options?: InteractionOptions<Body>): Interaction<Body>;

/** Hands from the v6 WebSocket of the old Leap Motion service, or of Ultraleap's bridge. */
declare function createLeapSource(options?: LeapOptions): LeapSource;

declare function createPointerInput({ element, objects, getView, strength }: PointerOptions): PointerInput;

/** Keeps input frames in the recording format. */
declare function createRecorder({ settings, notes }?: RecorderOptions): Recorder;

/** Plays `frames`, starting at the first poll. */
declare function createReplay(frames: readonly RecordedFrame[], { settings, configure }?: ReplayOptions): Replay;

/** A person with two controllers or bare hands, who moves, throws and catches on command. */
declare function createSimulatedPlayer(options?: SimulatedPlayerOptions): SimulatedPlayer;

/** Only the throw, for an app that already has its own grabbing. */
declare function createThrowTracker({ hand, settings }?: ThrowTrackerOptions): ThrowTracker;

declare function createXRInput(): XRInput;

/** A hand, a finger or a bone. A whole reads as the mean of its parts, and setting it sets them all. */
declare interface Curling {
    /** 0 is open and 1 a fist. Setting it takes effect at once, and sets `desiredCurl` too. */
    curl: number;
    /** What `curl` moves toward over time. */
    desiredCurl: number;
}

declare type Definitions = {
    readonly [Name in keyof Settings]: SettingDefinition;
};

/**
 * Reads a hand's shape from the positions of its 25 WebXR joints, in any frame and at any size.
 * Joints that hold NaN, as after a tracking loss, give `none` and curls of 0.
 */
declare function describeHand(joints: ArrayLike<number>, side: Side): HandDescription;

/** Works out a throw from recent samples, oldest first, and the instant at which the fingers began to open. */
declare type Estimator = (samples: readonly MotionSample[], time: number) => {
    velocity: Vec3;
    angularVelocity: Vec3;
};

/** Says why a session cannot start here and what to do about it, or gives undefined if it can. */
declare function findXRProblem(mode?: XRSessionMode): Promise<string | undefined>;

declare interface Finger extends Curling {
    /** From the knuckle out. */
    readonly bones: readonly [FingerBone, FingerBone, FingerBone];
    /** Metres from the wrist to its first bone. */
    knuckleDistance: number;
    /** 0 (lifted) to 1 (resting on a sensor, which keeps its curl at 0.2 or more). */
    touch: number;
    /** It opens no further than this. */
    minCurl: number;
}

declare interface FingerBone extends Curling {
    /** Metres to the next joint. */
    length: number;
    /** Radians at a curl of 0: bend toward the palm, spread toward the thumb, and roll. Mirrored for a left hand. */
    minRotation: Vec3;
    /** The same at a curl of 1. */
    maxRotation: Vec3;
}

declare type FingerName = 'thumb' | 'index' | 'middle' | 'ring' | 'little';

/** An authored pose: a curl from 0 to 1 for a whole finger, or for each of its bones from the knuckle out. */
declare type FingerPose = Partial<Record<FingerName, number | [number, number, number]>>;

declare type Fingers = 'index' | 'middle' | 'ring' | 'pinky';

/** A recording or settings file that cannot be read. The message names the place, the cause and the remedy. */
declare class FormatError extends Error {
    name: string;
    /** `newer`: a later handfeel wrote it, so keep it. `too-large`: it is past a stated limit. `corrupt`: the rest. */
    readonly reason: 'corrupt' | 'newer' | 'too-large';
    constructor(message: string, reason?: FormatError['reason']);
}

declare type Gesture = 'open' | 'fist' | 'point' | 'thumbs-up' | 'finger-gun' | 'pinch' | 'none';

/** Something that hands can take. */
declare interface Grabbable {
    /** While false it cannot be hovered or taken; turning it off cancels a hold. */
    enabled: boolean;
    /** True once it has been removed, or its body has. */
    readonly removed: boolean;
    /** The hands on it, first come first. */
    readonly heldBy: readonly Hand[];
    readonly socket: Socket | undefined;
    /** The interaction's settings, with its own on top. */
    readonly settings: Readonly<Settings>;
    /** Changes its own settings. `undefined` returns one to the interaction's value. */
    configure(settings: Partial<Settings>): void;
    /** Where to draw it. */
    getPose(out: Pose): Pose;
    getVelocity(out: Vec3): Vec3;
    /** Puts it there at rest, out of any hand or socket. With no body, this is how the app moves it. */
    setPose(pose: Pose): void;
    /** Returns it to its starting place, as soon as it is not held and that place is free. */
    respawn(): void;
    /** Safe at any moment. A hold ends with a `cancel`; the body stays in its world. */
    remove(): void;
}

/** Lets hands take the `<RigidBody>` inside it, or with no physics the meshes inside it. */
declare function Grabbable_2({ children, ...options }: GrabbableProps): ReactNode;

declare interface GrabbableOptions<Body = unknown> {
    /** The engine's rigid body, which gives shape, mass and pose. */
    body?: Body;
    /** With no body: its solid. */
    shape?: Shape;
    /** With no body: where it starts. */
    pose?: Pose;
    /** With no body: kilograms, for the `weight` setting. */
    mass?: number;
    gripPoints?: GripPoint[];
    /** Its own values for the settings marked `perObject`. */
    settings?: Partial<Settings>;
    enabled?: boolean;
}

declare interface GrabbableProps extends UseGrabbableOptions {
    children?: ReactNode;
}

declare interface GrabEvent<Thing = Grabbable> extends HandEvent<Thing> {
    /** `catch`: it was in flight. `distance`: it was pointed at. `given`: the app put it in the hand. */
    kind: 'reach' | 'catch' | 'distance' | 'given';
    time: number;
}

/** A downward pull in m/s², or a vector. */
declare type Gravity = number | Vec3;

/** Where a hand goes on an object: the right hand's grip pose, in the object's frame. */
declare interface GripPoint {
    position: Vec3;
    /** Absent: the object keeps its turn and only slides into the hand. */
    orientation?: Pose['orientation'];
    /** For this hand only, and then not mirrored. Otherwise the left hand takes it mirrored across the object's YZ plane. */
    hand?: Side;
    /** Used in place of wrapping. */
    fingers?: FingerPose;
}

declare interface Hand {
    readonly side: Side;
    readonly player: Player;
    readonly tracked: boolean;
    readonly source: 'controller' | 'hand' | 'pointer';
    readonly held: Grabbable | undefined;
    readonly hovered: Grabbable | undefined;
    /** The control that holds, or else the one pressed hardest. It changes in place. */
    readonly pressure: ControlState;
    readonly gesture: Gesture;
    /** Where to draw the grip, in world space. It stays on an object that a wall holds back. */
    getPose(out: Pose): Pose;
    /** Puts an object in this hand; with none, takes what a closing hand would. Says whether the hand took one. */
    grab(object?: Grabbable): boolean;
    /** Lets go as the hand is moving, or with `cancel` at rest. */
    release(kind?: 'cancel'): void;
}

declare interface HandDescription {
    gesture: Gesture;
    /** 0 is straight and 1 as in a fist. The thumb's says how far it lies across the palm. */
    curls: Record<FingerName, number>;
    /** From the thumb's tip to the index finger's, in palm lengths (wrist to middle knuckle). */
    pinchGap: number;
}

/** What a hand did to an object. `Thing` is a `Grabbable` in the core, and the scene's own object in an adapter. */
declare interface HandEvent<Thing = Grabbable> {
    player: Player;
    hand: Side;
    object: Thing;
}

/** One hand in one frame. Its own pose is WebXR's grip pose. */
declare interface HandInput extends Pose {
    /** Default `controller`. */
    source?: 'controller' | 'hand' | 'pointer';
    /** WebXR input profiles, most specific first. */
    profiles?: string[];
    /** 0 to 1. */
    trigger?: number;
    /** 0 to 1. */
    squeeze?: number;
    /** The squeeze button's own flag, which on a force grip means that the fingers are on it. */
    squeezePressed?: boolean;
    /** 0 (lifted) to 1 (resting on a sensor). Absent where the device has no such sensor. */
    touches?: {
        index?: number;
        thumb?: number;
    };
    /** The positions of the 25 WebXR joints: 75 numbers. */
    joints?: number[];
    /** The joints' rotations: 100 numbers. */
    jointOrientations?: number[];
    /** The joints' radii: 25 numbers. */
    jointRadii?: number[];
    elbow?: Pose;
    /** Where the hand points: along this pose's -Z. */
    ray?: Pose;
    /** The runtime is guessing the position. */
    emulated?: boolean;
    /** The system ended the press, not the player. */
    cancelled?: boolean;
}

declare const HANDLERS: {
    readonly onHover: "hover";
    readonly onUnhover: "unhover";
    readonly onBeforeGrab: "beforegrab";
    readonly onGrab: "grab";
    readonly onBeforeRelease: "beforerelease";
    readonly onRelease: "release";
    readonly onUse: "use";
    readonly onImpact: "impact";
    readonly onRespawn: "respawn";
};

declare type Handlers = {
    [Prop in keyof typeof HANDLERS]?: (event: SceneEvents<Object3D>[(typeof HANDLERS)[Prop]]) => void;
};

/** The default skinned hand. */
declare interface HandMesh {
    /** Its bones are its children, with WebXR's names. It is drawn at the hand whatever its parent. */
    readonly object: SkinnedMesh<BufferGeometry, MeshStandardMaterial>;
    /** Once per frame, after the hands. It hides a hand that is not tracked, and then costs nothing. */
    update(): void;
    /** Takes it out of the scene and frees its buffers. */
    dispose(): void;
}

/**
 * One hand as it is to be drawn. Poses are in world space with WebXR's joint axes: -Z runs toward the fingertips and
 * -Y leaves the palm. Tracked joints and a held object take the place of the curls in what the getters give.
 */
declare interface HandModel extends Curling {
    readonly side: Side;
    readonly tracked: boolean;
    readonly fingers: Readonly<Record<FingerName, Finger>>;
    /** While true, the default, the device sets curls and touches in every frame. False leaves them to the app. */
    followsDevice: boolean;
    /** 0 shows a mesh's own animation and 1 this model. It moves toward `desiredWeight`, or toward 0 while not tracked. */
    weight: number;
    desiredWeight: number;
    /** Seconds in which a curl covers 95 % of the way to its goal. */
    curlTime: number;
    /** The same for `weight`. */
    weightTime: number;
    /** Its size beside the default hand: the tracked hand's own size times the rig's scale. */
    readonly scale: number;
    getWrist(out: Pose): Pose;
    getPalm(out: Pose): Pose;
    /** The device's elbow, or else an estimate. Its -Z runs toward the wrist. */
    getElbow(out: Pose): Pose;
    /** Writes the 25 WebXR joints: 75 numbers, and if asked 100 for their rotations and 25 for their radii. */
    getJoints(positions: number[], orientations?: number[], radii?: number[]): number[];
}

/** A skeleton that follows a hand model. */
declare interface HandRig {
    /** Once per frame, after the hands and after the rig's own animation. */
    update(): void;
    /** Gives the bones back as they were. */
    dispose(): void;
}

declare interface HandRigOptions extends RetargetOptions {
    /** The rig's own name for any bone that is not named as in WebXR, Mixamo, VRM or Unreal. */
    bones?: Partial<Record<BoneName, string>>;
}

/** The hands in a three.js scene. */
declare interface Hands<Body = unknown> extends SceneHands<Object3D, Body> {
    /** A hand's skinned mesh, to tint or dress. Undefined until that hand has been seen and its mesh has loaded. */
    meshOf(hand: Hand): HandMesh['object'] | undefined;
}

/** Gives the player hands. Put it inside `<Physics>`, and around whatever they may take. */
declare function Hands_2({ children, ref, ...options }: HandsProps): ReactNode;

/**
 * The hands in a Babylon.js scene, which runs them in `scene.render()`. Options, events, sockets and targets are in
 * the scene's coordinates.
 */
declare interface Hands_3 extends Omit<SceneHands<TransformNode, PhysicsBody>, 'update' | 'beforeStep' | 'stepPhysics' | 'draw'> {
    /** A hand's skinned mesh, to tint or dress. Undefined until that hand has been seen and its mesh has loaded. */
    meshOf(hand: Hand): Mesh | undefined;
    /**
     * Takes a point, velocity or pose from the scene's coordinates to the right-handed ones of `Grabbable`, `Hand` and
     * `InputFrame`, or back. In a right-handed scene it returns its argument.
     */
    convert<Value extends Vec3 | Pose>(value: Value): Value;
}

declare interface HandsOptions<Body = unknown> extends SceneHandsOptions<Object3D, Body> {
    renderer: Renderer;
    scene: Object3D;
    camera: Camera;
    /** The node that carries the player about. Default: the camera's parent, whatever it is at the time. */
    rig?: Object3D;
}

declare interface HandsOptions_2 extends SceneHandsOptions<TransformNode, PhysicsBody> {
    scene: Scene;
    /** Without it there are no headset hands, only mouse and touch. */
    xr?: WebXRDefaultExperience | WebXRExperienceHelper;
}

/** `settings` and `showHands` may change at any time. The other options are read once. */
declare interface HandsProps extends Omit<HandsOptions, 'renderer' | 'scene' | 'camera' | 'rig' | 'physics'> {
    children?: ReactNode;
    ref?: Ref<Api>;
}

/** Lets hands hold and throw the Havok bodies of a Babylon scene, left-handed or right-handed. */
declare function havokPhysics(scene: Scene): Physics<PhysicsBody>;

/** Everything that decides an event in one frame. Every pose but `rig` is in tracking space. */
declare interface InputFrame {
    /** Seconds. */
    time: number;
    /** Absent: not tracked in this frame. */
    left?: HandInput;
    right?: HandInput;
    head?: Pose;
    rig?: Rig;
    /** A known teleport or recentre. Unannounced ones are detected. */
    jump?: boolean;
    /** The system has taken the input. */
    paused?: boolean;
}

/** Anything that makes frames as time passes: a replay, a Leap sensor, a simulated player. */
declare interface InputSource {
    /** Hands `feed` every frame that has become due by `time`, in seconds: none, one or several. */
    poll(time: number, feed: (frame: InputFrame) => void): void;
}

/** The objects of one world, and the players who handle them. */
declare interface Interaction<Body = unknown> {
    /** The default player, which `update` feeds. */
    readonly player: Player;
    readonly settings: Readonly<Settings>;
    /** Changes settings at any moment. A refused change throws and changes nothing. */
    configure(settings: Partial<Settings>): void;
    add(options: GrabbableOptions<Body>): Grabbable;
    /** A partner, a replay or a remote player. Its frames may be on a clock of their own. */
    addPlayer(options?: {
        character?: Character;
    }): Player;
    addSocket(options: SocketOptions): Socket;
    addTarget(options: AimTargetOptions): AimTarget;
    /** Keeps held things and palms from touching a body, such as the player's own. Returns a function that undoes it. */
    exclude(body: Body): () => void;
    /** Returns a function that unsubscribes. Listeners never run inside a physics step. */
    on<Name extends keyof InteractionEvents>(name: Name, listener: (event: InteractionEvents[Name]) => void): () => void;
    /** Once per frame. */
    update(frame: InputFrame): void;
    /** Before every step, in an app that steps its own world. */
    beforeStep(seconds: number): void;
    /** Instead of that: runs as many fixed steps as the frames so far are owed. */
    stepPhysics(): void;
    /** Cancels every hold, and leaves no body, listener or changed setting behind. */
    dispose(): void;
}

/** Every event by name. Each is a fresh object that may be kept. */
declare interface InteractionEvents<Thing = Grabbable> {
    /** The hand would take this object if it closed. */
    hover: HandEvent<Thing>;
    unhover: HandEvent<Thing>;
    /** A hand is about to take an object, unless a listener calls `veto`. */
    beforegrab: GrabEvent<Thing> & {
        veto(): void;
    };
    grab: GrabEvent<Thing>;
    /** A throw or drop is about to be launched. Listeners may change `velocity` and `angularVelocity`. */
    beforerelease: ReleaseEvent<Thing>;
    /** Exactly one follows each grab. */
    release: ReleaseEvent<Thing>;
    /** The trigger moved while the squeeze holds an object. */
    use: HandEvent<Thing> & {
        value: number;
        pressed: boolean;
    };
    /** A held object struck something, at `speed` in m/s. */
    impact: HandEvent<Thing> & {
        speed: number;
    };
    /** A vibration that is due: `intensity` from 0 to 1, `duration` in seconds. Renderer adapters play it. */
    haptic: HandEvent<Thing> & {
        cause: 'hover' | 'grab' | 'catch' | 'release' | 'impact';
        intensity: number;
        duration: number;
    };
    gesture: {
        player: Player;
        hand: Side;
        gesture: Gesture;
        previous: Gesture;
    };
    /** `player` is undefined where the app did it. */
    socket: {
        player: Player | undefined;
        socket: Socket;
        object: Thing;
    };
    unsocket: {
        player: Player | undefined;
        socket: Socket;
        object: Thing;
    };
    /** An object lies on the floor or out of bounds, and returns in `delay` seconds. `player` held it last. */
    stray: {
        player: Player | undefined;
        object: Thing;
        delay: number;
    };
    /** A stray object is stray no longer, and will not be returned. */
    unstray: {
        player: Player | undefined;
        object: Thing;
    };
    /** An object is back at its starting place. */
    respawn: {
        player: Player | undefined;
        object: Thing;
    };
    /** One of the app's callbacks threw. With no listener for this, the error goes to the console. */
    error: {
        error: unknown;
    };
}

declare interface InteractionOptions<Body = unknown> {
    /** With none, a held object follows the hand and `release` reports its velocity. */
    physics?: Physics<Body>;
    settings?: Partial<Settings>;
    /** Objects that respawn also do so outside this box. */
    bounds?: {
        min: Vec3;
        max: Vec3;
    };
    /** For aim assist where there is no physics to ask. Default [0, -9.81, 0]. */
    gravity?: Vec3;
}

export declare namespace leap {
    export {
        LeapStatus,
        createLeapSource,
        LeapEvents,
        LeapOptions,
        LeapSource
    }
}

declare interface LeapEvents {
    /** While `waiting`, `retryIn` is the seconds until the next try. */
    status: {
        status: LeapStatus;
        retryIn?: number;
    };
    /** A message was skipped, or the socket was not allowed. With no listener, the first goes to the console. */
    error: {
        error: unknown;
    };
}

declare interface LeapOptions {
    /** Default `ws://127.0.0.1:6437/v6.json`. */
    url?: string;
    /** `desk`: the sensor lies facing up. `head`: it is on the front of a headset. Default `desk`. */
    mount?: 'desk' | 'head';
    /** Where the sensor is: on a desk in tracking space, on a headset in the head's frame. Its +Y is where it looks. */
    pose?: Pose;
    /** A subprotocol to ask for. Some builds of the bridge are said to need `v6.json`. */
    protocol?: string;
    /** Default: the global one. In Node 20, pass the `ws` package. */
    WebSocket?: SocketClass;
}

/** A Leap Motion or Ultraleap sensor as bare hands. */
declare interface LeapSource extends InputSource {
    readonly status: LeapStatus;
    /** In tracking space. With a head mount, keep it up to date. Default: 1.6 m up, facing -Z. */
    head: Pose;
    rig: Rig | undefined;
    /** Opens the socket, and reopens it whenever it closes. Nothing is opened before this. */
    connect(): void;
    disconnect(): void;
    /** Returns a function that unsubscribes. */
    on<Name extends keyof LeapEvents>(name: Name, listener: (event: LeapEvents[Name]) => void): () => void;
}

/** `waiting`: the last try failed or the service went away, and another try is due. */
declare type LeapStatus = 'disconnected' | 'connecting' | 'connected' | 'waiting';

/** Makes the default skinned hand for a hand or a model. The mesh is in a module of its own, which is fetched on first use. */
declare const loadHandMesh: (hand: Hand | HandModel) => Promise<HandMesh>;

/**
 * A hand's fingers, for drawing: the same model every time. It is a function and not a property, so that an app that
 * draws no hands bundles none of it. Given a model, it returns that model.
 */
declare function modelOf(hand: Hand | HandModel): HandModel;

/** The measured point at one instant. */
declare interface MotionSample extends Pose {
    time: number;
}

/** How one of the scene's objects is held. With no `body` or `shape`, the shape comes from its meshes. */
declare interface ObjectOptions<Body = unknown> extends Omit<GrabbableOptions<Body>, 'pose'> {
    /** When handfeel moves the object: `held` leaves a free body for the app to draw. Default `always`. */
    draw?: 'always' | 'held' | 'never';
}

/**
 * Reads a settings file, or a bare JSON object of settings. Throws a `FormatError`, whose `reason` tells a corrupt
 * file from a newer one. `name` is what its message calls the file.
 */
declare function parseSettings(json: string, { name }?: {
    name?: string;
}): Partial<Settings>;

declare type Parts = 'metacarpal' | 'phalanx-proximal' | 'phalanx-distal' | 'tip';

/**
 * All that handfeel asks of a physics engine. Vectors are in right-handed world space unless said otherwise. Only
 * `getShape` and `exists` are given a body that may be gone, but an undoing may be called after its body has gone.
 */
declare interface Physics<Body> {
    /** How near two bodies must be for the engine to see that they will meet in a step. Infinity if it always does. */
    getForesight(): number;
    /** The length in seconds of the steps that `step` makes. */
    getTimestep(): number;
    step(): void;
    /** The length of the coming step, for an engine that knows better than the app, which said `seconds`. */
    checkStep?(seconds: number): number;
    /** The world's gravity, or as much of it as acts on `body`. */
    getGravity(out: Vec3, body?: Body): void;
    /** Visits at least every body that the last step moved. */
    forEachAwake(visit: (body: Body) => void): void;
    /** Whether this is a body that is in this world now. */
    exists(body: Body): boolean;
    /** In the body's own frame. Throws, naming the remedy, for anything that cannot be held. */
    getShape(body: Body): Shape;
    getMass(body: Body): number;
    /** In the body's own frame. */
    getCenterOfMass(out: Vec3, body: Body): void;
    isDynamic(body: Body): boolean;
    /** For an engine that can switch a body off. */
    isEnabled?(body: Body): boolean;
    /** Whether a joint or a locked axis keeps it from moving freely. */
    isJointed(body: Body): boolean;
    getPose(out: Pose, body: Body): void;
    /** Moves it at once, and keeps its velocity. */
    setPose(body: Body, pose: Pose): void;
    /** Of its centre of mass. */
    getVelocity(linear: Vec3, angular: Vec3, body: Body): void;
    /** Also wakes it. */
    setVelocity(body: Body, linear: Vec3, angular: Vec3): void;
    /** Changes its velocity at once. */
    applyImpulse(body: Body, impulse: Vec3, point: Vec3): void;
    /** Makes it dynamic, weightless and undamped (`held`) or immovable (`pinned`). Returns the undoing. */
    override(body: Body, mode: 'held' | 'pinned'): () => void;
    /** Lets `body` pass through `excluded`. Returns the undoing. */
    separate(body: Body, excluded: Body): () => void;
    /** A dynamic, weightless box for a palm. A world with nothing to push need not make one. */
    createBox(halfExtents: Vec3, mass: number): Body | undefined;
    remove(box: Body): void;
    /**
     * Visits whatever `body` could collide with that would be within `range` of its surface, were it at `pose`. No part
     * of the body is farther than `radius` from its origin. The visitor does not call the port.
     */
    findContacts(body: Body, pose: Pose, radius: number, range: number, visit: (contact: Contact<Body>) => void): void;
    /** Whether a solid collider lies between two points, among those whose body `counts`. */
    hitsBetween(from: Vec3, to: Vec3, counts: (body: Body | undefined) => boolean): boolean;
}

declare interface Player {
    readonly left: Hand;
    readonly right: Hand;
    readonly removed: boolean;
    /** Setting it hands the input to another character; what the last one held is let go with a `cancel`. */
    character: Character;
    /** Once per frame. */
    update(frame: InputFrame): void;
    /** Safe at any moment. Its holds end with a `cancel`. */
    remove(): void;
}

export declare namespace pointer {
    export {
        createPointerInput,
        PointerInput,
        PointerOptions,
        PointerView
    }
}

/** Mouse and touch as hands. It gives a frame on every `poll`, in which each pointer takes a free side, right first. */
declare interface PointerInput extends InputSource {
    /** Forgets every press, and ignores the page until the next `poll`. */
    rest(): void;
    dispose(): void;
}

declare interface PointerOptions {
    /** The canvas. */
    element: HTMLElement;
    /** What may be picked. It is gone through afresh each time, so an array or set may change. */
    objects: Iterable<Grabbable>;
    getView(): PointerView;
    /** Multiplies the speed of flicks. Default 1. */
    strength?: number;
}

/** How the page shows the world. */
declare interface PointerView {
    /** In world space, looking along its -Z. */
    camera: Pose;
    /** The camera's 4 x 4 projection matrix, column by column: perspective or orthographic. */
    projection: ArrayLike<number>;
    /** Where the player is, and how large. Default: at the origin. */
    rig?: Rig;
}

/** A place in metres and a unit rotation. */
declare interface Pose {
    position: Vec3;
    orientation: Quat;
}

/** x, y, z, w. */
declare type Quat = [number, number, number, number];

/** How far the fingers have opened against the share of their time. */
declare const RAMPS: {
    straight: (share: number) => number;
    accelerating: (share: number) => number;
    's-shaped': typeof smoothstep;
};

export declare namespace rapier {
    export {
        rapierPhysics,
        RapierBody,
        RapierWorld
    }
}

/** A `RigidBody` of that world. */
declare interface RapierBody {
    readonly handle: number;
    numColliders(): number;
}

/** Lets hands hold and throw the bodies of a Rapier world. */
declare function rapierPhysics(world: RapierWorld): Physics<RapierBody>;

/** A `World` of Rapier 3D, 0.19 or later. */
declare interface RapierWorld {
    gravity: {
        x: number;
        y: number;
        z: number;
    };
    timestep: number;
    forEachActiveRigidBody(visit: never): void;
}

export declare namespace react {
    export {
        useHands,
        useHandsEvent,
        Grabbable_2 as Grabbable,
        GrabbableProps,
        Hands_2 as Hands,
        HandsProps,
        UseGrabbableOptions,
        useGrabbable
    }
}

declare interface ReadOptions {
    /** What messages call the file. Default: a `File`'s own name. */
    name?: string;
    /** Hears of anything that was worked around, such as a last line cut off. Default: `console.warn`. */
    onWarning?(message: string): void;
    /** Hears how many of the source's bytes have been read so far. */
    onProgress?(bytes: number): void;
}

/** Reads all of a recording into memory, for `createReplay`. It takes what `streamRecording` takes. */
declare function readRecording(source: RecordingSource, options?: ReadOptions): Promise<Recording>;

declare interface RecordedFrame extends InputFrame {
    /** Settings that were changed just before this frame. Pass them to `configure`. */
    configure?: Partial<Settings>;
}

declare interface Recorder {
    /** May be replaced until the recording is saved, such as with the result of a trial. */
    notes: unknown;
    /** How many frames have been added. */
    readonly frameCount: number;
    /** Copies the frame exactly, bad tracking included. */
    add(frame: InputFrame): void;
    /** Notes that these settings apply from the next frame on. */
    configure(settings: Partial<Settings>): void;
    /** The recording so far. */
    text(): string;
    /** The same for a download, and not limited by the longest string. */
    blob(): Blob;
    /** The text since the last call, which is then forgotten. Appended to one file, the pieces make the recording. */
    drain(): string;
}

declare interface RecorderOptions {
    /** The settings in use, such as `interaction.settings`, so that a replay can use the same. */
    settings?: Partial<Settings>;
    /** Any JSON value, kept in the header. */
    notes?: unknown;
}

declare interface Recording<Frames = RecordedFrame[]> {
    /** What it was played with; empty where the file does not say. */
    settings: Partial<Settings>;
    /** Whatever the recorder was given as `notes`. */
    notes: unknown;
    frames: Frames;
}

export declare namespace recording {
    export {
        FormatError,
        RecordingSource,
        ReadOptions,
        Recording,
        readRecording,
        streamRecording,
        RecordedFrame,
        createRecorder,
        Recorder,
        RecorderOptions,
        createReplay,
        Replay,
        ReplayOptions
    }
}

/** A recording's text or bytes: a string, a `File`, a `fetch` body, a Node stream or a buffer. */
declare type RecordingSource = string | Blob | ArrayBuffer | Uint8Array | ReadableStream<Uint8Array> | AsyncIterable<Uint8Array | string>;

/**
 * The same swing, let go at the same instant, under other settings: for ghost arcs and comparisons. Settings that are
 * not given stay as they were at the release. Aim assist and a listener's edits are not repeated.
 */
declare function reestimate(release: Release, settings?: Partial<ThrowSettings>): Pick<Release, 'velocity' | 'angularVelocity'>;

/** Teaches handfeel a controller, or replaces what it knows of one. Returns a function that undoes it. */
declare function registerController(model: ControllerModel): () => void;

/** The end of a hold, in world space. */
declare interface Release {
    hand: Side;
    kind: ReleaseKind;
    /** When the fingers began to open, in seconds on the frames' clock. */
    time: number;
    /** The time of the frame in which that was noticed. */
    detectedAt: number;
    /** At `time`: the object's centre of mass, or the felt point where there is no object. */
    position: Vec3;
    velocity: Vec3;
    angularVelocity: Vec3;
    /** 0 to 1. Low where tracking was lost near the release. */
    confidence: number;
    trace: ReleaseTrace;
}

declare interface ReleaseEvent<Thing = Grabbable> extends Release, HandEvent<Thing> {
}

/**
 * `cancel`: the player did not mean it. `break`: the grip was torn open. `transfer`: another hand has the object.
 * `place`: a socket took it.
 */
declare type ReleaseKind = 'throw' | 'drop' | 'cancel' | 'break' | 'transfer' | 'place';

/** The evidence behind a release, in world space, for debug drawing. */
declare interface ReleaseTrace {
    /** The measured point in the last frames, oldest first, each with its one-frame velocity. */
    samples: {
        time: number;
        position: Vec3;
        velocity: Vec3;
    }[];
    /** Points along the curve that the estimator believed. */
    fit: {
        time: number;
        position: Vec3;
    }[];
}

/** What handfeel uses of a `WebGLRenderer` or `WebGPURenderer`. */
declare interface Renderer {
    domElement: HTMLElement;
    xr: {
        enabled: boolean;
        isPresenting: boolean;
        getReferenceSpace(): XRReferenceSpace | null;
    };
}

/** Recorded frames as an input source. They keep their own times at any speed, so events match the live ones. */
declare interface Replay extends InputSource {
    /** Seconds from the first frame. */
    readonly time: number;
    readonly duration: number;
    /** 1 is real time, 0.25 slow motion. */
    speed: number;
    paused: boolean;
    /** Whether the last frame has been fed. */
    readonly ended: boolean;
    /** Moves to `time` seconds from the first frame. Holds are cancelled, and the frame there is fed even if paused. */
    seek(time: number): void;
}

declare interface ReplayOptions {
    /** The recording's own `settings`. */
    settings?: Partial<Settings>;
    /** Gets the recorded settings before the first frame, whenever they changed, and after a seek. */
    configure?(settings: Partial<Settings>): void;
}

declare interface RetargetOptions {
    /** Moves bones onto the model's joints, so that fingertips land where they should. Default: bones keep their lengths. */
    stretch?: boolean;
    /** Leaves the wrist, the forearm and the size alone, for an avatar whose arms are moved by something else. */
    fingersOnly?: boolean;
}

/** Tracking space to world. */
declare interface Rig extends Pose {
    /** The player's size; 1 where absent. */
    scale?: number;
}

/** The interaction's events, with the scene's own objects in them. */
declare interface SceneEvents<Thing> extends InteractionEvents<Thing> {
    /** The default player is about to be fed this frame. Unlike other events it is reused, so copy it to keep it. */
    frame: InputFrame;
}

/** The hands in one scene, and the objects that they handle. */
declare interface SceneHands<Thing, Body = unknown> extends Pick<Interaction<Body>, 'player' | 'settings' | 'configure' | 'exclude' | 'beforeStep' | 'stepPhysics'> {
    /**
     * Replaces the live devices: a replay, a Leap sensor, a simulated player. Frames with no `rig` get the scene's.
     * Changing it cancels the player's holds.
     */
    input: InputSource | undefined;
    /** Whether every player's hands are drawn. */
    showHands: boolean;
    /** Lets hands take an object. Its parent and size are never changed. */
    add(object: Thing, options?: ObjectOptions<Body>): Grabbable;
    /** Safe at any moment. The object stays in the scene, and its body in the world. */
    remove(object: Thing): void;
    objectOf(grabbable: Grabbable): Thing;
    /** Undefined for an object that was not added, or has been removed. */
    grabbableOf(object: Thing): Grabbable | undefined;
    /** A partner, a replay or a remote player. With no `input`, feed it through its own `update`. */
    addPlayer(options?: {
        input?: InputSource;
        character?: Character;
    }): Player;
    addSocket(options: SocketOptions<Thing>): Socket;
    addTarget(options: AimTargetOptions<Thing>): AimTarget;
    /** Returns a function that unsubscribes. */
    on<Name extends keyof SceneEvents<Thing>>(name: Name, listener: (event: SceneEvents<Thing>[Name]) => void): () => void;
    /** Vibrates a controller: `intensity` from 0 to 1, times the `haptics` setting. */
    pulse(side: Side, intensity: number, seconds: number): void;
    /** Once per frame, with the animation loop's own arguments: `time` is in milliseconds. */
    update(time: number, frame?: XRFrame | null): void;
    /** Moves objects and hands to where they are now. Only an app that steps its own world needs it, after stepping. */
    draw(): void;
    /** Cancels every hold, and leaves no mesh, body, listener or changed setting behind. */
    dispose(): void;
}

/** The options that every renderer's `createHands` takes. */
declare interface SceneHandsOptions<Thing, Body = unknown> extends InteractionOptions<Body> {
    /** Whether mouse and touch grab and throw outside an XR session. `strength` multiplies flicks. Default true. */
    pointer?: boolean | {
        strength?: number;
    };
    /** Whether every player's hands are drawn. Default true. */
    showHands?: boolean;
    /** Shows or stops showing that the player could take an object. `false` shows nothing. Default: a soft glow. */
    highlight?: false | ((object: Thing, lit: boolean) => void);
}

/** One setting's declaration. Validation, Labs, command-line flags and the reference page all come from it. */
declare type SettingDefinition = SettingRule & {
    /** One sentence. */
    about: string;
};

/** Each setting's type, default, unit, range and meaning. */
declare const settingDefinitions: Definitions;

/** What one setting accepts, and its default. */
declare type SettingRule = {
    /** Whether a single object can have its own value. */
    perObject?: boolean;
} & ({
    type: 'number';
    default: number;
    min: number;
    max: number;
    unit?: string;
    whole?: boolean;
} | {
    type: 'boolean';
    default: boolean;
} | {
    type: 'choice';
    default: string;
    choices: readonly string[];
    custom?: boolean;
} | {
    type: 'offsets';
    default: Record<string, never>;
    max: number;
    unit: string;
});

/** Every setting of an interaction. `settingDefinitions` gives each one's default, unit, range and meaning. */
declare interface Settings extends ThrowSettings {
    reach: number;
    occlusion: boolean;
    holdMode: 'hold' | 'toggle';
    twoHands: 'take-over' | 'refuse' | 'share';
    breakForce: number;
    catchAssist: number;
    aimAssist: number;
    aimCone: number;
    distanceGrab: boolean;
    distanceReach: number;
    palm: boolean;
    palmDelay: number;
    respawn: boolean;
    respawnDelay: number;
    floorHeight: number;
    haptics: number;
}

/**
 * A solid in its object's own frame, in metres. Capsules and cylinders stand along Y, and `halfHeight` is half of
 * the straight part. A hull is the convex hull of `points`, three numbers each.
 */
declare type Shape = {
    type: 'sphere';
    radius: number;
} | {
    type: 'box';
    halfExtents: Vec3;
} | {
    type: 'capsule';
    radius: number;
    halfHeight: number;
} | {
    type: 'cylinder';
    radius: number;
    halfHeight: number;
} | {
    type: 'hull';
    points: number[];
} | {
    type: 'compound';
    parts: {
        shape: Shape;
        pose: Pose;
    }[];
};

declare type Side = 'left' | 'right';

/**
 * One hand of a simulated player. Commands are in world space. They queue up, run back to back as frames are made,
 * and return the hand, so that they chain.
 */
declare interface SimulatedHand {
    /** Whether any command is running or waiting. */
    readonly busy: boolean;
    /** Whether the button is down, or the fist closed. */
    readonly closed: boolean;
    /** Where the hand truly is, without tracking noise. */
    readonly position: Vec3;
    /** Takes `seconds`, or longer if that would be faster than an arm. Default: an easy pace. */
    moveTo(point: Vec3, seconds?: number): this;
    /** Turns the grip. Default 0.3 s. */
    turnTo(orientation: Quat, seconds?: number): this;
    close(): this;
    open(): this;
    /** Opens, reaches for an object at rest, and closes on it. */
    pickUp(object: Watched, seconds?: number): this;
    /** Winds up, swings, and starts to open at the instant that it has this velocity. */
    throw(velocity: Vec3, options?: ThrowOptions): this;
    /** Throws on an arc through `point`. */
    throwAt(point: Vec3, options?: ThrowAtOptions): this;
    /** Waits for an object to fly, moves to meet it, and presses as it arrives. After a miss it opens again. */
    catch(object: Watched, options?: CatchOptions): this;
    wait(seconds: number): this;
    /** Calls back when the commands before it are done. */
    call(callback: () => void): this;
    /** Drops every command and slows to a halt, with the button as it is. */
    stop(): this;
}

/** A scripted person, who acts only through ordinary input frames. */
declare interface SimulatedPlayer extends InputSource {
    readonly left: SimulatedHand;
    readonly right: SimulatedHand;
    /** In tracking space. It may be changed at any moment, as may `rig` and `gravity`. */
    head: Pose;
    rig: Rig | undefined;
    gravity: Gravity;
    /** The latest frame's time. */
    readonly time: number;
    /** Makes the next `seconds` of frames at once, for a test with no clock. */
    run(seconds: number, feed: (frame: InputFrame) => void): void;
}

declare interface SimulatedPlayerOptions {
    /** The same seed and commands give the same frames. Default 1. */
    seed?: number;
    /** Frames a second. Default 90. */
    rate?: number;
    /** The standard deviation of tracked positions, in metres. Rotations get 3 mrad for each millimetre. Default 0. */
    noise?: number;
    /** Where the player stands. Default: at the origin, facing -Z. */
    rig?: Rig;
    /** Metres above the floor. The hands start at waist height in front. Default 1.6. */
    eyeHeight?: number;
    /** What `throwAt` and `catch` expect. Default 9.81. */
    gravity?: Gravity;
    /** `hand`: bare hands with 25 joints, which grab by making a fist. Default `controller`. */
    source?: 'controller' | 'hand';
    /** The controller button that it grabs with. Default `trigger`. */
    button?: 'trigger' | 'squeeze';
}

declare interface SimulatedThrow {
    /** 1.85 s of them. The hand closes at rest between 0.05 and 0.15 s, winds up, throws and follows through. */
    frames: InputFrame[];
    /** Where the hand closes: the place for the object. */
    start: Vec3;
    /** The grip at the instant meant, which is when the fingers begin to open unless they are `late`. */
    truth: {
        time: number;
        position: Vec3;
        velocity: Vec3;
        angularVelocity: Vec3;
    };
}

/** Whatever is left out of the swing is drawn from the seed. */
declare interface SimulatedThrowOptions extends ThrowTracking {
    /** The same seed and options give the same frames. Default 1. */
    seed?: number;
    /** Another value repeats the same swing with fresh noise, frame phase and ramp. Default: `seed`. */
    take?: number;
    /** Default `overhand`. */
    style?: ThrowStyle;
    /** In m/s. */
    speed?: number;
    /** In radians above the horizontal. The throw heads toward -Z. */
    elevation?: number;
    /** Seconds before peak speed at which the thrower means to let go. Drawn from 0 to 0.012. */
    lead?: number;
    ramp?: keyof typeof RAMPS;
    /** Seconds that the fingers take to open. Drawn from 0.02 to 0.06. */
    rampSeconds?: number;
    /** Where the trigger tops out. Drawn from 0.8 to 1. */
    pressure?: number;
    /** Seconds by which the fingers open after the instant meant. Default 0. */
    late?: number;
}

/** One throw by a simulated arm, as the frames that a headset would report, with its true release. */
declare function simulateThrow(options?: SimulatedThrowOptions): SimulatedThrow;

/** Rises from 0 to 1 with a flat start and end as `share` does. */
declare function smoothstep(share: number): number;

/** A place that takes an object from a hand and keeps it. */
declare interface Socket {
    readonly held: Grabbable | undefined;
    setPose(pose: Pose): void;
    /** Puts an object in it, if it is empty and accepts the object. Says whether it did. */
    insert(object: Grabbable): boolean;
    eject(): void;
    remove(): void;
}

/** The part of a WebSocket that is used, which the browser's and the `ws` package's both have. */
declare interface Socket_2 {
    send(text: string): void;
    close(): void;
    addEventListener(name: 'open' | 'close' | 'error', listener: () => void): void;
    addEventListener(name: 'message', listener: (event: {
        data: unknown;
    }) => void): void;
}

declare type SocketClass = new (url: string, protocols?: string) => Socket_2;

declare interface SocketOptions<Thing = Grabbable> {
    /** Where it keeps an object. */
    pose: Pose;
    /** It takes an object let go within this many metres. Default 0.15. */
    radius?: number;
    /** Default: it takes anything. */
    accepts?(object: Thing): boolean;
}

/** A hand model outside any interaction. */
declare interface StandaloneHandModel extends HandModel {
    readonly gesture: Gesture;
    /** Moves time on. Without `input` the hand is not tracked, and its curls are the app's. */
    update(seconds: number, input?: HandInput, head?: Pose): void;
}

/**
 * Opens a handfeel recording, an A-Frame motion capture or an IWER capture, gzipped or not. A handfeel recording's
 * frames are read as they are asked for, once, so its length costs no memory. Both this and the loop over `frames`
 * throw a `FormatError` for a bad file.
 */
declare function streamRecording(source: RecordingSource, { name, onWarning, onProgress }?: ReadOptions): Promise<Recording<AsyncIterable<RecordedFrame>>>;

/** The text of a settings file, which `parseSettings` and the `handfeel` command read. */
declare function stringifySettings(settings: Partial<Settings>): string;

export declare namespace testing {
    export {
        createSimulatedPlayer,
        CatchOptions,
        SimulatedHand,
        SimulatedPlayer,
        SimulatedPlayerOptions,
        ThrowAtOptions,
        ThrowOptions,
        SimulatedThrow,
        SimulatedThrowOptions,
        simulateThrow
    }
}

export declare namespace three {
    export {
        ObjectOptions,
        SceneEvents,
        createHands,
        Hands,
        HandsOptions,
        HandMesh,
        createHandRig,
        HandRig,
        HandRigOptions,
        loadHandMesh
    }
}

declare interface ThrowAtOptions extends ThrowOptions {
    /** Seconds in the air: longer is higher. Default: the flight that takes least effort. */
    flightTime?: number;
    gravity?: Gravity;
    /** What the hand holds, so that its centre is aimed and not the hand's. Default: what it last picked up or caught. */
    object?: Watched;
}

declare interface ThrowOptions {
    /** Where the hand lets go. Default: a little ahead of where it is. */
    from?: Vec3;
}

/** The settings that decide when a hand lets go, and with what velocity. */
declare interface ThrowSettings {
    grabWith: 'either' | 'trigger' | 'squeeze';
    releaseRule: 'peak' | 'hysteresis' | 'threshold';
    releaseFraction: number;
    grabPressure: number;
    hysteresisGrab: number;
    hysteresisRelease: number;
    threshold: number;
    estimator: 'fit' | 'last-frame' | 'average' | 'ema' | 'peak' | 'regression' | Estimator;
    estimatorWindow: number;
    estimatorFrames: number;
    estimatorSmoothing: number;
    lateForgiveness: number;
    leverage: number;
    centersOfMass: Record<string, Vec3>;
    inheritRigVelocity: boolean;
    trackingGrace: number;
    dropSpeed: number;
    boost: number;
    weight: number;
}

declare type ThrowStyle = 'overhand' | 'underhand' | 'sidearm' | 'dart' | 'push' | 'flick' | 'drop';

/** Says when one hand closes, when it lets go, and with what velocity. */
declare interface ThrowTracker {
    /** Call once a frame. The frame is copied, so it may be reused. */
    update(frame: InputFrame): void;
    /** The same for one hand's input, which is undefined while the hand is not tracked. `time` is in seconds. */
    update(time: number, input: HandInput | undefined, rig?: Rig): void;
    /** Returns a function that unsubscribes. */
    on<Name extends keyof ThrowTrackerEvents>(name: Name, listener: (event: ThrowTrackerEvents[Name]) => void): () => void;
    /** Whether the hand is between a grab and its release. */
    readonly closed: boolean;
    /**
     * What is held, for `leverage`, `weight` and the release's `position`: its centre of mass in the grip's frame, in world
     * metres, and its mass. Each release clears it.
     */
    object: {
        center?: Vec3;
        mass?: number;
    } | undefined;
    readonly settings: Readonly<ThrowSettings>;
    /** Changes settings from the next frame on. A refused change throws and changes nothing. */
    configure(changes: Partial<ThrowSettings>): void;
}

declare interface ThrowTrackerEvents {
    /** The hand closed. `position` is its grip's, in world space. */
    grab: {
        hand: Side;
        time: number;
        position: Vec3;
    };
    /** Exactly one follows each grab. */
    release: Release;
    /** A listener or a custom estimator threw. With no listener for this, the error goes to the console. */
    error: {
        error: unknown;
    };
}

declare interface ThrowTrackerOptions {
    /** Default `right`. */
    hand?: Side;
    settings?: Partial<ThrowSettings>;
}

/** How a device sees a throw. Every fault is off by default. */
declare interface ThrowTracking {
    /** Frames a second. Default 90. */
    rate?: number;
    /** The standard deviation of positions and joints, in metres. Rotations get 3 mrad for each millimetre. */
    noise?: number;
    /** The standard deviation of timestamps, in seconds. */
    jitter?: number;
    /** The same for the instant that each pose shows, which makes noise along the path that grows with speed. */
    poseJitter?: number;
    /** The share of frames that never come. */
    dropped?: number;
    /** The share of poses that are 25 mm out. */
    glitches?: number;
    /** The hand is missing between these times, in seconds from the release. */
    lost?: [from: number, to: number];
    /** The button that holds, or a bare hand's grip. `button` is an on/off trigger. Default `trigger`. */
    control?: 'trigger' | 'squeeze' | 'button' | BareGrip;
    /** Default `right`. */
    hand?: Side;
}

/**
 * Lets hands take the `<RigidBody>` or object that `ref` points at. The result holds its grabbable from the first
 * frame in which it is ready.
 */
declare function useGrabbable(ref: RefObject<RapierRigidBody | Object3D | null>, options?: UseGrabbableOptions): RefObject<Grabbable | null>;

/** `enabled`, `settings` and the handlers may change at any time. The other options are read once. */
declare interface UseGrabbableOptions extends Omit<ObjectOptions, 'body'>, Handlers {
}

/** What `createHands` would return, from the nearest `<Hands>`. */
declare const useHands: () => Hands<RapierRigidBody>;

/** Listens to one of the hands' events for as long as the component is mounted. */
declare function useHandsEvent<Name extends keyof SceneEvents<Object3D>>(name: Name, listener: (event: SceneEvents<Object3D>[Name]) => void): void;

/** x, y, z. Right-handed and Y up, as in WebXR. */
declare type Vec3 = [number, number, number];

/** What a simulated player can see of an object. A `Grabbable` will do. */
declare type Watched = Pick<Grabbable, 'getPose' | 'getVelocity'> & {
    readonly heldBy?: readonly unknown[];
};

export declare namespace webxr {
    export {
        findXRProblem,
        createXRInput,
        XRInput
    }
}

/** Turns XR frames into input frames, for one session after another. */
declare interface XRInput {
    /**
     * Call once in each XR frame, with the animation loop's `time` in milliseconds and the reference space that the app
     * renders in now. `rig` takes that space into the world. The result is reused by the next call.
     */
    read(time: number, frame: XRFrame, referenceSpace: XRReferenceSpace, rig?: Rig): InputFrame;
    /** Vibrates one side's controller, where it can: `intensity` from 0 to 1, for `seconds`. */
    pulse(side: Side, intensity: number, seconds: number): void;
    /** Stops listening to the session. */
    dispose(): void;
}

export { }
