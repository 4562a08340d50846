package org.tilejudge.lab.page;

import org.tilejudge.view.page.Assets;
import org.tilejudge.view.page.Templates;

/** Where this package's templates, styles and scripts are. */
final class LabPages {

    static final Templates TEMPLATES = new Templates(LabPages.class);

    private LabPages() {}

    static Assets assets(String... parts) {
        return Assets.of(LabPages.class, parts);
    }
}
