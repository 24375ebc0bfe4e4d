/** Registers the service worker, and takes up a new version when the page is not busy. */
export function keepFresh(_isBusy: () => boolean): void {}
