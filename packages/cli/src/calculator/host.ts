import type { Host } from '@coalition-games/calculator';
import { InputError } from '../failure.js';
import { isSameFile, readText, replaceText } from '../files.js';
import { ownRuleset } from '../input/rulesets.js';
import type { Installation } from '../terminal.js';

/** The calculator's files. A write leaves the old file or the new one, and spares the script and its rulesets. */
export function filesFor(
  installation: Pick<Installation, 'importModule'>,
  script?: string,
  write = replaceText,
): NonNullable<Host['files']> {
  const inputs = script === undefined ? [] : [script];
  return {
    read(path, isInput) {
      if (isInput) inputs.push(path);
      return readText(path);
    },
    async write(path, text) {
      if (inputs.some((input) => isSameFile(input, path)))
        throw new InputError(`writing ${path} would overwrite the input; choose another name`);
      await write(path, text);
    },
    async importRuleset(path) {
      const make = await ownRuleset(path, installation);
      inputs.push(path);
      return make;
    },
  };
}
