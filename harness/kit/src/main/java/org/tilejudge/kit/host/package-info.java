/** How the kit reaches the judge. It is not for tests, and may change in any release. */
package org.tilejudge.kit.host;
