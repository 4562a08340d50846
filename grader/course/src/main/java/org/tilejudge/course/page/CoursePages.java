package org.tilejudge.course.page;

import org.tilejudge.view.page.Assets;
import org.tilejudge.view.page.Templates;

/** Where this package's templates, styles and scripts are. */
public final class CoursePages {

    static final Templates TEMPLATES = new Templates(CoursePages.class);

    static final Assets OF_THE_CLASS = assets("part", "class", "course");
    static final Assets OF_A_STUDENT = withPrism(assets("part", "code", "student"));
    static final Assets OF_A_PAIR = assets("similar", "pair");

    private CoursePages() {}

    /**
     * Returns what another page needs to show a part, a {@link CodeListing} or a pair's sides. The script may be joined
     * with others in one module. It declares only {@code highlight(root)}, for listings that are added later.
     */
    public static Assets embedded() {
        return withPrism(assets("part", "class", "code", "similar"));
    }

    private static Assets assets(String... parts) {
        return Assets.of(CoursePages.class, parts);
    }

    private static Assets withPrism(Assets assets) {
        return new Assets(assets.style(), PrismScript.forJava() + assets.script());
    }
}
