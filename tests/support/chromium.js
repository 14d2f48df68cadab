import { chromium } from 'playwright-core';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export const TOUCH_DESKTOP = { viewport: { width: 1000, height: 620 }, hasTouch: true };

export const phone = (width, height) => ({ ...PHONE, viewport: { width, height } });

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

/** A real profile on disk: it can install apps, and outlives its browser. */
export const launchProfile = (folder, options) =>
  chromium.launchPersistentContext(folder, { ...LAUNCH, ...options });
