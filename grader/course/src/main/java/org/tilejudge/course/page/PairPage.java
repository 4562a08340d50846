package org.tilejudge.course.page;

import gg.jte.Content;
import java.util.List;
import java.util.Map;
import org.tilejudge.course.grading.SimilarPair;
import org.tilejudge.course.similarity.Listing;
import org.tilejudge.message.Language;

/** Two similar works, side by side. */
public record PairPage(SimilarPair pair, List<Listing> first, List<Listing> second) {
    /** Returns the whole file. */
    public String html(Language language) {
        return CoursePages.TEMPLATES.render("similar", this, language);
    }

    /** Returns the two listings under their authors' names, as a piece that needs {@link CoursePages#embedded}. */
    public Content sides(Language language) {
        return sides(language, pair.first().toString(), secondName(pair, language));
    }

    /** Returns the two listings under other headings. No name of an author is in it, unless their code has one. */
    public Content sides(Language language, String firstHeading, String secondHeading) {
        return CoursePages.TEMPLATES.piece(
                "sides",
                Map.of("lang", language, "page", this, "firstHeading", firstHeading, "secondHeading", secondHeading));
    }

    static String names(SimilarPair pair, Language language) {
        return language.text("text.and", pair.first(), secondName(pair, language));
    }

    static String secondName(SimilarPair pair, Language language) {
        return pair.second() == null
                ? language.text("course.page.references")
                : pair.second().toString();
    }

    /** Names a line by numbers, since a file's name may hold anything. */
    static String anchor(String side, List<Listing> listings, Listing.Place place) {
        return side + listings.stream().map(Listing::file).toList().indexOf(place.file()) + "-" + (place.line() + 1);
    }
}
