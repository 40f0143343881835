/** Stored outputs may come from a file that someone else wrote. This module is a chunk of its own. */

import DOMPurify from "dompurify";

export const sanitize = (html: string): string =>
  DOMPurify.sanitize(html, {
    // Nothing that names another site. Images that hold their own data are allowed apart.
    ALLOWED_URI_REGEXP: /^(?!\s*(?:[a-z][\w+.-]*:|[\\/]{2}))/i,
    FORBID_TAGS: ["form", "style"],
    FORBID_ATTR: ["srcset"],
  });
