/** `npm start -- --lan` sets this to the address at which other devices reach the playground. */
const LAN_ADDRESS: string | undefined = import.meta.env.VITE_LAN_ADDRESS;
/** With no letter that could be taken for another, since a link is often typed into a headset. */
const LETTERS = 'abcdefghjkmnpqrstuvwxyz';
const NAME_LENGTH = 6;

export interface Invitation {
  link: string;
  /** What the guest will meet, or why another device cannot use the link. */
  caveat: string | undefined;
}

const isLoopback = ({ hostname }: URL): boolean => /^(127\.[\d.]+|\[::1\]|(.*\.)?localhost)$/.test(hostname);

export const makeRoomName = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(NAME_LENGTH)), (byte) => LETTERS[byte % LETTERS.length]).join('');

export function invitationTo(room: string): Invitation {
  const here = new URL(location.pathname, location.origin);
  const url = LAN_ADDRESS && isLoopback(here) ? new URL(LAN_ADDRESS) : here;
  url.search = String(new URLSearchParams({ scene: 'catch', room }));
  return { link: url.href, caveat: findCaveat(url) };
}

function findCaveat(url: URL): string | undefined {
  if (isLoopback(url)) {
    return 'This link works only on this computer, such as in a second window. For a phone or a headset, join a network and restart with “npm start -- --lan”.';
  }
  if (LAN_ADDRESS)
    return 'Your friend must be on the same network. On the warning page, choose Advanced, then Proceed.';
  return url.protocol === 'https:' ? undefined : 'A phone can use this link, but a headset needs HTTPS to enter VR.';
}
