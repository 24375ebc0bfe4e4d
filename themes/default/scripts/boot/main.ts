// Runs in the head of every page, so that the first paint has the right language and colours.
import { root } from "../shared/dom";
import { chooseLanguage } from "../shared/language";
import { load } from "../shared/storage";

const scheme = load("scheme");
if (scheme) root.dataset.scheme = scheme;
root.dataset.js = "";
chooseLanguage();
