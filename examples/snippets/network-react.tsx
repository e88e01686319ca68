import { type RapierRigidBody, RigidBody } from '@react-three/rapier';
import { colyseusTransport } from 'handfeel/colyseus';
import { joinRoom } from 'handfeel/network';
import { useGrabbable, useHands } from 'handfeel/react';
import { useEffect, useRef } from 'react';

// #region join
export function SharedBall() {
  const hands = useHands();
  const body = useRef<RapierRigidBody>(null);
  const ball = useGrabbable(body);
  useEffect(() => {
    const room = joinRoom(hands, colyseusTransport('http://localhost:2567', 'garden'));
    room.share('ball', ball);
    return room.leave;
  }, [hands, ball]);
  return (
    <RigidBody ref={body} colliders="ball" position={[0, 1.05, -0.4]}>
      <mesh>
        <sphereGeometry args={[0.05]} />
      </mesh>
    </RigidBody>
  );
}
// #endregion
