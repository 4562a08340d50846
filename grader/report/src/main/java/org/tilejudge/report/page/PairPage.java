package org.tilejudge.report.page;

import java.util.List;
import org.tilejudge.course.grading.Lead;
import org.tilejudge.course.similarity.Listing;

/** Two similar works, side by side. */
public record PairPage(Lead lead, List<Listing> first, List<Listing> second) {
    /** Returns the whole file. */
    public String html() {
        return Templates.render("similar", this);
    }

    String secondName() {
        return lead.second() == null ? "the reference solutions" : lead.second().toString();
    }

    /** Names a line by numbers, since a file's name may hold anything. */
    static String anchor(String side, List<Listing> listings, Listing.Place place) {
        return side + listings.stream().map(Listing::file).toList().indexOf(place.file()) + "-" + (place.line() + 1);
    }
}
