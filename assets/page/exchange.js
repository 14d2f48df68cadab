// Files and text, between the app and the system.

/** @typedef {{ setConsumer(take: (launch: { files: FileSystemFileHandle[] }) => void): void }} LaunchQueue */

/** This is long enough for a browser that asks where to save. */
const LINK_LIFE_MS = 300000;

/** @type {(incoming: File | string) => void} */
let takeIncoming = () => {};
let pictureUrl = '';

/**
 * What was dropped or pasted. Text that is put into a field stays there.
 * @param {DataTransfer | null} data
 * @param {EventTarget | null} target
 * @returns {File | string | undefined}
 */
function content(data, target) {
  const [file, text] = [data?.files[0], data?.getData('text/plain')];
  // A spreadsheet puts a picture of the cells on the clipboard, beside their text.
  if (file && !(/\S[\t\r\n]+\S/.test(text ?? '') && file.type.startsWith('image/'))) return file;
  const isField = target instanceof Element && target.matches('textarea,input[inputmode]');
  return text?.trim() && !isField ? text : undefined;
}

/**
 * Hands over whatever is dropped, pasted, or opened with the installed app or shared to it.
 * @param {(incoming: File | string) => void} take
 * @returns {void}
 */
export function onIncoming(take) {
  takeIncoming = take;
  const { dataset } = document.documentElement;
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const receive = (event, data) => {
    const incoming = content(data, event.target);
    if (!incoming) return;
    event.preventDefault();
    take(incoming);
  };
  addEventListener('paste', (event) => receive(event, event.clipboardData));
  addEventListener('drop', (event) => receive(event, event.dataTransfer));
  // Unless this is refused, the browser leaves the page to show a dropped file.
  addEventListener('dragover', (event) => {
    event.preventDefault();
    dataset.dropping = '';
  });
  for (const name of ['dragleave', 'drop']) addEventListener(name, () => delete dataset.dropping);
  const { launchQueue } = /** @type {{ launchQueue?: LaunchQueue }} */ (window);
  launchQueue?.setConsumer(({ files }) => files[0]?.getFile().then(take));
  navigator.serviceWorker?.addEventListener('message', ({ data }) => take(data));
  navigator.serviceWorker?.controller?.postMessage('hand-over-shared');
}

/**
 * Pastes for a player who has no keys to do it with. With nothing to paste, that is an empty text.
 * @returns {Promise<void>}
 */
export async function pasteFromClipboard() {
  try {
    const [item] = await navigator.clipboard.read();
    const type = item.types.find((type) => type.startsWith('image/'));
    const content = await item.getType(type ?? 'text/plain');
    takeIncoming(type ? new File([content], '', { type }) : await content.text());
  } catch {
    takeIncoming('');
  }
}

/**
 * Gives the style sheets a picture as `--picture`, with its shape, and lets go of the last.
 * @param {Blob} [picture]
 * @returns {void}
 */
export function showPicture(picture) {
  URL.revokeObjectURL(pictureUrl);
  pictureUrl = picture ? URL.createObjectURL(picture) : '';
  const { style } = document.documentElement;
  style.setProperty('--picture', pictureUrl && `url(${pictureUrl})`);
  if (!picture) return;
  const image = Object.assign(new Image(), { src: pictureUrl });
  image.onload = () => style.setProperty('--picture-shape', String(image.width / image.height));
}

/** @returns {boolean} */
function hasShareSheet() {
  return 'share' in navigator && matchMedia('(pointer: coarse)').matches;
}

/**
 * @param {ShareData} data
 * @returns {Promise<'shared' | 'closed' | 'refused'>}
 */
async function openShareSheet(data) {
  try {
    await navigator.share(data);
    return 'shared';
  } catch (error) {
    // An invalid state means that the sheet is open already, as after a double tap.
    const name = error instanceof Error ? error.name : '';
    return ['AbortError', 'InvalidStateError'].includes(name) ? 'closed' : 'refused';
  }
}

/**
 * Hands a file to the player. A touch screen gets the share sheet, because a download fails
 * silently in an iOS Home Screen app and in web views.
 * @param {string} name
 * @param {Blob} content
 * @returns {Promise<'handed-over' | 'needs-tap' | 'cancelled'>}
 */
export async function saveFile(name, content) {
  // With any other type, some browsers add an extension of their own.
  const file = new File([content], name, { type: 'application/octet-stream' });
  if (hasShareSheet() && navigator.canShare?.({ files: [file] })) {
    if (navigator.userActivation?.isActive === false) return 'needs-tap';
    const outcome = await openShareSheet({ files: [file] });
    if (outcome !== 'refused') return outcome === 'shared' ? 'handed-over' : 'cancelled';
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { download: name, href }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
  return 'handed-over';
}

/**
 * Shares a link to this page: by the system's sheet on a touch screen, and otherwise by the
 * clipboard. Call it during a click, or the browser refuses both.
 * @param {string} text
 * @param {string} fragment
 * @returns {Promise<string | boolean>} Whether it was copied, or else the text to copy by hand.
 */
export async function shareLink(text, fragment) {
  const url = `${location.origin}${location.pathname}#${fragment}`;
  const whole = `${text}\n${url}`.trim();
  // Given a text and a link as two items, iOS's Copy may keep only the text.
  const data = text ? { text: whole } : { url };
  if (hasShareSheet() && (await openShareSheet(data)) !== 'refused') return false;
  try {
    await navigator.clipboard.writeText(whole);
    return true;
  } catch {
    return whole;
  }
}
