import { Grabbable, useHinge } from 'handfeel/react';

// #region lever
export function Lever() {
  const pull = useHinge({
    axis: [0, 0, -1],
    range: [-0.7, 0.7],
    onChange: ({ value }) => console.log('lever at', value),
  });
  return (
    <group position={[0.5, 1, -0.4]}>
      <Grabbable behavior={pull}>
        <mesh position={[0, 0.15, 0]}>
          <boxGeometry args={[0.04, 0.3, 0.04]} />
          <meshNormalMaterial />
        </mesh>
      </Grabbable>
    </group>
  );
}
// #endregion
