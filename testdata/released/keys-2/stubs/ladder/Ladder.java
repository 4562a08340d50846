package ladder;

import java.util.List;

public class Ladder {
    /** Returns a shortest ladder with both its ends, or an empty list if there is none. */
    public static List<String> between(String from, String to, Words words) {
        throw new UnsupportedOperationException("Ladder is not written yet");
    }
}
