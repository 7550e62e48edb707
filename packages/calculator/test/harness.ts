import { type Host, linesOf, Session } from '@coalition-games/calculator';

export async function run(text: string, session = new Session()) {
  let out = '';
  for await (const { shown } of session.run(text)) if (shown) out += linesOf(shown);
  return out.trimEnd();
}

export const faultOf = (text: string, session?: Session) =>
  run(text, session).then(
    () => undefined as any,
    (error) => error,
  );

/** A module's text is the step by which its players take more than their number. */
export function onDisk(disk: Record<string, string> = {}): Host {
  return {
    files: {
      read: (path) => disk[path],
      write: async (path, text) => void (disk[path] = text),
      async importRuleset(path) {
        if (disk[path] === 'gone') throw new Error(`cannot read ${path}`);
        const more = Number(disk[path] ?? 0);
        const moves = (n: any, p: number) => (n >= p + more ? [n - p - more] : []);
        return (players) => ({ players, key: Number, parse: Number, format: String, moves });
      },
    },
  };
}

/** Runs a text so that its tables are shared among sessions that stand in for threads. */
export async function inThreads(text: string, host: Host = {}, fails = (_: unknown) => !_) {
  const sent = (data: unknown) => JSON.parse(JSON.stringify(data));
  const startThreads: Host['startThreads'] = (setup) => {
    const other = new Session(host);
    const ready = other.resume(sent(setup));
    return {
      async ask(question) {
        if (fails(question)) throw new Error('lost');
        await ready;
        return sent(other.reply(sent(question)));
      },
      stop: async () => undefined,
    };
  };
  let now = 0;
  const clock = jest.spyOn(Date, 'now').mockImplementation(() => (now += 500));
  return run(text, new Session({ ...host, startThreads })).finally(() => clock.mockRestore());
}
