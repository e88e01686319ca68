import { advance, createRoot, extend } from '@react-three/fiber';
import type { InputFrame } from 'handfeel';
import type { useHands } from 'handfeel/react';
import { act, createRef, type ElementType, type ReactNode, StrictMode, useEffect } from 'react';
import * as THREE from 'three';
import { onTestFinished } from 'vitest';
import { createCanvas, worldPosition } from '../three/set.js';

extend(THREE as never);
Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: true });

/** React Three Fiber in strict mode, with a renderer that draws nothing and a clock that the test moves. */
export async function mount(Mode: ElementType = StrictMode) {
  const canvas = createCanvas();
  const xr = Object.assign(new EventTarget(), { getReferenceSpace: () => null });
  const gl = { domElement: canvas, xr, render() {}, setSize() {}, setPixelRatio() {} };
  const scene = new THREE.Scene();
  const root = createRoot(canvas);
  await root.configure({ gl, scene, frameloop: 'never', dpr: 1, size: { width: 800, height: 600, top: 0, left: 0 } });
  onTestFinished(() => act(async () => void root.render(null)));
  const ref = createRef<ReturnType<typeof useHands>>();
  let time = 0;
  let next: InputFrame = { time };
  const input = { poll: (seconds: number, feed: (frame: InputFrame) => void) => feed({ ...next, time: seconds }) };
  let settled = false;
  const Settled = () => {
    useEffect(() => {
      settled = true;
    }, []);
    return null;
  };

  return {
    ref,
    scene,
    ball: () => worldPosition(scene.getObjectByName('ball') as THREE.Object3D),
    async render(tree: ReactNode) {
      const whole = (
        <Mode>
          {tree}
          <Settled />
        </Mode>
      );
      await act(async () => void root.render(whole));
      // <Physics> suspends while Rapier loads.
      while (!settled) await act(() => new Promise((resolve) => setTimeout(resolve, 10)));
    },
    async play(played: InputFrame[], each?: (frame: InputFrame) => void) {
      if (ref.current) ref.current.input = input;
      await act(async () => {
        for (next of played) {
          time += 1 / 90;
          advance(time);
          each?.(next);
        }
      });
    },
  };
}
