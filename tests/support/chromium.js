import { chromium } from 'playwright-core';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export const TOUCH_DESKTOP = { viewport: { width: 1000, height: 620 }, hasTouch: true };

export const desktop = (width, height) => ({ viewport: { width, height } });
export const phone = (width, height) => ({ ...PHONE, viewport: { width, height } });

/** Motion and the service worker are costly, so a test has them only if it asks. */
export const MOTION = { reducedMotion: 'no-preference' };
export const SERVICE_WORKER = { serviceWorkers: 'allow' };

/** Browser parts that reach for the network, or that double the time to open a window. */
const UNWANTED = [
  'DialMediaRouteProvider',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'OptimizationHints',
  'PaintHolding',
  'SpareRendererForSitePerProcess',
  'Translate',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxPopup',
];

const LAUNCH = {
  executablePath: process.env.CHROMIUM,
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    `--disable-features=${UNWANTED}`,
  ],
};

export const launch = () => chromium.launch(LAUNCH);

/** The headless shell has no windows to draw, so it opens a page for a third less work. */
export const launchShell = () =>
  chromium.launch({
    ...LAUNCH,
    executablePath: process.env.CHROMIUM_SHELL || LAUNCH.executablePath,
  });

/** A real profile on disk: it can install apps, and outlives its browser. */
export const launchProfile = (folder, options) =>
  chromium.launchPersistentContext(folder, { ...LAUNCH, ...options });
