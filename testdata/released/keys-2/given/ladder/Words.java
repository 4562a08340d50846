package ladder;

import java.util.List;

/** A dictionary. */
public interface Words {
    /** Returns the words that differ from this one in one letter. */
    List<String> beside(String word);

    /** Returns a dictionary of these words, which have one length. */
    static Words of(String... all) {
        return word -> List.of(all).stream().filter(other -> differences(word, other) == 1).toList();
    }

    private static int differences(String one, String other) {
        int count = 0;
        for (int at = 0; at < one.length(); at++) {
            count += one.charAt(at) == other.charAt(at) ? 0 : 1;
        }
        return count;
    }
}
