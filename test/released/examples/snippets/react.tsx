import { type RapierRigidBody, RigidBody } from '@react-three/rapier';
import { useGrabbable, useHands, useHandsEvent } from 'handfeel/react';
import { useEffect, useRef, useState } from 'react';

// #region hook
export function Crate() {
  const body = useRef<RapierRigidBody>(null);
  const [held, setHeld] = useState(false);
  useGrabbable(body, { onGrab: () => setHeld(true), onRelease: () => setHeld(false) });
  return (
    <RigidBody ref={body} position={[0, 1.2, -0.4]}>
      <mesh>
        <boxGeometry args={[0.1, 0.1, 0.1]} />
        <meshStandardMaterial color={held ? 'gold' : 'peru'} />
      </mesh>
    </RigidBody>
  );
}
// #endregion

// #region hands
export function Holster({ onStow }: { onStow(name: string): void }) {
  const hands = useHands();
  useEffect(() => {
    const socket = hands.addSocket({ pose: { position: [0.3, 1, 0], orientation: [0, 0, 0, 1] } });
    return () => socket.remove();
  }, [hands]);
  useHandsEvent('socket', ({ object }) => onStow(object.name));
  return null;
}
// #endregion
