import { releaseMemory } from '@coalition-games/core';
import { answer } from './answers.js';
import type { Message, State } from './protocol.js';

const send = (message: Message): void => {
  postMessage(message);
};

addEventListener('message', ({ data }: MessageEvent<State>) => {
  void answer(data, (progress) => {
    send({ progress });
  })
    .then(send)
    .then(releaseMemory);
});
