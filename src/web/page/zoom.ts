import { find } from "./config";

/**
 * iOS zooms on editable text under 16 px, unless the scale is capped; it still lets fingers zoom.
 * Code that large would leave 35 columns on a phone.
 */
export function preventZoomOnFocus(): void {
  if (CSS.supports("-webkit-touch-callout", "none"))
    find<HTMLMetaElement>(document, "meta[name=viewport]").content += ",maximum-scale=1";
}
