import { Grabbable, useHinge } from 'handfeel/react';

// #region lid
export function Lid({ locked, onOpen }: { locked: boolean; onOpen(angle: number): void }) {
  const lid = useHinge({
    axis: [-1, 0, 0],
    range: [0, locked ? 0 : 2],
    onChange: ({ value }) => onOpen(value),
  });
  return (
    <group position={[0, 1, -0.6]}>
      <Grabbable behavior={lid}>
        <mesh position={[0, 0, 0.15]}>
          <boxGeometry args={[0.4, 0.02, 0.3]} />
          <meshStandardMaterial color="peru" />
        </mesh>
      </Grabbable>
    </group>
  );
}
// #endregion
