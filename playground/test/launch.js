import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, firefox } from 'playwright-core';

const onPath = (...names) =>
  names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

/** The system's browsers, or those that `CHROMIUM` and `FIREFOX` name. */
export const BROWSERS = {
  Chromium: (options) =>
    chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath('chromium'), ...options }),
  // From 1.65 on, Playwright sends a command that Firefox 153 to 157 do not know.
  Firefox: (options) =>
    firefox.launch({
      channel: 'moz-firefox',
      executablePath: process.env.FIREFOX ?? onPath('firefox-esr', 'firefox'),
      firefoxUserPrefs: { 'dom.events.testing.asyncClipboard': true },
      ...options,
    }),
};
