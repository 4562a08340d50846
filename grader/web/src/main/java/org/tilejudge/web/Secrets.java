package org.tilejudge.web;

import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.Locale;
import org.tilejudge.support.Digests;

/** Sign-in codes and session tokens. They are too long to be searched for, so a plain hash is enough to keep. */
public final class Secrets {
    /** Crockford's base 32, which has no letter that looks like a digit. */
    private static final String ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    private static final SecureRandom RANDOM = new SecureRandom();

    private Secrets() {}

    /** Returns 160 random bits. */
    public static String token() {
        return letters(32);
    }

    /** Returns 80 random bits, in four groups of four. */
    public static String code() {
        return String.join("-", letters(4), letters(4), letters(4), letters(4));
    }

    /** Letter case, spaces, hyphens, full-width forms, O for 0 and I or L for 1 make no difference. */
    public static String hash(String typed) {
        return Digests.ofLines(plain(typed));
    }

    /** Returns a code in capitals and digits alone. */
    public static String plain(String typed) {
        return Normalizer.normalize(typed, Normalizer.Form.NFKC)
                .toUpperCase(Locale.ROOT)
                .replaceAll("[^0-9A-Z]", "")
                .replace('O', '0')
                .replaceAll("[IL]", "1");
    }

    private static String letters(int count) {
        StringBuilder text = new StringBuilder();
        RANDOM.ints(count, 0, ALPHABET.length()).forEach(index -> text.append(ALPHABET.charAt(index)));
        return text.toString();
    }
}
