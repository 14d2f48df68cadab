// Devices that no driver can stand in for. Each sends its whole documented sequence of events, and
// ends in a `click` only if the page cancelled none of its touches.
import { PHONE } from './chromium.js';

const AGENTS = {
  ios: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148',
  android: 'Mozilla/5.0 (Linux; Android 15) AppleWebKit/537.36 Chrome/140.0 Mobile Safari/537.36',
};

const device = (system, pointerType, sizeDown, sizeUp, more = {}) => ({
  options: { device: { ...PHONE, userAgent: AGENTS[system] } },
  pointer: { pointerType, sizeDown, sizeUp, ...more },
});

export const IOS_FINGER = device('ios', 'touch', 40, 0);
export const IOS_PENCIL = device('ios', 'pen', 0.5, 0.5);
/** Its coordinates need not lie in the cell that has its focus. */
export const VOICE_OVER = device('ios', 'touch', 0.333, 0, { missesBy: 60 });
/** Some Android devices give a real finger no size. A long press also brings `contextmenu`. */
export const ANDROID_FINGER = device('android', 'touch', 0, 0, { hasMenu: true });

/** Runs in the page. Each of `steps` is `down`, `held`, `up` or `cancel`. */
function send(cell, { steps, pointerType, sizeDown, sizeUp, missesBy = 0, hasMenu }) {
  const box = cell.getBoundingClientRect();
  const at = { clientX: box.x + box.width / 2 + missesBy, clientY: box.y + box.height / 2 };
  const init = { ...at, bubbles: true, cancelable: true, detail: 1 };
  const pointer = (type, size, buttons = 0) => {
    const own = { pointerId: window.press.id, isPrimary: true, width: size, height: size };
    cell.dispatchEvent(new PointerEvent(type, { ...init, ...own, pointerType, buttons }));
  };
  const touch = (type) => {
    if (!cell.dispatchEvent(new TouchEvent(type, init))) window.press.isCancelled = true;
  };
  const leave = () => {
    for (const type of ['pointerout', 'pointerleave']) pointer(type, sizeUp);
  };
  const actions = {
    down() {
      window.press = { id: (window.press?.id ?? 100) + 1 };
      for (const type of ['pointerover', 'pointerenter', 'pointerdown']) pointer(type, sizeDown, 1);
      touch('touchstart');
    },
    held: () => hasMenu && cell.dispatchEvent(new MouseEvent('contextmenu', init)),
    up() {
      pointer('pointerup', sizeUp);
      leave();
      touch('touchend');
      if (window.press.isCancelled) return;
      for (const type of ['mousemove', 'mousedown', 'mouseup', 'click'])
        cell.dispatchEvent(new MouseEvent(type, init));
    },
    cancel() {
      pointer('pointercancel', sizeUp);
      leave();
      touch('touchcancel');
    },
  };
  for (const step of steps) actions[step]();
  return Boolean(window.press.isCancelled);
}

/** Returns whether the page has cancelled a touch of this press. */
export function press(app, { pointer }, [x, y], ...steps) {
  return app.cell(x, y).evaluate(send, { ...pointer, steps });
}
