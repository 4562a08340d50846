/** What the servers share: Javalin's set-up, requests and their guards, sign-in codes, and Markdown. */
@NullMarked
package org.tilejudge.web;

import org.jspecify.annotations.NullMarked;
