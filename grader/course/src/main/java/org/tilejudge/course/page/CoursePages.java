package org.tilejudge.course.page;

import org.tilejudge.view.page.Assets;
import org.tilejudge.view.page.Templates;

/** Where this package's templates, styles and scripts are. */
final class CoursePages {

    static final Templates TEMPLATES = new Templates(CoursePages.class);

    private CoursePages() {}

    static Assets assets(String... parts) {
        return Assets.of(CoursePages.class, parts);
    }
}
