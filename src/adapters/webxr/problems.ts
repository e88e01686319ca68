/** Says why this page can have no WebXR at all, where its address is the cause. */
export const findInsecureContext = (): string | undefined =>
  globalThis.isSecureContext === false
    ? 'WebXR needs a secure page. Serve it over https, or run `adb reverse tcp:PORT tcp:PORT` and open http://localhost:PORT on the headset.'
    : undefined;

/** Says why a session cannot start here and what to do about it, or gives undefined if it can. */
export async function findXRProblem(mode: XRSessionMode = 'immersive-vr'): Promise<string | undefined> {
  const xr = globalThis.navigator?.xr;
  if (!xr) return findInsecureContext() ?? "This browser has no WebXR. Open the page in a headset's own browser.";
  try {
    if (await xr.isSessionSupported(mode)) return undefined;
    return `No device here offers ${mode === 'immersive-ar' ? 'AR' : 'VR'}. Connect a headset, or open the page in its own browser.`;
  } catch {
    return 'WebXR is blocked for this page. Open it in a tab of its own, or give its iframe allow="xr-spatial-tracking".';
  }
}
