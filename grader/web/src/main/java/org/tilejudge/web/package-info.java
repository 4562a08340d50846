/** What the servers share: Javalin's set-up, slow clients, requests and their guards, and sign-in codes. */
@NullMarked
package org.tilejudge.web;

import org.jspecify.annotations.NullMarked;
