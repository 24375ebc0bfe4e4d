import { root } from "./dom";

/** Where the site's list is, whatever path it was deployed under. */
export const siteUrl = new URL(root.dataset.root as string, location.href);
