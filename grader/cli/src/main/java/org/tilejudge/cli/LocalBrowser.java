package org.tilejudge.cli;

import java.awt.AWTError;
import java.awt.Desktop;
import java.io.IOException;
import java.net.URI;

/** The browser of the person at this machine. */
final class LocalBrowser {
    private LocalBrowser() {}

    /** Opens a page if there is a desktop, and tells whether it did. */
    static boolean open(URI page) {
        try {
            if (!Desktop.isDesktopSupported()) {
                return false;
            }
            Desktop.getDesktop().browse(page);
            return true;
        } catch (IOException | UnsupportedOperationException | AWTError | UnsatisfiedLinkError noBrowser) {
            return false;
        }
    }
}
