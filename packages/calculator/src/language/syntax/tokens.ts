// Only what the calculator needs to see of a text. The notation of games is left to the libraries.

export interface Token {
  readonly kind:
    'text' | 'word' | 'open' | 'close' | 'relation' | 'assign' | 'break' | 'other' | 'end';
  readonly typed: string;
  readonly start: number;
  readonly end: number;
}

const PATTERNS: readonly (readonly [Token['kind'] | 'blank', string])[] = [
  ['blank', String.raw`[^\S\r\n]+|[\u200b-\u200f\u2060\u001a]|(?:#|//)[^\r\n]*|/\*[^]*?\*/`],
  ['break', String.raw`\r\n?|[\n;]`],
  ['text', String.raw`"[^"]*"|'[^']*'|“[^”]*”|‘[^’]*’`],
  // A power of up has the signs of a comparison in it, and a subscript may have letters or commas.
  ['other', String.raw`/\*|[\^v↑↓](?:<\d+>|<on>|\[on\])|_[LCR]|[₀-₉]+(?:,[₀-₉]+)*|[Øø]`],
  ['word', String.raw`(?:exact\.|misere\.)?\p{L}[\p{L}\p{M}\p{Nd}₀-₉'_]*`],
  ['open', String.raw`\\?\{|[(\[（｛]|\\lbrace`],
  ['close', String.raw`\\?\}|[)\]）｝]|\\rbrace`],
  ['relation', String.raw`===?|[<>!]=|[<>?≤≥≠]`],
  ['assign', String.raw`:?=|≔`],
  ['other', String.raw`\\[a-zA-Z]+|\\.|\d+|[^]`],
];

const TOKEN = new RegExp(PATTERNS.map(([, pattern]) => `(${pattern})`).join('|'), 'uy');

/** The first token at or after an offset. */
export function tokenAt(text: string, offset: number): Token {
  for (TOKEN.lastIndex = offset; ;) {
    const start = TOKEN.lastIndex;
    const found = TOKEN.exec(text);
    if (!found) return { kind: 'end', typed: '', start, end: start };
    const [kind] = PATTERNS[found.indexOf(found[0], 1) - 1]!;
    if (kind !== 'blank') return { kind, typed: found[0], start, end: TOKEN.lastIndex };
  }
}

/** Whether a line that ends in this token goes on. */
export function asksForMore({ kind, typed }: Token): boolean {
  return kind === 'relation' || kind === 'assign' || typed === '+';
}

const UP_TO_COMMENT = /(?:"[^"\r\n]*"|(?!\/[/*])[^#;\r\n])*/y;
/** Inside the name of a file, the signs of a comment are part of the name. */
const UP_TO_SPACED_COMMENT =
  /[^\S\r\n]*(?:=\s*"[^"]*"|"[^"\r\n]*"|'[^'\r\n]*'|“[^”\r\n]*”|(?![^\S\r\n]+(?:#|\/[/*])|#(?!\S))[^;\r\n])*/y;
const TAKE_FILES = ['save', 'load', 'ruleset'];

/** The text that follows a command. */
export function argumentAt(text: string, { typed, end }: Token): string {
  const pattern =
    TAKE_FILES.includes(typed) && !/^\s*#/.test(text.slice(end, end + 80))
      ? UP_TO_SPACED_COMMENT
      : UP_TO_COMMENT;
  pattern.lastIndex = end;
  return pattern.exec(text)![0];
}

/** Whether a prompt should wait for another line. */
export function isUnfinished(text: string): boolean {
  let [depth, last]: [number, Token | undefined] = [0, undefined];
  for (let token = tokenAt(text, 0); token.kind !== 'end'; token = tokenAt(text, token.end)) {
    if (TAKE_FILES.includes(token.typed))
      token = { ...token, end: token.end + argumentAt(text, token).length };
    if (token.kind === 'open') depth++;
    if (token.kind === 'close') depth--;
    if (token.typed === '"' || token.typed === '/*') return true;
    if (token.kind !== 'break') last = token;
  }
  return depth > 0 || (last !== undefined && asksForMore(last));
}
