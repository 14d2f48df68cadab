// Files and text, between the app and the system.
(() => {
  /** Long enough for a browser that asks where to save. */
  const LINK_LIFE_MS = 300000;
  const { dataset } = document.documentElement;

  /** @typedef {{ setConsumer(take: (launch: { files: FileSystemFileHandle[] }) => void): void }} Queue */

  /**
   * What was dropped or pasted. Text that is put into a field stays there.
   * @param {DataTransfer | null} data
   * @param {EventTarget | null} target
   * @returns {File | string | undefined}
   */
  function content(data, target) {
    const [file, text] = [data?.files[0], data?.getData('text/plain')];
    // A spreadsheet puts a picture of the cells on the clipboard, beside their text.
    if (file && !(text && file.type.startsWith('image/'))) return file;
    const isField = target instanceof Element && target.matches('textarea,input[inputmode]');
    return text?.trim() && !isField ? text : undefined;
  }

  const exchange = {
    /**
     * Hands over whatever is dropped, pasted, or opened with the installed app.
     * @param {(incoming: File | string) => void} take
     * @returns {void}
     */
    listen(take) {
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
      for (const name of ['dragleave', 'drop'])
        addEventListener(name, () => delete dataset.dropping);
      /** @type {{ launchQueue?: Queue }} */ (window).launchQueue?.setConsumer(({ files }) =>
        files[0]?.getFile().then(take),
      );
    },

    /**
     * @param {string} name
     * @param {Blob} file
     * @returns {void}
     */
    download(name, file) {
      // With any other type, some browsers add an extension of their own.
      const href = URL.createObjectURL(file.slice(0, file.size, 'application/octet-stream'));
      Object.assign(document.createElement('a'), { download: name, href }).click();
      setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
    },

    /**
     * Shares a link to this page: by the system's sheet on a touch screen, and otherwise by the
     * clipboard. Call it during a click, or the browser refuses both.
     * @param {string} words
     * @param {string} fragment
     * @returns {Promise<string | boolean>} Whether it was copied, or else the text to copy by hand.
     */
    async share(words, fragment) {
      const url = `${location.origin}${location.pathname}#${fragment}`;
      if (navigator.share && matchMedia('(pointer: coarse)').matches) {
        const error = await navigator.share(words ? { text: words, url } : { url }).catch((e) => e);
        // An abort is the player closing the sheet.
        if (!error || error.name === 'AbortError') return false;
      }
      const text = `${words}\n${url}`.trim();
      try {
        await navigator.clipboard.writeText(text);
        return true;
      } catch {
        return text;
      }
    },
  };
  Object.assign(window, { exchange });
})();
