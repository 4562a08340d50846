package org.tilejudge.lab.page;

import org.tilejudge.view.page.Assets;
import org.tilejudge.view.page.Templates;

/** Where this package's templates, styles and scripts are. */
final class LabPages {

    static final Templates TEMPLATES = new Templates(LabPages.class);

    /** A picture names its fonts, since a word processor doesn't look for one that has Chinese. */
    static final String FONTS = "Helvetica, Arial, Microsoft YaHei, PingFang SC, Noto Sans CJK SC, sans-serif";

    private LabPages() {}

    static Assets assets(String... parts) {
        return Assets.of(LabPages.class, parts);
    }
}
