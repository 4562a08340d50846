package org.tilejudge.course.page;

import java.util.List;
import org.tilejudge.course.grading.SimilarPair;
import org.tilejudge.course.similarity.Listing;
import org.tilejudge.message.Language;

/** Two similar works, side by side. */
public record PairPage(SimilarPair lead, List<Listing> first, List<Listing> second) {
    /** Returns the whole file. */
    public String html(Language language) {
        return CoursePages.TEMPLATES.render("similar", this, language);
    }

    static String names(SimilarPair lead, Language language) {
        return language.say("{0} and {1}", lead.first(), secondName(lead, language));
    }

    static String secondName(SimilarPair lead, Language language) {
        return lead.second() == null
                ? language.say("the reference solutions")
                : lead.second().toString();
    }

    /** Names a line by numbers, since a file's name may hold anything. */
    static String anchor(String side, List<Listing> listings, Listing.Place place) {
        return side + listings.stream().map(Listing::file).toList().indexOf(place.file()) + "-" + (place.line() + 1);
    }
}
