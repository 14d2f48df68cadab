// What `page/workers.js` and `worker-start.js` say to each other. The bytes are the model's messages.

type ToWorker = { type: 'load' } | { type: 'request'; request: Uint8Array; file?: Blob };

/** `loading` is a sign of life while the wasm downloads. */
type FromWorker = { type: 'loading' | 'loaded' | 'failed' } | { type: 'reply'; reply: Uint8Array };
