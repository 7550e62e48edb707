import type { Command } from 'commander';

const EXPRESSION =
  /^-+(?:[^-a-zV]|v(?![a-uw-z])|tiny|miny|on|off|over|under|upon|downon|dud|[a-z]\w*\{)/;

/** Commands whose operands may start with a dash, and what such an operand looks like. */
const DASHED: Readonly<Record<string, RegExp>> = {
  value: EXPRESSION,
  compare: EXPRESSION,
  order: EXPRESSION,
  play: /^(?:-+[^-a-zV]|-{3,}$|-+[lr](?![a-z]))/,
};

/** Moves the operands behind a `--`, so that commander does not take `-1/2` for an option. */
export function withOperandsLast(program: Command, args: readonly string[]): string[] {
  const [name = '', ...rest] = args;
  const command = program.commands.find((known) => known.name() === name);
  const dashed = DASHED[name];
  if (!command || !dashed) return [...args];
  const options: string[] = [];
  const operands: string[] = [];
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    if (arg === '--') operands.push(...rest.splice(0));
    else if (!/^-./.test(arg) || dashed.test(arg)) operands.push(arg);
    else if (!command.options.some((o) => o.required && (o.long === arg || o.short === arg)))
      options.push(arg);
    else if (rest.length === 0) return [name, ...options, arg];
    else options.push(arg, rest.shift()!);
  }
  return [name, ...options, '--', ...operands];
}
